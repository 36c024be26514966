/* What the parsers of rows share. */
#include "listing/format.h"

#include "calc/opcode.h"

#include <string.h>

bool row_parse(const Reader *reader, const Line *line, Row *row) {
    row->address = row->fault = row->next_down = NO_VALUE;
    row->is_narrow = row->is_marked = row->has_label = row->is_head = row->has_remark = false;
    row->next = row->due;
    row->last_line = line->number;
    row->count = 0;
    if (line->count == 0 || !reader->format->parse(reader, line, row)) {
        return false;
    }
    if (row->count > 0 && line->comment && !row->cells[row->count - 1].comment) {
        row->cells[row->count - 1].comment = line->comment;
    }
    return true;
}

void row_go_on(Row *row) {
    for (int i = 0; i < row->count; i++) {
        row->has_codes |= row->cells[i].code >= 0;
    }
    row->after_jump = row_wants_address(row);
    row->due = row->next;
    row->count = 0;
}

bool row_begin(Row *row, const Line *line) {
    const Token *token = line->tokens;
    /* The Android emulator numbers every step from 100 as A0. */
    row->address = token_is(token, "A0") && row->due > 100 ? row->due : key_step(token->key);
    row->is_narrow = !token->key[1];
    row->is_marked = token->mark || line_is_table_row(line);
    row->next = row->address;
    return row->address >= 0;
}

void row_add(Row *row, ListingCell cell) {
    if (row->count < ROW_STEPS) {
        row->steps[row->count] = row->next;
        row->cells[row->count++] = cell;
    }
    row->next++;
}

bool row_wants_address(const Row *row) {
    bool wants = row->after_jump;
    for (int i = 0; i < row->count; i++) {
        /* A jump that is written as one is a jump, even where another's address should be. */
        const ListingCell *cell = &row->cells[i];
        wants = cell_is_jump(cell) && (!wants || (cell->kind == CELL_MNEMONIC && cell->label < 0));
    }
    return wants;
}

bool row_fault(Row *row, const Line *line, int at) {
    row->fault = (int)min_int(at, line->count - 1);
    return true;
}

bool row_has_mnemonic(const Row *row) {
    for (int i = 0; i < row->count; i++) {
        if (row->cells[i].kind == CELL_MNEMONIC) {
            return true;
        }
    }
    return false;
}

bool row_is_remark(const Reader *reader, const Line *line, int at) {
    const Lexicon *lexicon = &reader->lexicon;
    const Token *token = &line->tokens[at], *end = line->tokens + line->count;
    if (token >= end) {
        return false;
    }
    token += token_is(token, "-") && token + 1 < end;
    bool is_bracketed = token->key[0] == '(' && names_find(lexicon->names, token->key) < 0;
    /* Its first word may be a short one. */
    token += !token_is_wordy(token) && token + 1 < end && key_code(token->key) < 0 &&
             names_find(lexicon->names, token->key) < 0;
    /* One word before a run of steps is a slip among them. */
    bool is_slip = token + 2 < end;
    for (const Token *later = token + 1; later < end && is_slip; later++) {
        is_slip = key_code(later->key) >= 0 || names_find(lexicon->names, later->key) > OP_POINT ||
                  key_number(later->key) >= 0;
    }
    return is_bracketed || (!is_slip && lexicon_is_prose(lexicon, token) &&
                            lexicon_label(lexicon, token->key) < 0 &&
                            (token + 1 < end || !names_has_near(lexicon->names, token->key)));
}

void row_take_remark(Row *row, const Line *line, int at) {
    at += token_is(&line->tokens[at], "-") && at + 1 < line->count;
    row->cells[row->count - 1].comment = line->tokens[at].text;
    row->has_remark = true;
}

bool cell_agrees(const ListingCell *cell, int code) {
    /* The display shows F as a blank, so 0F is printed "0". */
    return code >= 0 && (code == cell->command || code == cell->operand ||
                         (code == 0 && cell->command == OP_LAST_X));
}
