/* Codes alone.
 *
 *     hex  := codes+
 *     dump := (ADDRESS codes)+                  the address is in decimal, or in hex if that is due
 *     codes := (CODE | "0x" CODE | "$" CODE | CODE "h" | three or more with no space)+
 */
#include "listing/format.h"

#include "calc/opcode.h"

#include <stdlib.h>
#include <string.h>

static void add_code(Row *row, int code) {
    /* Dumps are padded with 00 to a round size. */
    if (code == 0 && row->next >= CALC_MAX_STEPS) {
        row->next++;
    } else {
        row_add(row, cell_of_code(code));
    }
}

static bool take_codes(const Line *line, int at, Row *row) {
    for (; at < line->count; at++) {
        const Token *token = &line->tokens[at];
        int packed = token_packed_codes(token);
        if (packed == 0 && token_code(token) < 0) {
            return row_fault(row, line, at);
        }
        for (size_t i = 0; i < (size_t)packed; i++) {
            add_code(row, (int)strtol((char[]){token->text[2 * i], token->text[2 * i + 1], 0}, NULL,
                                      16));
        }
        if (packed == 0) {
            add_code(row, token_code(token));
        }
    }
    return true;
}

static bool parse_hex(const Reader *reader, const Line *line, Row *row) {
    (void)reader;
    return take_codes(line, 0, row);
}

static bool parse_dump(const Reader *reader, const Line *line, Row *row) {
    (void)reader;
    const char *key = line->tokens->key;
    char *end;
    bool is_due = strtol(key, &end, 16) == row->due && end > key + 1 && (!*end || *end == ':');
    if (!row_begin(row, line) && !is_due) {
        return false;
    }
    row->is_marked |= token_ends_in_colon(line->tokens);
    row->address = row->next = is_due ? row->due : row->address;
    return take_codes(line, 1, row);
}

/* The first line that is not all codes settles it: a command there makes these lines numbers. */
static bool is_all_hex(const Reader *reader, const Line *line, int first) {
    const Names *names = reader->lexicon.names;
    Split split;
    bool has_code = false;
    for (int lines = 0; line->count > 0 && lines < CALC_MAX_STEPS; lines++) {
        for (int at = first, code; at < line->count; at++) {
            const Token *token = &line->tokens[at];
            if (token_code(token) >= 0 || token_packed_codes(token) > 0) {
                has_code |= names_find(names, token->key) < 0;
                continue;
            }
            ListingCell cell;
            bool is_keys = token->gap == GAP_SPACE && at == 1 && lines > 0 &&
                           mnemonics_match(names, token, 1, JOIN_ALWAYS, &code) && has_code &&
                           !reader_touches(reader, line->number - 2, line->number);
            return has_code &&
                   (is_keys || (lines > 0 && token->mark) ||
                    (reader_label_of(reader, line) < 0 && !token->mark &&
                     !cell_read(&reader->lexicon, token, line->count - at, JOIN_ALWAYS, &cell)));
        }
        line = reader_split_next(reader, line->number, &split);
    }
    return has_code;
}

static bool opens_hex(const Reader *reader, const Line *line, const Row *row) {
    (void)row;
    return is_all_hex(reader, line, 0);
}

static bool opens_dump(const Reader *reader, const Line *line, const Row *row) {
    return (row->is_marked || row->address == 0) && is_all_hex(reader, line, 1);
}

const Format FORMAT_HEX = {.id = "hex",
                           .name = N_("hex codes"),
                           .read = walk_unaddressed,
                           .parse = parse_hex,
                           .opens = opens_hex};

const Format FORMAT_DUMP = {.id = "dump",
                            .name = N_("hex codes with addresses"),
                            .read = walk_addressed,
                            .parse = parse_dump,
                            .opens = opens_dump};
