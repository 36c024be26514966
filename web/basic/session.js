// Keeps the editor, the console, the screen and the service of BASIC in step.
import { h } from "../dom.js";
import { download } from "../files.js";
import { Console } from "./console.js";
import { Display } from "./display.js";

/**
 * See src/wasm/services/basic.c.
 * @typedef {object} Reply
 * @property {string} output
 * @property {string} messages
 * @property {"ready" | "running" | "asking" | "waiting"} state
 * @property {boolean} hasFailed
 * @property {number} run
 * @property {boolean} showsScreen
 * @property {boolean} readsKeys
 * @property {import("./display.js").Frame} [screen]
 * @property {{seconds: number, endsAtKey: boolean}} [pause]
 * @property {{label: number, isFree: boolean, variables: string}} [stop]
 * @property {boolean} [hasText]
 * @property {string} [program]
 * @property {boolean} [isReplaced]
 * @property {string} [save]
 */

export const PROMPT = "> ";
const FRAME_MS = 30;

function clock() {
    const now = new Date();
    const seconds = 3600 * now.getHours() + 60 * now.getMinutes() + now.getSeconds();
    return {
        hundredths: 100 * seconds + Math.floor(now.getMilliseconds() / 10),
        year: now.getFullYear(),
        month: now.getMonth() + 1,
        day: now.getDate(),
    };
}

export class Session {
    /** The service's last word. @type {Partial<Reply>} */
    last = { state: "ready" };
    dialect = "auto";
    editor = h("textarea", {
        id: "basic-editor",
        wrap: "off",
        spellcheck: "false",
        autocapitalize: "off",
    });
    console = new Console((line) => this.enter(line));
    display = new Display();
    onChange = () => {};
    /** The console has changed the program, or put another in its place.
     * @type {(text: string, isReplaced: boolean) => void} */
    onProgram = () => {};
    #engine;
    #seed = Math.floor(Math.random() * 2 ** 48);
    /** The editor's text as the service has it, and its dialect; null if it is to get a new program.
     * @type {{text: string, dialect: string} | null} */
    #sent = null;
    #queue = Promise.resolve();
    #tasks = 0;
    #breaksWaiting = 0;
    /** @type {number[]} */
    #keys = [];
    #wake = () => {};
    #drawnAt = 0;

    /** @param {import("../engine.js").Engine} engine */
    constructor(engine) {
        this.#engine = engine;
    }

    /** Whether a run is under way, or about to be. */
    get isBusy() {
        return this.#tasks > 0 || this.last.state !== "ready";
    }

    /** Whether keys go to the program one by one. */
    get takesKeys() {
        return Boolean(
            this.last.showsScreen && this.last.readsKeys && this.last.state !== "asking",
        );
    }

    /** Types a line, once the run asks for one or is over. @param {string} line */
    enter(line) {
        return this.#inTurn(async () => {
            await this.#send(line);
            this.#keys = [];
            while (["running", "waiting"].includes(this.last.state ?? "") && !this.#breaksWaiting) {
                await this.#advance();
            }
        });
    }

    /** @param {number} key see keys.js */
    press(key) {
        this.#keys.push(key);
        this.#wake();
    }

    break() {
        this.#breaksWaiting++;
        this.#wake();
        return this.#inTurn(async () => {
            this.#breaksWaiting--;
            await this.#call("stop");
        });
    }

    /** Gives a command, whatever is going on. @param {string} line */
    command(line) {
        return Promise.all([this.break(), this.enter(line)]);
    }

    /** Puts another program in the editor. @param {string} text @param {string} dialect */
    replace(text, dialect) {
        this.editor.value = text;
        this.editor.scrollTop = 0;
        this.dialect = dialect;
        this.#sent = null;
        this.last.stop = undefined;
        this.onChange();
        return this.isBusy && this.break();
    }

    /** @param {() => Promise<void>} task */
    #inTurn(task) {
        this.#tasks++;
        const done = this.#queue.then(task).finally(() => this.#tasks--);
        this.#queue = done.catch(() => {});
        return done;
    }

    /** @param {string} line */
    async #send(line) {
        if (this.last.state !== "ready") {
            await this.#call("enter", { line });
            return;
        }
        this.console.print(PROMPT + line + "\n", "typed");
        const [text, dialect, sent] = [this.editor.value, this.dialect, this.#sent];
        const isSame = sent?.text === text && sent.dialect === dialect;
        const news = isSame ? {} : { text, isNew: sent === null };
        this.#sent = sent ?? { text: "", dialect: "" };
        const reply = await this.#call("enter", { line, dialect, ...news });
        if (this.#sent === null) {
            return; // another program has been opened meanwhile
        }
        this.#sent = reply.hasText ? { text, dialect } : sent;
        if (reply.save) {
            download(reply.save, reply.program ?? "");
        } else if (reply.program !== undefined) {
            const typed = this.editor.value;
            this.dialect = reply.isReplaced && reply.program ? "auto" : this.dialect;
            this.#sent = { text: reply.program, dialect: this.dialect };
            this.editor.value = typed === text ? reply.program : typed;
            this.onProgram(reply.program, reply.isReplaced ?? false);
        }
        this.#report();
    }

    /** Until the time is up, a break, or a key if that ends it. @param {number} ms */
    async #wait(ms, endsAtKey = false) {
        const end = performance.now() + ms;
        while (
            performance.now() < end &&
            !this.#breaksWaiting &&
            !(endsAtKey && this.#keys.length)
        ) {
            await new Promise((resume) => {
                this.#wake = () => resume(undefined);
                setTimeout(resume, Math.min(end - performance.now(), 60_000));
            });
        }
    }

    async #advance() {
        const wantsScreen = performance.now() > this.#drawnAt + FRAME_MS;
        const reply = await this.#call("advance", {
            keys: this.#keys.splice(0),
            wantsScreen,
            ...clock(),
        });
        if (reply.state === "waiting") {
            await this.#wait(Infinity, true);
        } else if (reply.pause) {
            await this.#wait(1000 * reply.pause.seconds, reply.pause.endsAtKey);
        } else if (reply.output && reply.state === "running") {
            await this.#wait(15); // time to draw it
        }
    }

    #report() {
        this.last.stop = this.#sent === null ? undefined : this.last.stop;
        this.onChange();
    }

    /** @param {string} verb @param {import("../core.js").Arguments} args */
    async #call(verb, args = {}) {
        /** @type {Reply} */
        const reply = await this.#engine.call("basic", verb, { ...args, seed: this.#seed });
        if (reply.run !== this.last.run) {
            this.display.element.hidden = true;
        }
        if (reply.screen) {
            this.display.show(reply.screen);
            this.#drawnAt = performance.now();
        }
        this.console.print(reply.output);
        this.console.print(reply.messages, reply.hasFailed ? "fault" : "note");
        this.last = reply;
        this.#report();
        return reply;
    }
}
