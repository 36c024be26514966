// The stack, the registers and the return stack. Each value can be typed over, and watched.
import { button, fill, h } from "../dom.js";
import { tr } from "../lang.js";
import { notifyError } from "../notices.js";

/** @typedef {import("./session.js").View} View */

const STACK_SIZE = 5;

/** @param {import("./session.js").Session} session @param {string} name */
function createRow(session, name) {
    const watch = button(name, () => session.command("watch " + name), {
        class: "name",
        title: tr("Pause when {name} changes", { name }),
    });
    const input = h("input", { id: "calc-" + name, "aria-label": name, spellcheck: "false" });
    const register = () => session.view?.registers.find((one) => one.name === name);
    input.onfocus = () => {
        input.value = register()?.exact ?? "";
        input.select();
    };
    input.onblur = () => (input.value = register()?.text ?? "");
    input.onchange = () => session.command(`set ${name} ${input.value}`).catch(notifyError);
    input.onkeyup = ({ key }) => key === "Enter" && input.blur();
    const label = h("small", { class: "muted" });
    const element = h("div", { class: "register" }, watch, input, label);
    return { element, watch, input, label, text: "" };
}

export class Registers {
    #session;
    /** @type {ReturnType<typeof createRow>[]} */
    #rows = [];
    #stack = h("div", { class: "group is-stack" });
    #memory = h("div", { class: "group" });
    #returns = h("code", { id: "calc-returns" });

    /** @param {import("./session.js").Session} session */
    constructor(session) {
        this.#session = session;
        const returns = h("p", { class: "returns muted" }, tr("Return stack"), " ", this.#returns);
        const attributes = { class: "sheet registers", "aria-label": tr("Registers") };
        this.element = h("section", attributes, this.#stack, this.#memory, returns);
    }

    /** @param {View} view */
    show(view) {
        if (this.#rows.length !== view.registers.length) {
            this.#rows = view.registers.map(({ name }) => createRow(this.#session, name));
            const elements = this.#rows.map((row) => row.element);
            fill(this.#stack, elements.slice(0, STACK_SIZE));
            fill(this.#memory, elements.slice(STACK_SIZE));
        }
        view.registers.forEach(({ text, label, isWatched }, i) => {
            const row = this.#rows[i];
            row.watch.setAttribute("aria-pressed", String(isWatched));
            row.input.classList.toggle("is-zero", text === "0");
            row.input.classList.toggle("is-changed", view.mode === "paused" && text !== row.text);
            row.text = text;
            row.label.textContent = label;
            if (document.activeElement !== row.input) {
                row.input.value = text;
            }
        });
        this.#returns.textContent = view.returns.join(" ");
    }
}
