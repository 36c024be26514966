/* The few best positions of the stack, and the short ways from one to a wanted arrangement. */
#pragma once

#include "workshop/compile/moves.h"

enum { BEAM_WIDTH = 10 };

/* The best positions, in no order. They have all made the same progress. */
typedef struct {
    Position at[BEAM_WIDTH];
    int count;
    bool has_safe;
    Position safe; /* the best of those that can lose nothing they need */
} Beam;

static inline int beam_size(const Beam *beam) {
    return beam->count + beam->has_safe;
}

static inline const Position *beam_at(const Beam *beam, int index) {
    return index < beam->count ? &beam->at[index] : &beam->safe;
}

void beam_clear(Beam *beam);
/* Keeps the position if it is among the best. */
void beam_offer(const Board *board, Beam *beam, Position position);
void beam_offer_all(const Board *board, Beam *beam, const Beam *more);

enum { FOUND_MAX = 600 };

typedef struct {
    int8_t levels[STACK_DEPTH]; /* or NO_VALUE for any */
    bool may_swap;              /* X and Y */
    Position found[FOUND_MAX];
    int count;
} Goal;

/* Adds to `found` every position that meets the goal within so many moves. */
void goal_arrange(Board *board, const Position *from, Goal *goal, int moves);
