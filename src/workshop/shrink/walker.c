#include "workshop/shrink/walker.h"

#include <stdlib.h>
#include <string.h>

#include "workshop/shrink/mutate.h"

enum {
    SLACK = 3,
    UPHILL = 4,
    WINDOW_SHARE = 6,
    PASSES_RARITY = 1000,
    CHECK_EVERY = 1000000,
    PROVED_CHECK_EVERY = 10000000, /* only what a proof takes for granted can fail there */
    WORK_CANDIDATE = 45,
    WORK_PASSES = 3000,
    CHECK_WORK = 100000,
    WORK_TEST_TURN = 30,
    SWEEP_RUN_MAX = 3,
    RIVALS_WORK = 20000, /* for the search of a shorter counterexample */
};

static void stand_on(Walker *walker, const Draft *draft) {
    walker->draft = *draft;
    pact_assemble(walker->pact, &walker->draft, &walker->image);
}

void walker_start(Walker *walker, const Draft *draft) {
    stand_on(walker, draft);
    walker->best = walker->draft;
    walker->best_length = walker->image.length;
    walker->trail_count = 0;
}

static void move_to_front(Walker *walker, int at, Test test) {
    memmove(walker->suite + 1, walker->suite, at * sizeof(Test));
    walker->suite[0] = test;
}

void walker_add_test(Walker *walker, Test test) {
    walker->test_count += walker->test_count < SUITE_MAX;
    move_to_front(walker, walker->test_count - 1, test);
}

static bool passes_suite(Walker *walker, const Image *image) {
    Replay replay;
    replay.pact = walker->pact;
    replay.image = image;
    replay.work = 0;
    replay.watch = NULL;
    int at = 0;
    while (at < walker->test_count &&
           replay_play(&replay, walker->pool, walker->suite[at].play, walker->suite[at].turns) ==
               walker->suite[at].turns) {
        at++;
    }
    walker->work += replay.work;
    if (at < walker->test_count) {
        move_to_front(walker, at, walker->suite[at]);
    }
    return at == walker->test_count;
}

/* How many of a play's first turns cost less than `cost`, and what they cost. */
static uint32_t turns_within(const Plays *pool, size_t play, uint32_t turns, uint64_t *cost) {
    const Turn *first = &pool->turns[pool->plays[play].first_turn];
    uint64_t sum = 0;
    uint32_t count = 0;
    for (; count < turns && sum + first[count].steps + WORK_TEST_TURN < *cost; count++) {
        sum += first[count].steps + WORK_TEST_TURN;
    }
    *cost = sum;
    return count;
}

/* Looks through the pool, from where it last left off, until `allowance` is spent, and adds a play
 * that the image fails to the suite. Of several, the one that does so soonest is the better test.
 */
static bool catch_out(Walker *walker, const Image *image, uint64_t allowance) {
    const Plays *pool = walker->pool;
    Replay replay = {.pact = walker->pact, .image = image};
    Test found = {0};
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < pool->count && replay.work < allowance; i++) {
        size_t play = walker->next_play++ % pool->count;
        uint64_t cost = least;
        uint32_t turns = pool->plays[play].turn_count;
        turns = found.turns > 0 ? turns_within(pool, play, turns, &cost) : turns;
        uint32_t passed = replay_play(&replay, pool, play, turns);
        if (passed < turns) {
            allowance = found.turns > 0 ? allowance : replay.work + RIVALS_WORK;
            found = (Test){(uint32_t)play, turns_within(pool, play, passed + 1, &least)};
        }
    }
    walker->work += replay.work;
    if (found.turns > 0) {
        walker_add_test(walker, found);
    }
    return found.turns > 0;
}

/* A play refutes more cheaply than a proof fails, so a part of what failed proofs cost is spent on
 * looking for such plays. */
static bool is_proved(Walker *walker, const Image *image) {
    uint64_t before = walker->work;
    if (prove_same(walker->prover, &walker->image, image, &walker->work)) {
        return true;
    }
    walker->hunt_credit += (int64_t)(walker->work - before) / 2;
    before = walker->work;
    if (walker->hunt_credit > RIVALS_WORK && !catch_out(walker, image, RIVALS_WORK)) {
        walker->hunt_credit -= (int64_t)(walker->work - before);
    }
    return false;
}

static bool is_same_image(const Image *a, const Image *b, int mark_count) {
    return memcmp(a->code, b->code, sizeof a->code) == 0 && a->loaded == b->loaded &&
           memcmp(a->marks, b->marks, mark_count) == 0 &&
           memcmp(a->values, b->values, sizeof a->values) == 0;
}

static bool try_image(Walker *walker, const Draft *draft, const Image *image) {
    if (is_same_image(image, &walker->image, draft->mark_count)) {
        return false;
    }
    walker->candidates++;
    if (!passes_suite(walker, image)) {
        return false;
    }
    if (walker->prover && !is_proved(walker, image)) {
        return false;
    }
    walker->draft = *draft;
    walker->image = *image;
    return true;
}

bool walker_try(Walker *walker, const Draft *draft) {
    Image image;
    walker->work += WORK_CANDIDATE;
    return pact_assemble(walker->pact, draft, &image) && try_image(walker, draft, &image);
}

static bool check(Walker *walker, uint64_t allowance) {
    if (!catch_out(walker, &walker->image, allowance)) {
        return true;
    }
    do {
        stand_on(walker,
                 walker->trail_count > 0 ? &walker->trail[--walker->trail_count] : &walker->best);
    } while (!passes_suite(walker, &walker->image) && walker->trail_count > 0);
    if (!passes_suite(walker, &walker->image)) {
        stand_on(walker, &walker->best);
    }
    return false;
}

bool walker_confirm(Walker *walker) {
    return check(walker, UINT64_MAX);
}

/* Older places are thinned out, so that the trail reaches far back. */
static void extend_trail(Walker *walker) {
    if (walker->trail_count == TRAIL_MAX) {
        int dropped =
            TRAIL_MAX - 1 - __builtin_ctzll(rng_next(&walker->rng) | 1 << (TRAIL_MAX - 1));
        walker->trail_count--;
        memmove(walker->trail + dropped, walker->trail + dropped + 1,
                (walker->trail_count - dropped) * sizeof(Draft));
    }
    walker->trail[walker->trail_count++] = walker->draft;
}

static bool may_climb(Walker *walker, int length) {
    bool awaits_pool = walker->image.length < walker->best_length;
    if (length > (awaits_pool ? walker->image.length : walker->best_length + SLACK)) {
        return false;
    }
    for (int rise = length - walker->image.length; rise > 0; rise--) {
        if (rng_below(&walker->rng, UPHILL) != 0) {
            return false;
        }
    }
    return true;
}

static void try_mutation(Walker *walker) {
    Draft draft = walker->draft;
    Image image;
    bool is_lent = rng_below(&walker->rng, PASSES_RARITY) == 0;
    walker->work += is_lent ? WORK_PASSES : WORK_CANDIDATE;
    if ((is_lent ? mutate_by_passes : mutate)(walker->pact, &draft, &walker->rng) &&
        pact_assemble(walker->pact, &draft, &image) && may_climb(walker, image.length)) {
        try_image(walker, &draft, &image);
    }
}

static void try_drop(Walker *walker) {
    Draft draft = walker->draft;
    int at = walker->swept / SWEEP_RUN_MAX, count = SWEEP_RUN_MAX - walker->swept % SWEEP_RUN_MAX;
    bool is_dropped = at + count <= draft.count;
    if (is_dropped) {
        draft_remove(&draft, at, count, WHY_NEEDLESS);
        extend_trail(walker);
        is_dropped = walker_try(walker, &draft) && check(walker, CHECK_WORK);
    }
    walker->swept = is_dropped ? at * SWEEP_RUN_MAX : walker->swept + 1;
}

/* The pool takes long, so while gains come fast, several are tried on it at once. */
static void take_as_best(Walker *walker) {
    uint64_t before = walker->work;
    if (walker_confirm(walker)) {
        walker_start(walker, &walker->draft);
        walker->pool_due = walker->work + (walker->work - before);
    }
}

void walker_walk(Walker *walker, uint64_t limit) {
    while (walker->work < limit) {
        uint64_t before = walker->work;
        if (walker->swept < walker->draft.count * SWEEP_RUN_MAX) {
            try_drop(walker);
            continue;
        }
        walker->swept = INT32_MAX;
        if (walker->window_work * WINDOW_SHARE < walker->work) {
            walker_try_window(walker);
            walker->window_work += walker->work - before + 1;
        } else {
            try_mutation(walker);
        }
        if (walker->image.length < walker->best_length && walker->work >= walker->pool_due) {
            take_as_best(walker);
        } else if (walker->work >= walker->check_due) {
            bool is_sound = check(walker, CHECK_WORK);
            uint64_t interval = walker->prover ? PROVED_CHECK_EVERY : CHECK_EVERY;
            walker->check_due = walker->work + (is_sound ? interval : CHECK_EVERY / 50);
            if (is_sound) {
                extend_trail(walker);
            }
        }
    }
}
