// On a phone, in every game: the answer to a press is in view, wherever the control is.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";

import { hurry } from "../support/game.mjs";
import { dropFile, eggog, FOLDER, launchBrowser, PHONE, withPage } from "../support/page.mjs";

const browser = await launchBrowser();
const games = JSON.parse(eggog(["games", "--json"]).stdout);

/** A game played by chance to its end, with a person in the seat that moved last. */
function finishedSave({ id, kind }) {
    const file = join(FOLDER, id + ".save");
    const seats = ["--seat", kind === "tool" ? "all=human" : "all=random"];
    eggog(["play", id, ...seats, "--seed", "1", "--batch", "--save", file]);
    const save = readFileSync(file, "utf8");
    const last = save
        .match(/^move [0-9]/gm)
        ?.at(-1)
        .at(-1);
    return save.replace(`seat ${last} random`, `seat ${last} human`);
}

/** Runs in the page: scrolls to each control as a thumb would, and lists the answers not seen. */
async function findUnseen(isTool) {
    const main = document.querySelector("main");
    const unseen = [];
    const look = (selector, occasion) => {
        const element = main.querySelector(selector);
        const { left, right, top, bottom } = element?.getBoundingClientRect() ?? {};
        const isSeen = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
        if (!element || !isSeen(top + 3) || !isSeen(bottom - 3)) {
            unseen.push(`${selector} after ${occasion}`);
        }
    };
    const work = async (selector, act) => {
        const control = main.querySelector(selector);
        control.scrollIntoView({ block: "end" });
        act(control);
        while (main.hasAttribute("data-busy")) {
            await new Promise((resolve) =>
                new MutationObserver(resolve).observe(main, { attributes: true }),
            );
        }
    };
    const press = (command) => work(`[data-command=${command}]`, (key) => key.click());
    const can = (command) => main.querySelector(`[data-command=${command}]:enabled`);

    document.querySelector(".notice")?.remove();
    main.querySelector(".log").open = true;
    const isUndone = !isTool && can("undo");
    if (isUndone) {
        await press("undo");
    }
    await work(".typed input", (field) => {
        field.value = "? ? ? ? ?";
        field.form.requestSubmit();
    });
    look(".message.is-bad", "a refusal");
    if (can("hint")) {
        await press("hint");
        look(".message.is-hint", "a hint");
    }
    if (isUndone) {
        await press("redo");
    }
    if (main.dataset.state === "over" && isUndone) {
        look("#status", "the last move");
        main.querySelectorAll("#verdict").forEach(() => look("#verdict", "the last move"));
    }
    return document.documentElement.scrollWidth > innerWidth ? [...unseen, "too wide"] : unseen;
}

describe("in view", { concurrency: 2 }, () => {
    after(() => browser.close());

    // Russian is the longer, but each half of the games is tried in one language only.
    ["en", "ru"].forEach((lang, half) => {
        const tryAll = async (page) => {
            const unseen = [];
            for (const game of games.filter((_, i) => i % 2 === half)) {
                await dropFile(page, game.id + ".save", finishedSave(game));
                await page.waitForURL((url) => url.hash.startsWith(`#/play/${game.id}?`));
                await page.locator("main[data-state]:not([data-busy])").waitFor();
                const found = await page.evaluate(findUnseen, game.kind === "tool");
                unseen.push(...found.map((what) => game.id + ": " + what));
            }
            assert.deepEqual(unseen, []);
        };
        it(`refusals, hints and verdicts: ${lang}`, () =>
            withPage(browser, "#/things", tryAll, { ...PHONE, lang, before: [hurry] }));
    });

    it("the menu leads to the circuit, whose clock is in view with its board and its diagram", () =>
        withPage(
            browser,
            "#/things",
            async (page) => {
                await page.tap("#menu");
                await page.tap("nav a[href='#/circuit']");
                assert.ok(await page.locator("nav").isHidden());
                for (const part of [".board", ".diagram"]) {
                    await page
                        .locator(part + " > *")
                        .first()
                        .scrollIntoViewIfNeeded();
                    const { y, height } = await page.locator(".stepper").boundingBox();
                    assert.ok(y >= 0 && y + height <= PHONE.height + 1, part);
                }
            },
            PHONE,
        ));
});
