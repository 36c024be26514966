/* The state of a Shrink, between shrink.c, which opens and closes it, and search.c, which drives
 * it.
 */
#pragma once

#include "workshop/shrink/domain.h"
#include "workshop/shrink/outcome.h"
#include "workshop/shrink/recorder.h"
#include "workshop/shrink/walker.h"

enum { POOL_PLAYS = 4000 };

typedef enum {
    STAGE_RECORD,
    STAGE_SEARCH,
    STAGE_TIDY,
    STAGE_EXAM,
    STAGE_SURVEY, /* the original is walked beside itself, to see whether the domain has an end */
    STAGE_DOMAIN,
    STAGE_TRIAL,
    STAGE_WHAT_IF, /* where all is kept, a short search shows what --keeps X would gain */
    STAGE_DONE,
} Stage;

/* All that one thread changes. */
typedef struct {
    Walker walker;
    Recorder recorder;
    Prover *prover;
    Plays found;
    uint64_t plays;     /* examined in this slice */
    uint64_t game_work; /* of the recorder's, what went on plays of the table */
    uint64_t lead;      /* the work at which it last had the best length */
} Job;

struct Shrink {
    Listing listing;
    ShrinkOptions options;
    Table *table;
    Pact *pact;
    bool is_portable; /* the same code is sure to run alike on the result's model */
    Plays pool;
    Job jobs[SHRINK_JOBS];
    uint64_t budget, slice, work;

    Stage stage;
    uint64_t stage_end; /* in work */
    bool is_proving;
    uint64_t first, last; /* the work between which this search lies */
    int checks;           /* those that it has passed */
    uint64_t examined;
    Domain *domain;
    Trial *trial;
    uint64_t domain_work, survey_work;
    uint64_t trials_work, trial_work; /* of all, and of the last one */
    Shrink *what_if;
    Hindrance hindrance;

    /* The original, and ever shorter drafts that pass the pool. */
    Outcome history[CALC_MAX_STEPS + 1];
    int history_count;
};

/* The last of the history that the options allow as a result, from `index` down. */
int search_allowed(const Shrink *shrink, int index);
/* jobs.c: a slice of the stage, as a ShrinkCrew calls it. `context` is the Shrink. */
void search_run_job(void *context, int index);
