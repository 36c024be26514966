/* The tic-tac-toe device on the page. */
#include "circuit/export.h"
#include "circuit/report.h"
#include "wasm/service.h"

#include <stdlib.h>
#include <string.h>

enum { PRESSES_KEPT = 2000 };

typedef struct {
    Circuit *circuit;
    Device device;
    Button presses[PRESSES_KEPT]; /* since the last reset, for the exports */
    int count;
} Bench;

static void add_picture(const Bench *bench, Json *reply) {
    const Device *device = &bench->device;
    report_board_json(device, reply);
    report_press_json(device, reply, "press");
    json_bool(reply, "busy", device_is_busy(device));
    json_begin_array(reply, "line");
    for (int cell = 0; cell < bench->circuit->cells; cell++) {
        if (device_is_winning_cell(device, cell)) {
            json_int(reply, NULL, cell + 1);
        }
    }
    json_end_array(reply);
    Text text = {.lang = reply->out->lang};
    device_explain_gate(device, &text);
    json_take_text(reply, "gate", &text);
    export_svg(device, &text);
    json_string(reply, "svg", text_string(&text));
    text_free(&text);
}

static bool is_open(const Bench *bench, Error *error) {
    return bench->circuit || fail(error, 0, N_("the device is not switched on"));
}

static bool push_word(Bench *bench, const char *word, Error *error) {
    Button button;
    if (!button_parse(bench->circuit, word ? word : "", &button, error)) {
        return false;
    }
    device_push(&bench->device, button);
    if (button.cell == RESET_BUTTON) {
        bench->count = 0;
    } else if (bench->count < PRESSES_KEPT) {
        bench->presses[bench->count++] = button;
    }
    return true;
}

static int small_int(const Request *request, const char *name) {
    return (int)clamp_int(request_int(request, name, 3), INT32_MIN, INT32_MAX);
}

/* {size, row, presses: ["x5"]} → the picture after those presses, and the list of blocks. */
static bool open_device(void *state, const Request *request, Json *reply, Error *error) {
    Bench *bench = state;
    Circuit *circuit = circuit_new(small_int(request, "size"), small_int(request, "row"), error);
    if (!circuit) {
        return false;
    }
    free(bench->circuit);
    bench->circuit = circuit;
    bench->count = 0;
    device_start(&bench->device, circuit);
    for (int i = 0; request_nth(request, "presses", i); i++) {
        if (!push_word(bench, request_nth(request, "presses", i)->bytes, error)) {
            return false;
        }
    }
    device_finish(&bench->device);
    report_blocks_json(circuit, reply);
    add_picture(bench, reply);
    return true;
}

/* {button, finish} → the picture with the button down, or with `finish` at the end of its way. */
static bool push(void *state, const Request *request, Json *reply, Error *error) {
    Bench *bench = state;
    if (!is_open(bench, error) || !push_word(bench, request_string(request, "button"), error)) {
        return false;
    }
    if (request_int(request, "finish", 0)) {
        device_finish(&bench->device);
    }
    add_picture(bench, reply);
    return true;
}

/* {} → the picture after one more clock. */
static bool give_clock(void *state, const Request *request, Json *reply, Error *error) {
    (void)request;
    Bench *bench = state;
    if (!is_open(bench, error)) {
        return false;
    }
    device_clock(&bench->device);
    add_picture(bench, reply);
    return true;
}

/* {block} → {text}: its formulas and tables; with no block, the gate counts. */
static bool tables(void *state, const Request *request, Json *reply, Error *error) {
    const Bench *bench = state;
    if (!is_open(bench, error)) {
        return false;
    }
    const char *block = request_string(request, "block");
    Text text = {.lang = request->lang};
    if (!block || !report_tables(bench->circuit, block, false, &text)) {
        report_blocks(bench->circuit, &text);
    }
    json_string(reply, "text", text_string(&text));
    text_free(&text);
    return true;
}

/* {to} → {text}. The diagram and the trace show the present game. */
static bool export_to(void *state, const Request *request, Json *reply, Error *error) {
    const Bench *bench = state;
    if (!is_open(bench, error)) {
        return false;
    }
    const char *format = request_string(request, "to");
    Text text = {.lang = request->lang};
    if (!format || strcmp(format, "verilog") == 0) {
        export_verilog(bench->circuit, NULL, 0, &text);
    } else if (strcmp(format, "vcd") == 0) {
        export_vcd(bench->circuit, bench->presses, bench->count, &text);
    } else if (strcmp(format, "dot") == 0) {
        export_dot(bench->circuit, &text);
    } else {
        export_svg(&bench->device, &text);
    }
    json_string(reply, "text", text_string(&text));
    text_free(&text);
    return true;
}

static const Handler HANDLERS[] = {{"open", open_device}, {"push", push},
                                   {"clock", give_clock}, {"tables", tables},
                                   {"export", export_to}, {0}};

const Service circuit_service = {
    .id = "circuit", .state_size = sizeof(Bench), .handlers = HANDLERS};
