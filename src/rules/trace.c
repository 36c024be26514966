/* What each step reads and writes, after calc/step.c. tests/solve/trace_test.c holds it to that. */
#include "rules/trace.h"

#include "calc/machine.h"
#include "program/program.h"

#include <string.h>

enum { FIRST_CHECKPOINT = 4096 };

Dec *part_number(CalcState *state, int part) {
    switch (part) {
    case TRACED_X: return &state->x;
    case TRACED_Y: return &state->y;
    case TRACED_Z: return &state->z;
    case TRACED_T: return &state->t;
    case TRACED_X1: return &state->x1;
    default: return &state->reg[part];
    }
}

static bool is_tame(Dec value) {
    if (dec_is_regular(value)) {
        return true;
    }
    Nibbles number = nibbles_of(value);
    uint32_t letters = number.mantissa & (number.mantissa << 1 | number.mantissa << 2) & 0x88888888;
    return letters == 0 && number.sign <= 9 && number.exponent >= -99 && number.exponent <= 99;
}

static bool is_unknown(CalcState *state, Parts unknown, int part) {
    return (unknown >> part & 1) && (part >= TRACED_NUMBERS || is_tame(*part_number(state, part)));
}

static void need_source(Trace *trace, uint8_t source) {
    if (source && !trace->needed) {
        trace->needed = source;
    }
}

static void need(Trace *trace, int part) {
    need_source(trace, trace->sources[part]);
    if (part == TRACED_DISPLAY) {
        need_source(trace, trace->first_cell);
    }
}

Trace trace_new(const CalcState *state, Parts unknown) {
    Trace trace = {0};
    for (int part = 0; part < TRACED_COUNT; part++) {
        trace.sources[part] = is_unknown((CalcState *)state, unknown, part) ? part + 1 : 0;
    }
    return trace;
}

void trace_blank(Trace *trace, CalcState *state, Parts unknown) {
    for (int part = 0; part < TRACED_COUNT; part++) {
        if (!is_unknown(state, unknown, part)) {
            need(trace, part);
        } else if (part < TRACED_NUMBERS) {
            *part_number(state, part) = (Dec){0};
        } else if (part == TRACED_DISPLAY) {
            state->x2 = (Dec){0};
            memset(state->cells, 0, sizeof state->cells);
            state->point = 0;
            state->hidden = false;
        } else if (part == TRACED_SEED) {
            state->seed = 0;
        } else if (part == TRACED_PC) {
            state->pc = 0;
        } else {
            memset(state->returns, 0, sizeof state->returns);
        }
    }
}

void trace_need(Trace *trace, int part) {
    need(trace, part);
}

void trace_read(Trace *trace, const char *name) {
    for (int part = 0; part < TRACED_NUMBERS; part++) {
        if (strcmp(name, program_value_name(part)) == 0) {
            need(trace, part);
            return;
        }
    }
    for (int part = 0; part < TRACED_NUMBERS; part++) {
        need(trace, part); /* spelt in some other way */
    }
}

static uint8_t either(uint8_t source, uint8_t other) {
    return source ? source : other;
}

static void show(Trace *trace) {
    trace->sources[TRACED_DISPLAY] = trace->sources[TRACED_X];
    trace->first_cell = 0;
}

static void push(Trace *trace, uint8_t source) {
    uint8_t *of = trace->sources;
    of[TRACED_T] = of[TRACED_Z];
    of[TRACED_Z] = of[TRACED_Y];
    of[TRACED_Y] = of[TRACED_X];
    of[TRACED_X] = source;
}

static void recall(Trace *trace, uint8_t source) {
    push(trace, source);
    show(trace);
}

static void call(Trace *trace) {
    need(trace, TRACED_PC);
    trace->known_returns += trace->known_returns < CALC_RETURNS;
}

static void enter(Trace *trace, const CalcState *state, uint8_t opcode) {
    if (opcode <= 9 && state->lift) {
        push(trace, 0);
    }
    if (opcode == OP_NEGATE && state->typed != TYPING_EXPONENT) {
        need(trace, TRACED_X);
    } else if (opcode > 9 || !(state->lift || state->typed == 0)) {
        need(trace, TRACED_DISPLAY);
    }
    trace->sources[TRACED_X] = 0;
    show(trace);
}

static void compute(Trace *trace, uint8_t opcode) {
    uint8_t *of = trace->sources, x = of[TRACED_X];
    of[TRACED_X1] = x;
    if (opcode == OP_PI) {
        push(trace, 0);
    } else if (opcode == OP_SWAP) {
        of[TRACED_X] = of[TRACED_Y];
        of[TRACED_Y] = x;
    } else if (opcode == OP_ROTATE) {
        memmove(&of[TRACED_X], &of[TRACED_Y], TRACED_T - TRACED_X);
        of[TRACED_T] = x;
    } else if (opcode <= OP_DIV) {
        need(trace, TRACED_X);
        need(trace, TRACED_Y);
        of[TRACED_Y] = of[TRACED_Z];
        of[TRACED_Z] = of[TRACED_T];
    } else {
        need(trace, TRACED_X);
        if (opcode == OP_POWER || (opcode >= OP_MAX && opcode != OP_NOT)) {
            need(trace, TRACED_Y);
        }
        if (opcode == OP_RANDOM) {
            need(trace, TRACED_SEED);
        }
        if (opcode >= OP_FROM_HM) {
            of[TRACED_SEED] = either(of[TRACED_SEED], of[TRACED_Y]);
        }
    }
}

static void control(Trace *trace, uint8_t opcode) {
    uint8_t *of = trace->sources;
    int counter = opcode == OP_LOOP0 ? 0 : opcode == OP_LOOP1 ? 1 : opcode == OP_LOOP2 ? 2 : 3;
    switch (opcode) {
    case OP_STOP: show(trace); break;
    case OP_CALL: call(trace); break;
    case OP_RETURN:
        if (trace->known_returns == 0) {
            need(trace, TRACED_RETURNS);
        }
        trace->known_returns -= trace->known_returns > 0;
        show(trace);
        break;
    case OP_GOTO:
    case OP_HANG:
    case OP_NOP ... OP_NOP + 2: break;
    case OP_LOOP0:
    case OP_LOOP1:
    case OP_LOOP2:
    case OP_LOOP3: /* it shows X only when it ends */
        need(trace, counter);
        of[TRACED_DISPLAY] = either(of[TRACED_DISPLAY], of[TRACED_X]);
        break;
    default: need(trace, TRACED_X); break;
    }
}

/* The register that a pointer is about to select. */
static int selected(CalcState *state, unsigned nibble) {
    Dec *pointer = &state->reg[register_index(state, nibble)], kept = *pointer;
    int index = pointer_select(state, pointer_follow(state, nibble));
    *pointer = kept;
    return index;
}

/* Listings count with КИП, and drop what it recalls. That does no harm if every register is tame.
 */
static void recall_by_pointer(Trace *trace, CalcState *state, unsigned nibble) {
    int pointer = register_index(state, nibble);
    uint8_t source = trace->sources[pointer];
    for (int i = 0; source && i < CALC_MAX_REGISTERS; i++) {
        if (!is_tame(state->reg[i])) {
            need(trace, pointer);
        }
    }
    recall(trace, source ? source : trace->sources[selected(state, nibble)]);
}

static void use_register(Trace *trace, CalcState *state, uint8_t opcode) {
    uint8_t *of = trace->sources;
    unsigned nibble = opcode & 15;
    int index = register_index(state, nibble);
    switch (opcode & 0xF0) {
    case OP_STORE: of[index] = of[TRACED_X]; break;
    case OP_RECALL: recall(trace, of[index]); break;
    case OP_K_RECALL: recall_by_pointer(trace, state, nibble); break;
    case OP_REFRESH: show(trace); break;
    case OP_K_STORE:
        need(trace, index);
        of[selected(state, nibble)] = of[TRACED_X];
        break;
    case OP_K_CALL:
        need(trace, index);
        call(trace);
        break;
    case OP_K_GOTO: need(trace, index); break;
    default:
        need(trace, TRACED_X);
        need(trace, index);
        break;
    }
}

/* Call it just before the machine executes the opcode. */
static inline void foresee(Trace *trace, Calc *calc, uint8_t opcode) {
    uint8_t *of = trace->sources;
    if (opcode <= OP_EXPONENT) {
        enter(trace, &calc->state, opcode);
        return;
    }
    trace->first_cell = of[TRACED_X];
    switch (opcode) {
    case OP_CLEAR:
        of[TRACED_X] = 0;
        show(trace);
        break;
    case OP_ENTER: recall(trace, of[TRACED_X]); break;
    case OP_LAST_X: recall(trace, of[TRACED_X1]); break;
    case OP_ADD ... OP_STORE - 1: compute(trace, opcode); break;
    case OP_STOP ... OP_HANG: control(trace, opcode); break;
    default: use_register(trace, &calc->state, opcode); break;
    }
    if (!calc_is_running(calc)) {
        show(trace);
    }
}

/* A step that fails may leave any part as it was. */
static void allow_for_fault(Trace *trace, const Trace *before, const Calc *calc) {
    if (calc->fault.kind != CALC_FAULT_NONE) {
        for (int part = 0; part < TRACED_COUNT; part++) {
            trace->sources[part] = either(trace->sources[part], before->sources[part]);
        }
        trace->first_cell = either(trace->first_cell, before->first_cell);
    }
}

static uint8_t next_opcode(const Calc *calc) {
    return calc->state.code[calc_cell(calc, calc->state.pc)];
}

static void foresee_key(Trace *trace, Calc *calc, CalcKey shift, CalcKey key) {
    int meaning = keys_opcode(shift, key);
    if (key == CALC_KEY_F || key == CALC_KEY_K) {
        return;
    }
    switch (meaning) {
    case KEYS_NO_OPCODE:
    case KEYS_AUTOMATIC: show(trace); break;
    case OP_RETURN: trace->sources[TRACED_PC] = 0; break;
    case OP_STOP: need(trace, TRACED_PC); break;
    case OP_CALL:
        need(trace, TRACED_PC);
        foresee(trace, calc, next_opcode(calc));
        break;
    case 0 ... OP_STORE - 1:
    case OP_NOP ... OP_NOP + 2: foresee(trace, calc, (uint8_t)meaning); break;
    default: break; /* it awaits more keys, or does nothing */
    }
}

static void press(Trace *trace, Calc *calc, CalcKey key) {
    const CalcState *state = &calc->state;
    Trace before = *trace;
    if (calc_is_running(calc)) {
        show(trace);
    } else if (state->mode != CALC_MODE_IDLE) {
        for (int part = 0; part < TRACED_COUNT; part++) {
            need(trace, part);
        }
    } else if (state->prefix < CALC_PREFIX_REGISTER || key > CALC_KEY_SWAP) {
        CalcKey shift = state->prefix == CALC_PREFIX_F   ? CALC_KEY_F
                        : state->prefix == CALC_PREFIX_K ? CALC_KEY_K
                                                         : CALC_KEY_0;
        foresee_key(trace, calc, shift, key);
    } else if (state->prefix == CALC_PREFIX_REGISTER) {
        foresee(trace, calc, state->pending | key % CALC_KEY_ADD);
    } else if (state->prefix == CALC_PREFIX_ADDRESS_LOW) {
        trace->sources[TRACED_PC] = 0;
        show(trace);
    }
    calc_press(calc, key);
    allow_for_fault(trace, &before, calc);
}

void trace_interrupt(Trace *trace, Calc *calc) {
    if (calc_is_running(calc)) {
        Trace before = *trace;
        show(trace);
        calc_interrupt(calc);
        allow_for_fault(trace, &before, calc);
    }
}

CalcResult trace_run(Trace *trace, Calc *calc, uint64_t max_steps) {
    CalcState seen;
    Trace seen_trace;
    uint64_t taken = 0, checkpoint = FIRST_CHECKPOINT;
    for (; taken < max_steps && calc_is_running(calc) && !trace->needed; taken++) {
        if (taken == checkpoint) {
            seen = calc->state;
            seen_trace = *trace;
            checkpoint *= 2;
        } else if (taken > FIRST_CHECKPOINT && seen.pc == calc->state.pc &&
                   memcmp(&seen, &calc->state, sizeof seen) == 0 &&
                   memcmp(&seen_trace, trace, sizeof seen_trace) == 0) {
            return CALC_BUDGET;
        }
        Trace before = *trace;
        foresee(trace, calc, next_opcode(calc));
        calc_run(calc, 1);
        allow_for_fault(trace, &before, calc);
    }
    return calc_run(calc, max_steps - taken);
}

static uint64_t steps_until(const Calc *calc, uint64_t last_step) {
    return calc->steps < last_step ? last_step - calc->steps : 0;
}

CalcResult trace_start(Trace *trace, Calc *calc, const char *line, uint64_t max_steps) {
    uint64_t last_step = calc->steps + max_steps;
    KeyReader reader = {.rest = line};
    CalcKey key;
    for (bool is_first = true; keys_next(&reader, &key); is_first = false) {
        if (!is_first && calc_is_running(calc) &&
            trace_run(trace, calc, steps_until(calc, last_step)) == CALC_BUDGET) {
            int length;
            return keys_find_bad(line, &length) ? CALC_BAD_KEY : CALC_BUDGET;
        }
        press(trace, calc, key);
    }
    return reader.failed ? CALC_BAD_KEY : calc_run(calc, 0);
}

CalcResult trace_type(Trace *trace, Calc *calc, const char *line, uint64_t max_steps) {
    uint64_t last_step = calc->steps + max_steps;
    return trace_start(trace, calc, line, max_steps) == CALC_BAD_KEY
               ? CALC_BAD_KEY
               : trace_run(trace, calc, steps_until(calc, last_step));
}
