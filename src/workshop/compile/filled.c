/* The top is the subscript up to which all the elements from the base are written. For each
 * variable this follows its lead: how far at most its whole part stands above the top. */
#include "workshop/compile/filled.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/compile/ranges.h"
#include "workshop/steps/steps.h"

enum { LEAD_MAX = 3, LEAD_ANY = LEAD_MAX + 1 };

typedef struct {
    const Form *form;
    Ranges ranges;
    int array, base;
    int8_t *leads; /* before each statement */
    bool *is_reached, has_grown, is_safe;
    const Bounds *known; /* these two are of the statement at hand */
    int8_t now[VARIABLES_MAX];
} Filling;

static int8_t bounded(double lead) {
    return (int8_t)fmax(fmin(lead, LEAD_ANY), -LEAD_MAX);
}

/* The variable that the expression is, give or take the whole number *shift; or -1. */
static int stem_of(const Filling *filling, int index, int *shift) {
    const Exprs *exprs = filling->form->exprs;
    const Expr *expr = &exprs->at[index], *b = &exprs->at[expr->b];
    *shift = 0;
    if (expr->op == EXPR_FLOOR_PLUS) {
        return expr_as_variable(exprs, expr->a);
    }
    if ((expr->op != OP_ADD && expr->op != OP_SUB) || b->op != EXPR_NUMBER ||
        fabs(b->real) > LEAD_MAX || b->real != floor(b->real) ||
        !bounds_of(filling->form, filling->known, expr->a).is_whole) {
        return expr_as_variable(exprs, index);
    }
    *shift = (int)(expr->op == OP_ADD ? b->real : -b->real);
    return expr_as_variable(exprs, expr->a);
}

static int lead_of(const Filling *filling, int index) {
    const Expr *expr = &filling->form->exprs->at[index];
    int shift, stem = stem_of(filling, index, &shift);
    double lead = floor(bounds_of(filling->form, filling->known, index).high) - filling->base + 1;
    if (stem >= 0 && filling->now[stem] < LEAD_ANY) {
        lead = fmin(lead, filling->now[stem] + shift);
    } else if (expr->op == OP_SUB && bounds_of(filling->form, filling->known, expr->b).low >= 0) {
        lead = fmin(lead, lead_of(filling, expr->a));
    }
    return bounded(lead);
}

static void note_element(void *context, int array, int subscript, bool is_put) {
    Filling *filling = context;
    if (array != filling->array) {
        return;
    }
    int lead = lead_of(filling, subscript), shift, stem = stem_of(filling, subscript, &shift);
    filling->is_safe &= is_put || lead <= 0;
    if (is_put && lead <= 1 && stem >= 0) {
        filling->now[stem] = bounded(fmin(filling->now[stem], -shift));
    }
}

/* Given that a − b passes the test. A comparison takes 0.99999999 for 1, so one that allows a tie
 * only tells of a number that is not above a whole one. */
static void compare(Filling *filling, int a, int b, int test) {
    int lower = test == OP_IF_NEGATIVE ? a : b, upper = lower == a ? b : a;
    int variable = expr_as_variable(filling->form->exprs, lower), lead = lead_of(filling, upper);
    bool is_whole = bounds_of(filling->form, filling->known, upper).is_whole;
    if (variable >= 0 && lead < LEAD_ANY && (is_whole || test == OP_IF_NEGATIVE)) {
        lead -= is_whole && test == OP_IF_NEGATIVE;
        filling->now[variable] = bounded(fmin(filling->now[variable], lead));
    }
}

static void assume(Filling *filling, int index, int test) {
    const Expr *expr = &filling->form->exprs->at[index];
    if (expr->op == OP_SUB && test != OP_IF_NONZERO) {
        compare(filling, expr->a, expr->b, test);
    }
    if (expr->op == OP_SUB && test == OP_IF_ZERO) {
        compare(filling, expr->b, expr->a, test);
    }
}

static void flow_to(Filling *filling, int to) {
    int width = filling->form->variable_count;
    int8_t *goal = &filling->leads[(size_t)to * (size_t)width];
    for (int i = 0; i < width; i++) {
        if (!filling->is_reached[to] || filling->now[i] > goal[i]) {
            goal[i] = filling->now[i];
            filling->has_grown = true;
        }
    }
    filling->is_reached[to] = true;
}

static void pass_through(Filling *filling, int at, bool to_other) {
    const Form *form = filling->form;
    const Statement *statement = &form->at[at];
    size_t width = (size_t)form->variable_count;
    memcpy(filling->now, &filling->leads[(size_t)at * width], width);
    filling->known = ranges_before(&filling->ranges, at);
    form_find_elements(form, statement, note_element, filling);
    if (statement->kind == DO_TEST) {
        assume(filling, statement->value,
               to_other ? step_opposite_test(statement->test) : statement->test);
    } else if (statement->kind == DO_SET) {
        filling->now[statement->variable] = lead_of(filling, statement->value);
    } else {
        Set writes = form_writes(statement);
        FOR_EACH_IN(variable, writes) {
            filling->now[variable] = LEAD_ANY;
        }
    }
}

static void visit(Filling *filling, const Ways *ways, int at) {
    const Statement *statement = &filling->form->at[at];
    for (int way = statement->kind == DO_CALL; way < 2; way++) {
        int to = way ? statement->other : statement->next;
        pass_through(filling, at, way);
        if (to != NOWHERE) {
            flow_to(filling, to);
        }
    }
    for (int i = 0; i < ways->back_count; i++) {
        if (ways->backs[i].from == at) {
            flow_to(filling, filling->form->at[ways->backs[i].call].next);
        }
    }
}

bool filled_before_read(const Form *form, int array, int base) {
    size_t count = (size_t)form->count;
    Ways ways = form_ways(form);
    Filling filling = {.form = form,
                       .ranges = ranges_new(form),
                       .array = array,
                       .base = base,
                       .leads = memory_new(count * (size_t)form->variable_count),
                       .is_reached = memory_new(count),
                       .is_safe = true};
    memset(filling.now, LEAD_ANY, sizeof filling.now);
    flow_to(&filling, 0);
    while (filling.has_grown && filling.is_safe) {
        filling.has_grown = false;
        for (int at = 0; at < form->count; at++) {
            if (filling.is_reached[at] && filling.ranges.is_reached[at]) {
                visit(&filling, &ways, at);
            }
        }
    }
    free(filling.leads);
    free(filling.is_reached);
    ranges_free(&filling.ranges);
    ways_free(&ways);
    return filling.is_safe;
}
