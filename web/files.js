// The user's files, in and out.
import { h } from "./dom.js";
import { Refusal, sharedEngine, Stopped } from "./engine.js";
import { tr } from "./lang.js";
import { ask } from "./notices.js";

/**
 * @typedef {object} UserFile
 * @property {string} name
 * @property {Uint8Array} bytes
 * @property {string} [kind] of a dropped or opened file, as the service `files` tells it
 * @property {UserFile[]} [company] all that came with it, where it is one of a collection
 * @property {string | null} [game] the game that takes it
 */
/** @typedef {{name: string, text: string}} Example */

const SIZE_MAX_MB = 16;
const NO_TEXTS = ["picture", "binary", "tokenised-basic"];

/** @param {string} name @param {string} text @returns {UserFile} */
export const textFile = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });

/** @param {File} file @returns {Promise<UserFile>} */
export async function readFile(file) {
    if (file.size > SIZE_MAX_MB << 20) {
        const values = { name: file.name, size: SIZE_MAX_MB };
        throw new Refusal(tr("{name} is larger than {size} MB", values));
    }
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** Asks for a file; null if the user thinks better of it. @returns {Promise<UserFile | null>} */
export function chooseFile() {
    return new Promise((resolve) => {
        const input = h("input", { type: "file", oncancel: () => resolve(null) });
        input.onchange = () => resolve(input.files?.length ? readFile(input.files[0]) : null);
        input.click();
    });
}

/** Shows how the file reads in each encoding, and returns the one chosen. It rejects with Stopped
 * if none is. @param {UserFile} file */
export async function askEncoding({ name, bytes }) {
    /** @type {{choices: {id: string, name: string, preview: string}[]}} */
    const { choices } = await sharedEngine.call("files", "encodings", { file: bytes });
    const answers = choices.map((one) => ({
        id: one.id,
        label: [h("small", { class: "muted" }, one.name), h("samp", {}, one.preview)],
    }));
    const text = tr("{name} is not in Unicode. Choose the reading that makes sense.", { name });
    const chosen = await ask(tr("Which encoding?"), text, answers);
    if (!chosen) {
        throw new Stopped();
    }
    return chosen;
}

/** The file as text. If it is not Unicode, the user is asked.
 * @param {UserFile} file @returns {Promise<string>} */
export async function decodeFile(file) {
    const decode = (/** @type {string | null} */ encoding) =>
        sharedEngine.call("files", "decode", { file: file.bytes, encoding });
    /** @param {unknown} error */
    const askAndDecode = async (error) => {
        const { kind } = await sharedEngine.call("files", "kind", { file: file.bytes });
        return NO_TEXTS.includes(kind) ? Promise.reject(error) : decode(await askEncoding(file));
    };
    return (await decode(null).catch(askAndDecode)).text;
}

/** Our files in a folder of examples/, such as "basic/", in the reader's language.
 * @param {string} folder @returns {Promise<Example[]>} */
export async function exampleFiles(folder, ending = "") {
    return (await sharedEngine.call("files", "examples", { folder, ending })).files;
}

/** @param {string} name @param {string} text */
export function download(name, text, type = "application/octet-stream") {
    const href = URL.createObjectURL(new Blob([text], { type }));
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
