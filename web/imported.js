// The programs that the user has cut out of the book: things of the kind "book".
import { findThing, keep, things } from "./keeper.js";

/** @typedef {{name: string, isDoubtful: boolean, remark: string, text: string}} Found */

/** Each program as .pmk text, by its name in book/book.h. @returns {Record<string, string>} */
export function importedPrograms() {
    return Object.fromEntries(things("book").map(({ facts, text }) => [facts.program, text]));
}

/** What the import had to say of a program.
 * @param {string} name @returns {{isDoubtful?: boolean, remark?: string}} */
export const importRemarks = (name) => findThing("book-" + name)?.facts ?? {};

/** What a call must carry for request_imported to find the programs. */
export function importedArguments() {
    const programs = Object.entries(importedPrograms());
    return Object.fromEntries(programs.map(([name, text]) => ["book/" + name, text]));
}

/** A doubtful reading never displaces a sure one. @param {Found[]} programs */
export function addImported(programs) {
    for (const { name, isDoubtful, remark, text } of programs) {
        if (!isDoubtful || importRemarks(name).isDoubtful !== false) {
            const facts = { program: name, isDoubtful, remark };
            keep("book", text, { id: "book-" + name, name, facts });
        }
    }
}
