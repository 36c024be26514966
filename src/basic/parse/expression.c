/* Operators, by priority.
 *
 *     value = [ "+" | "-" | "NOT" ] operand { operator value } */
#include "base/common.h"
#include "base/lang.h"
#include "basic/parse/parser.h"

#include <string.h>

enum {
    NONE,
    IMPLICATION,
    EQUIVALENCE,
    DIFFERENCE,
    EITHER,
    BOTH,
    NEGATION,
    RELATION,
    SUM,
    REMAINDER,
    QUOTIENT,
    PRODUCT,
    SIGN,
    POWER,
};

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
    [TOKEN_BACKSLASH] = {QUOTIENT, BASIC_OP_DIVIDE, false},
    [TOKEN_POWER] = {POWER, BASIC_OP_POWER, false},
};

/* These are operators only where one is due, so IFXORY is still IF X OR Y. Microsoft's early BASIC
 * has the first alone. */
static const struct {
    char word[4];
    Operator binary;
} WORDS[] = {
    {"XOR", {DIFFERENCE, BASIC_OP_XOR, false}},
    {"MOD", {REMAINDER, BASIC_OP_MOD, false}},
    {"EQV", {EQUIVALENCE, BASIC_OP_XOR, false}},
    {"IMP", {IMPLICATION, BASIC_OP_OR, false}},
};

static const Operator *peek_operator(const BasicParser *parser) {
    const char *text = parser->scanner.folded + parser_column(parser);
    int count =
        parser->dialect == BASIC_QUICK ? COUNT_OF(WORDS) : parser->dialect == BASIC_MICROSOFT;
    for (int i = 0; i < count && parser_peek(parser) == TOKEN_NAME; i++) {
        if (strncmp(text, WORDS[i].word, 3) == 0 && !(text[3] >= 'A' && text[3] <= 'Z') &&
            (text[3] == '\0' || !strchr("_" BASIC_SUFFIXES, text[3]))) {
            return &WORDS[i].binary;
        }
    }
    return &OPERATORS[parser_peek(parser)];
}

static BasicValue parse_above(BasicParser *parser, int priority);

static void check_type(BasicParser *parser, int column, BasicValue value, bool is_string) {
    if (value.is_string != is_string) {
        parser_fail_at(parser, column,
                       is_string ? N_("a string is needed here, not a number")
                                 : N_("a number is needed here, not a string"),
                       NULL);
    }
}

bool basic_shows_double(BasicValue value) {
    return !value.is_string && value.type != BASIC_SINGLE;
}

BasicValue parser_apply(BasicParser *parser, BasicOp op, BasicValue left, BasicValue right) {
    bool is_binary = basic_op_info(op)->c == BASIC_USE_READ;
    if (op >= BASIC_OP_AND || op == BASIC_OP_MOD) {
        left = parser_whole(parser, left);
        right = is_binary ? parser_whole(parser, right) : right;
    }
    BasicValue result = parser_compute(parser, op, false, left.slot, right.slot);
    if (parser->dialect != BASIC_QUICK) {
        return result;
    }
    right = is_binary ? right : left;
    bool keeps_whole = op == BASIC_OP_ADD || op == BASIC_OP_SUBTRACT || op == BASIC_OP_MULTIPLY ||
                       op == BASIC_OP_NEGATE || op == BASIC_OP_ABS;
    bool makes_whole = op >= BASIC_OP_EQUAL || op == BASIC_OP_MOD || op == BASIC_OP_SGN;
    result.is_whole = makes_whole || op == BASIC_OP_INT || op == BASIC_OP_FIX ||
                      (keeps_whole && left.is_whole && right.is_whole);
    if (!makes_whole && (left.type == BASIC_DOUBLE || right.type == BASIC_DOUBLE)) {
        result.type = BASIC_DOUBLE;
    } else if (makes_whole ||
               (result.is_whole && left.type != BASIC_SINGLE && right.type != BASIC_SINGLE)) {
        result.type = BASIC_LONG;
    }
    return result;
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
    if (sign != TOKEN_PLUS || parser->dialect != BASIC_QUICK) {
        check_type(parser, column, value, false);
    }
    if (sign == TOKEN_PLUS || parser_failed(parser)) {
        return value;
    }
    if (sign == TOKEN_MINUS && value.is_constant) {
        parser->code->numbers[value.slot] *= -1;
        return value;
    }
    return parser_apply(parser, sign == TOKEN_NOT ? BASIC_OP_NOT : BASIC_OP_NEGATE, value,
                        (BasicValue){0});
}

static BasicValue combine(BasicParser *parser, const Operator *binary, BasicValue left,
                          BasicValue right) {
    BasicValue none = {0};
    if (left.is_string && binary->op == BASIC_OP_ADD) {
        return parser_compute(parser, BASIC_OP_JOIN, true, left.slot, right.slot);
    }
    if (left.is_string) {
        left = parser_compute(parser, BASIC_OP_COMPARE, false, left.slot, right.slot);
        right = parser_constant(parser, 0);
    }
    if (binary->priority == QUOTIENT) {
        left = parser_whole(parser, left);
        right = parser_whole(parser, right);
    } else if (binary->priority == IMPLICATION) {
        left = parser_apply(parser, BASIC_OP_NOT, left, none);
    }
    BasicValue result = binary->swaps ? parser_apply(parser, binary->op, right, left)
                                      : parser_apply(parser, binary->op, left, right);
    if (binary->priority == QUOTIENT) {
        result = parser_apply(parser, BASIC_OP_FIX, result, none);
        result.type = BASIC_LONG;
    }
    return binary->priority == EQUIVALENCE ? parser_apply(parser, BASIC_OP_NOT, result, none)
                                           : result;
}

BasicValue parser_relate(BasicParser *parser, BasicTokenKind relation, BasicValue left,
                         BasicValue right) {
    return combine(parser, &OPERATORS[relation], left, right);
}

/* Takes the operator and its right side. */
static BasicValue parse_operation(BasicParser *parser, BasicValue left) {
    const Operator *binary = peek_operator(parser);
    bool any_string = basic_is_microsoft(parser->dialect);
    bool joins = binary->op == BASIC_OP_ADD && any_string;
    bool compares = binary->op == BASIC_OP_EQUAL || binary->op == BASIC_OP_UNEQUAL ||
                    (binary->priority == RELATION && any_string);
    if (left.is_string && !joins && !compares) {
        parser_fail(parser, N_("this operator does not work on strings"));
    }
    left = parser_steady(parser, left);
    const BasicToken *token = &parser->scanner.token;
    basic_scan_at(&parser->scanner, token->kind == TOKEN_NAME ? token->start + 3 : token->end);
    int column = parser_column(parser);
    BasicValue right = parse_above(parser, binary->priority);
    check_type(parser, column, right, left.is_string);
    return combine(parser, binary, left, right);
}

static BasicValue parse_above(BasicParser *parser, int priority) {
    BasicValue value = {0};
    if (parser_descend(parser)) {
        value = parse_signed(parser, priority);
        while (peek_operator(parser)->priority > priority) {
            int column = parser_column(parser);
            value = parser_mark(parser, column, parse_operation(parser, value));
        }
    }
    parser->depth--;
    return value;
}

/* Only in Microsoft's BASIC is a relation a number. */
BasicValue parse_expression(BasicParser *parser) {
    return parse_above(parser, basic_is_microsoft(parser->dialect) ? NONE : RELATION);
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
    if (basic_is_microsoft(parser->dialect)) {
        return parse_number(parser);
    }
    BasicValue left = parse_expression(parser);
    if (peek_operator(parser)->priority != RELATION) {
        parser_fail(parser, N_("a relation such as = or < is expected here"));
        return left;
    }
    return parse_operation(parser, left);
}
