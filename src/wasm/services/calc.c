/* The front panel. Every verb but `examine` and `layout` answers with the whole view. */
#include "base/memory.h"
#include "calc/opcode.h"
#include "panel/command.h"
#include "panel/explain.h"
#include "panel/heading.h"
#include "panel/keyboard.h"
#include "panel/program.h"
#include "panel/replay.h"
#include "program/interface.h"
#include "wasm/service.h"

#include <stdlib.h>
#include <string.h>

static FrontPanel *panel_of(void *state, const Request *request) {
    FrontPanel **panel = state;
    *panel = *panel ? *panel : panel_new(request->lang);
    (*panel)->message.lang = (*panel)->listing.lang = request->lang;
    return *panel;
}

static void add_address(Json *json, const char *key, uint8_t address) {
    const char *digits = "0123456789ABCDEF";
    json_string(json, key, (char[]){digits[address >> 4], digits[address & 15], '\0'});
}

static void add_registers(const FrontPanel *panel, Json *json) {
    Interface *interface = interface_of(&panel->listing.program);
    json_begin_array(json, "registers");
    for (int row = 0; row < PROGRAM_VALUES; row++) {
        int index = (row + CALC_MAX_REGISTERS) % PROGRAM_VALUES;
        Dec value;
        char text[EXPLAIN_NUMBER_SIZE];
        if (panel_value(&panel->calc, index, &value)) {
            json_begin_object(json, NULL);
            json_string(json, "name", program_value_name(index));
            json_string(json, "text", explain_number(value, text));
            json_string(json, "exact", dec_format_short(value, text));
            const Named *named = interface ? interface_register(interface, index) : NULL;
            const char *label = named && named->label ? tr(json->out->lang, named->label) : NULL;
            json_string(json, "label", label ? label : named ? named->id : "");
            json_bool(json, "isWatched", panel->is_watched[index]);
            json_end_object(json);
        }
    }
    json_end_array(json);
    const char *name = interface ? interface->title : NULL;
    bool is_title = name && strcmp(tr(LANG_EN, name), panel->listing.title) == 0;
    json_string(json, "name", is_title ? tr(json->out->lang, name) : panel->listing.title);
    interface_free(interface);
    json_begin_array(json, "returns");
    for (int i = 0; i < CALC_RETURNS; i++) {
        add_address(json, NULL, panel->calc.state.returns[i]);
    }
    json_end_array(json);
}

static void add_cells(const FrontPanel *panel, Json *json) {
    const CalcState *state = &panel->calc.state;
    ProgramView view = program_view(panel);
    json_int(json, "length", view.program.length);
    json_int(json, "next", calc_cell(&panel->calc, state->pc));
    json_begin_array(json, "cells");
    for (int cell = 0; cell < model_steps(state->model); cell++) {
        char name[PROGRAM_NAME_SIZE];
        json_begin_object(json, NULL);
        add_address(json, "address", address_from_step(cell));
        add_address(json, "code", state->code[cell]);
        json_string(json, "name", program_name(&view, cell, name));
        json_bool(json, "isOperand", view.outline.is_operand[cell]);
        json_bool(json, "hasBreakpoint", panel->cells[cell].has_breakpoint);
        json_bool(json, "isHole", panel->listing.steps[cell].is_hole);
        json_int(json, "count", (int64_t)panel->cells[cell].count);
        json_int(json, "ms", (int64_t)panel->cells[cell].ms);
        json_string(json, "label", panel->listing.steps[cell].label);
        json_string(json, "comment", panel->listing.steps[cell].comment);
        json_end_object(json);
    }
    json_end_array(json);
}

static void add_words(const FrontPanel *panel, Json *json) {
    Text text = {.lang = panel->message.lang};
    json_string(json, "message", text_string(&panel->message));
    explain_step(&panel->calc, &text);
    json_take_text(json, "step", &text);
    explain_trick(&panel->calc, &text);
    json_take_text(json, "trick", &text);
    panel_start_keys(panel, &text);
    json_take_text(json, "startKeys", &text);
    panel_notes(panel, &text);
    json_take_text(json, "notes", &text);
    json_string(json, "rawNotes", panel->listing.notes);
    json_string(json, "fields", panel->listing.program.declaration.text);
    text_free(&text);
    json_string(json, "title", panel->listing.title);
    json_string(json, "author", panel->listing.author);
    json_begin_array(json, "warnings");
    for (int i = 0; i < panel->listing.warning_count; i++) {
        json_string(json, NULL, panel->listing.warnings[i].message);
    }
    json_end_array(json);
}

static void add_files(const FrontPanel *panel, Json *json) {
    Text text = {0};
    panel_save(panel, &text);
    json_take_text(json, "machine", &text);
    eeprom_write(&panel->eeprom, &text);
    json_take_text(json, "eeprom", &text);
    text_free(&text);
    json_int(json, "generation", panel->generation);
}

static bool add_view(const FrontPanel *panel, Json *json) {
    static const char *const PREFIXES[] = {"", "F", "K", "register", "register", "register"};
    static const char *const ACTIONS[] = {"erase", "write", "read"};
    const Calc *calc = &panel->calc;
    CalcDisplay display = panel_display(panel);
    char text[CALC_DISPLAY_SIZE];
    json_string(json, "display", calc_display_spell(&display, text));
    json_string(json, "model", model_id(calc->state.model));
    json_string(json, "angle", angle_id(calc->state.angle));
    json_string(json, "mode", panel_mode_id(panel));
    json_say(json, "modeName", panel_mode_name(panel));
    json_string(json, "prefix", PREFIXES[calc->state.prefix]);
    json_string(json, "eepromAction", ACTIONS[panel->eeprom.action]);
    json_string(json, "eepromPart", panel->eeprom.is_data ? "data" : "program");
    json_int(json, "speed", panel->speed);
    json_int(json, "wait", (int64_t)panel_wait_ms(panel));
    json_int(json, "steps", (int64_t)calc->steps);
    json_int(json, "ms", (int64_t)calc_elapsed_ms(calc));
    json_int(json, "faulty", calc->fault.in_program ? calc_cell(calc, calc->fault.address) : -1);
    json_bool(json, "hasFault", calc->fault.kind != CALC_FAULT_NONE);
    json_bool(json, "hasPast", panel->timeline.count > 0);
    json_bool(json, "hasUncounted", panel->has_uncounted);
    add_registers(panel, json);
    add_cells(panel, json);
    add_words(panel, json);
    add_files(panel, json);
    return true;
}

/* Any call may carry `ms`, the time that has passed, and `slices` of a run that is flat out. */
static FrontPanel *advanced(void *state, const Request *request) {
    FrontPanel *panel = panel_of(state, request);
    panel_advance(panel, (uint64_t)max_int(request_int(request, "ms", 0), 0));
    for (int64_t left = request_int(request, "slices", 0);
         left > 0 && panel_is_busy(panel) && panel_wait_ms(panel) == 0; left--) {
        panel_advance(panel, 0);
    }
    return panel;
}

static bool advance(void *state, const Request *request, Json *reply, Error *error) {
    (void)error;
    return add_view(advanced(state, request), reply);
}

/* {key} of panel/keyboard.h, or the {character} that stands for one. A key that would write over
 * used cells of the EEPROM needs {isSure}. */
static bool press(void *state, const Request *request, Json *reply, Error *error) {
    (void)error;
    FrontPanel *panel = advanced(state, request);
    int typed = keyboard_find((int)request_int(request, "character", 0),
                              panel->calc.state.prefix >= CALC_PREFIX_REGISTER);
    int64_t key = request_int(request, "key", typed);
    if (key == KEYBOARD_EXCHANGE && !request_int(request, "isSure", 0) &&
        panel->calc.state.model == MODEL_MK52 && eeprom_overwrites(&panel->eeprom)) {
        json_bool(reply, "wouldOverwrite", true);
    } else if (key >= 0 && key < KEYBOARD_KEYS) {
        panel_press(panel, (int)key);
        json_int(reply, "pressed", key);
    }
    return add_view(panel, reply);
}

/* {line} */
static bool command(void *state, const Request *request, Json *reply, Error *error) {
    FrontPanel *panel = advanced(state, request);
    const char *line = request_string(request, "line");
    return panel_command(panel, line ? line : "", error) && add_view(panel, reply);
}

/* {title, notes, fields} */
static bool set_heading(void *state, const Request *request, Json *reply, Error *error) {
    FrontPanel *panel = advanced(state, request);
    return heading_set(panel, request_string(request, "title"), request_string(request, "notes"),
                       request_string(request, "fields"), error) &&
           add_view(panel, reply);
}

/* A kept machine is as eggog wrote it, and is asked no questions. */
static bool read_kept(const Request *request, Listing *listing, Error *error) {
    const Argument *file = request_nth(request, "file", 0);
    bool is_read = listing_read(listing, file ? file->bytes : "", file ? file->size : 0, error);
    if (is_read) {
        listing_check(listing, listing->program.model);
    }
    return is_read;
}

/* {file, name, isKept, past}: the kept machine is not a change that can be taken back; `past` is a
 * script for panel_replay. */
static bool open_file(void *state, const Request *request, Json *reply, Error *error) {
    FrontPanel *panel = panel_of(state, request);
    Listing *listing = memory_new(sizeof *listing);
    bool is_kept = request_int(request, "isKept", 0);
    bool ok = (is_kept ? read_kept(request, listing, error)
                       : request_listing(request, "file", listing, error)) &&
              panel_open(panel, listing, request_string(request, "name"), error);
    free(listing);
    if (ok && request_string(request, "past")) {
        panel_replay(panel, request_string(request, "past"));
    }
    if (is_kept) {
        panel->timeline.count = 0;
    }
    return ok && add_view(panel, reply);
}

/* {file} */
static bool open_eeprom(void *state, const Request *request, Json *reply, Error *error) {
    FrontPanel *panel = panel_of(state, request);
    Text text = {0};
    bool ok = request_decoded(request, "file", &text, error) &&
              eeprom_read(&panel->eeprom, text_string(&text), error);
    text_free(&text);
    return ok && add_view(panel, reply);
}

/* {file} → {pmk, reading, hasInterface}; or {question, problem, line} where the user can settle
 * what is amiss. */
static bool examine(void *state, const Request *request, Json *reply, Error *error) {
    (void)state;
    Listing *listing = memory_new(sizeof *listing);
    bool is_read = request_listing(request, "file", listing, error);
    const char *question = is_read ? NULL : listing_question_id(listing->question);
    if (is_read) {
        Text text = {.lang = request->lang};
        listing_write(listing, LISTING_PMK, &text);
        json_take_text(reply, "pmk", &text);
        listing_say(listing, &text);
        json_take_text(reply, "reading", &text);
        text_free(&text);
        Interface *interface = interface_of(&listing->program);
        json_bool(reply, "hasInterface", interface && !interface->is_plain);
        interface_free(interface);
    } else if (question) {
        json_string(reply, "question", question);
        json_string(reply, "problem", error->message);
        json_int(reply, "line", error->line);
    }
    free(listing);
    return is_read || question;
}

static void add_cap(const KeyCap *cap, Json *json) {
    static const char *const KINDS[] = {"digit", "operation", "control", "f", "k", "clear"};
    json_begin_object(json, NULL);
    json_int(json, "key", cap->key);
    json_string(json, "kind", KINDS[cap->kind]);
    json_string(json, "label", cap->label);
    json_string(json, "f", cap->f);
    json_string(json, "k", cap->k);
    json_string(json, "letter", cap->letter);
    json_string(json, "shortcut", (char[]){(char)cap->shortcut, '\0'});
    json_int(json, "wideRow", cap->wide_row);
    json_int(json, "wideColumn", cap->wide_column);
    json_end_object(json);
}

/* → {models: [{id, title, keys}], help: [{usage, help}]} */
static bool layout(void *state, const Request *request, Json *reply, Error *error) {
    (void)state, (void)request, (void)error;
    json_begin_array(reply, "models");
    for (Model model = 0; model < MODEL_COUNT; model++) {
        json_begin_object(reply, NULL);
        json_string(reply, "id", model_id(model));
        json_string(reply, "title", model_title(model));
        json_begin_array(reply, "keys");
        for (int i = 0; i < keyboard_size(model); i++) {
            KeyCap cap = keyboard_cap(model, i);
            add_cap(&cap, reply);
        }
        json_end_array(reply);
        json_end_object(reply);
    }
    json_end_array(reply);
    panel_command_help_json(reply, "help");
    return true;
}

static const Handler HANDLERS[] = {
    {"advance", advance}, {"press", press},         {"command", command},
    {"open", open_file},  {"eeprom", open_eeprom},  {"examine", examine},
    {"layout", layout},   {"heading", set_heading}, {0},
};

const Service calc_service = {
    .id = "calc", .state_size = sizeof(FrontPanel *), .handlers = HANDLERS};
