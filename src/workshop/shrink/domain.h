/* Walks the whole declared domain: every setting, every random number, and every line of moves with
 * every value of their fields, from a machine just loaded. Lines that come to one position, in the
 * original and in the draft alike, are followed once; so a game without an end can be covered. */
#pragma once

#include "workshop/shrink/replay.h"

typedef struct Domain Domain;

typedef enum {
    DOMAIN_GOING,
    DOMAIN_SAME,
    DOMAIN_DIFFERS,
    DOMAIN_ENDLESS, /* it is too large, or the original hangs somewhere in it */
} DomainVerdict;

/* The least that a walk would cost, by the ranges alone. */
double domain_least_work(const Pact *pact);

Domain *domain_new(const Pact *pact, const Image *image);
void domain_free(Domain *domain);

/* Goes on for about `allowance`, and adds what it cost to *work. A play that differs is added to
 * `found`. */
DomainVerdict domain_walk(Domain *domain, uint64_t allowance, uint64_t *work, Plays *found);
/* How many moves have been compared. */
uint64_t domain_moves(const Domain *domain);
