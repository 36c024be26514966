/* One kind of second reading. For doubts.c and this folder alone. */
#pragma once

#include "engine/matrix/doubts.h"

typedef struct {
    int (*check)(const Reading *reading); /* gives the line that is in doubt, or 0 */
    const char *literal, *other, *remedy; /* marked */
} Doubt;

/* Each ends in an empty one. */
extern const Doubt DOUBTS_OF_NUMBERS[], DOUBTS_OF_LABELS[], DOUBTS_OF_SHAPE[];

/* The rows of payoffs are those from the top up to the end. */
static inline const SheetRow *top_of(const Outline *outline) {
    return &outline->sheet->rows[outline->first];
}

static inline const SheetRow *end_of(const Outline *outline) {
    return &outline->sheet->rows[outline->end];
}

/* The head, if it gave the columns their labels; else NULL. */
static inline const SheetRow *naming_head(const Reading *reading) {
    const SheetRow *head = reading->outline->head;
    return head && reading->ledger->lines[head->line].claim == CLAIM_FIELD ? head : NULL;
}
