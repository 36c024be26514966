/* The shrinker at the command line: its threads, its progress and Ctrl-C. */
#pragma once

#include "cli/command.h"
#include "workshop/shrink/shrink.h"

/* Takes --tested, --steps, --seed and --threads from `args`, where the command has them. Prints the
 * changes and the account on standard error, unless the answer is to be JSON. Returns NULL after
 * reporting an error. */
ShrinkResult *shrink_for_user(const Args *args, const Listing *listing, ShrinkOptions options);
