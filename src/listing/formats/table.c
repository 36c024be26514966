/* Rows of steps, usually ten, after the address of the first.
 *
 *     table := head? row+
 *     head  := WORD? "0" "1" … "9"                      or "00" …, or "x0" …
 *     row   := (ADDRESS | "10-19:" | "1x") step+        under a head, "1" is the row from 10 too
 */
#include "listing/format.h"

#include <string.h>

enum { UNDER_HEAD = 1 };

static bool is_head(const Line *line) {
    int corner = line->count - TABLE_WIDTH;
    if (corner != 0 && (corner != 1 || key_step(line->tokens->key) >= 0)) {
        return false;
    }
    for (int i = 0; i < TABLE_WIDTH; i++) {
        const Token *token = &line->tokens[corner + i];
        if (token->mark || key_number(token->key + (token->key[0] == 'X')) != i) {
            return false;
        }
    }
    return true;
}

/* The first step of a row that is named in tens or by a range, or NO_VALUE. */
static int step_of_name(const Reader *reader, const char *key, int due) {
    int tens = key[0] == 'A' ? TABLE_WIDTH : key_number((char[]){key[0], '\0'});
    bool is_range = strlen(key) >= 5 && key[1] == '0' && key[2] == '-' && key[3] == key[0] &&
                    key[4] >= '1' && key[4] <= '9' && (!key[5] || strcmp(key + 5, ":") == 0);
    bool is_under_head = reader->variant == UNDER_HEAD;
    if (due == 100 && (strcmp(key, "10X") == 0 || (is_under_head && strcmp(key, "10") == 0))) {
        return due;
    }
    bool is_tens = key[0] && (strcmp(key + 1, "X") == 0 || (is_under_head && !key[1]));
    return tens >= 0 && (is_range || is_tens) ? tens * TABLE_WIDTH : NO_VALUE;
}

static void take_steps(const Reader *reader, const Line *line, Join join, Row *row) {
    row->count = 0;
    row->next = row->address;
    row->fault = NO_VALUE;
    for (int at = 1, used; at < line->count; at += used) {
        const Token *token = &line->tokens[at];
        bool is_apart = at + 1 < line->count && token[1].gap >= GAP_WIDE;
        ListingCell cell;
        used = cell_read(&reader->lexicon, token, line->count - at, is_apart ? JOIN_NO_F : join,
                         &cell);
        if (used == 0) {
            row_fault(row, line, at);
            return;
        }
        /* The main games site loses the sign of the rotation in every table. */
        cell.kind = cell.kind == CELL_LONE_F ? CELL_MNEMONIC : cell.kind;
        row_add(row, cell);
    }
}

static bool parse(const Reader *reader, const Line *line, Row *row) {
    if (is_head(line)) {
        row->address = row->due;
        return row->is_head = true;
    }
    int step = step_of_name(reader, line->tokens->key, row->due);
    if (!row_begin(row, line) && step < 0) {
        return false;
    }
    if (step >= 0) {
        row->address = step;
        row->is_narrow = false;
        row->is_marked = true;
    }
    /* Whether "F sin" is one step or two shows in the width of the table. */
    take_steps(reader, line, JOIN_NO_F, row);
    if (row->count != TABLE_WIDTH) {
        take_steps(reader, line, JOIN_IF_NEEDED, row);
    }
    return true;
}

/* An empty corner, or a row of eleven cells, tells a head from a program that types 0…9. */
static bool opens(const Reader *reader, const Line *line, const Row *row) {
    if (!row->is_head) {
        return reader->variant != UNDER_HEAD && row->count > 1 && row_has_mnemonic(row) &&
               (!row->is_narrow || row->count == TABLE_WIDTH);
    }
    Split split;
    const Line *first = reader_split_next(reader, line->number, &split);
    if (reader->variant != UNDER_HEAD || first->count == 0) {
        return false;
    }
    const char *name = first->tokens->key;
    bool has_corner = line->count > TABLE_WIDTH ||
                      line->tokens->text - line->text > first->tokens->text - first->text;
    return (key_step(name) == 0 || step_of_name(reader, name, 0) == 0) &&
           (has_corner || first->count > TABLE_WIDTH || name[1]);
}

const Format FORMAT_TABLE = {.id = "table",
                             .name = N_("a table of steps"),
                             .read = walk_addressed,
                             .parse = parse,
                             .opens = opens,
                             .variants = UNDER_HEAD};
