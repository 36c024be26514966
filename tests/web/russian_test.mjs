// What a Russian reader gets from our own files and from the debugger has no English in it.
import assert from "node:assert/strict";
import { test } from "node:test";

import { openServices } from "../support/page.mjs";

const call = await openServices();
const russian = (service, verb, args) => call(service, verb, args, "ru");
const [CYRILLIC, ENGLISH] = [/[а-я]{4}/, /\b[a-z]{2,} [a-z]{2,}\b/];
const examples = (folder, ending) => russian("files", "examples", { folder, ending }).files;

test("the BASIC examples speak Russian, in the same dialects", () => {
    const originals = call("files", "examples", { folder: "basic/" }).files;
    assert.equal(originals.length, 6);
    examples("basic/").forEach(({ name, text }, i) => {
        const { dialect, lines, problem } = russian("basic", "check", { text, dialect: "auto" });
        const original = call("basic", "check", { text: originals[i].text, dialect: "auto" });
        assert.deepEqual(
            [dialect, lines, problem],
            [original.dialect, original.lines, undefined],
            name,
        );
        for (const [words] of text.matchAll(/"[^"\n]*"|REM .*|' .*/g)) {
            assert.ok(/[а-я]/i.test(words) || !/[a-z]{2,}\b[^/]/i.test(words), words);
        }
    });
});

test("instructions in both languages are shown in the reader's", () => {
    const files = ["library/", "originals/"].flatMap((folder) => examples(folder, ".pmk"));
    assert.ok(files.length > 40);
    for (const { name, text } of files) {
        const shown = (lang) => [
            call("catalogue", "define", { source: text }, lang).games[0].rules,
            call("calc", "open", { file: text }, lang).notes,
        ];
        shown("en").forEach((words) =>
            assert.ok(ENGLISH.test(words) && !CYRILLIC.test(words), name),
        );
        shown("ru").forEach((words) =>
            assert.ok(CYRILLIC.test(words) && !ENGLISH.test(words), name),
        );
    }
});

test("instructions that may be no translation are shown whole", () => {
    const notes = (name, ...lines) => {
        const file = ["pmk: 2", ...lines, `name: "${name}"`].map((line) => `# ${line}\n`).join("");
        return russian("calc", "open", { file: file + "00 50 С/П\n" }).notes;
    };
    const [english, translated] = ["Type a number and wait.", "Наберите число и ждите."];
    assert.doesNotMatch(notes("A | Б", english, translated), ENGLISH);
    assert.match(notes("A", english, translated), ENGLISH);
    assert.match(notes("A | Б", english, translated, translated, translated), ENGLISH);
    assert.match(notes("A | Б", english, translated, "Ported by me."), /^Наберите.*\nPorted by me/);
});

test("a shipped course has a Russian title, and its rows are explained in Russian", () => {
    const games = russian("catalogue", "list").chapters.flatMap((chapter) => chapter.games);
    const races = games.filter(({ rules }) => rules.includes("eggog-course"));
    assert.ok(races.length > 10);
    for (const { id, rules, params } of races) {
        assert.doesNotMatch(rules, /[A-Z]{3}/, id);
        for (const choice of id === "learning-maze" ? [] : params[0].choices) {
            const set = `${params[0].id}=${choice.id}`;
            const { text } = russian("files", "present", { game: id, set });
            assert.match(text, /^title [^a-z]+$/m, set);
            assert.ok(russian("files", "preview", { game: id, data: text }).account);
        }
    }
});

test("the debugger takes the words that its Russian help gives", () => {
    const { help } = russian("calc", "layout");
    const obey = (line) => russian("calc", "command", { line });
    for (const { usage } of help) {
        assert.match(usage, /^[а-яё]+ /);
    }
    assert.equal(obey("скорость макс").speed, obey("speed max").speed);
    assert.equal(obey("модель МК-52").model, "mk52");
    assert.equal(obey("ппзу запись").eepromAction, "write");
    assert.equal(obey("задать X 25").registers[0].text, "25");
    assert.notEqual(obey("назад").registers[0].text, "25");
    assert.throws(() => obey("точка"), /точка 25/);
});

test("the moves in a Russian message are Russian, and can be typed", () => {
    const { lost } = russian("audit", "run", { game: "bachet", listing: "example", seat: 1 });
    assert.match(lost.line, /^Взять \d, \[Взять \d\]/);
    assert.match(lost.moves[0], /^take \d$/);
    russian("play", "start", { game: "captains", seed: 1 });
    assert.throws(
        () => russian("play", "send", { line: "?" }),
        ({ message }) => {
            const line = message.replace(/.*: |;.*/g, "");
            return !/[a-z]/.test(message) && russian("play", "send", { line }).moveCount > 0;
        },
    );
});
