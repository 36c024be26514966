/* Gambit's file of a game in strategic form.
 *
 *   file       = "NFG" "1" ("R" | "D") TITLE "{" {PLAYER} "}" strategies [COMMENT] (payoffs |
 * outcomes) strategies = "{" {COUNT} "}" | "{" { "{" {LABEL} "}" } "}" payoffs    = {number number}
 *   outcomes   = "{" { "{" NAME number [","] number "}" } "}" {INDEX}
 *
 * Capitals stand for quoted strings or whole numbers. There is a pair of payoffs, or the index of
 * an outcome, for each cell, column by column. Outcome 0 pays nothing. */
#include "base/memory.h"
#include "base/number.h"
#include "base/words.h"
#include "engine/matrix/entry.h"
#include "engine/matrix/formats.h"

#include <stdlib.h>
#include <string.h>

typedef enum { TOKEN_END, TOKEN_OPEN, TOKEN_CLOSE, TOKEN_STRING, TOKEN_WORD } TokenKind;

typedef struct {
    const char *at;
    int line, token_line;
    TokenKind kind; /* of the token that is next */
    Text token;
    Fraction (*outcomes)[2];
    size_t outcome_count, outcome_capacity;
    Ledger ledger;
    Error *error;
} Reader;

static void take_string(Reader *reader) {
    for (reader->at++; *reader->at && *reader->at != '"'; reader->at++) {
        reader->at += *reader->at == '\\' && reader->at[1] == '"';
        reader->line += *reader->at == '\n';
        ledger_claim(&reader->ledger, reader->line, CLAIM_FIELD);
        text_add_char(&reader->token, *reader->at == '\n' ? ' ' : *reader->at);
    }
    reader->at += *reader->at == '"';
}

static void advance(Reader *reader) {
    for (; *reader->at && strchr(" \t\n,#", *reader->at); reader->at++) {
        if (*reader->at == '#') {
            ledger_claim(&reader->ledger, reader->line, CLAIM_NOTE);
            reader->at += strcspn(reader->at, "\n") - 1;
        }
        reader->line += *reader->at == '\n';
    }
    char first = *reader->at;
    reader->kind = !first         ? TOKEN_END
                   : first == '{' ? TOKEN_OPEN
                   : first == '}' ? TOKEN_CLOSE
                   : first == '"' ? TOKEN_STRING
                                  : TOKEN_WORD;
    text_clear(&reader->token);
    if (first) {
        reader->token_line = reader->line;
        ledger_claim(&reader->ledger, reader->line, CLAIM_CONTENT);
    }
    if (reader->kind == TOKEN_STRING) {
        take_string(reader);
    } else {
        size_t size =
            reader->kind == TOKEN_WORD ? strcspn(reader->at, " \t\n,{}\"") : first != '\0';
        text_add_bytes(&reader->token, reader->at, size);
        reader->at += size;
    }
}

static bool accept(Reader *reader, TokenKind kind) {
    bool is_next = reader->kind == kind;
    if (is_next) {
        advance(reader);
    }
    return is_next;
}

static bool fail_here(const Reader *reader) {
    return reader->kind == TOKEN_END
               ? fail(reader->error, reader->token_line, N_("the file ends before the game does"))
               : fail(reader->error, reader->token_line,
                      N_("Gambit's format does not allow '%s' here"),
                      excerpt(text_string(&reader->token)).text);
}

static bool expect(Reader *reader, TokenKind kind) {
    return accept(reader, kind) || fail_here(reader);
}

static bool expect_word(Reader *reader, const char *word) {
    return strcmp(text_string(&reader->token), word) == 0 ? expect(reader, TOKEN_WORD)
                                                          : fail_here(reader);
}

static bool read_whole(Reader *reader, int64_t least, int64_t most, int64_t *value) {
    bool is_whole = number_parse(text_string(&reader->token), 0, value) == NUMBER_OK &&
                    *value >= least && *value <= most;
    return is_whole ? expect(reader, TOKEN_WORD) : fail_here(reader);
}

static bool read_pair(Reader *reader, Fraction payoffs[2]) {
    for (int i = 0; i < 2; i++) {
        if (reader->kind != TOKEN_WORD) {
            return fail_here(reader);
        }
        if (!entry_read(text_string(&reader->token), COMMA_THOUSANDS, &payoffs[i],
                        reader->token_line, reader->error)) {
            return false;
        }
        advance(reader);
    }
    return true;
}

static bool read_prologue(Reader *reader) {
    if (strcmp(text_string(&reader->token), "EFG") == 0) {
        return fail(reader->error, reader->token_line,
                    N_("this is a game tree: have Gambit export its strategic form, as .nfg"));
    }
    if (!expect_word(reader, "NFG") || !expect_word(reader, "1") ||
        !expect_word(reader, *text_string(&reader->token) == 'D' ? "D" : "R") ||
        !expect(reader, TOKEN_STRING) || !expect(reader, TOKEN_OPEN)) {
        return false;
    }
    int players = 0, line = reader->token_line;
    while (accept(reader, TOKEN_STRING)) {
        players++;
    }
    return expect(reader, TOKEN_CLOSE) &&
           (players == 2 ||
            fail(reader->error, line, N_("a matrix game has two players, and this one has %d"),
                 players));
}

static bool read_strategies(Reader *reader, char (*labels)[MATRIX_LABEL_SIZE], int *count) {
    int line = reader->token_line;
    bool is_listed = accept(reader, TOKEN_OPEN);
    int64_t given = 0;
    if (!is_listed && !read_whole(reader, 1, INT32_MAX, &given)) {
        return false;
    }
    for (*count = 0; is_listed ? reader->kind == TOKEN_STRING : *count < given; ++*count) {
        if (*count == MATRIX_MAX) {
            return fail_too_large(reader->error, line);
        }
        if (!matrix_set_label(labels[*count], is_listed ? text_string(&reader->token) : "",
                              *count + 1, line, reader->error)) {
            return false;
        }
        if (is_listed) {
            advance(reader);
        }
    }
    return !is_listed || (*count > 0 ? expect(reader, TOKEN_CLOSE) : fail_here(reader));
}

static Fraction *add_outcome(Reader *reader) {
    reader->outcomes = memory_reserve(reader->outcomes, &reader->outcome_capacity,
                                      reader->outcome_count + 1, sizeof *reader->outcomes);
    Fraction *payoffs = reader->outcomes[reader->outcome_count++];
    payoffs[0] = payoffs[1] = (Fraction){0, 1};
    return payoffs;
}

static bool read_outcomes(Reader *reader) {
    add_outcome(reader);
    while (accept(reader, TOKEN_OPEN)) {
        if (!expect(reader, TOKEN_STRING) || !read_pair(reader, add_outcome(reader)) ||
            !expect(reader, TOKEN_CLOSE)) {
            return false;
        }
    }
    return expect(reader, TOKEN_CLOSE);
}

static bool read_game(Reader *reader, Matrix *matrix) {
    if (!read_prologue(reader) || !expect(reader, TOKEN_OPEN) ||
        !read_strategies(reader, matrix->row_labels, &matrix->rows) ||
        !read_strategies(reader, matrix->column_labels, &matrix->columns) ||
        !expect(reader, TOKEN_CLOSE)) {
        return false;
    }
    accept(reader, TOKEN_STRING);
    if (accept(reader, TOKEN_OPEN) && !read_outcomes(reader)) {
        return false;
    }
    for (int i = 0; i < matrix->rows * matrix->columns; i++) {
        Fraction payoffs[2];
        int64_t index = 0;
        int line = reader->token_line;
        bool is_read = reader->outcomes
                           ? read_whole(reader, 0, (int64_t)reader->outcome_count - 1, &index)
                           : read_pair(reader, payoffs);
        if (!is_read || !matrix_set_pair(matrix, i % matrix->rows, i / matrix->rows,
                                         reader->outcomes ? reader->outcomes[index] : payoffs, line,
                                         reader->error)) {
            return false;
        }
    }
    return reader->kind == TOKEN_END || fail_here(reader);
}

bool nfg_begins(const char *text) {
    text = after_spaces(text);
    while (*text == '#') {
        text = after_spaces(text + strcspn(text, "\n"));
    }
    return strncmp(text, "NFG ", strlen("NFG ")) == 0 ||
           strncmp(text, "EFG 2 ", strlen("EFG 2 ")) == 0;
}

bool nfg_read(Matrix *matrix, const char *text, Error *error) {
    Reader reader = {.at = text, .line = 1, .token_line = 1, .error = error};
    ledger_open(&reader.ledger, text);
    advance(&reader);
    bool is_read = read_game(&reader, matrix) && ledger_check(&reader.ledger, error);
    matrix->account = ledger_account(&reader.ledger, N_("Gambit's .nfg"));
    ledger_free(&reader.ledger);
    text_free(&reader.token);
    free(reader.outcomes);
    return is_read;
}
