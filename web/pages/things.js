// My things: all that the keeper holds, with earlier versions.
import { button, fill, h } from "../dom.js";
import { chooseFile, decodeFile, download, textFile } from "../files.js";
import { chapters } from "../game/catalogue.js";
import { addVersion, discard, rename, things, watchThings } from "../keeper.js";
import { language, N_, NC_, tr, trn } from "../lang.js";
import { askFirst, notify, notifyError, openDialog } from "../notices.js";
import { navigate } from "../shell.js";
import { isBundle, readBundle, writeBundle } from "../things/bundle.js";
import { ALL_KINDS, findKind } from "../things/kinds.js";
import { hold } from "../work.js";

/** @typedef {import("../keeper.js").Thing} Thing */
/** @typedef {import("../keeper.js").Version} Version */

const [FIRST_FEW, GLIMPSE_MAX] = [6, 70];

/** The games' titles, by id. @type {Map<string, string>} */
let titles = new Map();

/** @param {Version} thing */
function nameOf({ name, kind, facts, text }) {
    const title =
        kind === "game"
            ? (titles.get(facts.game) ?? facts.title)
            : /^# title: (.*)/m.exec(text)?.[1];
    return name || title || tr(findKind(kind).unnamed);
}

/** A game's text holds its secrets, so it is never shown. @param {Version} version */
function glimpse({ kind, facts, text }) {
    if (kind === "game") {
        const state = facts.isUnderWay ? tr("in progress") : facts.result;
        const moves = trn("{count} move", "{count} moves", text.match(/^move \d/gm)?.length ?? 0);
        return [moves, facts.dataName, state].filter(Boolean).join(" · ");
    }
    if (facts.isMachine || kind === "book") {
        const steps = text.match(/^[0-9A]\d \w\w \S+/gm)?.map((line) => line.slice(6)) ?? [];
        return facts.isDoubtful ? tr("This reading is in doubt.") : steps.slice(0, 14).join(" ");
    }
    const lines = text.slice(0, 4 * GLIMPSE_MAX).split("\n");
    const first = lines.find((line) => line.trim() && !line.startsWith("eggog-")) ?? "";
    return first.replace(/\p{C}/gu, " ").slice(0, GLIMPSE_MAX);
}

/** @param {Version} version */
function describe(version) {
    const date = new Date(version.at);
    const when = date.toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
    const time = h("time", { datetime: date.toISOString() }, when);
    return h("small", { class: "muted" }, time, " ", h("span", {}, glimpse(version)));
}

/** An earlier version opens as a copy on top of the rest.
 * @param {Thing} thing @param {Version} version */
function open(thing, version) {
    if (version.key !== thing.key) {
        addVersion(version);
    }
    hold(thing.id);
    navigate(findKind(thing.kind).address?.(version) ?? "#/things");
}

/** @param {Thing} thing */
function askName(thing) {
    const input = h("input", { value: nameOf(thing), "aria-label": tr("Name"), autofocus: true });
    const onsubmit = (/** @type {Event} */ event) => {
        event.preventDefault();
        rename(thing.id, input.value.trim());
        dialog.close();
    };
    const form = h("form", { class: "row link", onsubmit }, input);
    form.append(h("button", { class: "primary" }, tr("Rename")));
    const dialog = openDialog(tr("Rename"), form);
    input.select();
}

/** @param {string} question @param {Version[]} versions */
async function remove(question, versions) {
    const label = tr(NC_("things", "Delete"));
    if (await askFirst(question, tr("This cannot be taken back."), label)) {
        discard(versions);
    }
}

/** @param {Thing} thing @param {Version} version */
function versionKeys(thing, version) {
    const { address, ending } = findKind(thing.kind);
    const stem = nameOf(thing).replace(/[^\p{L}\p{N}.]+/gu, "-");
    const fileName =
        /[.][a-z0-9]{2,6}$/i.test(stem) && !thing.facts.isMachine ? stem : stem + ending;
    const label = tr(NC_("things", "Open"));
    const play = () => navigate("#/play/own-game", textFile(thing.name, version.text));
    return [
        ["listing", "book"].includes(thing.kind) &&
            button(tr("Play it"), play, { "data-act": "play" }),
        address && button(label, () => open(thing, version), { "data-act": "open" }),
        button(tr("Download"), () => download(fileName, version.text), { "data-act": "download" }),
    ];
}

/** @param {Thing} thing */
function drawEarlier(thing) {
    const earlier = thing.versions.slice(1);
    const label = trn("{count} earlier version", "{count} earlier versions", earlier.length);
    const details = h("details", { "data-fold": thing.id }, h("summary", {}, label));
    const question = tr("Delete the earlier versions of “{name}”?", { name: nameOf(thing) });
    const drawOne = (/** @type {Version} */ one) =>
        h("li", {}, describe(one), h("span", { class: "row" }, versionKeys(thing, one)));
    details.addEventListener(
        "toggle",
        () =>
            details.append(
                h("ul", {}, earlier.map(drawOne)),
                button(tr("Delete the earlier versions"), () => remove(question, earlier)),
            ),
        { once: true },
    );
    return details;
}

/** @param {Thing} thing */
function drawThing(thing) {
    const name = nameOf(thing);
    const question = tr("Delete “{name}”, with all its versions?", { name });
    const keys = [
        ...versionKeys(thing, thing),
        button(tr("Rename"), () => askName(thing), { "data-act": "rename" }),
        button(tr(NC_("things", "Delete")), () => remove(question, thing.versions), {
            "data-act": "delete",
        }),
    ];
    return h(
        "li",
        { class: "thing", "data-kind": thing.kind },
        h("div", {}, h("b", {}, name), describe(thing)),
        h("span", { class: "row", role: "group", "aria-label": name }, keys),
        thing.versions.length > 1 && drawEarlier(thing),
    );
}

/** @param {import("../things/kinds.js").Kind} kind @param {Thing[]} own */
function drawSection({ title }, own) {
    const rest = own.slice(FIRST_FEW);
    const label = tr("{count} more", { count: rest.length });
    const more = h("details", { "data-fold": title }, h("summary", {}, label));
    const unfold = () => more.append(h("ul", {}, rest.map(drawThing)));
    more.addEventListener("toggle", unfold, { once: true });
    const first = h("ul", {}, own.slice(0, FIRST_FEW).map(drawThing));
    return h("section", { class: "sheet" }, h("h2", {}, tr(title)), first, rest.length > 0 && more);
}

/** What was unfolded stays so. @param {HTMLElement} list @param {string} wanted */
function drawList(list, wanted) {
    const folds = () => [...list.querySelectorAll("details")];
    const unfolded = new Set(folds().flatMap((one) => (one.open ? one.dataset.fold : [])));
    const isFound = (/** @type {Thing} */ thing) =>
        [
            nameOf(thing),
            ...thing.versions.map(({ kind, text }) => (kind === "game" ? "" : text)),
        ].some((text) => text.toLowerCase().includes(wanted));
    const found = wanted ? things().filter(isFound) : things();
    const sections = ALL_KINDS.map((kind) => {
        const own = found.filter((thing) => findKind(thing.kind) === kind);
        return own.length > 0 && drawSection(kind, own);
    });
    const nothing = wanted ? tr("Nothing has these words.") : tr("There is nothing here yet.");
    fill(list, sections, !found.length && h("p", { class: "muted" }, nothing));
    folds().forEach((one) => (one.open = unfolded.has(one.dataset.fold)));
}

/** @param {import("../files.js").UserFile | null | undefined} file */
async function importAll(file) {
    try {
        if (file) {
            const count = readBundle(await decodeFile(file));
            notify(trn("Imported {count} thing.", "Imported {count} things.", count));
        }
    } catch (error) {
        notifyError(error, file?.name);
    }
}

function drawHead() {
    const exportAll = () => download("eggog-things.json", writeBundle(), "application/json");
    const about = tr(
        "All that you type, play or bring is kept here, in this browser alone. Export it to have a copy, or to move it to another device.",
    );
    return [
        h("h1", {}, tr("My things")),
        h("p", {}, about),
        button(tr("Export all"), exportAll, { id: "things-export" }),
        " ",
        button(tr("Import…"), async () => importAll(await chooseFile())),
    ];
}

/** @type {import("../shell.js").Page} */
export const page = {
    id: "things",
    title: N_("My things"),
    order: 95,
    claims: isBundle,
    async open({ root, engine, signal, file }) {
        const games = (await chapters(engine)).flatMap((chapter) => chapter.games);
        titles = new Map(games.map(({ id, title }) => [id, title]));
        const label = tr("Find by name or text");
        const search = h("input", { type: "search", placeholder: label, "aria-label": label });
        const list = h("div", { id: "things" });
        const draw = () => drawList(list, search.value.trim().toLowerCase());
        search.oninput = draw;
        root.append(h("div", { class: "sheet" }, drawHead(), search), list);
        draw();
        watchThings(draw, signal);
        await importAll(file);
    },
};
