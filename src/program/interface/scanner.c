#include "program/interface/scanner.h"

#include "base/alike.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "base/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { QUOTED_SIZE = 40, NUMBER_SIZE = 40 };

void *scanner_allocate(Scanner *scanner, size_t size) {
    Interface *interface = scanner->interface;
    interface->blocks = memory_reserve(interface->blocks, &interface->block_capacity,
                                       interface->block_count + 1, sizeof(void *));
    return interface->blocks[interface->block_count++] = memory_new(size);
}

const char *scanner_keep(Scanner *scanner, const char *start, size_t size) {
    return memcpy(scanner_allocate(scanner, size + 1), start, size);
}

size_t scanner_word_size(const char *text) {
    const char *end = text;
    for (const char *next = text; !isdigit((uint8_t)*text); end = next) {
        uint32_t sign = utf8_next(&next);
        if (!(sign < 128 && isalnum((int)sign)) && sign != '_' && (sign < U'Ё' || sign > U'ґ')) {
            break;
        }
    }
    return end - text;
}

static void skip_spaces(Scanner *scanner) {
    for (const char *next = scanner->at; utf8_fold(utf8_next(&next)) == ' ';) {
        scanner->at = next;
    }
}

bool scanner_is_done(Scanner *scanner) {
    skip_spaces(scanner);
    return !*scanner->at;
}

bool scanner_sees_number(Scanner *scanner) {
    skip_spaces(scanner);
    const char *digits = alike_prefix(scanner->at, "-");
    return isdigit((uint8_t) * (digits ? digits : scanner->at));
}

/* The quote that closes the one which is next, or 0. */
static uint32_t closing_quote(const char *at) {
    switch (utf8_next(&at)) {
    case '"': return '"';
    case U'“': return U'”';
    case U'«': return U'»';
    default: return 0;
    }
}

bool scanner_sees_text(Scanner *scanner) {
    skip_spaces(scanner);
    return closing_quote(scanner->at) != 0;
}

bool scanner_take(Scanner *scanner, const char *wanted) {
    skip_spaces(scanner);
    const char *after = alike_prefix(scanner->at, wanted);
    if (!after ||
        (scanner_word_size(wanted) && scanner->at + scanner_word_size(scanner->at) != after)) {
        return false;
    }
    scanner->at = after;
    return true;
}

int scanner_take_one_of(Scanner *scanner, const char *words) {
    for (int index = 0; *words; index++) {
        char word[QUOTED_SIZE];
        size_t size = strcspn(words, " ");
        utf8_copy_span(word, sizeof word, words, words + size);
        if (scanner_take(scanner, word)) {
            return index;
        }
        words += size + (words[size] == ' ');
    }
    return -1;
}

size_t scanner_take_word(Scanner *scanner) {
    skip_spaces(scanner);
    size_t size = scanner_word_size(scanner->at);
    scanner->at += size;
    return size;
}

bool scanner_lacks(Scanner *scanner, const char *wanted) {
    const char *said = tr(scanner->error->lang, wanted);
    if (scanner_is_done(scanner)) {
        return fail(scanner->error, scanner->line, N_("the field ends where %s should come"), said);
    }
    char quoted[QUOTED_SIZE];
    utf8_copy(quoted, sizeof quoted, scanner->at);
    return fail(scanner->error, scanner->line, N_("%s should come before '%s'"), said, quoted);
}

bool scanner_need(Scanner *scanner, const char *wanted) {
    if (scanner_take(scanner, wanted)) {
        return true;
    }
    Text quoted = {0};
    text_printf(&quoted, "'%s'", wanted);
    scanner_lacks(scanner, text_string(&quoted));
    text_free(&quoted);
    return false;
}

bool scanner_need_end(Scanner *scanner) {
    if (scanner_is_done(scanner)) {
        return true;
    }
    char quoted[QUOTED_SIZE];
    utf8_copy(quoted, sizeof quoted, scanner->at);
    return fail(scanner->error, scanner->line, N_("'%s' has no place in this field"), quoted);
}

bool scanner_number(Scanner *scanner, double *value, int *decimals) {
    static const char DIGITS[] = "0123456789";
    if (!scanner_sees_number(scanner)) {
        return scanner_lacks(scanner, N_("a number"));
    }
    bool is_negative = scanner_take(scanner, "-");
    const char *start = scanner->at, *end = start + strspn(start, DIGITS);
    size_t fraction = *end == '.' ? strspn(end + 1, DIGITS) : 0;
    end += fraction ? fraction + 1 : 0;
    long exponent = 0;
    if (tolower((uint8_t)*end) == 'e' &&
        isdigit((uint8_t)end[1 + (end[1] == '-' || end[1] == '+')])) {
        exponent = (long)clamp_int(strtol(end + 1, (char **)&end, 10), -999, 999);
    }
    char word[NUMBER_SIZE];
    utf8_copy_span(word, sizeof word, start, end);
    Dec number;
    if (end - start >= NUMBER_SIZE || !dec_parse(word, &number)) {
        return fail(scanner->error, scanner->line,
                    N_("\"%.60s\" is not a number that a register can hold"), word);
    }
    scanner->at = end;
    *value = dec_to_double(number) * (is_negative ? -1 : 1);
    if (decimals) {
        *decimals = (int)max_int(0, (int64_t)fraction - exponent);
    }
    return true;
}

bool scanner_span(Scanner *scanner, Interval *span, int *decimals) {
    int low = 0, high = 0;
    if (!scanner_number(scanner, &span->low, &low) ||
        (!scanner_take(scanner, "…") && !scanner_need(scanner, "..")) ||
        !scanner_number(scanner, &span->high, &high)) {
        return false;
    }
    if (decimals) {
        *decimals = (int)max_int(low, high);
    }
    return true;
}

bool scanner_quoted(Scanner *scanner, Text *out) {
    if (!scanner_sees_text(scanner)) {
        return scanner_lacks(scanner, N_("a text in quotes"));
    }
    uint32_t closing = closing_quote(scanner->at);
    utf8_next(&scanner->at);
    for (uint32_t sign; (sign = utf8_next(&scanner->at));) {
        if (sign == closing && !(sign == '"' && *scanner->at == '"')) {
            return true;
        }
        scanner->at += sign == closing;
        text_add_code_point(out, utf8_is_control(sign) ? ' ' : sign);
    }
    return fail(scanner->error, scanner->line, N_("a text has no closing quote"));
}

const char *scanner_literal(Scanner *scanner, const char *both) {
    char *copy = memory_copy_string(both), *bar = strstr(copy, " | ");
    if (bar) {
        *bar = '\0';
    }
    Text literal = {0};
    lang_literal(&literal, bar ? trim(copy) : copy, bar ? trim(bar + 2) : NULL);
    const char *kept = scanner_keep(scanner, text_string(&literal), literal.length);
    text_free(&literal);
    free(copy);
    return kept;
}

bool scanner_label(Scanner *scanner, const char **literal) {
    if (!scanner_sees_text(scanner)) {
        return true;
    }
    Text both = {0};
    bool is_read = scanner_quoted(scanner, &both);
    *literal = scanner_literal(scanner, text_string(&both));
    text_free(&both);
    return is_read;
}
