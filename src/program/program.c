#include "program/program.h"

#include "calc/opcode.h"
#include "program/flow.h"

#include <string.h>

enum { ERASED = 0xFF }; /* what Semico pads a program with */

static const char *const VALUE_NAMES[PROGRAM_VALUES] = {
    "R0", "R1", "R2", "R3", "R4", "R5", "R6", "R7", "R8", "R9",
    "RA", "RB", "RC", "RD", "RE", "X",  "Y",  "Z",  "T",  "X1",
};

const char *program_value_name(int index) {
    return VALUE_NAMES[index];
}

static Dec *value_in(CalcState *state, int index) {
    Dec *stack[] = {&state->x, &state->y, &state->z, &state->t, &state->x1};
    return index < CALC_MAX_REGISTERS ? &state->reg[index] : stack[index - CALC_MAX_REGISTERS];
}

Program program_new(void) {
    return (Program){.model = MODEL_MK61};
}

void program_overrule(Program *program, Overrule overrule) {
    if (overrule.has_model) {
        program->model = overrule.model;
        program->has_model = true;
    }
    if (overrule.has_angle) {
        program->angle = overrule.angle;
        program->has_angle = true;
    }
}

void program_find_operands(const Program *program, bool is_operand[CALC_MAX_STEPS]) {
    Outline outline;
    flow_outline(&outline, program);
    memcpy(is_operand, outline.is_operand, sizeof outline.is_operand);
}

void program_set_code(Program *program, const uint8_t *code, int count) {
    memmove(program->code, code, count);
    memset(program->code + count, 0, CALC_MAX_STEPS - count);
    program->length = count;
    while (program->length > 0 && program->code[program->length - 1] == 0) {
        program->length--;
    }
    int last = program->length - 1;
    if (last >= 0 && last + 1 < count && opcode_info(program->code[last])->takes_address) {
        Outline outline;
        flow_outline(&outline, program);
        program->length += outline.is_operand[last + 1];
    }
}

int program_overflow(const Program *program, Model model) {
    for (int step = model_steps(model); step < program->length; step++) {
        if (program->code[step] != 0 && program->code[step] != ERASED) {
            return step;
        }
    }
    return -1;
}

bool program_fits(const Program *program, Model model, Error *error) {
    return program_overflow(program, model) < 0 ||
           fail(error, 0, N_("the program has %d steps, and the %s holds %d"), program->length,
                model_title(model), model_steps(model));
}

static void restore(const Program *program, Calc *calc) {
    calc_init(calc, program->model);
    calc->state = program->state;
    calc->state.model = program->model;
    calc->state.angle = program->angle;
    memcpy(calc->state.code, program->code, CALC_MAX_STEPS);
    for (int i = 0; i < PROGRAM_VALUES; i++) {
        *value_in(&calc->state, i) = program->values[i];
    }
}

bool program_load(const Program *program, Calc *calc, Error *error) {
    Model model = program->has_state ? program->model : calc->state.model;
    if (!program_fits(program, model, error)) {
        return false;
    }
    if (program->has_state) {
        restore(program, calc);
        return true;
    }
    calc_load(calc, program->code, model_steps(model));
    if (program->has_angle) {
        calc->state.angle = program->angle;
    }
    for (int i = 0; i < PROGRAM_VALUES; i++) {
        if (program->has_value[i]) {
            calc_set(calc, VALUE_NAMES[i], program->values[i]);
        }
    }
    if (program->has_start) {
        calc->state.pc = program->start;
    }
    return true;
}

bool program_boot(const Program *program, Calc *calc, Error *error) {
    if (!program_fits(program, program->model, error)) {
        return false;
    }
    calc_init(calc, program->model);
    calc->state.angle = program->angle;
    return program_load(program, calc, error);
}

const char *program_start_keys(const Program *program) {
    if (program->has_state || (program->has_start && !*program->keys)) {
        return "С/П";
    }
    return *program->keys ? program->keys : "В/О С/П";
}

void program_take_registers(Program *program, const Calc *calc) {
    for (int i = 0; i < CALC_MAX_REGISTERS; i++) {
        program->values[i] = calc->state.reg[i];
        program->has_value[i] = program->values[i].bits != 0;
    }
}

void program_capture(Program *program, const Calc *calc) {
    program->state = calc->state;
    program->model = calc->state.model;
    program->angle = calc->state.angle;
    program->has_state = program->has_model = program->has_angle = true;
    program_set_code(program, calc->state.code, model_steps(program->model));
    for (int i = 0; i < PROGRAM_VALUES; i++) {
        program->values[i] = *value_in(&program->state, i);
        program->has_value[i] = program->values[i].bits != 0;
    }
}
