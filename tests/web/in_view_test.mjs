// On a phone, in every game: the answer to a press is in view, wherever the control is.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";

import { hurry, unpaint } from "../support/game.mjs";
import { dropFile, eggog, FOLDER, launchBrowser, PHONE, withPage } from "../support/page.mjs";

const browser = await launchBrowser();
const games = JSON.parse(eggog(["games", "--json"]).stdout);

const [MOVES_MAX, ENDLESS] = [5, 10_000];
/** Time moves these, and they would never stand still to be looked at. */
const CLOCKS = ["clock", "chess-clock", "stopwatch", "timer"];

/** A game that chance has played, with a person in the seat that moved last: that person's last
 * moves, and the save before them. */
function endgame({ id, kind }) {
    const file = join(FOLDER, id + ".save");
    const seats = ["--seat", CLOCKS.includes(id) ? "all=human" : "all=random"];
    eggog(["play", id, ...seats, "--seed", "1", "--batch", "--save", file]);
    const save = readFileSync(file, "utf8");
    const all = [...save.matchAll(/^move ([0-9]) (.*)/gm)];
    const ends = kind !== "tool" && all.length < ENDLESS;
    all.splice(ends ? ENDLESS : MOVES_MAX);
    const seat = all.at(-1)?.[1];
    const own = all.filter((move) => move[1] === seat).slice(-MOVES_MAX);
    const before = own.length > 0 ? save.slice(0, own[0].index) + "end\n" : save;
    return {
        save: before.replace(`seat ${seat} random`, `seat ${seat} human`),
        moves: own.map((move) => move[2]),
        ends,
    };
}

/** Runs in the page: scrolls to each control as a thumb would, and lists the answers not seen. */
async function findUnseen({ moves, ends }) {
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
        while (main.matches("[data-busy], [data-state=waiting]")) {
            await new Promise((resolve) =>
                new MutationObserver(resolve).observe(main, { attributes: true }),
            );
        }
    };
    const click = (key) => key.click();
    const type = (words) =>
        work(".typed input", (field) => {
            field.value = words;
            field.form.requestSubmit();
        });
    const refuse = async (occasion) => {
        await type("? ? ? ? ?");
        look(".message.is-bad", occasion);
    };
    const hint = async () => {
        if (main.querySelector("[data-command=hint]:enabled")) {
            await work("[data-command=hint]", click);
            look(".message.is-hint", "a hint");
        }
    };

    document.querySelector(".notice")?.remove();
    main.querySelector(".log").open = true;
    await refuse("the first refusal");
    for (const [index, words] of moves.entries()) {
        if (index === moves.length - 1) {
            await refuse("a late refusal");
            await hint();
        }
        const [key, count] = [`[data-move="${words}"]`, main.dataset.moves];
        await (main.querySelector(key) ? work(key, click) : type(words));
        if (main.dataset.moves === count) {
            return [`“${words}” made no move`];
        }
        const messages = [...main.querySelectorAll(".message")];
        messages.forEach((_, i) => look(`.message:nth-of-type(${i + 1})`, `“${words}”`));
        if (main.dataset.state === "over") {
            look("#status", "the last move");
        }
    }
    if (ends && main.dataset.state !== "over") {
        unseen.push("the game has not ended");
    }
    return document.documentElement.scrollWidth > innerWidth ? [...unseen, "too wide"] : unseen;
}

describe("in view", { concurrency: 2 }, () => {
    after(() => browser.close());

    // Russian is the longer, but each half of the games is tried in one language only.
    ["en", "ru"].forEach((lang, half) => {
        const tryAll = async (page) => {
            const unseen = [];
            await unpaint(page);
            for (const game of games.filter((_, i) => i % 2 === half)) {
                const { save, ...task } = endgame(game);
                await dropFile(page, game.id + ".save", save);
                await page.waitForURL((url) => url.hash.startsWith(`#/play/${game.id}?`));
                await page.locator("main[data-state]:not([data-busy])").waitFor();
                const found = await page.evaluate(findUnseen, task);
                unseen.push(...found.map((what) => game.id + ": " + what));
            }
            assert.deepEqual(unseen, []);
        };
        it(`hints, refusals and the answer to each move: ${lang}`, () =>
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
