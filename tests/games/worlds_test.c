/* The user's own maps for the ship, the van, the bathyscaphe, the slalom and the maze. */
#include "games/kit/puzzle/maze.h"
#include "games/kit/vehicle/vehicle.h"
#include "games/list.h"
#include "play/data_file.h"
#include "play/file_kind.h"
#include "support/playing.h"

static Play *play_on(const char *game, const char *text) {
    Config config = test_config("%s all=best", game);
    config.setup.data = text;
    return test_start(&config);
}

TEST(the_present_file_gives_the_same_flight_as_its_mission) {
    for (CourseKind kind = COURSE_SHIP; kind <= COURSE_SLALOM; kind++) {
        Config config = test_config("%s mission=hard all=best", course_game(kind));
        Text file = {0};
        assert_true(data_file_present(&config, &file));
        Play *shipped = test_start(&config), *own = play_on(course_game(kind), file.bytes);
        const Flight *a = play_state(shipped), *b = play_state(own);
        assert_int_equal(test_outcome(own, 0), OUTCOME_WIN);
        assert_true(a->time == b->time && a->at.x == b->at.x && a->at.y == b->at.y);
        play_free(shipped);
        play_free(own);
        text_free(&file);
    }
}

TEST(every_game_reads_its_present_file) {
    for (const Game *const *game = GAMES; *game; game++) {
        Config config = config_new(*game, 1);
        Text file = {0};
        if (data_file_present(&config, &file)) {
            DataReport report = data_report_new(LANG_EN);
            config.setup.data = file.bytes;
            assert_true(data_report_fill(&report, *game, &config.setup, NULL));
            assert_ptr_equal(file_kind(file.bytes, file.length).game, *game);
            data_report_free(&report);
        } else {
            assert_int_equal(course_kind_of(*game), COURSE_KINDS);
        }
        text_free(&file);
    }
}

TEST(a_course_without_a_par_gets_one_that_best_makes) {
    static const char *const COURSES[][2] = {
        {"ship", "field -3 -6 9 3\nport 6 -4\nisland 3 -2 1"},
        {"car", "road 120 0\nroad 200 -60\nroad 200 -400\nwidth 16"},
        {"submarine", "seabed 0 50\nseabed 60 30\nseabed 130 70\nwreck 140 62"},
        {"slalom", "gate 30 140 150\ngate -40 380 392\ngate 40 600 612"},
    };
    for (int i = 0; i < COUNT_OF(COURSES); i++) {
        Play *play = play_on(COURSES[i][0], COURSES[i][1]);
        const Flight *flight = play_state(play);
        assert_int_equal(test_outcome(play, 0), OUTCOME_WIN);
        assert_true(flight->time <= flight->world.par && flight->world.par < WORLD_PAR_MAX);
        play_free(play);
    }
}

TEST(a_maze_reads_back_from_its_file) {
    for (int seed = 0; seed < 40; seed++) {
        Rng rng = rng_new((uint64_t)seed, 0);
        Maze read, maze = seed == 0   ? MAZE_OF_TABLE
                          : seed == 1 ? MAZE_OF_TEXT
                                      : maze_build(3 + seed % 3, &rng);
        Text file = {0};
        maze_write(&file, &maze);
        assert_true(maze_read(&read, file.bytes, NULL));
        assert_memory_equal(&read, &maze, sizeof maze);
        text_free(&file);
    }
    Play *play = play_on("learning-maze", "room 1 1\nroom 2 1\nroom 1 2 0\nroom 2 2\nexit 2");
    assert_near(test_gauge(play, "first"), 5, 0);
    assert_near(test_gauge(play, "second"), 3, 0);
    play_free(play);
}

TEST(a_faulty_world_names_its_line) {
    static const struct {
        const char *game, *text, *reason;
        int line;
    } CASES[] = {
        {"ship", "field -1 -1 9 9\nport 5 5\nisland 5 5.5 1", "lies in an obstacle", 3},
        {"ship", "field 1 1 9 9\nport 5 5", "outside the field", 1},
        {"ship", "field -1 -1 9 9\nport 5 5\nroad 1 0", "has no row 'road'", 3},
        {"ship", "field -1 -1 9 1\nport 8 0\nisland 4 0 2", "finds no way", 2},
        {"car", "road 100 5", "first corner", 1},
        {"car", "road 100 0\nroad 0 1", "bends by more", 2},
        {"car", "road 100 0\nroad 100 0", "in the place", 2},
        {"car", "road 100 0\npar 5000", "from 1 to 400", 2},
        {"submarine", "seabed 50 40\nseabed 20 40\nwreck 9 9", "left to right", 2},
        {"submarine", "seabed 50 40\nwreck 90 60", "under the seabed", 2},
        {"slalom", "gate 0 300 310\ngate 9 100 110", "from 300", 2},
        {"learning-maze", "room 1 1\nroom 2 2\nexit 2", "no wall in common", 2},
        {"learning-maze", "room 1 1\nroom 1 1\nexit 1", "there already", 2},
        {"learning-maze", "room 1 1\nroom 1.5 1\nexit 1", "whole number", 2},
        {"learning-maze", "room 1 2\nroom 1 1\nroom 2 1\nexit 2", "needs a room", 4},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Config config = test_config("%s", CASES[i].game);
        Error error = {0};
        config.setup.data = CASES[i].text;
        assert_null(play_new(&config, LANG_EN, true, &error));
        assert_contains(error.message, CASES[i].reason);
        assert_int_equal(error.line, CASES[i].line);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_present_file_gives_the_same_flight_as_its_mission),
        cmocka_unit_test(every_game_reads_its_present_file),
        cmocka_unit_test(a_course_without_a_par_gets_one_that_best_makes),
        cmocka_unit_test(a_maze_reads_back_from_its_file),
        cmocka_unit_test(a_faulty_world_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
