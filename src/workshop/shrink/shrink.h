/* Finds a shorter listing that does the same (docs/shrinker.md).
 *
 *     Shrink *shrink = shrink_new(&listing, (ShrinkOptions){0}, &error);
 *     while (shrink_advance(shrink, NULL) && !is_stopped) {
 *         show(shrink_progress(shrink));
 *     }
 *     ShrinkResult *result = shrink_result(shrink);
 *
 * The work is counted in steps of the machine, so the result repeats, whatever the threads. */
#pragma once

#include "base/json.h"
#include "listing/listing.h"
#include "program/flow.h"

enum { SHRINK_JOBS = 4 };

typedef struct Casting Casting; /* rules/casting.h */

/* All zero: only what is sure, for the listing's own model. */
typedef struct {
    bool has_model;
    Model model; /* of the result */
    Parts keeps; /* what is to be kept at each stop; with an interface, beside what that reads */
    bool may_preload, allows_tested;
    uint64_t steps; /* the budget; 0 for the usual one */
    uint64_t seed;
    const Casting *casting; /* the listing's part in a game, or NULL; shrink_new copies it */
} ShrinkOptions;

/* Reads "X,Y,R1". */
bool shrink_parse_keeps(const char *text, Parts *keeps, Error *error);

typedef struct Shrink Shrink;

/* The listing gets the interface that eggog has for it, if it declares none. NULL for one whose
 * steps cannot be moved. */
Shrink *shrink_new(const Listing *listing, ShrinkOptions options, Error *error);
void shrink_free(Shrink *shrink);

/* Calls job(context, i) for each i below SHRINK_JOBS, in any order or all at once. */
typedef struct {
    void (*run)(void *own, void (*job)(void *context, int index), void *context);
    void *own;
} ShrinkCrew;

/* Works for a few million steps; `crew` may be NULL. False when there is no more to do. */
bool shrink_advance(Shrink *shrink, const ShrinkCrew *crew);

typedef struct {
    int before, best; /* `best` may yet be refuted */
    int percent;
    uint64_t work, candidates;
} ShrinkProgress;

ShrinkProgress shrink_progress(const Shrink *shrink);

typedef enum { EVIDENCE_PROVED, EVIDENCE_EXHAUSTIVE, EVIDENCE_TESTED } Evidence;

typedef struct {
    Listing listing; /* the original, where nothing shorter was found */
    int before, after;
    Evidence evidence;
    uint64_t plays;                       /* on which it was run beside the original */
    uint64_t moves;                       /* those of the whole domain, if that was walked */
    double seconds_before, seconds_after; /* of the real machine, for a line of keys on average */
    uint64_t work, candidates;
    Text changes, account; /* for people: a line for each change, and all the rest */
} ShrinkResult;

/* The best so far, at any time, with its words in the listing's language. */
ShrinkResult *shrink_result(const Shrink *shrink);
void shrink_result_free(ShrinkResult *result);

/* Adds the members "before", "after", "evidence", "listing", "plays", "seconds_before",
 * "seconds_after", "steps", "candidates", "changes" (lines) and "account" to an open object. */
void shrink_result_json(const ShrinkResult *result, Json *json);
