/* The routine for x^y has ways for a negative power and for a large one. They are needless where
 * BASIC would fail on such a number before its next stop, as with a SQR of it further on. The
 * user's own tests are left alone: one of them may be there to bring on ЕГГОГ. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/compile/passes.h"
#include "workshop/compile/ranges.h"
#include "workshop/steps/steps.h"

typedef struct {
    const Form *form;
    const Ranges *ranges;
    int variable;
    Bounds supposed;
    bool *is_seen;
    bool has_failed;
} Inquiry;

static bool surely_fails(const Form *form, const Bounds *known, int index) {
    const Expr *expr = &form->exprs->at[index];
    if (expr->a == 0) {
        return false;
    }
    if (surely_fails(form, known, expr->a) || surely_fails(form, known, expr->b)) {
        return true;
    }
    Bounds a = bounds_of(form, known, expr->a);
    switch (expr->op) {
    case OP_SQRT: return a.high < 0;
    case OP_LN:
    case OP_LG: return a.high <= 0;
    case OP_EXP: return a.low > 231;
    case OP_POW10: return a.low >= 100;
    case OP_POWER: {
        Bounds base = bounds_of(form, known, expr->b);
        return (base.low >= 2 && a.low > 333) || (base.low >= 11 && a.low >= 98);
    }
    default: return false;
    }
}

/* Whether no stop can be reached from the statement. */
static bool is_doomed_from(Inquiry *inquiry, int at) {
    if (inquiry->is_seen[at]) {
        return true;
    }
    inquiry->is_seen[at] = true;
    const Statement *statement = &inquiry->form->at[at];
    Bounds known[VARIABLES_MAX];
    memcpy(known, ranges_before(inquiry->ranges, at),
           (size_t)inquiry->ranges->width * sizeof *known);
    known[inquiry->variable] = inquiry->supposed;
    if (surely_fails(inquiry->form, known, statement->value)) {
        return inquiry->has_failed = true;
    }
    Set writes = form_writes(statement);
    if (statement->kind > DO_TEST || set_has(&writes, inquiry->variable)) {
        return false;
    }
    return is_doomed_from(inquiry, statement->next) &&
           (statement->other == NOWHERE || is_doomed_from(inquiry, statement->other));
}

static bool is_doomed(const Form *form, const Ranges *ranges, int at, int variable,
                      Bounds supposed) {
    Inquiry inquiry = {form, ranges, variable, supposed, memory_new((size_t)form->count), false};
    bool is_so = is_doomed_from(&inquiry, at) && inquiry.has_failed;
    free(inquiry.is_seen);
    return is_so;
}

static const Bounds NEGATIVE = {-BOUND_MAX, -1e-99, false};

/* The routine asks for |y|, whether y < 0, and whether a constant < y. */
static void spare(Form *form, const Ranges *ranges, int at) {
    Exprs *exprs = form->exprs;
    Statement *statement = &form->at[at];
    int variable = set_next(&exprs->at[statement->value].reads, -1);
    if (variable < 0) {
        return;
    }
    int own = expr_variable(exprs, variable), size = expr_unary(exprs, OP_ABS, own);
    int plain = expr_replace(exprs, statement->value, size, own);
    if (plain != statement->value && is_doomed(form, ranges, at, variable, NEGATIVE)) {
        statement->value = plain;
    }
    if (statement->kind != DO_TEST ||
        (statement->test != OP_IF_NEGATIVE && statement->test != OP_IF_NONNEGATIVE)) {
        return;
    }
    Expr value = exprs->at[statement->value];
    bool is_limit = value.op == OP_SUB && exprs->at[value.a].op == EXPR_NUMBER && value.b == own;
    Bounds supposed = is_limit ? (Bounds){exprs->at[value.a].real, BOUND_MAX, false} : NEGATIVE;
    bool is_next = statement->test == OP_IF_NEGATIVE;
    if ((is_limit || statement->value == own) &&
        is_doomed(form, ranges, is_next ? statement->next : statement->other, variable, supposed)) {
        statement->next = statement->other = is_next ? statement->other : statement->next;
    }
}

void pass_drop_doomed(Form *form) {
    Ranges ranges = {0};
    for (int at = 0; at < form->count; at++) {
        if (form->source->code->instructions[form->at[at].address].op == BASIC_OP_POWER) {
            ranges = ranges.known ? ranges : ranges_new(form);
            spare(form, &ranges, at);
        }
    }
    if (ranges.known) {
        form_tidy(form);
    }
    ranges_free(&ranges);
}
