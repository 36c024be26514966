/* The undocumented effects that a step can use. Each finder returns a marked sentence, or NULL. */
#include "panel/explain.h"

#include "calc/machine.h"
#include "panel/trial.h"

#include <math.h>
#include <string.h>

static bool has_letters(Dec x) {
    for (int place = 1; place <= 8; place++) {
        if (nibbles_digit(nibbles_of(x).mantissa, place) > 9) {
            return true;
        }
    }
    return false;
}

static const char *entry_trick(const Trial *trial) {
    const CalcState *old = trial->old;
    if (trial->opcode == OP_EXPONENT &&
        old->cells[CELL_FIRST] != nibbles_digit(nibbles_of(old->x2).mantissa, 1)) {
        return N_("ВП brings back the number last shown (X2), with its first digit replaced by "
                  "what the step before left on the display.");
    }
    if ((trial->opcode == OP_POINT || trial->opcode == OP_EXPONENT) &&
        dec_normalize(old->x2).bits != old->x.bits) {
        return N_(
            "This key works on the number last shown (X2), so that number comes back into X.");
    }
    if (trial->opcode == OP_EXPONENT && old->x2.bits == 0) {
        return N_("ВП turns a zero into 1.");
    }
    if (trial->opcode <= 9 && old->pc == 0 && !old->lift && old->typed > 0) {
        return N_("Number entry is still open, so this digit joins the number typed before.");
    }
    return NULL;
}

static const char *function_trick(const Trial *trial) {
    Dec x = trial->old->x, y = trial->old->y;
    if (trial->opcode == OP_SWAP || trial->opcode == OP_ROTATE || trial->opcode == OP_PI) {
        return NULL;
    }
    if (explain_is_too_large(trial->new->x) && !explain_is_too_large(x)) {
        return N_("The result is out of range, but that is noticed only when a step shows it.");
    }
    if (has_letters(x) || (trial->opcode <= OP_DIV && has_letters(y))) {
        return N_("The number has the letters - L C Г E for digits, which count as 10 to 14.");
    }
    if (trial->opcode == OP_MAX && (x.bits == 0 || y.bits == 0)) {
        return N_("For max, zero is greater than any number.");
    }
    return NULL;
}

static const char *pointer_trick(const Trial *trial) {
    Dec pointer = trial->old->reg[trial->pointer];
    double value = dec_to_double(pointer);
    bool is_indirect = trial->opcode >= OP_K_IF_NONZERO;
    int row = trial->opcode & 0xF0;
    if (is_indirect && (trial->opcode & 15) == 0xE && !model_is_extended(trial->old->model)) {
        return N_("On this model ↑ stands for R0, which is used without being counted down.");
    }
    if (!is_indirect && !trial->jumps) {
        return NULL;
    }
    if (value < 0 || (value == 0 && trial->pointer <= 3)) {
        return N_("Below zero a pointer is filled with nines: -1 becomes -99999991, and 0 counts "
                  "down to -99999999.");
    }
    if (value > 1 && value != floor(value)) {
        return N_("A register that is used as a pointer or a counter loses its fraction.");
    }
    bool selects = row == OP_K_STORE || row == OP_K_RECALL;
    double reached = value + pointer_stride(trial->opcode & 15);
    if (is_indirect && (has_letters(pointer) || value != floor(value) ||
                        reached >= (selects ? model_registers(trial->old->model) : 100))) {
        return N_("Only the last two digits of the pointer's mantissa choose where it points.");
    }
    return NULL;
}

static const char *find_trick(const Trial *trial) {
    static const uint8_t NO_RETURNS[CALC_RETURNS] = {0};
    const CalcState *old = trial->old;
    bool calls = opcode_info(trial->opcode)->flow == FLOW_CALL;
    if (trial->after.fault.kind != CALC_FAULT_NONE) {
        bool skips = trial->new->pc == address_next(address_next(old->pc)) &&
                     trial->opcode >= OP_ADD && trial->opcode < OP_STORE;
        return skips ? N_("After this error С/П skips one step.") : NULL;
    }
    if (address_to_step(old->pc) >= model_steps(old->model)) {
        return N_("This address is past the end of memory, so it reads the first steps again.");
    }
    if (!opcode_info(trial->opcode)->name) {
        return N_("No key makes this code.");
    }
    if (trial->opcode == OP_RETURN && memcmp(old->returns, NO_RETURNS, CALC_RETURNS) == 0) {
        return N_("With nothing to return to, В/О works as БП 01.");
    }
    if (calls && old->returns[CALC_RETURNS - 1] != 0) {
        return N_("The return stack is full, so its oldest address is lost.");
    }
    if (trial->pointer >= 0) {
        return pointer_trick(trial);
    }
    if (trial->opcode < OP_STORE) {
        return trial->opcode < OP_ADD ? entry_trick(trial) : function_trick(trial);
    }
    return NULL;
}

void explain_trick(const Calc *calc, Text *out) {
    Trial trial;
    trial_run(&trial, calc);
    const char *trick = find_trick(&trial);
    if (trick) {
        text_add(out, tr(out->lang, trick));
    }
}
