/* Each idiom and each spelling, run on the machine. */
#include <math.h>

#include "base/rng.h"
#include "support/test.h"
#include "workshop/steps/idioms.h"
#include "workshop/steps/passes.h"

/* Runs the steps and a stop, with 11, 22 and 33 under X. */
static CalcState run_on(Steps *steps, Dec x) {
    Assembly assembly = {0};
    static Program program;
    Calc calc;
    steps_add(steps, step_new(STEP_END));
    steps_spell(steps);
    steps_assemble(steps, &assembly);
    program = program_new();
    program.model = steps->model;
    assert_true(assembly_finish(&assembly, &program, NULL));
    assert_true(program_boot(&program, &calc, NULL));
    calc_type(&calc, "33 ↑ 22 ↑ 11 ↑", 0);
    calc_set(&calc, "X", x);
    assert_int_equal(calc_type(&calc, "В/О С/П", 100), CALC_STOPPED);
    assembly_free(&assembly);
    steps_free(steps);
    return calc.state;
}

/* Runs of nines, fives and zeros are where rounding goes wrong. */
static Dec awkward_number(Rng *rng) {
    static const int DIGITS[] = {0, 4, 5, 9};
    int filler = DIGITS[rng_below(rng, COUNT_OF(DIGITS))];
    double digits = 0;
    for (int place = 0; place < 8; place++) {
        digits = 10 * digits + (rng_below(rng, 5) == 0 ? (int)rng_below(rng, 10) : filler);
    }
    int64_t exponent =
        rng_below(rng, 8) == 0 ? rng_between(rng, -90, 90) : rng_between(rng, -17, 10);
    return dec_from_double(digits * pow(10, (double)exponent) * (rng_below(rng, 2) ? 1 : -1));
}

static void check_idiom(IdiomKind kind, Model model, Dec number) {
    double x = dec_to_double(number);
    double wanted = kind == IDIOM_ABS ? fabs(x) : kind == IDIOM_SIGN ? (x > 0) - (x < 0) : floor(x);
    const Idiom *idiom = idiom_for(kind, model);
    Steps steps = {.model = model};
    steps_add(&steps, step_new(OP_REFRESH)); /* so no /-/ needs a guard */
    idiom_add(idiom, step_new(0), &steps);
    CalcState state = run_on(&steps, number);
    if (state.x.bits != dec_from_double(wanted).bits) {
        fail_msg("idiom %d on the %s gives %.8g for %.8g", kind, model_id(model),
                 dec_to_double(state.x), x);
    }
    const Dec kept[] = {state.y, state.z, state.t};
    for (int level = 0; level < 3 - idiom->spoils; level++) {
        assert_true(dec_to_double(kept[level]) == 11 * (level + 1));
    }
}

TEST(functions_are_exact_and_keep_the_stack) {
    Rng rng = rng_new(1, 0);
    for (int i = 0; i < 20000; i++) {
        Dec number = awkward_number(&rng);
        Model model = i % 4 ? MODEL_B3_34 : MODEL_MK61;
        check_idiom(i % 3 ? IDIOM_ABS : IDIOM_SIGN, model, number);
        check_idiom(IDIOM_FLOOR, model, number);
        check_idiom(IDIOM_FLOOR_PLUS, model, dec_abs(number));
    }
}

/* After a 7, which a careless spelling would run on from; and before a /-/. */
static void check_number(Dec number) {
    Steps steps = {.model = MODEL_B3_34};
    Step push = step_new(STEP_NUMBER);
    push.number = dec_from_int(7);
    steps_add(&steps, push);
    push.number = number;
    steps_add(&steps, push);
    steps_add(&steps, step_new(OP_NEGATE));
    CalcState state = run_on(&steps, dec_from_int(5));
    assert_int_equal(state.x.bits, dec_normalize(dec_negate(number)).bits);
    assert_true(dec_to_double(state.y) == 7 && dec_to_double(state.z) == 5);
}

TEST(numbers_are_spelt_right) {
    Rng rng = rng_new(2, 0);
    for (int i = 0; i < 5000; i++) {
        check_number(awkward_number(&rng));
    }
    for (int i = 0; i < NUMBER_IDIOM_COUNT; i++) {
        Dec number = dec_from_nibbles(NUMBER_IDIOMS[i].nibbles);
        assert_ptr_equal(idiom_for_number(number), &NUMBER_IDIOMS[i].keys);
        check_number(number);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_are_exact_and_keep_the_stack),
        cmocka_unit_test(numbers_are_spelt_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
