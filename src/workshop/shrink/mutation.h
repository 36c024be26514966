/* What the kinds of mutation share. Each works at or near `at`, and is false if it cannot. */
#pragma once

#include "workshop/shrink/mutate.h"

typedef struct {
    const Pact *pact;
    Draft *draft;
    Rng *rng;
    int at; /* a command */
} Site;

static inline int site_below(const Site *site, int count) {
    return (int)((rng_next(site->rng) >> 32) * (uint64_t)count >> 32);
}

/* From 1 up; each is about half as likely as the one before. */
static inline int site_span(const Site *site) {
    return 1 + __builtin_ctzll(rng_next(site->rng) | 1 << 9);
}

/* Moves on to the first command, going round, whose code passes. */
bool site_seek(Site *site, bool (*is_wanted)(const Draft *draft, int at));

/* mutate_jumps.c */

bool mutate_goal(Site *site);
bool mutate_test(Site *site);
bool mutate_add_jump(Site *site);
bool mutate_mark(Site *site);
bool mutate_block(Site *site);
bool mutate_tail(Site *site);
bool mutate_call(Site *site);
bool mutate_inline(Site *site);
bool mutate_return(Site *site);

/* mutate_registers.c */

bool mutate_rename(Site *site);
bool mutate_drop_store(Site *site);
bool mutate_point(Site *site);
bool mutate_preload(Site *site);
bool mutate_unload(Site *site);
bool mutate_idiom(Site *site);
