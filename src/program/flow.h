/* Where a program can go, and what it can still need, found without running it. The answers are
 * safe: where it cannot know, it says "any".
 *
 *     Flow flow;
 *     FlowTerms terms = flow_terms(&program);
 *     flow_analyse(&flow, &program, &terms);
 *     bool is_needed = flow.live[cell] & FLOW_PART(7);
 *
 * They hold from the moment that the program is booted, while its user keeps to the terms: at a
 * stop they read what is `seen`, type numbers, set what is `changed`, and go on with С/П or at an
 * entry. They do not press ПП, or go on after ЕГГОГ unless its opcode can do nothing else. */
#pragma once

#include "program/program.h"

/* The parts of the machine: R0…RE, X, Y, Z, T and X1 as in program_value_name, and two more. */
enum {
    PART_X = CALC_MAX_REGISTERS,
    PART_Y,
    PART_Z,
    PART_T,
    PART_X1,
    PART_X2, /* the number on the display, and its cells */
    PART_SEED,
    PART_COUNT,
};

typedef uint32_t Parts;
#define FLOW_PART(part) ((Parts)1 << (part))
enum {
    PARTS_REGISTERS = (1 << CALC_MAX_REGISTERS) - 1,
    PARTS_STACK = 15 << PART_X,
    PARTS_ALL = (1 << PART_COUNT) - 1,
};

enum { FLOW_ENTRIES = 16 };

typedef struct {
    uint8_t entries[FLOW_ENTRIES]; /* addresses */
    int entry_count;
    Parts seen, changed;
} FlowTerms;

/* Entries at 00, at the start address and wherever the program's keys start it. All is seen; the
 * stack is changed, and the registers that those keys set. */
FlowTerms flow_terms(const Program *program);
/* Adds the entries and the changes of one more line of keys. False if there are too many. */
bool flow_terms_add_keys(FlowTerms *terms, Model model, const char *keys);

enum { FLOW_NONE = -1, FLOW_ANY = -2 };

/* Each array goes by cell of program memory. */
typedef struct {
    bool may_run[CALC_MAX_STEPS];        /* as a command */
    bool may_be_address[CALC_MAX_STEPS]; /* one cell can be both */
    /* The address that a jump goes to, or the register that КП or КИП selects; or FLOW_ANY. */
    int16_t target[CALC_MAX_STEPS];
    Parts live[CALC_MAX_STEPS]; /* before the step: what may yet decide a way or be seen */
    bool is_open;               /* some К jump may go anywhere */
} Flow;

void flow_analyse(Flow *flow, const Program *program, const FlowTerms *terms);

/* The likeliest reading, for lists and warnings: it follows the jumps that it can, and reads the
 * cells that none reaches one after another. */
typedef struct {
    bool is_reached[CALC_MAX_STEPS]; /* as a command */
    bool is_operand[CALC_MAX_STEPS]; /* the address of the jump in the cell before */
    int16_t target[CALC_MAX_STEPS];  /* as in Flow */
} Outline;

void flow_outline(Outline *outline, const Program *program);
