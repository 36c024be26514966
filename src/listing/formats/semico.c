/* The source of Semico's compiler (.mkl).
 *
 *     file := text* (".CHARSET" NUMBER | row)* (".END" anything)?
 *
 * A row is as in bare.c, but "A2:" is a label and no address, and numbers run on as keys do. */
#include "listing/format.h"
#include "listing/look.h"

static bool is_signature(const Line *line) {
    return line->tokens->key[0] == '.' &&
           token_is_among(line->tokens, ".charset .org .db .end .endp");
}

/* Other directives, and the prefixes P and PP, serve the larger memory of Semico's machines. */
static bool refuse(const Reader *reader, const Line *line, int at) {
    const char *key = line->tokens[at].key;
    if (line->count > 1 && token_is(line->tokens + 1, ".EQU")) {
        return reader_fail_foreign(reader, line, 0);
    }
    return key[0] == '.' || key[0] == 'P' ? reader_fail_foreign(reader, line, at)
                                          : reader_fail_word(reader, line, at);
}

static bool read(Reader *reader) {
    Split split;
    Row row = {0};
    bool is_over = false;
    for (int number = 1; number <= reader->ledger.count; number++) {
        const Line *line = reader_split(reader, number, &split);
        if (line->count == 0) {
            continue;
        }
        const Token *word = &line->tokens[line->count > 1 && reader_label_of(reader, line) >= 0];
        if (is_over || (!reader->first_line && number < reader->start &&
                        look_is_prose(look_of(reader, line)) && !reader_is_label(reader, line))) {
            ledger_claim(&reader->ledger, number, CLAIM_NOTE);
        } else if (token_is_among(word, ".charset .end .endp")) {
            is_over = !token_is(word, ".CHARSET");
            ledger_claim(&reader->ledger, number, CLAIM_FIELD);
            if (word > line->tokens && !reader_put_label(reader, line, row.due)) {
                return false;
            }
        } else if (!row_parse(reader, line, &row) || row.fault >= 0) {
            return refuse(reader, line, (int)max_int(row.fault, 0));
        } else if (bare_put(reader, line, &row)) {
            row_go_on(&row);
        } else {
            return false;
        }
    }
    return true;
}

const Format FORMAT_SEMICO = {.id = "semico",
                              .name = N_("Semico's source"),
                              .is_signature = is_signature,
                              .read = read,
                              .parse = bare_parse};
