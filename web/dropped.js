// The files of a drop, with those of the folders in it.
import { Refusal } from "./engine.js";
import { readFile } from "./files.js";
import { tr } from "./lang.js";

/** @typedef {import("./files.js").UserFile} UserFile */

const FILES_MAX = 20_000;

/** @param {FileSystemEntry} entry @param {{file: File, name: string}[]} found */
async function walk(entry, found) {
    if (found.length > FILES_MAX) {
        throw new Refusal(tr("a collection may have at most {count} files", { count: FILES_MAX }));
    }
    if (entry.isFile) {
        const file = await new Promise((resolve, reject) =>
            /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
        );
        found.push({ file, name: entry.fullPath.slice(1) });
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @returns {Promise<FileSystemEntry[]>} */
    const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let entries = await next(); entries.length > 0; entries = await next()) {
        for (const inner of entries.filter(({ name }) => !name.startsWith("."))) {
            await walk(inner, found);
        }
    }
}

/** Each is named by its path. @param {{file: File, name: string}[]} found */
export const readFiles = (found) =>
    Promise.all(found.map(async ({ file, name }) => ({ ...(await readFile(file)), name })));

/** Call it in the event itself. @param {DataTransfer} transfer @returns {Promise<UserFile[]>} */
export async function droppedFiles({ items, files }) {
    const entries = [...items].map((item) => item.webkitGetAsEntry());
    if (!entries.some((entry) => entry?.isDirectory)) {
        return readFiles([...files].map((file) => ({ file, name: file.name })));
    }
    /** @type {{file: File, name: string}[]} */
    const found = [];
    for (const entry of entries) {
        await (entry && walk(entry, found));
    }
    return readFiles(found);
}
