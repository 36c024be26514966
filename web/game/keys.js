// The keyboard of a game. Letters go by their place, so that they work in any layout.
import { h, isTyping } from "../dom.js";
import { tr } from "../lang.js";

/** @type {Record<string, string>} */
const COMMANDS = { KeyU: "undo", KeyY: "redo", KeyH: "hint", KeyN: "new", KeyR: "rules" };
/** Right and down. @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const RING_TURNS = [1, -1, 0];

export function describeKeys() {
    const rows = [
        ["← → ↑ ↓", tr("choose a move, or set the first two controls; with Shift, by ten steps")],
        ["Enter", tr("make the move")],
        ["U, Y", tr("undo and redo")],
        ["H, R, N", tr("a hint, the rules, a new game")],
        ["P", tr("keep going, or pause")],
    ];
    const lines = rows.flatMap(([keys, sense]) => [
        h("dt", {}, h("kbd", {}, keys)),
        h("dd", {}, sense),
    ]);
    return h("dl", { class: "keys" }, lines);
}

/** @param {import("./screen.js").Screen} screen @param {string} selector */
function press({ root }, selector) {
    const key = root.querySelector(selector);
    return key instanceof HTMLButtonElement && (key.click(), true);
}

/** @param {import("./screen.js").Screen} screen @param {KeyboardEvent} event */
function moveByArrow({ spots, forms, root }, { key, shiftKey }) {
    const [right, down] = ARROWS[key];
    if (forms.isUsable && !root.querySelector(".is-legal")) {
        forms.nudge(right ? 0 : 1, (right - down) * (shiftKey ? 10 : 1));
        return true;
    }
    const moves = [...root.querySelectorAll("button[data-move]")];
    const index = moves.findIndex((move) => move === document.activeElement);
    const next = moves.at(index < 0 ? 0 : (index + right + down) % moves.length);
    return spots.step(right, down) || (next instanceof HTMLElement && (next.focus(), true));
}

/** @param {import("./screen.js").Screen} screen @param {EventTarget | null} target */
function confirm(screen, target) {
    if (target instanceof Element && target.matches(".is-legal")) {
        screen.spots.click(target);
        return true;
    }
    if (target instanceof Element && target.matches("button, a, summary")) {
        return false;
    }
    if (screen.forms.isUsable) {
        screen.forms.submit();
        return true;
    }
    return press(screen, "[data-move].is-advised") || press(screen, "[data-move]");
}

/** Returns whether the key meant something.
 * @param {import("./screen.js").Screen} screen @param {KeyboardEvent} event */
export function handleKey(screen, event) {
    const { key, code, target } = event;
    const confirms = key === "Enter" || key === " ";
    if (confirms && event.repeat && !screen.session.frame?.isStepped && !isTyping(event)) {
        return true;
    }
    if (screen.isCovered && !["new", "rules"].includes(COMMANDS[code])) {
        return false;
    }
    if (
        (event.ctrlKey || event.metaKey) &&
        code === "KeyZ" &&
        !(target instanceof HTMLInputElement)
    ) {
        return press(screen, event.shiftKey ? "[data-command=redo]" : "[data-command=undo]");
    }
    if (isTyping(event) || event.defaultPrevented) {
        return false;
    }
    const letter = code.startsWith("Key") ? code.slice("Key".length).toLowerCase() : key;
    const ring = letter.length === 1 ? (screen.session.frame?.ringKeys?.indexOf(letter) ?? -1) : -1;
    if (ring >= 0) {
        screen.spots.ring(RING_TURNS[ring % RING_TURNS.length]);
        return true;
    }
    if (key === "Escape") {
        screen.spots.cancel();
        return true;
    }
    if (key in ARROWS) {
        const scrolls = target instanceof Element && target.matches(".scroller");
        return !scrolls && moveByArrow(screen, event);
    }
    if (confirms) {
        return confirm(screen, target);
    }
    return code === "KeyP"
        ? press(screen, ".drive [title=P]")
        : code in COMMANDS && press(screen, "[data-command=" + COMMANDS[code] + "]");
}
