/* Makes a play of a game's script (table.h). */
#pragma once

#include "workshop/shrink/plays.h"

/* Adds it as far as the original keeps to known ground, and returns what that cost. */
uint64_t transcript_add(const Pact *pact, const char *script, Plays *plays);
