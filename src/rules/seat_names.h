/* What the two files of the declared seat share. */
#pragma once

#include "program/sitting.h"
#include "rules/game.h"

/* The link's notes. From NOTE_VALUES on they hold the names that it remembers, in their order. */
enum { NOTE_IS_SET_UP, NOTE_HAS_HEARD, NOTE_MOVES, NOTE_VALUES };

static inline bool seat_remembers(const Named *named) {
    return named->kind == NAMED_FIELD || named->kind == NAMED_KEPT;
}

/* An index into Game.verbs, or -1. */
int seat_find_verb(const Game *game, const char *id);
bool seat_is_random(const Interface *interface, const Script *script);
/* Whether any formula uses `moves`. If none does, they are not counted, so that more states merge.
 */
bool seat_counts_moves(const Interface *interface);
