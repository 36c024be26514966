/* Lists of statements, assignment, and the statements of one word. */
#include "base/lang.h"
#include "basic/parse/parser.h"

#include <string.h>

/* Returns the variable assigned to, since the book's LET A = B = 0 hands the value on. */
static BasicValue parse_let(BasicParser *parser) {
    BasicPlace place = parse_place(parser);
    parser_expect(parser, TOKEN_EQUAL, "=");
    if (parser->dialect == BASIC_BOOK && parser_peek(parser) == TOKEN_NAME &&
        parser_peek_second(parser) == TOKEN_EQUAL) {
        parser->code->has_chain = true;
        if (parser_descend(parser)) {
            parser_store(parser, &place, parse_let(parser));
        }
        parser->depth--;
    } else {
        parser_store(parser, &place, parse_typed(parser, place.is_string));
    }
    return (BasicValue){.slot = place.slot};
}

/* A statement that starts with a name is an assignment, or else a misspelt word. */
static void parse_bare_let(BasicParser *parser) {
    BasicTokenKind next = parser_peek_second(parser);
    if (next != TOKEN_EQUAL && next != TOKEN_OPEN) {
        parser_fail(parser, N_("there is no such statement"));
    } else if (parser->dialect != BASIC_MICROSOFT) {
        parser_fail(parser, N_("an assignment starts with LET in this dialect"));
    }
    parse_let(parser);
}

static void parse_restore(BasicParser *parser) {
    if (parser->dialect == BASIC_MICROSOFT && !parser_at_statement_end(parser)) {
        parse_jump(parser, BASIC_OP_RESTORE, 0, 0);
    } else {
        parser_emit(parser, BASIC_OP_RESTORE, 0, 0, 0);
    }
}

/* RANDOMIZE and CLEAR. */
static void parse_optional_number(BasicParser *parser, BasicOp op) {
    bool is_given = parser->dialect == BASIC_MICROSOFT && !parser_at_statement_end(parser);
    parser_emit(parser, op, 0, is_given ? parse_number(parser).slot : 0, is_given);
}

/* Later BASICs write RANDOMIZE TIMER for what RANDOMIZE does alone. */
static void parse_randomize(BasicParser *parser) {
    if (parser_peek(parser) == TOKEN_NAME && strcmp(parser->scanner.token.name, "TIMER") == 0) {
        parser_advance(parser);
    }
    parse_optional_number(parser, BASIC_OP_RANDOMIZE);
}

static void parse_end(BasicParser *parser, int column) {
    if (parser->dialect != BASIC_MICROSOFT && !parser->is_last_line) {
        parser_fail_at(parser, column, N_("END must be the last line; STOP may stand anywhere"),
                       NULL);
    }
    parser_emit(parser, BASIC_OP_END, 0, 0, 0);
}

static void parse_statement(BasicParser *parser) {
    BasicToken first = parser->scanner.token;
    if (first.kind == TOKEN_NAME) {
        parse_bare_let(parser);
        return;
    }
    if (first.kind == TOKEN_BAD) {
        parser_fail(parser, first.problem);
        return;
    }
    parser_advance(parser);
    switch (first.kind) {
    case TOKEN_LET: parse_let(parser); break;
    case TOKEN_PRINT: parse_print(parser); break;
    case TOKEN_INPUT: parse_input(parser); break;
    case TOKEN_READ: parse_read(parser); break;
    case TOKEN_DATA: parse_data(parser, first.end); break;
    case TOKEN_RESTORE: parse_restore(parser); break;
    case TOKEN_IF: parse_if(parser); break;
    case TOKEN_ON: parse_on(parser); break;
    case TOKEN_FOR: parse_for(parser); break;
    case TOKEN_NEXT: parse_next(parser); break;
    case TOKEN_GOTO: parse_jump(parser, BASIC_OP_JUMP, 0, 0); break;
    case TOKEN_GOSUB: parse_jump(parser, BASIC_OP_GOSUB, 0, 0); break;
    case TOKEN_RETURN: parser_emit(parser, BASIC_OP_RETURN, 0, 0, 0); break;
    case TOKEN_DIM: parse_dim(parser); break;
    case TOKEN_OPTION: parse_option(parser); break;
    case TOKEN_DEF: parse_def(parser); break;
    case TOKEN_RANDOMIZE: parse_randomize(parser); break;
    case TOKEN_CLEAR: parse_optional_number(parser, BASIC_OP_CLEAR); break;
    case TOKEN_REM: basic_scan_at(&parser->scanner, parser->scanner.length); break;
    case TOKEN_STOP: parser_emit(parser, BASIC_OP_STOP, 0, 0, 0); break;
    case TOKEN_FINISH: parse_end(parser, first.start); break;
    default: parser_fail_at(parser, first.start, N_("there is no such statement"), NULL); break;
    }
}

void parse_statements(BasicParser *parser) {
    do {
        if (parser_failed(parser)) {
            return;
        }
        parser->statement = parser->code->count.instructions;
        parser->statement_column = parser_column(parser);
        if (parser->dialect != BASIC_MICROSOFT || !parser_at_statement_end(parser)) {
            parse_statement(parser);
        }
        if (!parser_at_statement_end(parser)) {
            parser_fail(parser, N_("the statement should end here"));
        }
    } while (parser_accept(parser, TOKEN_COLON));
}
