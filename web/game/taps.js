// The second tap of a double tap, and a finger's beat when the game ends under it, press nothing.
import { jobOf } from "./focus.js";

const [NEAR_PX, DOUBLE_MS, BEAT_MS] = [24, 350, 1200];
/** The commands that nobody means twice in a moment. */
const ONCE = ["auto", "example"];
const TARGETS = "[data-move], [data-command], [data-spot], .forms form > button";

/**
 * @param {HTMLElement} root
 * @param {() => boolean} repeats whether a move is meant to be made again and again, as a step is
 */
export function guardTaps(root, repeats) {
    let last = { at: -Infinity, x: 0, y: 0, job: "", isSpot: false };
    let isTouch = false;
    /** @param {MouseEvent} event */
    const isByLast = (event) =>
        Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR_PX;
    /**
     * A press elsewhere, as on a map, parts two taps however quick they are.
     * @param {PointerEvent} event
     */
    const onPress = (event) => {
        isTouch = event.pointerType !== "mouse";
        last.at = isByLast(event) ? last.at : -Infinity;
    };
    root.addEventListener("pointerdown", onPress, { capture: true });
    /** @param {MouseEvent} event */
    const onClick = (event) => {
        const { target, detail, timeStamp: at, clientX: x, clientY: y } = event;
        const element = target instanceof Element && target.closest(TARGETS);
        if (!element || detail === 0) {
            return;
        }
        const [job, command] = [jobOf(element), element.getAttribute("data-command")];
        const isSpot = element.hasAttribute("data-spot");
        const isNear = isByLast(event);
        // A mouse's clicks are counted by the browser, at the pace that the user has set.
        const isSecond = isTouch ? isNear && at - last.at < DOUBLE_MS : detail > 1;
        const isMeant =
            job === last.job
                ? repeats() || (command !== null && !ONCE.includes(command))
                : isSpot && last.isSpot;
        const isBeat = command === "again" && job !== last.job && isNear && at - last.at < BEAT_MS;
        if (isBeat || (isSecond && !isMeant)) {
            event.preventDefault();
            event.stopPropagation();
            last.at = at;
        } else {
            last = { at, x, y, job, isSpot };
        }
    };
    root.addEventListener("click", onClick, { capture: true });
}
