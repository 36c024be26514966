/* Listings and saved games in the user's files. */
#pragma once

#include "play/play.h"
#include "rules/definition.h"

/* Reads listings from paths and from the imported book. It prints nothing, and its errors name the
 * file. */
Shelf shelf_of_files(void);
/* The same with the user's model and angle, which must outlive it. */
Shelf shelf_overruled(const Overrule *overrule);

/* One of our games by its id, or the game of a file or of a name on the shelf; release it
 * (rules/definition.h). It prints a listing's warnings, and its error names the file. */
const Game *game_named(const char *word, Overrule overrule, Error *error);

/* Reads a save, paced so that no machine moves. Reports what is wrong, and returns NULL. */
Play *play_from_file(const char *path, Lang lang);
