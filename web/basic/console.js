// The console of BASIC: what has been printed, and the line that is being typed at its end.
import { h } from "../dom.js";

const SCROLLBACK = 50_000;
const BELL = "\u0007";
const CLEAR = "\f";
/** A line of words that is too long for a phone, and has no columns to spoil. */
const PROSE = /^((?=.{45})(?!.* {3}).*\p{L}{2} \p{L}.*)$/mu;

export class Console {
    #printed = h("span", { role: "log" });
    #prompt = h("span", { class: "typed" });
    #size = 0;
    /** @type {string[]} */
    #history = [];
    #recalled = 0;
    onInput = () => {};
    input = h("input", {
        id: "basic-line",

        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
        enterkeyhint: "enter",
    });
    element = h("pre", { id: "basic-screen" }, this.#printed, this.#prompt, this.input);

    /** @param {(line: string) => unknown} onLine */
    constructor(onLine) {
        new ResizeObserver(() => this.scroll()).observe(this.element);
        this.element.onclick = () => getSelection()?.isCollapsed && this.input.focus();
        this.input.oninput = () => {
            this.#setLine(this.input.value);
            this.onInput();
        };
        this.input.onkeydown = (event) => {
            if (event.key === "Enter" && !event.ctrlKey && !event.metaKey && !event.isComposing) {
                this.#submit(onLine);
            } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
                event.preventDefault();
                this.#recall(event.key === "ArrowUp" ? -1 : 1);
            }
        };
    }

    /** @param {string} line */
    #setLine(line) {
        if (this.input.value !== line) {
            this.input.value = line;
        }
        this.input.style.width = line.length + 2 + "ch";
    }

    takeLine() {
        const line = this.input.value;
        this.#setLine("");
        return line;
    }

    /** Lines begin to wrap once a question would stand beyond the right edge, where none sees it. */
    showQuestion() {
        const edge = this.element.getBoundingClientRect().right - this.element.scrollLeft;
        if (this.input.getBoundingClientRect().left > edge) {
            this.element.classList.add("is-wrapped");
            this.scroll();
        }
    }

    scroll() {
        this.element.scrollTop = this.element.scrollHeight;
    }

    /** @param {(line: string) => unknown} onLine */
    #submit(onLine) {
        const line = this.takeLine();
        if (line && line !== this.#history.at(-1)) {
            this.#history.push(line);
        }
        this.#recalled = this.#history.length;
        onLine(line);
    }

    /** @param {number} step */
    #recall(step) {
        this.#recalled = Math.max(0, Math.min(this.#recalled + step, this.#history.length));
        this.#setLine(this.#history[this.#recalled] ?? "");
    }

    /** @param {string} text @param {"" | "typed" | "note" | "fault"} kind */
    print(text, kind = "") {
        if (text.includes(CLEAR)) {
            this.#printed.replaceChildren();
            this.element.classList.remove("is-wrapped");
            this.#size = 0;
        }
        const shown = text
            .slice(text.lastIndexOf(CLEAR) + 1)
            .replaceAll(BELL, "")
            .slice(-SCROLLBACK);
        if (!shown) {
            return;
        }
        const parts = shown.split(PROSE);
        const lines = parts.map((part, i) => (i % 2 ? h("span", { class: "prose" }, part) : part));
        this.#printed.append(h("span", { class: kind }, lines));
        this.#size += shown.length;
        for (let first; this.#size > 2 * SCROLLBACK && (first = this.#printed.firstChild);) {
            this.#size -= first.textContent?.length ?? 0;
            first.remove();
        }
        this.scroll();
    }

    /** @param {string} prompt */
    setPrompt(prompt) {
        if (this.#prompt.textContent !== prompt) {
            this.#prompt.textContent = prompt;
            this.scroll();
        }
    }
}
