// The BASIC page in Chromium: the editor, the console, files, and the same output as the binary.
import assert from "node:assert/strict";

import { downloaded, dropFile, eggog, launchBrowser, openTab, withPage } from "../support/page.mjs";

const shows = (page, text) => page.locator("#basic-screen", { hasText: text }).waitFor();
const reaches = (page, state) => page.locator(`#basic-screen[data-state=${state}]`).waitFor();
const program = (page) => page.inputValue("#basic-editor");

async function type(page, ...lines) {
    for (const line of lines) {
        await page.fill("#basic-line", line);
        await page.press("#basic-line", "Enter");
    }
}

async function playsTheLander(page) {
    const burns = ["0", "0", "0", "0", "6", "20", "20", "20", "16"];
    await page.click("#basic-run");
    await type(page, ...burns.slice(0, 2));
    for (const label of ["Пуск", "Run"]) {
        await page.click("#language");
        await page.locator("#basic-run", { hasText: label }).waitFor();
    }
    await type(page, ...burns.slice(2));
    await shows(page, "SOFT LANDING");
    const native = eggog(["basic", "lander"], burns.join("\n")).stdout;
    assert.ok((await page.textContent("#basic-screen")).includes(native));
}

async function breaksAndContinues(page) {
    await page.fill("#basic-editor", '10 IF X=0 THEN 10\n20 PRINT "<b>"X:END\n');
    await page.press("#basic-editor", "Control+Enter");
    await reaches(page, "running");
    await page.keyboard.press("Escape");
    await shows(page, "stopped at line 10");
    await type(page, "X=6*7", "CONT");
    await shows(page, "<b> 42");
}

async function sharesOneProgram(page) {
    await type(page, "15 PRINT (", "RENUMBER");
    await shows(page, "line 15: a value is expected here");
    await type(page, "15", "RENUMBER 100");
    const expected = '100 IF X=0 THEN 100\n110 PRINT "<b>"X:END\n';
    assert.equal(await downloaded(page, () => type(page, 'SAVE "a.bas"')), expected);
    await page.selectOption("#basic-example", { label: "bulls.bas" });
    assert.match(await program(page), /BULLS AND COWS/);
    await page.click(".logo");
    await page.locator("#basic-editor").waitFor({ state: "detached" });
    await page.click('nav a[href="#/basic"]');
    assert.match(await program(page), /BULLS AND COWS/);
    await page.click('main a[href="#/things"]');
    await page.locator(".thing", { hasText: "100 IF X=0" }).locator("[data-act=open]").click();
    assert.equal(await program(page), expected);
}

async function answersInTheEditorAsTheBookDoes(page) {
    const cp1251 = [0xc2, 0xfb, 0xf1, 0xee, 0xf2, 0xe0];
    const file = [Buffer.from("10 STOP\r\n30 PRINT'"), Buffer.from(cp1251), Buffer.from("'X\r\n")];
    await dropFile(page, "GAME.BAS", Buffer.concat(file));
    await page.click("[data-answer=cp1251]");
    await page.waitForFunction(() =>
        document.querySelector("textarea")?.value.startsWith("10 STOP"),
    );
    await page.click("#basic-run");
    await shows(page, "остановка в строке 10");
    await page.fill("#basic-editor", (await program(page)) + "20 LET X = 5\n");
    await page.click("#basic-run");
    await shows(page, "Высота 5");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

const draws = (page, text) => page.locator("#basic-canvas", { hasText: text }).waitFor();
const reads = (page, text) => page.locator("#basic-reading", { hasText: text }).waitFor();

async function startsAnotherProgramAfresh(page) {
    await page.click("#basic-run");
    await shows(page, "остановка в строке");
    await page.fill("#basic-editor", '10 INPUT A$\n90 PRINT "<";A$;">"\n99 END\n');
    await reads(page, "Минимальный Бейсик");
    await page.click("#basic-run");
    await type(page, "Hi!");
    await shows(page, "<Hi!>");
}

async function helpsWhateverTheEditorHolds(page) {
    await page.fill("#basic-editor", "10 PRINT 1\nPRINT 2\n");
    await reads(page, "Line 2 of the text: this line has no number");
    await type(page, "HELP");
    await shows(page, "RENUMBER [100[,10]]");
    await type(page, "NEW", "10 PRINT 3");
    await page.waitForFunction(() => document.querySelector("textarea")?.value === "10 PRINT 3\n");
    const [file] = await Promise.all([page.waitForEvent("download"), type(page, 'SAVE "lesson"')]);
    assert.equal(file.suggestedFilename(), "lesson.bas");
}

async function stepsWithTheVariablesInView(page) {
    await page.fill("#basic-editor", "N = 1\nDO\n  N = 3 * N\nLOOP\n");
    for (let i = 0; i < 3; i++) {
        await page.click("#basic-step");
    }
    await page.locator("#basic-variables", { hasText: "N = 3" }).waitFor();
    assert.equal(await page.getAttribute("#basic-editor", "data-row"), "3");
}

async function sharesItWithAnotherTab(page) {
    const tab = await openTab(page, "#/basic");
    await tab.fill("#basic-editor", "PRINT 77\n");
    await page.waitForFunction(() => document.querySelector("textarea")?.value === "PRINT 77\n");
    await tab.click('main a[href="#/things"]');
    await tab.locator(".thing", { hasText: "PRINT 77" }).waitFor();
    await tab.close();
}

async function playsReversiOnAPhone(page) {
    await page.selectOption("#basic-dialect", "book");
    await page.selectOption("#basic-example", { label: "reversi.bas" });
    await reads(page, "QBasic");
    await page.click("#basic-run");
    const key = (name) => page.locator("#basic-keys").getByRole("button", { name, exact: true });
    await key("2").click();
    await draws(page, "Чёрные ходят");
    await key("Enter").click();
    await draws(page, "Чёрные 4");
    await page.click("#language");
    await page.locator("#basic-run", { hasText: "Run" }).waitFor();
    await page.locator("#basic-line").pressSequentially("kp");
    await draws(page, "Белые  3");
    const dot = (x, y) =>
        page.$eval(
            "canvas",
            (canvas, at) =>
                canvas
                    .getContext("2d")
                    .getImageData(...at, 1, 1)
                    .data.join(),
            [4 * x, 4.8 * y],
        );
    assert.equal(await dot(184, 166), "0,170,170,255", "the last square");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await key("Esc").click();
    await reaches(page, "ready");
    await type(page, 'PRINT STRING$(79, "=")');
    await shows(page, "=".repeat(79));
    assert.ok(await page.$eval("#basic-screen", (pre) => pre.scrollWidth > pre.clientWidth));
}

async function asksWhereAPhoneShowsIt(page) {
    await dropFile(page, "wide.bas", '10 PRINT TAB(60);\n20 INPUT "FAR";A\n');
    await page.locator("#basic-reading", { hasText: ": 2." }).waitFor();
    await page.click("#basic-run");
    await reaches(page, "asking");
    assert.ok((await page.locator("#basic-line").boundingBox()).x < 340);
    assert.equal(await page.$eval("#basic-screen", (screen) => screen.scrollLeft), 0);
}

const browser = await launchBrowser();
try {
    await withPage(browser, "#/basic", async (page) => {
        await playsTheLander(page);
        await breaksAndContinues(page);
        await sharesOneProgram(page);
        await helpsWhateverTheEditorHolds(page);
        await stepsWithTheVariablesInView(page);
        await sharesItWithAnotherTab(page);
    });
    await withPage(browser, "#/basic", asksWhereAPhoneShowsIt, { width: 360 });
    await withPage(browser, "#/", answersInTheEditorAsTheBookDoes, { lang: "ru", width: 360 });
    await withPage(
        browser,
        "#/basic",
        async (page) => {
            await startsAnotherProgramAfresh(page);
            await playsReversiOnAPhone(page);
        },
        { lang: "ru", width: 360 },
    );
} finally {
    await browser.close();
}
