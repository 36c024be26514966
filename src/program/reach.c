#include "program/reach.h"

#include "base/memory.h"
#include "calc/machine.h"

#include <string.h>

typedef struct {
    Reach *reach;
    const Program *program;
    const FlowTerms *terms;
    bool is_likely;
    bool is_due[REACH_ADDRESSES];
} Search;

static void add_address(Addresses *set, int address) {
    set->bits[address / 64] |= (uint64_t)1 << address % 64;
}

uint8_t spot_code(const Spot *spot) {
    return spot->calc.state.code[calc_cell(&spot->calc, spot->calc.state.pc)];
}

static OpcodeFlow flow_of(const Spot *spot) {
    uint8_t code = spot_code(spot);
    return opcode_on_model(code, spot->calc.state.model) ? opcode_info(code)->flow : FLOW_ERROR;
}

bool spot_stops(const Spot *spot) {
    return flow_of(spot) == FLOW_STOP || flow_of(spot) == FLOW_ERROR;
}

int spot_target(const Spot *spot) {
    const Opcode *opcode = opcode_info(spot_code(spot));
    const CalcState *state = &spot->calc.state;
    if (opcode->takes_address) {
        return state->code[calc_cell(&spot->calc, address_next(state->pc))];
    }
    if (opcode->use < USE_ADDRESS) {
        return FLOW_NONE;
    }
    if (!(spot->known & FLOW_PART(register_index(state, opcode->reg)))) {
        return FLOW_ANY;
    }
    CalcState after = *state;
    uint8_t digits = pointer_follow(&after, opcode->reg);
    return opcode->use == USE_ADDRESS ? digits : pointer_select(state, digits);
}

Effect spot_effect(const Spot *spot, bool jumps) {
    return effect_of(spot_code(spot), spot->calc.state.model, spot->entry, spot_target(spot),
                     jumps);
}

static bool is_same_part(const CalcState *a, const CalcState *b, int part) {
    switch (part) {
    case PART_X: return a->x.bits == b->x.bits;
    case PART_Y: return a->y.bits == b->y.bits;
    case PART_Z: return a->z.bits == b->z.bits;
    case PART_T: return a->t.bits == b->t.bits;
    case PART_X1: return a->x1.bits == b->x1.bits;
    case PART_X2:
        return a->x2.bits == b->x2.bits && a->typed == b->typed && a->fraction == b->fraction &&
               a->base == b->base && memcmp(a->cells, b->cells, sizeof a->cells) == 0;
    case PART_SEED: return false;
    default: return a->reg[part].bits == b->reg[part].bits;
    }
}

/* Leaves in the spot only what is also true of `coming`. */
static void arrive(Search *search, uint8_t address, const Spot *coming) {
    Spot *spot = &search->reach->spots[address];
    if (!spot->is_reached) {
        *spot = *coming;
        spot->calc.state.pc = address;
        memset(spot->next, 0, sizeof spot->next);
        search->is_due[address] = true;
        return;
    }
    Parts known = spot->known & coming->known;
    for (int part = 0; known >> part; part++) {
        if (known >> part & 1 && !is_same_part(&spot->calc.state, &coming->calc.state, part)) {
            known &= ~FLOW_PART(part);
        }
    }
    uint64_t news = (known ^ spot->known) | (coming->entry & ~spot->entry);
    spot->known = known;
    spot->entry |= coming->entry;
    for (int level = 0; level < CALC_RETURNS; level++) {
        for (int i = 0; i < COUNT_OF(spot->returns[0].bits); i++) {
            news |= coming->returns[level].bits[i] & ~spot->returns[level].bits[i];
            spot->returns[level].bits[i] |= coming->returns[level].bits[i];
        }
    }
    search->is_due[address] |= news != 0;
}

static void go(Search *search, Addresses *next, uint8_t address, const Spot *after) {
    add_address(next, address);
    arrive(search, address, after);
}

static void go_on(Search *search, Addresses *next, uint8_t last_cell, const Spot *after) {
    int step = address_to_step(last_cell) + 1, length = search->program->length;
    if (!search->is_likely || step != length || length == model_steps(search->program->model)) {
        go(search, next, address_next(last_cell), after);
    }
}

/* A step that goes straight on is run on the machine itself. Of the others, only the pointer of a К
 * jump is followed, and X where showing it cannot change it. */
static Spot step_from(const Spot *spot, bool jumps) {
    const Opcode *opcode = opcode_info(spot_code(spot));
    Effect effect = spot_effect(spot, jumps);
    Spot after = *spot;
    CalcState *state = &after.calc.state;
    state->lift = spot->entry & MAY_LIFT;
    state->typed = spot->entry & (MAY_CONTINUE | MAY_BE_EXPONENT) ? state->typed : 0;
    after.entry = effect.entry;
    if (flow_of(spot) == FLOW_NEXT) {
        step_program(&after.calc);
        /* An unknown operand is rubbish, and may fail where the real one does not. */
        bool has_failed = after.calc.fault.kind != CALC_FAULT_NONE;
        after.known = 0;
        for (int part = 0; part < PART_COUNT; part++) {
            bool is_kept = effect.from[part] == FLOW_PART(part) && part != PART_X;
            if (!(effect.from[part] & ~spot->known) && (is_kept || !has_failed)) {
                after.known |= FLOW_PART(part);
            }
        }
        after.calc.fault = (CalcFault){0};
        state->mode = CALC_MODE_RUNNING;
        return after;
    }
    after.known &= ~FLOW_PART(PART_X2);
    if (!dec_is_regular(state->x)) {
        after.known &= ~FLOW_PART(PART_X);
    }
    if (opcode->use == USE_COUNT && jumps) {
        after.known &= ~FLOW_PART(opcode->reg);
    } else if (opcode->use == USE_ADDRESS && jumps) {
        pointer_follow(state, opcode->reg);
    }
    return after;
}

static void let_user_work(const Search *search, Spot *spot) {
    spot->known &= PARTS_REGISTERS & ~search->terms->changed;
    spot->entry = search->is_likely ? MAY_LIFT : MAY_ANY;
}

static void visit_stop(Search *search, Spot *spot) {
    Spot after = step_from(spot, false);
    uint8_t at = spot->calc.state.pc;
    let_user_work(search, &after);
    go_on(search, &spot->next[0], flow_of(spot) == FLOW_ERROR ? address_next(at) : at, &after);
    for (int i = 0; i < search->terms->entry_count; i++) {
        go(search, &spot->next[0], search->terms->entries[i], &after);
    }
}

static void visit_return(Search *search, Spot *spot) {
    Spot after = step_from(spot, false);
    Addresses calls = spot->returns[0], refilled = {0};
    for (int address = 0; address < REACH_ADDRESSES; address++) {
        if (addresses_has(&spot->returns[CALC_RETURNS - 1], address)) {
            add_address(&refilled, (address & 15) * 0x11);
        }
    }
    memmove(after.returns, after.returns + 1, sizeof after.returns - sizeof refilled);
    after.returns[CALC_RETURNS - 1] = refilled;
    for (int address = 0; address < REACH_ADDRESSES; address++) {
        if (addresses_has(&calls, address)) {
            go_on(search, &spot->next[0], address, &after);
        }
    }
}

static void visit_jump(Search *search, Spot *spot, uint8_t last_cell) {
    Spot after = step_from(spot, true);
    int target = spot_target(spot);
    if (flow_of(spot) == FLOW_CALL) {
        memmove(after.returns + 1, after.returns, sizeof after.returns - sizeof *after.returns);
        after.returns[0] = (Addresses){0};
        add_address(&after.returns[0], last_cell);
    }
    search->reach->is_open |= target == FLOW_ANY;
    if (target != FLOW_ANY) {
        go(search, &spot->next[1], target, &after);
    } else if (!search->is_likely) {
        for (int address = 0; address < REACH_ADDRESSES; address++) {
            go(search, &spot->next[1], address, &after);
        }
    } else if (flow_of(spot) == FLOW_CALL) {
        after = step_from(spot, true);
        go_on(search, &spot->next[1], last_cell, &after);
    }
}

static void visit(Search *search, Spot *spot) {
    OpcodeFlow flow = flow_of(spot);
    uint8_t at = spot->calc.state.pc;
    uint8_t last_cell = opcode_info(spot_code(spot))->takes_address ? address_next(at) : at;
    if (spot_stops(spot)) {
        visit_stop(search, spot);
    } else if (flow == FLOW_RETURN) {
        visit_return(search, spot);
    } else if (flow != FLOW_NEXT && flow != FLOW_HANG) {
        visit_jump(search, spot, last_cell);
    }
    if (flow == FLOW_NEXT || flow == FLOW_TEST || flow == FLOW_LOOP) {
        Spot after = step_from(spot, false);
        go_on(search, &spot->next[0], last_cell, &after);
    }
}

static Spot first_spot(const Search *search) {
    const Program *program = search->program;
    Spot spot = {.is_reached = true};
    calc_init(&spot.calc, program->model);
    CalcState *state = &spot.calc.state;
    memcpy(state->code, program->code, sizeof state->code);
    state->mode = CALC_MODE_RUNNING;
    for (int i = 0; i < CALC_MAX_REGISTERS; i++) {
        state->reg[i] = program->values[i];
        spot.known |= program->has_value[i] ? FLOW_PART(i) : 0;
    }
    for (int level = 0; level < CALC_RETURNS; level++) {
        add_address(&spot.returns[level], program->has_state ? program->state.returns[level] : 0);
    }
    let_user_work(search, &spot);
    return spot;
}

Reach *reach_find(const Program *program, const FlowTerms *terms, bool is_likely) {
    Search search = {memory_new(sizeof(Reach)), program, terms, is_likely, {false}};
    Spot first = first_spot(&search);
    for (int i = 0; i < terms->entry_count; i++) {
        arrive(&search, terms->entries[i], &first);
    }
    while (memchr(search.is_due, true, sizeof search.is_due)) {
        for (int address = 0; address < REACH_ADDRESSES; address++) {
            if (search.is_due[address]) {
                search.is_due[address] = false;
                visit(&search, &search.reach->spots[address]);
            }
        }
    }
    return search.reach;
}
