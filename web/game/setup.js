// The form that starts a game: parameters, who plays, the physics, a data file and the seed.
import { readListing } from "../calc/reading.js";
import { button, fill, h, select } from "../dom.js";
import { sharedEngine, Stopped } from "../engine.js";
import { chooseFile, textFile } from "../files.js";
import { findThing, keep, things } from "../keeper.js";
import { tr } from "../lang.js";
import { describeError, openDialog } from "../notices.js";
import { Control } from "./control.js";
import {
    bringData,
    dataKind,
    dataParam,
    dataTitle,
    drawReading,
    editData,
    readData,
} from "./data.js";
import { paramKey, randomSeed, startArguments } from "./link.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Choice} Choice */
/** @typedef {import("../files.js").UserFile} UserFile */
/**
 * @typedef {object} Seating
 * @property {{name: string, player: string}[]} seats
 * @property {number} count
 * @property {boolean} takesListing
 * @property {boolean} takesPhysics
 */
/** @typedef {import("./link.js").Setup} Setup */

const [FILE, TYPED, THING] = ["file", "typed", "thing:"];

/** The files that are no players, and their arguments. @type {Record<string, string>} */
const ARGUMENTS = { data: "data", game: "source" };

/** The arguments of the service's `start`. @param {Game} game @param {Setup} setup */
export function setupArguments(game, { query, files }) {
    const full = new URLSearchParams(query);
    if (files.has("data")) {
        full.delete(dataParam(game)?.id ?? "");
    }
    for (const key of files.keys()) {
        if (!Object.hasOwn(ARGUMENTS, key)) {
            full.set(key, "listing:file-" + key);
        }
    }
    const contents = [...files].map(([key, { bytes }]) => [ARGUMENTS[key] ?? "file-" + key, bytes]);
    return {
        ...startArguments(game.id, full),
        ...Object.fromEntries(contents),
        name: files.get("game")?.name,
    };
}

/** @param {string} label @param {Node} control */
const row = (label, control) =>
    h("label", { class: "control" }, h("span", { class: "name" }, label), control);

/**
 * A list whose `usual` choice needs no word in the address; it may end in a file.
 * @param {string} label
 * @param {Setup} setup
 * @param {{key: string, choices: Choice[], usual: string, takesFile: boolean}} source
 */
function sourceRow(label, { query, files }, { key, choices, usual, takesFile }) {
    const [holder, outcome] = [h("span", { class: "entry" }), h("div", { class: "outcome" })];
    /** @param {unknown} error @param {UserFile} file */
    const refuse = (error, { name }) => {
        const words = !(error instanceof Stopped) && describeError(error, name);
        fill(outcome, h("p", { class: "error", role: "alert" }, words));
        return null;
    };
    const draw = () => {
        const file = files.get(key);
        const all = [...choices, ...(file ? [{ id: "", label: file.name }] : [])];
        all.push(...(takesFile ? [{ id: FILE, label: tr("From a file…") }] : []));
        const chosen = file ? "" : (query.get(key) ?? usual);
        if (!all.some(({ id }) => id === chosen)) {
            all.unshift({ id: chosen, label: chosen });
        }
        const hadFocus = holder.contains(document.activeElement);
        const list = select(all, chosen, choose, { name: key });
        fill(holder, list);
        if (hadFocus) {
            list.focus();
        }
    };
    const choose = async (/** @type {string} */ id) => {
        const file = id === FILE && (await chooseFile());
        const read = file && (await readListing(file).catch((error) => refuse(error, file)));
        if (file && read) {
            files.set(key, textFile(file.name, read.pmk));
            fill(outcome, h("p", { class: "reading" }, read.reading));
            keep("listing", read.pmk, { name: file.name });
            query.delete(key);
        } else if (id && id !== FILE) {
            fill(outcome);
            files.delete(key);
            query.delete(key);
            if (id !== usual) {
                query.set(key, id);
            }
        }
        draw();
    };
    draw();
    return h("div", {}, row(label, holder), outcome);
}

/** The one row for the course, the ticket or the matrix: ours, the user's kept ones, or a new one.
 * @param {Game} game @param {Setup} setup */
function dataRow(game, { query, files }) {
    const param = dataParam(game) ?? { id: "", value: "own", choices: undefined };
    const [holder, outcome] = [h("span", { class: "entry" }), h("div", { class: "outcome" })];
    const draw = async () => {
        const file = files.get("data");
        const kept = things(dataKind(game)).filter(({ facts }) => facts.game === game.id);
        const text = file && new TextDecoder().decode(file.bytes);
        const same = kept.find((one) => one.text === text);
        const all = [
            ...(param.choices ?? [{ id: param.value, label: tr("Built in") }]),
            ...(file && !same ? [{ id: "", label: file.name }] : []),
            ...kept.map(({ id, name }) => ({ id: THING + id, label: name || tr("Typed text") })),
            { id: FILE, label: tr("From a file…") },
            { id: TYPED, label: tr("Paste or type…") },
        ];
        const chosen = file ? (same ? THING + same.id : "") : (query.get(param.id) ?? param.value);
        const hadFocus = holder.contains(document.activeElement);
        const list = select(all, chosen, (id) => choose(id).then(draw).catch(fail), {
            name: "data",
        });
        fill(holder, list);
        if (hadFocus) {
            list.focus();
        }
        fill(outcome, file ? drawReading(await readData(game, query, file.bytes)) : []);
    };
    /** @param {unknown} error */
    const fail = async (error) => {
        await draw().catch(() => {});
        if (!(error instanceof Stopped)) {
            fill(outcome, h("p", { class: "error", role: "alert" }, describeError(error)));
        }
    };
    const choose = async (/** @type {string} */ id) => {
        const thing = findThing(id.slice(THING.length));
        const brought = id === FILE && (await chooseFile());
        const file = brought
            ? await bringData(game, query, brought)
            : id === TYPED
              ? await editData(game, query, files.get("data"))
              : thing && textFile(thing.name || tr("Typed text"), thing.text);
        if (file) {
            files.set("data", file);
            query.delete(param.id);
        } else if (id && id !== FILE && id !== TYPED) {
            files.delete("data");
            query.delete(param.id);
            if (id !== param.value) {
                query.set(param.id, id);
            }
        }
    };
    draw().catch(fail);
    return h("div", {}, row(dataTitle(game), holder), outcome);
}

/** @param {Game} game @param {Setup} setup @param {Seating} seating */
function sourceRows(game, setup, { seats, count, takesListing, takesPhysics }) {
    const rows = seats.slice(0, count).map(({ name, player }, seat) => {
        const source = { choices: game.players, usual: player, takesFile: takesListing };
        return sourceRow(name, setup, { key: "seat" + seat, ...source });
    });
    const own = { id: "own", label: tr("Built in") };
    if (takesPhysics) {
        const source = { choices: [own, ...game.physics], usual: own.id, takesFile: true };
        rows.push(sourceRow(tr("Physics"), setup, { key: "physics", ...source }));
    }
    if (game.data && !dataParam(game)) {
        rows.push(dataRow(game, setup));
    }
    return rows;
}

/** @param {Game} game @param {Setup} setup @param {() => unknown} onChange */
function paramControls(game, setup, onChange) {
    const { query } = setup;
    return game.params.map((field) => {
        if (field === dataParam(game)) {
            return dataRow(game, setup);
        }
        const key = paramKey(field.id);
        const onInput = () => {
            query.delete(key);
            if (control.value.trim() !== field.value) {
                query.set(key, control.value.trim());
            }
            onChange();
        };
        const control = new Control(
            { ...field, value: query.get(key) ?? field.value },
            onInput,
            false,
        );
        return control.element;
    });
}

/** The controls of the parameters; the rare ones are folded away, with the seed.
 * @param {Game} game @param {HTMLElement[]} controls @param {HTMLElement} seed */
function paramGroups({ params }, controls, seed) {
    const usual = controls.filter((_, i) => !params[i].advanced);
    const rare = controls.filter((_, i) => params[i].advanced);
    const summary = h("summary", {}, tr("More settings"));
    return [
        usual.length > 0 && h("div", { class: "group" }, usual),
        h("details", { class: "group" }, summary, rare, row(tr("Seed of chance"), seed)),
    ];
}

/**
 * @param {Game} game
 * @param {Setup} last what the form begins with; it is not changed
 * @param {(setup: Setup) => Promise<unknown>} start while it rejects, the form stays open
 * @returns {Promise<HTMLDialogElement>}
 */
export async function openSetup(game, last, start, problem = "") {
    const setup = { query: new URLSearchParams(last.query), files: new Map(last.files) };
    const sources = h("div", { class: "group" });
    let shownCount = 0;
    const seat = async () => {
        const { set } = startArguments(game.id, setup.query);
        const seating = await sharedEngine.call("catalogue", "seats", {
            game: game.id,
            set,
            source: setup.files.get("game")?.bytes,
        });
        if (seating.count !== shownCount) {
            shownCount = seating.count;
            fill(sources, sourceRows(game, setup, seating));
        }
    };
    const controls = paramControls(game, setup, seat);
    const seed = h("input", {
        name: "seed",
        size: 10,
        inputmode: "numeric",
        placeholder: tr("any"),
    });
    const error = h("p", { class: "error", role: "alert" }, problem);
    const onsubmit = (/** @type {Event} */ event) => {
        event.preventDefault();
        setup.query.set("seed", seed.value.trim() || randomSeed());
        const names = [...setup.files.values()].map(({ name }) => name).join(", ");
        start(setup).then(
            () => dialog.close(),
            (failure) => fill(error, describeError(failure, failure.line ? names : "")),
        );
    };
    const reset = () => {
        dialog.close();
        const files = new Map([...last.files].filter(([key]) => key === "game"));
        openSetup(game, { query: new URLSearchParams(), files }, start);
    };
    const [usual, rare] = paramGroups(game, controls, seed);
    const keys = [
        h(
            "button",
            { class: "primary", autofocus: true },
            game.kind === "tool" ? tr("Apply") : tr("Start the game"),
        ),
        button(tr("Defaults"), reset),
    ];
    await seat();
    const parts = [usual, sources, rare, error, h("div", { class: "row" }, keys)];
    const dialog = openDialog(game.title, h("form", { class: "setup", onsubmit }, parts));
    return dialog;
}
