#include "workshop/survey.h"

#include "base/memory.h"
#include "calc/machine.h"
#include "program/sitting.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Survey *survey;
    Goals held[CALC_MAX_REGISTERS]; /* where a К jump by each register would go */
    bool is_named[CALC_MAX_STEPS];  /* by the interface */
} Surveyor;

int survey_cell(Model model, uint8_t address) {
    return calc_cell(&(Calc){.state.model = model}, address);
}

OpcodeFlow survey_flow(const Survey *survey, int cell) {
    uint8_t code = survey->program.code[cell];
    return opcode_on_model(code, survey->program.model) ? opcode_info(code)->flow : FLOW_ERROR;
}

int survey_next(const Survey *survey, int cell) {
    OpcodeFlow flow = survey_flow(survey, cell);
    if (flow == FLOW_JUMP || flow == FLOW_RETURN || flow == FLOW_HANG) {
        return -1;
    }
    bool skips = flow == FLOW_ERROR || opcode_info(survey->program.code[cell])->takes_address;
    return (cell + 1 + skips) % model_steps(survey->program.model);
}

static void add_goal(Goals *goals, uint8_t address) {
    if (memchr(goals->addresses, address, goals->count)) {
        return;
    }
    if (goals->count == GOALS_MAX) {
        goals->has_others = true;
    } else {
        goals->addresses[goals->count++] = address;
    }
}

static void hold(Surveyor *surveyor, int index, Dec value) {
    CalcState state = {.model = surveyor->survey->program.model};
    state.reg[index] = value;
    add_goal(&surveyor->held[index], pointer_follow(&state, index));
}

/* The keys are pressed on a machine that does not run. */
static void take_keys(Surveyor *surveyor, const char *keys) {
    Survey *survey = surveyor->survey;
    Model model = survey->program.model;
    flow_terms_add_keys(&survey->terms, model, keys);
    Calc calc;
    calc_init(&calc, model);
    KeyReader reader = {.rest = keys};
    for (CalcKey key; keys_next(&reader, &key);) {
        if (calc.state.prefix == CALC_PREFIX_REGISTER && calc.state.pending == OP_STORE &&
            key <= CALC_KEY_ENTER) {
            int index = (int)key % model_registers(model);
            survey->is_keyed[index] = true;
            hold(surveyor, index, calc.state.x);
        }
        calc_press(&calc, key);
        calc.state.mode = calc_is_running(&calc) ? CALC_MODE_IDLE : calc.state.mode;
    }
}

static void take_script(Surveyor *surveyor, const Scope *scope, const Script *script) {
    Text keys = {0};
    uint8_t run[INTERFACE_KEYS];
    int count = 0;
    for (int i = 0; i < script->count; i++) {
        Press press = script->presses[i];
        if (press.kind == PRESS_KEY && count < INTERFACE_KEYS) {
            run[count++] = (uint8_t)press.value;
        } else if (press.kind == PRESS_NUMBER) {
            char number[DEC_TEXT_SIZE];
            dec_format_short(dec_from_double(formula_value(scope, press.value)), number);
            KeyReader reader = {.rest = number};
            for (CalcKey key; count < INTERFACE_KEYS && keys_next(&reader, &key);) {
                run[count++] = (uint8_t)key;
            }
        }
    }
    keys_print(&keys, run, count);
    take_keys(surveyor, text_string(&keys));
    text_free(&keys);
}

static void take_interface(Surveyor *surveyor) {
    Survey *survey = surveyor->survey;
    Interface *interface = interface_new(&survey->program, &(Error){0});
    if (!interface) {
        return;
    }
    Sitting sitting;
    sitting_begin(&sitting, interface, &survey->program);
    Scope scope = {interface, &sitting, 0, 0};
    take_script(surveyor, &scope, &interface->setup);
    for (int i = 0; i < interface->move_count; i++) {
        take_script(surveyor, &scope, &interface->moves[i].script);
    }
    for (int i = 0; i < interface->stop_count; i++) {
        take_script(surveyor, &scope, &interface->stops[i].script);
    }
    for (int i = 0; i < interface->seat_rule_count; i++) {
        take_script(surveyor, &scope, &interface->seat_rules[i].script);
    }
    for (int i = 0; i < interface->entry_count; i++) {
        surveyor->is_named[interface->entries[i].step % CALC_MAX_STEPS] = true;
    }
    interface_free(interface);
}

static void take_stores(Surveyor *surveyor, const Outline *outline) {
    Survey *survey = surveyor->survey;
    const Program *program = &survey->program;
    int number = -1; /* that X is known to hold */
    bool is_typing = false;
    for (int cell = 0; cell < program->length; cell++) {
        uint8_t code = program->code[cell];
        bool is_digit = !outline->is_operand[cell] && code <= 9;
        if (is_digit) {
            number = !is_typing ? code : number < 0 ? -1 : (number * 10 + code) % 100;
        } else if (!outline->is_operand[cell] && opcode_info(code)->use == USE_STORE) {
            int index = opcode_register(code, program->model);
            survey->is_stored[index] = true;
            surveyor->held[index].has_others |= number < 0;
            if (number >= 0) {
                hold(surveyor, index, dec_from_int(number));
            }
        } else {
            number = -1;
        }
        is_typing =
            is_digit || (!outline->is_operand[cell] && (code == OP_POINT || code == OP_EXPONENT));
    }
}

/* Whether a step other than `jump` counts the register up or down. */
static bool is_stepped(const Program *program, const Outline *outline, int jump) {
    int index = opcode_register(program->code[jump], program->model);
    for (int cell = 0; cell < program->length; cell++) {
        const Opcode *opcode = opcode_info(program->code[cell]);
        if (cell != jump && !outline->is_operand[cell] && opcode->use >= USE_COUNT &&
            pointer_stride(opcode->reg) != 0 &&
            opcode_register(program->code[cell], program->model) == index) {
            return true;
        }
    }
    return false;
}

static Goals goals_of(const Surveyor *surveyor, const Outline *outline, int cell) {
    const Program *program = &surveyor->survey->program;
    const Opcode *opcode = opcode_info(program->code[cell]);
    if (opcode->takes_address) {
        return (Goals){{program->code[(cell + 1) % model_steps(program->model)]}, 1, false};
    }
    if (opcode->use != USE_ADDRESS) {
        return (Goals){0};
    }
    Goals goals = surveyor->held[opcode_register(program->code[cell], program->model)];
    goals.count = is_stepped(program, outline, cell) ? 0 : goals.count;
    goals.has_others |= goals.count == 0 || pointer_stride(opcode->reg) != 0;
    bool is_known = outline->is_reached[cell] && outline->target[cell] >= 0;
    return is_known ? (Goals){{(uint8_t)outline->target[cell]}, 1, false} : goals;
}

static void walk(Survey *survey, int cell, bool is_called) {
    bool *is_reached = is_called ? survey->is_called : survey->is_main;
    const Program *program = &survey->program;
    for (; cell >= 0 && cell < program->length && !is_reached[cell];
         cell = survey_next(survey, cell)) {
        is_reached[cell] = true;
        OpcodeFlow flow = survey_flow(survey, cell);
        for (int i = 0; i < survey->goals[cell].count; i++) {
            int goal = survey_cell(program->model, survey->goals[cell].addresses[i]);
            survey->is_landing[goal] = true;
            walk(survey, goal, is_called || flow == FLOW_CALL);
        }
        if (flow == FLOW_RETURN && !is_called) { /* with nothing to return to, it is БП 01 */
            survey->is_landing[1] = true;
            walk(survey, 1, false);
        }
    }
}

/* Most steps that an interface names are stops. One that nothing leads to is started by hand. */
static void enter_named(const Surveyor *surveyor) {
    Survey *survey = surveyor->survey;
    FlowTerms *terms = &survey->terms;
    for (int cell = 0; cell < survey->program.length; cell++) {
        survey->is_landing[cell] |= surveyor->is_named[cell];
        if (surveyor->is_named[cell] && !survey_reaches(survey, cell) &&
            terms->entry_count < FLOW_ENTRIES) {
            terms->entries[terms->entry_count++] = address_from_step(cell);
            walk(survey, cell, false);
        }
    }
}

/* What nothing reaches is read one command after another, and its jumps land too. */
static void find_operands(Survey *survey) {
    const Program *program = &survey->program;
    for (int cell = 0; cell < program->length; cell++) {
        bool is_reached = survey_reaches(survey, cell);
        bool is_jump = opcode_info(program->code[cell])->takes_address;
        if (is_jump && cell + 1 < CALC_MAX_STEPS &&
            (is_reached || (!survey->is_operand[cell] && !survey_reaches(survey, cell + 1)))) {
            survey->is_operand[cell + 1] = true;
            survey->is_landing[survey_cell(program->model, program->code[cell + 1])] = true;
        }
    }
}

Survey *survey_new(const Program *program) {
    Survey *survey = memory_new(sizeof *survey);
    Surveyor surveyor = {.survey = survey};
    survey->program = *program;
    interface_supply(&survey->program);
    program = &survey->program;
    survey->terms = flow_terms(program);
    for (int i = 0; i < model_registers(program->model); i++) {
        if (program->has_value[i]) {
            hold(&surveyor, i, program->values[i]);
        }
    }
    take_keys(&surveyor, program->keys);
    take_interface(&surveyor);
    Outline outline;
    flow_outline(&outline, program);
    take_stores(&surveyor, &outline);
    for (int cell = 0; cell < program->length; cell++) {
        survey->goals[cell] = goals_of(&surveyor, &outline, cell);
    }
    for (int i = 0; i < survey->terms.entry_count; i++) {
        int cell = survey_cell(program->model, survey->terms.entries[i]);
        survey->is_landing[cell] = true;
        walk(survey, cell, false);
    }
    enter_named(&surveyor);
    find_operands(survey);
    return survey;
}
