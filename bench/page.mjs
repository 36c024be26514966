// How soon the page can be used, in a browser that is already running.
// @ts-check
import { statSync } from "node:fs";

import { launchBrowser, PAGE_FILE, withPage } from "../tests/support/page.mjs";

const RUNS = 7;
const CASES = [
    ["the gallery is listed", "", ".card"],
    ["its first six pictures are drawn", "", "#starters .card:last-child svg"],
    ["a linked game is ready", "#/play/wolves-and-goat", "main[data-state=ready]"],
];

/** Runs in the page before its scripts. @param {string} selector */
function watchFor(selector) {
    new MutationObserver(() => {
        if (!document.documentElement.dataset.ms && document.querySelector(selector)) {
            document.documentElement.dataset.ms = String(performance.now());
        }
    }).observe(document, { subtree: true, childList: true, attributes: true });
}

const browser = await launchBrowser();
console.log(`page: ${statSync(PAGE_FILE).size} bytes`);
for (const [name, address, selector] of CASES) {
    /** @type {number[]} */
    const times = [];
    /** @param {import("playwright-core").Page} page */
    const time = async (page) =>
        times.push(Number(await page.getAttribute("[data-ms]", "data-ms")));
    for (let run = 0; run < RUNS; run++) {
        await withPage(browser, address, time, { before: [watchFor, selector] });
    }
    const median = times.sort((a, b) => a - b)[RUNS >> 1];
    console.log(`${name} after ${median.toFixed(0)} ms (median of ${RUNS} fresh profiles)`);
}
await browser.close();
