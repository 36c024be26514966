#include <math.h>
#include <stdlib.h>

#include "decimal/num.h"
#include "workshop/compile/passes.h"
#include "workshop/compile/ranges.h"
#include "workshop/steps/numbers.h"

typedef struct {
    Form *form;
    Exprs *exprs;
    Choices *choices;
    bool is_last, is_extended;
    const Bounds *known;
} Folder;

static int make(Folder *folder, int op, int a, int b, int index);

static Expr peek(const Folder *folder, int expr) {
    return folder->exprs->at[expr];
}

static Bounds bounds(const Folder *folder, int expr) {
    return bounds_of(folder->form, folder->known, expr);
}

static int number(Folder *folder, double value) {
    return expr_number(folder->exprs, value);
}

static int unary(Folder *folder, int op, int a) {
    return make(folder, op, a, 0, 0);
}

static int binary(Folder *folder, int op, int a, int b) {
    return make(folder, op, a, b, 0);
}

static bool is_negative(const Folder *folder, int expr) {
    Expr whole = peek(folder, expr);
    return whole.op == OP_NEGATE || (whole.op == EXPR_NUMBER && whole.real < 0);
}

/* Whole, and so small that sums of a few such are exact. */
static bool is_small(Bounds of) {
    return of.is_whole && of.low >= -COUNT_MAX && of.high <= COUNT_MAX;
}

/* A whole constant of which a few may be added to a small number. */
static bool is_slight(const Folder *folder, int expr) {
    Expr whole = peek(folder, expr);
    return whole.op == EXPR_NUMBER && whole.real == floor(whole.real) &&
           fabs(whole.real) < COUNT_MAX / 20;
}

/* Each of these gives a simpler expression that is equal, or 0. */

static int fold_sum(Folder *folder, int op, int a, int b) {
    Expr left = peek(folder, a), right = peek(folder, b);
    if (expr_is_number(folder->exprs, b, 0)) {
        return a;
    }
    if (expr_is_number(folder->exprs, a, 0)) {
        return op == OP_ADD ? b : unary(folder, OP_NEGATE, b);
    }
    if (is_negative(folder, b)) {
        return binary(folder, op == OP_ADD ? OP_SUB : OP_ADD, a, unary(folder, OP_NEGATE, b));
    }
    if (op == OP_ADD && (is_negative(folder, a) || left.op == EXPR_NUMBER) &&
        right.op != EXPR_NUMBER) {
        return binary(folder, OP_ADD, b, a);
    }
    if (op == OP_SUB && a == b) {
        return number(folder, 0);
    }
    if (op == OP_SUB && folder->is_extended && right.op == EXPR_FLOOR_PLUS && right.a == a) {
        return expr_new(folder->exprs, OP_FRACTION, a, 0, 1);
    }
    if ((left.op == OP_ADD || left.op == OP_SUB) && is_slight(folder, b) &&
        is_slight(folder, left.b) && is_small(bounds(folder, left.a))) {
        Expr inner = peek(folder, left.b);
        double sum = (left.op == OP_ADD ? inner.real : -inner.real) +
                     (op == OP_ADD ? right.real : -right.real);
        return binary(folder, OP_ADD, left.a, number(folder, sum));
    }
    if (op == OP_SUB && left.op == EXPR_NUMBER && (right.op == OP_ADD || right.op == OP_SUB) &&
        is_slight(folder, a) && is_slight(folder, right.b) && is_small(bounds(folder, right.a))) {
        return binary(folder, OP_SUB,
                      binary(folder, right.op == OP_ADD ? OP_SUB : OP_ADD, a, right.b), right.a);
    }
    return 0;
}

/* A sign is drawn out of a product, where a sum may take it in. */
static int fold_product(Folder *folder, int op, int a, int b) {
    Expr left = peek(folder, a), right = peek(folder, b);
    if (expr_is_number(folder->exprs, b, 1)) {
        return a;
    }
    if (expr_is_number(folder->exprs, a, 1)) {
        return op == OP_MUL ? b : unary(folder, OP_RECIPROCAL, b);
    }
    if (left.op == OP_NEGATE || (left.op == EXPR_NUMBER && left.real < 0 && left.real > -10 &&
                                 left.real == floor(left.real))) {
        return unary(folder, OP_NEGATE, binary(folder, op, unary(folder, OP_NEGATE, a), b));
    }
    if (right.op == OP_NEGATE || expr_is_number(folder->exprs, b, -1)) {
        return unary(folder, OP_NEGATE, binary(folder, op, a, unary(folder, OP_NEGATE, b)));
    }
    return op == OP_MUL && a == b ? unary(folder, OP_SQUARE, a) : 0;
}

static int fold_negation(Folder *folder, int a) {
    Expr inner = peek(folder, a);
    if (inner.op == OP_SUB && is_small(bounds(folder, inner.a)) &&
        is_small(bounds(folder, inner.b))) {
        return binary(folder, OP_SUB, inner.b, inner.a);
    }
    return inner.op == OP_NEGATE ? inner.a : 0;
}

static int fold_cut(Folder *folder, int op, int a, int index) {
    Bounds of = bounds(folder, a);
    if (of.is_whole) {
        return op == OP_FRACTION ? number(folder, 0) : a;
    }
    if ((op == EXPR_FLOOR || op == OP_WHOLE) && of.low >= 0) {
        return unary(folder, EXPR_FLOOR_PLUS, a);
    }
    if (!folder->is_last) {
        return 0;
    }
    switch (op) {
    case EXPR_NEAREST:
        return unary(folder, index ? EXPR_FLOOR : EXPR_FLOOR_PLUS,
                     binary(folder, OP_ADD, a, number(folder, 0.5)));
    case EXPR_ROUND: {
        int size = binary(folder, OP_ADD, unary(folder, OP_ABS, a), number(folder, 0.5));
        size = unary(folder, EXPR_FLOOR_PLUS, size);
        return of.low >= 0 ? size : binary(folder, OP_MUL, size, unary(folder, OP_SIGN, a));
    }
    case OP_WHOLE:
        if (!folder->is_extended) {
            int size = unary(folder, EXPR_FLOOR_PLUS, unary(folder, OP_ABS, a));
            return binary(folder, OP_MUL, size, unary(folder, OP_SIGN, a));
        }
        return 0;
    case OP_FRACTION: /* {x} of a negative whole number is -0, which counts as negative */
        if (!folder->is_extended || (of.low < 0 && index == 0)) {
            return binary(folder, OP_SUB, a, unary(folder, OP_WHOLE, a));
        }
        return 0;
    default: return 0;
    }
}

static bool lies_in(Bounds of, double low, double high) {
    return of.is_whole && of.low >= low && of.high <= high;
}

/* With a truth t, which is -1 or 0, the bits of the other number are kept, lost or turned. */
static int fold_logic(Folder *folder, int op, int a, int b) {
    a = unary(folder, OP_WHOLE, a);
    if (op == EXPR_NOT) {
        return binary(folder, OP_SUB, number(folder, -1), a);
    }
    b = unary(folder, OP_WHOLE, b);
    Bounds left = bounds(folder, a), right = bounds(folder, b);
    if (bounds_are_one(left) && bounds_are_one(right) && is_small(left) && is_small(right)) {
        int32_t x = (int32_t)left.low, y = (int32_t)right.low;
        return number(folder, op == EXPR_AND ? x & y : op == EXPR_OR ? x | y : x ^ y);
    }
    if (lies_in(left, 0, 1) && lies_in(right, 0, 1)) {
        return op == EXPR_AND  ? binary(folder, OP_MUL, a, b)
               : op == EXPR_OR ? unary(folder, OP_SIGN, binary(folder, OP_ADD, a, b))
                               : unary(folder, OP_SQUARE, binary(folder, OP_SUB, a, b));
    }
    if (lies_in(left, -1, 0) || lies_in(right, -1, 0)) {
        int truth = lies_in(left, -1, 0) ? a : b, other = truth == a ? b : a;
        if (op == EXPR_AND) {
            return unary(folder, OP_NEGATE, binary(folder, OP_MUL, truth, other));
        }
        int factor = binary(folder, OP_MUL, truth, number(folder, op == EXPR_OR ? 1 : 2));
        factor = binary(folder, OP_ADD, factor, number(folder, 1));
        return binary(folder, OP_ADD, binary(folder, OP_MUL, other, factor), truth);
    }
    int32_t modulus = lies_in(right, 1, 1023) && bounds_are_one(right) ? (int32_t)right.low + 1 : 3;
    if (op == EXPR_AND && (modulus & (modulus - 1)) == 0 && is_small(left) && left.low > -1e5) {
        int by = number(folder, modulus);
        int times = unary(folder, EXPR_FLOOR, binary(folder, OP_DIV, a, by));
        return binary(folder, OP_SUB, a, binary(folder, OP_MUL, times, by));
    }
    return 0;
}

static int rewrite(Folder *folder, int op, int a, int b, int index) {
    Bounds of = bounds(folder, a);
    switch (op) {
    case OP_ADD:
    case OP_SUB: return fold_sum(folder, op, a, b);
    case OP_MUL:
    case OP_DIV: return fold_product(folder, op, a, b);
    case OP_NEGATE: return fold_negation(folder, a);
    case OP_SQUARE:
    case OP_ABS:
        if (peek(folder, a).op == OP_NEGATE || peek(folder, a).op == OP_ABS) {
            return unary(folder, op, peek(folder, a).a);
        }
        return op == OP_SQUARE ? 0
               : of.low >= 0   ? a
               : of.high <= 0  ? unary(folder, OP_NEGATE, a)
                               : 0;
    case OP_SIGN: return lies_in(of, -1, 1) ? a : 0;
    case OP_WHOLE:
    case OP_FRACTION:
    case EXPR_FLOOR ... EXPR_ROUND: return fold_cut(folder, op, a, index);
    case EXPR_FIT: return folder->is_last || is_small(of) ? a : 0;
    case EXPR_AND ... EXPR_NOT: {
        int simpler = fold_logic(folder, op, a, b);
        if (simpler == 0 && folder->is_last) {
            source_refuse(folder->form->source, (uint32_t)index,
                          N_("the calculator has no bits: AND, OR and XOR can only join "
                             "comparisons and flags"));
            return a;
        }
        return simpler;
    }
    default: return 0;
    }
}

static int make(Folder *folder, int op, int a, int b, int index) {
    int expr = expr_new(folder->exprs, op, a, b, index);
    Bounds of = bounds(folder, expr);
    if (bounds_are_one(of)) {
        return number(folder, of.low);
    }
    int simpler = rewrite(folder, op, a, b, index);
    return simpler != 0 ? simpler : expr;
}

static int fold(Folder *folder, int index) {
    Expr expr = peek(folder, index);
    if (expr.a != 0) {
        int a = fold(folder, expr.a), b = fold(folder, expr.b);
        return make(folder, expr.op, a, b, expr.index);
    }
    if (expr.op != EXPR_VARIABLE || !bounds_are_one(folder->known[expr.index])) {
        return index;
    }
    double value = folder->known[expr.index].low;
    bool is_digit = lies_in(bounds_exactly(value), -1, 9);
    uint32_t place = folder->form->variables[expr.index].place;
    return choose(folder->choices, ASK_KEEP_VARIABLE, place, is_digit ? 1 : 2, 0)
               ? index
               : number(folder, value);
}

/* a − b and b − a are 0 together, but for one pair in each decade: 1 and 0.99999995. */
static bool may_swap(Bounds a, Bounds b) {
    if (!bounds_are_one(b)) {
        return a.is_whole && b.is_whole && (is_small(a) || is_small(b));
    }
    uint32_t digits = (uint32_t)dec_nibbles(dec_from_double(b.low));
    return (a.is_whole && is_small(b)) || (digits != 0x10000000 && digits != 0x99999995);
}

/* Whether a value is 0 or negative can often be told from a part of it. */
static void fold_test(Folder *folder, Statement *test) {
    Expr value = peek(folder, test->value), left = peek(folder, value.a);
    bool asks_zero = test->test == OP_IF_ZERO || test->test == OP_IF_NONZERO;
    int zero = test->test == OP_IF_NEGATIVE ? OP_IF_ZERO : OP_IF_NONZERO;
    if (value.op == OP_SIGN || (asks_zero && (value.op == OP_NEGATE || value.op == OP_ABS))) {
        test->value = value.a;
    } else if (asks_zero && value.op == OP_SUB && left.op == EXPR_FLOOR_PLUS && left.a == value.b) {
        test->value = binary(folder, OP_SUB, value.b, value.a);
    } else if (!asks_zero && value.op == OP_NEGATE && bounds(folder, value.a).low >= 0) {
        test->value = value.a;
        test->test = step_opposite_test(zero);
    } else if (!asks_zero && value.op == OP_SUB && expr_is_number(folder->exprs, value.b, 1) &&
               lies_in(bounds(folder, value.a), 0, BOUND_MAX)) {
        test->value = value.a;
        test->test = zero;
    } else if (asks_zero && value.op == OP_SUB && expr_is_number(folder->exprs, value.b, 1) &&
               lies_in(bounds(folder, value.a), 0, 1)) {
        test->value = value.a;
        test->test = step_opposite_test(test->test);
    } else {
        return;
    }
    fold_test(folder, test);
}

/* The next number above or below; or 0 beside a power of ten, where a comparison is blurred. */
static int neighbour(Folder *folder, double value, int way) {
    Num near = num_unpack(dec_from_double(value));
    near.m += way;
    bool is_sharp = num_size(near) > E7 + 2 && num_size(near) < E8 - 10;
    return is_sharp ? expr_of_dec(folder->exprs, num_pack(near)) : 0;
}

static void find_twin(Folder *folder, Statement *test) {
    Expr value = peek(folder, test->value);
    test->twin = 0;
    if (value.op != OP_SUB) {
        return;
    }
    Bounds a = bounds(folder, value.a), b = bounds(folder, value.b);
    if (test->test == OP_IF_ZERO || test->test == OP_IF_NONZERO) {
        if (may_swap(a, b) || may_swap(b, a)) {
            test->twin = expr_binary(folder->exprs, OP_SUB, value.b, value.a);
            test->twin_test = test->test;
        }
    } else if (bounds_are_one(a) && is_small(a) && b.is_whole) { /* c < n is not n < c + 1 */
        test->twin = binary(folder, OP_SUB, value.b, number(folder, a.low + 1));
        test->twin_test = step_opposite_test(test->test);
    } else if (bounds_are_one(b) && is_small(b) && a.is_whole) {
        test->twin = binary(folder, OP_SUB, number(folder, b.low - 1), value.a);
        test->twin_test = step_opposite_test(test->test);
    } else if (bounds_are_one(a) || bounds_are_one(b)) { /* the same with the next eight digits */
        int near = bounds_are_one(a) ? neighbour(folder, a.low, 1) : neighbour(folder, b.low, -1);
        if (near != 0) {
            test->twin = bounds_are_one(a) ? expr_binary(folder->exprs, OP_SUB, value.b, near)
                                           : expr_binary(folder->exprs, OP_SUB, near, value.a);
            test->twin_test = step_opposite_test(test->test);
        }
    }
}

/* Where a way leads, past the tests that it decides. */
static int thread(const Form *form, Bounds *known, int to) {
    for (int hops = 0; hops < 4 && form->at[to].kind == DO_TEST; hops++) {
        const Statement *test = &form->at[to];
        Verdict verdict = bounds_test(bounds_of(form, known, test->value), test->test);
        if (verdict == VERDICT_OPEN) {
            break;
        }
        to = verdict == VERDICT_PASSES ? test->next : test->other;
    }
    return to;
}

/* All are found before any is changed, since the ranges are those of the old ways. */
static void settle_ways(Form *form, const Ranges *ranges) {
    Form old = {0};
    form_copy(&old, form);
    Bounds known[VARIABLES_MAX];
    for (int at = 0; at < form->count; at++) {
        Statement *statement = &form->at[at];
        if (statement->kind == DO_CALL || !ranges->is_reached[at]) {
            continue;
        }
        int *ways[] = {&statement->next, &statement->other};
        bool is_open[2];
        for (int way = 0; way < 2; way++) {
            is_open[way] = *ways[way] != NOWHERE && ranges_after(&old, ranges, at, way, known);
            *ways[way] = is_open[way] ? thread(&old, known, *ways[way]) : *ways[way];
        }
        if (statement->kind == DO_TEST && is_open[0] != is_open[1]) {
            statement->next = statement->other = *ways[is_open[1]];
        }
    }
    form_free(&old);
}

void pass_fold(Form *form, Choices *choices, bool is_last) {
    Ranges ranges = ranges_new(form);
    Folder folder = {form, form->exprs, choices, is_last, model_is_extended(form->source->model),
                     NULL};
    settle_ways(form, &ranges);
    for (int at = 0; at < form->count; at++) {
        Statement *statement = &form->at[at];
        if (!ranges.is_reached[at]) { /* after a call that has turned out never to return */
            *statement = statement_like(statement, DO_STOP, 0);
            continue;
        }
        folder.known = ranges_before(&ranges, at);
        statement->value = fold(&folder, statement->value);
        statement->where = fold(&folder, statement->where);
        if (statement->kind == DO_TEST) {
            fold_test(&folder, statement);
            if (is_last) {
                find_twin(&folder, statement);
            }
        }
    }
    ranges_free(&ranges);
    form_tidy(form);
}
