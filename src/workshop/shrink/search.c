/* There are two searches: one in which every move is proved, and then one that goes by plays alone,
 * if the domain can be walked or tested results are allowed. Each is broken off a few times to
 * check its best draft on fresh plays, over the domain and in its game; a play that refutes it
 * joins the pool. */
#include "workshop/shrink/search.h"

#include <stdlib.h>

#include "base/memory.h"
#include "workshop/shrink/changes.h"
#include "workshop/shrink/transcript.h"

enum {
    POOL_WORK = 20000000,
    PATIENCE = 12 /* a walker may lag for this part of a search */
};

/* When a search is checked, and how much of it the fresh plays may take, both in per cent. */
typedef struct {
    int at, share, plays;
} Check;

enum { CHECKS = 3 };
static const Check PROVED_CHECKS[CHECKS] = {{25, 2, 4000}, {55, 2, 4000}, {90, 5, 20000}};
/* The domain has no rubbish, restarts or keys between stops: for those there are only the plays. */
static const Check WALKED_CHECKS[CHECKS] = {{15, 2, 30000}, {40, 6, 150000}, {75, 24, 1000000}};
static const Check TESTED_CHECKS[CHECKS] = {{8, 3, 30000}, {22, 12, 150000}, {58, 42, 1000000}};

static Outcome *leader(Shrink *shrink) {
    return &shrink->history[shrink->history_count - 1];
}

int search_allowed(const Shrink *shrink, int index) {
    while (shrink->history[index].evidence == EVIDENCE_TESTED && !shrink->options.allows_tested) {
        index--;
    }
    return index;
}

/* The searches */

static void begin_stage(Shrink *shrink, Stage stage, uint64_t allowance) {
    shrink->stage = stage;
    shrink->stage_end = shrink->work + allowance;
}

static uint64_t percent(const Shrink *shrink, int count) {
    return (shrink->last - shrink->first) / 100 * count;
}

static bool rests_on_tests(const Shrink *shrink) {
    return !shrink->is_proving && shrink->hindrance.is_domain_large;
}

static const Check *next_check(const Shrink *shrink) {
    const Check *checks = rests_on_tests(shrink) ? TESTED_CHECKS : WALKED_CHECKS;
    return &(shrink->is_proving ? PROVED_CHECKS : checks)[shrink->checks];
}

/* While there is budget left, it searches for at least `least` more. */
static void search_on(Shrink *shrink, uint64_t least) {
    uint64_t due = shrink->first + percent(shrink, next_check(shrink)->at);
    begin_stage(shrink, STAGE_SEARCH, shrink->work < shrink->last ? least : 0);
    shrink->stage_end = due > shrink->stage_end ? due : shrink->stage_end;
}

static void begin_search(Shrink *shrink, bool is_proving, uint64_t last) {
    shrink->is_proving = is_proving;
    shrink->first = shrink->work;
    shrink->last = last > shrink->work ? last : shrink->work;
    shrink->checks = 0;
    for (Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        job->walker.prover = is_proving ? job->prover : NULL;
        job->walker.swept = 0;
        job->lead = shrink->work;
        walker_start(&job->walker, &leader(shrink)->draft);
    }
    search_on(shrink, 0);
}

static void finish(Shrink *shrink) {
    if (shrink->pact->is_strict && !shrink->hindrance.is_unprovable) {
        ShrinkOptions options = shrink->options;
        options.keeps = FLOW_PART(PART_X);
        options.allows_tested = false;
        options.steps = shrink->budget / 12 + 1;
        shrink->what_if = shrink_new(&shrink->listing, options, NULL);
    }
    shrink->stage = shrink->what_if ? STAGE_WHAT_IF : STAGE_DONE;
}

/* With no ranges to go by, a step that no play runs is only one that the plays know nothing of. */
static void begin_plain_search(Shrink *shrink) {
    Hindrance *hindrance = &shrink->hindrance;
    bool is_tested = shrink->options.allows_tested && hindrance->is_domain_large;
    if (is_tested) {
        hindrance->unreached = replay_count_unreached(&shrink->pool, shrink->pact);
        is_tested = shrink->pool.count > 0 && (shrink->pact->is_declared || !hindrance->unreached);
    }
    if (is_tested || !hindrance->is_domain_large) {
        uint64_t walks = hindrance->is_domain_large ? 0 : shrink->survey_work;
        begin_search(shrink, false, shrink->budget - walks);
    } else if (shrink->domain && !hindrance->is_unprovable && !shrink->options.allows_tested) {
        begin_search(shrink, true, shrink->budget); /* what was saved for the domain is free */
    } else {
        finish(shrink);
    }
}

static void begin_domain(Shrink *shrink, Stage stage, const Image *image, uint64_t allowance) {
    domain_free(shrink->domain);
    shrink->domain = domain_new(shrink->pact, image);
    begin_stage(shrink, stage, allowance);
}

static uint64_t survey_allowance(const Shrink *shrink) {
    return shrink->budget / (shrink->options.allows_tested ? 12 : 4);
}

static bool may_walk_domain(const Shrink *shrink) {
    return domain_least_work(shrink->pact) < (double)survey_allowance(shrink);
}

static void end_search(Shrink *shrink) {
    if (!shrink->is_proving || shrink->hindrance.is_domain_large) {
        finish(shrink);
    } else if (may_walk_domain(shrink)) {
        begin_domain(shrink, STAGE_SURVEY, &shrink->pact->image, survey_allowance(shrink));
    } else {
        shrink->hindrance.is_domain_large = true;
        begin_plain_search(shrink);
    }
}

static void note_bests(Shrink *shrink) {
    for (Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        if (job->walker.best_length < leader(shrink)->length) {
            shrink->history[shrink->history_count++] =
                (Outcome){.draft = job->walker.best,
                          .length = job->walker.best_length,
                          .evidence = shrink->is_proving ? EVIDENCE_PROVED : EVIDENCE_TESTED,
                          .plays = shrink->pool.count};
        }
    }
    uint64_t patience = percent(shrink, 100) / PATIENCE;
    for (Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        int length = leader(shrink)->length;
        if (job->walker.best_length > length && shrink->work > job->lead + patience) {
            walker_start(&job->walker, &leader(shrink)->draft);
        }
        job->lead = job->walker.best_length == length ? shrink->work : job->lead;
    }
}

/* The checks */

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

/* A trial that takes long is held at the last check alone. */
static bool begin_trial(Shrink *shrink) {
    bool is_due = shrink->checks == CHECKS - 1 || shrink->trial_work < percent(shrink, 2);
    if (!shrink->table || !is_due || (shrink->is_proving && shrink->options.allows_tested) ||
        shrink->history_count == 1 || leader(shrink)->trial != TRIAL_GOING) {
        return false;
    }
    Listing *listing = memory_new(sizeof *listing);
    bool is_made = rebuild_listing(shrink->pact, &shrink->listing, &leader(shrink)->draft, listing);
    if (is_made) {
        trial_free(shrink->trial);
        shrink->trial = trial_new(shrink->table, &listing->program, shrink->budget);
        shrink->trial_work = 0;
        shrink->stage = STAGE_TRIAL;
    }
    free(listing);
    return is_made;
}

static void pass_check(Shrink *shrink) {
    if (begin_trial(shrink)) {
        return;
    }
    if (++shrink->checks == CHECKS) {
        end_search(shrink);
    } else {
        search_on(shrink, percent(shrink, 2));
    }
}

static bool passes_last(Shrink *shrink, const Draft *draft, size_t count) {
    Image image;
    Replay replay = {.pact = shrink->pact, .image = &image};
    bool passes = pact_assemble(shrink->pact, draft, &image);
    for (size_t i = shrink->pool.count - count; i < shrink->pool.count && passes; i++) {
        passes = replay_whole(&replay, &shrink->pool, i);
    }
    return passes;
}

/* The last `count` plays of the pool have refuted the leader, and perhaps those before it. */
static void fail_check(Shrink *shrink, size_t count) {
    int kept = 1;
    for (int i = 1; i < shrink->history_count - 1; i++) {
        if (passes_last(shrink, &shrink->history[i].draft, count)) {
            shrink->history[kept++] = shrink->history[i];
        }
    }
    shrink->history_count = kept;
    for (Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        for (size_t i = shrink->pool.count - count; i < shrink->pool.count; i++) {
            walker_add_test(&job->walker, (Test){(uint32_t)i, shrink->pool.plays[i].turn_count});
        }
        bool is_sound = count > 0 && passes_last(shrink, &job->walker.best, count);
        walker_start(&job->walker, is_sound ? &job->walker.best : &leader(shrink)->draft);
    }
    search_on(shrink, percent(shrink, 6));
}

/* What has not been proved gets more plays at every check. */
static void begin_exam(Shrink *shrink) {
    uint64_t allowance = percent(shrink, next_check(shrink)->share);
    uint64_t left = shrink->last > shrink->work ? shrink->last - shrink->work : 0;
    uint64_t most = left + percent(shrink, 8);
    shrink->examined = 0;
    begin_stage(shrink, STAGE_EXAM, allowance < most ? allowance : most);
}

static void tidy(Shrink *shrink) {
    Job *job = shrink->jobs;
    Outcome *outcome = leader(shrink);
    walker_start(&job->walker, &outcome->draft);
    changes_tidy(&job->walker);
    outcome->draft = job->walker.best;
    outcome->length = job->walker.best_length;
    outcome->is_tidy = true;
    if (prove_same(job->prover, &shrink->pact->image, &job->walker.image, &job->walker.work)) {
        outcome->evidence = EVIDENCE_PROVED;
    }
    begin_exam(shrink);
}

static void begin_check(Shrink *shrink) {
    if (!leader(shrink)->is_tidy) {
        shrink->stage = STAGE_TIDY;
    } else if (leader(shrink)->evidence != EVIDENCE_PROVED) {
        begin_exam(shrink);
    } else {
        pass_check(shrink);
    }
}

/* A domain that takes long is walked at the last check alone. */
static void pass_exam(Shrink *shrink) {
    bool is_due = shrink->checks == CHECKS - 1 || shrink->survey_work < percent(shrink, 4);
    if (leader(shrink)->evidence == EVIDENCE_TESTED && !rests_on_tests(shrink) && is_due) {
        Image image;
        pact_assemble(shrink->pact, &leader(shrink)->draft, &image);
        begin_domain(shrink, STAGE_DOMAIN, &image, 4 * shrink->survey_work + percent(shrink, 10));
    } else {
        pass_check(shrink);
    }
}

static void end_exam_slice(Shrink *shrink) {
    size_t refuting = gather_plays(shrink);
    for (Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        shrink->examined += job->plays;
        leader(shrink)->plays += job->plays;
        job->plays = 0;
    }
    const Check *check =
        leader(shrink)->evidence == EVIDENCE_PROVED ? PROVED_CHECKS : next_check(shrink);
    if (refuting > 0) {
        fail_check(shrink, refuting);
    } else if (shrink->work >= shrink->stage_end || shrink->examined >= (uint64_t)check->plays) {
        pass_exam(shrink);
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
        shrink->survey_work = shrink->domain_work;
        begin_plain_search(shrink);
    } else if (verdict == DOMAIN_SAME) {
        leader(shrink)->evidence = EVIDENCE_EXHAUSTIVE;
        leader(shrink)->moves = domain_moves(shrink->domain);
        pass_check(shrink);
    } else if (verdict == DOMAIN_DIFFERS ||
               (!shrink->options.allows_tested && shrink->work < shrink->budget / 2 * 3)) {
        fail_check(shrink, refuting);
    } else {
        pass_check(shrink);
    }
}

/* The search can learn nothing from a parting that no play shows. */
static void give_up(Shrink *shrink) {
    while (shrink->history_count > 1 &&
           (leader(shrink)->trial == TRIAL_GOING || leader(shrink)->trial == TRIAL_PARTED)) {
        shrink->history_count--;
    }
    shrink->hindrance.is_game_lost = true;
    shrink->stage = STAGE_DONE;
}

static void walk_trial(Shrink *shrink) {
    Text script = {0};
    uint64_t work = 0;
    Outcome *outcome = leader(shrink);
    outcome->trial = trial_walk(shrink->trial, shrink->slice * SHRINK_JOBS, &work, &script);
    shrink->trial_work += work;
    shrink->trials_work += work;
    if (outcome->trial == TRIAL_PARTED) {
        transcript_add(shrink->pact, text_string(&script), &shrink->jobs[0].found);
        size_t refuting = gather_plays(shrink);
        if (passes_last(shrink, &outcome->draft, refuting)) {
            give_up(shrink);
        } else {
            fail_check(shrink, refuting);
        }
    } else if (outcome->trial != TRIAL_GOING) {
        pass_check(shrink);
    }
    text_free(&script);
}

static void end_slice(Shrink *shrink) {
    if (shrink->stage == STAGE_EXAM) {
        end_exam_slice(shrink);
    } else if (shrink->stage == STAGE_SEARCH) {
        note_bests(shrink);
        if (shrink->work >= shrink->stage_end) {
            begin_check(shrink);
        }
    } else {
        gather_plays(shrink);
        if (shrink->work >= shrink->budget / 100 || shrink->work >= POOL_WORK ||
            shrink->pool.count >= POOL_PLAYS) {
            int share = shrink->options.allows_tested ? 25 : may_walk_domain(shrink) ? 6 : 1;
            begin_search(shrink, true, shrink->work + shrink->budget / share);
            if (shrink->hindrance.is_unprovable) {
                end_search(shrink);
            }
        }
    }
}

static void count_work(Shrink *shrink) {
    shrink->work = shrink->domain_work + shrink->trials_work;
    for (const Job *job = shrink->jobs; job < shrink->jobs + SHRINK_JOBS; job++) {
        shrink->work += job->walker.work + job->recorder.work;
    }
}

bool shrink_advance(Shrink *shrink, const ShrinkCrew *crew) {
    if (shrink->stage == STAGE_TIDY) {
        tidy(shrink);
    } else if (shrink->stage == STAGE_SURVEY || shrink->stage == STAGE_DOMAIN) {
        walk_domain(shrink);
    } else if (shrink->stage == STAGE_TRIAL) {
        walk_trial(shrink);
    } else if (shrink->stage == STAGE_WHAT_IF) {
        shrink->stage = shrink_advance(shrink->what_if, crew) ? STAGE_WHAT_IF : STAGE_DONE;
        int length = leader(shrink->what_if)->length;
        shrink->hindrance.length_for_x = length < leader(shrink)->length ? length : 0;
    } else if (shrink->stage != STAGE_DONE) {
        for (int i = 0; i < SHRINK_JOBS && !crew; i++) {
            search_run_job(shrink, i);
        }
        if (crew) {
            crew->run(crew->own, search_run_job, shrink);
        }
        count_work(shrink);
        end_slice(shrink);
    }
    count_work(shrink);
    return shrink->stage != STAGE_DONE;
}
