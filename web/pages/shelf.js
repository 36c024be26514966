// The user's collection: a folder of listings with their instructions, to search and to play.
import { button, fill, h } from "../dom.js";
import { readFiles } from "../dropped.js";
import { sharedEngine } from "../engine.js";
import { askEncoding, download, textFile } from "../files.js";
import { addVersions, newId, things, watchThings } from "../keeper.js";
import { N_, tr } from "../lang.js";
import { describeError } from "../notices.js";
import { navigate } from "../shell.js";

/** @typedef {import("../files.js").UserFile} UserFile */
/** @typedef {import("../keeper.js").Thing} Thing */
/** @typedef {{path: string, reason?: string, line?: number, isInCodePage?: boolean, text?: string, card?: any}} Taken */

const ROWS_MAX = 100;

/** @param {string} text */
const folded = (text) => text.toLowerCase().replaceAll("ё", "е");

/** @param {UserFile[]} files @param {string | null} encoding @returns {Promise<Taken[]>} */
async function read(files, encoding) {
    const [path, file] = [files.map(({ name }) => name), files.map(({ bytes }) => bytes)];
    return (await sharedEngine.call("shelf", "import", { path, file, encoding })).files;
}

/** Returns what to tell the user. @param {UserFile[]} files */
async function shelve(files) {
    let taken = await read(files, null);
    const foreign = taken.findIndex(({ isInCodePage }) => isInCodePage);
    const encoding = foreign >= 0 && (await askEncoding(files[foreign]).catch(() => null));
    taken = encoding ? await read(files, encoding) : taken;
    const known = new Set(things("shelf").flatMap(({ versions }) => versions.map((v) => v.text)));
    const programs = taken.filter(({ text }) => text);
    const fresh = programs.filter(({ text = "" }) => !known.has(text));
    const at = Date.now();
    addVersions(
        fresh.map(({ text = "", card }) => {
            return {
                key: newId(),
                id: newId(),
                kind: "shelf",
                name: card.title,
                at,
                text,
                facts: card,
            };
        }),
    );
    const left = taken.filter(({ reason }) => reason);
    const counts = { fresh: fresh.length, known: programs.length - fresh.length };
    const reasons = left.map(({ path, line, reason }) =>
        h(
            "li",
            {},
            [path, line && tr("line {line}", { line })].filter(Boolean).join(", "),
            ": ",
            reason,
        ),
    );
    return [
        h("p", {}, h("b", {}, tr("New programs: {fresh}. There already: {known}.", counts))),
        left.length > 0 &&
            h(
                "details",
                {},
                h("summary", {}, tr("Files left out: {count}", { count: left.length })),
                h("ul", {}, reasons),
            ),
    ];
}

/** @param {Thing} thing */
function drawProgram({ name, text, facts }) {
    const file = () => textFile(facts.name + ".pmk", text);
    const remark = [
        facts.game !== name && facts.game,
        facts.author,
        facts.has_interface && tr("with instruments"),
    ].filter(Boolean);
    return h(
        "li",
        {},
        h("span", {}, name, h("small", { class: "muted" }, remark.join(" · "))),
        h(
            "span",
            { class: "row", role: "group", "aria-label": name },
            button(tr("Play it"), () => navigate("#/play/own-game", file())),
            button(tr("Run on the calculator"), () => navigate("#/calc", file())),
            button(".pmk", () => download(file().name, text), {
                title: tr("Download the listing"),
            }),
        ),
    );
}

/** Titles that have the words come before instructions that do.
 * @param {HTMLElement} list @param {string} query */
function drawShelf(list, query) {
    const words = folded(query).split(/\s+/).filter(Boolean);
    /** @param {string} text */
    const hasWords = (text) => words.every((word) => folded(text).includes(word));
    const all = things("shelf").sort((a, b) => a.name.localeCompare(b.name));
    const named = all.filter(({ name, facts }) =>
        hasWords([name, facts.name, facts.game].join(" ")),
    );
    const found = [
        ...new Set([...named, ...all.filter(({ name, text }) => hasWords(name + text))]),
    ];
    const counts = { shown: Math.min(found.length, ROWS_MAX), found: found.length };
    fill(
        list,
        all.length > 0 && h("p", { class: "muted" }, tr("Shown: {shown} of {found}.", counts)),
        h("ul", { class: "sheet" }, found.slice(0, ROWS_MAX).map(drawProgram)),
    );
}

/** @param {string} label @param {boolean} isFolder @param {(files: Promise<UserFile[]>) => unknown} take */
function chooser(label, isFolder, take) {
    const input = h("input", {
        type: "file",
        multiple: true,
        webkitdirectory: isFolder,
        hidden: true,
    });
    input.onchange = () => {
        const found = [...(input.files ?? [])].map((file) => ({
            file,
            name: file.webkitRelativePath || file.name,
        }));
        take(readFiles(found.filter(({ name }) => !/(^|\/)[.]/.test(name))));
        input.value = "";
    };
    return [button(label, () => input.click(), { class: isFolder && "primary" }), input];
}

/** @type {import("../shell.js").Page} */
export const page = {
    id: "shelf",
    title: N_("Shelf"),
    order: 91,
    async open(visit) {
        const list = h("div", { class: "programs" });
        const outcome = h("div", { id: "outcome", role: "status" });
        const search = h("input", {
            type: "search",
            "aria-label": tr("Search"),
            placeholder: tr("Search"),
        });
        const draw = () => drawShelf(list, search.value);
        search.oninput = draw;
        /** @param {Promise<UserFile[]>} files */
        const take = async (files) => {
            fill(outcome, tr("Reading…"));
            try {
                fill(outcome, await shelve(await files));
            } catch (error) {
                fill(outcome, h("span", { class: "error" }, describeError(error)));
            }
        };
        const about = tr(
            "Drop a folder of calculator programs here, or several files. Each is joined to the instructions beside it, and stays in this browser.",
        );
        const choosers = [
            ...chooser(tr("Choose a folder…"), true, take),
            ...chooser(tr("Choose files…"), false, take),
        ];
        visit.root.append(
            h(
                "div",
                { class: "sheet" },
                h("h1", {}, tr("Shelf")),
                h("p", {}, about),
                h("div", { class: "row" }, choosers, search),
                outcome,
            ),
            list,
        );
        visit.onDrop = (file) => take(Promise.resolve([file]));
        watchThings(draw, visit.signal);
        draw();
        await (visit.file?.company && take(Promise.resolve(visit.file.company)));
    },
};
