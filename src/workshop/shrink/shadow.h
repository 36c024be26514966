/* The calculator with terms for numbers: calc/step.c and calc/entry.c once more, for proofs. What
 * it cannot follow becomes a term that says how it was made, which is safe: two such are equal only
 * if they were made alike. */
#pragma once

#include "workshop/shrink/pact.h"
#include "workshop/shrink/terms.h"

/* Beside the Parts. PART_X2 stands for all the state of the display and of number entry, but for
 * what a step that shows nothing leaves in the first cell. */
enum { PART_SCRATCH = PART_COUNT, SHADOW_PARTS };

enum { UNKNOWN_RETURN = 0xFF };

/* What is followed exactly. It has no padding. */
typedef struct {
    uint8_t pc, returns[CALC_RETURNS];
    bool lifts;
} Position;

enum { MAY_BE_OPEN = 1, MAY_BE_IN_EXPONENT = 2 };

typedef struct {
    Position position;
    uint8_t typing; /* MAY_BE_… */
    Value parts[SHADOW_PARTS];
} Shadow;

enum { STRETCH_MAX = 400 };

/* One program, on its way from one fork to the next. */
typedef struct {
    const Pact *pact;
    Terms *terms;
    const Image *image;
    int side;         /* 0 for the model and 1 for the draft */
    bool minds_cell;  /* either program reads the display's first cell back */
    uint16_t exposed; /* the registers whose leading zeros the user can see */
    bool is_lost;     /* it has met what cannot be followed */
    Value perils;     /* where ЕГГОГ is minded: all that could fail, with what was then seen */
    int made_count;   /* of what was computed, and could have failed or overflowed */
    Value made[2 * STRETCH_MAX];
    bool may_fail[2 * STRETCH_MAX];
    uint64_t work;
} Runner;

typedef struct {
    enum { FORK_LOST, FORK_STOP, FORK_ERROR, FORK_ZERO, FORK_NEGATIVE, FORK_SIGN, FORK_LOOP } kind;
    Value subject;
    int outcome; /* 0 or 1 if the subject is a known number; else -1 */
} Fork;

/* Runs up to a stop, which it takes, or a test or a loop, which it does not. */
Fork shadow_run(Runner *runner, Shadow *shadow);
/* Takes that step: `outcome` is whether the subject is zero, or negative, or counted out. */
void shadow_take(Runner *runner, Shadow *shadow, bool outcome);

/* From the keyboard: a command that does not jump, the keys of a number, and БП. */
void shadow_key(Runner *runner, Shadow *shadow, uint8_t opcode);
void shadow_type(Runner *runner, Shadow *shadow, Value number, bool may_have_exponent);
void shadow_go(Runner *runner, Shadow *shadow, uint8_t address);

/* For shadow_flow.c */

/* A command that goes straight on. */
void shadow_operate(Runner *runner, Shadow *shadow, uint8_t opcode);
void shadow_show(Runner *runner, Shadow *shadow);
/* A step that shows nothing leaves a digit of `source` on the display; `how` tells which. */
void shadow_scratch(Runner *runner, Shadow *shadow, Value source, int how);
/* Steps a pointer. Returns its last two digits, or -1 if they are not known. */
int shadow_follow(Runner *runner, Shadow *shadow, int reg, int stride);
