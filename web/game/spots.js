// Making a listed move by clicking its spots in order, with the pointer or with the arrow keys.
import { tr } from "../lang.js";
import { placeOf } from "./glide.js";

/** @typedef {import("./types.js").Action} Action */

const REACH_PX = 22;
const LAST_SQUARE = /\b[a-i][1-9]$/;

/** @param {Element} element */
const spotOf = (element) => Number(element.getAttribute("data-spot"));

/** @param {Element} element */
function centreOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
}

/** The spot under the pointer; on a map, failing that, the nearest legal piece within reach.
 * @param {MouseEvent} event */
function pointedAt({ target, clientX, clientY }) {
    const map = target instanceof Element && !target.closest(".is-legal") && target.closest(".map");
    if (!(map instanceof SVGSVGElement)) {
        return target;
    }
    const at = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
    let [nearest, least] = [target, REACH_PX];
    for (const piece of map.querySelectorAll(".piece.is-legal")) {
        const [x, y] = placeOf(piece);
        const distance = Math.hypot(x - at.x, y - at.y);
        if (distance < least) {
            [nearest, least] = [piece, distance];
        }
    }
    return nearest;
}

/** The name, such as "c3", that the margins of a board give to the square under the pointer.
 * @param {MouseEvent} event */
function squareAt({ target, clientX, clientY }) {
    const ticks =
        target instanceof Element ? target.closest(".grid")?.querySelectorAll(".tick") : [];
    /** @type {(pattern: RegExp, axis: "x" | "y", at: number) => string} */
    const nearest = (pattern, axis, at) => {
        const distance = (/** @type {Element} */ tick) => Math.abs(centreOf(tick)[axis] - at);
        const named = [...(ticks ?? [])].filter((tick) => pattern.test(tick.textContent ?? ""));
        return named.sort((a, b) => distance(a) - distance(b))[0]?.textContent ?? "";
    };
    return nearest(/[a-z]/, "x", clientX) + nearest(/[0-9]/, "y", clientY);
}

export class Spots {
    /** The spots clicked so far. @type {number[]} */
    #picked = [];
    /** @type {Action[]} */
    #actions = [];
    #aimed = "";
    #cursor = { x: 0, y: 0 };
    #session;
    #root;

    /** @param {import("./session.js").Session} session @param {HTMLElement} root */
    constructor(session, root) {
        this.#session = session;
        this.#root = root;
        root.addEventListener("click", (event) => {
            const isTouch = event instanceof PointerEvent && event.pointerType === "touch";
            if (isTouch && this.candidate) {
                this.#hover(pointedAt(event));
            } else {
                this.click(pointedAt(event), squareAt(event));
            }
        });
        root.addEventListener("focusin", ({ target }) => this.#hover(target));
        root.addEventListener("pointerleave", () => this.#hover(null));
        root.addEventListener("pointermove", (event) => {
            if (event.pointerType !== "touch") {
                this.#hover(pointedAt(event));
            }
        });
    }

    /** Among very many spots a finger cannot be exact, so it only aims, and a button makes the
     * move. This is that move. */
    get candidate() {
        const actions = this.#actions;
        const wanted = this.#aimed || this.#session.frame?.hint;
        const isCrowd =
            this.#session.frame?.isCrowded && actions.every(({ spots }) => spots.length === 1);
        return isCrowd ? (actions.find(({ words }) => words === wanted) ?? actions[0]) : undefined;
    }

    /** Takes the moves of a new frame. @param {Action[]} actions */
    update(actions) {
        const words = (/** @type {Action[]} */ list) => list.map((action) => action.words).join();
        if (words(actions) !== words(this.#actions)) {
            this.#actions = actions;
            this.#aimed = "";
            this.#picked = this.#forced();
        } else if (this.#session.cause === "hint") {
            this.#aimed = "";
        }
    }

    /** Marks the legal, the picked and the advised spots in elements that are not yet shown.
     * @param {Element[]} elements */
    mark(elements) {
        const depth = this.#picked.length;
        const next = new Map(this.#following(this.#picked).map((one) => [one.spots[depth], one]));
        const hint = this.#actions.find((action) => action.words === this.#session.frame?.hint);
        const named = new Set();
        for (const element of elements.flatMap((one) => [...one.querySelectorAll("[data-spot]")])) {
            const spot = spotOf(element);
            const action = next.get(spot);
            element.classList.toggle("is-legal", Boolean(action));
            element.classList.toggle("is-picked", this.#picked.includes(spot));
            element.classList.toggle("is-advised", Boolean(hint?.spots.includes(spot)));
            if (action && !named.has(spot)) {
                element.setAttribute("role", "button");
                element.setAttribute("tabindex", named.size ? "-1" : "0");
                element.setAttribute(
                    "aria-label",
                    action.label + (action.spots[depth + 1] ? "…" : ""),
                );
                named.add(spot);
            }
        }
    }

    /** @param {EventTarget | null} target @param {string} square its name, if it has one */
    click(target, square = "") {
        const element = target instanceof Element && target.closest("[data-spot], .grid");
        if (!element || !this.#following([]).length) {
            return;
        }
        const spot = spotOf(element);
        const restart = this.#picked.includes(spot) ? [] : [[spot]];
        const picked = [[...this.#picked, spot], ...restart].find(
            (one) => this.#following(one).length,
        );
        if (!picked && restart.length) {
            return this.#refuse(square);
        }
        const action = picked && this.#completed(picked);
        this.#session.refusal = "";
        this.#cursor = centreOf(element);
        this.#picked = picked && !action ? picked : this.#forced();
        if (action) {
            this.#actions = [];
            this.#session.send(action.words);
        } else {
            this.#session.onChange();
        }
    }

    /** Forgets where the last person pointed. */
    forget() {
        this.#cursor = { x: 0, y: 0 };
    }

    /** Drops the picked spots. */
    cancel() {
        this.#picked = this.#forced();
        this.#session.onChange();
    }

    /** Moves the focus to the nearest legal spot in a direction; false if there are no spots.
     * @param {number} right @param {number} down */
    step(right, down) {
        const spots = [...this.#root.querySelectorAll(".is-legal[tabindex]")];
        const focused = spots.find((spot) => spot === document.activeElement);
        const from = focused ? centreOf(focused) : this.#cursor;
        const ranked = spots.map((spot) => {
            const [x, y] = [centreOf(spot).x - from.x, centreOf(spot).y - from.y];
            const [ahead, aside] = [x * right + y * down, Math.abs(x * down + y * right)];
            const aimedCost = ahead > 1 ? ahead + 2 * aside : Infinity;
            return { spot, cost: focused ? aimedCost : Math.hypot(x, y) };
        });
        const best = ranked
            .filter(({ cost }) => cost < Infinity)
            .sort((a, b) => a.cost - b.cost)[0];
        /** @type {HTMLElement | undefined} */ (best?.spot)?.focus();
        return spots.length > 0;
    }

    /** Aims at the next or the previous listed move; with 0, makes the aimed one.
     * @param {number} turn */
    ring(turn) {
        const count = this.#actions.length;
        const index = this.#actions.findIndex(
            (action) => action.words === (this.candidate?.words ?? this.#aimed),
        );
        if (turn === 0 && index >= 0) {
            this.#session.send(this.#actions[index].words);
        } else if (count) {
            this.#aim(this.#actions[index < 0 ? 0 : (index + turn + count) % count].words);
        }
    }

    /** Says why a click made no move. Where it would have ended one, the rules give the reason.
     * @param {string} square */
    #refuse(square) {
        const [{ words, spots }] = this.#following(this.#picked);
        const isLast = spots.length === this.#picked.length + 1;
        if (isLast && LAST_SQUARE.test(words) && LAST_SQUARE.test(square)) {
            this.#session.send(words.replace(LAST_SQUARE, square));
        } else {
            this.#session.refusal = tr("There is no move here. Choose a marked place.");
        }
        this.cancel();
    }

    /** Where every move begins on one spot, as a lone piece's do, that spot needs no click. */
    #forced() {
        const lists = this.#following([]).map((action) => action.spots);
        const isForced = lists.every((spots) => spots.length > 1 && spots[0] === lists[0][0]);
        return lists.length && isForced ? [lists[0][0]] : [];
    }

    /** @param {number[]} picked */
    #following(picked) {
        return this.#actions.filter(
            ({ spots }) => spots.length && picked.every((spot, i) => spots[i] === spot),
        );
    }

    /** @param {number[]} picked */
    #completed(picked) {
        return this.#following(picked).find(({ spots }) => spots.length === picked.length);
    }

    /** @param {EventTarget | null} target */
    #hover(target) {
        const element = target instanceof Element && target.closest("[data-spot], [data-move]");
        const action = element && this.#completed([...this.#picked, spotOf(element)]);
        this.#aim((action ? action.words : element && element.getAttribute("data-move")) || "");
    }

    /** @param {string} words */
    #aim(words) {
        if (words !== this.#aimed && this.#actions.length && (words || !this.candidate)) {
            this.#aimed = words;
            this.#session.preview("aim " + words);
        }
    }
}
