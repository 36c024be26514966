#include "base/rng.h"
#include "panel/debugger.h"
#include "panel/program.h"
#include "support.h"

static const char FACTORIAL[] = "П0 1 ИП0 * L0 02 С/П";

TEST(a_breakpoint_pauses_and_back_shows_the_earlier_value) {
    FrontPanel *panel = panel_with(FACTORIAL);
    obey(panel, "break 04;5 В/О С/П;go");
    assert_true(panel->is_paused);
    assert_near(value_of(panel, "X"), 20, 0);
    obey(panel, "back 2");
    assert_near(value_of(panel, "X"), 5, 0);
    assert_int_equal(panel->cells[3].count, 1);
    obey(panel, "break 04;С/П");
    assert_near(value_of(panel, "X"), 120, 0);
    assert_int_equal(panel->cells[3].count, 5);
    assert_in_range(panel->cells[3].ms, 5 * 190, 5 * 200);
    panel_free(panel);
}

/* Under the key ПП this program gives 49, as every step then shows X. */
TEST(stepping_changes_nothing_that_a_program_can_see) {
    FrontPanel *panel = panel_with("ИП1 x^2 , С/П");
    obey(panel, "set R1 7;step;ПП;step;step");
    assert_near(value_of(panel, "X"), 7, 0);
    assert_string_equal(panel_mode_id(panel), "idle");
    panel_free(panel);
}

TEST(over_and_to) {
    FrontPanel *panel = panel_with("ПП 04 9 С/П 1 ПП 08 В/О 2 + В/О");
    obey(panel, "over");
    assert_int_equal(panel->calc.state.pc, 0x02);
    assert_near(value_of(panel, "X"), 3, 0);
    obey(panel, "rewind;to 10");
    assert_int_equal(panel->calc.state.returns[0], 0x06);
    panel_free(panel);
}

TEST(a_watch_finds_the_step_that_wrote_a_register_in_either_direction) {
    FrontPanel *panel = panel_with("1 П3 2 П4 3 П3 4 П4 С/П");
    obey(panel, "watch 4;С/П");
    assert_string_equal(panel->message.bytes, "Step 03 changes R4 from 0 to 2.");
    obey(panel, "watch r4;go;watch R3;rewind");
    assert_string_equal(panel->message.bytes, "Step 05 changes R3 from 1 to 3.");
    assert_int_equal(panel->calc.state.pc, 0x05);
    panel_free(panel);
}

TEST(back_goes_through_millions_of_steps_of_an_endless_program) {
    FrontPanel *panel = panel_with("КИП4 БП 00");
    panel_press(panel, CALC_KEY_RUN);
    Calc early = panel->calc;
    calc_run(&early, 99000);
    while (panel->calc.steps < 2500000) {
        panel_advance(panel, 0);
    }
    assert_true(panel->has_uncounted);
    assert_true(debugger_back(panel, (int64_t)panel->calc.steps - 99000));
    assert_memory_equal(&panel->calc.state, &early.state, sizeof early.state);
    assert_int_equal(panel->cells[0].count, 49500);
    assert_in_range(panel->timeline.count, 1, 20);
    panel_free(panel);
}

TEST(the_past_is_bounded) {
    FrontPanel *panel = panel_with("С/П");
    for (int i = 0; i < TIMELINE_ENTRIES + 100; i++) {
        obey(panel, "1 +");
    }
    assert_int_equal(panel->timeline.count, TIMELINE_ENTRIES);
    obey(panel, "back 10000000");
    assert_near(value_of(panel, "X"), TIMELINE_ENTRIES / 2.0 + 100, 0);
    assert_false(panel_command(panel, "back", NULL));
    panel_free(panel);
}

TEST(back_undoes_any_step_of_any_program) {
    Rng rng = rng_new(5, 0);
    for (int round = 0; round < 100; round++) {
        FrontPanel *panel = panel_with("С/П");
        for (int cell = 0; cell < CALC_MAX_STEPS; cell++) {
            panel->calc.state.code[cell] = (uint8_t)rng_below(&rng, 256);
        }
        Calc past[30];
        int count = 0;
        for (debugger_go(panel, (PanelGoal){0}); count < 30 && panel_is_busy(panel);) {
            past[count++] = panel->calc;
            debugger_run(panel, 1);
        }
        while (count-- > 0) {
            obey(panel, "back");
            assert_memory_equal(&panel->calc.state, &past[count].state, sizeof(CalcState));
        }
        panel_free(panel);
    }
}

TEST(edits_keep_the_jumps_on_their_steps) {
    FrontPanel *panel = panel_with(FACTORIAL);
    obey(panel, "break 06;insert 01 БП 7;put 02 04;insert 03 КНОП");
    const uint8_t edited[] = {0x40, 0x51, 0x05, 0x54, 0x01, 0x60, 0x12, 0x5D, 0x05, 0x50, 0};
    assert_memory_equal(panel->calc.state.code, edited, sizeof edited);
    assert_true(panel->cells[9].has_breakpoint);
    obey(panel, "put 01 x→П5;delete 02;delete 02;delete 1;put 04 L0;5 В/О С/П");
    assert_near(value_of(panel, "X"), 120, 0);
    assert_int_equal(panel->calc.state.pc, 0x06);
    obey(panel, "rewind;back 12");
    assert_int_equal(program_view(panel).program.length, 7);
    assert_true(panel->cells[6].has_breakpoint);
    panel_free(panel);
}

TEST(the_heading_is_edited_and_goes_with_its_program) {
    FrontPanel *panel = panel_with(FACTORIAL);
    obey(panel, "title Mine;note Type n.;field register: R0 left;field gauge: left;remove gauge");
    assert_string_equal(panel->listing.program.declaration.text, "register: R0 left\n");
    assert_false(panel_command(panel, "field gauge: nothing", &(Error){0}));
    obey(panel, "В/О F ПРГ П1 F АВТ;model mk52;1000007 А↑;eeprom erase;eeprom read");
    assert_string_equal(panel->listing.title, "Mine");
    assert_string_equal(panel->listing.notes, "Type n.\n");
    int generation = panel->generation;
    obey(panel, "↑↓");
    assert_string_equal(panel->listing.title, "");
    assert_int_equal(panel->listing.program.declaration.count, 0);
    assert_true(panel->generation > generation);
    obey(panel, "put 00 1 2 3 4 5;title Mine;В/О F ПРГ 6 7 8 9 F АВТ");
    assert_string_equal(panel->listing.title, "");
    panel_free(panel);
}

TEST(put_moves_no_later_step) {
    FrontPanel *panel = panel_with("1 2 3 БП 06 4 С/П");
    obey(panel, "put 01 БП 05");
    assert_memory_equal(panel->calc.state.code, ((uint8_t[]){1, 0x51, 5, 0x51, 6, 4, 0x50, 0}), 8);
    obey(panel, "put 03 7");
    assert_memory_equal(panel->calc.state.code, ((uint8_t[]){1, 0x51, 5, 7, 0x54, 4, 0x50, 0}), 8);
    assert_contains(text_string(&panel->message), "04 was the address");
    panel_free(panel);
}

TEST(a_step_is_typed_as_a_listing_spells_it) {
    static const uint8_t CODES[] = {0x77, 0xCB, 0xD1, 0x3B, 0x51, 0xA0, 0x5D, 0xA4, 0x57, 0x07};
    FrontPanel *panel = panel_with("К x≠0 7 K x<0 В К П→X 1 K ↑ БП A0 F L0 -4 F x≠0 07");
    assert_memory_equal(panel->calc.state.code, CODES, sizeof CODES);
    obey(panel, "put A1 5 С/П");
    panel->listing.program.has_start = true;
    panel->listing.program.start = 0xA1;
    obey(panel, "start");
    assert_int_equal(panel->calc.state.pc, 0xA3);
    panel_free(panel);
}

TEST(a_bad_line_changes_nothing) {
    static const char *const LINES[][2] = {
        {"1 2 nonsense", "\"nonsense\" is neither"},
        {"insert 05 1", "address of the jump"},
        {"insert 00 1", "would have 106 steps"},
        {"put 00 ИП", "do not make a step"},
        {"break A5", "from 00 to A4"},
        {"set RF 1", "no register"},
        {"set X 1e100", "not a number"},
        {"model b3-34", "holds 98"},
        {"step 0", "from 1 to"},
        {"delete 01 02", "\"01 02\" is not an address"},
        {"counts all", "only \"clear\""},
        {"watch", "as in \"watch R3\""},
        {"1 A0", "\"A0\" is neither"},
        {"reset now", "nothing may follow"},
    };
    FrontPanel *panel = panel_with(FACTORIAL);
    obey(panel, "put A4 3Eh");
    Calc before = panel->calc;
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Error error = {0};
        assert_false(panel_command(panel, LINES[i][0], &error));
        assert_contains(error.message, LINES[i][1]);
        assert_memory_equal(&panel->calc.state, &before.state, sizeof before.state);
    }
    panel_free(panel);
}

TEST(each_step_is_explained_with_its_trick) {
    static const char *const CASES[][4] = {
        {"ИП1", "set R1 2.5", "00 ИП1: recalls 2.5 from R1", ""},
        {"-", "7 ↑ 2 В/О", "00 -: 7 − 2 = 5", ""},
        {"x<0 17", "set X 1", "the test fails: jumps to 17", ""},
        {"sin", "set X 30;angle d", "turns 30 into 0.50000002, in degrees", ""},
        {"КИП7", "set R7 3.9;set R3 8", "recalls 8 from R3, at which R7", "loses its fraction"},
        {"КИП↑", "model b3-34;set R0 2", "from R2, at which R0", "without being counted down"},
        {"L0 00", "set R0 0", "counts R0 down to -99999999", "filled with nines"},
        {"В/О", "set X 0", "returns to 01", "works as БП 01"},
        {"ИП1 x^2 ,", "set R1 3;step 2", "decimal point", "comes back into X"},
        {"ИП1 П9 ВП", "set R1 35;step 2", "exponent of 5", "first digit replaced"},
        {"x^2", "set X 1e60", "into 1e120", "noticed only when"},
        {"1/x", "set X 0", "will end in ЕГГОГ: division by zero", "skips one step"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        FrontPanel *panel = panel_with(CASES[i][0]);
        Text step = {0}, trick = {0};
        obey(panel, CASES[i][1]);
        explain_step(&panel->calc, &step);
        explain_trick(&panel->calc, &trick);
        assert_contains(step.bytes, CASES[i][2]);
        assert_contains(text_string(&trick), CASES[i][3]);
        assert_int_equal(trick.length > 0, *CASES[i][3] != '\0');
        text_free(&step);
        text_free(&trick);
        panel_free(panel);
    }
}

TEST(an_error_names_its_step_and_its_cause) {
    FrontPanel *panel = panel_with(FACTORIAL);
    obey(panel, "70 В/О С/П");
    assert_contains(panel->message.bytes, "ЕГГОГ at step 04 (L0): a result beyond");
    assert_contains(panel->message.bytes, "came from step 03");
    panel_free(panel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_breakpoint_pauses_and_back_shows_the_earlier_value),
        cmocka_unit_test(stepping_changes_nothing_that_a_program_can_see),
        cmocka_unit_test(over_and_to),
        cmocka_unit_test(a_watch_finds_the_step_that_wrote_a_register_in_either_direction),
        cmocka_unit_test(back_goes_through_millions_of_steps_of_an_endless_program),
        cmocka_unit_test(the_past_is_bounded),
        cmocka_unit_test(back_undoes_any_step_of_any_program),
        cmocka_unit_test(edits_keep_the_jumps_on_their_steps),
        cmocka_unit_test(the_heading_is_edited_and_goes_with_its_program),
        cmocka_unit_test(put_moves_no_later_step),
        cmocka_unit_test(a_step_is_typed_as_a_listing_spells_it),
        cmocka_unit_test(a_bad_line_changes_nothing),
        cmocka_unit_test(each_step_is_explained_with_its_trick),
        cmocka_unit_test(an_error_names_its_step_and_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
