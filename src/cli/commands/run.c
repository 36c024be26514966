/* eggog run: loads a listing, presses lines of keys, and prints what the machine shows. */
#include "base/json.h"
#include "calc/opcode.h"
#include "cli/command.h"
#include "host/files.h"
#include "host/host.h"
#include "host/load_listing.h"
#include "host/report.h"
#include "panel/batch.h"
#include "program/sitting.h"

#include <stdio.h>
#include <string.h>

enum { MNEMONIC_WIDTH = 10, NUMBER_WIDTH = 15 };

typedef struct {
    const Args *args;
    Batch batch;
    bool trace, real_speed;
    double started; /* the host's time at which the machine's was zero */
    Text fields;    /* of --show, between spaces */
    Text out;
    Json json;
} Session;

static void add_instruction(Text *line, const Calc *calc) {
    uint8_t address = calc->state.pc;
    uint8_t code = calc->state.code[calc_cell(calc, address)];
    const Opcode *opcode = opcode_info(code);
    Text mnemonic = {0};
    text_add(&mnemonic, opcode->name != NULL ? opcode->name : "?");
    if (opcode->takes_address) {
        uint8_t next = address_next(address);
        text_printf(&mnemonic, " %02X", calc->state.code[calc_cell(calc, next)]);
    }
    text_printf(line, "%02X  %02X  ", address, code);
    text_add_padded(line, text_string(&mnemonic), MNEMONIC_WIDTH);
    text_free(&mnemonic);
}

/* Takes one step, and prints it with the stack that it leaves. */
static void trace_step(Calc *calc, FILE *stream) {
    Text line = {0};
    add_instruction(&line, calc);
    calc_run(calc, 1);
    const Dec stack[] = {calc->state.x, calc->state.y, calc->state.z, calc->state.t};
    for (int i = 0; i < COUNT_OF(stack); i++) {
        char number[DEC_TEXT_SIZE];
        int width = i + 1 < COUNT_OF(stack) ? NUMBER_WIDTH : 0;
        text_printf(&line, "%c=%-*s", "XYZT"[i], width, dec_format_short(stack[i], number));
    }
    fprintf(stream, "%s\n", text_string(&line));
    text_free(&line);
}

static void keep_time(const Session *session) {
    double due = session->started + (double)calc_elapsed_ms(&session->batch.calc) / 1000;
    if (session->real_speed && due > host_seconds()) {
        fflush(stdout);
        host_sleep(due - host_seconds());
    }
}

static void advance(void *context, Calc *calc, uint64_t max_steps) {
    const Session *session = context;
    if (session->trace) {
        trace_step(calc, session->args->json ? stderr : stdout);
    } else {
        calc_run(calc, session->real_speed ? 1 : max_steps);
    }
    keep_time(session);
}

/* Adds the fields of --show to `out` between tabs, or else to `json`. */
static bool add_fields(const Session *session, Text *out, Json *json, Error *error) {
    Text names = {0};
    text_add(&names, text_string(&session->fields));
    bool ok = batch_fields(&session->batch, names.bytes, out, json, error);
    text_free(&names);
    return ok;
}

static void add_json_stop(Session *session, const char *keys, const Text *fault) {
    const Batch *batch = &session->batch;
    Json *json = &session->json;
    char text[CALC_DISPLAY_SIZE];
    json_begin_object(json, NULL);
    json_string(json, "keys", keys);
    json_string(json, "display", calc_display_trimmed(&batch->calc, text));
    json_int(json, "steps", (int64_t)batch->steps);
    json_number(json, "seconds", (double)batch->ms / 1000);
    json_string(json, "error", fault->length > 0 ? text_string(fault) : NULL);
    json_begin_object(json, "fields");
    add_fields(session, NULL, json, NULL);
    json_end_object(json);
    json_end_object(json);
}

static void show_stop(Session *session, const char *keys) {
    const Calc *calc = &session->batch.calc;
    Text fault = {.lang = session->args->lang};
    if (calc->fault.kind != CALC_FAULT_NONE) {
        batch_say_fault(calc, &fault);
    }
    if (session->args->json) {
        add_json_stop(session, keys, &fault);
    } else {
        char text[CALC_DISPLAY_SIZE];
        text_clear(&session->out);
        if (args_has(session->args, "show")) {
            add_fields(session, &session->out, NULL, NULL);
        } else {
            text_add(&session->out, calc_display_trimmed(calc, text));
        }
        puts(text_string(&session->out));
        fflush(stdout);
        if (fault.length > 0) {
            report(fault.lang, "%s", text_string(&fault));
        }
    }
    text_free(&fault);
}

/* Finds what is wrong with --show and --keys before anything runs. */
static bool check_request(Session *session, Error *error) {
    const Args *args = session->args;
    const char *fields;
    for (int i = 0; (fields = args_nth(args, "show", i)) != NULL; i++) {
        text_printf(&session->fields, "%s ", fields);
    }
    if (text_string(&session->fields)[strspn(text_string(&session->fields), ", ")] == '\0') {
        text_add(&session->fields, args_has(args, "show") ? "display " : "X pc ");
    }
    for (char *comma = session->fields.bytes; (comma = strchr(comma, ',')) != NULL;) {
        *comma = ' ';
    }
    bool ok = add_fields(session, &session->out, NULL, error);
    text_clear(&session->out);
    const char *keys;
    for (int i = 0; ok && (keys = args_nth(args, "keys", i)) != NULL; i++) {
        ok = batch_check_keys(keys, error) ||
             fail(error, 0, "--keys '%.200s': %s", keys, error->message);
    }
    return ok;
}

static bool press_lines(Session *session, const char *start_keys, Error *error) {
    const Args *args = session->args;
    const char *keys = args_has(args, "keys") ? args_nth(args, "keys", 0) : start_keys;
    for (int next = 1; keys != NULL; keys = args_nth(args, "keys", next++)) {
        if (!batch_keys(&session->batch, keys, error)) {
            return false;
        }
        keep_time(session);
        show_stop(session, keys);
    }
    return true;
}

/* For a program that is endless by design, as a die is. */
static bool stop_by_hand(Session *session, const char *keys, uint64_t ms, Error *error) {
    Text lines[2] = {{0}};
    text_printf(&lines[0], "start %s", keys);
    text_printf(&lines[1], "wait %.1f", (double)ms / 1000);
    bool ok = batch_line(&session->batch, lines[0].bytes, &session->out, error) &&
              batch_line(&session->batch, lines[1].bytes, &session->out, error);
    if (ok) {
        calc_interrupt(&session->batch.calc);
        show_stop(session, keys);
    }
    text_free(&lines[0]);
    text_free(&lines[1]);
    return ok;
}

static int run_listing(Session *session, const Listing *listing, const char *path) {
    Error error = {.lang = session->args->lang};
    const CalcState *state = &session->batch.calc.state;
    if (!program_boot(&listing->program, &session->batch.calc, &error)) {
        return report_error(path, &error);
    }
    if (!check_request(session, &error)) {
        return report_error(NULL, &error);
    }
    if (session->args->json) {
        json_begin_object(&session->json, NULL);
        json_string(&session->json, "model", model_id(state->model));
        json_string(&session->json, "angle", angle_id(state->angle));
        json_begin_array(&session->json, "stops");
    }
    host_catch_interrupt();
    Text start_keys = {0};
    uint64_t wait_ms = sitting_start_keys(&start_keys, &listing->program);
    session->started = host_seconds() - (double)calc_elapsed_ms(&session->batch.calc) / 1000;
    bool ok = wait_ms > 0 && !args_has(session->args, "keys")
                  ? stop_by_hand(session, text_string(&start_keys), wait_ms, &error)
                  : press_lines(session, text_string(&start_keys), &error);
    text_free(&start_keys);
    Text doubt = {.lang = session->args->lang};
    if (calc_is_in_doubt(&session->batch.calc)) {
        calc_say_doubt(&session->batch.calc, &doubt);
    }
    if (session->args->json) {
        json_end_array(&session->json);
        json_string(&session->json, "doubt", doubt.length > 0 ? text_string(&doubt) : NULL);
        json_end_object(&session->json);
        print_result(&session->out);
    }
    fflush(stdout);
    int status = ok ? STATUS_DONE : report_error(path, &error);
    if (doubt.length > 0) {
        fail(&error, 0, "%s", text_string(&doubt));
        status = report_error(path, &error);
    }
    text_free(&doubt);
    return host_interrupted() ? STATUS_INTERRUPTED : status;
}

static int run(const Args *args) {
    Session session = {.args = args, .trace = args_has(args, "trace"), .out.lang = args->lang};
    session.json.out = &session.out;
    const char *speed = args_has(args, "speed") ? args_value(args, "speed") : "max";
    session.real_speed = strcmp(speed, "real") == 0;
    if (!session.real_speed && strcmp(speed, "max") != 0) {
        return usage_error(args, N_("--speed is real or max, not \"%s\""), speed);
    }
    int64_t limit = BATCH_DEFAULT_LIMIT;
    Listing listing;
    if (!args_int(args, "limit", 1, INT64_MAX / 2, &limit) ||
        !load_listing(&listing, args->operands[0], args->overrule, args->lang)) {
        return STATUS_BAD_INPUT;
    }
    BatchHost host = {.context = &session, .advance = advance, .interrupted = host_interrupted};
    batch_init(&session.batch, listing.program.model, host);
    session.batch.limit = (uint64_t)limit;
    int status = run_listing(&session, &listing, args->operands[0]);
    text_free(&session.fields);
    text_free(&session.out);
    return status;
}

static const Option OPTIONS[] = {
    {.name = "keys", .value = "KEYS", .help = N_("a line of keys to press; may be repeated")},
    {.name = "show", .value = "FIELDS", .help = N_("print these instead of the display: X,R1,pc")},
    {.name = "trace", .help = N_("print every step, and the stack after it")},
    {.name = "speed", .value = "real|max", .help = N_("as slow as the real machine, or flat out")},
    {.name = "limit", .value = "STEPS", .help = N_("the most steps for one line (default 10⁹)")},
    MODEL_OPTION,
    ANGLE_OPTION,
    FROM_OPTION(N_("the file's format, where it has two readings: steps, rows, hex…")),
    ENCODING_OPTION,
    {0},
};

const Command run_command = {
    .name = "run",
    .order = 20,
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("run a calculator program"),
    .details = N_("Presses each line of keys and prints the display after it. Without --keys it "
                  "presses the listing's own start keys, or В/О С/П. Keys have ASCII names too: "
                  "RTN R/S, ENTER, STO1, RCL1, sqrt. The fields are display, X, Y, Z, T, X1, "
                  "R0…RE, pc, seconds and steps."),
    .examples = "eggog run examples/factorial.pmk\n"
                "eggog run examples/factors.pmk --keys '1986 В/О С/П' --keys С/П --keys С/П\n"
                "eggog run examples/collatz.pmk --keys '27 RTN R/S' --show X,Y,steps,seconds\n"
                "eggog run examples/factorial.pmk --keys '3 В/О С/П' --trace --speed real\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
