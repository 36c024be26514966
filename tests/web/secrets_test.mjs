// Nothing of one person reaches the next, and a tap too many makes no move.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";

import { askHint, move, moveCount, press, settled } from "../support/game.mjs";
import { go, launchBrowser, paste, withPage } from "../support/page.mjs";

const browser = await launchBrowser();
const PHONE = { width: 360, height: 640, hasTouch: true };
const isCovered = (page) => page.locator(".cover").isVisible();

async function middleOf(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
}

/** Two clicks at one place, the second once the first has been answered. */
async function clickTwice(page, selector, wait = (act) => move(page, act)) {
    const { x, y } = await middleOf(page.locator(selector).first());
    await wait(() => page.mouse.click(x, y));
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
}

/** The core answers in order, so a move that was sent is in by the time that this is refused. */
async function movesMade(page) {
    await page.fill(".log input", "nonsense");
    await page.press(".log input", "Enter");
    await page.locator(".message.is-bad").waitFor();
    return moveCount(page);
}

describe("secrets and slips", { concurrency: 2 }, () => {
    after(() => browser.close());

    it("the guesser's cursor and field tell nothing of the secret", () =>
        withPage(browser, "#/play/code-breaking?form=english&seat0=human&seed=1", async (page) => {
            const firstFocus = async (index) => {
                await press(page, "uncover");
                await move(page, () => page.locator(".is-legal").nth(index).click());
                await press(page, "uncover");
                await page.keyboard.press("ArrowRight");
                return page.getAttribute(".is-legal:focus", "data-spot");
            };
            const one = await firstFocus(17);
            await move(page, () => press(page, "undo"));
            assert.equal(await firstFocus(31), one);

            await go(page, "#/play/code-breaking?seat0=human&seed=1");
            await press(page, "uncover");
            await page.locator(".log input").pressSequentially("code 90817\n");
            await page.locator(".message.is-bad").waitFor();
            await move(page, () => press(page, "auto"));
            await press(page, "uncover");
            await page.press(".log input", "Control+z");
            assert.equal(await page.inputValue(".log input"), "");
            assert.doesNotMatch(await page.textContent("main"), /90817/);
        }));

    it("no key too many lifts the cover or works under it", () =>
        withPage(browser, "#/play/bluff-drawn?seat0=human&seed=1", async (page) => {
            await press(page, "uncover");
            await page.keyboard.press("ArrowRight");
            await move(page, () => page.keyboard.press("Enter"));
            const count = await moveCount(page);
            for (const key of ["Enter", " ", "Enter", "u"]) {
                await page.keyboard.press(key);
                assert.ok(await isCovered(page));
            }
            await page.keyboard.press("Tab");
            await page.keyboard.press("Enter");
            assert.ok(!(await isCovered(page)));
            assert.equal(await movesMade(page), count);
        }));

    it("a double click answers one question, and writes without claiming", () =>
        withPage(browser, "#/play/bluff-written?seat0=human&seat1=best&seed=1", async (page) => {
            await clickTwice(page, "[data-move^=write]");
            assert.equal(await movesMade(page), 1);

            await go(page, "#/play/examiner");
            await settled(page);
            const questions = ["A?", "B?", "C?"].map((one) => one + " | 1 | yes | no\n");
            await paste(page, "eggog-ticket 1\nMine\n" + questions.join(""));
            await page.locator(".own .reading").waitFor();
            const before = await moveCount(page);
            await clickTwice(page, "[data-move], .is-legal");
            assert.equal(await movesMade(page), before + 1);

            await askHint(page);
            while ((await settled(page)) !== "over") {
                await move(page, () => press(page, "auto"));
            }
            const mark = await page.textContent("#verdict");
            assert.match(mark, /Hint/);
            await page.click(".back");
            await page.click("a[href='#/play/examiner']");
            assert.equal(await page.textContent("#verdict"), mark);
        }));

    it("a finger that beats on after the landing does not press Play again", () =>
        withPage(
            browser,
            "#/play/moon-landing?seed=1",
            async (page) => {
                await page.click(".log summary");
                await page.fill(".log input", "repeat 1000 burn 0");
                await move(page, () => page.press(".log input", "Enter"));
                await move(page, () => press(page, "undo"));
                await page.fill(".forms .entry input >> nth=0", "0");
                // The test sets the time of each tap: the second comes 600 ms after the first.
                const tap = (selector, at) =>
                    page.locator(selector).evaluate((element, value) => {
                        const place = { bubbles: true, cancelable: true, clientX: 9, clientY: 9 };
                        const click = new MouseEvent("click", { ...place, detail: 1 });
                        Object.defineProperty(click, "timeStamp", { value });
                        const pointerType = "touch";
                        element.dispatchEvent(
                            new PointerEvent("pointerdown", { ...place, pointerType }),
                        );
                        element.dispatchEvent(click);
                    }, at);
                assert.equal(await move(page, () => tap(".forms .primary", 1e7)), "over");
                const count = await moveCount(page);
                await tap("[data-command=again]", 1e7 + 600);
                assert.equal(await movesMade(page), count);
                assert.equal(
                    await move(page, () => tap("[data-command=again]", 1e7 + 3000)),
                    "ready",
                );
            },
            PHONE,
        ));
});
