/* The calculator's arithmetic for BASIC. A slot holds the double nearest to its eight digits. */
#include "basic/run/execute.h"

#include "decimal/dec.h"

#include <math.h>

enum { MULTIPLIED_POWER_MAX = 99 };

#define SMALLEST 0.999999995e-99

static Dec dec_of(double number) {
    return fabs(number) < 1e8 && number == (int32_t)number ? dec_from_int((int32_t)number)
                                                           : dec_from_double(number);
}

static bool is_too_large(double number) {
    return fabs(number) >= 9.99999995e99;
}

static BasicStatus fail_size(BasicMachine *machine) {
    return basic_fail(machine, N_("a number is too large for the calculator"), NULL);
}

double basic_calculator_round(double number) {
    return is_too_large(number) ? number : dec_to_double(dec_of(number));
}

BasicStatus basic_calculator_store(BasicMachine *machine, double *target, double number) {
    if (is_too_large(number)) {
        return fail_size(machine);
    }
    *target = basic_calculator_round(number);
    return BASIC_GOES_ON;
}

static double difference(double left, double right) {
    Dec result = {0};
    dec_sub(dec_of(left), dec_of(right), &result);
    return dec_to_double(result);
}

bool basic_calculator_holds(BasicOp relation, double left, double right) {
    switch (relation) {
    case BASIC_OP_EQUAL: return difference(left, right) == 0;
    case BASIC_OP_UNEQUAL: return difference(left, right) != 0;
    case BASIC_OP_LESS: return difference(left, right) < 0;
    default: return difference(right, left) >= 0;
    }
}

/* The key x^y is inexact and refuses a negative base, so a whole power is multiplied out. */
static DecStatus raise_to(Dec base, double exponent, Dec *result) {
    double rest = fabs(exponent);
    int times = 0;
    for (; rest > 0 && rest <= MULTIPLIED_POWER_MAX; times++) {
        rest = difference(rest, 1);
    }
    if (rest != 0) {
        return dec_power(dec_of(exponent), base, result);
    }
    *result = dec_from_int(1);
    for (int i = 0; i < times; i++) {
        dec_mul(*result, base, result);
        double size = fabs(dec_to_double(*result));
        if (is_too_large(size) || size < SMALLEST) {
            return exponent > 0 ? DEC_OK : size == 0 ? DEC_DIVISION_BY_ZERO : DEC_RANGE;
        }
    }
    return exponent < 0 ? dec_reciprocal(*result, result) : DEC_OK;
}

static Dec nearest(double number) {
    Dec sum = {0};
    dec_add(dec_of(fabs(number)), dec_from_double(0.5), &sum);
    return dec_of(copysign(dec_to_double(dec_whole(sum)), number));
}

static DecStatus take_remainder(Dec y, Dec x, Dec *result) {
    Dec part = {0};
    DecStatus status = dec_div(y, x, &part);
    dec_mul(dec_whole(part), x, &part);
    return status == DEC_OK ? dec_sub(y, part, result) : status;
}

static DecStatus press(BasicOp op, double b, double c, Dec *result) {
    Dec x = dec_of(b);
    switch (op) {
    case BASIC_OP_ADD: return dec_add(x, dec_of(c), result);
    case BASIC_OP_SUBTRACT: return dec_sub(x, dec_of(c), result);
    case BASIC_OP_MULTIPLY: return dec_mul(x, dec_of(c), result);
    case BASIC_OP_DIVIDE: return dec_div(x, dec_of(c), result);
    case BASIC_OP_POWER: return raise_to(x, c, result);
    case BASIC_OP_MOD: return take_remainder(x, dec_of(c), result);
    case BASIC_OP_SQR: return dec_sqrt(x, result);
    case BASIC_OP_SIN: return dec_sin(x, ANGLE_RADIANS, result);
    case BASIC_OP_COS: return dec_cos(x, ANGLE_RADIANS, result);
    case BASIC_OP_TAN: return dec_tg(x, ANGLE_RADIANS, result);
    case BASIC_OP_ASIN: return dec_arcsin(x, ANGLE_RADIANS, result);
    case BASIC_OP_ACOS: return dec_arccos(x, ANGLE_RADIANS, result);
    case BASIC_OP_ATN: return dec_arctg(x, ANGLE_RADIANS, result);
    case BASIC_OP_EXP: return dec_exp(x, result);
    case BASIC_OP_EXP10: return dec_pow10(x, result);
    case BASIC_OP_LOG: return dec_ln(x, result);
    case BASIC_OP_LOG10: return dec_lg(x, result);
    case BASIC_OP_FROM_MINUTES: return dec_from_minutes(x, result);
    case BASIC_OP_FROM_SECONDS:
        return dec_from_seconds(x, &x) == DEC_OK ? dec_from_minutes(x, result) : DEC_DOMAIN;
    case BASIC_OP_TO_HM: *result = dec_to_hm(x); break;
    case BASIC_OP_TO_HMS: *result = dec_to_hms(x); break;
    case BASIC_OP_PI: *result = dec_pi(); break;
    case BASIC_OP_FRAC: *result = dec_fraction(x); break;
    case BASIC_OP_FIX: *result = dec_whole(x); break;
    case BASIC_OP_INT: *result = dec_of(floor(b)); break;
    case BASIC_OP_ROUND: *result = nearest(b); break;
    default: *result = dec_from_int(-basic_calculator_holds(op, b, c)); break;
    }
    return DEC_OK;
}

BasicStatus basic_calculate(BasicMachine *machine, BasicOp op, double b, double c, double *target) {
    if (is_too_large(b) || is_too_large(c)) {
        return fail_size(machine);
    }
    Dec result = {0};
    switch (press(op, b, c, &result)) {
    case DEC_OK: break;
    case DEC_DIVISION_BY_ZERO: return basic_fail(machine, N_("division by zero"), NULL);
    case DEC_RANGE: return fail_size(machine);
    default:
        return basic_fail(machine, N_("the calculator cannot take %s of this number"),
                          basic_op_info(op)->name);
    }
    double value = dec_to_double(result);
    bool is_never_zero =
        op == BASIC_OP_EXP || op == BASIC_OP_EXP10 || (op == BASIC_OP_POWER && b != 0);
    machine->has_underflowed |= fabs(value) < SMALLEST && (value != 0 || is_never_zero);
    return basic_calculator_store(machine, target, value);
}
