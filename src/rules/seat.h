/* The bridge for a listing that declares its own keys, by `plays`, `hears` and `answers`
 * (docs/interface.md). It serves every game, and needs the link's `setup`. */
#pragma once

#include "rules/link.h"

extern const Bridge DECLARED_SEAT;

/* Whether the game has seats that a listing can take so. */
bool seat_is_offered(const Game *game);
/* Whether the program says that it plays some game. */
bool seat_is_declared(const Program *program);
/* Fails, with the line, unless the declaration is sound and fits this game's verbs. */
bool seat_check(const Program *program, const Game *game, Error *error);
/* The default of its setting `seat`, or 0. */
int seat_usual(const Program *program);

/* For link_switch_on: checks the declaration and the game's parameters, and presses the set-up. */
bool seat_begin(Link *link, Error *error);
