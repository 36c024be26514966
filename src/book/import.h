/* Cutting the programs out of the user's own text of the book, or of the article on Wolves and
 * Goat, and repairing what the OCR has done to them. */
#pragma once

#include "book/book.h"
#include "listing/listing.h"

typedef enum {
    IMPORT_EXACT,    /* every step was read as printed, and the hash agrees */
    IMPORT_REPAIRED, /* the hash agrees once the noted steps are put right */
    IMPORT_DOUBTFUL, /* it does not: the code is only the likeliest reading */
} ImportStatus;

/* What was amiss with a step. */
typedef enum {
    FLAW_NONE,
    FLAW_MISREAD,
    FLAW_MNEMONIC,
    FLAW_CODE,
    FLAW_CONFLICT,
    FLAW_UNREADABLE,
    FLAW_RESTORED,
    FLAW_MISPRINT,
    FLAW_COUNT,
} Flaw;

typedef struct {
    const BookProgram *program;
    ImportStatus status;
    int line;        /* where its table begins */
    int steps_found; /* in the text */
    int length;
    uint8_t code[CALC_MAX_STEPS];
    uint8_t flaws[CALC_MAX_STEPS];
    char instructions[4096]; /* from the text, each line ending in \n; or "" */
} Imported;

typedef struct {
    Imported programs[BOOK_PROGRAMS]; /* those found, in the catalogue's order */
    int count;
} Import;

/* With no `encoding` the text is Unicode, or in the Russian code page in which it has steps. Fails
 * if it is over LISTING_SIZE_MAX, or has no known program. */
bool import_text(Import *import, const void *bytes, size_t size, const char *encoding,
                 Error *error);

/* "exact", "repaired" or "doubtful"; the second is the same, marked for translation. */
const char *import_status_id(ImportStatus status);
const char *import_status_text(ImportStatus status);
/* Adds a line that says which steps were repaired or are in doubt, and why; nothing if exact. */
void import_describe(const Imported *imported, Text *out);

/* The program with its title, model, angle and instructions, to be written or run. */
void import_to_listing(const Imported *imported, Lang lang, Listing *listing);
