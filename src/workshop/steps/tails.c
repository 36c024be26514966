#include "workshop/steps/passes.h"

static int way_on(const Steps *steps, int at) {
    bool goes_on = step_goes_on(&steps->at[at]) && at + 1 < steps->count;
    return goes_on ? steps_follow(steps, at + 1) : NOWHERE;
}

static int way_off(const Steps *steps, int at) {
    return steps->at[at].target == NOWHERE ? NOWHERE : steps_follow(steps, steps->at[at].target);
}

static bool are_twins(const Steps *steps, int a, int b) {
    const Step *first = &steps->at[a], *second = &steps->at[b];
    if (step_is_like(first, second)) {
        return way_on(steps, a) == way_on(steps, b) && way_off(steps, a) == way_off(steps, b);
    }
    return step_is_test(first) && second->code == step_opposite_test(first->code) &&
           way_on(steps, a) == way_off(steps, b) && way_off(steps, a) == way_on(steps, b);
}

static void become_jump(Step *step, int target) {
    *step = (Step){.code = OP_GOTO,
                   .reg = NO_REGISTER,
                   .target = (int16_t)target,
                   .line = step->line,
                   .place = step->place};
}

/* True if the command has become a jump. */
static bool merge(Steps *steps, int at, Choices *choices) {
    Step *step = &steps->at[at];
    int on = way_on(steps, at);
    if (step_is_test(step) && on == way_off(steps, at)) {
        become_jump(step, on);
        return true;
    }
    if (step->code == OP_CALL && on != NOWHERE && steps->at[on].code == OP_RETURN) {
        become_jump(step, step->target);
        return true;
    }
    for (int twin = 0; twin < at; twin++) {
        bool is_akin = steps->at[twin].code == step->code || step_is_test(step);
        if (is_akin && are_twins(steps, twin, at) &&
            (on == NOWHERE || !choose(choices, ASK_TAIL, step->place, 2, 0))) {
            become_jump(step, twin);
            return true;
        }
    }
    return false;
}

void steps_merge_tails(Steps *steps, Choices *choices) {
    for (bool has_merged = true; has_merged;) {
        has_merged = false;
        for (int at = steps->count - 1; at >= 0; at--) {
            if (steps->at[at].code != OP_GOTO) {
                has_merged |= merge(steps, at, choices);
            }
        }
    }
}
