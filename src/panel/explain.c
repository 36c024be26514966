#include "panel/explain.h"

#include "calc/machine.h"
#include "panel/trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool explain_is_too_large(Dec x) {
    if (dec_is_regular(x)) {
        return false;
    }
    int exponent = nibbles_stored_exponent(nibbles_of(x).exponent);
    return exponent >= 100 && exponent < 800;
}

char *explain_number(Dec x, char text[EXPLAIN_NUMBER_SIZE]) {
    if (dec_is_regular(x)) {
        return dec_format_short(x, text);
    }
    Nibbles number = nibbles_of(x);
    int exponent = nibbles_stored_exponent(number.exponent);
    exponent -= exponent >= 800 ? 1000 : 0;
    bool is_fixed = exponent >= 0 && exponent < 8;
    number.exponent = is_fixed ? exponent : 0;
    Calc calc;
    calc_init(&calc, MODEL_MK61);
    calc_set(&calc, "X", nibbles_pack(number));
    size_t length = strlen(calc_display_trimmed(&calc, text));
    length -= length > 0 && text[length - 1] == '.';
    text[length] = '\0';
    if (!is_fixed) {
        snprintf(text + length, EXPLAIN_NUMBER_SIZE - length, "e%d", exponent);
    }
    return text;
}

#define NUMBER(x) explain_number(x, (char[EXPLAIN_NUMBER_SIZE]){0})

static void explain_entry(const Trial *trial, Text *out) {
    const char *x = NUMBER(trial->new->x);
    switch (trial->opcode) {
    case OP_POINT: text_say(out, N_("types the decimal point")); break;
    case OP_NEGATE: text_say(out, N_("changes the sign: X becomes %s"), x); break;
    case OP_EXPONENT: text_say(out, N_("begins the exponent of %s"), x); break;
    case OP_CLEAR: text_say(out, N_("clears X")); break;
    case OP_ENTER: text_say(out, N_("pushes the stack, copying %s into Y"), x); break;
    case OP_LAST_X: text_say(out, N_("brings back the previous X, %s"), x); break;
    default:
        text_say(out,
                 trial->old->lift ? N_("pushes the stack and begins a number: %s")
                                  : N_("types a digit: X becomes %s"),
                 x);
        break;
    }
}

static void explain_function(const Trial *trial, Text *out) {
    static const char *const SIGNS[] = {"+", "−", "×", "÷"};
    const char *x = NUMBER(trial->old->x), *y = NUMBER(trial->old->y);
    const char *result = NUMBER(trial->new->x), *name = opcode_info(trial->opcode)->name;
    switch (trial->opcode) {
    case OP_ADD ... OP_DIV:
        text_printf(out, "%s %s %s = %s", y, SIGNS[trial->opcode - OP_ADD], x, result);
        break;
    case OP_SWAP: text_say(out, N_("swaps X and Y: X becomes %s"), result); break;
    case OP_ROTATE: text_say(out, N_("turns the stack: X becomes %s"), result); break;
    case OP_PI: text_say(out, N_("pushes π")); break;
    case OP_POWER: text_say(out, N_("%s to the power %s is %s"), x, y, result); break;
    case OP_RANDOM: text_say(out, N_("makes the random number %s"), result); break;
    case OP_MAX ... OP_XOR: text_printf(out, "%s %s %s = %s", y, name, x, result); break;
    case OP_ARCSIN ... OP_TG: {
        static const char *const UNITS[] = {N_("turns %s into %s, in radians"),
                                            N_("turns %s into %s, in degrees"),
                                            N_("turns %s into %s, in grads")};
        text_say(out, UNITS[trial->old->angle], x, result);
        break;
    }
    default: text_say(out, N_("turns %s into %s"), x, result); break;
    }
}

static void explain_test(const Trial *trial, Text *out) {
    text_say(out,
             trial->jumps ? N_("X is %s, so the test fails: jumps to %02X")
                          : N_("X is %s, so the test holds: goes on at %02X"),
             NUMBER(trial->old->x), trial->new->pc);
}

static void explain_control(const Trial *trial, Text *out) {
    unsigned to = trial->new->pc;
    int counter = trial->pointer;
    switch (trial->opcode) {
    case OP_STOP: text_say(out, N_("stops and shows %s"), NUMBER(trial->new->x)); break;
    case OP_GOTO: text_say(out, N_("jumps to %02X"), to); break;
    case OP_RETURN: text_say(out, N_("returns to %02X"), to); break;
    case OP_CALL: text_say(out, N_("calls the subroutine at %02X"), to); break;
    case OP_NOP ... OP_NOP + 2: text_say(out, N_("does nothing")); break;
    default:
        if (counter < 0) {
            explain_test(trial, out);
        } else if (trial->jumps) {
            text_say(out, N_("counts R%X down to %s and jumps to %02X"), counter,
                     NUMBER(dec_normalize(trial->new->reg[counter])), to);
        } else {
            text_say(out, N_("R%X has reached 1, so the loop ends"), counter);
        }
        break;
    }
}

static void explain_register(const Trial *trial, Text *out) {
    const char *x = NUMBER(trial->new->x);
    int named = register_index(trial->old, trial->opcode & 15);
    unsigned to = trial->new->pc;
    CalcState state = *trial->old;
    int selected = pointer_select(&state, pointer_follow(&state, trial->opcode & 15));
    switch (trial->opcode & 0xF0) {
    case OP_STORE: text_say(out, N_("stores %s in R%X"), x, named); break;
    case OP_RECALL: text_say(out, N_("recalls %s from R%X"), x, named); break;
    case OP_K_STORE:
        text_say(out, N_("stores %s in R%X, at which R%X points"), x, selected, named);
        break;
    case OP_K_RECALL:
        text_say(out, N_("recalls %s from R%X, at which R%X points"), x, selected, named);
        break;
    case OP_K_GOTO: text_say(out, N_("jumps to %02X, the address in R%X"), to, named); break;
    case OP_K_CALL: text_say(out, N_("calls %02X, the address in R%X"), to, named); break;
    case OP_REFRESH: text_say(out, N_("only refreshes the display")); break;
    default: explain_test(trial, out); break;
    }
}

static void add_name(uint8_t opcode, Text *out) {
    if (opcode_info(opcode)->name) {
        text_add(out, opcode_info(opcode)->name);
    } else {
        text_printf(out, "%02Xh", opcode);
    }
}

void explain_step(const Calc *calc, Text *out) {
    Trial trial;
    trial_run(&trial, calc);
    text_printf(out, "%02X ", calc->state.pc);
    add_name(trial.opcode, out);
    text_add(out, ": ");
    if (trial.after.fault.kind != CALC_FAULT_NONE) {
        text_say(out, N_("will end in ЕГГОГ: %s"),
                 tr(out->lang, calc_fault_text(trial.after.fault.kind)));
    } else if (trial.opcode < OP_ADD) {
        explain_entry(&trial, out);
    } else if (trial.opcode < OP_STORE) {
        explain_function(&trial, out);
    } else if ((trial.opcode & 0xF0) == OP_STOP) {
        explain_control(&trial, out);
    } else {
        explain_register(&trial, out);
    }
}

void explain_fault(const Calc *calc, int overflow_address, Text *out) {
    const CalcFault *fault = &calc->fault;
    const char *cause = tr(out->lang, calc_fault_text(fault->kind));
    const char *x = NUMBER(calc->state.x), *y = NUMBER(calc->state.y);
    Text name = {0};
    add_name(fault->opcode, &name);
    if (fault->in_program) {
        text_say(out, N_("ЕГГОГ at step %02X (%s): %s. X is %s, Y is %s."), fault->address,
                 name.bytes, cause, x, y);
    } else {
        text_say(out, N_("ЕГГОГ: %s. X is %s, Y is %s."), cause, x, y);
    }
    if (fault->kind == CALC_FAULT_OVERFLOW && overflow_address >= 0) {
        text_add_char(out, ' ');
        text_say(out, N_("The last result out of range came from step %02X."),
                 (unsigned)overflow_address);
    }
    text_free(&name);
}

void explain_doubt(const Calc *calc, Text *out) {
    if (!calc_is_in_doubt(calc)) {
        return;
    }
    Text doubt = {.lang = out->lang};
    calc_say_doubt(calc, &doubt);
    text_add(out, out->length > 0 ? " " : "");
    text_say(out, N_("Take care: %s."), text_string(&doubt));
    text_free(&doubt);
}
