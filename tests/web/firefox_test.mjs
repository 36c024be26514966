// The main pages in Firefox, which is driven over WebDriver BiDi.
import assert from "node:assert/strict";
import { after, it } from "node:test";

import { pressKeys, shows } from "../support/calc.mjs";
import { move, settled } from "../support/game.mjs";
import { go, launchFirefox, withPage } from "../support/page.mjs";

const browser = await launchFirefox();
after(() => browser.close());

it("plays, calculates, and opens every page", () =>
    withPage(browser, "#/games", async (page) => {
        await page.locator("#starters .picture svg").first().waitFor();

        await go(page, "#/play/sea-battle?seed=1");
        await settled(page);
        for (const map of [".is-main", ".is-close-up"]) {
            const { x, y, width, height } = await page.locator(map + " [data-goal]").boundingBox();
            await page.mouse.click(x + width / 2, y + height / 2);
            await page.locator("main:not([data-busy])").waitFor();
        }
        await move(page, () => page.click(".forms .primary"));
        assert.equal(await page.textContent("#status"), "You win");
        await page.reload();
        assert.equal(await settled(page), "over");

        await go(page, "#/calc");
        await pressKeys(page, "6 В↑ 7 ×");
        await shows(page, "42.");

        await go(page, "#/basic");
        await page.fill("#basic-line", "PRINT 111 * 111");
        await page.press("#basic-line", "Enter");
        await page.locator("#basic-screen", { hasText: "12321" }).waitFor();

        const addresses = await page.$$eval("nav a", (links) => links.map(({ hash }) => hash));
        for (const address of addresses) {
            await go(page, address);
            await page.locator("main :is(.sheet, button)").first().waitFor();
            assert.equal(await page.locator(".notice.is-bad").count(), 0, address);
        }
    }));
