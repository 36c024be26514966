#include "workshop/steps/steps.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/steps/numbers.h"

Step step_new(int code) {
    return (Step){.code = (uint16_t)code, .reg = NO_REGISTER, .target = NOWHERE};
}

bool step_goes_by_register(const Step *step) {
    return step->reg != NO_REGISTER && step->target != NOWHERE && step->code != OP_LOOP0;
}

uint8_t step_opposite_test(int test) {
    switch (test) {
    case OP_IF_ZERO: return OP_IF_NONZERO;
    case OP_IF_NONZERO: return OP_IF_ZERO;
    case OP_IF_NEGATIVE: return OP_IF_NONNEGATIVE;
    default: return OP_IF_NEGATIVE;
    }
}

int step_size(const Step *step) {
    switch (step->code) {
    case STEP_GONE: return 0;
    case STEP_NUMBER: return number_spell(step->number, false).count;
    case OP_LOOP0: return 2;
    case OP_RETURN: return 1;
    default: return step->target != NOWHERE && step->reg == NO_REGISTER ? 2 : 1;
    }
}

void steps_add(Steps *steps, Step step) {
    if ((size_t)steps->count == steps->capacity) {
        steps->at = memory_reserve(steps->at, &steps->capacity, steps->capacity + 64, sizeof(Step));
    }
    steps->at[steps->count++] = step;
}

void steps_insert(Steps *steps, int at, Step step) {
    steps_add(steps, step);
    memmove(&steps->at[at + 1], &steps->at[at], (size_t)(steps->count - 1 - at) * sizeof(Step));
    steps->at[at] = step;
    for (int i = 0; i < steps->count; i++) {
        if (steps->at[i].target > at) {
            steps->at[i].target++;
        }
    }
}

void steps_compact(Steps *steps) {
    int *moved = memory_new((size_t)steps->count * sizeof *moved);
    int count = 0;
    for (int i = 0; i < steps->count; i++) {
        moved[i] = count;
        if (steps->at[i].code != STEP_GONE) {
            steps->at[count++] = steps->at[i];
        }
    }
    steps->count = count;
    for (int i = 0; i < count; i++) {
        if (steps->at[i].target != NOWHERE) {
            steps->at[i].target = (int16_t)moved[steps->at[i].target];
        }
    }
    free(moved);
}

void steps_copy(Steps *to, const Steps *from) {
    size_t capacity = to->capacity;
    Step *at = memory_reserve(to->at, &capacity, (size_t)from->count, sizeof(Step));
    memcpy(at, from->at, (size_t)from->count * sizeof(Step));
    *to = *from;
    to->at = at;
    to->capacity = capacity;
}

void steps_free(Steps *steps) {
    free(steps->at);
    *steps = (Steps){0};
}

int steps_address(const Steps *steps, int at) {
    int address = 0;
    for (int i = 0; i < at; i++) {
        address += step_size(&steps->at[i]);
    }
    return address;
}

int steps_follow(const Steps *steps, int at) {
    for (int hops = 0; steps->at[at].code == OP_GOTO && hops < steps->count; hops++) {
        at = steps->at[at].target;
    }
    return at;
}

Ways steps_ways(const Steps *steps) {
    Ways ways = ways_new(steps->count);
    for (int i = 0; i < steps->count; i++) {
        const Step *step = &steps->at[i];
        WayPoint *point = &ways.points[i];
        point->next = step_goes_on(step) && i + 1 < steps->count ? i + 1 : NOWHERE;
        point->other = step->target;
        if (step->code == OP_CALL) {
            point->kind = WAY_CALL;
        } else if (step->code == OP_RETURN && step->target == NOWHERE) {
            point->kind = WAY_RETURN;
        }
    }
    ways_link(&ways);
    return ways;
}

/* On the Б3-34 the register ↑ is R0, which it does not step. */
static uint8_t by_register(const Step *step) {
    int row = step->code == OP_GOTO   ? OP_K_GOTO
              : step->code == OP_CALL ? OP_K_CALL
                                      : (step->code & 15) << 4;
    return (uint8_t)(row | (step->reg == 0 ? 14 : step->reg));
}

void steps_assemble(const Steps *steps, Assembly *assembly) {
    static const uint8_t LOOPS[] = {OP_LOOP0, OP_LOOP1, OP_LOOP2, OP_LOOP3};
    for (int i = 0; i < steps->count; i++) {
        assembly_label(assembly, NULL); /* label i stands on command i */
    }
    for (int i = 0; i < steps->count; i++) {
        const Step *step = &steps->at[i];
        assembly_place(assembly, i, 0, NULL);
        if (step_size(step) == 2) {
            assembly_add(assembly, step->code == OP_LOOP0 ? LOOPS[step->reg] : step->code, 0);
            assembly_add_address(assembly, step->target, 0);
        } else if (step->reg == NO_REGISTER) {
            assembly_add(assembly, step->code == STEP_END ? OP_STOP : step->code, 0);
        } else if (step->target == NOWHERE) {
            assembly_add(assembly, (uint8_t)(step->code | step->reg), 0);
        } else {
            assembly_add(assembly, by_register(step), 0);
            assembly_set_value(assembly, step->reg, step->target, 0, 0);
        }
    }
}
