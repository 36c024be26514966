#include "program/instructions.h"

#include "base/utf8.h"

#include <string.h>

enum { FULL_LINE = 64 };

/* Moves past the lines that are not in the other language, and counts their small letters: the
 * capitals are mostly keys and registers, which are alike in both. */
static int skip_lines(const char **cursor, Lang lang) {
    int total = 0;
    while (**cursor) {
        const char *at = *cursor;
        int letters[] = {[LANG_EN] = 0, [LANG_RU] = 0};
        for (uint32_t letter; (letter = utf8_next(&at)) && letter != '\n';) {
            letters[LANG_EN] += letter >= 'a' && letter <= 'z';
            letters[LANG_RU] += letter >= U'а' && letter <= U'я';
        }
        if (letters[!lang] > letters[lang]) {
            break;
        }
        total += letters[lang];
        *cursor = at;
    }
    return total;
}

static bool has_two_names(const Declaration *declaration) {
    for (const char *field = declaration->text; *field; field = strchr(field, '\n') + 1) {
        if (strncmp(field, "name:", strlen("name:")) == 0) {
            return memchr(field, '|', strcspn(field, "\n")) != NULL;
        }
    }
    return false;
}

static void add_joined(Text *out, const char *line, const char *end) {
    while (line < end) {
        size_t length = strcspn(line, "\n");
        const char *next = line + length + (line[length] == '\n');
        bool goes_on = utf8_count(line, length) >= FULL_LINE && !strchr(".:!?", line[length - 1]) &&
                       next < end && !strchr(" \n", *next);
        text_add_bytes(out, line, length);
        text_add_char(out, goes_on ? ' ' : '\n');
        line = next;
    }
}

void instructions_print(Text *out, const char *notes, const Declaration *declaration) {
    const char *rest = notes;
    int english = skip_lines(&rest, LANG_EN);
    const char *middle = rest;
    int russian = skip_lines(&rest, LANG_RU);
    if (has_two_names(declaration) && english < 2 * russian && russian < 2 * english) {
        bool is_russian = out->lang == LANG_RU;
        add_joined(out, is_russian ? middle : notes, is_russian ? rest : middle);
        notes = rest;
    }
    add_joined(out, notes, strchr(notes, '\0'));
}
