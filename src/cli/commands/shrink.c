#include <stdlib.h>

#include "base/memory.h"
#include "cli/shrinking.h"
#include "host/files.h"
#include "host/host.h"
#include "host/load_listing.h"
#include "host/reading.h"

/* --model names the result's model, and the file's own only where that has to be asked. */
static bool load(const Args *args, Listing *listing) {
    const char *path = args->operands[0];
    Overrule angle = {.has_angle = args->overrule.has_angle, .angle = args->overrule.angle};
    Text bytes = {0};
    Error error = {.lang = args->lang};
    bool is_read = file_read_program(path, &bytes, &error) &&
                   (load_listing_bytes(listing, &bytes, listing_options(angle), &error) ||
                    (listing->question == LISTING_ASKS_MODEL && args->overrule.has_model &&
                     load_listing_bytes(listing, &bytes, listing_options(args->overrule), &error)));
    text_free(&bytes);
    if (is_read) {
        report_listing_warnings(listing, path);
    } else {
        report_error(path, &error);
    }
    return is_read;
}

static int deliver(const Args *args, const ShrinkResult *result) {
    const char *output = args_value(args, "output");
    Text out = {.lang = args->lang};
    Error error = {.lang = args->lang};
    listing_write(&result->listing, LISTING_PMK, &out);
    /* A long search is not lost to a file that cannot be written. */
    bool is_written = output && file_write(output, out.bytes, out.length, &error);
    if (args->json) {
        Json json = {.out = &out};
        text_clear(&out);
        json_begin_object(&json, NULL);
        shrink_result_json(result, &json);
        json_end_object(&json);
    }
    if (args->json || !is_written) {
        print_result(&out);
    }
    text_free(&out);
    return output && !is_written ? report_error(output, &error)
           : host_interrupted()  ? STATUS_INTERRUPTED
                                 : STATUS_DONE;
}

static int run(const Args *args) {
    ShrinkOptions options = {.has_model = args->overrule.has_model,
                             .model = args->overrule.model,
                             .may_preload = args_has(args, "preload")};
    const char *keeps = args_value(args, "keeps");
    Error error = {.lang = args->lang};
    if (keeps && !shrink_parse_keeps(keeps, &options.keeps, &error)) {
        return report_error("--keeps", &error);
    }
    Listing *listing = memory_new(sizeof *listing);
    ShrinkResult *result = load(args, listing) ? shrink_for_user(args, listing, options) : NULL;
    int status = result ? deliver(args, result) : STATUS_BAD_INPUT;
    shrink_result_free(result);
    free(listing);
    return status;
}

static const Option OPTIONS[] = {
    {.name = "model",
     .value = "MODEL",
     .help = N_("the model that the result is for; mk61 allows its commands")},
    {.name = "keeps",
     .value = "FIELDS",
     .help = N_("what must stay the same at each stop, such as X,R1")},
    {.name = "preload", .help = N_("let spare registers hold constants and addresses")},
    {.name = "tested", .help = N_("allow a result that is tested, and not proved")},
    {.name = "output", .value = "FILE", .help = N_("write the listing there"), .letter = 'o'},
    {.name = "steps",
     .value = "N",
     .help = N_("the budget, in steps of the machine: some 100 million a second")},
    {.name = "seed", .value = "N", .help = N_("another seed gives another search")},
    {.name = "threads",
     .value = "N",
     .help = N_("work on N threads, of which 4 are of use; the result is the same")},
    ANGLE_OPTION,
    FROM_OPTION(N_("the file's format, where it has two readings: steps, rows, hex…")),
    ENCODING_OPTION,
    {0},
};

const Command shrink_command = {
    .name = "shrink",
    .order = 84,
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("find a shorter listing that does the same"),
    .details = N_("It keeps what the listing's interface reads, or what --keeps names, or else all "
                  "that a stop can show. The result is proved, or checked over the whole of the "
                  "declared ranges, unless --tested is given. The changes and the evidence go to "
                  "standard error. Ctrl-C gives the best so far."),
    .examples = "eggog shrink game.pmk -o short.pmk\n"
                "eggog shrink sum.pmk --keeps X,R1\n"
                "eggog shrink game.pmk --model mk61 --preload --tested --threads 4\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
