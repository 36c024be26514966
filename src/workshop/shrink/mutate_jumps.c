/* Mutations of the ways through a program. */
#include <string.h>

#include "workshop/shrink/mutation.h"
#include "workshop/steps/steps.h"

static const uint8_t JUMPS[] = {OP_IF_ZERO, OP_IF_NONZERO, OP_IF_NEGATIVE, OP_IF_NONNEGATIVE,
                                OP_GOTO,    OP_CALL,       OP_LOOP0,       OP_LOOP1,
                                OP_LOOP2,   OP_LOOP3};
enum { TESTS = 4 };

static OpcodeFlow flow_at(const Draft *draft, int at) {
    return opcode_info(draft->ops[at].code)->flow;
}

static bool has_goal(const Draft *draft, int at) {
    return draft_goal(draft, at) != NO_OP;
}

static bool is_test(const Draft *draft, int at) {
    return flow_at(draft, at) == FLOW_TEST;
}

static bool is_jump(const Draft *draft, int at) {
    return flow_at(draft, at) == FLOW_JUMP && has_goal(draft, at);
}

static bool is_call(const Draft *draft, int at) {
    return flow_at(draft, at) == FLOW_CALL && has_goal(draft, at);
}

static bool ends_block(const Draft *draft, int at) {
    OpcodeFlow flow = flow_at(draft, at);
    return flow == FLOW_JUMP || flow == FLOW_RETURN || flow == FLOW_STOP || at + 1 == draft->count;
}

static void set_goal(Draft *draft, int at, int goal, Why why) {
    Op *op = &draft->ops[at];
    *(op->target != NO_OP ? &op->target : &draft->pointers[op->code & 15]) = (uint8_t)goal;
    op->why = why;
}

static void set_test(Op *op, int test, Why why) {
    op->code = opcode_info(op->code)->takes_address ? test : (test & 15) << 4 | (op->code & 15);
    op->why = why;
}

static void turn_test(Op *op, Why why) {
    set_test(op, step_opposite_test(opcode_info(op->code)->test), why);
}

/* A little way from the old one, another jump's, or any. */
static int pick_goal(const Site *site, int old) {
    const Draft *draft = site->draft;
    Site other = *site;
    other.at = site_below(site, draft->count);
    switch (site_below(site, 4)) {
    case 0: return other.at;
    case 1: return site_seek(&other, has_goal) ? draft_goal(draft, other.at) : 0;
    case 2: return (int)min_int(old + site_span(site), draft->count - 1);
    default: return (int)clamp_int(old - site_span(site), 0, draft->count - 1);
    }
}

bool mutate_goal(Site *site) {
    if (!site_seek(site, has_goal)) {
        return false;
    }
    int old = draft_goal(site->draft, site->at);
    set_goal(site->draft, site->at, pick_goal(site, old), WHY_SEARCH);
    site->at = site_below(site, 2) ? site->at : old;
    return true;
}

bool mutate_test(Site *site) {
    if (!site_seek(site, site_below(site, 4) ? is_test : has_goal)) {
        return false;
    }
    Op *op = &site->draft->ops[site->at];
    if (op->target != NO_OP && (!is_test(site->draft, site->at) || !site_below(site, 4))) {
        *op = op_new(JUMPS[site_below(site, COUNT_OF(JUMPS))], op->target, WHY_SEARCH);
    } else {
        set_test(op, JUMPS[site_below(site, TESTS)], WHY_SEARCH);
    }
    return true;
}

bool mutate_add_jump(Site *site) {
    int code = site_below(site, 2) ? OP_GOTO : JUMPS[site_below(site, COUNT_OF(JUMPS))];
    Op op = op_new(code, pick_goal(site, site->at), WHY_SEARCH);
    int removed =
        (int)min_int(site_span(site) + site_below(site, 3) - 1, site->draft->count - site->at);
    return draft_splice(site->draft, site->at, removed, &op, 1, false);
}

static bool is_stop(const Draft *draft, int at) {
    return draft->ops[at].code == OP_STOP;
}

bool mutate_mark(Site *site) {
    Draft *draft = site->draft;
    if (draft->mark_count == 0) {
        return false;
    }
    int mark = site_below(site, draft->mark_count), old = draft->marks[mark];
    if (draft->trailing >> mark & 1 && !site_seek(site, is_stop)) {
        return false;
    }
    draft->marks[mark] = (uint8_t)(draft->trailing >> mark & 1 ? site->at : pick_goal(site, old));
    site->at = old;
    return true;
}

static int block_end(const Draft *draft, int at) {
    while (!ends_block(draft, at)) {
        at++;
    }
    return at + 1;
}

/* Drops the jumps to the next command, and turns round the tests that only step over a jump. */
static void drop_idle_jumps(Draft *draft) {
    for (int at = draft->count - 1; at >= 0; at--) {
        if (at >= draft->count || !is_jump(draft, at)) {
            continue;
        }
        if (draft_goal(draft, at) == at + 1) {
            draft_remove(draft, at, 1, WHY_LAYOUT);
        } else if (at > 0 && draft->ops[at - 1].target == at + 1 && is_test(draft, at - 1)) {
            turn_test(&draft->ops[at - 1], WHY_LAYOUT);
            draft->ops[at - 1].target = (uint8_t)draft_goal(draft, at);
            draft_remove(draft, at, 1, WHY_LAYOUT);
        }
    }
}

/* Makes way for other code after `at`, by a jump to what stood there. Returns how many it added. */
static int cut_after(Site *site, int at) {
    Draft *draft = site->draft;
    OpcodeFlow flow = flow_at(draft, at);
    if (flow == FLOW_JUMP || flow == FLOW_RETURN || at + 1 == draft->count ||
        (flow == FLOW_STOP && site_below(site, 2))) {
        return 0;
    }
    Op jump = op_new(OP_GOTO, at + 1, WHY_LAYOUT);
    return draft_splice(draft, at + 1, 0, &jump, 1, true);
}

/* Exchanges two stretches of the program, with jumps wherever a way is cut. The cuts are likelier
 * where they are free, or where they save a jump. */
bool mutate_block(Site *site) {
    Draft *draft = site->draft;
    int cuts[3];
    if (!site_seek(site, has_goal)) {
        return false;
    }
    cuts[0] = site->at + 1;
    cuts[1] = site_below(site, 4) ? draft_goal(draft, site->at) : site_below(site, draft->count);
    cuts[2] = block_end(draft, site_below(site, 2) && cuts[1] < draft->count
                                   ? cuts[1]
                                   : site_below(site, draft->count));
    cuts[2] = site_below(site, 6) ? cuts[2] : site_below(site, 2) * site_below(site, draft->count);
    for (int i = 0; i < 3; i++) {
        int low = (int)min_int(cuts[i % 2], cuts[i % 2 + 1]);
        cuts[i % 2 + 1] += cuts[i % 2] - low;
        cuts[i % 2] = low;
    }
    if (cuts[0] == cuts[1] || cuts[1] == cuts[2]) {
        return false;
    }
    for (int i = 2; i >= 0; i--) {
        int added = cuts[i] > 0 ? cut_after(site, cuts[i] - 1) : 0;
        for (int later = i; later < 3; later++) {
            cuts[later] += added;
        }
    }
    draft_rotate(draft, cuts[0], cuts[1], cuts[2]);
    draft->ops[cuts[0]].why = draft->ops[cuts[0] + cuts[2] - cuts[1]].why = WHY_LAYOUT;
    drop_idle_jumps(draft);
    return true;
}

static bool are_alike(const Draft *draft, int a, int b) {
    const Op *first = &draft->ops[a], *second = &draft->ops[b];
    return first->code == second->code &&
           (first->target == second->target || first->target - a == second->target - b);
}

/* Some other place that begins as `at` does, and for how long. Returns that length. */
static int find_twin(const Site *site, int at, int *twin) {
    const Draft *draft = site->draft;
    int best = 0, first = site_below(site, draft->count);
    for (int i = 0; i < draft->count; i++) {
        int other = first + i - (first + i >= draft->count ? draft->count : 0), length = 0;
        int room = (int)min_int(draft->count - max_int(at, other), max_int(at - other, other - at));
        while (length < room && are_alike(draft, at + length, other + length)) {
            length++;
        }
        if (length > best) {
            best = length;
            *twin = other;
        }
    }
    return best;
}

/* A run gives way to its twin: by a jump, or for those that jump to it. */
bool mutate_tail(Site *site) {
    Draft *draft = site->draft;
    int twin = 0, length = find_twin(site, site->at, &twin);
    if (length == 0) {
        return false;
    }
    if (site->at + length < draft->count && is_jump(draft, site->at + length)) {
        length++;
    }
    Op jump = op_new(OP_GOTO, twin, WHY_SHARED);
    for (int i = 0; i < length && twin + i < draft->count; i++) {
        draft_redirect(draft, site->at + i, twin + i);
    }
    bool is_fallen_into =
        site->at == 0 || !ends_block(draft, site->at - 1) || site_below(site, 4) == 0;
    draft_splice(draft, site->at, length, &jump, is_fallen_into, false);
    drop_idle_jumps(draft);
    return true;
}

/* A run and its twin become calls: of the twin itself if it ends in a return, else of a copy. */
bool mutate_call(Site *site) {
    Draft *draft = site->draft;
    int twin = 0, length = find_twin(site, site->at, &twin), end = draft->count;
    if (length < 2 || end + length + 1 > DRAFT_OPS) {
        return false;
    }
    if (twin + length < end && draft->ops[twin + length].code == OP_RETURN) {
        Op call = op_new(OP_CALL, twin, WHY_SHARED);
        return draft_splice(draft, site->at, length, &call, 1, false);
    }
    for (int i = 0; i < length; i++) {
        Op op = draft->ops[twin + i];
        bool is_inner = op.target >= twin && op.target <= twin + length;
        draft->ops[end + i] =
            op_new(op.code, is_inner ? op.target + end - twin : op.target, WHY_SHARED);
    }
    draft->ops[end + length] = op_new(OP_RETURN, NO_OP, WHY_SHARED);
    draft->count += length + 1;
    Op call = op_new(OP_CALL, end, WHY_SHARED);
    draft_splice(draft, (int)max_int(site->at, twin), length, &call, 1, false);
    call.target -= length - 1;
    return draft_splice(draft, (int)min_int(site->at, twin), length, &call, 1, false);
}

/* A call becomes a jump, and its subroutine's return a jump back. */
bool mutate_inline(Site *site) {
    Draft *draft = site->draft;
    if (!site_seek(site, is_call)) {
        return false;
    }
    int goal = draft_goal(draft, site->at), last = goal;
    while (last < draft->count && draft->ops[last].code != OP_RETURN) {
        last++;
    }
    if (last == draft->count || (site->at >= goal && site->at <= last)) {
        return false;
    }
    draft->ops[site->at] = op_new(OP_GOTO, goal, WHY_LAYOUT);
    draft->ops[last] = op_new(OP_GOTO, site->at + 1, WHY_LAYOUT);
    if (site->at < goal) {
        draft_rotate(draft, site->at + 1, goal, last + 1);
    } else {
        draft_rotate(draft, goal, last + 1, site->at + 1);
    }
    drop_idle_jumps(draft);
    return true;
}

/* В/О with no call behind it goes to 01. For the jumps to 00, another command must stand there. */
bool mutate_return(Site *site) {
    Draft *draft = site->draft;
    if (!site_seek(site, is_jump)) {
        return false;
    }
    int goal = draft_goal(draft, site->at), way = site_below(site, 3);
    if (goal == 0 && way > 0) {
        Op first = op_new(way == 1 ? OP_NOP : mutate_pick_code(site->pact, draft, 0, site->rng),
                          NO_OP, WHY_RETURN);
        bool is_made = draft_splice(draft, 0, 0, &first, 1, true);
        site->at += is_made;
        goal += is_made;
    }
    for (int at = 0; at < draft->count; at++) {
        if (at == site->at || (way > 0 && is_jump(draft, at) && draft_goal(draft, at) == goal)) {
            draft->ops[at] = op_new(OP_RETURN, NO_OP, WHY_RETURN);
        }
    }
    site->at = site_below(site, 2) ? site->at : 0;
    return true;
}
