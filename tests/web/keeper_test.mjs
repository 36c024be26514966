// Nothing that the user made is lost: two tabs, reloads, a full store, and the page My things.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, it } from "node:test";

import { command, isTitled, pressKeys, says, shows } from "../support/calc.mjs";
import { holdTimers, hurry, move, moveCount, press, settled } from "../support/game.mjs";
import {
    downloaded,
    dropFile,
    exported,
    go,
    launchBrowser,
    openTab,
    paste,
    withPage,
} from "../support/page.mjs";

const RELEASED = JSON.parse(readFileSync("tests/fixtures/page/storage-1.json", "utf8"));
const RELEASED_LINK = readFileSync("tests/fixtures/page/link-1.txt", "utf8").trim();
const COUNTER = "# title: Counter\n00 01 1\n01 10 +\n02 50 С/П\n03 51 БП\n04 00 00\n";
const PHONE = { width: 360, height: 640, hasTouch: true };

const browser = await launchBrowser();
const withQuickPage = (address, use) => withPage(browser, address, use, { before: [hurry] });
const textsOf = (things) => things.flatMap(({ versions }) => versions.map(({ text }) => text));
const hasMoves = (page, count) => page.locator(`main[data-moves="${count}"]`).waitFor();
const take = (page, count) => move(page, () => page.click(`[data-move="take ${count}"]`));
const edits = (page, text) =>
    page.waitForFunction((one) => document.querySelector("#basic-editor")?.value === one, text);

describe("the keeper", { concurrency: 2 }, () => {
    after(() => browser.close());

    it("takes over all that version 1 stored, and opens its links", () =>
        withPage(browser, "", async (page) => {
            await page.evaluate((all) => Object.assign(localStorage, all) && null, RELEASED);
            await page.reload();
            const texts = textsOf(await exported(page));
            for (const [key, json] of Object.entries(RELEASED)) {
                const value = JSON.parse(json);
                if (/theme|speed|dialect/.test(key)) {
                    assert.equal(await page.evaluate((one) => localStorage[one], key), json);
                } else {
                    const stored = key.endsWith("imported") ? Object.values(value) : [value];
                    stored.forEach((one) => assert.ok(texts.includes(one.save ?? one), key));
                }
            }
            await page.reload();
            assert.deepEqual(textsOf(await exported(page)), texts);
            await go(page, "#/basic");
            await edits(page, '10 PRINT "ПРИВЕТ"\n');
            await go(page, "#/calc");
            await page.locator("#calc-eeprom-used", { hasText: "0–31" }).waitFor();
            assert.equal(await page.inputValue("#calc-R5"), "42");
            await go(page, "#/play/bachet?heap=21&seed=5");
            await hasMoves(page, 2);
            await go(page, "#/play/matrix-games");
            await page.locator(".stage td", { hasText: "71" }).first().waitFor();
            await go(page, "#/book");
            await page.locator("li .error", { hasText: "in doubt" }).waitFor();
            await go(page, RELEASED_LINK);
            await page.locator(".reading").waitFor();
            await isTitled(page, "Factorial");
        }));

    it("lists, renames, brings back, exports, deletes and imports", () =>
        withPage(browser, "#/basic", async (page) => {
            const [first, second] = ['10 PRINT "THE FIRST DRAFT OF MINE"\n', "10 END\n"];
            await page.fill("#basic-editor", first);
            await page.fill("#basic-editor", second);
            for (const label of ["bulls.bas", "bachet.bas"]) {
                await page.selectOption("#basic-example", { label });
            }
            await go(page, "#/things");
            await page.fill("input[type=search]", "first draft");
            await page.click("[data-act=rename]");
            await page.fill("dialog input", "<b>Mine");
            await page.keyboard.press("Enter");
            await page.locator(".thing b", { hasText: "<b>Mine" }).waitFor();
            assert.equal(await downloaded(page, () => page.click("[data-act=download]")), second);
            await page.click(".thing summary");
            await page.click(".thing details [data-act=open]");
            await edits(page, first);

            const things = await exported(page);
            const file = await downloaded(page, () => page.click("#things-export"));
            await page.locator(".thing", { hasText: "<b>Mine" }).getByText("Delete").click();
            await page.click("[data-answer=yes]");
            await page.getByText("<b>Mine").waitFor({ state: "detached" });
            await dropFile(page, "cut.json", file.slice(0, -40));
            await page.locator(".notice.is-bad", { hasText: "cut short" }).waitFor();
            await dropFile(page, "all.json", file);
            await page.getByText("Imported 3 things").waitFor();
            assert.deepEqual(await exported(page), things);
            await dropFile(page, "1.json", readFileSync("tests/fixtures/page/things-1.json"));
            await page.locator(".thing", { hasText: "Exported in version 1" }).waitFor();
        }));

    it("shows two tabs each other's program, game, stopwatch and EEPROM", () =>
        withQuickPage("#/basic", async (page) => {
            await page.fill("#basic-editor", "10 REM ONE\n");
            const tab = await openTab(page, "#/basic");
            await edits(tab, "10 REM ONE\n");
            await tab.fill("#basic-editor", "10 REM ONE\n20 REM TWO\n");
            await edits(page, "10 REM ONE\n20 REM TWO\n");

            const both = (address) => Promise.all([page, tab].map((one) => go(one, address)));
            await both("#/play/bachet?heap=21&seed=5");
            await settled(tab);
            await take(page, 1);
            await hasMoves(tab, 2);
            await go(tab, "#/play/bachet?heap=30&seed=6");
            await take(tab, 1);
            await take(page, 1);
            await Promise.all([page.reload(), tab.reload()]);
            assert.deepEqual([await moveCount(page), await moveCount(tab)], [4, 2]);

            await both("#/play/stopwatch?seed=1");
            await settled(tab);
            await page.click("[data-move=start]");
            await tab.click("[data-move=lap]");
            await page.locator("tbody tr").waitFor();
            await page.click("[data-move=lap]");
            await tab.locator("tbody tr").nth(1).waitFor();

            await go(page, "#/calc");
            await page.click("#calc-model [data-id=mk52]");
            await go(tab, "#/calc");
            await dropFile(tab, "counter.pmk", "# model: mk52\n" + COUNTER);
            await isTitled(tab, "Counter");
            await command(page, "eeprom write");
            await command(page, "eeprom data");
            await command(page, "7 П0 1000007 А↑ ↑↓");
            await tab.locator("#calc-eeprom-used", { hasText: "0–15" }).waitFor();
            await command(tab, "eeprom write");
            await command(tab, "1000007 А↑");
            await pressKeys(tab, "↑↓");
            await tab.getByText("These cells are in use").waitFor();
            await tab.getByText("Cancel").click();
            await command(tab, "1006407 А↑");
            await pressKeys(tab, "↑↓");
            await page.locator("#calc-eeprom-used", { hasText: "0–15, 64–79" }).waitFor();
        }));

    it("says at once that the store is full, and stores again once there is room", () =>
        withPage(browser, "#/basic", async (page) => {
            await page.fill("#basic-editor", "10 REM SMALL\n");
            await page.selectOption("#basic-example", { label: "bulls.bas" });
            await page.evaluate(() => {
                for (let size = 1 << 22; size > 0; size >>= 1) {
                    try {
                        localStorage["filling" + size] = "x".repeat(size);
                    } catch {
                        // The next piece is smaller.
                    }
                }
            });
            await page.fill("#basic-editor", "10 REM LATE\n");
            await page.click("#alarm a");
            await page.locator(".thing", { hasText: "10 REM LATE" }).waitFor();
            await page.locator(".thing", { hasText: "LATE" }).locator("summary").click();
            await page.getByRole("button", { name: "Delete the earlier versions" }).click();
            await page.click("[data-answer=yes]");
            await page.locator("#alarm").waitFor({ state: "hidden" });
            await page.reload();
            await page.locator(".thing", { hasText: "10 REM LATE" }).waitFor();
        }));

    it("keeps the calculator through a link, a paste, a model and a language", () =>
        withPage(
            browser,
            "#/calc",
            async (page) => {
                await page.click("#calc-speed [data-id=max]");
                await dropFile(page, "counter.pmk", COUNTER);
                await isTitled(page, "Counter");
                await page.evaluate(() => scrollTo(0, 0));
                for (const id of ["#calc-start", "#calc-display"]) {
                    const { y, height } = await page.locator(id).boundingBox();
                    assert.ok(y >= 0 && y + height <= PHONE.height, id);
                }
                await paste(page, "31 П4 ПЕ");
                await shows(page, "31.");
                await page.click("#calc-start");
                await shows(page, "32.");
                await page.reload();
                await page.locator("#calc-go-on.primary").click();
                await shows(page, "33.");
                assert.equal(await page.inputValue("#calc-R4"), "31");

                await page.click("#calc-model [data-id=b3-34]");
                await says(page, "RE");
                await page.click("[data-cell='1'] .breakpoint");
                const breakpoint = page.locator("[data-cell='1'] [aria-pressed=true]");
                await breakpoint.waitFor();
                await page.click("#language");
                await page.locator("#calc-back:enabled", { hasText: "Назад" }).waitFor();
                await breakpoint.waitFor();
                await page.reload();
                await breakpoint.waitFor();

                await go(page, RELEASED_LINK);
                await isTitled(page, "Factorial");
                await go(page, "#/things");
                await page.locator(".thing", { hasText: "Counter" }).getByText("Открыть").click();
                await shows(page, "33.");
            },
            PHONE,
        ));

    it("keeps a flight under the autopilot, paused, and undoes its crash", () =>
        withPage(browser, "#/play/moon-landing?seed=1", async (page) => {
            await settled(page);
            await holdTimers(page);
            await move(page, () => press(page, "steps"));
            await press(page, "autopilot");
            await page.locator("main[data-state=waiting]").waitFor();
            await press(page, "pause");
            await page.getByRole("button", { name: "Go on" }).waitFor();
            const count = await moveCount(page);
            await page.click(".back");
            await page.getByText("in progress").click();
            await hasMoves(page, count);
            await page.reload();
            await page.getByRole("button", { name: "Go on" }).waitFor();
            await page.clock.runFor(2000);
            assert.equal(await moveCount(page), count);

            await press(page, "takeOver");
            await settled(page);
            await page.fill(".log input", "repeat 1000 burn 0");
            await move(page, () => page.press(".log input", "Enter"));
            await move(page, () => press(page, "undo"));
            await press(page, "autopilot");
            await page.locator("main[data-state=waiting]").waitFor();
            await page.clock.resume();
            assert.equal(await settled(page), "over");
            assert.equal(await move(page, () => press(page, "undo")), "ready");
        }));

    it("loses no time to Undo on a running stopwatch", () =>
        withPage(browser, "#/play/stopwatch", async (page) => {
            const now = Date.now();
            await page.clock.setFixedTime(now);
            await move(page, () => page.click("[data-move=start]"));
            await move(page, () => page.click("[data-move=lap]"));
            await page.clock.setFixedTime(now + 65_000);
            await page.locator(".digits[aria-label^='01:05']").waitFor();
            await press(page, "undo");
            await page.locator("tbody tr").waitFor({ state: "detached" });
            assert.match(await page.getAttribute(".digits", "aria-label"), /^01:05/);
        }));

    it("marks a doubtful program of the book when it plays", () =>
        withPage(browser, "", async (page) => {
            const key = "eggog.1.imported";
            await page.evaluate(
                ([one, value]) => (localStorage[one] = value),
                [key, RELEASED[key]],
            );
            await page.reload();
            await go(page, "#/play/bachet?seat1=book");
            await page.locator(".message", { hasText: "17-bachet is in doubt" }).waitFor();
        }));
});
