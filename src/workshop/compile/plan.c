#include "workshop/compile/plan.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "workshop/compile/runs.h"

struct PlanEntry {
    uint64_t key; /* 0 if it is free */
    Solution solution;
};

void plan_memory_free(PlanMemory *memory) {
    for (size_t i = 0; i < memory->capacity; i++) {
        steps_free(&memory->entries[i].solution.steps);
    }
    free(memory->entries);
    *memory = (PlanMemory){0};
}

static uint64_t mix(uint64_t hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + at, 4);
        hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 29;
    }
    return hash;
}

static uint64_t key_of(const Puzzle *puzzle) {
    size_t tail = offsetof(Puzzle, value_count);
    uint64_t hash = mix(1, (const char *)puzzle + tail, sizeof *puzzle - tail);
    hash = mix(hash, puzzle->values, (size_t)puzzle->value_count * sizeof(Value));
    hash = mix(hash, puzzle->stores, (size_t)puzzle->store_count * sizeof(Store));
    hash = mix(hash, puzzle->puts, (size_t)puzzle->put_count * sizeof(Put));
    return mix(hash, puzzle->tasks, (size_t)puzzle->task_count * sizeof(Task)) | 1;
}

static struct PlanEntry *entry_for(const PlanMemory *memory, uint64_t key) {
    size_t at = (size_t)(key >> 8) & (memory->capacity - 1);
    while (memory->entries[at].key != 0 && memory->entries[at].key != key) {
        at = (at + 1) & (memory->capacity - 1);
    }
    return &memory->entries[at];
}

static Solution solution_for(PlanMemory *memory, const Puzzle *puzzle, int64_t *work) {
    if (2 * memory->count >= memory->capacity) {
        PlanMemory old = *memory;
        memory->capacity = old.capacity ? 2 * old.capacity : 64;
        memory->entries = memory_new(memory->capacity * sizeof *memory->entries);
        for (size_t i = 0; i < old.capacity; i++) {
            if (old.entries[i].key != 0) {
                *entry_for(memory, old.entries[i].key) = old.entries[i];
            }
        }
        free(old.entries);
    }
    uint64_t key = key_of(puzzle);
    struct PlanEntry *entry = entry_for(memory, key);
    if (entry->key == 0) {
        *entry = (struct PlanEntry){key, puzzle_solve(puzzle, work)};
        memory->count++;
    }
    return entry->solution;
}

/* A run is best planned after all that lead to it. Where loops forbid that, what follows a call
 * waits longest, since it can then learn what the subroutine leaves. */
static Run *next_to_plan(const Runs *runs, int *waiting) {
    enum { WAITS = 1, WAITS_FOR_RETURN = 2 };
    memset(waiting, 0, (size_t)runs->count * sizeof *waiting);
    for (const Link *link = runs->links; link < runs->links + runs->link_count; link++) {
        const Run *before = &runs->at[link->from];
        StatementKind kind = runs->form->at[before->last].kind;
        if (!before->is_planned && kind != DO_STOP) {
            waiting[link->to] |= kind == DO_RETURN ? WAITS_FOR_RETURN : WAITS;
        }
    }
    int best = NOWHERE;
    for (int run = 0; run < runs->count; run++) {
        if (!runs->at[run].is_planned && (best == NOWHERE || waiting[run] < waiting[best])) {
            best = run;
        }
    }
    return &runs->at[best];
}

/* Until all the runs are written, a jump between them holds this and the statement. */
enum { TO_STATEMENT = 20000 };

static Step *add_control(Steps *steps, int code, const Statement *statement, int to) {
    Step step = step_new(code);
    step.line = (int)statement->address;
    step.place = choices_place(statement->place, (uint32_t)code);
    step.target = (int16_t)(to == NOWHERE ? NOWHERE : TO_STATEMENT + to);
    steps_add(steps, step);
    return &steps->at[steps->count - 1];
}

static void add_end(const Run *run, const Statement *last, Steps *steps) {
    switch (last->kind) {
    case DO_TEST: add_control(steps, run->test, last, last->other); break;
    case DO_COUNT:
        add_control(steps, OP_LOOP0, last, last->other)->reg = (int16_t)last->variable;
        break;
    case DO_PUSH:
        add_control(steps, OP_K_STORE, last, NOWHERE)->reg = (int16_t)last->variable;
        break;
    case DO_CALL: add_control(steps, OP_CALL, last, last->other); break;
    case DO_RETURN: add_control(steps, OP_RETURN, last, NOWHERE); break;
    case DO_STOP:
        add_control(steps, last->next == NOWHERE ? STEP_END : OP_STOP, last, NOWHERE)->stop =
            (int16_t)last->stop;
        break;
    default: break;
    }
    if (last->next != NOWHERE) {
        add_control(steps, OP_GOTO, last, last->next);
    }
}

/* `spare` is the next number for a value's register. */
static void add_run(const Form *form, const Run *run, const Steps *solved, Steps *steps,
                    int *spare) {
    const Statement *first = &form->at[run->first];
    int numbers[VALUES_MAX] = {0};
    if (first->kind == DO_BUMP) {
        add_control(steps, OP_K_RECALL, first, NOWHERE)->reg = (int16_t)first->variable;
    }
    int start = steps->count;
    for (int i = 0; i < solved->count; i++) {
        Step step = solved->at[i];
        step.place = choices_place(first->place, step.place);
        step.target = (int16_t)(step.target == NOWHERE ? NOWHERE : step.target + start);
        if (step.reg >= REG_OF_VALUE && step.reg < REG_FIXED) {
            int *number = &numbers[step.reg - REG_OF_VALUE];
            *number = *number ? *number : (*spare)++;
            step.reg = (int16_t)*number;
        }
        steps_add(steps, step);
    }
    add_end(run, &form->at[run->last], steps);
}

bool plan_steps(const Form *form, Choices *choices, PlanMemory *memory, Steps *steps,
                int64_t *work) {
    Runs runs = runs_new(form, choices);
    Steps *solved = memory_new((size_t)runs.count * sizeof *solved);
    int *scratch = memory_new((size_t)runs.count * sizeof *scratch), spare = REG_OF_VALUE;
    bool is_made = true;
    for (int planned = 0; planned < runs.count && is_made; planned++) {
        Run *run = next_to_plan(&runs, scratch);
        Puzzle puzzle;
        int8_t ends[VARIABLES_MAX];
        is_made = run_pose(&runs, run, choices, &puzzle, ends);
        if (is_made) {
            Solution solution = solution_for(memory, &puzzle, work);
            run_learn(&runs, run, &puzzle, ends, solution.exit);
            solved[run - runs.at] = solution.steps;
            is_made = solution.is_found;
        }
    }
    for (int run = 0; run < runs.count && is_made; run++) {
        scratch[run] = steps->count;
        add_run(form, &runs.at[run], &solved[run], steps, &spare);
        is_made = steps->count < TO_STATEMENT / 4;
    }
    for (Step *step = steps->at; is_made && step < steps->at + steps->count; step++) {
        if (step->target >= TO_STATEMENT) {
            step->target = (int16_t)scratch[runs.run_of[step->target - TO_STATEMENT]];
        }
    }
    steps->model = form->source->model;
    free(solved);
    free(scratch);
    runs_free(&runs);
    return is_made;
}
