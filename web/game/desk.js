// The words and buttons round the picture. A button names a move in data-move, or one of the
// screen's commands in data-command, so that these elements can be patched.
import { h } from "../dom.js";
import { tr } from "../lang.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../dom.js").Attributes} Attributes */

const [BUTTONS_MAX, HEAP_BUTTONS_MAX, NEWS_MAX] = [12, 6, 5];

/** @param {string} name @param {string} label @param {Attributes} attributes */
export function command(name, label, attributes = {}) {
    return h("button", { type: "button", "data-command": name, ...attributes }, label);
}

/** @param {string} text */
const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** What the others have done since the viewer's move, which only the picture shows otherwise.
 * @param {Frame} frame */
function drawNews({ log, seats, viewer, isStepped }) {
    const last = log.slice(-NEWS_MAX);
    const own = last.map(({ seat }) => seat).lastIndexOf(viewer);
    const lines = last
        .slice(own + 1)
        .map(({ seat, label }) => (seat < 0 ? label : seats[seat].name + ": " + label));
    return h("p", { class: "spoken" }, !isStepped && lines.join(". "));
}

/** @param {Frame} frame @param {boolean} isTool */
export function drawStatus(frame, isTool) {
    if (isTool && frame.seats.length === 1 && !frame.isOver && frame.shown === frame.moveCount) {
        return [drawNews(frame)];
    }
    const isEnd = frame.isOver && frame.shown === frame.moveCount;
    const people = frame.seats.filter((seat) => seat.isHuman);
    const outcome = isEnd && people.length === 1 ? people[0].outcome : "draw";
    const seats = frame.seats.map(({ name, player }, seat) => {
        const isLit = frame.isOver ? frame.seats[seat].outcome === "win" : seat === frame.turn;
        return h("li", { class: isLit ? "is-lit" : null }, name, h("small", {}, player));
    });
    return [
        drawNews(frame),
        h("h2", { id: "status", class: isEnd ? "is-end is-" + outcome : null }, frame.status),
        seats.length > 1 && h("ul", { class: "seats" }, seats),
    ];
}

/** @param {Frame} frame @param {Session} session */
export function drawMessages(frame, session) {
    const doubt = (/** @type {string} */ name) =>
        tr("The reading of {name} is in doubt: it may not play as the book's does.", { name });
    const stop = command("interrupt", tr("Stop thinking"));
    return [
        session.refusal && h("p", { class: "message is-bad", role: "alert" }, session.refusal),
        ...session.doubts.map((name) => h("p", { class: "message is-bad is-doubt" }, doubt(name))),
        frame.fault && h("p", { class: "message is-bad" }, sentence(frame.fault)),
        frame.setback && !frame.message && h("p", { class: "message is-setback" }, frame.setback),
        frame.verdict && h("p", { class: "message", id: "verdict" }, frame.verdict),
        frame.message && h("p", { class: "message is-hint" }, frame.message),
        session.isThinking && h("p", { class: "row thinking" }, tr("Thinking…"), stop),
    ];
}

/** The moves that cannot be clicked in the picture; of a heap's or a clock's few moves, all. @param {Frame} frame
 * @param {boolean} isTool */
export function drawMoves({ actions, forms, panels, hint }, isTool) {
    const isClock = isTool && panels.some((panel) => panel.kind === "digits");
    const isHeap = panels.some((panel) => panel.isMain && panel.kind === "heaps");
    const plain = actions.filter(({ spots }) => !spots.length);
    const shown = (isHeap || isClock) && actions.length <= HEAP_BUTTONS_MAX ? actions : plain;
    return (forms.length && shown.length > BUTTONS_MAX ? [] : shown).map(({ words, label }) => {
        const classes = words === hint ? "primary is-advised" : "primary";
        return h("button", { type: "button", class: classes, "data-move": words }, label);
    });
}

/** One of very many moves, between buttons that lead to its neighbours.
 * @param {import("./types.js").Action} action */
export function drawCandidate({ words, label }) {
    return [
        command("previous", "‹", { "aria-label": tr("The previous move") }),
        h("button", { type: "button", class: "primary", "data-move": words }, label),
        command("following", "›", { "aria-label": tr("The next move") }),
    ];
}

/** @param {Session} session */
const speedKey = ({ speed }) => command("speed", "×" + speed, { title: tr("Speed of play") });

/** What makes the game go on: steps, the autopilot, a pause; at the end, another game.
 * @param {Frame} frame @param {Session} session @param {boolean} isTool */
export function drawDrive(frame, session, isTool) {
    const pauseKey = (
        /** @type {string} */ name,
        /** @type {boolean} */ goes,
        idle = tr("Go on"),
    ) => command(name, goes ? tr("Pause") : idle, { title: "P" });
    if (frame.isOver) {
        const isFresh = frame.moveCount === 0;
        return [
            isFresh
                ? command("new", tr("Change the numbers"), { class: "primary" })
                : command("again", isTool ? tr("Start over") : tr("Play again"), {
                      class: "primary",
                  }),
            !isFresh && pauseKey("replay", Boolean(session.runner), tr("Replay")),
            !isFresh && command("csv", "CSV", { title: tr("Download every step as a table") }),
        ];
    }
    const isWatched = frame.seats.every((seat) => !seat.isHuman);
    if (isWatched || (frame.isWaiting && session.isPaused)) {
        return [
            pauseKey("pause", !session.isPaused),
            speedKey(session),
            frame.canTakeOver && command("takeOver", tr("Take over")),
        ];
    }
    const idle = { disabled: frame.isWaiting };
    return frame.isStepped
        ? [
              pauseKey("run", Boolean(session.runner), tr("Keep going")),
              speedKey(session),
              command("steps", tr("10 steps"), idle),
              !isTool && command("autopilot", tr("Autopilot"), idle),
          ]
        : [];
}

/** @param {Frame} frame @param {boolean} isTool */
export function drawTools(frame, isTool) {
    const cannotMove = frame.isOver || frame.isWaiting;
    return [
        command("undo", "↶ " + tr("Undo"), {
            disabled: !frame.canUndo,
            title: "U",
            "aria-label": tr("Undo"),
        }),
        command("redo", "↷", {
            disabled: !frame.canRedo,
            title: tr("Redo"),
            "aria-label": tr("Redo"),
        }),
        isTool && !frame.isOver && command("again", tr("Start over")),
        !isTool &&
            command("hint", tr("Hint"), { disabled: cannotMove || !frame.canHint, title: "H" }),
        !isTool &&
            !frame.isStepped &&
            command("auto", tr("Move for me"), { disabled: cannotMove || !frame.canAuto }),
    ];
}

/** @param {Frame} frame */
export function drawLog({ log, seats }) {
    const lines = log.map(({ seat, label }) => {
        const who = seat < 0 ? tr("Chance") : seats.length > 1 && seats[seat].name;
        return h("li", {}, who && h("span", { class: "muted" }, who), h("span", {}, label));
    });
    return [h("ol", {}, lines)];
}

/** Hides one person's secrets from the next. @param {Frame} frame */
export function drawCover({ seats, viewer }) {
    const title = tr("Pass the screen to: {name}", { name: seats[viewer].name });
    const keys = h("p", { class: "muted by-keys" }, tr("By keys: Tab, then Enter."));
    return [h("h2", {}, title), command("uncover", tr("I am ready"), { class: "primary" }), keys];
}
