// The page as a file, and its module under Node.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { eggog, openServices, PAGE_FILE, pageModule } from "../support/page.mjs";

const call = await openServices();
const games = JSON.parse(eggog(["games", "--json"]).stdout);

test("the page is under 2 MB", () => {
    assert.ok(readFileSync(PAGE_FILE).length < 2_000_000);
});

test("the page names no other file, and its policy forbids requests", () => {
    const html = eggog(["web", "-o", "-"]).stdout;
    assert.equal(html, readFileSync(PAGE_FILE, "utf8"));
    assert.doesNotMatch(html, /\b(src|href)="(?!#|data:)/);
    assert.match(html, /default-src 'none'/);
});

test("the module imports no clock, file or chance", () => {
    const names = WebAssembly.Module.imports(pageModule()).map(({ name }) => name);
    assert.deepEqual(
        names.filter((name) => !["convert", "fd_close", "fd_seek", "fd_write"].includes(name)),
        [],
    );
});

test("the gallery has every game, with a picture", () => {
    const listed = call("catalogue", "list").chapters.flatMap((chapter) => chapter.games);
    assert.deepEqual(listed, games);
    for (const { id } of games) {
        const { svg } = call("catalogue", "picture", { game: id });
        assert.match(svg, /^<svg.*<\/svg>$/s, id);
        assert.doesNotMatch(svg, /[" (-](nan|inf)\b/, id);
    }
});

test("bad input is refused, and the game on the table stays", () => {
    const before = call("play", "start", { game: "bachet", keep: true });
    assert.throws(
        () => call("play", "start", { game: "bachet", set: "heap=-5" }),
        /Matches.*2…200/,
    );
    assert.throws(
        () => call("play", "start", { game: "bachet", seat: "1=book" }),
        /drop your copy/,
    );
    assert.throws(() => call("play", "send", { line: "take 99" }), /1…3/);
    const damaged = before.save + "move 0 take 99\n";
    assert.throws(() => call("play", "load", { save: damaged }), {
        line: before.save.split("\n").length,
    });
    assert.deepEqual({ ...call("play", "send", { keep: true }), imported: [] }, before);
});
