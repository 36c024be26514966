/* Each command with its code, and no addresses.
 *
 *     row := (step CODE)+ remark? | (CODE step)+ remark?        the same order on every line
 */
#include "listing/format.h"

#include "calc/opcode.h"

enum { CODE_FIRST = 1 };

static bool parse(const Reader *reader, const Line *line, Row *row) {
    for (int at = 0; at < line->count;) {
        if (row->count == 1 && row_is_remark(reader, line, at)) {
            row_take_remark(row, line, at);
            break;
        }
        int code_at = at, start = at + (reader->variant == CODE_FIRST), used = 0;
        ListingCell cell;
        if (start < line->count) {
            used = cell_read(&reader->lexicon, &line->tokens[start], line->count - start,
                             JOIN_ALWAYS, &cell);
        }
        code_at += reader->variant == CODE_FIRST ? 0 : used;
        if (used == 0 || code_at == line->count ||
            (cell.code = token_code(&line->tokens[code_at])) < 0) {
            return row_fault(row, line, used == 0 ? start : code_at);
        }
        row_add(row, cell);
        at += used + 1;
    }
    return true;
}

/* "БП 51" may be a jump with its address, and "1 1" or "КП2 L2" two steps, so they prove nothing.
 */
static bool proves_pairs(const Row *row) {
    int agreed = 0;
    bool has_proof = false;
    for (int i = 0; i < row->count; i++) {
        const ListingCell *cell = &row->cells[i];
        agreed += cell_agrees(cell, cell->code);
        has_proof |= cell->kind == CELL_MNEMONIC && cell->code == cell->command && cell->code > 9 &&
                     !cell_is_jump(cell) && cell->code >> 4 != OP_K_STORE >> 4 &&
                     cell->code != 0xEE;
    }
    return has_proof && agreed * 2 >= row->count;
}

/* The proof may wait for a few lines, if they are pairs too. */
static bool opens(const Reader *reader, const Line *line, const Row *row) {
    enum { PROOF_LINES = 12 };
    Split split;
    Row below = {0};
    for (int i = 0; i < PROOF_LINES && !proves_pairs(row); i++, row = &below) {
        line = reader_split_next(reader, line->number, &split);
        if (!row_parse(reader, line, &below) || below.fault >= 0) {
            return false;
        }
    }
    return proves_pairs(row);
}

const Format FORMAT_PAIRS = {.id = "pairs",
                             .name = N_("commands with their codes"),
                             .read = walk_unaddressed,
                             .parse = parse,
                             .opens = opens,
                             .variants = CODE_FIRST};
