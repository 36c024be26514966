#include "workshop/shrink/mutation.h"

/* A code may stand several times, to be likelier. */
static const uint8_t COMMON[] = {
    OP_SWAP,  OP_SWAP,   OP_SWAP,   OP_SWAP,   OP_ROTATE, OP_ROTATE, OP_ENTER,  OP_ENTER,
    OP_ENTER, OP_LAST_X, OP_LAST_X, OP_LAST_X, OP_ADD,    OP_ADD,    OP_ADD,    OP_SUB,
    OP_SUB,   OP_SUB,    OP_MUL,    OP_MUL,    OP_DIV,    OP_NEGATE, OP_NEGATE, OP_CLEAR,
    OP_CLEAR, 0,         1,         1,         2,         OP_SQUARE,
};
static const uint8_t RARE[] = {OP_POINT, OP_EXPONENT, OP_POW10, OP_EXP,  OP_LG,         OP_LN,
                               OP_SIN,   OP_COS,      OP_PI,    OP_SQRT, OP_RECIPROCAL, OP_POWER,
                               OP_STOP,  OP_RETURN,   OP_ARCTG, OP_TG};
static const uint8_t EXTENDED[] = {OP_WHOLE, OP_WHOLE, OP_WHOLE, OP_FRACTION, OP_FRACTION, OP_ABS,
                                   OP_ABS,   OP_SIGN,  OP_SIGN,  OP_MAX,      OP_MAX};
static const uint8_t ROWS[] = {OP_RECALL, OP_RECALL, OP_RECALL, OP_RECALL,  OP_RECALL,
                               OP_STORE,  OP_STORE,  OP_STORE,  OP_K_RECALL};

#define PICK(site, array) (array)[site_below(site, COUNT_OF(array))]

static int near(const Site *site, int reach) {
    int at = site->at + site_below(site, 2 * reach + 1) - reach;
    return (int)clamp_int(at, 0, site->draft->count - 1);
}

static int pick_register(const Site *site) {
    for (int attempt = 0; attempt < 6; attempt++) {
        int at = attempt < 2 ? near(site, 8) : site_below(site, site->draft->count);
        const Opcode *opcode = opcode_info(site->draft->ops[at].code);
        if (opcode->use != USE_NONE && opcode->reg < CALC_MAX_REGISTERS) {
            return opcode->reg;
        }
    }
    return site_below(site, model_registers(site->pact->model));
}

static uint8_t pick_code(const Site *site) {
    int lot = site_below(site, 100);
    if (lot < 14) {
        uint8_t code = site->draft->ops[near(site, 12)].code;
        return opcode_info(code)->takes_address ? OP_SWAP : code;
    }
    if (lot < 44) {
        return (uint8_t)(PICK(site, ROWS) | pick_register(site));
    }
    if (lot < 48) {
        return (uint8_t)site_below(site, 10);
    }
    if (lot < 52) {
        return PICK(site, RARE);
    }
    return lot < 60 && model_is_extended(site->pact->model) ? PICK(site, EXTENDED)
                                                            : PICK(site, COMMON);
}

uint8_t mutate_pick_code(const Pact *pact, const Draft *draft, int at, Rng *rng) {
    return pick_code(&(Site){pact, (Draft *)draft, rng, at});
}

bool site_seek(Site *site, bool (*is_wanted)(const Draft *draft, int at)) {
    for (int i = 0; i < site->draft->count; i++) {
        if (is_wanted(site->draft, site->at)) {
            return true;
        }
        site->at = site->at + 1 == site->draft->count ? 0 : site->at + 1;
    }
    return false;
}

static int span_here(const Site *site) {
    return (int)min_int(site_span(site), site->draft->count - site->at);
}

static bool drop(Site *site) {
    draft_remove(site->draft, site->at, site_below(site, 2) ? 1 : span_here(site), WHY_NEEDLESS);
    return true;
}

static bool replace(Site *site) {
    site->draft->ops[site->at] = op_new(pick_code(site), NO_OP, WHY_SEARCH);
    return true;
}

static bool insert(Site *site) {
    Op op = op_new(pick_code(site), NO_OP, WHY_SEARCH);
    return draft_splice(site->draft, site->at + site_below(site, 2), 0, &op, 1,
                        site_below(site, 2));
}

static bool rewrite(Site *site) {
    Op ops[3];
    int removed = (int)min_int(1 + site_span(site), site->draft->count - site->at);
    int count = 1 + site_below(site, (int)min_int(removed, COUNT_OF(ops)));
    for (int i = 0; i < count; i++) {
        ops[i] = op_new(pick_code(site), NO_OP, WHY_SEARCH);
    }
    return draft_splice(site->draft, site->at, removed, ops, count, false);
}

/* Exchanges two neighbouring runs. What led to the first mostly leads to the new first. */
static bool exchange(Site *site) {
    Draft *draft = site->draft;
    int sizes[2] = {site_span(site), site_span(site)};
    sizes[site_below(site, 2)] += site_below(site, 3) ? 0 : site_below(site, 12);
    int middle = site->at + sizes[0], end = middle + sizes[1];
    if (end > draft->count) {
        return false;
    }
    draft_rotate(draft, site->at, middle, end);
    if (site_below(site, 4)) {
        draft_redirect(draft, site->at + sizes[1], site->at);
    }
    draft->ops[site->at].why = draft->ops[site->at + sizes[1]].why = WHY_SEARCH;
    return true;
}

static bool swap_two(Site *site) {
    Op *a = &site->draft->ops[site->at], *b = &site->draft->ops[near(site, 4)], old = *a;
    *a = *b;
    *b = old;
    a->why = b->why = WHY_SEARCH;
    return a != b;
}

/* Takes a short run to any other place, and leaves the jumps behind. */
static bool carry(Site *site) {
    Draft *draft = site->draft;
    Op ops[10];
    int count = span_here(site);
    int to = site_below(site, draft->count + 1), goal = draft_goal(draft, near(site, 3));
    to = goal != NO_OP && site_below(site, 2) ? goal : to;
    for (int i = 0; i < count; i++) {
        ops[i] = draft->ops[site->at + i];
        ops[i].why = WHY_SEARCH;
    }
    if ((to > site->at && to < site->at + count) ||
        !draft_splice(draft, to, 0, ops, count, site_below(site, 2))) {
        return false;
    }
    draft_remove(draft, site->at + (to <= site->at ? count : 0), count, WHY_SEARCH);
    site->at = site_below(site, 2) ? site->at : to;
    return true;
}

static const struct {
    int weight;
    bool (*make)(Site *site);
} KINDS[] = {
    {34, drop},         {44, replace},          {26, insert},       {20, rewrite},
    {22, exchange},     {10, swap_two},         {10, carry},        {14, mutate_goal},
    {8, mutate_test},   {4, mutate_add_jump},   {4, mutate_mark},   {10, mutate_block},
    {4, mutate_tail},   {3, mutate_call},       {1, mutate_inline}, {4, mutate_return},
    {8, mutate_rename}, {8, mutate_drop_store}, {6, mutate_point},  {8, mutate_preload},
    {4, mutate_unload}, {4, mutate_idiom},
};

enum { WEIGHTS = 256 };

bool mutate(const Pact *pact, Draft *draft, Rng *rng) {
    static const uint8_t COUNTS[] = {1, 1, 1, 2, 2, 2, 2, 3, 3, 4};
    Site site = {pact, draft, rng, 0};
    bool has_changed = false;
    int count = PICK(&site, COUNTS);
    for (int i = 0; i < count && draft->count > 0; i++) {
        bool is_far = i == 0 || site_below(&site, 6) == 0;
        site.at = is_far ? site_below(&site, draft->count) : near(&site, site_span(&site) + 1);
        int kind = 0;
        for (int lot = site_below(&site, WEIGHTS); lot >= KINDS[kind].weight; kind++) {
            lot -= KINDS[kind].weight;
        }
        has_changed |= KINDS[kind].make(&site);
    }
    return has_changed;
}
