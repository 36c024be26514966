#include "workshop/compile/compile.h"

#include <stdio.h>
#include <string.h>

#include "base/path.h"
#include "base/utf8.h"
#include "basic/program.h"
#include "cli/shrinking.h"
#include "host/reading.h"

/* The file's name, less its folder and its ending. */
static void find_title(const char *path, char *title, size_t size) {
    const char *name = path_name(path);
    bool is_fit =
        strcmp(path, "-") != 0 && utf8_is_valid(name, strlen(name)) && !strpbrk(name, "\r\n");
    utf8_copy_span(title, size, name, is_fit ? path_ending(name) : name);
}

static int deliver(const Args *args, const Compilation *result) {
    const char *path = args->operands[0], *output = args_value(args, "output");
    Text out = {.lang = args->lang}, aside = {.lang = args->lang};
    Error error = {.lang = args->lang};
    int status = STATUS_DONE;
    if (!result->is_made) {
        status = report_error(path, &result->error);
        compilation_write_refusal(result, &aside);
    } else {
        listing_write(&result->listing, LISTING_PMK, &out);
        if (output && !file_write(output, out.bytes, out.length, &error)) {
            status = report_error(output, &error);
        } else if (output) {
            report(args->lang, N_("steps: %d of %d; registers needed: %d; preloaded: %d"),
                   result->steps, model_steps(result->model), result->registers, result->preloads);
        }
        if (result->checked == 0) {
            report_error(path, &result->error);
        }
        if (args_has(args, "costs")) {
            compilation_write_costs(result, &aside);
        }
    }
    fputs(text_string(&aside), stderr);
    if (args->json) {
        text_clear(&out);
        compilation_write_json(result, &(Json){.out = &out}, NULL);
    }
    if (args->json || (result->is_made && !output)) {
        print_result(&out);
    }
    text_free(&out);
    text_free(&aside);
    return status;
}

/* The costs of the lines stay those from before. */
static void shrink_further(const Args *args, Compilation *result) {
    ShrinkOptions options = {.may_preload = !args_has(args, "no-preload")};
    ShrinkResult *shorter = shrink_for_user(args, &result->listing, options);
    if (shorter) {
        for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
            result->preloads +=
                shorter->listing.program.has_value[reg] - result->listing.program.has_value[reg];
        }
        result->listing = shorter->listing;
        result->steps = shorter->after;
    }
    shrink_result_free(shorter);
}

static int run(const Args *args) {
    const char *path = args->operands[0], *dialect = args_value(args, "dialect");
    const char *output = args_value(args, "output");
    char title[128];
    find_title(path, title, sizeof title);
    bool shrinks = args_has(args, "shrink") || args_has(args, "tested");
    CompileOptions options = {.model = args->overrule.has_model ? args->overrule.model : MODEL_MK61,
                              .assumes_positive = args_has(args, "assume-positive"),
                              .forgoes_preloads = args_has(args, "no-preload"),
                              .effort = shrinks ? EFFORT_LONG : EFFORT_FULL,
                              .title = title,
                              .lang = args->lang};
    if (dialect && !basic_dialect_find(dialect, &options.dialect)) {
        return usage_error(args,
                           N_("there is no dialect '%s': choose book, minimal, microsoft or quick"),
                           dialect);
    }
    if (output && file_is_same(path, output)) {
        return usage_error(args, N_("the listing would replace its own source, %s"), path);
    }
    Text bytes = {0}, text = {0};
    Error error = {.lang = args->lang};
    bool is_read =
        file_read(path, &bytes, &error) &&
        basic_decode(reading_encoding(), text_string(&bytes), bytes.length, &text, &error);
    text_free(&bytes);
    if (!is_read) {
        text_free(&text);
        return report_error(path, &error);
    }
    Compilation *result = compile_basic(text_string(&text), options);
    if (result->is_made && shrinks) {
        shrink_further(args, result);
    }
    int status = deliver(args, result);
    compilation_free(result);
    text_free(&text);
    return status;
}

static const Option OPTIONS[] = {
    MODEL_OPTION,
    {.name = "assume-positive",
     .help = N_("promise that INT never gets a negative number, which saves steps")},
    {.name = "no-preload",
     .help = N_("keep numbers and addresses in the steps, not in spare registers")},
    {.name = "shrink",
     .help = N_("then shorten it as eggog shrink --preload does, which takes some seconds")},
    {.name = "tested", .help = N_("with --shrink, allow a result that is tested, and not proved")},
    {.name = "output", .value = "FILE", .help = N_("write the listing there"), .letter = 'o'},
    {.name = "costs", .help = N_("show the steps that each line takes")},
    {.name = "dialect",
     .value = "NAME",
     .help = N_("book, minimal, microsoft or quick; by default it is told from the text")},
    ENCODING_OPTION,
    {0},
};

const Command compile_command = {
    .name = "compile",
    .order = 82,
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("turn a BASIC program into a listing for the calculator"),
    .details =
        N_("The listing is for the МК-61 unless --model names another. PRINT stops with up to "
           "four numbers on the stack, and INPUT stops for them to be typed; their texts "
           "become the messages that eggog play shows. The listing is run beside the BASIC "
           "program before it is written."),
    .examples = "eggog compile game.bas -o game.pmk\n"
                "eggog compile game.bas --model b3-34 --assume-positive --costs\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
