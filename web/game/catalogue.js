// The list of games, and which of each kind was played last.
import { language } from "../lang.js";
import { thingsAtHand } from "../work.js";

/** @typedef {{title: string, games: import("./types.js").Game[]}} Chapter */
/**
 * The facts of a thing of the kind "game", whose text is a save.
 * @typedef {object} Kept
 * @property {string} game
 * @property {string} link the query of its address
 * @property {boolean} isBegun a person has moved, or has brought a file
 * @property {boolean} isUnderWay it has begun, and is not over
 * @property {boolean} [isPaused]
 * @property {number} [tickedAt] when a running clock was last read, by Date.now; else 0
 * @property {string} [title]
 * @property {string} [result]
 * @property {string} [dataName] of the user's course, ticket or matrix
 * @property {string[]} [doubts] the doubtful programs of the book that take part
 */

/** @type {Record<string, Chapter[]>} */
const lists = {};

/** @param {import("../engine.js").Engine} engine the visit's, so that opening starts one worker */
export async function chapters(engine) {
    return (lists[language()] ??= (await engine.call("catalogue", "list")).chapters);
}

/** @param {import("../engine.js").Engine} engine @param {string} id */
export async function findGame(engine, id) {
    return (await chapters(engine)).flatMap(({ games }) => games).find((game) => game.id === id);
}

/** The game of this kind that the tab has had last, or else any tab.
 * @param {string} id @returns {Kept | undefined} */
export function lastGame(id) {
    const last = thingsAtHand("game").find(({ facts }) => facts.game === id && facts.isBegun);
    return /** @type {Kept | undefined} */ (last?.facts);
}
