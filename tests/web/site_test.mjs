// `eggog web --site` on a server of the test's own, and `eggog web FILE.pmk`.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, it } from "node:test";
import { pathToFileURL } from "node:url";

import { command, isTitled, shows } from "../support/calc.mjs";
import { eggog, FOLDER, launchBrowser, withPage } from "../support/page.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
const browser = await launchBrowser();
after(() => browser.close());

function write(...args) {
    const { status, stderr } = eggog(["web", ...args]);
    assert.equal(status, 0, stderr);
}

async function serve() {
    const server = createServer(({ url }, response) => {
        const path = join(FOLDER, url.replace(/\/$/, "/index.html"));
        response.statusCode = existsSync(path) ? 200 : 404;
        response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/json");
        response.end(existsSync(path) ? readFileSync(path) : "");
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return server;
}

it("a site can be installed, updates itself, and reloads with its server stopped", async () => {
    const site = join(FOLDER, "site");
    write("--site", site);
    const server = await serve();
    const url = `http://127.0.0.1:${server.address().port}/site/`;
    const stop = () => {
        server.close();
        server.closeAllConnections();
    };
    const use = async (page) => {
        await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
        const tools = await page.context().newCDPSession(page);
        const { errors, data } = await tools.send("Page.getAppManifest");
        assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);

        write("examples/factorial.pmk", "--site", site);
        await page.reload();
        await page.locator("#update").waitFor();
        stop();
        await page.click("#update button");
        await isTitled(page, "Factorial");
        await page.reload();
        await isTitled(page, "Factorial");
    };
    await withPage(browser, "", use, { url }).finally(stop);
});

it("a page opens on its listing, as the user left it", async () => {
    const path = join(FOLDER, "factorial.html");
    write("examples/factorial.pmk", "-o", path);
    const url = pathToFileURL(path).href;
    const use = async (page) => {
        await isTitled(page, "Factorial");
        await command(page, "speed max");
        await page.click("#calc-start");
        await shows(page, "3628800.");
        await page.goto("about:blank");
        await page.goto(url);
        await shows(page, "3628800.");
    };
    await withPage(browser, "", use, { url });
    assert.equal(eggog(["web", "--site", FOLDER, "-o", path]).status, 2);
    assert.equal(eggog(["web", "absent.pmk", "-o", path]).status, 1);
});
