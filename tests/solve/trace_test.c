#include "rules/trace.h"

#include "base/rng.h"
#include "calc/opcode.h"
#include "support/test.h"

#include <string.h>

enum { TRIALS = 60000, CODE_STEPS = 8, STEPS_MAX = 60 };

static Dec random_number(Rng *rng) {
    switch (rng_below(rng, 12)) {
    case 0: return (Dec){0};
    case 1: return dec_from_nibbles(UINT64_C(0x007000000000) | (uint64_t)rng_below(rng, 10));
    case 2: return dec_from_double(rng_unit(rng) * 1e-95);
    case 3: return dec_from_double(rng_unit(rng) * -1e99);
    case 4: return dec_from_double(rng_unit(rng));
    default: return dec_from_int(rng_between(rng, -3, 20));
    }
}

static uint8_t random_opcode(Rng *rng) {
    static const uint8_t MOVERS[] = {OP_ENTER,    OP_SWAP,   OP_ROTATE, OP_CLEAR,
                                     OP_LAST_X,   OP_POINT,  OP_STOP,   OP_RETURN,
                                     OP_EXPONENT, OP_NEGATE, 1,         OP_PI};
    switch (rng_below(rng, 4)) {
    case 0: return MOVERS[rng_below(rng, COUNT_OF(MOVERS))];
    case 1: return (uint8_t)rng_below(rng, OP_RECALL + 16);
    case 2: return (uint8_t)rng_below(rng, CODE_STEPS);
    default: return (uint8_t)rng_below(rng, 256);
    }
}

static void scramble(Rng *rng, Calc *calc, Parts parts) {
    CalcState *state = &calc->state;
    if (parts >> TRACED_DISPLAY & 1) {
        Calc shown = *calc;
        calc_set(&shown, "X", random_number(rng));
        state->x2 = shown.state.x2;
        state->point = shown.state.point;
        memcpy(state->cells, shown.state.cells, sizeof state->cells);
    }
    for (int part = 0; part < TRACED_NUMBERS; part++) {
        if (parts >> part & 1) {
            *part_number(state, part) = random_number(rng);
        }
    }
    state->seed = parts >> TRACED_SEED & 1 ? (uint32_t)rng_below(rng, 10) * 0x1111111 : state->seed;
    state->pc = parts >> TRACED_PC & 1 ? (uint8_t)rng_below(rng, CODE_STEPS) : state->pc;
    for (int i = 0; (parts >> TRACED_RETURNS & 1) && i < CALC_RETURNS; i++) {
        state->returns[i] = (uint8_t)rng_below(rng, CODE_STEPS);
    }
}

static Parts still_unknown(const Trace *trace) {
    Parts parts = trace->first_cell ? 1U << TRACED_DISPLAY : 0;
    for (int part = 0; part < TRACED_COUNT; part++) {
        parts |= (Parts)(trace->sources[part] != 0) << part;
    }
    return parts;
}

TEST(what_is_not_needed_changes_nothing_that_is_known) {
    static const char *const LINES[] = {
        "В/О С/П",     "С/П",          "7 С/П",     "2 ↑ 3 БП 01 С/П",
        "ПП ПП ПП",    "4 П1 В/О С/П", "XY П2 С/П", "1.5e3 В/О С/П 2 С/П",
        "КИП4 В/О ПП", "ШГ> С/П"};
    int compared = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Rng rng = rng_new(1, (uint64_t)trial);
        uint8_t code[CODE_STEPS + 1] = {[CODE_STEPS] = OP_STOP};
        for (int i = 0; i < CODE_STEPS; i++) {
            code[i] = random_opcode(&rng);
        }
        Calc one;
        calc_init(&one, trial % 3 ? MODEL_MK61 : MODEL_B3_34);
        calc_load(&one, code, sizeof code);
        scramble(&rng, &one, ALL_PARTS);
        one.state.lift = rng_below(&rng, 2);
        if (trial % 4 == 0) { /* one number that is not tame: letters, or out of range */
            static const uint64_t WILD[] = {0x00008ABCD000, 0x150012000000, 0x9990F0000000};
            *part_number(&one.state, (int)rng_below(&rng, TRACED_NUMBERS)) =
                dec_from_nibbles(WILD[rng_below(&rng, COUNT_OF(WILD))]);
        }
        uint64_t bits = rng_next(&rng);
        Trace trace = trace_new(&one.state, (Parts)(bits & bits >> 32));
        Parts unknown = still_unknown(&trace);
        Calc other = one, plain = one;
        scramble(&rng, &other, unknown);

        const char *line = LINES[rng_below(&rng, COUNT_OF(LINES))];
        CalcResult result = trace_type(&trace, &one, line, STEPS_MAX);
        assert_int_equal(calc_type(&plain, line, STEPS_MAX), result);
        assert_memory_equal(&one.state, &plain.state, sizeof one.state);
        if (trace.needed) {
            continue;
        }
        compared++;
        bool is_alike = calc_type(&other, line, STEPS_MAX) == result && one.steps == other.steps &&
                        one.ticks == other.ticks && one.doubt.kind == other.doubt.kind;
        trace_blank(&(Trace){0}, &one.state, still_unknown(&trace));
        trace_blank(&(Trace){0}, &other.state, still_unknown(&trace));
        if (!is_alike || memcmp(&one.state, &other.state, sizeof one.state) != 0) {
            fail_msg("trial %d: '%s' on %02X %02X %02X %02X %02X %02X %02X %02X, unknown %06X",
                     trial, line, code[0], code[1], code[2], code[3], code[4], code[5], code[6],
                     code[7], unknown);
        }
    }
    assert_true(compared > TRIALS / 4);
}

TEST(a_counter_is_not_needed_until_it_is_tested) {
    Calc calc;
    calc_init(&calc, MODEL_B3_34);
    Trace trace = trace_new(&calc.state, ALL_PARTS);
    trace_type(&trace, &calc, "КИП4 ИП5 П6 2 ↑ 3 +", STEPS_MAX);
    trace_read(&trace, "X");
    assert_int_equal(trace.needed, 0);
    trace_read(&trace, "R6");
    assert_int_equal(trace.needed, 1 + 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_not_needed_changes_nothing_that_is_known),
        cmocka_unit_test(a_counter_is_not_needed_until_it_is_tested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
