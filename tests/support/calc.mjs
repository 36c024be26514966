// Working the calculator's page.

export const says = (page, text) => page.locator("#calc-words", { hasText: text }).waitFor();
export const shows = (page, text) => page.locator(`#calc-display[aria-label="${text}"]`).waitFor();
export const reaches = (page, mode) => page.locator(`#calc[data-mode=${mode}]`).waitFor();
export const isTitled = (page, text) => page.locator(".lead h2", { hasText: text }).waitFor();

export async function pressKeys(page, labels) {
    for (const name of labels.split(" ")) {
        await page.locator(".keys").getByText(name, { exact: true }).click();
    }
}

export async function command(page, line) {
    await page.fill("#calc-line", line);
    await page.press("#calc-line", "Enter");
    await page.keyboard.press("Escape");
}
