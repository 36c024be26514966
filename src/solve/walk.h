/* Plays every line of an audit, breadth first, merging the states that differ only in unknown parts
 * of the machine. Private to the audit. */
#pragma once

#include "solve/forks.h"
#include "solve/lines.h"
#include "solve/options.h"

/* Where a kind of finding shows. */
typedef struct {
    KeySet positions;
    Way way; /* the shortest to one */
} Sighting;

/* A finding of the exchange being played. It counts only if that exchange does. */
typedef struct {
    FindingKind kind;
    uint32_t plies;
} Event;

typedef struct {
    Judge judge;
    const Match *start;
    int rounds; /* see Bridge.forget; 0 without it */
    Forks forks;
    Lines lines;
    Sighting sightings[FINDING_KINDS];
    Odds odds;
    uint64_t replies;

    /* What is being played. */
    Way way;
    Options options;
    Match from, match;
    Trace from_trace;
    Probe probe;
    Event *events;
    size_t event_count, event_capacity;
    Text event_states;
    bool awaits_odds; /* the first move after the lots is yet to be counted */
} Walk;

typedef enum {
    WALK_DONE,
    WALK_NEEDS_PART, /* an unknown part mattered, which the probe's trace names: walk again */
    WALK_FOUND,      /* see AuditTask.stops_at_first */
    WALK_TOO_LARGE,
    WALK_TOO_LONG,
    WALK_TOO_WIDE,
    WALK_STOPPED,
} WalkStatus;

void walk_init(Walk *walk, const AuditTask *task, Solver *solver, const Match *start,
               Parts unknown);
/* If it ends early, the forks from way.fork on are not played out; the lines can still be counted.
 */
WalkStatus walk_run(Walk *walk, const Budget *budget);
void walk_free(Walk *walk);

void walk_sight(Walk *walk, FindingKind kind, Way way, const void *state);
