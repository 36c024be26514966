// The listing: the current step, breakpoints, counts and times, and the editor of a step.
import { button, h } from "../dom.js";
import { NC_, tr } from "../lang.js";

/** @typedef {import("./session.js").View} View */
/** @typedef {import("./session.js").Session} Session */

const [STEPS_MAX, ROWS_MIN] = [105, 8];

/** @param {Element} element @param {string} text */
function setText(element, text) {
    if (element.textContent !== text) {
        element.textContent = text;
    }
}

export class Listing {
    #session;
    #chosen = 0;
    #followed = -1;
    #rows = Array.from({ length: STEPS_MAX }, (_, cell) => this.#createRow(cell));
    #box = h("div", { id: "calc-listing", class: "steps" });
    #address = h("code");
    #input = h("input", {
        id: "calc-step-text",
        "aria-label": tr("The step, as in a listing"),
        autocapitalize: "off",
        autocomplete: "off",
        spellcheck: "false",
    });

    /** @param {Session} session */
    constructor(session) {
        this.#session = session;
        const titles = ["", "", "", "", tr(NC_("calculator", "count")), tr("seconds"), ""];
        const head = titles.map((title) => h("span", {}, title));
        this.#box.append(h("div", { class: "step is-head" }, head), ...this.#rows);
        /** @param {SubmitEvent} event */
        const onsubmit = (event) => {
            event.preventDefault();
            return this.obey("put", this.#input.value);
        };
        const editor = h(
            "form",
            { class: "row editor", onsubmit },
            this.#address,
            this.#input,
            h("button", { id: "calc-put" }, tr(NC_("calculator", "Replace"))),
            button(tr(NC_("calculator", "Insert")), () => this.obey("insert", this.#input.value), {
                id: "calc-insert",
                title: tr("Insert before this step, and renumber the jumps"),
            }),
            button(tr(NC_("calculator", "Delete")), () => this.obey("delete"), {
                id: "calc-delete",
            }),
            button(tr("Run to here"), () => this.obey("to"), { id: "calc-to", title: "t" }),
        );
        this.elements = [this.#box, editor];
    }

    /** Gives a command about the chosen step. @param {string} word */
    obey(word, operand = "") {
        return this.#session.command([word, this.#chosen, operand].join(" "));
    }

    /** @param {number} by */
    move(by) {
        const last = this.#rows.findLastIndex((row) => !row.hidden);
        this.#choose(Math.max(0, Math.min(this.#chosen + by, last)));
    }

    /** @param {number} cell */
    #createRow(cell) {
        const mark = button("", () => this.#session.command("break " + cell), {
            class: "breakpoint",
            tabindex: -1,
            title: tr("Breakpoint"),
        });
        const columns = ["address", "code", "name", "count", "time", "comment"];
        /** @param {MouseEvent} event */
        const onclick = ({ target }) => target !== mark && this.#choose(cell);
        return h(
            "div",
            { class: "step", "data-cell": cell, onclick, ondblclick: () => this.#input.select() },
            mark,
            columns.map((name) => h("span", { class: name })),
        );
    }

    /** @param {number} cell */
    #choose(cell) {
        const [box, row] = [this.#box, this.#rows[cell]];
        this.#rows[this.#chosen].classList.remove("is-chosen");
        row.classList.add("is-chosen");
        this.#chosen = cell;
        this.#address.textContent = this.#session.view?.cells[cell].address ?? "";
        this.#input.value = this.#session.view?.cells[cell].name ?? "";
        const lowest = row.offsetTop + 2 * row.offsetHeight - box.clientHeight;
        const highest = row.offsetTop - 2 * row.offsetHeight;
        box.scrollTop = Math.max(lowest, Math.min(box.scrollTop, highest));
    }

    /** @param {View} view @param {number} index @param {number} longest */
    #showRow(view, index, longest) {
        const [row, cell] = [this.#rows[index], view.cells[index]];
        const [mark, ...columns] = row.children;
        const texts = [
            cell.address,
            cell.code,
            cell.isOperand ? "→ " + cell.name : cell.name,
            cell.count ? String(cell.count) : "",
            cell.count ? (cell.ms / 1000).toFixed(1) : "",
            (cell.label && cell.label + ": ") + cell.comment,
        ];
        texts.forEach((text, i) => setText(columns[i], text));
        mark.setAttribute("aria-pressed", String(cell.hasBreakpoint));
        row.classList.toggle("is-next", index === view.next);
        row.classList.toggle("is-faulty", cell.isHole || (view.hasFault && index === view.faulty));
        row.classList.toggle("is-minor", cell.isOperand || index >= view.length);
        row.style.setProperty("--share", Math.round((100 * cell.ms) / longest) + "%");
    }

    /** @param {View} view */
    show(view) {
        const count = Math.min(Math.max(view.length, view.next, ROWS_MIN) + 1, view.cells.length);
        const longest = Math.max(1, ...view.cells.map((cell) => cell.ms));
        this.#rows.forEach((row, index) => {
            row.hidden = index >= count;
            if (!row.hidden) {
                this.#showRow(view, index, longest);
            }
        });
        const followed = view.hasFault && view.faulty >= 0 ? view.faulty : view.next;
        if (document.activeElement === this.#input && view.mode === "running") {
            return;
        }
        const hasMoved = followed !== this.#followed;
        this.#followed = followed;
        this.#choose(hasMoved ? followed : Math.min(this.#chosen, count - 1));
    }
}
