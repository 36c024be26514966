/* The parts of the machine, as they see each other. Others use calc.h. */
#pragma once

#include "calc/calc.h"
#include "calc/opcode.h"
#include "decimal/nibbles.h"
#include "decimal/num.h"

#include <string.h>

enum { GLYPH_MINUS = 0xA, GLYPH_GE = 0xD, GLYPH_E = 0xE, GLYPH_BLANK = 0xF };
enum { CELL_SIGN, CELL_FIRST, CELL_LAST = 8, CELL_EXPONENT_SIGN, CELL_TENS, CELL_UNITS };
enum { TYPING_EXPONENT = 9 };

/* What a misplaced point makes of the exponent of X2, which then comes back as zero. */
enum { SPOILT_EXPONENT = -200 };

/* In `pending` with the prefix K: a trick has started programming mode, and the cells show. */
enum { PENDING_GARBLED = 1 };

/* From this step on the program counter reads memory from the start once more. */
enum { SECOND_BRANCH = 112 };

static inline int cell_at(const CalcState *state, uint8_t address) {
    int step = address_to_step(address);
    int size = model_steps(state->model);
    if (step < size) {
        return step;
    }
    return step - (step < SECOND_BRANCH ? size : SECOND_BRANCH);
}

/* step.c then adds the place. */
static inline void note_doubt(CalcState *state, CalcDoubtKind kind) {
    state->doubt = state->doubt == CALC_DOUBT_NONE ? (uint8_t)kind : state->doubt;
}

static inline void stack_push(CalcState *state) {
    state->t = state->z;
    state->z = state->y;
    state->y = state->x;
}

/* The chips find the stack in their ring of memory by a marker, an F in a first digit's place. */
static inline bool is_like_marker(Dec x) {
    return x.bits >> 60 == 15 && x.bits & DEC_RAW;
}

static inline bool stack_hides_marker(const CalcState *state) {
    return is_like_marker(state->y) || is_like_marker(state->z) || is_like_marker(state->t) ||
           is_like_marker(state->x1);
}

/* Whether some call may yet push an address that starts with F off the return stack. A return
 * doubles the deepest low nibble, so those count too. */
static inline bool returns_hide_marker(const CalcState *state) {
    uint64_t nibbles = 0;
    memcpy(&nibbles, state->returns, CALC_RETURNS);
    nibbles &= nibbles >> 2;
    return nibbles & nibbles >> 1 & UINT64_C(0x1111111111111111);
}

/* The sixth call loses the oldest address. */
static inline void returns_push(CalcState *state, uint8_t address) {
    for (int i = CALC_RETURNS - 1; i > 0; i--) {
        state->returns[i] = state->returns[i - 1];
    }
    state->returns[0] = address;
}

/* The deepest entry is refilled with its own low nibble, so a return from nowhere goes to 01. */
static inline uint8_t returns_pop(CalcState *state) {
    uint8_t address = state->returns[0];
    for (int i = 1; i < CALC_RETURNS; i++) {
        state->returns[i - 1] = state->returns[i];
    }
    state->returns[CALC_RETURNS - 1] = (state->returns[CALC_RETURNS - 1] & 15) * 0x11;
    return address;
}

/* display.c */

/* Builds the cells from X2, of which `typed` digits show even if they are zeros. */
void display_build(CalcState *state);
void display_build_program(const CalcState *state, uint8_t cells[CALC_CELLS]);
void display_error(CalcState *state);

/* In place of an opcode: the key АВТ. */
enum { SYNC_AUTOMATIC = OP_HANG };

/* Shows X at the end of `opcode`, and only now minds its range. */
CalcFaultKind display_sync(CalcState *state, uint8_t opcode);

/* range.c */

/* Whether the exponent is within ±99, letters in its last two places aside. */
bool range_holds(Dec number);
/* Shows a number whose exponent is not within ±99. */
CalcFaultKind range_exceeded(CalcState *state, Dec number, uint8_t opcode);
/* ЕГГОГ for a number too large. X2 takes it, but with `exponent`. */
CalcFaultKind range_overflow(CalcState *state, Dec number, int exponent, uint8_t opcode);
/* Whether an overflow has left X2 with an exponent of which we are not sure. With the point dark,
 * `fraction` has no other use. */
static inline bool range_left_x2_unsure(const CalcState *state) {
    return state->point == 0 && state->typed == 0 && state->fraction;
}

/* Where several tricks end: a code that no key makes is stored, and programming mode begins. */
void range_write_f_code(CalcState *state, uint8_t address, unsigned nibble);

/* entry.c */

/* A digit, the point, /-/ or ВП. */
CalcFaultKind entry_key(CalcState *state, uint8_t opcode);

/* pointer.c */

/* The register that an opcode's low nibble names. */
static inline int register_index(const CalcState *state, unsigned nibble) {
    if (LIKELY(nibble < 14)) {
        return (int)nibble;
    }
    int count = model_registers(state->model);
    return (int)nibble < count ? (int)nibble : (int)nibble - count;
}

/* What using a register as a pointer adds to it: -1, 0 or 1. */
static inline int pointer_stride(unsigned nibble) {
    static const int8_t STRIDES[16] = {-1, -1, -1, -1, 1, 1, 1, [15] = -1};
    return STRIDES[nibble];
}

/* The register that a pointer's last two digits select. */
static inline int pointer_select(const CalcState *state, uint8_t digits) {
    return register_index(state, (digits > 15 ? digits + 10 : digits) & 15);
}

/* Makes the register whole, steps it, and returns its last two digits. */
uint8_t pointer_follow(CalcState *state, unsigned nibble);
/* Counts a loop's register down; false, with no change, if it holds 1. */
bool pointer_count_down(Dec *counter);

/* function.c */

/* The result of an opcode from 10 to 3F, other than XY, π and the rotation. After a fault it is
 * untouched, unless that is CALC_FAULT_LATE. */
CalcFaultKind function_evaluate(CalcState *state, uint8_t opcode, Dec y, Dec x, Dec *result);

/* The same for an opcode up to x^y, on regular operands. */
DecStatus function_of_regular(uint8_t opcode, Angle angle, Dec y, Dec x, Dec *result);
CalcFaultKind function_fault(CalcState *state, DecStatus status);

/* slow.c */

/* As function_evaluate, for an opcode up to x^y with an operand that is not regular. */
CalcFaultKind slow_evaluate(CalcState *state, uint8_t opcode, Dec y, Dec x, Dec *result);

/* step.c */

/* Whether `x` passes the test OP_IF_ZERO or one of its kin. */
bool step_test_holds(uint8_t test, Dec x);
/* Executes the instruction at `pc`, as a running program does or else as the key ПП does. */
void step_program(Calc *calc);
/* Executes an opcode of one cell from the keyboard. */
void step_keyed(Calc *calc, uint8_t opcode);
/* Shows X for a key that is no opcode, as `opcode` would. */
void step_refresh(Calc *calc, uint8_t opcode);
/* The key ПРГ. */
void step_begin_programming(Calc *calc);

/* fast.c */

/* Runs up to `budget` > 0 steps, as long as they are everyday ones, and returns how many. The
 * machine is left exactly as step_program would leave it. */
uint64_t fast_run(Calc *calc, uint64_t budget);
