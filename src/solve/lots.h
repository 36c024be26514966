/* Listings that draw lots: every number that a bridge can draw, and the odds that come of them. */
#pragma once

#include "solve/audit.h"

enum { LOTS_MAX = 100000 };

/* For each number of the probe's last draw, in order, a seed that gives it first on this stream.
 * The caller frees them. NULL if they are more than LOTS_MAX. */
uint32_t *lots_seeds(const Probe *probe, uint64_t stream, size_t *count);

/* Counts one more way to the move; or, if it is NULL, to a fault. */
void odds_add(Odds *odds, const Game *game, const void *state, const Move *move);

/* The audit of a die that is stopped by hand: its first throw is stopped at every millisecond. Each
 * different result is a line, drawn unless it is a fault. Otherwise as drift_run. */
bool lots_run(const AuditTask *task, Budget budget, Audit *audit, Error *error);
