// The programs that the user has cut out of the book. They stay in this browser.
import { load, store } from "./storage.js";

/** Each program as .pmk text, by its name in book/book.h. @returns {Record<string, string>} */
export function importedPrograms() {
    return load("imported", {});
}

/** What a call must carry for request_imported to find the programs. */
export function importedArguments() {
    const programs = Object.entries(importedPrograms());
    return Object.fromEntries(programs.map(([name, text]) => ["book/" + name, text]));
}

/** Adds programs, and sends the event "imported" to the window.
 * @param {Record<string, string>} programs @returns {boolean} whether they survive a reload */
export function addImported(programs) {
    const isStored = store("imported", { ...importedPrograms(), ...programs });
    window.dispatchEvent(new Event("imported"));
    return isStored;
}
