// The kinds of things, in the order of the page My things. A new kind is a row here.
import { N_ } from "../lang.js";

/** @typedef {import("../keeper.js").Version} Version */
/**
 * @typedef {object} Kind
 * @property {string} title marked; of its section
 * @property {string} unnamed marked; for a thing with no name
 * @property {string} ending of its file
 * @property {(thing: Version) => string} [address] where it opens. The tab holds it by then, so
 *     that a Work of its kind takes it up
 */

/** @param {Version} thing */
const onCalculator = ({ id }) => "#/calc?" + new URLSearchParams({ thing: id });
/** @param {Version} thing */
const inItsGame = ({ id, facts }) => `#/play/${facts.game}?` + new URLSearchParams({ thing: id });

/** @type {Record<string, Kind>} */
const KINDS = {
    listing: {
        title: N_("Calculator programs"),
        unnamed: N_("A program"),
        ending: ".pmk",
        address: onCalculator,
    },
    basic: {
        title: N_("BASIC programs"),
        unnamed: N_("A program"),
        ending: ".bas",
        address: () => "#/basic",
    },
    workshop: {
        title: N_("Workshop"),
        unnamed: N_("A program"),
        ending: ".txt",
        address: () => "#/workshop",
    },
    game: {
        title: N_("Games"),
        unnamed: N_("A game"),
        ending: ".save",
        address: ({ facts }) => `#/play/${facts.game}?${facts.link}`,
    },
    rules: {
        title: N_("Game files"),
        unnamed: N_("A game"),
        ending: ".game",
        address: () => "#/design",
    },
    ticket: { title: N_("Tickets"), unnamed: N_("A ticket"), ending: ".txt", address: inItsGame },
    course: { title: N_("Courses"), unnamed: N_("A course"), ending: ".txt", address: inItsGame },
    matrix: { title: N_("Matrices"), unnamed: N_("A matrix"), ending: ".txt", address: inItsGame },
    reversi: {
        title: N_("Records of Reversi"),
        unnamed: N_("A game"),
        ending: ".txt",
        address: inItsGame,
    },
    "round-robin": {
        title: N_("Lists of names"),
        unnamed: N_("A list"),
        ending: ".txt",
        address: inItsGame,
    },
    eeprom: {
        title: N_("The МК-52's EEPROM"),
        unnamed: N_("EEPROM"),
        ending: ".eeprom",
        address: onCalculator,
    },
    shelf: {
        title: N_("Shelf"),
        unnamed: N_("A program"),
        ending: ".pmk",
        address: onCalculator,
    },
    book: {
        title: N_("The book's programs"),
        unnamed: N_("A program"),
        ending: ".pmk",
        address: onCalculator,
    },
};

/** For what could not be read, and for the kinds of a later eggog. @type {Kind} */
const OTHER = { title: N_("Other things"), unnamed: N_("A text"), ending: ".txt" };

export const ALL_KINDS = [...Object.values(KINDS), OTHER];

/** @param {string} id */
export const findKind = (id) => (Object.hasOwn(KINDS, id) ? KINDS[id] : OTHER);
