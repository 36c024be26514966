// Building elements. Strings always go in as text, so a user's words cannot become markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Replaces what is in an element. Children that are null, undefined or false are left out.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
    const shown = children.flat().filter((child) => child || child === 0);
    element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : `${child}`)));
}

/** @param {Element} element @param {Attributes} attributes */
function setAttributes(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === "function") {
            element.addEventListener(name.slice("on".length), value);
        } else if (value !== null && value !== undefined && value !== false) {
            element.setAttribute(name, value === true ? "" : String(value));
        }
    }
}

/**
 * `h("button", { class: "primary", onclick: run }, tr("Run"))`
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    setAttributes(element, attributes);
    fill(element, ...children);
    return element;
}

/**
 * The same for SVG.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    setAttributes(element, attributes);
    fill(element, ...children);
    return element;
}

/** @param {Child | Child[]} label @param {() => unknown} onclick @param {Attributes} attributes */
export function button(label, onclick, attributes = {}) {
    return h("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * A drop-down list.
 * @param {{id: string, label: string}[]} choices
 * @param {string} chosen
 * @param {(id: string) => unknown} onChange
 * @param {Attributes} attributes
 */
export function select(choices, chosen, onChange, attributes = {}) {
    const options = choices.map(({ id, label }) =>
        h("option", { value: id, selected: id === chosen }, label),
    );
    /** @type {HTMLSelectElement} */
    const list = h("select", { ...attributes, onchange: () => onChange(list.value) }, options);
    return list;
}

/** @param {HTMLTextAreaElement} area @param {number} line from 1 */
export function selectLine(area, line) {
    const lines = area.value.split("\n").slice(0, line);
    const end = lines.join("\n").length;
    area.focus();
    area.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
}

/** Whether a key is meant for a field or for the browser, not for the page's shortcuts.
 * @param {KeyboardEvent} event */
export function isTyping({ target, ctrlKey, metaKey, altKey }) {
    const fields = "input:not([type=range], [type=checkbox]), textarea, select, dialog *";
    return ctrlKey || metaKey || altKey || (target instanceof Element && target.matches(fields));
}

/** The text that the build has put in an element of index.html. @param {string} id */
export function embedded(id) {
    return document.getElementById(id)?.textContent ?? "";
}
