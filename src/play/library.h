/* Our own listings for the games (docs/library.md), which the word `example` names. A game's is
 * examples/library/GAME.pmk; GAME.N.pmk, if there is one, stands in for it in seat N. */
#pragma once

#include "listing/listing.h"
#include "rules/link.h"

/* Whether the game has one that gives its physics, or else one that takes a seat. */
bool library_has(const Game *game, bool is_physics);
/* With SEAT_NONE, reads the game's usual one. */
bool library_read(Listing *listing, const Game *game, int seat, Error *error);
