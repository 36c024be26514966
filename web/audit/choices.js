// What the user has chosen for each game's audit, and its report. A tab keeps them through a reload.
import { linkOfSetup } from "../game/link.js";
import { loadForTab, storeForTab } from "../storage.js";

/** @typedef {import("../files.js").UserFile} UserFile */
/**
 * @typedef {object} Choices
 * @property {string} game its id
 * @property {string} link the part of the address that holds its game file, if it has one
 * @property {string} source "file", "book", "example", or empty
 * @property {string} seat
 * @property {string} model empty for the listing's own, as is `angle`
 * @property {string} angle
 * @property {Record<string, string>} values of the parameters that were changed
 * @property {{name: string, packed: string, encoding?: string, reading: string}} [file] the listing
 * @property {{name: string, text: string}} [data]
 * @property {{report: import("./report.js").Report, language: string}} [shown] for these choices
 */

const [KEY, GAMES_MAX] = ["audits", 12];

/** The latest first. @type {Choices[]} */
let remembered = loadForTab(KEY);

/** @param {Record<string, string>} values */
const queryOf = (values) => String(new URLSearchParams(values));

/** @param {Choices} choices */
export function remember(choices) {
    remembered = [choices, ...remembered.filter((one) => one !== choices)];
    storeForTab(KEY, remembered.slice(0, GAMES_MAX));
}

/** @param {Pick<Choices, "game" | "link" | "values">} choices */
export function addressOf({ game, link, values }) {
    const query = [queryOf(values), link].filter(Boolean).join("&");
    return `#/audit/${game}${query && "?"}${query}`;
}

/** @param {string} game */
const choicesOf = (game, link = "") =>
    remembered.find((one) => one.game === game && one.link === link);

/** The address of a game's audit, as the user left it. @param {string} game */
export const gameAddress = (game, link = "") =>
    addressOf(choicesOf(game, link) ?? { game, link, values: {} });

/** Where the address names no game, the tab goes on with its last. */
export const lastAddress = () => (remembered[0] ? addressOf(remembered[0]) : "#/audit/bachet");

/** What was chosen for this game, under the parameters of the address.
 * @param {import("./form.js").Game} game @param {number} seat the listing's usual one
 * @param {import("../game/link.js").Setup} setup */
export async function choicesFor({ id, params }, seat, { query, files }) {
    const link = await linkOfSetup({ query: new URLSearchParams(), files });
    const values = Object.fromEntries(
        [...query].filter(([name]) => params.some((param) => param.id === name)),
    );
    const fresh = { game: id, link, source: "", seat: String(seat), model: "", angle: "", values };
    /** @type {Choices} */
    const choices = choicesOf(id, link) ?? fresh;
    if (queryOf(values) !== queryOf(choices.values)) {
        Object.assign(choices, { values, shown: undefined });
    }
    return choices;
}
