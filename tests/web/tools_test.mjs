// The tools on a phone, and the words that the page reads and says.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";

import { move, moveCount, press, settled } from "../support/game.mjs";
import { downloaded, go, launchBrowser, openTab, PHONE, withPage } from "../support/page.mjs";

const MORNING = Date.UTC(1986, 0, 1, 9, 41, 30);
const browser = await launchBrowser();
const face = (page, time) => page.locator(`.panel-digits [aria-label="${time}"]`).waitFor();
const setting = (id) => `.settings [data-field=${id}] input`;
const onPhone = (address, use, more) => withPage(browser, address, use, { ...PHONE, ...more });

function watchSignals() {
    window.signals = new Set();
    navigator.vibrate = () => window.signals.add("vibration");
    OscillatorNode.prototype.start = () => window.signals.add("sound");
    OscillatorNode.prototype.stop = () => {};
    const request = async () => {
        window.signals.add("awake");
        return { release: () => window.signals.add("released") };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

describe("tools", { concurrency: 2 }, () => {
    after(() => browser.close());

    it("the timer takes 5:00, keeps the screen awake, and signals its end", () =>
        onPhone(
            "#/play/timer",
            async (page) => {
                await page.clock.setFixedTime(MORNING);
                await page.fill(setting("seconds"), "5:00");
                await face(page, "05:00.0");
                await move(page, () => page.tap("[data-move=start]"));
                assert.ok(await page.isDisabled(setting("seconds")));
                assert.match(await page.title(), /^05:00/);
                await page.clock.setFixedTime(MORNING + 300_000);
                await page.locator("#verdict").waitFor();
                assert.match(await page.title(), /The time is up/);
                const signals = await page.evaluate(() => [...window.signals].sort());
                assert.deepEqual(signals, ["awake", "released", "sound", "vibration"]);
            },
            { before: [watchSignals] },
        ));

    it("the chess clock's faces are its buttons, and a held key presses once", () =>
        onPhone("#/play/chess-clock", async (page) => {
            await page.clock.setFixedTime(MORNING);
            await move(page, () => page.tap("[data-spot='2']"));
            await move(page, () => page.tap("[data-spot='1']"));
            assert.equal(await page.textContent("#status"), "To move: Black");
            for (let i = 0; i < 4; i++) {
                await page.keyboard.down("Enter");
                await page.locator("main:not([data-busy])").waitFor();
            }
            assert.equal(await moveCount(page), 3);
        }));

    it("the clock opens at the present time, and runs", () =>
        onPhone(
            "#/things",
            async (page) => {
                await page.clock.setFixedTime(MORNING);
                await go(page, "#/play/clock");
                await face(page, "09:41:30");
                await page.clock.setFixedTime(MORNING + 60_000);
                await face(page, "09:42:30");
            },
            { timezoneId: "UTC" },
        ));

    it("a number is typed with a space, and converted there and back", () =>
        onPhone("#/play/base-conversion", async (page) => {
            await page.fill(".forms input", "");
            await page.tap(".forms .primary");
            await page.getByText("Fill in “Number”.").waitFor();
            await page.fill(".forms input", "3 530");
            await move(page, () => page.tap(".forms .primary"));
            await page.fill(setting("to"), "36");
            await page.getByText("3530 in base 10 is 2Q2 in base 36.").waitFor();
            await page.tap("#swap");
            await page.getByText("2Q2 in base 36 is 3530 in base 10.").waitFor();
            await page.fill(".forms input", "zz");
            await page.tap(".forms .primary");
            await page.getByText("ZZ in base 36 is 1295 in base 10.").waitFor();
        }));

    it("a timetable takes names, and is printed, downloaded and linked as shuffled", () =>
        onPhone("#/play/round-robin?seed=1", async (page) => {
            await page.tap("#data-edit");
            await page.fill("#data-text", 'Аня\n=Bob\n<b>"Cy"\nDee\nEd\n');
            await page.tap("#data-use");
            await page.getByText("has a free day").waitFor();
            await move(page, () => page.tap("[data-move=shuffle]"));
            const table = await page.textContent(".stage table");
            const rows = (await downloaded(page, () => page.tap("#timetable"))).split("\r\n");
            const firsts = rows.slice(1, -1).map((row) => row.split(",")[0]);
            assert.deepEqual(firsts, ['"Аня"', `"'=Bob"`, '"<b>""Cy"""', '"Dee"', '"Ed"']);
            await page.emulateMedia({ media: "print" });
            assert.ok((await page.isVisible(".stage table")) && (await page.isHidden(".desk")));
            await page.emulateMedia({ media: "screen" });
            await press(page, "more");
            const link = new URL(await page.inputValue("dialog .link input"));
            await page.evaluate(() => localStorage.clear());
            const tab = await openTab(page, link.hash);
            await settled(tab);
            assert.equal(await tab.textContent(".stage table"), table);
        }));

    it("the calculator's examples speak Russian to a Russian reader", () =>
        withPage(
            browser,
            "#/calc",
            async (page) => {
                const list = page.locator("#calc-example");
                await list.waitFor();
                const labels = (await list.locator("option").allTextContents()).slice(1);
                assert.ok(labels.length >= 5);
                for (const label of labels) {
                    await list.selectOption({ label });
                    await page.waitForFunction(
                        (title) => document.querySelector("main").innerText.split(title).length > 2,
                        label,
                    );
                    assert.doesNotMatch(await page.innerText("main"), /\b(the|and|is)\b/i);
                }
            },
            { lang: "ru" },
        ));

    it("the search ignores hyphens and ё, and knows the games' other names", () =>
        onPhone(
            "#/games",
            async (page) => {
                await page.locator(".nothing").waitFor({ state: "attached" });
                for (const [words, game] of [
                    ["крестики нолики", "tic-tac-toe"],
                    ["Чет-нечет", "even-odd"],
                    ["шахматы", "maharajah"],
                    ["морской бой", "sea-battle"],
                    ["отелло", "reversi"],
                ]) {
                    await page.fill("[type=search]", words);
                    const found = page.locator(`a:not([hidden]) > [data-game=${game}]`);
                    assert.equal(await found.count(), 1, words);
                    assert.ok((await page.locator("a.card:not([hidden])").count()) < 9, words);
                }
            },
            { lang: "ru" },
        ));
});
