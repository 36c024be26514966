// The WebAssembly module as a function; src/wasm/module.c is the other side.

/** @typedef {string | number | boolean | Uint8Array} Value */
/** @typedef {Record<string, Value | Value[] | null | undefined>} Arguments */
/** @typedef {{service: string, verb: string, lang: string, args: Arguments}} Message */
/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} reserve
 * @property {(size: number) => number} call
 */

const STANDARD_OUTPUT = 1;
const MALFORMED = 0xffffffff;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {Value} value */
function toBytes(value) {
    if (value instanceof Uint8Array) {
        return value;
    }
    return encoder.encode(String(typeof value === "boolean" ? Number(value) : value));
}

/** @param {Message} message */
function pack({ service, verb, lang, args }) {
    const entries = [...Object.entries({ "": [service, verb, lang] }), ...Object.entries(args)];
    const pairs = entries.flatMap(([name, values]) =>
        [values ?? []].flat().map((value) => [toBytes(name), toBytes(value)]),
    );
    const size = pairs.reduce((sum, [name, value]) => sum + name.length + value.length + 6, 0);
    const bytes = new Uint8Array(size);
    let at = 0;
    for (const [name, value] of pairs) {
        bytes.set(name, at);
        at += name.length + 1;
        new DataView(bytes.buffer).setUint32(at, value.length, true);
        bytes.set(value, at + 4);
        at += value.length + 5;
    }
    return bytes;
}

/** The characters, with MALFORMED for each that is not in the encoding; null for an unknown one.
 * @param {string} label @param {Uint8Array} bytes */
function codePoints(label, bytes) {
    /** @param {boolean} fatal */
    const read = (fatal) => new TextDecoder(label, { fatal }).decode(bytes);
    try {
        return Uint32Array.from(read(true), (character) => character.codePointAt(0) ?? 0);
    } catch (error) {
        return error instanceof RangeError
            ? null
            : Uint32Array.from(read(false), (character) =>
                  character === "\uFFFD" ? MALFORMED : (character.codePointAt(0) ?? 0),
              );
    }
}

/**
 * @param {WebAssembly.Module} module
 * @param {(json: string) => void} report gets what a service sends from the middle of its work
 * @returns {Promise<(message: Message) => string>} answers in JSON
 */
export async function openCore(module, report) {
    /** @type {(file: number, pieces: number, count: number, written: number) => number} */
    const write = (file, pieces, count, written) => {
        const view = new DataView(core.memory.buffer);
        let total = 0;
        for (let at = pieces; at < pieces + 8 * count; at += 8) {
            const [start, size] = [view.getUint32(at, true), view.getUint32(at + 4, true)];
            const text = decoder.decode(new Uint8Array(core.memory.buffer, start, size));
            (file === STANDARD_OUTPUT ? report : console.error)(text);
            total += size;
        }
        view.setUint32(written, total, true);
        return 0;
    };
    /** `convert` of src/base/encoding.c.
     * @type {(name: number, bytes: number, size: number, characters: number) => number} */
    const convert = (name, bytes, size, characters) => {
        const memory = new Uint8Array(core.memory.buffer);
        const label = decoder.decode(memory.subarray(name, memory.indexOf(0, name)));
        const points = codePoints(label, memory.subarray(bytes, bytes + size));
        new Uint32Array(core.memory.buffer, characters).set(points ?? []);
        return points ? points.length : -1;
    };
    const instance = await WebAssembly.instantiate(module, {
        page: { convert },
        wasi_snapshot_preview1: { fd_write: write, fd_close: () => 0, fd_seek: () => 0 },
    });
    const core = /** @type {Exports} */ (instance.exports);
    core._initialize();

    // Each step may grow the memory, which ends the life of every view of it.
    return (message) => {
        const bytes = pack(message);
        const room = core.reserve(bytes.length) >>> 0;
        new Uint8Array(core.memory.buffer).set(bytes, room);
        const start = core.call(bytes.length) >>> 0;
        const memory = new Uint8Array(core.memory.buffer);
        return decoder.decode(memory.subarray(start, memory.indexOf(0, start)));
    };
}
