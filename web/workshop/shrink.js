// The shrinker's sheet. The search goes on in short calls, so it can be stopped at any time.
import { button, fill, h } from "../dom.js";
import { download } from "../files.js";
import { tr } from "../lang.js";
import { openDialog } from "../notices.js";

/** @typedef {{before: number, after: number, listing: string, changes: string[], account: string}} Shrunk */

/** @param {string} id @param {string} label @param {boolean} checked */
function choice(id, label, checked) {
    const box = h("input", { id: "shrink-" + id, type: "checkbox", checked });
    return { box, row: h("p", {}, h("label", {}, box, " ", label)) };
}

/**
 * @param {import("./bench.js").Bench} bench
 * @param {string} pmk
 * @param {string} name of the file to download
 * @param {(listing: string) => unknown} take puts the result on the bench
 */
export function openShrinker(bench, pmk, name, take) {
    const preload = choice(
        "preload",
        tr("Spare registers may hold constants and addresses"),
        bench.settings.isBasic,
    );
    const tested = choice("tested", tr("Allow a result that is tested, and not proved"), false);
    const keeps = h("input", {
        id: "shrink-keeps",
        placeholder: "X, R1",
        autocapitalize: "characters",
    });
    const form = h(
        "fieldset",
        { style: "border: 0; margin: 0; padding: 0" },
        !bench.settings.isBasic &&
            h("p", {}, h("label", {}, tr("What must stay the same, if not all:"), " ", keeps)),
        preload.row,
        tested.row,
    );
    const report = h("div", { id: "shrink-report", role: "status" });
    const keys = h("div", { class: "row" });
    const dialog = openDialog(tr("Shrink"), form, report, keys);
    let isStopped = false;

    /** @param {import("../dom.js").Child[]} others */
    const offer = (...others) => {
        form.disabled = false;
        fill(keys, ...others, button(tr("Shrink"), search, { id: "shrink-start" }));
    };

    /** @param {Shrunk} result */
    const show = ({ before, after, listing, changes, account }) => {
        const lines = account.trim().split("\n");
        const list = h(
            "ul",
            {},
            changes.map((change) => h("li", {}, change)),
        );
        fill(
            report,
            lines.map((line) => h("p", {}, line)),
            after < before && h("details", {}, h("summary", {}, tr("The changes")), list),
        );
        const accept = () => {
            dialog.close();
            return take(listing);
        };
        offer(
            after < before && button(tr("Take these steps"), accept, { id: "shrink-take" }),
            after < before && button(tr("Download the .pmk"), () => download(name, listing)),
        );
    };

    async function search() {
        const bar = h("progress", { max: 100, value: 0, "aria-label": tr("Shrink") });
        const steps = h("span", { id: "shrink-steps" });
        isStopped = false;
        form.disabled = true;
        fill(report, h("p", {}, bar, " ", steps));
        fill(
            keys,
            button(tr("Stop, and show the best so far"), () => (isStopped = true), {
                id: "shrink-stop",
            }),
        );
        try {
            let now = await bench.engine.call("shrink", "start", {
                listing: pmk,
                keeps: keeps.value,
                preload: preload.box.checked,
                tested: tested.box.checked,
            });
            while (!now.done && !isStopped && dialog.open) {
                bar.value = now.percent;
                const text = `${now.before} → ${now.best}`;
                if (steps.textContent !== text) {
                    steps.textContent = text;
                }
                now = await bench.engine.call("shrink", "advance");
            }
            show(await bench.engine.call("shrink", "finish"));
        } catch (error) {
            fill(report, h("p", { role: "alert" }, /** @type {Error} */ (error).message));
            offer();
        }
    }

    offer();
}
