#include "workshop/compile/prelude.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/compile/passes.h"
#include "workshop/compile/ranges.h"

enum { TURNS_MAX = 600 };

void prelude_begin(Prelude *prelude, const Form *form) {
    prelude->form = form;
    prelude->at = prelude->depth = prelude->turns = 0;
    ranges_at_start(form, prelude->known);
}

bool prelude_step(Prelude *prelude) {
    const Form *form = prelude->form;
    const Statement *statement = &form->at[prelude->at];
    Verdict verdict = VERDICT_PASSES;
    if (statement->kind == DO_TEST) {
        bool is_open[2];
        for (int way = 0; way < 2; way++) {
            Bounds known[VARIABLES_MAX];
            memcpy(known, prelude->known, (size_t)form->variable_count * sizeof *known);
            is_open[way] = ranges_step(form, statement, way, known);
        }
        verdict = is_open[0] == is_open[1] ? VERDICT_OPEN
                  : is_open[0]             ? VERDICT_PASSES
                                           : VERDICT_FAILS;
    }
    if (verdict == VERDICT_OPEN || prelude->turns++ == TURNS_MAX ||
        (statement->kind == DO_CALL && prelude->depth == CALC_RETURNS) ||
        (statement->kind == DO_RETURN && prelude->depth == 0)) {
        return false;
    }
    ranges_step(form, statement, verdict == VERDICT_FAILS, prelude->known);
    prelude->at = verdict == VERDICT_FAILS ? statement->other : statement->next;
    if (statement->kind == DO_CALL) {
        prelude->returns[prelude->depth++] = statement->next;
        prelude->at = statement->other;
    } else if (statement->kind == DO_RETURN) {
        prelude->at = prelude->returns[--prelude->depth];
    }
    return prelude->at != NOWHERE;
}

static bool writes(const Statement *statement, int array) {
    return (statement->kind == DO_PUT || statement->kind == DO_WIPE) &&
           statement->variable == array;
}

static bool is_written_later(const Prelude *prelude, int array) {
    const Form *form = prelude->form;
    bool *is_later = memory_new((size_t)form->count), is_written = false;
    form_mark_later(form, prelude->at, is_later);
    for (int i = 0; i < prelude->depth; i++) {
        form_mark_later(form, prelude->returns[i], is_later);
    }
    for (int at = 0; at < form->count; at++) {
        is_written |= is_later[at] && writes(&form->at[at], array);
    }
    free(is_later);
    return is_written;
}

enum { TABLE_MAX = 32 };

/* Whether the prelude fills the array with known numbers before it reads it, and nothing changes it
 * after that. */
static bool find_contents(const Form *form, int array, double *contents) {
    Prelude prelude;
    bool is_read = false;
    prelude_begin(&prelude, form);
    do {
        const Statement *statement = &form->at[prelude.at];
        const Expr *exprs = form->exprs->at;
        is_read |= set_has(&exprs[statement->value].reads, array) ||
                   set_has(&exprs[statement->where].reads, array);
        if (!writes(statement, array)) {
            continue;
        }
        for (int i = 0; i < TABLE_MAX && statement->kind == DO_WIPE; i++) {
            contents[i] = 0;
        }
        if (is_read) {
            return false;
        }
        if (statement->kind == DO_PUT) {
            Bounds where = bounds_of_subscript(form, prelude.known, array, statement->where);
            Bounds value = bounds_of(form, prelude.known, statement->value);
            if (!bounds_are_one(where) || !bounds_are_one(value)) {
                return false;
            }
            contents[(int)where.low - form->variables[array].first] = value.low;
        }
    } while (prelude_step(&prelude));
    return !is_written_later(&prelude, array);
}

void pass_find_tables(Form *form) {
    for (int array = 0; array < form->variable_count; array++) {
        Variable *variable = &form->variables[array];
        double contents[TABLE_MAX] = {0};
        if (variable->role != ROLE_ARRAY || variable->last - variable->first >= TABLE_MAX ||
            !find_contents(form, array, contents)) {
            continue;
        }
        variable->role = ROLE_TABLE;
        variable->contents = form->source->number_count - variable->first;
        for (int i = 0; i <= variable->last - variable->first; i++) {
            source_add_number(form->source, contents[i]);
        }
        for (Statement *statement = form->at; statement < form->at + form->count; statement++) {
            if (writes(statement, array)) {
                statement->kind = DO_NOTHING;
                statement->value = statement->where = 0;
            }
        }
        form_tidy(form);
    }
}
