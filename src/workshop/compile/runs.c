#include "workshop/compile/runs.h"

#include <stdlib.h>

#include "base/memory.h"

enum { CANDIDATES_MAX = 4, LOOK_AHEAD = 12 };

static bool ends_run(const Statement *statement) {
    return statement->kind >= DO_PUSH && statement->kind <= DO_STOP;
}

static bool takes_x(const Statement *statement) {
    return statement->kind == DO_TEST || statement->kind == DO_PUSH;
}

typedef struct {
    int exprs[2 * VALUES_MAX], count;
} Tally;

static void tally_up(const Exprs *exprs, int expr, Tally *tally) {
    if (expr == 0 || exprs->at[expr].op == EXPR_VARIABLE ||
        tally->count == COUNT_OF(tally->exprs)) {
        return;
    }
    for (int i = 0; i < tally->count; i++) {
        if (tally->exprs[i] == expr) {
            return;
        }
    }
    tally->exprs[tally->count++] = expr;
    tally_up(exprs, exprs->at[expr].a, tally);
    tally_up(exprs, exprs->at[expr].b, tally);
}

/* A run ends before a join, and before it outgrows a puzzle. */
static int find_last(const Runs *runs, const int *entries, int first) {
    enum { ROOM = VALUES_MAX - 12 }; /* the rest is for what comes and goes on the stack */
    const Form *form = runs->form;
    Set known = {0};
    int values = 0, sets = 0, puts = 0;
    for (int last = NOWHERE, at = first;; last = at, at = form->at[at].next) {
        const Statement *statement = &form->at[at];
        Tally tally = {.count = 0};
        tally_up(form->exprs, statement->value, &tally);
        tally_up(form->exprs, statement->where, &tally);
        Set fresh = set_without(runs->ways.points[at].reads, known);
        values += tally.count;
        FOR_EACH_IN(variable, fresh) {
            values++;
        }
        known = set_union(set_union(known, fresh), runs->ways.points[at].writes);
        sets += statement->kind == DO_SET;
        puts += statement->kind == DO_PUT;
        bool is_full = values > ROOM || sets > STORES_MAX - STACK_DEPTH || puts > PUTS_MAX;
        if (last != NOWHERE && (is_full || entries[at] > 1 || statement->kind == DO_BUMP)) {
            return last;
        }
        if (ends_run(statement)) {
            return at;
        }
    }
}

static void add_link(Runs *runs, int from, int statement) {
    if (statement != NOWHERE) {
        runs->links[runs->link_count++] = (Link){from, runs->run_of[statement]};
    }
}

static void cut(Runs *runs) {
    const Form *form = runs->form;
    int *entries = form_count_entries(form);
    bool *is_inside = memory_new((size_t)form->count);
    for (int first = 0; first < form->count; first++) {
        if (is_inside[first]) {
            continue;
        }
        int last = find_last(runs, entries, first);
        for (int at = first; at != last; at = form->at[at].next) {
            is_inside[form->at[at].next] = true;
        }
        runs->run_of[first] = runs->count;
        runs->at[runs->count++] = (Run){.first = first, .last = last, .carried = {-1, -1, -1}};
    }
    for (int run = 0; run < runs->count; run++) {
        const Statement *last = &form->at[runs->at[run].last];
        add_link(runs, run, last->kind == DO_CALL ? NOWHERE : last->next);
        add_link(runs, run, last->other);
        for (int i = 0; i < runs->ways.back_count; i++) {
            if (runs->ways.backs[i].from == runs->at[run].last) {
                add_link(runs, run, form->at[runs->ways.backs[i].call].next);
            }
        }
    }
    free(entries);
    free(is_inside);
}

/* The variables that are read soonest from the statement on. */
static int find_candidates(const Runs *runs, int first, int *candidates) {
    const Form *form = runs->form;
    Set left = runs->ways.live_before[first];
    int queue[2 * LOOK_AHEAD + 1] = {first}, queued = 1, count = 0;
    for (int i = 0; i < queued && i < LOOK_AHEAD; i++) {
        const WayPoint *point = &runs->ways.points[queue[i]];
        Set read = set_common(point->reads, left);
        FOR_EACH_IN(at, read) {
            const Variable *variable = &form->variables[at];
            if (count < CANDIDATES_MAX && variable->stride == 0 && !variable_is_array(variable)) {
                candidates[count++] = at;
            }
        }
        left = set_without(left, read);
        if (form->at[queue[i]].kind != DO_STOP && point->next != NOWHERE) {
            queue[queued++] = point->next;
        }
        if (point->other != NOWHERE) {
            queue[queued++] = point->other;
        }
    }
    return count;
}

/* The variable that a run leaves in X of itself, or -1. */
static int natural_x(const Form *form, const Run *run) {
    int variable = -1;
    for (int at = run->first;; at = form->at[at].next) {
        const Statement *statement = &form->at[at];
        if (takes_x(statement)) {
            return expr_as_variable(form->exprs, statement->value);
        }
        if (!ends_run(statement)) {
            variable = statement->kind == DO_SET ? statement->variable : -1;
        }
        if (at == run->last) {
            return variable;
        }
    }
}

typedef struct {
    int count;
    int natural; /* the variable that all of them leave in X, or -1 */
    bool is_tested;
    int tested; /* the variable that all the tests among them ask about, or -1 */
} WaysIn;

static WaysIn ways_in(const Runs *runs, int run) {
    WaysIn in = {.natural = -1, .tested = -1};
    for (const Link *link = runs->links; link < runs->links + runs->link_count; link++) {
        if (link->to != run) {
            continue;
        }
        int x = natural_x(runs->form, &runs->at[link->from]);
        in.natural = in.count++ == 0 || in.natural == x ? x : -1;
        if (takes_x(&runs->form->at[runs->at[link->from].last])) {
            in.tested = !in.is_tested || in.tested == x ? x : -1;
            in.is_tested = true;
        }
    }
    return in;
}

/* An answer is 0 for nothing; then each variable unstored; then each in its register too. */
static void choose_carried(Runs *runs, int index, Choices *choices) {
    Run *run = &runs->at[index];
    const Statement *first = &runs->form->at[run->first];
    int candidates[CANDIDATES_MAX], count = find_candidates(runs, run->first, candidates);
    WaysIn in = ways_in(runs, index);
    for (int level = 0; level < CARRIED_MAX && first->kind != DO_TAKE; level++) {
        int options[CANDIDATES_MAX], option_count = 0, usual = 0;
        for (int i = 0; i < count; i++) {
            bool is_free = candidates[i] != run->carried[0] && candidates[i] != run->carried[1];
            if (is_free && (level > 0 || !in.is_tested || candidates[i] == in.tested)) {
                options[option_count++] = candidates[i];
                usual = level == 0 && !in.is_tested && candidates[i] == in.natural ? option_count
                                                                                   : usual;
            }
        }
        int answers = 1 + option_count * (in.count > 1 && level == 0 ? 2 : 1);
        uint32_t place = choices_place(first->place, (uint32_t)level);
        int answer = choose(choices, ASK_CARRY, place, answers, usual);
        if (answer == 0 && (level > 0 || !(in.is_tested || in.count == 1))) {
            return;
        }
        if (answer > 0) {
            run->carried[level] = options[(answer - 1) % option_count];
        }
        if (answer > 0 && answer <= option_count) {
            set_add(&run->unstored, run->carried[level]);
        }
    }
}

Runs runs_new(const Form *form, Choices *choices) {
    size_t count = (size_t)form->count;
    Runs runs = {.form = form,
                 .ways = form_ways(form),
                 .at = memory_new(count * sizeof(Run)),
                 .run_of = memory_new(count * sizeof(int))};
    runs.links = memory_new((2 * count + (size_t)runs.ways.back_count) * sizeof(Link));
    ways_find_live(&runs.ways);
    cut(&runs);
    for (int run = 0; run < runs.count; run++) {
        choose_carried(&runs, run, choices);
    }
    return runs;
}

void runs_free(Runs *runs) {
    ways_free(&runs->ways);
    free(runs->at);
    free(runs->run_of);
    free(runs->links);
}
