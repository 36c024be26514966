/* From the form to steps, in which each variable still has a register of its own. */
#pragma once

#include "workshop/choices.h"
#include "workshop/compile/puzzle.h"

/* The puzzles solved so far, since most come up again. A zeroed one is empty. */
typedef struct {
    struct PlanEntry *entries;
    size_t count, capacity;
} PlanMemory;

void plan_memory_free(PlanMemory *memory);

/* Fills empty `steps`. A `reg` is as in a Solution, with the values of all runs numbered apart; a
 * `stop` is an index into Source.stops. False if the choices contradict each other. */
bool plan_steps(const Form *form, Choices *choices, PlanMemory *memory, Steps *steps,
                int64_t *work);
