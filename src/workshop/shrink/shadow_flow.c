/* The commands that decide where a shadow goes next. */
#include <string.h>

#include "calc/machine.h"
#include "workshop/shrink/shadow.h"

enum { WORK_SHADOW_STEP = 4 };

static uint8_t code_at(const Runner *runner, uint8_t address) {
    CalcState state;
    state.model = runner->image->model;
    return runner->image->code[cell_at(&state, address)];
}

/* A jump, a call, a test or a loop, which goes to its address or does not. */
static void branch(Runner *runner, Shadow *shadow, bool jumps) {
    Position *position = &shadow->position;
    uint8_t opcode = code_at(runner, position->pc);
    const Opcode *info = opcode_info(opcode);
    uint8_t last_cell = info->takes_address ? address_next(position->pc) : position->pc;
    int goal = code_at(runner, last_cell), reg = opcode_register(opcode, runner->image->model);
    position->lifts = true;
    if (!jumps && info->takes_address) {
        shadow_show(runner, shadow);
    } else if (jumps && reg >= 0) {
        int digits = shadow_follow(runner, shadow, reg,
                                   info->takes_address ? -1 : pointer_stride(opcode & 15));
        goal = info->takes_address ? goal : digits;
        shadow_scratch(runner, shadow, shadow->parts[reg], 2);
    } else {
        shadow_scratch(runner, shadow, shadow->parts[PART_X], 0);
    }
    if (info->flow == FLOW_CALL) {
        memmove(position->returns + 1, position->returns, CALC_RETURNS - 1);
        position->returns[0] = last_cell;
    }
    runner->is_lost |= jumps && goal < 0;
    position->pc = jumps ? (uint8_t)goal : address_next(last_cell);
}

static void come_back(Runner *runner, Shadow *shadow) {
    uint8_t *returns = shadow->position.returns;
    runner->is_lost |= returns[0] == UNKNOWN_RETURN;
    shadow->position.pc = address_next(returns[0]);
    shadow->position.lifts = true;
    memmove(returns, returns + 1, CALC_RETURNS - 1);
    returns[CALC_RETURNS - 1] = (returns[CALC_RETURNS - 1] & 15) * 0x11;
    shadow_show(runner, shadow);
}

static Fork fork_at(Runner *runner, const Shadow *shadow, const Opcode *info) {
    Fork fork = {FORK_LOOP, shadow->parts[info->flow == FLOW_LOOP ? info->reg : PART_X], -1};
    Dec number;
    bool is_known = term_is_number(runner->terms, fork.subject, &number);
    bool is_odd = term_grade(runner->terms, fork.subject) == GRADE_ODD;
    if (info->flow == FLOW_LOOP) {
        fork.outcome = is_known ? !pointer_count_down(&number) : -1;
    } else if (info->test == OP_IF_ZERO || info->test == OP_IF_NONZERO) {
        fork = (Fork){FORK_ZERO, term_unsigned(runner->terms, fork.subject),
                      is_known ? step_test_holds(OP_IF_ZERO, number) : -1};
    } else { /* the two tests of the sign are not opposites on every content */
        bool is_negative =
            is_known && step_test_holds(info->test, number) == (info->test == OP_IF_NEGATIVE);
        fork.kind = is_odd && info->test == OP_IF_NONNEGATIVE ? FORK_SIGN : FORK_NEGATIVE;
        fork.outcome = is_known ? is_negative : -1;
    }
    return fork;
}

void shadow_take(Runner *runner, Shadow *shadow, bool outcome) {
    const Opcode *info = opcode_info(code_at(runner, shadow->position.pc));
    bool is_turned = info->test == OP_IF_NONZERO || info->test == OP_IF_NONNEGATIVE;
    branch(runner, shadow, outcome == is_turned);
}

static Fork stop(Runner *runner, Shadow *shadow, bool is_error) {
    Value *parts = shadow->parts;
    shadow->position.pc = address_next(shadow->position.pc);
    shadow->position.lifts = true;
    if (!is_error) {
        shadow_show(runner, shadow);
        return (Fork){FORK_STOP, 0, -1};
    }
    shadow->position.pc = address_next(shadow->position.pc);
    parts[PART_X1] = parts[PART_X];
    parts[PART_X2] = term_make(runner->terms, KIND_OPAQUE, parts[PART_X2], 0, 0, GRADE_ODD);
    parts[PART_SCRATCH] = 0;
    return (Fork){FORK_ERROR, 0, -1};
}

/* A known test that leads back is a fork too, or a long count would be run to its end. */
static bool is_settled(const Runner *runner, const Shadow *shadow, const Opcode *info, Fork fork) {
    uint8_t pc = shadow->position.pc;
    Dec pointer;
    if (fork.outcome < 0 || fork.kind == FORK_LOOP) {
        return false;
    }
    if (info->takes_address) {
        return code_at(runner, address_next(pc)) > pc;
    }
    Value goal = shadow->parts[info->reg % model_registers(runner->image->model)];
    return term_is_number(runner->terms, goal, &pointer) &&
           dec_to_double(pointer) > address_to_step(pc);
}

Fork shadow_run(Runner *runner, Shadow *shadow) {
    for (int count = 0; count < STRETCH_MAX && !runner->is_lost; count++) {
        uint8_t opcode = code_at(runner, shadow->position.pc);
        const Opcode *info = opcode_info(opcode);
        runner->work += WORK_SHADOW_STEP;
        switch (opcode_on_model(opcode, runner->image->model) ? info->flow : FLOW_ERROR) {
        case FLOW_NEXT:
            shadow->position.pc = address_next(shadow->position.pc);
            shadow_operate(runner, shadow, opcode);
            break;
        case FLOW_JUMP:
        case FLOW_CALL: branch(runner, shadow, true); break;
        case FLOW_RETURN: come_back(runner, shadow); break;
        case FLOW_STOP: return stop(runner, shadow, false);
        case FLOW_ERROR: return stop(runner, shadow, true);
        case FLOW_HANG: runner->is_lost = true; break;
        default: {
            Fork fork = fork_at(runner, shadow, info);
            if (!is_settled(runner, shadow, info, fork)) {
                return fork;
            }
            shadow_take(runner, shadow, fork.outcome);
        }
        }
    }
    return (Fork){FORK_LOST, 0, -1};
}
