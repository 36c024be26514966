/* A game file as it is being written: its value, graph, table, worksheet and strategy. Every
 * handler takes the file as `source`. */
#include "base/memory.h"
#include "games/defined/defined.h"
#include "rules/referee.h"
#include "scene/svg.h"
#include "solve/atlas/atlas.h"
#include "solve/explain.h"
#include "wasm/service.h"
#include "workshop/compile/compile.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS_SHOWN = 300, SHEET_POSITIONS = 9 };

static const SvgSize PICTURE_ROOM = {300, 240};

/* The last file that was read, with its atlases by AtlasKind once they are made. */
typedef struct {
    const Game *game;
    void *start;
    Atlas *atlases[2];
} Desk;

static bool open_source(Desk *desk, const Request *request, Error *error) {
    Text text = {0};
    Definition *definition = request_decoded(request, "source", &text, error)
                                 ? defined_new(text_string(&text), error)
                                 : NULL;
    text_free(&text);
    if (!definition || (desk->game && game_is_same(desk->game, &definition->game))) {
        game_release(definition ? &definition->game : NULL);
        return definition != NULL;
    }
    atlas_free(desk->atlases[ATLAS_PLAIN]);
    atlas_free(desk->atlases[ATLAS_FOLDED]);
    free(desk->start);
    game_release(desk->game);
    *desk = (Desk){&definition->game, .start = memory_new(definition->game.size)};
    Setup setup = game_default_setup(desk->game);
    return game_start(desk->game, &setup, desk->start, error);
}

static const Atlas *open_atlas(Desk *desk, const Request *request, AtlasKind kind, Error *error) {
    if (!open_source(desk, request, error)) {
        return NULL;
    }
    if (!desk->atlases[kind]) {
        desk->atlases[kind] = atlas_new(desk->game, desk->start, defined_name, kind, error);
    }
    return desk->atlases[kind];
}

static void send(Json *reply, const char *key, Text *text) {
    json_string(reply, key, text_string(text));
    text_free(text);
}

static bool is_format(const Request *request, const char *format) {
    const char *wanted = request_string(request, "format");
    return wanted && strcmp(wanted, format) == 0;
}

/* → {title, rules, svg}: quick, so that a fault or the board shows at once. */
static bool check(void *state, const Request *request, Json *reply, Error *error) {
    Desk *desk = state;
    if (!open_source(desk, request, error)) {
        return false;
    }
    Scene scene = {.lang = request->lang};
    Text svg = {.lang = request->lang};
    game_draw_bare(desk->game, desk->start, &scene);
    svg_write_panel(&svg, &scene.panels[0], PICTURE_ROOM);
    json_say(reply, "title", desk->game->title);
    json_say(reply, "rules", desk->game->help);
    send(reply, "svg", &svg);
    scene_free(&scene);
    return true;
}

/* → {value, text} */
static bool solve(void *state, const Request *request, Json *reply, Error *error) {
    Desk *desk = state;
    if (!open_source(desk, request, error)) {
        return false;
    }
    const Game *game = desk->game;
    Solver *solver = solver_new(game);
    Solution solution = {.is_exact = true, .positions = 1};
    if (game->turn(desk->start) == TURN_OVER) {
        solution.value = game_outcome(game, desk->start, 0);
    } else {
        solver_solve(solver, desk->start, budget_for_play(), NULL, &solution);
    }
    Text text = {.lang = request->lang};
    if (solution.is_exact) {
        explain_solution(&text, solver, game, desk->start, &solution);
    } else {
        text_say(&text,
                 N_("The game is too large to solve here: it has more than %lld positions. It can "
                    "still be played."),
                 (long long)solution.positions);
    }
    json_string(reply, "value", solution.is_exact ? outcome_id(solution.value) : NULL);
    send(reply, "text", &text);
    solver_free(solver);
    return true;
}

/* {root, levels, format?: "svg" | "dot" for a file} → {text, levels, shown, isWhole, count} */
static bool graph(void *state, const Request *request, Json *reply, Error *error) {
    const Atlas *atlas = open_atlas(state, request, ATLAS_FOLDED, error);
    if (!atlas) {
        return false;
    }
    Text text = {.lang = request->lang};
    AtlasView view = {.root = (int)clamp_int(request_int(request, "root", 0), 0, atlas->count - 1),
                      .levels = (int)clamp_int(request_int(request, "levels", 0), 0, atlas->count)};
    if (is_format(request, "dot")) {
        atlas_write_dot(&text, atlas, &view);
    } else {
        atlas_write_svg(&text, atlas, &view, is_format(request, "svg"));
    }
    send(reply, "text", &text);
    json_int(reply, "levels", view.levels);
    json_int(reply, "shown", view.shown);
    json_bool(reply, "isWhole", view.is_whole);
    json_int(reply, "count", atlas->count);
    return true;
}

/* {format?: "csv" | "json" for a file} → {text}, or else {table, seats} with the first rows */
static bool table(void *state, const Request *request, Json *reply, Error *error) {
    const Atlas *atlas = open_atlas(state, request, ATLAS_PLAIN, error);
    if (!atlas) {
        return false;
    }
    Text text = {.lang = request->lang};
    if (is_format(request, "csv")) {
        atlas_write_csv(&text, atlas);
    } else if (is_format(request, "json")) {
        atlas_write_json(&(Json){.out = &text}, NULL, atlas, atlas->count);
    } else {
        atlas_write_json(reply, "table", atlas, ROWS_SHOWN);
    }
    send(reply, "text", &text);
    json_begin_array(reply, "seats");
    for (int seat = 0; seat < atlas->seats; seat++) {
        game_print_seat(&text, &atlas->game, seat);
        send(reply, NULL, &text);
    }
    json_end_array(reply);
    return true;
}

/* {seed, count} → {text}: HTML */
static bool sheet(void *state, const Request *request, Json *reply, Error *error) {
    const Atlas *atlas = open_atlas(state, request, ATLAS_FOLDED, error);
    Text text = {.lang = request->lang};
    int count =
        (int)clamp_int(request_int(request, "count", SHEET_POSITIONS), 1, SHEET_POSITIONS_MAX);
    bool is_made =
        atlas &&
        atlas_write_sheet(&text, atlas, (uint64_t)request_int(request, "seed", 1), count, error);
    send(reply, "text", &text);
    return is_made;
}

/* → {basic, listing, steps, refusal}: `listing` is empty where there is a refusal. */
static bool strategy(void *state, const Request *request, Json *reply, Error *error) {
    Desk *desk = state;
    if (!open_source(desk, request, error)) {
        return false;
    }
    Setup setup = game_default_setup(desk->game);
    Text basic = {.lang = request->lang}, listing = {.lang = request->lang};
    Declaration *seat = memory_new(sizeof *seat);
    bool is_written = defined_strategy(desk->game, &setup, &basic, seat, error);
    if (is_written) {
        Compilation *result = compile_basic(
            basic.bytes, (CompileOptions){.model = MODEL_MK61,
                                          .assumes_positive = true,
                                          .title = tr(request->lang, desk->game->title),
                                          .lang = request->lang});
        if (result->is_made) {
            if (seat->count > 0) {
                result->listing.program.declaration = *seat;
            }
            listing_write(&result->listing, LISTING_PMK, &listing);
        }
        json_int(reply, "steps", result->steps);
        json_string(reply, "refusal", result->is_made ? NULL : result->error.message);
        compilation_free(result);
    }
    send(reply, "basic", &basic);
    send(reply, "listing", &listing);
    free(seat);
    return is_written;
}

static const Handler HANDLERS[] = {{"check", check},
                                   {"solve", solve},
                                   {"graph", graph},
                                   {"table", table},
                                   {"sheet", sheet},
                                   {"strategy", strategy},
                                   {0}};

const Service design_service = {.id = "design", .state_size = sizeof(Desk), .handlers = HANDLERS};
