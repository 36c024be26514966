import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
    downloaded,
    dropFile,
    exported,
    launchBrowser,
    openTab,
    withPage,
} from "../support/page.mjs";

const DOUBLE = '10 INPUT "NUMBER"; A\n20 B = A * 2\n30 PRINT "TWICE"; B\n';
const browser = await launchBrowser();
after(() => browser.close());

const built = (page, words) =>
    page.locator("#workshop-size[data-state=final]", { hasText: words }).waitFor();

test("a line, its steps and its block light up, and the text is kept and shared", () =>
    withPage(browser, "#/workshop", async (page) => {
        await built(page, "of 105");
        await page.fill("#workshop-editor", DOUBLE);
        await page.locator("#workshop-chart", { hasText: "B = A * 2" }).waitFor();
        await page.locator("#workshop-chart .block", { hasText: "B = A * 2" }).click();
        assert.match(
            (await page.locator("#workshop-steps .is-lit").allInnerTexts()).join(),
            /[*+]/,
        );
        assert.equal(await page.locator(".band:not([hidden])").getAttribute("style"), "--line: 1;");

        await page.reload();
        assert.equal(await page.inputValue("#workshop-editor"), DOUBLE);
        await page.click("#workshop-share");
        const link = await page.inputValue("#workshop-link");
        await withPage(browser, link.slice(link.indexOf("#")), async (other) => {
            await other.locator("#workshop-chart", { hasText: "TWICE" }).waitFor();
        });
        await page.keyboard.press("Escape");

        await page.click("#workshop-steps-source");
        await page.locator("#workshop-port-down").waitFor();
        assert.match(await page.inputValue("#workshop-editor"), /^# pmk: 2/);
        const texts = JSON.stringify(await exported(page));
        assert.ok(texts.includes(JSON.stringify(DOUBLE)));
    }));

test("steps are measured, advised on, printed, debugged and played", () =>
    withPage(
        browser,
        "#/workshop",
        async (page) => {
            await built(page, "of 105");
            await dropFile(page, "long.pmk", "# pmk: 2\n" + "ИП1\n".repeat(107) + "С/П\n");
            await built(page, "Too many: 3");
            assert.equal(await page.locator("#workshop-steps .is-over").count(), 3);
            assert.ok(await page.isDisabled("#workshop-play"));

            await page.fill("#workshop-editor", "# pmk: 2\n# R1: -2\n= R1^2\nБП on\non: С/П\n");
            await page.getByText("jumps to the very next step").waitFor();
            assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
            const pmk = await downloaded(page, () => page.click("#workshop-download"));
            assert.match(pmk, /^01 22 x\^2$/m);
            await page.emulateMedia({ media: "print" });
            assert.match(await page.innerText("main"), /2 \/-\/ П1[^]*01\s+x\^2\s+F \S\s+22/);
            await page.emulateMedia({ media: "screen" });

            await page.click("#workshop-debug");
            await page.locator(".page-calc", { hasText: "x^2" }).waitFor();
            await page.goBack();
            await page.selectOption("#workshop-example", { label: "cannon.pmk" });
            await page.click("#workshop-play");
            await page.getByRole("button", { name: "Fire" }).waitFor();
        },
        { width: 360, height: 700 },
    ));

test("a new text is not taken over by another tab, and its ports and its game's link work", () =>
    withPage(browser, "#/workshop", async (page) => {
        const tab = await openTab(page, "#/workshop");
        await tab.fill("#workshop-editor", DOUBLE);
        await page.locator("#workshop-chart", { hasText: "TWICE" }).waitFor();
        await page.click("#workshop-new");
        const heard = page.evaluate(
            () => new Promise((resolve) => addEventListener("storage", () => resolve())),
        );
        await page.focus("#workshop-editor");
        await tab.fill("#workshop-editor", DOUBLE + "40 END\n");
        await heard;
        assert.equal(await page.inputValue("#workshop-editor"), "");

        await page.selectOption("#workshop-example", "cannon.pmk");
        await page.click("#workshop-port-down");
        await built(page, "of 98");
        await page.click("#workshop-share");
        await tab.goto(await page.inputValue("#workshop-game-link"));
        await tab.getByRole("button", { name: "Fire" }).waitFor();
        await page.keyboard.press("Escape");
        await page.fill("#workshop-editor", "# pmk: 2\n# model: mk61\nК∧\nС/П\n");
        await page.click("#workshop-port-down");
        await page.locator(".notice", { hasText: /^Step 00: nothing can stand/ }).waitFor();
    }));
