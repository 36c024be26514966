#include "cli/solve_working.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "games/defined/defined.h"
#include "host/files.h"
#include "rules/referee.h"
#include "solve/atlas/atlas.h"
#include "workshop/compile/compile.h"

#include <stdlib.h>
#include <string.h>

enum { SHEET_POSITIONS = 9 };

static const char *const FILES[] = {"graph", "csv", "sheet", "basic", "program"};

bool working_is_wanted(const Args *args) {
    bool is_wanted = args_has(args, "table");
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        is_wanted |= args_has(args, FILES[i]);
    }
    return is_wanted;
}

static bool ends_in(const char *path, const char *ending) {
    return strlen(path) >= strlen(ending) &&
           utf8_alike(path + strlen(path) - strlen(ending), ending);
}

static int check_files(const Args *args) {
    const char *inputs[] = {args->operand_count ? args->operands[0] : NULL,
                            args_value(args, "resume"), args_value(args, "data")};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const char *path = args_value(args, FILES[i]);
        for (int j = 0; path && strcmp(path, "-") != 0 && j < COUNT_OF(inputs); j++) {
            if (inputs[j] && file_is_same(path, inputs[j])) {
                return usage_error(args, N_("--%s would replace a file that is read"), FILES[i]);
            }
        }
    }
    const char *graph = args_value(args, "graph");
    return !graph || strcmp(graph, "-") == 0 || ends_in(graph, ".svg") || ends_in(graph, ".dot") ||
                   ends_in(graph, ".gv")
               ? STATUS_DONE
               : usage_error(args, N_("--graph writes a file that ends in .svg or .dot"));
}

int working_check(const Args *args) {
    static const char *const NEEDS[][2] = {
        {"levels", "--graph"}, {"count", "--sheet"}, {"seed", "--sheet"}, {"model", "--program"}};
    static const char *const FOR_ONE[] = {"plot", "svg", "nodes", "memory"};
    for (int i = 0; i < COUNT_OF(NEEDS); i++) {
        if (args_has(args, NEEDS[i][0]) && !args_has(args, NEEDS[i][1] + strlen("--"))) {
            return usage_error(args, N_("--%s needs %s"), NEEDS[i][0], NEEDS[i][1]);
        }
    }
    for (int i = 0; working_is_wanted(args) && i < COUNT_OF(FOR_ONE); i++) {
        if (args_has(args, FOR_ONE[i])) {
            return usage_error(
                args, N_("--%s is for one position: give it in a command of its own"), FOR_ONE[i]);
        }
    }
    return check_files(args);
}

/* Writes the text to an option's file, and frees it. */
static bool keep(const Args *args, const char *option, Text *text) {
    Error error = {.lang = args->lang};
    const char *path = args_value(args, option);
    bool is_kept = !path || file_write(path, text_string(text), text->length, &error);
    if (!is_kept) {
        report_error(path, &error);
    }
    text_free(text);
    return is_kept;
}

static bool write_tables(const Args *args, const Atlas *atlas) {
    Text out = {.lang = args->lang};
    if (args_has(args, "table") && args->json) {
        atlas_write_json(&(Json){.out = &out}, NULL, atlas, atlas->count);
    } else if (args_has(args, "table")) {
        atlas_write_table(&out, atlas);
    }
    if (out.length) {
        print_result(&out);
        text_clear(&out);
    }
    if (args_has(args, "csv")) {
        atlas_write_csv(&out, atlas);
    }
    return keep(args, "csv", &out);
}

static bool write_graph(const Args *args, const Atlas *atlas) {
    int64_t levels = 0;
    if (!args_int(args, "levels", 1, ATLAS_POSITIONS_MAX, &levels)) {
        return false;
    }
    const char *path = args_value(args, "graph");
    Text out = {.lang = args->lang};
    AtlasView view = {.levels = (int)levels};
    if (ends_in(path, ".dot") || ends_in(path, ".gv")) {
        atlas_write_dot(&out, atlas, &view);
    } else {
        atlas_write_svg(&out, atlas, &view, true);
    }
    if (!view.is_whole) {
        report(args->lang,
               N_("the graph shows %d of %d positions, down to level %d; --levels opens more, and "
                  "a .dot file holds all"),
               view.shown, atlas->count, view.levels);
    }
    return keep(args, "graph", &out);
}

static bool write_sheet(const Args *args, const Atlas *atlas) {
    int64_t count = SHEET_POSITIONS, seed = 1;
    Error error = {.lang = args->lang};
    Text out = {.lang = args->lang};
    if (!args_int(args, "count", 1, SHEET_POSITIONS_MAX, &count) ||
        !args_int(args, "seed", 0, INT64_MAX, &seed)) {
        return false;
    }
    if (!atlas_write_sheet(&out, atlas, (uint64_t)seed, (int)count, &error)) {
        report_error(NULL, &error);
        return false;
    }
    return keep(args, "sheet", &out);
}

static bool write_atlas(const Args *args, const Game *game, const void *state, AtlasKind kind) {
    Error error = {.lang = args->lang};
    Atlas *atlas = atlas_new(game, state, defined_name, kind, &error);
    if (!atlas) {
        report_error(args->operand_count ? args->operands[0] : NULL, &error);
        return false;
    }
    bool is_done = kind == ATLAS_PLAIN ? write_tables(args, atlas)
                                       : (!args_has(args, "graph") || write_graph(args, atlas)) &&
                                             (!args_has(args, "sheet") || write_sheet(args, atlas));
    atlas_free(atlas);
    return is_done;
}

static bool write_program(const Args *args, const Game *game, const char *basic,
                          const Declaration *seat) {
    CompileOptions options = {.model = args->overrule.has_model ? args->overrule.model : MODEL_MK61,
                              .assumes_positive = true,
                              .title = tr(args->lang, game->title),
                              .lang = args->lang};
    Compilation *result = compile_basic(basic, options);
    Text out = {.lang = args->lang};
    if (result->is_made) {
        if (seat->count > 0) {
            result->listing.program.declaration = *seat;
        }
        listing_write(&result->listing, LISTING_PMK, &out);
    } else {
        report(args->lang, N_("the strategy cannot be compiled: %s"), result->error.message);
    }
    bool is_written = result->is_made && keep(args, "program", &out);
    compilation_free(result);
    return is_written;
}

static bool write_strategy(const Args *args, const Game *game, const Setup *setup) {
    Error error = {.lang = args->lang};
    Text basic = {.lang = args->lang}, copy = {0};
    Declaration *seat = memory_new(sizeof *seat);
    bool is_done = setup
                       ? defined_strategy(game, setup, &basic, seat, &error)
                       : fail(&error, 0, N_("a strategy is for a whole game, and not for a save"));
    if (is_done) {
        text_add(&copy, text_string(&basic));
        is_done = keep(args, "basic", &copy) &&
                  (!args_has(args, "program") || write_program(args, game, basic.bytes, seat));
    } else {
        report_error(NULL, &error);
    }
    free(seat);
    text_free(&basic);
    return is_done;
}

int working_write(const Args *args, const Game *game, const Setup *setup, const void *state) {
    bool is_done = true;
    if (args_has(args, "table") || args_has(args, "csv")) {
        is_done = write_atlas(args, game, state, ATLAS_PLAIN);
    }
    if (is_done && (args_has(args, "graph") || args_has(args, "sheet"))) {
        is_done = write_atlas(args, game, state, ATLAS_FOLDED);
    }
    if (is_done && (args_has(args, "basic") || args_has(args, "program"))) {
        is_done = write_strategy(args, game, setup);
    }
    return is_done ? STATUS_DONE : STATUS_BAD_INPUT;
}
