/* Plays of the original, recorded so that they can be run against a draft at the machine's own
 * speed: keys, and after each line of them what must be seen. A zeroed Plays is empty. */
#pragma once

#include "workshop/shrink/pact.h"

/* What the parts of the search cost, in steps of the machine: the unit of the budget. */
enum { WORK_KEY = 3, WORK_TURN = 8, WORK_PLAY = 6, WORK_MOVE = 250 };

typedef struct {
    uint32_t first_key, first_value, first_typed; /* in the arrays of Plays */
    uint32_t seen;                                /* a value follows for each of the Parts here */
    uint32_t steps;
    uint64_t places;
    uint16_t key_count, typed_count;
    bool fails;
    CalcDisplay display;
} Turn;

typedef struct {
    uint32_t first_turn, turn_count;
    Dec start[PROGRAM_VALUES];
    bool lifts;
    uint8_t angle;
} Play;

enum { ENTRY_BYTES = offsetof(CalcState, prefix) - offsetof(CalcState, base) };

/* What the keys of a whole number leave in the machine, so that they need not be pressed. */
typedef struct {
    Dec x, x2;
    uint8_t entry[ENTRY_BYTES];
    uint16_t first_key, key_count, ticks;
} Typed;

typedef struct {
    Play *plays;
    Turn *turns;
    uint8_t *keys;
    Dec *values;
    Typed *typed;
    size_t count, turn_count, key_count, value_count, typed_count;
    size_t capacity, turn_capacity, key_capacity, value_capacity, typed_capacity;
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
/* Adds a copy of one of another's plays, made ready to be run often. */
void plays_copy(Plays *plays, const Plays *from, size_t index);
void plays_drop_last(Plays *plays);

/* The display's own number goes with X. */
static inline Parts turn_parts(const Turn *turn) {
    return (turn->seen & (FLOW_PART(PART_X2) - 1)) | (turn->seen >> PART_X & 1) << PART_X2;
}

static inline Dec *state_part(CalcState *state, int part) {
    static const uint8_t STACK[] = {offsetof(CalcState, x),  offsetof(CalcState, y),
                                    offsetof(CalcState, z),  offsetof(CalcState, t),
                                    offsetof(CalcState, x1), offsetof(CalcState, x2)};
    return part < PART_X ? &state->reg[part] : (Dec *)((char *)state + STACK[part - PART_X]);
}
