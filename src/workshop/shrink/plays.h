/* Plays of the original, recorded so that they can be run against a draft at the machine's own
 * speed: keys, and after each line of them what must be seen. A zeroed Plays is empty. */
#pragma once

#include "workshop/shrink/pact.h"

/* A draft may take so much longer than the original between two stops. */
enum { SLOWER_TIMES = 3, SLOWER_STEPS = 100 };

/* What the parts of the search cost, in steps of the machine: the unit of the budget. */
enum { WORK_KEY = 3, WORK_TURN = 8, WORK_PLAY = 6, WORK_MOVE = 250 };

typedef struct {
    uint32_t first_key, first_value; /* in the arrays of Plays */
    uint32_t seen;                   /* a value follows for each of the Parts here */
    uint32_t steps;
    uint64_t places;
    uint16_t key_count;
    bool fails;
    CalcDisplay display;
} Turn;

typedef struct {
    uint32_t first_turn, turn_count;
    Dec start[PROGRAM_VALUES];
    bool lifts;
    uint8_t angle;
} Play;

typedef struct {
    Play *plays;
    Turn *turns;
    uint8_t *keys;
    Dec *values;
    size_t count, turn_count, key_count, value_count;
    size_t capacity, turn_capacity, key_capacity, value_capacity;
} Plays;

void plays_free(Plays *plays);
/* Empties it, and keeps its memory. */
void plays_clear(Plays *plays);
/* Begins a play with no turns, on a machine that is like that. */
Play *plays_begin(Plays *plays, const Calc *calc);
/* Each adds to the last play. The first takes what is `seen` from the machine. */
void plays_add_turn(Plays *plays, Turn turn, const uint8_t *keys, const Calc *calc);
void plays_copy_turn(Plays *plays, const Plays *from, const Turn *turn, const uint8_t *before,
                     int before_count);
/* Adds a copy of one of another's plays. */
void plays_copy(Plays *plays, const Plays *from, size_t index);
void plays_drop_last(Plays *plays);

Dec *state_part(CalcState *state, int part);

/* Runs plays, and counts what that costs. */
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
