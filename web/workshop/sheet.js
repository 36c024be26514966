// The sheet for keying a program into a real calculator. Only a printer sees it.
import { fill, h } from "../dom.js";
import { N_, tr } from "../lang.js";

/** @type {Record<string, string>} */
const ANGLES = { r: "Р", g: "ГРД", d: "Г" };
const HEADS = [N_("Address"), N_("Command"), N_("Keys"), N_("Code")];
const COLUMNS = 3;

/** @param {import("./build.js").Step[]} steps */
function stepTable(steps) {
    const rows = steps.map(({ address, name, keys, code }) =>
        h(
            "tr",
            {},
            [address, name, keys || tr("no key"), code].map((text) => h("td", {}, text)),
        ),
    );
    const heads = HEADS.map((head) => h("th", {}, tr(head)));
    return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}

/** The keys that type a number. @param {string} value */
function keysOf(value) {
    const [, sign, digits, powerSign, power] = /^(-?)([\d.]+)(?:e(-?)(\d+))?$/.exec(value) ?? [];
    const keys = [
        digits?.replace(".", ","),
        sign && "/-/",
        power && "ВП " + power,
        powerSign && "/-/",
    ];
    return digits ? keys.filter(Boolean).join(" ") : value;
}

/** @param {HTMLElement} element @param {import("./build.js").Build} build @param {string} name */
export function fillSheet(element, build, name) {
    if (!build.pmk) {
        return fill(element, h("p", {}, build.error?.message));
    }
    const { steps = [], registers = [] } = build;
    const height = Math.ceil(steps.length / COLUMNS);
    const columns = Array.from({ length: Math.ceil(steps.length / height) }, (_, index) =>
        stepTable(steps.slice(index * height, (index + 1) * height)),
    );
    const values = registers
        .filter(({ register, value }) => value && register.startsWith("R"))
        .map(({ register, value }) => h("code", {}, keysOf(value) + " П" + register[1]));
    const stack = registers.filter(({ register, value }) => value && !register.startsWith("R"));
    const names = registers.filter((one) => one.name).map((one) => `${one.register} ${one.name}`);
    const tasks = [
        [tr("Switch on, and press В/О F ПРГ.")],
        [tr("Key in the steps. After each, its code is the first on the display.")],
        [tr("Press F АВТ.")],
        build.angle && [tr("Set the angle switch to {angle}.", { angle: ANGLES[build.angle] })],
        values.length + stack.length > 0 && [
            tr("Fill the registers:"),
            ...values,
            ...stack.map(({ register, value }) => h("code", {}, `${register} = ${value}`)),
        ],
        [tr("Start it:"), h("code", {}, build.start)],
    ];
    fill(
        element,
        h("h1", {}, `${build.title || name || tr("A program")} · ${build.modelTitle}`),
        h(
            "ol",
            {},
            tasks.map((task) => task && h("li", {}, task)),
        ),
        h("div", { class: "columns" }, columns),
        names.length > 0 && h("p", {}, names.join(" · ")),
        h("p", { class: "instructions" }, build.instructions),
    );
}
