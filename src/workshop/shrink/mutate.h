/* Random changes to a draft. Most of them break it; the caller finds out. */
#pragma once

#include "base/rng.h"
#include "workshop/shrink/pact.h"

/* Makes one to a few changes, mostly close together. False if it came to nothing. */
bool mutate(const Pact *pact, Draft *draft, Rng *rng);

/* A command that does not jump, of the kind that is likely to be of use near `at`. */
uint8_t mutate_pick_code(const Pact *pact, const Draft *draft, int at, Rng *rng);

/* Runs some of the compiler's passes, with random answers to their questions. */
bool mutate_by_passes(const Pact *pact, Draft *draft, Rng *rng);
