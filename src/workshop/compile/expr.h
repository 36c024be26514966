/* Expressions. Each distinct one is kept once, so equal expressions have equal numbers. */
#pragma once

#include "calc/opcode.h"
#include "workshop/set.h"

/* What an expression is, beside the opcodes that compute. Those take `a` from Y and `b` from X, or
 * `a` alone from X. The МК-61's OP_ABS, OP_SIGN, OP_WHOLE and OP_FRACTION stand on any model. */
enum {
    EXPR_NUMBER = 0x100,
    EXPR_VARIABLE, /* `index` */
    EXPR_ELEMENT,  /* of the array that is variable `index`, at the whole number `a` */
    EXPR_FLOOR,
    EXPR_FLOOR_PLUS, /* of a number that is not negative */
    EXPR_REMAINDER,  /* a − b · EXPR_FLOOR_PLUS(a / b); it may use the variable `index` */
    EXPR_MODULO,     /* the same with EXPR_FLOOR */
    /* The rest are gone before the stack is planned. */
    EXPR_NEAREST, /* as a subscript is rounded; `index` is 1 if it may be negative */
    EXPR_ROUND,
    EXPR_FIT,   /* `a`, which is a whole number of `index` bits */
    EXPR_HOLDS, /* -1 if `a` passes the test `index`, else 0 */
    EXPR_AND,   /* of these four, `index` is the address in BASIC's code */
    EXPR_OR,
    EXPR_XOR,
    EXPR_NOT,
};

typedef struct {
    int op, a, b, index; /* `a` and `b` are expressions, or 0 */
    Dec number;
    double real; /* the same number */
    int weight;  /* at most this many values are needed to compute it */
    Set reads;
    int chain;
} Expr;

enum { EXPR_BUCKETS = 1024 };

/* A zeroed one is empty. Adding an expression moves `at`. */
typedef struct {
    Expr *at;
    int count;
    size_t capacity;
    int buckets[EXPR_BUCKETS];
} Exprs;

int expr_new(Exprs *exprs, int op, int a, int b, int index);
int expr_of_dec(Exprs *exprs, Dec number);
int expr_number(Exprs *exprs, double number);
int expr_variable(Exprs *exprs, int variable);
int expr_unary(Exprs *exprs, int op, int a);
int expr_binary(Exprs *exprs, int op, int a, int b);

static inline bool expr_is_cut(const Expr *expr) {
    return expr->op == EXPR_FLOOR || expr->op == EXPR_FLOOR_PLUS || expr->op == OP_WHOLE;
}

static inline bool op_is_remainder(int op) {
    return op == EXPR_REMAINDER || op == EXPR_MODULO;
}

bool expr_is_number(const Exprs *exprs, int expr, double number);
/* The variable that it is, or -1. */
int expr_as_variable(const Exprs *exprs, int expr);

/* The divisor d, if the difference is n − d · INT(n / d); or 0. *cut gets the operation of INT. */
int expr_modulus(const Exprs *exprs, const Expr *difference, int *cut);

/* The same with each variable v made `names[v]`. */
int expr_rename(Exprs *exprs, int expr, const int *names);
/* The same with `fresh` wherever `old` stood. */
int expr_replace(Exprs *exprs, int expr, int old, int fresh);

/* What the calculator gives; `b` is ignored by a function of one number. False if that is ЕГГОГ or
 * out of range. */
bool expr_compute(int op, Dec a, Dec b, Dec *result);
