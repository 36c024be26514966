// All things as one file; docs/web.md has its format.
import { Refusal } from "../engine.js";
import { addVersions, findThing, isVersion, rename, things } from "../keeper.js";
import { tr } from "../lang.js";

const [FORMAT, VERSION] = ["eggog-things", 1];

/** @param {import("../files.js").UserFile} file */
export const isBundle = ({ bytes }) =>
    /^\s*[{]\s*"format"\s*:\s*"eggog-things"/.test(new TextDecoder().decode(bytes.subarray(0, 99)));

export function writeBundle() {
    const all = things().map(({ id, name, versions }) => ({ id, name, versions }));
    return JSON.stringify({ format: FORMAT, version: VERSION, things: all }, null, 1) + "\n";
}

/** @param {string} text @returns {import("../keeper.js").Thing[]} */
function parse(text) {
    const damaged = new Refusal(tr("this file of things is damaged or cut short"));
    let bundle;
    try {
        bundle = JSON.parse(text);
    } catch {
        throw damaged;
    }
    if (bundle?.format === FORMAT && bundle.version !== VERSION) {
        throw new Refusal(tr("this file of things needs a later eggog"));
    }
    const isThing = (/** @type {any} */ thing) =>
        typeof thing?.id === "string" &&
        typeof thing.name === "string" &&
        Array.isArray(thing.versions) &&
        thing.versions.every(isVersion);
    if (
        bundle?.format !== FORMAT ||
        !Array.isArray(bundle.things) ||
        !bundle.things.every(isThing)
    ) {
        throw damaged;
    }
    return bundle.things;
}

/** Adds a file's things to those that are here, and returns how many it has. Nothing is replaced.
 * @param {string} text */
export function readBundle(text) {
    const brought = parse(text);
    const fresh = brought.filter(({ id }) => !findThing(id));
    addVersions(brought.flatMap(({ versions }) => versions));
    for (const { id, name } of fresh.filter((one) => findThing(one.id)?.name !== one.name)) {
        rename(id, name);
    }
    return brought.length;
}
