// The program in the editor as one of the user's things, and how its text is read.
import { h, select } from "../dom.js";
import { N_, tr } from "../lang.js";
import { load } from "../storage.js";
import { Work } from "../work.js";

const CHECK_DELAY_MS = 250;
const DIALECTS = [
    { id: "auto", label: N_("Dialect: from the text") },
    { id: "book", label: N_("The book's BASIC") },
    { id: "minimal", label: N_("Minimal BASIC") },
    { id: "microsoft", label: N_("Microsoft BASIC") },
    { id: "quick", label: N_("quick: GW-BASIC, QBasic") },
];

/** Programs that were stored with no dialect of their own shared one setting.
 * @param {import("../keeper.js").Thing} thing */
const dialectOf = (thing) => String(thing.facts.dialect ?? load("basic.dialect", "auto"));

export class Shelf {
    reading = h("p", { id: "basic-reading", role: "status" });
    dialects;
    #work;
    #session;
    #visit;
    #timer = 0;

    /** @param {import("./session.js").Session} session @param {import("../shell.js").Visit} visit */
    constructor(session, visit) {
        this.#session = session;
        this.#visit = visit;
        this.#work = new Work("basic", visit.signal);
        this.#work.onChange = (thing) => {
            session.editor.value = thing.text;
            session.dialect = dialectOf(thing);
            this.#checkSoon();
        };
        session.editor.oninput = () => this.#save();
        session.onProgram = (text, isReplaced) => this.#takeFromConsole(text, isReplaced);
        /** @param {string} id */
        const choose = (id) => {
            session.dialect = id;
            this.#save();
        };
        const choices = DIALECTS.map(({ id, label }) => ({ id, label: tr(label) }));
        this.dialects = select(choices, session.dialect, choose, {
            id: "basic-dialect",
            "aria-label": tr("Dialect"),
        });
        visit.signal.addEventListener("abort", () => clearTimeout(this.#timer));
        this.#checkSoon(0);
    }

    get fileName() {
        return this.#work.thing?.name || "program.bas";
    }

    /** Shows the program that was in hand, or else the sample. @param {string} sample */
    restore(sample) {
        const thing = this.#work.thing;
        this.#session.replace(thing?.text ?? sample, thing ? dialectOf(thing) : "auto");
        this.dialects.value = this.#session.dialect;
    }

    /** The program that was there stays among the user's things.
     * @param {string} text @param {string} name */
    open(text, name) {
        this.#work.begin(text, { name, facts: { dialect: "auto" } });
        this.#checkSoon(0);
        return this.#session.replace(text, "auto");
    }

    #save(text = this.#session.editor.value) {
        if (text || this.#work.thing) {
            this.#work.save(text, { dialect: this.#session.dialect });
        }
        this.#checkSoon();
    }

    /** @param {string} text @param {boolean} isReplaced */
    #takeFromConsole(text, isReplaced) {
        if (isReplaced) {
            this.#work.leave();
        }
        this.#save(text);
        if (this.#session.editor.value !== text) {
            this.#work.mark();
            this.#save();
        }
    }

    #checkSoon(delay = CHECK_DELAY_MS) {
        clearTimeout(this.#timer);
        this.#timer = window.setTimeout(() => this.#check(), delay);
    }

    async #check() {
        const { editor, dialect } = this.#session;
        this.dialects.value = dialect;
        const read = await this.#visit.engine.call("basic", "check", {
            text: editor.value,
            dialect,
        });
        const name = tr(DIALECTS.find(({ id }) => id === read.dialect)?.label ?? DIALECTS[0].label);
        const place = read.line ? tr("Line {line} of the text: ", read) : "";
        this.reading.classList.toggle("fault", Boolean(read.problem));
        this.reading.textContent = read.problem
            ? place + read.problem
            : tr("Read as: {name}. Lines: {lines}.", { name, lines: read.lines });
    }
}
