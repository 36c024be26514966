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
        subscripts[rank++] = parser_steady(parser, parse_number(parser));
    } while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_CLOSE, ")");
    if (parser->dialect == BASIC_MINIMAL) {
        check_rank(parser, name, index, rank);
    }
    parser->has_array = true;
    place->symbol = index + 1;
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

static BasicPlace parse_name(BasicParser *parser) {
    BasicToken name = parser->scanner.token;
    if (!parser_accept(parser, TOKEN_NAME)) {
        parser_fail(parser, N_("a variable is expected here"));
        return (BasicPlace){0};
    }
    name = parser_typed_name(parser, name, parser_peek(parser) == TOKEN_OPEN);
    BasicPlace place = {.type = basic_type_of(name.name)};
    place.is_string = place.type == BASIC_STRING;
    if (parser_accept(parser, TOKEN_OPEN)) {
        parse_subscripts(parser, &name, &place);
    } else if (parser->formal && strcmp(parser->formal->name, name.name) == 0) {
        place.slot = parser->formal->slot;
    } else {
        uint16_t index = parser_symbol(parser, &name, basic_kind_of(&name, false));
        place.slot = parser->code->symbols[index].slot;
        place.symbol = index + 1;
    }
    return place;
}

static BasicPlace parse_result(BasicParser *parser, const BasicProcedure *function) {
    BasicSymbol *result = &parser->code->symbols[function->result];
    BasicType type = basic_type_of(result->name);
    result->is_set = result->is_used = true;
    parser_advance(parser);
    return (BasicPlace){.is_string = type == BASIC_STRING, .type = type, .slot = result->slot};
}

BasicPlace parse_place(BasicParser *parser) {
    BasicToken name = parser->scanner.token;
    const BasicProcedure *procedure = parser_procedure_named(parser, &name);
    if (procedure && procedure->is_function && procedure == parser_procedure(parser)) {
        return parse_result(parser, procedure);
    }
    bool is_clock = parser->dialect == BASIC_QUICK &&
                    (parser_at_word(parser, "TIME$") || parser_at_word(parser, "DATE$"));
    bool is_constant = name.kind == TOKEN_NAME && parser_constant_named(parser, &name) &&
                       parser_peek_second(parser) != TOKEN_OPEN;
    if (procedure || is_clock || is_constant) {
        parser_fail_at(parser, name.start, N_("%s is not a variable, and cannot be set"),
                       name.name);
    }
    BasicPlace place = parse_name(parser);
    if (place.symbol > 0) {
        parser->code->symbols[place.symbol - 1].is_set = true;
    }
    return place;
}

void parser_pin(BasicParser *parser, BasicPlace *place) {
    BasicInstruction *read = &place->read;
    if (!place->is_element || parser_failed(parser)) {
        return;
    }
    bool is_lined_up = read->op >= BASIC_OP_GET && read->c > 1;
    for (uint32_t i = 0; is_lined_up && i < read->c; i++) {
        parser->code->number_slots[read->b + i].kind = BASIC_SLOT_HIDDEN;
    }
    if (!is_lined_up) {
        read->b = parser_keep(parser, (BasicValue){.slot = read->b}).slot;
    }
    if (read->op == BASIC_OP_GET_2) {
        read->c = parser_keep(parser, (BasicValue){.slot = read->c}).slot;
    }
}

BasicValue parser_load(BasicParser *parser, const BasicPlace *place) {
    BasicValue value = basic_value_at(place->slot, place->type);
    if (!place->is_element) {
        value.symbol = place->symbol;
        return value;
    }
    BasicInstruction read = place->read;
    read.a = value.slot = parser_fresh(parser, place->is_string).slot;
    value.is_fresh = true;
    parser_add(parser, read);
    return value;
}

void parser_store(BasicParser *parser, const BasicPlace *place, BasicValue value) {
    value = parser_convert(parser, value, place->type);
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
    if (!basic_is_microsoft(parser->dialect) ||
        (parser->dialect == BASIC_QUICK ? parser_is_set(parser)
                                        : basic_code_knows(parser->code, name.name))) {
        return;
    }
    bool is_word =
        strcspn(name.name, "0123456789" BASIC_SUFFIXES) > 2; /* the old machines kept two letters */
    if (basic_is_foreign_word(name.name) || (is_word && parser_peek_second(parser) == TOKEN_OPEN)) {
        const char *refusal = basic_refusal_of(name.name);
        parser_fail_at(parser, name.start,
                       refusal ? refusal
                               : N_("this BASIC has no %s, and the program never sets it"),
                       name.name);
        parser->needs_all_names = true;
    }
}

static BasicValue parse_named_constant(BasicParser *parser, BasicSymbol constant) {
    parser_advance(parser);
    if (constant.type == BASIC_STRING) {
        return (BasicValue){.slot = constant.slot, .is_string = true, .is_constant = true};
    }
    BasicValue value = parser_constant(parser, constant.bounds[0]);
    value.type = constant.type;
    return value;
}

static BasicValue parse_variable(BasicParser *parser) {
    const BasicToken *name = &parser->scanner.token;
    const BasicProcedure *procedure = parser_procedure_named(parser, name);
    const BasicSymbol *constant = parser_constant_named(parser, name);
    if (procedure && procedure->is_function) {
        return parse_procedure_call(parser, procedure, true);
    }
    if (procedure) {
        parser_fail_at(parser, name->start, N_("%s is a SUB, and has no value"), name->name);
    }
    if (constant && parser_peek_second(parser) != TOKEN_OPEN) {
        return parse_named_constant(parser, *constant);
    }
    if (parser->dialect == BASIC_QUICK && basic_is_quick_function(name->name) &&
        !parser_is_set(parser)) {
        return parse_quick_function(parser);
    }
    refuse_foreign_word(parser);
    BasicPlace place = parse_name(parser);
    return parser_load(parser, &place);
}

static BasicValue parse_builtin(BasicParser *parser) {
    const BasicKeyword *function = parser->scanner.token.keyword;
    parser_advance(parser);
    parser_expect(parser, TOKEN_OPEN, "(");
    BasicValue first = parse_typed(parser, function->signature[1] == 'S');
    BasicValue rest[2] = {{0}, {0}};
    if (function->signature[2]) {
        parser_expect(parser, TOKEN_COMMA, ",");
        first = parser_steady(parser, first);
        rest[0] = parser_whole(parser, parse_number(parser));
    }
    if (function->op == BASIC_OP_MID) {
        rest[1] = parser_accept(parser, TOKEN_COMMA) ? parser_whole(parser, parse_number(parser))
                                                     : parser_constant(parser, BASIC_STRING_MAX);
        rest[0].slot = line_up(parser, rest, 2);
    }
    parser_expect(parser, TOKEN_CLOSE, ")");

    if (function->op <= BASIC_OP_NOT) {
        return parser_apply(parser, function->op, first, rest[0]);
    }
    first = function->op == BASIC_OP_CHR ? parser_whole(parser, first) : first;
    BasicValue result = parser_compute(parser, function->op, function->signature[0] == 'S',
                                       first.slot, rest[0].slot);
    result.is_whole = function->op != BASIC_OP_VAL;
    if (function->op == BASIC_OP_STR) {
        parser->code->instructions[parser->code->count.instructions - 1].index =
            basic_shows_double(first);
    }
    return result;
}

static BasicValue parse_random(BasicParser *parser) {
    parser_advance(parser);
    BasicValue argument = parser_constant(parser, 1);
    if (parser_peek(parser) == TOKEN_OPEN && !basic_is_microsoft(parser->dialect)) {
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

static BasicValue parse_fn(BasicParser *parser) {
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
        return parser_text(parser, parser->scanner.chars + token.start + 1,
                           token.end - token.start - 2);
    }
    if (isinf(token.number)) {
        return parser_compute(parser, BASIC_OP_OVERFLOW, false, 0, 0);
    }
    BasicValue value = parser_constant(parser, token.number);
    value.type = token.type;
    return value;
}

static BasicValue parse_brackets(BasicParser *parser) {
    parser_advance(parser);
    BasicValue value =
        basic_is_microsoft(parser->dialect) ? parse_expression(parser) : parse_number(parser);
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
    case TOKEN_FN: return parse_fn(parser);
    case TOKEN_OPEN: return parse_brackets(parser);
    default: parser_fail(parser, N_("a value is expected here")); return (BasicValue){0};
    }
}
