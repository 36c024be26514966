// What `eggog web` may add to the page's head: a site's manifest, and a listing to open on.
import { button, h } from "./dom.js";
import { textFile } from "./files.js";
import { things } from "./keeper.js";
import { tr } from "./lang.js";

/** Has a site work offline, and offers a newer page when its worker has fetched one.
 * @param {HTMLElement} header the offer goes under it */
export async function install(header) {
    const workers = navigator.serviceWorker;
    if (
        !document.querySelector("link[rel=manifest]") ||
        !workers ||
        location.protocol === "file:"
    ) {
        return;
    }
    workers.onmessage = () => {
        const reload = button(tr("Reload"), () => location.reload());
        document.getElementById("update")?.remove();
        header.before(
            h("p", { id: "update", role: "status" }, tr("A newer eggog is ready."), " ", reload),
        );
    };
    const check = () => document.hidden || workers.controller?.postMessage("check");
    document.addEventListener("visibilitychange", check);
    check();
    // Where the browser refuses a worker, the page works as any other does.
    await workers.register("worker.js").catch(() => {});
}

/** Where the page opens if its address names no place: on its listing, as the user left that.
 * @returns {{address: string, file?: import("./files.js").UserFile} | undefined} */
export function opening() {
    const content = document.querySelector("meta[name=eggog-listing]")?.getAttribute("content");
    if (!content || location.hash) {
        return undefined;
    }
    const text = decodeURIComponent(content);
    const known = things("listing").find(({ versions }) => versions.at(-1)?.text === text);
    return known
        ? { address: "#/calc?thing=" + known.id }
        : { address: "#/calc", file: textFile("", text) };
}
