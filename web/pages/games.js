// The gallery: every game by chapter, each with a picture that the game itself draws.
import { fill, h } from "../dom.js";
import { Stopped } from "../engine.js";
import { exampleFiles, textFile } from "../files.js";
import { chapters, lastGame } from "../game/catalogue.js";
import { seatsExample, WITH_EXAMPLE } from "../game/example.js";
import { defineGame, linkOfSource, OWN_GAME } from "../game/own.js";
import { parsePicture } from "../game/patch.js";
import { language, N_, tr } from "../lang.js";

/** @typedef {import("../game/types.js").Game} Game */

/** Games that need no reading and that a beginner can win, each with the query that makes it so. */
const STARTERS = {
    "tic-tac-toe": "?seat1=easy",
    hanoi: "",
    bachet: "?seat1=easy",
    "wolves-and-goat": "?seat1=easy",
    artillery: "",
    reversi: "",
};

/** What else people call a game, in either language. @type {Record<string, string>} */
const OTHER_NAMES = {
    reversi: "othello отелло",
    "sea-battle": "battleship морской бой",
    torpedo: "морской бой",
    "tic-tac-toe": "noughts and crosses",
    "code-breaking": "mastermind, bulls and cows, быки и коровы",
    "round-robin": "tournament турнир",
    "base-conversion": "binary hexadecimal двоичная шестнадцатеричная",
    ...Object.fromEntries(
        ["chess-clock", "lone-pawn", "lone-queen", "loyd-mate-in-3", "maharajah"].map((id) => [
            id,
            "chess шахматы",
        ]),
    ),
};

/** Words as the search compares them: with no case, hyphens or ё. @param {string} text */
const plain = (text) =>
    text
        .toLowerCase()
        .replaceAll("ё", "е")
        .replace(/\p{Pd}/gu, " ");

/** The games that are files of examples/, by the id of their section. */
const SHIPPED = {
    originals: { folder: "originals/", ending: ".pmk", title: N_("New games for the МК-61") },
    "game-files": { folder: "games/", ending: ".game", title: N_("Games from text files") },
};

/** SVG, by language and game. @type {Map<string, string>} */
const pictures = new Map();
/** The shipped game files, by name. @type {Map<string, Uint8Array>} */
const sources = new Map();
let lastScroll = 0;

/** Draws the pictures as they come into view. @param {import("../shell.js").Visit} visit */
function watchPictures({ engine, signal }) {
    const draw = async (/** @type {Element} */ holder) => {
        const game = holder.getAttribute("data-game");
        const key = language() + game;
        const source = sources.get(game ?? "");
        const which = source ? { game: OWN_GAME, source } : { game };
        const svg = pictures.get(key) ?? (await engine.call("catalogue", "picture", which)).svg;
        pictures.set(key, svg);
        fill(holder, parsePicture(svg));
    };
    const watcher = new IntersectionObserver(
        (entries) => {
            for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
                watcher.unobserve(target);
                draw(target).catch((error) => error instanceof Stopped || console.error(error));
            }
        },
        { rootMargin: "300px" },
    );
    signal.addEventListener("abort", () => watcher.disconnect());
    return watcher;
}

/** @param {Game} game @param {IntersectionObserver} watcher */
function drawCard({ id, title, summary }, watcher, query = "") {
    const picture = h("div", { class: "picture", "data-game": id, "aria-hidden": "true" });
    watcher.observe(picture);
    const mark = lastGame(id)?.isUnderWay && h("span", { class: "mark" }, tr("in progress"));
    const words = [h("h3", {}, title), h("p", {}, summary)];
    const searched = plain([title, summary, id, OTHER_NAMES[id]].join("|")).replaceAll(" ", "");
    const href = "#/play/" + id + (mark ? "" : query);
    return h("a", { class: "card sheet", href, "data-words": searched }, picture, words, mark);
}

/** @param {string} title @param {HTMLElement[]} cards */
function drawSection(title, cards, id = "") {
    return h(
        "section",
        { id: id || null },
        h("h2", {}, title),
        h("div", { class: "cards" }, cards),
    );
}

/** @param {Game[]} games @param {IntersectionObserver} watcher */
function drawStarters(games, watcher) {
    const cards = Object.entries(STARTERS).flatMap(([id, query]) =>
        games.filter((game) => game.id === id).map((game) => drawCard(game, watcher, query)),
    );
    const rivals = games
        .filter(seatsExample)
        .map(({ id, title }) => h("a", { href: `#/play/${id}?${WITH_EXAMPLE}` }, title));
    const section = drawSection(tr("Start here"), cards, "starters");
    section.append(h("p", { id: "rivals" }, h("b", {}, tr("Against the calculator:")), rivals));
    return section;
}

/** @param {keyof SHIPPED} section @param {IntersectionObserver} watcher */
async function drawShipped(section, watcher) {
    const { folder, ending, title } = SHIPPED[section];
    const files = await exampleFiles(folder, ending);
    const cards = files.map(async ({ name, text }) => {
        const source = textFile(name, text);
        const id = name.replace(ending, "");
        sources.set(id, source.bytes);
        const card = drawCard({ ...(await defineGame(source)), id }, watcher);
        card.href = `#/play/${OWN_GAME}?` + (await linkOfSource(source));
        return card;
    });
    return drawSection(tr(title), await Promise.all(cards), section);
}

/** @param {HTMLElement} root @param {string} wanted */
function filter(root, wanted) {
    const words = plain(wanted).split(/\s+/);
    for (const card of root.querySelectorAll("a")) {
        const isFound = words.every((word) => card.dataset.words?.includes(word));
        card.hidden = Boolean(wanted) && (!isFound || Boolean(card.closest("#starters")));
    }
}

/** @type {import("../shell.js").Page} */
export const page = {
    id: "games",
    title: N_("Games"),
    order: 0,
    async open(visit) {
        const { root, signal } = visit;
        const label = tr("Find a game");
        const search = h("input", { type: "search", placeholder: label, "aria-label": label });
        search.oninput = () => filter(root, search.value.trim());
        const motto = tr(
            "The games of the Soviet programmable calculators, with a screen at last.",
        );
        root.append(h("div", { class: "welcome" }, h("h1", {}, motto), search));
        const watcher = watchPictures(visit);
        const all = await chapters(visit.engine);
        root.append(
            drawStarters(
                all.flatMap(({ games }) => games),
                watcher,
            ),
        );
        for (const { title, games } of all) {
            const cards = games.map((game) => drawCard(game, watcher));
            root.append(drawSection(title, cards));
        }
        root.append(
            await drawShipped("originals", watcher),
            await drawShipped("game-files", watcher),
        );
        root.append(h("p", { class: "nothing muted" }, tr("No game has these words.")));
        filter(root, search.value.trim());
        scrollTo(0, lastScroll);
        root.addEventListener("click", () => (lastScroll = scrollY), { signal });
    },
};
