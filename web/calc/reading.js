// Reading a user's listing, with the questions that only the user can settle.
import { Refusal, sharedEngine, Stopped } from "../engine.js";
import { askEncoding } from "../files.js";
import { tr } from "../lang.js";
import { ask, describeError } from "../notices.js";

/** The user's answers, as request_listing takes them.
 * @typedef {{model?: string, encoding?: string, holes?: string}} Answers */

/** @param {"model" | "holes"} question @param {string} problem */
async function askAbout(question, problem) {
    const models = [
        { id: "b3-34", label: tr("It is for the Б3-34") },
        { id: "mk61", label: tr("It is for the МК-61") },
    ];
    const why = tr(
        "It has КИП↑ or the like, which works one way on a Б3-34 and another on an МК-61, and it names neither.",
    );
    const answer = await (question === "model"
        ? ask(tr("Which calculator is it for?"), why, models)
        : ask(tr("A step is missing"), problem, [
              { id: "1", label: tr("Open it with the hole marked") },
          ]));
    if (!answer) {
        throw new Stopped();
    }
    return answer;
}

/**
 * Rejects with a Refusal if the listing cannot be read, and with Stopped if the user gives up.
 * @param {import("../files.js").UserFile} file
 * @param {boolean} allowsHoles it is to be mended, not played
 * @returns {Promise<{answers: Answers, pmk: string, reading: string}>}
 */
export async function readListing(file, allowsHoles = false) {
    /** @type {Answers} */
    const answers = {};
    for (;;) {
        const reply = await sharedEngine.call("calc", "examine", { file: file.bytes, ...answers });
        /** @type {keyof Answers | undefined} */
        const question = reply.question;
        if (!question) {
            return { ...reply, answers };
        }
        const refusal = new Refusal(reply.problem, reply.line);
        if (question in answers || (question === "holes" && !allowsHoles)) {
            throw refusal;
        }
        answers[question] = await (question === "encoding"
            ? askEncoding(file)
            : askAbout(question, describeError(refusal, file.name)));
    }
}
