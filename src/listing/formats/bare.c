/* Commands with no addresses: in rows, or a command a line as for an assembler.
 *
 *     row       := (LABEL ":" | ADDRESS ":")? (directive | "=" FORMULA | item* remark?)
 *     directive := ".ORG" DECIMAL | ".DB" BYTE ("," BYTE)*
 *     item      := command | jump (ADDRESS | LABEL) | NUMBER | "&" LABEL | CODE "h"
 *
 * "16:" asserts the address. A NUMBER is typed a key at a time. Only the assembler has remarks
 * with no ";", and there a line that can be one command is one: "x П 1". */
#include "listing/format.h"
#include "listing/formula.h"
#include "listing/look.h"

#include "base/words.h"
#include "calc/opcode.h"

#include <string.h>

enum { NUMBER_SIZE_MAX = 16 };

/* Reads "10", "1,62" or "-9.8e2" as the keys that type it. Returns the tokens that it takes. */
static int take_number(const Token *token, int count, Row *row) {
    bool is_split = token->mark == '.' && count > 1 && token[1].gap == GAP_NONE;
    const char *end = token[is_split].text + token[is_split].size;
    char number[KEY_SIZE];
    name_fold(token->text, end - token->text, number);
    const char *digits = number + (number[0] == '-');
    if ((token->mark && !is_split) || strlen(number) > NUMBER_SIZE_MAX || *digits < '0' ||
        *digits > '9' || digits[strspn(digits, "0123456789.,E-")] ||
        (strchr(number, 'E') && strlen(number) < 3) || keys_find_bad(number, &count)) {
        return 0;
    }
    KeyReader keys = {.rest = number};
    int first = row->count;
    for (CalcKey key; keys_next(&keys, &key);) {
        ListingCell cell = cell_of_code(keys_opcode(CALC_KEY_0, key));
        cell.kind = CELL_NUMBER;
        cell.begins_number = row->count == first;
        cell.text = token->text;
        cell.end = end;
        row_add(row, cell);
    }
    return 1 + is_split;
}

static int take_label_value(const Reader *reader, const Token *token, Row *row) {
    ListingCell cell = cell_of_code(0);
    if (token->key[0] != '&' ||
        (cell.label = lexicon_label(&reader->lexicon, token->key + 1)) < 0) {
        return 0;
    }
    cell.kind = CELL_TENS;
    cell.begins_number = true;
    row_add(row, cell);
    cell.kind = CELL_UNITS;
    cell.begins_number = false;
    row_add(row, cell);
    return 1;
}

/* Returns the tokens that it takes: 0 at an unknown word. */
static int take_item(const Reader *reader, const Line *line, int at, Join join, Row *row) {
    const Token *token = &line->tokens[at];
    int count = line->count - at;
    bool is_address = row_wants_address(row);
    ListingCell cell;
    /* An address may be its two keys where it has a line or a cell to itself, or they are caps. */
    bool is_pair =
        count >= 2 &&
        (token->is_cap || (token->gap == GAP_CELL && (count == 2 || token[2].gap == GAP_CELL)));
    if (is_address && is_pair && cell_read_keys(token, 2, &cell)) {
        row_add(row, cell);
        return 2;
    }
    int used = cell_read(&reader->lexicon, token, count, join, &cell);
    if (!is_address && (used == 0 || cell.kind != CELL_MNEMONIC)) {
        int taken = take_number(token, count, row);
        taken = taken ? taken : take_label_value(reader, token, row);
        if (taken > 0 || used == 0 || cell.kind == CELL_ADDRESS) {
            return taken;
        }
    }
    if (used > 0) {
        row_add(row, cell);
    }
    return used;
}

static bool take_bytes(const Line *line, int at, Row *row) {
    for (; at < line->count; at++) {
        for (const char *rest = line->tokens[at].key; *rest; rest += *rest == ',') {
            char key[KEY_SIZE] = "";
            strncat(key, rest, strcspn(rest, ","));
            rest += strlen(key);
            int code = (int)max_int(key_explicit(key), key_number(key));
            if (code >= 0 && code <= UINT8_MAX) {
                row_add(row, cell_of_code(code));
            } else if (*key) {
                return row_fault(row, line, at);
            }
        }
    }
    return true;
}

/* "1 player" is a title, and "1 - the first" a step. */
static bool has_remark_at(const Reader *reader, const Line *line, int at, const Row *row) {
    const Token *token = &line->tokens[at];
    bool is_apart = token->gap >= GAP_WIDE || strchr("-(", token->key[0]);
    const ListingCell *first = row->cells;
    bool is_sure = first->kind == CELL_MNEMONIC && first->command > OP_POINT &&
                   first->command != OP_SUB && *first->text != '*';
    return (is_apart || is_sure) && first->kind != CELL_LONE_F && row_is_remark(reader, line, at);
}

bool bare_parse(const Reader *reader, const Line *line, Row *row) {
    const Token *first = line->tokens;
    bool is_column = reader->format == &FORMAT_ASSEMBLER;
    row->has_label =
        reader_label_of(reader, line) >= 0 && (!first->mark || reader->format == &FORMAT_SEMICO);
    int at = row->has_label || first->mark == ':';
    row->address = at > 0 && !row->has_label ? key_step(first->key) : NO_VALUE;
    if (listing_formula_at(reader, line) >= 0) {
        if (!listing_formula_take(reader, line, row, NULL)) {
            row_add(row, cell_of_code(OP_NOP)); /* bare_put tells what is wrong */
        }
        return true;
    }
    if (line_is_table_row(line) && token_wide_step(first) >= 0) {
        return row_fault(row, line, 0);
    }
    if (at < line->count && token_is(first + at, ".ORG")) {
        bool is_good = at + 2 == line->count && key_number(first[at + 1].key) >= 0;
        row->next = is_good ? key_number(first[at + 1].key) : row->next;
        return is_good || row_fault(row, line, at + 1);
    }
    if (at < line->count && token_is(first + at, ".DB")) {
        return take_bytes(line, at + 1, row);
    }
    for (int items = 0, used; at < line->count; at += used, items++) {
        bool is_done = items == 1 || (items == 2 && cell_is_jump(row->cells));
        if (is_column && is_done && has_remark_at(reader, line, at, row)) {
            row_take_remark(row, line, at);
            break;
        }
        /* An empty cell of a spreadsheet may be a point that lost its quotes. */
        bool skips_cell = reader->syntax.delimiter == ',' && items > 0 &&
                          first[at].column > first[at - 1].column + 1;
        used = skips_cell ? 0
                          : take_item(reader, line, at,
                                      is_column && items == 0 ? JOIN_ALWAYS : JOIN_IF_NEEDED, row);
        if (used == 0) {
            return row_fault(row, line, at);
        }
    }
    return !look_is_results(line);
}

static bool is_digit_key(const ListingCell *cell) {
    return cell->kind == CELL_MNEMONIC && cell->command <= 9;
}

static bool follows_digit_key(const Reader *reader, int step) {
    const ListingCell *last = reader_cell(reader, step - 1), *jump = reader_cell(reader, step - 2);
    return last && is_digit_key(last) && !(jump && cell_is_jump(jump));
}

/* Whether `cell` begins a number that would be typed on after the one before it. */
static bool runs_on(const Reader *reader, int step, const ListingCell *cell) {
    const ListingCell *last = reader_cell(reader, step - 1);
    if (!last || reader->format == &FORMAT_SEMICO) {
        return false;
    }
    if (last->kind == CELL_NUMBER || last->kind == CELL_UNITS) {
        return cell->begins_number || is_digit_key(cell);
    }
    return cell->begins_number && follows_digit_key(reader, step);
}

/* Version 2 parts two numbers by ↑, so there 5 and 3 may be numbers as well as the keys of 53.
 * Version 1 types them as one, which is told in finish.c. */
static bool part_numbers(Reader *reader, const Line *line, Row *row, int index) {
    const ListingCell *cell = &row->cells[index];
    if (reader->version >= 2 && !reader->lexicon.has_caps && is_digit_key(cell) &&
        follows_digit_key(reader, row->steps[index])) {
        return fail(reader->error, line->number,
                    N_("this digit has two readings: more of the number before it, and a new "
                       "one; for the first, join the two or write it as 0%dh; for the second, "
                       "put ↑ between them"),
                    cell->command);
    }
    if (reader->version == 1 || !runs_on(reader, row->steps[index], cell)) {
        return true;
    }
    if (reader->version == 0) {
        return fail(reader->error, line->number,
                    N_("this number has two readings: more digits of the number before it, and "
                       "a new one; join the two, or put ↑ between them"));
    }
    int step = row->steps[index];
    for (int i = index; i < row->count; i++) {
        row->steps[i]++;
    }
    row->next++;
    for (int i = 0; i < reader->lexicon.label_count; i++) {
        reader->labels[i].step += reader->labels[i].step == step;
    }
    return reader_put(reader, step, cell_of_code(OP_ENTER), line->number);
}

static bool is_step_cell(const Reader *reader, const char *cell) {
    char key[KEY_SIZE];
    name_fold(cell, strcspn(cell, ";"), key);
    return names_find(reader->lexicon.names, key) >= 0 || key_code(key) >= 0;
}

/* "ИП1;ИП2" or "ИП1; ИП2; +" has cells, and no comment. */
static bool has_steps_in_comment(const Reader *reader, const Line *line) {
    const char *comment = line->comment;
    const Token *last = &line->tokens[line->count - 1];
    const char *mark = after_spaces(last->text + last->size);
    if (!comment || *mark != ';') {
        return false;
    }
    const char *next = strchr(comment, ';');
    bool is_tight = comment == last->text + last->size + 1 && after_spaces(comment) == comment;
    return is_step_cell(reader, after_spaces(comment)) &&
           (is_tight || (next && is_step_cell(reader, after_spaces(next + 1))));
}

bool bare_put(Reader *reader, const Line *line, Row *row) {
    if (listing_formula_at(reader, line) >= 0 &&
        !listing_formula_take(reader, line, NULL, reader->error)) {
        return false;
    }
    if (row->address >= 0 && row->address != row->due) {
        return fail(reader->error, line->number,
                    N_("the address here is %02d, but the steps before it make it %02d"),
                    row->address, row->due);
    }
    if (line->count == LINE_TOKENS || row->count == ROW_STEPS) {
        return fail(reader->error, line->number,
                    N_("the program is too long: no model has over %d steps"), CALC_MAX_STEPS);
    }
    if (reader->version == 0 && has_steps_in_comment(reader, line)) {
        return fail(
            reader->error, line->number,
            N_("the ; has two readings, a border of cells and the start of a comment; write "
               "it as in the other lines, or begin a comment with //"));
    }
    if (row->has_label && !reader_put_label(reader, line, row->count ? row->due : row->next)) {
        return false;
    }
    for (int i = 0; i < row->count; i++) {
        if (!part_numbers(reader, line, row, i) ||
            !reader_put(reader, row->steps[i], row->cells[i], line->number)) {
            return false;
        }
    }
    ledger_claim(&reader->ledger, line->number, CLAIM_CONTENT);
    ledger_claim(&reader->ledger, row->last_line, CLAIM_CONTENT);
    reader->first_line = reader->first_line ? reader->first_line : line->number;
    return true;
}

static bool is_one_item(const Row *row) {
    return row->count <= 1 || (row->count == 2 && cell_is_jump(row->cells)) ||
           row->cells[0].text == row->cells[row->count - 1].text;
}

/* Its first two lines have an item each. */
static bool opens_assembler(const Reader *reader, const Line *line, const Row *row) {
    Split split;
    Row below = {.after_jump = row_wants_address(row)};
    line = reader_split_next(reader, line->number, &split);
    if (!row_parse(reader, line, &below) || below.fault >= 0) {
        return is_one_item(row) && !row->has_remark;
    }
    return is_one_item(row) && is_one_item(&below);
}

const Format FORMAT_ASSEMBLER = {.id = "assembler",
                                 .name = N_("a command a line"),
                                 .read = walk_unaddressed,
                                 .parse = bare_parse,
                                 .opens = opens_assembler};

const Format FORMAT_ROWS = {
    .id = "rows", .name = N_("rows of commands"), .read = walk_unaddressed, .parse = bare_parse};
