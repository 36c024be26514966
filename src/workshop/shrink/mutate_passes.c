/* A draft is lent to the compiler's passes. They know of one entry only, so a stand-in loop at the
 * head leads to each of the others. A step's `line` carries the command that it was. */
#include <stdlib.h>

#include "base/memory.h"
#include "workshop/shrink/mutate.h"
#include "workshop/steps/passes.h"

enum { STAND_IN = DRAFT_OPS + 1 }; /* a `line` from this on names the mark or pointer after it */

static uint8_t *held(Draft *draft, int index) {
    return index < draft->mark_count ? &draft->marks[index]
                                     : &draft->pointers[index - draft->mark_count];
}

static bool is_entry(Draft *draft, int index) {
    return index < draft->mark_count ? !(draft->trailing >> index & 1)
                                     : *held(draft, index) != NO_OP;
}

/* Jumps through registers stay as they are; to the passes, one that never comes back is an end. */
static Step step_of(const Draft *draft, int at, int shift) {
    Op op = draft->ops[at];
    const Opcode *opcode = opcode_info(op.code);
    Step step = step_new(op.code);
    step.line = at;
    step.place = (uint32_t)at;
    step.target = (int16_t)(op.target == NO_OP ? NOWHERE : op.target + shift);
    if (opcode->flow == FLOW_LOOP) {
        step.code = OP_LOOP0;
        step.reg = opcode->reg;
    } else if ((opcode->flow == FLOW_JUMP && op.target == NO_OP) ||
               (op.code == OP_STOP && at + 1 == draft->count)) {
        step.code = STEP_END;
        step.stop = op.code;
    }
    for (int mark = 0; mark < draft->mark_count; mark++) {
        step.stop += draft->trailing >> mark & 1 && draft->marks[mark] == at ? 256 + mark : 0;
    }
    return step;
}

static bool lend(Draft *draft, Steps *steps) {
    int shift = 0, holders = draft->mark_count + CALC_MAX_REGISTERS;
    for (int i = 0; i < holders; i++) {
        shift += is_entry(draft, i);
        if (*held(draft, i) == draft->count) {
            return false;
        }
    }
    for (int i = 0; i < holders; i++) {
        if (is_entry(draft, i)) {
            steps_add(steps, (Step){.code = OP_LOOP0,
                                    .target = (int16_t)(*held(draft, i) + shift),
                                    .stop = (int16_t)(i + 1),
                                    .line = STAND_IN + i});
        }
    }
    for (int at = 0; at < draft->count; at++) {
        Op op = draft->ops[at];
        if (op.target == draft->count ||
            (op.target == NO_OP && opcode_info(op.code)->takes_address)) {
            return false;
        }
        steps_add(steps, step_of(draft, at, shift));
    }
    /* A ring of bare jumps leads nowhere, and a last command that goes on leads out. */
    for (int at = 0; at < steps->count; at++) {
        if (steps->at[steps_follow(steps, at)].code == OP_GOTO) {
            return false;
        }
    }
    return !step_goes_on(&steps->at[steps->count - 1]);
}

static Op op_of(const Draft *old, const Step *step, int shift, Why why) {
    Op was = step->line < old->count ? old->ops[step->line] : op_new(OP_NOP, NO_OP, why);
    bool is_renamed = step->code == OP_LOOP0 || step->code == STEP_END;
    Op op = op_new(step->code, step->target == NOWHERE ? NO_OP : step->target - shift, why);
    op.code = step->code == STEP_END ? (step->stop < 256 ? step->stop : OP_STOP)
              : is_renamed           ? was.code
                                     : op.code;
    if (op.code == was.code) {
        op.origin = was.origin;
        op.why = step[-1].line + 1 == step->line ? was.why : why;
    }
    return op;
}

static bool take_back(Draft *draft, Steps *steps, Why why) {
    Draft old = *draft;
    int shift = 0;
    while (shift < steps->count && steps->at[shift].line >= STAND_IN &&
           steps->at[shift].code == OP_LOOP0) {
        shift++;
    }
    draft->count = steps->count - shift;
    if (draft->count > DRAFT_OPS) {
        return false;
    }
    steps_insert(steps, 0, step_new(OP_NOP)); /* so that each has one before it */
    for (int at = 1; at < steps->count; at++) {
        Step *step = &steps->at[at];
        step->target += step->target == 0;
        if (step->target != NOWHERE && step->target <= shift) {
            return false;
        }
        if (at <= shift) {
            *held(draft, step->line - STAND_IN) = (uint8_t)(step->target - shift - 1);
            continue;
        }
        draft->ops[at - shift - 1] = op_of(&old, step, shift + 1, why);
    }
    for (int mark = 0; mark < draft->mark_count; mark++) {
        if (draft->trailing >> mark & 1) {
            int at = 0;
            while (at < draft->count && (steps->at[at + shift + 1].line != old.marks[mark] ||
                                         draft->ops[at].code != OP_STOP)) {
                at++;
            }
            draft->marks[mark] = (uint8_t)at;
        }
    }
    for (int i = 0; i < draft->mark_count + CALC_MAX_REGISTERS; i++) {
        if (*held(draft, i) != NO_OP && *held(draft, i) > draft->count) {
            return false;
        }
    }
    return true;
}

static void run_passes(Steps *steps, Choices *choices, bool merges, bool shares) {
    if (merges) {
        steps_merge_tails(steps, choices);
    }
    steps_order(steps, choices);
    if (shares && steps_share_runs(steps, choices)) {
        steps_merge_tails(steps, choices);
        steps_order(steps, choices);
    }
}

bool mutate_by_passes(const Pact *pact, Draft *draft, Rng *rng) {
    Steps steps = {.model = pact->model,
                   .used = ~pact->spare | draft_named_registers(draft, pact->model)};
    steps.used &= (1U << model_registers(pact->model)) - 1;
    bool merges = rng_below(rng, 2), shares = rng_below(rng, 3) == 0;
    bool is_made = draft->count > 0 && lend(draft, &steps);
    if (is_made) {
        Choices *choices = memory_new(sizeof *choices);
        Steps trial = {0};
        steps_copy(&trial, &steps);
        run_passes(&trial, choices, merges, shares); /* to learn the questions */
        choices_shake(choices, rng_next(rng), 2 + (int)rng_below(rng, 6));
        run_passes(&steps, choices, merges, shares);
        is_made = take_back(draft, &steps, merges || shares ? WHY_SHARED : WHY_LAYOUT);
        steps_free(&trial);
        free(choices);
    }
    steps_free(&steps);
    return is_made;
}
