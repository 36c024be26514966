/* The simulators' missions: who wins them, how they are lost, and how a listing flies them. */
#include "games/kit/vehicle/vehicle.h"
#include "rules/referee.h"
#include "support/playing.h"

#include <string.h>

static const char *const MISSIONS[] = {"standard", "hard", "free"};

extern const Vehicle boat_vehicle, coaster_vehicle, hydrofoil_vehicle, drag_race_vehicle,
    ship_vehicle, car_vehicle, submarine_vehicle, moon_landing_vehicle, rocket_vehicle,
    helicopter_vehicle, slalom_vehicle, aerobatics_vehicle, airliner_vehicle, docking_vehicle;

static const Vehicle *const VEHICLES[] = {
    &boat_vehicle,         &hydrofoil_vehicle,  &drag_race_vehicle,
    &ship_vehicle,         &car_vehicle,        &submarine_vehicle,
    &moon_landing_vehicle, &rocket_vehicle,     &helicopter_vehicle,
    &slalom_vehicle,       &aerobatics_vehicle, &airliner_vehicle,
    &coaster_vehicle,      &docking_vehicle,    NULL};

static void check_verdict(const Play *play, Outcome outcome, const char *part) {
    Text verdict = {0};
    assert_true(play_is_over(play));
    vehicle_verdict(play_state(play), &verdict);
    assert_contains(text_string(&verdict), part);
    assert_int_equal(test_outcome(play, 0), outcome);
    text_free(&verdict);
}

/* The words that start a game with this vehicle. */
static const char *name_of(const Vehicle *vehicle) {
    return vehicle == &coaster_vehicle ? "boat craft=coaster" : vehicle->game->id;
}

static void check_autopilot(const char *id, int mission, const char *more) {
    Play *play = test_play("%s mission=%s %s all=best", id, MISSIONS[mission], more);
    if (test_outcome(play, 0) != OUTCOME_WIN) {
        fail_msg("the autopilot loses %s, %s, %s", id, MISSIONS[mission], more);
    }
    play_free(play);
}

TEST(the_autopilot_wins_every_mission_wherever_the_start) {
    for (const Vehicle *const *vehicle = VEHICLES; *vehicle; vehicle++) {
        for (int mission = 0; mission < MISSION_COUNT; mission++) {
            check_autopilot(name_of(*vehicle), mission, "");
            check_autopilot(name_of(*vehicle), mission, "shift=3");
            check_autopilot(name_of(*vehicle), mission, "shift=-3");
        }
    }
    for (int mission = 0; mission < MISSION_COUNT; mission++) {
        check_autopilot("ship", mission, "aside=-0.36");
        check_autopilot("car", mission, "aside=5");
        check_autopilot("slalom", mission, "aside=24");
        check_autopilot("docking", mission, "aside=18");
    }
}

TEST(the_autopilot_takes_over_from_a_wavering_pilot) {
    for (const Vehicle *const *vehicle = VEHICLES; *vehicle; vehicle++) {
        Play *play = test_play("%s", name_of(*vehicle));
        for (int i = 0; i < 6; i++) {
            test_do(play, i % 3 == 2 ? "repeat 2" : "auto");
        }
        test_do(play, "seat 0 best");
        assert_int_equal(test_outcome(play, 0), OUTCOME_WIN);
        play_free(play);
    }
}

TEST(doing_nothing_wins_no_mission) {
    for (const Vehicle *const *vehicle = VEHICLES; *vehicle; vehicle++) {
        for (int mission = 0; mission < MISSION_COUNT; mission++) {
            Play *play = test_play("%s mission=%s", name_of(*vehicle), MISSIONS[mission]);
            test_do(play, "repeat %d", FREE_STEPS);
            assert_int_not_equal(test_outcome(play, 0), OUTCOME_WIN);
            play_free(play);
        }
    }
}

static void check_finite(const Flight *flight) {
    Scene scene = {0};
    game_draw_bare(flight_vehicle(flight)->game, flight, &scene);
    for (int i = 0; i < scene.count; i++) {
        assert_true(isfinite(scene.panels[i].gauge.value));
    }
    scene_free(&scene);
}

TEST(wild_flying_ends_with_finite_instruments) {
    Rng rng = rng_new(1, 0);
    for (const Vehicle *const *vehicle = VEHICLES; *vehicle; vehicle++) {
        for (int round = 0; round < 30; round++) {
            const Game *game = (*vehicle)->game;
            Setup setup = game_default_setup(game);
            for (int i = 0; game->params[i]; i++) {
                setup.param[i] =
                    rng_between(&rng, game->params[i]->min, field_max(game->params[i]));
            }
            Flight flight;
            double wish[CONTROLS_MAX] = {0};
            assert_true(game_start(game, &setup, &flight, NULL));
            while (flight.end == END_NONE) {
                int control = (int)rng_below(&rng, 4 * CONTROLS_MAX);
                if (control < CONTROLS_MAX) {
                    wish[control] = 1e4 * (double)rng_between(&rng, -1, 1);
                }
                flight_fly(&flight, wish);
            }
            check_finite(&flight);
        }
    }
}

typedef struct {
    const char *setup, *lines, *verdict;
} Run;

static const Run PAR_RUNS[] = {
    {"boat", "repeat 16 sail 0.8; repeat 6 sail 0; repeat 10 sail -1", "32 s"},
    {"hydrofoil", "repeat 7 sail 40; repeat 18 sail 50; repeat 1 sail -30; repeat 7 sail -50",
     "330 s"},
    {"drag-race", "repeat 12 drive 4 no; repeat 2 drive 2 yes; repeat 7 drive 0 yes", "21 s"},
    {"ship",
     "repeat 5 sail 0.18 90; repeat 26 sail 0.045 45; repeat 13 sail -0.045 165; "
     "repeat 3 sail 0.09 150",
     "47 min"},
    {"car",
     "repeat 8 drive 2.25 0; repeat 5 drive 0 -1; repeat 9 drive 0 5; repeat 5 drive 1.5 5; "
     "repeat 4 drive 0 5; repeat 2 drive 0 0; repeat 3 drive 0 -5 yes",
     "36 s"},
    {"submarine",
     "repeat 28 dive 0 500; repeat 27 dive 250 500; repeat 3 dive 0 200; repeat 12 dive -250 500; "
     "repeat 35 dive -250 0",
     "105 s"},
    {"rocket", "repeat 6 fly 10 75; repeat 24 fly 10 80; repeat 59 fly 10 65", "89 s"},
    {"helicopter",
     "repeat 4 fly 10.5 10; repeat 18 fly 11 6; repeat 6 fly 11.5 8; repeat 5 fly 8 10; "
     "repeat 18 fly 8.5 -8; repeat 6 fly 10 -10",
     "57 s"},
    {"slalom",
     "repeat 2 ski -10; ski 0; repeat 2 ski 10; ski 0; ski 10; ski 5; ski -5; repeat 7 ski -10; "
     "ski 0; ski 10; ski 0; repeat 12 ski 10; ski 5; repeat 2 ski 0; ski -10; repeat 3 ski 0; "
     "ski 5; repeat 2 ski 0; ski -5; ski 0; repeat 2 ski 5; ski 10; ski 5; ski 0; ski -10; ski 10",
     "50 s"},
    {"aerobatics",
     "repeat 70 fly 2 0; fly 2 -1; repeat 4 fly 2 0; repeat 18 fly 2 1; fly 2 0.5; fly 2 0",
     "95 s"},
    {"airliner",
     "repeat 14 fly 200 0.4; repeat 5 fly 150 0.5; repeat 17 fly 200 1; repeat 25 fly 0 0.3",
     "610 s"},
};

static void check_par_runs(const char *physics) {
    for (const Run *run = PAR_RUNS; run < PAR_RUNS + COUNT_OF(PAR_RUNS); run++) {
        Play *play = test_play("%s %s", run->setup, physics);
        test_do(play, "%s", run->lines);
        check_verdict(play, OUTCOME_WIN, run->verdict);
        check_verdict(play, OUTCOME_WIN, "Right on the par!");
        play_free(play);
    }
}

TEST(the_par_can_be_made) {
    check_par_runs("");
}

TEST(the_autopilot_makes_the_par_of_every_mission) {
    for (const Vehicle *const *vehicle = VEHICLES; *vehicle; vehicle++) {
        for (int mission = 0; mission < MISSION_FREE; mission++) {
            Play *play = test_play("%s mission=%s all=best", name_of(*vehicle), MISSIONS[mission]);
            check_verdict(play, OUTCOME_WIN, "the par!");
            play_free(play);
        }
    }
}

TEST(the_par_can_be_made_on_the_books_listings) {
    need_shared();
    check_par_runs("physics=book");
}

TEST(the_autopilot_flies_the_books_listings) {
    need_shared();
    for (const Vehicle *const *vehicle = VEHICLES; (*vehicle)->game->bridges; vehicle++) {
        check_autopilot(name_of(*vehicle), MISSION_HARD, "physics=book shift=3");
    }
}

static const Run MISHAPS[] = {
    {"boat", "repeat 99 sail 1", "rammed the pier"},
    {"boat", "repeat 99 sail -1", "left the map"},
    {"boat", "repeat 160 sail 0", "five times"},
    {"boat mission=hard", "repeat 99 sail 1", "speed limit"},
    {"drag-race", "repeat 99 drive 4", "end of the track"},
    {"ship", "repeat 99 sail 0.18 30", "aground"},
    {"car", "repeat 99 drive 3", "off the road"},
    {"submarine", "repeat 99 dive 250", "seabed"},
    {"submarine", "repeat 99 dive -250", "tanks"},
    {"submarine mission=free", "repeat 99 dive 250", "crushed"},
    {"moon-landing", "repeat 99 burn 0 10", "too fast"},
    {"rocket", "repeat 5 fly 10; repeat 99 fly 0", "off the target"},
    {"helicopter", "repeat 99 fly 10.2 10", "too fast"},
    {"slalom", "repeat 99 ski 0", "too far down"},
    {"aerobatics", "repeat 50 fly 2 0; repeat 99 fly 2 -1", "into the ground"},
    {"airliner", "repeat 99 fly 50 0.2", "runway ended"},
    {"docking mission=free", "burn 0.1 0 10; burn 0.5 180 20", "too fast"},
};

TEST(a_mishap_is_named) {
    for (const Run *run = MISHAPS; run < MISHAPS + COUNT_OF(MISHAPS); run++) {
        Play *play = test_play("%s", run->setup);
        test_do(play, "%s", run->lines);
        check_verdict(play, OUTCOME_LOSS, run->verdict);
        play_free(play);
    }
}

TEST(a_control_out_of_reach_is_refused_with_its_range) {
    Play *play = test_play("boat");
    test_refuse(play, "sail 0.3", "0.2");
    play_free(play);

    play = test_play("slalom mission=free");
    test_do(play, "repeat 8 ski 10; ski 7");
    test_refuse(play, "ski 4", "…3");
    play_free(play);
}

TEST(the_meteor_shield_throws_a_craft_back) {
    Play *play = test_play("docking");
    test_do(play, "burn 0.5 150 8");
    double x;
    do {
        x = test_gauge(play, "x");
        test_do(play, "burn 0 0 1");
    } while (test_gauge(play, "x") > x);
    assert_near(x, -20, 3);
    assert_true(test_gauge(play, "x") < x - 10 && !play_is_over(play));
    play_free(play);
}

TEST(the_books_listings_keep_their_flaws) {
    need_shared();
    Play *play = test_play("moon-landing physics=book");
    test_do(play, "burn 0 10; burn 0 10");
    assert_near(test_gauge(play, "speed"), -50.07, 0.01);
    play_free(play);

    play = test_play("car mission=free physics=book");
    test_do(play, "repeat 20 drive 3; drive 3 -15");
    assert_false(play_is_over(play));
    test_do(play, "drive 3 15");
    check_verdict(play, OUTCOME_LOSS, "rolled over");
    play_free(play);

    play = test_play("submarine mission=free physics=book");
    test_do(play, "repeat 99 dive 250");
    check_verdict(play, OUTCOME_LOSS, "crushed");
    play_free(play);

    play = test_play("airliner physics=book");
    test_do(play, "fly 0 1");
    test_fault(play, "stopped with an error");
    play_free(play);
}

TEST(the_flaps_reach_the_books_listing) {
    need_shared();
    Play *play = test_play("aerobatics physics=book");
    test_do(play, "repeat 34 fly 2 0 0.5");
    assert_near(test_gauge(play, "height"), 0, 0);
    test_do(play, "fly 2 0 1");
    assert_true(test_gauge(play, "height") > 0);
    play_free(play);
}

TEST(a_broken_listing_ends_the_play) {
    static const uint8_t DIVIDE_BY_ZERO[] = {0x0D, 0x23}, LOOP[] = {0x51, 0x44};
    for (int i = 0; i < 2; i++) {
        Config config = test_config("moon-landing physics=example");
        memcpy(&config.physics.program.code[44], i ? LOOP : DIVIDE_BY_ZERO, 2);
        Play *play = test_start(&config);
        test_do(play, "burn 0 1");
        test_fault(play, i ? "no answer" : "stopped with an error");
        play_free(play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_wins_every_mission_wherever_the_start),
        cmocka_unit_test(the_autopilot_takes_over_from_a_wavering_pilot),
        cmocka_unit_test(doing_nothing_wins_no_mission),
        cmocka_unit_test(wild_flying_ends_with_finite_instruments),
        cmocka_unit_test(the_par_can_be_made),
        cmocka_unit_test(the_autopilot_makes_the_par_of_every_mission),
        cmocka_unit_test(the_par_can_be_made_on_the_books_listings),
        cmocka_unit_test(the_autopilot_flies_the_books_listings),
        cmocka_unit_test(a_mishap_is_named),
        cmocka_unit_test(a_control_out_of_reach_is_refused_with_its_range),
        cmocka_unit_test(the_meteor_shield_throws_a_craft_back),
        cmocka_unit_test(the_books_listings_keep_their_flaws),
        cmocka_unit_test(the_flaps_reach_the_books_listing),
        cmocka_unit_test(a_broken_listing_ends_the_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
