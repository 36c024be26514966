// What the buttons of a game's screen do, by their data-command.
import { gameAddress } from "../audit/choices.js";
import { auditRules } from "../audit/games.js";
import { button, h } from "../dom.js";
import { download } from "../files.js";
import { tr } from "../lang.js";
import { notify, openDialog } from "../notices.js";
import { pack } from "../packed.js";
import { hasPage, navigate, openChosenFile } from "../shell.js";
import { describeKeys } from "./keys.js";
import { missingFiles, setupOfLink } from "./link.js";
import { OWN_GAME } from "./own.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./session.js").Session} Session */

const [SEVERAL_STEPS, SPEEDS] = [10, [1, 2, 4, 8, 0.5]];

/** @param {Game} game */
function showRules({ title, rules, programs }) {
    const source = tr("Programs in the book: {numbers}", { numbers: programs.join(", ") });
    openDialog(
        title,
        rules.split("\n\n").map((paragraph) => h("p", { class: "rules" }, paragraph)),
        programs.length > 0 && h("p", { class: "muted" }, source),
        describeKeys(),
    );
}

/** @param {Game} game @param {Session} session */
async function downloadCsv(game, session) {
    download(game.id + ".csv", (await session.ask("csv")).text, "text/csv");
}

/** @param {Game} game @param {Session} session */
async function showMore(game, session) {
    // A timetable is passed on as it stands, with its lots drawn.
    const isWhole = game.id === "round-robin";
    const whole = isWhole && "#/play?save=" + (await pack(session.save));
    const value = whole ? new URL(whole, location.href).href : location.href;
    const link = h("input", { readonly: true, value, "aria-label": tr("Link") });
    const copy = async () => {
        link.select();
        await navigator.clipboard?.writeText(link.value).then(
            () => notify(tr("The link is copied")),
            () => {},
        );
    };
    /** @type {(label: string, act: () => unknown, id?: string) => HTMLElement} */
    const item = (label, act, id) => button(label, () => (dialog.close(), act()), { id });
    const isRules = game.id === OWN_GAME && game.chapter === "strategy";
    const hasListings = [...game.players, ...game.physics].some(({ id }) => id === "book");
    const audit = async () => {
        const rules = (await setupOfLink(session.link)).files.get("game");
        return rules ? auditRules(rules) : navigate(gameAddress(game.id));
    };
    const items = [
        item(tr("Download the save"), () => download(game.id + ".save", session.save), "save"),
        item(tr("Open a save…"), openChosenFile),
        item(tr("My things"), () => navigate("#/things")),
        item(tr("Download every step as a table"), () => downloadCsv(game, session)),
        game.kind === "game" && item(tr("Start this game over"), () => session.send("restart")),
        (hasListings || isRules) && hasPage("audit") && item(tr("Audit a listing"), audit),
    ];
    const names = missingFiles(session.link).join(", ");
    const about = names
        ? tr("This link cannot hold {names}. To pass the game on, send its save.", { names })
        : isWhole
          ? tr("This link opens the same timetable:")
          : tr("This link starts the same game, with the same luck:");
    const dialog = openDialog(
        tr("Save, link and more"),
        h("div", { class: "menu" }, items),
        h("p", { class: "muted" }, about),
        !names && h("div", { class: "row link" }, link, button(tr("Copy"), copy)),
    );
}

/** @param {Session} session */
async function replay(session) {
    if (session.runner) {
        return session.run(undefined);
    }
    if (session.frame?.shown === session.frame?.moveCount) {
        await session.send("show 0");
    }
    session.run(
        () => "show " + Math.min((session.frame?.shown ?? 0) + 1, session.frame?.moveCount ?? 0),
    );
}

/**
 * @param {Game} game
 * @param {import("./screen.js").Screen} screen
 * @returns {Record<string, () => unknown>}
 */
export function screenCommands(game, screen) {
    const { session, forms } = screen;
    const halted = (/** @type {string} */ line) => {
        session.run(undefined);
        return session.send(line);
    };
    const reseat = async (/** @type {string} */ line) => {
        await halted(line);
        session.pause(false);
    };
    return {
        undo: () => halted("undo"),
        redo: () => halted("redo"),
        hint: () => halted("hint"),
        previous: () => screen.spots.ring(-1),
        following: () => screen.spots.ring(1),
        auto: () => session.send("auto"),
        steps: () => session.send(forms.steps(SEVERAL_STEPS)),
        run: () => session.run(session.runner ? undefined : () => forms.steps(1)),
        pause: () => session.pause(!session.isPaused),
        autopilot: () => reseat(`seat ${session.frame?.turn} best`),
        takeOver: () => reseat("takeover"),
        interrupt: () => session.interrupt(),
        replay: () => replay(session),
        uncover: () => screen.uncover(),
        rules: () => showRules(game),
        more: () => showMore(game, session),
        csv: () => downloadCsv(game, session),
        speed() {
            session.speed = SPEEDS[(SPEEDS.indexOf(session.speed) + 1) % SPEEDS.length];
            session.onChange();
        },
    };
}
