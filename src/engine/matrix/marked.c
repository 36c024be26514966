/* What brackets and LaTeX share: rows that the notation marks out, among lines of notes. */
#include "base/named_format.h"
#include "base/words.h"
#include "engine/matrix/formats.h"
#include "engine/matrix/label.h"

#include <string.h>

void marked_add(MarkedRows *rows, const char *bytes, size_t size, Ledger *ledger, int line) {
    bool is_space = size == 1 && strchr(" \t\n", *bytes);
    if (!is_space) {
        rows->line = rows->line ? rows->line : line;
        ledger_claim(ledger, line, CLAIM_CONTENT);
    }
    text_add_bytes(&rows->text, is_space ? " " : bytes, size);
}

void marked_end_row(MarkedRows *rows) {
    if (rows->line && rows->count < COUNT_OF(rows->lines)) {
        rows->lines[rows->count++] = rows->line;
        text_add_char(&rows->text, '\n');
        rows->row_start = rows->text.length;
    }
    text_truncate(&rows->text, rows->row_start);
    rows->line = 0;
}

static bool could_be_row(const char *line) {
    line = after_spaces(line);
    bool is_remark = strchr("#%", *line) != NULL;
    return !is_remark && (label_is_numeric(line) || label_count_numbers(line) > 1 ||
                          (strpbrk(line, "[&") && strpbrk(line, "0123456789") && *line != '\\'));
}

bool marked_read(Matrix *matrix, MarkedRows *rows, const char *separators, Ledger *ledger,
                 const char *format, Error *error) {
    marked_end_row(rows);
    const char *id = *separators == '&' ? "latex" : "brackets";
    for (int line = 1; line <= ledger->count; line++) {
        id = named_format(ledger->lines[line].text).line ? NULL : id;
    }
    bool is_read = table_read_rows(matrix, text_string(&rows->text), separators, id, error);
    if (!is_read && error && error->line > 0 && error->line <= rows->count) {
        error->line = rows->lines[error->line - 1];
    }
    text_free(&rows->text);
    for (int line = 1; line <= ledger->count; line++) {
        if (!could_be_row(ledger->lines[line].text)) {
            ledger_claim(ledger, line, CLAIM_NOTE);
        }
    }
    matrix->account = ledger_account(ledger, format);
    return is_read && ledger_check(ledger, error);
}
