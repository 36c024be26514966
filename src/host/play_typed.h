/* What can be typed in a game, on the screen, in plain lines or in a batch. */
#pragma once

#include "play/play.h"

/* As play_do, and also `save FILE` and `csv FILE`, which add to `notice` that they are done. */
bool play_do_typed(Play *play, const char *line, Text *notice, Error *error);
/* Whether a typed line is this one word. */
bool line_is_word(const char *line, const char *word);
/* Whether it is `save FILE`. */
bool line_is_save(const char *line);
/* Adds the rules, how moves are written, and the other words that can be typed. */
void play_print_help(Text *out, const Game *game);
