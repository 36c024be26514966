// Passing messages and dialogs.
import { button, h } from "./dom.js";
import { Refusal, Stopped } from "./engine.js";
import { tr } from "./lang.js";

export const noticeBoard = h("div", { class: "notices", role: "status" });

/** Shows a line for a few seconds; bad news stays longer. @param {string} text */
export function notify(text, isBad = false) {
    const notice = h("p", { class: isBad ? "notice is-bad" : "notice" }, text);
    notice.onclick = () => notice.remove();
    noticeBoard.replaceChildren(notice);
    setTimeout(() => notice.remove(), (isBad ? 20_000 : 3000) + 40 * text.length);
}

/** An error in words, with the file and the line where they are known. @param {unknown} error */
export function describeError(error, fileName = "") {
    const message = error instanceof Error ? error.message : String(error);
    const line = error instanceof Refusal && error.line;
    const place = [fileName, line && tr("line {line}", { line })].filter(Boolean).join(", ");
    return place ? place + ": " + message : message.charAt(0).toUpperCase() + message.slice(1);
}

/** @param {unknown} error */
export function notifyError(error, fileName = "") {
    if (!(error instanceof Stopped)) {
        notify(describeError(error, fileName), true);
    }
}

/**
 * A modal sheet, which is gone once it is closed.
 * @param {string} title
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} content
 */
export function openDialog(title, ...content) {
    const close = button("×", () => dialog.close(), { class: "quiet", "aria-label": tr("Close") });
    const head = h("header", {}, h("h2", {}, title), close);
    const dialog = h("dialog", { "aria-label": title }, h("div", {}, head, ...content));
    dialog.onclose = () => dialog.remove();
    dialog.onmousedown = ({ target }) => target === dialog && dialog.close();
    document.body.append(dialog);
    dialog.showModal();
    return dialog;
}

/**
 * A question with some answers; null if the user closes it.
 * @param {string} title
 * @param {string} text
 * @param {{id: string, label: import("./dom.js").Child | import("./dom.js").Child[]}[]} answers
 * @returns {Promise<string | null>}
 */
export function ask(title, text, answers) {
    const keys = answers.map(({ id, label }) =>
        button(label, () => dialog.close(id), { "data-answer": id }),
    );
    const cancel = button(tr("Cancel"), () => dialog.close(), { class: "quiet" });
    const dialog = openDialog(title, h("p", {}, text), h("div", { class: "menu" }, keys, cancel));
    return new Promise((resolve) =>
        dialog.addEventListener("close", () => resolve(dialog.returnValue || null)),
    );
}

/** Whether the user agrees. @param {string} title @param {string} text @param {string} label */
export async function askFirst(title, text, label) {
    return (await ask(title, text, [{ id: "yes", label }])) !== null;
}
