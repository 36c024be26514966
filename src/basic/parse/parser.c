#include "basic/parse/parser.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/lang.h"

bool parser_failed(const BasicParser *parser) {
    return parser->fault.message != NULL;
}

BasicTokenKind parser_peek(const BasicParser *parser) {
    return parser_failed(parser) ? TOKEN_END : parser->scanner.token.kind;
}

BasicTokenKind parser_peek_second(BasicParser *parser) {
    BasicToken first = parser->scanner.token;
    parser_advance(parser);
    BasicTokenKind kind = parser_peek(parser);
    parser->scanner.token = first;
    return kind;
}

int parser_column(const BasicParser *parser) {
    return parser->scanner.token.start;
}

void parser_advance(BasicParser *parser) {
    basic_scan(&parser->scanner);
}

bool parser_accept(BasicParser *parser, BasicTokenKind kind) {
    if (parser_peek(parser) != kind) {
        return false;
    }
    parser_advance(parser);
    return true;
}

bool parser_at_statement_end(const BasicParser *parser) {
    BasicTokenKind kind = parser_peek(parser);
    return kind == TOKEN_END || kind == TOKEN_COLON || kind == TOKEN_ELSE;
}

void parser_fail_at(BasicParser *parser, int column, const char *message, const char *detail) {
    const BasicToken *token = &parser->scanner.token;
    if (parser_failed(parser)) {
        return;
    }
    if (token->kind == TOKEN_BAD && token->start == column) {
        message = token->problem;
        detail = token->name;
    }
    basic_fault(&parser->fault, message, detail);
    parser->fault.line = parser->line;
    parser->fault.column = column;
}

void parser_fail(BasicParser *parser, const char *message) {
    parser_fail_at(parser, parser_column(parser), message, NULL);
}

void parser_fail_limit(BasicParser *parser, const char *message, int limit) {
    char detail[16];
    snprintf(detail, sizeof detail, "%d", limit);
    parser_fail_at(parser, parser_column(parser), message, detail);
}

/* The statement is sound, but its partner in another line is missing. */
void parser_fail_unpaired(BasicParser *parser, int column, const char *message,
                          const char *detail) {
    if (!parser_failed(parser)) {
        parser_fail_at(parser, column, message, detail);
        parser->fault.is_secondary = true;
    }
}

void parser_expect(BasicParser *parser, BasicTokenKind kind, const char *spelling) {
    if (!parser_accept(parser, kind)) {
        parser_fail_at(parser, parser_column(parser), N_("'%s' is expected here"), spelling);
    }
}

bool parser_descend(BasicParser *parser) {
    if (++parser->depth > BASIC_NESTING_MAX) {
        parser_fail_limit(parser, N_("the nesting is more than %s levels deep"), BASIC_NESTING_MAX);
    }
    return !parser_failed(parser);
}

uint32_t parser_add(BasicParser *parser, BasicInstruction instruction) {
    instruction.column = parser->statement_column;
    return basic_code_emit(parser->code, instruction);
}

uint32_t parser_emit(BasicParser *parser, BasicOp op, uint32_t a, uint32_t b, uint32_t c) {
    return parser_add(parser, (BasicInstruction){.op = (uint16_t)op, .a = a, .b = b, .c = c});
}

BasicValue parser_mark(BasicParser *parser, int column, BasicValue value) {
    BasicInstruction *source = parser_source(parser, value);
    if (source) {
        source->column = column;
    }
    return value;
}

void parser_land(BasicParser *parser, uint32_t jump) {
    parser->code->instructions[jump].c = parser->code->count.instructions;
}

static void check_short_name(BasicParser *parser, const BasicToken *name, BasicSymbolKind kind) {
    const char *message = NULL;
    BasicSymbolKind rival = kind == BASIC_SYMBOL_ARRAY ? BASIC_SYMBOL_NUMBER : BASIC_SYMBOL_ARRAY;
    if (parser->dialect == BASIC_BOOK) {
        message =
            kind == BASIC_SYMBOL_NUMBER ? NULL : N_("the book's BASIC has no arrays or strings");
    } else if (kind == BASIC_SYMBOL_STRING) {
        message = name->name[1] == '$' ? NULL : N_("a string's name is one letter and $");
    } else if (kind != BASIC_SYMBOL_NUMBER && name->name[1] != '\0') {
        message = N_("the name of an array or a function is one letter");
    } else if (kind != BASIC_SYMBOL_FUNCTION &&
               basic_code_find(parser->code, name->name, rival) >= 0) {
        message = N_("%s names both an array and a simple variable");
    }
    if (message) {
        parser_fail_at(parser, name->start, message, name->name);
    }
}

/* After a fault the result is any valid index. */
uint16_t parser_symbol(BasicParser *parser, const BasicToken *name, BasicSymbolKind kind) {
    if (!basic_is_microsoft(parser->dialect)) {
        check_short_name(parser, name, kind);
    }
    return parser_resolve(parser, name->name, kind);
}

BasicValue parser_constant(BasicParser *parser, double number) {
    return (BasicValue){.slot = basic_code_number(parser->code, BASIC_SLOT_CONSTANT, number),
                        .is_constant = true,
                        .is_whole = number == trunc(number)};
}

BasicValue parser_text(BasicParser *parser, const uint32_t *chars, int length) {
    uint32_t slot = basic_code_string(parser->code, BASIC_SLOT_CONSTANT, chars, length);
    return (BasicValue){.slot = slot, .is_string = true, .is_constant = true};
}

bool parser_brackets_end_statement(BasicParser *parser) {
    BasicToken first = parser->scanner.token;
    int depth = 0;
    do {
        depth += (parser_peek(parser) == TOKEN_OPEN) - (parser_peek(parser) == TOKEN_CLOSE);
        parser_advance(parser);
    } while (depth > 0 && parser_peek(parser) != TOKEN_END);
    bool ends = parser_at_statement_end(parser);
    parser->scanner.token = first;
    return ends;
}

BasicValue parser_fresh(BasicParser *parser, bool is_string) {
    BasicCode *code = parser->code;
    uint32_t slot = is_string ? basic_code_string(code, BASIC_SLOT_TEMPORARY, NULL, 0)
                              : basic_code_number(code, BASIC_SLOT_TEMPORARY, 0);
    return (BasicValue){.slot = slot, .is_string = is_string, .is_fresh = true};
}

BasicValue parser_compute(BasicParser *parser, BasicOp op, bool is_string, uint32_t b, uint32_t c) {
    BasicValue result = parser_fresh(parser, is_string);
    parser_emit(parser, op, result.slot, b, c);
    return result;
}

BasicInstruction *parser_source(BasicParser *parser, BasicValue value) {
    BasicCode *code = parser->code;
    uint32_t slots = value.is_string ? code->count.strings : code->count.numbers;
    if (!value.is_fresh || value.slot + 1 != slots || parser_failed(parser)) {
        return NULL;
    }
    BasicInstruction *last = &code->instructions[code->count.instructions - 1];
    BasicUse use = value.is_string ? BASIC_USE_WRITE_STRING : BASIC_USE_WRITE;
    return basic_op_info(last->op)->a == use && last->a == value.slot ? last : NULL;
}

void parser_move(BasicParser *parser, uint32_t slot, BasicValue value) {
    BasicInstruction *source = parser_source(parser, value);
    if (source) {
        source->a = slot;
    } else {
        parser_emit(parser, value.is_string ? BASIC_OP_COPY : BASIC_OP_MOVE, slot, value.slot, 0);
    }
}
