// Inventing a game: an editor of game files that solves as one types.
import { VIEWS } from "../design/views.js";
import { button, fill, h, select, selectLine } from "../dom.js";
import { Refusal, Stopped } from "../engine.js";
import { decodeFile, download, exampleFiles, textFile } from "../files.js";
import { linkOfSource, OWN_GAME, titleOfRules } from "../game/own.js";
import { parsePicture } from "../game/patch.js";
import { N_, tr } from "../lang.js";
import { describeError } from "../notices.js";
import { navigate } from "../shell.js";
import { Work } from "../work.js";

const DELAY_MS = 200;
const FIRST_EXAMPLE = "hexapawn.game";
const FORMAT = [
    ["eggog-game 1", N_("the first line; then come title, about and one of the four kinds")],
    ["last wins | loses", N_("what the last move, or a whole line, gives its maker")],
    ["kind heaps\nheaps 20 9\ntake 1 3..5", N_("or take any; or an octal code, as in octal 0.77")],
    ["kind graph\nstart a\na -> b c", N_("a line of arrows for each position")],
    [
        "kind board\nboard k.p\nboard *..\nboard K.M",
        N_("capitals are White's, and * is a wall. K, Q, R, B, N and P move as in chess"),
    ],
    [
        "piece M man walks n+ jumps diagonal becomes Q",
        N_(
            "a shape: king, queen, rook, bishop, knight, pawn, man, crowned, wolf or goat. Then, if you like: moves, walks, takes or jumps, with n, ne, e…, straight, diagonal, all or knight, and + to slide; becomes; shared; royal",
        ),
    ],
    [
        "goal P a3..c3\nplace Q a1..c3\nmust take",
        N_("squares that win; squares for the first move; forced captures"),
    ],
    [
        "kind row\nsize 4 3\nrow 3",
        N_("also gravity, and marks same; or, with no board, lines such as line a b c"),
    ],
];

let viewId = VIEWS[0].id;

function drawFormat() {
    const rows = FORMAT.flatMap(([lines, meaning]) => [
        h("dt", {}, h("pre", {}, lines)),
        h("dd", {}, tr(meaning)),
    ]);
    return h("details", {}, h("summary", {}, tr("How to write it")), h("dl", {}, rows));
}

/** The solver breaks its lines for a terminal. @param {string} text */
const unwrapped = (text) => text.replace(/([^.])\n/g, "$1 ");

class Designer {
    #visit;
    #work;
    #timer = 0;
    /** Counts the changes, so that a late answer is dropped. */
    #serial = 0;
    #calls = 0;
    #area = h("textarea", {
        id: "design-text",
        "aria-label": tr("Game file"),
        rows: 12,
        wrap: "off",
        spellcheck: "false",
        autocapitalize: "off",
    });
    #fault = h("div", { class: "design-fault", role: "status" });
    #game = h("div");
    #verdict = h("p", { id: "design-verdict", class: "design-answer", "aria-live": "polite" });
    #tabs = h("div", { class: "row design-tabs" });
    #view = h("div", { id: "design-view" });
    #play = button(tr("Play"), () => this.#start(), { id: "design-play", class: "primary" });

    /** @param {import("../shell.js").Visit} visit */
    constructor(visit) {
        this.#visit = visit;
        this.#work = new Work("rules", visit.signal);
        this.#work.onChange = (thing) => this.#show(thing.text);
        this.#area.oninput = () => {
            this.#work.save(this.#area.value);
            clearTimeout(this.#timer);
            this.#timer = setTimeout(() => this.#update(), DELAY_MS);
        };
        visit.takes = ["game"];
        visit.onDrop = (file) => this.#bring(file);
    }

    async open() {
        const examples = await exampleFiles("games/");
        const choices = examples.map(({ name, text }) => ({ id: name, label: titleOfRules(text) }));
        const choose = (/** @type {string} */ id) => {
            list.value = "";
            this.#work.leave();
            this.#show(examples.find(({ name }) => name === id)?.text ?? "");
        };
        const list = select([{ id: "", label: tr("Examples…") }, ...choices], "", choose, {
            "aria-label": tr("Examples…"),
        });
        const save = () => download(this.#name + ".game", this.#area.value);
        const buttons = h("div", { class: "row" }, this.#play, list, button(tr("Download"), save));
        this.#visit.root.append(
            h("h1", {}, tr("Invent a game")),
            h(
                "div",
                { class: "design-top" },
                h(
                    "div",
                    { class: "sheet" },
                    buttons,
                    this.#area,
                    this.#fault,
                    this.#verdict,
                    drawFormat(),
                ),
                h("div", { class: "sheet design-answer" }, this.#game),
            ),
            h("div", { class: "sheet design-answer" }, this.#tabs, this.#view),
        );
        this.#drawTabs();
        if (this.#visit.file) {
            return this.#bring(this.#visit.file);
        }
        const first = examples.find(({ name }) => name === FIRST_EXAMPLE);
        this.#show(this.#work.thing?.text ?? first?.text ?? "");
    }

    get #name() {
        const name =
            this.#work.thing?.name.replace(/[.]\w+$/, "") || titleOfRules(this.#area.value);
        return name || "game";
    }

    get #source() {
        return textFile(this.#name + ".game", this.#area.value);
    }

    /** @param {import("../files.js").UserFile} file */
    async #bring(file) {
        const text = await decodeFile(file);
        this.#work.begin(text, { name: file.name });
        this.#show(text);
    }

    /** @param {string} text */
    #show(text) {
        this.#area.value = text;
        this.#update();
    }

    async #start() {
        navigate(`#/play/${OWN_GAME}?` + (await linkOfSource(this.#source)));
    }

    #drawTabs() {
        const tabs = VIEWS.map(({ id, title }) => {
            const choose = () => {
                viewId = id;
                tabs.forEach((one) => one.setAttribute("aria-pressed", String(one === tab)));
                return this.#update();
            };
            const tab = button(tr(title), choose, { "aria-pressed": String(id === viewId) });
            return tab;
        });
        fill(this.#tabs, tabs);
    }

    /** The text as it is now, for the views. Work on an earlier one is given up.
     * @returns {import("../design/views.js").Subject} */
    #subject() {
        const [serial, source] = [++this.#serial, this.#source];
        if (this.#calls > 0) {
            this.#visit.engine.stop();
        }
        /** @type {import("../design/views.js").Subject["call"]} */
        const call = async (verb, args) => {
            this.#calls++;
            const reply = await this.#visit.engine
                .call("design", verb, { ...args, source: source.bytes })
                .finally(() => this.#calls--);
            return serial === this.#serial ? reply : Promise.reject(new Stopped());
        };
        return { call, name: this.#name, source };
    }

    /** The last good answer stays in sight, dimmed, while the text has a fault.
     * @param {unknown} [error] */
    #showFault(error) {
        const line = error instanceof Refusal ? error.line : 0;
        fill(
            this.#fault,
            Boolean(error) && h("p", { class: "error" }, describeError(error)),
            line > 0 && button(tr("Show the line"), () => selectLine(this.#area, line)),
        );
        this.#play.disabled = Boolean(error);
        for (const answer of this.#visit.root.querySelectorAll(".design-answer")) {
            answer.toggleAttribute("inert", Boolean(error));
        }
    }

    async #update() {
        const subject = this.#subject();
        let isRead = false;
        try {
            const { title, rules, svg } = await subject.call("check");
            isRead = true;
            this.#showFault();
            fill(
                this.#game,
                h("h2", {}, title),
                parsePicture(svg),
                h("p", { class: "muted" }, rules),
            );
            this.#verdict.textContent = tr("Working…");
            this.#view.toggleAttribute("inert", true);
            this.#verdict.textContent = unwrapped((await subject.call("solve")).text);
            fill(this.#view, await VIEWS.find(({ id }) => id === viewId)?.draw(subject));
        } catch (error) {
            if (error instanceof Stopped) {
                return;
            }
            if (!isRead) {
                return this.#showFault(error);
            }
            fill(this.#view, h("p", { class: "error" }, describeError(error)));
        }
        this.#view.toggleAttribute("inert", false);
    }
}

/** @type {import("../shell.js").Page} */
export const page = {
    id: "design",
    title: N_("Invent"),
    order: 5,
    open: (visit) => new Designer(visit).open(),
};
