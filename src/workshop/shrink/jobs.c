/* A slice of work for one thread. Each changes only its own Job. */
#include "workshop/shrink/search.h"
#include "workshop/shrink/transcript.h"

enum { GAME_SHARE = 8 }; /* of the making of plays */

static void add_play(const Shrink *shrink, Job *job) {
    Recorder *recorder = &job->recorder;
    if (!shrink->table || job->game_work * GAME_SHARE > recorder->work) {
        recorder_add_play(recorder, &job->found);
        return;
    }
    Text script = {0};
    uint64_t work = table_play(shrink->table, &recorder->rng, &script);
    work += transcript_add(shrink->pact, text_string(&script), &job->found);
    job->game_work += work;
    recorder->work += work;
    text_free(&script);
}

static void record(const Shrink *shrink, Job *job) {
    uint64_t end = job->recorder.work + shrink->slice;
    while (job->recorder.work < end && job->found.count < POOL_PLAYS / SHRINK_JOBS) {
        add_play(shrink, job);
    }
}

static void examine(const Shrink *shrink, Job *job) {
    Image image;
    Replay replay = {.pact = shrink->pact, .image = &image};
    pact_assemble(shrink->pact, &shrink->history[shrink->history_count - 1].draft, &image);
    uint64_t end = job->recorder.work + shrink->slice;
    while (job->recorder.work + replay.work < end && job->found.count == 0) {
        add_play(shrink, job);
        job->plays += job->found.turn_count > 0;
        if (replay_whole(&replay, &job->found, 0)) {
            plays_clear(&job->found);
        }
    }
    job->recorder.work += replay.work;
}

void search_run_job(void *context, int index) {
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
