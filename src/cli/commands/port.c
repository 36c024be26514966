#include "workshop/port/port.h"

#include "base/json.h"
#include "base/memory.h"
#include "base/words.h"
#include "cli/command.h"
#include "host/load_listing.h"
#include "host/reading.h"

#include <stdlib.h>

/* Whether it fits a Б3-34, and has no function or register that only an МК-61 has. */
static bool may_be_old(const Listing *listing) {
    const Program *program = &listing->program;
    bool is_operand[CALC_MAX_STEPS];
    program_find_operands(program, is_operand);
    for (int step = 0; step < program->length; step++) {
        const Opcode *opcode = opcode_info(program->code[step]);
        bool names_re = (opcode->use == USE_STORE || opcode->use == USE_RECALL) &&
                        opcode->reg == 0xE && !listing->steps[step].has_arrow;
        if (!is_operand[step] && (opcode->extended || names_re)) {
            return false;
        }
    }
    return program->length <= model_steps(MODEL_B3_34) && !program->has_value[0xE];
}

/* A listing that names no model is taken to be for the other family, if it can be. */
static bool load(Listing *listing, const char *path, Overrule overrule, Error *error) {
    ListingOptions options = listing_options((Overrule){0});
    options.is_only_shown = true;
    if (!load_listing_file(listing, path, options, error)) {
        return false;
    }
    Program *program = &listing->program;
    bool has_arrow = false;
    for (int step = 0; step < program->length; step++) {
        has_arrow |= listing->steps[step].has_arrow;
    }
    overrule.has_model = !program->has_model && may_be_old(listing) &&
                         (has_arrow || model_is_extended(overrule.model));
    overrule.model = MODEL_B3_34;
    program_overrule(program, overrule);
    return true;
}

static void write_json(const Port *port, Text *pmk) {
    Text out = {0};
    Json json = {.out = &out};
    json_begin_object(&json, NULL);
    json_int(&json, "before", port->before);
    json_int(&json, "after", port->listing.program.length);
    json_int(&json, "checked", port->checked);
    json_string(&json, "changes", port->changes);
    json_string(&json, "listing", text_string(pmk));
    json_end_object(&json);
    print_result(&out);
    text_free(&out);
}

static int deliver(const Args *args, Port *port, Model from) {
    const char *output = args_value(args, "output");
    Model to = port->listing.program.model;
    Text pmk = {.lang = args->lang};
    Error error = {.lang = args->lang};
    listing_write(&port->listing, LISTING_PMK, &pmk);
    bool is_written = !output || file_write(output, pmk.bytes, pmk.length, &error);
    if (is_written && args->json) {
        write_json(port, &pmk);
    } else if (!output) {
        print_result(&pmk);
    }
    text_free(&pmk);
    if (!is_written) {
        return report_error(output, &error);
    }
    if (model_is_extended(from) == model_is_extended(to)) {
        report(args->lang, N_("the listing was taken for the %s's, and the %s runs it as it is"),
               model_title(from), model_title(to));
        return STATUS_DONE;
    }
    report(args->lang, N_("steps: %d on the %s, %d on the %s; stops at which the two agreed: %d"),
           port->before, model_title(from), port->listing.program.length, model_title(to),
           port->checked);
    if (port->checked == 0) {
        report(args->lang, N_("the port could not be checked: on the inputs that were tried, the "
                              "original failed or ran on before its first stop"));
    }
    char *rest = port->changes;
    for (const char *line; (line = cut_line(&rest)) && *line;) {
        report(args->lang, "%s", line);
    }
    return STATUS_DONE;
}

static int run(const Args *args) {
    const char *path = args->operands[0];
    if (!args->overrule.has_model) {
        return usage_error(args, N_("name the model to port it to, such as --model mk61"));
    }
    Listing *listing = memory_new(sizeof *listing);
    Port *port = memory_new(sizeof *port);
    Error error = {.lang = args->lang};
    PortOptions options = {args->overrule.model, args_has(args, "assume-positive")};
    bool is_made =
        load(listing, path, args->overrule, &error) && port_listing(port, listing, options, &error);
    int status = is_made ? deliver(args, port, listing->program.model) : report_error(path, &error);
    free(listing);
    free(port);
    return status;
}

static const Option OPTIONS[] = {
    MODEL_OPTION,
    ANGLE_OPTION,
    {.name = "assume-positive",
     .help = N_("promise that [x] and {x} never get a negative number, which saves steps")},
    {.name = "output", .value = "FILE", .help = N_("write the listing there"), .letter = 'o'},
    FROM_OPTION(N_("how the listing is written, where it has two readings")),
    ENCODING_OPTION,
    {0},
};

const Command port_command = {
    .name = "port",
    .order = 86,
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("rewrite a listing for another model"),
    .details = N_("For an МК-61 it links RE to R0 where the program has КИП↑. For a Б3-34 it puts "
                  "steps in the place of the МК-61's functions, and moves RE. Labels, entries and "
                  "the interface go with the code. Both are run on the same inputs, and a "
                  "difference is an error."),
    .examples = "eggog port wolves.pmk --model mk61 -o wolves-61.pmk\n"
                "eggog port game.pmk --model b3-34 --assume-positive\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
