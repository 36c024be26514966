// A text area with a margin that gives the steps of each line, and a band on the line that is lit.
import { h, selectLine } from "../dom.js";
import { tr } from "../lang.js";

export class Editor {
    /** @type {(line: number) => void} */
    onLine = () => {};
    area = h("textarea", {
        id: "workshop-editor",
        "aria-label": tr("The text of the program"),
        wrap: "off",
        spellcheck: "false",
        autocapitalize: "off",
        autocorrect: "off",
    });
    #margin = h("pre", { title: tr("The steps that each line takes") });
    #band = h("div", { class: "band" });
    #fault = h("div", { class: "band is-fault" });
    #behind = h("div", { class: "behind", "aria-hidden": "true" });
    element = h("div", { class: "workshop-editor" }, this.#behind, this.area);

    constructor() {
        this.#behind.append(this.#fault, this.#band, this.#margin);
        this.area.onscroll = () => (this.#behind.style.top = -this.area.scrollTop + "px");
        for (const type of ["input", "keyup", "click", "focus", "selectionchange"]) {
            this.area.addEventListener(type, () => this.onLine(this.line));
        }
        this.show([], 0);
        this.light(0);
    }

    /** The line of the caret, from 1. */
    get line() {
        return this.area.value.slice(0, this.area.selectionStart).split("\n").length;
    }

    /** @param {number[]} costs by line @param {number} faultLine or 0 */
    show(costs, faultLine) {
        this.#margin.textContent = Array.from(costs.slice(1), (cost) => cost || "").join("\n");
        Editor.#put(this.#fault, faultLine);
    }

    /** @param {number} line or 0 */
    light(line) {
        Editor.#put(this.#band, line);
    }

    /** Scrolls to the line without the focus, which would raise a phone's keyboard.
     * @param {number} line */
    reveal(line) {
        const height = parseFloat(getComputedStyle(this.area).lineHeight);
        const top = (line - 1) * height - this.area.scrollTop;
        if (top < 0 || top > this.area.clientHeight - 2 * height) {
            this.area.scrollTop += top - this.area.clientHeight / 3;
        }
    }

    /** @param {number} line */
    select(line) {
        selectLine(this.area, line);
        this.reveal(line);
        this.onLine(line);
    }

    /** @param {HTMLElement} band @param {number} line */
    static #put(band, line) {
        band.hidden = line < 1;
        band.style.setProperty("--line", String(line - 1));
    }
}
