/* The display: its cells, which the entry keys also work on, and what a person sees of them. */
#include "base/common.h"
#include "calc/machine.h"
#include "decimal/serial/serial.h"

#include <string.h>

enum { MANTISSA_CELLS = 8, FIRST_DARK_STEP = 120 };

static const uint8_t MESSAGE[MANTISSA_CELLS] = {GLYPH_E,  GLYPH_GE,    GLYPH_GE,    0,
                                                GLYPH_GE, GLYPH_BLANK, GLYPH_BLANK, GLYPH_BLANK};

void display_build(CalcState *state) {
    Serial shown = serial_of(state->x2);
    uint8_t *cells = state->cells;
    bool fixed = shown.exponent < MANTISSA_CELLS;
    int point = fixed ? (int)shown.exponent + 1 : CELL_FIRST;
    int last_lit = (int)clamp_int(state->typed, point, CELL_LAST);
    state->point = (uint8_t)point;
    state->hidden = false;
    cells[CELL_SIGN] = word_top(shown.word) == 0 ? GLYPH_BLANK : (word_top(shown.word) + 1) & 15;
    uint32_t digits = (uint32_t)shown.word;
    int blanks = (int)min_int(digits == 0 ? 8 : __builtin_ctz(digits) / 4, CELL_LAST - last_lit);
    digits |= (UINT32_C(1) << 4 * blanks) - 1;
#pragma GCC unroll 8
    for (int place = CELL_FIRST; place <= CELL_LAST; place++) {
        cells[place] = (uint8_t)nibbles_digit(digits, place);
    }
    bool negative = shown.exponent >= 0x500;
    unsigned size = negative ? exponent_minus(0, shown.exponent) : shown.exponent;
    cells[CELL_EXPONENT_SIGN] = negative ? GLYPH_MINUS : GLYPH_BLANK;
    cells[CELL_TENS] = fixed ? GLYPH_BLANK : size >> 4 & 15;
    cells[CELL_UNITS] = fixed ? GLYPH_BLANK : size & 15;
}

void display_error(CalcState *state) {
    memcpy(&state->cells[CELL_FIRST], MESSAGE, sizeof MESSAGE);
    state->hidden = true;
}

CalcFaultKind display_sync(CalcState *state, uint8_t opcode) {
    if (!range_holds(state->x)) {
        return range_exceeded(state, state->x, opcode);
    }
    state->x2 = state->x;
    state->x = dec_normalize(state->x);
    state->typed = 0;
    display_build(state);
    return CALC_FAULT_NONE;
}

static void show_byte(uint8_t *cells, uint8_t byte) {
    cells[0] = byte >> 4;
    cells[1] = byte & 15;
}

/* The last three cells before `pc`, the latest first, and then `pc`. */
void display_build_program(const CalcState *state, uint8_t cells[CALC_CELLS]) {
    memset(cells, GLYPH_BLANK, CALC_CELLS);
    for (int back = 0; back < 3; back++) {
        int step = address_to_step(state->pc) - 1 - back;
        if (step >= 0 && step < FIRST_DARK_STEP) {
            uint8_t code = state->code[cell_at(state, address_from_step(step))];
            show_byte(&cells[CELL_FIRST + 3 * back], code);
        }
    }
    show_byte(&cells[CELL_TENS], state->pc);
}

static bool holds_only_message(const CalcDisplay *display) {
    const uint8_t *glyphs = display->glyphs;
    return memcmp(&glyphs[CELL_FIRST], MESSAGE, sizeof MESSAGE) == 0 &&
           glyphs[CELL_SIGN] == GLYPH_BLANK && glyphs[CELL_UNITS] == GLYPH_BLANK;
}

CalcDisplay calc_display(const Calc *calc) {
    const CalcState *state = &calc->state;
    CalcDisplay display = {.point = -1};
    memset(display.glyphs, GLYPH_BLANK, sizeof display.glyphs);
    if (state->mode == CALC_MODE_HUNG) {
        return display;
    }
    bool is_garbled = state->prefix == CALC_PREFIX_K && state->pending == PENDING_GARBLED;
    if (state->mode == CALC_MODE_PROGRAMMING && !is_garbled) {
        display_build_program(state, display.glyphs);
    } else if (state->hidden) {
        memcpy(&display.glyphs[CELL_FIRST], &state->cells[CELL_FIRST], MANTISSA_CELLS);
    } else {
        memcpy(display.glyphs, state->cells, sizeof display.glyphs);
        display.point = state->point == 0 || holds_only_message(&display) ? -1 : state->point;
    }
    return display;
}

char *calc_display_spell(const CalcDisplay *display, char text[CALC_DISPLAY_SIZE]) {
    static const char GLYPHS[16][3] = {"0", "1", "2", "3", "4", "5", "6", "7",
                                       "8", "9", "-", "L", "C", "Г", "E", " "};
    char *end = text;
    for (int cell = 0; cell < CALC_CELLS; cell++) {
        for (const char *byte = GLYPHS[display->glyphs[cell] & 15]; *byte != '\0'; byte++) {
            *end++ = *byte;
        }
        if (cell == display->point) {
            *end++ = '.';
        }
    }
    *end = '\0';
    return text;
}

char *calc_display_text(const Calc *calc, char text[CALC_DISPLAY_SIZE]) {
    CalcDisplay display = calc_display(calc);
    return calc_display_spell(&display, text);
}

char *calc_display_trimmed(const Calc *calc, char text[CALC_DISPLAY_SIZE]) {
    const char *start = text + strspn(calc_display_text(calc, text), " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    memmove(text, start, length);
    text[length] = '\0';
    return text;
}
