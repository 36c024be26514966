/* A run may hold jumps that stay within it or go to its end, and none may enter it but at its head.
 * It may also leave for good, to where no return will miss the address that it left behind. */
#include <stdlib.h>

#include "base/memory.h"
#include "workshop/steps/passes.h"

enum { COPIES_MAX = 16, RUNS_KEPT = 3, ROUNDS_MAX = 12 };

typedef struct {
    int starts[COPIES_MAX];
    int count, length;
    int gain; /* in quarters of a step */
} Run;

typedef struct {
    const Steps *steps;
    const bool *may_return;
    int *lowest, *highest; /* of the commands that jump to each one */
    int *sizes;            /* in quarters, as they are likely to end up */
    int spare;             /* registers */
    Run best[RUNS_KEPT];
} Search;

static bool are_alike(const Search *search, int a, int b) {
    const Step *first = &search->steps->at[a], *second = &search->steps->at[b];
    if (!step_is_like(first, second) || first->code == OP_RETURN || first->code == STEP_END) {
        return false;
    }
    if (first->code == OP_CALL || first->target == NOWHERE) {
        return first->target == second->target;
    }
    return first->target - a == second->target - b ||
           (first->target == second->target && !search->may_return[first->target]);
}

/* `twin` is the start of another copy. A jump to where the twin's goes leaves both. */
static bool is_closed(const Search *search, int start, int length, int twin) {
    int end = start + length;
    for (int at = start; at < end; at++) {
        const Step *step = &search->steps->at[at];
        bool is_jump = step->target != NOWHERE && step->code != OP_CALL;
        bool is_inner = step->target >= start && step->target <= end;
        if (is_jump && is_inner == (step->target == search->steps->at[at - start + twin].target)) {
            return false;
        }
        if (at > start && (search->lowest[at] < start || search->highest[at] >= end)) {
            return false;
        }
    }
    return end < search->steps->count;
}

/* Keeps the best few, but not two that begin or end at the same command. */
static void offer(Search *search, Run run) {
    int at = 0;
    for (; at < RUNS_KEPT - 1 && search->best[at].count > 0; at++) {
        const Run *kept = &search->best[at];
        if (kept->count == run.count &&
            (kept->starts[0] == run.starts[0] ||
             kept->starts[0] + kept->length == run.starts[0] + run.length)) {
            break;
        }
    }
    if (search->best[at].count > 0 && search->best[at].gain >= run.gain) {
        return;
    }
    for (; at > 0 && search->best[at - 1].gain < run.gain; at--) {
        search->best[at] = search->best[at - 1];
    }
    search->best[at] = run;
}

/* `others` are the later places that agree with `start` so far. */
static void grow_from(Search *search, int start, int *others) {
    const Steps *steps = search->steps;
    int count = 0, size = 0;
    for (int at = start + 2; at < steps->count; at++) {
        if (steps->at[at].code == steps->at[start].code) {
            others[count++] = at;
        }
    }
    for (int length = 1; count > 0; length++) {
        int last = length - 1, kept = 0;
        for (int i = 0; i < count; i++) {
            if (others[i] + last < steps->count && start + length <= others[i] &&
                are_alike(search, start + last, others[i] + last)) {
                others[kept++] = others[i];
            }
        }
        count = kept;
        size += search->sizes[start + last];
        if (count == 0 || length < 2) {
            continue;
        }
        Run run = {.starts = {start}, .count = 1, .length = length};
        for (int i = 0; i < count && run.count < COPIES_MAX; i++) {
            if (others[i] >= run.starts[run.count - 1] + length &&
                is_closed(search, start, length, others[i]) &&
                is_closed(search, others[i], length, start)) {
                run.starts[run.count++] = others[i];
            }
        }
        int calls = search->spare > 0 ? 4 * run.count + 2 : 8 * run.count;
        run.gain = (run.count - 1) * size - 4 - calls;
        if (run.count > 1 && run.gain > -4) {
            offer(search, run);
        }
    }
}

static void find_runs(Search *search) {
    const Steps *steps = search->steps;
    int count = steps->count;
    Ways ways = steps_ways(steps);
    search->may_return = ways.may_return;
    int *memory = memory_new(4 * (size_t)count * sizeof *memory);
    search->lowest = memory;
    search->highest = memory + count;
    search->sizes = search->highest + count;
    for (int at = 0; at < count; at++) {
        search->lowest[at] = count;
        search->sizes[at] = 4 * step_size(&steps->at[at]);
        if (search->sizes[at] > 4 && search->spare > 0) {
            search->sizes[at] = 5;
        }
    }
    for (int at = 0; at < count; at++) {
        int target = steps->at[at].target;
        if (target != NOWHERE) {
            int from = steps->at[at].code == OP_CALL ? count : at;
            search->lowest[target] = (int)min_int(search->lowest[target], from);
            search->highest[target] = (int)max_int(search->highest[target], from);
        }
    }
    for (int start = 0; start < count; start++) {
        grow_from(search, start, search->sizes + count);
    }
    free(memory);
    ways_free(&ways);
}

static void share(Steps *steps, const Run *run) {
    int entry = steps->count, first = run->starts[0];
    for (int i = 0; i < run->length; i++) {
        Step step = steps->at[first + i];
        if (step.code != OP_CALL && step.target >= first && step.target <= first + run->length) {
            step.target = (int16_t)(step.target + entry - first);
        }
        steps_add(steps, step);
    }
    Step back = step_new(OP_RETURN);
    back.line = steps->at[steps->count - 1].line;
    steps_add(steps, back);
    for (int copy = 0; copy < run->count; copy++) {
        Step *head = &steps->at[run->starts[copy]];
        Step call = step_new(OP_CALL);
        call.target = (int16_t)entry;
        call.line = head->line;
        call.place = choices_place(head->place, 3);
        *head = call;
        for (int i = 1; i < run->length; i++) {
            head[i].code = STEP_GONE;
        }
    }
    steps_compact(steps);
}

static bool is_too_deep(const Steps *steps) {
    int calls = 0, deepest;
    for (int at = 0; at < steps->count; at++) {
        calls += steps->at[at].code == OP_CALL;
    }
    if (calls <= CALC_RETURNS) {
        return false;
    }
    Ways ways = steps_ways(steps);
    int depth = ways_depth(&ways, &deepest);
    ways_free(&ways);
    return depth > CALC_RETURNS;
}

bool steps_share_runs(Steps *steps, Choices *choices) {
    Steps before = {0};
    int round = 0;
    for (; round < ROUNDS_MAX; round++) {
        Search search = {.steps = steps};
        search.spare = model_registers(steps->model) - __builtin_popcount(steps->used);
        find_runs(&search);
        int count = 0;
        while (count < RUNS_KEPT && search.best[count].count > 0) {
            count++;
        }
        int pick = choose(choices, ASK_RUN, (uint32_t)round, count + 1, search.best[0].gain > 0);
        if (pick == 0) {
            break;
        }
        steps_copy(&before, steps);
        share(steps, &search.best[pick - 1]);
        if (is_too_deep(steps)) {
            steps_copy(steps, &before);
            break;
        }
    }
    steps_free(&before);
    return round > 0;
}
