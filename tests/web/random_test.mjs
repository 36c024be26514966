// Two tabs do random things, reload and are closed. All that was the user's can still be had.
import assert from "node:assert/strict";
import { after, it } from "node:test";

import { command, isTitled, shows } from "../support/calc.mjs";
import { hurry, move, press, settled } from "../support/game.mjs";
import {
    dropFile,
    exported,
    go,
    launchBrowser,
    openTab,
    paste,
    withPage,
} from "../support/page.mjs";

const [SEED, ROUNDS] = [Number(process.env.SEED ?? 1), 2];
const browser = await launchBrowser();
after(() => browser.close());

let state = SEED;
const below = (count) => (state = (state * 48271) % 2147483647) % count;
/** Digits that are in no other text, and more of them than a slip of the hand. */
const token = () => Array.from({ length: 7 }, () => 1 + below(9)).join("");

// Each returns a pattern for the text that it has made the user's, if any.
const DEEDS = {
    async typesBasic(page) {
        const text = `${1 + below(9)}0 PRINT "${token()}", ${token()}, ${token()}`;
        await go(page, "#/basic");
        await page.fill("#basic-editor", text);
        return text;
    },
    async erasesBasicByKeys(page) {
        const text = await DEEDS.typesBasic(page);
        for (let left = text.length; left > 0; left--) {
            await page.keyboard.press("Backspace");
        }
        return text;
    },
    async opensAnExample(page) {
        await go(page, "#/basic");
        await page.selectOption("#basic-example", { index: 1 + below(3) });
    },
    async dropsAListing(page) {
        const title = "Mine " + token();
        await dropFile(page, "mine.pmk", `# pmk: 1\n# title: ${title}\n00 01 1\n01 50 С/П\n`);
        await isTitled(page, title);
        return title;
    },
    async keysAProgram(page) {
        const digits = token();
        await go(page, "#/calc");
        await command(page, "reset");
        await command(page, `F ПРГ ${digits} С/П F АВТ ${digits}`);
        await shows(page, digits + ".");
        return [...digits].map((digit, i) => `0${i} 0${digit} ${digit}\n`).join("");
    },
    async pastesAMatrix(page) {
        const payoff = token();
        await go(page, "#/play/matrix-games");
        await page.locator("#data-edit").waitFor();
        await paste(page, payoff + " 2\n3 4\n");
        await page.locator(".stage td", { hasText: payoff }).first().waitFor();
        return payoff + " 2";
    },
    async playsAndStartsOver(page) {
        const [seed, count] = [token(), 1 + below(3)];
        await go(page, "#/play/bachet?heap=30&seed=" + seed);
        await settled(page);
        await move(page, () => page.click(`[data-move="take ${count}"]`));
        await move(page, () => press(page, "undo"));
        return `seed ${seed}\n[^]*move 0 take ${count}`;
    },
    async reloads(page) {
        await page.reload();
    },
    async changesLanguage(page) {
        await page.click("#language");
    },
    async closesTheTab(page, tabs) {
        tabs[tabs.indexOf(page)] = await openTab(page, "#/things");
        await page.close();
    },
};

it("loses nothing, with seed " + SEED, () =>
    withPage(
        browser,
        "#/things",
        async (first) => {
            const tabs = [first, await openTab(first, "#/things")];
            const waiting = Array(ROUNDS).fill(Object.keys(DEEDS)).flat();
            const [story, made] = [[], []];
            while (waiting.length) {
                const [[name], tab] = [waiting.splice(below(waiting.length), 1), below(2)];
                story.push(`${tab} ${name}`);
                made.push(await DEEDS[name](tabs[tab], tabs));
            }
            const things = await exported(await openTab(tabs[0], ""));
            const texts = things.flatMap(({ versions }) => versions.map(({ text }) => text));
            const isLost = (one) => one && !texts.some((text) => new RegExp(one).test(text));
            assert.deepEqual(made.filter(isLost), [], story.join("\n"));
        },
        { before: [hurry] },
    ),
);
