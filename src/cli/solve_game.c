#include "cli/solve_game.h"

#include "base/json.h"
#include "base/memory.h"
#include "cli/game_options.h"
#include "cli/long_work.h"
#include "cli/show_scene.h"
#include "cli/solve_working.h"
#include "host/report.h"
#include "host/shelf.h"
#include "play/catalogue.h"
#include "rules/definition.h"
#include "rules/referee.h"
#include "solve/explain.h"
#include "solve/strategy.h"

#include <stdlib.h>

/* Where a formula gives the value, the search only adds the distance, and is not worth more. */
enum { THEORY_NODES = 100000000, THEORY_MEMORY = 128 << 20 };

static void write_json(Text *out, const Game *game, const void *state, const Solution *solution) {
    Json json = {.out = out};
    Text words = {.lang = out->lang};
    bool is_over = game->turn(state) == TURN_OVER;
    json_begin_object(&json, NULL);
    json_string(&json, "value", solution->is_exact ? outcome_id(solution->value) : NULL);
    if (!is_over) {
        move_print(&words, game, state, &solution->move);
    }
    json_string(&json, "move", is_over ? NULL : text_string(&words));
    if (solution->plies == PLIES_UNKNOWN) {
        json_null(&json, "plies");
    } else {
        json_int(&json, "plies", solution->plies);
    }
    json_int(&json, "positions", (int64_t)solution->positions);
    json_int(&json, "seat", is_over ? 0 : game->turn(state));
    json_string(&json, "method",
                (const char *[]){"retrograde", "search", "theory", "strategy"}[solution->method]);
    json_end_object(&json);
    text_free(&words);
}

static int present(const Args *args, Solver *solver, const Game *game, const void *state,
                   const Solution *solution) {
    Scene scene = {.lang = args->lang};
    Text out = {.lang = args->lang};
    explain_draw(&scene, game, state, solution);
    if (args->json) {
        write_json(&out, game, state, solution);
    } else {
        explain_solution(&out, solver, game, state, solution);
    }
    int status = show_result(args, &out, &scene);
    text_free(&out);
    scene_free(&scene);
    return status;
}

/* Before a game fills all the memory, its own advice gets a chance to prove the value. */
static bool solve_by_strategy(const Args *args, const Game *game, const void *state, Budget budget,
                              Solution *solution) {
    if (!game->advise || game->theory || game_seats(game, state) != 2 || args_has(args, "nodes") ||
        args_has(args, "memory")) {
        return false;
    }
    budget.nodes = budget_for_play().nodes;
    Solver *solver = solver_new(game);
    bool is_large = solver_solve(solver, state, budget, NULL, solution) && !solution->is_exact;
    solver_free(solver);
    return is_large && strategy_prove(game, state, &budget, solution);
}

static int solve(const Args *args, const Game *game, const Setup *setup, const void *state) {
    if (working_is_wanted(args)) {
        return working_write(args, game, setup, state);
    }
    const char *name = game_name(game, args->lang);
    const char *reason = solver_declines(game, state);
    if (reason) {
        report(args->lang, N_("%s cannot be solved: %s"), name, tr(args->lang, reason));
        return STATUS_BAD_INPUT;
    }
    Progress progress;
    Budget budget;
    int64_t nodes = game->theory ? THEORY_NODES : INT64_MAX;
    if (!args_int(args, "nodes", 1, INT64_MAX, &nodes) ||
        !progress_begin(&progress, args, N_("solving: %lld positions"), &budget)) {
        return STATUS_BAD_INPUT;
    }
    budget.nodes = (uint64_t)nodes;
    budget.memory = game->theory && !args_has(args, "memory") ? THEORY_MEMORY : budget.memory;
    Solver *solver = solver_new(game);
    Solution solution = {.is_exact = true, .positions = 1};
    if (game->turn(state) == TURN_OVER) {
        solution.value = game_outcome(game, state, 0);
    } else if (!solve_by_strategy(args, game, state, budget, &solution)) {
        solver_solve(solver, state, budget, NULL, &solution);
    }
    int status = STATUS_BAD_INPUT;
    if (!progress_end(&progress)) {
        status = STATUS_INTERRUPTED;
    } else if (solution.is_exact || args_has(args, "nodes")) {
        status = present(args, solver, game, state, &solution);
    } else {
        report(args->lang,
               N_("%s is too large: it has more than %lld positions, and they will not all fit in "
                  "%lld MB. Raise --memory, or give --nodes to get the best move that a search "
                  "finds"),
               name, (long long)solution.positions, (long long)(budget.memory >> 20));
    }
    solver_free(solver);
    return status;
}

static int solve_save(const Args *args, const char *id, const char *path) {
    if (args_has(args, "set") || args_has(args, "data")) {
        return usage_error(args, N_("--%s cannot change a saved game"),
                           args_has(args, "set") ? "set" : "data");
    }
    Play *play = play_from_file(path, args->lang);
    if (!play) {
        return STATUS_BAD_INPUT;
    }
    Error error = {.lang = args->lang};
    const Game *saved = play_config(play)->game;
    const Game *named = id ? game_named(id, args->overrule, &error) : game_keep(saved);
    bool is_same = named && game_is_same(named, saved);
    if (named && !is_same) {
        fail(&error, 0, N_("this is a game of %s, not of %s"), saved->id, id);
    }
    game_release(named);
    int status = is_same ? solve(args, saved, NULL, play_state(play)) : report_error(path, &error);
    play_free(play);
    return status;
}

int solve_game(const Args *args, const char *id) {
    if (args_has(args, "resume")) {
        return solve_save(args, id, args_value(args, "resume"));
    }
    Config config;
    Text data = {0};
    int status = STATUS_BAD_INPUT;
    if (config_from_args(&config, id, args, &data)) {
        Error error = {.lang = args->lang};
        void *state = memory_new(config.game->size);
        status = game_start(config.game, &config.setup, state, &error)
                     ? solve(args, config.game, &config.setup, state)
                     : report_error(args_value(args, "data"), &error);
        free(state);
    }
    game_release(config.game);
    text_free(&data);
    return status;
}
