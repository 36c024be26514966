/* One instruction, in full: this file defines what every opcode does. fast.c is a short cut. */
#include "calc/machine.h"
#include "calc/timing.h"

/* An instruction under way. */
typedef struct {
    CalcState *state;
    uint8_t opcode;
    unsigned ticks, fetch_ticks;
    bool shows_x;    /* it refreshes the display even in a running program */
    uint8_t scratch; /* if not, it leaves this in the display's first cell */
    CalcFaultKind refusal;
} Step;

static uint8_t fetch(Calc *calc) {
    uint8_t code = calc->state.code[cell_at(&calc->state, calc->state.pc)];
    calc->state.pc = address_next(calc->state.pc);
    return code;
}

static void recall(Step *step, Dec value) {
    stack_push(step->state);
    step->state->x = value;
    step->shows_x = true;
}

static void store(Step *step, int index) {
    step->state->reg[index] = step->state->x;
    step->scratch = nibbles_of(step->state->x).sign;
}

static void compute(Step *step) {
    CalcState *state = step->state;
    Dec x = state->x;
    state->x1 = x;
    if (state->jammed && step->opcode <= OP_ROTATE && step->opcode != 0x1F) {
        step->refusal = CALC_FAULT_JAMMED;
        step->ticks = TICKS_ERROR;
    } else if (step->opcode == OP_PI) {
        stack_push(state);
        state->x = dec_pi();
    } else if (step->opcode == OP_SWAP) {
        state->x = state->y;
        state->y = x;
    } else if (step->opcode == OP_ROTATE) {
        state->x = state->y;
        state->y = state->z;
        state->z = state->t;
        state->t = x;
    } else {
        step->refusal = function_evaluate(state, step->opcode, state->y, x, &state->x);
        step->ticks = step->refusal ? TICKS_ERROR : timing_function(step->opcode, x, state->x);
        if (step->opcode <= OP_DIV && (!step->refusal || step->refusal == CALC_FAULT_LATE)) {
            state->y = state->z;
            state->z = state->t;
        }
    }
}

/* A test reads only the mantissa or the sign, so -0 is both zero and negative. The two tests of
 * the sign differ on a digit in its place. */
bool step_test_holds(uint8_t test, Dec x) {
    Nibbles number = nibbles_of(x);
    switch (test) {
    case OP_IF_NONZERO: return number.mantissa != 0;
    case OP_IF_ZERO: return number.mantissa == 0;
    case OP_IF_NONNEGATIVE: return number.sign < 6 || number.sign > SIGN_MINUS;
    default: return number.sign >= 4;
    }
}

static void jump(Step *step, uint8_t address) {
    step->state->pc = address;
    step->fetch_ticks *= 2;
}

/* What a call pushes: one less than `pc`, even than one such as 1C. */
static uint8_t last_cell(const CalcState *state) {
    return state->pc & 15 ? state->pc - 1 : address_previous(state->pc);
}

/* The address that is lost lands where the ring's marker may stand. */
static void push_return(CalcState *state, uint8_t address) {
    if (state->returns[CALC_RETURNS - 1] >> 4 == 15) {
        note_doubt(state, CALC_DOUBT_MARKER);
    }
    returns_push(state, address);
}

static void branch(Step *step, uint8_t address) {
    step->shows_x = step_test_holds(step->opcode, step->state->x);
    if (!step->shows_x) {
        jump(step, address);
        step->ticks = TICKS_JUMP;
    }
}

/* A jump by a register leaves the last digit of that register's exponent in the first cell. */
static uint8_t pointer_scratch(Dec pointer) {
    return dec_nibbles(pointer) >> 36 & 15;
}

static void loop(Step *step, int counter, uint8_t address) {
    step->shows_x = !pointer_count_down(&step->state->reg[counter]);
    if (!step->shows_x) {
        jump(step, address);
        step->scratch = pointer_scratch(step->state->reg[counter]);
    }
}

static void jump_by_pointer(Step *step) {
    CalcState *state = step->state;
    state->pc = pointer_follow(state, step->opcode & 15);
    step->scratch = pointer_scratch(state->reg[register_index(state, step->opcode & 15)]);
    step->ticks = TICKS_K_JUMP;
}

static void control(Step *step, uint8_t address) {
    CalcState *state = step->state;
    switch (step->opcode) {
    case OP_STOP:
        state->mode = CALC_MODE_IDLE;
        step->shows_x = true;
        break;
    case OP_GOTO: jump(step, address); break;
    case OP_CALL:
        push_return(state, last_cell(state));
        jump(step, address);
        break;
    case OP_RETURN:
        state->pc = address_next(returns_pop(state));
        step->shows_x = true;
        break;
    case OP_NOP ... OP_NOP + 2: break;
    case OP_LOOP0: loop(step, 0, address); break;
    case OP_LOOP1: loop(step, 1, address); break;
    case OP_LOOP2: loop(step, 2, address); break;
    case OP_LOOP3: loop(step, 3, address); break;
    case OP_HANG: state->mode = CALC_MODE_HUNG; break;
    default: branch(step, address); break;
    }
}

/* With the counter at 00, КПП has no address to push: keyed there, КПП8 writes F8 at address 38. */
static void call_from_nowhere(Step *step) {
    unsigned nibble = step->opcode & 15;
    note_doubt(step->state, CALC_DOUBT_KEYS);
    pointer_follow(step->state, nibble);
    range_write_f_code(step->state, (uint8_t)(0x30 | nibble), nibble);
}

/* The rows from 40 up, but for 50: their low nibble names a register. */
static void use_register(Step *step) {
    CalcState *state = step->state;
    unsigned nibble = step->opcode & 15;
    switch (step->opcode & 0xF0) {
    case OP_STORE: store(step, register_index(state, nibble)); break;
    case OP_RECALL: recall(step, state->reg[register_index(state, nibble)]); break;
    case OP_K_STORE: store(step, pointer_select(state, pointer_follow(state, nibble))); break;
    case OP_K_RECALL:
        recall(step, state->reg[pointer_select(state, pointer_follow(state, nibble))]);
        break;
    case OP_K_GOTO: jump_by_pointer(step); break;
    case OP_K_CALL:
        if (state->pc == 0) {
            call_from_nowhere(step);
            break;
        }
        push_return(state, last_cell(state));
        jump_by_pointer(step);
        break;
    case OP_REFRESH: step->shows_x = true; break;
    default: /* row 7 has the test of 57, row 9 that of 59, and so on */
        if (!step_test_holds(OP_STOP | step->opcode >> 4, state->x)) {
            jump_by_pointer(step);
        }
        break;
    }
}

/* Any opcode but the entry keys. */
static void operate(Step *step, uint8_t address) {
    CalcState *state = step->state;
    step->scratch = nibbles_digit((uint32_t)dec_nibbles(state->x), 1);
    if (step->opcode != OP_CLEAR) {
        state->lift = step->opcode != OP_ENTER;
    }
    switch (step->opcode) {
    case OP_CLEAR:
        state->x = (Dec){0};
        state->base = 0;
        state->fraction = false;
        step->shows_x = true;
        break;
    case OP_ENTER: recall(step, state->x); break;
    case OP_LAST_X: recall(step, state->x1); break;
    case OP_ADD ... OP_STORE - 1: compute(step); break;
    case OP_STOP ... OP_HANG: control(step, address); break;
    default: use_register(step); break;
    }
}

static CalcFaultKind execute(Step *step, uint8_t address) {
    CalcState *state = step->state;
    step->ticks = TIMING[step->opcode];
    if (step->opcode <= OP_EXPONENT) {
        bool starts_number = step->opcode <= 9 && state->lift;
        if (state->typed == TYPING_EXPONENT && !starts_number) {
            step->ticks = TICKS_ENTRY;
        }
        return entry_key(state, step->opcode);
    }
    operate(step, address);
    if (state->mode == CALC_MODE_HUNG) {
        return CALC_FAULT_HANG;
    }
    if (state->mode == CALC_MODE_PROGRAMMING) { /* by a trick */
        return CALC_FAULT_NONE;
    }
    if (step->refusal) {
        display_error(state);
        if (state->mode == CALC_MODE_RUNNING) {
            state->pc = address_next(state->pc);
        }
        return step->refusal;
    }
    if (step->shows_x || state->mode != CALC_MODE_RUNNING) {
        return display_sync(state, step->opcode);
    }
    state->cells[CELL_FIRST] = step->scratch;
    return CALC_FAULT_NONE;
}

/* A number like the marker does no harm in X between two presses of the key ВП, which is how Г is
 * made. On the Б3-34's shorter ring a negative exponent in Y spoils that, at some moments. */
static bool spares_marker(const CalcState *state) {
    return range_holds(state->y) &&
           (model_is_extended(state->model) || nibbles_of(state->y).exponent >= 0);
}

static void look_for_markers(CalcState *state, uint8_t opcode, bool in_program) {
    bool is_safe_in_x = opcode == OP_EXPONENT && !in_program && spares_marker(state);
    if ((is_like_marker(state->x) && !is_safe_in_x) || stack_hides_marker(state)) {
        note_doubt(state, CALC_DOUBT_MARKER);
    }
}

/* `place` is the step that has just ended, with its fault, if any. */
static void conclude(Calc *calc, CalcFault place) {
    CalcState *state = &calc->state;
    look_for_markers(state, place.opcode, place.in_program);
    if (state->doubt != CALC_DOUBT_NONE && !calc_is_in_doubt(calc)) {
        calc->doubt = (CalcDoubt){state->doubt, place.opcode, place.in_program, place.address};
    }
    if (place.kind != CALC_FAULT_NONE) {
        calc->fault = place;
        state->mode = calc_is_running(calc) ? CALC_MODE_IDLE : state->mode;
    }
}

void step_program(Calc *calc) {
    CalcState *state = &calc->state;
    uint8_t start = state->pc;
    Step step = {.state = state, .opcode = fetch(calc)};
    step.fetch_ticks = TIMING_FETCH[cell_at(state, start)];
    uint8_t address = 0;
    if (opcode_info(step.opcode)->takes_address) {
        address = fetch(calc);
    }
    int keyed_ticks = calc_is_running(calc) ? 0 : timing_keyed(step.opcode);
    look_for_markers(state, step.opcode, true);
    CalcFaultKind kind = execute(&step, address);
    conclude(calc, (CalcFault){kind, step.opcode, true, start});
    calc->ticks += step.ticks + step.fetch_ticks + keyed_ticks;
    calc->steps++;
}

void step_keyed(Calc *calc, uint8_t opcode) {
    CalcState *state = &calc->state;
    Step step = {.state = state, .opcode = opcode};
    look_for_markers(state, opcode, false);
    conclude(calc, (CalcFault){.kind = execute(&step, 0), .opcode = opcode});
    calc->ticks += step.ticks + timing_keyed(opcode);
}

void step_refresh(Calc *calc, uint8_t opcode) {
    conclude(calc, (CalcFault){.kind = display_sync(&calc->state, opcode), .opcode = OP_REFRESH});
}

/* To show the last steps the chip keeps `pc` on the return stack, at this key and at each later
 * one. It counts through memory up to `pc`, and never meets an address such as 1A. */
void step_begin_programming(Calc *calc) {
    CalcState *state = &calc->state;
    for (int key = 0; key < 2; key++) {
        push_return(state, state->pc);
        returns_pop(state);
    }
    bool hangs = (state->pc & 15) > 9;
    state->mode = hangs ? CALC_MODE_HUNG : CALC_MODE_PROGRAMMING;
    state->lift = false;
    conclude(calc, (CalcFault){.kind = hangs ? CALC_FAULT_ODD_ADDRESS : CALC_FAULT_NONE,
                               .opcode = OP_REFRESH});
}
