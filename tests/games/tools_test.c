#include "support/playing.h"

static void check_note(Play *play, const char *line, const char *wanted) {
    test_do(play, "%s", line);
    Frame frame;
    frame_build(&frame, play);
    Text notes = {0};
    for (int i = 0; i < frame.scene.count; i++) {
        text_add(&notes,
                 frame.scene.panels[i].kind == PANEL_NOTE ? frame.scene.panels[i].text : "");
    }
    assert_contains(text_string(&notes), wanted);
    assert_false(play_is_over(play));
    text_free(&notes);
    frame_free(&frame);
}

static void check_conversions(const char *physics) {
    Play *play = test_play("base-conversion %s", physics);
    check_note(play, "255", "is 11111111 in");
    check_note(play, "13", "is 1101 in");
    check_note(play, "0", "is 0 in");
    check_note(play, "1024", "is 10000000000 in");
    play_free(play);
    play = test_play("base-conversion from=2 to=10 %s", physics);
    check_note(play, "1101", "is 13 in");
    test_refuse(play, "102", "less than the base");
    play_free(play);
}

static void check_dates(const char *physics) {
    Play *play = test_play("day-and-month %s", physics);
    check_note(play, "tell 43", "is 1 January");
    check_note(play, "tell 744", "is 31 December");
    check_note(play, "tell 322", "is 1 October");
    check_note(play, "tell 44", "no date");
    check_note(play, "tell 422", "day 30 of month 2");
    play_free(play);
}

static void check_timetable(const char *physics) {
    Play *play = test_play("round-robin %s", physics);
    test_do(play, "round 1; round 2; round 3; round 4; round 5; round 6; round 7");
    Frame frame;
    frame_build(&frame, play);
    const Panel *table = &frame.scene.panels[1];
    Text rows = {0};
    for (int i = table->columns; i < table->count; i++) {
        text_add(&rows, i % table->columns ? table->cells[i].text : " ");
    }
    assert_string_equal(text_string(&rows),
                        " 7823456 6718345 5671284 8567123 3486712 2345871 1234568 4152637");
    text_free(&rows);
    frame_free(&frame);
    play_free(play);
    play = test_play("round-robin players=5 %s", physics);
    check_note(play, "round 2", "2–5, 3–4. Player 1 has a free day");
    play_free(play);
}

TEST(the_tools_give_the_control_examples) {
    check_conversions("");
    check_dates("");
    check_timetable("");
}

TEST(the_books_listings_give_them_too) {
    need_shared();
    check_conversions("physics=book");
    check_conversions("physics=book:01-base-conversion-mk61");
    check_dates("physics=book");
    check_timetable("physics=book:3");
    check_timetable("physics=book:4");
}

TEST(digits_above_nine_are_letters) {
    Play *play = test_play("base-conversion to=16");
    check_note(play, "48 879", "is BEEF in");
    play_free(play);
    play = test_play("base-conversion from=36 to=2");
    check_note(play, "convert hint", "HINT in base 36 is 11000111100010111001 in");
    test_refuse(play, "convert ZZZZZZZZZZZZZZZZZZZZ", "takes 0…");
    play_free(play);
    play = test_play("base-conversion from=2 to=36");
    check_note(play, "1100 0111 1000 1011 1001", "is HINT in");
    play_free(play);
}

TEST(a_time_is_written_as_a_clock_shows_it) {
    assert_int_equal(test_config("timer seconds=5:00").setup.param[0], 300);
    assert_int_equal(test_config("timer seconds=1:05:09").setup.param[0], 3909);
    Config config = test_config("chess-clock minutes=1:30");
    assert_int_equal(config.setup.param[0], 15);
    static const char *const BAD[] = {"minutes=1:01", "bonus=1:5",   "bonus=0:60",
                                      "bonus=:30",    "bonus=1:00x", "bonus=1 0"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(config_set(&config, BAD[i], NULL));
    }
}

TEST(a_timetable_takes_names) {
    Config config = test_config("round-robin");
    config.setup.data = "Ann\n\n Борис \nCy\n";
    Play *play = test_start(&config);
    check_note(play, "round 1", "Ann – Cy. Борис has a free day");
    play_free(play);
    Error error = {0};
    config.setup.data = "Ann\nBob\nAnn";
    assert_null(play_new(&config, LANG_EN, false, &error));
    assert_int_equal(error.line, 3);
}

TEST(every_date_comes_back_from_its_total) {
    Play *play = test_play("day-and-month");
    for (int i = 0; i < 12 * 31; i++) {
        int day = i % 31 + 1, month = i / 31 + 1;
        test_do(play, "tell %d", 12 * day + 31 * month);
        assert_int_equal(test_gauge(play, "day"), day);
        assert_int_equal(test_gauge(play, "month"), month);
    }
    play_free(play);
}

TEST(the_quiz_waits_for_the_right_date) {
    Play *play = test_play("day-and-month");
    test_refuse(play, "date 1 1", "first");
    check_note(play, "quiz; date 31 2", "your date gives 434");
    check_note(play, "auto", "Right");
    play_free(play);
}

TEST(in_every_timetable_all_meet_once) {
    for (int players = 2; players <= 24; players++) {
        Play *play = test_play("round-robin players=%d", players);
        test_do(play, "shuffle");
        Frame frame;
        frame_build(&frame, play);
        const Panel *table = &frame.scene.panels[1];
        assert_int_equal(table->columns, players + players % 2);
        for (int i = table->columns; i < table->count; i++) {
            for (int other = i - i % table->columns + 1; other < i; other++) {
                assert_string_not_equal(table->cells[i].text, table->cells[other].text);
            }
        }
        assert_int_equal(test_gauge(play, "clashes"), 0);
        frame_free(&frame);
        play_free(play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tools_give_the_control_examples),
        cmocka_unit_test(the_books_listings_give_them_too),
        cmocka_unit_test(digits_above_nine_are_letters),
        cmocka_unit_test(a_time_is_written_as_a_clock_shows_it),
        cmocka_unit_test(a_timetable_takes_names),
        cmocka_unit_test(every_date_comes_back_from_its_total),
        cmocka_unit_test(the_quiz_waits_for_the_right_date),
        cmocka_unit_test(in_every_timetable_all_meet_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
