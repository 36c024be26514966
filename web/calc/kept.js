// What the keeper holds of the calculator: the machine with its breakpoints, and the EEPROM.
import { Work } from "../work.js";

/** @typedef {import("./session.js").View} View */

const RUNNING_KEEP_MS = 2000;

/** The codes of a .pmk file; the registers change all the time. @param {string} text */
const codesOf = (text) => text.match(/(?<=^[0-9A]\d )\w\w/gm)?.join("") ?? "";

/** The commands that would set a view's breakpoints and watches. @param {View} view */
const marksOf = ({ cells, registers }) => [
    ...cells.flatMap(({ hasBreakpoint, address }) => (hasBreakpoint ? "break " + address : [])),
    ...registers.flatMap(({ isWatched, name }) => (isWatched ? "watch " + name : [])),
];

export class Kept {
    /** The last view, and the last that was stored or restored. @type {View | undefined} */
    #view;
    /** @type {View | undefined} */
    #stored;
    #storedAt = 0;

    /** @param {import("../shell.js").Visit} visit */
    constructor({ signal }) {
        const fits = (/** @type {import("../keeper.js").Thing} */ { facts }) => facts.isMachine;
        this.machine = new Work("listing", signal, { fits, gist: codesOf });
        this.eeprom = new Work("eeprom", signal);
        addEventListener("pagehide", () => this.flush(), { signal });
        signal.addEventListener("abort", () => this.flush());
    }

    /** Takes a view as it is kept already. @param {View} view */
    settle(view) {
        this.#view = this.#stored = view;
    }

    /** A machine that runs by itself is stored only now and then.
     * @param {View} view @param {boolean} isDeed */
    follow(view, isDeed) {
        const last = this.#view;
        const beginsTyping = view.mode === "programming" && last?.mode !== "programming";
        const isReplaced = view.generation !== last?.generation;
        if (isReplaced && view.length === 0 && last?.length) {
            this.begin(view, "");
        } else if (beginsTyping || isReplaced || view.eeprom !== last?.eeprom) {
            this.spare();
        }
        this.#view = view;
        if (isDeed || view.mode !== "running" || Date.now() > this.#storedAt + RUNNING_KEEP_MS) {
            this.flush();
        }
    }

    /** Leaves the machine as it is now behind as a version. */
    spare() {
        this.flush();
        this.machine.mark();
    }

    /** Another program has been opened: it is a thing of its own.
     * @param {View} view @param {string} brought its text, as the user gave it */
    begin(view, brought) {
        this.flush();
        const facts = brought ? {} : { isMachine: true, marks: [] };
        this.machine.begin(brought || view.machine, { name: view.name, facts });
        this.#view = view;
        this.#stored &&= { ...this.#stored, machine: "" };
    }

    flush() {
        const [view, stored] = [this.#view, this.#stored];
        if (!view || !stored) {
            return;
        }
        const marks = marksOf(view);
        if (view.machine !== stored.machine || String(marks) !== String(marksOf(stored))) {
            this.machine.save(view.machine, { isMachine: true, marks });
        }
        if (view.eeprom !== stored.eeprom) {
            this.eeprom.mark();
            this.eeprom.save(view.eeprom);
        }
        this.#stored = view;
        this.#storedAt = Date.now();
    }
}
