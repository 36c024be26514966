#include "workshop/ways.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Ways ways_new(int count) {
    return (Ways){.points = memory_new((size_t)count * sizeof(WayPoint)), .count = count};
}

void ways_free(Ways *ways) {
    free(ways->points);
    free(ways->backs);
    free(ways->may_return);
    free(ways->live_before);
    free(ways->live_after);
    *ways = (Ways){0};
}

void ways_mark_body(const Ways *ways, int start, bool *is_in) {
    for (int at = start; at != NOWHERE && !is_in[at]; at = ways->points[at].next) {
        is_in[at] = true;
        if (ways->points[at].kind == WAY_PLAIN) {
            ways_mark_body(ways, ways->points[at].other, is_in);
        }
    }
}

static void find_returning(Ways *ways) {
    bool *may = ways->may_return;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int at = ways->count - 1; at >= 0; at--) {
            const WayPoint *point = &ways->points[at];
            bool by_next = point->next != NOWHERE && may[point->next];
            bool by_other = point->other != NOWHERE && may[point->other];
            bool can = point->kind == WAY_CALL ? by_next && by_other : by_next || by_other;
            if (!may[at] && (can || point->kind == WAY_RETURN)) {
                may[at] = has_grown = true;
            }
        }
    }
}

void ways_link(Ways *ways) {
    size_t count = (size_t)ways->count, capacity = 0;
    ways->may_return = memory_new(count);
    find_returning(ways);
    bool *is_in = memory_new(count);
    for (int call = 0; call < ways->count; call++) {
        if (ways->points[call].kind != WAY_CALL || ways->points[call].next == NOWHERE) {
            continue;
        }
        memset(is_in, 0, count);
        ways_mark_body(ways, ways->points[call].other, is_in);
        for (int at = 0; at < ways->count; at++) {
            if (is_in[at] && ways->points[at].kind == WAY_RETURN) {
                ways->backs = memory_reserve(ways->backs, &capacity, (size_t)ways->back_count + 1,
                                             sizeof(WayBack));
                ways->backs[ways->back_count++] = (WayBack){at, call};
            }
        }
    }
    free(is_in);
}

static void add_changes(const Ways *ways, int start, bool *is_seen, Set *changes) {
    for (int at = start; at != NOWHERE && !is_seen[at] && ways->may_return[at];
         at = ways->points[at].next) {
        is_seen[at] = true;
        *changes = set_union(*changes, ways->points[at].writes);
        add_changes(ways, ways->points[at].other, is_seen, changes);
    }
}

Set ways_changes(const Ways *ways, int start) {
    Set changes = {0};
    bool *is_seen = memory_new((size_t)ways->count);
    add_changes(ways, start, is_seen, &changes);
    free(is_seen);
    return changes;
}

typedef struct {
    int depth; /* 0 until it is known */
    int innermost;
} Nest;

static Nest nest_of(const Ways *ways, int call, Nest *known) {
    int entry = ways->points[call].other;
    if (known[entry].depth == 0) {
        known[entry] = (Nest){DEPTH_ENDLESS, NOWHERE}; /* if it is met again on the way */
        Nest inner = {0, NOWHERE};
        bool *is_in = memory_new((size_t)ways->count);
        ways_mark_body(ways, entry, is_in);
        for (int at = 0; at < ways->count; at++) {
            if (is_in[at] && ways->points[at].kind == WAY_CALL && ways->may_return[at]) {
                Nest nest = nest_of(ways, at, known);
                inner = nest.depth > inner.depth ? nest : inner;
            }
        }
        free(is_in);
        known[entry] = (Nest){(int)min_int(inner.depth + 1, DEPTH_ENDLESS), inner.innermost};
    }
    Nest nest = known[entry];
    return (Nest){nest.depth, nest.innermost == NOWHERE ? call : nest.innermost};
}

int ways_depth(const Ways *ways, int *deepest) {
    Nest most = {0, NOWHERE};
    Nest *known = memory_new((size_t)ways->count * sizeof *known);
    for (int at = 0; at < ways->count; at++) {
        if (ways->points[at].kind == WAY_CALL && ways->may_return[ways->points[at].other]) {
            Nest nest = nest_of(ways, at, known);
            most = nest.depth > most.depth ? nest : most;
        }
    }
    free(known);
    *deepest = most.innermost;
    return most.depth;
}

static Set at_point(const Set *sets, int at) {
    return at == NOWHERE ? (Set){0} : sets[at];
}

/* For each point, what is read before its return, and what may reach that return unwritten. */
static void summarise(const Ways *ways, Set *needs, Set *passes) {
    Set all;
    memset(&all, 0xFF, sizeof all);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int at = ways->count - 1; at >= 0; at--) {
            const WayPoint *point = &ways->points[at];
            Set need = at_point(needs, point->next), pass = at_point(passes, point->next);
            if (point->kind == WAY_CALL) {
                need = set_union(needs[point->other], set_common(passes[point->other], need));
                pass = set_common(passes[point->other], pass);
            } else {
                need = set_union(need, at_point(needs, point->other));
                need = set_union(point->reads, set_without(need, point->writes));
                pass = set_without(set_union(pass, at_point(passes, point->other)), point->writes);
            }
            has_grown |= set_grow(&needs[at], need);
            has_grown |= set_grow(&passes[at], point->kind == WAY_RETURN ? all : pass);
        }
    }
}

void ways_find_live(Ways *ways) {
    size_t size = (size_t)ways->count * sizeof(Set);
    Set *before = ways->live_before = memory_new(size);
    Set *after = ways->live_after = memory_new(size);
    Set *needs = memory_new(size), *passes = memory_new(size);
    summarise(ways, needs, passes);
    memcpy(before, needs, size);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = 0; i < ways->back_count; i++) {
            WayBack back = ways->backs[i];
            has_grown |= set_grow(&after[back.from], before[ways->points[back.call].next]);
        }
        for (int at = ways->count - 1; at >= 0; at--) {
            const WayPoint *point = &ways->points[at];
            Set next = at_point(before, point->next);
            if (point->kind == WAY_CALL) {
                after[at] = set_union(needs[point->other], set_common(passes[point->other], next));
            } else if (point->kind == WAY_PLAIN) {
                after[at] = set_union(next, at_point(before, point->other));
            }
            has_grown |= set_grow(&before[at], set_without(after[at], point->writes));
        }
    }
    free(needs);
    free(passes);
}
