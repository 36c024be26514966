#include "workshop/chart/chart.h"

#include "base/memory.h"
#include "base/path.h"
#include "basic/program.h"
#include "cli/command.h"
#include "host/load_listing.h"
#include "host/reading.h"
#include "play/file_kind.h"

#include <stdlib.h>
#include <string.h>

static bool chart_basic(Chart *chart, const Text *bytes, BasicDialect dialect, Error *error) {
    Text text = {0};
    bool is_made =
        basic_decode(reading_encoding(), text_string(bytes), bytes->length, &text, error) &&
        chart_of_basic(chart, text_string(&text), dialect, error);
    text_free(&text);
    return is_made;
}

static bool chart_listing(Chart *chart, const Text *bytes, const Args *args, Error *error) {
    Listing *listing = memory_new(sizeof *listing);
    ListingOptions options = listing_options(args->overrule);
    options.is_only_shown = true;
    bool is_made = load_listing_bytes(listing, bytes, options, error);
    if (is_made) {
        report_listing_warnings(listing, args->operands[0]);
        chart_of_listing(chart, listing);
    }
    free(listing);
    return is_made;
}

static bool is_basic(const Args *args, const Text *bytes) {
    const char *ending = path_ending(args->operands[0]);
    KindId kind = file_kind(text_string(bytes), bytes->length).id;
    bool is_named = strcmp(ending, ".bas") == 0 || strcmp(ending, ".BAS") == 0;
    return args_has(args, "dialect") ||
           (!args_has(args, "from") && (kind == KIND_BASIC || is_named));
}

static int run(const Args *args) {
    const char *path = args->operands[0], *output = args_value(args, "output");
    const char *wanted = args_value(args, "to"), *name = args_value(args, "dialect");
    const char *ending = output ? path_ending(output) : "";
    ChartFormat format = CHART_TEXT;
    BasicDialect dialect = BASIC_AUTO;
    if (*ending) {
        chart_format_parse(ending + 1, &format);
    }
    if (wanted && !chart_format_parse(wanted, &format)) {
        return usage_error(args, N_("'%s' is not a format of charts: svg, dot or text"), wanted);
    }
    if (name && !basic_dialect_find(name, &dialect)) {
        return usage_error(
            args, N_("there is no dialect '%s': choose book, minimal, microsoft or quick"), name);
    }
    if (output && file_is_same(path, output)) {
        return usage_error(args, N_("the chart would replace its own program, %s"), path);
    }
    Chart chart = {.lang = args->lang};
    Text bytes = {0}, out = {.lang = args->lang};
    Error error = {.lang = args->lang};
    bool is_made = file_read_program(path, &bytes, &error) &&
                   (is_basic(args, &bytes) ? chart_basic(&chart, &bytes, dialect, &error)
                                           : chart_listing(&chart, &bytes, args, &error));
    int status = is_made ? STATUS_DONE : report_error(path, &error);
    if (is_made) {
        chart_write(&chart, format, &out);
    }
    if (is_made && !output) {
        print_result(&out);
    } else if (is_made && !file_write(output, out.bytes, out.length, &error)) {
        status = report_error(output, &error);
    }
    chart_free(&chart);
    text_free(&bytes);
    text_free(&out);
    return status;
}

static const Option OPTIONS[] = {
    {.name = "to", .value = "FORMAT", .help = N_("text (the default), svg or dot")},
    {.name = "output",
     .value = "FILE",
     .help = N_("write the chart there, in the format that its ending names"),
     .letter = 'o'},
    MODEL_OPTION,
    {.name = "dialect",
     .value = "NAME",
     .help = N_("book, minimal, microsoft or quick; by default it is told from the text")},
    FROM_OPTION(N_("how the listing is written, where it has two readings")),
    ENCODING_OPTION,
    {0},
};

const Command chart_command = {
    .name = "chart",
    .order = 88,
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("draw the flowchart of a listing or a BASIC program"),
    .details = N_("Runs of steps are turned back into formulas. A К jump is followed where the "
                  "file tells what its register holds: add a line such as '# R7: 92' for one that "
                  "is typed by hand."),
    .examples = "eggog chart game.pmk\n"
                "eggog chart game.bas -o game.svg\n",
    .options = OPTIONS,
    .run = run,
};
