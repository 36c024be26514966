#include "base/memory.h"
#include "cli/game_options.h"
#include "cli/long_work.h"
#include "host/calc_desk.h"
#include "host/files.h"
#include "host/load_listing.h"
#include "host/report.h"
#include "host/shelf.h"
#include "panel/replay.h"
#include "play/inspection.h"
#include "rules/definition.h"
#include "tui/panel/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Option OPTIONS[] = {
    {.name = "set",
     .value = "NAME=VALUE",
     .help = N_("a parameter; 'eggog games GAME' lists them")},
    {.name = "seat",
     .value = "N",
     .help = N_("the listing's seat, from 0; as in the book unless given")},
    {.name = "data", .value = "FILE", .help = N_("a course, a ticket or a matrix of your own")},
    {.name = "saves", .value = "DIR", .help = N_("write each finding there as a saved game")},
    {.name = "debug",
     .value = "KIND",
     .help = N_("open the debugger just before the bad reply of that kind of finding, or 'first'")},
    MODEL_OPTION,
    ANGLE_OPTION,
    DATA_FROM_OPTION,
    ENCODING_OPTION,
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
            text_printf(&path, "%s/", folder);
            game_add_stem(&path, inspection->config.game);
            text_printf(&path, "-%s.save", finding_id(kind));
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

static int status_of(const Audit *audit) {
    return audit_has_findings(audit)   ? STATUS_BAD_INPUT
           : audit_is_undecided(audit) ? STATUS_UNDECIDED
                                       : STATUS_DONE;
}

/* Adds the kinds that the audit has a line for: "illegal, slip". */
static void list_kinds(Text *out, const Audit *audit) {
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        if (audit->findings[kind].positions > 0) {
            text_printf(out, "%s%s", out->length ? ", " : "", finding_id(kind));
        }
    }
}

static int present(const Args *args, const Inspection *inspection) {
    const char *folder = args_value(args, "saves");
    Text out = {.lang = args->lang}, kinds = {0};
    list_kinds(&kinds, &inspection->audit);
    if (args->json) {
        Json json = {.out = &out};
        json_begin_object(&json, NULL);
        inspection_write_json(&json, inspection);
        json_end_object(&json);
    } else {
        inspection_print(&out, inspection);
    }
    if (kinds.length > 0 && !args->json) {
        text_add(&out, "\n");
        text_say(&out, N_("Add --debug KIND (%s) to open a line in the debugger."), kinds.bytes);
    }
    if (kinds.length > 0 && !folder && !args->json) {
        text_add(&out, "\n");
        text_say(&out,
                 N_("With --saves DIR each line is written as a save for 'eggog play --resume'."));
    }
    print_result(&out);
    bool is_written = kinds.length == 0 || !folder || write_saves(inspection, folder, args->lang);
    text_free(&out);
    text_free(&kinds);
    return is_written ? status_of(&inspection->audit) : STATUS_BAD_INPUT;
}

static bool is_kind_named(const char *word, int kind) {
    return strcmp(word, "first") == 0 || strcmp(word, finding_id(kind)) == 0;
}

static int open_debugger(const Args *args, const Inspection *inspection, const Finding *finding) {
    bool has_screen = tui_is_possible();
    Error error = {.lang = args->lang};
    Desk desk;
    desk_open(&desk, args->lang, has_screen);
    if (desk.panel->message.length > 0) {
        report(args->lang, "%s", desk.panel->message.bytes);
    }
    desk.panel->speed = PANEL_FLAT_OUT;
    panel_open(desk.panel, inspection->listing, args->operands[1], NULL);
    panel_replay(desk.panel, text_string(&finding->script));
    desk_note_opened(&desk);
    text_clear(&desk.panel->message);
    text_add(&desk.panel->message, text_string(&finding->what));
    if (!has_screen) {
        report(args->lang, "%s", text_string(&finding->what));
    }
    int status = !has_screen                        ? desk_run_lines(&desk)
                 : !panel_screen(&desk)             ? STATUS_BAD_INPUT
                 : desk_keep_machine(&desk, &error) ? STATUS_DONE
                                                    : report_error(NULL, &error);
    desk_close(&desk);
    return status;
}

static int debug(const Args *args, const Inspection *inspection) {
    const char *word = args_value(args, "debug"), *folder = args_value(args, "saves");
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        const Finding *finding = &inspection->audit.findings[kind];
        if (finding->positions > 0 && is_kind_named(word, kind)) {
            return folder && !write_saves(inspection, folder, args->lang)
                       ? STATUS_BAD_INPUT
                       : open_debugger(args, inspection, finding);
        }
    }
    int status = present(args, inspection);
    report(args->lang, N_("the audit has no line of the kind '%s' to debug"), word);
    return status;
}

static int check_debug(const Args *args) {
    const char *word = args_value(args, "debug");
    if (word && args->json) {
        return usage_error(args, N_("--debug opens the debugger, and takes no --json"));
    }
    for (int kind = 0; kind < FINDING_KINDS; kind++) {
        if (!word || is_kind_named(word, kind)) {
            return STATUS_DONE;
        }
    }
    return usage_error(args, N_("--debug takes first, illegal, false-claim, error, hang, slip, "
                                "endless, drift, doubt or loss"));
}

static int inspect(const Args *args, const Config *config, const Listing *listing, int seat) {
    Progress progress;
    Budget budget;
    if (!progress_begin(&progress, args, N_("auditing: %lld so far"), &budget)) {
        return STATUS_BAD_INPUT;
    }
    Inspection inspection;
    Error error = {.lang = args->lang};
    bool is_done = inspection_run(&inspection, config, listing, seat, budget, &error);
    int status = !progress_end(&progress) ? STATUS_INTERRUPTED
                 : !is_done ? report_error(error.line ? args->operands[1] : NULL, &error)
                 : args_has(args, "debug") ? debug(args, &inspection)
                                           : present(args, &inspection);
    inspection_free(&inspection);
    return status;
}

static bool read_listing(Listing *listing, const Game *game, int seat, const Args *args) {
    const char *source = args->operands[1];
    if (!config_is_shelved(source)) {
        return load_listing(listing, source, args->overrule, args->lang);
    }
    Shelf shelf = shelf_of_files();
    Error error = {.lang = args->lang};
    if (!inspection_read(listing, game, source, seat, &shelf, &error)) {
        report_error(NULL, &error);
        return false;
    }
    program_overrule(&listing->program, args->overrule);
    return true;
}

static int run(const Args *args) {
    if (check_debug(args) != STATUS_DONE) {
        return STATUS_USAGE;
    }
    Config config;
    Text data = {0};
    Listing *listing = memory_new(sizeof *listing);
    int status = STATUS_BAD_INPUT;
    int64_t seat = SEAT_NONE;
    if (config_from_args(&config, args->operands[0], args, &data) &&
        args_int(args, "seat", 0, config.game->max_seats - 1, &seat) &&
        read_listing(listing, config.game, (int)seat, args)) {
        status = inspect(args, &config, listing, (int)seat);
    }
    free(listing);
    game_release(config.game);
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
        "Proves a listing right, or reports its illegal moves, false claims, errors, hangs and "
        "thrown-away wins, each with its shortest line and the keys for it. A simulator's listing "
        "is run beside the game's own equations instead. FILE can also be book (the imported "
        "listing) or example (ours); 'eggog games GAME' tells how it is driven. The exit status is "
        "1 if anything is found, and else 3 if the audit could not decide."),
    .examples = "eggog audit bachet example --set heap=21\n"
                "eggog audit nim book --saves findings\n"
                "eggog audit lone-queen book --debug slip\n"
                "eggog audit lone-pawn my-pawn.pmk --seat 1 --json\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
