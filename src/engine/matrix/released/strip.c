#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "engine/matrix/released/released.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE_MAX = 24 };

/* Whether round brackets hold a row, and not a title or one cell. */
static bool encloses_row(const char *inside) {
    const char *close = inside + strcspn(inside, "()\n"), *end = close + strcspn(close, "\n");
    if (*close != ')') {
        return true;
    }
    char next = close[1 + strspn(close + 1, " \t,;")];
    return (strchr("\n#", next) || (next == '(' && !end[strspn(end, " \t\n")])) &&
           inside + strcspn(inside, "0123456789") < close &&
           inside + strspn(inside, "0123456789.") != close;
}

/* [[1, 2], [3, 4]], (1 2) (3 4) and A = [1 2; 3 4] become a row a line. */
static void strip_brackets(char *text) {
    char *opening = text + strspn(text, " \t\n");
    size_t name = strcspn(opening, "=[({\n");
    if (opening[name] == '=' && name <= NAME_SIZE_MAX) {
        opening += name + 1 + strspn(opening + name + 1, " \t\n");
    }
    if (*opening != '[' && *opening != '{' && (*opening != '(' || !encloses_row(opening + 1))) {
        return;
    }
    for (char *at = text; at < opening; at++) {
        *at = *at == '\n' ? '\n' : ' ';
    }
    bool is_one_pair = !strpbrk(opening + 1, "[({"), is_between_rows = false;
    char *row_end = NULL; /* it becomes a line's end if another row follows on its line */
    for (char *at = opening; *at; at++) {
        bool closes = strchr("])}", *at) || (*at == ';' && is_one_pair);
        if (row_end && isdigit((uint8_t)*at)) {
            *row_end = '\n';
        }
        row_end = closes ? at : strchr("#\n", *at) ? NULL : row_end;
        is_between_rows = closes || (is_between_rows && strchr(",; ", *at));
        if (is_between_rows || strchr("[({", *at)) {
            *at = ' ';
        }
    }
}

/* "1 2  # a remark", but not "Plan #1". */
static void cut_remark(char *line) {
    char *mark = strstr(line, " # ");
    while (mark && mark > line && mark[-1] == ' ') {
        mark--;
    }
    if (mark && mark > line && isdigit((uint8_t)mark[-1])) {
        *mark = '\0';
    }
}

/* Upright strokes become |, and a pair that only frames the row goes. */
static void add_row(Text *out, const char *line) {
    Text row = {0};
    while (*line) {
        uint32_t character = utf8_next(&line);
        text_add_code_point(&row, sheet_is_box_drawing(character) ? '|' : character);
    }
    const char *start = text_string(&row) + strspn(text_string(&row), " ");
    const char *second = *start == '|' ? strchr(start + 1, '|') : NULL;
    if (second && !second[1 + strspn(second + 1, " ")]) {
        text_add_bytes(out, start + 1, second - start - 1);
    } else {
        text_add(out, text_string(&row));
    }
    text_free(&row);
}

char *released_strip(const char *text) {
    char *copy = memory_copy_string(text), *cursor = copy;
    strip_brackets(copy);
    Text out = {0};
    for (char *line; (line = cut_line(&cursor));) {
        cut_remark(line);
        add_row(&out, sheet_is_rule(line) ? "" : line);
        text_add_char(&out, '\n');
    }
    free(copy);
    copy = memory_copy_string(text_string(&out));
    text_free(&out);
    return copy;
}
