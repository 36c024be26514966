#include "program/flow.h"

#include "base/memory.h"
#include "calc/opcode.h"
#include "program/reach.h"

#include <stdlib.h>
#include <string.h>

enum { NOWHERE = 0xFF };

static bool add_entry(FlowTerms *terms, uint8_t address) {
    if (address == NOWHERE || memchr(terms->entries, address, terms->entry_count)) {
        return true;
    }
    if (terms->entry_count == FLOW_ENTRIES) {
        return false;
    }
    terms->entries[terms->entry_count++] = address;
    return true;
}

/* The keys are pressed on a machine with no program, whose counter is nowhere until БП or В/О sets
 * it. Where they leave the counter is an entry too, for the next С/П. */
bool flow_terms_add_keys(FlowTerms *terms, Model model, const char *keys) {
    Calc calc;
    calc_init(&calc, model);
    CalcState *state = &calc.state;
    state->pc = NOWHERE;
    KeyReader reader = {.rest = keys};
    for (CalcKey key; keys_next(&reader, &key);) {
        if (state->prefix == CALC_PREFIX_REGISTER && key <= CALC_KEY_SWAP) {
            uint8_t code = state->pending | key % CALC_KEY_ADD;
            OpcodeUse use = opcode_info(code)->use;
            terms->changed |= use == USE_STORE_AT ? PARTS_REGISTERS
                              : use == USE_RECALL ? 0
                                                  : FLOW_PART(opcode_register(code, model));
        }
        uint8_t before = state->pc;
        bool aims = key == CALC_KEY_RETURN || state->prefix == CALC_PREFIX_ADDRESS_LOW;
        bool steps = key == CALC_KEY_CALL && state->prefix == CALC_PREFIX_NONE;
        calc_press(&calc, key);
        bool runs = calc_is_running(&calc);
        if ((runs || steps) && !add_entry(terms, before)) {
            return false;
        }
        state->mode = runs ? CALC_MODE_IDLE : state->mode;
        state->pc = runs || (before == NOWHERE && !aims) ? NOWHERE : state->pc;
    }
    return add_entry(terms, state->pc);
}

FlowTerms flow_terms(const Program *program) {
    FlowTerms terms = {.entry_count = 1, .seen = PARTS_ALL, .changed = PARTS_STACK};
    add_entry(&terms, program->has_start ? program->start : 0);
    add_entry(&terms, program->has_state ? program->state.pc : 0);
    flow_terms_add_keys(&terms, program->model, program->keys);
    return terms;
}

/* A number typed at a stop pushes the stack, so each level may feed any below it. */
static Parts live_at_stop(Parts live, Parts seen) {
    for (int part = PART_T; part > PART_X; part--) {
        live |= (live & FLOW_PART(part)) >> 1;
    }
    return live | seen;
}

static Parts live_before(const Spot *spot, const Effect effects[2], const Parts *live, Parts seen) {
    Parts before = 0;
    for (int way = 0; way < 2; way++) {
        Parts after = 0;
        bool is_taken = false;
        for (int i = 0; i < COUNT_OF(spot->next[way].bits); i++) {
            for (uint64_t bits = spot->next[way].bits[i]; bits; bits &= bits - 1) {
                after |= live[i * 64 + __builtin_ctzll(bits)];
                is_taken = true;
            }
        }
        after = spot_stops(spot) ? live_at_stop(after, seen) : after;
        for (int part = 0; part < PART_COUNT && is_taken; part++) {
            before |= effects[way].reads | (after >> part & 1 ? effects[way].from[part] : 0);
        }
    }
    return before & PARTS_ALL;
}

static void find_live(const Reach *reach, Parts seen, Parts live[REACH_ADDRESSES]) {
    Effect(*effects)[2] = memory_new(REACH_ADDRESSES * sizeof *effects);
    for (int address = 0; address < REACH_ADDRESSES; address++) {
        for (int way = 0; way < 2 && reach->spots[address].is_reached; way++) {
            effects[address][way] = spot_effect(&reach->spots[address], way);
        }
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int address = REACH_ADDRESSES - 1; address >= 0; address--) {
            const Spot *spot = &reach->spots[address];
            Parts before = spot->is_reached ? live_before(spot, effects[address], live, seen) : 0;
            has_grown |= before != live[address];
            live[address] = before;
        }
    }
    free(effects);
}

/* Side addresses read the same cells as others do, so several spots may fall on one cell. */
static void gather(Flow *flow, const Reach *reach, const Parts live[REACH_ADDRESSES]) {
    *flow = (Flow){.is_open = reach->is_open};
    memset(flow->target, FLOW_NONE, sizeof flow->target);
    for (int address = 0; address < REACH_ADDRESSES; address++) {
        const Spot *spot = &reach->spots[address];
        if (!spot->is_reached) {
            continue;
        }
        int cell = calc_cell(&spot->calc, address), target = spot_target(spot);
        bool differs = flow->may_run[cell] && flow->target[cell] != target;
        flow->target[cell] = (int16_t)(differs ? FLOW_ANY : target);
        flow->may_run[cell] = true;
        flow->live[cell] |= live[address];
        if (opcode_info(spot_code(spot))->takes_address) {
            flow->may_be_address[calc_cell(&spot->calc, address_next(address))] = true;
        }
    }
}

void flow_analyse(Flow *flow, const Program *program, const FlowTerms *terms) {
    Reach *reach = reach_find(program, terms, false);
    Parts live[REACH_ADDRESSES] = {0};
    find_live(reach, terms->seen, live);
    gather(flow, reach, live);
    free(reach);
}

void flow_outline(Outline *outline, const Program *program) {
    FlowTerms terms = flow_terms(program);
    Reach *reach = reach_find(program, &terms, true);
    Flow flow;
    gather(&flow, reach, (Parts[REACH_ADDRESSES]){0});
    free(reach);
    memcpy(outline->is_reached, flow.may_run, sizeof flow.may_run);
    memcpy(outline->target, flow.target, sizeof flow.target);
    outline->is_operand[0] = false;
    for (int cell = 1; cell < CALC_MAX_STEPS; cell++) {
        bool follows_jump =
            !outline->is_operand[cell - 1] && opcode_info(program->code[cell - 1])->takes_address;
        outline->is_operand[cell] = follows_jump && (flow.may_run[cell - 1] || !flow.may_run[cell]);
        if (outline->is_operand[cell]) {
            outline->target[cell - 1] = program->code[cell];
        }
    }
}
