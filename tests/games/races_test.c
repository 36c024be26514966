#include "games/kit/race/race.h"
#include "support/playing.h"

#include <stdio.h>
#include <string.h>

static const Racer *racer_of(const Play *play, int seat) {
    return &((const Race *)play_state(play))->racers[seat];
}

static void check_place(const Play *play, int seat, double x, double y, double tolerance) {
    assert_near(racer_of(play, seat)->at.x, x, tolerance);
    assert_near(racer_of(play, seat)->at.y, y, tolerance);
}

static Play *play_on(const char *setting, const char *physics, const char *course) {
    Config config = test_config("%s %s", setting, physics);
    config.setup.data = course;
    return test_start(&config);
}

static void check_marathon(Play *play, double first, double second, double third) {
    test_do(play, "enter 1");
    assert_near(test_gauge(play, "time"), first, 1e-9);
    test_do(play, "enter 1,5");
    assert_near(test_gauge(play, "time"), second, 1e-9);
    test_do(play, "enter 1.8");
    assert_near(test_gauge(play, "time"), third, 1e-9);
    play_free(play);
}

static void check_examples(const char *physics) {
    check_marathon(test_play("marathon %s", physics), 12.33, 11.81, 12.43);
    check_marathon(play_on("marathon", physics, "length 2\nswim 10\nstage 0.2 4 0.5 3"), 25.14,
                   18.76, 16.88);

    Play *play = test_play("obstacle-race players=2 %s", physics);
    test_do(play, "go 30; go 60");
    check_place(play, 0, 1.7320509, 1, 1e-6);
    check_place(play, 1, 1, 1.7320509, 1e-6);
    play_free(play);

    play = test_play("circular-track %s", physics);
    test_do(play, "go 90; go 0; go 60");
    check_place(play, 0, 2, 2, 1e-6);
    assert_int_equal(racer_of(play, 0)->mishap, MISHAP_EDGE);
    play_free(play);

    play = test_play("rally %s", physics);
    test_do(play, "drive 45");
    check_place(play, 0, 1.06, 1.06, 0.001);
    play_free(play);

    play = test_play("regatta %s", physics);
    test_do(play, "sail 60 15");
    check_place(play, 0, 10.0, 17.4, 0.05);
    test_do(play, "sail 120 -15");
    check_place(play, 0, 0, 34.8, 0.05);
    play_free(play);

    play = play_on("air-flight", physics, "field 0 0 90 90\nstart 0 0 30\nrunway 60 42 90");
    test_do(play, "fly 30 10 2");
    check_place(play, 0, 1.7057371, 0.98480778, 1e-6);
    assert_near(test_gauge(play, "height"), 0.34729634, 1e-6);
    play_free(play);

    play = test_play("arctic-voyage weather=book %s", physics);
    test_do(play, "repeat 20 sail 38");
    assert_int_equal(test_outcome(play, 0), OUTCOME_WIN);
    assert_int_equal(racer_of(play, 0)->moves, 13);
    assert_int_equal(racer_of(play, 0)->icebound, 4);
    play_free(play);
}

TEST(the_control_examples_come_out) {
    check_examples("");
}

TEST(they_come_out_of_the_books_listings_too) {
    need_shared();
    check_examples("physics=book");
}

TEST(a_listing_carries_several_autopilots_to_the_finish) {
    static const char *const SETTINGS[] = {
        "obstacle-race shorter=yes", "circular-track", "rally together=yes",
        "regatta together=yes",      "air-flight",     "arctic-voyage together=yes"};
    need_shared();
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        Play *play = test_play("%s players=3 all=best 1=random physics=book", SETTINGS[i]);
        assert_int_equal(test_outcome(play, 1), OUTCOME_LOSS);
        assert_true(racer_of(play, 0)->moves <= ((const Race *)play_state(play))->course.par);
        assert_int_equal(test_outcome(play, 2), OUTCOME_DRAW);
        play_free(play);
    }
}

TEST(a_listing_declines_a_course_that_it_cannot_compute) {
    static const char *const SETTINGS[] = {"marathon course=delta", "rally course=dunes",
                                           "arctic-voyage course=floes", "arctic-voyage ice=20"};
    need_shared();
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        Config config = test_config("%s physics=book", SETTINGS[i]);
        Error error = {0};
        assert_null(play_new(&config, LANG_EN, false, &error));
        assert_contains(error.message, "the listing knows only");
    }
}

TEST(best_makes_the_par_of_every_shipped_course) {
    for (CourseKind kind = COURSE_MARATHON; kind <= COURSE_ARCTIC; kind++) {
        Config config = test_config("%s all=best", course_game(kind));
        assert_int_equal(field_max(config.game->params[RACE_COURSE]), 2);
        for (int course = 0; course < 3; course++) {
            config.setup.param[RACE_COURSE] = course;
            Play *play = test_start(&config);
            assert_int_equal(test_outcome(play, 0), OUTCOME_WIN);
            if (kind == COURSE_MARATHON) {
                assert_near(test_gauge(play, "time"), test_gauge(play, "par"), 1e-9);
            } else {
                double par = ((const Race *)play_state(play))->course.par;
                assert_in_range(racer_of(play, 0)->moves, par - 1, par);
                assert_int_equal(racer_of(play, 0)->mishaps, 0);
            }
            play_free(play);
        }
    }
}

TEST(best_takes_over_from_wherever_a_person_has_got_to) {
    static const char *const OPENINGS[][2] = {
        {"obstacle-race course=maze", "repeat 8 go 90; repeat 9 go 0"},
        {"circular-track", "repeat 3 go 290"},
        {"rally", "repeat 20 drive 88"},
        {"regatta", "repeat 6 sail 0 45"},
        {"air-flight", "fly 0 20 2; fly 20 20 10; repeat 8 fly 40 0 10"},
        {"air-flight", "fly 0 5 2; fly -20 0 3; fly -40; fly -60; fly -80"},
        {"arctic-voyage", "repeat 9 sail 0"},
    };
    for (int i = 0; i < COUNT_OF(OPENINGS); i++) {
        Play *play = test_play("%s", OPENINGS[i][0]);
        test_do(play, "%s; seat 0 best", OPENINGS[i][1]);
        assert_int_equal(test_outcome(play, 0), OUTCOME_WIN);
        play_free(play);
    }
}

TEST(best_goes_through_the_ice_only_when_it_pays) {
    Play *play = test_play("arctic-voyage ice=5 all=best");
    assert_int_equal(racer_of(play, 0)->moves - racer_of(play, 0)->icebound, 9);
    play_free(play);
    play = test_play("arctic-voyage ice=50 all=best");
    assert_int_equal(play_move_count(play), 11); /* chance was never asked */
    play_free(play);
}

TEST(an_obstacle_costs_the_next_turn) {
    Play *play = test_play("obstacle-race players=2");
    test_do(play, "go 45; go 0; go 0; go 0"); /* the first racer's second step meets a block */
    check_place(play, 0, sqrt(2), sqrt(2), 1e-9);
    test_do(play, "go 0");
    check_place(play, 1, 6, 0, 1e-9);
    assert_int_equal(race_turn(play_state(play)), 0);
    test_refuse(play, "stride 0 50", "same length");
    play_free(play);
}

TEST(a_lap_the_wrong_way_round_is_no_lap) {
    Play *play = test_play("circular-track");
    for (int i = 0; i < RACE_MOVES_MAX; i++) {
        test_do(play, "go %.1f", 275.7 + 11.48 * i);
    }
    assert_int_equal(racer_of(play, 0)->mishaps, 0);
    assert_int_equal(test_outcome(play, 0), OUTCOME_LOSS);
    play_free(play);
}

TEST(drivers_go_one_by_one_and_the_quicker_wins) {
    Play *play = test_play("rally players=2");
    test_do(play, "drive 0 1; drive 0 1");
    assert_int_equal(racer_of(play, 0)->moves, 2);
    test_do(play, "seat 1 best; seat 0 best");
    assert_int_equal(test_outcome(play, 0), OUTCOME_LOSS);
    assert_int_equal(test_outcome(play, 1), OUTCOME_WIN);
    play_free(play);
}

static void check_flight(const char *moves, RacerStatus status, Mishap mishap) {
    Play *play = test_play("air-flight");
    test_do(play, "%s", moves);
    assert_int_equal(racer_of(play, 0)->status, status);
    assert_int_equal(racer_of(play, 0)->mishap, mishap);
    play_free(play);
}

#define APPROACH                                                                                   \
    "fly 0 19 2; fly -7 5 10; fly 13 3; fly 19 2; fly 30 0 9; fly 50 -4 10; fly 41 -1; "           \
    "fly 59 -4; fly 76 -4 9; "

TEST(only_a_slow_straight_gentle_touch_is_a_landing) {
    check_flight(APPROACH "fly 90 -5 2", RACER_FINISHED, MISHAP_NONE);
    check_flight(APPROACH "fly 90 -5 2.1", RACER_OUT, MISHAP_LANDING);
    check_flight(APPROACH "fly 84 -5 2", RACER_OUT, MISHAP_LANDING);
    check_flight(APPROACH "fly 90 -6 2", RACER_OUT, MISHAP_LANDING);
    check_flight(APPROACH "fly 90 -3 2", RACER_RUNNING, MISHAP_NONE);
    check_flight(APPROACH "fly 90 -5 5", RACER_OUT, MISHAP_GROUND);
    check_flight("fly 0 10 2; repeat 3 fly 0 0 10", RACER_OUT, MISHAP_RIDGE);
}

TEST(a_plane_turns_only_so_fast) {
    Play *play = test_play("air-flight");
    test_refuse(play, "fly 10 10 2", "Heading");
    test_refuse(play, "fly 0 10 3", "Speed");
    test_do(play, "fly 0 15 2; fly 345");
    test_refuse(play, "fly 6", "Heading");
    test_refuse(play, "fly 5 -6", "Climb");
    test_do(play, "point 50 50; repeat 1");
    assert_near(test_gauge(play, "heading"), 5, 1e-9);
    play_free(play);
}

TEST(pointing_sets_the_throttle_and_trims_the_sail) {
    Play *play = test_play("rally");
    test_do(play, "point 0.6 0.45; repeat 1");
    check_place(play, 0, 0.6, 0.45, 0.001);
    play_free(play);
    play = test_play("regatta");
    test_do(play, "point -60 -80; repeat 1");
    check_place(play, 0, -60, -80, 0.5);
    test_do(play, "point 2000 -80; repeat 1");
    test_last_moves(play, "sail 0 45");
    play_free(play);
}

TEST(planes_that_crash_are_not_said_to_have_run_out_of_moves) {
    Play *play = test_play("air-flight players=2");
    test_do(play, "fly 0 2 2; fly 0 -15 10; fly 0 2 2; fly 0 -15 10");
    Text verdict = {0};
    race_verdict(play_state(play), &verdict);
    assert_string_equal(text_string(&verdict), "Nobody finished.");
    text_free(&verdict);
    play_free(play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_control_examples_come_out),
        cmocka_unit_test(they_come_out_of_the_books_listings_too),
        cmocka_unit_test(a_listing_carries_several_autopilots_to_the_finish),
        cmocka_unit_test(a_listing_declines_a_course_that_it_cannot_compute),
        cmocka_unit_test(best_makes_the_par_of_every_shipped_course),
        cmocka_unit_test(best_takes_over_from_wherever_a_person_has_got_to),
        cmocka_unit_test(best_goes_through_the_ice_only_when_it_pays),
        cmocka_unit_test(an_obstacle_costs_the_next_turn),
        cmocka_unit_test(a_lap_the_wrong_way_round_is_no_lap),
        cmocka_unit_test(drivers_go_one_by_one_and_the_quicker_wins),
        cmocka_unit_test(only_a_slow_straight_gentle_touch_is_a_landing),
        cmocka_unit_test(a_plane_turns_only_so_fast),
        cmocka_unit_test(pointing_sets_the_throttle_and_trims_the_sail),
        cmocka_unit_test(planes_that_crash_are_not_said_to_have_run_out_of_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
