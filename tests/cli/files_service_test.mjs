// The page's side of users' files: TextDecoder in place of iconv, and the same readers.
import assert from "node:assert/strict";
import { test } from "node:test";

import { openServices } from "../support/page.mjs";

const call = await openServices();
const KOI8_TICKET = Uint8Array.from([0x41, 0x0a, 0xe4, 0xd7, 0xc1, 0x3f, 0x7c, 0x32]);

test("only Unicode is taken unasked, and the rest is offered with previews", () => {
    const wide = new Uint8Array(Buffer.from("\uFEFFДва 😀\r\n\uFFFD", "utf16le"));
    assert.equal(call("files", "decode", { file: wide }).text, "Два 😀\n\uFFFD");
    assert.throws(() => call("files", "decode", { file: KOI8_TICKET }), { line: 2 });
    const { choices } = call("files", "encodings", { file: KOI8_TICKET });
    const encoding = choices.find(({ preview }) => preview === "Два?|2").id;
    assert.equal(call("files", "decode", { file: KOI8_TICKET, encoding }).text, "A\nДва?|2");
    assert.throws(() => call("files", "decode", { file: wide, encoding: "klingon" }));
});

test("a ticket goes to its game, and has a preview with its key", () => {
    assert.equal(call("files", "kind", { file: KOI8_TICKET }).game, "examiner");
    const data = "Sums\nOdd one? | 2 | four | five\n";
    const { account, preview } = call("files", "preview", { game: "examiner", data });
    assert.match(account.text, /1 question\. Taken as notes: line 1\./);
    assert.match(preview, /2\) five ✓/);
});

test("numpy's numbers are read as in the terminal", () => {
    const data = "1.000000000000000056e-01 0\n0 2.999999999999999889e-01\n";
    assert.match(call("files", "preview", { game: "matrix-games", data }).account.size, /2×2/);
});
