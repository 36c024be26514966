/* What follows from a Game's hooks: legal moves, their words, and copies of a state. */
#pragma once

#include "rules/game.h"

#define TICK_MAX_MS (INT64_C(1000) * 3600 * 24 * 365)

enum { DATA_SIZE_MAX = 1 << 20 };

/* The default parameters, under the newest rules. */
Setup game_default_setup(const Game *game);
/* Zeroes `state` and starts it. */
bool game_start(const Game *game, const Setup *setup, void *state, Error *error);
/* How many seats would play with this setup; or 0, if the game cannot start. */
int game_try_setup(const Game *game, const Setup *setup, Error *error);
int game_seats(const Game *game, const void *state);
Outcome game_outcome(const Game *game, const void *state, int seat);
/* "win", "draw" or "loss". */
const char *outcome_id(Outcome outcome);
/* In the language of `out`. */
void game_print_seat(Text *out, const Game *game, int seat);

/* Makes a legal move, which may be a tick. */
void game_apply(const Game *game, void *state, const Move *move);
/* A copy of what `seat` may see, for the caller to free. */
void *game_seen_by(const Game *game, const void *state, int seat);
/* Draws a state alone, with no past and the default switches. */
void game_draw_bare(const Game *game, const void *state, Scene *scene);

/* Lists the moves of the seat to move. False where they are ranges; the list is empty when it is
 * no seat's turn. */
bool game_moves(const Game *game, const void *state, MoveList *list);
int verb_arg_count(const Verb *verb);
/* A verb's argument as this state narrows it, with `max` set and `initial` in range. */
Field game_extent(const Game *game, const void *state, int verb, int index);
/* The same, as far as its `change` lets it go in this move. */
Field game_field(const Game *game, const void *state, int verb, int index);
/* The verb with the values that its controls hold. */
Move game_held_move(const Game *game, const void *state, int verb);
/* Whether whoever is to move may make any move whatever; if not, why. `error` may be NULL. */
bool game_allows(const Game *game, const void *state, const Move *move, Error *error);
/* Gives the move's verb arguments that are legal. False if hundreds of tries are refused. */
bool game_random_args(const Game *game, const void *state, Rng *rng, Move *move);
/* False only where that fails for every verb. */
bool game_random_move(const Game *game, const void *state, Rng *rng, Move *move);
/* For a listing that answers with a position: finds the legal move after which `is_wanted`. */
bool game_find_move(const Game *game, const void *state,
                    bool (*is_wanted)(const void *after, const void *wanted), const void *wanted,
                    Move *move);

bool move_equal(const Move *a, const Move *b);
/* Reads a move, without judging it. The verb may be left out where only one fits, or be given by
 * its label; in a stepped game the last arguments may be left out, and hold their values. */
bool move_parse(const Game *game, const void *state, const char *words, Move *move, Error *error);
/* The words that make the move in `state`: "take 3". */
void move_print(Text *out, const Game *game, const void *state, const Move *move);
/* The same in the reader's language, as they too can be typed: "Взять 3". */
void move_say(Text *out, const Game *game, const void *state, const Move *move);
/* The same for a reader, with labels and units: "Take 3". */
void move_describe(Text *out, const Game *game, const void *state, const Move *move);
/* How a verb is written: "take COUNT". */
void move_print_usage(Text *out, const Verb *verb);
