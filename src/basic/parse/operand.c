/* Constants, variables, elements of arrays and calls of functions. */
#include "base/lang.h"
#include "basic/parse/keyword.h"
#include "basic/parse/parser.h"

#include <math.h>
#include <string.h>

/* Copies the values into slots that follow one another, and returns the first. */
static uint32_t line_up(BasicParser *parser, const BasicValue *values, uint32_t count) {
    if (count == 1) {
        return values[0].slot;
    }
    uint32_t first = parser->code->count.numbers;
    for (uint32_t i = 0; i < count; i++) {
        parser_compute(parser, BASIC_OP_MOVE, false, values[i].slot, 0);
    }
    return first;
}

static void check_rank(BasicParser *parser, const BasicToken *name, uint16_t index, uint32_t rank) {
    BasicSymbol *array = &parser->code->symbols[index];
    if (rank > 2 || (array->rank != 0 && array->rank != rank)) {
        parser_fail_at(parser, name->start, N_("%s has a wrong number of subscripts"), name->name);
    } else if (!parser_failed(parser)) {
        array->rank = rank;
    }
}

static void parse_subscripts(BasicParser *parser, const BasicToken *name, BasicPlace *place) {
    uint16_t index = parser_symbol(parser, name, BASIC_SYMBOL_ARRAY);
    BasicValue subscripts[BASIC_RANK_MAX];
    uint32_t rank = 0;
    do {
        if (rank == BASIC_RANK_MAX) {
            parser_fail_limit(parser, N_("an array has at most %s subscripts"), BASIC_RANK_MAX);
            break;
        }
        subscripts[rank++] = parse_number(parser);
    } while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_CLOSE, ")");
    if (parser->dialect == BASIC_MINIMAL) {
        check_rank(parser, name, index, rank);
    }
    parser->has_array = true;
    place->is_element = true;
    if (place->is_string || rank > 2) {
        place->read = (BasicInstruction){place->is_string ? BASIC_OP_GET_STRING : BASIC_OP_GET,
                                         index,
                                         0,
                                         line_up(parser, subscripts, rank),
                                         rank,
                                         0};
    } else {
        place->read = (BasicInstruction){rank == 1 ? BASIC_OP_GET_1 : BASIC_OP_GET_2,
                                         index,
                                         0,
                                         subscripts[0].slot,
                                         subscripts[rank - 1].slot,
                                         0};
    }
}

BasicPlace parse_place(BasicParser *parser) {
    BasicToken name = parser->scanner.token;
    BasicPlace place = {0};
    if (!parser_accept(parser, TOKEN_NAME)) {
        parser_fail(parser, N_("a variable is expected here"));
        return place;
    }
    place.is_string = strchr(name.name, '$') != NULL;
    if (parser_accept(parser, TOKEN_OPEN)) {
        parse_subscripts(parser, &name, &place);
    } else if (parser->formal && strcmp(parser->formal->name, name.name) == 0) {
        place.slot = parser->formal->slot;
    } else {
        uint16_t index = parser_symbol(parser, &name,
                                       place.is_string ? BASIC_SYMBOL_STRING : BASIC_SYMBOL_NUMBER);
        place.slot = parser->code->symbols[index].slot;
    }
    return place;
}

void parser_store(BasicParser *parser, const BasicPlace *place, BasicValue value) {
    if (!place->is_element) {
        parser_move(parser, place->slot, value);
        return;
    }
    BasicInstruction write = place->read;
    write.op++; /* each PUT follows its GET */
    write.a = value.slot;
    parser_add(parser, write);
}

/* FIX(X) or MOD would pass for a variable and quietly give 0. So such a name may be read only if
 * the program sets it somewhere. */
static void refuse_foreign_word(BasicParser *parser) {
    BasicToken name = parser->scanner.token;
    if (parser->dialect != BASIC_MICROSOFT || basic_code_knows(parser->code, name.name)) {
        return;
    }
    bool is_word = strcspn(name.name, "0123456789$") > 2; /* the old machines kept two letters */
    if (basic_is_foreign_word(name.name) || (is_word && parser_peek_second(parser) == TOKEN_OPEN)) {
        parser_fail_at(parser, name.start,
                       N_("this BASIC has no %s, and the program never sets it"), name.name);
        parser->needs_all_names = true;
    }
}

static BasicValue parse_variable(BasicParser *parser) {
    refuse_foreign_word(parser);
    BasicPlace place = parse_place(parser);
    if (!place.is_element) {
        return (BasicValue){.slot = place.slot, .is_string = place.is_string};
    }
    BasicValue value = parser_fresh(parser, place.is_string);
    place.read.a = value.slot;
    parser_add(parser, place.read);
    return value;
}

static BasicValue parse_builtin(BasicParser *parser) {
    const BasicKeyword *function = parser->scanner.token.keyword;
    parser_advance(parser);
    parser_expect(parser, TOKEN_OPEN, "(");
    BasicValue first = parse_typed(parser, function->signature[1] == 'S');
    BasicValue rest[2] = {{0}, {0}};
    if (function->signature[2]) {
        parser_expect(parser, TOKEN_COMMA, ",");
        rest[0] = parse_number(parser);
    }
    if (function->op == BASIC_OP_MID) {
        rest[1] = parser_accept(parser, TOKEN_COMMA) ? parse_number(parser)
                                                     : parser_constant(parser, BASIC_STRING_MAX);
        rest[0].slot = line_up(parser, rest, 2);
    }
    parser_expect(parser, TOKEN_CLOSE, ")");

    return parser_compute(parser, function->op, function->signature[0] == 'S', first.slot,
                          rest[0].slot);
}

static BasicValue parse_random(BasicParser *parser) {
    parser_advance(parser);
    BasicValue argument = parser_constant(parser, 1);
    if (parser_peek(parser) == TOKEN_OPEN && parser->dialect != BASIC_MICROSOFT) {
        parser_fail(parser, N_("RND has no argument in this dialect"));
    } else if (parser_accept(parser, TOKEN_OPEN)) {
        argument = parse_number(parser);
        parser_expect(parser, TOKEN_CLOSE, ")");
    }
    return parser_compute(parser, BASIC_OP_RND, false, argument.slot, !argument.is_constant);
}

BasicToken parse_function_name(BasicParser *parser) {
    int after = parser->scanner.token.end;
    parser_expect(parser, TOKEN_FN, "FN");
    BasicToken name = parser->scanner.token;
    bool is_apart = parser->dialect == BASIC_MINIMAL && name.start != after;
    if (parser_peek(parser) != TOKEN_NAME || is_apart || strchr(name.name, '$')) {
        parser_fail(parser, N_("a letter must follow FN"));
    }
    parser_advance(parser);
    return name;
}

static BasicValue parse_call(BasicParser *parser) {
    BasicToken name = parse_function_name(parser);
    BasicInstruction call = {.op = BASIC_OP_CALL,
                             .index = parser_symbol(parser, &name, BASIC_SYMBOL_FUNCTION)};
    if (parser_accept(parser, TOKEN_OPEN)) {
        call.b = parse_number(parser).slot;
        call.c = 1;
        parser_expect(parser, TOKEN_CLOSE, ")");
    }
    const BasicSymbol *function = &parser->code->symbols[call.index];
    if (parser->dialect == BASIC_MINIMAL && function->entry == 0) {
        parser_fail_unpaired(parser, name.start, N_("FN%s is used before its DEF"), name.name);
    } else if (parser->dialect == BASIC_MINIMAL && function->rank != call.c) {
        parser_fail_at(parser, name.start, N_("FN%s has a wrong number of arguments"), name.name);
    }
    BasicValue result = parser_fresh(parser, false);
    call.a = result.slot;
    parser_add(parser, call);
    return result;
}

static BasicValue parse_constant(BasicParser *parser) {
    BasicToken token = parser->scanner.token;
    parser_advance(parser);
    if (token.kind == TOKEN_TEXT) {
        uint32_t slot =
            basic_code_string(parser->code, BASIC_SLOT_CONSTANT,
                              parser->scanner.chars + token.start + 1, token.end - token.start - 2);
        return (BasicValue){.slot = slot, .is_string = true, .is_constant = true};
    }
    return isinf(token.number) ? parser_compute(parser, BASIC_OP_OVERFLOW, false, 0, 0)
                               : parser_constant(parser, token.number);
}

static BasicValue parse_brackets(BasicParser *parser) {
    parser_advance(parser);
    BasicValue value =
        parser->dialect == BASIC_MICROSOFT ? parse_expression(parser) : parse_number(parser);
    parser_expect(parser, TOKEN_CLOSE, ")");
    return value;
}

BasicValue parse_operand(BasicParser *parser) {
    switch (parser_peek(parser)) {
    case TOKEN_NUMBER:
    case TOKEN_TEXT: return parse_constant(parser);
    case TOKEN_NAME: return parse_variable(parser);
    case TOKEN_BUILTIN: return parse_builtin(parser);
    case TOKEN_RND: return parse_random(parser);
    case TOKEN_FN: return parse_call(parser);
    case TOKEN_OPEN: return parse_brackets(parser);
    default: parser_fail(parser, N_("a value is expected here")); return (BasicValue){0};
    }
}
