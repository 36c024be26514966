// Opens the page in Chromium, or its module under Node. What is absent makes the test a skip.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

import { openCore } from "../../web/core.js";

export const EGGOG = process.env.EGGOG ?? resolve("build/eggog");
export const FOLDER = mkdtempSync(join(tmpdir(), "eggog-"));
export const PAGE_FILE = join(FOLDER, "eggog.html");
process.on("exit", () => rmSync(FOLDER, { recursive: true, force: true }));

const PATIENCE_MS = 90_000;
const FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

export function skip(reason) {
    console.log(`skipped: ${reason}`);
    process.exit(77);
}

/** Runs the binary, and returns {status, stdout, stderr}. */
export function eggog(args, input = "") {
    const env = { ...process.env, LC_ALL: "C.UTF-8", XDG_DATA_HOME: FOLDER };
    return spawnSync(EGGOG, args, { input, env, encoding: "utf8", maxBuffer: 1 << 28 });
}

const written = eggog(["web", "-o", PAGE_FILE]);
if (written.stderr?.includes("has no page")) {
    skip("this build has no page");
}
assert.equal(written.status, 0, written.stderr);

/** The module that is in the page. */
export function pageModule() {
    const packed = /id="module-data">([^<]*)</.exec(readFileSync(PAGE_FILE, "utf8"))[1];
    return new WebAssembly.Module(gunzipSync(Buffer.from(packed, "base64")));
}

/** `call(service, verb, args, lang)`, with no browser. It throws what the service refuses. */
export async function openServices() {
    const core = await openCore(pageModule(), () => {});
    return (service, verb, args = {}, lang = "en") => {
        const reply = JSON.parse(core({ service, verb, lang, args }));
        if (Array.isArray(reply)) {
            throw Object.assign(new Error(reply[0]), { line: reply[1] });
        }
        return reply;
    };
}

/** For withPage. */
export const PHONE = { width: 360, height: 640, hasTouch: true };

async function findDriver(browser, names) {
    const executablePath = process.env.PATH.split(delimiter)
        .flatMap((folder) => names.map((name) => join(folder, name)))
        .find(existsSync);
    const playwright = await import("playwright-core").catch(() => null);
    if (!executablePath || !playwright) {
        skip(`it needs ${browser}, and playwright-core from \`npm ci\``);
    }
    return { executablePath, playwright };
}

export async function launchBrowser() {
    const { executablePath, playwright } = await findDriver("Chromium", [
        "chromium",
        "chromium-browser",
    ]);
    return playwright.chromium.launch({ executablePath, args: FLAGS });
}

export async function launchFirefox() {
    const { executablePath, playwright } = await findDriver("Firefox ESR", ["firefox-esr"]);
    return playwright.firefox.launch({ executablePath, channel: "moz-firefox" }).catch((error) => {
        if (/Protocol error .*: unknown command/.test(error.message)) {
            skip("this Firefox ESR is too old for playwright-core; 153 will do");
        }
        throw error;
    });
}

/**
 * Runs `use(page)` on a fresh page at an address such as "#/calc". A script error or any request
 * fails it. Options: width, height, lang, dark, url, those of Playwright's newContext, and `before`: a
 * function and its argument, to run in the page before its scripts.
 */
export async function withPage(browser, address, use, options = {}) {
    const { width = 1280, height = 800, lang = "en", dark = false, before, ...more } = options;
    const { url = pathToFileURL(PAGE_FILE).href, ...rest } = more;
    const context = await browser.newContext({
        viewport: { width, height },
        locale: lang,
        colorScheme: dark ? "dark" : "light",
        reducedMotion: "reduce",
        ...rest,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const problems = [];
    context.on("weberror", (failure) => problems.push(failure.error().stack));
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    context.on("request", (request) => {
        if (!request.url().startsWith(url) && !/^(blob|data):/.test(request.url())) {
            problems.push(`request: ${request.url()}`);
        }
    });
    try {
        if (before) {
            await context.addInitScript(...before);
        }
        const page = await context.newPage();
        await page.goto(url + address);
        await use(page);
    } finally {
        await context.close();
        assert.deepEqual(problems, []);
    }
}

/** Another tab of the same browser. */
export async function openTab(page, address) {
    const tab = await page.context().newPage();
    await tab.goto(page.url().split("#")[0] + address);
    return tab;
}

/** Goes to an address as a link does, and waits until the last page is gone. */
export function go(page, address) {
    return page.evaluate(
        (hash) =>
            location.hash === hash ||
            new Promise((resolve) => {
                addEventListener("hashchange", () => resolve(), { once: true });
                location.hash = hash;
            }),
        address,
    );
}

/** Ctrl+V with no field in focus. */
export function paste(page, text) {
    return page.evaluate((content) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", content);
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
}

/** The things that My things exports. */
export async function exported(page) {
    await go(page, "#/things");
    return JSON.parse(await downloaded(page, () => page.click("#things-export"))).things;
}

/** Drops a file, given as a string or as bytes, on the page. */
export function dropFile(page, name, content) {
    return page.evaluate(
        ([fileName, base64]) => {
            const dataTransfer = new DataTransfer();
            const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
            dataTransfer.items.add(new File([bytes], fileName));
            dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
        },
        [name, Buffer.from(content).toString("base64")],
    );
}

/** The text of the file that `act()` makes the page download. */
export async function downloaded(page, act) {
    const [download] = await Promise.all([page.waitForEvent("download"), act()]);
    return readFileSync(await download.path(), "utf8");
}
