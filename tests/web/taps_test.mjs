// On a phone, each race and battle is won by taps on what is drawn, each up to 4 pixels off.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";

import { hurry, move, moveCount, settled, unpaint } from "../support/game.mjs";
import { launchBrowser, PHONE, withPage } from "../support/page.mjs";

const [OFF_PX, NEAR_PX, TAPS_MAX] = [4, 15, 240];
const [MAP, CLOSE_UP] = [".is-main > svg", ".is-close-up > svg"];
const browser = await launchBrowser();

/** Where a point of a map's world is on the screen. */
const placeOf = (page, map, point) =>
    page.$eval(
        map,
        (svg, [x, y]) => {
            const [left, top, across, down] = svg.dataset.world.split(" ").map(Number);
            const at = new DOMPoint((x - left) / across, (y - top) / down);
            return at.matrixTransform(svg.getScreenCTM()).toJSON();
        },
        point,
    );

/** The middle of a drawing, as the eye finds it. */
const middleOf = (page, selector) =>
    page.$eval(selector, (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const foot = new DOMPoint().matrixTransform(element.getScreenCTM());
        return width ? { x: x + width / 2, y: y + height / 2 } : foot.toJSON();
    });

/** A finger that is always OFF_PX out, each time another way. */
function finger(page) {
    let count = 0;
    const tap = async ({ x, y }) => {
        assert.ok(++count <= TAPS_MAX, "too many taps");
        const angle = 2.4 * count;
        await page.touchscreen.tap(x + OFF_PX * Math.cos(angle), y + OFF_PX * Math.sin(angle));
        await page.locator("main:not([data-busy])").waitFor();
    };
    return {
        at: async (map, point) => tap(await placeOf(page, map, point)),
        on: async (selector) => tap(await middleOf(page, selector)),
        /** Makes the move, and tells whether the game goes on. */
        async go() {
            const key = await page.locator(".forms .primary").boundingBox();
            const press = () => tap({ x: key.x + key.width / 2, y: key.y + key.height / 2 });
            return (await move(page, press)) !== "over";
        },
    };
}

const GOAL = MAP + " [data-goal]";

/** Steers by each waypoint in turn; GOAL is the next mark, or the flag, until it is taken. */
const race = (route) => async (page, tap) => {
    const goal = () => page.$eval(MAP, (map) => map.querySelector("[data-goal]")?.dataset.goal);
    for (const next of route) {
        const first = await goal();
        for (let isThere = false; !isThere;) {
            await (next === GOAL ? tap.on(GOAL) : tap.at(MAP, next));
            if (!(await tap.go())) {
                return;
            }
            const from = await middleOf(page, MAP + " [data-key='1']");
            const to = next === GOAL ? undefined : await placeOf(page, MAP, next);
            isThere = to
                ? Math.hypot(from.x - to.x, from.y - to.y) < NEAR_PX
                : (await goal()) !== first;
        }
    }
};

/** Where the last shell's report puts the target. */
async function reportedRange(page) {
    const words = await page.textContent(".is-setback");
    const [flown, miss] = words.match(/[0-9.]+(?= km)/g).map(Number);
    return flown + (words.includes("short") ? miss : -miss);
}

const ranging = (isMoving) => async (page, tap) => {
    let [aim, last] = [6, undefined];
    for (;;) {
        await tap.at(MAP, [aim, 0]);
        await tap.at(CLOSE_UP, [aim, 0]);
        if (!(await tap.go())) {
            return;
        }
        const range = await reportedRange(page);
        [aim, last] = [isMoving ? 2 * range - (last ?? range) : range, range];
    }
};

const RING = Array.from({ length: 13 }, (_, i) => Math.PI * (1 - (i + 1) / 6));
const PLAYS = {
    async marathon(page, tap) {
        do {
            await tap.at(MAP, [2, 0]);
        } while (await tap.go());
    },
    "obstacle-race": race([[1, 9], [6.5, 14.2], [13, 14.2], GOAL]),
    "circular-track": race(RING.map((angle) => [10 + 10 * Math.cos(angle), 10 * Math.sin(angle)])),
    rally: race([[9, 0.9], [21, 3], [25.5, 9], GOAL]),
    regatta: race([[-350, 205], GOAL, GOAL, [750, -50], GOAL]),
    "air-flight": race([GOAL]),
    "arctic-voyage": race([GOAL]),
    artillery: ranging(false),
    "tank-attack": ranging(true),
    async "artillery-duel"(page, tap) {
        for (const x of [-9, 9]) {
            await tap.at(MAP, [x, 0]);
            await tap.go();
        }
        do {
            await tap.on(GOAL); // where the circles cross
        } while (await tap.go());
    },
    async "sea-battle"(page, tap) {
        do {
            await tap.on(GOAL);
            await tap.on(CLOSE_UP + " [data-goal]");
        } while (await tap.go());
    },
    async torpedo(page, tap) {
        do {
            for (let i = 0; i < 4; i++) {
                await tap.on(GOAL);
            }
        } while (await tap.go());
    },
};

describe("by taps", { concurrency: 2 }, () => {
    after(() => browser.close());
    const options = { ...PHONE, before: [hurry] };

    for (const [game, play] of Object.entries(PLAYS)) {
        const win = async (page) => {
            await settled(page);
            await unpaint(page);
            await play(page, finger(page));
            assert.equal(await page.textContent("#status"), "You win");
        };
        it(game, () => withPage(browser, `#/play/${game}?seed=1`, win, options));
    }

    it("Keep going stops at a lake, and says so", () =>
        withPage(
            browser,
            "#/play/rally?seed=1",
            async (page) => {
                await page.tap("[data-command=run]");
                await page.getByText("The way was blocked").waitFor();
                assert.equal(await page.textContent("[data-command=run]"), "Keep going");
                assert.equal(await moveCount(page), 4);
            },
            options,
        ));
});
