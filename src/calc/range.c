/* What a number out of range does when it reaches the display. The chip jumps on the hundreds of
 * the exponent, and for 2 to 7 it lands in the middle of routines that were meant for other work.
 */
#include "calc/machine.h"
#include "decimal/serial/serial.h"

enum { VICTIM_OF_4XX = 0xC, FLAGS_OF_RECALL = 112, FLAGS_OF_STOP = 500 };

bool range_holds(Dec number) {
    if (dec_is_regular(number)) {
        return true;
    }
    unsigned exponent = serial_of(number).exponent;
    return exponent < 0x100 || (exponent > 0x900 && exponent < 0xA00);
}

static Dec with_exponent(Dec number, int exponent) {
    Nibbles parts = nibbles_of(number);
    parts.exponent = exponent;
    return nibbles_pack(parts);
}

static bool is_stop(uint8_t opcode) {
    return opcode == OP_STOP || opcode == SYNC_AUTOMATIC;
}

/* X2 is left with the exponent that it had, or with the one from before ВП. Numbers shown since
 * then change that in ways that we follow only for the last. */
static int exponent_after_overflow(const CalcState *state, uint8_t opcode) {
    int shown = nibbles_of(state->x2).exponent;
    if (is_stop(opcode)) {
        return shown;
    }
    if (state->point == 0) {
        return state->base;
    }
    bool is_cleared = state->typed == 0 && shown >= 0 && shown < CELL_LAST;
    return state->fraction ? SPOILT_EXPONENT : state->base - (is_cleared ? state->base % 100 : 0);
}

/* What the chip's flags hold while it shows X, read as an exponent. */
static int flags_as_exponent(const CalcState *state, uint8_t opcode) {
    if (state->mode == CALC_MODE_RUNNING && (opcode == OP_ENTER || opcode == OP_LAST_X)) {
        return address_to_step(address_previous(state->pc)) % 7 * 100;
    }
    if ((opcode & 0xF0) == OP_RECALL || (opcode & 0xF0) == OP_K_RECALL) {
        return FLAGS_OF_RECALL;
    }
    return opcode == OP_STOP ? FLAGS_OF_STOP : SPOILT_EXPONENT;
}

/* The message takes the whole display, so no sign or exponent hides behind it. */
CalcFaultKind range_overflow(CalcState *state, Dec number, int exponent, uint8_t opcode) {
    bool is_unsure = is_stop(opcode) ? range_left_x2_unsure(state) : state->typed == 0;
    state->x2 = number;
    display_build(state);
    state->x2 = with_exponent(number, exponent);
    state->base = (uint16_t)nibbles_stored_exponent(flags_as_exponent(state, opcode));
    state->fraction = is_unsure;
    state->point = 0;
    state->typed = 0;
    display_error(state);
    return CALC_FAULT_OVERFLOW;
}

/* The 12 nibbles of `number` become the program counter and the return stack, and those become X2.
 */
static void swap_with_addresses(CalcState *state, Dec number, uint8_t opcode) {
    uint64_t nibbles = dec_nibbles(number);
    uint64_t addresses = 0;
    int exponent = flags_as_exponent(state, opcode);
    state->pc = (uint8_t)(nibbles >> 8 * CALC_RETURNS);
    for (int i = 0; i < CALC_RETURNS; i++) {
        addresses = addresses << 8 | state->returns[i];
        state->returns[i] = (uint8_t)(nibbles >> 8 * (CALC_RETURNS - 1 - i));
    }
    state->x2 = with_exponent(dec_from_nibbles(addresses & WORD_MASK), exponent);
    state->typed = 0;
}

static void show_3ggog(CalcState *state) {
    display_error(state);
    state->hidden = false;
    state->cells[CELL_FIRST] = 3;
    state->cells[CELL_SIGN] = GLYPH_BLANK;
    for (int cell = CELL_EXPONENT_SIGN; cell <= CELL_UNITS; cell++) {
        state->cells[cell] = GLYPH_BLANK;
    }
}

/* All but the hundreds of the exponent, one cell further right than they belong. */
static void show_shifted(CalcState *state, uint64_t nibbles) {
    for (int cell = CELL_SIGN; cell <= CELL_EXPONENT_SIGN; cell++) {
        state->cells[cell] = nibbles >> 4 * (CELL_EXPONENT_SIGN - cell) & 15;
    }
    state->cells[CELL_TENS] = GLYPH_BLANK;
    state->cells[CELL_UNITS] = nibbles >> 40 & 15;
}

static void enter_garbled_programming(CalcState *state) {
    state->mode = CALC_MODE_PROGRAMMING;
    state->prefix = CALC_PREFIX_K;
    state->pending = PENDING_GARBLED;
    state->hidden = false;
}

void range_write_f_code(CalcState *state, uint8_t address, unsigned nibble) {
    state->code[cell_at(state, address)] = (uint8_t)(OP_REFRESH | nibble);
    state->pc = address_next(address);
    display_build_program(state, state->cells);
    enter_garbled_programming(state);
}

CalcFaultKind range_exceeded(CalcState *state, Dec number, uint8_t opcode) {
    uint64_t nibbles = dec_nibbles(number);
    unsigned hundreds = (unsigned)(nibbles >> 44);
    if (hundreds > 2 && hundreds != 8 && hundreds != 9) {
        note_doubt(state, CALC_DOUBT_RANGE);
    }
    switch (hundreds) {
    case 1: return range_overflow(state, number, exponent_after_overflow(state, opcode), opcode);
    case 2:
        if (!range_holds(state->x2)) { /* twice in a row */
            note_doubt(state, CALC_DOUBT_RANGE);
            state->point = 0;
        }
        swap_with_addresses(state, number, opcode);
        show_3ggog(state);
        return CALC_FAULT_SUPER_RANGE;
    case 3:
        swap_with_addresses(state, number, opcode);
        range_write_f_code(state, state->pc, state->pc & 15);
        return CALC_FAULT_SUPER_RANGE;
    case 4:
        state->reg[VICTIM_OF_4XX] = dec_from_nibbles((nibbles << 4 & 0xFFFFFFFFFFFF) | 0xE);
        break;
    case 5: state->mode = CALC_MODE_HUNG; return CALC_FAULT_SUPER_RANGE;
    case 6: stack_push(state); break;
    case 7:
        swap_with_addresses(state, number, opcode);
        show_shifted(state, nibbles);
        enter_garbled_programming(state);
        return CALC_FAULT_SUPER_RANGE;
    default: break;
    }
    state->x = (Dec){0};
    return display_sync(state, opcode);
}
