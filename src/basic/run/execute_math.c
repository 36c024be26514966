/* The rarer functions, and arithmetic that has gone wrong. No slot ever holds an infinity. */
#include "basic/run/execute.h"

#include <float.h>
#include <math.h>

/* Minimal BASIC goes on with its largest number; so does the book's, which names no rule. */
static BasicStatus store_largest(BasicMachine *machine, double *target, bool is_negative,
                                 const char *message) {
    basic_fail(machine, message, NULL);
    if (machine->code.dialect == BASIC_MICROSOFT) {
        return BASIC_FAILED;
    }
    *target = is_negative ? -DBL_MAX : DBL_MAX;
    return BASIC_WARNED;
}

BasicStatus basic_store_checked(BasicMachine *machine, double *target, double value) {
    if (isinf(value)) {
        return store_largest(machine, target, value < 0, N_("a number is too large"));
    }
    *target = value;
    return BASIC_GOES_ON;
}

static BasicStatus raise_to(BasicMachine *machine, double *target, double x, double y) {
    if (x == 0 && y < 0) {
        return store_largest(machine, target, false, N_("zero is raised to a negative power"));
    }
    if (x < 0 && y != floor(y)) {
        return basic_fail(machine, N_("a negative number is raised to a fractional power"), NULL);
    }
    return basic_store_checked(machine, target, pow(x, y));
}

BasicStatus basic_execute_math(BasicMachine *machine, const BasicInstruction *instruction) {
    double *slots = machine->code.numbers;
    double *target = &slots[instruction->a];
    double x = slots[instruction->b], y = slots[instruction->c];
    switch (instruction->op) {
    case BASIC_OP_ADD: return basic_store_checked(machine, target, x + y);
    case BASIC_OP_SUBTRACT: return basic_store_checked(machine, target, x - y);
    case BASIC_OP_MULTIPLY: return basic_store_checked(machine, target, x * y);
    case BASIC_OP_DIVIDE:

        return y == 0 ? store_largest(machine, target, x < 0, N_("division by zero"))
                      : basic_store_checked(machine, target, x / y);
    case BASIC_OP_POWER: return raise_to(machine, target, x, y);
    case BASIC_OP_TAN: return basic_store_checked(machine, target, tan(x));
    case BASIC_OP_ATN: return basic_store_checked(machine, target, atan(x));
    case BASIC_OP_EXP: return basic_store_checked(machine, target, exp(x));
    case BASIC_OP_SQR: return basic_fail_number(machine, N_("SQR of a negative number: %s"), x);
    case BASIC_OP_LOG:
        return x > 0 ? basic_store_checked(machine, target, log(x))
                     : basic_fail_number(machine, N_("LOG needs a positive number, not %s"), x);
    default:
        return instruction->op == BASIC_OP_NOT && basic_fits_bits(x)
                   ? basic_store_checked(machine, target, ~(int32_t)x)
                   : basic_fail(machine, N_("AND, OR and NOT take numbers of 32 bits"), NULL);
    }
}
