/* The run loop for everyday steps: their dispatch, and the way in and out. */
#include "calc/fast_steps.h"

#include <string.h>

/* One addition counts a step and its time: the steps left are the meter's high bits, less one, and
 * the ticks taken its low ones. So it turns negative with the last step. */
enum { METER_SHIFT = 40, METER_MAX_STEPS = 1 << 22 };
static const int64_t METER_STEP = INT64_C(1) << METER_SHIFT;

/* Each handler has a jump of its own to the next, which processors foresee better than a switch. */
// clang-format off
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a statement
#define DISPATCH() goto *HANDLERS[opcode = run.scratch->code[run.pc]]
#define STEP(taken) \
    if (UNLIKELY(!(taken)) || UNLIKELY((run.meter -= METER_STEP) < 0)) { goto leave; } \
    DISPATCH()
#define ROW(first) (first) ... (first) + 15 // NOLINT(bugprone-macro-parentheses): a range takes none

static void take_steps(Run *whole) { // NOLINT(readability-function-*): one line an opcode
    static const void *const HANDLERS[256] = {
        [0 ... 9] = &&digit, [OP_POINT] = &&point, [OP_NEGATE] = &&negate, [OP_EXPONENT] = &&leave,
        [OP_CLEAR] = &&clear, [OP_ENTER] = &&enter, [OP_LAST_X] = &&last_x,
        [OP_ADD] = &&add, [OP_SUB] = &&sub, [OP_MUL] = &&mul, [OP_DIV] = &&div, [OP_SWAP] = &&swap,
        [OP_POW10 ... OP_TG] = &&function, [OP_TG + 1] = &&extended, [OP_PI] = &&pi,
        [OP_SQRT ... OP_POWER] = &&function, [OP_ROTATE] = &&rotate,
        [OP_FROM_HM ... OP_STORE - 1] = &&extended,
        [OP_STORE ... OP_STORE + 13] = &&store, [OP_STORE + 14 ... OP_STORE + 15] = &&store_last,
        [OP_STOP] = &&stop, [OP_GOTO] = &&go_to, [OP_RETURN] = &&go_back, [OP_CALL] = &&call,
        [OP_NOP ... OP_NOP + 2] = &&nop, [OP_HANG] = &&leave,
        [OP_IF_NONZERO] = &&if_nonzero, [OP_IF_ZERO] = &&if_zero,
        [OP_IF_NONNEGATIVE] = &&if_nonnegative, [OP_IF_NEGATIVE] = &&if_negative,
        [OP_LOOP0] = &&loop0, [OP_LOOP1] = &&loop1, [OP_LOOP2] = &&loop2, [OP_LOOP3] = &&loop3,
        [OP_RECALL ... OP_RECALL + 13] = &&recall,
        [OP_RECALL + 14 ... OP_RECALL + 15] = &&recall_last,
        [ROW(OP_K_STORE)] = &&k_store, [ROW(OP_K_RECALL)] = &&k_recall,
        [ROW(OP_K_GOTO)] = &&k_jump, [ROW(OP_K_CALL)] = &&k_jump,
        [ROW(OP_K_IF_NONZERO)] = &&k_if_nonzero, [ROW(OP_K_IF_ZERO)] = &&k_if_zero,
        [ROW(OP_K_IF_NONNEGATIVE)] = &&k_if_nonnegative, [ROW(OP_K_IF_NEGATIVE)] = &&k_if_negative,
        [ROW(OP_REFRESH)] = &&refresh,
    };
    Run run = *whole;
    const Dec *reg = run.state->reg;
    size_t opcode;
    DISPATCH();
    digit:            STEP(digit(&run, (int32_t)opcode));
    point:            STEP(point(&run));
    negate:           STEP(negate(&run));
    clear:            STEP(clear(&run));
    enter:            STEP(enter(&run));
    last_x:           STEP(recall(&run, run.state->x1, TIMING[OP_LAST_X]));
    add:              STEP(arithmetic(&run, num_add));
    sub:              STEP(arithmetic(&run, num_sub));
    mul:              STEP(arithmetic(&run, num_mul));
    div:              STEP(run.x.bits != 0 && arithmetic(&run, num_div));
    swap:             STEP(bring_y(&run, false));
    rotate:           STEP(bring_y(&run, true));
    pi:               STEP(pi(&run));
    function:         STEP(function(&run, (uint8_t)opcode));
    extended:         STEP(extended(&run, (uint8_t)opcode));
    store:            STEP(store(&run, opcode - OP_STORE));
    store_last:       STEP(store(&run, (size_t)register_index(run.state, opcode & 15)));
    recall:           STEP(recall(&run, reg[opcode - OP_RECALL], TICKS_RECALL));
    recall_last:      STEP(recall(&run, reg[register_index(run.state, opcode & 15)], TICKS_RECALL));
    go_to:            STEP(branch(&run, false));
    go_back:          STEP(return_from_call(&run));
    call:             STEP(call(&run));
    nop:              STEP(pass(&run, TRAIL_X_DIGIT, TIMING[OP_NOP]));
    if_nonzero:       STEP(branch(&run, run.x.bits != 0));
    if_zero:          STEP(branch(&run, run.x.bits == 0));
    if_nonnegative:   STEP(branch(&run, !is_negative(&run)));
    if_negative:      STEP(branch(&run, is_negative(&run)));
    loop0:            STEP(loop(&run, 0));
    loop1:            STEP(loop(&run, 1));
    loop2:            STEP(loop(&run, 2));
    loop3:            STEP(loop(&run, 3));
    k_store:          STEP(store_indirect(&run, (uint8_t)opcode));
    k_recall:         STEP(recall_indirect(&run, (uint8_t)opcode));
    k_jump:           STEP(jump_indirect(&run, (uint8_t)opcode));
    k_if_nonzero:     STEP(test_indirect(&run, (uint8_t)opcode, run.x.bits != 0));
    k_if_zero:        STEP(test_indirect(&run, (uint8_t)opcode, run.x.bits == 0));
    k_if_nonnegative: STEP(test_indirect(&run, (uint8_t)opcode, !is_negative(&run)));
    k_if_negative:    STEP(test_indirect(&run, (uint8_t)opcode, is_negative(&run)));
    refresh:          STEP(show(&run, run.x, true, TIMING[OP_REFRESH]));
    stop:             stop(&run); run.meter -= METER_STEP;
    leave:            *whole = run;
}
// clang-format on

static void settle(const Run *run) {
    CalcState *state = run->state;
    state->x = run->x;
    state->y = run->y;
    state->z = run->z;
    state->t = run->t;
    state->pc = address_from_step((int)run->pc);
    state->lift = lifts(run);
    Dec shown = run->scratch->shown;
    if (shown.bits != NOTHING_SHOWN && shown.bits != DIGITS_TYPED) {
        state->x2 = shown;
        state->typed = 0;
    }
    if (shown.bits != NOTHING_SHOWN) {
        display_build(state);
    }
    uint8_t *first = &state->cells[CELL_FIRST];
    switch (run->trail) {
    case TRAIL_X_DIGIT: *first = (uint8_t)(num_size(num_unpack(state->x)) / E7); break;
    case TRAIL_X1_DIGIT: *first = (uint8_t)(num_size(num_unpack(state->x1)) / E7); break;
    case TRAIL_X_SIGN: *first = is_negative(run) ? SIGN_MINUS : SIGN_PLUS; break;
    case TRAIL_POINTER: *first = POINTER_SCRATCH; break;
    default: break;
    }
}

uint64_t fast_run(Calc *calc, uint64_t budget) {
    CalcState *state = &calc->state;
    if (irregular(state->x) || state->jammed || stack_hides_marker(state) ||
        returns_hide_marker(state) || (state->pc & 15) > 9) {
        return 0;
    }
    Scratch scratch; /* the end of its code stops the loop at no cost: 5F is no everyday step */
    memcpy(scratch.code, state->code, CALC_MAX_STEPS);
    memset(scratch.code + CALC_MAX_STEPS, OP_HANG, ADDRESS_COUNT - CALC_MAX_STEPS);
    if (!model_is_extended(state->model)) {
        int size = model_steps(MODEL_B3_34);
        memset(scratch.code + size, OP_HANG, (size_t)(CALC_MAX_STEPS - size));
    }
    scratch.shown.bits = NOTHING_SHOWN;
    int64_t most = (int64_t)(budget < METER_MAX_STEPS ? budget : METER_MAX_STEPS);
    Run run = {.state = state,
               .scratch = &scratch,
               .x = state->x,
               .y = state->y,
               .z = state->z,
               .t = state->t,
               .pc = (size_t)address_to_step(state->pc),
               .meter = (most - 1) * METER_STEP,
               .trail = state->lift ? TRAIL_NONE_LIFTED : TRAIL_NONE};
    take_steps(&run);
    settle(&run);
    uint64_t taken = (uint64_t)(most - 1 - (run.meter >> METER_SHIFT));
    calc->ticks += (uint64_t)(run.meter & (METER_STEP - 1));
    calc->steps += taken;
    return taken;
}
