// What a press on a map means: a point of the game's world.
import { placeOf } from "./glide.js";

/** A press this near to a goal means the goal. */
const SNAP_PX = 22;

/** The line that aims at the pointer; "" if it is on no map that matches.
 * @param {MouseEvent} event @param {string} figures a selector */
export function pointingLine({ target, clientX, clientY }, figures) {
    const map = target instanceof Element && target.closest(`:is(${figures}) > [data-world]`);
    if (!(map instanceof SVGSVGElement)) {
        return "";
    }
    const at = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
    const [left, top, across, down] = (map.dataset.world ?? "").split(" ").map(Number);
    let words = [left + across * at.x, top + down * at.y].map((one) => one.toFixed(6)).join(" ");
    let least = SNAP_PX;
    for (const goal of map.querySelectorAll("[data-goal]")) {
        const [x, y] = placeOf(goal);
        const distance = Math.hypot(x - at.x, y - at.y);
        if (distance < least) {
            [words, least] = [goal.getAttribute("data-goal") ?? "", distance];
        }
    }
    return "point " + words;
}
