// Bytes inside a link: compressed with zlib, in base64url.
import { Refusal } from "./engine.js";
import { tr } from "./lang.js";

const SIZE_MAX = 1 << 20;

/** @param {string | Uint8Array} content */
export async function pack(content) {
    const stream = new Blob([content.slice()])
        .stream()
        .pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed @param {number} sizeMax */
async function inflate(packed, sizeMax) {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const reader = new Blob([bytes])
        .stream()
        .pipeThrough(new DecompressionStream("deflate"))
        .getReader();
    const parts = [];
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
        parts.push(part.value);
        size += part.value.length;
        if (size > sizeMax) {
            throw new RangeError();
        }
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** @param {string} packed */
export function unpack(packed, sizeMax = SIZE_MAX) {
    return inflate(packed, sizeMax).catch(() => {
        throw new Refusal(tr("the link is damaged or cut short"));
    });
}
