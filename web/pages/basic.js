// BASIC: an editor beside a console.
import { codeOf, keyButtons } from "../basic/keys.js";
import { PROMPT, Session } from "../basic/session.js";
import { Shelf } from "../basic/shelf.js";
import { button, fill, h, select } from "../dom.js";
import { chooseFile, decodeFile, download, exampleFiles } from "../files.js";
import { language, N_, NC_, tr } from "../lang.js";

/** @typedef {import("../files.js").Example} Example */

const CONTROL_Z = 0x1a;

/** @param {Shelf} shelf @param {import("../files.js").UserFile | null | undefined} file */
async function openFile(shelf, file) {
    if (file) {
        // Ctrl-Z ends a file, unless that is UTF-16 or tokenised.
        const end = file.bytes[0] >= 0xfe ? -1 : file.bytes.indexOf(CONTROL_Z);
        const bytes = end < 0 ? file.bytes : file.bytes.slice(0, end);
        const text = await decodeFile({ ...file, bytes });
        await shelf.open(text.split(String.fromCharCode(CONTROL_Z))[0], file.name);
    }
}

/** @param {Shelf} shelf @param {Example[]} examples */
function exampleList(shelf, examples) {
    const choices = examples.map(({ name }) => ({ id: name, label: name }));
    /** @param {string} name */
    const choose = (name) => {
        list.value = "";
        const example = examples.find((one) => one.name === name);
        return example && shelf.open(example.text, name);
    };
    const title = tr(NC_("BASIC", "Examples"));
    /** @type {HTMLSelectElement} */
    const list = select([{ id: "", label: title }, ...choices], "", choose, {
        id: "basic-example",
        "aria-label": title,
    });
    return list;
}

/** Lights the line where the run stands, and brings it into view. @param {Session} session */
function lightLine({ editor, last: { stop } }) {
    const isThere = (/** @type {string} */ line) => parseInt(line, 10) === stop?.label;
    const row = !stop
        ? -1
        : stop.isFree
          ? stop.label - 1
          : editor.value.split("\n").findIndex(isThere);
    if (editor.dataset.row !== String(row)) {
        editor.dataset.row = String(row);
        editor.style.setProperty("--row", String(row < 0 ? -9 : row));
        const top = row * parseFloat(getComputedStyle(editor).lineHeight);
        if (
            row >= 0 &&
            (top < editor.scrollTop || top > editor.scrollTop + editor.clientHeight - 40)
        ) {
            editor.scrollTop = top - editor.clientHeight / 3;
        }
    }
}

/** The buttons and all that shows the run. @param {Session} session */
function runningSide(session) {
    const { console: lines, display } = session;
    /** On a phone the focus would bring its keyboard over the screen. @param {string} line */
    const command = (line) => () => {
        if (!matchMedia("(pointer: coarse)").matches) {
            lines.input.focus();
        }
        return session.command(line);
    };
    const run = button(tr(NC_("BASIC", "Run")), command("RUN"), {
        id: "basic-run",
        class: "primary",
        title: "Ctrl-Enter",
    });
    const step = button(tr(NC_("BASIC", "Step")), command("STEP"), { id: "basic-step" });
    const stop = button(tr(NC_("BASIC", "Break")), () => session.break(), {
        id: "basic-break",
        title: "Ctrl-C",
    });
    const resume = button(tr(NC_("BASIC", "Continue")), command("CONT"), { id: "basic-continue" });
    const variables = h("pre", {
        id: "basic-variables",
        "aria-label": tr("Variables"),
        tabindex: "0",
    });
    const keys = h("div", { id: "basic-keys", class: "row", hidden: true });
    const showReply = () =>
        display.setReply(session.last.state === "asking" ? lines.input.value : null);
    lines.onInput = () => {
        if (session.takesKeys) {
            [...lines.takeLine()].forEach((letter) => session.press(codeOf(letter) ?? 0));
        }
        showReply();
    };
    session.onChange = () => {
        const { state, stop: place } = session.last;
        lines.setPrompt(state === "ready" ? PROMPT : "");
        lines.element.dataset.state = state;
        if (state === "asking") {
            lines.showQuestion();
        }
        stop.disabled = state === "ready";
        resume.disabled = !place;
        variables.hidden = !place?.variables;
        variables.textContent = place?.variables ?? "";
        if (session.takesKeys && keys.hidden) {
            fill(
                keys,
                keyButtons(session.editor.value, (key) => session.press(key)),
            );
        }
        keys.hidden = !session.takesKeys;
        lightLine(session);
        showReply();
    };
    session.onChange();
    const controls = h("div", { class: "row" }, run, step, stop, resume);
    return h(
        "section",
        { class: "sheet" },
        controls,
        display.element,
        keys,
        lines.element,
        variables,
    );
}

/** @param {Session} session @param {Shelf} shelf @param {Example[]} examples */
function writingSide({ editor }, shelf, examples) {
    const files = [
        exampleList(shelf, examples),
        button(tr(NC_("BASIC", "Open")), async () => openFile(shelf, await chooseFile())),
        button(tr(NC_("BASIC", "Save")), () => download(shelf.fileName, editor.value)),
        shelf.dialects,
    ];
    const earlier = h("a", { href: "#/things" }, tr("My things"));
    return h(
        "section",
        { class: "sheet" },
        h("div", { class: "row" }, files),
        editor,
        h("div", { class: "row foot" }, shelf.reading, earlier),
    );
}

/** @param {Session} session @param {KeyboardEvent} event */
function onKey(session, event) {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    const copies = !getSelection()?.isCollapsed || target === session.editor;
    const isFree = target === session.console.input || target === document.body;
    const code = session.takesKeys && isFree && !ctrlKey && !metaKey && !altKey && codeOf(key);
    if (key === "Enter" && (ctrlKey || metaKey)) {
        event.preventDefault();
        session.console.input.focus();
        session.command("RUN");
    } else if (code) {
        event.preventDefault();
        event.stopPropagation();
        session.press(code);
    } else if (
        (key === "Escape" || (ctrlKey && event.code === "KeyC" && !copies)) &&
        session.isBusy
    ) {
        session.break();
    }
}

/** @type {import("../shell.js").Page} */
export const page = {
    id: "basic",
    title: N_("BASIC"),
    order: 20,
    keepsEngine: true,
    claims: ({ name, kind }) =>
        kind === "basic" || (kind !== "tokenised-basic" && /[.]bas$/i.test(name)),
    async open(visit) {
        const examples = await exampleFiles("basic/");
        if (visit.signal.aborted) {
            return;
        }
        // A run goes on through a change of language.
        const isCarried = Boolean(visit.carried.session);
        /** @type {Session} */
        const session = (visit.carried.session ??= new Session(visit.engine));
        const shelf = new Shelf(session, visit);
        session.editor.ariaLabel = tr("The text of the program");
        session.console.input.ariaLabel = tr("A command or a reply");
        if (!isCarried) {
            const first = language() === "ru" ? "pushka.bas" : "lander.bas";
            shelf.restore(examples.find(({ name }) => name === first)?.text ?? "");
            session.console.print(
                tr("Type RUN to start, or HELP for the commands.") + "\n",
                "note",
            );
        }
        visit.root.append(writingSide(session, shelf, examples), runningSide(session));
        session.console.scroll();
        session.display.element.onclick = () =>
            session.console.input.focus({ preventScroll: true });
        addEventListener("keydown", (event) => onKey(session, event), {
            signal: visit.signal,
            capture: true,
        });
        visit.takes = [];
        visit.onDrop = (file) => openFile(shelf, file);
        await openFile(shelf, visit.file);
    },
};
