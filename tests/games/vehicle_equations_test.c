/* The simulators' equations, against known figures and against the book's listings. */
#include "games/kit/vehicle/vehicle.h"
#include "games/list.h"
#include "rules/referee.h"
#include "support/playing.h"

#include <stdlib.h>
#include <string.h>

static void check(Play *play, const char *lines, const char *gauge, double wanted) {
    if (*lines) {
        test_do(play, "%s", lines);
    }
    assert_near(test_gauge(play, gauge), wanted, 1e-4 * fmax(fabs(wanted), 10));
}

TEST(the_boat_gathers_way) {
    Play *play = test_play("boat");
    check(play, "repeat 10 sail 1", "x", 36.170);
    check(play, "", "speed", 7.6625);
    play_free(play);
}

TEST(the_coaster_works_up_to_its_top_speed) {
    Play *play = test_play("boat craft=coaster mission=free");
    check(play, "sail 2", "x", 2000.0 * 60 * 60 / 900000);
    check(play, "repeat 70 sail 10", "speed", 12);
    play_free(play);
}

TEST(the_hydrofoil_rises_on_its_foils) {
    Play *play = test_play("hydrofoil");
    check(play, "repeat 3 sail 50", "foils", 0);
    check(play, "repeat 2 sail 50", "x", 281.36);
    check(play, "", "foils", 1);
    check(play, "repeat 7 sail 50", "x", 1571.7);
    check(play, "", "speed", 0.36 * 198.97);
    play_free(play);
}

TEST(the_drag_racer_sprints_and_brakes) {
    Play *play = test_play("drag-race");
    check(play, "repeat 10 drive 4 no", "x", 159.83);
    check(play, "repeat 8 drive 0 yes", "x", 284.47);
    check(play, "", "speed", 0);
    play_free(play);
}

TEST(the_van_stops_or_rolls_over) {
    Play *play = test_play("car mission=free");
    check(play, "repeat 10 drive 3 0 no", "x", 116.25);
    check(play, "repeat 28 drive 3", "speed", 3.6 * 39.762);
    for (int turn = -15; turn <= 15; turn += 30) {
        test_do(play, "drive 3 %d yes", turn);
        assert_int_equal(test_outcome(play, 0), OUTCOME_LOSS);
        test_do(play, "undo");
    }
    check(play, "repeat 9 drive 0 0 yes", "x", 1296.5);
    play_free(play);
}

TEST(the_bathyscaphe_dives_under_either_reading_of_its_mass) {
    Play *play = test_play("submarine mission=free");
    check(play, "repeat 10 dive 250 0 0", "depth", 11.413);
    check(play, "repeat 10 dive 0 0 0", "depth", 26.834);
    check(play, "repeat 10 dive 0 500 0", "depth", 38.265);
    check(play, "", "x", 1.479);
    check(play, "repeat 26 dive -250 500 0", "depth", 0);
    play_free(play);

    play = test_play("submarine mission=free tanks=fixed");
    test_do(play, "repeat 10 dive 250 0 0; repeat 10 dive 0 0 0");
    assert_near(test_gauge(play, "depth"), 27.67, 0.005);
    play_free(play);
}

TEST(the_station_falls_and_brakes) {
    for (int i = 0; i < 2; i++) {
        Play *play = test_play("moon-landing %s", i ? "physics=example" : "");
        check(play, "burn 0 1; burn 0 1; burn 100 1", "height", 985.599);
        assert_near(test_gauge(play, "speed"), -4.39897, 1e-5);
        check(play, "burn 0 10; burn 0 10", "speed", -4.4125);
        check(play, "burn 1000 10", "fuel", 0);
        assert_near(test_gauge(play, "speed"), 120 * 8900 / 11000.0 - 4.42, 0.01);
        play_free(play);
    }
}

TEST(the_rocket_climbs_and_falls_with_dry_tanks) {
    Play *play = test_play("rocket");
    check(play, "repeat 3 fly 0 90", "height", 0);
    check(play, "repeat 50 fly 10 90", "height", 1439.5);
    check(play, "repeat 50 fly 10 50", "height", 4702.2);
    check(play, "repeat 99 fly 10 50", "x", 13805);
    check(play, "", "time", 3 + 121);
    play_free(play);
}

TEST(the_helicopter_reaches_its_ceiling) {
    Play *play = test_play("helicopter mission=free");
    check(play, "fly 10 0; repeat 540 fly 12.5 0", "height", 2102.05);
    check(play, "repeat 91 fly 12.5 10", "x", 3478.3);
    check(play, "", "height", 1976.3);
    play_free(play);
}

TEST(the_sports_plane_loops) {
    Play *play = test_play("aerobatics mission=free");
    check(play, "repeat 23 fly 2 0", "height", 0);
    check(play, "repeat 217 fly 2 0", "height", 1510.9);
    check(play, "repeat 35 fly 2 1", "pitch", 371.81);
    check(play, "", "x", 19945);
    play_free(play);
}

TEST(less_flap_takes_a_longer_run) {
    Play *play = test_play("aerobatics mission=free");
    check(play, "repeat 34 fly 2 0 0.5", "height", 0);
    test_do(play, "fly 2 0 0.5");
    assert_true(test_gauge(play, "height") > 0);
    play_free(play);
}

TEST(the_airliner_climbs) {
    Play *play = test_play("airliner mission=free");
    check(play, "repeat 4 fly 200 1", "speed", 178.68);
    check(play, "repeat 10 fly 200 1", "height", 615.27);
    check(play, "repeat 60 fly 200 1", "height", 5553.6);
    check(play, "", "x", 161.705);
    play_free(play);
}

TEST(the_ship_drifts_through_a_turn) {
    Play *play = test_play("ship mission=free");
    check(play, "repeat 3 sail 0 45; repeat 10 sail 0.18 45", "x", 2.6450);
    check(play, "repeat 3 sail 0.18 0", "x", 3.8427);
    check(play, "", "y", 3.4052);
    play_free(play);
}

TEST(a_craft_drifts_off_the_pad) {
    Play *play = test_play("docking mission=free");
    check(play, "repeat 10 burn 0 0 60", "x", -44.825);
    check(play, "", "y", 424.915);
    play_free(play);
}

TEST(a_burn_in_orbit_follows_the_equations_of_motion) {
    const double w = 8.886e-4, dt = 1e-3;
    double x = -200, y = 500, vx = 0, vy = 0;
    for (int i = 0; i < 60000; i++) {
        double ax = -2 * w * vy + 0.2 * sin_deg(300);
        double ay = 3 * w * w * y + 2 * w * vx + 0.2 * cos_deg(300);
        x += (vx + ax * dt / 2) * dt, y += (vy + ay * dt / 2) * dt;
        vx += ax * dt, vy += ay * dt;
    }
    Play *play = test_play("docking");
    check(play, "burn 0.2 300 60", "x", x);
    check(play, "", "y", y);
    check(play, "", "ahead", vx);
    check(play, "", "climb", vy);
    check(play, "", "fuel", 18);
    play_free(play);
}

/* A recorded play, made again with our equations and with no limits on the controls. */
typedef struct {
    Flight flight;
    double typed;
    int repeats;
    double error[6], scale[6];
} Replay;

static void press(Replay *replay, const char *key, const char *before) {
    Flight *flight = &replay->flight;
    const Vehicle *vehicle = flight_vehicle(flight);
    const char *const *controls = vehicle->wiring.controls;
    bool is_store = strncmp(key, "П", strlen("П")) == 0;
    if (strcmp(before, "БП") == 0) {
        int brake = verb_arg_count(vehicle->game->verbs) - 1;
        flight->control[brake] += strcmp(key, "40") == 0 || strcmp(key, "70") == 0;
    } else if (strchr("-0123456789", key[0])) {
        replay->typed = strtod(key, NULL);
        flight->control[0] = controls[0] ? flight->control[0] : replay->typed;
    } else if (is_store) {
        for (int i = 0; i < CONTROLS_MAX && controls[i]; i++) {
            if (strcmp(key + strlen("П"), controls[i]) == 0) {
                flight->control[i] = replay->typed;
                return;
            }
        }
        bool is_repeat = strcmp(key, "П0") == 0 && flight->steps > 0;
        replay->repeats = is_repeat ? (int)replay->typed : replay->repeats;
    } else if (strcmp(key, "С/П") == 0) {
        for (int i = 0; i < max_int(replay->repeats, 1); i++, flight->steps++) {
            vehicle->step(flight);
        }
        replay->repeats = 0;
    }
}

static void compare(Replay *replay, const char *expected) {
    const Flight *flight = &replay->flight;
    const Wiring *wiring = &flight_vehicle(flight)->wiring;
    const char *names[] = {wiring->x,       wiring->y,     wiring->speed_x,
                           wiring->speed_y, wiring->angle, wiring->stock};
    double ours[] = {flight->at.x,    flight->at.y,      flight->speed.x,
                     flight->speed.y, flight->angle_deg, flight->stock};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *found = names[i] ? strstr(expected, names[i]) : NULL;
        if (found && found < strchr(expected, '}')) {
            double theirs = strtod(found + strlen("R0\": \""), NULL);
            replay->error[i] = fmax(replay->error[i], fabs(ours[i] - theirs));
            replay->scale[i] = fmax(replay->scale[i], fabs(theirs));
        }
    }
}

static void check_recorded(char *line) {
    long program = strtol(strstr(line, "book") + strlen("book"), NULL, 10);
    const Game *const *found = GAMES;
    while ((*found)->programs[0] != program) {
        assert_non_null(*++found);
    }
    const Game *game = *found;
    Setup setup = game_default_setup(game);
    Replay replay = {0};
    assert_true(game_start(game, &setup, &replay.flight, NULL));
    for (char *keys = line; (keys = strstr(keys, "\"keys\": \""));) {
        keys += strlen("\"keys\": \"");
        char *end = strchr(keys, '"');
        *end = 0;
        if (program == 58 && strstr(keys, "БП 54")) { /* asks where a gate was crossed */
            break;
        }
        const char *before = "";
        for (char *key = strtok(keys, " "); key; before = key, key = strtok(NULL, " ")) {
            press(&replay, key, before);
        }
        keys = end + 1;
        compare(&replay, keys);
    }
    assert_true(replay.scale[0] + replay.scale[1] > 0);
    for (int i = 0; i < COUNT_OF(replay.error); i++) {
        if (replay.error[i] > 1e-4 * replay.scale[i] + 1e-9) {
            fail_msg("%.24s: value %d is off by %g in %g", line, i, replay.error[i],
                     replay.scale[i]);
        }
    }
}

/* The long steps of program 55 show its flaw, and a roll-over leaves half a step in the registers.
 */
TEST(the_recorded_plays_agree_to_a_ten_thousandth) {
    Text cases = {0};
    read_shared("book/cases/49-60.jsonl", &cases);
    int count = 0;
    for (char *line = cases.bytes, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = 0;
        if (!strstr(line, "book55-long-step") && !strstr(line, "book53-rollover")) {
            check_recorded(line);
            count++;
        }
    }
    assert_true(count >= 23);
    text_free(&cases);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_boat_gathers_way),
        cmocka_unit_test(the_coaster_works_up_to_its_top_speed),
        cmocka_unit_test(the_hydrofoil_rises_on_its_foils),
        cmocka_unit_test(the_drag_racer_sprints_and_brakes),
        cmocka_unit_test(the_van_stops_or_rolls_over),
        cmocka_unit_test(the_bathyscaphe_dives_under_either_reading_of_its_mass),
        cmocka_unit_test(the_station_falls_and_brakes),
        cmocka_unit_test(the_rocket_climbs_and_falls_with_dry_tanks),
        cmocka_unit_test(the_helicopter_reaches_its_ceiling),
        cmocka_unit_test(the_sports_plane_loops),
        cmocka_unit_test(less_flap_takes_a_longer_run),
        cmocka_unit_test(the_airliner_climbs),
        cmocka_unit_test(the_ship_drifts_through_a_turn),
        cmocka_unit_test(a_craft_drifts_off_the_pad),
        cmocka_unit_test(a_burn_in_orbit_follows_the_equations_of_motion),
        cmocka_unit_test(the_recorded_plays_agree_to_a_ten_thousandth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
