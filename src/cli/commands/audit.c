#include "base/memory.h"
#include "cli/game_options.h"
#include "cli/long_work.h"
#include "host/files.h"
#include "host/load_listing.h"
#include "host/report.h"
#include "host/shelf.h"
#include "play/inspection.h"

#include <stdio.h>
#include <stdlib.h>

static const Option OPTIONS[] = {
    {.name = "set",
     .value = "NAME=VALUE",
     .help = N_("a parameter; 'eggog games GAME' lists them")},
    {.name = "seat",
     .value = "N",
     .help = N_("the listing's seat, from 0; as in the book unless given")},
    {.name = "data", .value = "FILE", .help = N_("a course, a ticket or a matrix of your own")},
    {.name = "saves", .value = "DIR", .help = N_("write each finding there as a saved game")},
    MODEL_OPTION,
    ANGLE_OPTION,
    MEMORY_OPTION,
    {0},
};

static bool write_saves(const Inspection *inspection, const char *folder, Lang lang) {
    Error error = {.lang = lang};
    Text path = {0};
    text_add(&path, folder);
    bool is_written = file_make_folders(folder, &error);
    for (int kind = 0; is_written && kind < FINDING_KINDS; kind++) {
        const Text *save = &inspection->audit.findings[kind].save;
        if (save->length > 0) {
            text_clear(&path);
            text_printf(&path, "%s/%s-%s.save", folder, inspection->config.game->id,
                        finding_id(kind));
            is_written = file_write(text_string(&path), save->bytes, save->length, &error);
            if (is_written) {
                report(lang, N_("to see it: eggog play --resume %s"), text_string(&path));
            }
        }
    }
    if (!is_written) {
        report_error(text_string(&path), &error);
    }
    text_free(&path);
    return is_written;
}

static int present(const Args *args, const Inspection *inspection) {
    bool has_findings = audit_has_findings(&inspection->audit);
    const char *folder = args_value(args, "saves");
    Text out = {.lang = args->lang};
    if (args->json) {
        Json json = {.out = &out};
        json_begin_object(&json, NULL);
        inspection_write_json(&json, inspection);
        json_end_object(&json);
    } else {
        inspection_print(&out, inspection);
    }
    if (has_findings && !folder && !args->json) {
        text_printf(
            &out, "\n%s",
            tr(args->lang,
               N_("With --saves DIR each line is written as a save for 'eggog play --resume'.")));
    }
    print_result(&out);
    text_free(&out);
    if (folder && (has_findings || inspection->audit.findings[FINDING_LOSS].positions > 0)) {
        write_saves(inspection, folder, args->lang);
    }
    return has_findings                             ? STATUS_BAD_INPUT
           : audit_is_undecided(&inspection->audit) ? STATUS_UNDECIDED
                                                    : STATUS_DONE;
}

static int inspect(const Args *args, const Config *config, const Listing *listing) {
    int64_t seat = SEAT_NONE;
    Progress progress;
    Budget budget;
    if (!args_int(args, "seat", 0, config->game->max_seats - 1, &seat) ||
        !progress_begin(&progress, args, N_("auditing: %lld so far"), &budget)) {
        return STATUS_BAD_INPUT;
    }
    Inspection inspection;
    Error error = {.lang = args->lang};
    bool is_done = inspection_run(&inspection, config, listing, (int)seat, budget, &error);
    int status = !progress_end(&progress) ? STATUS_INTERRUPTED
                 : is_done                ? present(args, &inspection)
                                          : report_error(NULL, &error);
    inspection_free(&inspection);
    return status;
}

static bool read_listing(Listing *listing, const Game *game, const Args *args) {
    const char *source = args->operands[1];
    if (!inspection_is_source(source)) {
        return load_listing(listing, source, args->overrule, args->lang);
    }
    Shelf shelf = shelf_of_files();
    Error error = {.lang = args->lang};
    if (!inspection_read(listing, game, source, &shelf, &error)) {
        report_error(NULL, &error);
        return false;
    }
    program_overrule(&listing->program, args->overrule);
    return true;
}

static int run(const Args *args) {
    Config config;
    Text data = {0};
    Listing *listing = memory_new(sizeof *listing);
    int status = STATUS_BAD_INPUT;
    if (config_from_args(&config, args->operands[0], args, &data) &&
        read_listing(listing, config.game, args)) {
        status = inspect(args, &config, listing);
    }
    free(listing);
    text_free(&data);
    return status;
}

const Command audit_command = {
    .name = "audit",
    .order = 75,
    .operands = "GAME FILE",
    .min_operands = 2,
    .max_operands = 2,
    .summary = N_("test a listing against all that an opponent can do"),
    .details = N_(
        "Reports illegal moves, false claims, errors, hangs and thrown-away wins, each with its "
        "shortest line. A simulator's listing is run beside the game's own equations instead. "
        "FILE can also be book (the imported listing) or example (ours). The exit status is 1 if "
        "anything is found."),
    .examples = "eggog audit bachet example --set heap=21\n"
                "eggog audit nim book --saves findings\n"
                "eggog audit lone-pawn my-pawn.pmk --seat 1 --json\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
