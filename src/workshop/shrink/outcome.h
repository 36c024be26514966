/* What a search has come to, and how that becomes a listing and words. */
#pragma once

#include "workshop/shrink/replay.h"
#include "workshop/shrink/shrink.h"

typedef struct {
    Draft draft;
    int length;
    Evidence evidence;
    uint64_t plays, moves; /* as in ShrinkResult */
    bool is_tidy;
    TrialVerdict trial; /* in its game; TRIAL_GOING until it has had one */
} Outcome;

/* Why a search has done less than it might. */
typedef struct {
    bool is_unprovable;   /* the prover cannot follow even the original */
    bool is_domain_large; /* too large to walk */
    bool is_game_lost;    /* a draft parts from it in its game, and no play shows that */
    int unreached;        /* the original's steps that no play of the pool runs */
    int length_for_x;     /* where all is kept: a shorter length that keeps X alone; or 0 */
} Hindrance;

/* rebuild.c */

/* Makes the listing of a draft, with its labels, keys, instructions and interface moved. Then plays
 * both by their own interfaces; false if they part. */
bool rebuild_listing(const Pact *pact, const Listing *original, const Draft *draft,
                     Listing *listing);

/* account.c */

/* Fills in the times and the words of a result that has all else. */
void account_write(ShrinkResult *result, const Pact *pact, const Plays *pool,
                   const Outcome *outcome, ShrinkOptions options, Hindrance hindrance);
