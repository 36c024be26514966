// Takes the README's pictures from the page of build/eggog: node tools/pictures.mjs
// @ts-check
import { readFileSync } from "node:fs";

import { move, press, settled } from "../tests/support/game.mjs";
import { dropFile, launchBrowser, withPage } from "../tests/support/page.mjs";

const FOLDER = "docs/pictures";
const SIZE = { width: 1240, height: 700 };

/** @param {import("playwright-core").Page} page @param {string} line */
async function type(page, line) {
    await page.fill(".log input", line);
    await page.keyboard.press("Enter");
}

/** @param {import("playwright-core").Page} page */
async function takeGame(page) {
    await settled(page);
    for (let step = 0; step < 56; step++) {
        await move(page, () => type(page, "auto"));
    }
    await page.click(".log summary");
    await press(page, "hint");
    await page.locator(".message.is-hint").waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    await page.screenshot({ path: `${FOLDER}/game.png` });
}

/** @param {import("playwright-core").Page} page */
async function takeCalculator(page) {
    await page.locator(".page-calc .display").first().waitFor();
    await dropFile(page, "factorial.pmk", readFileSync("examples/factorial.pmk"));
    await page.getByRole("button", { name: "Flat out" }).click();
    await page.getByRole("button", { name: /^Start/ }).click();
    await page.waitForTimeout(2000);
    await page.screenshot({ path: `${FOLDER}/calculator.png` });
}

/** @param {import("playwright-core").Page} page */
async function takeWorkshop(page) {
    await page.locator("#workshop-size[data-state=final]").waitFor();
    await page.screenshot({ path: `${FOLDER}/workshop.png` });
}

const browser = await launchBrowser();
try {
    await withPage(browser, "#/play/submarine?seed=1", takeGame, SIZE);
    await withPage(browser, "#/workshop", takeWorkshop, SIZE);
    await withPage(browser, "#/calc", takeCalculator, { ...SIZE, deviceScaleFactor: 0.65 });
} finally {
    await browser.close();
}
