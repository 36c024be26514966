/* A game in plain lines, for pipes and screen readers. */
#pragma once

#include "play/play.h"

/* Plays the lines of standard input, and returns the exit status. `play` is not paced. With a
 * `save_path` it saves after each move. */
int play_lines(Play *play, const char *save_path);
