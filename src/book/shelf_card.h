/* What a shelf says of one program. */
#pragma once

#include "base/json.h"
#include "listing/listing.h"

/* The members of an object of `eggog shelf --json`. `keys` start the program: they are its own,
 * those of its interface, or those that its instructions offer; else "". */
void shelf_card_json(Json *json, const Listing *listing, const char *name);
