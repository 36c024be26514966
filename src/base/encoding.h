/* Users' files as clean UTF-8. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* Adds the bytes to `out` with every line ending as \n, and without byte-order marks, zero-width
 * characters and the end-of-file mark of DOS. `encoding` is a name that iconv knows (on the page,
 * TextDecoder), or NULL for Unicode: UTF-8, or UTF-16 with its mark. Nothing is guessed: a
 * malformed character or a NUL fails with its line, and nothing is added. */
bool text_decode(const char *encoding, const void *bytes, size_t size, Text *out, Error *error);
bool encoding_check(const char *encoding, Error *error);

/* For a reader whose content settles the page, as a listing's steps do. */
enum { RUSSIAN_CODE_PAGE_COUNT = 3 };
extern const char *const RUSSIAN_CODE_PAGES[RUSSIAN_CODE_PAGE_COUNT];
