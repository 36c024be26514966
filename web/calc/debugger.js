// The debugger's sheet: its buttons, its words, the listing and the command line.
import { button, fill, h } from "../dom.js";
import { N_, NC_, tr } from "../lang.js";
import { describeError } from "../notices.js";
import { Listing } from "./listing.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./session.js").View} View */

/** Each is a word of the command line, and `key` is its shortcut. */
export const ACTIONS = [
    {
        word: "rewind",
        key: "{",
        label: NC_("calculator", "« Rewind"),
        title: N_("go back to a breakpoint or a watched change"),
    },
    {
        word: "back",
        key: "[",
        label: NC_("calculator", "‹ Back"),
        title: N_("take back steps, keys and edits"),
    },
    { word: "step", key: "]", label: NC_("calculator", "Step ›"), title: N_("run one step") },
    {
        word: "over",
        key: "o",
        label: NC_("calculator", "Over"),
        title: N_("run one step, or a whole subroutine"),
    },
    {
        word: "go",
        key: "z",
        label: NC_("calculator", "Go"),
        title: N_("run on from the current step"),
    },
];

/** @param {View} view */
function describe(view) {
    if (view.mode === "programming") {
        return tr("Keys now go into the program. F АВТ leaves.");
    }
    if (view.mode === "hung") {
        return tr("The machine hangs: step back, or reset it.");
    }
    if (view.mode === "idle" && view.length === 0) {
        return tr("Press F ПРГ to type a program, or paste a listing.");
    }
    if (view.hasFault) {
        return tr("Step back to see how it came about.");
    }
    return view.mode === "running" && view.speed !== 1 ? "" : view.step;
}

export class Debugger {
    #session;
    #words = h("div", { id: "calc-words", class: "words" });
    #totals = h("span", { id: "calc-totals", class: "muted" });
    #buttons;

    /** @param {Session} session @param {() => unknown} showHelp */
    constructor(session, showHelp) {
        this.#session = session;
        this.listing = new Listing(session);
        this.#buttons = ACTIONS.map(({ word, key, label, title }) =>
            button(tr(label), () => this.act(word), {
                id: "calc-" + word,
                title: tr(title) + "  (" + key + ")",
            }),
        );
        const clear = button(tr("Clear counts"), () => session.command("counts clear"), {
            class: "quiet",
        });
        this.line = h("input", {
            id: "calc-line",
            "aria-label": tr("Keys or a command"),
            placeholder: tr("Keys or a command: 2.5 П1 sin, back 100"),
            autocapitalize: "off",
            autocomplete: "off",
            spellcheck: "false",
        });
        /** @param {SubmitEvent} event */
        const onsubmit = (event) => {
            event.preventDefault();
            return /^(help|помощь|справка|[?])$/i.test(this.line.value.trim())
                ? showHelp()
                : this.#enter();
        };
        const help = button("?", showHelp, { id: "calc-help", "aria-label": tr("Help") });
        this.element = h(
            "section",
            { class: "sheet debugger", "aria-label": tr("Debugger") },
            h("div", { class: "actions" }, this.#buttons),
            this.#words,
            this.listing.elements,
            h("div", { class: "row totals" }, this.#totals, clear),
            h("form", { class: "row command", onsubmit }, this.line, help),
        );
    }

    /** @param {string} word */
    act(word) {
        const pauses = word === "go" && this.#session.view?.mode === "running";
        return this.#session.command(pauses ? "pause" : word);
    }

    async #enter() {
        const line = this.line.value;
        this.line.value = "";
        try {
            await this.#session.command(line);
        } catch (error) {
            this.line.value ||= line;
            fill(this.#words, h("p", { class: "error" }, describeError(error)));
            this.#words.scrollIntoView({ block: "nearest" });
        }
    }

    /** @param {View} view */
    show(view) {
        const [rewind, back, , , go] = this.#buttons;
        const isRunning = view.mode === "running";
        const words = describe(view);
        rewind.disabled = back.disabled = !view.hasPast;
        go.textContent = tr(isRunning ? NC_("calculator", "Pause") : NC_("calculator", "Go"));
        this.#words.ariaLive = isRunning ? "off" : "polite";
        fill(
            this.#words,
            view.message && h("p", { class: view.hasFault ? "error" : "message" }, view.message),
            h("p", { class: words === view.step ? "" : "muted" }, words),
            words === view.step && view.trick && h("p", { class: "trick" }, view.trick),
        );
        const totals = { steps: view.steps, seconds: (view.ms / 1000).toFixed(1) };
        this.#totals.textContent = tr("Steps: {steps}. Real time: {seconds} s.", totals);
        if (view.hasUncounted) {
            const note = tr("Flat out, only the first 100,000 steps of a run are counted.");
            this.#totals.append(" ", note);
        }
        this.listing.show(view);
    }
}
