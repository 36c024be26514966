/* The difference between the original and a draft, as runs of commands. */
#pragma once

#include "workshop/shrink/walker.h"

/* Commands `from` up to `from_end` of the original have become `to` up to `to_end`. */
typedef struct {
    int from, from_end, to, to_end;
    Why why;
} Change;

typedef struct {
    Change at[2 * DRAFT_OPS];
    int count;
} Changes;

void changes_find(Changes *changes, const Draft *original, const Draft *draft);

/* Takes back what a walker's wandering has changed to no gain, and the preloads that it does not
 * need. `best` then holds the result. */
void changes_tidy(Walker *walker);
