import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import {
    downloaded,
    dropFile,
    eggog,
    launchBrowser,
    openServices,
    withPage,
} from "../support/page.mjs";

const BACHET = readFileSync("examples/bachet.pmk", "utf8");
const TAKES_NINE = BACHET.replace("16 01 1", "16 09 9");
const browser = await launchBrowser();
after(() => browser.close());

test("the page's audit is the command's", async () => {
    const call = await openServices();
    const { counts, listing, ...report } = call("audit", "run", {
        game: "bachet",
        file: TAKES_NINE,
        seat: 1,
    });
    const native = eggog(["audit", "bachet", "-", "--seat", "1", "--json"], TAKES_NINE);
    assert.deepEqual(report, JSON.parse(native.stdout));
    assert.equal(counts[0].digits, String(report.lines));
    assert.match(listing, /^16 09/m);
});

test("a right listing passes, and a long count keeps every digit", () =>
    withPage(browser, "#/audit/bachet?heap=199", async (page) => {
        await page.getByRole("button", { name: "Run the audit" }).click();
        await page.getByText("Proved: nothing is wrong").waitFor();
        const lines = await page.locator(".audit-counts dd").first().textContent();
        assert.equal(lines.replaceAll(" ", ""), String(3n ** 49n));
    }));

test("a dropped listing's fault comes with its save", () =>
    withPage(browser, "#/audit/bachet?heap=12", async (page) => {
        await page.getByRole("button", { name: "Run the audit" }).waitFor();
        await dropFile(page, "mine.pmk", TAKES_NINE);
        await page.locator("option", { hasText: "mine.pmk" }).waitFor({ state: "attached" });
        await page.getByRole("button", { name: "Run the audit" }).click();
        await page.getByRole("heading", { name: "Illegal move" }).waitFor();
        const save = await downloaded(page, () =>
            page.getByText("Download the save").first().click(),
        );
        assert.match(save, /^eggog-save \d\ngame bachet/);

        await page.getByRole("button", { name: "See it in the game" }).first().click();
        await page.getByText("rules do not allow").first().waitFor();
        await page.goBack();
        await page.getByRole("button", { name: "Open the debugger" }).first().click();
        await page.getByText("paused").first().waitFor();
        await page.goBack();
        await page.getByRole("heading", { name: "Illegal move" }).waitFor();

        await page.getByLabel("Game").selectOption("wolves-and-goat");
        await page.locator("option", { hasText: "Goat" }).first().waitFor({ state: "attached" });
        assert.equal(await page.locator("option", { hasText: "mine.pmk" }).count(), 0);
    }));

test("the page's audit takes a model, an angle and a file of data", async () => {
    const call = await openServices();
    const task = { game: "bachet", listing: "example", seat: 1, model: "mk52", angle: "g" };
    const { listing, lost } = call("audit", "run", task);
    assert.match(listing, /model: mk52\n# angle: g/);
    assert.match(lost.save, /mk52/);
    assert.throws(
        () => call("audit", "run", { game: "marathon", file: BACHET, data: "no course" }),
        /line 1 of the game's file/,
    );
});

test("a game file is audited, and the report outlives a reload", () =>
    withPage(browser, "#/audit/nim", async (page) => {
        const rules = "eggog-game 1\ntitle Mine\nkind heaps\nheaps 9\ntake 1 2\n";
        const takesOne = [
            "# pmk: 2\n# plays: own-game\n# field: count 1..2",
            "# hears: take COUNT press COUNT В/О С/П\n# hears: nothing press В/О С/П",
            "# answers: take X\n00 01 1\n01 50 С/П\n",
        ].join("\n");
        await page.getByRole("button", { name: "Run the audit" }).waitFor();
        await dropFile(page, "mine.game", rules);
        await page.getByText("plays: own-game").waitFor();
        await dropFile(page, "one.pmk", takesOne);
        await page.getByRole("button", { name: "Run the audit" }).click();
        await page.getByText("The listing is flawed").waitFor();
        const report = await page.textContent(".audit-output");

        await page.reload();
        await page.getByText("The listing is flawed").waitFor();
        assert.equal(await page.textContent(".audit-output"), report);
        await page.getByRole("button", { name: "Run the audit" }).click();
        await page.getByRole("button", { name: "See it in the game" }).first().click();
        await page.getByRole("heading", { name: "Mine" }).waitFor();
    }));
