// The native and the WebAssembly builds play every game alike: the same answers, moves and gauges.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { eggog, FOLDER, openServices } from "../support/page.mjs";

const call = await openServices();
const LINES = ["hint", "auto", "nonsense 1", "auto", "undo", "redo", "tick 1500"];
const WATCHED_MOVES = 200;

/** Plays a batch with the binary, and returns its replies, its save and its table of gauges. */
function playNative({ game, seed, seat }, lang, lines) {
    const path = join(FOLDER, `${game}-${seed}.save`);
    const flags = ["--seed", seed, "--lang", lang, ...seat.flatMap((one) => ["--seat", one])];
    const input = [...lines, "save " + path, `csv ${path}.csv`].map((one) => one + "\n").join("");
    const native = eggog(["play", game, "--batch", ...flags], input);
    assert.equal(native.status, 0, native.stderr);
    return {
        replies: native.stdout.trimEnd().split("\n").slice(0, -2).map(JSON.parse),
        save: readFileSync(path, "utf8"),
        csv: readFileSync(path + ".csv", "utf8"),
    };
}

/** Sends a line, and lets the machines answer, as a batch does by itself. */
function send(line, lang, movesMax = Infinity) {
    let error = null;
    try {
        call("play", "send", { line }, lang);
    } catch (refusal) {
        error = refusal.message;
    }
    let frame = call("play", "send", {}, lang);
    while (frame.isWaiting && frame.moveCount < movesMax) {
        frame = call("play", "send", { line: "next" }, lang);
    }
    return { ...frame, error };
}

const save = (lang) => call("play", "send", { keep: true }, lang).save;
const csv = (lang) => call("play", "csv", {}, lang).text;

function compareWithPerson(game) {
    const start = { game, seed: "7", seat: [] };
    call("play", "start", start, "ru");
    // The page's `repeat` stops at a failed move and at a machine's, so that the person sees it.
    const lines = [...LINES, ...Array(12).fill("repeat 1"), "auto"];
    const native = playNative(start, "ru", lines);
    const frames = [undefined, ...lines].map((line) => send(line, "ru"));
    assert.deepEqual(
        frames.map(({ error, isOver }) => [error, isOver]),
        native.replies.map(({ error, over }) => [error, over]),
    );
    assert.equal(csv("ru"), native.csv);
    assert.equal(save("ru"), native.save);
}

/** The page draws each move, and a tool never ends: it chooses the first moves, and replays all. */
function compareMachines(game) {
    const start = { game, seed: "18446744073709551615", seat: ["all=random"] };
    const native = playNative(start, "en", []);
    const [{ played, over }] = native.replies;
    call("play", "start", start, "en");
    const frame = send(undefined, "en", Math.min(played.length, WATCHED_MOVES));
    if (played.length <= WATCHED_MOVES) {
        assert.equal(frame.isOver, over);
        assert.equal(save("en"), native.save);
    }
    const moves = (text) => text.split("\n").filter((line) => line.startsWith("move "));
    assert.deepEqual(moves(save("en")), moves(native.save).slice(0, frame.moveCount));
    call("play", "load", { save: native.save }, "en");
    assert.equal(csv("en"), native.csv);
}

for (const { id } of JSON.parse(eggog(["games", "--json"]).stdout)) {
    test(id, () => {
        compareWithPerson(id);
        compareMachines(id);
    });
}
