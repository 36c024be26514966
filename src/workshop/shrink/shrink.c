/* There are two searches: one in which every move is proved, and then one that goes by plays alone,
 * if the domain can be walked or tested results are allowed. Each is broken off a few times to
 * check its best draft on fresh plays, and over the domain; a play that refutes it joins the pool.
 */
#include "workshop/shrink/shrink.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "program/interface.h"
#include "workshop/shrink/changes.h"
#include "workshop/shrink/domain.h"
#include "workshop/shrink/outcome.h"
#include "workshop/shrink/recorder.h"

#define MILLION UINT64_C(1000000)

enum {
    SLICE = 1000000, /* of work, for each job */
    POOL_PLAYS = 4000,
    EXAM_PLAYS = 200000,
    PROVED_EXAM_PLAYS = 4000,
    FULL_LENGTH = 40, /* a shorter program gets less of the usual budget */
    HISTORY_MAX = 2 * CALC_MAX_STEPS,
};

typedef enum {
    STAGE_RECORD,
    STAGE_SEARCH,
    STAGE_TIDY,
    STAGE_EXAM,
    STAGE_SURVEY, /* the original is walked beside itself, to see whether the domain has an end */
    STAGE_DOMAIN,
    STAGE_WHAT_IF, /* where all is kept, a short search shows what --keeps X would gain */
    STAGE_DONE,
} Stage;

typedef struct {
    Walker walker;
    Recorder recorder;
    Prover *prover;
    Plays found;
    uint64_t plays; /* examined in this slice */
    uint64_t lead;  /* the work at which it last had the best length */
} Job;

struct Shrink {
    Listing listing;
    ShrinkOptions options;
    Pact *pact;
    Plays pool;
    Job jobs[SHRINK_JOBS];
    uint64_t budget, slice, work, domain_work;

    Stage stage;
    bool is_proving, may_prove; /* the latter unless the change of model itself has no proof */
    uint64_t stage_end;         /* in work */
    uint64_t first, last;       /* the work between which this search lies */
    int checks;                 /* those that it has passed */
    Domain *domain;
    Shrink *what_if;
    Hindrance hindrance;

    Outcome proved, sure;         /* the best that have passed their checks */
    Outcome history[HISTORY_MAX]; /* since then, ever shorter; each passes the pool */
    int history_count;
    uint64_t examined;
};

static Outcome *leader(Shrink *shrink) {
    return shrink->history_count > 0 ? &shrink->history[shrink->history_count - 1] : &shrink->sure;
}

static uint64_t usual_budget(const Pact *pact, bool allows_tested) {
    uint64_t size = (uint64_t)clamp_int(pact->image.length, 4, FULL_LENGTH);
    return (allows_tested ? 3000 : 1000) * MILLION * size * size / FULL_LENGTH / FULL_LENGTH;
}

static void begin_stage(Shrink *shrink, Stage stage, uint64_t allowance) {
    shrink->stage = stage;
    shrink->stage_end = shrink->work + allowance;
}

static Outcome original_of(const Pact *pact) {
    return (Outcome){.draft = pact->draft, .length = pact->image.length};
}

/* The same code is the first draft, also for another model. */
static bool suits_model(Shrink *shrink, Error *error) {
    const Pact *pact = shrink->pact;
    Job *job = shrink->jobs;
    Image image;
    Replay replay = {.pact = pact, .image = &image};
    bool is_same = pact_assemble(pact, &pact->draft, &image);
    bool is_kin = model_is_extended(pact->model) == model_is_extended(pact->program.model);
    shrink->may_prove =
        is_kin || (is_same && prove_same(job->prover, &pact->image, &image, &replay.work));
    while (is_same && !shrink->may_prove && job->recorder.work < 4 * SLICE) {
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
    const Pact *pact = shrink->pact =
        pact_new(&shrink->listing, model, options.keeps, options.may_preload, error);
    if (!pact) {
        free(shrink);
        return NULL;
    }
    shrink->budget = options.steps ? options.steps : usual_budget(pact, options.allows_tested);
    shrink->slice = (uint64_t)clamp_int((int64_t)(shrink->budget / 400), 1000, SLICE);
    shrink->proved = shrink->sure = original_of(pact);
    shrink->stage = STAGE_DONE;
    if (pact->is_timed || pact->image.length == 0) {
        return shrink;
    }
    prepare_jobs(shrink);
    if (!suits_model(shrink, error)) {
        shrink_free(shrink);
        return NULL;
    }
    begin_stage(shrink, STAGE_RECORD, shrink->budget / 100);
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
    pact_free(shrink->pact);
    free(shrink);
}

/* The jobs. Each changes only its own Job. */

static void record(const Shrink *shrink, Job *job) {
    uint64_t end = job->recorder.work + shrink->slice;
    while (job->recorder.work < end && job->found.count < POOL_PLAYS / SHRINK_JOBS) {
        recorder_add_play(&job->recorder, &job->found);
    }
}

static void examine(Shrink *shrink, Job *job) {
    Image image;
    Replay replay = {.pact = shrink->pact, .image = &image};
    pact_assemble(shrink->pact, &leader(shrink)->draft, &image);
    uint64_t end = job->recorder.work + shrink->slice;
    while (job->recorder.work + replay.work < end && job->found.count == 0) {
        recorder_add_play(&job->recorder, &job->found);
        job->plays += job->found.turn_count > 0;
        if (replay_whole(&replay, &job->found, 0)) {
            plays_clear(&job->found);
        }
    }
    job->recorder.work += replay.work;
}

static void run_job(void *context, int index) {
    Shrink *shrink = context;
    Job *job = &shrink->jobs[index];
    if (shrink->stage == STAGE_RECORD) {
        record(shrink, job);
    } else if (shrink->stage == STAGE_SEARCH) {
        walker_walk(&job->walker, job->walker.work + shrink->slice);
    } else {
        examine(shrink, job);
    }
}

/* Between the jobs. */

/* Returns how many plays the jobs had found. */
static size_t gather_plays(Shrink *shrink) {
    size_t before = shrink->pool.count;
    for (Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        for (size_t i = 0; i < job->found.count; i++) {
            if (job->found.plays[i].turn_count > 0) {
                plays_copy(&shrink->pool, &job->found, i);
            }
        }
        plays_clear(&job->found);
    }
    return shrink->pool.count - before;
}

static void restart_walkers(Shrink *shrink) {
    for (Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        job->walker.prover = shrink->is_proving ? job->prover : NULL;
        walker_start(&job->walker, &leader(shrink)->draft);
        job->walker.swept = 0;
        job->lead = shrink->work;
    }
}

/* A search is checked when these shares of it are spent; the rest is for the checks. */
static void search_on(Shrink *shrink) {
    static const int PERCENTS[] = {25, 55, 86};
    uint64_t whole = shrink->last - shrink->first;
    shrink->stage = STAGE_SEARCH;
    shrink->stage_end = shrink->first + whole / 100 * PERCENTS[shrink->checks];
    if (shrink->stage_end < shrink->work + whole / 50 && shrink->work < shrink->last) {
        shrink->stage_end = shrink->work + whole / 50; /* time to mend a refuted draft */
    }
}

static void begin_search(Shrink *shrink, bool is_proving, uint64_t last) {
    shrink->is_proving = is_proving;
    shrink->first = shrink->work;
    shrink->last = last > shrink->work ? last : shrink->work;
    shrink->checks = 0;
    restart_walkers(shrink);
    search_on(shrink);
}

static void begin_domain(Shrink *shrink, Stage stage, const Image *image, uint64_t allowance) {
    domain_free(shrink->domain);
    shrink->domain = domain_new(shrink->pact, image);
    begin_stage(shrink, stage, allowance);
}

static void note_reached(void *context, Calc *calc) {
    ((bool *)context)[calc_cell(calc, calc->state.pc)] = true;
}

/* With no ranges to go by, a step that no play runs is only one that the plays know nothing of. */
static int count_unreached(const Shrink *shrink) {
    const Pact *pact = shrink->pact;
    bool is_reached[CALC_MAX_STEPS] = {0};
    Replay replay = {
        .pact = pact, .image = &pact->image, .watch = note_reached, .context = is_reached};
    for (size_t i = 0; i < shrink->pool.count; i++) {
        replay_whole(&replay, &shrink->pool, i);
    }
    Outline outline;
    flow_outline(&outline, &pact->program);
    int count = 0;
    for (int step = 0; step < pact->image.length; step++) {
        count += outline.is_reached[step] && !is_reached[step];
    }
    return count;
}

static void finish(Shrink *shrink) {
    if (shrink->pact->is_strict) {
        ShrinkOptions options = shrink->options;
        options.keeps = FLOW_PART(PART_X);
        options.allows_tested = false;
        options.steps = shrink->budget / 8 + 1;
        shrink->what_if = shrink_new(&shrink->listing, options, NULL);
    }
    shrink->stage = shrink->what_if ? STAGE_WHAT_IF : STAGE_DONE;
}

static void begin_plain_search(Shrink *shrink) {
    bool is_tested = shrink->options.allows_tested && shrink->hindrance.is_domain_large;
    if (is_tested && (!shrink->pact->is_declared || shrink->pool.count == 0)) {
        shrink->hindrance.unreached = count_unreached(shrink);
    }
    if (!shrink->hindrance.is_domain_large || (is_tested && shrink->hindrance.unreached == 0)) {
        begin_search(shrink, false, shrink->budget);
    } else {
        finish(shrink);
    }
}

static uint64_t survey_allowance(const Shrink *shrink) {
    return shrink->budget / (shrink->options.allows_tested ? 30 : 5);
}

static void end_search(Shrink *shrink) {
    uint64_t allowance = survey_allowance(shrink);
    if (!shrink->is_proving) {
        finish(shrink);
    } else if (domain_least_work(shrink->pact) < (double)allowance) {
        begin_domain(shrink, STAGE_SURVEY, &shrink->pact->image, allowance);
    } else {
        shrink->hindrance.is_domain_large = true;
        begin_plain_search(shrink);
    }
}

static void pass_check(Shrink *shrink) {
    if (shrink->history_count > 0) {
        shrink->sure = *leader(shrink);
        shrink->proved = shrink->is_proving ? shrink->sure : shrink->proved;
        shrink->history_count = 0;
    }
    if (++shrink->checks == 3) {
        end_search(shrink);
    } else {
        search_on(shrink);
    }
}

static bool passes_last(Shrink *shrink, const Draft *draft, size_t count) {
    Image image;
    Replay replay = {.pact = shrink->pact, .image = &image};
    pact_assemble(shrink->pact, draft, &image);
    bool passes = true;
    for (size_t i = shrink->pool.count - count; i < shrink->pool.count && passes; i++) {
        passes = replay_whole(&replay, &shrink->pool, i);
    }
    return passes;
}

/* The last `count` plays of the pool have refuted the leader, and perhaps those before it. */
static void fail_check(Shrink *shrink, size_t count) {
    int kept = 0;
    for (int i = 0; i < shrink->history_count - 1; i++) {
        if (passes_last(shrink, &shrink->history[i].draft, count)) {
            shrink->history[kept++] = shrink->history[i];
        }
    }
    shrink->history_count = kept;
    if (!passes_last(shrink, &shrink->sure.draft, count)) {
        bool has_proved = passes_last(shrink, &shrink->proved.draft, count);
        shrink->proved = has_proved ? shrink->proved : original_of(shrink->pact);
        shrink->sure = shrink->proved;
    }
    for (Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        for (size_t i = shrink->pool.count - count; i < shrink->pool.count; i++) {
            walker_add_test(&job->walker, (Test){(uint32_t)i, shrink->pool.plays[i].turn_count});
        }
        bool is_sound = passes_last(shrink, &job->walker.best, count);
        walker_start(&job->walker, is_sound ? &job->walker.best : &leader(shrink)->draft);
    }
    search_on(shrink);
}

static void note_bests(Shrink *shrink) {
    for (Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        if (job->walker.best_length < leader(shrink)->length) {
            Evidence evidence = shrink->is_proving ? EVIDENCE_PROVED : EVIDENCE_TESTED;
            shrink->history[shrink->history_count++] = (Outcome){
                job->walker.best, job->walker.best_length, evidence, shrink->pool.count, 0};
        }
    }
    /* One that has lagged for long takes up the leader's draft. */
    uint64_t patience = (shrink->last - shrink->first) / 12;
    for (Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        if (job->walker.best_length > leader(shrink)->length &&
            shrink->work > job->lead + patience) {
            walker_start(&job->walker, &leader(shrink)->draft);
        }
        job->lead = job->walker.best_length == leader(shrink)->length ? shrink->work : job->lead;
    }
}

static void tidy(Shrink *shrink) {
    Walker *walker = &shrink->jobs[0].walker;
    walker_start(walker, &leader(shrink)->draft);
    changes_tidy(walker);
    leader(shrink)->draft = walker->best;
    leader(shrink)->length = walker->best_length;
    if (!shrink->is_proving &&
        prove_same(shrink->jobs[0].prover, &shrink->pact->image, &walker->image, &walker->work)) {
        leader(shrink)->evidence = EVIDENCE_PROVED;
    }
    shrink->examined = 0;
    begin_stage(shrink, STAGE_EXAM, (shrink->last - shrink->first) / 14);
}

static void end_exam_slice(Shrink *shrink) {
    size_t refuting = gather_plays(shrink);
    for (Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        shrink->examined += job->plays;
        leader(shrink)->plays += job->plays;
        job->plays = 0;
    }
    bool is_proved = leader(shrink)->evidence == EVIDENCE_PROVED;
    bool is_walked = !is_proved && !shrink->hindrance.is_domain_large;
    uint64_t enough = is_proved ? PROVED_EXAM_PLAYS : is_walked ? EXAM_PLAYS / 4 : EXAM_PLAYS;
    if (refuting > 0) {
        fail_check(shrink, refuting);
    } else if (shrink->work >= shrink->stage_end || shrink->examined >= enough) {
        Image image;
        pact_assemble(shrink->pact, &leader(shrink)->draft, &image);
        if (is_walked) {
            begin_domain(shrink, STAGE_DOMAIN, &image, shrink->budget / 2);
        } else {
            pass_check(shrink);
        }
    }
}

static void walk_domain(Shrink *shrink) {
    DomainVerdict verdict = domain_walk(shrink->domain, shrink->slice * SHRINK_JOBS,
                                        &shrink->domain_work, &shrink->jobs[0].found);
    if (verdict == DOMAIN_GOING && shrink->work < shrink->stage_end) {
        return;
    }
    size_t refuting = gather_plays(shrink);
    if (shrink->stage == STAGE_SURVEY) {
        shrink->hindrance.is_domain_large = verdict != DOMAIN_SAME;
        begin_plain_search(shrink);
    } else if (verdict == DOMAIN_SAME) {
        leader(shrink)->evidence = EVIDENCE_EXHAUSTIVE;
        leader(shrink)->moves = domain_moves(shrink->domain);
        pass_check(shrink);
    } else if (verdict != DOMAIN_DIFFERS && shrink->options.allows_tested) {
        pass_check(shrink);
    } else {
        fail_check(shrink, refuting);
    }
}

static void end_slice(Shrink *shrink) {
    if (shrink->stage == STAGE_RECORD) {
        gather_plays(shrink);
        if (shrink->work >= shrink->stage_end || shrink->pool.count >= POOL_PLAYS) {
            bool may_walk = domain_least_work(shrink->pact) < (double)survey_allowance(shrink);
            int share = shrink->options.allows_tested ? 20 : may_walk ? 8 : 2;
            begin_search(shrink, true, shrink->work + shrink->budget / share);
            if (!shrink->may_prove) {
                end_search(shrink);
            }
        }
    } else if (shrink->stage == STAGE_EXAM) {
        end_exam_slice(shrink);
    } else {
        note_bests(shrink);
        if (shrink->work >= shrink->stage_end && shrink->history_count > 0) {
            shrink->stage = STAGE_TIDY;
        } else if (shrink->work >= shrink->stage_end) {
            pass_check(shrink);
        }
    }
}

static void count_work(Shrink *shrink) {
    shrink->work = shrink->domain_work;
    for (const Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        shrink->work += job->walker.work + job->recorder.work;
    }
}

bool shrink_advance(Shrink *shrink, const ShrinkCrew *crew) {
    if (shrink->stage == STAGE_TIDY) {
        tidy(shrink);
    } else if (shrink->stage == STAGE_SURVEY || shrink->stage == STAGE_DOMAIN) {
        walk_domain(shrink);
    } else if (shrink->stage == STAGE_WHAT_IF) {
        shrink->stage = shrink_advance(shrink->what_if, crew) ? STAGE_WHAT_IF : STAGE_DONE;
        int length = shrink->what_if->sure.length;
        shrink->hindrance.length_for_x = length < shrink->sure.length ? length : 0;
    } else if (shrink->stage != STAGE_DONE) {
        for (int i = 0; i < SHRINK_JOBS && !crew; i++) {
            run_job(shrink, i);
        }
        if (crew) {
            crew->run(crew->own, run_job, shrink);
        }
        count_work(shrink);
        end_slice(shrink);
    }
    count_work(shrink);
    return shrink->stage != STAGE_DONE;
}

ShrinkProgress shrink_progress(const Shrink *shrink) {
    ShrinkProgress progress = {.before = shrink->pact->image.length,
                               .best = leader((Shrink *)shrink)->length,
                               .percent =
                                   (int)min_int((int64_t)(shrink->work * 100 / shrink->budget), 99),
                               .work = shrink->work};
    for (const Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        progress.candidates += job->walker.candidates;
    }
    return progress;
}

ShrinkResult *shrink_result(const Shrink *shrink) {
    const Pact *pact = shrink->pact;
    const Outcome *outcome = leader((Shrink *)shrink);
    outcome = outcome->evidence == EVIDENCE_TESTED && !shrink->options.allows_tested ? &shrink->sure
                                                                                     : outcome;
    Outcome original = original_of(pact);
    ShrinkResult *result = memory_new(sizeof *result);
    if (outcome->length == original.length ||
        !rebuild_listing(pact, &shrink->listing, &outcome->draft, &result->listing)) {
        outcome = &original;
        result->listing = shrink->listing;
        Overrule model = {.has_model = shrink->options.has_model && shrink->may_prove,
                          .model = pact->model};
        program_overrule(&result->listing.program, model);
    }
    ShrinkProgress progress = shrink_progress(shrink);
    result->before = progress.before;
    result->after = outcome->length;
    result->evidence = outcome->evidence;
    result->plays = outcome->plays;
    result->moves = outcome->moves;
    result->work = progress.work;
    result->candidates = progress.candidates;
    account_write(result, pact, &shrink->pool, &outcome->draft, shrink->options, shrink->hindrance);
    return result;
}

void shrink_result_free(ShrinkResult *result) {
    if (result) {
        text_free(&result->changes);
        text_free(&result->account);
        free(result);
    }
}
