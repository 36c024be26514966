/* `eggog play --games N`. */
#pragma once

#include "play/config.h"

enum { SERIES_GAMES_MAX = 100000 };

/* Lets machines play so many games, each with the next seed, and prints the score. Returns the exit
 * status. */
int play_series(Config config, int games, Lang lang, bool is_json);
