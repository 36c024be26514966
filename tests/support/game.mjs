// Playing a game on the page as a person would.

/** Waits until it is a person's turn or the game is over, and returns "ready" or "over". */
export async function settled(page) {
    const main = page.locator("main[data-state=ready], main[data-state=over]");
    return main.getAttribute("data-state");
}

export async function moveCount(page) {
    return Number(await page.locator("main[data-moves]").getAttribute("data-moves"));
}

/** Runs `act`, which must change the number of moves, and waits for the machine's answer. */
export async function move(page, act) {
    const before = await moveCount(page);
    await act();
    await page.locator(`main:not([data-moves="${before}"])`).waitFor();
    return settled(page);
}

export const press = (page, command) => page.click(`[data-command=${command}]`);

/** Clicks the middle of the first thing that matches, whatever is drawn on top of it. */
export async function clickOn(page, selector) {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
}

export async function askHint(page) {
    await press(page, "hint");
    await page.locator(".message.is-hint").waitFor();
}

/** For `before`: the pauses that let a person follow the machine's moves are cut to nothing. */
export function hurry() {
    const wait = window.setTimeout;
    window.setTimeout = (act, ms) => wait(act, ms < 1000 ? 0 : ms);
}

/** Stops the page's timers, so that only `page.clock.runFor` makes it take a step by itself. */
export const holdTimers = (page) => page.clock.pauseAt(Date.now() + 3_600_000);

/** Spares a long test the painting. Layout and presses are as before. */
export const unpaint = (page) => page.addStyleTag({ content: "html { opacity: 0; }" });
