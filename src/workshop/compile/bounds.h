/* What is known of a number: safe bounds on the calculator's result, with its rounding. They hold
 * for every run in which BASIC does not fail. */
#pragma once

#include "workshop/compile/form.h"

typedef struct {
    double low, high; /* none is possible if low > high */
    bool is_whole;
} Bounds;

#define BOUND_MAX 1e100

/* A number that only moves by 1 is taken never to pass this: the calculator would count for more
 * than a year. It is odd, so that no constant is taken for it. */
#define COUNT_MAX 49999993.0

static const Bounds ANY_NUMBER = {-BOUND_MAX, BOUND_MAX, false};

Bounds bounds_exactly(double number);
Bounds bounds_join(Bounds a, Bounds b);

static inline bool bounds_are_one(Bounds bounds) {
    return bounds.low == bounds.high;
}

/* A whole number from `low` up that is far from needing nine digits. */
static inline bool bounds_are_count(Bounds bounds, double low) {
    return bounds.is_whole && bounds.low >= low && bounds.high <= COUNT_MAX;
}

/* `known` has the bounds of each variable; those of an array hold for all its elements. */
Bounds bounds_of(const Form *form, const Bounds *known, int index);

typedef enum { VERDICT_OPEN, VERDICT_PASSES, VERDICT_FAILS } Verdict;

Verdict bounds_test(Bounds bounds, int test);

/* Narrows `known` to the cases in which the expression passes the test. False if there are none. */
bool bounds_assume(const Form *form, Bounds *known, int index, int test);

/* The bounds of the subscript of an element, within its array. */
Bounds bounds_of_subscript(const Form *form, const Bounds *known, int array, int expr);
