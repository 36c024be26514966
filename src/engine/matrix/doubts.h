/* Tables that can be read in two ways. */
#pragma once

#include "engine/matrix/matrix.h"
#include "engine/matrix/outline.h"

/* A table, and what was read in it. */
typedef struct {
    const Outline *outline;
    const Ledger *ledger;
    const Matrix *matrix;
    const char *format; /* as --from names it */
    bool is_marked;     /* a notation has marked out its rows and cells */
} Reading;

/* Fails with the line, both readings and the way to choose, where the numbers may be cut or laid
 * out otherwise than the outline has them. Naming the format answers these. */
bool doubts_check_layout(const Reading *reading, Error *error);
/* The same for what only a change to the file answers: a second table, or a row taken for a note.
 */
bool doubts_check_extent(const Outline *outline, const Ledger *ledger, const SheetStyle *style,
                         Error *error);
