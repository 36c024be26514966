#include "workshop/compile/expr.h"

#include <math.h>

#include "base/memory.h"
#include "calc/machine.h"

static int own_weight(int op) {
    switch (op) {
    case OP_WHOLE: return 4;
    case OP_FRACTION: return 5;
    case EXPR_NEAREST:
    case EXPR_ELEMENT: return 3;
    case EXPR_ROUND: return 6;
    case EXPR_AND ... EXPR_NOT: return 9;
    default: return 1;
    }
}

static int intern(Exprs *exprs, Expr expr) {
    uint64_t hash = expr.number.bits + (expr.number.bits >> 32);
    hash = (((hash * 31 + expr.op) * 61 + expr.a) * 127 + expr.b) * 7 + expr.index;
    int *bucket = &exprs->buckets[hash % EXPR_BUCKETS];
    for (int at = *bucket; at != 0; at = exprs->at[at].chain) {
        const Expr *old = &exprs->at[at];
        if (old->op == expr.op && old->a == expr.a && old->b == expr.b &&
            old->index == expr.index && old->number.bits == expr.number.bits) {
            return at;
        }
    }
    exprs->at = memory_reserve(exprs->at, &exprs->capacity, (size_t)exprs->count + 2, sizeof(Expr));
    if (exprs->count == 0) {
        exprs->at[exprs->count++] = (Expr){0};
    }
    const Expr *a = &exprs->at[expr.a], *b = &exprs->at[expr.b];
    expr.real = dec_to_double(expr.number);
    expr.weight = own_weight(expr.op) + a->weight + (expr.a == expr.b ? 0 : b->weight);
    expr.reads = set_union(a->reads, b->reads);
    if (expr.op == EXPR_VARIABLE || expr.op == EXPR_ELEMENT) {
        set_add(&expr.reads, expr.index);
    }
    expr.chain = *bucket;
    exprs->at[exprs->count] = expr;
    return *bucket = exprs->count++;
}

int expr_new(Exprs *exprs, int op, int a, int b, int index) {
    return intern(exprs, (Expr){.op = op, .a = a, .b = b, .index = index});
}

int expr_of_dec(Exprs *exprs, Dec number) {
    return intern(exprs, (Expr){.op = EXPR_NUMBER, .number = number});
}

int expr_number(Exprs *exprs, double number) {
    return expr_of_dec(exprs, dec_from_double(number));
}

int expr_variable(Exprs *exprs, int variable) {
    return expr_new(exprs, EXPR_VARIABLE, 0, 0, variable);
}

int expr_unary(Exprs *exprs, int op, int a) {
    return expr_new(exprs, op, a, 0, 0);
}

int expr_binary(Exprs *exprs, int op, int a, int b) {
    return expr_new(exprs, op, a, b, 0);
}

bool expr_is_number(const Exprs *exprs, int expr, double number) {
    return exprs->at[expr].op == EXPR_NUMBER && exprs->at[expr].real == number;
}

int expr_as_variable(const Exprs *exprs, int expr) {
    return exprs->at[expr].op == EXPR_VARIABLE ? exprs->at[expr].index : -1;
}

int expr_modulus(const Exprs *exprs, const Expr *difference, int *cut) {
    const Expr *product = &exprs->at[difference->b];
    for (int side = 0; side < 2 && product->op == OP_MUL; side++) {
        const Expr *times = &exprs->at[side ? product->a : product->b];
        const Expr *quotient = &exprs->at[times->a];
        int divisor = side ? product->b : product->a;
        if (expr_is_cut(times) && quotient->op == OP_DIV && quotient->a == difference->a &&
            quotient->b == divisor) {
            *cut = times->op;
            return divisor;
        }
    }
    return 0;
}

int expr_rename(Exprs *exprs, int expr, const int *names) {
    Expr old = exprs->at[expr];
    if (set_is_empty(old.reads)) {
        return expr;
    }
    int a = expr_rename(exprs, old.a, names), b = expr_rename(exprs, old.b, names);
    bool is_named = old.op == EXPR_VARIABLE || old.op == EXPR_ELEMENT;
    return expr_new(exprs, old.op, a, b, is_named ? names[old.index] : old.index);
}

int expr_replace(Exprs *exprs, int expr, int old, int fresh) {
    Expr whole = exprs->at[expr];
    if (expr == old || whole.a == 0) {
        return expr == old ? fresh : expr;
    }
    int a = expr_replace(exprs, whole.a, old, fresh), b = expr_replace(exprs, whole.b, old, fresh);
    return expr_new(exprs, whole.op, a, b, whole.index);
}

bool expr_compute(int op, Dec a, Dec b, Dec *result) {
    if (op == EXPR_FLOOR || op == EXPR_FLOOR_PLUS || op == EXPR_NEAREST) {
        *result = dec_from_double(floor(dec_to_double(a) + (op == EXPR_NEAREST ? 0.5 : 0)));
        return true;
    }
    if (op == OP_NEGATE) {
        *result = dec_normalize(dec_negate(a));
        return true;
    }
    if (op >= EXPR_NUMBER) {
        return false;
    }
    CalcState state = {.model = MODEL_MK61};
    bool is_unary = opcode_info((uint8_t)op)->stack == STACK_UNARY;
    if (function_evaluate(&state, (uint8_t)op, a, is_unary ? a : b, result) != CALC_FAULT_NONE) {
        return false;
    }
    *result = dec_normalize(*result);
    return dec_is_regular(*result);
}
