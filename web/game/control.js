// The control for one field: a list of choices, or an exact number with a slider.
import { button, h, select } from "../dom.js";

/** @typedef {import("./types.js").Field} Field */

const [FEW_CHOICES, SLIDER_MAX, RANGE_LETTERS_MAX] = [4, 1e7, 16];

/** The spaces of "3 530". */
const THOUSANDS = /(?<=[0-9])\s+(?=[0-9]{3}(?![0-9]))/g;

/** A number as people type it. @param {string} text */
export const readNumber = (text) =>
    Number(text.replace(THOUSANDS, "").replace(",", ".").replace("−", "-") || NaN);

/** @param {Field} field @param {number} value */
export const printNumber = (field, value) => String(Number(value.toFixed(field.decimals)));

/** @param {Field} field */
export const isNumeric = ({ kind, max, isWord }) =>
    (kind === "number" || kind === "angle") && !isWord && max <= Number.MAX_SAFE_INTEGER;

/** @param {Field} field */
const printRange = ({ min, max }) => min + "…" + max;

/** @param {Field} field */
const spokenName = ({ id, label, unit }) => [label ?? id, unit].filter(Boolean).join(", ");

export class Control {
    /** As it is typed. */
    value = "";
    /** @type {HTMLElement} */
    element;
    #field;
    #onInput;
    /** @type {HTMLInputElement | HTMLSelectElement | undefined} */
    #entry;
    /** @type {HTMLInputElement | undefined} */
    #slider;
    #reach = h("span", { class: "reach" });
    /** @type {HTMLButtonElement[]} */
    #keys = [];

    /** @param {Field} field @param {() => unknown} onInput @param {boolean} hasSlider */
    constructor(field, onInput, hasSlider) {
        this.#field = field;
        this.#onInput = onInput;
        const parts = field.choices ? [this.#list(field.choices)] : this.#number(hasSlider);
        const label = h("span", { class: "name" }, field.label ?? field.id);
        this.element = h("div", { class: "control", "data-field": field.id }, label, parts);
        this.set(field.value);
    }

    /** The value as one word of a move, so that it cannot spill into the next argument. */
    get word() {
        return (
            this.value
                .trim()
                .replace(this.#field.isWord ? /\s/g : THOUSANDS, "")
                .replace(/\s+/g, "_") || "_"
        );
    }

    /** @param {string} value */
    set(value) {
        this.value = value;
        if (this.#entry && this.#entry.value !== value) {
            this.#entry.value = value;
            // What is typed next replaces a value that the game has put there.
            if (this.#entry instanceof HTMLInputElement && this.#entry === document.activeElement) {
                this.#entry.select();
            }
        }
        if (this.#slider && Number.isFinite(readNumber(value))) {
            this.#slider.value = String(readNumber(value));
        }
        this.#keys.forEach((key) => key.setAttribute("aria-pressed", String(key.value === value)));
    }

    /** Makes the slider span only what is allowed now. @param {Field} now */
    narrow(now) {
        if (this.#slider) {
            this.#field = now;
            Object.assign(this.#slider, { min: now.min, max: now.max, title: printRange(now) });
        }
    }

    /** Marks how far the control can go now. @param {Field} now */
    showReach(now) {
        const { min, max } = this.#field;
        const percent = (/** @type {number} */ part) => (100 * part) / (max - min || 1) + "%";
        this.#reach.hidden = now.min === min && now.max === max;
        this.#reach.style.left = percent(now.min - min);
        this.#reach.style.width = percent(now.max - now.min);
        this.#keys.forEach(
            (key) => (key.disabled = !now.choices?.some(({ id }) => id === key.value)),
        );
    }

    /** Moves by so many steps of the field, or so many choices. @param {number} steps */
    nudge(steps) {
        const field = this.#field;
        if (field.choices) {
            const index = field.choices.findIndex(({ id }) => id === this.value);
            this.#input(field.choices[index + Math.sign(steps)]?.id ?? this.value);
        } else if (isNumeric(field)) {
            const value = (readNumber(this.value) || 0) + steps * field.step;
            const turns = field.kind === "angle" ? Math.floor((value - field.min) / 360) : 0;
            const kept = Math.min(Math.max(value - 360 * turns, field.min), field.max);
            this.#input(printNumber(field, kept));
        }
    }

    /** @param {string} value */
    #input(value) {
        this.set(value);
        this.#onInput();
    }

    /** @param {import("./types.js").Choice[]} choices */
    #list(choices) {
        const name = { "aria-label": this.#field.label };
        if (
            choices.length > FEW_CHOICES ||
            choices.map(({ label }) => label).join("").length > 24
        ) {
            return (this.#entry = select(choices, "", (id) => this.#input(id), name));
        }
        this.#keys = choices.map(({ id, label }) =>
            button(label, () => this.#input(id), { value: id }),
        );
        return h("span", { class: "segments", role: "group", ...name }, this.#keys);
    }

    /** @param {boolean} hasSlider */
    #number(hasSlider) {
        const field = this.#field;
        /** @type {HTMLInputElement} */
        const entry = h("input", {
            "aria-label": spokenName(field),
            autocomplete: "off",
            // A phone's keypad for numbers has no minus.
            inputmode:
                field.min >= 0 && field.kind !== "square" && !field.isWord ? "decimal" : null,
            size: Math.max(field.value.length, String(field.max).length + field.decimals, 4),
            oninput: () => this.#input(entry.value),
            onfocus: () => entry.select(),
        });
        entry.onkeydown = (event) => {
            if (event.key === "ArrowUp" || event.key === "ArrowDown") {
                event.preventDefault();
                this.nudge(event.key === "ArrowUp" ? 1 : -1);
            }
        };
        this.#entry = entry;
        const slides = hasSlider && isNumeric(field) && field.max - field.min <= SLIDER_MAX;
        const range =
            !slides &&
            isNumeric(field) &&
            printRange(field).length <= RANGE_LETTERS_MAX &&
            h("small", { class: "muted" }, printRange(field));
        const unit = field.unit && h("span", { class: "muted" }, field.unit);
        return [
            h("span", { class: "entry" }, range, entry, unit),
            ...(slides ? [this.#lever()] : []),
        ];
    }

    #lever() {
        const field = this.#field;
        const slider = h("input", {
            type: "range",
            "aria-label": spokenName(field),
            title: printRange(field),
            min: field.min,
            max: field.max,
            step: "any",
        });
        // The browser would count steps from the least value, and so might miss the round ones.
        slider.oninput = () => {
            const { min, max, step } = this.#field;
            const value = slider.valueAsNumber;
            const round = Math.min(Math.max(Math.round(value / step) * step, min), max);
            const kept = value === min || value === max ? value : round;
            this.#input(printNumber(field, kept));
        };
        slider.onkeydown = (event) => {
            const steps = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
            if (steps) {
                event.preventDefault();
                this.nudge(event.shiftKey ? 10 * steps : steps);
            }
        };
        this.#slider = slider;
        const forPointer = { class: "quiet", tabindex: -1, "aria-hidden": "true" };
        const less = button("−", () => this.nudge(-1), forPointer);
        const more = button("+", () => this.nudge(1), forPointer);
        const rail = h("span", { class: "rail" }, slider, h("span", {}, this.#reach));
        return h("div", { class: "lever" }, less, rail, more);
    }
}
