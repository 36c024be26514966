#include "workshop/shrink/shadow.h"

#include <string.h>

#include "calc/machine.h"

enum { KEYS_HEAD = 0xF, KEYS_ROOM = 60 };

static Value make(const Runner *runner, int kind, Value a, Value b, uint64_t bits, Grade grade) {
    return term_make(runner->terms, kind, a, b, bits, grade);
}

static Grade grade_of(const Runner *runner, Value value) {
    return term_grade(runner->terms, value);
}

static void push(Shadow *shadow, Value value) {
    memmove(&shadow->parts[PART_Y], &shadow->parts[PART_X], 3 * sizeof(Value));
    shadow->parts[PART_X] = value;
}

/* Notes a computation. The shadow is as the machine would be if it failed. */
static void note_made(Runner *runner, const Shadow *shadow, Value value, bool may_fail) {
    const Pact *pact = runner->pact;
    value = term_unsigned(runner->terms, value);
    if (may_fail && pact->minds_errors) {
        uint32_t seen = pact->kept | pact->reading.ever;
        runner->is_lost |= pact->outlives_errors || (pact->is_declared && seen & READS_PC);
        runner->perils = term_pair(runner->terms, runner->perils, value);
        for (Parts rest = seen & (FLOW_PART(PART_X2) - 1); rest; rest &= rest - 1) {
            Value part = shadow->parts[__builtin_ctz(rest)];
            runner->perils = term_pair(runner->terms, runner->perils, part);
        }
    }
    runner->is_lost |= runner->made_count == COUNT_OF(runner->made);
    runner->made_count %= COUNT_OF(runner->made);
    runner->made[runner->made_count] = value;
    runner->may_fail[runner->made_count++] = may_fail;
}

void shadow_show(Runner *runner, Shadow *shadow) {
    Value x = shadow->parts[PART_X];
    if (grade_of(runner, x) >= GRADE_WILD) {
        note_made(runner, shadow, make(runner, KIND_SHOWN, x, 0, 0, GRADE_ODD), true);
    }
    shadow->parts[PART_X2] = make(runner, KIND_SHOWN, x, 0, 0, GRADE_ODD);
    shadow->parts[PART_X] = term_normal(runner->terms, x);
    shadow->parts[PART_SCRATCH] = 0;
    shadow->typing = 0;
}

/* If that is not followed, the two sides get different terms. */
void shadow_scratch(Runner *runner, Shadow *shadow, Value source, int how) {
    shadow->parts[PART_SCRATCH] =
        runner->minds_cell ? make(runner, KIND_SCRATCH, source, 0, (uint64_t)how, GRADE_ODD)
                           : make(runner, KIND_OPAQUE, 0, 0, (uint64_t)runner->side + 1, GRADE_ODD);
}

/* Types the keys on a real machine. False if they fail or leave known ground. */
static bool type_known(Runner *runner, Shadow *shadow, uint64_t keys) {
    CalcState state;
    memset(&state, 0, offsetof(CalcState, code));
    state.lift = true;
    state.mode = CALC_MODE_RUNNING;
    for (int shift = 56 - __builtin_clzll(keys); shift >= 0; shift -= 4) {
        if (entry_key(&state, keys >> shift & 15) || state.doubt) {
            return false;
        }
    }
    if (state.typed == 0) { /* it has vanished, and the display was built anew */
        return false;
    }
    shadow->parts[PART_X] = term_number(runner->terms, state.x);
    shadow->parts[PART_X2] = make(runner, KIND_KEYS, 0, 0, keys, GRADE_ODD);
    shadow->parts[PART_SCRATCH] = 0;
    shadow->typing =
        state.typed == TYPING_EXPONENT ? MAY_BE_IN_EXPONENT | MAY_BE_OPEN : MAY_BE_OPEN;
    return true;
}

/* A key that works on what the display holds. `extra` is whatever else it depends on. */
static void type_on(Runner *runner, Shadow *shadow, uint8_t key, Value extra) {
    const Node *display = &runner->terms->nodes[shadow->parts[PART_X2]];
    bool is_known = display->kind == KIND_KEYS && !(display->bits >> KEYS_ROOM) && !extra &&
                    !shadow->parts[PART_SCRATCH];
    if (is_known && type_known(runner, shadow, display->bits << 4 | key)) {
        return;
    }
    Value before = term_pair(runner->terms, shadow->parts[PART_X2], shadow->parts[PART_SCRATCH]);
    Value typed = make(runner, KIND_TYPED, before, extra, key, GRADE_ODD);
    note_made(runner, shadow, typed, true);
    shadow->parts[PART_X2] = typed;
    shadow->parts[PART_X] = make(runner, KIND_ENTERED, typed, 0, 0, GRADE_ODD);
    shadow->parts[PART_SCRATCH] = 0;
    shadow->typing |= MAY_BE_OPEN | (key == OP_EXPONENT ? MAY_BE_IN_EXPONENT : 0);
}

/* Whether a digit begins a number, for which the stack is then ready. */
static bool begins_number(Shadow *shadow) {
    bool begins = shadow->position.lifts || !shadow->typing;
    if (shadow->position.lifts) {
        push(shadow, shadow->parts[PART_X]);
    }
    shadow->position.lifts = false;
    return begins;
}

static void negate(Runner *runner, Shadow *shadow) {
    Value x = shadow->parts[PART_X];
    bool is_typing = runner->terms->nodes[shadow->parts[PART_X2]].kind == KIND_KEYS;
    if (shadow->typing & MAY_BE_IN_EXPONENT) {
        type_on(runner, shadow, OP_NEGATE, is_typing ? 0 : x);
        return;
    }
    Value shown = make(runner, KIND_SHOWN, x, 0, OP_NEGATE, GRADE_ODD);
    if (grade_of(runner, x) >= GRADE_WILD) {
        note_made(runner, shadow, make(runner, KIND_SHOWN, x, 0, OP_NEGATE, GRADE_ODD), true);
    }
    shadow->parts[PART_X] = grade_of(runner, x) == GRADE_ODD
                                ? make(runner, KIND_ENTERED, shown, 0, 0, GRADE_ODD)
                                : term_minus(runner->terms, term_normal(runner->terms, x));
    shadow->parts[PART_X2] = shown;
    shadow->parts[PART_SCRATCH] = 0;
    shadow->typing = 0;
}

static void enter(Runner *runner, Shadow *shadow, uint8_t key) {
    if (key == OP_NEGATE) {
        negate(runner, shadow);
    } else if (key <= 9 && begins_number(shadow)) {
        type_known(runner, shadow, KEYS_HEAD << 4 | key);
    } else {
        type_on(runner, shadow, key, 0);
        shadow->position.lifts &= key != OP_EXPONENT;
    }
}

static bool is_trigonometric(uint8_t opcode) {
    return opcode >= OP_ARCSIN && opcode <= OP_TG;
}

/* False if it fails, or depends on the angle switch or on chance. */
static bool compute_known(Runner *runner, uint8_t opcode, Value y, Value x, Value *result) {
    Dec y_number = {0}, x_number, number;
    if (!term_is_number(runner->terms, x, &x_number) || !dec_is_regular(x_number) ||
        (y && (!term_is_number(runner->terms, y, &y_number) || !dec_is_regular(y_number))) ||
        is_trigonometric(opcode) || opcode == OP_RANDOM) {
        return false;
    }
    CalcState state;
    memset(&state, 0, offsetof(CalcState, code));
    state.model = runner->image->model;
    if (function_evaluate(&state, opcode, y_number, x_number, &number)) {
        return false;
    }
    *result = term_number(runner->terms, number);
    return true;
}

static bool is_arithmetic(uint8_t opcode) {
    return opcode <= OP_DIV || opcode == OP_SQUARE || opcode == OP_RECIPROCAL;
}

static bool is_total(const Runner *runner, uint8_t opcode, Value x) {
    Dec divisor;
    if (opcode == OP_DIV) {
        return term_is_number(runner->terms, x, &divisor) && dec_is_regular(divisor) &&
               divisor.bits;
    }
    return opcode <= OP_MUL || opcode == OP_SQUARE || (opcode >= OP_ABS && opcode <= OP_RANDOM);
}

/* Unless all is kept, it is taken for granted that no result leaves the range. */
static Grade grade_of_result(const Runner *runner, uint8_t opcode, Grade operands) {
    if (operands == GRADE_ODD || (opcode >= OP_AND && opcode <= OP_NOT)) {
        return GRADE_ODD;
    }
    bool is_exact =
        opcode == OP_SQRT || opcode == OP_ABS || opcode == OP_SIGN || opcode == OP_WHOLE;
    if (operands == GRADE_PLAIN &&
        (is_exact || (is_arithmetic(opcode) && !runner->pact->is_strict))) {
        return GRADE_PLAIN;
    }
    return runner->pact->is_strict ? GRADE_WILD : GRADE_LOOSE;
}

static void compute(Runner *runner, Shadow *shadow, uint8_t opcode) {
    const Opcode *info = opcode_info(opcode);
    Value *parts = shadow->parts;
    Value x = parts[PART_X], y = info->stack == STACK_UNARY ? 0 : parts[PART_Y], result;
    Grade operands = (Grade)max_int(grade_of(runner, x), grade_of(runner, y));
    if (opcode == OP_RANDOM) {
        y = term_pair(runner->terms, y, parts[PART_SEED]);
    }
    if (!compute_known(runner, opcode, y, x, &result)) {
        Grade grade = grade_of_result(runner, opcode, operands);
        result = is_arithmetic(opcode) && operands == GRADE_PLAIN
                     ? term_arithmetic(runner->terms, opcode, y, x, grade)
                     : make(runner, opcode, y, x, 0, grade);
        int kind = runner->terms->nodes[term_unsigned(runner->terms, result)].kind;
        bool is_harmless = opcode >= OP_ABS && opcode <= OP_MAX && operands <= GRADE_LOOSE;
        bool is_given = term_unsigned(runner->terms, result) == term_unsigned(runner->terms, x) ||
                        term_unsigned(runner->terms, result) == term_unsigned(runner->terms, y);
        if (!is_harmless && !is_given && kind != KIND_NUMBER) {
            note_made(runner, shadow, result,
                      operands >= GRADE_WILD || !is_total(runner, opcode, x));
        }
    }
    if (info->extended) {
        Value all =
            term_pair(runner->terms, term_pair(runner->terms, parts[PART_Y], x), parts[PART_SEED]);
        parts[PART_SEED] = make(runner, KIND_SEED, all, 0, opcode, GRADE_ODD);
    }
    parts[PART_X] = result;
    if (info->stack == STACK_BINARY) {
        parts[PART_Y] = parts[PART_Z];
        parts[PART_Z] = parts[PART_T];
    }
}

int shadow_follow(Runner *runner, Shadow *shadow, int reg, int stride) {
    Value *pointer = &shadow->parts[reg];
    Dec number;
    if (!term_is_number(runner->terms, *pointer, &number)) {
        Grade grade = (Grade)max_int(GRADE_LOOSE, grade_of(runner, *pointer));
        *pointer = make(runner, KIND_POINTER, *pointer, 0, (uint64_t)stride + 1, grade);
        return -1;
    }
    CalcState state;
    unsigned nibble = stride < 0 ? 0 : stride > 0 ? 4 : 7;
    state.reg[nibble] = number;
    int digits = pointer_follow(&state, nibble);
    /* If a pointer only gains leading zeros that nothing can see, it stays one known number. */
    bool is_same = dec_normalize(state.reg[nibble]).bits == number.bits;
    if (!is_same || runner->minds_cell || runner->exposed >> reg & 1) {
        *pointer = term_number(runner->terms, state.reg[nibble]);
    }
    return digits;
}

static void use_pointer(Runner *runner, Shadow *shadow, uint8_t opcode, int reg) {
    Value *parts = shadow->parts;
    Model model = runner->image->model;
    int digits = shadow_follow(runner, shadow, reg, pointer_stride(opcode & 15));
    bool stores = opcode_info(opcode)->use == USE_STORE_AT;
    if (digits >= 0) {
        CalcState state;
        state.model = model;
        int selected = pointer_select(&state, (uint8_t)digits);
        if (stores) {
            parts[selected] = parts[PART_X];
        } else {
            push(shadow, parts[selected]);
        }
        return;
    }
    Value all = stores ? term_pair(runner->terms, parts[reg], parts[PART_X]) : parts[reg];
    Grade worst = GRADE_LOOSE;
    if (stores && runner->pact->fixed) { /* the draft may store only where the model does */
        note_made(runner, shadow, make(runner, KIND_PLACED, parts[reg], 0, 0, GRADE_ODD), false);
    }
    for (int i = 0; i < model_registers(model); i++) {
        if (runner->pact->fixed >> i & 1) {
            continue;
        }
        if (stores) {
            Grade grade =
                (Grade)max_int(grade_of(runner, parts[i]), grade_of(runner, parts[PART_X]));
            parts[i] =
                make(runner, KIND_PLACED, all, parts[i], model_registers(model) << 4 | i, grade);
        } else {
            all = term_pair(runner->terms, all, parts[i]);
            worst = (Grade)max_int(worst, grade_of(runner, parts[i]));
        }
    }
    if (!stores) {
        push(shadow, make(runner, KIND_FETCHED, all, 0, (uint64_t)model_registers(model), worst));
    }
}

void shadow_operate(Runner *runner, Shadow *shadow, uint8_t opcode) {
    const Opcode *info = opcode_info(opcode);
    Value *parts = shadow->parts, x = parts[PART_X];
    int reg = opcode_register(opcode, runner->image->model);
    if (opcode <= OP_EXPONENT) {
        enter(runner, shadow, opcode);
        return;
    }
    shadow->position.lifts =
        info->lift == LIFT_KEEP ? shadow->position.lifts : info->lift == LIFT_SET;
    parts[PART_X1] = info->saves_x1 ? x : parts[PART_X1];
    if (info->use == USE_STORE) {
        parts[reg] = x;
    } else if (info->use >= USE_STORE_AT) {
        use_pointer(runner, shadow, opcode, reg);
    } else if (info->stack == STACK_PUSH) {
        push(shadow, reg >= 0 ? parts[reg] : term_number(runner->terms, dec_pi()));
    } else if (info->stack == STACK_COPY || info->stack == STACK_LAST_X) {
        push(shadow, info->stack == STACK_COPY ? x : parts[PART_X1]);
    } else if (info->stack == STACK_CLEAR) {
        parts[PART_X] = term_number(runner->terms, (Dec){0});
    } else if (info->stack == STACK_SWAP || info->stack == STACK_ROTATE) {
        int last = info->stack == STACK_SWAP ? PART_Y : PART_T;
        memmove(&parts[PART_X], &parts[PART_Y], (size_t)(last - PART_X) * sizeof(Value));
        parts[last] = x;
    } else if (info->stack != STACK_KEEP) {
        compute(runner, shadow, opcode);
    }
    if (info->shows == SHOWS_ALWAYS) {
        shadow_show(runner, shadow);
    } else {
        shadow_scratch(runner, shadow, x, info->use != USE_NONE);
    }
}

void shadow_key(Runner *runner, Shadow *shadow, uint8_t opcode) {
    runner->is_lost |= !opcode_on_model(opcode, runner->image->model);
    shadow_operate(runner, shadow, opcode);
    if (opcode > OP_EXPONENT && opcode_info(opcode)->shows != SHOWS_ALWAYS) {
        shadow_show(runner, shadow);
    }
}

void shadow_type(Runner *runner, Shadow *shadow, Value number, bool may_have_exponent) {
    if (begins_number(shadow)) {
        shadow->parts[PART_X] = number;
        shadow->parts[PART_X2] = make(runner, KIND_TYPED, 0, number, 0, GRADE_ODD);
        shadow->parts[PART_SCRATCH] = 0;
        shadow->typing = 0;
    } else {
        type_on(runner, shadow, 0, number);
    }
    shadow->typing |= MAY_BE_OPEN | (may_have_exponent ? MAY_BE_IN_EXPONENT : 0);
}

void shadow_go(Runner *runner, Shadow *shadow, uint8_t address) {
    shadow->position.pc = address;
    shadow->position.lifts = true;
    shadow_show(runner, shadow);
}
