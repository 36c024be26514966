import assert from "node:assert/strict";
import { after, test } from "node:test";

import { downloaded, eggog, launchBrowser, openServices, withPage } from "../support/page.mjs";

const HEAP = "eggog-game 1\ntitle <Mine>\nkind heaps\nheaps 7\ntake 1 3 4\n";
const browser = await launchBrowser();
after(() => browser.close());

test("the page's working is the command's", async () => {
    const call = await openServices();
    const source = eggog(["games", "hexapawn", "--file"]).stdout;
    const native = (option) => eggog(["solve", "hexapawn", option, "-"]).stdout;
    assert.equal(call("design", "graph", { source, format: "svg" }).text, native("--graph"));
    assert.equal(call("design", "table", { source, format: "csv" }).text, native("--csv"));
    assert.equal(call("design", "sheet", { source }).text, native("--sheet"));
});

test("the editor solves as one types, names a fault, and keeps the text", () =>
    withPage(browser, "#/design", async (page) => {
        await page.locator(".design-graph [data-place]").first().waitFor();
        await page.fill("#design-text", HEAP);
        await page.getByRole("heading", { name: "<Mine>" }).waitFor();
        await page.locator("#design-verdict", { hasText: "A loss for" }).waitFor();
        await page.fill("#design-text", HEAP + "last losses\n");
        await page.locator(".design-fault", { hasText: "'losses'" }).waitFor();
        assert.equal(await page.locator("#design-play").isDisabled(), true);
        await page.reload();
        await page.locator(".design-fault", { hasText: "'losses'" }).waitFor();
        await page.fill("#design-text", HEAP);
        await page.getByRole("button", { name: "Table" }).click();
        await page.locator(".design-table").waitFor();
        const csv = await downloaded(page, () => page.getByText(".csv").click());
        assert.match(csv, /^"7",.?,loss/m);
        await page.getByRole("button", { name: "Program" }).click();
        await page.getByRole("button", { name: "Play against the calculator" }).click();
        await page.locator(".stage [data-spot='7']").click();
        await page.getByText("Take 4").first().waitFor();
    }));

test("a large graph opens a level at a time, and from any position", () =>
    withPage(browser, "#/design", async (page) => {
        await page.locator(".design-graph").waitFor();
        await page.fill("#design-text", "eggog-game 1\nkind row\nsize 3 3\nrow 3");
        await page.getByText("Shown: 16 of 765").waitFor();
        await page.click("#graph-more");
        await page.getByText("Shown: 54 of 765").waitFor();
        await page.locator("[data-place='3']").click();
        await page.locator(".design-graph [data-place='0']").waitFor({ state: "detached" });
        await page.getByRole("button", { name: "Back" }).click();
        await page.getByText("Shown: 16 of 765").waitFor();
    }));

test("a shipped file is in the gallery, and is played by clicks", () =>
    withPage(browser, "#/games", async (page) => {
        await page.locator("#game-files a", { hasText: "Dawson" }).click();
        await page.locator(".stage [data-spot='3']").click();
        await page.locator(".stage [data-spot='4']").click();
        await page.getByText("Take 1, 2, 2").first().waitFor();
        await page.getByRole("button", { name: "Rules file" }).click();
        await page.locator("#design-verdict", { hasText: "A win for" }).waitFor();
        assert.match(await page.inputValue("#design-text"), /octal 0.07/);
    }));

test("a simulator shows its course, and flies a changed one", () =>
    withPage(browser, "#/play/ship?mission=hard", async (page) => {
        await page.click("#data-edit");
        await page.getByText("things on the map: 7").waitFor();
        const course = await downloaded(page, () => page.click("#data-download"));
        await page.fill("#data-text", course.replace("The skerries", "My sea"));
        await page.click("#data-use");
        await page.getByText("Come into the green circle").waitFor();
    }));
