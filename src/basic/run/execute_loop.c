/* Loops, subroutines and tests in full, in either arithmetic. */
#include "basic/run/execute.h"

BasicStatus basic_fail_depth(BasicMachine *machine) {
    return basic_fail_number(machine, N_("more than %s GOSUBs, calls and loops are open"),
                             BASIC_FRAME_MAX);
}

static bool holds(const BasicMachine *machine, BasicOp relation, double left, double right) {
    if (machine->arithmetic == BASIC_CALCULATOR) {
        return basic_calculator_holds(relation, left, right);
    }
    return relation == BASIC_OP_EQUAL ? left == right : left <= right; /* all that loops ask */
}

static bool is_past(const BasicMachine *machine, double counter, double limit, double step) {
    return step > 0 ? !holds(machine, BASIC_OP_AT_MOST, counter, limit)
                    : step < 0 && !holds(machine, BASIC_OP_AT_MOST, limit, counter);
}

/* Adds the step, and jumps to the body unless the loop is over. */
static BasicStatus go_round(BasicMachine *machine, BasicFrame loop, bool *is_over) {
    double *counter = &machine->code.numbers[loop.counter];
    BasicStatus status = machine->arithmetic == BASIC_CALCULATOR
                             ? basic_calculate(machine, BASIC_OP_ADD, *counter, loop.step, counter)
                             : basic_store_checked(machine, counter, *counter + loop.step);
    /* Microsoft's loop with STEP 0 lasts until the program sets the counter to the limit. */
    bool has_met = loop.step == 0 && basic_is_microsoft(machine->code.dialect) &&
                   holds(machine, BASIC_OP_EQUAL, *counter, loop.limit);
    *is_over =
        status != BASIC_GOES_ON || has_met || is_past(machine, *counter, loop.limit, loop.step);
    if (!*is_over) {
        machine->address = loop.address;
    }
    return status;
}

/* The open loop of this subroutine that counts with `counter`, or else the mark under them. */
static uint32_t find_loop(const BasicMachine *machine, uint32_t counter) {
    uint32_t at = machine->top;
    while (machine->frames[at].counter != counter && machine->frames[at].counter < BASIC_BOTTOM &&
           counter != BASIC_ANY_LOOP) {
        at--;
    }
    return at;
}

static BasicStatus open_loop(BasicMachine *machine, const BasicInstruction *loop) {
    const double *slots = machine->code.numbers;
    uint32_t at = find_loop(machine, loop->a);
    at = machine->frames[at].counter == loop->a ? at : machine->top + 1;
    if (loop->c && is_past(machine, slots[loop->a], slots[loop->b], slots[loop->b + 1])) {
        machine->top = at - 1;
        machine->address = loop->c;
    } else if (at > BASIC_FRAME_MAX) {
        return basic_fail_depth(machine);
    } else {
        machine->top = at;
        machine->frames[at] =
            (BasicFrame){loop->a, machine->address, slots[loop->b], slots[loop->b + 1]};
    }
    return BASIC_GOES_ON;
}

static BasicStatus next(BasicMachine *machine, uint32_t counter) {
    uint32_t at = find_loop(machine, counter);
    if (machine->frames[at].counter >= BASIC_BOTTOM) {
        return basic_fail(machine, N_("NEXT has no FOR"), NULL);
    }
    bool is_over = false;
    BasicStatus status = go_round(machine, machine->frames[at], &is_over);
    machine->top = at - is_over;
    return status;
}

/* The end of a procedure also closes the GOSUBs that it has left open. */
static BasicStatus go_back(BasicMachine *machine, uint32_t mark) {
    uint32_t at = machine->top;
    while (at > 0 && machine->frames[at].counter != mark &&
           machine->frames[at].counter != BASIC_PROCEDURE) {
        at--;
    }
    if (machine->frames[at].counter != mark) {
        return basic_fail(machine, N_("RETURN has no GOSUB"), NULL);
    }
    machine->top = at - 1;
    machine->address = machine->frames[at].address;
    return BASIC_GOES_ON;
}

BasicStatus basic_execute_loop(BasicMachine *machine, const BasicInstruction *instruction) {
    const double *slots = machine->code.numbers;
    uint32_t a = instruction->a, b = instruction->b;
    bool jumps = false;
    switch (instruction->op) {
    case BASIC_OP_GOSUB: return basic_fail_depth(machine);
    case BASIC_OP_RETURN:
        return go_back(machine, instruction->index ? BASIC_PROCEDURE : BASIC_SUBROUTINE);
    case BASIC_OP_FOR: return open_loop(machine, instruction);
    case BASIC_OP_NEXT: return next(machine, a);
    case BASIC_OP_REPEAT:
        return go_round(machine, (BasicFrame){a, instruction->c, slots[b], slots[b + 1]}, &jumps);
    case BASIC_OP_ENTER: jumps = is_past(machine, slots[a], slots[b], slots[b + 1]); break;
    default:
        jumps = basic_calculator_holds(instruction->op - BASIC_OP_JUMP_EQUAL + BASIC_OP_EQUAL,
                                       slots[a], slots[b]);
    }
    if (jumps) {
        machine->address = instruction->c;
    }
    return BASIC_GOES_ON;
}
