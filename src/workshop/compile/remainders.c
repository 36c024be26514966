/* The plan of the stack gives each n − d · INT(n / d) steps of its own. As one operation they all
 * get the same steps, which can then be a subroutine that leaves the rest of the stack alone. */
#include "workshop/compile/passes.h"

typedef struct {
    Exprs *exprs;
    int spare; /* the variable that holds the divisor */
    int count;
} Finder;

static int with_remainders(Finder *finder, int index) {
    Exprs *exprs = finder->exprs;
    Expr expr = exprs->at[index];
    if (expr.a == 0) {
        return index;
    }
    int cut = 0, divisor = expr.op == OP_SUB ? expr_modulus(exprs, &expr, &cut) : 0;
    int a = with_remainders(finder, expr.a);
    if (divisor != 0) {
        finder->count++;
        int op = cut == EXPR_FLOOR ? EXPR_MODULO : EXPR_REMAINDER; /* [x] serves for OP_WHOLE */
        return expr_new(exprs, op, a, with_remainders(finder, divisor), finder->spare);
    }
    return expr_new(exprs, expr.op, a, with_remainders(finder, expr.b), expr.index);
}

void pass_name_remainders(Form *form, Choices *choices) {
    Finder finder = {form->exprs, form->variable_count, 0};
    for (int at = 0; at < form->count; at++) {
        with_remainders(&finder, form->at[at].value);
    }
    if (finder.count < 2 || form->variable_count == VARIABLES_MAX ||
        !choose(choices, ASK_REMAINDER, 0, 2, finder.count > 2)) {
        return;
    }
    form_add_variable(form, (Variable){0});
    for (Statement *statement = form->at; statement < form->at + form->count; statement++) {
        statement->value = with_remainders(&finder, statement->value);
        statement->twin = with_remainders(&finder, statement->twin);
    }
}
