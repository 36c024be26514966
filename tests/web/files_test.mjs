// The user's files: where each goes, what is said of it, and what is asked.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, it } from "node:test";

import { isTitled } from "../support/calc.mjs";
import { move, moveCount, press, settled } from "../support/game.mjs";
import { downloaded, dropFile, go, launchBrowser, withPage } from "../support/page.mjs";

const SUM = `# pmk: 2
# title: Sum
# register: R1 total "So far"
# setup: В/О
# field: n 1..99
# move: add N press N С/П
ИП1 + П1 С/П БП 00
`;
const browser = await launchBrowser();
const hasPayoff = (page, text) => page.locator(".stage td", { hasText: text }).first().waitFor();
const reads = (page, text) => page.locator(".reading", { hasText: text }).first().waitFor();

describe("a file", { concurrency: 2 }, () => {
    after(() => browser.close());

    it("goes to its place by its kind, whatever its name", () =>
        withPage(browser, "", async (page) => {
            await dropFile(page, "a.txt", readFileSync("data/courses/rally-oasis.txt"));
            await page.waitForURL(/play\/rally.*file.data=/);
            await reads(page, "Read as");
            await dropFile(page, "b.txt", readFileSync("data/tickets/games.txt"));
            await page.waitForURL(/play\/examiner.*file.data=/);
            await page.click(".own summary");
            assert.match(await page.textContent(".own pre"), /Hanoi[^]*31/);
            await dropFile(page, "c.txt", readFileSync("data/site/icon.png"));
            await page.locator(".notice.is-bad", { hasText: /c.txt.*picture/ }).waitFor();
            await dropFile(page, "d.txt", readFileSync("examples/factorial.pmk"));
            await isTitled(page, "Factorial");
            await reads(page, "7 steps");
            await dropFile(page, "e.txt", '10 PRINT "HELLO"\n20 GOTO 10\n');
            assert.match(await page.inputValue("#basic-editor"), /PRINT/);
        }));

    it("that declares its interface is a game, with a save; a bare one is played by keys", () =>
        withPage(browser, "", async (page) => {
            await dropFile(page, "sum.pmk", SUM);
            await move(page, () => page.click(".forms .primary, [data-move] >> nth=0"));
            await page.reload();
            assert.deepEqual([await moveCount(page), await page.textContent("h1")], [1, "Sum"]);
            await press(page, "more");
            const save = await downloaded(page, () => page.click("#save"));
            await press(page, "new");
            await move(page, () => page.click("dialog .primary"));
            await move(page, () =>
                dropFile(page, "sum.save", save).then(() =>
                    page.getByText("a save of Sum").waitFor(),
                ),
            );

            await go(page, "#/calc");
            await page.locator("#calc").waitFor();
            await dropFile(page, "sum.pmk", SUM);
            await page.locator(".register", { hasText: "So far" }).waitFor();
            await page.selectOption("#calc-example", { label: "Factorial" });
            await isTitled(page, "Factorial");
            await page.click("#calc-play");
            await page.fill(".desk .typed input", "5 В/О С/П");
            await page.keyboard.press("Enter");
            await page.locator(".digits[aria-label*='120']").first().waitFor();
        }));

    it("in a code page is shown in each encoding", () =>
        withPage(browser, "#/play/matrix-games", async (page) => {
            await settled(page);
            const cp1251 = Buffer.from([0xe2, 0xe2, 0xe5, 0xf0, 0xf5]);
            const file = [Buffer.from(";a;b\n"), cp1251, Buffer.from(";1;2\nx;3;0\n")];
            await dropFile(page, "old.csv", Buffer.concat(file));
            await page.locator("[data-answer]", { hasText: "вверх" }).first().click();
            await page.locator(".stage", { hasText: "вверх" }).waitFor();
        }));

    it("that is a listing asks for its model, and opens with a hole", () =>
        withPage(browser, "#/calc", async (page) => {
            await page.locator("#calc").waitFor();
            await dropFile(page, "arrow.txt", "00.ИП1 01.КИП↑ 02.+ 03.С/П\n");
            await page.click("[data-answer=b3-34]");
            await page.locator("#calc[data-model=b3-34]").waitFor();
            await dropFile(page, "hole.txt", "00.ИП1 01.ИП2 03.× 04.С/П\n");
            await page.getByText("Open it with the hole marked").click();
            await page.locator("[data-cell='2'].is-faulty").waitFor();
        }));

    it("can be typed on a phone, stays through the gallery and New game, and is in the link", async () => {
        let link;
        const types = async (page) => {
            await page.click("#data-edit");
            await page.fill("#data-text", "71 2\n3");
            await page.click("#data-use");
            await page.locator("dialog .error", { hasText: "line 2" }).waitFor();
            await page.fill("#data-text", "71 2\n3 4");
            await page.click("#data-use");
            await hasPayoff(page, "71");
            await page.click(".back");
            await page.click("a[href='#/play/matrix-games']");
            await hasPayoff(page, "71");
            await page.reload();
            await page.locator(".own .reading").waitFor();
            await move(page, () => press(page, "auto"));
            await press(page, "new");
            assert.equal(await page.locator("dialog .name", { hasText: /matrix/i }).count(), 1);
            assert.equal(await page.textContent("[name=data] :checked"), "Typed text");
            await move(page, () => page.click("dialog .primary"));
            await hasPayoff(page, "71");
            await press(page, "more");
            link = "#" + (await page.inputValue(".link input")).split("#")[1];
            await go(page, "#/things");
            await page.click("[data-kind=matrix] [data-act=open]");
            await hasPayoff(page, "71");
        };
        await withPage(browser, "#/play/matrix-games", types, { width: 360, height: 640 });
        await withPage(browser, link, (page) => hasPayoff(page, "71"));
    });
});
