/* The keys that a program's instructions ask for before a game. They are read from prose, so they
 * are only ever offered. */
#pragma once

#include "listing/listing.h"

/* Gives a listing that has no interface and no keys of its own the field `offer`, if its notes set
 * any register. What they ask for in words becomes the text of that field. */
void setup_keys_offer(Listing *listing);
