/* Arithmetic on odd numbers, which can take longer than the machine will wait: to add 1e600 and 1
 * the chip shifts 600 times. After about four seconds ЕГГОГ shows, and the chip works on. */
#include "calc/machine.h"
#include "decimal/serial/serial.h"

/* All in turns of the chip's registers. The machine waits for so many rounds of its memory, which
 * has a turn for each register, and a little longer at a later address. Within TURNS_UNSURE of
 * that, the ring's phase and the error of our count decide. A result that is no more than
 * TURNS_GRACE late is there before a person can look. */
enum { ROUNDS_OF_PATIENCE = 163, TURNS_UNSURE = 120, TURNS_GRACE = 300 };

static Serial work_out(Work *work, uint8_t opcode, Angle angle, Serial y, Serial x) {
    switch (opcode) {
    case OP_ADD: return serial_add(work, y, x);
    case OP_SUB: return serial_sub(work, y, x);
    case OP_MUL: return serial_mul(work, y, x);
    case OP_DIV: return serial_div(work, y, x);
    case OP_POW10: return serial_pow10(work, x);
    case OP_EXP: return serial_exp(work, x);
    case OP_LG: return serial_lg(work, x);
    case OP_LN: return serial_ln(work, x);
    case OP_ARCSIN ... OP_ARCTG: return serial_arc(work, opcode - OP_ARCSIN, x, angle);
    case OP_SIN ... OP_TG: return serial_ratio(work, opcode - OP_SIN, x, angle);
    case OP_SQRT: return serial_sqrt(work, x);
    case OP_SQUARE: return serial_mul(work, x, x);
    case OP_RECIPROCAL: return serial_div(work, SERIAL_ONE, x);
    default: return serial_power(work, y, x);
    }
}

CalcFaultKind slow_evaluate(CalcState *state, uint8_t opcode, Dec y, Dec x, Dec *result) {
    Work work = {0};
    Serial value = work_out(&work, opcode, state->angle, serial_of(y), serial_of(x));
    int patience =
        ROUNDS_OF_PATIENCE * model_registers(state->model) + (address_to_step(state->pc) + 10) / 2;
    if (work.turns > patience - TURNS_UNSURE && work.status != DEC_ENDLESS) {
        note_doubt(state, CALC_DOUBT_TIMING);
    }
    if (work.status != DEC_OK) {
        return function_fault(state, work.status);
    }
    if (work.turns > patience + TURNS_GRACE) {
        return CALC_FAULT_TIMEOUT;
    }
    *result = serial_pack(value);
    return work.turns > patience ? CALC_FAULT_LATE : CALC_FAULT_NONE;
}
