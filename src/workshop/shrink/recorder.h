/* Makes plays: works the original by its interface, or with none by any numbers, and writes down
 * what is seen. */
#pragma once

#include "workshop/shrink/replay.h"

typedef struct {
    const Pact *pact;
    Sitting sitting;
    Rng rng;
    Parts idle;    /* what the original has not been seen to mind rubbish in */
    bool is_blind; /* its moves do not depend on what the registers hold */
    uint64_t step_limit, work;
    Plays games; /* scratch */
} Recorder;

void recorder_init(Recorder *recorder, const Pact *pact, uint64_t seed, uint64_t stream);
void recorder_free(Recorder *recorder);

/* Switches the original on, and begins a play. */
void recorder_begin(Recorder *recorder, Plays *plays);

typedef enum {
    RECORDED,
    RECORDED_LAST, /* it is an ЕГГОГ that the play does not outlive */
    RECORDED_NOT,  /* the original hangs, leaves known ground, or overruns an array */
} Recorded;

/* Adds the turns of the keys that the sitting is busy with, and of any that its stops press. */
Recorded recorder_work(Recorder *recorder, Plays *plays);

/* Finds `idle`. */
void recorder_try_rubbish(Recorder *recorder);
/* Adds the interface's examples. */
void recorder_add_examples(Recorder *recorder, Plays *plays);
/* Adds a random game, which may have no turns. */
void recorder_add_game(Recorder *recorder, Plays *plays);
/* Mostly the same with rubbish in the registers, an earlier game before it and keys between its
 * stops, as far as the original does not mind them. */
void recorder_add_play(Recorder *recorder, Plays *plays);
