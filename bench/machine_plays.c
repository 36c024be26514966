/* Times the runs of recorded plays, each from a copy of the machine as С/П left it.
 * Standard input has the batch words reset, angle, code and keys; bench/machine.py writes them. */
#include "base/memory.h"
#include "calc/machine.h"
#include "panel/batch.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SHORT_STEPS = 50, ROUNDS = 5, LINE_SIZE = 4096 };

static const double SECONDS_A_ROUND = 0.1;

typedef struct {
    Calc *calcs;
    size_t count, capacity;
} Starts;

typedef struct {
    Starts all, long_enough; /* the second have SHORT_STEPS or more ahead of them */
    uint64_t steps, plain_steps;
} Plays;

static void keep(Starts *starts, const Calc *calc) {
    starts->calcs =
        memory_reserve(starts->calcs, &starts->capacity, starts->count + 1, sizeof *calc);
    starts->calcs[starts->count++] = *calc;
}

/* Runs to the stop as calc_run does, and counts. */
static void observe(void *context, Calc *calc, uint64_t max_steps) {
    Plays *plays = context;
    Calc start = *calc;
    while (calc_is_running(calc)) {
        if (fast_run(calc, max_steps) < max_steps && calc_is_running(calc)) {
            step_program(calc);
            plays->plain_steps++;
        }
    }
    plays->steps += calc->steps - start.steps;
    keep(&plays->all, &start);
    if (calc->steps - start.steps >= SHORT_STEPS) {
        keep(&plays->long_enough, &start);
    }
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The seconds of CPU that all the runs take together: the median of the rounds. */
static double time_runs(const Starts *starts, uint64_t max_steps) {
    double seconds[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        clock_t first = clock();
        int passes = 0;
        do {
            for (size_t i = 0; i < starts->count; i++) {
                Calc calc = starts->calcs[i];
                calc_run(&calc, max_steps);
            }
            passes++;
            seconds[round] = (double)(clock() - first) / CLOCKS_PER_SEC;
        } while (seconds[round] < SECONDS_A_ROUND);
        seconds[round] /= passes;
    }
    qsort(seconds, ROUNDS, sizeof seconds[0], compare);
    return seconds[ROUNDS / 2];
}

int main(void) {
    Plays plays = {0};
    Batch batch;
    batch_init(&batch, MODEL_MK61, (BatchHost){.context = &plays, .advance = observe});
    char line[LINE_SIZE];
    Error error = {0};
    bool ok = true;
    while (ok && fgets(line, sizeof line, stdin) != NULL) {
        ok = batch_line(&batch, line, NULL, &error);
    }
    if (ok && plays.long_enough.count > 0) {
        printf("%zu %llu %llu %.0f %.1f\n", plays.all.count, (unsigned long long)plays.steps,
               (unsigned long long)plays.plain_steps,
               (double)plays.steps / time_runs(&plays.all, UINT64_MAX),
               1e9 * time_runs(&plays.long_enough, SHORT_STEPS) / (double)plays.long_enough.count);
    } else {
        fprintf(stderr, "%s\n", ok ? "no run is long enough" : error.message);
        ok = false;
    }
    free(plays.all.calcs);
    free(plays.long_enough.calcs);
    return ok ? 0 : 1;
}
