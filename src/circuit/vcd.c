#include "circuit/blocks.h"
#include "circuit/export.h"

#include <string.h>

enum { HALF_PERIOD_US = 5 };

typedef struct {
    Device device;
    signed char written[NETLIST_MAX_GATES]; /* the level last dumped; -1 before the first */
    int64_t time_us;
    Text *out;
} Trace;

static void write_header(const Circuit *circuit, Text *out) {
    text_add(out, "$version eggog circuit $end\n$timescale 1 us $end\n"
                  "$scope module tic_tac_toe $end\n$var wire 1 c clk $end\n");
    for (int block = 0; block < circuit->blocks; block++) {
        BlockNames names = block_names(circuit, block);
        for (char *dash; (dash = strchr(names.id, '-'));) {
            *dash = '_'; /* viewers take a scope's name for a Verilog identifier */
        }
        text_printf(out, "$scope module %s $end\n", names.id);
        for (int net = 0; net < circuit->netlist.gate_count; net++) {
            const Gate *gate = &circuit->netlist.gates[net];
            if (gate->block == block) {
                bool is_register = netlist_is_flip_flop(&circuit->netlist, (Net)net);
                text_printf(out, "$var %s 1 n%d %s $end\n", is_register ? "reg" : "wire", net,
                            gate->name);
            }
        }
        text_add(out, "$upscope $end\n");
    }
    text_add(out, "$upscope $end\n$enddefinitions $end\n");
}

static void write_changes(Trace *trace, bool clock) {
    text_printf(trace->out, "#%lld\n%dc\n", (long long)trace->time_us, clock);
    trace->time_us += HALF_PERIOD_US;
    for (int net = 0; net < trace->device.circuit->netlist.gate_count; net++) {
        bool level = device_level(&trace->device, (Net)net);
        if (trace->written[net] != level) {
            trace->written[net] = (signed char)level;
            text_printf(trace->out, "%dn%d\n", level, net);
        }
    }
}

static void trace_press(Trace *trace, Button button) {
    device_push(&trace->device, button);
    while (device_is_busy(&trace->device)) {
        write_changes(trace, false);
        device_clock(&trace->device);
        write_changes(trace, true);
    }
}

void export_vcd(const Circuit *circuit, const Button *buttons, int count, Text *out) {
    Trace trace = {.out = out};
    memset(trace.written, -1, sizeof trace.written);
    device_start(&trace.device, circuit);
    write_header(circuit, out);
    trace_press(&trace, (Button){WHOEVER_MOVES, RESET_BUTTON});
    for (int i = 0; i < count; i++) {
        trace_press(&trace, buttons[i]);
    }
    Rng rng = rng_new(1, 0);
    while (count == 0 && !device_is_over(&trace.device)) {
        trace_press(&trace, demo_button(&trace.device, &rng));
    }
    write_changes(&trace, false);
}
