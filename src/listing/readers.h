/* The readers behind listing_read, one for each family of formats. */
#pragma once

#include "listing/draft.h"

/* Each fills a fresh draft, and leaves its score at 0 if the file is nothing like its format. */
void read_bare(Draft *draft);   /* mnemonics with no addresses, and assembler with labels */
void read_hex(Draft *draft);    /* codes with no addresses */
void read_paired(Draft *draft); /* mnemonics with their codes, as the book prints them */

/* Steps with addresses, in one of several layouts of columns. */
enum { ADDRESSED_LAYOUTS = 11 };
void read_addressed(Draft *draft, int layout);

/* For a source of their own kind. */
void read_semico(Draft *draft);
void read_m61(Draft *draft);
void read_resurrect(Draft *draft);
void read_compiler(Draft *draft);

bool android_is_state(const uint8_t *bytes, size_t size);
bool android_read(Listing *listing, const uint8_t *bytes, size_t size, Error *error);

/* Reads the "# key: value" lines of a .pmk, which any text format may have. Other comments, and
 * the text outside the lines `first` to `last`, become title and notes. */
bool header_read(Listing *listing, const char *text, int first, int last, Error *error);
/* Fails if the text is a .pmk of a later version. Sets `is_pmk` if it names any. */
bool header_check_version(const char *text, bool *is_pmk, Error *error);
void header_write(const Listing *listing, Text *out);

/* The value of a "# state:" line. */
bool state_read(CalcState *state, char *fields, int line, Error *error);
void state_write(const CalcState *state, Text *out);
