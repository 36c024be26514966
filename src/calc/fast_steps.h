/* The everyday steps of fast.c, its only user.
 *
 * step.c spends its time on nibbles: the display's cells, pointers and addresses. Here the stack
 * and a binary program counter live in the processor's registers, counters are integers, and the
 * display and the flags of entry are settled once, on leaving. X is always regular. A handler that
 * meets anything else returns false before it has changed a thing, and step.c takes that step. */
#pragma once

#include "calc/machine.h"
#include "calc/timing.h"

/* A jump by a whole number leaves its exponent in the first cell. */
enum { POINTER_SCRATCH = 7 };

/* What the last step has left in the display's first cell, and whether it set `lift`. */
typedef enum {
    TRAIL_NONE, /* no step yet: the cells are as they were */
    TRAIL_TYPED,
    TRAIL_SHOWN,
    TRAIL_NONE_LIFTED,
    TRAIL_SHOWN_LIFTED,
    TRAIL_X_DIGIT,
    TRAIL_X1_DIGIT,
    TRAIL_X_SIGN,
    TRAIL_POINTER,
} Trail;

/* In place of the last number shown. No Dec has these bits. */
static const uint64_t NOTHING_SHOWN = UINT64_MAX;
static const uint64_t DIGITS_TYPED = UINT64_MAX - 1;

/* What need not be in the processor's registers. */
typedef struct {
    uint8_t code[ADDRESS_COUNT]; /* the program, with OP_HANG at every step past its end */
    Dec shown;
} Scratch;

typedef struct {
    CalcState *state;
    Scratch *scratch;
    Dec x, y, z, t;
    size_t pc;     /* a step number */
    int64_t meter; /* handlers add their ticks to it */
    Trail trail;
} Run;

ALWAYS_INLINE bool irregular(Dec x) {
    return UNLIKELY(!dec_is_regular(x));
}

ALWAYS_INLINE bool lifts(const Run *run) {
    return run->trail >= TRAIL_NONE_LIFTED;
}

ALWAYS_INLINE void push(Run *run) {
    run->t = run->z;
    run->z = run->y;
    run->y = run->x;
}

/* Ends a step of one cell. */
ALWAYS_INLINE bool pass(Run *run, Trail trail, unsigned ticks) {
    run->trail = trail;
    run->meter += TIMING_FETCH[run->pc++] + ticks;
    return true;
}

/* Ends one that shows `shown`, of which X is the normal form. */
ALWAYS_INLINE bool show(Run *run, Dec shown, bool lift, unsigned ticks) {
    run->scratch->shown = shown;
    return pass(run, lift ? TRAIL_SHOWN_LIFTED : TRAIL_SHOWN, ticks);
}

ALWAYS_INLINE Dec normal_form(Num number) {
    return num_pack_as(num_normal(number.m, number.e), 0);
}

ALWAYS_INLINE bool digit(Run *run, int32_t value) {
    CalcState *state = run->state;
    Num number = {value * E7, 0};
    if (lifts(run) || run->trail == TRAIL_SHOWN ||
        (run->trail == TRAIL_NONE && state->typed == 0)) {
        if (lifts(run)) {
            push(run);
        }
        state->fraction = false;
        state->typed = 1;
    } else if (run->trail == TRAIL_TYPED && state->typed < CELL_LAST) {
        number = num_unpack(state->x2);
        number.m += value * (int32_t)NUM_POWERS[CELL_LAST - ++state->typed];
        number.e += !state->fraction;
    } else {
        return false;
    }
    run->x = normal_form(number);
    state->x2 =
        number.m >= E7 || (number.m | number.e) == 0 ? run->x : num_pack_as(number, DEC_LOOSE);
    state->base = 0;
    run->scratch->shown.bits = DIGITS_TYPED;
    return pass(run, TRAIL_TYPED, TICKS_DIGIT);
}

ALWAYS_INLINE bool point(Run *run) {
    if (run->trail != TRAIL_TYPED) {
        return false;
    }
    run->state->fraction = true;
    return pass(run, TRAIL_TYPED, TICKS_ENTRY);
}

ALWAYS_INLINE bool negate(Run *run) {
    if (run->x.bits == 0 ||
        (run->state->typed == TYPING_EXPONENT && run->scratch->shown.bits == NOTHING_SHOWN)) {
        return false;
    }
    run->x = num_pack_as(num_negated(num_unpack(run->x)), 0);
    return show(run, run->x, lifts(run), TIMING[OP_NEGATE]);
}

ALWAYS_INLINE bool clear(Run *run) {
    run->x = (Dec){0};
    run->state->base = 0;
    run->state->fraction = false;
    return show(run, run->x, lifts(run), TIMING[OP_CLEAR]);
}

ALWAYS_INLINE bool enter(Run *run) {
    push(run);
    return show(run, run->x, false, TIMING[OP_ENTER]);
}

ALWAYS_INLINE bool store(Run *run, size_t index) {
    run->state->reg[index] = run->x;
    return pass(run, TRAIL_X_SIGN, TICKS_STORE);
}

/* Besides regular numbers, takes the whole ones that pointers leave. */
ALWAYS_INLINE bool recall(Run *run, Dec value, unsigned ticks) {
    Dec normal = value;
    if (!dec_is_regular(value)) {
        if (UNLIKELY((uint32_t)value.bits != (DEC_LOOSE | 7))) {
            return false;
        }
        normal = normal_form(num_unpack(value));
    }
    push(run);
    run->x = normal;
    return show(run, value, true, ticks);
}

ALWAYS_INLINE bool replace_x(Run *run, Dec value, unsigned ticks) {
    run->state->x1 = run->x;
    run->x = value;
    return pass(run, TRAIL_X1_DIGIT, ticks);
}

ALWAYS_INLINE bool pi(Run *run) {
    push(run);
    return replace_x(run, dec_pi(), TICKS_ARITHMETIC);
}

ALWAYS_INLINE bool arithmetic(Run *run, Num operation(Num, Num)) {
    if (irregular(run->y)) {
        return false;
    }
    Num result = operation(num_unpack(run->y), num_unpack(run->x));
    if (UNLIKELY(!num_in_range(result))) {
        return false;
    }
    run->y = run->z;
    run->z = run->t;
    return replace_x(run, num_pack_as(result, 0), TICKS_ARITHMETIC);
}

ALWAYS_INLINE bool function(Run *run, uint8_t opcode) {
    Dec result;
    if ((opcode == OP_POWER && irregular(run->y)) ||
        function_of_regular(opcode, run->state->angle, run->y, run->x, &result) != DEC_OK ||
        irregular(result)) {
        return false;
    }
    return replace_x(run, result, timing_function(opcode, run->x, result));
}

/* One that the МК-61 added, or a code that is none. */
ALWAYS_INLINE bool extended(Run *run, uint8_t opcode) {
    uint32_t seed = run->state->seed;
    Dec result;
    if (function_evaluate(run->state, opcode, run->y, run->x, &result) || irregular(result)) {
        run->state->seed = seed;
        return false;
    }
    return replace_x(run, result, TIMING[opcode]);
}

/* XY, or the rotation of the whole stack. */
ALWAYS_INLINE bool bring_y(Run *run, bool rotate) {
    Dec y = run->y;
    if (irregular(y)) {
        return false;
    }
    run->y = rotate ? run->z : run->x;
    run->z = rotate ? run->t : run->z;
    run->t = rotate ? run->x : run->t;
    return replace_x(run, y, TICKS_ARITHMETIC);
}

/* The whole part of a register that holds 0, or 1 to 99999999; otherwise it stays
 * negative after a step either way. */
ALWAYS_INLINE int32_t whole_part(Dec content) {
    Num number = num_unpack(content);
    if ((uint32_t)content.bits == (DEC_LOOSE | 7) && number.m >= 0) {
        return number.m;
    }
    if (UNLIKELY((uint32_t)content.bits > 7 || number.m < 0)) {
        return -2;
    }
    return (int32_t)num_shifted((uint32_t)number.m, 7 - number.e);
}

ALWAYS_INLINE Dec counter_of(int32_t count) {
    return num_pack_as((Num){count, 7}, count < E7 ? DEC_LOOSE : 0);
}

/* A pointer after its step, not yet written back. */
typedef struct {
    Dec *home;
    int32_t value;
    bool is_plain;
} Pointer;

ALWAYS_INLINE Pointer peek_pointer(Run *run, uint8_t opcode) {
    Dec *home = &run->state->reg[register_index(run->state, opcode & 15)];
    int32_t before = whole_part(*home);
    int32_t value = before + pointer_stride(opcode & 15);
    return (Pointer){home, value, (uint32_t)value < E8};
}

ALWAYS_INLINE Dec *selected(Run *run, Pointer pointer) {
    int index = pointer.value < 14
                    ? pointer.value
                    : pointer_select(run->state, address_from_step(pointer.value % 100));
    return &run->state->reg[index];
}

ALWAYS_INLINE bool store_indirect(Run *run, uint8_t opcode) {
    Pointer pointer = peek_pointer(run, opcode);
    if (UNLIKELY(!pointer.is_plain)) {
        return false;
    }
    *pointer.home = counter_of(pointer.value);
    *selected(run, pointer) = run->x;
    return pass(run, TRAIL_X_SIGN, TIMING[OP_K_STORE]);
}

ALWAYS_INLINE bool recall_indirect(Run *run, uint8_t opcode) {
    Pointer pointer = peek_pointer(run, opcode);
    if (UNLIKELY(!pointer.is_plain)) {
        return false;
    }
    Dec before = *pointer.home;
    *pointer.home = counter_of(pointer.value);
    if (!recall(run, *selected(run, pointer), TIMING[OP_K_RECALL])) {
        *pointer.home = before;
        return false;
    }
    return true;
}

ALWAYS_INLINE bool jump_indirect(Run *run, uint8_t opcode) {
    Pointer pointer = peek_pointer(run, opcode);
    if (UNLIKELY(!pointer.is_plain)) {
        return false;
    }
    *pointer.home = counter_of(pointer.value);
    if ((opcode & 0xF0) == OP_K_CALL) {
        returns_push(run->state, address_from_step((int)run->pc));
    }
    pass(run, TRAIL_POINTER, TICKS_K_JUMP);
    run->pc = (uint32_t)pointer.value % 100;
    return true;
}

ALWAYS_INLINE bool test_indirect(Run *run, uint8_t opcode, bool holds) {
    return holds ? pass(run, TRAIL_X_DIGIT, TIMING[OP_K_IF_ZERO]) : jump_indirect(run, opcode);
}

/* Whether the next cell is in memory and holds an address that a step number can stand for. */
ALWAYS_INLINE bool has_plain_address(const Run *run) {
    return (run->scratch->code[run->pc + 1] & 15) <= 9;
}

ALWAYS_INLINE bool jump(Run *run, Trail trail, unsigned ticks) {
    pass(run, trail, ticks + TIMING_FETCH[run->pc]);
    run->pc = (size_t)address_to_step(run->scratch->code[run->pc]);
    return true;
}

ALWAYS_INLINE bool skip_address(Run *run, unsigned ticks) {
    show(run, run->x, true, ticks);
    run->pc++;
    return true;
}

ALWAYS_INLINE bool branch(Run *run, bool holds) {
    if (UNLIKELY(!has_plain_address(run))) {
        return false;
    }
    return holds ? skip_address(run, TICKS_TEST_PASSED) : jump(run, TRAIL_X_DIGIT, TICKS_JUMP);
}

ALWAYS_INLINE bool loop(Run *run, int index) {
    int32_t count = whole_part(run->state->reg[index]);
    if (UNLIKELY(count < 1 || !has_plain_address(run))) {
        return false;
    }
    if (count == 1) {
        return skip_address(run, TICKS_LOOP);
    }
    run->state->reg[index] = counter_of(count - 1);
    return jump(run, TRAIL_POINTER, TICKS_LOOP);
}

ALWAYS_INLINE bool call(Run *run) {
    if (UNLIKELY(!has_plain_address(run))) {
        return false;
    }
    returns_push(run->state, address_from_step((int)run->pc + 1));
    return jump(run, TRAIL_X_DIGIT, TICKS_JUMP);
}

ALWAYS_INLINE bool return_from_call(Run *run) {
    show(run, run->x, true, TIMING[OP_RETURN]);
    run->pc = (size_t)(address_to_step(returns_pop(run->state)) + 1) % ADDRESS_COUNT;
    return true;
}

ALWAYS_INLINE bool stop(Run *run) {
    run->state->mode = CALC_MODE_IDLE;
    return show(run, run->x, true, TIMING[OP_STOP]);
}

ALWAYS_INLINE bool is_negative(const Run *run) {
    return (int64_t)run->x.bits < 0;
}
