#include "base/json.h"
#include "book/book.h"
#include "cli/command.h"
#include "cli/describe.h"
#include "host/load_listing.h"
#include "host/reading.h"
#include "host/report.h"
#include "play/file_kind.h"
#include "workshop/advice.h"

static void add_registers(Json *json, const Listing *listing) {
    json_begin_object(json, "registers");
    for (int i = 0; i < PROGRAM_VALUES; i++) {
        char number[DEC_TEXT_SIZE];
        if (listing->program.has_value[i]) {
            json_string(json, program_value_name(i),
                        dec_format(listing->program.values[i], number));
        }
    }
    json_end_object(json);
}

static void add_warnings(Json *json, const Listing *listing) {
    json_begin_array(json, "warnings");
    for (int i = 0; i < listing->warning_count; i++) {
        json_begin_object(json, NULL);
        json_int(json, "line", listing->warnings[i].line);
        json_string(json, "message", listing->warnings[i].message);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_json(const Listing *listing, Text *out) {
    const BookProgram *program = book_identify(listing->program.code, listing->program.length);
    Json json = {.out = out};
    Text code = {0};
    listing_write(listing, LISTING_HEX, &code);
    text_truncate(&code, code.length - 1);
    json_begin_object(&json, NULL);
    json_string(&json, "title", listing->title);
    json_string(&json, "author", listing->author);
    json_string(&json, "model", model_id(listing->program.model));
    json_string(&json, "angle", angle_id(listing->program.angle));
    json_int(&json, "steps", listing->program.length);
    json_string(&json, "code", text_string(&code));
    add_registers(&json, listing);
    json_string(&json, "keys", program_start_keys(&listing->program));
    json_string(&json, "book", program ? program->name : NULL);
    add_warnings(&json, listing);
    listing_say_json(listing, &json, "read");
    json_end_object(&json);
    text_free(&code);
}

/* A ticket, a course or a matrix is shown as its game reads it, and a program that is too long with
 * the place where the memory ends. */
static int show_refused(const Args *args, const Listing *listing, const Text *bytes,
                        const Error *error) {
    bool has_format = args_has(args, "to");
    bool wants_listing = has_format || args->overrule.has_model || args->overrule.has_angle;
    const Game *game = wants_listing ? NULL : file_kind(text_string(bytes), bytes->length).game;
    if (game) {
        return describe_data_file(game, args->operands[0], bytes, args->json, args->lang);
    }
    Text out = {.lang = args->lang};
    listing_write_overlong(listing, &out);
    if (out.length > 0 && !has_format && !args->json) {
        print_result(&out);
    }
    text_free(&out);
    return report_error(args->operands[0], error);
}

/* A bare listing is often started by hand at steps that its file does not name, so it gets advice
 * only on request. One with labels is somebody's source. */
static void report_advice(const Args *args, const Listing *listing) {
    bool is_wanted = args_has(args, "advice");
    for (int step = 0; step < listing->program.length; step++) {
        is_wanted |= *listing->steps[step].label != '\0';
    }
    Advice advice = {0};
    if (is_wanted) {
        advice_find(&advice, listing, args->lang);
    }
    for (Error *note = advice.notes; note < advice.notes + advice.count; note++) {
        fail(note, note->line, N_("advice: %s"), note->message);
        report_error(args->operands[0], note);
    }
}

static int run(const Args *args) {
    ListingFormat format = LISTING_PMK;
    const char *wanted = args_value(args, "to");
    if (wanted && !listing_format_parse(wanted, &format)) {
        return usage_error(
            args, N_("'%s' is not a format: pmk, hex, rows, numbered, table, m61 or assembler"),
            wanted);
    }
    Listing listing;
    listing_init(&listing, args->lang);
    Error error = {.lang = args->lang};
    ListingOptions options = listing_options(args->overrule);
    options.is_only_shown = true;
    options.allows_holes = args_has(args, "holes");
    const char *path = args->operands[0];
    Text bytes = {0};
    if (!file_read_program(path, &bytes, &error) ||
        !load_listing_bytes(&listing, &bytes, options, &error)) {
        int status = show_refused(args, &listing, &bytes, &error);
        text_free(&bytes);
        return status;
    }
    text_free(&bytes);
    if (!args->json) {
        report_listing_read(&listing, path);
    }
    report_listing_warnings(&listing, path);
    report_advice(args, &listing);
    if (!listing_suits(&listing, format, &error)) {
        return report_error(path, &error);
    }
    if (args_has(args, "labels")) {
        listing_invent_labels(&listing);
    }
    Text out = {.lang = args->lang};
    if (args->json) {
        write_json(&listing, &out);
    } else {
        listing_write(&listing, format, &out);
    }
    print_result(&out);
    text_free(&out);
    return STATUS_DONE;
}

static const Option OPTIONS[] = {
    {.name = "to",
     .value = "FORMAT",
     .help = N_("pmk (the default), hex, rows, numbered, table, m61 or assembler")},
    {.name = "model",
     .value = "MODEL",
     .help = N_("check the program for this model, and name it in the result")},
    {.name = "angle",
     .value = "ANGLE",
     .help = N_("name this position of the angle switch: r, d or g")},
    {.name = "labels", .help = N_("give a label to each step that a jump goes to")},
    {.name = "advice", .help = N_("point out dead steps and needless jumps, even with no labels")},
    {.name = "holes", .help = N_("let a missing step hold 00, and mark it")},
    FROM_OPTION(N_("the file's format, where it has two readings: steps, rows, hex…")),
    ENCODING_OPTION,
    {0},
};

const Command list_command = {
    .name = "list",
    .order = 30,
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("read a listing in any format, check it and print it"),
    .details = N_("The first line of steps chooses the format. Standard error tells what was read "
                  "and which lines were taken as notes, and warns of jumps that go astray and of "
                  "commands that the model lacks. Only pmk and assembler keep the title, the "
                  "instructions, names, labels and comments."),
    .examples = "eggog list lunolet.txt > lunolet.pmk\n"
                "eggog list game.pmk --to table\n"
                "eggog list game.txt --labels --to assembler\n"
                "eggog list game.pmk --model b3-34 --to hex\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
