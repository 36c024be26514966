// Calls to the core, which runs in a worker.
import { embedded } from "./dom.js";
import { language, tr } from "./lang.js";

/** @typedef {import("./core.js").Arguments} Arguments */
/**
 * @typedef {object} Pending
 * @property {(reply: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {((progress: any) => void) | undefined} onProgress
 */

/** Bad input, in the core's words. `line` is 0 where no line is to blame. */
export class Refusal extends Error {
    /** @param {string} message @param {number} line */
    constructor(message, line = 0) {
        super(message);
        this.line = line;
    }
}

/** Rejects the calls that `stop` cuts short. Left uncaught, it is ignored. */
export class Stopped extends Error {}

async function compile() {
    const text = atob(embedded("module-data"));
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) {
        bytes[i] = text.charCodeAt(i);
    }
    // A Blob would send the bytes to the browser's main process and back.
    const { readable, writable } = new DecompressionStream("gzip");
    const writer = writable.getWriter();
    writer.write(bytes);
    writer.close();
    return WebAssembly.compile(await new Response(readable).arrayBuffer());
}

const compiled = compile();
// A page opened from file:// can start only a classic worker, and only from a Blob.
const script = URL.createObjectURL(
    new Blob([embedded("worker-data")], { type: "text/javascript" }),
);

/** A core with a worker and a memory of its own. It answers calls in order. */
export class Engine {
    /** @type {Promise<Worker> | undefined} */
    #worker;
    /** @type {Pending[]} */
    #pending = [];
    #isClosed = false;

    /**
     * Runs a handler of src/wasm/services/. Bad input rejects with a Refusal.
     * @param {string} service
     * @param {string} verb
     * @param {Arguments} args
     * @param {(progress: any) => void} [onProgress]
     * @returns {Promise<any>}
     */
    call(service, verb, args = {}, onProgress) {
        if (this.#isClosed) {
            return Promise.reject(new Stopped());
        }
        this.#worker ??= this.#start(this.#pending);
        const started = this.#worker;
        return new Promise((resolve, reject) => {
            this.#pending.push({ resolve, reject, onProgress });
            const message = { service, verb, lang: language(), args };
            started.then((worker) => worker.postMessage(message), reject);
        });
    }

    /** Ends all work at once, and forgets the services' states. The next call starts afresh. */
    stop() {
        this.#worker?.then((worker) => worker.terminate());
        this.#worker = undefined;
        this.#pending.splice(0).forEach(({ reject }) => reject(new Stopped()));
        this.#pending = [];
    }

    /** Stops for good, so that a page which the user has left cannot go on working. */
    close() {
        this.#isClosed = true;
        this.stop();
    }

    /** @param {Pending[]} pending */
    async #start(pending) {
        const worker = new Worker(script);
        worker.onmessage = ({ data }) => {
            if (data.progress) {
                pending[0]?.onProgress?.(JSON.parse(data.progress));
            } else if (data.crash) {
                const message = tr("the program has failed: {reason}", { reason: data.crash });
                pending.shift()?.reject(new Error(message));
                this.stop();
            } else {
                const reply = JSON.parse(data.reply);
                if (Array.isArray(reply)) {
                    pending.shift()?.reject(new Refusal(reply[0], reply[1]));
                } else {
                    pending.shift()?.resolve(reply);
                }
            }
        };
        worker.postMessage(await compiled);
        return worker;
    }
}

/** For short questions that leave no state. It is never stopped. */
export const sharedEngine = new Engine();
