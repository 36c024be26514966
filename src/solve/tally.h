/* A count of any size: the lines of a game pass 64 bits easily. `Tally lines = {0};` */
#pragma once

#include "base/text.h"

typedef struct {
    uint32_t *groups; /* of nine decimal digits, the lowest first */
    size_t count, capacity;
} Tally;

void tally_set_one(Tally *tally);
/* Adds `amount`, `times` over. */
void tally_add(Tally *sum, const Tally *amount, uint32_t times);
void tally_add_one(Tally *sum);
void tally_print(Text *out, const Tally *tally);
/* Leaves zero. */
void tally_free(Tally *tally);
