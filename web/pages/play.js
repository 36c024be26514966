// A game: #/play/ID, with the query of game/link.js; or a dropped save.
import { fill, h } from "../dom.js";
import { Stopped } from "../engine.js";
import { decodeFile } from "../files.js";
import { findGame, keepGame, keptGame } from "../game/catalogue.js";
import { screenCommands } from "../game/commands.js";
import { handleKey } from "../game/keys.js";
import { queryOfSetup, randomSeed } from "../game/link.js";
import { Screen } from "../game/screen.js";
import { Session } from "../game/session.js";
import { openSetup, setupArguments } from "../game/setup.js";
import { tr } from "../lang.js";
import { describeError, notifyError } from "../notices.js";
import { navigate } from "../shell.js";

/** @typedef {import("../shell.js").Visit} Visit */
/** @typedef {import("../game/types.js").Game} Game */
/** @typedef {import("../game/setup.js").Setup} Setup */

const SAVE_HEAD_BYTES = 256;
/** The game that gets a spreadsheet which is dropped on no game of its own. */
const SHEET_GAME = "matrix-games";

/** @param {import("../files.js").UserFile} file */
async function isSave({ name, bytes }) {
    const head = await decodeFile({ name, bytes: bytes.slice(0, SAVE_HEAD_BYTES) });
    return /^\s*eggog-save/i.test(head);
}

/** Starts the game anew with a course, a ticket or a matrix that is dropped or pasted on it.
 * @param {Visit} visit @param {(data: import("../files.js").UserFile) => Promise<unknown>} start */
async function takeData(visit, start) {
    /** @param {import("../files.js").UserFile} file */
    const take = (file) => start(file).catch((error) => notifyError(error, file.name));
    /** @param {ClipboardEvent} event */
    const onPaste = ({ target, clipboardData }) => {
        const text = clipboardData?.getData("text") ?? "";
        if (text.trim() && !(target instanceof Element && target.closest("input, dialog"))) {
            take({ name: tr("Pasted text"), bytes: new TextEncoder().encode(text) });
        }
    };
    visit.onDrop = (file) => (/[.]pmk$/i.test(file.name) ? navigate("#/calc", file) : take(file));
    addEventListener("paste", onPaste, { signal: visit.signal });
    await (visit.file && take(visit.file));
}

/** @param {Visit} visit @param {string} message */
function showFailure({ root }, message) {
    const back = h("a", { href: "#/games" }, tr("All games"));
    fill(
        root,
        h("div", { class: "sheet" }, h("p", { class: "error", role: "alert" }, message), back),
    );
}

/** Checks a save, stores it as its game's, and goes there.
 * @param {Visit} visit @param {import("../files.js").UserFile} file */
async function openSave(visit, file) {
    try {
        const frame = await visit.engine.call("play", "load", { save: file.bytes, keep: true });
        const game = /** @type {Game} */ (await findGame(visit.engine, frame.game));
        const link = String(queryOfSetup(game, await visit.engine.call("play", "setup")));
        keepGame(game.id, { link, save: frame.save, isUnderWay: !frame.isOver, tickedAt: 0 });
        navigate(address(game, link), undefined, true);
    } catch (error) {
        showFailure(visit, describeError(error, file.name));
    }
}

/** @param {Game} game @param {string} link */
const address = (game, link) => "#/play/" + game.id + "?" + link;

/** @param {Visit} visit @param {Screen} screen @param {Record<string, () => unknown>} commands */
function listen({ root, signal }, screen, commands) {
    root.addEventListener("click", ({ target }) => {
        const key = target instanceof Element ? target.closest("button") : null;
        if (key?.dataset.move) {
            screen.session.send(key.dataset.move);
        } else if (key?.dataset.command) {
            commands[key.dataset.command]();
        }
    });
    addEventListener("keydown", (event) => handleKey(screen, event) && event.preventDefault(), {
        signal,
    });
    addEventListener("resize", () => screen.fit(), { signal });
}

/** @param {Visit} visit @param {Game} game */
async function openGame(visit, game) {
    document.title = game.title + " · eggog";
    const session = new Session(visit);
    const screen = new Screen(visit.root, game, session);
    /** @type {Setup} */
    let setup = { query: visit.query, files: new Map() };
    /** @param {Setup} chosen @param {"start" | "again"} verb */
    const start = async (chosen, isKept = true, verb = "start") => {
        await session.begin(verb, setupArguments(game, chosen), String(chosen.query), isKept);
        setup = chosen;
        visit.setAddress(address(game, session.link));
    };
    const again = () => {
        setup.query.set("seed", randomSeed());
        return start(setup, true, "again");
    };
    const change = () => openSetup(game, setup, start);
    listen(visit, screen, { ...screenCommands(game, screen), again, new: change });

    const kept = keptGame(game.id);
    const link = String(visit.query);
    if (kept && (link ? link === kept.link : kept.isUnderWay)) {
        setup.query = new URLSearchParams(kept.link);
        visit.setAddress(address(game, kept.link));
        await session.resume(kept).catch(notifyError);
    }
    if (!session.frame && !visit.signal.aborted) {
        setup.query.set("seed", setup.query.get("seed") ?? randomSeed());
        await start(setup, false).catch((error) => {
            if (!(error instanceof Stopped)) {
                openSetup(game, setup, start, describeError(error));
            }
        });
    }
    if (game.data) {
        await takeData(visit, (file) =>
            start({ query: setup.query, files: new Map(setup.files).set("data", file) }),
        );
    }
}

/** @type {import("../shell.js").Page} */
export const page = {
    id: "play",
    order: 1,
    claims: isSave,
    adopts: ({ name }) => /[.][ct]sv$/i.test(name),
    async open(visit) {
        if (visit.file && (await isSave(visit.file))) {
            return openSave(visit, visit.file);
        }
        const [id = visit.file ? SHEET_GAME : ""] = visit.path;
        const game = await findGame(visit.engine, id);
        if (!game) {
            showFailure(visit, tr("There is no game called “{id}”.", { id }));
        } else if (!visit.signal.aborted) {
            await openGame(visit, game);
        }
    },
};
