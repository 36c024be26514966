/* Proves that two programs do the same under a pact, for every input and any number of moves.
 *
 * Both are run side by side on terms. They must fork on the same terms, risk the same ЕГГОГ, and
 * hold the same terms in whatever is seen at a stop. Where they come to a pair of addresses again,
 * what is known there is cut down to what both visits share, until nothing changes.
 *
 * The proof covers a game up to an ЕГГОГ that depends on the numbers, and takes the registers to
 * start with ordinary numbers. Unless the pact is strict, it also takes for granted that nothing
 * which the first program computes leaves the range 1e-99…9.9999999e99, and that its
 * arrays keep out of Pact.fixed. */
#pragma once

#include "workshop/shrink/pact.h"

typedef struct Prover Prover;

Prover *prover_new(const Pact *pact);
void prover_free(Prover *prover);

/* False means only that no proof was found. It adds what that cost to *work. */
bool prove_same(Prover *prover, const Image *model, const Image *draft, uint64_t *work);
