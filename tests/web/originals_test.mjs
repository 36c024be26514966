import assert from "node:assert/strict";
import { after, test } from "node:test";

import { clickOn, move, settled } from "../support/game.mjs";
import { launchBrowser, withPage } from "../support/page.mjs";

const browser = await launchBrowser();
after(() => browser.close());

test("the gallery pictures the ten games, and a coloured cell takes a tap", () =>
    withPage(browser, "#/games", async (page) => {
        await page.locator("#originals").scrollIntoViewIfNeeded();
        await page.locator("#originals .picture svg").nth(9).waitFor();
        assert.equal(await page.locator("#originals a").count(), 10);
        await page.locator("#originals a", { hasText: "Catch a fish" }).click();
        await settled(page);
        await move(page, () => clickOn(page, ".stage [data-spot]"));
        await page.getByText("Cast 1, 8").first().waitFor({ state: "attached" });
    }));
