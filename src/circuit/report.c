#include "circuit/report.h"

#include "base/front.h"
#include "base/utf8.h"
#include "circuit/blocks.h"
#include "circuit/formula.h"
#include "circuit/truth.h"

#include <stdio.h>

enum { TEXT_WIDTH = 79 };

static const char *const KIND_IDS[GATE_KINDS] = {"inputs", "not", "and", "or", "d", "rs", "t"};

/* What a word asks for: blocks, or else one signal. */
typedef struct {
    int block;
    Net nets[NETLIST_MAX_GATES];
    int count;
    bool is_signal;
} Part;

/* Steps to the next part that the word means; begin with `block` at -1. */
static bool next_part(const Circuit *circuit, const char *word, Part *part) {
    bool is_first = part->block < 0;
    while (!part->is_signal && ++part->block < circuit->blocks) {
        if (block_matches(circuit, part->block, word)) {
            part->count = formula_list(&circuit->netlist, part->block, part->nets);
            return true;
        }
    }
    Net net = circuit_find_net(circuit, word);
    if (!is_first || net == NO_NET || circuit->netlist.gates[net].kind == GATE_INPUT) {
        return false;
    }
    *part = (Part){circuit->netlist.gates[net].block, {net}, 1, true};
    return true;
}

static void add_counts(const Circuit *circuit, int block, Text *out) {
    int counts[GATE_KINDS];
    netlist_count(&circuit->netlist, block, counts);
    for (int kind = GATE_NOT; kind < GATE_KINDS; kind++) {
        text_printf(out, "%6d", counts[kind]);
    }
    text_add(out, "\n");
}

void report_blocks(const Circuit *circuit, Text *out) {
    text_printf(out, "%37s%6s%6s%6s%6s%6s%6s\n", "", "NOT", "AND", "OR", "D", "RS", "T");
    for (int block = 0; block < circuit->blocks; block++) {
        BlockNames names = block_names(circuit, block);
        text_add_padded(out, names.id, 13);
        text_add_padded(out, names.paper, 8);
        text_add_padded(out, tr(out->lang, names.title), 16);
        add_counts(circuit, block, out);
    }
    text_add_padded(out, "all", 37);
    add_counts(circuit, -1, out);
}

static void counts_json(const Circuit *circuit, int block, Json *json) {
    int counts[GATE_KINDS];
    netlist_count(&circuit->netlist, block, counts);
    json_begin_object(json, "gates");
    for (int kind = GATE_NOT; kind < GATE_KINDS; kind++) {
        json_int(json, KIND_IDS[kind], counts[kind]);
    }
    json_end_object(json);
}

static void block_json(const Circuit *circuit, int block, Json *json) {
    BlockNames names = block_names(circuit, block);
    json_string(json, "id", names.id);
    json_string(json, "paper", names.paper);
    json_say(json, "title", names.title);
    json_say(json, "purpose", names.purpose);
    counts_json(circuit, block, json);
}

void report_blocks_json(const Circuit *circuit, Json *json) {
    counts_json(circuit, -1, json);
    json_begin_array(json, "blocks");
    for (int block = 0; block < circuit->blocks; block++) {
        json_begin_object(json, NULL);
        block_json(circuit, block, json);
        json_end_object(json);
    }
    json_end_array(json);
}

typedef struct {
    char text[NET_NAME_SIZE + UTF8_MAX];
} Heading;

/* The columns are the inputs and then the outputs. */
static Heading heading(const Truth *truth, int column) {
    bool is_output = column >= truth->input_count;
    const Net *net =
        is_output ? &truth->outputs[column - truth->input_count] : &truth->inputs[column];
    Heading heading;
    snprintf(heading.text, sizeof heading.text, "%s%s", truth->netlist->gates[*net].name,
             is_output && netlist_is_flip_flop(truth->netlist, *net) ? "⁺" : "");
    return heading;
}

typedef struct {
    const Truth *truth;
    Text *out;
} Sheet;

static void add_row(void *context, const char *inputs, const char *outputs) {
    const Sheet *sheet = context;
    int split = sheet->truth->input_count;
    text_add(sheet->out, " ");
    for (int column = 0; column < split + sheet->truth->output_count; column++) {
        Heading name = heading(sheet->truth, column);
        text_add(sheet->out, column == split ? " | " : " ");
        if (inputs) {
            text_printf(sheet->out, "%*c", utf8_length(name.text),
                        column < split ? inputs[column] : outputs[column - split]);
        } else {
            text_add(sheet->out, name.text);
        }
    }
    text_add(sheet->out, "\n");
}

static void add_table(const Truth *truth, bool wants_all, Text *out) {
    const char *name = truth->netlist->gates[truth->outputs[0]].name;
    text_add(out, "\n");
    if (truth->input_count > REPORT_MAX_COLUMNS) {
        text_add(out, "  ");
        text_say(out,
                 IS_PAGE ? N_("The table of %s is too wide to show.")
                         : N_("The table of %s is too wide to print; --json has it."),
                 name);
        text_add(out, "\n");
        return;
    }
    Sheet sheet = {truth, out};
    add_row(&sheet, NULL, NULL);
    if (truth_rows(truth, wants_all, add_row, &sheet)) {
        return;
    }
    text_add(out, "  ");
    text_say(out, N_("A dash is either level. All other rows give 0."));
    int ones = truth->output_count == 1 ? truth_count_ones(truth, 0) : -1;
    if (ones >= 0) {
        text_add(out, " ");
        text_say(out, N_("%s = 1 in %d of %d rows."), name, ones, 1 << truth->input_count);
    }
    text_add(out, "\n");
}

static void add_part(const Circuit *circuit, const Part *part, bool wants_all, Text *out) {
    BlockNames names = block_names(circuit, part->block);
    text_printf(out, "%s (%s): %s\n", names.id, names.paper, tr(out->lang, names.title));
    text_add_wrapped(out, tr(out->lang, names.purpose), 0, TEXT_WIDTH);
    int counts[GATE_KINDS];
    netlist_count(&circuit->netlist, part->block, counts);
    text_add(out, "\n");
    text_say(out, N_("Gates: %d NOT, %d AND, %d OR. Flip-flops: %d."), counts[GATE_NOT],
             counts[GATE_AND], counts[GATE_OR], counts[GATE_D] + counts[GATE_RS] + counts[GATE_T]);
    text_add(out, "\n\n");
    Text formula = {0};
    for (int i = 0; i < part->count; i++) {
        text_clear(&formula);
        formula_write(&circuit->netlist, part->nets[i], &formula);
        text_add(out, "  ");
        text_add_wrapped(out, text_string(&formula), 6, TEXT_WIDTH);
        text_add(out, "\n");
    }
    text_free(&formula);
    for (int i = 0; i < part->count; i++) {
        if (part->is_signal || truth_starts_at(&circuit->netlist, part->nets[i])) {
            Truth truth;
            truth_of(&circuit->netlist, part->nets[i], &truth);
            add_table(&truth, wants_all, out);
        }
    }
}

bool report_tables(const Circuit *circuit, const char *word, bool wants_all, Text *out) {
    Part part = {.block = -1};
    int found = 0;
    while (next_part(circuit, word, &part)) {
        text_add(out, found++ > 0 ? "\n" : "");
        add_part(circuit, &part, wants_all, out);
    }
    return found > 0;
}

static void row_json(void *context, const char *inputs, const char *outputs) {
    json_begin_array(context, NULL);
    json_string(context, NULL, inputs);
    json_string(context, NULL, outputs);
    json_end_array(context);
}

static void table_json(const Truth *truth, bool wants_all, Json *json) {
    json_begin_object(json, NULL);
    json_begin_array(json, "inputs");
    for (int column = 0; column < truth->input_count + truth->output_count; column++) {
        if (column == truth->input_count) {
            json_end_array(json);
            json_begin_array(json, "outputs");
        }
        json_string(json, NULL, heading(truth, column).text);
    }
    json_end_array(json);
    json_begin_array(json, "rows");
    bool is_complete = truth_rows(truth, wants_all, row_json, json);
    json_end_array(json);
    json_bool(json, "complete", is_complete);
    json_end_object(json);
}

static void part_json(const Circuit *circuit, const Part *part, bool wants_all, Json *json) {
    json_begin_object(json, NULL);
    block_json(circuit, part->block, json);
    json_begin_array(json, "formulas");
    Text formula = {0};
    for (int i = 0; i < part->count; i++) {
        text_clear(&formula);
        formula_write(&circuit->netlist, part->nets[i], &formula);
        json_string(json, NULL, text_string(&formula));
    }
    text_free(&formula);
    json_end_array(json);
    json_begin_array(json, "tables");
    for (int i = 0; i < part->count; i++) {
        if (part->is_signal || truth_starts_at(&circuit->netlist, part->nets[i])) {
            Truth truth;
            truth_of(&circuit->netlist, part->nets[i], &truth);
            table_json(&truth, wants_all, json);
        }
    }
    json_end_array(json);
    json_end_object(json);
}

bool report_tables_json(const Circuit *circuit, const char *word, bool wants_all, Json *json) {
    Part part = {.block = -1};
    if (!next_part(circuit, word, &part)) {
        return false;
    }
    json_begin_array(json, "blocks");
    do {
        part_json(circuit, &part, wants_all, json);
    } while (next_part(circuit, word, &part));
    json_end_array(json);
    return true;
}

void report_board(const Device *device, Text *out) {
    const Circuit *c = device->circuit;
    for (int cell = 0; cell < c->cells; cell++) {
        text_printf(out, " %c%s", device_mark(device, cell), (cell + 1) % c->size ? "" : "\n");
    }
    const Net nets[] = {c->player[CROSSES].win, c->player[NOUGHTS].win, c->draw};
    const char *const words[] = {N_("crosses win"), N_("noughts win"), N_("a draw")};
    for (int i = 0; i < COUNT_OF(nets); i++) {
        bool is_lit = device_level(device, nets[i]);
        text_printf(out, "\n%s %s = %d  %s", is_lit ? "●" : "○", c->netlist.gates[nets[i]].name,
                    is_lit, tr(out->lang, words[i]));
    }
    text_add(out, "\n");
}

void report_board_json(const Device *device, Json *json) {
    const Circuit *c = device->circuit;
    json_bool(json, "crosses", device_level(device, c->player[CROSSES].win));
    json_bool(json, "noughts", device_level(device, c->player[NOUGHTS].win));
    json_bool(json, "draw", device_level(device, c->draw));
    json_string(json, "turn", device_level(device, c->turn) ? "o" : "x");
    char board[CIRCUIT_MAX_CELLS + 1] = "";
    for (int cell = 0; cell < c->cells; cell++) {
        board[cell] = device_mark(device, cell);
    }
    json_string(json, "board", board);
    json_int(json, "clocks", device->clocks);
}

void report_press_json(const Device *device, Json *json, const char *key) {
    const Netlist *netlist = &device->circuit->netlist;
    const Press *press = &device->press;
    Text text = {.lang = json->out->lang};
    json_begin_object(json, key);
    button_print(&text, press->button);
    json_string(json, "button", press->age < 0 ? NULL : text_string(&text));
    bool is_stopped = press->gate != NO_NET;
    json_string(json, "stopped_by", is_stopped ? netlist->gates[press->gate].name : NULL);
    json_string(json, "because",
                is_stopped ? netlist->gates[netlist_source(netlist, press->blocker)].name : NULL);
    text_clear(&text);
    device_explain(device, &text);
    json_string(json, "message", text_string(&text));
    json_end_object(json);
    text_free(&text);
}
