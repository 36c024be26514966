#include "cli/calc_batch.h"

#include "host/host.h"
#include "host/load_listing.h"
#include "host/reading.h"
#include "host/report.h"
#include "panel/batch.h"

#include <signal.h>
#include <string.h>

static bool load(void *context, const char *path, Calc *calc, Error *error) {
    Listing *listing = context;
    if (strcmp(path, "-") == 0) {
        return fail(error, 0, N_("standard input holds the batch, so a listing needs a file"));
    }
    if (load_listing_quietly(listing, path, error) &&
        program_load(&listing->program, calc, error)) {
        report_listing_warnings(listing, path);
        return true;
    }
    return file_blame(path, error);
}

int calc_batch(const Args *args) {
    Listing listing;
    Batch batch;
    Overrule overrule = args->overrule;
    batch_init(&batch, overrule.has_model ? overrule.model : MODEL_MK61,
               (BatchHost){.context = &listing, .load = load, .interrupted = host_interrupted});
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
        Error error = {.lang = args->lang};
        text_clear(&out);
        host_catch_interrupt();
        if (line.length > 0 && !batch_line(&batch, line.bytes, &out, &error)) {
            error.line = number;
            status = report_error("-", &error);
        }
        signal(SIGINT, SIG_DFL); /* while it waits for a line there is nothing to report */
        if (out.length > 0) {
            print_result(&out);
            fflush(stdout);
        }
    }
    text_free(&line);
    text_free(&out);
    return host_interrupted() ? STATUS_INTERRUPTED : status;
}
