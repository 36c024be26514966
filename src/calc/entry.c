/* Number entry. These keys work on X2 and the display's cells, and X only follows: that is how a
 * point or ВП in a program brings back a number that X lost long ago. */
#include "calc/machine.h"
#include "decimal/serial/serial.h"

static CalcFaultKind vanish(CalcState *state) {
    state->x = (Dec){0};
    return display_sync(state, OP_EXPONENT);
}

/* After 3ГГОГ, X2 holds what were addresses and flags, and its exponent may be anything. */
static CalcFaultKind follow_x2(CalcState *state) {
    unsigned exponent = serial_of(state->x2).exponent;
    if (exponent >> 8 == 8) {
        return vanish(state);
    }
    if (exponent >= 0x100 && exponent < 0x900) {
        note_doubt(state, CALC_DOUBT_KEYS);
        state->lift |= exponent == 0x500;
        return exponent == 0x500 ? display_sync(state, OP_EXPONENT)
                                 : range_exceeded(state, state->x2, OP_EXPONENT);
    }
    state->x = dec_normalize(state->x2);
    return CALC_FAULT_NONE;
}

static CalcFaultKind apply_exponent(CalcState *state) {
    const uint8_t *cells = state->cells;
    int size = cells[CELL_TENS] * 10 + cells[CELL_UNITS];
    int base = state->base < 500 ? state->base : state->base - 1000;
    Nibbles number = nibbles_of(state->x2);
    number.exponent = cells[CELL_EXPONENT_SIGN] == GLYPH_MINUS ? base - size : base + size;
    state->hidden = false;
    if (number.exponent > 99) {
        return range_overflow(state, state->x2, base, OP_EXPONENT);
    }
    if (number.exponent < -99) {
        return vanish(state);
    }
    state->x2 = nibbles_pack(number);
    return follow_x2(state);
}

static void append_digit(CalcState *state, unsigned digit) {
    Nibbles number = {0};
    if (state->typed == 0) {
        state->fraction = false;
    } else {
        number = nibbles_of(state->x2);
        number.exponent += !state->fraction;
    }
    state->typed++;
    number.mantissa = nibbles_with_digit(number.mantissa, state->typed, digit);
    state->x2 = nibbles_pack(number);
    state->base = 0;
    display_build(state);
}

/* A point has slipped into an exponent, behind a letter. */
static bool has_stray_point(const CalcState *state) {
    return state->fraction && state->cells[CELL_FIRST] >= GLYPH_GE;
}

/* So hobbyists made the F codes: after 1e50 x² ВП 64 , a digit writes F6 at address 54. */
static CalcFaultKind follow_stray_point(CalcState *state) {
    if (state->cells[CELL_EXPONENT_SIGN] == GLYPH_MINUS) {
        return vanish(state);
    }
    unsigned tens = state->cells[CELL_TENS];
    range_write_f_code(state, 0x50 | state->cells[CELL_UNITS], tens == 0 ? 15 : tens);
    return CALC_FAULT_NONE;
}

/* Only `lift` or a refreshed display starts a new number, so a digit can extend one that was typed
 * before the run. */
static CalcFaultKind enter_digit(CalcState *state, unsigned digit) {
    if (state->lift) {
        stack_push(state);
        state->typed = 0;
        state->lift = false;
    }
    if (state->typed == TYPING_EXPONENT && has_stray_point(state)) {
        return follow_stray_point(state);
    }
    if (state->typed == TYPING_EXPONENT) {
        state->cells[CELL_TENS] = state->cells[CELL_UNITS];
        state->cells[CELL_UNITS] = digit;
        return apply_exponent(state);
    }
    if (state->typed < CELL_LAST) {
        append_digit(state, digit);
    }
    return follow_x2(state);
}

/* The chip tells an exponent by a sum that a high first cell throws off. */
static CalcFaultKind enter_point(CalcState *state) {
    bool misled = state->cells[CELL_FIRST] >= GLYPH_GE;
    if (state->typed == (misled ? 0 : TYPING_EXPONENT)) {
        Nibbles spoilt = nibbles_of(state->x2);
        spoilt.exponent = SPOILT_EXPONENT;
        state->x2 = nibbles_pack(spoilt);
        state->typed = 0;
        display_error(state);
        return CALC_FAULT_POINT;
    }
    if (state->typed == TYPING_EXPONENT) {
        note_doubt(state, CALC_DOUBT_KEYS);
    }
    state->fraction = true;
    state->hidden = false;
    return follow_x2(state);
}

static CalcFaultKind change_sign(CalcState *state) {
    if (state->typed != TYPING_EXPONENT && !range_holds(state->x)) {
        return range_exceeded(state, dec_negate(state->x), OP_NEGATE);
    }
    if (state->typed != TYPING_EXPONENT) {
        state->x = dec_negate(state->x);
        return display_sync(state, OP_NEGATE);
    }
    if (has_stray_point(state)) {
        return vanish(state);
    }
    uint8_t *sign = &state->cells[CELL_EXPONENT_SIGN];
    *sign = *sign == GLYPH_MINUS ? GLYPH_BLANK : GLYPH_MINUS;
    return apply_exponent(state);
}

/* The first digit is read back from the display, to turn a zero into 1. Whatever a program or an
 * error has left in that cell becomes part of the number: so hobbyists made letters. */
static CalcFaultKind begin_exponent(CalcState *state) {
    uint8_t *cells = state->cells;
    Serial number = serial_of(state->x2);
    unsigned first = cells[CELL_FIRST];
    if ((uint32_t)number.word == 0) {
        first++;
        cells[CELL_FIRST] = (cells[CELL_FIRST] + first) & 15;
        state->point = CELL_FIRST;
    }
    if (exponent_plus(number.exponent, 0) != number.exponent) {
        note_doubt(state, CALC_DOUBT_OPERAND);
    }
    number.word =
        word_with_top(nibbles_with_digit((uint32_t)number.word, 1, first), word_top(number.word));
    state->x2 = serial_pack(number);
    state->base = nibbles_stored_exponent(nibbles_of(state->x2).exponent);
    state->fraction = false;
    cells[CELL_EXPONENT_SIGN] = GLYPH_BLANK;
    cells[CELL_TENS] = 0;
    cells[CELL_UNITS] = 0;
    state->typed = TYPING_EXPONENT;
    state->lift = false;
    state->hidden = false;
    return follow_x2(state);
}

CalcFaultKind entry_key(CalcState *state, uint8_t opcode) {
    if ((opcode == OP_POINT || opcode == OP_EXPONENT) && range_left_x2_unsure(state)) {
        note_doubt(state, CALC_DOUBT_KEYS);
    }
    switch (opcode) {
    case OP_POINT: return enter_point(state);
    case OP_NEGATE: return change_sign(state);
    case OP_EXPONENT: return begin_exponent(state);
    default: return enter_digit(state, opcode);
    }
}
