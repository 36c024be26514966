// The audit: choose a game and a listing, and read what is wrong with it.
import { choicesFor, lastAddress, remember } from "../audit/choices.js";
import { auditForm } from "../audit/form.js";
import { showReport } from "../audit/report.js";
import { button, fill, h } from "../dom.js";
import { Refusal, Stopped } from "../engine.js";
import { missingFiles, setupOfLink } from "../game/link.js";
import { OWN_GAME } from "../game/own.js";
import { importedArguments } from "../imported.js";
import { keep } from "../keeper.js";
import { language, N_, tr } from "../lang.js";
import { describeError } from "../notices.js";
import { unpack } from "../packed.js";
import { navigate } from "../shell.js";

/** @typedef {import("../audit/choices.js").Choices} Choices */
/** @typedef {import("../core.js").Arguments} Arguments */

/** @param {Choices} choices @returns {Promise<Arguments>} */
async function taskOf({ source, seat, model, angle, values, file, data }) {
    return {
        listing: source,
        seat,
        model: model || undefined,
        angle,
        encoding: source === "file" ? file?.encoding : undefined,
        set: Object.entries(values).map((pair) => pair.join("=")),
        file: source === "file" && file ? await unpack(file.packed, Infinity) : undefined,
        data: data?.text,
        ...importedArguments(),
    };
}

/** Runs an audit, and shows its progress and then its report in `output`.
 * @param {import("../engine.js").Engine} engine
 * @param {HTMLElement} output
 * @param {Arguments} game its id or its file
 * @param {Choices} choices */
async function runAudit(engine, output, game, choices) {
    const task = { ...game, ...(await taskOf(choices)) };
    engine.stop();
    const progress = h("span", { class: "muted" }, tr("Working…"));
    const stop = () => {
        engine.stop();
        fill(output);
    };
    fill(output, h("div", { class: "row" }, button(tr("Stop"), stop), progress));
    const file = choices.source === "file" ? choices.file : undefined;
    try {
        const report = await engine.call("audit", "run", task, ({ count }) => {
            progress.textContent = tr("Checked so far: {count}", {
                count: count.toLocaleString(language()),
            });
        });
        choices.shown = { report, language: language() };
        remember(choices);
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

/** The game of the address, among all that can be audited. @param {import("../shell.js").Visit} visit */
async function findSubject({ engine, path: [id], query }) {
    const setup = await setupOfLink(String(query));
    const rules = id === OWN_GAME ? setup.files.get("game") : undefined;
    const game = { game: id, source: rules?.bytes, name: rules?.name };
    /** @type {import("../audit/form.js").Offer} */
    const offer = await engine.call("audit", "games", game);
    const index = offer.games.findIndex((one) => one.id === id);
    if (index < 0) {
        throw new Refusal(
            missingFiles(String(query)).length > 0
                ? tr("this link does not hold its game: open the game's file")
                : tr("No listing can be audited in “{id}”.", { id }),
        );
    }
    const choices = await choicesFor(offer.games[index], offer.bridges[index].seat, setup);
    return { game, offer, index, choices };
}

/** @param {import("../shell.js").Visit} visit */
async function showAudit(visit) {
    const { game, offer, index, choices } = await findSubject(visit);
    const { text } = await visit.engine.call("audit", "keys", game);
    const output = h("div", { class: "audit-output", "aria-live": "polite" });
    const forget = () => {
        visit.engine.stop();
        choices.shown = undefined;
        remember(choices);
        fill(output);
    };
    const run = () => (forget(), runAudit(visit.engine, output, game, choices));
    const keys =
        text &&
        h(
            "details",
            { class: "audit-keys" },
            h("summary", {}, tr("The keys by which a listing is driven")),
            h("pre", {}, text.trim()),
        );
    const form = await auditForm(visit, offer, index, choices, { run, forget });
    visit.root.append(form, keys || "", output);
    if (visit.file) {
        await visit.onDrop?.(visit.file);
        await run();
    } else if (choices.shown?.language === language()) {
        showReport(output, choices.shown.report, choices.game);
        output.scrollIntoView({ block: "nearest" });
    } else if (choices.shown) {
        await run();
    }
}

/** @type {import("../shell.js").Page} */
export const page = {
    id: "audit",
    title: N_("Audit"),
    order: 40,
    async open(visit) {
        if (!visit.path[0]) {
            return navigate(lastAddress(), undefined, true);
        }
        const about = tr(
            "Plays every line of the opponent against a calculator program, and finds its illegal moves, false claims, errors, hangs and thrown-away wins. A simulator's program is run beside the game's own equations.",
        );
        visit.root.append(h("h1", {}, tr("Audit")), h("p", { class: "muted" }, about));
        try {
            await showAudit(visit);
        } catch (error) {
            if (!(error instanceof Stopped)) {
                const others = h("a", { href: "#/audit/bachet" }, tr("Choose another game"));
                visit.root.append(h("p", { class: "error" }, describeError(error)), others);
            }
        }
    },
};
