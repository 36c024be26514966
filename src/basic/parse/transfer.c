/* PRINT, INPUT, READ and DATA. */
#include <string.h>

#include "base/lang.h"
#include "basic/parse/item.h"
#include "basic/parse/parser.h"

static void parse_print_item(BasicParser *parser) {
    BasicTokenKind kind = parser_peek(parser);
    if (kind == TOKEN_TAB || kind == TOKEN_SPC) {
        parser_advance(parser);
        parser_expect(parser, TOKEN_OPEN, "(");
        parser_emit(parser, kind == TOKEN_TAB ? BASIC_OP_PRINT_TAB : BASIC_OP_PRINT_SPACES, 0,
                    parse_number(parser).slot, 0);
        parser_expect(parser, TOKEN_CLOSE, ")");
        return;
    }
    /* In PRINT "X"-1 the sign starts a new item. */
    bool is_alone = kind == TOKEN_TEXT &&
                    (parser->dialect == BASIC_BOOK || parser_peek_second(parser) == TOKEN_MINUS);
    BasicValue value = is_alone ? parse_operand(parser) : parse_expression(parser);
    parser_add(parser, (BasicInstruction){.op = value.is_string ? BASIC_OP_PRINT_STRING
                                                                : BASIC_OP_PRINT_NUMBER,
                                          .index = basic_shows_double(value),
                                          .b = value.slot});
}

/* Returns whether the line ends after the values. */
static bool parse_values(BasicParser *parser, BasicWord word, BasicArguments *list) {
    bool ends_line = true;
    while (!parser_at_statement_end(parser)) {
        parser_add_argument(parser, list, parse_expression(parser));
        ends_line = !parser_accept(parser, TOKEN_SEMICOLON) && !parser_accept(parser, TOKEN_COMMA);
    }
    parser_emit_word(parser, word, list, 0);
    return ends_line;
}

static bool parse_using(BasicParser *parser) {
    BasicArguments list = {0};
    parse_arguments(parser, &list, "S", false);
    if (!parser_accept(parser, TOKEN_COMMA)) {
        parser_expect(parser, TOKEN_SEMICOLON, ";");
    }
    return parse_values(parser, BASIC_WORD_USING, &list);
}

void parse_write(BasicParser *parser) {
    parse_values(parser, BASIC_WORD_WRITE, &(BasicArguments){0});
    parser_emit(parser, BASIC_OP_PRINT_LINE, 0, 0, 0);
}

void parse_print(BasicParser *parser) {
    bool ends_line = true;
    bool follows_item = false;
    while (!parser_at_statement_end(parser)) {
        BasicTokenKind kind = parser_peek(parser);
        if (kind == TOKEN_COMMA || kind == TOKEN_SEMICOLON) {
            parser_advance(parser);
            if (kind == TOKEN_COMMA) {
                parser_emit(parser, BASIC_OP_PRINT_ZONE, 0, 0, 0);
            }
            ends_line = follows_item = false;
            continue;
        }
        if (parser_accept(parser, TOKEN_USING)) {
            ends_line = parse_using(parser);
            break;
        }
        if (follows_item && parser->dialect == BASIC_MINIMAL) {
            parser_fail(parser, N_("a comma or a semicolon must stand between the items"));
        }
        parse_print_item(parser);
        follows_item = true;
        ends_line =
            !basic_is_microsoft(parser->dialect) || (kind != TOKEN_TAB && kind != TOKEN_SPC);
    }
    if (ends_line) {
        parser_emit(parser, BASIC_OP_PRINT_LINE, 0, 0, 0);
    }
}

static uint32_t parse_prompt(BasicParser *parser, bool has_mark) {
    if (parser->dialect == BASIC_QUICK) {
        parser_accept(parser, TOKEN_SEMICOLON);
    }
    uint32_t prompt[BASIC_LINE_MAX + 2];
    int length = 0;
    BasicToken text = parser->scanner.token;
    if (basic_is_microsoft(parser->dialect) && parser_accept(parser, TOKEN_TEXT)) {
        length = text.end - text.start - 2;
        memcpy(prompt, parser->scanner.chars + text.start + 1, (size_t)length * sizeof *prompt);
        if (parser_accept(parser, TOKEN_COMMA)) {
            return basic_code_string(parser->code, BASIC_SLOT_CONSTANT, prompt, length);
        }
        parser_expect(parser, TOKEN_SEMICOLON, ";");
    }
    if (has_mark) {
        prompt[length++] = '?';
        prompt[length++] = ' ';
    }
    return basic_code_string(parser->code, BASIC_SLOT_CONSTANT, prompt, length);
}

void parse_input(BasicParser *parser) {
    uint32_t address = parser_emit(parser, BASIC_OP_INPUT, 0, parse_prompt(parser, true), 0);
    uint32_t types[BASIC_LINE_MAX];
    uint32_t count = 0;
    do {
        BasicPlace place = parse_place(parser);
        BasicOp op = place.is_string ? BASIC_OP_TAKE_STRING : BASIC_OP_TAKE_NUMBER;
        parser_store(parser, &place, parser_compute(parser, op, place.is_string, count, 0));
        types[count++] = place.is_string ? 'S' : 'N';
    } while (parser_accept(parser, TOKEN_COMMA));
    parser->code->instructions[address].c =
        basic_code_string(parser->code, BASIC_SLOT_CONSTANT, types, (int)count);
}

void parse_line_input(BasicParser *parser) {
    uint32_t prompt = parse_prompt(parser, false);
    parser_emit(parser, BASIC_OP_INPUT, 0, prompt, parser_text(parser, &(uint32_t){'L'}, 1).slot);
    int column = parser_column(parser);
    BasicPlace place = parse_place(parser);
    if (!place.is_string) {
        parser_fail_at(parser, column, N_("a string is needed here, not a number"), NULL);
    }
    parser_store(parser, &place, parser_compute(parser, BASIC_OP_TAKE_STRING, true, 0, 0));
}

void parse_read(BasicParser *parser) {
    do {
        BasicPlace place = parse_place(parser);
        BasicOp op = place.is_string ? BASIC_OP_READ_STRING : BASIC_OP_READ_NUMBER;
        parser_store(parser, &place, parser_compute(parser, op, place.is_string, 0, 0));
    } while (parser_accept(parser, TOKEN_COMMA));
}

void parse_data(BasicParser *parser, int column) {
    BasicScanner *scanner = &parser->scanner;
    BasicCode *code = parser->code;
    const char *stops = basic_is_microsoft(parser->dialect) ? ",:" : ",";
    scanner->token.kind = TOKEN_END; /* items are not tokens, and none of them is a bad one */
    BasicItem item;
    do {
        const char *problem = basic_read_item(scanner, column, stops, &item);
        if (parser->dialect == BASIC_BOOK && (problem || !item.is_number)) {
            parser_fail_at(parser, item.start, N_("a number is needed here, not a string"), NULL);
        } else if (problem) {
            parser_fail_at(parser, item.end, problem, NULL);
        } else if (parser->line != BASIC_NO_LINE) {
            uint32_t text = basic_code_string(code, BASIC_SLOT_CONSTANT,
                                              scanner->chars + item.start, item.length);
            basic_code_datum(code, (BasicDatum){text, item.is_number, item.number,
                                                code->lines[parser->line].label});
        }
        column = item.end + 1;
    } while (scanner->folded[item.end] == ',' && !parser_failed(parser));
    basic_scan_at(scanner, item.end);
}
