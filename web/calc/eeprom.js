// The МК-52's EEPROM: what it is, how to work it, and which of it is in use.
import { button, fill, h } from "../dom.js";
import { download } from "../files.js";
import { N_, tr } from "../lang.js";

const ROW_NIBBLES = 16;
const STEPS = [
    N_(
        "Type 1aaaann and press А↑: aaaa is the address, from 0 to 1023, and nn the number of steps, a multiple of 7. So 1000014 is 14 steps at address 0, which fill 28 cells.",
    ),
    N_("Choose П for the program or Д for the registers; a register counts as 7 steps."),
    N_("Choose С to erase, З to write or СЧ to read, and press ↑↓."),
    N_(
        "Erase before you type the program: writing over used cells garbles them, and both erasing and writing clear the calculator's own memory.",
    ),
];

/** The runs of rows that hold something, as "0–31". @param {string} file */
function usedRanges(file) {
    const rows = file.split("\n").slice(1);
    const marks = rows.map((row) => (/[^0]/.test(row) ? "x" : " ")).join("");
    return [...marks.matchAll(/x+/g)].map(
        ({ index = 0, 0: run }) =>
            index * ROW_NIBBLES + "–" + ((index + run.length) * ROW_NIBBLES - 1),
    );
}

export class EepromGuide {
    #used = h("span", { id: "calc-eeprom-used" });

    /** @param {import("./session.js").Session} session */
    constructor(session) {
        const save = () => download("mk52.eeprom", session.view?.eeprom ?? "");
        const steps = STEPS.map((step) => h("li", {}, tr(step)));
        this.element = h(
            "details",
            { class: "eeprom" },
            h(
                "summary",
                {},
                tr("The EEPROM keeps programs when the power is off."),
                " ",
                this.#used,
            ),
            h("ol", {}, steps),
            button(tr("Save the EEPROM"), save, { id: "calc-save-eeprom" }),
        );
    }

    /** @param {import("./session.js").View} view */
    show({ model, eeprom }) {
        const ranges = usedRanges(eeprom).join(", ");
        this.element.hidden = model !== "mk52";
        fill(this.#used, ranges ? tr("Cells in use: {ranges}.", { ranges }) : tr("It is empty."));
    }
}
