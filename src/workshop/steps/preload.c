#include <stdlib.h>

#include "base/memory.h"
#include "workshop/steps/numbers.h"
#include "workshop/steps/passes.h"

enum { FIRST_STILL = 7, LAST_DECIMAL_ADDRESS = 99 };

typedef struct {
    int target; /* NOWHERE for a number */
    Dec number;
    int gain;
} Wish;

static bool may_go_by_register(const Step *step) {
    return step->reg == NO_REGISTER && step->target != NOWHERE && step->code != OP_RETURN;
}

static bool is_wished(const Step *step, Wish wish) {
    if (wish.target == NOWHERE) {
        return step->code == STEP_NUMBER && step->number.bits == wish.number.bits;
    }
    return step->target == wish.target && may_go_by_register(step);
}

static int gather(const Steps *steps, Wish *wishes) {
    int count = 0;
    for (int at = 0; at < steps->count; at++) {
        const Step *step = &steps->at[at];
        int gain =
            step->code == STEP_NUMBER ? number_cost(steps, at) - 1 : may_go_by_register(step);
        if (gain == 0) {
            continue;
        }
        int i = 0;
        while (i < count && !is_wished(step, wishes[i])) {
            i++;
        }
        if (i == count) {
            wishes[count++] = (Wish){step->target, step->number, 0};
        }
        wishes[i].gain += gain;
    }
    return count;
}

/* A jump through R0…R6 would step the address. The Б3-34 has ↑, which is R0 left still. */
static uint32_t still_registers(Model model) {
    return ~UINT32_C(0) << FIRST_STILL | !model_is_extended(model);
}

static void grant(Steps *steps, Wish wish, int reg) {
    steps->used |= 1U << reg;
    if (wish.target == NOWHERE) {
        steps->loaded |= 1U << reg;
        steps->numbers[reg] = wish.number;
    }
    for (int at = 0; at < steps->count; at++) {
        Step *step = &steps->at[at];
        if (is_wished(step, wish)) {
            step->reg = (int16_t)reg;
            step->code = step->code == STEP_NUMBER ? OP_RECALL : step->code;
        }
    }
}

void steps_preload(Steps *steps) {
    Wish *wishes = memory_new((size_t)steps->count * sizeof *wishes);
    int count = gather(steps, wishes);
    uint32_t still = still_registers(steps->model);
    for (;;) {
        uint32_t spare = ~steps->used & ((1U << model_registers(steps->model)) - 1);
        Wish *best = NULL;
        for (Wish *wish = wishes; wish < wishes + count; wish++) {
            bool has_room = wish->target == NOWHERE ? spare : spare & still;
            if (has_room && wish->gain > (best ? best->gain : 0)) {
                best = wish;
            }
        }
        if (!best) {
            break;
        }
        uint32_t liked = spare & (best->target == NOWHERE ? ~still : still);
        grant(steps, *best, 31 - __builtin_clz(liked ? liked : spare));
        best->gain = 0;
    }
    free(wishes);
}

void steps_jump_by_return(Steps *steps, Choices *choices) {
    int jumps = 0, jumps_to_start = 0;
    for (int at = 0; at < steps->count; at++) {
        const Step *step = &steps->at[at];
        if (step->code == OP_CALL) {
            return;
        }
        jumps += step->code == OP_GOTO && step->target == 1;
        jumps_to_start += step->code == OP_GOTO && step->target == 0;
    }
    int goal = 1;
    if (choose(choices, ASK_RETURN_JUMP, 0, jumps_to_start > 1 ? 2 : 1, 0)) {
        Step filler = step_new(OP_NOP);
        filler.line = steps->at[0].line;
        steps_insert(steps, 0, filler);
        goal = 0;
    } else if (jumps == 0 || step_size(&steps->at[0]) != 1 || steps->at[0].code == STEP_NUMBER ||
               steps->at[0].code == OP_NEGATE) {
        return; /* a guard could come before these two */
    }
    for (int at = 0; at < steps->count; at++) {
        if (steps->at[at].code == OP_GOTO && steps->at[at].target == goal) {
            steps->at[at].code = OP_RETURN;
            steps->at[at].target = 1;
        }
    }
}

/* A register holds an address as two decimal digits. */
static void undo_far_addresses(Steps *steps) {
    bool is_long = steps_address(steps, steps->count) > LAST_DECIMAL_ADDRESS;
    for (int at = 0; at < steps->count && is_long; at++) {
        Step *step = &steps->at[at];
        if (step_goes_by_register(step)) {
            int address = steps_address(steps, step->target);
            if (address > LAST_DECIMAL_ADDRESS && address < CALC_MAX_STEPS) {
                step->reg = NO_REGISTER;
                at = -1; /* what follows has moved */
            }
        }
    }
}

void steps_tighten(Steps *steps, Choices *choices) {
    steps_merge_tails(steps, choices);
    steps_order(steps, choices);
    if (steps_share_runs(steps, choices)) {
        steps_merge_tails(steps, choices);
        steps_order(steps, choices);
    }
    steps_jump_by_return(steps, choices);
    steps_preload(steps);
    steps_spell(steps);
    undo_far_addresses(steps);
}
