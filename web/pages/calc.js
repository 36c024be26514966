// The calculator's front panel, beside its debugger.
import { createChoice } from "../calc/choice.js";
import { ACTIONS, Debugger } from "../calc/debugger.js";
import { Face } from "../calc/face.js";
import { isEeprom, openFile, openPasteDialog, Program } from "../calc/program.js";
import { Registers } from "../calc/registers.js";
import { Session } from "../calc/session.js";
import { h, isTyping } from "../dom.js";
import { Refusal } from "../engine.js";
import { exampleFiles, textFile } from "../files.js";
import { findThing } from "../keeper.js";
import { N_, tr } from "../lang.js";
import { openDialog } from "../notices.js";
import { unpack } from "../packed.js";
import { hold } from "../work.js";

/** The angle switch from left to right. */
const ANGLES = ["r", "g", "d"];
/** Keys that stand for a character of src/panel/keyboard.c. @type {Record<string, string>} */
const CHARACTERS = { Enter: "\n", Backspace: "c", ArrowLeft: "(", ArrowRight: ")" };
/** The Latin characters under Russian letters that are no Latin letters. @type {Record<string, string>} */
const UNDER_RUSSIAN = { х: "[", ъ: "]", Х: "{", Ж: ":", б: ",", ю: ".", Б: "<", Ю: ">" };

/** @param {{usage: string, help: string}[]} commands */
function showHelp(commands) {
    const rows = commands.flatMap(({ usage, help }) => [h("dt", {}, usage), h("dd", {}, help)]);
    const dialog = openDialog(
        tr("Calculator"),
        h(
            "p",
            {},
            tr(
                "Digits, + - * / and Enter can be typed. Space is С/П; h В/О, g БП, p ПП, s П, r ИП, f F, k K, x XY, n /-/, e ВП, Backspace Сх, ← → ШГ. The keys < and > move the angle switch.",
            ),
        ),
        h(
            "p",
            {},
            tr(
                "Click beside a step for a breakpoint, and on a register's name to watch it. ] steps and [ steps back; ↑ ↓ choose a step, b sets a breakpoint there and t runs to it.",
            ),
        ),
        h("p", {}, tr("The command line (:) takes keys in any spelling, and these words:")),
        h("dl", {}, rows),
    );
    dialog.classList.add("calc-help");
}

/** The character of a key, as if the layout were Latin. @param {KeyboardEvent} event */
function characterOf({ key, code }) {
    const isLetter = code.startsWith("Key") && key > "~";
    return CHARACTERS[key] ?? UNDER_RUSSIAN[key] ?? (isLetter ? code[3].toLowerCase() : key);
}

/** @param {Session} session @param {Debugger} debug @returns {Record<string, () => unknown>} */
function shortcuts(session, debug) {
    /** @param {number} by */
    const moveAngle = (by) => {
        const angle = ANGLES[ANGLES.indexOf(session.view?.angle ?? "r") + by];
        return angle && session.command("angle " + angle);
    };
    return {
        ...Object.fromEntries(ACTIONS.map(({ word, key }) => [key, () => debug.act(word)])),
        "!": () => session.command("start"),
        ":": () => debug.line.focus(),
        "<": () => moveAngle(-1),
        ">": () => moveAngle(1),
        t: () => debug.listing.obey("to"),
        b: () => debug.listing.obey("break"),
        ArrowUp: () => debug.listing.move(-1),
        ArrowDown: () => debug.listing.move(1),
    };
}

/** A line of keys is pressed, and anything else is a listing. A line of two-digit numbers can be
 * either, so it waits in the dialog. @param {Session} session @param {string} text */
async function paste(session, text) {
    const line = text.trim();
    if (line.includes("\n") || /^[0-9a-f]{2}(\s+[0-9a-f]{2}){2,}$/i.test(line)) {
        return openPasteDialog(session, text, line.includes("\n"));
    }
    await session.command(line).catch(async (error) => {
        if (!(error instanceof Refusal)) {
            throw error;
        }
        await openPasteDialog(session, text, true);
    });
}

/** Opens what the address or a dropped file brings.
 * @param {import("../shell.js").Visit} visit @param {Session} session */
async function openBrought({ query, file, setAddress }, session) {
    const thing = findThing(query.get("thing") ?? "");
    const packed = query.get("pmk");
    const past = query.get("past"); // the keys that led to a finding of the audit
    setAddress("#/calc");
    if (packed !== null) {
        await session.open({ name: "", bytes: await unpack(packed) }, { past });
    } else if (thing?.kind === "book") {
        await session.open(textFile("", thing.text), { isOurs: true });
    } else if (thing?.kind === "listing" && !thing.facts.isMachine) {
        await openPasteDialog(session, thing.text, true);
    } else if (file) {
        await openFile(session, file);
    }
}

/** @param {import("../shell.js").Visit} visit @param {Session} session @param {Debugger} debug */
function listen({ root, signal }, session, debug) {
    const actions = shortcuts(session, debug);
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
        const character = characterOf(event);
        const control = event.target instanceof HTMLElement ? event.target : root;
        if (event.key === "Escape") {
            control.blur();
        }
        if (isTyping(event) || (control.matches("button, a") && " \n".includes(character))) {
            return;
        }
        const namesRegister = character === "b" && session.view?.prefix === "register";
        if (Object.hasOwn(actions, character) && !namesRegister) {
            event.preventDefault();
            actions[character]();
        } else if (character.length === 1) {
            event.preventDefault();
            session.call("press", { character: character.charCodeAt(0) });
        }
    };
    /** @param {ClipboardEvent} event */
    const onPaste = ({ target, clipboardData }) => {
        const text = clipboardData?.getData("text") ?? "";
        const isForField = target instanceof Element && target.closest("input, dialog");
        if (text.trim() && !isForField) {
            return paste(session, text);
        }
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("paste", onPaste, { signal });
    // A button that kept the focus after a click would take Enter and Space for itself.
    root.onclick = ({ detail, target }) => {
        if (detail > 0 && target instanceof HTMLButtonElement) {
            target.blur();
        }
    };
}

/** @param {Session} session @param {import("../calc/face.js").Model[]} models */
function createSettings(session, models) {
    const names = models.map(({ id, title }) => ({ id, label: title }));
    const speeds = [
        { id: "1", label: tr("Real speed") },
        { id: "10", label: "×10" },
        { id: "100", label: "×100" },
        { id: "max", label: tr("Flat out") },
    ];
    const model = createChoice("calc-model", tr("Model"), names, (id) =>
        session.command("model " + id),
    );
    const speed = createChoice("calc-speed", tr("Speed"), speeds, (id) =>
        session.command("speed " + id),
    );
    return {
        element: h("div", { class: "settings" }, speed.element, model.element),
        /** @param {import("../calc/session.js").View} view */
        show(view) {
            model.show(view.model);
            speed.show(String(view.speed || "max"));
        },
    };
}

/** @type {import("../shell.js").Page} */
export const page = {
    id: "calc",
    title: N_("Calculator"),
    order: 10,
    keepsEngine: true,
    adopts: ({ kind }) => kind === "listing" || kind === "unknown",
    claims: isEeprom,
    async open(visit) {
        const [{ models, help }, examples] = await Promise.all([
            visit.engine.call("calc", "layout"),
            exampleFiles("", ".pmk"),
        ]);
        if (visit.query.has("thing")) {
            hold(visit.query.get("thing") ?? "");
        }
        const session = new Session(visit);
        const face = new Face(session, models);
        const settings = createSettings(session, models);
        const program = new Program(session, examples);
        const debug = new Debugger(session, () => showHelp(help));
        const registers = new Registers(session);
        session.onView = (view) => {
            visit.root.dataset.model = view.model;
            [face, settings, program, debug, registers].forEach((part) => part.show(view));
        };
        await session.restore();
        const machine = h("div", { class: "machine" }, face.element, settings.element);
        visit.root.append(program.lead, machine, program.element, debug.element, registers.element);
        debug.listing.move(0);
        listen(visit, session, debug);
        visit.onDrop = (file) => openFile(session, file);
        await openBrought(visit, session);
    },
};
