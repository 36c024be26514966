/* The opcodes that compute, and the generator of СЧ, which most of the МК-61's functions disturb.
 */
#include "calc/machine.h"
#include "decimal/serial/adder.h"

static uint32_t mantissa_of(Dec x) {
    return (uint32_t)dec_nibbles(x);
}

static uint32_t seed_after(uint8_t opcode, uint32_t seed, Dec y, Dec x, Dec result) {
    switch (opcode) {
    case OP_TO_HM:
    case OP_TO_HMS: return seed;
    case OP_WHOLE: return mantissa_of(dec_nibbles(x) >> 44 == 9 ? x : result);
    case OP_FRACTION:
    case OP_RANDOM: return mantissa_of(result);
    case OP_XOR: return seed << 4 | (mantissa_of(y) & 15);
    default: return mantissa_of(y);
    }
}

/* Those of the МК-61's functions that take any operand. */
static Dec extended_value(uint8_t opcode, uint32_t seed, Dec y, Dec x) {
    switch (opcode) {
    case OP_TO_HMS: return dec_to_hms(x);
    case OP_ABS: return dec_abs(x);
    case OP_SIGN: return dec_sign(x);
    case OP_TO_HM: return dec_to_hm(x);
    case OP_WHOLE: return dec_whole(x);
    case OP_FRACTION: return dec_fraction(x);
    case OP_MAX: return dec_max(y, x);
    case OP_AND: return dec_and(y, x);
    case OP_OR: return dec_or(y, x);
    case OP_XOR: return dec_xor(y, x);
    case OP_NOT: return dec_not(x);
    case OP_RANDOM: return dec_random(seed, y, x);
    default: return mantissa_of(y) == 0 ? dec_from_nibbles(dec_nibbles(y) & WORD_MASK) : y;
    }
}

/* The minutes' stage leaves its operand behind as the seed, if that has room for a fraction. */
static DecStatus to_hours(CalcState *state, bool has_seconds, Dec y, Dec x, Dec *result) {
    uint64_t exponent = dec_nibbles(x) >> 36;
    DecStatus status = has_seconds ? dec_from_seconds(x, &x) : DEC_OK;
    state->seed = mantissa_of(exponent >= 7 && exponent < 0x100 ? y : x);
    return status == DEC_OK ? dec_from_minutes(x, result) : status;
}

CalcFaultKind function_fault(CalcState *state, DecStatus status) {
    switch (status) {
    case DEC_OK: return CALC_FAULT_NONE;
    case DEC_DIVISION_BY_ZERO: return CALC_FAULT_DIVISION_BY_ZERO;
    case DEC_DOMAIN: return CALC_FAULT_DOMAIN;
    case DEC_RANGE: return CALC_FAULT_RANGE;
    case DEC_UNKNOWN: note_doubt(state, CALC_DOUBT_OPERAND); return CALC_FAULT_DOMAIN;
    default: state->jammed = true; return CALC_FAULT_JAMMED;
    }
}

DecStatus function_of_regular(uint8_t opcode, Angle angle, Dec y, Dec x, Dec *result) {
    switch (opcode) {
    case OP_ADD: return dec_add(y, x, result);
    case OP_SUB: return dec_sub(y, x, result);
    case OP_MUL: return dec_mul(y, x, result);
    case OP_DIV: return dec_div(y, x, result);
    case OP_POW10: return dec_pow10(x, result);
    case OP_EXP: return dec_exp(x, result);
    case OP_LG: return dec_lg(x, result);
    case OP_LN: return dec_ln(x, result);
    case OP_ARCSIN: return dec_arcsin(x, angle, result);
    case OP_ARCCOS: return dec_arccos(x, angle, result);
    case OP_ARCTG: return dec_arctg(x, angle, result);
    case OP_SIN: return dec_sin(x, angle, result);
    case OP_COS: return dec_cos(x, angle, result);
    case OP_TG: return dec_tg(x, angle, result);
    case OP_SQRT: return dec_sqrt(x, result);
    case OP_SQUARE: return dec_mul(x, x, result);
    case OP_RECIPROCAL: return dec_reciprocal(x, result);
    default: return dec_power(y, x, result);
    }
}

static bool has_odd_operand(uint8_t opcode, Dec y, Dec x) {
    return !dec_is_regular(x) || ((opcode <= OP_DIV || opcode == OP_POWER) && !dec_is_regular(y));
}

CalcFaultKind function_evaluate(CalcState *state, uint8_t opcode, Dec y, Dec x, Dec *result) {
    if (opcode >= OP_FROM_HM && !opcode_on_model(opcode, state->model)) {
        return CALC_FAULT_OPCODE;
    }
    switch (opcode) {
    case OP_ADD ... OP_DIV:
    case OP_POW10 ... OP_TG:
    case OP_SQRT ... OP_POWER:
        return has_odd_operand(opcode, y, x)
                   ? slow_evaluate(state, opcode, y, x, result)
                   : function_fault(state, function_of_regular(opcode, state->angle, y, x, result));
    case OP_FROM_HM:
    case OP_FROM_HMS:
    case OP_FROM_HMS_TWIN:
        return function_fault(state, to_hours(state, opcode != OP_FROM_HM, y, x, result));
    case OP_TO_HMS ... OP_RANDOM:
    case OP_COPY_Y:
        *result = extended_value(opcode, state->seed, y, x);
        state->seed = seed_after(opcode, state->seed, y, x, *result);
        return CALC_FAULT_NONE;
    case 0x1F:
    case 0x2F:
    case 0x3F: *result = x; return CALC_FAULT_NONE;
    default: return CALC_FAULT_OPCODE;
    }
}
