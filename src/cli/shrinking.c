#include "cli/shrinking.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "host/host.h"
#include "host/progress.h"
#include "play/cast.h"

enum { THREADS_MAX = 256, THREAD_STACK_BYTES = 2 << 20 };
#define STEPS_MAX INT64_C(1000000000000000)

typedef struct {
    void (*job)(void *context, int index);
    void *context;
    _Atomic int next;
} Queue;

static void *serve(void *context) {
    Queue *queue = context;
    for (int index; (index = queue->next++) < SHRINK_JOBS;) {
        queue->job(queue->context, index);
    }
    return NULL;
}

/* Any one thread can do all the jobs, so those that the system refuses are done without. */
static void run_jobs(void *threads, void (*job)(void *context, int index), void *context) {
    Queue queue = {job, context, 0};
    pthread_t helpers[SHRINK_JOBS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    int count = 0;
    while (count + 1 < min_int(*(int64_t *)threads, SHRINK_JOBS) &&
           pthread_create(&helpers[count], &attributes, serve, &queue) == 0) {
        count++;
    }
    pthread_attr_destroy(&attributes);
    serve(&queue);
    while (count > 0) {
        pthread_join(helpers[--count], NULL);
    }
}

ShrinkResult *shrink_for_user(const Args *args, const Listing *listing, ShrinkOptions options) {
    int64_t threads = 1, steps = 0, seed = 0;
    if (!args_int(args, "threads", 1, THREADS_MAX, &threads) ||
        !args_int(args, "steps", 1, STEPS_MAX, &steps) ||
        !args_int(args, "seed", 0, INT64_MAX, &seed)) {
        return NULL;
    }
    options.allows_tested = args_has(args, "tested");
    options.steps = (uint64_t)steps;
    options.seed = (uint64_t)seed;
    Error error = {.lang = args->lang};
    Casting *casting = cast_listing(listing);
    options.casting = casting;
    Shrink *shrink = shrink_new(listing, options, &error);
    free(casting);
    if (!shrink) {
        report_error(args->operands[0], &error);
        return NULL;
    }
    Progress progress = progress_new(args->lang);
    while (!host_interrupted() && shrink_advance(shrink, &(ShrinkCrew){run_jobs, &threads})) {
        if (progress_is_due(&progress)) {
            ShrinkProgress now = shrink_progress(shrink);
            progress_show(&progress,
                          N_("shrinking: %d%%, steps %d → %d; Ctrl-C gives the best so far"),
                          now.percent, now.before, now.best);
        }
    }
    progress_end(&progress);
    ShrinkResult *result = shrink_result(shrink);
    shrink_free(shrink);
    if (!args->json) {
        text_make_printable(&result->account);
        fprintf(stderr, "%s%s", text_string(&result->changes), text_string(&result->account));
    }
    return result;
}
