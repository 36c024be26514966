/* The run loop for everyday steps.
 *
 * step.c spends its time on nibbles: the display's cells, pointers and addresses. Here the stack
 * and a binary program counter live in the processor's registers, counters are integers, and the
 * cells are built once, on leaving. X is always regular. A handler that meets anything else returns
 * false before it has changed a thing, and step.c takes that step. */
#include "calc/machine.h"
#include "calc/timing.h"
#include "decimal/num.h"

#include <string.h>

// NOLINTNEXTLINE(bugprone-macro-parentheses): a range of cases takes none
#define ROW(first) (first)...(first) + 15
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* In place of the point: the cells are yet to be built from X2. */
enum { POINT_STALE = 0xFF };

/* A jump by a whole number leaves its exponent in the first cell. */
enum { POINTER_SCRATCH = 7 };

/* What the last step has left in the display's first cell. */
typedef enum {
    TRAIL_NONE, /* no step yet: the cells are as they were */
    TRAIL_SHOWN,
    TRAIL_TYPED,
    TRAIL_X_DIGIT,
    TRAIL_X1_DIGIT,
    TRAIL_X_SIGN,
    TRAIL_POINTER,
} Trail;

typedef struct {
    CalcState *state;
    Dec x, y, z, t;
    const uint8_t *code; /* the program, with OP_HANG at every step past its end */
    size_t pc;           /* a step number */
    uint64_t ticks;
    Trail trail;
} Run;

ALWAYS_INLINE bool irregular(Dec x) {
    return UNLIKELY(x.bits & DEC_IRREGULAR);
}

ALWAYS_INLINE void push(Run *run) {
    run->t = run->z;
    run->z = run->y;
    run->y = run->x;
}

/* Ends a step of one cell that leaves the display alone. */
ALWAYS_INLINE bool pass(Run *run, Trail trail, unsigned ticks) {
    run->state->lift = true;
    run->trail = trail;
    run->ticks += ticks;
    run->pc++;
    return true;
}

/* Ends a step of one cell that shows `shown`, of which X is the normal form. */
ALWAYS_INLINE bool show(Run *run, Dec shown, bool lift, unsigned ticks) {
    run->state->x2 = shown;
    run->state->typed = 0;
    run->state->lift = lift;
    run->state->point = POINT_STALE;
    run->trail = TRAIL_SHOWN;
    run->ticks += ticks;
    run->pc++;
    return true;
}

ALWAYS_INLINE Dec normal_form(Num number) {
    return num_pack_as(num_normal(number.m, number.e), 0);
}

ALWAYS_INLINE bool digit(Run *run, int32_t value) {
    CalcState *state = run->state;
    Num number = {value * E7, 0};
    if (state->lift || state->typed == 0) {
        if (state->lift) {
            push(run);
        }
        state->lift = false;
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
    run->state->point = POINT_STALE;
    run->trail = TRAIL_TYPED;
    run->ticks += TICKS_DIGIT;
    run->pc++;
    return true;
}

ALWAYS_INLINE bool point(Run *run) {
    if (run->trail != TRAIL_TYPED) {
        return false;
    }
    run->state->fraction = true;
    run->ticks += TICKS_ENTRY;
    run->pc++;
    return true;
}

ALWAYS_INLINE bool negate(Run *run) {
    if (run->x.bits == 0 || run->state->typed == TYPING_EXPONENT) {
        return false;
    }
    run->x = num_pack_as(num_negated(num_unpack(run->x)), 0);
    return show(run, run->x, run->state->lift, TIMING[OP_NEGATE]);
}

ALWAYS_INLINE bool store(Run *run, int index) {
    run->state->reg[index] = run->x;
    return pass(run, TRAIL_X_SIGN, TICKS_STORE);
}

/* Besides regular numbers, takes the whole ones that pointers leave. */
ALWAYS_INLINE bool recall(Run *run, Dec value, unsigned ticks) {
    Dec normal = value;
    if (value.bits & DEC_IRREGULAR) {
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
    uint32_t seed = run->state->seed;
    Dec result;
    if ((irregular(run->y) && opcode == OP_POWER) ||
        function_evaluate(run->state, opcode, run->y, run->x, &result) || irregular(result)) {
        run->state->seed = seed;
        return false;
    }
    return replace_x(run, result, timing_function(opcode, run->x, result));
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
    return number.e == 0 ? number.m / E7 /* a constant divides faster */
                         : number.m / (int32_t)NUM_POWERS[7 - number.e];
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
    return (run->code[run->pc + 1] & 15) <= 9;
}

ALWAYS_INLINE bool jump(Run *run, Trail trail, unsigned ticks) {
    pass(run, trail, ticks + TIMING_FETCH[run->pc]);
    run->pc = (size_t)address_to_step(run->code[run->pc]);
    return true;
}

ALWAYS_INLINE bool skip_address(Run *run, unsigned ticks) {
    run->pc++;
    return show(run, run->x, true, ticks);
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

ALWAYS_INLINE bool take_step(Run *run, uint8_t opcode) {
    CalcState *state = run->state;
    bool is_negative = (int64_t)run->x.bits < 0;
    switch (opcode) {
    case 0 ... 9: return digit(run, opcode);
    case OP_POINT: return point(run);
    case OP_NEGATE: return negate(run);
    case OP_CLEAR:
        run->x = (Dec){0};
        state->base = 0;
        state->fraction = false;
        return show(run, run->x, state->lift, TIMING[OP_CLEAR]);
    case OP_ENTER: push(run); return show(run, run->x, false, TIMING[OP_ENTER]);
    case OP_LAST_X: return recall(run, state->x1, TIMING[OP_LAST_X]);
    case OP_ADD: return arithmetic(run, num_add);
    case OP_SUB: return arithmetic(run, num_sub);
    case OP_MUL: return arithmetic(run, num_mul);
    case OP_DIV: return run->x.bits != 0 && arithmetic(run, num_div);
    case OP_SWAP: return bring_y(run, false);
    case OP_ROTATE: return bring_y(run, true);
    case OP_PI: push(run); return replace_x(run, dec_pi(), TICKS_ARITHMETIC);
    case OP_POW10 ... OP_TG:
    case OP_SQRT ... OP_POWER:
    case OP_FROM_HM ... OP_COPY_Y: return function(run, opcode);
    case OP_STORE ... OP_STORE + 13: return store(run, opcode - OP_STORE);
    case OP_STORE + 14: return store(run, register_index(state, 14));
    case OP_RECALL ... OP_RECALL + 13:
        return recall(run, state->reg[opcode - OP_RECALL], TICKS_RECALL);
    case OP_RECALL + 14: return recall(run, state->reg[register_index(state, 14)], TICKS_RECALL);
    case OP_GOTO: return branch(run, false);
    case OP_CALL: return call(run);
    case OP_RETURN: return return_from_call(run);
    case OP_NOP ... OP_NOP + 2: return pass(run, TRAIL_X_DIGIT, TIMING[OP_NOP]);
    case OP_IF_NONZERO: return branch(run, run->x.bits != 0);
    case OP_IF_ZERO: return branch(run, run->x.bits == 0);
    case OP_IF_NONNEGATIVE: return branch(run, !is_negative);
    case OP_IF_NEGATIVE: return branch(run, is_negative);
    case OP_LOOP0: return loop(run, 0);
    case OP_LOOP1: return loop(run, 1);
    case OP_LOOP2: return loop(run, 2);
    case OP_LOOP3: return loop(run, 3);
    case ROW(OP_K_STORE): return store_indirect(run, opcode);
    case ROW(OP_K_RECALL): return recall_indirect(run, opcode);
    case ROW(OP_K_GOTO):
    case ROW(OP_K_CALL): return jump_indirect(run, opcode);
    case ROW(OP_K_IF_NONZERO): return test_indirect(run, opcode, run->x.bits != 0);
    case ROW(OP_K_IF_ZERO): return test_indirect(run, opcode, run->x.bits == 0);
    case ROW(OP_K_IF_NONNEGATIVE): return test_indirect(run, opcode, !is_negative);
    case ROW(OP_K_IF_NEGATIVE): return test_indirect(run, opcode, is_negative);
    case ROW(OP_REFRESH): return show(run, run->x, true, TIMING[OP_REFRESH]);
    default: return false;
    }
}

static void settle_display(CalcState *state, Trail trail) {
    if (state->point == POINT_STALE) {
        display_build(state);
    }
    uint8_t *first = &state->cells[CELL_FIRST];
    switch (trail) {
    case TRAIL_X_DIGIT: *first = nibbles_digit(nibbles_of(state->x).mantissa, 1); break;
    case TRAIL_X1_DIGIT: *first = nibbles_digit(nibbles_of(state->x1).mantissa, 1); break;
    case TRAIL_X_SIGN: *first = nibbles_of(state->x).sign; break;
    case TRAIL_POINTER: *first = POINTER_SCRATCH; break;
    default: break;
    }
}

uint64_t fast_run(Calc *calc, uint64_t budget) {
    CalcState *state = &calc->state;
    if (irregular(state->x) || state->jammed || stack_hides_marker(state) || (state->pc & 15) > 9) {
        return 0;
    }
    uint8_t code[ADDRESS_COUNT]; /* its end stops the loop at no cost: 5F is no everyday step */
    memcpy(code, state->code, CALC_MAX_STEPS);
    memset(code + CALC_MAX_STEPS, OP_HANG, ADDRESS_COUNT - CALC_MAX_STEPS);
    if (!model_is_extended(state->model)) {
        memset(code + model_steps(MODEL_B3_34), OP_HANG, CALC_MAX_STEPS - model_steps(MODEL_B3_34));
    }
    Run run = {
        .state = state, .code = code, .x = state->x, .y = state->y, .z = state->z, .t = state->t};
    run.pc = (size_t)address_to_step(state->pc);
    uint64_t left = budget;
    do {
        run.ticks += TIMING_FETCH[run.pc];
    } while (take_step(&run, code[run.pc]) && --left > 0);
    run.ticks -= left > 0 ? TIMING_FETCH[run.pc] : 0; /* the step that was not taken */
    state->x = run.x;
    state->y = run.y;
    state->z = run.z;
    state->t = run.t;
    state->pc = address_from_step((int)run.pc);
    settle_display(state, run.trail);
    calc->ticks += run.ticks;
    calc->steps += budget - left;
    return budget - left;
}
