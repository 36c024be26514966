/* Steps that a listing could do without. It says only what is sure, for a user who starts the
 * program as its file says. */
#pragma once

#include "listing/listing.h"

enum { ADVICE_MAX = 24 };

typedef struct {
    Error notes[ADVICE_MAX];
    int count;
} Advice;

void advice_find(Advice *advice, const Listing *listing, Lang lang);
