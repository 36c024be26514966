#include "workshop/chart/run.h"

#include "calc/machine.h"

#include <stdio.h>
#include <string.h>

enum { X, Y, Z, T, X1 };

static int add_term(Run *run, RunTerm term) {
    term.born = run->count;
    run->terms[run->term_count] = term;
    return run->term_count++;
}

static int add_leaf(Run *run, int kind, int value) {
    return add_term(run, (RunTerm){kind, value, .left = -1, .right = -1});
}

static int add_function(Run *run, uint8_t code, int left, int right) {
    run->terms[right].uses++;
    if (left >= 0) {
        run->terms[left].uses++;
    }
    return add_term(run, (RunTerm){TERM_FUNCTION, code, .left = left, .right = right});
}

static int add_number(Run *run, const char *digits) {
    int term = add_leaf(run, TERM_NUMBER, 0);
    snprintf(run->terms[term].digits, RUN_NAME_SIZE, "%s", digits);
    return term;
}

static void push(Run *run, int term) {
    memmove(run->slots + Y, run->slots + X, 3 * sizeof *run->slots);
    run->slots[X] = term;
}

void run_begin(Run *run) {
    run->term_count = run->count = run->alias_count = 0;
    run->is_shown = true;
    run->has_left_stack = false;
    for (int slot = 0; slot < RUN_SLOTS; slot++) {
        run->slots[slot] = add_leaf(run, TERM_SLOT, slot);
    }
}

int run_step_size(const Program *program, int cell) {
    const uint8_t *code = program->code;
    int at = cell + (code[cell] == OP_ENTER && cell + 1 < program->length && code[cell + 1] <= 9);
    if (code[at] > 9 && code[at] != OP_EXPONENT) {
        return 1;
    }
    for (bool is_exponent = false; at < program->length; at++) {
        bool goes_on = code[at] <= 9 || code[at] == (is_exponent ? OP_NEGATE : OP_POINT) ||
                       (code[at] == OP_EXPONENT && !is_exponent);
        if (!goes_on) {
            break;
        }
        is_exponent |= code[at] == OP_EXPONENT;
    }
    return at - cell;
}

/* ВП and the point bring back the number that was last on the display. */
static int shown_x(Run *run) {
    return run->is_shown ? run->slots[X] : add_leaf(run, TERM_SHOWN, 0);
}

static void type_number(Run *run, const uint8_t *code, int size) {
    char digits[RUN_NAME_SIZE] = "", power[8] = "";
    int at = code[0] == OP_ENTER, length = 0, exponent = 0, sign = 1;
    for (; at < size && code[at] != OP_EXPONENT; at++) {
        if (length < 12 && (code[at] != OP_POINT || !strchr(digits, '.'))) {
            digits[length++] = code[at] == OP_POINT ? '.' : (char)('0' + code[at]);
        }
    }
    for (int i = at + 1; i < size; i++) {
        sign = code[i] == OP_NEGATE ? -sign : sign;
        exponent = code[i] == OP_NEGATE ? exponent : (exponent * 10 + code[i]) % 100;
    }
    if (at < size) {
        snprintf(power, sizeof power, "e%s%d", sign < 0 ? "−" : "", exponent);
    }
    snprintf(digits + length, sizeof digits - length, "%s%s", length ? "" : "1", power);
    if (length > 0) {
        push(run, add_number(run, digits));
    } else if (run->is_shown && exponent > 0) {
        run->slots[X] = add_function(run, OP_MUL, run->slots[X], add_number(run, digits));
    } else {
        int scaled = add_function(run, OP_EXPONENT, -1, shown_x(run));
        run->slots[X] =
            exponent ? add_function(run, OP_MUL, scaled, add_number(run, digits)) : scaled;
    }
}

static void put(Run *run, int kind, int index, int term) {
    run->statements[run->count++] = (RunStatement){kind, index, term, 0};
    run->terms[term].uses++;
}

static void use_register(Run *run, uint8_t code) {
    const Opcode *opcode = opcode_info(code);
    int index = opcode_register(code, run->survey->program.model);
    int stride = opcode->use >= USE_STORE_AT ? pointer_stride(opcode->reg) : 0;
    int recalled = opcode->use == USE_RECALL_AT ? run->term_count : -1;
    if (stride || recalled >= 0) {
        run->statements[run->count++] =
            (RunStatement){stride ? PUT_STEP : PUT_WHOLE, index, recalled, stride};
    }
    if (opcode->use == USE_STORE || opcode->use == USE_STORE_AT) {
        put(run, opcode->use == USE_STORE ? PUT_REGISTER : PUT_AT, index, run->slots[X]);
        return;
    }
    push(run, add_leaf(run, opcode->use == USE_RECALL ? TERM_REGISTER : TERM_AT, index));
}

static void move_stack(Run *run, uint8_t code) {
    const Opcode *opcode = opcode_info(code);
    int *slots = run->slots, x = slots[X], y = slots[Y];
    switch (opcode->stack) {
    case STACK_TYPE: slots[X] = shown_x(run); break;
    case STACK_NEGATE: slots[X] = add_function(run, code, -1, x); break;
    case STACK_CLEAR: slots[X] = add_number(run, "0"); break;
    case STACK_COPY: push(run, x); break;
    case STACK_PUSH: push(run, add_number(run, "π")); break;
    case STACK_LAST_X: push(run, slots[X1]); break;
    case STACK_UNARY: slots[X] = (code & 15) == 15 ? x : add_function(run, code, -1, x); break;
    case STACK_BESIDE:
        slots[X] = code == OP_COPY_Y   ? y
                   : code == OP_RANDOM ? add_leaf(run, TERM_FUNCTION, code)
                                       : add_function(run, code, y, x);
        break;
    case STACK_BINARY:
        memmove(slots + Y, slots + Z, 2 * sizeof *slots);
        slots[X] = add_function(run, code, y, x);
        break;
    case STACK_SWAP: slots[X] = y, slots[Y] = x; break;
    case STACK_ROTATE:
        memmove(slots + X, slots + Y, 3 * sizeof *slots);
        slots[T] = x;
        break;
    default: break;
    }
    slots[X1] = opcode->saves_x1 ? x : slots[X1];
}

void run_step(Run *run, int cell) {
    const Program *program = &run->survey->program;
    const uint8_t *code = &program->code[cell];
    const Opcode *opcode = opcode_info(*code);
    int size = run_step_size(program, cell);
    if (size > 1 || *code <= 9 || *code == OP_EXPONENT) {
        type_number(run, code, size);
    } else if (opcode->use != USE_NONE) {
        use_register(run, *code);
    } else {
        move_stack(run, *code);
    }
    run->is_shown = *code < OP_ADD || opcode->shows == SHOWS_ALWAYS;
}

Slots run_needs(const Run *run, Slots live) {
    bool is_needed[RUN_TERMS] = {false};
    for (int slot = 0; slot < RUN_SLOTS; slot++) {
        is_needed[run->slots[slot]] |= live >> slot & 1;
    }
    for (int i = 0; i < run->count; i++) {
        if (run->statements[i].kind <= PUT_AT) {
            is_needed[run->statements[i].term] = true;
        }
    }
    Slots needs = 0;
    for (int at = run->term_count - 1; at >= 0; at--) {
        const RunTerm *term = &run->terms[at];
        if (is_needed[at] && term->kind == TERM_SLOT) {
            needs |= 1U << term->value;
        } else if (is_needed[at] && term->right >= 0) {
            is_needed[term->right] = is_needed[term->left >= 0 ? term->left : term->right] = true;
        }
    }
    return needs;
}

Slots run_results(const Run *run) {
    Slots results = 1;
    for (int slot = Y; slot <= T; slot++) {
        const RunTerm *term = &run->terms[run->slots[slot]];
        if (term->uses > 0 || term->kind == TERM_SLOT || term->kind == TERM_AT ||
            run->slots[slot] == run->slots[slot - 1]) {
            break;
        }
        results |= 1U << slot;
    }
    return results;
}
