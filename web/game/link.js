// A game's address: #/play/bachet?heap=13&seat1=random&seed=42. A file of the user's is in
// it too: name.data=mine.csv&file.data=PACKED.
import { importedArguments } from "../imported.js";
import { pack, unpack } from "../packed.js";

/** What the user has chosen. A file is under "seat0", "physics", "data" or "game".
 * @typedef {{query: URLSearchParams, files: Map<string, import("../files.js").UserFile>}} Setup */

const SEAT = /^seat([0-9]+)$/;
// Stands before a parameter whose name the address has another use for.
const ESCAPE = "set.";
const [FILE, NAME] = ["file.", "name."];
const PACKED_MAX = 60_000;

/** Whether it says who has a seat, or what gives the physics. @param {string} name */
export const isPlayerKey = (name) => name === "physics" || SEAT.test(name);

/** @param {string} name */
const isReserved = (name) => ["seed", "thing"].includes(name) || isPlayerKey(name);

/** The name of a parameter in the address. @param {string} id */
export const paramKey = (id) => (isReserved(id) ? ESCAPE + id : id);

/** @param {import("./types.js").Game} game @param {string} link */
export const address = (game, link) => "#/play/" + game.id + "?" + link;

export const randomSeed = () => String(Math.floor(Math.random() * 1e6));

/** The arguments of the service's `start`. @param {string} game @param {URLSearchParams} query */
export function startArguments(game, query) {
    const entries = [...query];
    const params = entries.filter(([name]) => !isReserved(name));
    const seats = entries.filter(([name]) => SEAT.test(name));
    return {
        game,
        seed: query.get("seed"),
        physics: query.get("physics"),
        set: params.map(([name, value]) => name.replace(ESCAPE, "") + "=" + value),
        seat: seats.map(([name, who]) => name.slice("seat".length) + "=" + who),
        ...importedArguments(),
    };
}

/** The query of the address. A file that is too large for it leaves only its name.
 * @param {Setup} setup */
export async function linkOfSetup({ query, files }) {
    const full = new URLSearchParams(query);
    for (const [key, { name, bytes }] of files) {
        const packed = await pack(bytes);
        full.set(NAME + key, name);
        if (packed.length <= PACKED_MAX) {
            full.set(FILE + key, packed);
        }
    }
    return String(full);
}

/** @param {string} link @returns {Promise<Setup>} */
export async function setupOfLink(link) {
    const [full, query, files] = [new URLSearchParams(link), new URLSearchParams(), new Map()];
    for (const [name, value] of full) {
        if (name.startsWith(FILE)) {
            const key = name.slice(FILE.length);
            files.set(key, { name: full.get(NAME + key) ?? key, bytes: await unpack(value) });
        } else if (!name.startsWith(NAME)) {
            query.append(name, value);
        }
    }
    return { query, files };
}

/** The entries of a link that name a file which it does not hold. @param {string} link */
export function missingEntries(link) {
    const query = new URLSearchParams(link);
    return [...query].filter(
        ([key]) => key.startsWith(NAME) && !query.has(FILE + key.slice(NAME.length)),
    );
}

/** @param {string} link */
export const missingFiles = (link) => missingEntries(link).map(([, name]) => name);

/**
 * The query for a game that came from a save. Its listings are only named.
 * @param {import("./types.js").Game} game
 * @param {{seed: string, params: import("./types.js").Field[], players: string[],
 *     hasPhysics: boolean}} setup
 */
export function queryOfSetup(game, { seed, params, players, hasPhysics }) {
    const changed = params.filter((field, i) => field.value !== game.params[i].value);
    return new URLSearchParams([
        ...changed.map((field) => [paramKey(field.id), field.value]),
        ...players.flatMap((who, seat) => [
            who === "listing" ? [NAME + "seat" + seat, who] : ["seat" + seat, who],
        ]),
        ...(hasPhysics ? [[NAME + "physics", "listing"]] : []),
        ["seed", seed],
    ]);
}
