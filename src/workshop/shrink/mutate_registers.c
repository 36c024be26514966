/* Mutations of what the registers are used for. */
#include <string.h>

#include "workshop/shrink/mutation.h"
#include "workshop/steps/idioms.h"

enum { ARROW = 14, CONSTANT_OPS_MAX = 12 };

static const uint8_t LOOPS[] = {OP_LOOP0, OP_LOOP1, OP_LOOP2, OP_LOOP3};

static OpcodeUse use_at(const Draft *draft, int at) {
    return opcode_info(draft->ops[at].code)->use;
}

static int register_at(const Draft *draft, int at) {
    return use_at(draft, at) == USE_NONE ? -1 : opcode_info(draft->ops[at].code)->reg;
}

static bool names_register(const Draft *draft, int at) {
    return use_at(draft, at) != USE_NONE && register_at(draft, at) < CALC_MAX_REGISTERS;
}

static bool is_store(const Draft *draft, int at) {
    return use_at(draft, at) == USE_STORE;
}

static void rename_op(Op *op, int reg) {
    bool is_loop = opcode_info(op->code)->use == USE_COUNT;
    op->code = is_loop ? LOOPS[reg % COUNT_OF(LOOPS)] : (op->code & 0xF0) | reg;
    op->why = WHY_SEARCH;
}

/* What two registers start with is exchanged, if neither is the user's. */
static void exchange_preloads(const Site *site, int a, int b) {
    Draft *draft = site->draft;
    unsigned both = 1U << a | 1U << b, loaded = draft->loaded & both;
    if ((site->pact->spare & both) == both) {
        Dec number = draft->numbers[a];
        uint8_t pointer = draft->pointers[a];
        draft->numbers[a] = draft->numbers[b];
        draft->pointers[a] = draft->pointers[b];
        draft->numbers[b] = number;
        draft->pointers[b] = pointer;
        draft->loaded ^= loaded && loaded != both ? both : 0;
    }
}

/* In the whole program, or over a stretch from a store on; one way, or both. */
bool mutate_rename(Site *site) {
    Draft *draft = site->draft;
    if (!site_seek(site, site_below(site, 2) ? is_store : names_register)) {
        return false;
    }
    int from = register_at(draft, site->at),
        to = site_below(site, model_registers(site->pact->model));
    bool is_whole = site_below(site, 3) == 0, is_mutual = is_whole && site_below(site, 2);
    int left = is_whole ? DRAFT_OPS : 1 + site_span(site);
    if (from >= CALC_MAX_REGISTERS || from == to) {
        return false;
    }
    for (int at = is_whole ? 0 : site->at; at < draft->count && left > 0; at++) {
        int reg = register_at(draft, at);
        if (reg == from || (reg == to && is_mutual)) {
            rename_op(&draft->ops[at], reg == from ? to : from);
            left--;
        }
    }
    if (is_mutual) {
        exchange_preloads(site, from, to);
    }
    return true;
}

/* A number stays on the stack instead: its store goes, and the next recall goes or changes. */
bool mutate_drop_store(Site *site) {
    static const uint8_t FETCHES[] = {OP_SWAP, OP_LAST_X, OP_ROTATE, OP_ENTER};
    Draft *draft = site->draft;
    if (!site_seek(site, is_store)) {
        return false;
    }
    int store = site->at, recall = store + 1;
    uint8_t code = OP_RECALL | register_at(draft, store);
    while (recall < draft->count && draft->ops[recall].code != code) {
        recall++;
    }
    if (recall == draft->count) {
        return false;
    }
    if (site_below(site, 3)) {
        draft->ops[recall] =
            op_new(FETCHES[site_below(site, COUNT_OF(FETCHES))], NO_OP, WHY_SEARCH);
    } else {
        draft_remove(draft, recall, 1, WHY_SEARCH);
    }
    if (site_below(site, 3)) {
        draft_remove(draft, store, 1, WHY_SEARCH);
    } else {
        draft->ops[store] = op_new(OP_ENTER, NO_OP, WHY_SEARCH);
    }
    site->at = site_below(site, 2) ? store : recall;
    return true;
}

/* One of `wanted` that is to spare and that no command names; or -1. */
static int pick_free(const Site *site, unsigned wanted) {
    unsigned free = wanted & site->pact->spare;
    free &= free ? ~draft_named_registers(site->draft, site->pact->model) : 0;
    for (int skipped = free ? site_below(site, __builtin_popcount(free)) : 0; skipped > 0;
         skipped--) {
        free &= free - 1;
    }
    return free ? __builtin_ctz(free) : -1;
}

static bool may_go_by_register(const Draft *draft, int at) {
    return draft->ops[at].target != NO_OP && use_at(draft, at) == USE_NONE;
}

/* Every jump to one place goes through a register that holds it, or that can be made to. */
bool mutate_point(Site *site) {
    Draft *draft = site->draft;
    if (!site_seek(site, may_go_by_register)) {
        return false;
    }
    uint8_t goal = draft->ops[site->at].target;
    const uint8_t *holder = memchr(draft->pointers, goal, sizeof draft->pointers);
    bool has_arrow = !model_is_extended(site->pact->model); /* ↑ is R0, left still */
    int reg =
        holder ? (int)(holder - draft->pointers) : pick_free(site, ~0U << FIRST_STILL | has_arrow);
    if (reg < 0) {
        return false;
    }
    draft->pointers[reg] = goal;
    draft->loaded &= ~(1U << reg);
    for (int at = 0; at < draft->count; at++) {
        Op *op = &draft->ops[at];
        if (op->target == goal && may_go_by_register(draft, at)) {
            int row = op->code == OP_GOTO   ? OP_K_GOTO
                      : op->code == OP_CALL ? OP_K_CALL
                                            : (op->code & 15) << 4;
            *op = (Op){row | (reg == 0 && has_arrow ? ARROW : reg), NO_OP, op->origin, WHY_PRELOAD};
        }
    }
    return true;
}

static bool begins_constant(const Draft *draft, int at) {
    uint8_t code = draft->ops[at].code;
    return code == OP_PI || (code <= 9 && (at == 0 || draft->ops[at - 1].code > OP_EXPONENT)) ||
           (use_at(draft, at) == USE_RECALL && draft->loaded >> register_at(draft, at) & 1);
}

/* Runs commands on a machine that holds only what is preloaded, and takes their result. */
static bool work_out(const Site *site, int count, Dec *number) {
    Calc calc = site->pact->booted;
    CalcState *state = &calc.state;
    memcpy(state->reg, site->draft->numbers, sizeof state->reg);
    for (int i = 0; i < count; i++) {
        state->code[i] = site->draft->ops[site->at + i].code;
        if (opcode_info(state->code[i])->flow != FLOW_NEXT) {
            return false;
        }
    }
    state->model = site->pact->model;
    state->pc = 0;
    state->mode = CALC_MODE_RUNNING;
    calc_run(&calc, count);
    *number = state->x;
    return calc_is_running(&calc) && dec_is_regular(*number);
}

static int find_holder(const Draft *draft, Dec number) {
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        if (draft->loaded >> reg & 1 && draft->numbers[reg].bits == number.bits) {
            return reg;
        }
    }
    return -1;
}

/* Each run like the one at the site becomes `op`. */
static void replace_all(const Site *site, int count, Op op) {
    Draft *draft = site->draft;
    Op run[CONSTANT_OPS_MAX];
    memcpy(run, draft->ops + site->at, count * sizeof(Op));
    for (int at = draft->count - count; at >= 0; at--) {
        int same = 0;
        while (same < count && at + same < draft->count &&
               draft->ops[at + same].code == run[same].code) {
            same++;
        }
        bool goes_on = at + count < draft->count && draft->ops[at + count].code <= OP_POINT &&
                       run[count - 1].code <= OP_POINT;
        if (same == count && begins_constant(draft, at) && !goes_on) {
            draft_splice(draft, at, count, &op, 1, false);
        }
    }
}

/* A run that makes a constant becomes a recall; or, if it stores it too, goes. */
bool mutate_preload(Site *site) {
    Draft *draft = site->draft;
    if (!(site->pact->spare | draft->loaded) || !site_seek(site, begins_constant)) {
        return false;
    }
    int count = 1;
    while (site->at + count < draft->count && draft->ops[site->at + count].code <= OP_EXPONENT) {
        count++;
    }
    count += site_below(site, 2) ? 0 : site_below(site, 7);
    Dec number;
    if (count > CONSTANT_OPS_MAX || site->at + count >= draft->count ||
        !work_out(site, count, &number)) {
        return false;
    }
    int stored = is_store(draft, site->at + count) ? register_at(draft, site->at + count) : -1;
    int reg = find_holder(draft, number);
    bool is_stored = stored >= 0 && site->pact->spare >> stored & 1 && site_below(site, 4);
    if (is_stored) {
        reg = stored;
    } else if (reg < 0) {
        reg = pick_free(site, (1U << FIRST_STILL) - 1);
        reg = reg < 0 ? pick_free(site, ~0U) : reg;
    }
    if (reg < 0 || (count == 1 && !is_stored && site_below(site, 4))) {
        return false;
    }
    draft->loaded |= 1U << reg;
    draft->numbers[reg] = number;
    draft->pointers[reg] = NO_OP;
    Op recall = op_new(OP_RECALL | reg, NO_OP, WHY_PRELOAD);
    if (!is_stored) {
        replace_all(site, count, recall);
    } else if (site_below(site, 2)) {
        draft_remove(draft, site->at, count + 1, WHY_PRELOAD);
    } else {
        draft_splice(draft, site->at, count + 1, &recall, 1, false);
    }
    return true;
}

static bool is_pointed(const Draft *draft, int at) {
    return use_at(draft, at) == USE_ADDRESS && draft_goal(draft, at) != NO_OP;
}

/* The jumps through a register get their address back, so that it may serve others better. */
bool mutate_unload(Site *site) {
    Draft *draft = site->draft;
    if (!site_seek(site, is_pointed)) {
        return false;
    }
    int reg = register_at(draft, site->at);
    bool is_all = site_below(site, 2);
    for (int at = 0; at < draft->count; at++) {
        const Opcode *opcode = opcode_info(draft->ops[at].code);
        if (is_pointed(draft, at) && opcode->reg == reg && (is_all || at == site->at)) {
            draft->ops[at].target = draft->pointers[reg];
            draft->ops[at].code = opcode->flow == FLOW_JUMP   ? OP_GOTO
                                  : opcode->flow == FLOW_CALL ? OP_CALL
                                                              : opcode->test;
        }
    }
    if (is_all) {
        site->at = site_below(site, draft->count);
        mutate_point(site);
    }
    return true;
}

static bool is_truncation(const Draft *draft, int at) {
    return at > 0 && use_at(draft, at) == USE_RECALL_AT && is_store(draft, at - 1) &&
           register_at(draft, at) == register_at(draft, at - 1);
}

static void drop_ones_added(Site *site, int *first) {
    const Op *ops = site->draft->ops;
    if (*first >= 2 && ops[*first - 1].code == OP_ADD && ops[*first - 2].code == 1) {
        *first -= 2;
    }
}

/* The Б3-34 cuts a fraction off by storing a number and using it as a pointer, mostly with 1 added
 * first. The МК-61 has a key for it. */
bool mutate_idiom(Site *site) {
    Draft *draft = site->draft;
    if (!model_is_extended(site->pact->model) || !site_seek(site, is_truncation)) {
        return false;
    }
    int reg = register_at(draft, site->at), first = site->at - 1, end = site->at + 1;
    if (reg < COUNT_OF(LOOPS)) {
        drop_ones_added(site, &first);
    }
    Op ops[2] = {
        op_new(idiom_for(IDIOM_FLOOR_PLUS, site->pact->model)->steps[0].code, NO_OP, WHY_WINDOW),
        op_new(OP_STORE | reg, NO_OP, WHY_WINDOW)};
    /* What the pointer fetched may have been rolled away again. */
    for (int rolls = site_below(site, 3); rolls > 0 && end < draft->count; rolls--) {
        end += draft->ops[end].code == OP_ROTATE || draft->ops[end].code == OP_SWAP;
    }
    end += end < draft->count && draft->ops[end].code == (OP_RECALL | reg) && site_below(site, 2);
    site->at = first;
    return draft_splice(draft, first, end - first, ops, 1 + site_below(site, 2), false);
}
