#include <math.h>

#include "workshop/compile/lowering.h"

enum {
    WEIGHT_MAX = 24, /* so that any statement fits into one plan of the stack */
    CHAIN_MAX = 6,   /* a higher power is shorter as a loop */
    MULTIPLIED_MAX = 99,
};

static const char *name_of(const BasicCode *code, uint32_t slot) {
    for (uint32_t i = 0; i < code->count.symbols; i++) {
        if (code->symbols[i].kind == BASIC_SYMBOL_NUMBER && code->symbols[i].slot == slot) {
            return code->symbols[i].name;
        }
    }
    return NULL;
}

int lower_read_any(Lowering *lowering, uint32_t slot) {
    const BasicCode *code = lowering->code;
    BasicSlotKind kind = code->number_slots[slot].kind;
    for (int i = 0; i < lowering->waiting_count; i++) {
        if (lowering->waiting[i] == slot) {
            lowering->waiting[i] = lowering->waiting[--lowering->waiting_count];
        }
    }
    if (lowering->slots[slot] != 0) {
        return lowering->slots[slot];
    }
    if (kind != BASIC_SLOT_CONSTANT) {
        Role role = kind == BASIC_SLOT_VARIABLE ? ROLE_PLAIN : ROLE_HIDDEN;
        int variable =
            lower_variable(lowering, role, role == ROLE_PLAIN ? name_of(code, slot) : NULL);
        return lowering->slots[slot] = expr_variable(lowering->exprs, variable);
    }
    if (fabs(code->numbers[slot]) >= 9.99999995e99) {
        source_refuse(lowering->source, lowering->address,
                      N_("a number is too large for the calculator"));
    }
    return expr_number(lowering->exprs, code->numbers[slot]);
}

bool lower_is_truth(const Exprs *exprs, int expr) {
    const Expr *whole = &exprs->at[expr];
    bool is_logic = whole->op == EXPR_AND || whole->op == EXPR_OR || whole->op == EXPR_NOT;
    return whole->op == EXPR_HOLDS || (is_logic && lower_is_truth(exprs, whole->a));
}

int lower_keep(Lowering *lowering, int value) {
    int variable = lower_variable(lowering, ROLE_HIDDEN, NULL);
    if (lower_is_truth(lowering->exprs, value)) {
        int yes = lower_label(lowering), done = lower_label(lowering);
        lower_set(lowering, variable, expr_number(lowering->exprs, 0));
        lower_branch(lowering, value, yes, done);
        lowering->tail = yes;
        lower_set(lowering, variable, expr_number(lowering->exprs, -1));
        lower_goto(lowering, done);
        lowering->tail = done;
    } else {
        lower_set(lowering, variable, value);
    }
    return expr_variable(lowering->exprs, variable);
}

static int as_number(Lowering *lowering, int expr) {
    return lower_is_truth(lowering->exprs, expr) ? lower_keep(lowering, expr) : expr;
}

int lower_read(Lowering *lowering, uint32_t slot) {
    return as_number(lowering, lower_read_any(lowering, slot));
}

void lower_keep_waiting(Lowering *lowering) {
    for (; lowering->waiting_count > 0; lowering->waiting_count--) {
        int *value = &lowering->slots[lowering->waiting[lowering->waiting_count - 1]];
        *value = lower_keep(lowering, *value);
    }
}

static int lighten(Lowering *lowering, int value) {
    bool is_heavy = lowering->exprs->at[value].weight > WEIGHT_MAX;
    return is_heavy && !lower_is_truth(lowering->exprs, value) ? lower_keep(lowering, value)
                                                               : value;
}

void lower_write(Lowering *lowering, uint32_t slot, int value) {
    if (lowering->code->number_slots[slot].kind == BASIC_SLOT_TEMPORARY) {
        lowering->slots[slot] = lighten(lowering, value);
        lowering->waiting[lowering->waiting_count++] = slot;
        return;
    }
    value = as_number(lowering, value);
    lower_keep_waiting(lowering);
    int variable = lower_read(lowering, slot);
    lower_set(lowering, lowering->exprs->at[variable].index, value);
}

int lower_compare(Lowering *lowering, BasicOp relation, int left, int right) {
    static const int TESTS[] = {OP_IF_ZERO, OP_IF_NONZERO, OP_IF_NEGATIVE, OP_IF_NONNEGATIVE};
    int difference = relation == BASIC_OP_AT_MOST
                         ? expr_binary(lowering->exprs, OP_SUB, right, left)
                         : expr_binary(lowering->exprs, OP_SUB, left, right);
    return expr_new(lowering->exprs, EXPR_HOLDS, difference, 0, TESTS[relation - BASIC_OP_EQUAL]);
}

/* The key x^y is inexact and refuses a negative base, so it is only for what cannot be multiplied
 * out. The ranges will drop the parts that a program has no use for. */
static void add_power_routine(Lowering *lowering) {
    Exprs *exprs = lowering->exprs;
    int rest = lower_variable(lowering, ROLE_HIDDEN, NULL);
    lowering->base = lower_variable(lowering, ROLE_HIDDEN, NULL);
    lowering->exponent = lower_variable(lowering, ROLE_HIDDEN, NULL);
    lowering->product = lower_variable(lowering, ROLE_HIDDEN, NULL);
    int x = expr_variable(exprs, lowering->base), y = expr_variable(exprs, lowering->exponent);
    int left = expr_variable(exprs, rest), product = expr_variable(exprs, lowering->product);
    int size = expr_unary(exprs, OP_ABS, y);
    int one = expr_number(exprs, 1), most = expr_number(exprs, MULTIPLIED_MAX);
    int tail = lowering->tail, again = lower_label(lowering), by_key = lower_label(lowering);
    int multiplied = lower_label(lowering), done = lower_label(lowering);

    lowering->tail = lowering->power = lower_label(lowering);
    lower_set(lowering, lowering->product, one);
    lower_set(lowering, rest, size);
    lower_if(lowering, OP_IF_NEGATIVE, expr_binary(exprs, OP_SUB, most, size), by_key);
    lower_goto(lowering, again);
    lowering->tail = again;
    lower_if(lowering, OP_IF_ZERO, left, multiplied);
    lower_set(lowering, rest, expr_binary(exprs, OP_SUB, left, one));
    lower_if(lowering, OP_IF_NEGATIVE, left, by_key);
    lower_set(lowering, lowering->product, expr_binary(exprs, OP_MUL, product, x));
    lower_goto(lowering, again);
    lowering->tail = by_key;
    lower_set(lowering, lowering->product, expr_binary(exprs, OP_POWER, y, x));
    lower_goto(lowering, done);
    lowering->tail = multiplied;
    lower_if(lowering, OP_IF_NONNEGATIVE, y, done);
    lower_set(lowering, lowering->product, expr_unary(exprs, OP_RECIPROCAL, product));
    lower_goto(lowering, done);
    lowering->tail = done;
    lower_add(lowering, DO_RETURN);
    lowering->tail = tail;
}

static int lower_power(Lowering *lowering, int base, int exponent) {
    Exprs *exprs = lowering->exprs;
    Expr y = exprs->at[exponent];
    double times = fabs(y.real);
    if (y.op == EXPR_NUMBER && (times > MULTIPLIED_MAX || fabs(times - round(times)) > 1e-7)) {
        return expr_binary(exprs, OP_POWER, exponent, base);
    }
    if (y.op == EXPR_NUMBER && times <= CHAIN_MAX && times == floor(times)) {
        int product = times == 0 ? expr_number(exprs, 1) : lower_keep(lowering, base);
        int factor = product;
        for (int i = 1; i < times; i++) {
            product = expr_binary(exprs, OP_MUL, product, factor);
        }
        return y.real < 0 ? expr_unary(exprs, OP_RECIPROCAL, product) : product;
    }
    if (lowering->power == NOWHERE) {
        add_power_routine(lowering);
    }
    lower_set(lowering, lowering->base, base);
    lower_set(lowering, lowering->exponent, exponent);
    lower_add(lowering, DO_CALL)->other = lowering->power;
    return lower_keep(lowering, expr_variable(exprs, lowering->product));
}

/* The МК-61's СЧ will not do: [x] and its kin overwrite its seed, and it falls into short cycles.
 * This sum has four decimals and is exact, so all 10,000 fractions come before any comes again. The
 * term is what 7 e^x gives. */
#define RANDOM_FACTOR 81
#define RANDOM_TERM 1096.6331

Dec lower_next_random(Dec seed) {
    dec_mul(seed, dec_from_int(RANDOM_FACTOR), &seed);
    dec_add(seed, dec_from_double(RANDOM_TERM), &seed);
    return dec_normalize(dec_fraction(seed));
}

static int lower_random(Lowering *lowering, const BasicInstruction *instruction) {
    Exprs *exprs = lowering->exprs;
    Form *form = lowering->form;
    Expr argument = exprs->at[lower_read(lowering, instruction->b)];
    if (argument.op == EXPR_NUMBER && argument.real <= 0) {
        source_refuse(lowering->source, lowering->address,
                      N_("the calculator's RND can only give the next number: write RND(1)"));
    }
    if (form->seed < 0) {
        form->seed = lower_variable(lowering, ROLE_SEED, "RND");
    }
    int seed = expr_variable(exprs, form->seed);
    int sum = expr_binary(exprs, OP_MUL, seed, expr_number(exprs, RANDOM_FACTOR));
    sum = expr_binary(exprs, OP_ADD, sum, expr_number(exprs, RANDOM_TERM));
    lower_set(lowering, form->seed, expr_unary(exprs, OP_FRACTION, sum));
    return lower_keep(lowering, seed);
}

static int lower_logic(Lowering *lowering, const BasicInstruction *instruction) {
    Exprs *exprs = lowering->exprs;
    int op = EXPR_AND + (instruction->op - BASIC_OP_AND),
        a = lower_read_any(lowering, instruction->b);
    int b = op == EXPR_NOT ? 0 : lower_read_any(lowering, instruction->c);
    if (op == EXPR_XOR || !lower_is_truth(exprs, a) || (b != 0 && !lower_is_truth(exprs, b))) {
        a = as_number(lowering, a);
        b = as_number(lowering, b);
    }
    return expr_new(exprs, op, a, b, (int)lowering->address);
}

/* The operation that does the same as a function of BASIC, or 0. */
static int key_of(BasicOp op) {
    static const int KEYS[BASIC_OP_COUNT] = {
        [BASIC_OP_ADD] = OP_ADD,
        [BASIC_OP_SUBTRACT] = OP_SUB,
        [BASIC_OP_MULTIPLY] = OP_MUL,
        [BASIC_OP_DIVIDE] = OP_DIV,
        [BASIC_OP_NEGATE] = OP_NEGATE,
        [BASIC_OP_INT] = EXPR_FLOOR,
        [BASIC_OP_FIX] = OP_WHOLE,
        [BASIC_OP_FRAC] = OP_FRACTION,
        [BASIC_OP_ROUND] = EXPR_ROUND,
        [BASIC_OP_ABS] = OP_ABS,
        [BASIC_OP_SGN] = OP_SIGN,
        [BASIC_OP_SQR] = OP_SQRT,
        [BASIC_OP_SIN] = OP_SIN,
        [BASIC_OP_COS] = OP_COS,
        [BASIC_OP_TAN] = OP_TG,
        [BASIC_OP_ASIN] = OP_ARCSIN,
        [BASIC_OP_ACOS] = OP_ARCCOS,
        [BASIC_OP_ATN] = OP_ARCTG,
        [BASIC_OP_EXP] = OP_EXP,
        [BASIC_OP_EXP10] = OP_POW10,
        [BASIC_OP_LOG] = OP_LN,
        [BASIC_OP_LOG10] = OP_LG,
        [BASIC_OP_TO_HM] = OP_TO_HM,
        [BASIC_OP_TO_HMS] = OP_TO_HMS,
        [BASIC_OP_FROM_MINUTES] = OP_FROM_HM,
        [BASIC_OP_FROM_SECONDS] = OP_FROM_HMS,
    };
    return KEYS[op];
}

static int lower_arithmetic(Lowering *lowering, const BasicInstruction *instruction) {
    Exprs *exprs = lowering->exprs;
    const BasicOpInfo *info = basic_op_info(instruction->op);
    int b = info->b == BASIC_USE_READ ? lower_read(lowering, instruction->b) : 0;
    int c = info->c == BASIC_USE_READ ? lower_read(lowering, instruction->c) : 0;
    switch (instruction->op) {
    case BASIC_OP_MOVE: return b;
    case BASIC_OP_PI: return expr_of_dec(exprs, dec_pi());
    case BASIC_OP_FIT: return expr_new(exprs, EXPR_FIT, b, 0, instruction->index);
    case BASIC_OP_POWER: return lower_power(lowering, b, c);
    case BASIC_OP_EQUAL ... BASIC_OP_AT_MOST: return lower_compare(lowering, instruction->op, b, c);
    case BASIC_OP_MOD: {
        int times = expr_unary(exprs, OP_WHOLE, expr_binary(exprs, OP_DIV, b, c));
        return expr_binary(exprs, OP_SUB, b, expr_binary(exprs, OP_MUL, times, c));
    }
    case BASIC_OP_INT:
        return expr_unary(exprs, lowering->source->assumes_positive ? EXPR_FLOOR_PLUS : EXPR_FLOOR,
                          b);
    case BASIC_OP_NEGATE:
        if (exprs->at[b].op == EXPR_NUMBER) {
            return expr_number(exprs, -exprs->at[b].real);
        }
        break;
    case BASIC_OP_TO_HM ... BASIC_OP_FROM_SECONDS:
        if (!model_is_extended(lowering->source->model)) {
            source_refuse(lowering->source, lowering->address,
                          N_("only the МК-61 and МК-52 have %s"), info->name);
        }
        break;
    default: break;
    }
    return expr_binary(exprs, key_of(instruction->op), b, c);
}

bool lower_value(Lowering *lowering, const BasicInstruction *instruction) {
    int value;
    switch (instruction->op) {
    case BASIC_OP_MOVE ... BASIC_OP_AT_MOST: value = lower_arithmetic(lowering, instruction); break;
    case BASIC_OP_AND ... BASIC_OP_NOT: value = lower_logic(lowering, instruction); break;
    case BASIC_OP_RND: value = lower_random(lowering, instruction); break;
    default: return false;
    }
    lower_write(lowering, instruction->a, value);
    return true;
}
