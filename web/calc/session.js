// The machine in the worker: its calls and its clock.
import { Refusal } from "../engine.js";
import { tr } from "../lang.js";
import { askFirst, describeError, notify, notifyError } from "../notices.js";
import { load, store } from "../storage.js";
import { Kept } from "./kept.js";
import { readListing } from "./reading.js";

/** @typedef {import("../keeper.js").Version} Version */
/**
 * @typedef {object} Cell
 * @property {string} address
 * @property {string} code
 * @property {string} name
 * @property {boolean} isOperand
 * @property {boolean} hasBreakpoint
 * @property {boolean} isHole
 * @property {number} count
 * @property {number} ms
 * @property {string} label
 * @property {string} comment
 */
/**
 * What src/wasm/services/calc.c answers.
 * @typedef {object} View
 * @property {string} display
 * @property {string} model
 * @property {string} angle
 * @property {"idle" | "running" | "paused" | "programming" | "hung"} mode
 * @property {string} modeName
 * @property {string} prefix
 * @property {string} eepromAction
 * @property {string} eepromPart
 * @property {number} speed 0 is flat out
 * @property {number} wait milliseconds until the next step is due
 * @property {number} steps
 * @property {number} ms
 * @property {number} faulty the cell that ended in ЕГГОГ, or -1
 * @property {boolean} hasFault
 * @property {boolean} hasPast
 * @property {boolean} hasUncounted
 * @property {{name: string, text: string, exact: string, label: string, isWatched: boolean}[]} registers
 * @property {string[]} returns
 * @property {number} length
 * @property {number} next
 * @property {Cell[]} cells
 * @property {string} message
 * @property {string} step
 * @property {string} trick
 * @property {string} startKeys
 * @property {string} title
 * @property {string} name the title in the reader's language, if the interface gives that
 * @property {string} author
 * @property {string} notes
 * @property {string} rawNotes with their lines as the file has them
 * @property {string} fields of the declared interface, a line each
 * @property {string[]} warnings
 * @property {string} machine as a .pmk file
 * @property {string} eeprom as its file
 * @property {number} generation grows when the machine is replaced
 * @property {boolean} [wouldOverwrite] the key was not pressed, as it would spoil the EEPROM
 * @property {number} [pressed] the key that a typed character stood for
 */

const [FRAME_MS, SLICES_MAX] = [30, 256];
/** The commands that may spoil a program, or a game in progress. */
const SPOILERS = /^\s*(put|insert|delete|start)\b/i;

export class Session {
    /** @type {(view: View) => void} */
    onView = () => {};
    /** @type {View | undefined} */
    view;
    /** What the last file was read as. */
    reading = "";
    #engine;
    #signal;
    #carried;
    #kept;
    #clock = performance.now();
    /** Calls under way by which the user may change the machine. */
    #deeds = 0;
    #slices = 1;
    #timer = 0;

    /** @param {import("../shell.js").Visit} visit */
    constructor(visit) {
        this.#engine = visit.engine;
        this.#signal = visit.signal;
        this.#carried = visit.carried;
        this.#kept = new Kept(visit);
        const isIdle = () => this.#deeds === 0 && this.view?.mode !== "running";
        this.#kept.machine.onChange = (thing) =>
            isIdle() && thing.facts.isMachine === true && this.#bringBack(thing).catch(notifyError);
        this.#kept.eeprom.onChange = (thing) => this.#bringBack(thing).catch(notifyError);
        visit.signal.addEventListener("abort", () => clearTimeout(this.#timer));
    }

    /** Brings back the machine, the EEPROM and the speed, unless only the language has changed. */
    async restore() {
        const works = this.#carried.isRestored ? [] : [this.#kept.eeprom, this.#kept.machine];
        for (const work of works) {
            try {
                await (work.thing && this.#bringBack(work.thing));
            } catch (error) {
                if (!(error instanceof Refusal)) {
                    throw error;
                }
                work.leave();
                notify(describeError(error, tr("The kept calculator")), true);
            }
        }
        this.#carried.isRestored = true;
        const line = "speed " + (load("calc.speed", 1) || "max");
        this.#settle(await this.#engine.call("calc", "command", { line }));
    }

    /** @param {string} line */
    command(line) {
        if (SPOILERS.test(line)) {
            this.#kept.spare();
        }
        return this.call("command", { line });
    }

    /** @param {{title: string, notes: string, fields: string}} heading */
    describe(heading) {
        this.#kept.spare();
        return this.call("heading", heading);
    }

    /**
     * Opens a listing. The machine that it replaces stays among the user's things.
     * @param {import("../files.js").UserFile} file its name may be empty
     * @param {{isOurs?: boolean, past?: string | null}} options `past` is a script of keys
     */
    async open(file, { isOurs = false, past = null } = {}) {
        const { answers, reading } = await readListing(file, true);
        const args = { file: file.bytes, name: file.name || null, past, ...answers };
        /** @type {View} */
        const view = await this.#engine.call("calc", "open", args);
        const text = new TextDecoder().decode(file.bytes);
        // A file in a code page stays on the user's disk; here it is kept as it was read.
        this.#kept.begin(view, isOurs || text.includes("\uFFFD") ? "" : text);
        this.reading = isOurs ? "" : reading;
        this.#accept(view, true);
    }

    /**
     * Lets the time since the last call pass, runs a verb, and shows the result.
     * @param {string} verb @param {import("../core.js").Arguments} args
     * @returns {Promise<void>}
     */
    async call(verb, args) {
        const ms = Math.floor(performance.now() - this.#clock);
        this.#clock += ms;
        this.#deeds++;
        /** @type {View} */
        const view = await this.#engine
            .call("calc", verb, { ...args, ms })
            .finally(() => this.#deeds--);
        this.#accept(view, verb !== "advance");
        if (view.wouldOverwrite) {
            const why = tr(
                "Writing only sets bits, so the old and the new would be mixed, and the calculator's own copy cleared. Choose another address, or save the program and erase first.",
            );
            if (await askFirst(tr("These cells are in use"), why, tr("Write all the same"))) {
                await this.call(verb, { ...args, isSure: true });
            }
        }
    }

    /** Loads a kept machine or EEPROM. @param {Version} thing */
    async #bringBack({ kind, text, facts }) {
        const verb = kind === "eeprom" ? "eeprom" : "open";
        const calls = [this.#engine.call("calc", verb, { file: text, isKept: true })];
        for (const line of facts.marks ?? []) {
            calls.push(this.#engine.call("calc", "command", { line }));
        }
        this.#settle((await Promise.all(calls)).at(-1));
    }

    /** @param {View} view */
    #settle(view) {
        this.#kept.settle(view);
        this.#accept(view, false);
    }

    /** @param {View} view @param {boolean} isDeed */
    #accept(view, isDeed) {
        if (isDeed && view.speed !== this.view?.speed) {
            store("calc.speed", view.speed);
        }
        this.view = view;
        this.#kept.follow(view, isDeed);
        this.onView(view);
        clearTimeout(this.#timer);
        if (view.mode === "running" && !this.#signal.aborted) {
            const delay = view.wait && Math.max(view.wait, FRAME_MS / 2);
            this.#timer = window.setTimeout(() => this.#tick(), delay);
        }
    }

    /** Flat out, a call runs as many slices as fill about a frame. */
    async #tick() {
        const [start, wasLate] = [performance.now(), this.view?.wait === 0];
        await this.call("advance", { slices: this.#slices });
        const isQuick = performance.now() - start < FRAME_MS;
        const wanted = isQuick ? this.#slices * 2 : this.#slices >> 1;
        this.#slices = wasLate && this.view?.wait === 0 ? Math.min(wanted, SLICES_MAX) || 1 : 1;
    }
}
