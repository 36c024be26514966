#include <string.h>

#include "workshop/compile/passes.h"

static bool only_writes(const Statement *statement) {
    return statement->kind >= DO_SET && statement->kind <= DO_BUMP;
}

/* The variables on which a stop or a way may depend; a count that nothing reads is not one. */
static Set find_useful(const Form *form, const Ways *ways) {
    Set useful = {0};
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int at = form->count - 1; at >= 0; at--) {
            if (!only_writes(&form->at[at]) || set_has(&useful, form->at[at].variable)) {
                has_grown |= set_grow(&useful, ways->points[at].reads);
            }
        }
    }
    return useful;
}

static bool is_dead(const Form *form, const Statement *statement, Set needed) {
    if (statement->kind == DO_COUNT) { /* of nothing; its variable is not read after it */
        return &form->at[statement->other] == statement;
    }
    if (statement->kind == DO_SET &&
        expr_as_variable(form->exprs, statement->value) == statement->variable) {
        return true;
    }
    return only_writes(statement)
               ? !set_has(&needed, statement->variable)
               : statement->kind == DO_TEST && statement->next == statement->other;
}

void pass_drop_dead(Form *form) {
    for (bool has_dropped = true; has_dropped;) {
        has_dropped = false;
        Ways ways = form_ways(form);
        ways_find_live(&ways);
        Set useful = find_useful(form, &ways);
        for (int at = 0; at < form->count; at++) {
            Statement *statement = &form->at[at];
            if (is_dead(form, statement, set_common(useful, ways.live_after[at]))) {
                statement->kind = DO_NOTHING;
                statement->other = NOWHERE;
                statement->value = statement->where = 0;
                has_dropped = true;
            }
        }
        ways_free(&ways);
        if (has_dropped) {
            form_tidy(form);
        }
    }
}

static bool are_twins(const Statement *a, const Statement *b) {
    return a->next == b->next && a->kind == b->kind && a->other == b->other &&
           a->value == b->value && a->where == b->where && a->test == b->test &&
           a->variable == b->variable && a->stop == b->stop && a->count == b->count &&
           memcmp(a->items, b->items, (size_t)a->count * sizeof *a->items) == 0;
}

static bool joins(Form *form, int first, int second, Choices *choices) {
    Statement *late = &form->at[second];
    if (late->kind == DO_NOTHING || late->kind == DO_RETURN || !are_twins(&form->at[first], late) ||
        !choose(choices, ASK_JOIN_STATEMENTS, late->place, 2,
                late->kind != DO_SET && !late->is_copy && !form->at[first].is_copy)) {
        return false;
    }
    if (late->twin != form->at[first].twin) {
        form->at[first].twin = 0; /* it rested on the ranges there */
    }
    *late = statement_like(late, DO_NOTHING, 0);
    late->next = first;
    return true;
}

void pass_join_statements(Form *form, Choices *choices) {
    for (int second = form->count - 1; second > 0; second--) {
        for (int first = 0; first < second; first++) {
            if (joins(form, first, second, choices)) {
                form_tidy(form);
                second = form->count;
                break;
            }
        }
    }
}
