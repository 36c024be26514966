#include "basic/run/plan.h"

#include "base/memory.h"

#include <stdlib.h>

static const uint8_t KINDS[BASIC_OP_COUNT] = {
    [BASIC_OP_MOVE] = STEP_MOVE,
    [BASIC_OP_ADD] = STEP_ADD,
    [BASIC_OP_SUBTRACT] = STEP_SUBTRACT,
    [BASIC_OP_MULTIPLY] = STEP_MULTIPLY,
    [BASIC_OP_DIVIDE] = STEP_DIVIDE,
    [BASIC_OP_POWER] = STEP_POWER,
    [BASIC_OP_MOD] = STEP_MOD,
    [BASIC_OP_NEGATE] = STEP_NEGATE,
    [BASIC_OP_INT] = STEP_INT,
    [BASIC_OP_FIX] = STEP_FIX,
    [BASIC_OP_ROUND] = STEP_ROUND,
    [BASIC_OP_ABS] = STEP_ABS,
    [BASIC_OP_SGN] = STEP_SGN,
    [BASIC_OP_SQR] = STEP_SQR,
    [BASIC_OP_SIN] = STEP_SIN,
    [BASIC_OP_COS] = STEP_COS,
    [BASIC_OP_EXP] = STEP_EXP,
    [BASIC_OP_EQUAL] = STEP_EQUAL,
    [BASIC_OP_UNEQUAL] = STEP_UNEQUAL,
    [BASIC_OP_LESS] = STEP_LESS,
    [BASIC_OP_AT_MOST] = STEP_AT_MOST,
    [BASIC_OP_AND] = STEP_AND,
    [BASIC_OP_OR] = STEP_OR,
    [BASIC_OP_JUMP] = STEP_JUMP,
    [BASIC_OP_JUMP_EQUAL] = STEP_JUMP_EQUAL,
    [BASIC_OP_JUMP_UNEQUAL] = STEP_JUMP_UNEQUAL,
    [BASIC_OP_JUMP_LESS] = STEP_JUMP_LESS,
    [BASIC_OP_JUMP_AT_MOST] = STEP_JUMP_AT_MOST,
    [BASIC_OP_GOSUB] = STEP_GOSUB,
    [BASIC_OP_RETURN] = STEP_RETURN,
    [BASIC_OP_ENTER] = STEP_ENTER,
    [BASIC_OP_REPEAT] = STEP_REPEAT,
    [BASIC_OP_NEXT] = STEP_NEXT,
    [BASIC_OP_GET_1] = STEP_GET_1,
    [BASIC_OP_PUT_1] = STEP_PUT_1,
    [BASIC_OP_GET_2] = STEP_GET_2,
    [BASIC_OP_PUT_2] = STEP_PUT_2,
    [BASIC_OP_CALL] = STEP_CALL,
    [BASIC_OP_RESULT] = STEP_RESULT,
    [BASIC_OP_FIT] = STEP_FIT_32,
};

/* The step that gives the same with b and c exchanged. */
static const uint8_t MIRRORS[STEP_COUNT] = {
    [STEP_ADD] = STEP_ADD,
    [STEP_SUBTRACT] = STEP_SUBTRACT_FROM,
    [STEP_MULTIPLY] = STEP_MULTIPLY,
    [STEP_DIVIDE] = STEP_DIVIDE_INTO,
    [STEP_JUMP_EQUAL] = STEP_JUMP_EQUAL,
    [STEP_JUMP_UNEQUAL] = STEP_JUMP_UNEQUAL,
    [STEP_JUMP_LESS] = STEP_JUMP_GREATER,
    [STEP_JUMP_AT_MOST] = STEP_JUMP_AT_LEAST,
};

/* Whether the two arithmetics may differ in it. */
static bool is_arithmetic(BasicOp op) {
    bool is_exact = op == BASIC_OP_MOVE || op == BASIC_OP_NEGATE || op == BASIC_OP_ABS ||
                    op == BASIC_OP_SGN || op == BASIC_OP_JUMP || op == BASIC_OP_GOSUB;
    return op <= BASIC_OP_NEXT && !is_exact;
}

static bool is_test(const BasicStep *step) {
    return step->kind >= STEP_JUMP_EQUAL && step->kind <= STEP_JUMP_GREATER;
}

static double *slot_of(BasicMachine *machine, BasicUse use, uint32_t slot) {
    bool is_number = use >= BASIC_USE_READ && use <= BASIC_USE_READ_TWO;
    return is_number && slot < machine->code.count.numbers ? &machine->code.numbers[slot]
                                                           : &machine->spare;
}

static void aim(BasicStep *step, const BasicStep *target) {
    step->target = target;
    step->has_target = true;
    step->cost = target <= step ? (uint32_t)(step - target) + 1 : 0;
}

static void translate(BasicMachine *machine, uint32_t address) {
    const BasicInstruction *instruction = &machine->code.instructions[address];
    const BasicOpInfo *info = basic_op_info(instruction->op);
    BasicStep *step = &machine->steps[address];
    *step = (BasicStep){.kind = KINDS[instruction->op],
                        .mark = instruction->index ? BASIC_PROCEDURE : BASIC_SUBROUTINE,
                        .a = slot_of(machine, info->a, instruction->a),
                        .b = slot_of(machine, info->b, instruction->b),
                        .c = slot_of(machine, info->c, instruction->c)};
    if (info->c == BASIC_USE_ADDRESS) {
        aim(step, &machine->steps[instruction->c]);
    } else if (info->has_symbol) {
        step->array = &machine->arrays[instruction->index];
    }
    if (is_test(step)) {
        step->c = step->b;
        step->b = step->a;
    } else if (step->kind == STEP_FIT_32 && instruction->index == 16) {
        step->kind = STEP_FIT_16;
    }
    if (machine->arithmetic == BASIC_CALCULATOR && is_arithmetic(instruction->op)) {
        step->kind = STEP_OTHER;
    }
}

static void chain(BasicStep *step, const double *result) {
    if (step->b != result && step->c == result && MIRRORS[step->kind]) {
        step->c = step->b;
        step->b = (double *)result;
        step->kind = MIRRORS[step->kind];
    }
    step->is_chained = step->b == result;
}

static void fuse(BasicStep *step) {
    static const uint8_t PAIRS[][3] = {
        {STEP_DIVIDE, STEP_INT, STEP_QUOTIENT},
        {STEP_MULTIPLY, STEP_ADD, STEP_PRODUCT_PLUS},
        {STEP_MULTIPLY, STEP_SUBTRACT_FROM, STEP_PRODUCT_FROM},
        {STEP_GET_1, STEP_JUMP_EQUAL, STEP_GET_EQUAL},
        {STEP_GET_1, STEP_JUMP_UNEQUAL, STEP_GET_UNEQUAL},
    };
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        if (step->kind == PAIRS[i][0] && step[1].kind == PAIRS[i][1]) {
            step->kind = PAIRS[i][2];
        }
    }
}

static bool fills(const BasicStep *put) {
    const BasicStep *repeat = put + 1;
    return put->kind == STEP_PUT_1 && repeat->kind == STEP_REPEAT && repeat->target == put &&
           put->b == repeat->a && put->a != repeat->a;
}

/* A test that leaves a loop, and then a GOTO back, change places: going round takes one step. */
static void turn_round(BasicStep *test) {
    static const uint8_t OPPOSITES[] = {STEP_JUMP_UNEQUAL, STEP_JUMP_EQUAL,   STEP_JUMP_AT_LEAST,
                                        STEP_JUMP_LESS,    STEP_JUMP_GREATER, STEP_JUMP_AT_MOST};
    const BasicStep *exit = test->target, *back = test[1].target;
    if (is_test(test) && test[1].kind == STEP_JUMP && back <= test) {
        test->kind = OPPOSITES[test->kind - STEP_JUMP_EQUAL];
        aim(test, back);
        aim(test + 1, exit);
    }
}

static void tune(BasicMachine *machine) {
    const BasicCode *code = &machine->code;
    BasicStep *steps = machine->steps;
    uint32_t count = code->count.instructions;
    bool *is_target = memory_new(count + 1);
    is_target[machine->address] = true;
    for (uint32_t at = 0; at < count; at++) {
        if (basic_op_info(code->instructions[at].op)->c == BASIC_USE_ADDRESS) {
            is_target[code->instructions[at].c] = true;
        }
    }
    for (uint32_t at = 1; at < count; at++) {
        if (!is_target[at] && basic_op_info(code->instructions[at - 1].op)->a == BASIC_USE_WRITE) {
            chain(&steps[at], steps[at - 1].a);
        }
    }
    for (uint32_t at = 0; at + 1 < count; at++) {
        if (!is_target[at + 1]) {
            turn_round(&steps[at]);
        }
    }
    for (uint32_t at = 0; at + 1 < count; at++) {
        const BasicInstruction *instruction = &code->instructions[at];
        if (fills(&steps[at])) {
            steps[at].kind = STEP_FILL;
        }
        /* A fused step does not store what lies between its two halves. */
        if (steps[at + 1].is_chained &&
            code->number_slots[instruction->a].kind == BASIC_SLOT_TEMPORARY) {
            fuse(&steps[at]);
        }
    }
    for (BasicStep *step = steps; step < steps + count; step++) {
        const double *tested = is_test(step) ? step->b : step->kind == STEP_REPEAT ? step->a : NULL;
        step->carries = tested && tested == step->target->b;
    }
    free(is_target);
}

void basic_plan(BasicMachine *machine) {
    const BasicCode *code = &machine->code;
    free(machine->steps ? machine->steps - 1 : NULL);
    /* The run loop looks at the result of the step before the one where it starts. */
    BasicStep *guard = memory_new((code->count.instructions + 2) * sizeof *guard);
    guard->a = &machine->spare;
    machine->steps = guard + 1;

    for (uint32_t at = 0; at < code->count.instructions; at++) {
        translate(machine, at);
    }
    if (!machine->is_traced && !machine->is_stepped) {
        tune(machine);
        return;
    }
    for (uint32_t i = 0; i < code->count.lines; i++) {
        if (code->lines[i].address < code->end) {
            machine->steps[code->lines[i].address].is_watched = true;
        }
    }
}
