#include "base/rng.h"
#include "calc/machine.h"
#include "support/test.h"

#include <string.h>

#define PROGRAM(...) (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__})

static Calc loaded(Model model, const uint8_t *codes, size_t count) {
    Calc calc;
    calc_init(&calc, model);
    assert_true(calc_load(&calc, codes, count));
    return calc;
}

static void assert_shows(Calc *calc, const char *keys, const char *wanted) {
    char text[CALC_DISPLAY_SIZE];
    assert_in_range(calc_type(calc, keys, 100000), CALC_STOPPED, CALC_ERROR);
    assert_string_equal(calc_display_trimmed(calc, text), wanted);
}

TEST(number_entry) {
    Calc calc = loaded(MODEL_MK61, PROGRAM(0x01, 0x50));
    assert_shows(&calc, "3 В/О С/П", "31.");
    assert_shows(&calc, "0012", "0012.");
    assert_shows(&calc, "Сх -1.5e-12", "-1.5      -12");
    assert_shows(&calc, "Сх ВП 3 ↑", "1000.");
    assert_shows(&calc, "1 K - ВП ↑", "E.");
    assert_shows(&calc, "25 ВП ,", "EГГ0Г");
    assert_shows(&calc, "ВП", "0.");
    assert_shows(&calc, ".5 enter 4 × sto1 cx RCL1 ип1 +", "4.");
}

TEST(the_point_brings_back_x2) {
    Calc calc = loaded(MODEL_B3_34, PROGRAM(0x61, 0x22, 0x20, 0x0A, 0x50));
    assert_shows(&calc, "7 П1 В/О С/П", "7.");
}

TEST(a_loop_leaves_its_exponent_for_the_next_entry) {
    Calc calc = loaded(MODEL_B3_34, PROGRAM(0x5D, 0x02, 0x0C, 0x0E, 0x50));
    assert_shows(&calc, "5 П0 123 В/О С/П", "723.");
    assert_shows(&calc, "5e9 П0 123 В/О С/П", "923.");
}

TEST(pointers_take_any_content) {
    Calc calc = loaded(MODEL_MK61, NULL, 0);
    assert_shows(&calc, "47.9 П0 КИП0 ИП0", "00000046.");
    assert_shows(&calc, "0 П0 КИП0 ИП0", "-99999999.");
    assert_shows(&calc, "-123 П4 КИП4 ИП4", "-99999124.");
}

TEST(programming_mode) {
    Calc calc = loaded(MODEL_B3_34, NULL, 0);
    assert_shows(&calc, "ПРГ x^2 БП 04", "04 51 22 03");
    assert_shows(&calc, "ШГ> С/П АВТ 12 В/О С/П", "144.");
}

TEST(the_generator) {
    Calc calc = loaded(MODEL_MK52, NULL, 0);
    assert_shows(&calc, "СЧ", "4.04067  -01");
    assert_shows(&calc, "СЧ", "8.729671 -01");
}

TEST(a_conversion_to_hours_seeds_the_generator) {
    Calc calc = loaded(MODEL_MK61, NULL, 0);
    assert_shows(&calc, "9.09 from-hm СЧ", "7.040673 -01");
    calc_init(&calc, MODEL_MK61);
    assert_shows(&calc, "1.2345678 from-hms СЧ", "8.62777  -01");
}

TEST(functions_take_odd_operands_as_they_are) {
    Calc calc = loaded(MODEL_MK61, PROGRAM(0x33, 0x17, 0x50, 0x33, 0x23, 0x50, 0x35, 0x21, 0x50));
    assert_shows(&calc, "0.1 С/П", "-7.7815126-01");
    assert_shows(&calc, "0.1 С/П", "EГГ0Г");
    assert_shows(&calc, "-4 С/П", "EГГ0Г");
    assert_shows(&calc, "18 ↑ 16 ∨ {x} ВП 1 ↑ √", "3.7416573");
}

TEST(a_leading_zero_is_not_zero_to_a_test) {
    Calc calc = loaded(MODEL_MK61, PROGRAM(0x33, 0x57, 0x05, 0x01, 0x50, 0x02, 0x50));
    assert_shows(&calc, "0.1 В/О С/П", "1.");
    assert_shows(&calc, "0 В/О С/П", "2.");
}

TEST(a_fault_names_its_step_and_cause) {
    Calc calc = loaded(MODEL_MK54, PROGRAM(0x00, 0x23, 0x50, 0x34));
    assert_shows(&calc, "В/О С/П", "EГГ0Г");
    assert_int_equal(calc.fault.kind, CALC_FAULT_DIVISION_BY_ZERO);
    assert_int_equal(calc.fault.address, 0x01);
    assert_int_equal(calc.state.pc, 0x03);
    assert_int_equal(calc_type(&calc, "С/П", 10), CALC_ERROR);
    assert_int_equal(calc.fault.kind, CALC_FAULT_OPCODE);
    assert_int_equal(calc_type(&calc, "Сх", 10), CALC_STOPPED);
}

TEST(the_step_keys_do_not_lift_the_stack) {
    Calc calc = loaded(MODEL_MK61, NULL, 0);
    assert_shows(&calc, "4 ↑ 12 ШГ> 8 +", "12.");
}

TEST(a_zero_tangent_keeps_its_sign) {
    Calc calc = loaded(MODEL_MK61, PROGRAM(0x1E, 0x50));
    calc.state.angle = ANGLE_DEGREES;
    assert_shows(&calc, "-180 В/О С/П", "-0.");
}

TEST(max_may_overlook_a_hundred_in_the_exponents) {
    Calc calc = loaded(MODEL_MK61, NULL, 0);
    assert_shows(&calc, "8e-4 ↑ 1e96 max", "8.       -04");
    assert_shows(&calc, "8e-4 ↑ 1e95 max", "1.        95");
}

TEST(an_endless_division_jams_the_arithmetic_for_certain) {
    Calc calc = loaded(MODEL_MK61, NULL, 0);
    assert_shows(&calc, "18 ↑ 12 ∨ {x} ВП 1 П1 1 ИП1 /", "EГГ0Г");
    assert_shows(&calc, "2 ↑ 3 +", "EГГ0Г");
    assert_int_equal(calc.fault.kind, CALC_FAULT_JAMMED);
    assert_shows(&calc, "2.5 [x]", "2.");
    assert_false(calc_is_in_doubt(&calc));
}

TEST(doubt_names_the_first_step_and_stays) {
    Calc calc = loaded(MODEL_MK61, PROGRAM(0x54, 0x61, 0x0E, 0x50));
    assert_shows(&calc, "Сх / ВП ВП ↑", "Г.");
    assert_false(calc_is_in_doubt(&calc));
    calc_set(&calc, "R1", dec_from_nibbles(0x9990F0000000));
    calc_type(&calc, "В/О С/П Сх ↑ ↑ ↑", 100);
    assert_int_equal(calc.doubt.kind, CALC_DOUBT_MARKER);
    assert_true(calc.doubt.in_program);
    assert_int_equal(calc.doubt.address, 0x01);
}

TEST(making_ge_is_unsure_on_the_b3_34_over_a_negative_exponent) {
    static const struct {
        Model model;
        const char *keys;
        bool is_in_doubt;
    } CASES[] = {{MODEL_B3_34, "0.5 ↑ 0 1/x ВП ВП", true},
                 {MODEL_B3_34, "5 ↑ 0 1/x ВП ВП", false},
                 {MODEL_MK61, "0.5 П1 ИП1 0 1/x ВП ВП", false},
                 {MODEL_MK61, "Сх / ВП ПРГ", true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Calc calc = loaded(CASES[i].model, NULL, 0);
        calc_type(&calc, CASES[i].keys, 0);
        assert_int_equal(calc_is_in_doubt(&calc), CASES[i].is_in_doubt);
    }
}

TEST(programming_mode_hangs_at_an_address_that_ends_in_a_letter) {
    Calc calc = loaded(MODEL_B3_34, NULL, 0);
    assert_int_equal(calc_type(&calc, "БП 1 , ПРГ", 0), CALC_ERROR);
    assert_int_equal(calc.state.mode, CALC_MODE_HUNG);
}

TEST(programming_mode_costs_the_fifth_return_address) {
    Calc calc = loaded(MODEL_MK61, PROGRAM(0x53, 2, 0x53, 4, 0x53, 6, 0x53, 8, 0x53, 0x10, 0x50));
    calc_type(&calc, "С/П ПРГ АВТ", 10);
    assert_memory_equal(calc.state.returns, ((uint8_t[]){9, 7, 5, 3, 0x33}), CALC_RETURNS);
    assert_false(calc_is_in_doubt(&calc));
}

TEST(a_call_pushes_one_less_than_the_counter) {
    Calc calc = loaded(MODEL_MK61, NULL, 0);
    calc_type(&calc, "БП 1 ВП КПП7", 0);
    assert_int_equal(calc.state.returns[0], 0x1B);
    calc.state.code[22] = 0xA7;
    calc_type(&calc, "БП 1 ВП ПП", 0);
    assert_int_equal(calc.state.returns[0], 0x22);
}

TEST(a_lost_return_address_that_starts_with_f_is_a_marker) {
    Calc calc = loaded(MODEL_MK61, PROGRAM(0x51, 0xF0, 0x53, 0x02));
    calc.state.code[38] = 0x53;
    calc.state.code[39] = 0x02;
    calc_type(&calc, "С/П", 6);
    assert_false(calc_is_in_doubt(&calc));
    calc_run(&calc, 10);
    assert_int_equal(calc.doubt.kind, CALC_DOUBT_MARKER);
}

TEST(after_3ggog_a_digit_lifts_only_if_it_would_have) {
    Calc calc = loaded(MODEL_MK61, PROGRAM(0x22, 0x22, 0x0E, 0x50));
    assert_shows(&calc, "7 ↑ 1e60 В/О С/П", "3.ГГ0Г");
    calc_type(&calc, "5", 0);
    assert_true(dec_to_double(calc.state.z) == 7);
}

TEST(a_bad_word_presses_nothing) {
    Calc calc = loaded(MODEL_MK61, NULL, 0);
    assert_int_equal(calc_type(&calc, "5 ↑ пять", 10), CALC_BAD_KEY);
    assert_int_equal(calc.state.x.bits, 0);
}

TEST(an_interrupt_skips_a_cell_and_a_halt_does_not) {
    Calc calc = loaded(MODEL_MK61, PROGRAM(0x54, 0x54, 0x54, 0x51, 0x00));
    assert_int_equal(calc_type(&calc, "В/О С/П", 5), CALC_BUDGET);
    Calc other = calc;
    calc_press(&calc, CALC_KEY_RUN);
    calc_halt(&other);
    assert_int_equal(calc.state.pc, 0x02);
    assert_int_equal(other.state.pc, 0x01);
}

TEST(short_waits_add_up) {
    Calc calc = loaded(MODEL_MK61, PROGRAM(0xD4, 0x51, 0x00));
    assert_int_equal(calc_start(&calc, "В/О С/П", 0), CALC_BUDGET);
    Calc other = calc;
    calc_run_for(&calc, 60000);
    for (int i = 0; i < 6000; i++) {
        calc_run_for(&other, 10);
    }
    assert_memory_equal(&calc.state, &other.state, sizeof calc.state);
    assert_in_range(calc_elapsed_ms(&calc), 60000, 60500);
}

TEST(every_named_opcode_can_be_typed_by_both_names) {
    for (int code = 0; code < 256; code++) {
        const char *names[] = {opcode_info(code)->name, opcode_info(code)->ascii};
        for (int i = 0; i < 2 && names[i] != NULL; i++) {
            Calc calc = loaded(MODEL_MK61, NULL, 0);
            calc_type(&calc, "ПРГ", 0);
            calc_type(&calc, names[i], 0);
            assert_int_equal(calc.state.code[0], code);
            assert_int_equal(calc.state.pc, 1);
        }
    }
}

/* Half of the programs lean to what real ones use, so that they run for long. */
static Calc random_machine(Rng *rng, int round) {
    static const uint8_t COMMON[] = {0x01, 0x07, 0x00, 0x0A, 0x0B, 0x0C, 0x0E, 0x10, 0x11, 0x12,
                                     0x14, 0x40, 0x44, 0x60, 0x64, 0x5D, 0x57, 0xD4, 0xB0, 0x52};
    Calc calc = loaded(round % MODEL_COUNT, NULL, 0);
    calc.state.angle = round % ANGLE_COUNT;
    for (int i = 0; i < model_steps(calc.state.model); i++) {
        uint8_t code = round % 2 && rng_next(rng) % 4 ? COMMON[rng_next(rng) % sizeof COMMON]
                                                      : (uint8_t)rng_next(rng);
        calc.state.code[i] = code == OP_HANG && round % 7 ? OP_NOP : code;
    }
    for (int i = 0; i < model_registers(calc.state.model); i++) {
        calc.state.reg[i] = rng_next(rng) % 16 ? dec_from_int((int64_t)(rng_next(rng) % 120))
                                               : dec_from_nibbles(rng_next(rng) >> 16);
    }
    return calc;
}

TEST(the_fast_loop_equals_the_plain_step_on_random_bytes_and_keys) {
    Rng rng = {61};
    for (int round = 0; round < 2000; round++) {
        Calc fast = random_machine(&rng, round);
        for (int press = 0; press < 40; press++) {
            calc_press(&fast, press % 3 ? rng_next(&rng) % CALC_KEY_COUNT : CALC_KEY_RUN);
            Calc plain = fast;
            uint64_t budget = rng_next(&rng) % 80;
            calc_run(&fast, budget);
            for (; budget > 0 && calc_is_running(&plain); budget--) {
                step_program(&plain);
            }
            assert_memory_equal(&fast.state, &plain.state, sizeof fast.state);
            assert_int_equal(fast.steps, plain.steps);
            assert_int_equal(fast.ticks, plain.ticks);
            char text[CALC_DISPLAY_SIZE];
            assert_in_range(strlen(calc_display_text(&fast, text)), CALC_CELLS, sizeof text - 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(number_entry),
        cmocka_unit_test(the_point_brings_back_x2),
        cmocka_unit_test(a_loop_leaves_its_exponent_for_the_next_entry),
        cmocka_unit_test(pointers_take_any_content),
        cmocka_unit_test(programming_mode),
        cmocka_unit_test(the_generator),
        cmocka_unit_test(a_conversion_to_hours_seeds_the_generator),
        cmocka_unit_test(functions_take_odd_operands_as_they_are),
        cmocka_unit_test(a_leading_zero_is_not_zero_to_a_test),
        cmocka_unit_test(a_fault_names_its_step_and_cause),
        cmocka_unit_test(the_step_keys_do_not_lift_the_stack),
        cmocka_unit_test(a_zero_tangent_keeps_its_sign),
        cmocka_unit_test(max_may_overlook_a_hundred_in_the_exponents),
        cmocka_unit_test(an_endless_division_jams_the_arithmetic_for_certain),
        cmocka_unit_test(doubt_names_the_first_step_and_stays),
        cmocka_unit_test(making_ge_is_unsure_on_the_b3_34_over_a_negative_exponent),
        cmocka_unit_test(programming_mode_hangs_at_an_address_that_ends_in_a_letter),
        cmocka_unit_test(programming_mode_costs_the_fifth_return_address),
        cmocka_unit_test(a_call_pushes_one_less_than_the_counter),
        cmocka_unit_test(a_lost_return_address_that_starts_with_f_is_a_marker),
        cmocka_unit_test(after_3ggog_a_digit_lifts_only_if_it_would_have),
        cmocka_unit_test(a_bad_word_presses_nothing),
        cmocka_unit_test(an_interrupt_skips_a_cell_and_a_halt_does_not),
        cmocka_unit_test(short_waits_add_up),
        cmocka_unit_test(every_named_opcode_can_be_typed_by_both_names),
        cmocka_unit_test(the_fast_loop_equals_the_plain_step_on_random_bytes_and_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
