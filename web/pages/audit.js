// The audit: choose a game and a listing, and read what is wrong with it.
import { auditForm, choicesFor } from "../audit/form.js";
import { showReport } from "../audit/report.js";
import { button, fill, h } from "../dom.js";
import { Stopped } from "../engine.js";
import { importedArguments } from "../imported.js";
import { keep } from "../keeper.js";
import { language, N_, tr } from "../lang.js";
import { describeError } from "../notices.js";

/** @typedef {import("../audit/form.js").Choices} Choices */

let lastGame = "bachet";

/** @param {Choices} choices @returns {import("../core.js").Arguments} */
function taskOf({ game, source, seat, model, angle, values, file, data }) {
    return {
        game,
        source,
        seat,
        model: model || undefined,
        angle,
        encoding: source === "file" ? file?.encoding : undefined,
        set: [...values].map((pair) => pair.join("=")),
        file: source === "file" ? file?.bytes : undefined,
        data: data?.text,
        ...importedArguments(),
    };
}

/** Runs an audit, and shows its progress and then its report in `output`.
 * @param {import("../engine.js").Engine} engine
 * @param {HTMLElement} output
 * @param {Choices} choices */
async function runAudit(engine, output, choices) {
    engine.stop();
    choices.shown = undefined;
    const progress = h("span", { class: "muted" }, tr("Working…"));
    const stop = () => {
        engine.stop();
        fill(output);
    };
    fill(output, h("div", { class: "row" }, button(tr("Stop"), stop), progress));
    const file = choices.source === "file" ? choices.file : undefined;
    try {
        const report = await engine.call("audit", "run", taskOf(choices), ({ count }) => {
            progress.textContent = tr("Checked so far: {count}", {
                count: count.toLocaleString(language()),
            });
        });
        choices.shown = { report, language: language() };
        if (file) {
            keep("listing", report.listing, { name: file.name });
        }
        showReport(output, report, choices.game);
        output.scrollIntoView({ block: "nearest" });
    } catch (error) {
        if (!(error instanceof Stopped)) {
            const name = Object(error).line ? file?.name : "";
            fill(output, h("p", { class: "error", role: "alert" }, describeError(error, name)));
        }
    }
}

/** @type {import("../shell.js").Page} */
export const page = {
    id: "audit",
    title: N_("Audit"),
    order: 40,
    async open(visit) {
        const about = tr(
            "Plays every line of the opponent against a calculator program, and finds its illegal moves, false claims, errors, hangs and thrown-away wins. A simulator's program is run beside the game's own equations.",
        );
        visit.root.append(h("h1", {}, tr("Audit")), h("p", { class: "muted" }, about));
        /** @type {import("../audit/form.js").Offer} */
        const offer = await visit.engine.call("audit", "games");
        const wanted = visit.path[0] ?? lastGame;
        const index = Math.max(
            0,
            offer.games.findIndex(({ id }) => id === wanted),
        );
        const choices = choicesFor(visit, offer, index);
        lastGame = choices.game;
        const { text } = await visit.engine.call("audit", "keys", { game: choices.game });
        const output = h("div", { class: "audit-output", "aria-live": "polite" });
        const run = () => runAudit(visit.engine, output, choices);
        const forget = () => {
            visit.engine.stop();
            choices.shown = undefined;
            fill(output);
        };
        const keys =
            text &&
            h(
                "details",
                { class: "audit-keys" },
                h("summary", {}, tr("The keys by which a listing is driven")),
                h("pre", {}, text.trim()),
            );
        visit.root.append(
            auditForm(visit, offer, index, choices, { run, forget }),
            keys || "",
            output,
        );
        if (choices.shown?.language === language()) {
            showReport(output, choices.shown.report, choices.game);
        } else if (choices.shown) {
            await run();
        }
    },
};
