/* The states of an audit, each kept once, without the parts of the machine that are taken for
 * unknown (rules/trace.h). They are numbered from 1. Private to the audit. */
#pragma once

#include "solve/exchange.h"

typedef struct {
    const Game *game;
    Parts unknown;
    KeySet keys;  /* the game's state, the number of a rest, and the known registers */
    KeySet rests; /* all else in the link, which seldom differs */
    char *key;
} Forks;

enum { FORK_NONE = 0 };

void forks_init(Forks *forks, const Game *game, Parts unknown);
void forks_free(Forks *forks);

/* The number of this state, which may be new; FORK_NONE if memory ran out. Where a part that is
 * kept holds something unknown, the trace says that it is needed. */
uint32_t forks_add(Forks *forks, const Match *match, Trace *trace);
/* Puts the state into a match, with zeros in the unknown parts, and returns its trace. */
Trace forks_recall(const Forks *forks, uint32_t fork, Match *match);
const void *forks_state(const Forks *forks, uint32_t fork);
size_t forks_memory(const Forks *forks);
