// Importing the programs from the user's copy of the book, and what can be done with each.
import { button, fill, h } from "../dom.js";
import { sharedEngine } from "../engine.js";
import { chooseFile, download, textFile } from "../files.js";
import { addImported, importedPrograms, importRemarks } from "../imported.js";
import { watchThings } from "../keeper.js";
import { N_, tr, trn } from "../lang.js";
import { describeError } from "../notices.js";
import { hasPage, navigate } from "../shell.js";

/** @typedef {import("../files.js").UserFile} UserFile */
/**
 * @typedef {object} Program
 * @property {string} name
 * @property {number} number
 * @property {string} title
 * @property {string} [game] without it, the rest are absent too
 * @property {number} seat where it sat in the book; negative if it supplies the physics
 * @property {number} person the seat that a person usually has
 * @property {number} seats
 * @property {string} needs a parameter that it cannot play without, as NAME=VALUE
 */
/** @typedef {import("../imported.js").Found} Found */

// A file of one program is smaller than the article, and belongs to the calculator.
const BOOK_MIN_BYTES = 4000;

/** @type {WeakMap<UserFile, Promise<{programs: Found[]}>>} */
const readings = new WeakMap();

/** @param {UserFile} file */
async function readBook(file) {
    const reading = readings.get(file) ?? sharedEngine.call("book", "import", { file: file.bytes });
    readings.set(file, reading);
    return /** @type {Found[]} */ ((await reading).programs);
}

/** The game with the program in its place, and a person in another. @param {Program} program */
function gameAddress({ name, game, seat, person, seats, needs }) {
    const query = new URLSearchParams(needs);
    query.set(seat < 0 ? "physics" : "seat" + seat, "book:" + name);
    if (seat === person && seats > 1) {
        query.set("seat" + (seat ? 0 : 1), "human");
    }
    return "#/play/" + game + "?" + query;
}

/** @param {Program} program */
function drawProgram(program) {
    const { name, number, title } = program;
    const text = importedPrograms()[name];
    const file = () => textFile(name + ".pmk", text);
    const play = () =>
        program.game ? navigate(gameAddress(program)) : navigate("#/play/own-game", file());
    const keys = [
        button(tr("Play with it"), play, {
            "data-program": name,
        }),
        hasPage("calc") && button(tr("Run on the calculator"), () => navigate("#/calc", file())),
        button(".pmk", () => download(name + ".pmk", text), { title: tr("Download the listing") }),
    ];
    const { isDoubtful, remark: flaws } = importRemarks(name);
    const remark = isDoubtful
        ? h("small", { class: "error" }, tr("This reading is in doubt."), " ", flaws)
        : flaws && h("small", { class: "muted" }, tr("Mended: {flaws}", { flaws }));
    return h(
        "li",
        {},
        h("b", {}, number || ""),
        h("span", {}, title, remark),
        h("span", { class: "row", role: "group", "aria-label": title }, keys),
    );
}

/** @param {HTMLElement} list */
async function drawPrograms(list) {
    /** @type {Program[]} */
    const programs = (await sharedEngine.call("book", "list")).programs;
    const imported = importedPrograms();
    const rows = programs.filter(({ name }) => name in imported).map(drawProgram);
    const opponents = programs
        .filter(({ name, game, seat, seats }) => name in imported && game && seat >= 0 && seats > 1)
        .filter(({ name }) => !importRemarks(name).isDoubtful)
        .map((program) => h("a", { class: "button", href: gameAddress(program) }, program.title));
    const heading = h("h2", {}, tr("Play against a program of 1986"));
    fill(
        list,
        opponents.length > 0 &&
            h("div", { class: "sheet" }, heading, h("div", { class: "row" }, opponents)),
        h("ul", { class: "sheet" }, rows),
    );
}

/** Stores the programs of a file, and returns what to tell the user.
 * @param {UserFile} file */
async function importFile(file) {
    const found = await readBook(file);
    addImported(found);
    const doubtful = found.filter(({ isDoubtful }) => isDoubtful).length;
    const sentences = [
        trn("Imported {count} program.", "Imported {count} programs.", found.length),
        doubtful ? tr("In doubt: {count}.", { count: doubtful }) : "",
    ];
    return sentences.join(" ");
}

/** @type {import("../shell.js").Page} */
export const page = {
    id: "book",
    title: N_("Book"),
    order: 90,
    async claims(file) {
        const mayBeBook =
            file.bytes.length >= BOOK_MIN_BYTES && !/[.](pmk|m61|bas)$/i.test(file.name);
        return mayBeBook && (await readBook(file).catch(() => [])).length > 0;
    },
    async open(visit) {
        const list = h("div", { class: "programs" });
        const outcome = h("p", { id: "outcome", role: "status" });
        const take = async (/** @type {UserFile | null | undefined} */ file) => {
            try {
                fill(outcome, file && h("b", {}, await importFile(file)));
                await drawPrograms(list);
            } catch (error) {
                fill(outcome, h("span", { class: "error" }, describeError(error, file?.name)));
            }
        };
        const choose = button(tr("Choose the text…"), async () => take(await chooseFile()), {
            class: "primary",
        });
        const about = [
            tr(
                "The games need nothing more. But if you have the text of Trokhimenko's «Игры с микро-ЭВМ», drop it on this page: its programs are cut out, checked and mended. They stay in this browser.",
            ),
            tr(
                "A program of 1986 can then be your opponent, or supply the physics: choose it under “New game”.",
            ),
        ];
        const paragraphs = about.map((text) => h("p", {}, text));
        visit.root.append(
            h(
                "div",
                { class: "sheet" },
                h("h1", {}, tr("The book's programs")),
                paragraphs,
                choose,
                outcome,
            ),
            list,
        );
        visit.onDrop = take;
        watchThings((isForeign) => isForeign && drawPrograms(list), visit.signal);
        await take(visit.file);
    },
};
