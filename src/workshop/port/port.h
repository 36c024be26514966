/* The same program for another model (docs/workshop.md). Several plans are tried, from the one that
 * changes least for the user. A result counts only if it has run beside the original and agreed. */
#pragma once

#include "listing/listing.h"

typedef struct {
    Model model;
    bool assumes_positive; /* the promise that [x] and {x} get no negative number */
} PortOptions;

typedef struct {
    Listing listing;
    int before;  /* the original's steps */
    int checked; /* the stops at which the two were seen to agree */
    /* What the user must know, a sentence a line. It is in the listing's notes too. */
    char changes[4096];
} Port;

/* `source` is as listing_load gives it. The words are in the language of `error`. */
bool port_listing(Port *port, const Listing *source, PortOptions options, Error *error);
