/* Users' files as clean UTF-8. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* Adds the bytes to `out` with every line ending as \n, and without byte-order marks, zero-width
 * characters and the end-of-file mark of DOS. `encoding` is a name that iconv knows, or NULL for
 * Unicode: UTF-8, or UTF-16 with its mark. Nothing is guessed: a malformed character or a NUL fails
 * with its line, and nothing is added. */
bool text_decode(const char *encoding, const void *bytes, size_t size, Text *out, Error *error);
bool encoding_check(const char *encoding, Error *error);

/* For a reader whose content settles the page, as a listing's steps do. */
enum { RUSSIAN_CODE_PAGE_COUNT = 3 };
extern const char *const RUSSIAN_CODE_PAGES[RUSSIAN_CODE_PAGE_COUNT];

typedef enum {
    ENCODING_CP1251,
    ENCODING_KOI8_R,
    ENCODING_CP866,
    ENCODING_UTF8,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE,
} Encoding;

/* Unicode is told by its form; the three code pages by which of them gives likelier Russian. */
Encoding encoding_guess(const void *bytes, size_t size);

/* Adds the bytes to `out` with every line ending as \n, and without byte-order marks, zero-width
 * characters and the end-of-file mark of DOS. A NUL or a malformed character becomes U+FFFD. */
void encoding_decode_as(Encoding encoding, const void *bytes, size_t size, Text *out);
/* The same in the guessed encoding, which it returns. */
Encoding encoding_decode(const void *bytes, size_t size, Text *out);

/* Generated: the characters 128…255 of each code page. */
extern const uint16_t CODE_PAGES[3][128];
