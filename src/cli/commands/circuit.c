#include "base/words.h"
#include "circuit/export.h"
#include "circuit/report.h"
#include "cli/command.h"
#include "host/host.h"
#include "host/reading.h"
#include "host/report.h"
#include "tui/circuit_screen.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { PRESSES_MAX = 10000 };

typedef struct {
    const Args *args;
    const Circuit *circuit;
    Button buttons[PRESSES_MAX];
    int count;
    Text out;
} Job;

/* Spaces, commas and line ends all part one button from the next. */
static bool read_words(Job *job, Text *words, Error *error) {
    for (size_t i = 0; i < words->length; i++) {
        words->bytes[i] = strchr(",\n", words->bytes[i]) ? ' ' : words->bytes[i];
    }
    char *cursor = words->bytes;
    for (char *word = cursor ? cut_word(&cursor) : NULL; word; word = cut_word(&cursor)) {
        if (job->count == PRESSES_MAX) {
            return fail(error, 0, N_("too many presses: the limit is %d"), PRESSES_MAX);
        }
        if (!button_parse(job->circuit, word, &job->buttons[job->count++], error)) {
            return false;
        }
    }
    return true;
}

static bool read_buttons(Job *job) {
    Error error = {.lang = job->args->lang};
    Text words = {0};
    bool is_read = true;
    for (int i = 1; is_read && i < job->args->operand_count; i++) {
        if (strcmp(job->args->operands[i], "-") == 0) {
            is_read = file_read_text("-", &words, &error);
        } else {
            text_add(&words, job->args->operands[i]);
        }
        text_add(&words, " ");
    }
    is_read = is_read && read_words(job, &words, &error);
    if (!is_read) {
        report_error(NULL, &error);
    }
    text_free(&words);
    return is_read;
}

static void tell_press(const Device *device, bool with_clock, Text *out) {
    if (with_clock) {
        text_printf(out, "%4lld  ", (long long)device->clocks);
    }
    size_t start = out->length;
    button_print(out, device->press.button);
    text_repeat(out, " ", 6 - (int)(out->length - start));
    device_explain(device, out);
    text_add(out, "\n");
}

static void press_in_words(Job *job, Device *device) {
    bool is_traced = args_has(job->args, "trace");
    for (int i = 0; i < job->count; i++) {
        device_push(device, job->buttons[i]);
        while (device_is_busy(device)) {
            if (is_traced) {
                tell_press(device, true, &job->out);
            }
            device_clock(device);
        }
        tell_press(device, is_traced, &job->out);
    }
    text_add(&job->out, job->count > 0 ? "\n" : "");
    report_board(device, &job->out);
}

static void press_in_json(Job *job, Device *device) {
    Json json = {.out = &job->out};
    json_begin_object(&json, NULL);
    json_begin_array(&json, "presses");
    for (int i = 0; i < job->count; i++) {
        device_press(device, job->buttons[i]);
        report_press_json(device, &json, NULL);
    }
    json_end_array(&json);
    report_board_json(device, &json);
    json_end_object(&json);
}

static int run_press(Job *job) {
    if (!read_buttons(job)) {
        return STATUS_BAD_INPUT;
    }
    Device device;
    device_start(&device, job->circuit);
    (job->args->json ? press_in_json : press_in_words)(job, &device);
    return STATUS_DONE;
}

static int run_table(Job *job) {
    const Args *args = job->args;
    if (args->operand_count > 2) {
        return usage_error(args, N_("table takes one block or signal"));
    }
    const char *word = args->operand_count == 2 ? args->operands[1] : NULL;
    bool wants_all = args_has(args, "full");
    bool is_known = true;
    Json json = {.out = &job->out};
    if (args->json) {
        json_begin_object(&json, NULL);
        if (word) {
            is_known = report_tables_json(job->circuit, word, wants_all, &json);
        } else {
            report_blocks_json(job->circuit, &json);
        }
        json_end_object(&json);
    } else if (word) {
        is_known = report_tables(job->circuit, word, wants_all, &job->out);
    } else {
        report_blocks(job->circuit, &job->out);
    }
    if (!is_known) {
        report(args->lang,
               N_("no block or gate is called '%s'; the blocks are console, out, in, decoder, "
                  "permit, cells, turn, judge and reset, and 'eggog circuit table' lists them"),
               word);
    }
    return is_known ? STATUS_DONE : STATUS_BAD_INPUT;
}

static int run_export(Job *job) {
    const char *format = args_value(job->args, "to");
    if (!format) {
        return usage_error(job->args, N_("export needs --to verilog, dot, svg or vcd"));
    }
    if (!read_buttons(job)) {
        return STATUS_BAD_INPUT;
    }
    if (strcasecmp(format, "verilog") == 0) {
        export_verilog(job->circuit, job->buttons, job->count, &job->out);
    } else if (strcasecmp(format, "vcd") == 0) {
        export_vcd(job->circuit, job->buttons, job->count, &job->out);
    } else if (strcasecmp(format, "dot") == 0) {
        export_dot(job->circuit, &job->out);
    } else if (strcasecmp(format, "svg") == 0) {
        Device device;
        device_start(&device, job->circuit);
        for (int i = 0; i < job->count; i++) {
            device_press(&device, job->buttons[i]);
        }
        export_svg(&device, &job->out);
    } else {
        return usage_error(job->args, N_("--to takes verilog, dot, svg or vcd, not '%s'"), format);
    }
    return STATUS_DONE;
}

typedef struct {
    const char *name;
    const char *option; /* the one that no other action takes */
    int (*run)(Job *job);
} Action;

static const Action ACTIONS[] = {
    {"press", "trace", run_press},
    {"table", "full", run_table},
    {"export", "to", run_export},
};

static int perform(Job *job, const Action *action) {
    for (const Action *other = ACTIONS; other < ACTIONS + COUNT_OF(ACTIONS); other++) {
        if (other != action && args_has(job->args, other->option)) {
            return usage_error(job->args, N_("--%s goes with %s, not with %s"), other->option,
                               other->name, action->name);
        }
    }
    return action->run(job);
}

static int run_action(Job *job) {
    if (job->args->operand_count == 0) {
        return usage_error(job->args, N_("outside a terminal, say press, table or export"));
    }
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (strcmp(job->args->operands[0], ACTIONS[i].name) == 0) {
            return perform(job, &ACTIONS[i]);
        }
    }
    return usage_error(job->args, N_("circuit takes press, table or export, not '%s'"),
                       job->args->operands[0]);
}

static int deliver(Job *job) {
    const char *path = args_value(job->args, "output");
    Error error = {.lang = job->args->lang};
    if (!path) {
        print_result(&job->out);
    } else if (!file_write(path, text_string(&job->out), job->out.length, &error)) {
        return report_error(path, &error);
    }
    return STATUS_DONE;
}

static int run(const Args *args) {
    int64_t size = 3;
    if (!args_int(args, "size", CIRCUIT_MIN_SIZE, CIRCUIT_MAX_SIZE, &size)) {
        return STATUS_BAD_INPUT;
    }
    int64_t row = circuit_default_row((int)size);
    if (!args_int(args, "row", CIRCUIT_MIN_ROW, size, &row)) {
        return STATUS_BAD_INPUT;
    }
    if (args->operand_count == 0 && host_is_terminal()) {
        return circuit_screen((int)size, (int)row, args->lang);
    }
    Circuit *circuit = circuit_new((int)size, (int)row, NULL);
    Job job = {.args = args, .circuit = circuit, .out = {.lang = args->lang}};
    int status = run_action(&job);
    if (status == STATUS_DONE) {
        status = deliver(&job);
    }
    text_free(&job.out);
    free(circuit);
    return status;
}

static const Option OPTIONS[] = {
    {"size", "N", N_("a board of N×N cells, 2 to 15 (default 3)"), 0},
    {"row", "K", N_("K in a row win (default N, and 5 on larger boards)"), 0},
    {"trace", NULL, N_("press: tell what happens at every clock"), 0},
    {"full", NULL, N_("table: every row of tables with up to 16 inputs"), 0},
    {"to", "FORMAT", N_("export: verilog, dot, svg or vcd"), 0},
    {"output", "FILE", N_("write the result to FILE"), 'o'},
    {0},
};

const Command circuit_command = {
    .name = "circuit",
    .order = 90,
    .operands = "[press CELL… | table [BLOCK] | export [CELL…]]",
    .max_operands = PRESSES_MAX + 1,
    .summary = N_("the tic-tac-toe device, gate by gate"),
    .details = N_(
        "Alone in a terminal, it opens the device to play and watch.\n\n"
        "press pushes the buttons and shows the lamps. Cells are numbered row by row from 1. A "
        "bare number is pressed by the player whose turn it is; x5 and o5 name the console, and "
        "reset clears the board. The circuit itself ignores a press out of turn, on a taken cell "
        "or after a win.\n\n"
        "table prints the formulas and truth tables of a block or a signal; alone, it lists the "
        "blocks and counts their gates.\n\n"
        "export writes Verilog with a test bench, a Graphviz graph, an SVG block diagram or a VCD "
        "trace. Cells given to it are the game that the bench, the diagram or the trace shows."),
    .examples = "eggog circuit press 5 1 3 2 7\n"
                "eggog circuit press 5 --trace\n"
                "eggog circuit table decoder-x1\n"
                "eggog circuit table W1 --full\n"
                "eggog circuit export --to verilog --size 5 --row 4 -o device.v\n"
                "eggog circuit export --to vcd 5 1 3 2 7 -o game.vcd\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
