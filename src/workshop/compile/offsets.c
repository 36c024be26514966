/* An array seldom stands where its subscripts are its registers. A variable that mostly serves as a
 * subscript may then hold the register, and have the offset taken off for its other uses. */
#include "workshop/compile/passes.h"
#include "workshop/compile/ranges.h"

typedef struct {
    const Exprs *exprs;
    int offsets[VARIABLES_MAX]; /* that a subscript adds to each; or 0 */
} Survey;

static void note_offset(void *context, int array, int subscript, bool is_put) {
    (void)array;
    (void)is_put;
    Survey *survey = context;
    const Expr *sum = &survey->exprs->at[subscript], *offset = &survey->exprs->at[sum->b];
    int variable = expr_as_variable(survey->exprs, sum->a);
    if (sum->op == OP_ADD && variable >= 0 && offset->op == EXPR_NUMBER && offset->real > -1000 &&
        offset->real < 1000) {
        survey->offsets[variable] = (int)offset->real;
    }
}

static bool is_short(Bounds bounds) {
    return bounds_are_count(bounds, -COUNT_MAX);
}

/* Whether the variable is always a whole number that the offset leaves exact, and is never shown or
 * typed. */
static bool may_shift(const Form *form, const Ranges *ranges, int variable) {
    for (int at = 0; at < form->count; at++) {
        const Statement *statement = &form->at[at];
        const Bounds *known = ranges_before(ranges, at);
        Set reads = form_reads(form, statement), writes = form_writes(statement);
        if ((set_has(&reads, variable) &&
             (statement->kind == DO_STOP || !is_short(known[variable]))) ||
            (set_has(&writes, variable) &&
             (statement->kind != DO_SET || !is_short(bounds_of(form, known, statement->value))))) {
            return false;
        }
    }
    return true;
}

static void shift(Form *form, int variable, int offset) {
    Exprs *exprs = form->exprs;
    int own = expr_variable(exprs, variable), by = expr_number(exprs, offset);
    int plain = expr_binary(exprs, OP_SUB, own, by);
    for (Statement *statement = form->at; statement < form->at + form->count; statement++) {
        statement->value = expr_replace(exprs, statement->value, own, plain);
        statement->where = expr_replace(exprs, statement->where, own, plain);
        if (statement->kind == DO_SET && statement->variable == variable) {
            statement->value = expr_binary(exprs, OP_ADD, statement->value, by);
        }
    }
    form->variables[variable].name = NULL;
}

bool pass_shift_subscripts(Form *form, Choices *choices) {
    Survey survey = {form->exprs, {0}};
    for (int at = 0; at < form->count; at++) {
        form_find_elements(form, &form->at[at], note_offset, &survey);
    }
    Ranges ranges = {0};
    Set chosen = {0};
    for (int variable = 0; variable < form->variable_count; variable++) {
        if (survey.offsets[variable] != 0) {
            ranges = ranges.known ? ranges : ranges_new(form);
            if (may_shift(form, &ranges, variable) &&
                choose(choices, ASK_SHIFT, form->variables[variable].place, 2, 0)) {
                set_add(&chosen, variable);
            }
        }
    }
    ranges_free(&ranges);
    FOR_EACH_IN(variable, chosen) {
        shift(form, variable, survey.offsets[variable]);
    }
    return !set_is_empty(chosen);
}
