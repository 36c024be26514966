/* The screen on which any game is played. */
#pragma once

#include "host/game_file.h"

/* Plays until the user leaves, and returns the exit status. `*play` is paced; a new game replaces
 * it, and the caller frees whichever is left. It is kept after each move: host/game_file.h.
 * A terminal that cannot move its cursor gets plain lines. */
int tui_play(Play **play, GamePaths paths);
