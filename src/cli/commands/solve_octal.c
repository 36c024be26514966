#include "cli/long_work.h"
#include "cli/show_scene.h"
#include "cli/solve_heap.h"
#include "host/report.h"

static const Option OPTIONS[] = {HEAP_OPTION, MEMORY_OPTION, PLOT_OPTION, SVG_OPTION, {0}};

static int run(const Args *args) {
    HeapRule rule;
    const char *reason = heap_rule_parse(&rule, args->operands[0]);
    if (reason) {
        report(args->lang, "'%s': %s", args->operands[0], tr(args->lang, reason));
        return STATUS_BAD_INPUT;
    }
    return solve_heap(args, rule);
}

const Command solve_octal_command = {
    .name = "solve octal",
    .order = 72,
    .operands = "CODE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("the Grundy values of an octal game, and their period"),
    .details = N_(
        "Digit k after the point says what may be left of a heap when k objects are taken from it: "
        "add 1 for nothing, 2 for one heap and 4 for two. Kayles is 0.77, and Dawson's chess "
        "0.137. "
        "Once a period is proved, any heap up to 10^18 is instant. Without --heap it looks for the "
        "period."),
    .examples = "eggog solve octal 0.77 --heap 1000000000000000\n"
                "eggog solve octal 0.137 --plot\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
