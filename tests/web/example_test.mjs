// Each game that has a listing of ours is played with it at one press.
import assert from "node:assert/strict";
import { test } from "node:test";

import { press, settled } from "../support/game.mjs";
import { go, launchBrowser, openServices, withPage } from "../support/page.mjs";

test("our listing finds its place in each game", async () => {
    const call = await openServices();
    const games = call("catalogue", "list").chapters.flatMap((chapter) => chapter.games);
    const places = games
        .filter(({ players, physics }) =>
            [...players, ...physics].some(({ id }) => id === "example"),
        )
        .map(({ id }) => [id, call("catalogue", "example", { game: id }).seat]);
    const { nim, "tic-tac-toe": noughts, hanoi, rocket } = Object.fromEntries(places);
    assert.ok(places.length >= 30);
    assert.deepEqual([nim, noughts, hanoi, rocket], [1, 0, 0, -1]);
});

test("the gallery and the game's own button lead to it", async (context) => {
    const browser = await launchBrowser();
    context.after(() => browser.close());
    await withPage(browser, "#/games", async (page) => {
        await page.locator("#rivals a", { hasText: "Nim" }).click();
        await page.waitForURL(/seat0=human&seat1=example/);
        await press(page, "example");
        await page.getByText("Play against the calculator").waitFor();
        assert.doesNotMatch(page.url(), /example/);

        await go(page, "#/play/grundy?heap=13");
        await settled(page);
        await press(page, "example");
        await page.getByText("the listing plays a heap of 10").waitFor();
        await page.locator(".seats", { hasText: "Calculator" }).waitFor();
    });
});
