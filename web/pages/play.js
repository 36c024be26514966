// A game: #/play/ID, with the query of game/link.js; or a save, dropped or in #/play?save=PACKED.
import { fill, h } from "../dom.js";
import { Refusal, Stopped } from "../engine.js";
import { decodeFile, textFile } from "../files.js";
import { chapters, findGame } from "../game/catalogue.js";
import { dataKind, isSheet } from "../game/data.js";
import { address, linkOfSetup, queryOfSetup, setupOfLink } from "../game/link.js";
import { bringSource, defineGame, hasInterface, linkOfSource, OWN_GAME } from "../game/own.js";
import { Table } from "../game/table.js";
import { findThing, keep } from "../keeper.js";
import { tr } from "../lang.js";
import { ask, describeError, notify } from "../notices.js";
import { unpack } from "../packed.js";
import { navigate } from "../shell.js";
import { hold } from "../work.js";

/** @typedef {import("../shell.js").Visit} Visit */
/** @typedef {import("../files.js").UserFile} UserFile */
/** @typedef {import("../game/types.js").Game} Game */

/** The game that gets a spreadsheet which is dropped on no game of its own. */
const SHEET_GAME = "matrix-games";

/** @param {Visit} visit @param {string} message */
function showFailure({ root }, message) {
    const back = h("a", { href: "#/games" }, tr("All games"));
    fill(
        root,
        h("div", { class: "sheet" }, h("p", { class: "error", role: "alert" }, message), back),
    );
}

/** Checks a save, keeps it, and goes to its game. @param {Visit} visit @param {UserFile} file */
async function openSave(visit, file) {
    try {
        const save = await decodeFile(file);
        const frame = await visit.engine.call("play", "load", { save });
        const started = await visit.engine.call("play", "setup");
        const source = started.source && textFile("", started.source);
        const game = source
            ? await defineGame(source)
            : /** @type {Game} */ (await findGame(visit.engine, frame.game));
        const files = new Map(source ? [["game", source]] : []);
        if (started.data) {
            files.set("data", textFile(file.name, started.data));
        }
        const link = await linkOfSetup({ query: queryOfSetup(game, started), files });
        const facts = { game: game.id, link, isBegun: true, isUnderWay: !frame.isOver };
        const dataName = started.data ? file.name : "";
        hold(keep("game", save, { name: file.name, facts: { ...facts, dataName } }).id);
        if (!visit.signal.aborted) {
            navigate(address(game, link), undefined, true);
            const count = frame.moveCount;
            notify(tr("Read as a save of {game}, at move {count}.", { game: game.title, count }));
        }
    } catch (error) {
        showFailure(visit, error instanceof Stopped ? "" : describeError(error, file.name));
    }
}

/** A course that names no game can be of any race. @param {Visit} visit @param {UserFile} file */
async function gameForFile({ engine }, { kind, game, name }) {
    if (game || kind !== "course") {
        return game ?? SHEET_GAME;
    }
    const games = (await chapters(engine)).flatMap((chapter) => chapter.games);
    const races = games.filter((one) => one.data && dataKind(one) === kind);
    const answers = races.map(({ id, title }) => ({ id, label: title }));
    return ask(name, tr("Which game is this course for?"), answers);
}

/** The user's own game. A file or a thing is first made into a link. @param {Visit} visit */
async function openOwnGame(visit) {
    const thing = findThing(visit.query.get("thing") ?? "");
    const file = thing ? textFile(thing.name, thing.text) : visit.file;
    try {
        const brought = thing ? { source: file, reading: "" } : file && (await bringSource(file));
        const link = brought?.source ? await linkOfSource(brought.source) : String(visit.query);
        const source = (await setupOfLink(link)).files.get("game");
        if (!source) {
            throw new Refusal(tr("this link does not hold its game: open the game's file"));
        }
        const game = await defineGame(source);
        await openGame({ ...visit, query: new URLSearchParams(link), file: undefined }, game);
        if (file?.kind && brought?.reading) {
            notify(file.name + ": " + brought.reading);
        }
    } catch (error) {
        showFailure(visit, error instanceof Stopped ? "" : describeError(error, file?.name));
    }
}

/** @param {Visit} visit @param {Game} game */
async function openGame(visit, game) {
    if (!visit.signal.aborted) {
        document.title = game.title + " · eggog";
        await new Table(visit, game).open();
    }
}

/** @param {UserFile} file */
const isOwnGame = (file) => file.kind === "game" || (file.kind === "listing" && !isSheet(file));

/** @type {import("../shell.js").Page} */
export const page = {
    id: "play",
    order: 1,
    adopts(file) {
        if (file.kind === "unknown" || file.kind === "listing") {
            return isSheet(file) || (file.kind === "listing" && hasInterface(file));
        }
        return Boolean(file.game) || ["save", "course", "game"].includes(file.kind ?? "");
    },
    async open(visit) {
        const { file, path } = visit;
        if (file?.kind === "save") {
            return openSave(visit, file);
        }
        const packed = !path[0] && visit.query.get("save");
        if (packed) {
            return unpack(packed).then(
                (bytes) => openSave(visit, { name: tr("Link"), bytes }),
                (error) => showFailure(visit, describeError(error)),
            );
        }
        if (path[0] === OWN_GAME || (file && !path[0] && isOwnGame(file))) {
            return openOwnGame(visit);
        }
        const id = path[0] ?? (file ? await gameForFile(visit, file) : "");
        const game = await findGame(visit.engine, id ?? "");
        if (game) {
            await openGame(visit, game);
        } else {
            showFailure(visit, id === null ? "" : tr("There is no game called “{id}”.", { id }));
        }
    },
};
