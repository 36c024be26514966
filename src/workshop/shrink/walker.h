/* A random walk among the drafts that pass. Each is tried on a few plays, those that have caught
 * others; one that is shorter than any before is tried on the whole pool, and a play that catches
 * it joins the few. Walkers share nothing that changes, so each can have a thread. */
#pragma once

#include "workshop/shrink/prove.h"
#include "workshop/shrink/replay.h"

enum { SUITE_MAX = 160, TRAIL_MAX = 8 };

/* The first turns of a play of the pool. */
typedef struct {
    uint32_t play, turns;
} Test;

typedef struct {
    const Pact *pact;
    const Plays *pool;
    Prover *prover; /* if not NULL, every move of the walk is proved too */
    Rng rng;
    uint64_t work, candidates;

    Draft draft; /* where it stands */
    Image image;
    Draft best; /* it passes the whole pool */
    int best_length;

    Test suite[SUITE_MAX];
    int test_count;
    Draft trail[TRAIL_MAX]; /* where it has stood, for when it turns out to have gone astray */
    int trail_count;
    int swept; /* a search begins by dropping each short run in turn; so many have been tried */
    size_t next_play;
    uint64_t check_due, pool_due, window_work;
    int64_t hunt_credit;
} Walker;

/* Stands it on a draft that passes the pool. Its suite stays. */
void walker_start(Walker *walker, const Draft *draft);
/* Goes on until `work` has reached `limit`. */
void walker_walk(Walker *walker, uint64_t limit);

/* Moves to the draft if it passes the suite, and is proved where that is asked for. */
bool walker_try(Walker *walker, const Draft *draft);
/* Tries where it stands on the whole pool. If that fails, it goes back. */
bool walker_confirm(Walker *walker);
void walker_add_test(Walker *walker, Test test);

/* windows.c: replaces a run of commands by the shortest that it can find by enumeration. */
void walker_try_window(Walker *walker);
