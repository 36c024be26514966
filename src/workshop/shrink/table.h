/* The game that a listing is for. Its bridge has keys, addresses and parameters of its own, which
 * the interface need not name, so a result must play there as the original does too. A game is
 * written down as a script: the lines `keys …` and `read X` of rules/probe.h. */
#pragma once

#include "base/rng.h"
#include "program/program.h"
#include "workshop/shrink/shrink.h"

typedef struct {
    Casting *casting;
    const Program *program; /* as the game loads it */
    const char *game;       /* its id */
    bool is_declared;       /* the listing `plays` it by keys of its own */
    bool varies;            /* other parameters than the usual ones count too */
    bool is_timed;          /* the game stops the listing by hand */
    /* The step that it begins every game at, and that a result's `start` can stand in for; or 0. */
    int entry;
    bool is_keyed[ADDRESS_COUNT]; /* it presses БП to there */
} Table;

Table *table_new(const Casting *casting, bool varies);
void table_free(Table *table);

/* Adds the script of a random game of the original, and returns what that cost. */
uint64_t table_play(const Table *table, Rng *rng, Text *script);

/* Sets a result beside the original in every line: in each seat with the usual parameters, and then
 * with some others. A listing that takes no seat has no lines. */
typedef struct Trial Trial;

typedef enum {
    TRIAL_GOING,
    TRIAL_WHOLE,  /* they are alike in every line with the usual parameters */
    TRIAL_SAMPLE, /* they are alike as far as it went */
    TRIAL_PARTED,
} TrialVerdict;

/* Each seat may take a part of the search's budget, and a few seconds at most. */
Trial *trial_new(const Table *table, const Program *result, uint64_t budget);
void trial_free(Trial *trial);
/* Goes on for about `slice`, and adds what it cost to *work. If they part, `script` gets the
 * original's game. */
TrialVerdict trial_walk(Trial *trial, uint64_t slice, uint64_t *work, Text *script);
