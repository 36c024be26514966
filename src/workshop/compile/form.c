#include "workshop/compile/form.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "workshop/choices.h"

bool source_refuse(Source *source, uint32_t address, const char *format, ...) {
    if (source->is_refused) {
        return false;
    }
    Text reason = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&reason, tr(source->error->lang, format), arguments);
    va_end(arguments);
    fail(source->error, 0, "%s", text_string(&reason));
    text_free(&reason);
    source->is_refused = true;
    source->refused_at = address;
    return false;
}

bool source_refuse_size(Source *source) {
    return source_refuse(source, NO_ADDRESS,
                         N_("the program is many times too large for the calculator"));
}

int source_add_stop(Source *source, Stop stop) {
    source->stops = memory_reserve(source->stops, &source->stop_capacity,
                                   (size_t)source->stop_count + 1, sizeof(Stop));
    stop.text = memory_copy_string(stop.text ? stop.text : "");
    stop.prompt = memory_copy_string(stop.prompt ? stop.prompt : "");
    source->stops[source->stop_count] = stop;
    return source->stop_count++;
}

void source_add_number(Source *source, double number) {
    source->numbers = memory_reserve(source->numbers, &source->number_capacity,
                                     (size_t)source->number_count + 1, sizeof number);
    source->numbers[source->number_count++] = dec_to_double(dec_from_double(number));
}

void source_free(Source *source) {
    free(source->numbers);
    for (int i = 0; i < source->stop_count; i++) {
        free(source->stops[i].text);
        free(source->stops[i].prompt);
    }
    free(source->stops);
    free(source->exprs.at);
}

void form_copy(Form *to, const Form *from) {
    size_t capacity = to->capacity;
    Statement *at = memory_reserve(to->at, &capacity, (size_t)from->count, sizeof *at);
    memcpy(at, from->at, (size_t)from->count * sizeof *at);
    *to = *from;
    to->at = at;
    to->capacity = capacity;
}

void form_free(Form *form) {
    free(form->at);
    form->at = NULL;
    form->capacity = 0;
    form->count = 0;
}

int form_add(Form *form, Statement statement) {
    form->at = memory_reserve(form->at, &form->capacity, (size_t)form->count + 1, sizeof statement);
    form->at[form->count] = statement;
    return form->count++;
}

int form_add_variable(Form *form, Variable variable) {
    if (form->variable_count == VARIABLES_MAX) {
        source_refuse_size(form->source);
        return VARIABLES_MAX - 1;
    }
    form->variables[form->variable_count] = variable;
    return form->variable_count++;
}

Statement statement_like(const Statement *model, StatementKind kind, uint32_t salt) {
    return (Statement){.kind = kind,
                       .next = NOWHERE,
                       .other = NOWHERE,
                       .address = model->address,
                       .place = choices_place(model->place, salt)};
}

int statement_stride(const Form *form, const Statement *statement) {
    const Expr *sum = &form->exprs->at[statement->value];
    if (statement->kind != DO_SET || (sum->op != OP_ADD && sum->op != OP_SUB) ||
        expr_as_variable(form->exprs, sum->a) != statement->variable ||
        !expr_is_number(form->exprs, sum->b, 1)) {
        return 0;
    }
    return sum->op == OP_ADD ? 1 : -1;
}

bool form_has_arrays(const Form *form) {
    bool has = false;
    for (int i = 0; i < form->variable_count; i++) {
        has |= variable_is_array(&form->variables[i]);
    }
    return has;
}

bool form_has_steppers(const Form *form, int stride) {
    int low = stride < 0 ? 0 : FIRST_RISING, end = stride < 0 ? FIRST_RISING : FIRST_STILL;
    for (const Variable *at = form->variables; at < form->variables + form->variable_count; at++) {
        if (variable_is_array(at) && at->first <= at->last && at->first < end && at->last >= low) {
            return false;
        }
    }
    return true;
}

static void find_in(const Form *form, int index, ElementNote note, void *context) {
    const Expr *expr = &form->exprs->at[index];
    if (expr->a != 0) {
        find_in(form, expr->a, note, context);
        find_in(form, expr->b, note, context);
    }
    if (expr->op == EXPR_ELEMENT) {
        note(context, expr->index, expr->a, false);
    }
}

void form_find_elements(const Form *form, const Statement *statement, ElementNote note,
                        void *context) {
    find_in(form, statement->value, note, context);
    find_in(form, statement->where, note, context);
    if (statement->kind == DO_PUT) {
        note(context, statement->variable, statement->where, true);
    }
}

static bool updates(const Statement *statement) {
    return statement->kind == DO_PUT || statement->kind == DO_BUMP || statement->kind == DO_PUSH ||
           statement->kind == DO_COUNT;
}

Set form_reads(const Form *form, const Statement *statement) {
    const Expr *exprs = form->exprs->at;
    Set reads = set_union(exprs[statement->value].reads, exprs[statement->where].reads);
    if (updates(statement)) {
        set_add(&reads, statement->variable);
    }
    if (statement->kind == DO_STOP) {
        for (int i = 0; i < statement->count; i++) {
            set_add(&reads, statement->items[i]);
        }
        if (form->seed >= 0) {
            set_add(&reads, form->seed);
        }
    }
    return reads;
}

Set form_writes(const Statement *statement) {
    Set writes = {0};
    if (updates(statement) || statement->kind == DO_SET || statement->kind == DO_WIPE) {
        set_add(&writes, statement->variable);
    }
    for (int i = 0; i < statement->count && statement->kind != DO_STOP; i++) {
        set_add(&writes, statement->items[i]);
    }
    return writes;
}

void form_rename(Form *form, Statement *statement, const int *reads, const int *writes) {
    statement->value = expr_rename(form->exprs, statement->value, reads);
    statement->where = expr_rename(form->exprs, statement->where, reads);
    statement->twin = 0;
    if (updates(statement) || statement->kind == DO_SET || statement->kind == DO_WIPE) {
        statement->variable = writes[statement->variable];
    }
    for (int i = 0; i < statement->count; i++) {
        statement->items[i] = (statement->kind == DO_STOP ? reads : writes)[statement->items[i]];
    }
}

Ways form_ways(const Form *form) {
    Ways ways = ways_new(form->count);
    for (int at = 0; at < form->count; at++) {
        const Statement *statement = &form->at[at];
        WayKind kind = statement->kind == DO_CALL     ? WAY_CALL
                       : statement->kind == DO_RETURN ? WAY_RETURN
                                                      : WAY_PLAIN;
        ways.points[at] = (WayPoint){kind, statement->next, statement->other,
                                     form_reads(form, statement), form_writes(statement)};
    }
    ways_link(&ways);
    return ways;
}

int *form_count_entries(const Form *form) {
    int *entries = memory_new((size_t)form->count * sizeof *entries);
    entries[0] = 1;
    for (const Statement *statement = form->at; statement < form->at + form->count; statement++) {
        if (statement->next != NOWHERE) {
            entries[statement->next]++;
        }
        if (statement->other != NOWHERE) {
            entries[statement->other]++;
        }
    }
    return entries;
}

void form_mark_later(const Form *form, int at, bool *is_later) {
    for (; at != NOWHERE && !is_later[at]; at = form->at[at].next) {
        is_later[at] = true;
        form_mark_later(form, form->at[at].other, is_later);
    }
}

/* A loop of nothing is left as one DO_NOTHING that leads to itself. */
static int past_nothing(Form *form, int at) {
    for (int hops = 0; at != NOWHERE && form->at[at].kind == DO_NOTHING; hops++) {
        if (hops == form->count) {
            return form->at[at].next = at;
        }
        at = form->at[at].next;
    }
    return at;
}

/* Lists the statements, each after all that it leads to. */
static void visit(Form *form, int start, int *order, int *count, int *moved) {
    enum { NEW, OPEN = -1 };
    int *path = memory_new((size_t)form->count * sizeof *path), depth = 0;
    path[depth++] = start;
    moved[start] = OPEN;
    while (depth > 0) {
        Statement *statement = &form->at[path[depth - 1]];
        int next = statement->next = past_nothing(form, statement->next);
        int other = statement->other = past_nothing(form, statement->other);
        bool is_call = statement->kind == DO_CALL;
        int late = is_call ? next : other, early = is_call ? other : next;
        int to = late != NOWHERE && moved[late] == NEW ? late : early;
        if (to != NOWHERE && moved[to] == NEW) {
            moved[path[depth++] = to] = OPEN;
        } else {
            order[(*count)++] = path[--depth];
        }
    }
    free(path);
}

void form_tidy(Form *form) {
    int *order = memory_new(2 * (size_t)form->count * sizeof *order), *moved = order + form->count;
    int count = 0;
    visit(form, 0, order, &count, moved);
    for (int i = 0; i < count; i++) {
        moved[order[i]] = count - 1 - i;
    }
    Statement *sorted = memory_new((size_t)count * sizeof *sorted);
    for (int i = 0; i < count; i++) {
        Statement statement = form->at[order[i]];
        statement.next = statement.next == NOWHERE ? NOWHERE : moved[statement.next];
        statement.other = statement.other == NOWHERE ? NOWHERE : moved[statement.other];
        sorted[count - 1 - i] = statement;
    }
    free(order);
    free(form->at);
    form->at = sorted;
    form->count = count;
    form->capacity = (size_t)count;
}
