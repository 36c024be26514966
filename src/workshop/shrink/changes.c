#include "workshop/shrink/changes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A command that has come from there is a better match than another of its kind. */
static int likeness(const Draft *original, int from, const Draft *draft, int to) {
    const Op *a = &original->ops[from], *b = &draft->ops[to];
    return a->code != b->code ? 0 : a->origin == b->origin ? 3 : 1;
}

/* The longest common subsequence: for each command of the original, its partner or NO_OP. */
static void match(const Draft *original, const Draft *draft, uint8_t partners[DRAFT_OPS + 1]) {
    int16_t(*scores)[DRAFT_OPS + 1] = memory_new((DRAFT_OPS + 1) * sizeof *scores);
    for (int from = original->count - 1; from >= 0; from--) {
        for (int to = draft->count - 1; to >= 0; to--) {
            scores[from][to] =
                (int16_t)max_int(scores[from + 1][to + 1] + likeness(original, from, draft, to),
                                 max_int(scores[from + 1][to], scores[from][to + 1]));
        }
    }
    memset(partners, NO_OP, DRAFT_OPS + 1);
    for (int from = 0, to = 0; from < original->count && to < draft->count;) {
        int gain = likeness(original, from, draft, to);
        if (gain > 0 && scores[from][to] == scores[from + 1][to + 1] + gain) {
            partners[from++] = (uint8_t)to++;
        } else if (scores[from][to] == scores[from + 1][to]) {
            from++;
        } else {
            to++;
        }
    }
    partners[original->count] = (uint8_t)draft->count;
    free(scores);
}

/* Whether a jump leads into the same gap between matched commands as it did. */
static bool leads_alike(const uint8_t *partners, int old_goal, int goal) {
    if (old_goal == NO_OP || goal == NO_OP) {
        return old_goal == goal;
    }
    int before = old_goal - 1, after = old_goal;
    while (before >= 0 && partners[before] == NO_OP) {
        before--;
    }
    while (partners[after] == NO_OP) {
        after++;
    }
    return goal > (before < 0 ? -1 : partners[before]) && goal <= partners[after];
}

static Why why_of(const Draft *draft, Change change) {
    int votes[WHY_COUNT] = {0};
    int end = (int)min_int(max_int(change.to_end, change.to + 1), draft->count);
    for (int at = (int)max_int(min_int(change.to, end - 1), 0); at < end; at++) {
        votes[draft->ops[at].why]++;
    }
    votes[WHY_NEEDLESS] *= change.to == change.to_end;
    Why why = WHY_SEARCH;
    for (Why other = WHY_SEARCH; other < WHY_COUNT; other++) {
        why = votes[other] > votes[why] ? other : why;
    }
    return why;
}

void changes_find(Changes *changes, const Draft *original, const Draft *draft) {
    uint8_t partners[DRAFT_OPS + 1];
    match(original, draft, partners);
    changes->count = 0;
    Change change = {0};
    for (int from = 0; from <= original->count; from++) {
        int to = partners[from];
        if (to == NO_OP ||
            (from < original->count &&
             !leads_alike(partners, original->ops[from].target, draft->ops[to].target))) {
            continue;
        }
        change.from_end = from;
        change.to_end = to;
        if (from > change.from || to > change.to) {
            change.why = why_of(draft, change);
            changes->at[changes->count++] = change;
        }
        change = (Change){.from = from + 1, .to = to + 1};
    }
}

static bool take_back(Draft *draft, const Draft *original, Change change) {
    int count = change.to_end - change.to;
    bool is_plain = count == change.from_end - change.from;
    for (int i = 0; i < count && is_plain; i++) {
        is_plain = original->ops[change.from + i].target == NO_OP;
        draft->ops[change.to + i] = original->ops[change.from + i];
    }
    return is_plain;
}

/* Tries the original's name for a register that the draft has another for. */
static void try_old_names(Walker *walker, Change change) {
    const Draft *original = &walker->pact->draft;
    for (int to = change.to; to < change.to_end; to++) {
        Draft draft = walker->draft;
        Op op = draft.ops[to];
        Op old = original->ops[op.origin == NO_OP ? 0 : draft_find(original, op.origin)];
        int a = op.code & 15, b = old.code & 15;
        if (op.origin == NO_OP || a == b || op.code >> 4 != old.code >> 4) {
            continue;
        }
        for (Op *other = draft.ops; other < draft.ops + draft.count; other++) {
            OpcodeUse use = opcode_info(other->code)->use;
            int reg = other->code & 15;
            if (use != USE_NONE && use != USE_COUNT && (reg == a || reg == b)) {
                other->code ^= a ^ b;
            }
        }
        walker_try(walker, &draft);
    }
}

static void drop_preloads(Walker *walker) {
    const Pact *pact = walker->pact;
    for (int reg = 0; reg < CALC_MAX_REGISTERS; reg++) {
        Draft draft = walker->draft;
        bool was_number = pact->draft.loaded >> reg & 1;
        draft.pointers[reg] = NO_OP;
        draft.loaded = (draft.loaded & ~(1U << reg)) | was_number << reg;
        draft.numbers[reg] = pact->draft.numbers[reg];
        if (!(draft_named_registers(&draft, pact->model) >> reg & 1)) {
            walker_try(walker, &draft);
        }
    }
}

void changes_tidy(Walker *walker) {
    const Draft *original = &walker->pact->draft;
    Changes *changes = memory_new(sizeof *changes);
    for (int pass = 0; pass < 3; pass++) {
        walker_start(walker, &walker->best);
        changes_find(changes, original, &walker->draft);
        for (int i = 0; i < changes->count && pass < 2; i++) {
            Draft draft = walker->draft;
            if (pass == 0) {
                try_old_names(walker, changes->at[i]);
            } else if (take_back(&draft, original, changes->at[i])) {
                walker_try(walker, &draft);
            }
        }
        if (pass == 2) {
            drop_preloads(walker);
        }
        if (walker_confirm(walker)) {
            walker_start(walker, &walker->draft);
        }
    }
    free(changes);
}
