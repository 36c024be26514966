/* The call of a procedure is a GOSUB. Arguments are moved in before it, and those that the
 * procedure sets are moved back after it. */
#include "base/lang.h"
#include "basic/parse/parser.h"

typedef struct {
    BasicValue value;
    BasicPlace place; /* where it is moved back to */
    bool returns;
} Argument;

/* Whether the value is a bare variable or element, which is passed by reference. */
static bool find_place(BasicParser *parser, const BasicToken *first, Argument *argument) {
    BasicValue value = argument->value;
    const BasicInstruction *source = parser_source(parser, value);
    argument->place =
        (BasicPlace){.is_string = value.is_string, .type = value.type, .slot = value.slot};
    if (source && basic_op_info(source->op)->has_symbol) {
        argument->place.is_element = true;
        argument->place.read = *source;
    }
    return first->kind == TOKEN_NAME && (value.symbol > 0 || argument->place.is_element);
}

static Argument parse_argument(BasicParser *parser, const BasicProcedure *callee, int position) {
    BasicCode *code = parser->code;
    uint16_t index = callee->parameters[position];
    BasicSymbol parameter = code->symbols[index];
    BasicType type = basic_type_of(parameter.name);
    BasicToken first = parser->scanner.token;
    Argument argument = {0};
    if (parameter.kind == BASIC_SYMBOL_ARRAY) {
        uint16_t array = parse_array_name(parser);
        if (!parser_failed(parser) && basic_type_of(code->symbols[array].name) != type) {
            parser_fail_at(parser, first.start, N_("the array %s has another type"),
                           parameter.name);
        }
        parser_emit_for_array(parser, BASIC_WORD_HOLD, array);
        return argument;
    }
    argument.value = parse_typed(parser, type == BASIC_STRING);
    if (!(callee->by_value >> position & 1) && find_place(parser, &first, &argument)) {
        argument.returns = parameter.is_set;
        if (argument.value.symbol > 0) {
            basic_code_link(code, (BasicLink){index, (uint16_t)(argument.value.symbol - 1)});
        } else if (argument.returns) {
            code->count.instructions--;
            parser_pin(parser, &argument.place);
            argument.value = parser_load(parser, &argument.place);
        }
    }
    argument.value = parser_steady(parser, parser_convert(parser, argument.value, type));
    /* A procedure that calls itself is about to overwrite its own variables. */
    if (callee->recurs && !argument.value.is_fresh && !argument.value.is_constant) {
        argument.value = parser_copy(parser, argument.value);
    }
    return argument;
}

/* The value of one of the callee's variables, kept safe from the POP that follows. */
static BasicValue take_out(BasicParser *parser, uint16_t index, bool is_pushed) {
    BasicCode *code = parser->code;
    BasicValue value =
        basic_value_at(code->symbols[index].slot, basic_type_of(code->symbols[index].name));
    if (is_pushed) {
        uint16_t owner = code->owner;
        code->owner = 0;
        value = parser_keep(parser, value);
        code->owner = owner;
    }
    return value;
}

static BasicValue emit_call(BasicParser *parser, const BasicProcedure *callee,
                            Argument *arguments) {
    BasicCode *code = parser->code;
    bool is_pushed = callee->recurs && code->owner;
    if (code->owner) {
        basic_code_link(code, (BasicLink){callee->symbol, parser_procedure(parser)->symbol});
    }
    if (is_pushed) {
        parser_add(parser, (BasicInstruction){.op = BASIC_OP_PUSH, .index = code->owner});
    }
    for (int i = callee->count - 1; i >= 0; i--) {
        const BasicSymbol *parameter = &code->symbols[callee->parameters[i]];
        if (parameter->kind == BASIC_SYMBOL_ARRAY) {
            parser_emit_for_array(parser, BASIC_WORD_BIND, callee->parameters[i]);
        } else {
            parser_move(parser, parameter->slot, arguments[i].value);
        }
    }
    parser_jump_to(parser, (BasicInstruction){.op = BASIC_OP_GOSUB, .index = 1},
                   parser_entry_of(parser, callee));
    BasicValue result =
        callee->is_function ? take_out(parser, callee->result, is_pushed) : (BasicValue){0};
    for (int i = 0; i < callee->count; i++) {
        if (arguments[i].returns) {
            arguments[i].value = take_out(parser, callee->parameters[i], is_pushed);
        }
    }
    if (is_pushed) {
        parser_add(parser, (BasicInstruction){.op = BASIC_OP_POP, .index = code->owner});
    }
    result = callee->is_function ? parser_copy(parser, result) : result;
    for (int i = 0; i < callee->count; i++) {
        if (arguments[i].returns) {
            parser_store(parser, &arguments[i].place, arguments[i].value);
        }
    }
    return result;
}

BasicValue parse_procedure_call(BasicParser *parser, const BasicProcedure *callee,
                                bool has_brackets) {
    BasicToken name = parser->scanner.token;
    parser_advance(parser);
    /* Swap (a), (b) passes by value; Swap (a, b) is how people write CALL Swap(a, b). */
    has_brackets = parser_peek(parser) == TOKEN_OPEN &&
                   (has_brackets || (callee->count != 1 && parser_brackets_end_statement(parser)));
    if (has_brackets) {
        parser_advance(parser);
    }
    Argument arguments[BASIC_PARAMETER_MAX];
    int count = 0;
    bool has_more = has_brackets ? parser_peek(parser) != TOKEN_CLOSE
                                 : !callee->is_function && !parser_at_statement_end(parser);
    for (; has_more && count < callee->count; has_more = parser_accept(parser, TOKEN_COMMA)) {
        arguments[count] = parse_argument(parser, callee, count);
        count++;
    }
    if (has_more || count < callee->count) {
        parser_fail_at(parser, name.start, N_("%s has a wrong number of arguments"), name.name);
    }
    if (has_brackets) {
        parser_expect(parser, TOKEN_CLOSE, ")");
    }
    return parser_failed(parser) ? (BasicValue){0} : emit_call(parser, callee, arguments);
}

void parse_call(BasicParser *parser) {
    const BasicToken *name = &parser->scanner.token;
    const BasicProcedure *callee = parser_procedure_named(parser, name);
    if (callee && !callee->is_function) {
        parse_procedure_call(parser, callee, true);
    } else {
        parser_fail_at(parser, name->start, N_("there is no SUB %s"), name->name);
    }
}

void basic_trace_calls(BasicCode *code) {
    for (uint32_t i = 0; i < code->count.procedures; i++) {
        code->procedures[i].recurs = true;
    }
    /* Leaves are known to end, then those that call only leaves, and so on. */
    for (bool has_changed = true; has_changed;) {
        bool calls_unknown[BASIC_PROCEDURE_MAX] = {0};
        has_changed = false;
        for (uint32_t i = 0; i < code->count.links; i++) {
            const BasicSymbol *from = &code->symbols[code->links[i].from];
            BasicSymbol *to = &code->symbols[code->links[i].to];
            if (from->kind == BASIC_SYMBOL_PROCEDURE) {
                calls_unknown[to->slot] |= code->procedures[from->slot].recurs;
            } else if (from->is_set && !to->is_set) {
                to->is_set = has_changed = true;
            }
        }
        for (uint32_t i = 0; i < code->count.procedures; i++) {
            has_changed |= code->procedures[i].recurs != calls_unknown[i];
            code->procedures[i].recurs = calls_unknown[i];
        }
    }
}
