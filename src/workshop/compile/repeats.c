/* The plan of the stack shares what one straight run computes twice. This is for the rest. */
#include <stdlib.h>

#include "base/memory.h"
#include "workshop/compile/passes.h"

enum { REPEATS_MAX = 24 };

static bool holds(const Exprs *exprs, int whole, int part) {
    const Expr *expr = &exprs->at[whole];
    return whole == part ||
           (whole > part && (holds(exprs, expr->a, part) || holds(exprs, expr->b, part)));
}

static bool computes(const Form *form, int at, int expr) {
    return holds(form->exprs, form->at[at].value, expr) ||
           holds(form->exprs, form->at[at].where, expr);
}

static void spoil(const Form *form, const Ways *ways, int at, int expr, bool *is_spoilt) {
    for (; at != NOWHERE && !is_spoilt[at]; at = form->at[at].next) {
        is_spoilt[at] = true;
        if (computes(form, at, expr)) {
            return;
        }
        spoil(form, ways, form->at[at].other, expr, is_spoilt);
    }
}

/* Marks the statements before which the expression may not have been computed from what its
 * variables hold there. */
static void find_spoilt(const Form *form, const Ways *ways, int expr, bool *is_spoilt) {
    Set reads = form->exprs->at[expr].reads;
    spoil(form, ways, 0, expr, is_spoilt);
    for (int at = 0; at < form->count; at++) {
        const Statement *statement = &form->at[at];
        bool is_call = statement->kind == DO_CALL;
        Set writes = is_call ? ways_changes(ways, statement->other) : ways->points[at].writes;
        if (!set_is_empty(set_common(writes, reads))) {
            spoil(form, ways, statement->next, expr, is_spoilt);
            spoil(form, ways, is_call ? NOWHERE : statement->other, expr, is_spoilt);
        }
    }
}

static void name(Form *form, int expr, const bool *is_spoilt, uint32_t place) {
    int variable = form_add_variable(form, (Variable){.place = place});
    int kept = expr_variable(form->exprs, variable);
    for (int at = form->count - 1; at >= 0; at--) {
        if (!computes(form, at, expr)) {
            continue;
        }
        Statement user = form->at[at];
        user.value = expr_replace(form->exprs, user.value, expr, kept);
        user.where = expr_replace(form->exprs, user.where, expr, kept);
        user.twin = 0;
        if (is_spoilt[at]) {
            Statement set = statement_like(&user, DO_SET, place);
            set.variable = variable;
            set.value = expr;
            set.next = form_add(form, user);
            user = set;
        }
        form->at[at] = user;
    }
    form_tidy(form);
}

typedef struct {
    int expr;
    uint32_t place;
} Repeat;

/* The larger expressions come first. */
static void gather(const Form *form, int at, int expr, uint32_t place, Repeat *repeats,
                   int *count) {
    const Expr *whole = &form->exprs->at[expr];
    if (whole->a == 0 || *count == REPEATS_MAX) {
        return;
    }
    bool is_first = true, is_repeated = false;
    for (int other = 0; other < form->count && is_first; other++) {
        bool does = other != at && computes(form, other, expr);
        is_first = !(does && other < at);
        is_repeated |= does;
    }
    if (is_first && is_repeated) {
        repeats[(*count)++] = (Repeat){expr, place};
    }
    gather(form, at, whole->a, choices_place(place, 1), repeats, count);
    gather(form, at, whole->b, choices_place(place, 2), repeats, count);
}

void pass_name_repeats(Form *form, Choices *choices) {
    Repeat repeats[REPEATS_MAX];
    int count = 0;
    for (int at = 0; at < form->count; at++) {
        gather(form, at, form->at[at].value, form->at[at].place, repeats, &count);
    }
    for (int i = 0; i < count && form->variable_count < VARIABLES_MAX; i++) {
        Ways ways = form_ways(form);
        bool *is_spoilt = memory_new((size_t)form->count), is_saved = false;
        find_spoilt(form, &ways, repeats[i].expr, is_spoilt);
        for (int at = 0; at < form->count; at++) {
            is_saved |= !is_spoilt[at] && computes(form, at, repeats[i].expr);
        }
        if (is_saved && choose(choices, ASK_NAME_TERM, repeats[i].place, 2, 0)) {
            name(form, repeats[i].expr, is_spoilt, repeats[i].place);
        }
        free(is_spoilt);
        ways_free(&ways);
    }
}
