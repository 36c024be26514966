// What makes a tool no game: its settings stand on the screen, and take effect as they change.
import { button, fill, h } from "../dom.js";
import { Stopped } from "../engine.js";
import { download } from "../files.js";
import { tr } from "../lang.js";
import { describeError } from "../notices.js";
import { Control } from "./control.js";
import { dataParam } from "./data.js";
import { paramKey } from "./link.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Field} Field */
/** @typedef {import("./types.js").Frame} Frame */

const USUAL_TIMES = ["1:00", "3:00", "5:00", "10:00"];

/** A clock whose link names no time opens at the present one, and running.
 * @param {Game} game @param {URLSearchParams} query */
export function presentTime(game, query) {
    if (game.id !== "clock" || query.has("hours") || query.has("minutes")) {
        return { query, lines: [] };
    }
    const now = new Date();
    const time = [
        ["hours", `${now.getHours()}`],
        ["minutes", `${now.getMinutes()}`],
    ];
    const ms = 1000 * now.getSeconds() + now.getMilliseconds();
    return {
        query: new URLSearchParams([...query, ...time]),
        lines: ["start", "tick " + (ms || 1)],
    };
}

/** The timer's seconds, as a clock shows them. @param {Field} field @returns {Field} */
function asTime(field) {
    const seconds = Number(field.value);
    const value = Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
    return { ...field, value, unit: null, isWord: true };
}

/** A quote keeps a spreadsheet from taking a name for a formula. @param {string} text */
const csvCell = (text) => `"${text.replace(/^[=+@-]/, "'$&").replaceAll('"', '""')}"`;

/** @param {Game} game @param {Frame | undefined} frame */
function downloadTable(game, frame) {
    const { cells = [], columns = 1 } = frame?.panels.find(({ kind }) => kind === "table") ?? {};
    const text = cells.map(({ text }, i) =>
        (i + 1) % columns
            ? csvCell(i % columns ? text : text.replace(/:$/, "")) + ","
            : csvCell(text) + "\r\n",
    );
    download(game.id + ".csv", "\ufeff" + text.join(""), "text/csv");
}

export class Settings {
    /** @type {Map<string, Control>} */
    #controls = new Map();
    #problem = h("p", { class: "error", role: "alert" });
    #game;
    #screen;
    #restart;
    /** Restarts go one after another. @type {Promise<unknown>} */
    #last = Promise.resolve();

    /**
     * @param {Game} game
     * @param {import("./screen.js").Screen} screen
     * @param {(values: string[][]) => Promise<unknown>} restart with these entries in its link
     */
    constructor(game, screen, restart) {
        this.#game = game;
        this.#screen = screen;
        this.#restart = restart;
    }

    /** Shows what the tool was started with. @param {boolean} hasData the user's file is in use */
    async show(hasData) {
        const game = this.#game;
        /** @type {Field[]} */
        const params = (await this.#screen.session.ask("setup")).params;
        const shown = params.filter(
            ({ id, advanced }) => !advanced && !hasData && id !== dataParam(game)?.id,
        );
        this.#controls = new Map(
            shown.map((field) => [
                field.id,
                new Control(
                    game.id === "timer" ? asTime(field) : field,
                    () => this.#apply(),
                    false,
                ),
            ]),
        );
        const keys = this.#keys();
        const parts = [...this.#controls.values()].map(({ element }) => element);
        fill(this.#problem);
        fill(
            this.#screen.settings,
            parts,
            parts.length > 0 && this.#problem,
            keys.length > 0 && h("div", { class: "row" }, keys),
        );
    }

    /** @returns {HTMLElement[]} */
    #keys() {
        const { session } = this.#screen;
        switch (this.#game.id) {
            case "timer":
                return USUAL_TIMES.map((time) =>
                    button(time, () => this.#apply({ seconds: time })),
                );
            case "base-conversion":
                return [button("⇄ " + tr("Convert back"), () => this.#swap(), { id: "swap" })];
            case "round-robin":
                return [
                    button(tr("Print"), () => print()),
                    button(tr("Download"), () => downloadTable(this.#game, session.frame), {
                        id: "timetable",
                    }),
                    h("button", { type: "button", "data-command": "more" }, tr("Link")),
                ];
            default:
                return [];
        }
    }

    #swap() {
        const [from = "", to = ""] = ["from", "to"].map((id) => this.#controls.get(id)?.value);
        return this.#apply({ from: to, to: from });
    }

    /** @param {Record<string, string>} changes besides what has been typed */
    #apply(changes = {}) {
        Object.entries(changes).forEach(([id, value]) => this.#controls.get(id)?.set(value));
        const values = [...this.#controls].map(([id, { value }]) => [paramKey(id), value.trim()]);
        const report = (/** @type {unknown} */ error) =>
            fill(this.#problem, !(error instanceof Stopped) && describeError(error));
        if (values.every(([, value]) => value)) {
            this.#last = this.#last
                .then(() => this.#start(values))
                .then(() => fill(this.#problem), report);
        }
    }

    /** The number that is being converted outlasts a change of bases. @param {string[][]} values */
    async #start(values) {
        const { session } = this.#screen;
        const before = this.#game.id === "base-conversion" && session.frame?.forms[0];
        await this.#restart(values);
        if (before) {
            const number = parseInt(before.fields[0].value, before.radix || 10);
            await session.prepare(
                "convert " + number.toString(session.frame?.forms[0].radix || 10),
            );
        }
    }
}
