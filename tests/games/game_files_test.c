/* Game files: their values against plain solvers and the built-in games, and their faults. */
#include "base/memory.h"
#include "games/defined/defined.h"
#include "play/catalogue.h"
#include "play/define.h"
#include "rules/referee.h"
#include "solve/atlas/atlas.h"
#include "support/playing.h"

#include <stdlib.h>
#include <string.h>

enum { PLACES = 8, HEAPS = 12 };

static const Game *define(const char *body) {
    Text text = {0};
    Error error = {0};
    text_printf(&text, "eggog-game 1\n%s", body);
    Definition *definition = defined_new(text.bytes, &error);
    if (!definition) {
        fail_msg("%d: %s\n%s", error.line, error.message, text.bytes);
    }
    text_free(&text);
    return &definition->game;
}

static const Game *define_fixture(const char *kind) {
    Text path = {0}, text = {0};
    text_printf(&path, "tests/fixtures/game/%s-1.game", kind);
    read_test_file(path.bytes, &text);
    const Game *game =
        game_define(text.bytes, text.length, NULL, (ListingOptions){0}, NULL, &(Error){0});
    assert_non_null(game);
    text_free(&path);
    text_free(&text);
    return game;
}

static void *started(const Game *game) {
    void *state = memory_new(game->size);
    Setup setup = game_default_setup(game);
    assert_true(game_start(game, &setup, state, NULL));
    return state;
}

/* Releases the game. Its own advice and theory must agree with the solver. */
static Solution solved(const Game *game) {
    void *state = started(game);
    Game bare = *game;
    bare.theory = NULL;
    Solver *solver = solver_new(&bare);
    Solution solution = {.is_exact = true, .value = game_outcome(game, state, 0)};
    if (game->turn(state) != TURN_OVER) {
        assert_true(solver_solve(solver, state, budget_for_play(), NULL, &solution));
        assert_true(solution.is_exact && (!game->theory || game->theory(state) == solution.value));
        Move move;
        Outcome after;
        if (game->advise(state, &(Rng){0}, &move, NULL)) {
            game_apply(game, state, &move);
            assert_true(solver_outcome(solver, state, 0, budget_for_play(), &after));
            assert_int_equal(after, solution.value);
        }
    }
    solver_free(solver);
    free(state);
    game_release(game);
    return solution;
}

static Atlas *atlas_of(const Game *game, AtlasKind kind) {
    void *state = started(game);
    Atlas *atlas = atlas_new(game, state, defined_name, kind, &(Error){0});
    assert_non_null(atlas);
    free(state);
    return atlas;
}

static bool heaps_win(const int *digits, int *heaps, int count, bool last_wins) {
    bool has_move = false;
    for (int i = 0; i < count; i++) {
        for (int size = heaps[i], take = 1; take <= size && take < 5; take++) {
            for (int left = 0; 2 * left <= size - take; left++) {
                if (digits[take] >> ((left > 0) + (size - take > 0)) & 1) {
                    heaps[i] = size - take - left;
                    heaps[count] = left;
                    bool loses = heaps_win(digits, heaps, count + (left > 0), last_wins);
                    heaps[i] = size;
                    has_move = true;
                    if (!loses) {
                        return true;
                    }
                }
            }
        }
    }
    return !has_move && !last_wins;
}

TEST(random_heaps_agree_with_a_plain_solver) {
    for (uint64_t seed = 0; seed < 400; seed++) {
        Rng rng = rng_new(seed, 0);
        int digits[5] = {0}, heaps[HEAPS], count = (int)rng_between(&rng, 1, 3);
        bool is_octal = seed % 2, last_wins = rng_below(&rng, 2);
        Text body = {0}, why = {0};
        text_printf(&body, "kind heaps\nlast %s\n%s", last_wins ? "wins" : "loses",
                    is_octal ? "octal 0." : "take");
        for (int take = 1, sure = (int)rng_between(&rng, 1, 4); take < 5; take++) {
            digits[take] = is_octal ? (int)rng_between(&rng, take == sure, 7)
                           : take == sure || rng_below(&rng, 2) ? 3
                                                                : 0;
            if (is_octal || digits[take]) {
                text_printf(&body, is_octal ? "%d" : " %d", is_octal ? digits[take] : take);
            }
        }
        text_add(&body, "\nheaps");
        for (int i = 0; i < count; i++) {
            heaps[i] = (int)rng_below(&rng, 1 + 11 / count);
            text_printf(&body, " %d", heaps[i]);
        }
        bool wins = heaps_win(digits, heaps, count, last_wins);
        const Game *game = define(body.bytes);
        void *state = started(game);
        if (game->turn(state) != TURN_OVER && !game->advise(state, &rng, &(Move){0}, &why) &&
            game->switches) {
            assert_contains(why.bytes, wins ? "Leave a special heap" : "This heap is special");
        }
        if (solved(game).value != (wins ? OUTCOME_WIN : OUTCOME_LOSS)) {
            fail_msg("%s", body.bytes);
        }
        free(state);
        text_free(&why);
        text_free(&body);
    }
}

/* A line that has not ended within so many moves is a draw. */
static int graph_value(const unsigned *edges, int at, int depth, int stuck) {
    int best = !edges[at] ? stuck : depth == 0 ? 0 : -1;
    for (int to = 0; depth > 0 && best < 1 && to < PLACES; to++) {
        if (edges[at] >> to & 1) {
            best = (int)max_int(best, -graph_value(edges, to, depth - 1, stuck));
        }
    }
    return best;
}

TEST(random_graphs_agree_with_a_plain_solver) {
    int draws = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Rng rng = rng_new(seed, 1);
        unsigned edges[PLACES] = {0};
        Text body = {0}, why = {0};
        text_printf(&body, "kind graph\nstart p0\nlast %s", seed % 2 ? "wins" : "loses");
        for (int from = 0; from < PLACES; from++) {
            text_printf(&body, "\np%d ->", from);
            for (int64_t left = rng_between(&rng, from == 0, 3); left > 0; left--) {
                int to = (int)rng_below(&rng, PLACES);
                edges[from] |= 1U << to;
                text_printf(&body, " p%d", to);
            }
        }
        int value = graph_value(edges, 0, PLACES, seed % 2 ? -1 : 1);
        const Game *game = define(body.bytes);
        void *state = started(game);
        game->advise(state, &rng, &(Move){0}, &why);
        assert_contains(why.bytes, value > 0 ? "Go where" : value < 0 ? "Every arrow" : "No arrow");
        Atlas *atlas = atlas_of(game, ATLAS_FOLDED);
        assert_true(atlas->count <= PLACES && atlas->places[0].value == value);
        atlas_free(atlas);
        assert_int_equal(solved(game).value, value);
        draws += value == 0;
        free(state);
        text_free(&why);
        text_free(&body);
    }
    assert_true(draws > 20);
}

static void check_same(const Game *file, const char *id) {
    Solution own = solved(file), built_in = solved(catalogue_find(id, NULL));
    assert_int_equal(own.value, built_in.value);
    assert_int_equal(own.plies, built_in.plies);
    assert_int_equal(own.positions, built_in.positions);
    assert_int_equal(own.finals, built_in.finals);
    assert_int_equal(own.wins[0], built_in.wins[0]);
}

TEST(files_give_the_values_and_counts_of_the_built_in_games) {
    check_same(define("kind heaps\nheaps 13\ntake 1..3"), "bachet");
    check_same(define_fixture("board"), "lone-queen");
    check_same(define_fixture("row"), "tic-tac-toe");
    check_same(define("kind row\nline 2 7 6\nline 9 5 1\nline 4 3 8\nline 2 9 4\nline 7 5 3\n"
                      "line 6 1 8\nline 2 5 8\nline 4 5 6"),
               "tic-tac-toe");
}

TEST(known_values) {
    Solution hexapawn = solved(shipped_find("hexapawn"));
    assert_true(hexapawn.value == OUTCOME_LOSS && hexapawn.positions == 135);
    assert_int_equal(solved(shipped_find("notakto")).value, OUTCOME_WIN);
    assert_int_equal(solved(shipped_find("mini-chess")).plies, 11);
    assert_int_equal(solved(define_fixture("heaps")).value, OUTCOME_WIN);
    assert_int_equal(solved(define_fixture("graph")).value, OUTCOME_WIN);
}

static int64_t count_lines(const Game *game, const void *state, int depth) {
    MoveList *moves = memory_resize(NULL, sizeof *moves);
    game_moves(game, state, moves);
    int64_t count = depth == 1 ? moves->count : 0;
    for (int i = 0; depth > 1 && i < moves->count; i++) {
        void *after = memory_copy(state, game->size);
        game_apply(game, after, &moves->items[i]);
        count += count_lines(game, after, depth - 1);
        free(after);
    }
    free(moves);
    return count;
}

/* The known counts of English draughts; no double jump comes so early. */
TEST(draughts_on_the_full_board_has_its_known_number_of_lines) {
    const Game *game = define("kind board\nboard .m.m.m.m/m.m.m.m./.m.m.m.m/......../......../"
                              "M.M.M.M./.M.M.M.M/M.M.M.M.\npiece M man\nmust take");
    void *state = started(game);
    assert_int_equal(count_lines(game, state, 4), 1469);
    assert_int_equal(count_lines(game, state, 5), 7361);
    free(state);
    game_release(game);
}

static Play *play_file(const char *body) {
    Config config = config_new(define(body), 1);
    config_seat(&config, "all=human", NULL, NULL);
    Play *play = test_start(&config);
    game_release(config.game);
    return play;
}

TEST(men_jump_again_and_are_crowned) {
    Play *play =
        play_file("kind board\nboard ...../...m./...../.m..m/M...M\npiece M man becomes D\n"
                  "piece D crowned\nmust take");
    test_refuse(play, "e1 d2", "you must");
    test_do(play, "a1 c3");
    test_refuse(play, "e1 d2", "jump again");
    test_do(play, "c3 e5; e2 d1; e5 d4; d1 c2");
    play_free(play);
}

TEST(a_royal_piece_knows_check_mate_and_stalemate) {
    Play *play = play_file("kind board\nboard k.../..../.K../...R\npiece K king royal");
    test_refuse(play, "b2 b3", "in check");
    test_do(play, "b2 c3; a4 a3; d1 d2; a3 a4; d2 a2");
    assert_int_equal(test_outcome(play, 0), OUTCOME_WIN);
    play_free(play);
    play = play_file("kind board\nboard k.../..../..../.Q.K\npiece K king royal");
    test_do(play, "b1 b2");
    assert_int_equal(test_outcome(play, 0), OUTCOME_DRAW);
    test_do(play, "undo; b1 b3; a4 b3");
    assert_int_equal(test_outcome(play, 0), OUTCOME_DRAW);
    play_free(play);
}

TEST(symmetry_folds_the_graph) {
    const Game *games[] = {define_fixture("row"), catalogue_find("tic-tac-toe", NULL),
                           define("kind heaps\nheaps 3 3\ntake any")};
    static const int PLAIN[] = {5478, 5478, 16}, FOLDED[] = {765, 765, 10};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Atlas *plain = atlas_of(games[i], ATLAS_PLAIN), *folded = atlas_of(games[i], ATLAS_FOLDED);
        assert_int_equal(plain->count, PLAIN[i]);
        assert_int_equal(folded->count, FOLDED[i]);
        atlas_free(plain);
        atlas_free(folded);
        game_release(games[i]);
    }
}

TEST(a_faulty_file_names_its_line) {
    static const struct {
        const char *body, *reason;
        int line;
    } CASES[] = {
        {"heaps 3", "no line: kind", 1},
        {"kind heap", "one of heaps", 2},
        {"kind heaps\ntake 1", "no line: heaps", 2},
        {"kind heaps\nheaps 3", "one rule", 3},
        {"kind heaps\nheaps 3\ntake 1\noctal 0.7", "one rule", 5},
        {"kind heaps\nheaps 1,000\ntake 1", "'000'", 3},
        {"kind heaps\nheaps 3\ntake 0", "from 1 to", 4},
        {"kind heaps\nheaps 3\ntake 1.5", "whole number", 4},
        {"kind heaps\nheaps 3\ntake 1\ntake 2", "already given on line 4", 5},
        {"kind heaps\nheaps 3\ntkae 1", "no line 'tkae'", 4},
        {"kind heaps\nheaps 40 40\noctal 0.77", "at most 60", 3},
        {"kind heaps\nheaps 900 900 900\ntake any", "2700 moves", 3},
        {"kind heaps\nheaps 3\ntake 1\nlast draws", "wins, loses", 5},
        {"kind graph\nstart x\na -> b", "'x'", 3},
        {"kind graph\nstart a\na -> А", "alphabet", 4},
        {"kind graph\nstart a\na -> b; c -> d", "one line or several", 4},
        {"kind graph\nstart a\na <-> b", "'<' is no name", 4},
        {"kind graph\nstart a\na -> {b c}", "'{b' is no name", 4},
        {"kind graph\nstart a\na -> \"Big Hall\"", "is no name", 4},
        {"kind graph\nstart a\na -> b.\nb -> c.", "'b.' is no name", 4},
        {"kind graph\nstart a\na -> b // first", "'//' is no name", 4},
        {"kind row\nline a b c; d e f", "one line or several", 3},
        {"kind row\nline a-b-c", "NAME NAME", 3},
        {"kind graph\nstart a\n-> a", "before it", 4},
        {"kind graph\nstart a\na b", "no line 'a'", 4},
        {"kind board\nboard ppp\nboard ..", "as many cells", 4},
        {"kind board\nboard Z..", "what Z is", 3},
        {"kind board\nboard Р..", "Latin letter", 3},
        {"kind board\nboard P..\ngoal P a1..a2", "off the board", 4},
        {"kind board\nboard P..\npiece P pawn walks up", "one of n, ne", 4},
        {"kind board\nboard P..\npiece Z pawn", "never comes", 4},
        {"kind board\nboard Rk\npiece K king royal", "in check", 3},
        {"kind row\nsize 3 3\nrow 4", "does not fit", 4},
        {"kind row\nsize 3 3\nrow 3\nline a b", "either", 4},
        {"kind row\nline a b a", "twice", 3},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Text text = {0};
        Error error = {0};
        text_printf(&text, "eggog-game 1\n%s\n", CASES[i].body);
        assert_null(defined_new(text.bytes, &error));
        assert_contains(error.message, CASES[i].reason);
        assert_int_equal(error.line, CASES[i].line);
        text_free(&text);
    }
    Error error = {0};
    assert_null(defined_new("eggog-game 2\nkind heaps", &error));
    assert_contains(error.message, "newer");
}

/* No line is passed over: one with a slip in its first word is refused, and blamed. */
TEST(every_line_of_every_shipped_file_is_read) {
    for (int i = 0; shipped_file(SHIPPED_RULES, i); i++) {
        const char *source = shipped_file(SHIPPED_RULES, i)->bytes;
        int line = 1;
        for (const char *at = source; *at; at = strchr(at, '\n') + 1, line++) {
            Text text = {0};
            Error error = {0};
            bool is_edge = strstr(at, " ->") == at + 1;
            text_printf(&text, "%.*s%s%s", (int)(at - source), source, is_edge ? "->" : "x", at);
            assert_null(defined_new(text.bytes, &error));
            assert_true(error.line == line || strncmp(at, "kind", 4) == 0);
            text_free(&text);
        }
    }
}

TEST(files_as_people_type_them_give_the_same_game) {
    static const char *const BODIES[] = {
        "# mine\n\n  KIND: Heaps\nHeaps:\t20, 9  # two\ntake 1; 3–4\n",
        "take 4 3 1\nlast wins\nheaps 20 9\ntitle From a -> b #2\nkind heaps",
        "kind heaps\nheaps 20 9\noctal 0,3033"};
    for (int i = 0; i < COUNT_OF(BODIES); i++) {
        Solution solution = solved(define(BODIES[i]));
        assert_true(solution.positions == 404 && solution.plies == 17);
    }
    assert_int_equal(
        solved(define("kind graph\nstart start\nstart→title,Take\ntitle-->Take")).plies, 1);
    assert_int_equal(
        solved(define("kind board\nboard p p p / … / PPP\ngoal P a3-c3\ngoal p c1…a1")).positions,
        135);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_heaps_agree_with_a_plain_solver),
        cmocka_unit_test(random_graphs_agree_with_a_plain_solver),
        cmocka_unit_test(files_give_the_values_and_counts_of_the_built_in_games),
        cmocka_unit_test(known_values),
        cmocka_unit_test(draughts_on_the_full_board_has_its_known_number_of_lines),
        cmocka_unit_test(men_jump_again_and_are_crowned),
        cmocka_unit_test(a_royal_piece_knows_check_mate_and_stalemate),
        cmocka_unit_test(symmetry_folds_the_graph),
        cmocka_unit_test(a_faulty_file_names_its_line),
        cmocka_unit_test(every_line_of_every_shipped_file_is_read),
        cmocka_unit_test(files_as_people_type_them_give_the_same_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
