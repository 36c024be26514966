// The one keeper of all that the user has typed, played or brought. A thing is a list of versions.
// Each version has a key of its own and is never rewritten, so two tabs cannot undo each other.
// A screen that works on a thing uses work.js; things/kinds.js says how each kind is shown.
import { readValue, storedKeys, storeRefused, unstoredKeys, writeValue } from "./storage.js";

/** What a page must know beside the text; anything that JSON can hold.
 * @typedef {Record<string, any>} Facts */
/**
 * @typedef {object} Version
 * @property {string} key
 * @property {string} id of its thing
 * @property {string} kind
 * @property {string} name may be empty
 * @property {number} at by Date.now
 * @property {string} text the file that a download gives
 * @property {Facts} facts
 */
/** Its newest version, under the name that the user gave; `versions` has the newest first.
 * @typedef {Version & {versions: Version[]}} Thing */

const [PREFIX, VERSION, NAME] = ["eggog.2.", "eggog.2.version.", "eggog.2.name."];

/** By key. @type {Map<string, Version>} */
const versions = new Map();
/** By id, the newest first; made when it is needed. @type {Map<string, Thing> | undefined} */
let index;
const news = new EventTarget();

export const newId = () =>
    Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** @param {any} value @returns {value is Version} */
export const isVersion = (value) =>
    ["key", "id", "kind", "name", "text"].every((field) => typeof value?.[field] === "string") &&
    !Number.isNaN(new Date(Number.isFinite(value.at) ? value.at : NaN).getTime()) &&
    value.facts instanceof Object;

/** @param {string} storageKey */
function readVersion(storageKey) {
    const [key, value] = [storageKey.slice(VERSION.length), readValue(storageKey)];
    if (isVersion(value)) {
        versions.set(key, { ...value, key });
    } else {
        versions.delete(key);
    }
}

function readAll() {
    versions.clear();
    const refused = unstoredKeys().filter((key) => key.startsWith(VERSION));
    [...storedKeys(VERSION), ...refused].forEach(readVersion);
}

/** @param {boolean} isForeign another tab has made the change */
function announce(isForeign) {
    index = undefined;
    news.dispatchEvent(new CustomEvent("change", { detail: isForeign }));
}

function indexed() {
    if (!index) {
        index = new Map();
        const all = [...versions.values()].sort((a, b) => b.at - a.at || (a.key < b.key ? -1 : 1));
        for (const version of all) {
            const given = index.has(version.id) ? null : readValue(NAME + version.id);
            const name = typeof given === "string" ? given : version.name;
            const thing = index.get(version.id) ?? { ...version, name, versions: [] };
            thing.versions.push(version);
            index.set(thing.id, thing);
        }
    }
    return index;
}

/** The things of a kind, or all; the one last changed comes first. @param {string} [kind] */
export const things = (kind) => [...indexed().values()].filter((one) => !kind || one.kind === kind);

/** @param {string} id */
export const findThing = (id) => indexed().get(id);

/** Whether something will be lost when the page is closed. */
export const isAtRisk = () => unstoredKeys().some((key) => key.startsWith(PREFIX));

/** Takes in versions as they are; those that are here already stay.
 * @param {Version[]} list @returns {boolean} whether all will survive a reload */
export function addVersions(list) {
    for (const version of list.filter(({ key }) => !versions.has(key))) {
        versions.set(version.key, version);
        writeValue(VERSION + version.key, version);
    }
    announce(false);
    const refused = new Set(unstoredKeys());
    return list.every(({ key }) => !refused.has(VERSION + key));
}

/**
 * Adds the newest version of a thing, which need not exist yet.
 * @param {{id: string, kind: string, name: string, text: string, facts: Facts}} fields
 * @param {Version} [outdated] an earlier state of the same work, which goes
 * @returns {Version}
 */
export function addVersion({ id, kind, name, text, facts }, outdated) {
    const at = Math.max(Date.now(), (findThing(id)?.at ?? 0) + 1);
    const version = { key: newId(), id, kind, name, at, text, facts };
    versions.set(version.key, version);
    const isStored = writeValue(VERSION + version.key, version);
    if (outdated && (isStored || unstoredKeys().includes(VERSION + outdated.key))) {
        versions.delete(outdated.key);
        writeValue(VERSION + outdated.key, null);
    }
    announce(false);
    return version;
}

/**
 * Keeps a text that the user has brought, unless a thing of that kind is just that already.
 * With an `id`, it becomes that thing's newest version.
 * @param {string} kind
 * @param {string} text
 * @param {{name?: string, facts?: Facts, id?: string}} about
 * @returns {Version}
 */
export function keep(kind, text, { name = "", facts = {}, id } = {}) {
    const known = things(kind).find(
        (one) =>
            one.text === text &&
            (!id || one.id === id) &&
            JSON.stringify(one.facts) === JSON.stringify(facts),
    );
    return known?.versions[0] ?? addVersion({ id: id ?? newId(), kind, name, text, facts });
}

/** @param {string} id @param {string} name */
export function rename(id, name) {
    writeValue(NAME + id, name);
    announce(false);
}

/** Deletes versions for good. Only the user may ask for this. @param {Version[]} list */
export function discard(list) {
    for (const { key } of list) {
        versions.delete(key);
        writeValue(VERSION + key, null);
    }
    index = undefined;
    list.filter(({ id }) => !findThing(id)).forEach(({ id }) => writeValue(NAME + id, null));
    storeRefused();
    announce(false);
}

/** Calls `listener` after each change, until the signal is aborted.
 * @param {(isForeign: boolean) => unknown} listener @param {AbortSignal} signal */
export function watchThings(listener, signal) {
    const hear = (/** @type {Event} */ event) =>
        listener(/** @type {CustomEvent} */ (event).detail);
    news.addEventListener("change", hear, { signal });
}

addEventListener("storage", ({ key }) => {
    if (key === null) {
        readAll();
    } else if (key.startsWith(VERSION)) {
        readVersion(key);
    }
    if (key === null || key.startsWith(PREFIX)) {
        announce(true);
    }
});
// A page that comes back from the browser's history has heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && (readAll(), announce(true)));
readAll();
