/* A program as a list of whole commands, on which the passes of passes.h work. A jump names the
 * command that it goes to, and a number is one command however it will be typed. So commands can be
 * moved, shared and dropped with no care for addresses or for the state of number entry.
 *
 * The program starts at command 0. A zeroed Steps is empty; steps_free releases one. */
#pragma once

#include "calc/opcode.h"
#include "program/assemble.h"
#include "workshop/ways.h"

/* What a command is, beside the opcodes. */
enum {
    STEP_NUMBER = 0x100, /* pushes `number`, and leaves X1 alone */
    STEP_END,            /* a С/П after which nobody goes on */
    STEP_GONE,           /* steps_compact will drop it; a jump to it goes to the next */
};

enum { NO_REGISTER = -1 };

typedef struct {
    /* An opcode. For one that names a register it is the row, such as OP_STORE, and for a loop it
     * is OP_LOOP0. A jump, call or test is always the direct one; with a `reg` it goes by К. */
    uint16_t code;
    int16_t reg;    /* a register's number, or NO_REGISTER */
    int16_t target; /* a command, or NOWHERE */
    int16_t stop;   /* the caller's name for a stop: two that differ in it are never merged */
    int line;       /* the caller's too; it is only carried along */
    uint32_t place; /* names the command for choose() */
    Dec number;
} Step;

typedef struct {
    Step *at;
    int count;
    size_t capacity;
    Model model;
    uint32_t used;                   /* a bit for each register that is not to spare */
    uint32_t loaded;                 /* those that hold a number from the start */
    Dec numbers[CALC_MAX_REGISTERS]; /* which is this */
} Steps;

/* A command with no register and no target. */
Step step_new(int code);
/* The same command, wherever it jumps to. */
static inline bool step_is_like(const Step *a, const Step *b) {
    return a->code == b->code && a->reg == b->reg && a->stop == b->stop &&
           a->number.bits == b->number.bits;
}

static inline bool step_is_test(const Step *step) {
    return step->code == OP_IF_ZERO || step->code == OP_IF_NONZERO ||
           step->code == OP_IF_NEGATIVE || step->code == OP_IF_NONNEGATIVE;
}

/* Whether it is a К jump, call or test. */
bool step_goes_by_register(const Step *step);
/* Whether the next command may follow it; that after a call does. */
static inline bool step_goes_on(const Step *step) {
    return step->code != OP_GOTO && step->code != OP_RETURN && step->code != STEP_END;
}

/* The test that holds where this one fails. */
uint8_t step_opposite_test(int test);
/* The cells that it takes. */
int step_size(const Step *step);

void steps_add(Steps *steps, Step step);
/* Puts a command before `at`. Jumps to `at` then go to the new one. */
void steps_insert(Steps *steps, int at, Step step);
void steps_compact(Steps *steps);
void steps_copy(Steps *to, const Steps *from);
void steps_free(Steps *steps);

/* The cells before command `at`; for steps->count, the length of the program. */
int steps_address(const Steps *steps, int at);

/* Where control really goes on from `at`, past any plain jumps. */
int steps_follow(const Steps *steps, int at);

/* Its ways, linked. Registers are not noted in them. */
Ways steps_ways(const Steps *steps);

/* Adds the code and the addresses that К jumps need to an empty assembly. steps_spell has been run,
 * so no STEP_NUMBER is left. */
void steps_assemble(const Steps *steps, Assembly *assembly);
