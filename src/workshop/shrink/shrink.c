#include "workshop/shrink/shrink.h"

#include <stdlib.h>

#include "base/memory.h"
#include "workshop/shrink/search.h"

#define BILLION UINT64_C(1000000000)

enum {
    SLICE = 1000000,  /* of work, for each job */
    FULL_LENGTH = 40, /* a shorter program gets less of the usual budget */
    MODEL_WORK = 4000000,
};

static uint64_t usual_budget(const Pact *pact, bool allows_tested) {
    uint64_t size = (uint64_t)clamp_int(pact->image.length, 4, FULL_LENGTH);
    return (allows_tested ? 5 : 1) * BILLION * size * size / FULL_LENGTH / FULL_LENGTH;
}

/* The same code is the first draft, also for another model. */
static bool suits_model(Shrink *shrink, Error *error) {
    const Pact *pact = shrink->pact;
    Job *job = shrink->jobs;
    Image image;
    Replay replay = {.pact = pact, .image = &image};
    bool is_same = pact_assemble(pact, &pact->draft, &image);
    bool is_kin = model_is_extended(pact->model) == model_is_extended(pact->program.model);
    shrink->hindrance.is_unprovable =
        !is_same || !prove_same(job->prover, &pact->image, &image, &replay.work);
    shrink->is_portable = is_kin || !shrink->hindrance.is_unprovable;
    while (is_same && !shrink->is_portable && job->recorder.work < MODEL_WORK) {
        recorder_add_play(&job->recorder, &job->found);
        is_same = replay_whole(&replay, &job->found, job->found.count - 1);
    }
    return is_same ||
           fail(error, 0, N_("the program does not run alike on the %s: try eggog port first"),
                model_title(pact->model));
}

static void prepare_jobs(Shrink *shrink) {
    for (int i = 0; i < SHRINK_JOBS; i++) {
        Job *job = &shrink->jobs[i];
        recorder_init(&job->recorder, shrink->pact, shrink->options.seed, i);
        job->prover = prover_new(shrink->pact);
        job->walker.pact = shrink->pact;
        job->walker.pool = &shrink->pool;
        job->walker.rng = rng_new(shrink->options.seed, SHRINK_JOBS + i);
    }
    Recorder *first = &shrink->jobs[0].recorder;
    recorder_add_examples(first, &shrink->pool);
    recorder_try_rubbish(first);
    for (int i = 1; i < SHRINK_JOBS; i++) {
        shrink->jobs[i].recorder.idle = first->idle;
    }
    first->work = 0;
}

Shrink *shrink_new(const Listing *listing, ShrinkOptions options, Error *error) {
    Shrink *shrink = memory_new(sizeof *shrink);
    Program *program = &shrink->listing.program;
    shrink->listing = *listing;
    shrink->options = options;
    interface_supply(program);
    Model model = options.has_model ? options.model : program->model;
    program->model = program->has_model ? program->model : model;
    shrink->options.casting = NULL;
    shrink->table = options.casting ? table_new(options.casting, !options.allows_tested) : NULL;
    PactTerms terms = {model, options.keeps, options.may_preload, shrink->table};
    const Pact *pact = shrink->pact = pact_new(&shrink->listing, terms, error);
    if (!pact) {
        shrink_free(shrink);
        return NULL;
    }
    shrink->budget = options.steps ? options.steps : usual_budget(pact, options.allows_tested);
    shrink->slice = (uint64_t)clamp_int((int64_t)(shrink->budget / 400), 1000, SLICE);
    shrink->history[shrink->history_count++] =
        (Outcome){.draft = pact->draft, .length = pact->image.length, .is_tidy = true};
    if (pact->is_timed || pact->image.length == 0) {
        shrink->stage = STAGE_DONE;
        return shrink;
    }
    prepare_jobs(shrink);
    if (!suits_model(shrink, error)) {
        shrink_free(shrink);
        return NULL;
    }
    return shrink;
}

void shrink_free(Shrink *shrink) {
    if (!shrink) {
        return;
    }
    for (Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        recorder_free(&job->recorder);
        prover_free(job->prover);
        plays_free(&job->found);
    }
    shrink_free(shrink->what_if);
    domain_free(shrink->domain);
    plays_free(&shrink->pool);
    trial_free(shrink->trial);
    pact_free(shrink->pact);
    table_free(shrink->table);
    free(shrink);
}

ShrinkProgress shrink_progress(const Shrink *shrink) {
    ShrinkProgress progress = {.before = shrink->pact->image.length,
                               .best = shrink->history[shrink->history_count - 1].length,
                               .percent =
                                   (int)min_int((int64_t)(shrink->work * 100 / shrink->budget), 99),
                               .work = shrink->work};
    for (const Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        progress.candidates += job->walker.candidates;
    }
    return progress;
}

/* Makes an outcome's listing, and gives it the trial that the search has not come to. */
static bool deliver(const Shrink *shrink, Outcome *outcome, Listing *listing) {
    if (!rebuild_listing(shrink->pact, &shrink->listing, &outcome->draft, listing)) {
        return false;
    }
    if (shrink->table && outcome->trial == TRIAL_GOING) {
        Trial *trial = trial_new(shrink->table, &listing->program, shrink->budget);
        Text script = {0};
        outcome->trial = trial_walk(trial, UINT64_MAX / 2, &(uint64_t){0}, &script);
        text_free(&script);
        trial_free(trial);
    }
    return outcome->trial != TRIAL_PARTED;
}

ShrinkResult *shrink_result(const Shrink *shrink) {
    const Pact *pact = shrink->pact;
    ShrinkResult *result = memory_new(sizeof *result);
    int index = search_allowed(shrink, shrink->history_count - 1);
    Outcome chosen = shrink->history[index], *outcome = &chosen;
    while (index > 0 && !deliver(shrink, outcome, &result->listing)) {
        index = search_allowed(shrink, index - 1);
        chosen = shrink->history[index];
    }
    if (index == 0) {
        bool takes_model = shrink->options.has_model && shrink->is_portable;
        result->listing = shrink->listing;
        program_overrule(&result->listing.program,
                         (Overrule){.has_model = takes_model, .model = pact->model});
    }
    ShrinkProgress progress = shrink_progress(shrink);
    result->before = progress.before;
    result->after = outcome->length;
    result->evidence = outcome->evidence;
    result->plays = outcome->plays;
    result->moves = outcome->moves;
    result->work = progress.work;
    result->candidates = progress.candidates;
    account_write(result, pact, &shrink->pool, outcome, shrink->options, shrink->hindrance);
    return result;
}

void shrink_result_free(ShrinkResult *result) {
    if (result) {
        text_free(&result->changes);
        text_free(&result->account);
        free(result);
    }
}
