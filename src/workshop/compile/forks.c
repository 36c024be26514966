/* Other shapes of the same ways, each of which may suit the stack better. */
#include <stdlib.h>

#include "base/memory.h"
#include "workshop/compile/passes.h"
#include "workshop/steps/steps.h"

enum { TAIL_MAX = 6, EDGES_MAX = 4 };

void pass_pick_ways(Form *form, Choices *choices) {
    for (Statement *fork = form->at; fork < form->at + form->count; fork++) {
        if (fork->kind == DO_EITHER) {
            fork->next = choose(choices, ASK_EITHER, fork->place, 2, 0) ? fork->other : fork->next;
            fork->other = NOWHERE;
            fork->kind = DO_NOTHING;
        }
    }
    form_tidy(form);
}

typedef struct {
    int from;
    bool is_other;
} Edge;

static int *way_of(Form *form, Edge edge) {
    return edge.is_other ? &form->at[edge.from].other : &form->at[edge.from].next;
}

/* The statements from a join to the next join, test or stop; 0 if they are too many to copy. */
static int measure_tail(const Form *form, const int *entries, int at) {
    for (int length = 1; length <= TAIL_MAX; length++, at = form->at[at].next) {
        const Statement *statement = &form->at[at];
        if (statement->kind == DO_CALL || statement->kind == DO_TAKE) {
            return length - 1;
        }
        if (statement->kind > DO_WIPE || entries[statement->next] > 1) {
            return length;
        }
    }
    return 0;
}

static void copy_tail(Form *form, Edge edge, int length) {
    uint32_t salt = form->at[edge.from].place + edge.is_other;
    for (int i = 0; i < length; i++) {
        Statement copy = form->at[*way_of(form, edge)];
        copy.place = choices_place(copy.place, salt);
        copy.is_copy = true;
        int at = form_add(form, copy);
        *way_of(form, edge) = at;
        edge = (Edge){at, false};
    }
}

/* An answer is 0 for no copy, then 1 for a copy on every way in, then each single way. */
void pass_copy_tails(Form *form, Choices *choices) {
    int *entries = form_count_entries(form), count = form->count;
    for (int join = 1; join < count; join++) {
        int length = entries[join] > 1 ? measure_tail(form, entries, join) : 0, edge_count = 0;
        Edge edges[EDGES_MAX];
        for (int i = 0; i < 2 * count && length > 0 && edge_count < EDGES_MAX; i++) {
            Edge edge = {i / 2, i % 2};
            if (*way_of(form, edge) == join && form->at[edge.from].kind != DO_CALL) {
                edges[edge_count++] = edge;
            }
        }
        int answers = edge_count > 2 ? 2 + edge_count : edge_count;
        int answer = choose(choices, ASK_COPY_TAIL, form->at[join].place, answers, 0);
        for (int i = 0; i < edge_count; i++) {
            if ((answer == 1 && i > 0) || answer == 2 + i) {
                copy_tail(form, edges[i], length);
                entries = memory_resize(entries, (size_t)form->count * sizeof *entries);
                for (int at = form->count - length; at < form->count; at++) {
                    entries[at] = 1;
                }
            }
        }
    }
    if (form->count > count) {
        form_tidy(form);
    }
    free(entries);
}

void pass_split_tests(Form *form, Choices *choices) {
    int count = form->count;
    for (int at = 0; at < count; at++) {
        Statement first = form->at[at];
        Expr value = form->exprs->at[first.value];
        bool asks_sign = first.test == OP_IF_NEGATIVE || first.test == OP_IF_NONNEGATIVE;
        if (first.kind != DO_TEST || !asks_sign || value.op != OP_NEGATE ||
            !choose(choices, ASK_SPLIT_TEST, first.place, 2, 0)) {
            continue;
        }
        int above = first.test == OP_IF_NEGATIVE ? first.next : first.other;
        first.other = first.test == OP_IF_NEGATIVE ? first.other : first.next;
        first.value = value.a;
        first.twin = 0;
        Statement second = first;
        second.place = choices_place(first.place, 1);
        second.test = OP_IF_NONNEGATIVE;
        second.next = above;
        first.test = OP_IF_NONZERO;
        first.next = form_add(form, second);
        form->at[at] = first;
    }
    if (form->count > count) {
        form_tidy(form);
    }
}
