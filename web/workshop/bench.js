// The user's text with its settings: kept, built and shown.
import { h } from "../dom.js";
import { Work } from "../work.js";
import { Builder } from "./build.js";
import { Editor } from "./editor.js";
import { Result } from "./result.js";
import { fillSheet } from "./sheet.js";

/** @typedef {import("./build.js").Settings} Settings */

/** @type {Settings} */
const DEFAULTS = { isBasic: true, model: "mk61", positive: false };

export class Bench {
    /** The settings or the build have changed. */
    onChange = () => {};
    settings = DEFAULTS;
    /** The latest; it may be of an earlier text. @type {import("./build.js").Build | undefined} */
    build;
    editor = new Editor();
    result = new Result();
    sheet = h("article", { id: "workshop-sheet" });
    #line = 0;

    /** @param {import("../shell.js").Visit} visit @param {string} sample for one who has no text */
    constructor(visit, sample) {
        this.engine = visit.engine;
        this.work = new Work("workshop", visit.signal);
        this.builder = new Builder(visit, () => ({
            ...this.settings,
            text: this.text,
            title: this.name,
        }));
        this.builder.onBuild = (build, isFinal) => this.#showBuild(build, isFinal);
        this.work.onChange = (thing) => this.#show(thing.text, thing.facts);
        this.editor.area.addEventListener("input", () => this.set({}));
        this.editor.onLine = (line) => this.#light(line);
        this.result.onNote = (line) => this.editor.select(line);
        this.result.onLine = (line, isChosen) => {
            this.#light(line);
            return isChosen && this.editor.reveal(line);
        };
        this.#show(this.work.thing?.text ?? sample, this.work.thing?.facts ?? {});
    }

    get text() {
        return this.editor.area.value;
    }

    /** Of its file, with no ending. */
    get name() {
        return (this.work.thing?.name ?? "").replace(/\.\w+$/, "");
    }

    /** Keeps the text with these settings, and builds it. @param {Partial<Settings>} changes */
    set(changes) {
        this.settings = { ...this.settings, ...changes };
        this.work.save(this.text, this.settings);
        this.builder.change();
        this.onChange();
    }

    /** Puts another program on the bench; the last stays in My things.
     * @param {string} text @param {Partial<Settings>} changes @param {string} name */
    begin(text, changes, name = "") {
        const facts = { ...this.settings, positive: false, ...changes };
        if (text) {
            this.work.begin(text, { name, facts });
        } else {
            this.work.leave();
        }
        this.build = undefined;
        this.result.clear();
        this.editor.show([], 0);
        this.#line = this.editor.area.scrollTop = 0;
        this.#show(text, facts);
    }

    /** @param {string} text @param {Partial<Settings>} facts */
    #show(text, facts) {
        this.editor.area.value = text;
        this.settings = { ...DEFAULTS, ...facts };
        this.builder.change();
        this.onChange();
    }

    /** @param {import("./build.js").Build} build @param {boolean} isFinal */
    #showBuild(build, isFinal) {
        /** @type {number[]} */
        const costs = [];
        const counts = build.costs ?? build.steps?.map(({ line }) => ({ line, steps: 1 })) ?? [];
        counts.forEach(({ line, steps }) => (costs[line] = (costs[line] ?? 0) + steps));
        this.build = build;
        if (this.text.trim()) {
            this.result.show(build, isFinal);
        } else {
            this.result.clear();
        }
        this.editor.show(costs, build.error?.line ?? 0);
        fillSheet(this.sheet, build, this.name);
        this.#light(this.#line);
        this.onChange();
    }

    /** @param {number} line */
    #light(line) {
        this.#line = line;
        this.editor.light(line);
        this.result.light(line);
    }
}
