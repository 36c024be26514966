// The frame round every page: the header, the address, dropped files, language and theme.
import { createDisplay } from "./display.js";
import { button, fill, h } from "./dom.js";
import { droppedFiles } from "./dropped.js";
import { Engine, Refusal, sharedEngine, Stopped } from "./engine.js";
import { chooseFile } from "./files.js";
import { isAtRisk } from "./keeper.js";
import { language, setLanguage, tr } from "./lang.js";
import { noticeBoard, notifyError } from "./notices.js";
import { install, opening, openingListing } from "./site.js";
import { load, store } from "./storage.js";
import { takeOverReleased } from "./things/released.js";

/** @typedef {import("./files.js").UserFile} UserFile */
/**
 * One stay on a page. It ends when the user leaves or changes the language.
 * @typedef {object} Visit
 * @property {HTMLElement} root empty, for the page to fill
 * @property {string[]} path for #/audit/bachet?heap=9, ["bachet"]
 * @property {URLSearchParams} query
 * @property {Engine} engine this visit's own; it is stopped at the end
 * @property {AbortSignal} signal aborted at the end: for listeners and timers
 * @property {Record<string, any>} carried empty; with `keepsEngine`, the same object as before a
 *     change of language
 * @property {(address: string) => void} setAddress rewrites the address, unless the user has left
 * @property {UserFile} [file] a file that the page has claimed
 * @property {(file: UserFile) => unknown} [onDrop] set it to get the files that no page claims, if
 *     their kind is unknown or in `takes`
 * @property {string[]} [takes] kinds of file; unless it is set, listings
 * @property {string[]} [prefers] those of them that it gets even if a page claims them
 */
/**
 * Each file of web/pages/ exports one as `page`.
 * @typedef {object} Page
 * @property {string} id its address is #/ID
 * @property {string} [title] marked; with one, it is in the header
 * @property {number} order in the header; the first is the home page
 * @property {(visit: Visit) => unknown} open
 * @property {boolean} [keepsEngine] a change of language leaves its engine running
 * @property {(file: UserFile) => boolean | Promise<boolean>} [claims] whether a dropped file is
 *     surely this page's, wherever it is dropped
 * @property {(file: UserFile) => boolean | Promise<boolean>} [adopts] whether it takes a file, by its kind, that no
 *     page claims and that the page in view has no use for
 */

/** @type {Page[]} */
let pages = [];
/** @type {{visit: Visit, page: Page, ending: AbortController, address: string} | undefined} */
let current;
const header = h("header", { class: "top" });
const alarm = h("p", { id: "alarm", role: "alert" });

/** Goes to an address such as "#/calc", with a file for that page.
 * @param {string} address @param {UserFile} [file] */
export function navigate(address, file, replaces = false) {
    history[replaces ? "replaceState" : "pushState"](null, "", address);
    show(file);
}

/** @param {string} id */
export function hasPage(id) {
    return pages.some((page) => page.id === id);
}

/** Hands a file to the page that it belongs to. @param {UserFile} brought */
export async function openFile({ name, bytes }) {
    const told = await sharedEngine.call("files", "kind", { file: bytes });
    const file = { name, bytes, kind: told.kind, game: told.game };
    const { onDrop, takes = ["listing"], prefers = [] } = current?.visit ?? {};
    for (const page of prefers.includes(file.kind) ? [] : pages) {
        if (await page.claims?.(file)) {
            return navigate("#/" + page.id, file);
        }
    }
    if (onDrop && (file.kind === "unknown" || takes.includes(file.kind))) {
        return onDrop(file);
    }
    for (const page of pages) {
        if (await page.adopts?.(file)) {
            return navigate("#/" + page.id, file);
        }
    }
    throw new Refusal(tr("this is {kind}, which the page cannot open", { kind: told.name }));
}

/** @param {UserFile | null} file */
function receive(file) {
    return file && openFile(file).catch((error) => notifyError(error, file.name));
}

/** @param {UserFile} file */
async function isBook(file) {
    const book = pages.find(({ id }) => id === "book");
    return book?.claims?.(file);
}

/** A folder, or several files with a listing among them, is a collection. @param {UserFile[]} files */
async function receiveAll(files) {
    for (const { bytes, name } of files.length > 1 || files[0]?.name.includes("/") ? files : []) {
        const { kind } = await sharedEngine.call("files", "kind", { file: bytes });
        if (kind === "listing" && !(await isBook({ name, bytes, kind }))) {
            return navigate("#/shelf", { name, bytes, company: files });
        }
    }
    for (const file of files) {
        await receive(file);
    }
}

/** Asks for a file, and takes it as if it had been dropped. */
export async function openChosenFile() {
    await receive(await chooseFile());
}

function applyTheme() {
    const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    document.documentElement.dataset.theme = load("theme", preferred);
}

function switchTheme() {
    store("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark");
    applyTheme();
}

function switchLanguage() {
    setLanguage(language() === "ru" ? "en" : "ru");
    const stays = current?.page.keepsEngine && current.address === location.hash;
    show(undefined, stays ? current?.visit : undefined);
    document.getElementById("language")?.focus();
}

/** It stays for as long as some work is not stored. */
function drawAlarm() {
    const words = tr(
        "The browser's store is full or closed, so your latest work lasts only until this tab closes.",
    );
    const link = h("a", { href: "#/things" }, tr("Export it, or make room, in My things."));
    fill(alarm, isAtRisk() ? [words, " ", link] : []);
}

/** @param {Page} shown */
function drawHeader(shown) {
    const links = pages.map((page) => {
        const attributes = { href: "#/" + page.id, "aria-current": page === shown && "page" };
        return page.title && h("a", attributes, tr(page.title));
    });
    // Without the name, the display's word reads as a fault of the page.
    const name = h("b", {}, "eggog");
    const theme = tr("Light or dark");
    fill(
        header,
        h("a", { class: "logo", href: "#/", "aria-label": "eggog" }, createDisplay("EГГ0Г"), name),
        h("nav", { id: "pages", onclick: () => openMenu(false) }, links),
        button(tr("Open…"), openChosenFile, {
            id: "open",
            title: tr("A save, a program, a ticket, a course, a matrix or the book"),
        }),
        button(language() === "ru" ? "English" : "Русский", switchLanguage, { id: "language" }),
        button("◐", switchTheme, { id: "theme", title: theme, "aria-label": theme }),
        button("☰", () => openMenu(!header.classList.contains("is-open")), {
            id: "menu",
            "aria-label": tr("Menu"),
            "aria-controls": "pages",
        }),
    );
    openMenu(false);
}

/** In a narrow window the links to the pages are folded away. @param {boolean} isOpen */
function openMenu(isOpen) {
    header.classList.toggle("is-open", isOpen);
    header.querySelector("#menu")?.setAttribute("aria-expanded", String(isOpen));
}

/** The address changes at once when a link is followed, and "hashchange" comes later. A page that
 * rewrote it between the two would call the user back.
 * @param {Visit} visit @param {string} address */
function setAddress(visit, address) {
    if (current?.visit === visit && current.address === location.hash) {
        history.replaceState(null, "", address);
        current.address = location.hash;
    }
}

/** @param {UserFile} [file] @param {Visit} [last] the visit whose engine goes on */
function show(file, last) {
    const isFirst = !current;
    current?.ending.abort();
    if (!last) {
        current?.visit.engine.close();
    }
    noticeBoard.replaceChildren();
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    const [route, ...query] = location.hash.slice("#/".length).split("?");
    const [id, ...path] = route.split("/");
    const page = pages.find((one) => one.id === id) ?? pages[0];
    const root = h("main", { class: "page-" + page.id, tabindex: -1 });
    const ending = new AbortController();
    /** @type {Visit} */
    const visit = {
        root,
        path,
        query: new URLSearchParams(query.join("?")),
        engine: last?.engine ?? new Engine(),
        carried: last?.carried ?? {},
        signal: ending.signal,
        setAddress: (address) => setAddress(visit, address),
        file,
    };
    current = { visit, page, ending, address: location.hash };
    document.documentElement.lang = language();
    document.title = page.title ? tr(page.title) + " · eggog" : "eggog";
    document.querySelector("main")?.remove();
    drawHeader(page);
    drawAlarm();
    header.after(root);
    scrollTo(0, 0);
    // What had the focus is gone, and a screen reader must hear that the page is another.
    if (!isFirst) {
        root.focus({ preventScroll: true });
    }
    (async () => page.open(visit))().catch((error) => notifyError(error, file?.name));
}

function listenForDrops() {
    /** @param {DragEvent} event @param {boolean} isOver */
    const mark = (event, isOver) => {
        if (event.dataTransfer?.types.includes("Files")) {
            event.preventDefault();
            document.body.classList.toggle("is-drop-target", isOver);
        }
    };
    addEventListener("dragover", (event) => mark(event, true));
    addEventListener("dragleave", (event) => mark(event, false));
    addEventListener("drop", async (event) => {
        mark(event, false);
        const files = event.dataTransfer && droppedFiles(event.dataTransfer);
        await files?.then(receiveAll).catch(notifyError);
    });
}

/** @param {Page[]} found */
export function start(found) {
    pages = found.sort((a, b) => a.order - b.order);
    applyTheme();
    matchMedia("(prefers-color-scheme: dark)").onchange = applyTheme;
    document.body.append(alarm, header, noticeBoard);
    takeOverReleased();
    addEventListener("refusal", drawAlarm);
    addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
    addEventListener("hashchange", () => location.hash !== current?.address && show());
    addEventListener("unhandledrejection", (event) => {
        notifyError(event.reason);
        if (event.reason instanceof Stopped || event.reason instanceof Refusal) {
            event.preventDefault();
        }
    });
    listenForDrops();
    if (location.hash || !openingListing()) {
        show();
    } else {
        opening().then(({ address, file }) => location.hash || navigate(address, file, true));
    }
    install(header);
}
