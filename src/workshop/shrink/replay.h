/* Runs recorded plays against an image. */
#pragma once

#include "workshop/shrink/plays.h"

/* A draft may take so much longer than the original between two stops. */
enum { SLOWER_TIMES = 3, SLOWER_STEPS = 100 };

typedef struct {
    const Pact *pact;
    const Image *image;
    Calc calc;
    uint64_t work;
    /* If not NULL, it is called before each step. */
    void (*watch)(void *context, Calc *calc);
    void *context;
} Replay;

/* Loads the image into a machine as the play begins; NULL is the original's own beginning. */
void replay_boot(Replay *replay, const Play *play);
/* Presses the keys of one turn, and tells whether it ends as recorded. */
bool replay_turn(Replay *replay, const Plays *plays, const Turn *turn);
/* Boots, and returns how many of the play's first `turns` end as recorded. */
uint32_t replay_play(Replay *replay, const Plays *plays, size_t index, uint32_t turns);
/* Whether all of them do. */
bool replay_whole(Replay *replay, const Plays *plays, size_t index);

/* How many of the original's steps that seem to be reached no play runs. */
int replay_count_unreached(const Plays *plays, const Pact *pact);
