/* A game made of a game file, `eggog-game 1` (docs/game-files.md). */
#pragma once

#include "program/declaration.h"
#include "rules/definition.h"

enum { GAME_FILE_BYTES_MAX = 100000 };

/* Reads clean UTF-8, which becomes its `source`. NULL, with the line, if the file is faulty. */
Definition *defined_new(const char *text, Error *error);

/* Adds a position in the file's own terms: "20 9", "b", "ppp/.../PPP". False for any other game. */
bool defined_name(const Game *game, const void *state, Text *out);

/* For a game of heaps: adds the winning strategy as a BASIC program, which gives INT no negative
 * number. `seat` becomes the interface by which that program, compiled, plays the game; with more
 * than five heaps it is empty. */
bool defined_strategy(const Game *game, const Setup *setup, Text *basic, Declaration *seat,
                      Error *error);
