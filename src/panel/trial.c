#include "panel/trial.h"

#include "calc/machine.h"

static uint8_t next_code(const Calc *calc) {
    return calc->state.code[calc_cell(calc, calc->state.pc)];
}

bool trial_jumps(const Calc *calc) {
    const Opcode *opcode = opcode_info(next_code(calc));
    switch (opcode->flow) {
    case FLOW_JUMP:
    case FLOW_CALL: return true;
    case FLOW_TEST: return !step_test_holds(opcode->test, calc->state.x);
    case FLOW_LOOP: return pointer_count_down(&(Dec){calc->state.reg[opcode->reg].bits});
    default: return false;
    }
}

int trial_pointer(const Calc *calc) {
    OpcodeUse use = opcode_info(next_code(calc))->use;
    bool is_used = use >= USE_COUNT && (use != USE_ADDRESS || trial_jumps(calc));
    return is_used ? opcode_register(next_code(calc), calc->state.model) : -1;
}

void trial_run(Trial *trial, const Calc *calc) {
    uint8_t opcode = next_code(calc);
    *trial = (Trial){.after = *calc, .old = &calc->state, .opcode = opcode};
    trial->new = &trial->after.state;
    trial->jumps = trial_jumps(calc);
    trial->pointer = trial_pointer(calc);
    trial->after.state.mode = CALC_MODE_RUNNING;
    trial->after.fault = (CalcFault){0};
    calc_run(&trial->after, 1);
}
