#include "panel/program.h"

#include "calc/opcode.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool program_is_operand(const CalcState *state, int cell) {
    int at = 0;
    while (at < cell) {
        at += 1 + opcode_info(state->code[at])->takes_address;
    }
    return at > cell;
}

int program_length(const CalcState *state) {
    int size = model_steps(state->model), length = size;
    while (length > 0 && state->code[length - 1] == 0) {
        length--;
    }
    return length + (length < size && program_is_operand(state, length));
}

char *program_name(const CalcState *state, int cell, char name[PROGRAM_NAME_SIZE]) {
    uint8_t code = state->code[cell];
    if (program_is_operand(state, cell)) {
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

static bool is_indirect_jump(uint8_t code) {
    int row = code & 0xF0;
    return row >= OP_K_IF_NONZERO && row != OP_K_STORE && row != OP_K_RECALL && row != OP_REFRESH;
}

static void renumber(FrontPanel *panel, int cell, int shift) {
    CalcState *state = &panel->calc.state;
    int size = model_steps(state->model);
    bool has_indirect = false, has_direct = false;
    for (int at = 0; at < size; at++) {
        has_indirect |= is_indirect_jump(state->code[at]);
        if (opcode_info(state->code[at])->takes_address && ++at < size) {
            has_direct = true;
            state->code[at] = moved(state->code[at], size, cell, shift);
        }
    }
    if (state->pc > 0 || calc_is_running(&panel->calc)) {
        state->pc = moved(state->pc, size, cell, shift);
    }
    for (int i = 0; i < CALC_RETURNS; i++) {
        state->returns[i] = state->returns[i] ? moved(state->returns[i], size, cell, shift) : 0;
    }
    text_say(has_indirect || has_direct ? &panel->message : NULL,
             has_indirect ? N_("The jumps are renumbered, but not the addresses kept in registers: "
                               "check the К jumps.")
                          : N_("The jumps are renumbered."));
}

/* Replaces `removed` cells at `cell`. */
static bool splice(FrontPanel *panel, int cell, int removed, const Codes *codes, Error *error) {
    CalcState *state = &panel->calc.state;
    int size = model_steps(state->model), shift = codes->count - removed;
    int length = (int)max_int(program_length(state), cell + removed) + shift;
    if (length > size) {
        return fail(error, 0, N_("the program would have %d steps, and the %s holds %d"), length,
                    model_title(state->model), size);
    }
    int from = cell + (int)min_int(removed, codes->count);
    Moment *entry = timeline_add(&panel->timeline, &panel->calc);
    entry->is_edit = true;
    entry->cell = (int8_t)from;
    entry->shift = (int8_t)shift;
    if (shift != 0) {
        renumber(panel, from, shift);
        shift_items(state->code, 1, size, from, shift);
        program_move_notes(panel, from, shift);
    }
    memcpy(state->code + cell, codes->codes, codes->count);
    program_check(panel);
    return true;
}

static int step_size(const CalcState *state, int cell) {
    return 1 + (opcode_info(state->code[cell])->takes_address && !program_is_operand(state, cell) &&
                cell + 1 < model_steps(state->model));
}

bool program_put(FrontPanel *panel, int cell, const Codes *codes, Error *error) {
    bool keeps_address = codes->count == 1 && opcode_info(codes->codes[0])->takes_address;
    return splice(panel, cell, keeps_address ? 1 : step_size(&panel->calc.state, cell), codes,
                  error);
}

bool program_insert(FrontPanel *panel, int cell, const Codes *codes, Error *error) {
    if (program_is_operand(&panel->calc.state, cell)) {
        return fail(error, 0, N_("step %02X is the address of the jump before it"),
                    address_from_step(cell));
    }
    return splice(panel, cell, 0, codes, error);
}

bool program_delete(FrontPanel *panel, int cell, Error *error) {
    cell -= program_is_operand(&panel->calc.state, cell);
    return splice(panel, cell, step_size(&panel->calc.state, cell), &(Codes){0}, error);
}
