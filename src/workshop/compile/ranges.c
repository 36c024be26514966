#include "workshop/compile/ranges.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/steps/steps.h"

/* A bound that keeps moving in a loop leaps to the next rung: a constant that is compared with. */
enum { RUNGS_MAX = 64, COARSE_RUNGS = 5, PATIENCE = 2, FINE_PATIENCE = 14 };

typedef struct {
    const Form *form;
    Ranges ranges;
    Ways ways;
    Set *changes; /* for each call, what its subroutine may write */
    bool *is_stale;
    int *turns; /* how often a way back has widened each statement's bounds */
    double rungs[RUNGS_MAX];
    int rung_count;
} Analysis;

void ranges_at_start(const Form *form, Bounds *known) {
    for (int i = 0; i < form->variable_count; i++) {
        known[i] = form->variables[i].role == ROLE_SEED ? (Bounds){0, 1, false} : bounds_exactly(0);
    }
}

/* BASIC would have failed on a subscript outside its array. */
static void trust_subscript(const Form *form, Bounds *known, int array, int subscript) {
    int variable = expr_as_variable(form->exprs, subscript);
    if (variable >= 0 && known[variable].is_whole) {
        Bounds within = bounds_of_subscript(form, known, array, subscript);
        known[variable] = within.low <= within.high ? within : known[variable];
    }
}

static void trust_operands(const Form *form, Bounds *known, int index) {
    const Expr *expr = &form->exprs->at[index];
    if (expr->a != 0) {
        trust_operands(form, known, expr->a);
        trust_operands(form, known, expr->b);
    }
    if (expr->op == EXPR_ELEMENT) {
        trust_subscript(form, known, expr->index, expr->a);
    }
    int variable = expr_as_variable(form->exprs, expr->a);
    if (expr->op == EXPR_FLOOR_PLUS && variable >= 0 && known[variable].high >= 0) {
        known[variable].low = fmax(known[variable].low, 0); /* by proof, or by the user's promise */
    }
}

bool ranges_step(const Form *form, const Statement *statement, bool to_other, Bounds *known) {
    Bounds *own = &known[statement->variable];
    trust_operands(form, known, statement->value);
    switch (statement->kind) {
    case DO_SET: *own = bounds_of(form, known, statement->value); break;
    case DO_PUT:
        trust_subscript(form, known, statement->variable, statement->where);
        *own = bounds_join(*own, bounds_of(form, known, statement->value));
        break;
    case DO_WIPE: *own = bounds_exactly(0); break;
    case DO_BUMP:
        *own = (Bounds){0, COUNT_MAX, true}; /* it is made only of such a number */
        break;
    case DO_COUNT:
        *own = to_other ? (Bounds){1, fmax(floor(own->high), 2), true} : (Bounds){1, 2, false};
        break;
    case DO_TEST:
        return bounds_assume(form, known, statement->value,
                             to_other ? step_opposite_test(statement->test) : statement->test);
    case DO_TAKE:
        for (int i = 0; i < statement->count; i++) {
            known[statement->items[i]] = ANY_NUMBER;
        }
        if (statement == form->supposed.take) {
            known[form->supposed.variable] =
                (Bounds){form->supposed.low, form->supposed.high, false};
        }
        break;
    default: break;
    }
    return true;
}

bool ranges_after(const Form *form, const Ranges *ranges, int at, bool to_other, Bounds *known) {
    memcpy(known, ranges_before(ranges, at), (size_t)ranges->width * sizeof *known);
    return ranges->is_reached[at] && ranges_step(form, &form->at[at], to_other, known);
}

static void add_rungs(Analysis *analysis, int index) {
    const Expr *expr = &analysis->form->exprs->at[index];
    for (int step = -1; step <= 1 && expr->op == EXPR_NUMBER; step++) {
        if (analysis->rung_count < RUNGS_MAX) {
            analysis->rungs[analysis->rung_count++] = expr->real + step;
        }
    }
}

/* The least rung at or above `number`, looking the way of `sign`. */
static double next_rung(const Analysis *analysis, double number, int sign, int count) {
    double best = BOUND_MAX;
    for (int i = 0; i < count; i++) {
        double rung = sign * analysis->rungs[i];
        best = rung >= sign * number && rung < best ? rung : best;
    }
    return sign * best;
}

static void flow_to(Analysis *analysis, int from, int to, const Bounds *known) {
    Ranges *ranges = &analysis->ranges;
    Bounds *goal = &ranges->known[(size_t)to * (size_t)ranges->width];
    if (!ranges->is_reached[to]) {
        memcpy(goal, known, (size_t)ranges->width * sizeof *goal);
        ranges->is_reached[to] = analysis->is_stale[to] = true;
        return;
    }
    int turns = to <= from ? analysis->turns[to] : 0;
    int rungs = turns < FINE_PATIENCE ? analysis->rung_count : COARSE_RUNGS;
    bool has_grown = false;
    for (int i = 0; i < ranges->width; i++) {
        if (known[i].low < goal[i].low) {
            goal[i].low =
                turns < PATIENCE ? known[i].low : next_rung(analysis, known[i].low, -1, rungs);
            has_grown = true;
        }
        if (known[i].high > goal[i].high) {
            goal[i].high =
                turns < PATIENCE ? known[i].high : next_rung(analysis, known[i].high, 1, rungs);
            has_grown = true;
        }
        has_grown |= goal[i].is_whole && !known[i].is_whole;
        goal[i].is_whole &= known[i].is_whole;
    }
    analysis->is_stale[to] |= has_grown;
    analysis->turns[to] += has_grown && to <= from;
}

/* What the subroutine leaves alone is as it was at this very call. */
static void flow_back(Analysis *analysis, WayBack back) {
    const Ranges *ranges = &analysis->ranges;
    if (!ranges->is_reached[back.from] || !ranges->is_reached[back.call]) {
        return;
    }
    Bounds known[VARIABLES_MAX];
    memcpy(known, ranges_before(ranges, back.call), (size_t)ranges->width * sizeof *known);
    FOR_EACH_IN(variable, analysis->changes[back.call]) {
        known[variable] = ranges_before(ranges, back.from)[variable];
    }
    flow_to(analysis, (int)max_int(back.from, back.call), analysis->form->at[back.call].next,
            known);
}

static void visit(Analysis *analysis, int at) {
    const Statement *statement = &analysis->form->at[at];
    Bounds known[VARIABLES_MAX];
    for (int way = statement->kind == DO_CALL; way < 2; way++) {
        int to = way ? statement->other : statement->next;
        if (to != NOWHERE && ranges_after(analysis->form, &analysis->ranges, at, way, known)) {
            flow_to(analysis, at, to, known);
        }
    }
    for (int i = 0; i < analysis->ways.back_count; i++) {
        if (analysis->ways.backs[i].from == at || analysis->ways.backs[i].call == at) {
            flow_back(analysis, analysis->ways.backs[i]);
        }
    }
}

Ranges ranges_new(const Form *form) {
    size_t count = (size_t)form->count;
    Analysis analysis = {
        .form = form,
        .ranges = {form->count, form->variable_count,
                   memory_new(count * (size_t)form->variable_count * sizeof(Bounds)),
                   memory_new(count)},
        .ways = form_ways(form),
        .changes = memory_new(count * sizeof(Set)),
        .is_stale = memory_new(count),
        .turns = memory_new(count * sizeof(int)),
        .rungs = {-COUNT_MAX, -1, 0, 1, COUNT_MAX},
        .rung_count = COARSE_RUNGS,
    };
    for (int at = 0; at < form->count; at++) {
        const Statement *statement = &form->at[at];
        if (statement->kind == DO_CALL) {
            analysis.changes[at] = ways_changes(&analysis.ways, statement->other);
        } else if (statement->kind == DO_TEST) {
            add_rungs(&analysis, form->exprs->at[statement->value].a);
            add_rungs(&analysis, form->exprs->at[statement->value].b);
        }
    }
    ranges_at_start(form, analysis.ranges.known);
    analysis.ranges.is_reached[0] = analysis.is_stale[0] = true;
    for (bool is_moving = true; is_moving;) {
        is_moving = false;
        for (int at = 0; at < form->count; at++) {
            if (analysis.is_stale[at]) {
                analysis.is_stale[at] = false;
                is_moving = true;
                visit(&analysis, at);
            }
        }
    }
    ways_free(&analysis.ways);
    free(analysis.changes);
    free(analysis.is_stale);
    free(analysis.turns);
    return analysis.ranges;
}

void ranges_free(Ranges *ranges) {
    free(ranges->known);
    free(ranges->is_reached);
    *ranges = (Ranges){0};
}
