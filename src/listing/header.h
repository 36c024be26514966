/* The lines of a listing that are not steps: the fields of a .pmk, which any text format may have,
 * and the title and notes. docs/pmk.md lists the fields. */
#pragma once

#include "listing/reader.h"

enum { PMK_VERSION = 2 };

/* Sets the reader's version. Fails for a later one. */
bool header_find_version(Reader *reader);
/* Once the steps are found: reads the fields, and claims the comments and the rules. */
bool header_read_fields(Reader *reader);
/* Last: gathers the lines that are claimed as notes, or skipped. */
void header_read_notes(Reader *reader);

void header_write(const Listing *listing, Text *out);

/* The value of a "# state:" line. In state.c. */
bool state_read(CalcState *state, char *fields, int line, Error *error);
void state_write(const CalcState *state, Text *out);
/* The least version that holds the listing, which is the one that header_write gives. */
int header_version(const Listing *listing);
