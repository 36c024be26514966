/* A spreadsheet whose addresses are not in its first column.
 *
 *     row := (COUNT | cells) ADDRESS cells
 *
 * COUNT numbers the sheet's rows. The other cells, in their order, are an entry of steps.c. */
#include "listing/format.h"

/* The variants are the columns of the address; the first is the second column, after a count. */
enum { COUNTED, LAST_COLUMN = 3 };

static bool parse(const Reader *reader, const Line *line, Row *row) {
    bool is_counted = reader->variant == COUNTED;
    int column = line->tokens->column + (is_counted ? 1 : reader->variant), at = 0;
    while (at < line->count && line->tokens[at].column != column) {
        at++;
    }
    if (at == line->count || (is_counted && key_number(line->tokens->key) < 0)) {
        return false;
    }
    Split split = {.line = *line};
    Line *turned = &split.line;
    turned->tokens = split.tokens;
    turned->count = 0;
    turned->tokens[turned->count++] = line->tokens[at];
    for (int i = is_counted; i < line->count; i++) {
        if (i != at) {
            turned->tokens[turned->count++] = line->tokens[i];
        }
    }
    if (!row_begin(row, turned) || !steps_parse_entry(reader, turned, 1, row)) {
        return false;
    }
    /* The fault is told by the line's own tokens. */
    row->fault += row->fault <= 0 ? 0 : is_counted ? 1 : -(row->fault <= at);
    return true;
}

static bool opens(const Reader *reader, const Line *line, const Row *row) {
    int count = key_number(line->tokens->key);
    return row->address == 0 && (reader->variant != COUNTED || count == 1 || count == 2);
}

const Format FORMAT_COLUMNS = {.id = "columns",
                               .name = N_("columns of a spreadsheet"),
                               .read = walk_addressed,
                               .parse = parse,
                               .opens = opens,
                               .variants = LAST_COLUMN};
