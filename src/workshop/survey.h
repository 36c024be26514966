/* The likeliest reading of a listing, with all that its file tells: where the user starts it, and
 * where its К jumps go. It takes a register to hold what the header, the keys, the interface's
 * scripts and the steps `N П r` put there. For answers that are sure, see program/flow.h. */
#pragma once

#include "calc/opcode.h"
#include "program/flow.h"

enum { GOALS_MAX = 8 };

/* Where a jump may go. */
typedef struct {
    uint8_t addresses[GOALS_MAX];
    int count;
    bool has_others; /* its register is also worked out, or nothing fills it */
} Goals;

/* Arrays go by register, or by cell of program memory. */
typedef struct {
    Program program; /* with the interface that eggog supplies, if it declares none */
    FlowTerms terms; /* with the entries and the changes of every script */

    bool is_keyed[CALC_MAX_REGISTERS];  /* the user's keys fill it */
    bool is_stored[CALC_MAX_REGISTERS]; /* a step П fills it */

    bool is_main[CALC_MAX_STEPS];    /* a command that is reached with no call open */
    bool is_called[CALC_MAX_STEPS];  /* one that is reached in a subroutine */
    bool is_operand[CALC_MAX_STEPS]; /* the address of the jump before it */
    bool is_landing[CALC_MAX_STEPS]; /* an entry, or the goal of a jump */
    Goals goals[CALC_MAX_STEPS];
} Survey;

/* Free the result. */
Survey *survey_new(const Program *program);

static inline bool survey_reaches(const Survey *survey, int cell) {
    return survey->is_main[cell] || survey->is_called[cell];
}

/* The cell that an address reads on a model. */
int survey_cell(Model model, uint8_t address);
/* As in the opcode's row, but FLOW_ERROR for a function that the model lacks. */
OpcodeFlow survey_flow(const Survey *survey, int cell);
/* The cell that comes after the command if it does not jump, or when its call returns; or -1. It
 * may lie past the program's end. */
int survey_next(const Survey *survey, int cell);
