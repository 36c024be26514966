/* Plays two listings side by side through every line of an audit, and tells whether they ever make
 * different moves or faults. States are merged as in the audit, for each listing apart. */
#pragma once

#include "solve/audit.h"

typedef struct Twins Twins;

typedef enum {
    TWINS_GOING,
    TWINS_ALIKE,
    TWINS_PARTED,
    TWINS_UNSURE, /* the lines are too many, or they depend on lots */
} TwinsVerdict;

/* Both tasks must outlast it, and differ only in their programs. NULL if the first cannot play
 * this. */
Twins *twins_new(const AuditTask tasks[2]);
void twins_free(Twins *twins);

/* Goes on until *work, which is counted in steps of the machine, has reached `limit`. */
TwinsVerdict twins_walk(Twins *twins, uint64_t *work, uint64_t limit);
/* The opponent's moves after which they have parted, for the caller to free. */
Move *twins_line(const Twins *twins, int *count);
