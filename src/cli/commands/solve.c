#include "cli/long_work.h"
#include "cli/show_scene.h"
#include "cli/solve_game.h"
#include "cli/solve_working.h"

static const Option OPTIONS[] = {
    {.name = "set",
     .value = "NAME=VALUE",
     .help = N_("a parameter; 'eggog games GAME' lists them")},
    {.name = "data", .value = "FILE", .help = N_("a course, a ticket or a matrix of your own")},
    {.name = "resume", .value = "FILE", .help = N_("solve the position of a saved game")},
    {.name = "nodes",
     .value = "N",
     .help = N_("try at most N moves, and settle for the best found")},
    DATA_FROM_OPTION,
    ENCODING_OPTION,
    MEMORY_OPTION,
    PLOT_OPTION,
    SVG_OPTION,
    {.name = "graph", .value = "FILE", .help = N_("write the game's graph, as .svg or .dot")},
    {.name = "levels", .value = "N", .help = N_("how many moves deep the graph goes")},
    {.name = "table", .help = N_("print every position with its value and best moves")},
    {.name = "csv", .value = "FILE", .help = N_("write that table for a spreadsheet")},
    {.name = "sheet",
     .value = "FILE",
     .help = N_("write a worksheet and its answers, as HTML to print")},
    {.name = "count", .value = "N", .help = N_("the positions on the worksheet; 9 unless given")},
    {.name = "seed", .value = "N", .help = N_("the number of the worksheet; 1 unless given")},
    {.name = "basic",
     .value = "FILE",
     .help = N_("for a file of heaps, write the winning strategy as BASIC")},
    {.name = "program",
     .value = "FILE",
     .help = N_("write that strategy as a calculator's listing")},
    MODEL_OPTION,
    {0},
};

static int run(const Args *args) {
    if (args->operand_count == 0 && !args_has(args, "resume")) {
        return usage_error(args, N_("'%s' needs %s"), "solve", "GAME");
    }
    int status = working_check(args);
    return status != STATUS_DONE ? status
                                 : solve_game(args, args->operand_count ? args->operands[0] : NULL);
}

const Command solve_command = {
    .name = "solve",
    .order = 70,
    .operands = "GAME|FILE",
    .max_operands = 1,
    .summary = N_("who wins a position, by which move, and why"),
    .details = N_(
        "Solves any game or puzzle without chance or secrets, by listing its positions and working "
        "back from the ends. The picture is the position, with the special positions marked where "
        "the game has them."),
    .examples = "eggog solve wolves-and-goat --set wolves=4\n"
                "eggog solve nim --set a=3 --set b=5 --set c=7 --plot\n"
                "eggog solve wythoff --svg wythoff.svg\n"
                "eggog solve hexapawn --graph hexapawn.svg --sheet lesson.html\n"
                "eggog solve my.game --table\n"
                "eggog solve squares --basic squares.bas --program squares.pmk\n"
                "eggog solve --resume game.save --json\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
