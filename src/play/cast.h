/* Tells which game a listing is for, where nobody has said. */
#pragma once

#include "listing/listing.h"
#include "rules/casting.h"

/* It knows one that `plays` a game, the book's programs, our own, and any that has kept the `about`
 * of one of those. NULL for all others. The caller frees it. */
Casting *cast_listing(const Listing *listing);

/* Whether the program has the `about` of the bridge's program in the book, as a shrunk one does. */
bool cast_is_kin(const Bridge *bridge, const Program *program);
