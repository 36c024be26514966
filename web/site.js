// What `eggog web` may add to the page's head: a site's manifest, and a listing to open on.
import { button, h } from "./dom.js";
import { textFile } from "./files.js";
import { hasInterface, OWN_GAME } from "./game/own.js";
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

/** The text of the listing that the page was written for; or "". */
export function openingListing() {
    const meta = document.querySelector("meta[name=eggog-listing]");
    return decodeURIComponent(meta?.getAttribute("content") ?? "");
}

/** Where such a page opens: on the game or on the calculator, as the user left it.
 * @returns {Promise<{address: string, file?: import("./files.js").UserFile}>} */
export async function opening() {
    const text = openingListing();
    const file = textFile("", text);
    if (await hasInterface(file)) {
        return { address: "#/play/" + OWN_GAME, file };
    }
    const known = things("listing").find(({ versions }) => versions.at(-1)?.text === text);
    return known ? { address: "#/calc?thing=" + known.id } : { address: "#/calc", file };
}
