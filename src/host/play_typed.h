/* What can be typed in a game, on the screen, in plain lines or in a batch. */
#pragma once

#include "host/game_file.h"

/* As play_do, and also `save FILE` and `csv FILE`, which add to `notice` that they are done. */
bool play_do_typed(Play *play, GameFile *kept, const char *line, Text *notice, Error *error);
/* Whether a typed line is this one word. */
bool line_is_word(const char *line, const char *word);
/* Adds the FILE of `save FILE` or `csv FILE`; false for any other line. */
bool line_names_file(const char *line, Text *path);
/* Adds the rules, how moves are written, and the other words that can be typed. */
void play_print_help(Text *out, const Game *game);
