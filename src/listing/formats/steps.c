/* A step a line, after its address. A .pmk is written so.
 *
 *     row     := ADDRESS "-"? entry? remark?            the dash is on every line or on none
 *     entry   := (CODE step | step CODE | step) target?
 *     target  := the address or label of a jump, which is the next step
 *     step    := a command, a code, or after a jump an address, its two keys or a label
 *     remark  := words; or, in a column of its own, anything but another step
 */
#include "listing/format.h"

#include "calc/opcode.h"

enum { WITH_DASH = 1 };

static int read_step(const Reader *reader, const Line *line, int at, const Row *row,
                     ListingCell *cell) {
    const Token *token = &line->tokens[at];
    if (at >= line->count) {
        return 0;
    }
    if (row_wants_address(row) && at + 2 <= line->count && cell_read_keys(token, 2, cell)) {
        return 2;
    }
    return cell_read(&reader->lexicon, token, line->count - at, JOIN_ALWAYS, cell);
}

static int code_at(const Line *line, int at) {
    return at < line->count ? token_code(&line->tokens[at]) : NO_VALUE;
}

/* "04 БП 51" gives the jump's code or its target, and the next address tells which. */
static bool is_code_of_jump(const Reader *reader, const Line *line, int at, const Row *row) {
    Split split;
    const Line *below = reader_split_next(reader, line->number, &split);
    int next = below->count > 0 && reader->format == &FORMAT_STEPS ? key_step(below->tokens->key)
                                                                   : NO_VALUE;
    return row->has_codes || next == row->next + 1 ||
           (next != row->next + 2 && line->tokens[at].gap == GAP_CELL);
}

/* Reads the code that may follow `cell`, and returns the token after it. */
static int take_code(const Reader *reader, const Line *line, int at, const Row *row,
                     ListingCell *cell) {
    int code = code_at(line, at);
    bool is_jump = cell->kind == CELL_MNEMONIC && cell_is_jump(cell);
    if (code < 0 ||
        (is_jump && !(code == cell->command && is_code_of_jump(reader, line, at, row)))) {
        return at;
    }
    bool begins_remark = !cell_agrees(cell, code) && row_is_remark(reader, line, at + 1) &&
                         line->tokens[at + 1].gap == GAP_SPACE && !row->has_codes;
    cell->code = begins_remark ? NO_VALUE : code;
    return at + !begins_remark;
}

/* Returns the token after the step and its code; `at` if there is no step. */
static int take_step(const Reader *reader, const Line *line, int at, Row *row) {
    ListingCell first, second;
    int used = read_step(reader, line, at, row, &first), code = code_at(line, at);
    int coded = code >= 0 && used < 2 ? read_step(reader, line, at + 1, row, &second) : 0;
    bool is_coded =
        coded > 0 && (cell_agrees(&second, code) ||
                      (first.kind != CELL_MNEMONIC && !row_is_remark(reader, line, at + 1)));
    if (is_coded) {
        second.code = code;
        row_add(row, second);
        return at + 1 + coded;
    }
    if (used > 0) {
        at = take_code(reader, line, at + used, row, &first);
        row_add(row, first);
    }
    return at;
}

/* Whether a column of its own is another step, and so no remark. */
static bool is_step_apart(const Reader *reader, const Line *line, int at, const Row *row) {
    ListingCell cell;
    int numbered = token_wide_step(&line->tokens[at]) > row->address && at + 1 < line->count;
    int used = cell_read(&reader->lexicon, &line->tokens[at + numbered],
                         line->count - at - numbered, JOIN_ALWAYS, &cell);
    bool is_variable = token_is(&line->tokens[at], "X") || token_is(&line->tokens[at], "XY");
    return cell.kind == CELL_MNEMONIC &&
           (numbered || (cell.command > OP_POINT && cell.command != OP_SUB && !is_variable &&
                         cell.command != row->cells[0].command && at + used == line->count));
}

bool steps_parse_entry(const Reader *reader, const Line *line, int at, Row *row) {
    if (at == line->count) {
        return true;
    }
    int end = take_step(reader, line, at, row);
    if (end == at) {
        return row_fault(row, line, at);
    }
    ListingCell target;
    const ListingCell *step = row->cells;
    bool is_jump = step->kind == CELL_MNEMONIC && cell_is_jump(step);
    int used = is_jump ? read_step(reader, line, end, row, &target) : 0;
    if (used > 0 && (target.operand >= 0 || target.label >= 0)) {
        row_add(row, target);
        end += used;
    }
    if (end == line->count) {
        return true;
    }
    /* "05 62 sinn" has a slip in its command, and "05 F sinn" too. */
    bool is_bare = step->kind == CELL_LONE_F ||
                   (step->kind == CELL_BARE_CODE && step->code < 0 && !row->after_jump);
    bool is_apart = line->tokens[end].gap >= GAP_WIDE && !is_step_apart(reader, line, end, row) &&
                    !(row->has_codes && step->code < 0 && row->count == 1);
    if (is_bare || !(is_apart || row_is_remark(reader, line, end))) {
        return row_fault(row, line, end);
    }
    row_take_remark(row, line, end);
    return true;
}

static bool parse(const Reader *reader, const Line *line, Row *row) {
    if (!row_begin(row, line)) {
        return false;
    }
    bool has_dash = reader->variant == WITH_DASH && line->count > 1;
    if (has_dash && (!token_is(line->tokens + 1, "-") || line->count == 2)) {
        return row_fault(row, line, 1);
    }
    return steps_parse_entry(reader, line, 1 + has_dash, row);
}

const Format FORMAT_STEPS = {.id = "steps",
                             .name = N_("a step a line"),
                             .read = walk_addressed,
                             .parse = parse,
                             .variants = WITH_DASH};
