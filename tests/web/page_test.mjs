// What surrounds a game: links, reloads, saves, the form, the keyboard, secrets and the book.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";

import { clickOn, holdTimers, hurry, move, moveCount, press, settled } from "../support/game.mjs";
import {
    downloaded,
    dropFile,
    eggog,
    FOLDER,
    launchBrowser,
    paste,
    withPage,
} from "../support/page.mjs";

const SEEDS = "../shared/seeds";
const MARKUP = "<img src=x onerror=alert(1)>";
const browser = await launchBrowser();
const withQuickPage = (address, use) => withPage(browser, address, use, { before: [hurry] });
const matches = (page) => page.locator(".heaps .piece:not(.taken)").count();
const take = (page, count) => move(page, () => page.click(`[data-move="take ${count}"]`));

describe("the page", { concurrency: 2 }, () => {
    after(() => browser.close());

    it("keeps a game through a reload and a change of language", () =>
        withQuickPage("#/play/bachet?heap=21&seed=5", async (page) => {
            await take(page, 1);
            const left = await matches(page);
            await page.reload();
            await settled(page);
            assert.equal(await matches(page), left);
            await page.click("#language");
            await page.getByText("Ваш ход").waitFor();
            await move(page, () => press(page, "undo"));
            assert.equal(await matches(page), 21);
        }));

    it("exchanges saves with the terminal, and names the line of a damaged one", () =>
        withQuickPage("#/play/bachet?heap=21&seed=5", async (page) => {
            await take(page, 1);
            await press(page, "more");
            const path = join(FOLDER, "bachet.save");
            writeFileSync(path, await downloaded(page, () => page.click("#save")));
            const { stdout } = eggog(
                ["play", "--resume", path, "--batch"],
                `take 2\nsave ${path}\n`,
            );
            const left = JSON.parse(stdout.trimEnd().split("\n").at(-1)).scene[0].heaps[0].count;
            await dropFile(page, "bachet.save", readFileSync(path));
            await page.locator("main[data-moves='4']").waitFor();
            assert.equal(await matches(page), left);
            await dropFile(page, "bad.save", `eggog-save 1\ngame ${MARKUP}\n`);
            assert.match(await page.textContent(".error"), /^bad.save, line 2: /);
        }));

    it("keeps a link's text as text, and lets the form mend it", () =>
        withQuickPage("#/play/bachet?heap=" + encodeURIComponent(MARKUP), async (page) => {
            assert.ok((await page.textContent("dialog .error")).includes(MARKUP));
            await page.fill("[data-field=heap] input", "9");
            await page.selectOption("[name=seat1]", "example");
            await page.keyboard.press("Enter");
            await take(page, 1);
            assert.match(page.url(), /seed=\d+&heap=9&seat1=example/);
            assert.equal(await page.locator(".notes .digits").count(), 1);
        }));

    it("plays by keys, and previews the move that is in focus", () =>
        withQuickPage("#/play/wolves-and-goat?seed=1", async (page) => {
            await settled(page);
            await page.keyboard.press("ArrowRight");
            await page.locator(".tint.role-aim").first().waitFor();
            await move(page, () => page.keyboard.press("Enter"));
            await move(page, () => page.keyboard.press("u"));
            assert.equal(await moveCount(page), 0);
        }));

    it("keeps the keyboard's place, leads it to a hint, and tells the machine's move", () =>
        withQuickPage("#/play/tic-tac-toe?seed=1", async (page) => {
            await settled(page);
            await page.keyboard.press("ArrowRight");
            await move(page, () => page.keyboard.press("Enter"));
            assert.equal(await page.locator(".is-legal:focus").count(), 1);
            assert.match(await page.textContent("[aria-live] .spoken"), /^Noughts: Take \d$/);
            await page.keyboard.press("h");
            await page.locator(".is-advised:focus").waitFor();
            await page.focus("[data-command=auto]");
            await move(page, () => page.keyboard.press("Enter"));
            assert.equal(await page.locator("[data-command=auto]:focus").count(), 1);
            await page.focus("#language");
            await page.keyboard.press("Enter");
            await page.locator("#language:focus", { hasText: "English" }).waitFor();
            await page.getByRole("link", { name: "Книга" }).press("Enter");
            await page.locator("main.page-book:focus").waitFor();
        }));

    it("follows a link that is pressed just as a game writes its address", () =>
        withPage(browser, "", async (page) => {
            // The link is followed after the core's answer has come, and before the page hears it.
            await page.evaluate(() => {
                const { parse } = JSON;
                JSON.parse = (text) => {
                    if (text.includes('"isWaiting"')) {
                        JSON.parse = parse;
                        location.hash = "#/book";
                    }
                    return parse(text);
                };
            });
            await page.click("a[href='#/play/bachet']");
            await page.locator("main.page-book").waitFor();
        }));

    it("keeps a stored game until a person moves in another", () =>
        withQuickPage("#/play/bachet?heap=21&seed=5", async (page) => {
            await take(page, 1);
            const left = await matches(page);
            await page.evaluate(() => (location.hash = "#/play/bachet?seat0=best&seat1=human"));
            await page.locator("main[data-moves='1'][data-state=ready]").waitFor();
            await page.click(".back");
            await page.click("a[href='#/play/bachet']");
            await settled(page);
            assert.equal(await matches(page), left);
        }));

    it("gives the reason for a click that makes no move", () =>
        withPage(browser, "#/play/reversi", async (page) => {
            await settled(page);
            await page.click(".is-main .grid", { position: { x: 40, y: 20 } });
            const { stdout } = eggog(["play", "reversi", "--batch"], "a1\n");
            const reason = JSON.parse(stdout.trimEnd().split("\n").at(-1)).error;
            const shown = await page.textContent(".message.is-bad");
            assert.equal(shown.toLowerCase(), reason.toLowerCase());
            assert.equal(await moveCount(page), 0);
        }));

    it("opens a spreadsheet as a matrix, dropped or pasted, and keeps its names as text", () =>
        withPage(browser, "", async (page) => {
            await dropFile(page, "mine.csv", `;left;<i>right\r\nup;1,5;-1\r\ndown;-2;3\r\n`);
            await page.locator(".stage th", { hasText: "<i>right" }).first().waitFor();
            await dropFile(page, "bad.csv", "1,2\n3,x\n4\n");
            await page.locator(".notice.is-bad", { hasText: "bad.csv, line" }).waitFor();
            await paste(page, "71\t2\n3\t4\n");
            await page.locator(".stage td", { hasText: "71" }).first().waitFor();
        }));

    it("lets a finger aim among very many spots before it moves", () =>
        withPage(
            browser,
            "#/play/wythoff?seed=1",
            async (page) => {
                await settled(page);
                const first = await page.textContent("[data-move]");
                await page.locator(".is-legal").nth(100).tap({ force: true });
                await page
                    .locator("[data-move]")
                    .filter({ hasNotText: new RegExp(first + "$") })
                    .waitFor();
                assert.equal(await moveCount(page), 0);
                const aimed = await page.textContent("[data-move]");
                await move(page, () => page.tap("[data-move]"));
                assert.equal(await page.textContent(".log li :last-child"), aimed);
            },
            { width: 360, hasTouch: true },
        ));

    it("refuses a control out of range, runs, and lends the controls to the autopilot", () =>
        withPage(browser, "#/play/moon-landing?seed=1", async (page) => {
            const entry = page.locator(".forms .entry input").first();
            await entry.fill("-7");
            await entry.press("Enter");
            assert.match(await page.textContent(".message.is-bad"), /0…/);
            await entry.fill("0,0");
            await holdTimers(page);
            await press(page, "run");
            await move(page, () => page.clock.runFor(300));
            await press(page, "autopilot");
            await page.locator("main[data-state=waiting]").waitFor();
            await press(page, "takeOver");
            assert.equal(await settled(page), "ready");
        }));

    it("glides a piece, and plays on where nothing can be stored", () =>
        withPage(
            browser,
            "",
            async (page) => {
                await page.addInitScript(() => {
                    Storage.prototype.setItem = () => {
                        throw new DOMException("full", "QuotaExceededError");
                    };
                    const { animate } = Element.prototype;
                    Element.prototype.animate = function (...args) {
                        document.title = "glides " + this.firstElementChild.getAttribute("href");
                        return animate.apply(this, args);
                    };
                });
                await page.reload();
                await page.click("a[href='#/play/wolves-and-goat']");
                await move(page, () => clickOn(page, ".is-legal"));
                await page.locator("#alarm a").waitFor();
                await move(page, () => clickOn(page, ".is-legal"));
                assert.equal(await page.title(), "glides #shape-wolf");
                await page.click(".back");
                await page.getByText("in progress").first().click();
                assert.equal(await moveCount(page), 4);
            },
            { reducedMotion: "no-preference" },
        ));

    it("keeps a clock running while the page is closed", () =>
        withPage(browser, "#/play/chess-clock", async (page) => {
            const now = Date.now();
            await page.clock.setFixedTime(now);
            await move(page, () => page.click("[data-move=start]"));
            const address = page.url();
            await page.goto("about:blank");
            await page.clock.setFixedTime(now + 150_000);
            await page.goto(address);
            await page.locator(".digits[aria-label^='02:30']").waitFor();
        }));

    it("shows a flag that fell just before the clock was pressed", () =>
        withPage(browser, "#/play/chess-clock?minutes=1", async (page) => {
            await move(page, () => page.click("[data-move=start]"));
            await page.evaluate(() => {
                const { now } = Date;
                Date.now = () => now() + 61_000;
                document.querySelector("[data-move=press]").click();
            });
            await page.getByText("White ⚑").waitFor();
        }));

    it("aims at the point of the map that is pressed", () =>
        withPage(browser, "#/play/obstacle-race?seed=1", async (page) => {
            await settled(page);
            const racer = await page.locator(".is-main [data-key] use").first().boundingBox();
            const [x, y] = [racer.x + racer.width / 2, racer.y + racer.height / 2];
            const heading = page.locator(".forms .entry input").first();
            await move(page, () => page.mouse.dblclick(x + 200, y - 200));
            assert.ok(Math.abs((await heading.inputValue()) - 45) < 2, await heading.inputValue());
        }));

    it("draws the picture anew for a window of another size", () =>
        withPage(browser, "#/play/wolves-and-goat", async (page) => {
            await settled(page);
            const width = await page.getAttribute(".is-main > svg", "width");
            await page.setViewportSize({ width: 360, height: 640 });
            await page.locator(`.is-main > svg:not([width="${width}"])`).waitFor();
            await page.setViewportSize({ width: 40, height: 40 });
            await page.setViewportSize({ width: 1280, height: 800 });
            await page.locator(`.is-main > svg[width="${width}"]`).waitFor();
        }));

    it("stays alive while the machine thinks, and can stop it", () =>
        withPage(browser, "#/play/bachet?seed=1", async (page) => {
            await settled(page);
            // The worker never hears of the machine's first move, and so seems to think for ever.
            await page.evaluate(() => {
                const { postMessage } = Worker.prototype;
                Worker.prototype.postMessage = function (message) {
                    if (message.args?.line?.includes("next")) {
                        Worker.prototype.postMessage = postMessage;
                    } else {
                        postMessage.call(this, message);
                    }
                };
            });
            await page.click('[data-move="take 1"]');
            await press(page, "interrupt");
            await move(page, () => press(page, "pause"));
            assert.equal(await moveCount(page), 2);
        }));

    it("covers the screen between two people who keep secrets", () =>
        withPage(browser, "#/play/bluff-drawn?seat0=human&seed=1", async (page) => {
            await press(page, "uncover");
            assert.equal(await page.locator(".stage [href='#shape-card']").count(), 1);
            await move(page, () => page.locator("[data-move]").first().click());
            assert.equal(await page.locator(".stage svg").count(), 0);
            await press(page, "uncover");
            assert.equal(await page.locator(".stage [href='#shape-card']").count(), 0);
            await move(page, () => press(page, "undo"));
            await press(page, "uncover");
            await press(page, "new");
            await page.click("dialog .primary");
            await page.locator(".cover [data-command=uncover]").waitFor();
        }));

    it(
        "imports a dropped book, whose program then takes a seat",
        { skip: !existsSync(SEEDS) },
        () =>
            withQuickPage("", async (page) => {
                const name = readdirSync(SEEDS).find((one) => one.startsWith("000"));
                await dropFile(page, name, readFileSync(join(SEEDS, name)));
                await page.getByText(/Imported 6\d programs/).waitFor();
                await page.click("[data-program^='14-']");
                while ((await settled(page)) !== "over") {
                    await move(page, () => clickOn(page, ".is-legal"));
                }
                assert.equal(await page.textContent("#status"), "You lose");
                assert.equal(await page.getAttribute(".digits", "aria-label"), " 77.         ");
            }),
    );

    it("opens every program of the book as a game", { skip: !existsSync(SEEDS) }, () =>
        withQuickPage("", async (page) => {
            const name = readdirSync(SEEDS).find((one) => one.startsWith("000"));
            await dropFile(page, name, readFileSync(join(SEEDS, name)));
            await page.getByText(/Imported 6\d programs/).waitFor();
            const buttons = page.locator("[data-program]");
            await buttons.first().waitFor();
            const programs = await buttons.evaluateAll((all) => all.map((b) => b.dataset.program));
            assert.equal(programs.length, 61);
            for (const program of programs) {
                await page.evaluate(() => (location.hash = "#/book"));
                await page.locator(`[data-program='${program}']`).dispatchEvent("click");
                await settled(page);
            }
        }),
    );
});
