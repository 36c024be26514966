/* Holds each row of the table of opcodes to the machine, and its spellings to the key lines. */
#include "support/test.h"

#include "base/rng.h"
#include "calc/calc.h"
#include "calc/names.h"
#include "calc/opcode.h"

#include <string.h>

enum { AT = 0x20, OPERAND = 0x47, CALLER = 0x33, TRIALS = 40 };

/* A running machine at AT, with distinct numbers that every function takes, after a number has been
 * typed or shown. */
static Calc machine_before(uint8_t code, Model model, Rng *rng) {
    Calc calc;
    calc_init(&calc, model);
    CalcState *state = &calc.state;
    calc_type(&calc, rng_below(rng, 2) ? "0.77" : "0.77 П0", 0);
    for (int i = 0; i < model_registers(model); i++) {
        state->reg[i] = dec_from_int(rng_below(rng, 4) ? rng_between(rng, 2, 12) : 1);
    }
    Dec *stack[] = {&state->x, &state->y, &state->z, &state->t, &state->x1};
    for (int i = 0; i < COUNT_OF(stack); i++) {
        *stack[i] = dec_from_double(0.11 + 0.1 * i + 0.0001 * (double)rng_between(rng, 1, 49));
    }
    if (opcode_info(code)->flow == FLOW_TEST) {
        state->x = dec_from_int(rng_between(rng, -1, 1));
    }
    state->code[address_to_step(AT)] = code;
    state->code[address_to_step(AT) + 1] = OPERAND;
    state->returns[0] = CALLER;
    state->pc = AT;
    state->mode = CALC_MODE_RUNNING;
    return calc;
}

static bool jumps(const Opcode *opcode, const CalcState *old) {
    double x = dec_to_double(old->x);
    switch (opcode->flow == FLOW_TEST ? opcode->test : 0) {
    case OP_IF_ZERO: return x != 0;
    case OP_IF_NONZERO: return x == 0;
    case OP_IF_NEGATIVE: return x >= 0;
    case OP_IF_NONNEGATIVE: return x < 0;
    default:
        return opcode->flow == FLOW_JUMP || opcode->flow == FLOW_CALL ||
               (opcode->flow == FLOW_LOOP && dec_to_double(old->reg[opcode->reg]) != 1);
    }
}

/* Returns what a recall should bring. */
static Dec check_registers(uint8_t code, const CalcState *old, const CalcState *new) {
    const Opcode *opcode = opcode_info(code);
    int named = opcode_register(code, old->model), other = -1;
    bool is_stepped =
        opcode->use >= USE_STORE_AT || (opcode->use >= USE_COUNT && jumps(opcode, old));
    if (opcode->use >= USE_STORE_AT) {
        int stride = opcode->reg < 4 || opcode->reg == 15 ? -1 : opcode->reg < 7;
        other = (int)dec_to_double(old->reg[named]) + stride;
    }
    int stored = opcode->use == USE_STORE ? named : opcode->use == USE_STORE_AT ? other : -1;
    for (int i = 0; i < model_registers(old->model); i++) {
        if (i == stored || i != named || !is_stepped) {
            assert_int_equal(new->reg[i].bits, (i == stored ? old->x : old->reg[i]).bits);
        }
    }
    return named < 0 ? dec_pi() : dec_normalize(new->reg[other >= 0 ? other : named]);
}

static void check_stack(const Opcode *opcode, const CalcState *old, const CalcState *new,
                        Dec recalled) {
    Dec x = old->x, y = old->y, z = old->z, t = old->t, made = new->x;
    const Dec stacks[][4] = {
        [STACK_KEEP] = {x, y, z, t},
        [STACK_DIGIT] = {made, old->lift ? x : y, old->lift ? y : z, old->lift ? z : t},
        [STACK_TYPE] = {dec_normalize(new->x2), y, z, t},
        [STACK_NEGATE] = {dec_negate(x), y, z, t},
        [STACK_CLEAR] = {{0}, y, z, t},
        [STACK_COPY] = {x, x, y, z},
        [STACK_PUSH] = {recalled, x, y, z},
        [STACK_LAST_X] = {old->x1, x, y, z},
        [STACK_UNARY] = {made, y, z, t},
        [STACK_BINARY] = {made, z, t, t},
        [STACK_BESIDE] = {made, y, z, t},
        [STACK_SWAP] = {y, x, z, t},
        [STACK_ROTATE] = {y, z, t, x},
    };
    const Dec got[] = {new->x, new->y, new->z, new->t};
    assert_memory_equal(got, stacks[opcode->stack], sizeof got);
    assert_int_equal(new->x1.bits, (opcode->saves_x1 ? x : old->x1).bits);
}

static void check_entry(const Opcode *opcode, const CalcState *old, const CalcState *new) {
    assert_int_equal(new->lift, opcode->lift == LIFT_KEEP ? old->lift : opcode->lift == LIFT_SET);
    if (opcode->stack < STACK_DIGIT || opcode->stack > STACK_NEGATE) {
        bool shows = opcode->shows == SHOWS_ALWAYS ||
                     (opcode->shows == SHOWS_UNLESS_JUMPING && !jumps(opcode, old));
        assert_int_equal(dec_normalize(new->x2).bits,
                         (shows ? new->x : dec_normalize(old->x2)).bits);
        assert_int_equal(new->typed, shows ? 0 : old->typed);
    }
}

static void check_way(uint8_t code, const CalcState *old, const CalcState *new) {
    const Opcode *opcode = opcode_info(code);
    int next = opcode->flow == FLOW_RETURN ? CALLER + 1 : AT + 1 + opcode->takes_address;
    if (jumps(opcode, old) && opcode->takes_address) {
        next = OPERAND;
    } else if (jumps(opcode, old)) {
        next = address_from_step((int)dec_to_double(new->reg[opcode_register(code, old->model)]));
    }
    assert_int_equal(new->pc, next);
    assert_int_equal(new->mode, opcode->flow == FLOW_STOP ? CALC_MODE_IDLE : CALC_MODE_RUNNING);
    assert_int_equal(new->returns[0], opcode->flow == FLOW_CALL     ? AT + opcode->takes_address
                                      : opcode->flow == FLOW_RETURN ? 0
                                                                    : CALLER);
}

/* A function of X alone gives the same whatever Y is. */
static void check_unary(const Calc *before, const Calc *after) {
    Calc other = *before;
    other.state.y = dec_from_int(12345);
    calc_run(&other, 1);
    assert_int_equal(other.state.x.bits, after->state.x.bits);
}

static void check_row(uint8_t code, Model model, Rng *rng) {
    const Opcode *opcode = opcode_info(code);
    Calc before = machine_before(code, model, rng), after = before;
    CalcResult result = calc_run(&after, 1);
    bool is_refused = opcode->flow == FLOW_ERROR || !opcode_on_model(code, model);
    assert_int_equal(result == CALC_ERROR, is_refused || opcode->flow == FLOW_HANG);
    if (is_refused) {
        assert_int_equal(after.state.pc, AT + 2);
        assert_int_equal(after.state.x1.bits, before.state.x.bits);
    } else if (opcode->flow != FLOW_HANG) {
        check_way(code, &before.state, &after.state);
        Dec recalled = check_registers(code, &before.state, &after.state);
        check_stack(opcode, &before.state, &after.state, recalled);
        check_entry(opcode, &before.state, &after.state);
        assert_true(opcode->extended || after.state.seed == before.state.seed);
        if (opcode->stack == STACK_UNARY) {
            check_unary(&before, &after);
        }
    }
}

TEST(each_row_says_what_the_machine_does) {
    Rng rng = rng_new(1, 0);
    for (int code = 0; code < 256; code++) {
        for (int trial = 0; trial < TRIALS; trial++) {
            check_row(code, trial % 2 ? MODEL_MK61 : MODEL_B3_34, &rng);
        }
    }
}

static void check_typed(const char *line, const uint8_t *codes, size_t count) {
    Calc calc;
    calc_init(&calc, MODEL_MK61);
    calc_type(&calc, "F ПРГ", 0);
    if (calc_type(&calc, line, 0) != CALC_STOPPED || calc.state.pc != count ||
        memcmp(calc.state.code, codes, count) != 0) {
        fail_msg("'%s' types %02X", line, calc.state.code[0]);
    }
}

TEST(every_spelling_is_a_word_of_a_key_line) {
    Names names;
    names_init(&names);
    Text line = {0};
    for (size_t i = 0; i < names.count; i++) {
        const Name *name = &names.entries[i];
        size_t length = strcspn(name->key, " ");
        uint8_t code = name->code + (name->key[length] ? 11 : 0);
        for (int is_apart = 0; is_apart < 2 && opcode_info(code)->name; is_apart++) {
            text_clear(&line);
            text_printf(&line, "%.*s%s", (int)length, name->key,
                        !name->key[length] ? ""
                        : is_apart         ? " b"
                                           : "B");
            check_typed(text_string(&line), &code, 1);
        }
    }
    text_free(&line);
    names_free(&names);
    check_typed("x→П1 К x≠0 7 F x≥0 A4", (uint8_t[]){0x41, 0x77, 0x59, 0xA4}, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_says_what_the_machine_does),
        cmocka_unit_test(every_spelling_is_a_word_of_a_key_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
