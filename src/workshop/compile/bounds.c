#include "workshop/compile/bounds.h"

#include <math.h>

#define EXACT_MAX 1e8 /* whole numbers below it are computed exactly */

static double lesser(double a, double b) {
    return a < b ? a : b;
}

static double greater(double a, double b) {
    return a > b ? a : b;
}

Bounds bounds_exactly(double number) {
    return (Bounds){number, number, number == floor(number)};
}

Bounds bounds_join(Bounds a, Bounds b) {
    return (Bounds){lesser(a.low, b.low), greater(a.high, b.high), a.is_whole && b.is_whole};
}

static Bounds tidy(Bounds bounds) {
    bounds.low = lesser(greater(bounds.low, -BOUND_MAX), BOUND_MAX / 2);
    bounds.high = greater(lesser(bounds.high, BOUND_MAX), -BOUND_MAX / 2);
    return bounds.is_whole ? (Bounds){ceil(bounds.low), floor(bounds.high), true} : bounds;
}

static Bounds negated(Bounds a) {
    return (Bounds){-a.high, -a.low, a.is_whole};
}

static Bounds size_of(Bounds a) {
    return (Bounds){greater(0, greater(a.low, -a.high)), greater(-a.low, a.high), a.is_whole};
}

/* Rounding never changes the sign of a sum, though it may make it 0. */
static double least_sum(double a, double b, bool is_whole) {
    double sum = a + b, size = fabs(a) + fabs(b);
    if (is_whole && size < EXACT_MAX) {
        return sum;
    }
    double least = sum - 2e-7 * size;
    return a >= 0 && b >= 0 ? greater(least, greater(a, b)) : sum >= 0 ? greater(least, 0) : least;
}

static Bounds sum_of(Bounds a, Bounds b) {
    bool is_whole = a.is_whole && b.is_whole;
    Bounds sum = {least_sum(a.low, b.low, is_whole), -least_sum(-a.high, -b.high, is_whole),
                  is_whole};
    if (is_whole && bounds_are_one(b) && fabs(b.low) == 1) {
        sum.low = a.low == -COUNT_MAX ? a.low : sum.low;
        sum.high = a.high == COUNT_MAX ? a.high : sum.high;
    }
    return sum;
}

/* A product or a quotient is cut, or else rounded at its ninth digit. */
static double least_cut(double exact, bool is_whole) {
    return is_whole && fabs(exact) < EXACT_MAX ? exact : exact * (exact > 0 ? 1 - 11e-8 : 1 + 6e-8);
}

static Bounds corners(double p, double q, double r, double s, bool is_whole) {
    double low = lesser(lesser(p, q), lesser(r, s)), high = greater(greater(p, q), greater(r, s));
    return (Bounds){least_cut(low, is_whole), -least_cut(-high, is_whole), is_whole};
}

static Bounds product_of(Bounds a, Bounds b) {
    return corners(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high,
                   a.is_whole && b.is_whole);
}

static Bounds quotient_of(Bounds a, Bounds b) {
    double least = b.is_whole ? 1 : 1e-100; /* of a divisor, which is not 0 */
    if (b.low < 0 && b.high > 0) {
        return bounds_join(quotient_of(a, (Bounds){b.low, 0, b.is_whole}),
                           quotient_of(a, (Bounds){0, b.high, b.is_whole}));
    }
    if (b.high <= 0) {
        a = negated(a);
        b = negated(b);
    }
    double low = greater(b.low, least), high = greater(b.high, least);
    return corners(a.low / low, a.low / high, a.high / low, a.high / high, false);
}

static Bounds fraction_of(Bounds a) {
    return (Bounds){a.low < 0 ? -1 : 0, a.low >= 1 ? 0.9999999 : 1, a.is_whole};
}

static Bounds difference_of(const Form *form, const Bounds *known, const Expr *expr, Bounds a,
                            Bounds b) {
    const Expr *exprs = form->exprs->at;
    if (expr_is_cut(&exprs[expr->b]) && exprs[expr->b].a == expr->a) {
        return fraction_of(a);
    }
    int cut, divisor = expr_modulus(form->exprs, expr, &cut);
    if (divisor != 0 && a.is_whole && a.low >= 0 && a.high < EXACT_MAX) {
        Bounds modulus = bounds_of(form, known, divisor);
        if (bounds_are_count(modulus, 1)) {
            return (Bounds){0, lesser(a.high, modulus.high - 1), true};
        }
    }
    Bounds difference = sum_of(a, negated(b));
    if (b.is_whole && b.low >= 0 && a.high >= b.low && a.high < EXACT_MAX / 10) {
        difference.high =
            lesser(difference.high, a.high * (1 + 1e-14) - b.low); /* no digit is lost */
    }
    return difference;
}

static Bounds logic_of(int op, Bounds a, Bounds b) {
    Bounds both = op == EXPR_NOT ? a : bounds_join(a, b);
    if (op == EXPR_NOT) {
        return sum_of(negated((Bounds){floor(a.low), ceil(a.high), true}), bounds_exactly(-1));
    }
    if (both.is_whole && both.high - both.low <= 1 && both.low >= -1 && both.high <= 1) {
        return bounds_join(both, bounds_exactly(0));
    }
    if (op == EXPR_AND && (a.low >= 0 || b.low >= 0)) {
        return (Bounds){0,
                        ceil(a.low < 0   ? b.high
                             : b.low < 0 ? a.high
                                         : lesser(a.high, b.high)),
                        true};
    }
    return (Bounds){-0x1p32, 0x1p32, true};
}

static double sign_of(double number) {
    return (number > 0) - (number < 0);
}

static Bounds function_of(const Expr *expr, Bounds a, Bounds b) {
    switch (expr->op) {
    case OP_ADD: return sum_of(a, b);
    case OP_MUL: return expr->a == expr->b ? product_of(size_of(a), size_of(a)) : product_of(a, b);
    case OP_DIV: return quotient_of(a, b);
    case OP_SQUARE: return product_of(size_of(a), size_of(a));
    case OP_RECIPROCAL: return quotient_of(bounds_exactly(1), a);
    case OP_NEGATE: return negated(a);
    case OP_ABS: return size_of(a);
    case OP_SIGN: return (Bounds){sign_of(a.low), sign_of(a.high), true};
    case OP_SQRT:
        return (Bounds){least_cut(sqrt(greater(a.low, 0)), false), sqrt(greater(a.high, 0)) + 1e-9,
                        false};
    case OP_SIN:
    case OP_COS: return (Bounds){-1.001, 1.001, false};
    case OP_EXP:
    case OP_POW10:
    case OP_POWER: return (Bounds){0, BOUND_MAX, false};
    case OP_FRACTION: return fraction_of(a);
    case OP_WHOLE: return (Bounds){trunc(a.low), trunc(a.high), true};
    case EXPR_FLOOR: return (Bounds){floor(a.low), floor(a.high), true};
    case EXPR_FLOOR_PLUS:
        return (Bounds){floor(greater(a.low, 0)), floor(greater(a.high, 0)), true};
    case EXPR_NEAREST:
    case EXPR_ROUND: return (Bounds){floor(a.low), ceil(a.high), true};
    case EXPR_FIT: {
        double limit = ldexp(1, expr->index - 1);
        return (Bounds){lesser(greater(a.low, -limit), limit),
                        greater(lesser(a.high, limit), -limit), true};
    }
    case EXPR_AND ... EXPR_NOT: return logic_of(expr->op, a, b);
    default: return ANY_NUMBER;
    }
}

Bounds bounds_of_subscript(const Form *form, const Bounds *known, int array, int expr) {
    const Variable *variable = &form->variables[array];
    Bounds at = bounds_of(form, known, expr);
    return (Bounds){greater(ceil(at.low), variable->first), lesser(floor(at.high), variable->last),
                    true};
}

static Bounds element_of(const Form *form, const Bounds *known, const Expr *element) {
    const Variable *array = &form->variables[element->index];
    if (array->role != ROLE_TABLE) {
        return known[element->index];
    }
    Bounds at = bounds_of_subscript(form, known, element->index, element->a), all = ANY_NUMBER;
    for (int place = (int)fmin(at.low, array->last + 1); place <= at.high; place++) {
        Bounds one = bounds_exactly(form_table_number(form, array, place));
        all = place == at.low ? one : bounds_join(all, one);
    }
    return all;
}

Bounds bounds_of(const Form *form, const Bounds *known, int index) {
    const Expr *expr = &form->exprs->at[index];
    switch (expr->op) {
    case EXPR_NUMBER: return bounds_exactly(expr->real);
    case EXPR_VARIABLE: return known[expr->index];
    case EXPR_ELEMENT: return element_of(form, known, expr);
    default: break;
    }
    Bounds a = bounds_of(form, known, expr->a);
    Bounds b = expr->b == 0 || expr->b == expr->a ? a : bounds_of(form, known, expr->b);
    Dec result;
    if (bounds_are_one(a) && bounds_are_one(b) &&
        expr_compute(expr->op, dec_from_double(a.low), dec_from_double(b.low), &result)) {
        return bounds_exactly(dec_to_double(result));
    }
    Bounds bounds =
        tidy(expr->op == OP_SUB ? difference_of(form, known, expr, a, b) : function_of(expr, a, b));
    return bounds.low <= bounds.high ? bounds : ANY_NUMBER;
}

Verdict bounds_test(Bounds bounds, int test) {
    bool asks_zero = test == OP_IF_ZERO || test == OP_IF_NONZERO;
    bool is_so = asks_zero ? bounds.low == 0 && bounds.high == 0 : bounds.high < 0;
    bool is_not = asks_zero ? bounds.low > 0 || bounds.high < 0 : bounds.low >= 0;
    if (!is_so && !is_not) {
        return VERDICT_OPEN;
    }
    return is_so == (test == OP_IF_ZERO || test == OP_IF_NEGATIVE) ? VERDICT_PASSES : VERDICT_FAILS;
}

/* The least number that may compare as equal to one from `low` up. A difference is also 0 where the
 * two straddle a power of ten, as 1 and 0.99999999 do. */
static double least_equal(double low) {
    uint32_t digits = (uint32_t)dec_nibbles(dec_from_double(low));
    bool is_near = digits <= 0x10000001 || digits >= 0x99999995;
    return is_near ? low - fabs(low) * 6e-8 : low;
}

/* How `own` stands to `other`, given that own − other passes the test. */
static Bounds narrowed(Bounds own, int test, Bounds other) {
    double low = least_equal(other.low), high = -least_equal(-other.high);
    switch (test) {
    case OP_IF_NEGATIVE:
        high = own.is_whole && fabs(other.high) < EXACT_MAX ? ceil(other.high) - 1 : other.high;
        own.high = lesser(own.high, high);
        break;
    case OP_IF_NONNEGATIVE: own.low = greater(own.low, low); break;
    case OP_IF_ZERO:
        own = (Bounds){greater(own.low, low), lesser(own.high, high),
                       own.is_whole || (low == 0 && high == 0)};
        break;
    default:
        if (own.is_whole && bounds_are_one(other) && fabs(other.low) < EXACT_MAX) {
            own.low += own.low == other.low;
            own.high -= own.high == other.low;
        }
        break;
    }
    return tidy(own);
}

/* Given that sign · (expr − other) passes the test. */
static bool narrow(const Form *form, Bounds *known, int index, int sign, int test, Bounds other) {
    const Expr *expr = &form->exprs->at[index];
    if (expr->op == OP_NEGATE) {
        return narrow(form, known, expr->a, -sign, test, negated(other));
    }
    Bounds own = bounds_of(form, known, index);
    own = sign > 0 ? narrowed(own, test, other)
                   : negated(narrowed(negated(own), test, negated(other)));
    if (expr->op == EXPR_VARIABLE) {
        known[expr->index] = own;
    }
    return own.low <= own.high;
}

/* The variable whose fraction the expression is, or minus that; or -1. */
static int fraction_source(const Exprs *exprs, const Expr *expr) {
    const Expr *a = &exprs->at[expr->a], *b = &exprs->at[expr->b];
    if (expr->op == OP_FRACTION || (expr->op == OP_SUB && expr_is_cut(b) && b->a == expr->a)) {
        return expr_as_variable(exprs, expr->a);
    }
    return expr->op == OP_SUB && expr_is_cut(a) && a->a == expr->b
               ? expr_as_variable(exprs, expr->b)
               : -1;
}

bool bounds_assume(const Form *form, Bounds *known, int index, int test) {
    const Expr *expr = &form->exprs->at[index];
    if (bounds_test(bounds_of(form, known, index), test) == VERDICT_FAILS) {
        return false;
    }
    int checked = test == OP_IF_ZERO ? fraction_source(form->exprs, expr) : -1;
    if (checked >= 0 && (known[checked].low >= 0 || expr->op == OP_FRACTION)) {
        known[checked] = tidy((Bounds){known[checked].low, known[checked].high, true});
        return known[checked].low <= known[checked].high;
    }
    if (expr->op != OP_SUB && expr->op != OP_ADD) {
        return narrow(form, known, index, 1, test, bounds_exactly(0));
    }
    Bounds a = bounds_of(form, known, expr->a), b = bounds_of(form, known, expr->b);
    if (expr->op == OP_SUB) {
        return narrow(form, known, expr->a, 1, test, b) &&
               narrow(form, known, expr->b, -1, test, a);
    }
    return narrow(form, known, expr->a, 1, test, negated(b)) &&
           narrow(form, known, expr->b, 1, test, negated(a));
}
