/* A straight run of steps, turned back into formulas. For of_listing.c. */
#pragma once

#include "workshop/survey.h"

enum { RUN_SLOTS = 5, RUN_TERMS = 3 * CALC_MAX_STEPS, RUN_NAME_SIZE = 48 };

/* Bits for X, Y, Z, T and X1. */
typedef unsigned Slots;

typedef struct {
    enum { TERM_SLOT, TERM_NUMBER, TERM_REGISTER, TERM_AT, TERM_FUNCTION, TERM_SHOWN } kind;
    int value;       /* a slot, a register or an opcode */
    int left, right; /* of a function: Y and X, or -1 */
    int born;        /* how many statements came before it */
    int uses;
    int alias; /* if not 0, it is worked out where it is born, under a name of its own */
    char digits[RUN_NAME_SIZE];
} RunTerm;

typedef struct {
    enum { PUT_REGISTER, PUT_AT, PUT_STEP, PUT_WHOLE } kind;
    int index, term; /* of PUT_STEP and PUT_WHOLE, `term` is what was recalled, or -1 */
    int stride;
} RunStatement;

typedef struct {
    const Survey *survey;
    char (*names)[RUN_NAME_SIZE]; /* of the registers */
    int slots[RUN_SLOTS];
    RunTerm terms[RUN_TERMS];
    RunStatement statements[2 * CALC_MAX_STEPS];
    int term_count, count, alias_count;
    bool is_shown;       /* X is on the display */
    bool has_left_stack; /* run_say_work has given the slots their new values */
} Run;

/* `survey` and `names` are set. */
void run_begin(Run *run);
/* The cells that the step at `cell` takes: a number is one step, with the ↑ before it. */
int run_step_size(const Program *program, int cell);
/* Takes a step that goes straight on. */
void run_step(Run *run, int cell);

/* The slots whose old values are used, if those of `live` are wanted afterwards. */
Slots run_needs(const Run *run, Slots live);
/* X, and the slots above it that were worked out and not used: what a stop is there to show. */
Slots run_results(const Run *run);

/* Adds a line for each statement, and one for the slots of `live` that have changed. The slots of
 * `asked` may then be said. */
void run_say_work(Run *run, Slots live, Slots asked, Text *out);
void run_say_slot(Run *run, int slot, Text *out);
/* "R1 < 5" for the test x<0 of R1 − 5. */
void run_say_test(Run *run, uint8_t test, Text *out);
/* The register that X is a copy of, or -1. */
int run_register_in_x(const Run *run);
