// A game with our own calculator program in it: as the opponent, the solver or the physics.
import { Refusal, sharedEngine } from "../engine.js";
import { tr } from "../lang.js";
import { notify } from "../notices.js";
import { isPlayerKey, randomSeed, startArguments } from "./link.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./link.js").Setup} Setup */

const EXAMPLE = "example";
/** In an address, it asks for such a game. */
export const WITH_EXAMPLE = "calculator";

/** @param {import("./types.js").Choice[]} choices */
const offers = (choices) => choices.some(({ id }) => id === EXAMPLE);

/** @param {Game} game */
export const seatsExample = (game) => offers(game.players);

/** @param {Game} game */
export const hasExample = (game) => offers([...game.players, ...game.physics]);

/** @param {Setup} setup */
export const usesExample = ({ query }) =>
    [...query].some(([key, who]) => isPlayerKey(key) && who === EXAMPLE);

/** What the button says. @param {Game} game @param {Setup} setup @param {number} seatCount */
export function exampleLabel(game, setup, seatCount) {
    if (usesExample(setup)) {
        return tr("Play without the calculator");
    }
    if (!seatsExample(game)) {
        return tr("Play on the calculator's program");
    }
    return seatCount > 1 ? tr("Play against the calculator") : tr("Watch the calculator solve it");
}

/** The same game anew, with its usual players and physics. @param {Setup} setup @returns {Setup} */
export function withoutExample(setup) {
    const query = new URLSearchParams([...setup.query].filter(([key]) => !isPlayerKey(key)));
    query.set("seed", randomSeed());
    return { query, files: new Map([...setup.files].filter(([key]) => !isPlayerKey(key))) };
}

/** The same game anew with our listing in it; with the usual parameters if it cannot play these.
 * @param {Game} game @param {Setup} last @returns {Promise<Setup>} */
export async function withExample(game, last) {
    const setup = withoutExample(last);
    const place = () =>
        sharedEngine.call("catalogue", "example", {
            game: game.id,
            set: startArguments(game.id, setup.query).set,
        });
    const { seat, count } = await place().catch((error) => {
        if (!(error instanceof Refusal)) {
            throw error;
        }
        notify(tr("The settings are the usual ones again: {why}.", { why: error.message }));
        setup.query = new URLSearchParams({ seed: randomSeed() });
        return place();
    });
    if (seat < 0) {
        setup.query.set("physics", EXAMPLE);
    }
    for (let i = 0; seat >= 0 && i < count; i++) {
        setup.query.set("seat" + i, i === seat ? EXAMPLE : "human");
    }
    return setup;
}
