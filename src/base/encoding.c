#include "base/encoding.h"
#include "base/front.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

const char *const RUSSIAN_CODE_PAGES[RUSSIAN_CODE_PAGE_COUNT] = {"cp1251", "koi8-r", "cp866"};

enum { DOS_END = 0x1A };
#define MALFORMED UINT32_MAX

/* The one library call. It writes at most a character for each byte, with MALFORMED at the first
 * fault, and returns how many; or -1 if it knows no such encoding. */
#ifdef __wasm__
/* TextDecoder, in web/core.js. */
__attribute__((import_module("page"), import_name("convert"))) int
convert(const char *encoding, const void *bytes, size_t size, uint32_t *characters);
#else
#include <iconv.h>

static int convert(const char *encoding, const void *bytes, size_t size, uint32_t *characters) {
    iconv_t converter = iconv_open("WCHAR_T", encoding);
    if ((intptr_t)converter == -1) {
        return -1;
    }
    char *from = (char *)bytes, *to = (char *)characters;
    size_t room = size * sizeof *characters;
    iconv(converter, &from, &size, &to, &room);
    iconv_close(converter);
    int count = (int)((size_t)(to - (char *)characters) / sizeof *characters);
    characters[count] = MALFORMED;
    return count + (size > 0);
}
#endif

bool encoding_check(const char *encoding, Error *error) {
    uint32_t none;
    /* To iconv an empty name is the locale's, and a slash asks it to drop or replace. */
    return (*encoding && !strchr(encoding, '/') && convert(encoding, "", 0, &none) == 0) ||
           fail(error, 0,
                N_("no encoding is called '%s'; some are cp1251, koi8-r, cp866, cp1252, utf-16le"),
                encoding);
}

/* Without the padding that DOS and tapes leave after the last line. */
static size_t unpadded(const uint32_t *characters, size_t count) {
    size_t end = count;
    for (size_t i = count; i > 0 && characters[i - 1] <= ' '; i--) {
        end = characters[i - 1] == DOS_END || characters[i - 1] == 0 ? i - 1 : end;
    }
    return end;
}

/* Adds the characters up to a NUL or a fault, and returns how many it took. */
static size_t add_clean(const uint32_t *characters, size_t count, Text *out, int *line) {
    size_t i = 0;
    for (; i < count && characters[i] && characters[i] != MALFORMED; i++) {
        uint32_t character = characters[i];
        if (character == '\r' || character == '\n' || character == 0x2028) {
            i += character == '\r' && i + 1 < count && characters[i + 1] == '\n';
            text_add_char(out, '\n');
            ++*line;
        } else if (character != 0xFEFF && character != 0x200B) {
            text_add_code_point(out, character);
        }
    }
    return i;
}

static const char *unicode_form(const void *bytes, size_t size) {
    if (size >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0) {
        return "UTF-16LE";
    }
    return size >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0 ? "UTF-16BE" : "UTF-8";
}

bool text_decode(const char *encoding, const void *bytes, size_t size, Text *out, Error *error) {
    if (encoding && !encoding_check(encoding, error)) {
        return false;
    }
    encoding = encoding ? encoding : unicode_form(bytes, size);
    uint32_t *characters = memory_new((size + 1) * sizeof *characters);
    size_t count = unpadded(characters, max_int(0, convert(encoding, bytes, size, characters)));
    size_t start = out->length;
    int line = 1;
    size_t taken = add_clean(characters, count, out, &line);
    bool is_malformed = characters[taken] == MALFORMED;
    free(characters);
    if (taken == count) {
        return true;
    }
    text_truncate(out, start);
    return is_malformed ? fail(error, line,
                               IS_PAGE ? N_("this line is not in %s")
                                       : N_("this line is not in %s: name the file's encoding with "
                                            "--encoding NAME, "
                                            "such as cp1251, koi8-r, cp866 or cp1252"),
                               encoding)
                        : fail(error, line,
                               IS_PAGE ? N_("this is not text: it holds a zero byte")
                                       : N_("this is not text: it holds a zero byte. If it is "
                                            "UTF-16 without a mark, "
                                            "give --encoding utf-16le"));
}
