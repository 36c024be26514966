/* A calculator program as a file holds it, in any of the formats of docs/listings.md.
 *
 *     Listing listing;
 *     Error error = {.lang = lang};
 *     if (listing_read(&listing, bytes, size, &error)) {
 *         program_boot(&listing.program, &calc, &error);
 *     }
 *
 * A Listing is a plain value of about 70 KB; there is nothing to free. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "program/program.h"

enum {
    LISTING_SIZE_MAX = 16 << 20,
    LISTING_WARNINGS = 24,
};

typedef struct {
    int line;       /* where the file gives the step; 0 if not known */
    bool has_arrow; /* its register is written ↑, as on the Б3-34 */
    char label[64];
    char comment[192];
} ListingStep;

typedef struct {
    Program program;
    ListingStep steps[CALC_MAX_STEPS];

    const char *format; /* what the file was taken for: "pmk", "hex", "android" … */
    char title[256], author[256];
    char notes[24 << 10]; /* the instructions, each line ending in \n */

    Lang lang;
    Error warnings[LISTING_WARNINGS];
    int warning_count; /* when there are too many, the last one says so */
} Listing;

/* An empty listing, whose warnings will be in `lang`. */
void listing_init(Listing *listing, Lang lang);

/* Tells encoding and format from the content. Warnings are in the language of `error`. */
bool listing_read(Listing *listing, const void *bytes, size_t size, Error *error);

/* Adds warnings about the program as it would run on `model`. */
void listing_check(Listing *listing, Model model);

/* Fails, with the line to blame, if the program is too long for the model. */
bool listing_fits(const Listing *listing, Model model, Error *error);

/* Adds a warning from a marked message. */
void listing_warn(Listing *listing, int line, const char *format, ...) PRINTF_LIKE(3, 4);

typedef enum {
    LISTING_PMK,
    LISTING_HEX,
    LISTING_ROWS,
    LISTING_NUMBERED,
    LISTING_TABLE,
    LISTING_M61,
    LISTING_FORMAT_COUNT,
} ListingFormat;

/* "pmk", "hex", "rows", "numbered", "table" or "m61". */
bool listing_format_parse(const char *id, ListingFormat *format);

/* Adds the listing as text that reads back the same. Only LISTING_PMK holds all of it. */
void listing_write(const Listing *listing, ListingFormat format, Text *out);
