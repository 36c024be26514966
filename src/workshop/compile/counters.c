#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "workshop/compile/passes.h"
#include "workshop/compile/ranges.h"

/* The last of the statements from `step` on that have nothing to do with its variable, if a test
 * of that variable follows; else NOWHERE. */
static int before_test(const Form *form, const int *entries, int step) {
    int variable = form->at[step].variable;
    for (int last = step;; last = form->at[last].next) {
        int at = form->at[last].next;
        const Statement *next = &form->at[at];
        Set touched = set_union(form_reads(form, next), form_writes(next));
        if (set_has(&touched, variable)) {
            return next->kind == DO_TEST ? last : NOWHERE;
        }
        if (entries[at] > 1 || (next->kind != DO_SET && next->kind != DO_PUT)) {
            return NOWHERE;
        }
    }
}

typedef struct {
    Form *form;
    const Ranges *ranges;
    int step, last, test; /* the statement that counts, the one before its test, and that */
    int variable, stride;
    int head, exit;
    int limit; /* an expression */
    bool is_inclusive;
} Loop;

static int add_count(const Loop *loop, int variable, int exit) {
    Statement count = statement_like(&loop->form->at[loop->test], DO_COUNT, 1);
    count.variable = variable;
    count.other = loop->head;
    count.next = exit;
    loop->form->variables[variable].stride = -1;
    int at = form_add(loop->form, count);
    loop->form->at[loop->last].next = at;
    return at;
}

static int add_set(const Loop *loop, int model, int variable, int value, int next) {
    Statement set = statement_like(&loop->form->at[model], DO_SET, 2);
    set.variable = variable;
    set.value = value;
    set.next = next;
    return form_add(loop->form, set);
}

/* The variable itself is counted down, and the test only asks whether it has come to 0. */
static bool count_own(Loop *loop, Choices *choices) {
    Form *form = loop->form;
    Statement test = form->at[loop->test];
    Bounds known[VARIABLES_MAX], own = ranges_before(loop->ranges, loop->step)[loop->variable];
    if (loop->stride > 0 || !bounds_are_count(own, 1) ||
        !ranges_after(form, loop->ranges, loop->last, false, known)) {
        return false;
    }
    known[loop->variable] = bounds_exactly(0);
    Verdict at_zero = bounds_test(bounds_of(form, known, test.value), test.test);
    known[loop->variable] = (Bounds){1, own.high, true};
    Verdict above = bounds_test(bounds_of(form, known, test.value), test.test);
    if (at_zero == VERDICT_OPEN || above == VERDICT_OPEN || at_zero == above ||
        !choose(choices, ASK_COUNTER, form->at[loop->step].place, 2, form_has_steppers(form, -1))) {
        return false;
    }
    loop->head = above == VERDICT_PASSES ? test.next : test.other;
    int exit = above == VERDICT_PASSES ? test.other : test.next;
    add_count(loop, loop->variable,
              add_set(loop, loop->step, loop->variable, expr_number(form->exprs, 0), exit));
    form->at[loop->step].kind = DO_NOTHING;
    form->at[loop->step].value = 0;
    return true;
}

/* Finds the limit, and the way that goes round while the variable has not passed it. */
static bool read_test(Loop *loop) {
    Exprs *exprs = loop->form->exprs;
    const Statement *test = &loop->form->at[loop->test];
    Expr value = exprs->at[test->value];
    int zero = expr_number(exprs, 0), own = expr_variable(exprs, loop->variable);
    int left = value.op == OP_SUB ? value.a : value.op == OP_NEGATE ? zero : test->value;
    int right = value.op == OP_SUB ? value.b : value.op == OP_NEGATE ? value.a : zero;
    bool asks_zero = test->test == OP_IF_ZERO || test->test == OP_IF_NONZERO;
    bool falls_to_zero =
        test->value == own && loop->stride < 0 &&
        bounds_are_count(ranges_before(loop->ranges, loop->step)[loop->variable], 1);
    if (asks_zero ? !falls_to_zero : (left == own) == (right == own)) {
        return false;
    }
    loop->limit = left == own ? right : left;
    loop->is_inclusive = !asks_zero && (right == own) == (loop->stride > 0);
    bool goes_round = asks_zero ? test->test == OP_IF_NONZERO
                                : (test->test == OP_IF_NONNEGATIVE) == loop->is_inclusive;
    loop->head = goes_round ? test->next : test->other;
    loop->exit = goes_round ? test->other : test->next;
    return !set_has(&exprs->at[loop->limit].reads, loop->variable);
}

/* Marks what lies between the head and the test. False unless it is entered at the head alone, and
 * leaves the variable and the limit as they are. */
static bool find_body(const Loop *loop, bool *is_in) {
    const Form *form = loop->form;
    Ways ways = form_ways(form);
    Set fixed = form->exprs->at[loop->limit].reads;
    set_add(&fixed, loop->variable);
    is_in[loop->last] = true;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int at = form->count - 1; at >= 0; at--) {
            int next = form->at[at].next, other = form->at[at].other;
            bool leads_in = (next != NOWHERE && next != loop->head && is_in[next]) ||
                            (other != NOWHERE && other != loop->head && is_in[other]);
            has_grown |= leads_in && !is_in[at];
            is_in[at] |= leads_in;
        }
    }
    bool is_sound = is_in[loop->head] && !is_in[0] && !is_in[loop->test];
    for (int at = 0; at < form->count; at++) {
        const Statement *statement = &form->at[at];
        bool is_call = statement->kind == DO_CALL;
        int goal = is_call ? statement->next : NOWHERE;
        Set writes = is_call ? ways_changes(&ways, statement->other) : ways.points[at].writes;
        is_sound &= !is_in[at] || at == loop->step || set_is_empty(set_common(writes, fixed));
        is_sound &= !is_call || (!is_in[statement->other] && statement->other != loop->test);
        is_sound &= is_in[at] || (goal != loop->head && goal != loop->test);
    }
    ways_free(&ways);
    return is_sound;
}

/* Whether it is a number as the user typed it, give or take a small constant. */
static bool is_as_typed(const Form *form, int index, int depth) {
    const Expr *expr = &form->exprs->at[index], *b = &form->exprs->at[expr->b];
    if (expr->op == OP_ADD || expr->op == OP_SUB) {
        return b->op == EXPR_NUMBER && fabs(b->real) < COUNT_MAX &&
               is_as_typed(form, expr->a, depth);
    }
    bool is_so = expr->op == EXPR_VARIABLE && depth > 0;
    for (const Statement *set = form->at; set < form->at + form->count && is_so; set++) {
        is_so = set->kind != DO_SET || set->variable != expr->index ||
                is_as_typed(form, set->value, depth - 1);
    }
    return is_so;
}

/* The passes that the loop will make from its head, or 0 if that cannot be computed exactly. L0
 * drops the fraction of limit + 1, whose rounding is just that of the comparison. */
static int passes_from(const Loop *loop, const Bounds *known) {
    Exprs *exprs = loop->form->exprs;
    Bounds own = known[loop->variable], limit = bounds_of(loop->form, known, loop->limit);
    int start =
        bounds_are_one(own) ? expr_number(exprs, own.low) : expr_variable(exprs, loop->variable);
    int one = expr_number(exprs, loop->is_inclusive);
    /* L0 misreads a count of 1e10 or more. Nobody types one, but a formula may come to it. */
    bool is_far = (loop->stride > 0 ? limit.high : -limit.low) > 1e9 &&
                  !is_as_typed(loop->form, loop->limit, 3);
    if (!bounds_are_count(own, -COUNT_MAX) || is_far) {
        return 0;
    }
    if (!limit.is_whole) {
        bool is_exact = loop->stride > 0 && loop->is_inclusive && own.low >= 0;
        int top = expr_binary(exprs, OP_ADD, loop->limit, one);
        return is_exact ? expr_binary(exprs, OP_SUB, top, start) : 0;
    }
    if (loop->stride > 0 && bounds_are_one(own)) {
        return expr_binary(exprs, OP_ADD, loop->limit,
                           expr_number(exprs, loop->is_inclusive - own.low));
    }
    int gap = loop->stride > 0 ? expr_binary(exprs, OP_SUB, loop->limit, start)
                               : expr_binary(exprs, OP_SUB, start, loop->limit);
    return expr_binary(exprs, OP_ADD, gap, one);
}

enum { WAYS_IN_MAX = 4 };

typedef struct {
    int from, passes;
    bool is_other;
    bool is_at_test;  /* it comes in by the test, or by a test that is the same */
    bool is_from_one; /* it counts from 1 to a limit that may have a fraction */
} WayIn;

static bool guards(const Loop *loop, int at, bool is_other) {
    const Statement *test = &loop->form->at[loop->test], *guard = &loop->form->at[at];
    return guard->kind == DO_TEST && guard->test == test->test &&
           (is_other ? guard->next : guard->other) == loop->exit &&
           is_other == (test->other == loop->head);
}

/* Whether the statement at `at` asks what the loop's test would, with the variable's value in. */
static bool is_guard(const Loop *loop, int at, bool is_other) {
    const Form *form = loop->form;
    Exprs *exprs = form->exprs;
    if (!guards(loop, at, is_other)) {
        return false;
    }
    Bounds own = ranges_before(loop->ranges, at)[loop->variable];
    int value = form->at[loop->test].value, asked = form->at[at].value;
    if (asked == value || !bounds_are_one(own)) {
        return asked == value;
    }
    int start = expr_number(exprs, own.low);
    return asked == expr_replace(exprs, value, expr_variable(exprs, loop->variable), start) ||
           (own.low == 0 && asked == loop->limit && exprs->at[value].a == loop->limit);
}

/* False if some way in may come with no pass to make. */
static bool find_ways_in(const Loop *loop, const bool *is_in, WayIn *ways, int *count) {
    const Form *form = loop->form;
    Bounds known[VARIABLES_MAX];
    for (int at = 0; at < form->count; at++) {
        for (int way = 0; way < 2 && !is_in[at] && at != loop->test; way++) {
            int to = way ? form->at[at].other : form->at[at].next;
            if (to != loop->head && to != loop->test) {
                continue;
            }
            if (*count == WAYS_IN_MAX || !ranges_after(form, loop->ranges, at, way, known)) {
                return false;
            }
            bool is_guarded = to == loop->test || is_guard(loop, at, way);
            int passes = passes_from(loop, known);
            if (passes == 0 || (!is_guarded && bounds_of(form, known, passes).low < 1)) {
                return false;
            }
            bool is_from_one = is_guarded && known[loop->variable].low == 1 &&
                               known[loop->variable].high == 1 &&
                               !bounds_of(form, known, loop->limit).is_whole;
            ways[(*count)++] = (WayIn){at, passes, way, to == loop->test, is_from_one};
        }
    }
    for (int at = 0; at < form->count; at++) {
        if (is_in[at] && at != loop->last &&
            (form->at[at].next == loop->test || form->at[at].other == loop->test)) {
            return false;
        }
    }
    return true;
}

/* What the limit was computed from in the straight run that ends at `at`; or the limit itself. */
static int limit_after(const Loop *loop, int at) {
    const Form *form = loop->form;
    int *entries = form_count_entries(form), limit = loop->limit;
    int variable = expr_as_variable(form->exprs, limit);
    for (Set changed = {0}; at > 0 && variable >= 0; at--) {
        const Statement *set = &form->at[at];
        changed = set_union(changed, form_writes(set));
        if (set->kind == DO_SET && set->variable == variable) {
            bool holds = set_is_empty(set_common(changed, form->exprs->at[set->value].reads));
            limit = holds ? set->value : limit;
            break;
        }
        if (entries[at] > 1 || set[-1].kind != DO_SET || set[-1].next != at) {
            break;
        }
    }
    free(entries);
    return limit;
}

static void lead_in(const Loop *loop, WayIn way, int counter, int count) {
    Form *form = loop->form;
    Exprs *exprs = form->exprs;
    int guard = way.from, formula = limit_after(loop, way.from);
    Expr limit = exprs->at[formula];
    bool is_one_less = limit.op == OP_SUB && expr_is_number(exprs, limit.b, 1) &&
                       expr_as_variable(exprs, limit.a) >= 0;
    if (way.is_at_test) {
        Statement copy = form->at[loop->test];
        copy.place = choices_place(copy.place, form->at[way.from].place);
        guard = form_add(form, copy);
        *(way.is_other ? &form->at[way.from].other : &form->at[way.from].next) = guard;
        way.is_other = copy.other == loop->head;
    }
    if (way.is_from_one) { /* one more than the passes, and in by the count itself */
        way.passes = is_one_less ? limit.a : exprs->at[way.passes].a;
        form->at[guard].value =
            is_one_less ? expr_binary(exprs, OP_SUB, limit.a, expr_number(exprs, 2)) : loop->limit;
    } else if (is_one_less) { /* so that (n − 1) + 1 may be folded */
        way.passes = expr_replace(exprs, way.passes, loop->limit, formula);
    }
    int set = add_set(loop, way.from, counter, way.passes, way.is_from_one ? count : loop->head);
    *(way.is_other ? &form->at[guard].other : &form->at[guard].next) = set;
}

/* A new variable counts the passes. The old one goes on beside it, if anything reads it. */
static bool count_beside(Loop *loop, Choices *choices) {
    Form *form = loop->form;
    if (!read_test(loop) || form->variable_count == VARIABLES_MAX) {
        return false;
    }
    bool *is_in = memory_new((size_t)form->count);
    WayIn ways[WAYS_IN_MAX];
    int way_count = 0;
    uint32_t place = form->at[loop->step].place;
    bool is_done =
        find_body(loop, is_in) && find_ways_in(loop, is_in, ways, &way_count) &&
        choose(choices, ASK_COUNTER, choices_place(place, 1), 2, form_has_steppers(form, -1));
    if (is_done) {
        int counter = form_add_variable(form, (Variable){.place = place});
        int count = add_count(loop, counter, loop->exit);
        for (int i = 0; i < way_count; i++) {
            lead_in(loop, ways[i], counter, count);
        }
    }
    free(is_in);
    return is_done;
}

static bool count_one_loop(Form *form, Choices *choices) {
    int *entries = form_count_entries(form);
    Ranges ranges = {0};
    bool is_done = false;
    for (int at = form->count - 1; at >= 0 && !is_done; at--) {
        int stride = statement_stride(form, &form->at[at]);
        int last = stride != 0 ? before_test(form, entries, at) : NOWHERE;
        if (last == NOWHERE) {
            continue;
        }
        ranges = ranges.known ? ranges : ranges_new(form);
        Loop loop = {.form = form,
                     .ranges = &ranges,
                     .step = at,
                     .last = last,
                     .test = form->at[last].next,
                     .variable = form->at[at].variable,
                     .stride = stride};
        is_done = count_own(&loop, choices) || count_beside(&loop, choices);
    }
    ranges_free(&ranges);
    free(entries);
    return is_done;
}

bool pass_count_loops(Form *form, Choices *choices) {
    bool has_made = false;
    for (; count_one_loop(form, choices); has_made = true) {
        form_tidy(form);
    }
    return has_made;
}

static bool may_bump(const Form *form, const Ranges *ranges, int at, int stride) {
    const Statement *statement = &form->at[at];
    return statement_stride(form, statement) == stride &&
           bounds_are_count(ranges_before(ranges, at)[statement->variable], stride < 0);
}

void pass_bump(Form *form, Choices *choices) {
    Ranges ranges = {0};
    for (int at = 0; at < form->count; at++) {
        Statement *statement = &form->at[at];
        Variable *variable = &form->variables[statement->variable];
        int stride = statement_stride(form, statement);
        if (stride == 0 || variable->stride == -stride) {
            continue;
        }
        ranges = ranges.known ? ranges : ranges_new(form);
        if (may_bump(form, &ranges, at, stride) &&
            choose(choices, ASK_BUMP, statement->place, 2, form_has_steppers(form, stride))) {
            variable->stride = stride;
            statement->kind = DO_BUMP;
            statement->value = 0;
        }
    }
    ranges_free(&ranges);
}
