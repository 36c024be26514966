#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/compile/passes.h"
#include "workshop/compile/ranges.h"
#include "workshop/compile/zeros.h"

enum { ARRAYS_MAX = 16, ELEMENTS_MAX = 64 };

typedef struct {
    int variable;
    Bounds reach;              /* the subscripts that it can get */
    bool is_computed;          /* some subscript is no constant */
    int scalars[ELEMENTS_MAX]; /* 1 + the variable of each, if it is not computed */
} Array;

typedef struct {
    Form *form;
    const Bounds *known;
    Array arrays[ARRAYS_MAX];
    int count;
} Survey;

static Array *array_of(Survey *survey, int variable) {
    for (int i = 0; i < survey->count; i++) {
        if (survey->arrays[i].variable == variable) {
            return &survey->arrays[i];
        }
    }
    return NULL;
}

static void note_reach(void *context, int variable, int subscript, bool is_put) {
    (void)is_put;
    Survey *survey = context;
    Form *form = survey->form;
    Bounds reach = bounds_of_subscript(form, survey->known, variable, subscript);
    if (reach.low > reach.high) {
        source_refuse(form->source, form->variables[variable].address,
                      N_("a subscript of %s is outside the array"), form->variables[variable].name);
        return;
    }
    Array *array = array_of(survey, variable);
    if (!array && survey->count == ARRAYS_MAX) {
        source_refuse_size(form->source);
        return;
    }
    if (!array) {
        array = &survey->arrays[survey->count++];
        *array = (Array){.variable = variable, .reach = reach};
    }
    array->reach = bounds_join(array->reach, reach);
    array->is_computed |= form->exprs->at[subscript].op != EXPR_NUMBER;
}

static int size_of(const Array *array) {
    return (int)(array->reach.high - array->reach.low) + 1;
}

/* After the statement `at`. */
static void add_zeros(Form *form, int at, const Array *array, uint64_t elements) {
    for (int i = size_of(array) - 1; i >= 0; i--) {
        if (elements >> i & 1 && form->variables[array->variable].role == ROLE_ARRAY) {
            Statement put =
                statement_like(&form->at[at], DO_PUT, (uint32_t)(array->variable << 8 | i));
            put.variable = array->variable;
            put.where = expr_number(form->exprs, array->reach.low + i);
            put.value = expr_number(form->exprs, 0);
            put.next = form->at[at].next;
            int added = form_add(form, put);
            form->at[at].next = added;
        }
    }
}

static bool may_follow_put(const Form *form, const Ways *ways, int wipe) {
    bool *is_later = memory_new((size_t)form->count);
    for (int at = 0; at < form->count; at++) {
        const Statement *statement = &form->at[at];
        bool is_call = statement->kind == DO_CALL;
        Set writes = is_call ? ways_changes(ways, statement->other) : ways->points[at].writes;
        if (statement->kind != DO_WIPE && set_has(&writes, form->at[wipe].variable)) {
            form_mark_later(form, statement->next, is_later);
        }
    }
    bool may = is_later[wipe];
    free(is_later);
    return may;
}

/* A DIM makes its array afresh, which only matters if something has been put there. */
static void clear_arrays(Survey *survey) {
    Form *form = survey->form;
    Ways ways = form_ways(form);
    bool *must_wipe = memory_new((size_t)form->count);
    uint64_t unsafe[ARRAYS_MAX];
    for (int i = 0; i < survey->count; i++) {
        const Array *array = &survey->arrays[i];
        unsafe[i] = zeros_needed(form, array->variable, (int)array->reach.low);
    }
    for (int at = 0; at < ways.count; at++) {
        must_wipe[at] = form->at[at].kind == DO_WIPE && may_follow_put(form, &ways, at);
    }
    for (int at = 0; at < ways.count; at++) {
        const Array *array = array_of(survey, form->at[at].variable);
        if (must_wipe[at] && array) {
            add_zeros(form, at, array, ~UINT64_C(0));
        }
        form->at[at].kind = form->at[at].kind == DO_WIPE ? DO_NOTHING : form->at[at].kind;
    }
    for (int i = 0; i < survey->count; i++) {
        add_zeros(form, 0, &survey->arrays[i], unsafe[i]);
    }
    free(must_wipe);
    ways_free(&ways);
}

/* An array is best where its subscripts are its registers, unless loops want R0…R6. */
static void give_registers(Survey *survey, Choices *choices) {
    Form *form = survey->form;
    int registers = model_registers(form->source->model), left = 0, next = 0;
    for (int i = 0; i < survey->count; i++) {
        left += survey->arrays[i].is_computed ? size_of(&survey->arrays[i]) : 0;
    }
    for (Array *array = survey->arrays; array < survey->arrays + survey->count; array++) {
        Variable *variable = &form->variables[array->variable];
        if (!array->is_computed) {
            continue;
        }
        int room = registers - left - next - 1, low = (int)array->reach.low; /* one for a pointer */
        if (room < 0) {
            source_refuse(form->source, variable->address,
                          N_("the arrays need %d registers and one more to point at them; the %s "
                             "has %d in all"),
                          next + left, model_title(form->source->model), registers);
            return;
        }
        int usual = low >= next && low <= next + room ? low - next : 0;
        int shift = choose(choices, ASK_ARRAY_PLACE, variable->place, room + 1, usual);
        variable->first = next + shift;
        variable->last = variable->first + size_of(array) - 1;
        variable->offset = variable->first - low;
        next = variable->last + 1;
        left -= size_of(array);
    }
}

static int scalar_of(Survey *survey, Array *array, int subscript) {
    Form *form = survey->form;
    int i = (int)(form->exprs->at[subscript].real - array->reach.low);
    if (array->scalars[i] == 0) {
        Variable whole = form->variables[array->variable];
        Variable scalar = {.role = ROLE_PLAIN, .name = whole.name};
        scalar.place = choices_place(whole.place, (uint32_t)i);
        array->scalars[i] = 1 + form_add_variable(form, scalar);
    }
    return array->scalars[i] - 1;
}

static int register_of(Survey *survey, const Array *array, int subscript) {
    Exprs *exprs = survey->form->exprs;
    int offset = survey->form->variables[array->variable].offset;
    return offset == 0 ? subscript
                       : expr_binary(exprs, OP_ADD, subscript, expr_number(exprs, offset));
}

static int relocate(Survey *survey, int index) {
    Exprs *exprs = survey->form->exprs;
    Expr expr = exprs->at[index];
    if (expr.a == 0) {
        return index;
    }
    int a = relocate(survey, expr.a), b = relocate(survey, expr.b);
    if (expr.op == EXPR_ELEMENT) {
        Array *array = array_of(survey, expr.index);
        if (!array->is_computed) {
            return expr_variable(exprs, scalar_of(survey, array, a));
        }
        a = register_of(survey, array, a);
    }
    return expr_new(exprs, expr.op, a, b, expr.index);
}

static void relocate_all(Survey *survey) {
    Form *form = survey->form;
    for (Statement *statement = form->at; statement < form->at + form->count; statement++) {
        statement->value = relocate(survey, statement->value);
        statement->where = relocate(survey, statement->where);
        Array *array = statement->kind == DO_PUT ? array_of(survey, statement->variable) : NULL;
        if (array && array->is_computed) {
            statement->where = register_of(survey, array, statement->where);
        } else if (array) {
            statement->kind = DO_SET;
            statement->variable = scalar_of(survey, array, statement->where);
            statement->where = 0;
        }
    }
}

void pass_place_arrays(Form *form, Choices *choices) {
    if (!form_has_arrays(form)) {
        return;
    }
    Survey *survey = memory_new(sizeof *survey);
    Ranges ranges = ranges_new(form);
    survey->form = form;
    for (int at = 0; at < form->count; at++) {
        survey->known = ranges_before(&ranges, at);
        form_find_elements(form, &form->at[at], note_reach, survey);
    }
    ranges_free(&ranges);
    for (Array *array = survey->arrays; array < survey->arrays + survey->count; array++) {
        if (size_of(array) > ELEMENTS_MAX) {
            const Variable *variable = &form->variables[array->variable];
            source_refuse(form->source, variable->address,
                          N_("%s is far larger than the calculator's memory; give DIM a small "
                             "plain number"),
                          variable->name);
        }
    }
    if (!form->source->is_refused) {
        clear_arrays(survey);
        for (int i = 0; i < form->variable_count; i++) {
            const Array *array = array_of(survey, i);
            if (variable_is_array(&form->variables[i]) && !(array && array->is_computed)) {
                form->variables[i].last = form->variables[i].first - 1; /* it has no registers */
            }
        }
        give_registers(survey, choices);
        relocate_all(survey);
        form_tidy(form);
    }
    free(survey);
}
