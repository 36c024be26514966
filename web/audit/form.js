// The form of an audit.
import { readListing } from "../calc/reading.js";
import { button, fill, h, select } from "../dom.js";
import { chooseFile, decodeFile } from "../files.js";
import { importedPrograms, importRemarks } from "../imported.js";
import { tr } from "../lang.js";
import { notifyError } from "../notices.js";
import { pack } from "../packed.js";
import { addressOf, remember } from "./choices.js";
import { bringRules, gameList } from "./games.js";

/** @typedef {import("../files.js").UserFile} UserFile */
/** @typedef {import("../shell.js").Visit} Visit */
/** @typedef {{id: string, label: string}} Choice */
/** @typedef {{id: string, label: string, value: string, advanced: boolean, choices?: Choice[]}} Param */
/** @typedef {{id: string, title: string, params: Param[], data: string | null}} Game */
/** @typedef {{seat: number, seats: string[], book: string | null, example: boolean}} Bridge */
/** @typedef {{games: Game[], bridges: Bridge[], models: Choice[]}} Offer */
/** @typedef {import("./choices.js").Choices} Choices */

/** @param {string} label @param {HTMLElement} control */
function labelled(label, control) {
    return h("label", {}, h("span", { class: "muted" }, label), control);
}

/** @param {Param} param @param {Record<string, string>} values @param {() => void} onChange */
function paramControl({ id, label, value, choices }, values, onChange) {
    const shown = values[id] ?? value;
    /** @param {string} chosen */
    const set = (chosen) => {
        values[id] = chosen;
        onChange();
    };
    if (choices) {
        return labelled(label, select(choices, shown, set));
    }
    const input = h("input", { value: shown, size: 7, name: id });
    input.oninput = () => set(input.value);
    return labelled(label, input);
}

/** @param {Bridge} bridge @param {Choices["file"]} file @returns {Choice[]} */
function listSources({ book, example }, file) {
    return [
        ...(file ? [{ id: "file", label: file.name }] : []),
        ...(book && importedPrograms()[book]
            ? [{ id: "book", label: tr("The book's listing") }]
            : []),
        ...(example ? [{ id: "example", label: tr("Our calculator program") }] : []),
    ];
}

/** @param {string} kind @param {Choices} choices @param {(change: Partial<Choices>) => void} redraw */
function dataControl(kind, { data }, redraw) {
    const own = { id: "own", label: tr("The game's own") };
    const choose = async () => {
        const file = await chooseFile();
        try {
            return file && redraw({ data: { name: file.name, text: await decodeFile(file) } });
        } catch (error) {
            notifyError(error, file?.name);
        }
    };
    const list = select(
        [own, ...(data ? [{ id: "file", label: data.name }] : [])],
        data ? "file" : own.id,
        () => redraw({ data: undefined }),
    );
    return [
        labelled(kind[0].toUpperCase() + kind.slice(1), list),
        button(tr("Choose a file…"), choose, { id: "audit-data" }),
    ];
}

/**
 * @param {Visit} visit @param {Offer} offer @param {number} index @param {Choices} choices
 * @param {{run: () => unknown, forget: () => void}} actions `forget` drops a report that is outdated
 */
export async function auditForm(
    visit,
    { games, bridges, models },
    index,
    choices,
    { run, forget },
) {
    const [game, bridge] = [games[index], bridges[index]];
    const titles = await gameList(games, game);
    const form = h("div", { class: "sheet" });
    const showAddress = () => {
        visit.setAddress(addressOf(choices));
        remember(choices);
    };
    const onChange = () => {
        forget();
        showAddress();
    };
    /** @param {Partial<Choices>} change */
    const redraw = (change) => {
        Object.assign(choices, change);
        draw();
        forget();
    };
    /** @param {UserFile | null} file */
    const take = async (file) => {
        try {
            if (file) {
                const { answers, reading } = await readListing(file);
                const packed = await pack(file.bytes);
                const read = { name: file.name, packed, encoding: answers.encoding, reading };
                redraw({ file: read, source: "file", model: answers.model ?? "" });
            }
        } catch (error) {
            notifyError(error, file?.name);
        }
    };
    /** @param {"seat" | "model" | "angle"} key @param {string} id */
    const choose = (key, id) => {
        choices[key] = id;
        forget();
    };
    /** @param {string} label @param {"source" | "seat" | "model" | "angle"} key @param {Choice[]} list */
    const chooser = (label, key, list) =>
        labelled(
            label,
            select(
                list,
                choices[key],
                (id) => (key === "source" ? redraw({ source: id }) : choose(key, id)),
                { name: key },
            ),
        );
    /** @param {boolean} isAdvanced */
    const params = (isAdvanced) =>
        game.params
            .filter(({ advanced }) => advanced === isAdvanced)
            .map((param) => paramControl(param, choices.values, onChange));

    function draw() {
        const sources = listSources(bridge, choices.file);
        choices.source = (sources.find(({ id }) => id === choices.source) ?? sources[0])?.id ?? "";
        const seats = bridge.seats.map((label, seat) => ({ id: String(seat), label }));
        const own = { id: "", label: tr("As in the listing") };
        const angles = [
            { id: "r", label: tr("Radians") },
            { id: "d", label: tr("Degrees") },
            { id: "g", label: tr("Grads") },
        ];
        const isDoubtful = bridge.book && importRemarks(bridge.book).isDoubtful;
        const remark =
            choices.source === "file"
                ? choices.file?.reading
                : choices.source === "book" && isDoubtful && tr("This reading is in doubt.");
        const hint = bridge.book
            ? tr("Choose a listing, drop one here, or import the book.")
            : tr("Choose or drop a listing that declares its keys, with “plays: {id}”.", {
                  id: game.id,
              });
        /** @param {...(import("../dom.js").Child | import("../dom.js").Child[])} children */
        const row = (...children) => h("div", { class: "row" }, ...children);
        fill(
            form,
            row(
                labelled(tr("Game"), titles),
                bridge.seat >= 0 && chooser(tr("The listing's seat"), "seat", seats),
                sources.length > 0 && chooser(tr("Listing"), "source", sources),
                button(tr("Choose a listing…"), async () => take(await chooseFile())),
            ),
            remark && h("p", { class: "muted" }, remark),
            row(params(false), game.data ? dataControl(game.data, choices, redraw) : []),
            h(
                "details",
                { open: Boolean(choices.model || choices.angle) },
                h("summary", {}, tr("More parameters")),
                row(
                    chooser(tr("Model"), "model", [own, ...models]),
                    chooser(tr("Angles"), "angle", [own, ...angles]),
                    params(true),
                ),
            ),
            row(
                button(tr("Run the audit"), run, { class: "primary", disabled: !choices.source }),
                !choices.source && h("span", { class: "muted" }, hint),
            ),
        );
    }

    visit.takes = ["listing", "game"];
    visit.onDrop = (file) => (file.kind === "game" ? bringRules(file) : take(file));
    draw();
    showAddress();
    return form;
}
