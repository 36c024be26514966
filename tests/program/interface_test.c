/* Declarations, and the games that are made of them. */
#include "support/test.h"

#include "base/assets.h"
#include "base/rng.h"
#include "play/define.h"
#include "play/frame.h"
#include "program/examine.h"
#include "program/sitting.h"
#include "scene/plain.h"

#include <stdlib.h>
#include <string.h>

static const char COUNTER[] = "# pmk: 2\n"
                              "# title: Take\n"
                              "# register: R1 total \"Take | Сумма\" \"%s\"\n"
                              "# setting: goal 5..20 = 9\n"
                              "# field: count 0..2.5 = 1\n"
                              "# keep: adds = adds + 1 if add and stop = 1\n"
                              "# setup: Сх П1\n"
                              "# move: add COUNT \"Add <b>\" press COUNT БП @sum С/П\n"
                              "# move: spin press БП @spin С/П\n"
                              "# refuse: if add and count = 2 \"Not two | Только не два\"\n"
                              "# stop: if total >= goal win \"Done in {adds}, 100%s\"\n"
                              "# stop: if pc = @half \"Half of it is {X}.\" press С/П\n"
                              "# stop: \"It shows {display} | На индикаторе {display}\"\n"
                              "# gauge: total bar 0..20\n"
                              "# plot: total\n"
                              "# map:\n"
                              "# track: at moves, total rocket\n"
                              "# example: goal=5 add 2.5 => total = 2.5 and stop = 2\n"
                              "# then: add 2.5 => won\n"
                              "sum:\nВ↑\n1/x\nXY\nИП1\n+\nП1\n2\n/\nС/П\n"
                              "half:\nИП1\nС/П\nsin\nspin:\nБП spin\n";

static const Game *define(const char *text, Error *error) {
    return game_define(text, strlen(text), NULL, (ListingOptions){0}, NULL, error);
}

static Play *play_text(const char *text, const char *setting, Lang lang) {
    Error error = {.lang = lang};
    const Game *game = define(text, &error);
    assert_string_equal(error.message, "");
    Config config = config_new(game, 1);
    assert_true(!setting || config_set(&config, setting, &error));
    Play *play = play_new(&config, lang, false, &error);
    game_release(game);
    return play;
}

static void make(Play *play, const char *line) {
    Error error = {0};
    if (!play_do(play, line, &error)) {
        fail_msg("%s: %s", line, error.message);
    }
}

static void check_refused(Play *play, const char *line, const char *reason) {
    Error error = {.lang = LANG_RU};
    assert_false(play_do(play, line, &error));
    assert_contains(error.message, reason);
}

static void check_shown(const Play *play, const char *wanted) {
    Frame frame;
    frame_build(&frame, play);
    Text text = {.lang = frame.scene.lang};
    scene_write_plain(&text, &frame.scene, 200);
    text_printf(&text, "%s", frame.verdict ? frame.verdict : "");
    assert_contains(text_string(&text), wanted);
    text_free(&text);
    frame_free(&frame);
}

TEST(moves_become_keys_and_stops_become_words) {
    Play *play = play_text(COUNTER, "goal=5", LANG_EN);
    make(play, "add 2.5");
    check_shown(play, "Half of it is 1.25. It shows 2.5");
    check_refused(play, "add 2", "Только не два");
    check_refused(play, "add 3", "2.5");
    make(play, "0");
    check_shown(play, "ЕГГОГ at step 01: division by zero");
    make(play, "undo");
    make(play, "2.5");
    check_shown(play, "Done in 2, 100%s");
    assert_true(play_is_over(play));
    play_free(play);
}

TEST(a_label_is_the_users_own_in_either_language) {
    Play *play = play_text(COUNTER, NULL, LANG_RU);
    assert_string_equal(tr(LANG_RU, play_config(play)->game->title), "Take");
    make(play, "add 1");
    check_shown(play, "На индикаторе 1.");
    check_shown(play, "Сумма");
    play_free(play);
}

TEST(a_program_that_never_stops_gives_the_turn_back) {
    Play *play = play_text(COUNTER, NULL, LANG_EN);
    make(play, "spin");
    check_shown(play, "has not stopped");
    check_refused(play, "add 1", "ещё считает");
    make(play, "more");
    make(play, "halt");
    make(play, "add 1");
    check_shown(play, "It shows 1.");
    play_free(play);
}

TEST(at_the_real_pace_it_takes_the_real_time_and_gives_the_same) {
    Play *play = play_text(COUNTER, "pace=real", LANG_EN);
    make(play, "tick 60000");
    make(play, "add 1");
    make(play, "tick 2500");
    check_refused(play, "add 1", "ещё считает");
    make(play, "undo");
    make(play, "add 1.5");
    make(play, "tick 60000");
    check_shown(play, "Half of it is 0.75. It shows 1.5");
    play_free(play);
}

TEST(a_save_holds_the_whole_game) {
    Play *play = play_text(COUNTER, NULL, LANG_EN);
    make(play, "add 1");
    make(play, "keys 0.5 /-/ ВП 2 x→П1 F x≥0 K 7 КИП4");
    Text saves[2] = {{0}};
    play_save(play, &saves[0]);
    play_free(play);
    play = play_load(text_string(&saves[0]), LANG_EN, false, NULL);
    play_save(play, &saves[1]);
    assert_string_equal(text_string(&saves[0]), text_string(&saves[1]));
    make(play, "add 1");
    check_shown(play, "It shows -49.");
    play_free(play);
    text_free(&saves[0]);
    text_free(&saves[1]);
}

TEST(a_bare_listing_takes_lines_of_keys) {
    Play *play = play_text("# Squares what you type.\nx^2 С/П БП 00\n", NULL, LANG_EN);
    make(play, "12 В/О С/П");
    check_shown(play, "144.");
    make(play, "go");
    check_shown(play, "20736.");
    check_refused(play, "12 nonsense", "nonsense");
    play_free(play);
}

TEST(any_keys_are_printed_so_that_they_read_back) {
    for (int seed = 1; seed <= 3000; seed++) {
        Rng rng = rng_new(seed, 0);
        uint8_t keys[12];
        for (int i = 0; i < COUNT_OF(keys); i++) {
            keys[i] = (uint8_t)rng_below(&rng, rng_below(&rng, 2) ? CALC_KEY_COUNT : 12);
        }
        Text line = {0};
        keys_print(&line, keys, COUNT_OF(keys));
        KeyReader reader = {.rest = text_string(&line)};
        int count = 0;
        for (CalcKey key; keys_next(&reader, &key); count++) {
            if (count == COUNT_OF(keys) || key != keys[count]) {
                fail_msg("%s", text_string(&line));
            }
        }
        assert_int_equal(count, COUNT_OF(keys));
        text_free(&line);
    }
}

static Examination examine(const char *text) {
    Listing *listing = malloc(sizeof *listing);
    Examination examination = {0};
    Error error = {0};
    if (!listing_read(listing, text, strlen(text), &error) ||
        !examination_run(&examination, &listing->program, &error)) {
        fail_msg("%d: %s", error.line, error.message);
    }
    free(listing);
    return examination;
}

TEST(the_search_finds_errors_hangs_and_dead_steps) {
    Examination examination = examine(COUNTER);
    assert_true(examination_is_passed(&examination));
    Text report = {0};
    examination_print(&report, &examination, "f");
    assert_contains(text_string(&report), "ЕГГОГ at step 01: division by zero");
    assert_contains(text_string(&report), " add 0\n");
    assert_contains(text_string(&report), "does not stop");
    assert_contains(text_string(&report), "never reached: 11\n");
    text_free(&report);
    examination_free(&examination);
}

TEST(formulas_have_their_values) {
    static const char *const TRUTHS[] = {
        "1 + 2 * 3 = 7 and -2 ^ 2 = -4 and 2 ^ -1 = 0.5 and 7 / 0 = 0",
        "0.1 + 0.2 = 0.3 and int(0.29 * 100) = 29 and frac(1234.5678) = 0.5678",
        "int(-2.5) = -2 and round(2.5) = 3 and mod(-1, 3) = 2 and mod(0.3, 0.1) = 0",
        "not 1 > 2 and (won or 1 = 1) and when(0, 1, 2) = 2 and bit(5, 2) and not bit(5, 1)",
        "sin(30) = 0.5 and angle(0, 1) = 90 and sqrt(16) = min(4, max(9, 1))",
        "digit(R1, 2) = 2 and digit(R2, 1) = 14 and cell(1) = 14 and R1 = 0.00012345678",
        "shows(\"E\") and shows(\"?*\") and not shows(\"E?\") and not error and moves = 1",
    };
    for (int i = 0; i < COUNT_OF(TRUTHS); i++) {
        for (int is_denied = 0; is_denied < 2; is_denied++) {
            Text text = {0};
            text_printf(&text,
                        "# pmk: 2\n# example: {0.00012345678} П1 1 К- ВП П2 => %s(%s)\nС/П\n",
                        is_denied ? "not " : "", TRUTHS[i]);
            Examination examination = examine(text_string(&text));
            if (examination.failure_count != is_denied) {
                fail_msg("%s", text_string(&text));
            }
            examination_free(&examination);
            text_free(&text);
        }
    }
}

TEST(a_faulty_field_names_its_line) {
    static const char *const FAULTS[][2] = {
        {"gauge: speed", "'speed' is not declared"},
        {"move: go press SPEED С/П", "'SPEED' is no key"},
        {"move: go С/П", "not declared"},
        {"move: undo press С/П", "cannot be a name"},
        {"field: Speed 1..2", "small letter"},
        {"field: k 1..2", "cannot be a name"},
        {"field: n 5..1", "least value"},
        {"field: n 1..2 = 3", "holds its default"},
        {"value: n = n + 1", "not declared"},
        {"value: n = (1", "')' should come"},
        {"stop: if X = 1 \"open", "no closing quote"},
        {"stop: win \"{X +}\"", "a formula should come"},
        {"stop: wins", "'wins' has no place"},
        {"mark: at 1, 2", "must come after"},
        {"grid: 1..99 by 1..2", "up to 20"},
        {"setup: БП @nowhere", "'nowhere'"},
        {"example: 3 С/П => 5", "no test"},
        {"example: 3 С/П => X = 3 and Y", "no test"},
        {"stop: if X = 1 or 2 win", "no test"},
        {"  and Y = 2", "stands on one line"},
        {"then: С/П", "must come after"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Text text = {0};
        Error error = {0};
        text_printf(&text, "# pmk: 2\n# title: T\n# %s\nС/П\n", FAULTS[i][0]);
        assert_null(define(text_string(&text), &error));
        assert_contains(error.message, FAULTS[i][1]);
        assert_int_equal(error.line, 3);
        text_free(&text);
    }
}

/* Their examples need the programs, which are not ours. */
TEST(every_supplied_interface_is_sound) {
    for (const Asset *asset = ASSETS; asset->path; asset++) {
        if (strstr(asset->path, "data/interfaces/")) {
            Program program = program_new();
            Error error = {0};
            interface_take_supplied(&program, asset->bytes);
            if (!interface_check(&program, &error)) {
                fail_msg("%s:%d: %s", asset->path, error.line, error.message);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_become_keys_and_stops_become_words),
        cmocka_unit_test(a_label_is_the_users_own_in_either_language),
        cmocka_unit_test(a_program_that_never_stops_gives_the_turn_back),
        cmocka_unit_test(at_the_real_pace_it_takes_the_real_time_and_gives_the_same),
        cmocka_unit_test(a_save_holds_the_whole_game),
        cmocka_unit_test(a_bare_listing_takes_lines_of_keys),
        cmocka_unit_test(any_keys_are_printed_so_that_they_read_back),
        cmocka_unit_test(the_search_finds_errors_hangs_and_dead_steps),
        cmocka_unit_test(formulas_have_their_values),
        cmocka_unit_test(a_faulty_field_names_its_line),
        cmocka_unit_test(every_supplied_interface_is_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
