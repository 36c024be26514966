/* The rarer functions, and arithmetic that has gone wrong. No slot ever holds an infinity. */
#include "basic/run/execute.h"

#include <float.h>
#include <math.h>

/* Minimal BASIC goes on with its largest number; so does the book's, which names no rule. */
static BasicStatus store_largest(BasicMachine *machine, double *target, bool is_negative,
                                 const char *message) {
    basic_fail(machine, message, NULL);
    if (basic_is_microsoft(machine->code.dialect)) {
        return BASIC_FAILED;
    }
    *target = is_negative ? -DBL_MAX : DBL_MAX;
    return BASIC_WARNED;
}

BasicStatus basic_store_checked(BasicMachine *machine, double *target, double value) {
    if (machine->arithmetic == BASIC_CALCULATOR) {
        return basic_calculator_store(machine, target, value);
    }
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

static BasicStatus combine_bits(BasicMachine *machine, BasicOp op, double *target, double x,
                                double y) {
    if (!basic_fits_bits(x) || !basic_fits_bits(y)) {
        return basic_fail(machine, N_("AND, OR, XOR and NOT take numbers of 32 bits"), NULL);
    }
    int32_t left = (int32_t)x, right = (int32_t)y;
    int32_t bits = op == BASIC_OP_AND   ? left & right
                   : op == BASIC_OP_OR  ? left | right
                   : op == BASIC_OP_XOR ? left ^ right
                                        : ~left;
    return basic_store_checked(machine, target, bits);
}

static BasicStatus fit(BasicMachine *machine, double *target, double x, int bits) {
    double limit = ldexp(1, bits - 1);
    if (x >= -limit && x < limit) {
        return basic_store_checked(machine, target, x);
    }
    return basic_fail_number(machine,
                             bits == 16 ? N_("%s is too large for an INTEGER, which ends at 32767")
                                        : N_("%s is too large for a LONG"),
                             x);
}

static BasicStatus compute(BasicMachine *machine, BasicOp op, double *target, double x, double y) {
    double value = 0;
    switch (op) {
    case BASIC_OP_ADD: value = x + y; break;
    case BASIC_OP_SUBTRACT: value = x - y; break;
    case BASIC_OP_MULTIPLY: value = x * y; break;
    case BASIC_OP_DIVIDE:
    case BASIC_OP_MOD:
        if (y == 0) {
            return store_largest(machine, target, x < 0, N_("division by zero"));
        }
        value = op == BASIC_OP_MOD ? fmod(x, y) : x / y;
        break;
    case BASIC_OP_POWER: return raise_to(machine, target, x, y);
    case BASIC_OP_FRAC: value = x - trunc(x); break;
    case BASIC_OP_ROUND: value = round(x); break;
    case BASIC_OP_TAN: value = tan(x); break;
    case BASIC_OP_ATN: value = atan(x); break;
    case BASIC_OP_EXP: value = exp(x); break;
    case BASIC_OP_EXP10: value = pow(10, x); break;
    case BASIC_OP_PI: value = M_PI; break;
    case BASIC_OP_SQR: return basic_fail_number(machine, N_("SQR of a negative number: %s"), x);
    case BASIC_OP_ASIN:
    case BASIC_OP_ACOS:
        if (fabs(x) > 1) {
            return basic_fail_number(machine, N_("a sine or a cosine cannot be %s"), x);
        }
        value = op == BASIC_OP_ASIN ? asin(x) : acos(x);
        break;
    case BASIC_OP_LOG:
    case BASIC_OP_LOG10:
        if (x <= 0) {
            return basic_fail_number(machine, N_("LOG needs a positive number, not %s"), x);
        }
        value = op == BASIC_OP_LOG ? log(x) : log10(x);
        break;
    default: return basic_calculate(machine, op, x, y, target); /* only the calculator has it */
    }
    return basic_store_checked(machine, target, value);
}

BasicStatus basic_execute_math(BasicMachine *machine, const BasicInstruction *instruction) {
    BasicOp op = instruction->op;
    const BasicOpInfo *info = basic_op_info(op);
    double *slots = machine->code.numbers;
    double *target = &slots[instruction->a];
    double x = info->b == BASIC_USE_READ ? slots[instruction->b] : 0;
    double y = info->c == BASIC_USE_READ ? slots[instruction->c] : 0;
    if (op >= BASIC_OP_AND) {
        return combine_bits(machine, op, target, x, y);
    }
    if (op == BASIC_OP_FIT) {
        return fit(machine, target, x, instruction->index);
    }
    return machine->arithmetic == BASIC_CALCULATOR ? basic_calculate(machine, op, x, y, target)
                                                   : compute(machine, op, target, x, y);
}
