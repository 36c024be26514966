/* The stack as the search of puzzle.c sees it, and the moves that change it.
 *
 * A value that has been in X can be put by in a register at that moment, however much later it
 * turns out to be needed. So no move has to foresee that, and the search cannot strand itself. */
#pragma once

#include "workshop/compile/puzzle.h"

enum { STEP_COST = 16 };

typedef struct {
    int8_t stack[LEVELS];
    bool is_typing;
    int cost, rank;
    uint32_t written; /* a bit for each store */
    Values seen;      /* in X */
    Values saved;     /* put by */
    int trail;        /* its last move, or NOWHERE */
} Position;

typedef struct {
    int before;
    int16_t code, reg;
    int8_t value; /* that it computes, pushes or stores; or NO_VALUE */
    uint32_t address;
} Move;

/* What is the same for all the positions that are compared. */
typedef struct {
    Values done;     /* computed, or there for the taking */
    Values readable; /* elements whose array has not been written since */
    int puts;
    Values needed;            /* the done ones that the rest of the work takes */
    uint8_t uses[VALUES_MAX]; /* how often it takes each onto the stack */
} Progress;

typedef struct {
    const Puzzle *puzzle;
    Values wanted; /* all that must be computed */
    Values numbers, homes, stored;
    Progress progress;
    uint32_t address; /* of the work at hand */
    Move *trail;
    int trail_count;
    size_t trail_capacity;
} Board;

static inline Values value_bit(int value) {
    return value < 0 ? 0 : (Values)1 << value;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `value` is declared
#define FOR_EACH_VALUE(value, values)                                                              \
    for (Values rest_ = (values), value; rest_ && (value = __builtin_ctzll(rest_), 1);             \
         rest_ &= rest_ - 1)
// NOLINTEND(bugprone-macro-parentheses)

/* All that the position must be able to get at. */
Values position_needs(const Board *board, const Position *position);
/* The values that one step pushes. */
Values position_at_hand(const Board *board, const Position *position);
/* Whether a register that does not step holds the value, or can be made to. */
bool position_may_point(const Board *board, const Position *position, int value);

/* A key that only moves the stack: ↑, XY, the rotation, Вx; or Сx, which gives the value `zero`. */
void move_shuffle(Board *board, Position *position, int code, int zero);
/* Pushes a value that is done. False if it is lost. */
bool move_fetch(Board *board, Position *position, int value);
/* Computes a value from X, or from Y and X. */
void move_compute(Board *board, Position *position, int value);
/* These two take X. */
void move_store(Board *board, Position *position, int store);
void move_put(Board *board, Position *position, const Put *put);
/* Makes the stores of X that overwrite nothing still needed. Every move but move_compute ends so.
 */
void move_store_freely(Board *board, Position *position);

Solution position_solution(const Board *board, const Position *position);
