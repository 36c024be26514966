#include "base/words.h"

#include "base/utf8.h"

#include <string.h>

char *cut_line(char **cursor) {
    char *line = *cursor;
    if (!line || !*line) {
        return NULL;
    }
    char *end = line + strcspn(line, "\n");
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return line;
}

/* The first place at or after `at` that is not of the kind to skip. */
static char *skip(char *at, bool spaces) {
    for (const char *next = at; *at; at += next - at) {
        uint32_t folded = utf8_fold(utf8_next(&next));
        if ((folded == ' ' || folded == '\n' || folded == '\r') != spaces) {
            break;
        }
    }
    return at;
}

const char *after_spaces(const char *string) {
    return skip((char *)string, true);
}

char *cut_word(char **cursor) {
    char *word = skip(*cursor, true), *end = skip(word, false);
    *cursor = skip(end, true);
    if (end == word) {
        return NULL;
    }
    *end = '\0';
    return word;
}

char *trim(char *string) {
    char *start = skip(string, true), *end = start;
    for (char *word = start; *word; word = skip(end, true)) {
        end = skip(word, false);
    }
    *end = '\0';
    return start;
}
