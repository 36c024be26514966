#include "panel/panel.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/utf8.h"
#include "panel/debugger.h"
#include "panel/explain.h"
#include "panel/heading.h"
#include "panel/keyboard.h"
#include "panel/program.h"
#include "program/instructions.h"
#include "program/sitting.h"

#include <stdlib.h>
#include <string.h>

/* A prime, so that a die that is stopped by hand between two slices can show any face. */
enum { SLICE_STEPS = 49999 };

FrontPanel *panel_new(Lang lang) {
    FrontPanel *panel = memory_new(sizeof *panel);
    calc_init(&panel->calc, MODEL_MK61);
    listing_init(&panel->listing, lang);
    panel->message.lang = lang;
    panel->eeprom.action = EEPROM_READ;
    panel->speed = 1;
    panel->overflow_address = -1;
    return panel;
}

void panel_free(FrontPanel *panel) {
    timeline_free(&panel->timeline);
    text_free(&panel->message);
    free(panel);
}

/* The past is cut to this one change, as only one earlier listing is kept. */
static void replace_machine(FrontPanel *panel, const Calc *calc) {
    panel->timeline.count = 0;
    timeline_add(&panel->timeline, &panel->calc)->is_load = true;
    panel->replaced = panel->listing;
    panel->calc = *calc;
    panel->generation++;
    panel->parked = (Dec){0};
    debugger_forget(panel);
    debugger_pause(panel);
    text_clear(&panel->message);
}

static void name_after(Listing *listing, const char *path) {
    Text name = {0};
    text_add_printable(&name, path_name(path));
    const char *stem = text_string(&name);
    text_truncate(&name, (size_t)min_int((int64_t)strcspn(stem, "\n"), path_ending(stem) - stem));
    utf8_copy(listing->title, sizeof listing->title, text_string(&name));
    text_free(&name);
}

bool panel_open(FrontPanel *panel, const Listing *listing, const char *path, Error *error) {
    Calc calc;
    if (!program_boot(&listing->program, &calc, error)) {
        return false;
    }
    replace_machine(panel, &calc);
    panel->listing = *listing;
    if (path && !*listing->title) {
        name_after(&panel->listing, path);
    }
    return true;
}

void panel_reset(FrontPanel *panel) {
    Calc calc;
    calc_init(&calc, panel->calc.state.model);
    calc.state.angle = panel->calc.state.angle;
    replace_machine(panel, &calc);
    listing_init(&panel->listing, panel->message.lang);
}

void panel_save(const FrontPanel *panel, Text *out) {
    Listing *listing = memory_copy(&panel->listing, sizeof *listing);
    program_capture(&listing->program, &panel->calc);
    listing_write(listing, LISTING_PMK, out);
    free(listing);
}

static void carry_last_register(FrontPanel *panel, Model model) {
    Dec *last = &panel->calc.state.reg[CALC_MAX_REGISTERS - 1];
    bool had_it = model_is_extended(panel->calc.state.model), has_it = model_is_extended(model);
    char number[DEC_TEXT_SIZE];
    if (had_it && !has_it) {
        panel->parked = *last;
        *last = (Dec){0};
        panel->generation += panel->parked.bits != 0;
    } else if (has_it && !had_it) {
        *last = panel->parked;
    }
    if (!has_it && panel->parked.bits != 0) {
        text_clear(&panel->message);
        text_say(&panel->message,
                 N_("The %s has no RE. Its %s comes back if you change to a model that has one."),
                 model_title(model), dec_format_short(panel->parked, number));
    }
}

bool panel_set_model(FrontPanel *panel, Model model, Error *error) {
    const CalcState *old = &panel->calc.state;
    if (model == old->model) {
        return true;
    }
    int length = program_view(panel).program.length;
    if (length > model_steps(model)) {
        return fail(error, 0, N_("the program has %d steps, and the %s holds %d"), length,
                    model_title(model), model_steps(model));
    }
    timeline_add(&panel->timeline, &panel->calc);
    carry_last_register(panel, model);
    panel->calc.state.model = model;
    panel->due_ms = calc_elapsed_ms(&panel->calc);
    program_check(panel);
    return true;
}

void panel_set_angle(FrontPanel *panel, Angle angle) {
    if (angle != panel->calc.state.angle) {
        timeline_add(&panel->timeline, &panel->calc);
        panel->calc.state.angle = angle;
    }
}

static void press_eeprom_key(FrontPanel *panel, int key) {
    Eeprom *eeprom = &panel->eeprom;
    const char *done = N_("The EEPROM is set to address %d, length %d.");
    bool overwrites = key != KEYBOARD_ADDRESS && eeprom_overwrites(eeprom);
    if (key == KEYBOARD_ADDRESS) {
        eeprom_select(eeprom, panel->calc.state.x);
        panel->calc.state.typed = 0;
    } else {
        eeprom_exchange(eeprom, &panel->calc.state);
        done = eeprom->action == EEPROM_READ ? N_("Read from the EEPROM: address %d, length %d.")
               : eeprom->action == EEPROM_WRITE
                   ? N_("Moved into the EEPROM: address %d, length %d.")
                   : N_("Erased in the EEPROM and in the calculator: address %d, length %d.");
    }
    text_say(&panel->message, done, eeprom->address, eeprom->steps);
    if (overwrites) {
        text_add_char(&panel->message, ' ');
        text_say(&panel->message,
                 N_("This writes over used cells, and mixes with what they hold."));
    }
}

static void press(FrontPanel *panel, int key) {
    Calc *calc = &panel->calc;
    text_clear(&panel->message);
    if (panel->is_paused && key == CALC_KEY_RUN) {
        debugger_go(panel, (PanelGoal){GOAL_NONE, 0});
        return;
    }
    if (panel->is_paused && key == CALC_KEY_CALL) {
        debugger_go(panel, (PanelGoal){GOAL_STEPS, 1});
        debugger_run(panel, 1);
        return;
    }
    timeline_add(&panel->timeline, calc);
    if (panel->is_paused) {
        calc_halt(calc);
        panel->is_paused = false;
    }
    uint64_t pressed_ms = calc_elapsed_ms(calc);
    bool was_programming = calc->state.mode == CALC_MODE_PROGRAMMING;
    if (key < CALC_KEY_COUNT) {
        calc_press(calc, (CalcKey)key);
    } else if (calc->state.model == MODEL_MK52 && !calc_is_running(calc)) {
        press_eeprom_key(panel, key);
    }
    bool is_read =
        key == KEYBOARD_EXCHANGE && panel->eeprom.action == EEPROM_READ && !panel->eeprom.is_data;
    if (is_read || (was_programming && calc->state.mode != CALC_MODE_PROGRAMMING)) {
        heading_follow(panel, is_read);
    }
    if (key == CALC_KEY_RUN && calc_is_running(calc)) {
        debugger_go(panel, (PanelGoal){GOAL_NONE, 0});
        panel->due_ms = pressed_ms;
        debugger_check_breakpoint(panel);
    } else if (calc->fault.kind != CALC_FAULT_NONE) {
        explain_fault(calc, -1, &panel->message);
    }
    if (!calc_is_running(calc)) {
        explain_doubt(calc, &panel->message);
    }
}

static void press_queued(FrontPanel *panel) {
    while (panel->next_key < panel->queued && !calc_is_running(&panel->calc)) {
        press(panel, panel->queue[panel->next_key++]);
    }
}

void panel_press(FrontPanel *panel, int key) {
    panel->queued = 0;
    press(panel, key);
}

void panel_type(FrontPanel *panel, const uint8_t *keys, int count) {
    if (count == 0) {
        return;
    }
    panel_press(panel, keys[0]);
    memcpy(panel->queue, keys, count);
    panel->queued = panel->is_paused ? 0 : count;
    panel->next_key = 1;
    press_queued(panel);
}

void panel_notes(const FrontPanel *panel, Text *out) {
    instructions_print(out, panel->listing.notes, &panel->listing.program.declaration);
}

void panel_start_keys(const FrontPanel *panel, Text *keys) {
    const Listing *listing = &panel->listing;
    if (*listing->program.keys) {
        text_add(keys, listing->program.keys);
    } else if (listing->program.has_start && listing->program.start > 0 &&
               listing->program.start <= 0xA9) {
        text_printf(keys, "БП %02X С/П", listing->program.start);
    } else {
        Program program = program_view(panel).program;
        program.has_start = program.has_state = false;
        sitting_start_keys(keys, &program);
    }
}

static bool keeps_time(const FrontPanel *panel) {
    return panel->speed != PANEL_FLAT_OUT && panel->goal.kind == GOAL_NONE;
}

void panel_advance(FrontPanel *panel, uint64_t ms) {
    if (!panel_is_busy(panel)) {
        return;
    }
    if (keeps_time(panel)) {
        panel->due_ms += ms * (uint64_t)panel->speed;
        for (int i = 0; i < SLICE_STEPS && panel_is_busy(panel) && panel_wait_ms(panel) == 0; i++) {
            debugger_run(panel, 1);
        }
    } else {
        debugger_run(panel, SLICE_STEPS);
        panel->due_ms = calc_elapsed_ms(&panel->calc);
    }
    press_queued(panel);
}

uint64_t panel_wait_ms(const FrontPanel *panel) {
    uint64_t now = calc_elapsed_ms(&panel->calc);
    if (!keeps_time(panel) || now < panel->due_ms) {
        return 0;
    }
    return (now - panel->due_ms) / (uint64_t)panel->speed + 1;
}

CalcDisplay panel_display(const FrontPanel *panel) {
    if (panel_is_busy(panel)) {
        return panel->flash;
    }
    Calc shown = panel->calc;
    calc_halt(&shown);
    return calc_display(&shown);
}

const char *panel_mode_id(const FrontPanel *panel) {
    static const char *const IDS[] = {"idle", "running", "programming", "hung"};
    return panel->is_paused ? "paused" : IDS[panel->calc.state.mode];
}

const char *panel_mode_name(const FrontPanel *panel) {
    static const char *const NAMES[] = {NC_("calculator", "ready"), NC_("calculator", "running"),
                                        NC_("calculator", "programming"),
                                        NC_("calculator", "hung")};
    return panel->is_paused ? NC_("calculator", "paused") : NAMES[panel->calc.state.mode];
}

bool panel_value(const Calc *calc, int index, Dec *value) {
    const CalcState *state = &calc->state;
    const Dec stack[] = {state->x, state->y, state->z, state->t, state->x1};
    *value = index < CALC_MAX_REGISTERS ? state->reg[index] : stack[index - CALC_MAX_REGISTERS];
    return index >= CALC_MAX_REGISTERS || index < model_registers(state->model);
}
