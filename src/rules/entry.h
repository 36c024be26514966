/* A listing's own `start` and `keys`, in a game. They give its set-up and its entry. A bridge's
 * first run begins at the entry that the book has; that run, and every later one that the bridge
 * sends there, goes to the listing's own entry instead. */
#pragma once

#include "base/text.h"
#include "program/program.h"

/* All zero: the bridge's keys stand as they are. */
typedef struct {
    bool has_own;
    uint8_t own;
    bool has_run;
    uint8_t usual; /* where the bridge began its first run */
    bool is_aimed; /* the bridge has keyed an address since the last run */
    uint8_t aim;
} OwnEntry;

/* The entry is where a run of the keys begins: the first run, or with `takes_last` the last one
 * that follows В/О or БП. Adds to `setup` the keys before it, as far as they store or run. */
OwnEntry entry_of_program(const Program *program, bool takes_last, Text *setup);

/* Adds a bridge's line of keys to `out`, led to the listing's own entry. */
void entry_redirect(OwnEntry *entry, const char *keys, Text *out);
