/* One step of an audit: a move of the opponent, and the listing's replies up to the opponent's
 * next turn. */
#pragma once

#include "solve/audit.h"
#include "solve/solver.h"

/* A game with a listing in it. Give `state` its bytes with match_new. */
typedef struct {
    void *state;
    Link link;
} Match;

typedef struct {
    const AuditTask *task;
    Solver *solver; /* NULL where replies are not judged */
    /* Told of each finding with the position before the reply, which is in `move`. May be NULL. */
    void (*on_finding)(void *context, FindingKind kind, const Match *match, const Move *move);
    /* Told of each move, with the position before it. May be NULL. */
    void (*on_move)(void *context, const void *state, const Move *move);
    void *context;
} Judge;

typedef enum { EXCHANGE_OPEN, EXCHANGE_OVER, EXCHANGE_FAULT } ExchangeEnd;

Match match_new(const Game *game);
void match_copy(const Game *game, Match *target, const Match *source);
/* The listing has made no fault, and its machine is on known ground. */
bool match_is_sound(const Match *match);

/* Plays `move`, which is NULL at the start of the game, and what follows it. */
ExchangeEnd exchange_play(const Judge *judge, Match *match, const Move *move);

/* What best play gives the listing. The judge must have a solver. */
Outcome judge_value(const Judge *judge, const void *state);
