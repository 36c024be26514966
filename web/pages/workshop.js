// The Workshop: BASIC or steps on one side, and their listing and chart on the other.
import { readListing } from "../calc/reading.js";
import { button, h, select } from "../dom.js";
import { sharedEngine } from "../engine.js";
import { chooseFile, decodeFile, download, exampleFiles, textFile } from "../files.js";
import { language, N_, NC_, tr } from "../lang.js";
import { unpack } from "../packed.js";
import {
    actionButton,
    CHART_ACTIONS,
    fileName,
    LISTING_ACTIONS,
    MAIN_ACTIONS,
} from "../workshop/actions.js";
import { Bench } from "../workshop/bench.js";

/** @typedef {import("../files.js").Example} Example */

/** One program, in English and in Russian. */
const TWINS = ["guess.bas", "ugadai.bas"];
const MODELS = [
    { id: "b3-34", label: "Б3-34" },
    { id: "mk54", label: "МК-54" },
    { id: "mk56", label: "МК-56" },
    { id: "mk61", label: "МК-61" },
    { id: "mk52", label: "МК-52" },
];

/** @param {Uint8Array} file @returns {Promise<string>} */
const kindOf = async (file) => (await sharedEngine.call("files", "kind", { file })).kind;

/** A text stays as it was written; only a listing that is no text is turned into one.
 * @param {Bench} bench @param {import("../files.js").UserFile | null | undefined} file */
async function openFile(bench, file) {
    if (!file) {
        return;
    }
    const kind = await kindOf(file.bytes);
    const isBasic = kind === "basic" || (kind !== "listing" && /\.bas$/i.test(file.name));
    const decoded = sharedEngine.call("files", "decode", { file: file.bytes });
    const text = await decoded.then(
        (reply) => reply.text,
        async () => (kind === "listing" ? (await readListing(file)).pmk : decodeFile(file)),
    );
    bench.begin(text, { isBasic }, file.name);
}

/** A paste that makes up the whole text says what it is. @param {Bench} bench @param {InputEvent} event */
async function followPaste(bench, { inputType, data }) {
    const { text } = bench;
    if (inputType === "insertFromPaste" && (!data || data.length * 2 > text.length)) {
        const kind = await kindOf(textFile("", text).bytes);
        if (text === bench.text && ["basic", "listing"].includes(kind)) {
            bench.set({ isBasic: kind === "basic" });
        }
    }
}

/** @param {Bench} bench @param {Example[]} examples */
function fileRow(bench, examples) {
    const title = tr(NC_("BASIC", "Examples"));
    const choices = examples.map(({ name }) => ({ id: name, label: name }));
    /** @param {string} name */
    const choose = (name) => {
        const text = examples.find((one) => one.name === name)?.text ?? "";
        list.value = "";
        bench.begin(text, { isBasic: name.endsWith(".bas") }, name);
    };
    /** @type {HTMLSelectElement} */
    const list = select([{ id: "", label: title }, ...choices], "", choose, {
        id: "workshop-example",
        "aria-label": title,
    });
    const save = () =>
        download(fileName(bench, bench.settings.isBasic ? ".bas" : ".pmk"), bench.text);
    /** Steps begin with the line that allows names, numbers and formulas. */
    const startAnew = () => {
        bench.begin("", {});
        bench.editor.area.value = bench.settings.isBasic ? "" : "# pmk: 2\n";
        bench.editor.area.focus();
    };
    return h(
        "div",
        { class: "row" },
        list,
        button(tr(NC_("workshop", "New")), startAnew, { id: "workshop-new" }),
        button(tr(NC_("BASIC", "Open")), async () => openFile(bench, await chooseFile())),
        button(tr(NC_("BASIC", "Save")), save, { id: "workshop-save" }),
    );
}

/** @param {Bench} bench */
function settingsRow(bench) {
    const languages = [
        { id: "basic", label: tr("BASIC") },
        { id: "steps", label: tr(NC_("workshop", "Steps")) },
    ];
    const written = select(languages, "", (id) => bench.set({ isBasic: id === "basic" }), {
        id: "workshop-language",
        "aria-label": tr("What the text is written in"),
    });
    const model = select(MODELS, "", (id) => bench.set({ model: id }), {
        id: "workshop-model",
        "aria-label": tr("Model"),
    });
    /** @type {HTMLInputElement} */
    const positive = h("input", {
        type: "checkbox",
        id: "workshop-positive",
        onchange: () => bench.set({ positive: positive.checked }),
    });
    const promise = h("label", {}, positive, " ", tr("Whole parts only of numbers from 0 up"));
    const show = () => {
        const namesModel = !bench.settings.isBasic && /^\s*#\s*model\s*:/im.test(bench.text);
        written.value = bench.settings.isBasic ? "basic" : "steps";
        model.value = (namesModel && bench.build?.model) || bench.settings.model;
        model.disabled = namesModel;
        model.title = namesModel ? tr("The text names its model") : "";
        positive.checked = bench.settings.positive;
    };
    return { element: h("div", { class: "row" }, written, model, promise), show };
}

/** @param {Bench} bench @param {Example[]} examples */
function layOut(bench, examples) {
    const { editor, result } = bench;
    const settings = settingsRow(bench);
    const [main, listing, chart] = [MAIN_ACTIONS, LISTING_ACTIONS, CHART_ACTIONS].map((actions) =>
        actions.map((action) => actionButton(bench, action)),
    );
    bench.onChange = () => [settings, ...main, ...listing, ...chart].forEach(({ show }) => show());
    bench.onChange();
    main[0].element.className = "primary";
    /** @param {{element: HTMLElement}[]} parts */
    const row = (parts) =>
        h(
            "div",
            { class: "row" },
            parts.map(({ element }) => element),
        );
    const source = [fileRow(bench, examples), settings.element, editor.element, result.notes];
    return [
        h("section", { class: "sheet workshop-source" }, source),
        h(
            "div",
            { class: "workshop-results" },
            h("section", { class: "sheet" }, result.size, row(main), result.steps, row(listing)),
            h("section", { class: "sheet" }, result.chart, row(chart)),
        ),
        bench.sheet,
    ];
}

/** @param {import("../shell.js").Visit} visit @param {Bench} bench */
async function openLink({ query, setAddress }, bench) {
    const packed = query.get("basic") ?? query.get("steps");
    const model = MODELS.find(({ id }) => id === query.get("model"))?.id ?? "mk61";
    setAddress("#/workshop");
    if (packed !== null) {
        const text = new TextDecoder().decode(await unpack(packed));
        bench.begin(text, { isBasic: query.has("basic"), model, positive: query.has("positive") });
    }
}

/** @type {import("../shell.js").Page} */
export const page = {
    id: "workshop",
    title: N_("Workshop"),
    order: 25,
    async open(visit) {
        const [first, twin] = language() === "ru" ? [...TWINS].reverse() : TWINS;
        const examples = (await exampleFiles("workshop/")).filter(({ name }) => name !== twin);
        const bench = new Bench(visit, examples.find(({ name }) => name === first)?.text ?? "");
        visit.root.append(...layOut(bench, examples));
        bench.editor.area.addEventListener("input", (event) =>
            followPaste(bench, /** @type {InputEvent} */ (event)),
        );
        visit.takes = visit.prefers = ["listing", "basic"];
        visit.onDrop = (file) => openFile(bench, file);
        await openLink(visit, bench);
        await openFile(bench, visit.file);
    },
};
