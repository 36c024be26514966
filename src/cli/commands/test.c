/* eggog test: the examples that listings declare. */
#include "base/memory.h"
#include "cli/command.h"
#include "host/load_listing.h"
#include "program/examine.h"

#include <limits.h>
#include <stdlib.h>

static bool test_file(const Args *args, const char *path, Json *json) {
    Listing *listing = memory_new(sizeof *listing);
    Examination examination = {0};
    Error error = {.lang = args->lang};
    bool is_run = load_listing_file(listing, path, listing_options(args->overrule), &error) &&
                  examination_run(&examination, &listing->program, &error);
    if (is_run) {
        report_listing_warnings(listing, path);
    } else {
        report_error(path, &error);
    }
    if (args->json) {
        json_begin_object(json, NULL);
        json_string(json, "file", path);
        json_string(json, "error", is_run ? NULL : error.message);
        examination_write_json(json, &examination);
        json_end_object(json);
    } else if (is_run) {
        Text out = {.lang = args->lang};
        examination_print(&out, &examination, path);
        print_result(&out);
        text_free(&out);
    }
    bool is_passed = examination_is_passed(&examination);
    examination_free(&examination);
    free(listing);
    return is_passed;
}

static int run(const Args *args) {
    Text out = {.lang = args->lang};
    Json json = {.out = &out};
    json_begin_array(&json, NULL);
    bool is_passed = true;
    for (int i = 0; i < args->operand_count; i++) {
        is_passed &= test_file(args, args->operands[i], &json);
    }
    json_end_array(&json);
    if (args->json) {
        print_result(&out);
    }
    text_free(&out);
    return is_passed ? STATUS_DONE : STATUS_BAD_INPUT;
}

static const Option OPTIONS[] = {
    MODEL_OPTION,
    ANGLE_OPTION,
    ENCODING_OPTION,
    FROM_OPTION(N_("how the listing is written, where it has two readings")),
    {0},
};

const Command test_command = {
    .name = "test",
    .order = 35,
    .operands = "FILE…",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = N_("run the examples that a listing declares"),
    .details = N_("It also searches the declared ranges for ЕГГОГ and hangs, and names the steps "
                  "that were never reached. It exits 1 if an example fails, or there is none."),
    .examples = "eggog test lander.pmk\n"
                "eggog test games/*.pmk --json\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
