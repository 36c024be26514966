// The report of an audit: its counts, its gauges, and each finding with its line.
import { linkTo } from "../calc/link.js";
import { button, fill, h } from "../dom.js";
import { download } from "../files.js";
import { tr } from "../lang.js";
import { navigate, openFile } from "../shell.js";

/**
 * @typedef {object} Finding
 * @property {string} kind
 * @property {string} title
 * @property {number} [count] absent for a lost game
 * @property {string} line
 * @property {string} message
 * @property {string} keys
 * @property {string} script
 * @property {string} save
 */
/** @typedef {{label: string, unit: string, share: number, game: number, listing: number, step: number}} Gauge */
/**
 * @typedef {object} Report
 * @property {string} summary
 * @property {{label: string, digits: string}[]} counts
 * @property {string} verdict
 * @property {boolean} proved
 * @property {object} [undecided]
 * @property {string} listing as a .pmk
 * @property {Finding[]} findings
 * @property {Finding} [lost]
 * @property {{label: string, share: number}[]} [odds]
 * @property {Gauge[]} [gauges] of a physics listing
 */

/** Groups of three, between which a long number may break. @param {string} digits */
function grouped(digits) {
    return digits.length > 4 ? digits.replace(/\B(?=(\d{3})+$)/g, " ") : digits;
}

/** @param {Gauge[]} gauges */
function gaugeTable(gauges) {
    const heads = [tr("Gauge"), tr("Widest gap"), tr("Listing"), tr("Equations"), tr("At step")];
    const rows = gauges.map(({ label, unit, share, game, listing, step }) => {
        /** @param {number} value */
        const reading = (value) => `${Number(value.toPrecision(6))} ${unit}`;
        const cells =
            share > 0 ? [share.toExponential(1), reading(listing), reading(game), step] : [0];
        return h(
            "tr",
            {},
            h("th", {}, label),
            cells.map((cell) => h("td", {}, cell)),
        );
    });
    return h(
        "div",
        { class: "audit-gauges" },
        h(
            "table",
            {},
            h(
                "tr",
                {},
                heads.map((head) => h("th", {}, head)),
            ),
            rows,
        ),
    );
}

/** @param {[string, string][]} pairs */
function figures(pairs) {
    const rows = pairs.flatMap(([label, figure]) => [h("dt", {}, label), h("dd", {}, figure)]);
    return h("dl", { class: "audit-counts" }, rows);
}

/** @param {Finding} finding @param {Report} report */
function extentOf({ count }, { gauges }) {
    if (count === undefined) {
        return tr("The shortest lost game, with the listing's moves in brackets:");
    }
    return gauges
        ? tr("Runs: {count}. The shortest:", { count })
        : tr("Positions: {count}. The shortest line, with the listing's moves in brackets:", {
              count,
          });
}

/** @param {Finding} finding @param {Report} report @param {string} game */
function findingSheet(finding, report, game) {
    const { kind, title, line, message, keys, script, save } = finding;
    const name = `${game}-${kind}.save`;
    const open = () => openFile({ name, bytes: new TextEncoder().encode(save) });
    const debug = async () => {
        const link = await linkTo(report.listing);
        navigate(`${link.slice(link.indexOf("#"))}&${new URLSearchParams({ past: script })}`);
    };
    return h(
        "section",
        { class: "sheet audit-finding" },
        h("h2", {}, title),
        h("p", { class: "muted" }, extentOf(finding, report)),
        h("p", { class: "audit-line" }, line || tr("(the starting position)")),
        h("p", {}, message),
        h("p", { class: "audit-line" }, h("span", { class: "muted" }, tr("Keys:")), " ", keys),
        h(
            "div",
            { class: "row" },
            button(tr("See it in the game"), open, { class: "primary" }),
            button(tr("Open the debugger"), debug),
            button(tr("Download the save"), () => download(name, save)),
        ),
    );
}

/** @param {Report} report */
function headingOf({ findings, proved, undecided }) {
    if (findings.length > 0) {
        return tr("The listing is flawed");
    }
    return proved ? tr("Proved") : undecided ? tr("Undecided") : tr("A sample");
}

/** @param {HTMLElement} output @param {Report} report @param {string} game */
export function showReport(output, report, game) {
    const { summary, verdict, counts, findings, lost, gauges, odds } = report;
    fill(
        output,
        h(
            "section",
            { class: "sheet" },
            h("h2", {}, headingOf(report)),
            h("p", {}, summary, " ", verdict),
            figures(counts.map(({ label, digits }) => [label, grouped(digits)])),
            gauges && gaugeTable(gauges),
            odds && h("p", {}, tr("The odds of the first lots that it draws:")),
            odds &&
                figures(odds.map(({ label, share }) => [label, (100 * share).toFixed(2) + "%"])),
        ),
        [...findings, ...(lost ? [lost] : [])].map((one) => findingSheet(one, report, game)),
    );
}
