#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/compile/passes.h"

/* Each variable before and after each statement starts as a life of its own. */
typedef struct {
    int *leaders, *names;
    int width;
    Variable old[VARIABLES_MAX];
} Lives;

static int leader_of(Lives *lives, int at, bool is_after, int variable) {
    int life = (2 * at + is_after) * lives->width + variable;
    while (lives->leaders[life] != life) {
        life = lives->leaders[life] = lives->leaders[lives->leaders[life]];
    }
    return life;
}

static void link(Lives *lives, int from, bool is_after, int to, bool to_after, Set variables) {
    FOR_EACH_IN(variable, variables) {
        lives->leaders[leader_of(lives, from, is_after, variable)] =
            leader_of(lives, to, to_after, variable);
    }
}

static void link_all(Lives *lives, const Ways *ways) {
    for (int at = 0; at < ways->count; at++) {
        const WayPoint *point = &ways->points[at];
        Set after = ways->live_after[at];
        link(lives, at, false, at, true, set_without(after, point->writes));
        if (point->next != NOWHERE) {
            link(lives, at, true, point->next, false,
                 set_common(after, ways->live_before[point->next]));
        }
        if (point->other != NOWHERE) {
            link(lives, at, true, point->other, false,
                 set_common(after, ways->live_before[point->other]));
        }
    }
    for (int i = 0; i < ways->back_count; i++) {
        int next = ways->points[ways->backs[i].call].next;
        link(lives, ways->backs[i].from, true, next, false, ways->live_before[next]);
    }
}

static bool has_one_life(const Variable *variable) {
    return variable->role >= ROLE_SEED;
}

static void name_all(Form *form, Lives *lives, int at, bool is_after, Set variables, int *names) {
    FOR_EACH_IN(variable, variables) {
        Variable life = lives->old[variable];
        int *name =
            &lives
                 ->names[has_one_life(&life) ? variable : leader_of(lives, at, is_after, variable)];
        if (*name == 0) {
            life.place = choices_place(life.place, has_one_life(&life) ? 0 : form->at[at].place);
            *name = 1 + form_add_variable(form, life);
        }
        names[variable] = *name - 1;
    }
}

/* It comes before any DO_BUMP or DO_COUNT, which read and write one variable. */
void pass_split_lives(Form *form) {
    Ways ways = form_ways(form);
    ways_find_live(&ways);
    size_t count = 2 * (size_t)form->count * (size_t)form->variable_count;
    Lives lives = {memory_new(count * sizeof(int)),
                   memory_new(count * sizeof(int)),
                   form->variable_count,
                   {{0}}};
    memcpy(lives.old, form->variables, sizeof lives.old);
    for (size_t life = 0; life < count; life++) {
        lives.leaders[life] = (int)life;
    }
    link_all(&lives, &ways);
    form->variable_count = 0;
    int reads[VARIABLES_MAX], writes[VARIABLES_MAX];
    for (int at = 0; at < form->count; at++) {
        name_all(form, &lives, at, false, ways.points[at].reads, reads);
        name_all(form, &lives, at, true, ways.points[at].writes, writes);
        form_rename(form, &form->at[at], reads, writes);
    }
    form->seed = form->seed < 0 ? -1 : lives.names[form->seed] - 1;
    free(lives.leaders);
    free(lives.names);
    ways_free(&ways);
}

static int copied_from(const Form *form, const Statement *statement) {
    return statement->kind == DO_SET ? expr_as_variable(form->exprs, statement->value) : -1;
}

/* For each variable, those that are needed while it is written with something else. */
static void find_clashes(const Form *form, Set *clashes) {
    Ways ways = form_ways(form);
    ways_find_live(&ways);
    for (int at = 0; at < form->count; at++) {
        Set others = set_union(ways.live_after[at], ways.points[at].writes);
        int source = copied_from(form, &form->at[at]);
        FOR_EACH_IN(written, ways.points[at].writes) {
            FOR_EACH_IN(other, others) {
                if (other != written && other != source) {
                    set_add(&clashes[written], other);
                    set_add(&clashes[other], written);
                }
            }
        }
    }
    ways_free(&ways);
}

/* True if it has joined some copies, and not all. */
static bool join_some(Form *form, Choices *choices) {
    Set clashes[VARIABLES_MAX] = {0};
    bool has_joined = false, has_clashed = false;
    int names[VARIABLES_MAX];
    find_clashes(form, clashes);
    for (int variable = 0; variable < form->variable_count; variable++) {
        names[variable] = variable;
    }
    for (const Statement *copy = form->at; copy < form->at + form->count; copy++) {
        int source = copied_from(form, copy);
        if (source < 0) {
            continue;
        }
        int kept = names[copy->variable], gone = names[source];
        Variable *a = &form->variables[kept], *b = &form->variables[gone];
        has_clashed |= set_has(&clashes[kept], gone);
        if (kept == gone || set_has(&clashes[kept], gone) || has_one_life(a) || has_one_life(b) ||
            choose(choices, ASK_JOIN_COPY, copy->place, 2, 0)) {
            continue;
        }
        has_joined = true;
        a->stride = a->stride ? a->stride : b->stride;
        a->name = a->name ? a->name : b->name;
        clashes[kept] = set_union(clashes[kept], clashes[gone]);
        for (int variable = 0; variable < form->variable_count; variable++) {
            names[variable] = names[variable] == gone ? kept : names[variable];
            if (set_has(&clashes[variable], gone)) {
                set_add(&clashes[variable], kept);
            }
        }
    }
    for (int at = 0; at < form->count; at++) {
        form_rename(form, &form->at[at], names, names);
    }
    return has_joined && has_clashed;
}

/* Two copies of one variable only cease to clash when the first is joined with it. */
void pass_join_copies(Form *form, Choices *choices) {
    if (join_some(form, choices)) {
        join_some(form, choices);
    }
}
