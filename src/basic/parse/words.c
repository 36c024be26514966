/* The functions and the statements that `quick` adds. None of their words is reserved: each is a
 * plain name wherever the program sets it as a variable. */
#include "base/common.h"
#include "base/lang.h"
#include "basic/parse/keyword.h"
#include "basic/parse/parser.h"

#include <string.h>

void parser_add_argument(BasicParser *parser, BasicArguments *list, BasicValue value) {
    BasicArgumentKind kind = value.is_string             ? BASIC_ARGUMENT_STRING
                             : basic_shows_double(value) ? BASIC_ARGUMENT_DOUBLE
                                                         : BASIC_ARGUMENT_NUMBER;
    parser_add_raw(parser, list, (BasicArgument){kind, parser_steady(parser, value).slot});
}

void parser_add_raw(BasicParser *parser, BasicArguments *list, BasicArgument argument) {
    if (list->count == COUNT_OF(list->items)) {
        parser_fail_limit(parser, N_("a statement takes at most %s values"), list->count);
    } else {
        list->items[list->count++] = argument;
    }
}

void parser_emit_word(BasicParser *parser, BasicWord word, const BasicArguments *list,
                      uint32_t result) {
    uint32_t first = parser->code->count.arguments;
    for (int i = 0; i < list->count; i++) {
        basic_code_argument(parser->code, list->items[i]);
    }
    parser_add(parser,
               (BasicInstruction){BASIC_OP_WORD, word, result, first, (uint32_t)list->count, 0});
}

void parser_emit_for_array(BasicParser *parser, BasicWord word, uint16_t array) {
    parser_emit_word(parser, word, &(BasicArguments){{{BASIC_ARGUMENT_ARRAY, array}}, 1}, 0);
}

uint16_t parse_array_name(BasicParser *parser) {
    BasicToken name = parser_typed_name(parser, parser->scanner.token, true);
    if (!parser_accept(parser, TOKEN_NAME)) {
        parser_fail(parser, N_("an array is expected here"));
        return 0;
    }
    if (parser_accept(parser, TOKEN_OPEN)) {
        parser_expect(parser, TOKEN_CLOSE, ")");
    }
    uint16_t index = parser_resolve(parser, name.name, BASIC_SYMBOL_ARRAY);
    parser->code->symbols[index].is_set = true;
    return index;
}

static bool at_gap(const BasicParser *parser) {
    BasicTokenKind next = parser_peek(parser);
    return parser_at_statement_end(parser) || next == TOKEN_COMMA || next == TOKEN_CLOSE;
}

void parse_arguments(BasicParser *parser, BasicArguments *list, const char *kinds, bool follows) {
    for (; *kinds; kinds++, follows = true) {
        bool is_optional = *kinds == 'n';
        if (follows && !parser_accept(parser, TOKEN_COMMA)) {
            if (!is_optional) {
                parser_expect(parser, TOKEN_COMMA, ",");
            }
            parser_add_raw(parser, list, (BasicArgument){0});
        } else if (is_optional && at_gap(parser)) {
            parser_add_raw(parser, list, (BasicArgument){0});
        } else if (*kinds == 'A') {
            parser_add_raw(parser, list,
                           (BasicArgument){BASIC_ARGUMENT_ARRAY, parse_array_name(parser)});
        } else if (*kinds == '?' || (is_optional && kinds[1] == 'S')) {
            BasicValue value = parse_expression(parser);
            if (is_optional && value.is_string) { /* INSTR without its start */
                parser_add_raw(parser, list, (BasicArgument){0});
                kinds++;
            }
            parser_add_argument(parser, list, value);
        } else {
            parser_add_argument(parser, list, parse_typed(parser, *kinds == 'S'));
        }
    }
}

static int find_word(const char *name, bool is_function) {
    for (int word = 0; word < BASIC_WORD_COUNT; word++) {
        const BasicWordInfo *info = basic_word_info(word);
        if (info->name[0] == name[0] && info->signature &&
            (info->signature[0] != '-') == is_function && strcmp(info->name, name) == 0) {
            return word;
        }
    }
    return -1;
}

static BasicValue parse_word(BasicParser *parser, BasicWord word) {
    const char *signature = basic_word_info(word)->signature;
    bool has_brackets = signature[0] != '-' && signature[1];
    BasicArguments list = {0};
    if (has_brackets) {
        parser_expect(parser, TOKEN_OPEN, "(");
    }
    parse_arguments(parser, &list, signature + 1, false);
    if (has_brackets) {
        parser_expect(parser, TOKEN_CLOSE, ")");
    }
    BasicValue result =
        signature[0] == '-' ? (BasicValue){0} : parser_fresh(parser, signature[0] == 'S');
    parser_emit_word(parser, word, &list, result.slot);
    return result;
}

static const char *const CONVERSIONS[] = {"CSNG", "CINT", "CLNG", "CDBL"};

static int find_conversion(const char *name) {
    for (int type = 0; type < COUNT_OF(CONVERSIONS); type++) {
        if (strcmp(name, CONVERSIONS[type]) == 0) {
            return type;
        }
    }
    return -1;
}

static int find_op(const char *name) {
    static const BasicOp OPS[] = {
        BASIC_OP_FIX,    BASIC_OP_FRAC,         BASIC_OP_ASIN,         BASIC_OP_ACOS,
        BASIC_OP_EXP10,  BASIC_OP_LOG10,        BASIC_OP_PI,           BASIC_OP_TO_HM,
        BASIC_OP_TO_HMS, BASIC_OP_FROM_MINUTES, BASIC_OP_FROM_SECONDS,
    };
    for (int i = 0; i < COUNT_OF(OPS); i++) {
        if (strcmp(name, basic_op_info(OPS[i])->name) == 0) {
            return (int)OPS[i];
        }
    }
    return -1;
}

bool basic_is_quick_function(const char *name) {
    return name[1] &&
           (find_word(name, true) >= 0 || find_conversion(name) >= 0 || find_op(name) >= 0);
}

BasicValue parse_quick_function(BasicParser *parser) {
    BasicToken name = parser->scanner.token;
    int word = find_word(name.name, true), op = find_op(name.name);
    parser_advance(parser);
    if (word >= 0) {
        return parse_word(parser, word);
    }
    if (op == BASIC_OP_PI) {
        return parser_compute(parser, BASIC_OP_PI, false, 0, 0);
    }
    parser_expect(parser, TOKEN_OPEN, "(");
    BasicValue value = parse_number(parser);
    parser_expect(parser, TOKEN_CLOSE, ")");
    if (op >= 0) {
        return parser_apply(parser, op, value, (BasicValue){0});
    }
    BasicType type = find_conversion(name.name);
    value = parser_convert(parser, value, type);
    value.type = type;
    value.symbol = 0;
    return value;
}

static void parse_swap(BasicParser *parser) {
    BasicPlace first = parse_place(parser);
    parser_pin(parser, &first);
    parser_expect(parser, TOKEN_COMMA, ",");
    int column = parser_column(parser);
    BasicPlace second = parse_place(parser);
    parser_pin(parser, &second);
    if (first.is_string != second.is_string) {
        parser_fail_at(parser, column, N_("SWAP takes two numbers or two strings"), NULL);
    }
    if (!parser_failed(parser)) {
        BasicValue kept = parser_keep(parser, parser_load(parser, &first));
        parser_store(parser, &first, parser_load(parser, &second));
        parser_store(parser, &second, kept);
    }
}

/* The string that MID$, LSET or RSET changes. Its old text is the first argument. */
static BasicPlace parse_changed(BasicParser *parser, BasicArguments *list) {
    int column = parser_column(parser);
    BasicPlace place = parse_place(parser);
    if (!place.is_string) {
        parser_fail_at(parser, column, N_("a string is needed here, not a number"), NULL);
    }
    parser_pin(parser, &place);
    parser_add_argument(parser, list, parser_load(parser, &place));
    return place;
}

static void parse_change(BasicParser *parser, BasicWord word, BasicPlace *place,
                         BasicArguments *list) {
    parser_expect(parser, TOKEN_EQUAL, "=");
    parse_arguments(parser, list, "S", false);
    BasicValue result = parser_fresh(parser, true);
    parser_emit_word(parser, word, list, result.slot);
    parser_store(parser, place, result);
}

void parse_splice(BasicParser *parser) {
    BasicArguments list = {0};
    parser_expect(parser, TOKEN_OPEN, "(");
    BasicPlace place = parse_changed(parser, &list);
    parse_arguments(parser, &list, "Nn", true);
    parser_expect(parser, TOKEN_CLOSE, ")");
    parse_change(parser, BASIC_WORD_SPLICE, &place, &list);
}

static void parse_justify(BasicParser *parser, BasicWord word) {
    BasicArguments list = {0};
    BasicPlace place = parse_changed(parser, &list);
    parse_change(parser, word, &place, &list);
}

static void parse_lset(BasicParser *parser) {
    parse_justify(parser, BASIC_WORD_LSET);
}

static void parse_rset(BasicParser *parser) {
    parse_justify(parser, BASIC_WORD_RSET);
}

static void parse_erase(BasicParser *parser) {
    do {
        parser_emit_for_array(parser, BASIC_WORD_ERASE, parse_array_name(parser));
    } while (parser_accept(parser, TOKEN_COMMA));
}

static void parse_system(BasicParser *parser) {
    parser_emit(parser, BASIC_OP_END, 0, 0, 0);
}

static void parse_run(BasicParser *parser) {
    if (!parser_at_statement_end(parser) && parser_peek(parser) != TOKEN_NUMBER) {
        parser_fail_at(parser, parser->statement_column, BASIC_SEALED, "RUN \"…\"");
    }
    parser_emit(parser, BASIC_OP_CLEAR, 0, 0, 0);
    if (parser_peek(parser) == TOKEN_NUMBER) {
        parse_jump(parser, BASIC_OP_JUMP, 0, 0);
    } else {
        uint32_t start = parser_new_mark(parser, NULL, "");
        parser->code->marks[start].address = 0;
        parser_jump_to(parser, (BasicInstruction){.op = BASIC_OP_JUMP}, start);
    }
}

/* The definitions say it all, wherever they stand. */
static void parse_declare(BasicParser *parser) {
    if (!parser_at_word(parser, "SUB") && !parser_at_word(parser, "FUNCTION")) {
        parser_expect_word(parser, "SUB");
    }
    while (!parser_at_statement_end(parser)) {
        parser_advance(parser);
    }
}

/* There are no function keys to show or to set. */
static void parse_key(BasicParser *parser) {
    if (parser_peek(parser) == TOKEN_OPEN) {
        parser_fail_at(parser, parser->statement_column, N_("this BASIC has no %s"), "KEY()");
    } else if (!parser_accept(parser, TOKEN_ON) && !parser_accept_word(parser, "OFF")) {
        parse_arguments(parser, &(BasicArguments){0}, "NS", false);
    }
}

static const struct {
    const char *word;
    void (*parse)(BasicParser *parser);
} STATEMENTS[] = {
    {"CALL", parse_call},     {"CASE", parse_case},     {"CIRCLE", parse_circle},
    {"COMMON", parse_common}, {"CONST", parse_const},   {"DECLARE", parse_declare},
    {"DO", parse_do},         {"ELSEIF", parse_elseif}, {"ENDIF", parse_end_if},
    {"ERASE", parse_erase},   {"EXIT", parse_exit},     {"FUNCTION", parse_function},
    {"GET", parse_get},       {"KEY", parse_key},       {"LINE", parse_line_word},
    {"LOOP", parse_loop},     {"LSET", parse_lset},     {"PAINT", parse_paint},
    {"PRESET", parse_preset}, {"PSET", parse_pset},     {"PUT", parse_put},
    {"REDIM", parse_redim},   {"RSET", parse_rset},     {"RUN", parse_run},
    {"SELECT", parse_select}, {"SHARED", parse_shared}, {"STATIC", parse_static},
    {"SUB", parse_sub},       {"SWAP", parse_swap},     {"SYSTEM", parse_system},
    {"VIEW", parse_view},     {"WEND", parse_wend},     {"WHILE", parse_while},
    {"WINDOW", parse_window}, {"WRITE", parse_write},
};

static const char *const DEFAULTS[] = {"DEFSNG", "DEFINT", "DEFLNG", "DEFDBL", "DEFSTR"};

/* With a parser, it also takes the statement. */
static bool take_statement(const char *name, BasicParser *parser) {
    for (int i = 0; i < COUNT_OF(STATEMENTS); i++) {
        if (STATEMENTS[i].word[0] == name[0] && strcmp(STATEMENTS[i].word, name) == 0) {
            if (parser) {
                STATEMENTS[i].parse(parser);
            }
            return true;
        }
    }
    for (int type = 0; type < COUNT_OF(DEFAULTS); type++) {
        if (strcmp(name, DEFAULTS[type]) == 0) {
            if (parser) {
                parse_letter_types(parser, type);
            }
            return true;
        }
    }
    int word = find_word(name, false);
    if (parser && word >= 0) {
        parse_word(parser, word);
    }
    return word >= 0;
}

bool basic_is_quick_statement(const char *name) {
    return take_statement(name, NULL);
}

bool parse_quick_statement(BasicParser *parser) {
    BasicToken name = parser->scanner.token;
    BasicTokenKind next = parser_peek_second(parser);
    bool is_case = strcmp(name.name, "CASE") == 0 && parser->nesting.depth > 0;
    if ((next == TOKEN_EQUAL && !is_case) || (next == TOKEN_OPEN && parser_is_set(parser))) {
        return false;
    }
    const BasicProcedure *callee = parser_procedure_named(parser, &name);
    if (callee && !callee->is_function) {
        parse_procedure_call(parser, callee, false);
        return true;
    }
    if (!basic_is_quick_statement(name.name)) {
        return false;
    }
    parser_advance(parser);
    return take_statement(name.name, parser);
}
