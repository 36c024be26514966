#include "book/heading.h"

#include "base/alike.h"
#include "base/utf8.h"
#include "book/book.h"

#include <string.h>

enum { WORD_TOKENS = 10 }; /* a word may be letter-spaced */

/* The tokens that a word at the start of a line takes, with so many letters misread; or 0. */
static int starts_with(const Line *line, const char *word, int misread) {
    char key[KEY_SIZE];
    int length = utf8_length(word);
    for (int count = 1;
         count <= line->count && count <= WORD_TOKENS && token_join(line->tokens, count, key);
         count++) {
        const char *end = key;
        for (int letters = 0; letters < length && *end != '.'; letters++) {
            utf8_next(&end);
        }
        bool is_whole = *end == '.' || utf8_length(key) >= length;
        key[end - key] = '\0';
        if (is_whole) {
            return edit_distance(key, word) <= misread ? count : 0;
        }
    }
    return 0;
}

int heading_number(const Line *line) {
    int at = starts_with(line, "Программа", 1);
    at += at > 0 && at < line->count && token_is(&line->tokens[at], "№");
    if (at == 0 || at >= line->count) {
        return 0;
    }
    const Token *token = &line->tokens[at];
    const char *cursor = token->key;
    int number = 0;
    uint32_t sign = utf8_next(&cursor);
    for (int digits = 0; digits < 2; digits++, sign = utf8_next(&cursor)) {
        int digit = sign == U'З' ? 3 : sign == U'Б' ? 6 : sign == 'O' ? 0 : (int)sign - '0';
        if (digit < 0 || digit > 9) {
            break;
        }
        number = number * 10 + digit;
    }
    const char *title = at + 1 < line->count ? token[1].text : "A";
    uint32_t initial = utf8_next(&title);
    bool is_heading = token->mark == '.' || sign == '.' || initial == utf8_upper(initial);
    return is_heading && number <= BOOK_LAST_NUMBER ? number : 0;
}

bool heading_is_instructions(const Line *line) {
    return starts_with(line, "Инструкция", 2) > 0;
}

const char *heading_next(const char *text) {
    for (; (text = strstr(text, "П")) != NULL; text++) {
        if (alike_prefix(text, "Программа")) {
            return text;
        }
    }
    return NULL;
}
