// A course, a ticket, a matrix or a record of the user's own: bringing, typing and showing it.
import { button, fill, h, selectLine } from "../dom.js";
import { Refusal, sharedEngine } from "../engine.js";
import { decodeFile, download, textFile } from "../files.js";
import { keep } from "../keeper.js";
import { N_, tr } from "../lang.js";
import { describeError, openDialog } from "../notices.js";
import { Work } from "../work.js";
import { startArguments } from "./link.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("../files.js").UserFile} UserFile */
/** @typedef {{account?: {text: string}, preview?: string | null}} Reading */

const PREVIEW_DELAY_MS = 250;
/** @type {Record<string, string>} */
const ADVICE = {
    matrix: N_("A row of payoffs on each line. Cells copied from a spreadsheet will do."),
    ticket: N_("A title, then a question on each line, with its answer after a bar."),
    course: N_("A row for each thing on the map."),
    "round-robin": N_("A name on each line."),
    reversi: N_("The moves of a game, such as f5 d6 c3."),
};
/** @type {Record<string, string>} */
const SAMPLES = { matrix: "2 -3\n-3 4", ticket: "eggog-ticket 1\n…\n7 × 8? | 56" };

/** @param {UserFile} file */
export const isSheet = ({ name }) => /[.][ct]sv$/i.test(name);

/** Games whose course stands in for a parameter of another name. */
const COURSE_PARAMS = ["mission", "maze"];

/** The parameter that chooses among our own files, and that the user's stands in for.
 * @param {Game} game */
export const dataParam = (game) =>
    game.data
        ? game.params.find(({ id }) => Object.hasOwn(ADVICE, id) || COURSE_PARAMS.includes(id))
        : undefined;

/** The kind of file and of thing that a game takes. @param {Game} game */
export function dataKind(game) {
    const id = dataParam(game)?.id ?? game.id;
    return COURSE_PARAMS.includes(id) ? "course" : id;
}

/** @param {Game} game */
export const dataTitle = ({ data }) => (data ? data[0].toUpperCase() + data.slice(1) : "");

/** Rejects a text that the game cannot take with the parameters of `query`.
 * @param {Game} game @param {URLSearchParams} query @param {string | Uint8Array} data
 * @returns {Promise<Reading>} */
export function readData(game, query, data) {
    const others = new URLSearchParams([...query].filter(([name]) => name !== dataParam(game)?.id));
    const { set } = startArguments(game.id, others);
    return sharedEngine.call("files", "preview", { game: game.id, data, set });
}

/** What was read. A ticket's key is folded away. @param {Reading} reading */
export function drawReading({ account, preview }, isOpen = false) {
    const summary = h("summary", {}, tr("Preview, with the answers"));
    return [
        account && h("p", { class: "reading" }, account.text),
        preview && h("details", { open: isOpen }, summary, h("pre", {}, preview)),
    ];
}

/** Checks a file, keeps it among the user's things, and returns it as UTF-8.
 * @param {Game} game @param {URLSearchParams} query @param {UserFile} file */
export async function bringData(game, query, file) {
    const text = await decodeFile(file);
    await readData(game, query, text);
    keep(dataKind(game), text, { name: file.name, facts: { game: game.id } });
    return textFile(file.name, text);
}

/**
 * A place to paste or type; a course begins as the present one. What is typed is kept at once, good or not.
 * @param {Game} game
 * @param {URLSearchParams} query
 * @param {UserFile} [first] UTF-8 to begin with
 * @returns {Promise<UserFile | null>} null if the user thinks better of it
 */
export function editData(game, query, first) {
    const [kind, ending, facts] = [dataKind(game), new AbortController(), { game: game.id }];
    const work = new Work(kind, ending.signal, { fits: () => false });
    const area = h("textarea", {
        id: "data-text",
        "aria-label": dataTitle(game),
        placeholder: SAMPLES[kind],
        rows: 9,
        wrap: "off",
        spellcheck: "false",
        autocapitalize: "off",
        autofocus: true,
    });
    const outcome = h("div", { class: "outcome", role: "status" });
    const check = async (showsLine = false) => {
        try {
            fill(outcome, drawReading(await readData(game, query, area.value), true));
            return true;
        } catch (error) {
            fill(outcome, h("p", { class: "error" }, describeError(error)));
            if (showsLine && error instanceof Refusal) {
                selectLine(area, error.line);
            }
            return false;
        }
    };
    let timer = 0;
    area.oninput = () => {
        work.save(area.value, facts);
        clearTimeout(timer);
        timer = setTimeout(check, PREVIEW_DELAY_MS);
    };
    const use = async () => (await check(true)) && dialog.close("use");
    const save = () => download(first?.name ?? game.id + ".txt", area.value);
    const dialog = openDialog(
        dataTitle(game),
        h("p", { class: "muted" }, kind in ADVICE && tr(ADVICE[kind])),
        area,
        h(
            "div",
            { class: "row" },
            button(tr("Use it"), use, { id: "data-use", class: "primary" }),
            button(tr("Download"), save, { id: "data-download" }),
        ),
        outcome,
        kind === "course" && h("p", { class: "rules muted" }, game.rules.split("\n\n").at(-1)),
    );
    if (first) {
        area.value = new TextDecoder().decode(first.bytes);
        work.begin(area.value, { name: first.name, facts });
        check(true);
    } else if (kind === "course") {
        const { set, seed } = startArguments(game.id, query);
        sharedEngine.call("files", "present", { game: game.id, set, seed }).then(({ text }) => {
            area.value ||= text;
            return check();
        });
    }
    return new Promise((resolve) =>
        dialog.addEventListener("close", () => {
            ending.abort();
            const name = work.thing?.name || tr("Typed text");
            resolve(dialog.returnValue ? textFile(name, area.value) : null);
        }),
    );
}
