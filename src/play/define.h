/* Games from users' files (rules/definition.h). Release each with game_release. */
#pragma once

#include "base/assets.h"
#include "listing/listing.h"
#include "rules/definition.h"

/* Makes a game of a file's bytes or of a save's source, or returns NULL. `name` is the title of a
 * listing that has none, and may be NULL. `listing`, unless NULL, is left with what was read, its
 * warnings and its question. */
const Game *game_define(const void *bytes, size_t size, const char *name, ListingOptions options,
                        Listing *listing, Error *error);

/* The same of a loaded listing, by its own interface, one that eggog supplies, or a plain one. */
const Game *game_of_listing(const Listing *listing, Error *error);

/* The games of examples/: the listings of originals/, and the game files of games/. */
typedef enum { SHIPPED_ORIGINALS, SHIPPED_RULES, SHIPPED_COUNT } Shipped;
/* Marked for translation. */
const char *shipped_heading(Shipped kind);
/* From 0, in the order of their names; NULL after the last. */
const Asset *shipped_file(Shipped kind, int index);
/* "hexapawn". Returns `name`. */
enum { SHIPPED_NAME_SIZE = 40 };
char *shipped_name(const Asset *file, char name[SHIPPED_NAME_SIZE]);
const Game *shipped_game(const Asset *file);
/* NULL if none has that name. */
const Game *shipped_find(const char *name);
