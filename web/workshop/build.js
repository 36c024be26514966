// Keeps a build in step with the text: a quick one as the user types, and the best one on a pause.

/** @typedef {{line: number, message: string}} Note */
/** @typedef {{address: string, code: string, name: string, keys: string, line: number, label: string}} Step */
/**
 * See src/wasm/services/workshop.c. Only a program that fits has `pmk` and what follows it.
 * @typedef {object} Build
 * @property {string} model
 * @property {string} modelTitle
 * @property {number} length 0 if it is not known
 * @property {number} room
 * @property {Note} [error]
 * @property {Note[]} [notes]
 * @property {{line: number, steps: number}[]} [costs]
 * @property {Step[]} [steps]
 * @property {string} [chart] SVG
 * @property {string} [pmk]
 * @property {string} [title]
 * @property {string} [instructions]
 * @property {string} [start] keys
 * @property {string | null} [angle]
 * @property {{register: string, name: string, value: string}[]} [registers]
 */
/** @typedef {{isBasic: boolean, model: string, positive: boolean}} Settings */
/** @typedef {Settings & {text: string, title: string}} Source */

const [TYPING_MS, PAUSE_MS] = [120, 700];

export class Builder {
    /** `isFinal` is false while a shorter listing may yet come.
     * @type {(build: Build, isFinal: boolean) => void} */
    onBuild = () => {};
    #engine;
    #read;
    #timer = 0;
    /** Counts the changes, so that the reply to an older text is dropped. */
    #turn = 0;
    #queue = Promise.resolve();
    /** @type {Build | undefined} */
    #final;

    /** @param {import("../shell.js").Visit} visit @param {() => Source} read */
    constructor({ engine, signal }, read) {
        this.#engine = engine;
        this.#read = read;
        signal.addEventListener("abort", () => clearTimeout(this.#timer));
    }

    change() {
        this.#turn++;
        this.#final = undefined;
        this.#later(TYPING_MS, this.#read().isBasic);
    }

    /** The best build of the text as it now stands. @returns {Promise<Build>} */
    async settled() {
        while (!this.#final) {
            clearTimeout(this.#timer);
            await this.#build(false);
        }
        return this.#final;
    }

    /** @param {number} ms @param {boolean} quick */
    #later(ms, quick) {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.#build(quick), ms);
    }

    /** @param {boolean} quick */
    #build(quick) {
        const turn = this.#turn;
        const isWanted = () => turn === this.#turn && !this.#final;
        const done = this.#queue.then(async () => {
            const source = { ...this.#read(), quick };
            /** @type {Build | false} */
            const build = isWanted() && (await this.#engine.call("workshop", "build", source));
            if (!build || !isWanted()) {
                return;
            }
            const isFinal = !quick || build.length === 0;
            if (isFinal) {
                this.#final = build;
            } else {
                this.#later(PAUSE_MS, false);
            }
            this.onBuild(build, isFinal);
        });
        this.#queue = done.catch(() => {});
        return done;
    }
}
