// A frame's panels as elements, sorted into the places of the screen.
import { h } from "../dom.js";
import { tr } from "../lang.js";
import { parsePicture } from "./patch.js";

/** @typedef {import("./types.js").Panel} Panel */
/** @typedef {"stage" | "gauges" | "notes" | "extras" | "asides"} Place */

// About as many characters as a row of a table can have in the side column.
const NARROW_TABLE = 40;

/** @param {Panel} panel */
function tableWidth({ cells, columns }) {
    const widths = Array(columns).fill(0);
    cells.forEach(
        ({ text }, i) => (widths[i % columns] = Math.max(widths[i % columns], text.length)),
    );
    return widths.reduce((sum, width) => sum + width + 2, 0);
}

/** @param {Panel} panel */
function drawTable({ cells, columns, keepsStart }) {
    const rows = [];
    for (let first = 0; first < cells.length; first += Math.max(columns, 1)) {
        const row = cells.slice(first, first + columns).map(({ text, role, spot }) => {
            const kind = text.length > 24 ? " is-prose" : "";
            const attributes = { class: "role-" + role + kind, "data-spot": spot || null };
            return h(first ? "td" : "th", attributes, text);
        });
        rows.push(h("tr", {}, row));
    }
    const hasHead = cells.slice(0, columns).some(({ text }) => text);
    const table = h("table", {}, hasHead && h("thead", {}, rows[0]), h("tbody", {}, rows.slice(1)));
    return h("div", { class: keepsStart ? "scroller" : "scroller from-end" }, table);
}

/** A picture as a screen reader should meet it: by name, and without the numbers of its scales.
 * @param {Panel} panel */
function drawPicture({ kind, svg, title, text }) {
    const picture = parsePicture(svg);
    const isDigits = kind === "digits";
    const hasParts = !isDigits || picture?.querySelector("[data-spot]");
    picture?.setAttribute("role", hasParts ? "group" : "img");
    picture?.setAttribute("aria-label", isDigits ? text : (title ?? tr("Picture")));
    const unread = kind === "gauge" ? [picture] : (picture?.querySelectorAll(".tick") ?? []);
    unread.forEach((part) => part?.setAttribute("aria-hidden", "true"));
    return picture;
}

/** @param {Panel} panel */
function drawPanel(panel) {
    const role = "role-" + (panel.role ?? "ink");
    if (panel.kind === "note") {
        return h(
            "p",
            { class: "note " + role },
            panel.title && h("b", {}, panel.title),
            panel.text,
        );
    }
    if (panel.kind === "gauge") {
        const words = [h("span", {}, panel.label), h("b", { class: role }, panel.text)];
        return h("div", { class: "instrument" }, words, drawPicture(panel));
    }
    const content = panel.kind === "table" ? drawTable(panel) : drawPicture(panel);
    const rank = panel.isMain ? " is-main" : panel.isCloseUp ? " is-close-up" : "";
    const classes = "panel-" + panel.kind + rank;
    return h(
        "figure",
        { class: classes },
        panel.title && h("figcaption", {}, panel.title),
        content,
    );
}

/** The panels of the stage: the main picture, those before it, its close-up and the prompts; without it, the
 * first few.
 * @param {Panel[]} panels */
function staged(panels) {
    const main = panels.findIndex((panel) => panel.isMain);
    const shown = panels.filter((panel) => panel.kind !== "gauge");
    if (main >= 0) {
        return shown.filter(
            (panel) =>
                panel.isMain || panel.isPrompt || panel.isCloseUp || panels.indexOf(panel) < main,
        );
    }
    const first = shown.findIndex((panel) => panel.kind !== "note");
    const end = shown.findIndex((panel, i) => i > first && panel.kind !== shown[first]?.kind);
    return first < 0 || end < 0 ? shown : shown.slice(0, end);
}

/** @param {Panel} panel @returns {Place} */
function placeOf(panel) {
    if (panel.kind === "table") {
        return tableWidth(panel) <= NARROW_TABLE ? "asides" : "extras";
    }
    /** @type {Record<string, Place>} */
    const places = { gauge: "gauges", note: "notes", digits: "notes" };
    return places[panel.kind] ?? "extras";
}

/** @param {Panel[]} panels */
export function drawPanels(panels) {
    /** @type {Record<Place, HTMLElement[]>} */
    const places = { stage: [], gauges: [], notes: [], extras: [], asides: [] };
    const onStage = staged(panels);
    for (const panel of panels) {
        places[onStage.includes(panel) ? "stage" : placeOf(panel)].push(drawPanel(panel));
    }
    return places;
}
