#include "base/encoding.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLE_SIZE = 1 << 16, ALPHABET = 32 };

/* The commonest pairs of letters in Russian, and those of the calculator's keys. */
static const uint_least32_t COMMON_PAIRS[] =
    U"СТНОТОНАЕНОВНИРАВОКОРОПОПРОСЛИЕРРЕГОАЛЕТОРАНОТТЕОЛКАЛОНЕТАОМЛЕВАЕЛИТАТЛАОНОДТИЕСВЕДЕРИИН"
    U"ЧИСЛИГГРАММАМЕДАЫЙТЬЧТИПБПППВПСХКИКПКБЗНСЧВХ";

static int letter_index(uint32_t code_point) {
    uint32_t upper = utf8_upper(code_point);
    return upper >= U'А' && upper <= U'Я' ? (int)(upper - U'А') : -1;
}

static int likelihood(Encoding page, const unsigned char *bytes, size_t size) {
    bool common[ALPHABET][ALPHABET] = {0};
    for (const uint_least32_t *pair = COMMON_PAIRS; *pair; pair += 2) {
        common[letter_index(pair[0])][letter_index(pair[1])] = true;
    }
    int score = 0;
    uint32_t previous = 0;
    for (size_t i = 0; i < size && i < SAMPLE_SIZE; i++) {
        uint32_t current = bytes[i] < 128 ? bytes[i] : CODE_PAGES[page][bytes[i] - 128];
        int first = letter_index(previous), second = letter_index(current);
        if (second < 0) {
            score -= bytes[i] < 128 ? 0 : 3;
        } else if (first >= 0) {
            bool case_rises = utf8_upper(previous) != previous && utf8_upper(current) == current;
            score += (common[first][second] ? 4 : 0) - (case_rises ? 3 : 0);
        } else {
            score += current == U'П' || current == U'С' || current == U'В';
        }
        previous = current;
    }
    return score;
}

/* How many of every other byte are the high half of a Latin or Cyrillic UTF-16 unit. */
static size_t count_high_halves(const unsigned char *bytes, size_t size, size_t first) {
    size_t count = 0;
    for (size_t i = first; i < size; i += 2) {
        count += bytes[i] == 0 || bytes[i] == 4;
    }
    return count;
}

Encoding encoding_guess(const void *bytes, size_t size) {
    size_t sample = size < SAMPLE_SIZE ? size : SAMPLE_SIZE;
    if (size >= 2) {
        if (memcmp(bytes, "\xFF\xFE", 2) == 0 || count_high_halves(bytes, sample, 1) > sample / 3) {
            return ENCODING_UTF16_LE;
        }
        if (memcmp(bytes, "\xFE\xFF", 2) == 0 || count_high_halves(bytes, sample, 0) > sample / 3) {
            return ENCODING_UTF16_BE;
        }
    }
    if (utf8_is_valid(bytes, size) || (size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0)) {
        return ENCODING_UTF8;
    }
    Encoding best = ENCODING_CP1251;
    for (Encoding page = ENCODING_KOI8_R; page <= ENCODING_CP866; page++) {
        if (likelihood(page, bytes, size) > likelihood(best, bytes, size)) {
            best = page;
        }
    }
    return best;
}

typedef struct {
    Text *out;
    uint32_t previous;
} Cleaner;

static void emit(Cleaner *cleaner, uint32_t code_point) {
    bool is_invisible = code_point == 0xFEFF || code_point == 0x200B || code_point == 0x1A;
    if (code_point == '\r' || code_point == 0x2028) {
        text_add_char(cleaner->out, '\n');
    } else if (!is_invisible && !(code_point == '\n' && cleaner->previous == '\r')) {
        text_add_code_point(cleaner->out, code_point ? code_point : UTF8_INVALID);
    }
    cleaner->previous = code_point;
}

static void decode_utf8(const void *bytes, size_t size, Cleaner *cleaner) {
    char *copy = memcpy(memory_new(size + 1), bytes, size);
    for (const char *cursor = copy; cursor < copy + size;) {
        uint32_t code_point = utf8_next(&cursor);
        cursor += code_point == 0;
        emit(cleaner, code_point);
    }
    free(copy);
}

static void decode_utf16(const unsigned char *bytes, size_t size, int high, Cleaner *cleaner) {
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t unit = bytes[i + high] << 8 | bytes[i + !high];
        uint32_t next = i + 3 < size ? bytes[i + 2 + high] << 8 | bytes[i + 2 + !high] : 0;
        if (unit >> 10 == 0x36 && next >> 10 == 0x37) {
            emit(cleaner, 0x10000 + ((unit & 0x3FF) << 10 | (next & 0x3FF)));
            i += 2;
        } else {
            emit(cleaner, unit >> 11 == 0x1B ? UTF8_INVALID : unit);
        }
    }
}

void encoding_decode_as(Encoding encoding, const void *bytes, size_t size, Text *out) {
    Cleaner cleaner = {.out = out};
    const unsigned char *raw = bytes;
    if (size == 0) {
        return;
    }
    if (encoding == ENCODING_UTF8) {
        decode_utf8(raw, size, &cleaner);
    } else if (encoding == ENCODING_UTF16_LE || encoding == ENCODING_UTF16_BE) {
        decode_utf16(raw, size, encoding == ENCODING_UTF16_LE, &cleaner);
    } else {
        for (size_t i = 0; i < size; i++) {
            emit(&cleaner, raw[i] < 128 ? raw[i] : CODE_PAGES[encoding][raw[i] - 128]);
        }
    }
}

Encoding encoding_decode(const void *bytes, size_t size, Text *out) {
    Encoding encoding = encoding_guess(bytes, size);
    encoding_decode_as(encoding, bytes, size, out);
    return encoding;
}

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
    return is_malformed
               ? fail(error, line,
                      N_("this line is not in %s: name the file's encoding with --encoding NAME, "
                         "such as cp1251, koi8-r, cp866 or cp1252"),
                      encoding)
               : fail(error, line,
                      N_("this is not text: it holds a zero byte. If it is UTF-16 without a mark, "
                         "give --encoding utf-16le"));
}
