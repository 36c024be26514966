/* Operators, by priority. */
#include "base/lang.h"
#include "basic/parse/parser.h"

enum { NONE, EITHER, BOTH, NEGATION, RELATION, SUM, PRODUCT, SIGN, POWER };

typedef struct {
    int priority;
    BasicOp op;
    bool swaps; /* A > B is B < A */
} Operator;

static const Operator OPERATORS[TOKEN_TO + 1] = {
    [TOKEN_OR] = {EITHER, BASIC_OP_OR, false},
    [TOKEN_AND] = {BOTH, BASIC_OP_AND, false},
    [TOKEN_EQUAL] = {RELATION, BASIC_OP_EQUAL, false},
    [TOKEN_UNEQUAL] = {RELATION, BASIC_OP_UNEQUAL, false},
    [TOKEN_LESS] = {RELATION, BASIC_OP_LESS, false},
    [TOKEN_AT_MOST] = {RELATION, BASIC_OP_AT_MOST, false},
    [TOKEN_GREATER] = {RELATION, BASIC_OP_LESS, true},
    [TOKEN_AT_LEAST] = {RELATION, BASIC_OP_AT_MOST, true},
    [TOKEN_PLUS] = {SUM, BASIC_OP_ADD, false},
    [TOKEN_MINUS] = {SUM, BASIC_OP_SUBTRACT, false},
    [TOKEN_TIMES] = {PRODUCT, BASIC_OP_MULTIPLY, false},
    [TOKEN_DIVIDE] = {PRODUCT, BASIC_OP_DIVIDE, false},
    [TOKEN_POWER] = {POWER, BASIC_OP_POWER, false},
};

static BasicValue parse_above(BasicParser *parser, int priority);

static void check_type(BasicParser *parser, int column, BasicValue value, bool is_string) {
    if (value.is_string != is_string) {
        parser_fail_at(parser, column,
                       is_string ? N_("a string is needed here, not a number")
                                 : N_("a number is needed here, not a string"),
                       NULL);
    }
}

static BasicValue parse_signed(BasicParser *parser, int priority) {
    BasicTokenKind sign = parser_peek(parser);
    if (sign != TOKEN_MINUS && sign != TOKEN_PLUS && sign != TOKEN_NOT) {
        int start = parser_column(parser);
        BasicValue operand = parse_operand(parser);
        return sign == TOKEN_OPEN ? operand : parser_mark(parser, start, operand);
    }
    if (parser->dialect == BASIC_MINIMAL && priority > RELATION) {
        parser_fail(parser, N_("a sign after an operator needs brackets"));
    }
    parser_advance(parser);
    int column = parser_column(parser);
    BasicValue value = parse_above(parser, sign == TOKEN_NOT ? NEGATION : SIGN);
    check_type(parser, column, value, false);
    if (sign == TOKEN_PLUS || parser_failed(parser)) {
        return value;
    }
    if (sign == TOKEN_MINUS && value.is_constant) {
        parser->code->numbers[value.slot] *= -1;
        return value;
    }
    return parser_compute(parser, sign == TOKEN_NOT ? BASIC_OP_NOT : BASIC_OP_NEGATE, false,
                          value.slot, 0);
}

/* Takes the operator and its right side. */
static BasicValue parse_operation(BasicParser *parser, BasicValue left) {
    const Operator *binary = &OPERATORS[parser_peek(parser)];
    bool any_string = parser->dialect == BASIC_MICROSOFT;
    bool joins = binary->op == BASIC_OP_ADD && any_string;
    bool compares = binary->op == BASIC_OP_EQUAL || binary->op == BASIC_OP_UNEQUAL ||
                    (binary->priority == RELATION && any_string);
    if (left.is_string && !joins && !compares) {
        parser_fail(parser, N_("this operator does not work on strings"));
    }
    parser_advance(parser);
    int column = parser_column(parser);
    BasicValue right = parse_above(parser, binary->priority);
    check_type(parser, column, right, left.is_string);
    if (left.is_string && joins) {
        return parser_compute(parser, BASIC_OP_JOIN, true, left.slot, right.slot);
    }
    if (left.is_string) {
        left = parser_compute(parser, BASIC_OP_COMPARE, false, left.slot, right.slot);
        right = parser_constant(parser, 0);
    }
    return binary->swaps ? parser_compute(parser, binary->op, false, right.slot, left.slot)
                         : parser_compute(parser, binary->op, false, left.slot, right.slot);
}

static BasicValue parse_above(BasicParser *parser, int priority) {
    BasicValue value = {0};
    if (parser_descend(parser)) {
        value = parse_signed(parser, priority);
        while (OPERATORS[parser_peek(parser)].priority > priority) {
            int column = parser_column(parser);
            value = parser_mark(parser, column, parse_operation(parser, value));
        }
    }
    parser->depth--;
    return value;
}

/* Only in Microsoft's BASIC is a relation a number. */
BasicValue parse_expression(BasicParser *parser) {
    return parse_above(parser, parser->dialect == BASIC_MICROSOFT ? NONE : RELATION);
}

BasicValue parse_typed(BasicParser *parser, bool is_string) {
    int column = parser_column(parser);
    BasicValue value = parse_expression(parser);
    check_type(parser, column, value, is_string);
    return value;
}

BasicValue parse_number(BasicParser *parser) {
    return parse_typed(parser, false);
}

BasicValue parse_condition(BasicParser *parser) {
    if (parser->dialect == BASIC_MICROSOFT) {
        return parse_number(parser);
    }
    BasicValue left = parse_expression(parser);
    if (OPERATORS[parser_peek(parser)].priority != RELATION) {
        parser_fail(parser, N_("a relation such as = or < is expected here"));
        return left;
    }
    return parse_operation(parser, left);
}
