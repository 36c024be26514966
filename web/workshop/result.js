// What the text gives: its length against the limit, its steps, its chart and what is wrong.
import { button, fill, h } from "../dom.js";
import { tr } from "../lang.js";

/** @typedef {import("./build.js").Build} Build */

/** A wide chart shrinks so far, and then scrolls. */
const SMALLEST = 0.7;

export class Result {
    /** The pointer is on a step or a block of this line; `isChosen` if it was pressed.
     * @type {(line: number, isChosen: boolean) => void} */
    onLine = () => {};
    /** @type {(line: number) => void} */
    onNote = () => {};
    notes = h("ul", { id: "workshop-notes", "aria-live": "polite" });
    size = h("div", { id: "workshop-size", class: "row" });
    steps = h("ol", { id: "workshop-steps", "aria-label": tr("The listing") });
    chart = h("div", { id: "workshop-chart", tabindex: 0 });

    constructor() {
        for (const element of [this.steps, this.chart]) {
            /** @param {Event} event */
            const point = ({ target, type }) => {
                const part = target instanceof Element && target.closest("[data-lines]");
                const line = part ? parseInt(part.getAttribute("data-lines") ?? "") : 0;
                return line > 0 && this.onLine(line, type === "click");
            };
            element.addEventListener("pointerover", point);
            element.addEventListener("click", point);
        }
    }

    /** While the text is faulty, the last steps and chart stay, and are pale.
     * @param {Build} build @param {boolean} isFinal */
    show(build, isFinal) {
        this.#showSize(build, isFinal);
        const notes = [...(build.error ? [build.error] : []), ...(build.notes ?? [])];
        fill(
            this.notes,
            notes.map((note) => this.#note(note, note === build.error)),
        );
        this.steps.classList.toggle("is-stale", !build.steps);
        this.chart.classList.toggle("is-stale", !build.chart);
        if (build.steps) {
            fill(
                this.steps,
                build.steps.map((step, index) => Result.#step(step, index >= build.room)),
            );
        }
        if (build.chart) {
            const file = new DOMParser().parseFromString(build.chart, "image/svg+xml");
            const picture = file.documentElement;
            const width = Number(picture.getAttribute("width"));
            picture.style.width = `clamp(${SMALLEST * width}px, 100%, ${width}px)`;
            fill(this.chart, picture);
        }
    }

    clear() {
        [this.notes, this.size, this.steps, this.chart].forEach((element) => fill(element));
    }

    /** @param {number} line */
    light(line) {
        for (const part of [this.steps, this.chart].flatMap((one) => [
            ...one.querySelectorAll("[data-lines]"),
        ])) {
            const [first, last = first] = (part.getAttribute("data-lines") ?? "").split(" ");
            part.classList.toggle("is-lit", line > 0 && +first <= line && line <= +last);
        }
    }

    /** @param {Build} build @param {boolean} isFinal */
    #showSize({ length, room, modelTitle }, isFinal) {
        const words = tr("Steps: {length} of {room} on the {model}", {
            length: length || "?",
            room,
            model: modelTitle,
        });
        const over = length > room && tr("Too many: {count}", { count: length - room });
        fill(
            this.size,
            h("b", {}, words),
            over && h("b", { class: "error" }, over),
            h("progress", {
                max: room,
                value: length,
                class: over && "is-over",
                "aria-label": words,
            }),
        );
        this.size.dataset.state = isFinal ? "final" : "quick";
    }

    /** @param {import("./build.js").Note} note @param {boolean} isError */
    #note({ line, message }, isError) {
        const place = line > 0 && button(tr("line {line}", { line }), () => this.onNote(line));
        return h("li", { class: isError ? "error" : "muted" }, place, message);
    }

    /** @param {import("./build.js").Step} step @param {boolean} isOver */
    static #step({ address, code, name, line, label }, isOver) {
        const attributes = { "data-lines": line, class: isOver && "is-over", title: label || null };
        return h("li", attributes, h("small", {}, address + " " + code), h("b", {}, name));
    }
}
