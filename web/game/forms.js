// The controls of moves that are chosen from ranges, and pointing at the map to set them.
import { fill, h } from "../dom.js";
import { tr } from "../lang.js";
import { Control, isNumeric, printNumber, readNumber } from "./control.js";
import { pointingLine } from "./pointing.js";

/** @typedef {import("./types.js").Form} Form */
/** @typedef {{form: Form, controls: Control[]}} Desk */

// After these, the controls stay as the player has set them.
const LOOKING = ["aim", "view"];

export class Forms {
    element = h("fieldset", { class: "forms" });
    /** @type {Desk[]} */
    #desks = [];
    /** The one that keys and steps act on. @type {Desk | undefined} */
    #active;
    /** @type {import("./types.js").Frame | undefined} */
    #frame;
    #shape = "";
    #session;

    /** @param {import("./session.js").Session} session @param {HTMLElement} stage */
    constructor(session, stage) {
        this.#session = session;
        /** @type {(event: MouseEvent, figures: string) => string} */
        const pointing = (event, figures) =>
            session.frame?.canPoint ? pointingLine(event, figures) : "";
        /** @param {string} figures @returns {(event: PointerEvent) => unknown} */
        const aimOn = (figures) => (event) => {
            const line = event.buttons === 1 && pointing(event, figures);
            return line && session.preview(line);
        };
        // A close-up follows the aim, so it would run away from a drag or a second press.
        stage.addEventListener("pointerdown", aimOn(".is-main, .is-close-up"));
        stage.addEventListener("pointermove", aimOn(".is-main"));
        let isTouch = false;
        /** The count of moves at each of the last two presses. @type {(number | undefined)[]} */
        let pressedAt = [];
        stage.addEventListener("pointerdown", (event) => {
            isTouch = event.pointerType !== "mouse";
            pressedAt = [pressedAt.at(-1), session.frame?.moveCount];
        });
        stage.addEventListener("dblclick", async (event) => {
            // A finger taps again to better its aim, and must not fire by that.
            const line = (!isTouch || session.frame?.isStepped) && pointing(event, ".is-main");
            // With a move between them, the two presses are two aims.
            if (line && pressedAt[0] === pressedAt[1]) {
                // The previews of its two presses may not have come back yet.
                await session.send(line);
                this.submit();
            }
        });
    }

    get isUsable() {
        return Boolean(this.#active) && !this.element.disabled;
    }

    /** @param {import("./types.js").Frame} frame */
    update(frame) {
        const { cause, runner } = this.#session;
        // While a machine moves, the controls stay where they are, so that nothing jumps.
        const idles = frame.isWaiting && this.#desks.length > 0;
        this.element.disabled = idles;
        if (idles && frame.isStepped) {
            this.#follow(frame.log.at(-1)?.words ?? "");
        }
        if (frame === this.#frame || idles) {
            return;
        }
        this.#frame = frame;
        const isNew = this.#build(frame);
        const keepsAll = !isNew && (LOOKING.includes(cause) || (cause === "repeat" && runner));
        frame.forms.forEach((form, index) => {
            const desk = Object.assign(this.#desks[index], { form });
            desk.controls.forEach((control, i) => {
                if (!frame.isStepped) {
                    control.narrow(form.fields[i]);
                }
                control.showReach(form.fields[i]);
                if (!keepsAll) {
                    control.set(form.fields[i].value);
                }
            });
            if (frame.hint?.split(" ")[0] === form.verb && cause === "hint") {
                this.#active = desk;
            }
        });
    }

    /** The line for so many steps under the present controls. @param {number} count */
    steps(count) {
        return ["repeat", count, this.#active ? this.#words(this.#active) : ""].join(" ");
    }

    submit(desk = this.#active) {
        const empty = desk?.controls.findIndex(({ value }) => !value.trim()) ?? -1;
        if (desk && empty >= 0) {
            this.#session.refuse(tr("Fill in “{name}”.", { name: desk.form.fields[empty].label }));
        } else if (desk && this.isUsable) {
            this.#active = desk;
            this.#session.send(this.#frame?.isStepped ? this.steps(1) : this.#words(desk));
        }
    }

    /** Moves the active form's control number `index`, or its last.
     * @param {number} index @param {number} steps */
    nudge(index, steps) {
        const controls = this.#active?.controls;
        (controls?.[index] ?? controls?.at(-1))?.nudge(steps);
    }

    /** Shows what the autopilot has done with the controls. @param {string} words */
    #follow(words) {
        const [verb, ...values] = words.split(" ");
        const desk = this.#desks.find(({ form }) => form.verb === verb);
        values.forEach((value, i) => desk?.controls[i]?.set(value));
    }

    /** Makes the controls anew if they are not those of the frame's forms.
     * @param {import("./types.js").Frame} frame */
    #build({ forms, canPoint }) {
        const shape = JSON.stringify(
            forms.map(({ verb, radix, extents }) => [
                verb,
                radix,
                extents.map((one) => ({ ...one, value: "" })),
            ]),
        );
        if (shape === this.#shape) {
            return false;
        }
        this.#shape = shape;
        this.#desks = forms.map((form) => {
            /** @type {Desk} */
            const desk = { form, controls: [] };
            desk.controls = form.extents.map(
                (one) =>
                    new Control({ ...one, isWord: form.radix > 0 }, () => this.#aim(desk), true),
            );
            return desk;
        });
        this.#active = this.#desks[0];
        fill(
            this.element,
            canPoint &&
                forms.length > 0 &&
                h("small", { class: "muted" }, tr("Press or drag on the map to aim.")),
            this.#desks.map((desk) => this.#draw(desk)),
        );
        return true;
    }

    /** @param {Desk} desk */
    #draw(desk) {
        const onsubmit = (/** @type {Event} */ event) => {
            event.preventDefault();
            this.submit(desk);
        };
        const controls = desk.controls.map((control) => control.element);
        const key = h(
            "button",
            { class: desk === this.#desks[0] ? "primary" : null },
            desk.form.label,
        );
        return h("form", { onsubmit, "data-verb": desk.form.verb }, controls, key);
    }

    /** @param {Desk} desk */
    #words({ form, controls }) {
        return [form.verb, ...controls.map((control) => control.word)].join(" ");
    }

    /** Previews the move, with each control brought into its range.
     * @param {Desk} desk */
    #aim(desk) {
        this.#active = desk;
        const values = desk.form.extents.map((field, i) => {
            const value = desk.controls[i].word;
            const reached = Math.min(Math.max(readNumber(value), field.min), field.max);
            return field.kind === "number" && isNumeric(field) && !desk.form.radix
                ? printNumber(field, reached)
                : value;
        });
        this.#session.preview(["aim", desk.form.verb, ...values].join(" "));
    }
}
