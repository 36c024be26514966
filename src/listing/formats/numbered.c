/* Several steps a line, each after its address. They may run along the lines or down the columns.
 *
 *     row   := title? entry+ "."? remark?
 *     entry := ADDRESS (step | step CODE | CODE step) target?
 *
 * The first row settles which of the three a file has. Where the address ends in a stop or a
 * colon, a jump's target may follow it with no address, and a line may break after an address. */
#include "listing/format.h"

#include <string.h>

enum { PLAIN, CODE_AFTER, CODE_BEFORE };

/* The tokens from `at` up to the next marked address. */
static int span_at(const Line *line, int at) {
    int end = at;
    while (end < line->count && !line->tokens[end].mark) {
        end++;
    }
    return end - at;
}

static int read_step(const Reader *reader, const Line *line, int at, const Row *row,
                     ListingCell *cell) {
    int span = span_at(line, at);
    if (span == 0) {
        return 0;
    }
    if (row->is_marked && row_wants_address(row) && cell_read_keys(&line->tokens[at], span, cell)) {
        return 2;
    }
    int used = cell_read(&reader->lexicon, &line->tokens[at], span, JOIN_ALWAYS, cell);
    Token last = line->tokens[at];
    size_t length = strlen(last.key);
    if (used == 0 && at + 1 == line->count && length > 1 && last.key[length - 1] == '.') {
        /* The last step of running text ends its sentence. */
        last.key[length - 1] = '\0';
        last.size--;
        used = cell_read(&reader->lexicon, &last, 1, JOIN_ALWAYS, cell);
    }
    return used;
}

/* Reads what follows an address. False at a fault, where `at` then stands. */
static bool take_entry(const Reader *reader, const Line *line, int *at, Row *row) {
    ListingCell cell;
    int code = reader->variant == CODE_BEFORE ? token_code(&line->tokens[*at]) : NO_VALUE;
    *at += code >= 0;
    int used = read_step(reader, line, *at, row, &cell);
    *at += used;
    if (reader->variant == CODE_AFTER && *at < line->count) {
        code = token_code(&line->tokens[*at]);
        *at += code >= 0;
    }
    if (used == 0 || (reader->variant != PLAIN && code < 0)) {
        return false;
    }
    cell.code = code;
    row_add(row, cell);
    if (row->is_marked && cell.kind == CELL_MNEMONIC && cell_is_jump(&cell) &&
        (used = read_step(reader, line, *at, row, &cell)) &&
        (cell.operand >= 0 || cell.label >= 0)) {
        row_add(row, cell);
        *at += used;
    }
    return true;
}

/* The entries from `at` on. Returns whether the line ends in an address with no step. */
static bool take_entries(const Reader *reader, const Line *line, int at, Row *row) {
    while (at < line->count) {
        const Token *address = &line->tokens[at];
        int step = key_step(address->key);
        if (step < 0 || (row->is_marked && !address->mark)) {
            if (row->count > 0 && row_is_remark(reader, line, at) &&
                at + span_at(line, at) == line->count) {
                row_take_remark(row, line, at);
            } else {
                row_fault(row, line, at);
            }
            return false;
        }
        row->next = token_is(address, "A0") && row->next > 100 ? row->next : step;
        if (++at == line->count) {
            return address->mark && row->count > 0;
        }
        if (!line->tokens[at].mark && !take_entry(reader, line, &at, row)) {
            return !row_fault(row, line, at);
        }
        row->next_down = row->next_down < 0 ? row->next : row->next_down;
    }
    return false;
}

/* "Factorial: 00.П0 01.1" */
static int title_of(const Line *line) {
    int at = span_at(line, 0);
    bool is_title = at > 0 && at + 2 < line->count && token_is(&line->tokens[at], "00") &&
                    token_is_wordy(line->tokens);
    return is_title ? at : 0;
}

static bool parse(const Reader *reader, const Line *line, Row *row) {
    Line steps = *line;
    int title = title_of(line);
    steps.tokens += title;
    steps.count -= title;
    if (!row_begin(row, &steps)) {
        return false;
    }
    Split split;
    for (bool is_open = take_entries(reader, line, title, row); is_open;) {
        const Line *below = reader_split_next(reader, row->last_line, &split);
        int at = 0;
        if (below->count == 0 || below->tokens->mark || !take_entry(reader, below, &at, row)) {
            break;
        }
        row->last_line = below->number;
        is_open = take_entries(reader, below, at, row);
    }
    return true;
}

/* Its addresses go up evenly, by one or by the height of a column. */
static bool opens(const Reader *reader, const Line *line, const Row *row) {
    (void)line;
    if (row->count < 2 || row->next_down == row->next) {
        return false;
    }
    for (int i = 0; i < row->count; i++) {
        const ListingCell *cell = &row->cells[i];
        int stride = row->steps[1] - row->steps[0];
        if ((reader->variant != PLAIN && !cell_agrees(cell, cell->code)) ||
            (!row->is_marked && (stride <= 0 || row->steps[i] != row->address + i * stride))) {
            return false;
        }
    }
    return true;
}

const Format FORMAT_NUMBERED = {.id = "numbered",
                                .name = N_("numbered steps"),
                                .read = walk_addressed,
                                .parse = parse,
                                .opens = opens,
                                .variants = CODE_BEFORE};
