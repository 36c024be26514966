#include "cli/calc_batch.h"
#include "cli/command.h"
#include "host/calc_desk.h"
#include "host/load_listing.h"
#include "host/report.h"
#include "panel/command.h"
#include "tui/panel/screen.h"

static const Option OPTIONS[] = {
    {.name = "batch", .help = N_("obey batch words from standard input")},
    ENCODING_OPTION,
    FROM_OPTION(N_("the listing's format, where it has two readings")),
    MODEL_OPTION,
    ANGLE_OPTION,
    {.name = "speed", .value = "SPEED", .help = N_("real, a multiple of it, or max")},
    {.name = "holes", .help = N_("open a listing that lacks a step, with the hole marked")},
    {0},
};

/* --model, --angle and --speed mean what the panel's words of those names do. */
static bool obey_option(FrontPanel *panel, const Args *args, const char *name) {
    if (!args_has(args, name)) {
        return true;
    }
    Error error = {.lang = args->lang};
    Text line = {0};
    text_printf(&line, "%s %s", name, args_value(args, name));
    bool ok = panel_command(panel, line.bytes, &error);
    if (!ok) {
        report_error(NULL, &error);
    }
    text_free(&line);
    return ok;
}

static bool set_up(Desk *desk, const Args *args) {
    if (args->operand_count == 0) {
        return obey_option(desk->panel, args, "model") && obey_option(desk->panel, args, "angle");
    }
    const char *path = args->operands[0];
    Listing listing;
    Error error = {.lang = args->lang};
    ListingOptions options = listing_options(args->overrule);
    options.allows_holes = args_has(args, "holes");
    if (!load_listing_file(&listing, path, options, &error) ||
        !panel_open(desk->panel, &listing, path, &error)) {
        report_error(path, &error);
        return false;
    }
    report_listing_warnings(&listing, path);
    desk_note_opened(desk);
    return true;
}

static int run_screen(Desk *desk, Lang lang) {
    Error error = {.lang = lang};
    if (!panel_screen(desk)) {
        return STATUS_BAD_INPUT;
    }
    return desk_keep_machine(desk, &error) ? STATUS_DONE : report_error(NULL, &error);
}

static int run(const Args *args) {
    if (args_has(args, "holes") && (args->operand_count == 0 || args_has(args, "batch"))) {
        return usage_error(args, N_("--holes is for a FILE in the panel"));
    }
    if (args->json && !args_has(args, "batch")) {
        return usage_error(args, N_("--json is for --batch"));
    }
    if (args_has(args, "batch")) {
        return args_has(args, "speed")
                   ? usage_error(args, N_("--batch always runs flat out, and takes no --speed"))
                   : calc_batch(args);
    }
    bool has_screen = tui_is_possible();
    Desk desk;
    desk_open(&desk, args->lang, has_screen);
    if (desk.panel->message.length > 0) {
        report(args->lang, "%s", desk.panel->message.bytes);
    }
    desk.panel->speed = has_screen ? 1 : PANEL_FLAT_OUT;
    int status = STATUS_BAD_INPUT;
    if (set_up(&desk, args) && obey_option(desk.panel, args, "speed")) {
        status = has_screen ? run_screen(&desk, args->lang) : desk_run_lines(&desk);
    }
    desk_close(&desk);
    return status;
}

const Command calc_command = {
    .name = "calc",
    .order = 10,
    .operands = "[FILE]",
    .max_operands = 1,
    .summary = N_("the calculator's front panel, with a debugger"),
    .details =
        N_("In a terminal it shows the keyboard, the registers and the listing; ? lists the keys. "
           "Without FILE the machine is as you left it.\n\n"
           "On a pipe it obeys the panel's command lines (keys, or break, step, back, watch and "
           "the like; help lists them) and prints the display after each.\n\n"
           "The batch words are reset MODEL, angle UNIT, code HEX…, load FILE, keys KEYS, "
           "set REGISTER NUMBER, start KEYS, wait SECONDS, limit STEPS and show FIELDS."),
    .examples = "eggog calc --model b3-34\n"
                "eggog calc examples/factorial.pmk --speed max\n"
                "printf 'open factorial\\nbreak 03\\nstart\\nback\\n' | eggog calc\n"
                "printf 'keys 2 ↑ 2 x^y\\nshow display\\n' | eggog calc --batch\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
