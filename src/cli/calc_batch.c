#include "cli/calc_batch.h"

#include "host/host.h"
#include "host/load_listing.h"
#include "host/reading.h"
#include "host/report.h"
#include "panel/batch.h"

#include <string.h>

static bool load(void *context, const char *path, Calc *calc, Error *error) {
    Listing *listing = context;
    if (strcmp(path, "-") == 0) {
        return fail(error, 0, N_("standard input holds the batch, so a listing needs a file"));
    }
    ListingOptions options = listing_options((Overrule){0});
    options.is_only_shown = true; /* the batch has its model already */
    if (load_listing_file(listing, path, options, error) &&
        program_load(&listing->program, calc, error)) {
        report_listing_warnings(listing, path);
        return true;
    }
    return file_blame(path, error);
}

static void answer_in_json(const Batch *batch, int number, const Text *fields, const Error *error) {
    Text out = {0};
    Text doubt = {.lang = fields->lang};
    Json json = {.out = &out};
    if (calc_is_in_doubt(&batch->calc)) {
        calc_say_doubt(&batch->calc, &doubt);
    }
    json_begin_object(&json, NULL);
    json_int(&json, "line", number);
    json_raw(&json, "fields", fields->length > 0 ? text_string(fields) : "null");
    json_string(&json, "error", error != NULL ? error->message : NULL);
    json_string(&json, "doubt", doubt.length > 0 ? text_string(&doubt) : NULL);
    json_end_object(&json);
    print_result(&out);
    text_free(&out);
    text_free(&doubt);
}

static void report_doubt(const Calc *calc, int number, Lang lang) {
    Text doubt = {.lang = lang};
    calc_say_doubt(calc, &doubt);
    Error error = {.lang = lang};
    fail(&error, number, "%s", text_string(&doubt));
    report_error("-", &error);
    text_free(&doubt);
}

static bool obey(Batch *batch, Text *line, int number, Text *out) {
    Error error = {.lang = out->lang};
    bool was_in_doubt = calc_is_in_doubt(&batch->calc);
    text_clear(out);
    host_catch_interrupt();
    bool ok = line->length == 0 || batch_line(batch, line->bytes, out, &error);
    host_release_interrupt(); /* while it waits for a line there is nothing to report */
    if (!ok) {
        error.line = number;
        report_error("-", &error);
    }
    if (calc_is_in_doubt(&batch->calc) && !was_in_doubt) {
        report_doubt(&batch->calc, number, out->lang);
    }
    if (batch->is_json) {
        answer_in_json(batch, number, out, ok ? NULL : &error);
    } else if (out->length > 0) {
        print_result(out);
    }
    fflush(stdout);
    return ok;
}

int calc_batch(const Args *args) {
    Listing listing;
    Batch batch;
    Overrule overrule = args->overrule;
    batch_init(&batch, overrule.has_model ? overrule.model : MODEL_MK61,
               (BatchHost){.context = &listing, .load = load, .interrupted = host_interrupted});
    batch.is_json = args->json;
    batch.calc.state.angle = overrule.has_angle ? overrule.angle : ANGLE_RADIANS;
    if (args->operand_count > 0 &&
        !(load_listing(&listing, args->operands[0], args->overrule, args->lang) &&
          program_boot(&listing.program, &batch.calc, NULL))) {
        return STATUS_BAD_INPUT;
    }
    Text line = {0};
    Text out = {.lang = args->lang};
    int status = STATUS_DONE;
    for (int number = 1; !host_interrupted() && file_read_line(stdin, &line); number++) {
        status = obey(&batch, &line, number, &out) ? status : STATUS_BAD_INPUT;
    }
    text_free(&line);
    text_free(&out);
    return host_interrupted() ? STATUS_INTERRUPTED : status;
}
