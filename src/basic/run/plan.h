/* The code as the run loop wants it: a step for each instruction, at the same address, with its
 * operands as pointers. A step may do the work of the next ones too, but those keep their own, so
 * that a run can go on from any instruction that has been left to basic_execute. */
#pragma once

#include "basic/run/machine.h"

typedef enum {
    STEP_OTHER, /* basic_execute does it */
    STEP_MOVE,
    STEP_ADD,
    STEP_SUBTRACT,
    STEP_SUBTRACT_FROM, /* c - b */
    STEP_MULTIPLY,
    STEP_DIVIDE,
    STEP_DIVIDE_INTO, /* c / b */
    STEP_POWER,
    STEP_MOD,
    STEP_NEGATE,
    STEP_INT,
    STEP_FIX,
    STEP_ROUND,
    STEP_FIT_16,
    STEP_FIT_32,
    STEP_ABS,
    STEP_SGN,
    STEP_SQR,
    STEP_SIN,
    STEP_COS,
    STEP_EXP,
    STEP_EQUAL,
    STEP_UNEQUAL,
    STEP_LESS,
    STEP_AT_MOST,
    STEP_AND,
    STEP_OR,
    STEP_JUMP,
    STEP_JUMP_EQUAL, /* these compare b with c */
    STEP_JUMP_UNEQUAL,
    STEP_JUMP_LESS,
    STEP_JUMP_AT_LEAST,
    STEP_JUMP_AT_MOST,
    STEP_JUMP_GREATER,
    STEP_GOSUB,
    STEP_RETURN,
    STEP_ENTER,
    STEP_REPEAT,
    STEP_NEXT,
    STEP_GET_1,
    STEP_PUT_1,
    STEP_GET_2,
    STEP_PUT_2,
    STEP_CALL,
    STEP_RESULT,
    /* Two instructions in one. */
    STEP_QUOTIENT,     /* INT(b / c) */
    STEP_PRODUCT_PLUS, /* b * c + the next step's c */
    STEP_PRODUCT_FROM, /* the next step's c - b * c */
    STEP_GET_EQUAL,    /* an element, and the jump that tests it */
    STEP_GET_UNEQUAL,
    STEP_FILL, /* all of a loop that only sets A(I) to one value */
    STEP_COUNT,
} BasicStepKind;

struct BasicStep {
    const void *handler, *landing; /* its own and its target's; the run loop fills them in */
    double *a, *b, *c;             /* never NULL */
    union {
        const BasicStep *target;
        BasicArray *const *array;
    };
    uint32_t cost; /* of a jump: the most instructions that it can make run again */
    uint32_t mark; /* of the frame that a GOSUB opens, or a RETURN closes */
    uint8_t kind;
    bool has_target;
    bool carries;    /* what its jump has just tested is the target's b */
    bool is_watched; /* it begins a line, under TRON or in stepping */
    bool is_chained; /* b is the result of the step before, which is still in a register */
};

/* Makes `machine->steps` afresh. Call it whenever the code or the way to run it has changed. */
void basic_plan(BasicMachine *machine);
