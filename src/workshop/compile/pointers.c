/* A variable that only walks through an array needs no arithmetic: КИП and КП step R0…R6 before
 * they use them. So its steps must take turns with its uses, on every way through the program. */
#include <stdlib.h>

#include "base/memory.h"
#include "workshop/compile/passes.h"

typedef enum { PART_NONE, PART_SETS, PART_STEPS, PART_POINTS, PART_OTHER } Part;

typedef struct {
    Form *form;
    const Ways *ways;
    int variable, stride;
    int subscript; /* the variable, or it and a constant */
    int array;
    Part *parts;
    int *turns; /* before each statement: 0 unknown, else the Part that is due */
} Walker;

static bool is_near(const Walker *walker, int index) {
    const Exprs *exprs = walker->form->exprs;
    const Expr *expr = &exprs->at[index];
    bool is_shifted =
        (expr->op == OP_ADD || expr->op == OP_SUB) && exprs->at[expr->b].op == EXPR_NUMBER;
    return expr_as_variable(exprs, is_shifted ? expr->a : index) == walker->variable;
}

static Part note_subscript(Walker *walker, int array, int subscript) {
    if (!is_near(walker, subscript) ||
        (walker->subscript != 0 && (walker->subscript != subscript || walker->array != array))) {
        return PART_OTHER;
    }
    walker->subscript = subscript;
    walker->array = array;
    return PART_POINTS;
}

static Part part_in(Walker *walker, int index) {
    const Expr *expr = &walker->form->exprs->at[index];
    if (!set_has(&expr->reads, walker->variable)) {
        return PART_NONE;
    }
    if (expr->op == EXPR_ELEMENT || expr->op == EXPR_VARIABLE) {
        return expr->a ? note_subscript(walker, expr->index, expr->a) : PART_OTHER;
    }
    return (Part)max_int(part_in(walker, expr->a), part_in(walker, expr->b));
}

static Part part_of(Walker *walker, int at) {
    const Form *form = walker->form;
    const Statement *statement = &form->at[at];
    const WayPoint *point = &walker->ways->points[at];
    int stride = statement->kind == DO_BUMP && statement->count == 0
                     ? form->variables[statement->variable].stride
                     : statement_stride(form, statement);
    bool reads = set_has(&point->reads, walker->variable);
    if (statement->kind == DO_CALL) {
        Set changes = ways_changes(walker->ways, statement->other);
        bool is_touched = set_has(&changes, walker->variable);
        return is_touched ? PART_OTHER : PART_NONE;
    }
    if (stride != 0 && statement->variable == walker->variable) {
        walker->stride = walker->stride == 0 ? stride : walker->stride;
        return walker->stride == stride ? PART_STEPS : PART_OTHER;
    }
    if (set_has(&point->writes, walker->variable)) {
        return statement->kind == DO_SET && !reads ? PART_SETS : PART_OTHER;
    }
    Part part = part_in(walker, statement->value);
    if (set_has(&form->exprs->at[statement->where].reads, walker->variable)) {
        return part == PART_NONE ? note_subscript(walker, statement->variable, statement->where)
                                 : PART_OTHER;
    }
    return reads && part == PART_NONE ? PART_OTHER : part;
}

/* A subroutine is entered with whatever is due, and leaves that as it was. */
static bool takes_turns(Walker *walker, int at, Part due) {
    for (; at != NOWHERE && set_has(&walker->ways->live_before[at], walker->variable);
         at = walker->form->at[at].next) {
        if (walker->turns[at] != 0) {
            return walker->turns[at] == (int)due;
        }
        walker->turns[at] = (int)due;
        if (walker->parts[at] != PART_NONE) {
            if (walker->parts[at] != due || walker->ways->may_return[at]) {
                return false;
            }
            due = due == PART_STEPS ? PART_POINTS : PART_STEPS;
        }
        if (!takes_turns(walker, walker->form->at[at].other, due)) {
            return false;
        }
    }
    return true;
}

static bool always_takes_turns(Walker *walker, Part first) {
    bool does = true;
    for (int at = 0; at < walker->ways->count; at++) {
        walker->turns[at] = 0;
    }
    for (int at = 0; at < walker->ways->count && does; at++) {
        does =
            walker->parts[at] != PART_SETS || takes_turns(walker, walker->form->at[at].next, first);
    }
    return does;
}

static int plus(Exprs *exprs, int expr, double more) {
    if (exprs->at[expr].op == EXPR_NUMBER) {
        return expr_number(exprs, exprs->at[expr].real + more);
    }
    return more == 0 ? expr
                     : expr_binary(exprs, more > 0 ? OP_ADD : OP_SUB, expr,
                                   expr_number(exprs, more > 0 ? more : -more));
}

static void point(const Walker *walker, int at) {
    Form *form = walker->form;
    Statement user = form->at[at];
    if (user.where == walker->subscript) {
        form->at[at].kind = DO_PUSH;
        form->at[at].variable = walker->variable;
        form->at[at].where = 0;
        return;
    }
    Statement bump = statement_like(&user, DO_BUMP, 1);
    bump.variable = walker->variable;
    bump.count = 1;
    bump.items[0] = form_add_variable(form, (Variable){.place = bump.place});
    int element = expr_new(form->exprs, EXPR_ELEMENT, walker->subscript, 0, walker->array);
    user.value =
        expr_replace(form->exprs, user.value, element, expr_variable(form->exprs, bump.items[0]));
    user.twin = 0;
    bump.next = form_add(form, user);
    form->at[at] = bump;
}

/* The register stands one step short of the element that comes next. */
static void rewrite(const Walker *walker, Part first) {
    Form *form = walker->form;
    Expr subscript = form->exprs->at[walker->subscript];
    double shift = form->exprs->at[subscript.b].real * (subscript.op == OP_SUB ? -1 : 1);
    form->variables[walker->variable].stride = walker->stride;
    form->variables[walker->variable].name = NULL;
    for (int at = 0; at < walker->ways->count; at++) {
        if (walker->parts[at] == PART_SETS) {
            form->at[at].value = plus(form->exprs, form->at[at].value,
                                      shift - (first == PART_POINTS ? walker->stride : 0));
        } else if (walker->parts[at] == PART_STEPS) {
            form->at[at].kind = DO_NOTHING;
            form->at[at].value = 0;
        } else if (walker->parts[at] == PART_POINTS) {
            point(walker, at);
        }
    }
    form_tidy(form);
}

static bool try_variable(Form *form, const Ways *ways, int variable, Choices *choices) {
    Walker walker = {form, ways, variable, .parts = memory_new((size_t)form->count * sizeof(Part)),
                     .turns = memory_new((size_t)form->count * sizeof(int))};
    bool is_fit = form->variable_count + form->count < VARIABLES_MAX;
    for (int at = 0; at < form->count && is_fit; at++) {
        walker.parts[at] = part_of(&walker, at);
        is_fit = walker.parts[at] != PART_OTHER;
    }
    /* A register cannot stand at -1, one short of R0. */
    is_fit = is_fit && walker.stride != 0 && walker.subscript != 0 &&
             (walker.stride < 0 || form->variables[walker.array].first > 0);
    Part first = is_fit && always_takes_turns(&walker, PART_POINTS) ? PART_POINTS : PART_STEPS;
    is_fit = is_fit && always_takes_turns(&walker, first) &&
             choose(choices, ASK_POINTER, form->variables[variable].place, 2,
                    form_has_steppers(form, walker.stride));
    if (is_fit) {
        rewrite(&walker, first);
    }
    free(walker.parts);
    free(walker.turns);
    return is_fit;
}

void pass_step_pointers(Form *form, Choices *choices) {
    Ways ways = {0};
    bool has_arrays = form_has_arrays(form);
    for (int variable = form->variable_count - 1; variable >= 0 && has_arrays; variable--) {
        if (ways.count == 0) {
            ways = form_ways(form);
            ways_find_live(&ways);
        }
        if (form->variables[variable].role < ROLE_SEED &&
            try_variable(form, &ways, variable, choices)) {
            ways_free(&ways);
        }
    }
    ways_free(&ways);
}
