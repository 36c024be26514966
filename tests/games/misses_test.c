/* What the games say of a move that failed, and how far a lost game was from a win. */
#include "support/playing.h"

#include <string.h>

typedef struct {
    const char *setup, *lines, *words;
} Case;

static const Case SETBACKS[] = {
    {"rally", "repeat 4 drive 35 100", "blocked"},
    {"rally", "drive 270 100; drive 0 100", ""},
    {"rally players=2 together=yes", "drive 270 100", "Player 1: Off the course"},
    {"obstacle-race", "go 180", "that move and the next"},
    {"regatta", "sail 80 5", "into the wind, and made only 2 m"},
    {"regatta", "sail 0 -20", "96 m astern"},
    {"regatta", "sail 0 0", "stands still"},
    {"regatta", "sail 30 30", ""},
    {"docking", "burn 0.14 158 10; repeat 4 burn 0 0 60", "thrown back"},
    {"artillery", "fire 0", "flew 0.00 km, and fell"},
    {"artillery spotter=rough", "fire 45", "The shell went over."},
    {"sea-battle", "fire 15 45", "missed by 0.17 km"},
    {"torpedo", "fire 5", "km astern"},
    {"guess-the-number", "hide 3 530; guess 4 000", "lower than 4000"},
};

static const Case VERDICTS[] = {
    {"rally", "repeat 100 drive 270 100", "still 28.84 km away"},
    {"circular-track", "repeat 100 go 0", "Laps made"},
    {"air-flight", "fly 0 2 2; fly 0 -10 2", "It missed by"},
    {"air-flight", "fly 0 2 2; repeat 9 fly 0 0 10", "height of 0.07 km"},
    {"torpedo", "repeat 6 fire 5", "The nearest miss was"},
    {"moon-landing", "repeat 999 burn 0 10", "against a limit of 1 m/s"},
    {"boat", "repeat 999 1", "m too far"},
    {"reversi size=4 0=best 1=best", "show",
     "The empty squares (2) go to the winner, so the difference is 10."},
};

static void check(const Case *one, bool is_verdict) {
    Play *play = test_play("%s", one->setup);
    play_set_paced(play, !is_verdict);
    test_do(play, "%s", one->lines);
    Frame frame;
    frame_build(&frame, play);
    const char *said = is_verdict ? frame.verdict : frame.setback;
    assert_contains(said ? said : "", one->words);
    assert_int_equal(said != NULL, *one->words != '\0');
    frame_free(&frame);
    play_free(play);
}

TEST(a_failed_move_is_explained) {
    for (int i = 0; i < COUNT_OF(SETBACKS); i++) {
        check(&SETBACKS[i], false);
    }
}

TEST(a_verdict_gives_the_size_of_the_miss) {
    for (int i = 0; i < COUNT_OF(VERDICTS); i++) {
        check(&VERDICTS[i], true);
    }
}

TEST(steps_stop_at_a_failure_on_a_screen_but_not_in_a_script) {
    for (int is_paced = 0; is_paced < 2; is_paced++) {
        Play *play = test_play("rally");
        play_set_paced(play, is_paced);
        test_do(play, "repeat 10 drive 35 100");
        assert_int_equal(play_move_count(play), is_paced ? 4 : 10);
        play_free(play);
    }
}

TEST(pointing_at_the_pad_turns_the_coast_on_to_it) {
    Play *play = test_play("docking");
    test_do(play, "aim burn 0.11 0 10; point 0 300; repeat 1; repeat 9 burn 0 0 60");
    assert_int_equal(test_outcome(play, 0), OUTCOME_WIN);
    play_free(play);
}

TEST(a_tap_keeps_its_meaning_to_the_end_of_a_game) {
    for (int heap = 60; heap <= 61; heap++) {
        Play *play = test_play("nim a=%d b=0 c=0", heap);
        test_do(play, "take a 58");
        Frame frame;
        frame_build(&frame, play);
        assert_int_equal(frame.is_crowded, heap == 61);
        frame_free(&frame);
        play_free(play);
    }
}

TEST(a_refusal_speaks_the_readers_language) {
    Play *play = test_play("marathon");
    test_refuse(play, "enter ?", "“Place of entry” takes 0…");
    Error error = {.lang = LANG_RU};
    assert_false(play_do(play, "что это", &error));
    assert_null(strpbrk(error.message, "abcdefghijklmnopqrstuvwxyz"));
    test_do(play, "%s", strstr(error.message, ": ") + 2);
    play_free(play);
    play = test_play("nim");
    test_refuse(play, "take", "like this: take a 1 (Heap, How many)");
    test_refuse(play, "take a 1 000", "like this");
    play_free(play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_move_is_explained),
        cmocka_unit_test(a_verdict_gives_the_size_of_the_miss),
        cmocka_unit_test(steps_stop_at_a_failure_on_a_screen_but_not_in_a_script),
        cmocka_unit_test(pointing_at_the_pad_turns_the_coast_on_to_it),
        cmocka_unit_test(a_tap_keeps_its_meaning_to_the_end_of_a_game),
        cmocka_unit_test(a_refusal_speaks_the_readers_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
