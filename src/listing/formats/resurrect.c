/* Programs of the MK-52 Resurrect.
 *
 *     line := "P0007:" ("IFNOT"? command ("GOTO"? DECIMAL)? | "#" remark)?
 *           | "M0001:" NUMBER | "PC=" NUMBER | "MC=" NUMBER | text
 *
 * A jump is one line and two steps. The real machine has no memory for the data. */
#include "listing/format.h"
#include "listing/look.h"

#include "calc/opcode.h"

#include <stdlib.h>
#include <string.h>

/* The number in "P0007:", or NO_VALUE. */
static int cell_number(const Token *token, char letter) {
    const char *key = token->key;
    bool fits = key[0] == letter && strspn(key + 1, "0123456789") == 4 && strcmp(key + 5, ":") == 0;
    return fits ? (int)strtol(key + 1, NULL, 10) : NO_VALUE;
}

static bool is_signature(const Line *line) {
    return cell_number(line->tokens, 'P') >= 0;
}

/* A remark has a step to itself: that of the jump above it, or else one that does nothing. */
static bool read_remark(Reader *reader, const Line *line, int step) {
    ListingCell cell = cell_of_code(OP_NOP);
    cell.comment = line->count == 1 ? line->comment : line->tokens[1].text + 1;
    ledger_claim(&reader->ledger, line->number, CLAIM_FIELD);
    return !cell.comment || reader_cell(reader, step) ||
           reader_put(reader, step, cell, line->number);
}

static bool read_target(Reader *reader, const Line *line, int *at, int step) {
    *at += *at < line->count && token_is(line->tokens + *at, "GOTO");
    int target = *at < line->count ? key_step(line->tokens[(*at)++].key) : NO_VALUE;
    if (target < 0) {
        return fail(reader->error, line->number, N_("the jump needs an address below %d"),
                    CALC_MAX_STEPS);
    }
    return reader_put(reader, step + 1, cell_of_code(address_from_step(target)), line->number);
}

static bool read_command(Reader *reader, const Line *line, int step) {
    const Names *names = reader->lexicon.names;
    int at = 1 + (line->count > 2 && token_is(line->tokens + 1, "IFNOT")), code;
    const Token *token = &line->tokens[at];
    int used = mnemonics_match(names, token, line->count - at, JOIN_ALWAYS, &code);
    if (used == 0) {
        bool is_slip = at + 1 == line->count && key_number(token->key) < 0 &&
                       names_has_near(names, token->key);
        return is_slip ? reader_fail_word(reader, line, at) : reader_fail_foreign(reader, line, 1);
    }
    if (reader_cell(reader, step) && reader_cell(reader, step)->kind == CELL_CODE) {
        return fail(reader->error, line->number,
                    N_("on the real machine a jump takes two steps, so step %02d is not free"),
                    step);
    }
    ListingCell cell = cell_of_code(code);
    cell.kind = CELL_MNEMONIC;
    cell.comment = line->comment;
    at += used;
    return reader_put(reader, step, cell, line->number) &&
           (!cell_is_jump(&cell) || read_target(reader, line, &at, step)) &&
           (at == line->count || reader_fail_foreign(reader, line, 1));
}

static bool read_line(Reader *reader, const Line *line) {
    const Token *first = line->tokens;
    int step = cell_number(first, 'P');
    if (step >= 0) {
        return line->count == 1 || first[1].key[0] == '#' ? read_remark(reader, line, step)
                                                          : read_command(reader, line, step);
    }
    if (cell_number(first, 'M') >= 0) {
        ledger_skip(&reader->ledger, line->number,
                    N_("data, for which the real machine has no memory"));
    } else if (strncmp(first->key, "PC=", 3) == 0 || strncmp(first->key, "MC=", 3) == 0) {
        ledger_claim(&reader->ledger, line->number, CLAIM_FIELD);
    } else if (strlen(first->key) > 3 && strspn(first->key + 1, "0123456789") >= 2) {
        return fail(reader->error, line->number, N_("'%s' is not an address"),
                    tokens_quote(first, 1).text);
    } else if (look_of(reader, line) != LOOK_STEPS) {
        ledger_claim(&reader->ledger, line->number, CLAIM_NOTE);
    }
    return true;
}

static bool read(Reader *reader) {
    Split split;
    for (int number = 1; number <= reader->ledger.count; number++) {
        const Line *line = reader_split(reader, number, &split);
        if (line->count > 0 && !read_line(reader, line)) {
            return false;
        }
    }
    return true;
}

const Format FORMAT_RESURRECT = {
    .id = "resurrect", .name = "MK-52 Resurrect", .is_signature = is_signature, .read = read};
