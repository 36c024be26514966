// Takes over what version 1 of the page's storage held: one value in each slot.
import { addVersions } from "../keeper.js";
import { tr } from "../lang.js";
import { readValue, storedKeys, writeValue } from "../storage.js";

/** @typedef {{kind: string, text: unknown, name?: string, facts?: object}} Found */

const PREFIX = "eggog.1.";
// Version 1 had a program's doubt only in its notes, in the language of the import.
const DOUBT = /^# (?:This reading is doubtful|Это прочтение сомнительно).*\n(?:# (.*))?/m;

/** @param {string} program @param {unknown} text @returns {Found} */
function fromBook(program, text) {
    const doubt = DOUBT.exec(String(text));
    const facts = { program, isDoubtful: Boolean(doubt), remark: doubt?.[1] ?? "" };
    return { kind: "book", text, name: program, facts };
}

/** The things in a slot; none if it is a setting. @param {string} slot @param {any} value
 * @returns {Found[]} */
function thingsIn(slot, value) {
    if (slot.startsWith("game.")) {
        const { save, ...rest } = value ?? {};
        const dataName = /^data\b/m.test(save) ? tr("Earlier text") : "";
        const facts = { ...rest, game: slot.slice("game.".length), isBegun: true, dataName };
        return [{ kind: "game", text: save, facts }];
    }
    switch (slot) {
        case "basic.previous":
        case "basic.program":
            return [{ kind: "basic", text: value }];
        case "calc.machine":
            return [{ kind: "listing", text: value, facts: { isMachine: true } }];
        case "calc.eeprom":
            return [{ kind: "eeprom", text: value }];
        case "calc.machine.unread":
        case "calc.eeprom.unread":
            return [{ kind: "unread", text: value, name: slot }];
        case "imported":
            return Object.entries(value ?? {}).map(([name, text]) => fromBook(name, text));
        default:
            return [];
    }
}

/** Two tabs that take over one text at once must make one version of it. @param {string} text */
function digest(text) {
    let sum = 0;
    for (let i = 0; i < text.length; i++) {
        sum = Math.imul(sum ^ text.charCodeAt(i), 16777619);
    }
    return text.length + "-" + (sum >>> 0);
}

/** A slot is emptied only once all that it held is safe. */
export function takeOverReleased() {
    const now = Date.now();
    // "basic.previous" sorts before "basic.program", and so is the older.
    for (const [order, key] of storedKeys(PREFIX).sort().entries()) {
        const slot = key.slice(PREFIX.length);
        const found = thingsIn(slot, readValue(key));
        const versions = found.flatMap(({ kind, text, name = "", facts = {} }) => {
            const id = kind === "book" ? "book-" + name : slot;
            const fields = { id, kind, name, facts, at: now + order };
            return typeof text === "string" ? { ...fields, text, key: id + digest(text) } : [];
        });
        if (found.length && addVersions(versions) && versions.length === found.length) {
            writeValue(key, null);
        }
    }
}
