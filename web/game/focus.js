// Keeps a keyboard's place while a redraw disables, removes or reuses the element that has it.

const MOVES = ".is-legal[tabindex], [data-move]:enabled";

/** What an element does; patching may give it another job. @param {Element} element */
export const jobOf = (element) =>
    ["data-spot", "data-move", "data-command"].map((name) => element.getAttribute(name)).join();

/** @param {Element} element @param {string} job */
const stillDoes = (element, job) =>
    jobOf(element) === job &&
    element.matches(":enabled, [tabindex], a, summary, .scroller") &&
    element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === "visible";

/** @param {Element | null | undefined} element */
function focus(element) {
    if (element instanceof HTMLElement || element instanceof SVGElement) {
        element.focus({ preventScroll: true });
    }
}

export class FocusKeeper {
    /** What had the focus, which rests meanwhile. @type {{element: Element, job: string} | undefined} */
    #lost;
    #root;
    #spots;

    /** @param {HTMLElement} root where the focus rests @param {import("./spots.js").Spots} spots */
    constructor(root, spots) {
        this.#root = root;
        this.#spots = spots;
    }

    /** A pointer's focus is left alone: moving it would preview moves, or raise a phone's keys.
     * @param {() => void} redraw @param {boolean} isWaiting a machine is to move */
    through(redraw, isWaiting) {
        const element = this.#root.querySelector(":focus-visible");
        const held = element && { element, job: jobOf(element) };
        redraw();
        if (held && !stillDoes(held.element, held.job)) {
            this.#lost = held;
            focus(this.#root);
        }
        if (document.activeElement !== this.#root) {
            this.#lost = undefined;
        } else if (this.#lost && !isWaiting) {
            this.#restore(this.#lost);
            this.#lost = undefined;
        }
    }

    /** Forgets the place, which would tell the next person what the last one did. */
    forget() {
        this.#lost = undefined;
        focus(this.#root);
    }

    /** Goes to the advised move, so that Enter makes it, unless a tool or a field is in use. */
    followHint() {
        const { activeElement } = document;
        if (activeElement === this.#root || activeElement?.matches("body, " + MOVES)) {
            focus(this.#advised());
        }
    }

    #advised() {
        return this.#root.querySelector(`.is-advised:is(${MOVES})`);
    }

    /** Never to "Play again", which an Enter too many would press.
     * @param {{element: Element, job: string}} lost */
    #restore({ element, job }) {
        if (stillDoes(element, job)) {
            focus(element);
        } else if (this.#advised()) {
            focus(this.#advised());
        } else if (!(element.hasAttribute("data-spot") && this.#spots.step(0, 0))) {
            focus(this.#root.querySelector(`.forms :enabled, ${MOVES}`));
        }
    }
}
