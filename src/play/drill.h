/* The keys by which a game drives a listing, found by letting each bridge play a few moves with no
 * calculator behind it. */
#pragma once

#include "rules/game.h"

/* Adds a paragraph for each bridge, each after a blank line; nothing if the game has none. */
void drill_print(Text *out, const Game *game, int width);
