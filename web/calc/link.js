// A link that holds a machine: #/calc?pmk=, and its .pmk file, packed.
import { pack } from "../packed.js";

/** @param {string} text */
export async function linkTo(text) {
    return location.href.split("#")[0] + "#/calc?pmk=" + (await pack(text));
}
