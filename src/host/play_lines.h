/* A game in plain lines, for pipes and screen readers. */
#pragma once

#include "host/game_file.h"

/* Plays the lines of standard input, and returns the exit status. `play` is not paced. */
int play_lines(Play *play, GameFile *kept);
