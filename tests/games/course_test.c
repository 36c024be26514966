#include "games/kit/race/race.h"
#include "support/playing.h"

#include <stdlib.h>
#include <string.h>

enum { RANDOM_COURSES = 6 };

static Play *start_on(const char *game, const char *course, Error *error) {
    Config config = test_config("%s all=best", game);
    config.setup.data = course;
    return play_new(&config, LANG_EN, false, error);
}

TEST(the_first_version_still_reads) {
    Text text = {0};
    read_test_file("tests/fixtures/courses/course-1.txt", &text);
    Play *play = start_on("rally", text_string(&text), NULL);
    assert_non_null(play);
    const Course *course = &((const Race *)play_state(play))->course;
    assert_string_equal(course->title, "Round the lake");
    assert_int_equal(course->obstacle_count, 2);
    assert_near(course->goals[1].reach, 0.1, 1e-9);
    assert_true(test_gauge(play, "moves") <= course->par);
    play_free(play);
    text_free(&text);
}

TEST(a_course_reads_alike_however_it_was_typed_or_saved) {
    static const char *const TEXTS[] = {
        "title Pond\nfield 0 0 10 8.5\nstep 1.5\nfinish 9 8",
        "Pond;;;\n;;;\neggog-course;1;;\nrow;x;y\nfield;0;0;10;8,5\nstep;1,5;;\nfinish;9;8;",
        "Pond\neggog-course 1\nfield,0,0,10,\"8,5\"\nstep,1.5\nfinish,9,8",
        "\tPond\n\tFIELD\t10\t8,5\t0\t0\n\n\tStep\t1,5\n\tFinish\t9\t\t8\t# the far corner",
        "Game of the year\nRace 2\ntitle Pond # mine\nfield 0 0 10 8.5\nstep 1.5\nfinish 9 8",
        "title Pond\nfield 0 0 10 8.5\ngame obstacle-race # mine\nstep 1.5\nfinish 9 8",
        "title: Pond\nfield: 0, 0, 10, 8.5\nstep: 1,5 # long\nfinish: 9, 8",
    };
    Course wanted, course;
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Error error = {0};
        if (!course_read(&course, COURSE_OBSTACLES, TEXTS[i], false, NULL, &error)) {
            fail_msg("text %d, line %d: %s", i, error.line, error.message);
        }
        course.goals[0].line = 0;
        wanted = i == 0 ? course : wanted;
        assert_memory_equal(&course, &wanted, sizeof course);
    }
    assert_near(wanted.field.high.y, 8.5, 0);
}

#define FIELD "eggog-course 1\nfield 0 0 20 20\n"

TEST(an_impossible_course_is_named_by_line) {
    static const struct {
        const char *game, *text;
        int line;
        const char *cause;
    } CASES[] = {
        {"rally", "", 1, "without the row field"},
        {"rally", "eggog-course 2\nbridge 1 2", 1, "newer"},
        {"rally", "eggog-course 1\ngame regatta", 2, "for regatta"},
        {"rally", "eggog-course 1\nfeild 0 0 9 9", 2, "no row 'feild'"},
        {"rally", "game regatta # mine\nfield 0 0 9 9", 1, "for regatta"},
        {"rally", "Pond\nbx 1 1 3 3\nfield 0 0 9 9\nfinish 5 5", 2, "no row 'bx'"},
        {"rally", "Cricle 4 4 1\nField 0 0 9 9\nFinish 5 5", 1, "no row 'Cricle'"},
        {"rally", "Pra 12\nField 0 0 9 9\nFinish 5 5", 1, "no row"},
        {"rally", "eggog-course 1\nsatrt (2, 2)\nfield 0 0 9 9\nfinish 5 5", 2, "no row 'satrt'"},
        {"rally", "gmae regatta\nfield 0 0 9 9\nfinish 5 5", 1, "no row 'gmae'"},
        {"rally", FIELD "title One\ntitle Two", 4, "line 3"},
        {"rally", FIELD "finish 4 8\npar 1,200", 4, "in thousands"},
        {"rally", "field;0;0;1.600;1.000\nfinish;1;1", 1, "in thousands"},
        {"rally", FIELD "mark 1: 4 8", 3, "place in a list"},
        {"rally", "Par 12 minutes or so\n" FIELD, 1, "'minutes' is not"},
        {"rally", FIELD "finish 4,8 0.5", 3, "two readings"},
        {"rally", "field;0;0;9;9\nfinish;4;;1", 2, "cell 3 is empty"},
        {"rally", "par n/a\nfield 0 0 9 9\nfinish 5 5", 1, "'n/a' is not a number"},
        {"rally", FIELD "ice 1 1 2 2", 3, "no row 'ice'"},
        {"rally", FIELD "finish 5 x", 3, "'x' is not a number"},
        {"rally", FIELD "finish 5 5 #REF!", 3, "'#REF!' is not a number"},
        {"rally", FIELD "finish 5", 3, "finish X Y"},
        {"rally", FIELD "finish 5 5 1 1", 3, "finish X Y"},
        {"rally", FIELD "finish 5 1e30", 3, "100000"},
        {"rally", FIELD "finish 5 5\nfinish 6 6", 4, "line 3"},
        {"rally", FIELD "finish 25 5", 3, "outside the field"},
        {"rally", FIELD "finish 5 5\ncircle 5 6 2", 3, "in an obstacle"},
        {"rally", FIELD "circle 5 6 -2", 3, "-2 will not do"},
        {"rally", FIELD "box 1 1 1 5", 3, "corners"},
        {"rally", FIELD "speed 30 90", 3, "90 will not do"},
        {"rally", FIELD "mark 2 2\nfinish 15 5\nbox 9 0 10 20", 4, "no way"},
        {"rally", FIELD "mark 2 2\nmark 15 5\nfinish 3 3\nbox 9 0 10 20", 4, "no way"},
        {"obstacle-race", FIELD "step 0.1\nfinish 19 19", 4, "100 moves"},
        {"circular-track", "step 5\nring 4 9", 2, "one step"},
        {"circular-track", "ring 8 12\nlaps 1.5", 2, "laps"},
        {"circular-track", "ring 8 12\nbox 9 -20 11 20", 1, "no way round"},
        {"air-flight", FIELD "runway 19 0 0\nridge 1 0 9 20 9", 3, "no way"},
        {"air-flight", FIELD "corridor 1 0 9 20 3 2", 3, "3 will not do"},
        {"marathon", "length 2\nstage -1 4 1 10", 2, "-1 will not do"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error = {0};
        if (start_on(CASES[i].game, CASES[i].text, &error) || error.line != CASES[i].line ||
            !strstr(error.message, CASES[i].cause)) {
            fail_msg("case %d gave line %d: %s", i, error.line, error.message);
        }
    }
}

TEST(best_backs_out_of_a_pocket_on_a_ring) {
    Play *play = start_on("circular-track",
                          "ring 8 13.5\nstep 1.3\ncircle 6.6 8.8 2\ncircle 17.8 0.2 1.1\n"
                          "circle 10.3 -7.1 1.5\ncircle 17 -4.9 1.2",
                          NULL);
    assert_non_null(play);
    assert_int_equal(test_outcome(play, 0), OUTCOME_WIN);
    play_free(play);
}

TEST(one_row_too_many_is_refused) {
    Text text = {0};
    text_add(&text, FIELD "finish 9 9\n");
    text_repeat(&text, "circle 5 15 1\n", OBSTACLES_MAX + 1);
    Error error = {0};
    assert_null(start_on("rally", text_string(&text), &error));
    assert_int_equal(error.line, 4 + OBSTACLES_MAX);
    text_free(&text);
}

static double between(Rng *rng, double low, double high) {
    return low + (high - low) * rng_unit(rng);
}

/* Obstacles keep to a band across the middle, and leave a gap of at least 1 at the top. */
static void write_open_course(Text *out, CourseKind kind, Rng *rng) {
    text_printf(out, "field 0 0 20 14\nstart 1 %.1f\n", between(rng, 1, 13));
    text_printf(out, "finish 19 %.1f\n", between(rng, 1, 13));
    text_printf(out, "mark 18 %.1f\n", between(rng, 1, 13));
    for (int i = 0; i < 7; i++) {
        double x = between(rng, 5, 14), y = between(rng, 0, 10), size = between(rng, 0.3, 2.5);
        if (i % 2) {
            text_printf(out, "circle %.1f %.1f %.1f\n", x, y, size);
        } else {
            text_printf(out, "box %.1f %.1f %.1f %.1f\n", x, y - 2, x + size, y + 3);
        }
    }
    if (kind == COURSE_RALLY || kind == COURSE_ARCTIC) {
        text_printf(out, "%s 8 %.1f 13 14\n", kind == COURSE_RALLY ? "desert" : "ice",
                    between(rng, 0, 9));
    }
    text_printf(out,
                kind == COURSE_REGATTA ? "wind %.1f\n"
                : kind == COURSE_RALLY ? "speed %.1f 30\n"
                                       : "step %.1f\n",
                between(rng, 1.5, 3) * (kind == COURSE_REGATTA ? 2.5
                                        : kind == COURSE_RALLY ? 60
                                                               : 1));
}

/* Each of these can be finished, so the autopilot has to find out how. */
static void write_course(Text *out, CourseKind kind, Rng *rng) {
    if (kind == COURSE_MARATHON) {
        text_printf(out, "length %.1f\n", between(rng, 1, 9));
        for (int64_t i = rng_between(rng, 1, STAGES_MAX); i > 0; i--) {
            double current = between(rng, -8, 8);
            text_printf(out, "stage 0.2 %.1f 0.7 %.1f\n", current, between(rng, 3, 25));
        }
    } else if (kind == COURSE_RING) {
        double inner = between(rng, 4, 12), outer = inner + between(rng, 0.5, 4);
        text_printf(out, "ring %.1f %.1f\nstep %.1f\n", inner, outer, between(rng, 1.5, 4));
    } else if (kind == COURSE_FLIGHT) {
        double x = between(rng, 60, 90), y = between(rng, -50, 50);
        text_printf(out, "field -60 -60 99 60\nrunway %.1f %.1f %.0f\n", x, y,
                    between(rng, 0, 360));
        text_printf(out, "start 0 0 %.0f\n", between(rng, 0, 360));
        text_printf(out, "ridge 25 -60 35 60 %.1f\n", between(rng, 0.5, 3));
    } else {
        write_open_course(out, kind, rng);
    }
}

TEST(best_finishes_random_courses) {
    for (CourseKind kind = COURSE_MARATHON; kind <= COURSE_ARCTIC; kind++) {
        for (int seed = 0; seed < RANDOM_COURSES; seed++) {
            Rng rng = rng_new(seed, kind);
            Text text = {0};
            Error error = {0};
            write_course(&text, kind, &rng);
            Play *play = start_on(course_game(kind), text_string(&text), &error);
            if (!play) {
                fail_msg("%s: %s\n%s", course_game(kind), error.message, text_string(&text));
            }
            assert_int_equal(test_outcome(play, 0), OUTCOME_WIN);
            if (kind == COURSE_MARATHON) {
                assert_near(test_gauge(play, "time"), test_gauge(play, "par"), 1e-9);
            } else if (kind != COURSE_ARCTIC) {
                assert_near(test_gauge(play, "moves"), ((const Race *)play_state(play))->course.par,
                            0);
            }
            play_free(play);
            text_free(&text);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_version_still_reads),
        cmocka_unit_test(a_course_reads_alike_however_it_was_typed_or_saved),
        cmocka_unit_test(an_impossible_course_is_named_by_line),
        cmocka_unit_test(best_backs_out_of_a_pocket_on_a_ring),
        cmocka_unit_test(one_row_too_many_is_refused),
        cmocka_unit_test(best_finishes_random_courses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
