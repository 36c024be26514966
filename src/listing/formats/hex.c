/* Codes alone.
 *
 *     hex  := codes+
 *     dump := (ADDRESS codes)+                  the address is in decimal, or in hex if that is due
 *     codes := (CODE | "0x" CODE | "$" CODE | CODE "h" | three or more with no space)+
 */
#include "listing/format.h"
#include "listing/look.h"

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

/* A command among the codes, or on the next line of steps, makes them numbers. */
static bool is_all_hex(const Reader *reader, const Line *line, int first) {
    Split split;
    int codes = 0;
    bool after_loop = false;
    for (int lines = 0; line->count > 0 && lines < CALC_MAX_STEPS; lines++) {
        for (int at = first; at < line->count; at++) {
            const Token *token = &line->tokens[at];
            ListingCell cell;
            if (token_code(token) >= 0 || token_packed_codes(token) > 0) {
                /* "L0 02" is a loop before it is the codes B0 02. */
                int command = names_find(reader->lexicon.names, token->key);
                codes += command < 0 && !after_loop;
                after_loop = command >= 0 && opcode_info((uint8_t)command)->takes_address;
            } else {
                return codes > 0 && (look_of(reader, line) != LOOK_STEPS ||
                                     (reader_label_of(reader, line) < 0 &&
                                      !cell_read(&reader->lexicon, token, line->count - at,
                                                 JOIN_ALWAYS, &cell)));
            }
        }
        int above = line->number;
        line = reader_split_next(reader, above, &split);
        if (first == 0 && codes >= TABLE_WIDTH && !reader_touches(reader, above, line->number)) {
            break;
        }
    }
    return codes > 0;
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
