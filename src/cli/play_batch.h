/* `eggog play --batch`: a line of words in, a line of JSON out. */
#pragma once

#include "host/game_file.h"

/* It keeps the game before each reply. Returns the exit status. */
int play_batch(Play *play, GameFile *kept, Lang lang);
