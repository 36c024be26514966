#include "cli/long_work.h"
#include "cli/show_scene.h"
#include "cli/solve_game.h"
#include "cli/solve_heap.h"

static const Option OPTIONS[] = {
    HEAP_OPTION,
    {.name = "set",
     .value = "NAME=VALUE",
     .help = N_("a parameter; 'eggog games GAME' lists them")},
    {.name = "resume", .value = "FILE", .help = N_("solve the position of a saved game")},
    MEMORY_OPTION,
    PLOT_OPTION,
    SVG_OPTION,
    {0},
};

static int run(const Args *args) {
    if (!args_has(args, "heap")) {
        return solve_game(args, "grundy");
    }
    if (args_has(args, "set") || args_has(args, "resume")) {
        return usage_error(args, N_("--heap goes with neither --set nor --resume"));
    }
    return solve_heap(args, heap_rule_grundy());
}

const Command solve_grundy_command = {
    .name = "solve grundy",
    .order = 71,
    .operands = "",
    .summary = N_("the Grundy value of a heap in Grundy's game"),
    .details =
        N_("A move splits a heap into two unequal heaps. The picture is a plot of the values up to "
           "the heap. Without --heap it solves a position of the game, as 'eggog solve' does."),
    .examples = "eggog solve grundy --heap 1000\n"
                "eggog solve grundy --heap 100000 --plot --svg values.svg\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
