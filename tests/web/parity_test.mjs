// The native and the WebAssembly builds play every game alike: the same answers, moves and gauges.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { eggog, FOLDER, openServices } from "../support/page.mjs";

const call = await openServices();
const LINES = [
    "hint",
    "auto",
    "nonsense 1",
    "auto",
    "undo",
    "redo",
    "tick 1500",
    "repeat 12",
    "auto",
];

/** Sends a line, and lets the machines answer, as a batch does by itself. */
function send(line, lang) {
    let error = null;
    try {
        call("play", "send", { line }, lang);
    } catch (refusal) {
        error = refusal.message;
    }
    let frame = call("play", "send", { keep: true }, lang);
    while (frame.isWaiting) {
        frame = call("play", "send", { line: "next", keep: true }, lang);
    }
    return { ...frame, error };
}

function compare(game, { seed, lang, seat, lines }) {
    const path = join(FOLDER, `${game}-${seed}.save`);
    const flags = ["--seed", seed, "--lang", lang, ...seat.flatMap((one) => ["--seat", one])];
    const input = [...lines, "save " + path, `csv ${path}.csv`].map((one) => one + "\n").join("");
    const native = eggog(["play", game, "--batch", ...flags], input);
    assert.equal(native.status, 0, native.stderr);
    const replies = native.stdout.trimEnd().split("\n").slice(0, -2).map(JSON.parse);
    call("play", "start", { game, seed, seat }, lang);
    const frames = [undefined, ...lines].map((line) => send(line, lang));
    assert.deepEqual(
        frames.map(({ error, isOver }) => [error, isOver]),
        replies.map(({ error, over }) => [error, over]),
    );
    assert.equal(call("play", "csv", {}, lang).text, readFileSync(path + ".csv", "utf8"));
    assert.equal(frames.at(-1).save, readFileSync(path, "utf8"));
}

for (const { id } of JSON.parse(eggog(["games", "--json"]).stdout)) {
    test(id, () => {
        compare(id, { seed: "7", lang: "ru", seat: [], lines: LINES });
        compare(id, { seed: "18446744073709551615", lang: "en", seat: ["all=random"], lines: [] });
    });
}
