/* Lines that stand one above another, with a column to a step.
 *
 *     stacked := (ADDRESS+ NL step+ (NL CODE+)?)+       the codes are under every row or under none
 *     book    := (step+ NL CODE+)+
 *
 * The lines of a row have as many cells each. A web page's table, copied, has one cell a line. */
#include "listing/format.h"

enum { WITH_CODES = 1 };

static bool take_steps(const Reader *reader, const Line *line, Join join, Row *row) {
    for (int at = 0, used; at < line->count; at += used) {
        ListingCell cell;
        used = cell_read(&reader->lexicon, &line->tokens[at], line->count - at, join, &cell);
        if (used == 0) {
            return !row_fault(row, line, at);
        }
        cell.line = line->number;
        row_add(row, cell);
    }
    return true;
}

static bool take_codes(const Line *line, Row *row) {
    for (int i = 0; i < line->count && line->count == row->count; i++) {
        if ((row->cells[i].code = token_code(&line->tokens[i])) < 0) {
            return false;
        }
    }
    row->last_line = line->number;
    return line->count == row->count;
}

static bool parse_stacked(const Reader *reader, const Line *line, Row *row) {
    if (!row_begin(row, line) || row->is_narrow) {
        return false;
    }
    for (int i = 1; i < line->count; i++) {
        if (token_wide_step(&line->tokens[i]) != row->address + i) {
            return false;
        }
    }
    Split split;
    const Line *below = reader_split_next(reader, line->number, &split);
    row->last_line = (int)min_int(below->number, reader->ledger.count);
    if (take_steps(reader, below, line->count == 1 ? JOIN_ALWAYS : JOIN_IF_NEEDED, row) &&
        (row->count > line->count ||
         (reader->variant == WITH_CODES &&
          !take_codes(reader_split_next(reader, row->last_line, &split), row)))) {
        row_fault(row, line, 0);
    }
    return true;
}

static int count_agreed(const Row *row) {
    int agreed = 0;
    for (int i = 0; i < row->count; i++) {
        agreed += cell_agrees(&row->cells[i], row->cells[i].code);
    }
    return agreed;
}

static bool opens_stacked(const Reader *reader, const Line *line, const Row *row) {
    return row->address == 0 && row->count == line->count && row_has_mnemonic(row) &&
           (reader->variant != WITH_CODES || count_agreed(row) == row->count);
}

static bool parse_book(const Reader *reader, const Line *line, Row *row) {
    Split split;
    if (take_steps(reader, line, JOIN_IF_NEEDED, row) &&
        !take_codes(reader_split_next(reader, line->number, &split), row)) {
        row->last_line = line->number;
        row_fault(row, line, 0);
    }
    return true;
}

static bool opens_book(const Reader *reader, const Line *line, const Row *row) {
    (void)reader, (void)line;
    /* Two rows of digits agree by chance. */
    bool has_command = false;
    for (int i = 0; i < row->count; i++) {
        has_command |= row->cells[i].kind == CELL_MNEMONIC && row->cells[i].command > 9;
    }
    return row->count > 1 && has_command && count_agreed(row) * 2 > row->count;
}

const Format FORMAT_STACKED = {.id = "stacked",
                               .name = N_("addresses above commands"),
                               .read = walk_addressed,
                               .parse = parse_stacked,
                               .opens = opens_stacked,
                               .variants = WITH_CODES};

const Format FORMAT_BOOK = {.id = "book",
                            .name = N_("commands above codes"),
                            .read = walk_unaddressed,
                            .parse = parse_book,
                            .opens = opens_book};
