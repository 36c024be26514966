import assert from "node:assert/strict";
import { after, test } from "node:test";

import { dropFile, exported, launchBrowser, withPage } from "../support/page.mjs";

const SUM = "# pmk: 2\nИП1 НОП П3 ИП3 ИП2 + 0 + С/П\n";
const LONG = "# pmk: 2\n" + "ИП1 НОП П2 XY ".repeat(12) + "С/П\n";
const browser = await launchBrowser();
after(() => browser.close());

async function openSheet(page, text, size) {
    const built = page.locator("#workshop-size[data-state=final]");
    await built.waitFor();
    await dropFile(page, "mine.pmk", text);
    await built.filter({ hasText: `${size} of 105` }).waitFor();
    await page.click("#workshop-shrink");
}

test("a listing is shrunk and taken, and the old text is kept", () =>
    withPage(browser, "#/workshop", async (page) => {
        await openSheet(page, SUM, 9);
        await page.fill("#shrink-keeps", "Q");
        await page.click("#shrink-start");
        await page.locator("#shrink-report", { hasText: "'Q' cannot be kept" }).waitFor();
        await page.fill("#shrink-keeps", "X");
        await page.click("#shrink-start");
        await page.locator("#shrink-report", { hasText: "Steps: 9 → 4" }).waitFor();
        await page.click("#shrink-take");
        await page.locator("#workshop-size", { hasText: "4 of 105" }).waitFor();
        assert.ok(JSON.stringify(await exported(page)).includes(JSON.stringify(SUM)));
    }));

test("a long search can be stopped for the best so far", () =>
    withPage(browser, "#/workshop", async (page) => {
        await openSheet(page, LONG, 49);
        await page.check("#shrink-tested");
        await page.click("#shrink-start");
        await page.locator("#shrink-steps", { hasText: /→ (?!49)/ }).waitFor();
        await page.click("#shrink-stop");
        await page.locator("#shrink-take").waitFor();
    }));
