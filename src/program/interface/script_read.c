/* keys = {KEY | NAME | "{" formula "}" | "@" LABEL | "wait" (NUMBER | NAME | "{" formula "}")}
 *
 * A KEY is a word of calc/keys.h. A NAME is written in capitals, and is typed as its number. */
#include "base/alike.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "calc/opcode.h"
#include "program/interface/parse.h"

#include <stdlib.h>
#include <string.h>

enum { WAIT_KEYS = 4 };

typedef struct {
    Scanner scanner;
    Press presses[INTERFACE_KEYS];
    int count, cost;
    Text words; /* keys that are not spelt yet: a command may take several words */
} Writer;

static bool add_press(Writer *writer, Press press) {
    writer->cost += press.kind == PRESS_KEY    ? 1
                    : press.kind == PRESS_WAIT ? WAIT_KEYS
                                               : NUMBER_KEYS;
    if (writer->cost > INTERFACE_KEYS) {
        return fail(writer->scanner.error, writer->scanner.line,
                    N_("a line may press at most %d keys"), INTERFACE_KEYS);
    }
    writer->presses[writer->count++] = press;
    return true;
}

static bool spell_words(Writer *writer) {
    KeyReader reader = {.rest = text_string(&writer->words)};
    for (CalcKey key; keys_next(&reader, &key);) {
        if (!add_press(writer, (Press){PRESS_KEY, (int)key})) {
            return false;
        }
    }
    if (reader.failed) {
        return fail(
            writer->scanner.error, writer->scanner.line,
            N_("'%s' is no key, and no name that is declared above and written in capitals"),
            scanner_keep(&writer->scanner, reader.word, reader.word_length));
    }
    text_clear(&writer->words);
    return true;
}

static bool add_label(Writer *writer) {
    int step;
    if (!read_label(&writer->scanner, &step)) {
        return false;
    }
    const Press *last = writer->count ? &writer->presses[writer->count - 1] : NULL;
    if (!last || last->kind != PRESS_KEY || last->value != CALC_KEY_GOTO) {
        return add_press(writer, (Press){PRESS_NUMBER, formula_of_number(&writer->scanner, step)});
    }
    return add_press(writer, (Press){PRESS_KEY, step / 10}) &&
           add_press(writer, (Press){PRESS_KEY, step % 10});
}

/* The name that the next word is, or -1. */
static int name_ahead(const Scanner *scanner) {
    size_t size = scanner_word_size(scanner->at);
    for (const char *cursor = scanner->at; cursor < scanner->at + size;) {
        uint32_t letter = utf8_next(&cursor);
        if (letter != utf8_upper(letter)) {
            return -1;
        }
    }
    return strcspn(scanner->at, " \t") == size
               ? interface_find(scanner->interface, scanner->at, size)
               : -1;
}

static bool read_number(Scanner *scanner, Formula *formula) {
    int name;
    if (scanner_take(scanner, "{")) {
        return read_formula(scanner, formula) && scanner_need(scanner, "}");
    }
    if (scanner_sees_number(scanner)) {
        double number;
        return scanner_number(scanner, &number, NULL) &&
               (*formula = formula_of_number(scanner, number));
    }
    return read_name(scanner, &name) && (*formula = formula_of_name(scanner, name));
}

static bool read_press(Writer *writer) {
    Scanner *scanner = &writer->scanner;
    size_t size = strcspn(scanner->at, " \t");
    /* "{x}" alone stays the calculator's key. */
    bool is_formula = *scanner->at == '{' && !alike_span(scanner->at, size, "{x}");
    bool is_wait = scanner_take(scanner, "wait");
    if (is_wait || is_formula || name_ahead(scanner) >= 0) {
        Press press = {is_wait ? PRESS_WAIT : PRESS_NUMBER, 0};
        return spell_words(writer) && read_number(scanner, &press.value) &&
               add_press(writer, press);
    }
    if (scanner_take(scanner, "@")) {
        return spell_words(writer) && add_label(writer);
    }
    text_printf(&writer->words, "%.*s ", (int)size, scanner->at);
    scanner->at += size;
    return true;
}

bool read_script(Scanner *scanner, const char *end, Script *script) {
    Writer *writer = memory_new(sizeof *writer);
    writer->scanner = *scanner;
    writer->scanner.at =
        scanner_keep(scanner, scanner->at, end > scanner->at ? end - scanner->at : 0);
    scanner->at = end;
    bool is_read = true;
    while (is_read && !scanner_is_done(&writer->scanner)) {
        is_read = read_press(writer);
    }
    is_read = is_read && spell_words(writer);
    size_t size = writer->count * sizeof(Press);
    *script =
        (Script){memcpy(scanner_allocate(scanner, size + 1), writer->presses, size), writer->count};
    text_free(&writer->words);
    free(writer);
    return is_read;
}
