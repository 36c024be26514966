#include "workshop/choices.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"

static int find(const Choice *list, int count, uint64_t key) {
    for (int i = 0; i < count; i++) {
        if (list[i].key == key) {
            return i;
        }
    }
    return -1;
}

static void note_asked(Choices *choices, Choice choice) {
    if (choices->asked_count < CHOICES_MAX &&
        find(choices->asked, choices->asked_count, choice.key) < 0) {
        choices->asked[choices->asked_count++] = choice;
    }
}

int choose(Choices *choices, Ask ask, uint32_t place, int count, int usual) {
    if (count < 2) {
        return 0;
    }
    Choice choice = {(uint64_t)ask << 32 | place, count, choices->is_plain ? 0 : usual};
    int at = find(choices->fixed, choices->fixed_count, choice.key);
    if (at >= 0 && choices->fixed[at].answer < count) {
        choice.answer = choices->fixed[at].answer;
    }
    note_asked(choices, choice);
    return choice.answer;
}

uint32_t choices_place(uint32_t first, uint32_t second) {
    Rng mixer = {(uint64_t)first << 32 | second};
    return (uint32_t)rng_next(&mixer);
}

uint64_t choices_digest(const Choices *choices, Ask last) {
    uint64_t digest = 1 + choices->is_plain;
    for (int i = 0; i < choices->fixed_count; i++) {
        if (choices->fixed[i].key >> 32 <= last) {
            Rng mixer = {choices->fixed[i].key << 16 | (uint64_t)choices->fixed[i].answer};
            digest += rng_next(&mixer);
        }
    }
    return digest;
}

static void fix(Choices *choices, Choice choice) {
    int at = find(choices->fixed, choices->fixed_count, choice.key);
    if (at >= 0) {
        choices->fixed[at] = choice;
    } else if (choices->fixed_count < CHOICES_MAX) {
        choices->fixed[choices->fixed_count++] = choice;
    }
}

static void fix_at_random(Choices *choices, Choice choice, Rng *rng) {
    choice.answer = (choice.answer + 1 + (int)rng_below(rng, choice.count - 1)) % choice.count;
    fix(choices, choice);
}

void choices_shake(Choices *choices, uint64_t seed, int rarity) {
    Rng rng = rng_new(seed, 0);
    for (int i = 0; i < choices->asked_count; i++) {
        if (rng_below(&rng, rarity) == 0) {
            fix_at_random(choices, choices->asked[i], &rng);
        }
    }
}

/* The search */

typedef struct {
    Attempt attempt;
    void *context;
    int64_t work, budget;
    Rng rng;
    Choices first, now, trial, best;
    int now_score, best_score;
} Tuner;

static void copy(Choices *to, const Choices *from) {
    to->is_plain = from->is_plain;
    to->fixed_count = from->fixed_count;
    to->asked_count = from->asked_count;
    memcpy(to->fixed, from->fixed, (size_t)from->fixed_count * sizeof(Choice));
    memcpy(to->asked, from->asked, (size_t)from->asked_count * sizeof(Choice));
}

/* Scores the trial, and moves to it unless it is worse than `limit`. */
static void try_out(Tuner *tuner, int limit) {
    tuner->trial.asked_count = 0;
    int score = tuner->attempt(tuner->context, &tuner->trial, &tuner->work);
    tuner->work++;
    if (score != SCORE_FAILED && score <= limit) {
        copy(&tuner->now, &tuner->trial);
        tuner->now_score = score;
    }
    if (score < tuner->best_score) {
        copy(&tuner->best, &tuner->trial);
        tuner->best_score = score;
    }
}

/* The worst score to move to. Many gains need several changes, so an equal length is always taken,
 * and each step more at times. */
static int tolerance(Tuner *tuner) {
    enum { RARITY = 6 };
    int limit = tuner->now_score | (SCORE_STEP - 1);
    while (limit < SCORE_FAILED - SCORE_STEP && rng_below(&tuner->rng, RARITY) == 0) {
        limit += SCORE_STEP;
    }
    return limit;
}

/* These have many answers, of which few matter. */
static bool is_skipped(Tuner *tuner, Choice choice) {
    Ask ask = (Ask)(choice.key >> 32);
    return (ask == ASK_TASTE || ask == ASK_TASK_ORDER) && rng_below(&tuner->rng, 3) > 0;
}

/* Tries other answers to every question, one at a time and in a random order. */
static void sweep(Tuner *tuner) {
    enum { CHANGES_MAX = 4 * CHOICES_MAX };
    Choice *changes = memory_new(CHANGES_MAX * sizeof *changes);
    int count = 0;
    for (int i = 0; i < tuner->now.asked_count; i++) {
        Choice choice = tuner->now.asked[i];
        for (int answer = 0; answer < choice.count && count < CHANGES_MAX; answer++) {
            if (answer != choice.answer && !is_skipped(tuner, choice)) {
                int at = (int)rng_below(&tuner->rng, count + 1);
                changes[count++] = changes[at];
                changes[at] = (Choice){choice.key, choice.count, answer};
            }
        }
    }
    for (int i = 0; i < count && tuner->work < tuner->budget; i++) {
        if (find(tuner->now.asked, tuner->now.asked_count, changes[i].key) >= 0) {
            copy(&tuner->trial, &tuner->now);
            fix(&tuner->trial, changes[i]);
            try_out(tuner, tolerance(tuner));
        }
    }
    free(changes);
}

/* Sweeps from the first choices until that has stopped paying. */
static void descend(Tuner *tuner, int first_score) {
    enum { PATIENCE = 10 }; /* sweeps with no gain */
    copy(&tuner->now, &tuner->first);
    int least = tuner->now_score = first_score;
    for (int idle = 0; idle < PATIENCE && tuner->work < tuner->budget; idle++) {
        sweep(tuner);
        if (tuner->now_score / SCORE_STEP < least / SCORE_STEP) {
            least = tuner->now_score;
            idle = 0;
        }
    }
}

int choices_tune(Choices *choices, Attempt attempt, void *context, int64_t budget) {
    enum { WORK_OF_DESCENT = 200000 }; /* so a short program leaves most of its budget unspent */
    Tuner *tuner = memory_new(sizeof *tuner);
    tuner->attempt = attempt;
    tuner->context = context;
    tuner->budget = budget;
    tuner->rng = rng_new(1, 0);
    tuner->now_score = tuner->best_score = SCORE_FAILED;
    try_out(tuner, SCORE_FAILED);
    tuner->trial.is_plain = true;
    try_out(tuner, tuner->now_score - 1);
    copy(&tuner->first, &tuner->now);
    int first_score = tuner->now_score;
    for (int64_t spent = 0; spent < budget; spent += WORK_OF_DESCENT) {
        descend(tuner, first_score);
    }
    int score = tuner->best_score;
    copy(choices, score == SCORE_FAILED ? &tuner->trial : &tuner->best);
    free(tuner);
    return score;
}
