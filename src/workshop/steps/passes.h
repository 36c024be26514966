/* Passes that shorten a list of commands and know nothing of where it came from. Each keeps the
 * stack, X1 and the registers in `used` as they were at every stop. None keeps X2, so a program
 * that plays tricks with ВП or the point is not for them.
 *
 * steps_tighten runs them all, in the order in which they stand here. */
#pragma once

#include "workshop/choices.h"
#include "workshop/steps/steps.h"

/* Common tails: a command becomes a jump to another that does the same and goes on the same way.
 * A call before a return becomes a jump too. */
void steps_merge_tails(Steps *steps, Choices *choices);

/* The order of blocks: lays the commands out anew so that few jumps are needed, and turns tests
 * round to that end. What cannot be reached is dropped. */
void steps_order(Steps *steps, Choices *choices);

/* Repeated runs become subroutines, as far as five levels of return allow. True if any did. */
bool steps_share_runs(Steps *steps, Choices *choices);

/* В/О with no call behind it goes to 01: it replaces the jumps there, in a program with no calls.
 * Such a В/О keeps its target. */
void steps_jump_by_return(Steps *steps, Choices *choices);

/* Gives the spare registers to the numbers and the addresses that save most. */
void steps_preload(Steps *steps);

/* Turns each STEP_NUMBER into its shortest keys, and guards it and every /-/ against a number that
 * may still be open: one typed just before, or by the user at a stop. The guard of a /-/ changes T
 * and X1. Nothing can be moved after this. */
void steps_spell(Steps *steps);

void steps_tighten(Steps *steps, Choices *choices);
