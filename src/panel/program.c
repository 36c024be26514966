#include "panel/program.h"

#include "calc/opcode.h"
#include "program/assemble.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

ProgramView program_view(const FrontPanel *panel) {
    const CalcState *state = &panel->calc.state;
    ProgramView view = {.program = panel->listing.program};
    view.program.model = state->model;
    program_set_code(&view.program, state->code, model_steps(state->model));
    flow_outline(&view.outline, &view.program);
    return view;
}

char *program_name(const ProgramView *view, int cell, char name[PROGRAM_NAME_SIZE]) {
    uint8_t code = view->program.code[cell];
    if (view->outline.is_operand[cell]) {
        snprintf(name, PROGRAM_NAME_SIZE, "%02X", code);
    } else if (opcode_info(code)->name) {
        snprintf(name, PROGRAM_NAME_SIZE, "%s", opcode_info(code)->name);
    } else {
        snprintf(name, PROGRAM_NAME_SIZE, "%02Xh", code);
    }
    return name;
}

/* Opens a gap of zeros at `at` in an array of `count` items, or closes one. */
static void shift_items(void *items, size_t size, int count, int at, int shift) {
    char *bytes = items;
    int gap = (int)min_int(abs(shift), count - at), kept = count - at - gap;
    if (shift > 0) {
        memmove(bytes + (at + gap) * size, bytes + at * size, kept * size);
        memset(bytes + at * size, 0, gap * size);
    } else {
        memmove(bytes + at * size, bytes + (at + gap) * size, kept * size);
        memset(bytes + (at + kept) * size, 0, gap * size);
    }
}

/* Addresses beyond the memory, and those with a letter for units, are tricks: they stay. */
static uint8_t moved(uint8_t address, int size, int cell, int shift) {
    int step = address_to_step(address);
    if (step < cell || step >= size || (address & 15) > 9) {
        return address;
    }
    return address_from_step((int)max_int(step + shift, cell));
}

void program_move_notes(FrontPanel *panel, int cell, int shift) {
    Listing *listing = &panel->listing;
    int size = model_steps(panel->calc.state.model);
    shift_items(panel->cells, sizeof *panel->cells, size, cell, shift);
    shift_items(listing->steps, sizeof *listing->steps, size, cell, shift);
    if (listing->program.start > 0) {
        listing->program.start = moved(listing->program.start, size, cell, shift);
    }
}

void program_check(FrontPanel *panel) {
    const CalcState *state = &panel->calc.state;
    program_set_code(&panel->listing.program, state->code, model_steps(state->model));
    panel->listing.warning_count = 0;
    listing_check(&panel->listing, state->model);
}

static void say_renumbered(FrontPanel *panel, const ProgramView *view) {
    bool has_indirect = false, has_direct = false;
    for (int cell = 0; cell < view->program.length; cell++) {
        bool is_operand = view->outline.is_operand[cell];
        has_direct |= is_operand;
        has_indirect |= !is_operand && opcode_info(view->program.code[cell])->use == USE_ADDRESS;
    }
    text_say(has_indirect || has_direct ? &panel->message : NULL,
             has_indirect ? N_("The jumps are renumbered, but not the addresses kept in registers: "
                               "check the К jumps.")
                          : N_("The jumps are renumbered."));
}

/* Makes room for `shift` more cells at `cell`, or closes a gap, in all but the code. */
static void follow_shift(FrontPanel *panel, int cell, int shift) {
    CalcState *state = &panel->calc.state;
    int size = model_steps(state->model);
    if (state->pc > 0 || calc_is_running(&panel->calc)) {
        state->pc = moved(state->pc, size, cell, shift);
    }
    for (int i = 0; i < CALC_RETURNS; i++) {
        state->returns[i] = state->returns[i] ? moved(state->returns[i], size, cell, shift) : 0;
    }
    program_move_notes(panel, cell, shift);
}

/* Replaces `removed` cells at `cell`. */
static bool splice(FrontPanel *panel, ProgramView *view, int cell, int removed, const Codes *codes,
                   Error *error) {
    Program *program = &view->program;
    int size = model_steps(program->model), shift = codes->count - removed;
    int length = (int)max_int(program->length, cell + removed) + shift;
    if (length > size) {
        return fail(error, 0, N_("the program would have %d steps, and the %s holds %d"), length,
                    model_title(program->model), size);
    }
    Moment *entry = timeline_add(&panel->timeline, &panel->calc);
    entry->is_edit = true;
    entry->cell = (int8_t)cell;
    entry->shift = (int8_t)shift;
    if (shift != 0) {
        say_renumbered(panel, view);
        follow_shift(panel, cell, shift);
    }
    Assembly assembly = {0};
    assembly_of_program(&assembly, program);
    assembly_splice(&assembly, cell, removed, codes->codes, codes->count);
    assembly_finish(&assembly, program, NULL);
    assembly_free(&assembly);
    memcpy(panel->calc.state.code, program->code, size);
    program_check(panel);
    return true;
}

static bool ends_in_jump(const Codes *codes) {
    int at = 0;
    while (at < codes->count) {
        at += 1 + opcode_info(codes->codes[at])->takes_address;
    }
    return at > codes->count;
}

bool program_put(FrontPanel *panel, int cell, const Codes *codes, Error *error) {
    ProgramView view = program_view(panel);
    Codes written = *codes;
    int next = cell + codes->count;
    if (next < model_steps(view.program.model) && view.outline.is_operand[next] &&
        !ends_in_jump(codes)) {
        written.codes[written.count++] = OP_NOP;
        text_say(&panel->message, N_("Step %02X was the address of a jump, and is now НОП."),
                 address_from_step(next));
    }
    return splice(panel, &view, cell, written.count, &written, error);
}

bool program_insert(FrontPanel *panel, int cell, const Codes *codes, Error *error) {
    ProgramView view = program_view(panel);
    if (view.outline.is_operand[cell]) {
        return fail(error, 0, N_("step %02X is the address of the jump before it"),
                    address_from_step(cell));
    }
    return splice(panel, &view, cell, 0, codes, error);
}

bool program_delete(FrontPanel *panel, int cell, Error *error) {
    ProgramView view = program_view(panel);
    cell -= view.outline.is_operand[cell];
    bool is_jump = cell + 1 < model_steps(view.program.model) && view.outline.is_operand[cell + 1];
    return splice(panel, &view, cell, 1 + is_jump, &(Codes){0}, error);
}
