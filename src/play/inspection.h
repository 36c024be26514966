/* An audit as the command and the page run it: the choice of bridge and seat, the findings as
 * saves, and the report. */
#pragma once

#include "base/json.h"
#include "play/config.h"
#include "solve/audit.h"

/* The listing takes a seat, moves the world, or is a die that is stopped by hand. */
typedef enum { INSPECTION_SEAT, INSPECTION_PHYSICS, INSPECTION_LOTS } InspectionKind;

typedef struct {
    InspectionKind kind;
    Config config;    /* with the listing in its seat, and people in the others */
    int seat;         /* SEAT_NONE unless it takes one */
    Listing *listing; /* as it was run: a finding's script begins on this, just opened */
    Audit audit;
} Inspection;

/* The first of the game's bridges that can be audited, or NULL. */
const Bridge *inspection_bridge(const Game *game);
/* Reads the listing that a shelved `source` (play/config.h) names: the game's imported one, or ours
 * for that seat, which may be SEAT_NONE. */
bool inspection_read(Listing *listing, const Game *game, const char *source, int seat,
                     const Shelf *shelf, Error *error);

/* Audits the listing in `seat`, or, for SEAT_NONE, in the part that it has in the book. Call
 * inspection_free whatever it returns. */
bool inspection_run(Inspection *inspection, const Config *config, const Listing *listing, int seat,
                    Budget budget, Error *error);
void inspection_free(Inspection *inspection);

void inspection_print(Text *out, const Inspection *inspection);
/* Writes the members of the object of `eggog audit --json`. */
void inspection_write_json(Json *json, const Inspection *inspection);
/* Writes "counts": [{label, digits}], for a reader whose numbers would round them. */
void inspection_write_counts(Json *json, const Audit *audit);
