// What can be done with the program on the bench.
import { button, h } from "../dom.js";
import { Refusal } from "../engine.js";
import { download, textFile } from "../files.js";
import { linkOfSetup } from "../game/link.js";
import { OWN_GAME } from "../game/own.js";
import { N_, NC_, tr } from "../lang.js";
import { notify, openDialog } from "../notices.js";
import { pack } from "../packed.js";
import { navigate } from "../shell.js";
import { openShrinker } from "./shrink.js";

/** @typedef {import("./bench.js").Bench} Bench */
/** @typedef {import("./build.js").Build} Build */
/**
 * @typedef {object} Action
 * @property {string} id
 * @property {string} label marked
 * @property {(bench: Bench, build: Build & {pmk: string}) => unknown} act
 * @property {(build: Build, bench: Bench) => unknown} [isOffered] else it always is
 * @property {"chart" | "nothing"} [needs] else it needs a listing that fits
 */

/** @param {Bench} bench @param {string} ending */
export const fileName = (bench, ending) => (bench.name || tr(NC_("file", "program"))) + ending;

/** @param {string} label @param {string} address @param {string} id */
function linkRow(label, address, id) {
    const value = location.href.split("#")[0] + address;
    const input = h("input", { id, readonly: true, value, "aria-label": label });
    const copy = async () => {
        input.select();
        await navigator.clipboard?.writeText(value).then(
            () => notify(tr("The link is copied.")),
            () => {},
        );
    };
    return [
        h("p", {}, label),
        h("div", { class: "row workshop-link" }, input, button(tr("Copy"), copy)),
    ];
}

/** @param {Bench} bench @param {Build} build */
async function share(bench, { pmk }) {
    const { isBasic, model, positive } = bench.settings;
    const query = new URLSearchParams({
        [isBasic ? "basic" : "steps"]: await pack(bench.text),
        model,
    });
    if (positive) {
        query.set("positive", "1");
    }
    const files = new Map([["game", textFile(fileName(bench, ".pmk"), pmk ?? "")]]);
    const game = pmk && (await linkOfSetup({ query: new URLSearchParams(), files }));
    const note = tr(
        "This page is a file on your disk. Others add the part from # on to their own copy.",
    );
    openDialog(
        tr("Share"),
        game ? linkRow(tr("To play it:"), `#/play/${OWN_GAME}?${game}`, "workshop-game-link") : [],
        linkRow(tr("To open its text in the Workshop:"), "#/workshop?" + query, "workshop-link"),
        location.protocol === "file:" && h("p", { class: "muted" }, note),
    );
}

/** Puts the listing on the bench as steps with labels, as a program of its own.
 * @param {Bench} bench @param {string} pmk @param {string} model to port it to, or its own */
export async function beginSteps(bench, pmk, model) {
    const { positive } = bench.settings;
    const reply = await bench.engine
        .call("workshop", "source", { pmk, to: model, positive })
        .catch((error) => {
            // The message names its step. The line is the listing's, which the editor does not show.
            throw error instanceof Refusal ? new Refusal(error.message) : error;
        });
    bench.begin(reply.text, { isBasic: false, model }, bench.name && fileName(bench, ".pmk"));
    notify(reply.changes + tr("The text that was here is in My things."));
}

/** @param {Build} build */
const isOld = ({ room }) => room < 100;

/** @type {Action[]} */
export const MAIN_ACTIONS = [
    {
        id: "play",
        label: NC_("workshop", "Play"),
        act: (bench, { pmk }) =>
            navigate("#/play/" + OWN_GAME, textFile(fileName(bench, ".pmk"), pmk)),
    },
    {
        id: "debug",
        label: NC_("workshop", "Debug"),
        act: (bench, { pmk }) => navigate("#/calc", textFile(fileName(bench, ".pmk"), pmk)),
    },
    { id: "share", label: N_("Share"), act: share, needs: "nothing" },
    { id: "print", label: NC_("workshop", "Print"), act: () => print() },
];

/** @type {Action[]} */
export const LISTING_ACTIONS = [
    {
        id: "download",
        label: N_("Download the .pmk"),
        act: (bench, { pmk }) => download(fileName(bench, ".pmk"), pmk),
    },
    {
        id: "shrink",
        label: N_("Shrink"),
        act: (bench, { pmk, model }) =>
            openShrinker(bench, pmk, fileName(bench, ".pmk"), (shorter) =>
                beginSteps(bench, shorter, model),
            ),
    },
    {
        id: "steps-source",
        label: N_("Edit the steps"),
        isOffered: (_, bench) => bench.settings.isBasic,
        act: (bench, { pmk, model }) => beginSteps(bench, pmk, model),
    },
    {
        id: "port-up",
        label: N_("Port to the МК-61"),
        isOffered: (build, bench) => !bench.settings.isBasic && isOld(build),
        act: (bench, { pmk }) => beginSteps(bench, pmk, "mk61"),
    },
    {
        id: "port-down",
        label: N_("Port to the Б3-34"),
        isOffered: (build, bench) => !bench.settings.isBasic && !isOld(build),
        act: (bench, { pmk }) => beginSteps(bench, pmk, "b3-34"),
    },
];

/** @type {Action[]} */
export const CHART_ACTIONS = [
    {
        id: "svg",
        label: N_("Download the chart"),
        needs: "chart",
        act: (bench, { chart }) => download(fileName(bench, ".svg"), chart ?? "", "image/svg+xml"),
    },
];

/** A button that acts on the text as it stands, even if that is not built yet. `show` brings it up
 * to date. @param {Bench} bench @param {Action} action */
export function actionButton(bench, { id, label, act, isOffered, needs }) {
    /** @param {Build | undefined} build */
    const isReady = (build) => needs === "nothing" || (needs ? build?.chart : build?.pmk);
    let isBusy = false;
    const run = async () => {
        const build = await bench.builder.settled();
        if (!isReady(build)) {
            throw new Refusal(build.error?.message ?? "", build.error?.line);
        }
        await act(bench, /** @type {Build & {pmk: string}} */ (build));
    };
    const press = () => !isBusy && (isBusy = true) && run().finally(() => (isBusy = false));
    const element = button(tr(label), press, { id: "workshop-" + id });
    const show = () => {
        element.disabled = !bench.text.trim() || !isReady(bench.build);
        element.hidden = Boolean(isOffered) && !(bench.build && isOffered?.(bench.build, bench));
    };
    return { element, show };
}
