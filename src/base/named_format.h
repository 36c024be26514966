/* The line "# from: FORMAT", by which a matrix, a ticket, a course or a Reversi record names its
 * own format. --from adds such a line, so the choice goes into a save with the text. */
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct {
    char id[16]; /* empty where there is no such line */
    int line;
} NamedFormat;

/* The last such line. */
NamedFormat named_format(const char *text);
/* Adds the line at the end, where it shifts no other. Fails unless `id` is in `known`, which is a
 * list such as "csv, tsv". */
bool named_format_add(Text *text, const char *id, const char *known, Error *error);
/* Refuses a line with two readings, of which naming the format `id` chooses the first. The other
 * three strings are marked; `remedy` is for the second reading. */
bool fail_unless_named(Error *error, int line, const char *id, const char *first,
                       const char *second, const char *remedy);
