/* The keyboard: prefixes, programming mode, and the keys that are no opcodes. */
#include "calc/machine.h"
#include "calc/timing.h"

static bool is_programming(const Calc *calc) {
    return calc->state.mode == CALC_MODE_PROGRAMMING;
}

static void write_cell(Calc *calc, uint8_t code) {
    calc->state.code[calc_cell(calc, calc->state.pc)] = code;
    calc->state.pc = address_next(calc->state.pc);
    calc->ticks += TICKS_PROGRAM_KEY;
}

static void refresh(Calc *calc, uint8_t opcode) {
    calc->ticks += TICKS_SLOW_KEY - TICKS_KEY;
    step_refresh(calc, opcode);
}

static void go_to(Calc *calc, uint8_t address) {
    calc->state.pc = address;
    if (!is_programming(calc)) {
        refresh(calc, OP_GOTO);
    }
}

static void obey(Calc *calc, uint8_t opcode) {
    CalcState *state = &calc->state;
    switch (opcode) {
    case OP_STOP:
        state->mode = CALC_MODE_RUNNING;
        calc->due = calc->ticks;
        calc->ticks += TICKS_START;
        break;
    case OP_RETURN: state->pc = 0; break;
    case OP_GOTO: state->prefix = CALC_PREFIX_ADDRESS_HIGH; break;
    case OP_CALL:
        calc->ticks += TICKS_SINGLE_STEP;
        step_program(calc);
        break;
    case OP_IF_NONZERO ... OP_IF_ZERO: break;
    default: step_keyed(calc, opcode); break;
    }
}

static void take_opcode(Calc *calc, uint8_t opcode) {
    if (!is_programming(calc)) {
        obey(calc, opcode);
        return;
    }
    write_cell(calc, opcode);
    if (opcode_info(opcode)->takes_address) {
        calc->state.prefix = CALC_PREFIX_ADDRESS_HIGH;
    }
}

/* A register or a digit of an address, for the prefix that awaited it. */
static void take_nibble(Calc *calc, CalcPrefix prefix, uint8_t pending, uint8_t nibble) {
    if (prefix == CALC_PREFIX_REGISTER) {
        take_opcode(calc, pending | nibble);
    } else if (prefix == CALC_PREFIX_ADDRESS_HIGH) {
        calc->state.prefix = CALC_PREFIX_ADDRESS_LOW;
        calc->state.pending = nibble;
    } else if (is_programming(calc)) {
        write_cell(calc, (uint8_t)(pending << 4 | nibble));
    } else {
        calc->state.lift = true;
        go_to(calc, (uint8_t)(pending << 4 | nibble));
    }
}

static void take_key(Calc *calc, CalcKey shift, CalcKey key) {
    CalcState *state = &calc->state;
    int meaning = keys_opcode(shift, key);
    if (key == CALC_KEY_F || key == CALC_KEY_K) {
        state->prefix = key == CALC_KEY_F ? CALC_PREFIX_F : CALC_PREFIX_K;
    } else if (meaning == KEYS_NO_OPCODE) {
        go_to(calc, key == CALC_KEY_BACK ? address_previous(state->pc) : address_next(state->pc));
    } else if (meaning == KEYS_AUTOMATIC) {
        state->mode = CALC_MODE_IDLE;
        refresh(calc, SYNC_AUTOMATIC);
    } else if (meaning == KEYS_PROGRAMMING) {
        step_begin_programming(calc);
    } else if (meaning == OP_STORE || meaning >= OP_RECALL) {
        state->prefix = CALC_PREFIX_REGISTER;
        state->pending = (uint8_t)meaning;
    } else if (meaning != KEYS_CANCEL) {
        take_opcode(calc, (uint8_t)meaning);
    }
}

void calc_press(Calc *calc, CalcKey key) {
    CalcState *state = &calc->state;
    if (state->mode == CALC_MODE_HUNG) {
        return;
    }
    calc->fault = (CalcFault){0};
    calc->ticks += TICKS_KEY;
    if (calc_is_running(calc)) {
        calc_interrupt(calc);
        return;
    }
    CalcPrefix prefix = state->prefix;
    uint8_t pending = state->pending;
    state->prefix = CALC_PREFIX_NONE;
    state->pending = 0;
    if (prefix >= CALC_PREFIX_REGISTER && key <= CALC_KEY_SWAP) {
        take_nibble(calc, prefix, pending, key % CALC_KEY_ADD); /* + − × ÷ XY stand for 0…4 */
    } else if (prefix == CALC_PREFIX_F || prefix == CALC_PREFIX_K) {
        take_key(calc, prefix == CALC_PREFIX_F ? CALC_KEY_F : CALC_KEY_K, key);
    } else {
        take_key(calc, CALC_KEY_0, key);
    }
}

void calc_halt(Calc *calc) {
    if (calc_is_running(calc)) {
        calc->state.mode = CALC_MODE_IDLE;
        step_refresh(calc, OP_STOP);
    }
}

void calc_interrupt(Calc *calc) {
    if (calc_is_running(calc)) {
        calc->state.pc = address_next(calc->state.pc);
        calc_halt(calc);
    }
}
