/* From bytes to a listing, before any check of the program. */
#pragma once

#include "listing/listing.h"

/* Of the options it heeds `from`, `encoding` and `allows_holes`, and the model for the size. */
bool listing_parse(Listing *listing, const void *bytes, size_t size, ListingOptions options,
                   Error *error);
