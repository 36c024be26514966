// The tic-tac-toe device: play it, and watch each press pass through the gates.
import { createTable } from "../circuit/table.js";
import { button, fill, h, isTyping, select } from "../dom.js";
import { download } from "../files.js";
import { N_, NC_, tr } from "../lang.js";
import { load, store } from "../storage.js";

/** @typedef {import("../circuit/table.js").Picture} Picture */
/** @typedef {{size: number, row: number, pace: string, presses: string[]}} Setup */

const SIZE_MIN = 2;
const SIZE_MAX = 15;
const USUAL_ROW = 5;
const PRESSES_KEPT = 2000;
const PACES = [
    { id: "hand", label: NC_("circuit pace", "by hand"), ms: Infinity },
    { id: "slow", label: NC_("circuit pace", "slow"), ms: 1200 },
    { id: "fast", label: NC_("circuit pace", "fast"), ms: 150 },
    { id: "instant", label: NC_("circuit pace", "at once"), ms: 0 },
];
const EXPORTS = [
    { to: "verilog", label: "Verilog", ending: "v" },
    { to: "dot", label: "Graphviz", ending: "dot" },
    { to: "svg", label: "SVG", ending: "svg" },
    { to: "vcd", label: "VCD", ending: "vcd" },
];
/** @type {Setup} */
const FIRST_SETUP = { size: 3, row: 3, pace: "fast", presses: [] };

/** @param {string} label @param {number} most @param {number} value @param {(value: number) => unknown} onChange */
function numberChoice(label, most, value, onChange) {
    const choices = Array.from({ length: most - SIZE_MIN + 1 }, (_, i) => `${SIZE_MIN + i}`);
    const list = choices.map((id) => ({ id, label: id }));
    return h(
        "label",
        {},
        label,
        select(list, `${value}`, (id) => onChange(Number(id))),
    );
}

class Bench {
    #engine;
    #setup = { ...FIRST_SETUP, ...load("circuit", FIRST_SETUP) };
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    #timer;
    /** @type {ReturnType<typeof createTable> | undefined} */
    #table;
    #isBusy = false;
    #controls = h("div", { class: "row" });
    #players = h("div");
    #message = h("p", { class: "message", role: "status" });
    #gate = h("code");
    #clocks = h("span", { class: "muted" });
    #diagram = h("div", { class: "diagram", onclick: (event) => this.#clickDiagram(event) });
    #blocks = h("select", { onchange: () => this.#showTables() });
    #tables = h("pre", { tabindex: 0 });

    /** @param {import("../shell.js").Visit} visit */
    constructor({ root, engine, signal }) {
        this.#engine = engine;
        signal.addEventListener("abort", () => clearTimeout(this.#timer));
        addEventListener("keydown", (event) => this.#key(event), { signal });
        const downloads = EXPORTS.map((format) => button(format.label, () => this.#export(format)));
        const step = button(tr("One clock"), () => this.#step(), { class: "primary", title: "C" });
        root.append(
            h("div", { class: "row" }, h("h1", {}, tr("The tic-tac-toe device")), this.#controls),
            h(
                "div",
                { class: "bench" },
                h("div", { class: "sheet players" }, this.#players),
                h("div", { class: "sheet scheme" }, this.#diagram),
                h(
                    "div",
                    { class: "sheet stepper" },
                    h("div", {}, this.#message, this.#gate),
                    h("div", { class: "clock" }, step, this.#clocks),
                ),
            ),
            h(
                "div",
                { class: "sheet" },
                h(
                    "div",
                    { class: "row" },
                    h("label", {}, h("b", {}, tr("Formulas and truth tables")), this.#blocks),
                    h("span", { class: "muted" }, tr("Or click a block in the diagram.")),
                    h("span", { class: "row downloads" }, tr("Export:"), downloads),
                ),
                this.#tables,
            ),
        );
    }

    /** A stored game that the device refuses gives way to a new one. */
    start() {
        return this.#open({}).catch(() => this.#open(FIRST_SETUP));
    }

    /** @param {Partial<Setup>} change */
    #keep(change) {
        store("circuit", Object.assign(this.#setup, change));
    }

    /** @param {Partial<Setup>} change */
    async #open(change) {
        clearTimeout(this.#timer);
        const { size, row, presses } = { ...this.#setup, ...change };
        const reply = await this.#engine.call("circuit", "open", { size, row, presses });
        this.#keep(change);
        this.#table = createTable(size, (word) => this.#push(word));
        fill(this.#players, this.#table.element);
        /** @type {{id: string, paper: string, title: string}[]} */
        const blocks = reply.blocks;
        fill(
            this.#blocks,
            h("option", { value: "" }, tr("all blocks and their gates")),
            blocks.map(({ id, paper, title }) =>
                h("option", { value: id }, `${paper} · ${title} · ${id}`),
            ),
        );
        this.#drawControls();
        this.#show(reply);
        await this.#showTables();
    }

    #drawControls() {
        const { size, row, pace } = this.#setup;
        const paces = PACES.map(({ id, label }) => ({ id, label: tr(label) }));
        fill(
            this.#controls,
            numberChoice(tr("Board side"), SIZE_MAX, size, (side) =>
                this.#open({ size: side, row: Math.min(side, USUAL_ROW), presses: [] }),
            ),
            numberChoice(tr("In a row"), size, row, (k) => this.#open({ row: k, presses: [] })),
            h(
                "label",
                {},
                tr("Clock pace"),
                select(paces, pace, (id) => this.#setPace(id), { name: "pace" }),
            ),
            button(tr(NC_("circuit", "Reset")), () => this.#push("reset"), { title: "R" }),
        );
    }

    /** @param {string} pace */
    #setPace(pace) {
        this.#keep({ pace });
        this.#schedule();
    }

    #schedule() {
        clearTimeout(this.#timer);
        const ms = PACES.find(({ id }) => id === this.#setup.pace)?.ms ?? 0;
        if (this.#isBusy && ms !== Infinity) {
            this.#timer = setTimeout(() => this.#clock(), ms);
        }
    }

    /** @param {Picture} picture */
    #show(picture) {
        this.#table?.show(picture);
        fill(this.#message, picture.press.message);
        this.#message.classList.toggle("error", picture.press.stopped_by !== null);
        fill(this.#gate, picture.gate);
        fill(this.#clocks, tr("clock {count}", { count: picture.clocks }));
        const drawing = new DOMParser().parseFromString(picture.svg, "image/svg+xml");
        fill(this.#diagram, drawing.documentElement);
        this.#isBusy = picture.busy;
        this.#schedule();
    }

    /** @param {string} word */
    async #push(word) {
        clearTimeout(this.#timer);
        const finish = this.#setup.pace === "instant";
        this.#show(await this.#engine.call("circuit", "push", { button: word, finish }));
        const presses = word === "reset" ? [] : [...this.#setup.presses, word];
        this.#keep({ presses: presses.slice(0, PRESSES_KEPT) });
    }

    async #clock() {
        this.#show(await this.#engine.call("circuit", "clock"));
    }

    #step() {
        this.#controls.querySelectorAll("select").forEach((list) => {
            list.value = list.name === "pace" ? "hand" : list.value;
        });
        this.#setPace("hand");
        return this.#clock();
    }

    /** @param {KeyboardEvent} event */
    #key(event) {
        if (isTyping(event)) {
            return;
        }
        if (event.code === "KeyC") {
            this.#step();
        } else if (event.code === "KeyR") {
            this.#push("reset");
        } else if (this.#setup.size <= 3 && /^[1-9]$/.test(event.key)) {
            this.#push(event.key);
        }
    }

    /** @param {MouseEvent} event */
    async #clickDiagram({ target }) {
        const block = target instanceof Element && target.closest("[data-block]");
        if (block) {
            this.#blocks.value = block.getAttribute("data-block") ?? "";
            await this.#showTables();
            this.#tables.scrollIntoView({ block: "nearest" });
        }
    }

    async #showTables() {
        const { text } = await this.#engine.call("circuit", "tables", {
            block: this.#blocks.value,
        });
        fill(this.#tables, text);
    }

    /** @param {{to: string, ending: string}} format */
    async #export({ to, ending }) {
        const { text } = await this.#engine.call("circuit", "export", { to });
        download(`tic-tac-toe.${ending}`, text);
    }
}

/** @type {import("../shell.js").Page} */
export const page = {
    id: "circuit",
    title: N_("Circuit"),
    order: 30,
    open: (visit) => new Bench(visit).start(),
};
