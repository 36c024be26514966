// The keys of a running program, from a keyboard or from buttons.
import { button } from "../dom.js";
import { tr } from "../lang.js";

/** BASIC_SCAN of src/basic/run/machine.h. */
const SCAN = 0x110000;
const OWN_KEYS_MAX = 12;
/** @type {Record<string, number>} */
const NAMED = {
    Enter: 13,
    Escape: 27,
    Backspace: 8,
    Home: SCAN + 71,
    ArrowUp: SCAN + 72,
    PageUp: SCAN + 73,
    ArrowLeft: SCAN + 75,
    ArrowRight: SCAN + 77,
    End: SCAN + 79,
    ArrowDown: SCAN + 80,
    PageDown: SCAN + 81,
    Delete: SCAN + 83,
};

/** Undefined for a key that is left to the browser. @param {string} key as in a KeyboardEvent */
export const codeOf = (key) => ([...key].length === 1 ? key.codePointAt(0) : NAMED[key]);

/** What a program likely compares its keys with: lone letters and runs of digits, in quotes.
 * @param {string} program */
function ownKeys(program) {
    const texts = [...program.matchAll(/(CHR\$\(0\) *\+ *)?"([^"\n]*)"/gi)];
    const short = texts.filter(([, scan, text]) => !scan && /^(\d+|[\p{L}+-])$/u.test(text));
    return [...new Set(short.flatMap((match) => [...match[2]]))].slice(0, OWN_KEYS_MAX);
}

/** @param {string} program @param {(code: number) => unknown} press */
export function keyButtons(program, press) {
    const keys = [
        ["←", "ArrowLeft"],
        ["↑", "ArrowUp"],
        ["↓", "ArrowDown"],
        ["→", "ArrowRight"],
        ["Enter", "Enter"],
        [tr("Space bar"), " "],
        ["Esc", "Escape"],
        ...ownKeys(program).map((key) => [key, key]),
    ];
    // A tap leaves the focus where it is, so a phone's keyboard neither comes nor goes.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    return keys.map(([label, key]) =>
        button(label, () => press(codeOf(key) ?? 0), { onmousedown }),
    );
}
