// A game that is made from the user's own text: a listing with its interface, or a game file.
// Its address is #/play/own-game, with that text as the file "game".
import { readListing } from "../calc/reading.js";
import { sharedEngine } from "../engine.js";
import { decodeFile, textFile } from "../files.js";
import { keep } from "../keeper.js";
import { language } from "../lang.js";
import { thingsAtHand } from "../work.js";
import { linkOfSetup } from "./link.js";

/** @typedef {import("../files.js").UserFile} UserFile */

export const OWN_GAME = "own-game";

/** @param {UserFile} source UTF-8 @returns {Promise<import("./types.js").Game>} */
export async function defineGame({ name, bytes }) {
    const reply = await sharedEngine.call("catalogue", "define", { source: bytes, name });
    return { ...reply.games[0], takesKeys: reply.takesKeys };
}

/** A game file's title, even if it has a fault. @param {string} text */
export function titleOfRules(text) {
    const titles = (/^title (.*)/m.exec(text)?.[1] ?? "").split("|");
    return (language() === "ru" ? titles.at(-1) : titles[0])?.trim() ?? "";
}

/** Whether a listing says how it is played, or is one that eggog knows. @param {UserFile} file */
export async function hasInterface({ bytes }) {
    const reply = await sharedEngine.call("calc", "examine", { file: bytes }).catch(() => ({}));
    return reply.hasInterface === true;
}

/** A file as a game's source. One that the user has dropped is kept.
 * @param {UserFile} file @returns {Promise<{source: UserFile, reading: string}>} */
export async function bringSource(file) {
    const isRules = file.kind === "game";
    const { pmk: text, reading } = isRules
        ? { pmk: await decodeFile(file), reading: "" }
        : await readListing(file);
    if (file.kind) {
        keep(isRules ? "rules" : "listing", text, { name: file.name });
    }
    return { source: textFile(file.name, text), reading };
}

/** The link of the game on this source that is under way, or else of a new one.
 * @param {UserFile} source */
export async function linkOfSource(source) {
    const files = new Map([["game", source]]);
    const fresh = await linkOfSetup({ query: new URLSearchParams(), files });
    const packed = (/** @type {string} */ link) => new URLSearchParams(link).get("file.game");
    const last = thingsAtHand("game").find(
        ({ facts }) =>
            facts.game === OWN_GAME && facts.isBegun && packed(facts.link) === packed(fresh),
    );
    return last?.facts.isUnderWay ? String(last.facts.link) : fresh;
}
