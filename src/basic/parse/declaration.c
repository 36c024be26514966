/* DIM, OPTION and DEF: declarations in Minimal BASIC, statements that run in Microsoft's. */
#include <stdio.h>
#include <string.h>

#include "base/lang.h"
#include "basic/parse/parser.h"

static double parse_bound(BasicParser *parser) {
    BasicToken token = parser->scanner.token;
    int digits = (int)strspn(parser->scanner.folded + token.start, "0123456789");
    if (token.kind != TOKEN_NUMBER || digits != token.end - token.start) {
        parser_fail(parser, N_("a bound is a whole constant in this dialect"));
    } else if (token.number < parser->code->base) {
        parser_fail(parser, N_("the upper bound is below the lower one"));
    }
    parser_advance(parser);
    return token.number;
}

static void declare_array(BasicParser *parser) {
    BasicToken name = parser->scanner.token;
    if (!parser_accept(parser, TOKEN_NAME)) {
        parser_fail(parser, N_("a variable is expected here"));
        return;
    }
    uint16_t index = parser_symbol(parser, &name, BASIC_SYMBOL_ARRAY);
    BasicSymbol array = parser->code->symbols[index];
    if (array.rank != 0) {
        parser_fail_at(parser, name.start, N_("%s is already used or dimensioned"), name.name);
    }
    parser_expect(parser, TOKEN_OPEN, "(");
    double bytes = sizeof(double);
    array.rank = 0;
    do {
        array.bounds[array.rank] = parse_bound(parser);
        bytes *= array.bounds[array.rank++] + 1 - parser->code->base;
    } while (array.rank < 2 && parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_CLOSE, ")");
    if (bytes > BASIC_MEMORY_MAX) {
        basic_scan_at(&parser->scanner, name.start);
        parser_fail_limit(parser, N_("arrays and strings may take at most %s MiB"),
                          BASIC_MEMORY_MAX >> 20);
    }
    if (!parser_failed(parser)) {
        parser->code->symbols[index] = array;
    }
    parser->has_array = true;
}

static void dimension_array(BasicParser *parser) {
    BasicPlace place = parse_place(parser);
    BasicInstruction dim = place.read;
    if (!place.is_element) {
        return; /* DIM A only names a variable */
    }
    if (dim.op == BASIC_OP_GET_1) {
        dim.c = 1;
    } else if (dim.op == BASIC_OP_GET_2) {
        dim.b = parser_compute(parser, BASIC_OP_MOVE, false, dim.b, 0).slot;
        parser_compute(parser, BASIC_OP_MOVE, false, dim.c, 0);
        dim.c = 2;
    }
    dim.op = BASIC_OP_DIM;
    parser_add(parser, dim);
}

void parse_dim(BasicParser *parser) {
    do {
        if (parser->dialect == BASIC_MINIMAL) {
            declare_array(parser);
        } else {
            dimension_array(parser);
        }
    } while (parser_accept(parser, TOKEN_COMMA));
}

void parse_option(BasicParser *parser) {
    if (parser->has_option || parser->has_array) {
        parser_fail(parser, N_("OPTION may stand only once, before all arrays"));
    }
    if (basic_is_microsoft(parser->dialect) &&
        strncmp(parser->scanner.folded + parser_column(parser), "BASE", 4) == 0) {
        basic_scan_at(&parser->scanner, parser_column(parser) + 4); /* there it is not reserved */
    } else {
        parser_expect(parser, TOKEN_BASE, "BASE");
    }
    const BasicToken *token = &parser->scanner.token;
    if (token->kind != TOKEN_NUMBER || token->end != token->start + 1 || token->number > 1) {
        parser_fail(parser, N_("the base is 0 or 1"));
    }
    if (!parser_failed(parser)) {
        parser->code->base = (int)token->number;
        parser->has_option = true;
        parser_advance(parser);
    }
}

static bool parse_parameter(BasicParser *parser, BasicSymbol *formal) {
    if (!parser_accept(parser, TOKEN_OPEN)) {
        return false;
    }
    snprintf(formal->name, sizeof formal->name, "%s", parser->scanner.token.name);
    if (strchr(formal->name, '$') || !parser_accept(parser, TOKEN_NAME)) {
        parser_fail(parser, N_("a function has one numeric parameter, or none"));
    }
    parser_expect(parser, TOKEN_CLOSE, ")");
    return true;
}

void parse_def(BasicParser *parser) {
    BasicToken name = parse_function_name(parser);
    uint16_t index = parser_symbol(parser, &name, BASIC_SYMBOL_FUNCTION);
    bool is_declaration = parser->dialect == BASIC_MINIMAL;
    if (is_declaration && parser->code->symbols[index].entry != 0) {
        parser_fail_at(parser, name.start, N_("FN%s is already defined"), name.name);
    }
    BasicSymbol formal = {.slot = basic_code_number(parser->code, BASIC_SLOT_HIDDEN, 0)};
    uint32_t rank = parse_parameter(parser, &formal);
    parser_expect(parser, TOKEN_EQUAL, "=");
    uint32_t address =
        parser_add(parser, (BasicInstruction){BASIC_OP_DEF, index, formal.slot, rank, 0, 0});
    parser->formal = &formal;
    parser_emit(parser, BASIC_OP_RESULT, 0, parse_number(parser).slot, 0);
    parser->formal = NULL;
    parser_land(parser, address);
    if (is_declaration && !parser_failed(parser) && parser_at_statement_end(parser)) {
        BasicSymbol *function = &parser->code->symbols[index];
        function->entry = address + 1;
        function->slot = formal.slot;
        function->rank = rank;
    }
}
