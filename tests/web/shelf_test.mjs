// A collection on the page, and describing a program in the calculator.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { command, isTitled } from "../support/calc.mjs";
import { FOLDER, launchBrowser, withPage } from "../support/page.mjs";

const browser = await launchBrowser();
after(() => browser.close());

const folder = join(FOLDER, "games");
mkdirSync(folder);
writeFileSync(join(folder, "sum.txt"), "00 ИП1\n01 ИП2\n02 +\n03 С/П\n");
writeFileSync(join(folder, "sum.md"), "# Ёлка\n\n20 хП1; 22 хП2\n\nВ/О С/П\n");
writeFileSync(join(folder, "other.txt"), "00 1\n01 2\n02 +\n03 С/П\n");
writeFileSync(join(folder, "alone.md"), "Nothing.\n");

test("a folder is shelved, searched and played", () =>
    withPage(
        browser,
        "#/shelf",
        async (page) => {
            await page.setInputFiles("input[webkitdirectory]", folder);
            await page.getByText("New programs: 2.").waitFor();
            await page.getByText("Files left out: 1").waitFor();
            await page.reload();
            await page.fill("input[type=search]", "елка");
            assert.equal(await page.locator(".programs li").count(), 1);
            await page.getByRole("button", { name: "Play it" }).click();
            await page.locator('[data-move="prepare"]').click();
            await page.getByText("42.").first().waitFor({ state: "attached" });
        },
        { width: 360, height: 640 },
    ));

test("a program is described in the calculator, until another is typed in", () =>
    withPage(browser, "#/calc", async (page) => {
        await command(page, "put 00 ИП1 2 * С/П");
        await page.click("#calc-describe");
        await page.fill("#calc-title", "Twice");
        await page.fill("#calc-fields", 'register: R1 fuel "Tank"\ngauge: speed');
        await page.click("#calc-apply");
        await page.getByText("line 2: the name 'speed'").waitFor();
        await page.fill("#calc-fields", 'register: R1 fuel "Tank"');
        await page.click("#calc-apply");
        await isTitled(page, "Twice");
        await page.getByText("Tank").first().waitFor();
        await command(page, "В/О F ПРГ 7 8 9 + F АВТ");
        await page.locator(".lead h2").waitFor({ state: "detached" });
    }));
