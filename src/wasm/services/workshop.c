/* The Workshop: a text of BASIC or of steps, as a listing, a chart and a sheet to key in. */
#include "base/memory.h"
#include "program/instructions.h"
#include "program/interface.h"
#include "program/sitting.h"
#include "wasm/service.h"
#include "workshop/advice.h"
#include "workshop/chart/chart.h"
#include "workshop/compile/compile.h"
#include "workshop/port/port.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Model model_of(const Request *request) {
    const char *id = request_string(request, "model");
    Model model = MODEL_MK61;
    return id && model_parse(id, &model) ? model : MODEL_MK61;
}

static void add_note(Json *json, const char *key, const Error *note) {
    json_begin_object(json, key);
    json_int(json, "line", note->line);
    json_string(json, "message", note->message);
    json_end_object(json);
}

static void add_chart(Json *reply, Chart *chart) {
    Text svg = {.lang = chart->lang};
    chart_write(chart, CHART_SVG, &svg);
    json_string(reply, "chart", text_string(&svg));
    text_free(&svg);
}

/* The keys that put the step into the machine, with F and К. */
static void add_keys(Json *json, uint8_t code, bool is_operand) {
    CalcKey keys[3] = {code >> 4, code & 15};
    int count = !is_operand                          ? keys_for_opcode(code, keys)
                : code >> 4 < 15 && (code & 15) < 15 ? 2
                                                     : 0;
    Text text = {0};
    for (int i = 0; i < count; i++) {
        text_printf(&text, "%s%s", i ? " " : "", keys_name(keys[i]));
    }
    json_string(json, "keys", text_string(&text));
    text_free(&text);
}

/* `about` is NULL for a program that is too long. */
static void add_step(Json *json, int step, uint8_t code, bool is_operand,
                     const ListingStep *about) {
    char address[4], hex[4];
    snprintf(address, sizeof address, "%02X", address_from_step(step));
    snprintf(hex, sizeof hex, "%02X", code);
    json_begin_object(json, NULL);
    json_string(json, "address", address);
    json_string(json, "code", hex);
    json_string(json, "name",
                is_operand || !opcode_info(code)->name ? hex : opcode_info(code)->name);
    add_keys(json, code, is_operand);
    json_int(json, "line", about ? about->line : 0);
    json_string(json, "label", about ? about->label : "");
    json_end_object(json);
}

static void add_registers(Json *reply, const Program *program) {
    Interface *interface = interface_new(program, &(Error){0});
    json_begin_array(reply, "registers");
    for (int i = 0; i < PROGRAM_VALUES; i++) {
        const Named *named = interface ? interface_register(interface, i) : NULL;
        char number[DEC_TEXT_SIZE];
        if (named || program->has_value[i]) {
            json_begin_object(reply, NULL);
            json_string(reply, "register", program_value_name(i));
            json_string(reply, "name", named ? named->id : "");
            json_string(reply, "value",
                        program->has_value[i] ? dec_format_short(program->values[i], number) : "");
            json_end_object(reply);
        }
    }
    json_end_array(reply);
    if (interface) {
        interface_free(interface);
    }
}

static void add_listing(Json *reply, const Listing *listing, Lang lang) {
    const Program *program = &listing->program;
    bool is_operand[CALC_MAX_STEPS];
    Text text = {.lang = lang};
    program_find_operands(program, is_operand);
    json_begin_array(reply, "steps");
    for (int step = 0; step < program->length; step++) {
        add_step(reply, step, program->code[step], is_operand[step], &listing->steps[step]);
    }
    json_end_array(reply);
    add_registers(reply, program);
    json_string(reply, "title", listing->title);
    instructions_print(&text, listing->notes, &program->declaration);
    json_take_text(reply, "instructions", &text);
    json_string(reply, "angle", program->has_angle ? angle_id(program->angle) : NULL);
    sitting_start_keys(&text, program);
    json_take_text(reply, "start", &text);
    listing_write(listing, LISTING_PMK, &text);
    json_string(reply, "pmk", text_string(&text));
    text_free(&text);
}

static void add_size(Json *reply, Model model, int length) {
    json_string(reply, "model", model_id(model));
    json_string(reply, "modelTitle", model_title(model));
    json_int(reply, "length", length);
    json_int(reply, "room", model_steps(model));
}

static void build_basic(const Request *request, const char *text, Json *reply) {
    Compilation *result = compile_basic(
        text,
        (CompileOptions){.model = model_of(request),
                         .assumes_positive = request_int(request, "positive", 0),
                         .effort = request_int(request, "quick", 0) ? EFFORT_QUICK : EFFORT_FULL,
                         .title = request_string(request, "title"),
                         .lang = request->lang});
    bool is_measured = result->is_made || result->refusal == REFUSED_SIZE;
    add_size(reply, model_of(request), is_measured ? result->steps : 0);
    if (result->is_made) {
        add_listing(reply, &result->listing, request->lang);
    } else {
        add_note(reply, "error", &result->error);
    }
    json_begin_array(reply, "costs");
    for (int i = 0; is_measured && i < result->line_count; i++) {
        json_begin_object(reply, NULL);
        json_int(reply, "line", result->lines[i].line);
        json_int(reply, "steps", result->lines[i].steps);
        json_end_object(reply);
    }
    json_end_array(reply);
    compilation_free(result);
    Chart chart = {.lang = request->lang};
    if (chart_of_basic(&chart, text, BASIC_AUTO, &(Error){0})) {
        add_chart(reply, &chart);
    }
    chart_free(&chart);
}

static void add_overlong(Json *reply, const Listing *listing) {
    bool is_operand = false;
    json_begin_array(reply, "steps");
    for (int step = 0; step < min_int(listing->attempt.length, ADDRESS_COUNT); step++) {
        add_step(reply, step, listing->attempt.code[step], is_operand, NULL);
        is_operand = !is_operand && opcode_info(listing->attempt.code[step])->takes_address;
    }
    json_end_array(reply);
}

static void add_advice(Json *reply, const Listing *listing, Lang lang) {
    Advice advice;
    advice_find(&advice, listing, lang);
    json_begin_array(reply, "notes");
    for (int i = 0; i < listing->warning_count; i++) {
        add_note(reply, NULL, &listing->warnings[i]);
    }
    for (int i = 0; i < advice.count; i++) {
        add_note(reply, NULL, &advice.notes[i]);
    }
    json_end_array(reply);
}

/* The page's model is for a text that names none. */
static bool load(Listing *listing, const Request *request, const char *text, Error *error) {
    ListingOptions options = {.is_only_shown = true};
    if (listing_load(listing, text, strlen(text), options, error) && listing->program.has_model) {
        return true;
    }
    options.overrule = (Overrule){.has_model = true, .model = model_of(request)};
    return !listing->program.has_model && listing_load(listing, text, strlen(text), options, error);
}

static void build_steps(const Request *request, const char *text, Json *reply) {
    Listing *listing = memory_new(sizeof *listing);
    Error error = {.lang = request->lang};
    if (load(listing, request, text, &error)) {
        Chart chart = {.lang = request->lang};
        chart_of_listing(&chart, listing);
        add_size(reply, listing->program.model, listing->program.length);
        add_listing(reply, listing, request->lang);
        add_advice(reply, listing, request->lang);
        add_chart(reply, &chart);
        chart_free(&chart);
    } else {
        bool is_long = listing->attempt.length > listing->attempt.room;
        add_size(reply, listing->program.has_model ? listing->program.model : model_of(request),
                 is_long ? listing->attempt.length : 0);
        add_note(reply, "error", &error);
        if (is_long) {
            add_overlong(reply, listing);
        }
    }
    free(listing);
}

/* {text, isBasic, model, positive, quick, title} → the type Build of web/workshop/build.js. A fault
 * of the text is a part of the reply, since its length and its chart may still be known. */
static bool build(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    Text text = {0};
    bool is_read = request_decoded(request, "text", &text, error);
    if (is_read) {
        (request_int(request, "isBasic", 0) ? build_basic : build_steps)(request,
                                                                         text_string(&text), reply);
    }
    text_free(&text);
    return is_read;
}

/* {pmk, to?} → {text, changes}: the listing as a source with labels, ported if {to} is a model. */
static bool source(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    Listing *listing = memory_new(sizeof *listing);
    Port *port = memory_new(sizeof *port);
    const char *to = request_string(request, "to");
    bool is_made = request_listing(request, "pmk", listing, error);
    PortOptions options = {listing->program.model, request_int(request, "positive", 0)};
    if (to) {
        model_parse(to, &options.model);
    }
    if ((is_made = is_made && port_listing(port, listing, options, error))) {
        Text text = {.lang = request->lang};
        listing_invent_labels(&port->listing);
        listing_write(&port->listing, LISTING_ASSEMBLER, &text);
        json_string(reply, "text", text_string(&text));
        json_string(reply, "changes", port->changes);
        text_free(&text);
    }
    free(listing);
    free(port);
    return is_made;
}

static const Handler HANDLERS[] = {{"build", build}, {"source", source}, {0}};

const Service workshop_service = {.id = "workshop", .handlers = HANDLERS};
