/* Registers are shared by liveness: two variables may have one if they are never needed together.
 */
#pragma once

#include "workshop/compile/form.h"
#include "workshop/steps/steps.h"

typedef struct {
    int needed;               /* how many registers the program needs, which may be too many */
    int homes[VARIABLES_MAX]; /* each variable's register, or NO_REGISTER */
} Allotment;

/* Takes the steps of plan_steps, drops the stores that nothing recalls, and gives the rest real
 * registers. False if there are hundreds. */
bool registers_allot(const Form *form, Steps *steps, Allotment *allotment);
