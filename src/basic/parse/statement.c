/* Lists of statements, assignment, and the statements of one word.
 *
 *     line       = [ NUMBER ] [ NAME ":" ] statements            a NAME only in a free program
 *     statements = statement { ":" statement } [ "'" remark ]    one alone before Microsoft's
 *     statement  = KEYWORD … | [ "LET" ] place "=" value | SUB-NAME [ value { "," value } ] */
#include "base/common.h"
#include "base/lang.h"
#include "basic/parse/parser.h"

#include <stdio.h>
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

/* A word of another BASIC is refused by its name. */
static void refuse_statement(BasicParser *parser, int column) {
    const char *text = parser->scanner.folded + column;
    char word[BASIC_NAME_MAX];
    snprintf(word, sizeof word, "%.*s", (int)strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), text);
    const char *refusal = basic_refusal_of(word);
    if (!refusal && parser->dialect != BASIC_QUICK && basic_is_quick_statement(word)) {
        refusal = N_("this dialect has no %s");
    }
    parser_fail_at(parser, column, refusal ? refusal : N_("there is no such statement"), word);
}

/* A statement that starts with a name is an assignment, or else a misspelt word. */
static void parse_bare_let(BasicParser *parser) {
    BasicTokenKind next = parser_peek_second(parser);
    if (next != TOKEN_EQUAL && next != TOKEN_OPEN) {
        refuse_statement(parser, parser_column(parser));
    } else if (!basic_is_microsoft(parser->dialect)) {
        parser_fail(parser, N_("an assignment starts with LET in this dialect"));
    }
    parse_let(parser);
}

static void parse_restore(BasicParser *parser) {
    if (basic_is_microsoft(parser->dialect) && !parser_at_statement_end(parser)) {
        parse_jump(parser, BASIC_OP_RESTORE, 0, 0);
    } else {
        parser_emit(parser, BASIC_OP_RESTORE, 0, 0, 0);
    }
}

/* RANDOMIZE and CLEAR. */
static void parse_optional_number(BasicParser *parser, BasicOp op) {
    bool is_given = basic_is_microsoft(parser->dialect) && !parser_at_statement_end(parser);
    parser_emit(parser, op, 0, is_given ? parse_number(parser).slot : 0, is_given);
}

/* Later BASICs write RANDOMIZE TIMER for what RANDOMIZE does alone. */
static void parse_randomize(BasicParser *parser) {
    if (parser_peek(parser) == TOKEN_NAME && strcmp(parser->scanner.token.name, "TIMER") == 0 &&
        (parser->dialect != BASIC_QUICK || parser_peek_second(parser) == TOKEN_END ||
         parser_peek_second(parser) == TOKEN_COLON)) {
        parser_advance(parser);
    }
    parse_optional_number(parser, BASIC_OP_RANDOMIZE);
}

static void parse_clear(BasicParser *parser) {
    if (parser->dialect == BASIC_QUICK) {
        parse_arguments(parser, &(BasicArguments){0}, "nnnn", false); /* sizes of memory */
        parser_emit(parser, BASIC_OP_CLEAR, 0, 0, 0);
    } else {
        parse_optional_number(parser, BASIC_OP_CLEAR);
    }
}

/* Microsoft's BASIC passes over words after the number, so old listings name the routine there.
 * What may be a slip is still a fault: GOSUB 1O0, or a statement that lacks its colon. */
static void parse_go(BasicParser *parser, BasicOp op) {
    parse_jump(parser, op, 0, 0);
    BasicScanner *scanner = &parser->scanner;
    const char *text = scanner->folded + scanner->token.start;
    size_t letters = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    int length = 0;
    const BasicKeyword *keyword = basic_keyword_at(text, parser->dialect, &length);
    bool is_statement =
        (keyword && length >= (int)letters) || text[strcspn(text, "=:")] == '=' ||
        (parser_peek(parser) == TOKEN_NAME && basic_is_quick_statement(scanner->token.name));
    if (!basic_is_microsoft(parser->dialect) || parser->code->is_free ||
        parser_at_statement_end(parser) || (*text != '"' && (letters < 3 || is_statement))) {
        return;
    }
    for (bool is_quoted = false; *text && (is_quoted || *text != ':'); text++) {
        is_quoted ^= *text == '"';
    }
    basic_scan_at(scanner, (int)(text - scanner->folded));
}

static bool parse_end_of_block(BasicParser *parser) {
    if (parser_accept(parser, TOKEN_IF)) {
        parse_end_if(parser);
    } else if (parser_accept_word(parser, "SELECT")) {
        parse_end_select(parser);
    } else if (parser_accept_word(parser, "SUB")) {
        parse_end_procedure(parser, BLOCK_SUB);
    } else if (parser_accept_word(parser, "FUNCTION")) {
        parse_end_procedure(parser, BLOCK_FUNCTION);
    } else {
        return false;
    }
    return true;
}

static void parse_end(BasicParser *parser, int column) {
    if (parser->dialect == BASIC_QUICK && parse_end_of_block(parser)) {
        return;
    }
    if (!basic_is_microsoft(parser->dialect) && !parser->is_last_line) {
        parser_fail_at(parser, column, N_("END must be the last line; STOP may stand anywhere"),
                       NULL);
    }
    parser_emit(parser, BASIC_OP_END, 0, 0, 0);
}

static void parse_statement(BasicParser *parser) {
    BasicToken first = parser->scanner.token;
    bool is_quick = parser->dialect == BASIC_QUICK;
    if (parser_awaits_case(parser) && !parser_at_word(parser, "CASE") && first.kind != TOKEN_REM &&
        first.kind != TOKEN_FINISH) {
        parser_fail_unpaired(parser, first.start, N_("'%s' is expected here"), "CASE");
    }
    if (first.kind == TOKEN_NAME) {
        if (!is_quick || !parse_quick_statement(parser)) {
            parse_bare_let(parser);
        }
        return;
    }
    if (is_quick && first.kind == TOKEN_BUILTIN && first.keyword->op == BASIC_OP_MID) {
        parser_advance(parser);
        parse_splice(parser);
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
    case TOKEN_GOTO: parse_go(parser, BASIC_OP_JUMP); break;
    case TOKEN_GOSUB: parse_go(parser, BASIC_OP_GOSUB); break;
    case TOKEN_RETURN: parser_emit(parser, BASIC_OP_RETURN, 0, 0, 0); break;
    case TOKEN_DIM: (is_quick ? parse_quick_dim : parse_dim)(parser); break;
    case TOKEN_OPTION: parse_option(parser); break;
    case TOKEN_DEF: (is_quick ? parse_quick_def : parse_def)(parser); break;
    case TOKEN_RANDOMIZE: parse_randomize(parser); break;
    case TOKEN_CLEAR: parse_clear(parser); break;
    case TOKEN_REM: basic_scan_at(&parser->scanner, parser->scanner.length); break;
    case TOKEN_STOP: parser_emit(parser, BASIC_OP_STOP, 0, 0, 0); break;
    case TOKEN_FINISH: parse_end(parser, first.start); break;
    default: refuse_statement(parser, first.start); break;
    }
}

void parse_statements(BasicParser *parser) {
    do {
        if (parser_failed(parser)) {
            return;
        }
        parser->statement = parser->code->count.instructions;
        parser->statement_column = parser_column(parser);
        parser->needs_no_colon = false;
        if (parser->dialect == BASIC_QUICK && parser->depth == 0 &&
            parser_accept(parser, TOKEN_ELSE)) {
            parse_else(parser);
        } else if (!basic_is_microsoft(parser->dialect) || !parser_at_statement_end(parser)) {
            parse_statement(parser);
        }
        if (!parser_at_statement_end(parser) && !parser->needs_no_colon) {
            parser_fail(parser, N_("the statement should end here"));
        }
    } while (parser_accept(parser, TOKEN_COLON) || parser->needs_no_colon);
}

static void define_label(BasicParser *parser, const char *name) {
    uint16_t index = parser_intern(parser, parser->code->owner, name, BASIC_SYMBOL_LABEL);
    uint32_t mark = parser_mark_of(parser, index, N_("there is no label %s"));
    if (parser->code->marks[mark].address != BASIC_UNPLACED) {
        parser_fail_at(parser, parser_column(parser), N_("%s is already defined"), name);
    }
    parser_place_mark(parser, mark);
}

void parse_label(BasicParser *parser) {
    BasicScanner *scanner = &parser->scanner;
    const char *text = scanner->folded + scanner->token.start;
    int digits = (int)strspn(text, "0123456789");
    if (digits > 0) {
        int zeros = (int)min_int((int)strspn(text, "0"), digits - 1);
        char number[BASIC_NAME_MAX];
        snprintf(number, sizeof number, "%.*s", digits - zeros, text + zeros);
        define_label(parser, number);
        basic_scan_at(scanner, scanner->token.start + digits);
    }
    BasicToken name = scanner->token;
    if (parser_peek(parser) == TOKEN_NAME && parser_peek_second(parser) == TOKEN_COLON &&
        !basic_is_quick_statement(name.name) && !parser_procedure_named(parser, &name)) {
        define_label(parser, name.name);
        parser_advance(parser);
    }
}
