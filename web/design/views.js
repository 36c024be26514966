// The working of a game file: its graph, its table, its worksheet and its strategy.
import { auditRules } from "../audit/games.js";
import { button, fill, h } from "../dom.js";
import { download, textFile } from "../files.js";
import { linkOfSetup } from "../game/link.js";
import { OWN_GAME } from "../game/own.js";
import { parsePicture } from "../game/patch.js";
import { N_, NC_, tr } from "../lang.js";
import { navigate } from "../shell.js";

/**
 * A good text, as the views get it.
 * @typedef {object} Subject
 * @property {(verb: string, args?: import("../core.js").Arguments) => Promise<any>} call
 * @property {string} name of its files, without an ending
 * @property {import("../files.js").UserFile} source
 */
/** @typedef {(subject: Subject) => Promise<import("../dom.js").Child[]>} View */
/** @typedef {{move: string, value: string}} Way */
/** @typedef {{position: string, seat: number | null, value: string, plies: number | null, moves: Way[]}} Row */

/** @type {Record<string, string>} */
const VALUES = {
    win: NC_("position", "won"),
    loss: NC_("position", "lost"),
    draw: NC_("position", "drawn"),
};
const HEADS = [N_("Position"), N_("To move"), N_("Value"), N_("Plies"), N_("Best moves")];
const SHEET_POSITIONS = 9;

/** @param {Subject} subject @param {string} verb @param {string} format
 * @param {() => import("../core.js").Arguments} args */
function downloadButton({ call, name }, verb, format, args = () => ({})) {
    const save = async () =>
        download(`${name}.${format}`, (await call(verb, { ...args(), format })).text);
    return button("." + format, save, { title: tr("Download") });
}

/** @type {View} */
async function graphView(subject) {
    const [picture, note] = [h("div", { class: "design-graph" }), h("p", { class: "muted" })];
    /** The positions that were opened, from the start on. */
    const path = [0];
    let levels = 0;
    const where = () => ({ root: path.at(-1), levels });
    const centre = () => picture.scrollTo((picture.scrollWidth - picture.clientWidth) / 2, 0);
    new ResizeObserver(centre).observe(picture);
    const show = async (wanted = 0) => {
        const graph = await subject.call("graph", { ...where(), levels: wanted });
        levels = graph.levels;
        fill(picture, parsePicture(graph.text));
        centre();
        note.textContent = tr(
            "Shown: {shown} of {count} positions, with symmetric ones as one. Press a position to begin from it.",
            graph,
        );
        more.disabled = graph.isWhole || wanted > levels;
        less.disabled = levels <= 1;
        back.disabled = path.length === 1;
    };
    const more = button(tr("One more level"), () => show(levels + 1), { id: "graph-more" });
    const less = button(tr("One level less"), () => show(levels - 1));
    const back = button(tr("Back"), () => (path.length > 1 && path.pop(), show()));
    picture.onclick = ({ target }) => {
        const place = target instanceof Element && target.closest("[data-place]");
        const number = Number(place && place.getAttribute("data-place"));
        return place && number !== path.at(-1) && path.push(number) && show();
    };
    await show();
    const files = [
        downloadButton(subject, "graph", "svg", where),
        downloadButton(subject, "graph", "dot"),
    ];
    return [h("div", { class: "row" }, more, less, back, files), note, picture];
}

/** @param {Row} row @param {string[]} seats */
function drawRow({ position, seat, value, plies, moves }, seats) {
    const best = value === "loss" ? [] : moves.filter((move) => move.value === value);
    return h(
        "tr",
        { class: "is-" + value },
        h("td", {}, h("code", {}, position)),
        h("td", {}, seat === null ? tr("either") : seats[seat]),
        h("td", {}, tr(VALUES[value])),
        h("td", {}, plies),
        h("td", {}, best.map(({ move }) => move).join("; ")),
    );
}

/** @type {View} */
async function tableView(subject) {
    /** @type {{table: {count: number, positions: Row[]}, seats: string[]}} */
    const { table, seats } = await subject.call("table");
    const { count, positions } = table;
    const files = ["csv", "json"].map((format) => downloadButton(subject, "table", format));
    const shown = tr("Shown: {shown} of {count} positions.", { shown: positions.length, count });
    const heads = HEADS.map((head) => h("th", { scope: "col" }, tr(head)));
    const rows = positions.map((row) => drawRow(row, seats));
    return [
        h("div", { class: "row" }, files, h("span", { class: "muted" }, shown)),
        h("div", { class: "design-table" }, h("table", {}, h("tr", {}, heads), rows)),
    ];
}

/** @type {View} */
async function sheetView({ call, name }) {
    const frame = h("iframe", {
        class: "design-sheet",
        title: tr("Worksheet"),
        sandbox: "allow-same-origin allow-modals",
    });
    const seed = h("input", { type: "number", min: 0, max: 999999, value: 1, required: true });
    const count = h("input", { type: "number", min: 1, max: 60, value: SHEET_POSITIONS });
    count.required = true;
    const show = async () => {
        if (seed.reportValidity() && count.reportValidity()) {
            frame.srcdoc = (await call("sheet", { seed: seed.value, count: count.value })).text;
        }
    };
    seed.onchange = count.onchange = show;
    await show();
    const controls = [
        h("label", {}, tr("Sheet number"), " ", seed),
        h("label", {}, tr("Positions"), " ", count),
        button(tr("Print"), () => frame.contentWindow?.print(), { class: "primary" }),
        button(".html", () => download(name + ".html", frame.srcdoc), { title: tr("Download") }),
    ];
    return [h("div", { class: "row" }, controls), frame];
}

/** @type {View} */
async function strategyView({ call, name, source }) {
    const { basic, listing, steps, refusal } = await call("strategy");
    const play = async () => {
        const files = new Map([
            ["game", source],
            ["seat1", textFile(name + ".pmk", listing)],
        ]);
        const link = await linkOfSetup({ query: new URLSearchParams(), files });
        navigate(`#/play/${OWN_GAME}?${link}`);
    };
    return [
        h(
            "div",
            { class: "row" },
            listing && button(tr("Play against the calculator"), play, { class: "primary" }),
            listing &&
                button(tr("Audit it"), () => auditRules(source, textFile(name + ".pmk", listing))),
            button(".bas", () => download(name + ".bas", basic), { title: tr("Download") }),
            listing &&
                button(".pmk", () => download(name + ".pmk", listing), { title: tr("Download") }),
        ),
        h("p", { class: "muted" }, refusal ?? tr("Steps on the МК-61: {steps}.", { steps })),
        h("div", { class: "design-programs" }, h("pre", {}, basic), h("pre", {}, listing)),
    ];
}

/** @type {{id: string, title: string, draw: View}[]} */
export const VIEWS = [
    { id: "graph", title: N_("Graph"), draw: graphView },
    { id: "table", title: N_("Table"), draw: tableView },
    { id: "sheet", title: N_("Worksheet"), draw: sheetView },
    { id: "strategy", title: N_("Program"), draw: strategyView },
];
