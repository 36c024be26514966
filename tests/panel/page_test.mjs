// The calculator's page in Chromium.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";

import { command, pressKeys, reaches, says, shows } from "../support/calc.mjs";
import { downloaded, dropFile, launchBrowser, withPage } from "../support/page.mjs";

const LUNOLET = "../shared/corpus/android/lunolet1.pmk";

async function typesRunsAndStepsBack(page) {
    await page.click("#calc-model [data-id=b3-34]");
    await page.click("#calc-speed [data-id='100']");
    await pressKeys(page, "F ВП П 0 1 ИП 0 × F ИП 0 2 С/П");
    await shows(page, "50 02 5Г 07");
    await page.click("[data-cell='4'] .breakpoint");
    await pressKeys(page, "F /−/ 5 В/О С/П");
    await says(page, "Breakpoint at 04");
    await pressKeys(page, "С/П");
    await shows(page, "20.");
    await page.click("#calc-back");
    await says(page, "03 *: 5 × 4 = 20");
    assert.equal(await page.inputValue("#calc-Y"), "5");

    assert.match(await downloaded(page, () => page.click("#calc-save")), /mode=running/);
    await page.reload();
    await says(page, "03 *: 5 × 4 = 20");
    await page.click("[data-cell='4'] .breakpoint[aria-pressed=true]");
    await page.keyboard.type(" ");
    await shows(page, "120.");
    await page.keyboard.type("7\n2.5*");
    await shows(page, "17.5");
}

async function findsATypoAndSharesTheCure(page) {
    await page.click("#calc-speed [data-id=max]");
    await page.click("#calc-paste");
    await page.fill("#calc-paste-text", "00.П1 01.1 02.ИП2 03.÷\n04.Fx^2 05.С/П");
    await page.click("#calc-paste-load");
    await page.locator("dialog").waitFor({ state: "detached" });
    await command(page, "4 В/О С/П");
    await says(page, "ЕГГОГ at step 03 (/): division by zero");
    await page.keyboard.type("[[");
    await says(page, "02 ИП2: recalls 0 from R2");
    await page.fill("#calc-step-text", "ИП1");
    await page.click("#calc-put");
    await page.click("#calc-link");
    return "#" + (await page.inputValue("#calc-link-text")).split("#")[1];
}

async function survivesBadInput(page) {
    await page.click("#calc-go");
    await shows(page, "6.25     -02");
    await dropFile(page, "bad.pmk", "# pmk: 7\n00 01 1\n");
    await page.locator(".notice.is-bad", { hasText: "bad.pmk" }).waitFor();
    assert.equal(await page.inputValue("#calc-R1"), "4");

    await dropFile(
        page,
        "loop.pmk",
        "# title: <q>Loop\n# <q>Round\n00 D4 КИП4\n01 51 БП\n02 00 00\n",
    );
    await page.locator("h2", { hasText: "<q>Loop" }).waitFor();
    assert.equal(await page.textContent("#calc-about .notes"), "<q>Round");
    await page.click("#calc-speed [data-id=max]");
    await page.click("#calc-start");
    await page.locator("#calc-totals", { hasText: "first 100,000" }).waitFor();
    await page.click("#calc-angle [data-id=d]");
    await pressKeys(page, "С/П");
    await reaches(page, "idle");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
}

async function keepsTheEeprom(page) {
    await page.click("#calc-model [data-id=mk52]");
    await dropFile(page, "a.eeprom", readFileSync("tests/fixtures/eeprom/version-1.eeprom"));
    await page.locator("#calc-eeprom-used", { hasText: "0–31" }).waitFor();
    await page.reload();
    await page.click("#calc-reset");
    await command(page, "1000007");
    await pressKeys(page, "А↑ ↑↓");
    await command(page, "4 В/О С/П");
    await shows(page, "24.");
}

async function opensLunolet(page) {
    await dropFile(page, "lunolet1.pmk", readFileSync(LUNOLET));
    await page.locator("h2", { hasText: "lunolet1" }).waitFor();
    assert.equal(await page.inputValue("#calc-R5"), "2250");
}

const browser = await launchBrowser();
try {
    let link;
    await withPage(browser, "#/calc", async (page) => {
        await typesRunsAndStepsBack(page);
        link = await findsATypoAndSharesTheCure(page);
    });
    const onPhone = async (page) => {
        await reaches(page, "paused");
        await survivesBadInput(page);
        await keepsTheEeprom(page);
        await (existsSync(LUNOLET) && opensLunolet(page));
        await page.evaluate((hash) => (location.hash = hash), link.slice(0, -9));
        await page.locator(".notice.is-bad", { hasText: "link is damaged" }).waitFor();
    };
    await withPage(browser, link, onPhone, { width: 360, height: 740 });
} finally {
    await browser.close();
}
