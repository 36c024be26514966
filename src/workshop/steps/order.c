/* Each command may be followed by one of those that it leads to, and follow one of those that lead
 * to it. The more such pairs, the fewer jumps. */
#include <stdlib.h>

#include "base/memory.h"
#include "workshop/steps/passes.h"

typedef struct {
    bool is_reached;
    int ways[2];       /* where it goes on, and where a test or a loop jumps; or NOWHERE */
    int callee;        /* or NOWHERE */
    int before, after; /* its neighbours in the new order, or NOWHERE */
    int suitors;       /* how many commands it could follow */
    int moved;         /* its index in the new list */
} Link;

typedef struct {
    const Steps *steps;
    Link *links;
    int start;
} Layout;

static void reach(Layout *layout, int at) {
    const Steps *steps = layout->steps;
    while (at != NOWHERE && !layout->links[at].is_reached) {
        const Step *step = &steps->at[at];
        int target = step->target == NOWHERE ? NOWHERE : steps_follow(steps, step->target);
        bool goes_on = step_goes_on(step) && at + 1 < steps->count;
        layout->links[at] = (Link){
            .is_reached = true,
            .ways = {goes_on ? steps_follow(steps, at + 1) : NOWHERE,
                     step->code == OP_CALL ? NOWHERE : target},
            .callee = step->code == OP_CALL ? target : NOWHERE,
            .before = NOWHERE,
            .after = NOWHERE,
        };
        reach(layout, target);
        at = layout->links[at].ways[0];
    }
}

static bool leads_to(const Layout *layout, int from, int to) {
    const Link *link = &layout->links[from];
    return link->is_reached &&
           (link->ways[0] == to || (link->ways[1] == to && step_is_test(&layout->steps->at[from])));
}

static bool may_pair(const Layout *layout, int from, int to) {
    if (to == NOWHERE || to == layout->start || layout->links[from].after != NOWHERE ||
        layout->links[to].before != NOWHERE || !leads_to(layout, from, to)) {
        return false;
    }
    int last = to;
    while (layout->links[last].after != NOWHERE) {
        last = layout->links[last].after;
    }
    return last != from;
}

static void pair(Layout *layout, int from, int to) {
    layout->links[from].after = to;
    layout->links[to].before = from;
}

static bool is_last(const Step *step) {
    return step->code == OP_RETURN || step->code == STEP_END;
}

/* The pairs that cost no other command its chance. */
static void pair_sure(Layout *layout, Choices *choices) {
    const Steps *steps = layout->steps;
    for (int at = 0; at < steps->count; at++) {
        const Link *link = &layout->links[at];
        if (!link->is_reached) {
            continue;
        }
        int sure[2], count = 0;
        for (int i = 0; i < 2; i++) {
            int to = link->ways[i];
            if (may_pair(layout, at, to) && layout->links[to].suitors == 1) {
                sure[count++] = to;
            }
        }
        if (count > 0) {
            pair(layout, at, sure[choose(choices, ASK_FALL, steps->at[at].place, count, 0)]);
        }
    }
}

/* The commands that several lead to. A test has another way to go, so it comes last. */
static void pair_rest(Layout *layout, Choices *choices) {
    enum { SUITORS_MAX = 6 };
    const Steps *steps = layout->steps;
    for (int to = 0; to < steps->count; to++) {
        if (!layout->links[to].is_reached || layout->links[to].before != NOWHERE) {
            continue;
        }
        int suitors[SUITORS_MAX], count = 0;
        for (int pass = 0; pass < 2; pass++) {
            bool wants_tests = pass != is_last(&steps->at[to]);
            for (int from = 0; from < steps->count && count < SUITORS_MAX; from++) {
                if (leads_to(layout, from, to) && step_is_test(&steps->at[from]) == wants_tests &&
                    may_pair(layout, from, to)) {
                    suitors[count++] = from;
                }
            }
        }
        if (count > 0) {
            uint32_t place = choices_place(steps->at[to].place, 1);
            pair(layout, suitors[choose(choices, ASK_FALL, place, count, 0)], to);
        }
    }
}

/* Targets are still those of the old list. */
static void add_chain(Layout *layout, int first, Steps *out) {
    for (int at = first; at != NOWHERE; at = layout->links[at].after) {
        Link *link = &layout->links[at];
        Step step = layout->steps->at[at];
        int on = link->ways[0], off = link->ways[1];
        bool is_loose = link->after == NOWHERE && step_is_test(&step);
        if ((is_loose && is_last(&layout->steps->at[off])) ||
            (link->after != NOWHERE && link->after != on)) {
            step.code = step_opposite_test(step.code);
            on = link->ways[1];
            off = link->ways[0];
        }
        step.target = (int16_t)(step.code == OP_CALL ? link->callee : off);
        link->moved = out->count;
        steps_add(out, step);
        if (link->after == NOWHERE && on != NOWHERE) {
            Step jump = layout->steps->at[on];
            if (!is_last(&jump)) { /* else a copy is shorter than a jump */
                jump = step_new(OP_GOTO);
                jump.target = (int16_t)on;
                jump.place = choices_place(step.place, 2);
            }
            jump.line = step.line;
            steps_add(out, jump);
        }
    }
}

void steps_order(Steps *steps, Choices *choices) {
    Layout layout = {steps, memory_new((size_t)steps->count * sizeof(Link)),
                     steps_follow(steps, 0)};
    reach(&layout, layout.start);
    for (int at = 0; at < steps->count; at++) {
        for (int i = 0; i < 2 && layout.links[at].is_reached; i++) {
            int to = layout.links[at].ways[i];
            if (to != NOWHERE && leads_to(&layout, at, to)) {
                layout.links[to].suitors++;
            }
        }
    }
    pair_sure(&layout, choices);
    pair_rest(&layout, choices);

    Steps out = *steps;
    out.at = NULL;
    out.capacity = 0;
    out.count = 0;
    add_chain(&layout, layout.start, &out);
    for (int at = 0; at < steps->count; at++) {
        const Link *link = &layout.links[at];
        if (link->is_reached && link->before == NOWHERE && at != layout.start) {
            add_chain(&layout, at, &out);
        }
    }
    /* A return or an end that was copied wherever it was wanted is not needed itself. */
    bool *is_target = memory_new((size_t)out.count);
    for (int at = 0; at < out.count; at++) {
        if (out.at[at].target != NOWHERE) {
            out.at[at].target = (int16_t)layout.links[out.at[at].target].moved;
            is_target[out.at[at].target] = true;
        }
    }
    for (int at = out.count - 1; at > 0; at--) {
        if (!is_target[at] && !step_goes_on(&out.at[at - 1])) {
            out.at[at].code = STEP_GONE;
        }
    }
    steps_compact(&out);
    free(is_target);
    free(layout.links);
    steps_free(steps);
    *steps = out;
}
