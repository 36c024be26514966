/* A listing is cut into runs, each of which ends in a step that stops or jumps, or where another
 * run begins. Runs may overlap, as when a jump lands in the middle of a number. */
#include "workshop/chart/chart.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "calc/machine.h"
#include "program/interface.h"
#include "workshop/chart/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NO_CELL = -1, SLOT_X = 1 };

/* Arrays go by the cell at which a run begins. */
typedef struct {
    Chart *chart;
    const Listing *listing;
    Survey *survey;
    const Program *program;
    char names[CALC_MAX_REGISTERS][RUN_NAME_SIZE];
    bool begins[CALC_MAX_STEPS], is_covered[CALC_MAX_STEPS], is_routine[CALC_MAX_STEPS];
    bool is_stray[CALC_MAX_STEPS];                           /* nothing is known to lead to it */
    bool is_walked[CALC_MAX_STEPS], is_call[CALC_MAX_STEPS]; /* by the cell of a step */
    Slots live[CALC_MAX_STEPS];
    int block_of[CALC_MAX_STEPS];
    Run run;
    int first, last, tail; /* of the run that is being drawn: its cells, and its latest block */
} Tracer;

static bool is_step(const Tracer *tracer, int cell) {
    return cell >= 0 && cell < tracer->program->length;
}

static int goal_cell(const Tracer *tracer, int cell, int index) {
    return survey_cell(tracer->program->model, tracer->survey->goals[cell].addresses[index]);
}

static int after(const Tracer *tracer, int cell) {
    return (cell + run_step_size(tracer->program, cell)) % model_steps(tracer->program->model);
}

static void mark_from(Tracer *tracer, int cell) {
    if (!is_step(tracer, cell) || tracer->begins[cell]) {
        return;
    }
    tracer->begins[cell] = true;
    if (tracer->is_walked[cell]) {
        return;
    }
    for (; survey_flow(tracer->survey, cell) == FLOW_NEXT; cell = after(tracer, cell)) {
        tracer->is_walked[cell] = true;
        memset(tracer->is_covered + cell, true, run_step_size(tracer->program, cell));
        int next = after(tracer, cell);
        if (!is_step(tracer, next) || next <= cell || tracer->is_walked[next]) {
            mark_from(tracer, next);
            return;
        }
    }
    tracer->is_covered[cell] = tracer->is_walked[cell] = true;
    if (opcode_info(tracer->program->code[cell])->takes_address && cell + 1 < CALC_MAX_STEPS) {
        tracer->is_covered[cell + 1] = true;
    }
    OpcodeFlow flow = survey_flow(tracer->survey, cell);
    tracer->is_call[cell] = flow == FLOW_CALL;
    mark_from(tracer, flow == FLOW_RETURN && tracer->survey->is_main[cell]
                          ? 1
                          : survey_next(tracer->survey, cell));
    for (int i = 0; i < tracer->survey->goals[cell].count; i++) {
        tracer->is_routine[goal_cell(tracer, cell, i)] |= flow == FLOW_CALL;
        mark_from(tracer, goal_cell(tracer, cell, i));
    }
}

/* Follows the run. Returns the step that ends it; or NO_CELL, with `last` the cell before the next
 * run. */
static int follow(Tracer *tracer, int first) {
    run_begin(&tracer->run);
    tracer->first = first;
    for (int cell = first;; cell = after(tracer, cell)) {
        if (survey_flow(tracer->survey, cell) != FLOW_NEXT) {
            tracer->last = cell + opcode_info(tracer->program->code[cell])->takes_address;
            tracer->last = (int)min_int(tracer->last, tracer->program->length - 1);
            return cell;
        }
        run_step(&tracer->run, cell);
        tracer->last = cell + run_step_size(tracer->program, cell) - 1;
        if (!is_step(tracer, after(tracer, cell)) || tracer->begins[after(tracer, cell)]) {
            return NO_CELL;
        }
    }
}

static int next_run(const Tracer *tracer) {
    return (tracer->last + 1) % model_steps(tracer->program->model);
}

static Slots live_at(const Tracer *tracer, int cell) {
    return is_step(tracer, cell) ? tracer->live[cell] : 0;
}

static bool is_jump_to_01(const Tracer *tracer, int cell) {
    return tracer->survey->is_main[cell] && !tracer->survey->is_called[cell];
}

/* Whether the run at `cell` leads to the В/О at `end`, calls aside. */
static bool leads_to(const Tracer *tracer, int cell, int end, bool *is_seen) {
    for (; is_step(tracer, cell) && !is_seen[cell]; cell = survey_next(tracer->survey, cell)) {
        is_seen[cell] = true;
        for (int i = 0; !tracer->is_call[cell] && i < tracer->survey->goals[cell].count; i++) {
            leads_to(tracer, goal_cell(tracer, cell, i), end, is_seen);
        }
    }
    return is_seen[end];
}

static Slots live_at_return(const Tracer *tracer, int end) {
    Slots live = tracer->survey->is_main[end] ? live_at(tracer, 1) : 0;
    for (int call = 0; call < tracer->program->length; call++) {
        const Goals *goals = &tracer->survey->goals[call];
        bool is_seen[CALC_MAX_STEPS] = {false};
        bool may_return = tracer->is_call[call] && goals->has_others;
        for (int i = 0; tracer->is_call[call] && i < goals->count; i++) {
            may_return |= leads_to(tracer, goal_cell(tracer, call, i), end, is_seen);
        }
        live |= may_return ? live_at(tracer, survey_next(tracer->survey, call)) : 0;
    }
    return live;
}

/* The slots that later runs use. At a stop the user takes over the stack. */
static Slots live_after(const Tracer *tracer, int end) {
    if (end == NO_CELL) {
        return is_step(tracer, next_run(tracer)) ? tracer->live[next_run(tracer)] : SLOT_X;
    }
    OpcodeFlow flow = survey_flow(tracer->survey, end);
    const Goals *goals = &tracer->survey->goals[end];
    Slots live = flow == FLOW_RETURN ? live_at_return(tracer, end) : goals->has_others * SLOT_X;
    for (int i = 0; i < goals->count; i++) {
        live |= live_at(tracer, goal_cell(tracer, end, i));
    }
    bool goes_on = flow == FLOW_TEST || flow == FLOW_LOOP;
    return live | (goes_on ? live_at(tracer, survey_next(tracer->survey, end)) : 0);
}

static Slots asked_by(const Tracer *tracer, int end) {
    OpcodeFlow flow = end == NO_CELL ? FLOW_NEXT : survey_flow(tracer->survey, end);
    return flow == FLOW_STOP ? run_results(&tracer->run) : flow == FLOW_TEST ? SLOT_X : 0;
}

static void find_live(Tracer *tracer) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int cell = tracer->program->length - 1; cell >= 0; cell--) {
            if (tracer->begins[cell]) {
                int end = follow(tracer, cell);
                Slots live =
                    run_needs(&tracer->run, live_after(tracer, end) | asked_by(tracer, end));
                has_grown |= (live & ~tracer->live[cell]) != 0;
                tracer->live[cell] |= live;
            }
        }
    }
}

static int add_block(Tracer *tracer, Figure figure) {
    int at = chart_add(tracer->chart, figure, tracer->first);
    ChartBlock *block = &tracer->chart->blocks[at];
    block->first_step = tracer->first;
    block->last_step = tracer->last;
    block->first_line = tracer->listing->steps[tracer->first].line;
    block->last_line = tracer->listing->steps[tracer->last].line;
    return at;
}

/* Adds a block after the run's latest, and returns its text. */
static Text *append(Tracer *tracer, Figure figure) {
    int at = add_block(tracer, figure);
    ChartBlock *blocks = tracer->chart->blocks;
    if (blocks[tracer->tail].figure == FIGURE_NONE) {
        snprintf(blocks[at].label, sizeof blocks->label, "%02X", address_from_step(tracer->first));
    }
    blocks[tracer->tail].ways[0] = at;
    tracer->tail = at;
    return &blocks[at].text;
}

static int block_at(Tracer *tracer, int cell) {
    if (is_step(tracer, cell)) {
        return tracer->block_of[cell];
    }
    int at = add_block(tracer, FIGURE_END);
    text_say(&tracer->chart->blocks[at].text, N_("end"));
    return at;
}

static void lead(Tracer *tracer, int from, int way, int to) {
    tracer->chart->blocks[from].ways[way] = to;
}

static void say_place(const Tracer *tracer, int cell, Text *out) {
    const char *label = is_step(tracer, cell) ? tracer->listing->steps[cell].label : "";
    text_printf(out, *label ? "%02X %s" : "%02X%s", address_from_step(cell), label);
}

static void ask(Tracer *tracer) {
    ChartBlock *block = &tracer->chart->blocks[tracer->tail];
    bool is_loop = block->figure == FIGURE_LOOP;
    block->words[0] = is_loop ? NC_("chart", "done") : NC_("chart", "yes");
    block->words[1] = is_loop ? NC_("chart", "more") : NC_("chart", "no");
}

static const char *pointer_of(const Tracer *tracer, int cell) {
    return tracer->names[opcode_register(tracer->program->code[cell], tracer->program->model)];
}

static void append_stride(Tracer *tracer, int cell) {
    const Opcode *opcode = opcode_info(tracer->program->code[cell]);
    int stride = opcode->use == USE_ADDRESS ? pointer_stride(opcode->reg) : 0;
    if (stride) {
        const char *name = pointer_of(tracer, cell);
        text_printf(append(tracer, FIGURE_ACTION), "%s ← %s %s 1", name, name,
                    stride > 0 ? "+" : "−");
    }
}

/* Leads the latest block to where the jump goes: a test for each goal but the last. */
static void append_jump(Tracer *tracer, int cell) {
    const Goals *goals = &tracer->survey->goals[cell];
    for (int i = 0; i < goals->count; i++) {
        int to = block_at(tracer, goal_cell(tracer, cell, i));
        if (i + 1 == goals->count && !goals->has_others) {
            lead(tracer, tracer->tail, 0, to);
            return;
        }
        text_printf(append(tracer, FIGURE_TEST), "%s ≠ %02X", pointer_of(tracer, cell),
                    goals->addresses[i]);
        ask(tracer);
        lead(tracer, tracer->tail, 1, to);
    }
    text_say(append(tracer, FIGURE_END), N_("go to the address in %s"), pointer_of(tracer, cell));
}

static void append_call(Tracer *tracer, int cell) {
    const Goals *goals = &tracer->survey->goals[cell];
    Text *text = append(tracer, FIGURE_CALL);
    if (goals->has_others || goals->count > 1) {
        text_say(text, N_("call the address in %s"), pointer_of(tracer, cell));
    }
    for (int i = 0; i < goals->count; i++) {
        Text place = {0};
        say_place(tracer, goal_cell(tracer, cell, i), &place);
        if (text->length == 0) {
            text_say(text, N_("call %s"), text_string(&place));
        } else {
            text_printf(text, "%s%s", i ? ", " : ": ", text_string(&place));
        }
        text_free(&place);
    }
    text_add(text, goals->has_others && goals->count ? ", …" : "");
}

static void append_stop(Tracer *tracer, int cell, Slots shown) {
    Text *text = append(tracer, FIGURE_DIALOGUE);
    text_say(text, N_("stop, show "));
    for (int slot = 0; shown >> slot; slot++) {
        text_add(text, slot ? "; " : "");
        run_say_slot(&tracer->run, slot, text);
    }
    Slots taken = live_at(tracer, survey_next(tracer->survey, cell));
    for (int slot = 0, count = 0; slot < 4; slot++) {
        if (taken >> slot & 1) {
            text_add(text, count ? ", " : "\n");
            text_add(text, count++ ? "" : tr(text->lang, N_("go on with ")));
            text_add(text, program_value_name(PART_X + slot));
        }
    }
}

/* The "no" of a test goes by way of a block that draws nothing, and the rest is added to that. */
static void append_branch(Tracer *tracer, int cell) {
    int test = tracer->tail, other = add_block(tracer, FIGURE_NONE);
    ask(tracer);
    lead(tracer, test, 0, block_at(tracer, survey_next(tracer->survey, cell)));
    lead(tracer, test, 1, other);
    tracer->tail = other;
    append_stride(tracer, cell);
    append_jump(tracer, cell);
}

static void append_end(Tracer *tracer, int cell, Slots asked) {
    OpcodeFlow flow = survey_flow(tracer->survey, cell);
    switch (flow) {
    case FLOW_STOP: append_stop(tracer, cell, asked); break;
    case FLOW_ERROR: text_say(append(tracer, FIGURE_DIALOGUE), N_("stop, show ЕГГОГ")); break;
    case FLOW_HANG: text_say(append(tracer, FIGURE_END), N_("hang")); return;
    case FLOW_TEST:
        run_say_test(&tracer->run, opcode_info(tracer->program->code[cell])->test,
                     append(tracer, FIGURE_TEST));
        append_branch(tracer, cell);
        return;
    case FLOW_LOOP:
        text_say(append(tracer, FIGURE_LOOP), N_("count %s down to 1"), pointer_of(tracer, cell));
        append_branch(tracer, cell);
        return;
    case FLOW_RETURN:
        if (is_jump_to_01(tracer, cell)) {
            lead(tracer, tracer->tail, 0, block_at(tracer, 1));
        } else {
            text_say(append(tracer, FIGURE_END),
                     tracer->survey->is_main[cell] ? N_("return, or go to 01") : N_("return"));
        }
        return;
    default:
        append_stride(tracer, cell);
        (flow == FLOW_CALL ? append_call : append_jump)(tracer, cell);
        break;
    }
    if (flow != FLOW_JUMP) {
        lead(tracer, tracer->tail, 0, block_at(tracer, survey_next(tracer->survey, cell)));
    }
}

static void draw_run(Tracer *tracer, int first) {
    int end = follow(tracer, first);
    Slots asked = asked_by(tracer, end);
    Text work = {0};
    tracer->tail = tracer->block_of[first];
    run_say_work(&tracer->run, live_after(tracer, end), asked, &work);
    if (work.length > 0) {
        text_add(append(tracer, FIGURE_ACTION), text_string(&work));
    }
    text_free(&work);
    if (end == NO_CELL) {
        lead(tracer, tracer->tail, 0, block_at(tracer, next_run(tracer)));
    } else {
        append_end(tracer, end, asked);
    }
}

/* `format` is marked, and takes the place. */
static void add_start(Tracer *tracer, int cell, const char *format) {
    Text place = {0};
    say_place(tracer, cell, &place);
    tracer->first = tracer->last = is_step(tracer, cell) ? cell : 0;
    int at = add_block(tracer, FIGURE_START);
    text_say(&tracer->chart->blocks[at].text, format, text_string(&place));
    lead(tracer, at, 0, block_at(tracer, cell));
    text_free(&place);
}

static void name_registers(Tracer *tracer) {
    Interface *interface = interface_new(tracer->program, &(Error){0});
    for (int i = 0; i < CALC_MAX_REGISTERS; i++) {
        const Named *named = interface ? interface_register(interface, i) : NULL;
        utf8_copy(tracer->names[i], RUN_NAME_SIZE, named ? named->id : program_value_name(i));
    }
    if (interface) {
        interface_free(interface);
    }
}

/* Padding is 00 or НОП, and a cell that ЕГГОГ skips is padding too. */
static void find_runs(Tracer *tracer) {
    const Program *program = tracer->program;
    for (int i = 0; i < tracer->survey->terms.entry_count; i++) {
        mark_from(tracer, survey_cell(program->model, tracer->survey->terms.entries[i]));
    }
    for (int cell = 0; cell < program->length; cell++) {
        bool is_padding = program->code[cell] == 0 || program->code[cell] == OP_NOP ||
                          (cell > 0 && !tracer->survey->is_operand[cell - 1] &&
                           survey_flow(tracer->survey, cell - 1) == FLOW_ERROR);
        if (!tracer->is_covered[cell] && !is_padding) {
            tracer->is_stray[cell] = true;
            mark_from(tracer, cell);
        }
    }
}

void chart_of_listing(Chart *chart, const Listing *listing) {
    Tracer *tracer = memory_new(sizeof *tracer);
    Survey *survey = survey_new(&listing->program);
    const Program *program = &survey->program;
    *tracer = (Tracer){chart, listing, survey, program,
                       .run = {.survey = survey, .names = tracer->names}};
    utf8_copy(chart->title, sizeof chart->title, listing->title);
    name_registers(tracer);
    find_runs(tracer);
    find_live(tracer);
    for (int cell = 0; cell < program->length; cell++) {
        tracer->block_of[cell] = chart_add(chart, FIGURE_NONE, cell);
    }
    int start = program->has_start ? survey_cell(program->model, program->start) : 0;
    add_start(tracer, start, N_("start at %s"));
    for (int i = 0; i < survey->terms.entry_count; i++) {
        int cell = survey_cell(program->model, survey->terms.entries[i]);
        if (cell != start) {
            add_start(tracer, cell, N_("start at %s"));
        }
    }
    for (int cell = 0; cell < program->length; cell++) {
        if (tracer->is_routine[cell] || tracer->is_stray[cell]) {
            add_start(tracer, cell,
                      tracer->is_routine[cell] ? N_("subroutine %s") : N_("unknown way in: %s"));
        }
        if (tracer->begins[cell]) {
            draw_run(tracer, cell);
        }
    }
    chart_tidy(chart);
    free(survey);
    free(tracer);
}
