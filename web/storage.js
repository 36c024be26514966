// The browser's local storage. What it refuses to hold lasts as long as the page, and the window
// gets the event "refusal". Settings are stored from here; the user's work goes through keeper.js.

const [SETTING, OF_TAB] = ["eggog.1.", "eggog.2."];
/** @type {Map<string, string>} */
const unstored = new Map();

/** The keys that will not survive a reload. */
export const unstoredKeys = () => [...unstored.keys()];

/** @param {string} prefix */
export function storedKeys(prefix) {
    try {
        return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    } catch {
        return [];
    }
}

/** What JSON holds under a key; null if it is absent or damaged. @param {string} key */
export function readValue(key) {
    try {
        return JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? "null");
    } catch {
        return null;
    }
}

/**
 * @param {string} key
 * @param {unknown} value anything that JSON can hold; null removes the key
 * @returns {boolean} whether it will survive a reload
 */
export function writeValue(key, value) {
    const [text, before] = [JSON.stringify(value), unstored.size];
    unstored.delete(key);
    try {
        if (value === null) {
            localStorage.removeItem(key);
        } else {
            localStorage.setItem(key, text);
        }
    } catch {
        if (value !== null) {
            unstored.set(key, text);
        }
    }
    if (unstored.size !== before) {
        dispatchEvent(new Event("refusal"));
    }
    return !unstored.has(key);
}

/** Tries again to store what was refused. */
export function storeRefused() {
    unstoredKeys().forEach((key) => writeValue(key, readValue(key)));
}

/**
 * A setting.
 * @template T
 * @param {string} key
 * @param {T} fallback for a value that is absent, damaged or of another type
 * @returns {T}
 */
export function load(key, fallback) {
    const value = readValue(SETTING + key);
    const fits = value !== null && (fallback === null || typeof value === typeof fallback);
    return fits ? value : fallback;
}

/** Stores a setting; null removes it. @param {string} key @param {unknown} value */
export const store = (key, value) => writeValue(SETTING + key, value);

/** A list that this tab keeps through a reload; empty if it cannot. @param {string} key @returns {any[]} */
export function loadForTab(key) {
    try {
        return [...JSON.parse(sessionStorage.getItem(OF_TAB + key) ?? "[]")];
    } catch {
        return [];
    }
}

/** @param {string} key @param {unknown[]} list */
export function storeForTab(key, list) {
    try {
        sessionStorage.removeItem(OF_TAB + key);
        sessionStorage.setItem(OF_TAB + key, JSON.stringify(list));
    } catch {
        // After a reload the tab is as a new one.
    }
}
