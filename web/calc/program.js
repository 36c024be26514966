// The program's sheet: where it comes from, where it goes, and its own instructions.
import { button, fill, h, select, selectLine } from "../dom.js";
import { Refusal, Stopped } from "../engine.js";
import { decodeFile, download, textFile } from "../files.js";
import { importedPrograms } from "../imported.js";
import { keep } from "../keeper.js";
import { NC_, tr } from "../lang.js";
import { describeError, notify, notifyError, openDialog } from "../notices.js";
import { navigate, openChosenFile } from "../shell.js";
import { EepromGuide } from "./eeprom.js";
import { linkTo } from "./link.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./session.js").View} View */
/** @typedef {import("../files.js").Example} Example */

const STOP_CODE = "50";

/** @param {import("../files.js").UserFile} file */
export const isEeprom = ({ name, kind }) => kind === "eeprom" || /[.]eeprom$/i.test(name);

/** @param {Session} session @param {import("../files.js").UserFile} file */
export async function openFile(session, file) {
    try {
        if (isEeprom(file)) {
            await session.call("eeprom", { file: await decodeFile(file) });
            notify(tr("{name} is now the МК-52's EEPROM.", { name: file.name }));
        } else {
            await session.open(file);
        }
    } catch (error) {
        notifyError(error, file.name);
    }
}

/** A listing that does not load stays in the dialog, with its bad line selected. If the user
 * gives up, its text is kept.
 * @param {Session} session */
export function openPasteDialog(session, text = "", loadsAtOnce = false) {
    const area = h("textarea", {
        id: "calc-paste-text",
        "aria-label": tr("The text of the program"),
        placeholder: "00.П0  01.1  02.ИП0  03.×  04.FL0  05.02  06.С/П",
        rows: 12,
        wrap: "off",
        spellcheck: "false",
        autofocus: true,
    });
    const problem = h("p", { class: "error", role: "alert" });
    const load = async () => {
        try {
            await session.open(textFile("", area.value));
            dialog.close("loaded");
        } catch (error) {
            problem.textContent = error instanceof Stopped ? "" : describeError(error);
            selectLine(area, error instanceof Refusal ? error.line : 0);
        }
    };
    const dialog = openDialog(
        tr("Paste a listing"),
        h("p", { class: "muted" }, tr("From a forum, a magazine or another emulator, as it is.")),
        area,
        problem,
        button(tr(NC_("calculator", "Load")), load, { id: "calc-paste-load", class: "primary" }),
    );
    const spare = () => dialog.returnValue || !area.value.trim() || keep("listing", area.value);
    addEventListener("pagehide", spare);
    dialog.addEventListener("close", () => (spare(), removeEventListener("pagehide", spare)));
    area.value = text;
    return loadsAtOnce && load();
}

/** The dialog stays, with the bad line selected, until all of it is sound. @param {Session} session */
function editHeading(session) {
    const title = h("input", { id: "calc-title", value: session.view?.title });
    const notes = h("textarea", { id: "calc-notes", rows: 6 }, session.view?.rawNotes);
    const fields = h(
        "textarea",
        {
            id: "calc-fields",
            rows: 8,
            wrap: "off",
            spellcheck: "false",
            placeholder: 'register: R1 fuel "Fuel"\ngauge: fuel',
        },
        session.view?.fields,
    );
    const problem = h("p", { class: "error", role: "alert" });
    const apply = async () => {
        try {
            await session.describe({
                title: title.value,
                notes: notes.value,
                fields: fields.value,
            });
            dialog.close("applied");
        } catch (error) {
            problem.textContent = describeError(error);
            selectLine(fields, error instanceof Refusal ? error.line : 0);
        }
    };
    const dialog = openDialog(
        tr("Describe the program"),
        h("label", { class: "calc-heading" }, tr("Title"), title),
        h("label", { class: "calc-heading" }, tr("Instructions"), notes),
        h("label", { class: "calc-heading" }, tr("Interface"), fields),
        problem,
        button(tr("Apply"), apply, { id: "calc-apply", class: "primary" }),
    );
    const typed = () => [title.value, notes.value, fields.value].join("\n");
    const before = typed();
    const spare = () =>
        dialog.returnValue || typed() === before || keep("draft", typed(), { name: title.value });
    addEventListener("pagehide", spare);
    dialog.addEventListener("close", () => (spare(), removeEventListener("pagehide", spare)));
}

/** @param {Session} session */
async function share(session) {
    const value = await linkTo(session.view?.machine ?? "");
    const input = h("input", { id: "calc-link-text", readonly: true, value });
    const copy = async () => {
        input.select();
        await navigator.clipboard.writeText(value);
        notify(tr("The link is copied."));
    };
    const note =
        location.protocol === "file:" &&
        tr("This page is a file on your disk. Others add the part from # on to their own copy.");
    openDialog(
        tr("A link to this machine"),
        h("p", {}, tr("It holds the program, the registers and the instructions.")),
        h("div", { class: "row calc-link" }, input, button(tr("Copy"), copy, { class: "primary" })),
        note && h("p", { class: "muted" }, note),
    );
    input.select();
}

/** @param {Example} example */
const exampleLabel = ({ name, text }) => /^# title: (.*)/m.exec(text)?.[1] ?? name;

/** @param {Session} session @param {Example[]} examples */
function createLibrary(session, examples) {
    const programs = [
        ...examples.map((example) => ({ label: exampleLabel(example), text: example.text })),
        ...Object.entries(importedPrograms()).map(([label, text]) => ({ label, text })),
    ];
    const choices = programs.map(({ label }, i) => ({ id: String(i), label }));
    const title = tr(NC_("calculator", "Examples"));
    /** @param {string} id */
    const choose = (id) => {
        list.value = "";
        list.blur();
        return id && session.open(textFile("", programs[Number(id)].text), { isOurs: true });
    };
    /** @type {HTMLSelectElement} */
    const list = select([{ id: "", label: title }, ...choices], "", choose, {
        id: "calc-example",
        "aria-label": title,
    });
    return list;
}

/** Whether the program stands at a stop of its own, where Start would spoil what it has done.
 * @param {View} view */
const isUnderWay = ({ mode, next, length, cells }) =>
    mode === "paused" ||
    (mode === "idle" &&
        next < length &&
        cells[next - 1]?.code === STOP_CODE &&
        !cells[next - 1].isOperand);

export class Program {
    #shown = "";
    #name = h("div", { class: "name" });
    #warnings = h("ul", { class: "warnings" });
    #about = h("div", { id: "calc-about", class: "about" });
    #session;
    #start;
    #goOn;
    #eeprom;

    /** @param {Session} session @param {Example[]} examples */
    constructor(session, examples) {
        this.#session = session;
        const save = () => {
            const name = session.view?.title.replace(/[^\p{L}\p{N}]+/gu, "-") || "program";
            download(name + ".pmk", session.view?.machine ?? "");
        };
        const play = () => navigate("#/play/own-game", textFile("", session.view?.machine ?? ""));
        const files = h(
            "div",
            { class: "row" },
            createLibrary(session, examples),
            button(tr("Paste…"), () => openPasteDialog(session), { id: "calc-paste" }),
            button(tr("Open…"), openChosenFile),
            button(tr(NC_("calculator", "Save")), save, { id: "calc-save" }),
            button(tr("Link…"), () => share(session), { id: "calc-link" }),
            button(tr("Describe…"), () => editHeading(session), { id: "calc-describe" }),
            button(tr("Play it"), play, {
                id: "calc-play",
                title: tr("As a game, with undo and saves"),
            }),
        );
        this.#eeprom = new EepromGuide(session);
        this.#start = button("", () => session.command("start"), { id: "calc-start" });
        this.#goOn = button(tr("Go on: С/П"), () => session.command("С/П"), {
            id: "calc-go-on",
            class: "primary",
        });
        const keys = h("div", { class: "row" }, this.#goOn, this.#start, this.#name);
        /** What must be in view with the display. */
        this.lead = h("section", { class: "sheet lead" }, keys, this.#warnings);
        this.element = h(
            "section",
            { class: "sheet program" },
            files,
            this.#about,
            this.#eeprom.element,
        );
    }

    /** @param {View} view */
    show(view) {
        const { name: title, author, notes, warnings, startKeys: keys, length, mode } = view;
        const { reading } = this.#session;
        this.#eeprom.show(view);
        // While it runs, the buttons stay where they are.
        this.#goOn.disabled = mode === "running";
        this.#goOn.hidden = mode === "running" ? this.#goOn.hidden : !isUnderWay(view);
        const start = tr("Start: {keys}", { keys });
        const label = this.#goOn.hidden ? start : tr("Start over");
        this.#start.disabled = length === 0;
        const shown = JSON.stringify([title, author, notes, warnings, label, reading]);
        if (shown === this.#shown) {
            return;
        }
        this.#shown = shown;
        Object.assign(this.#start, { textContent: label, title: start + "  (!)" });
        this.#start.classList.toggle("primary", this.#goOn.hidden);
        fill(this.#name, title && h("h2", { title }, title), h("span", { class: "muted" }, author));
        fill(
            this.#warnings,
            warnings.map((warning) => h("li", {}, warning)),
        );
        fill(
            this.#about,
            reading && h("p", { class: "reading muted" }, reading),
            notes && h("p", { class: "notes", tabindex: 0 }, notes.trim()),
        );
    }
}
