/* Where a pass cannot tell which way gives the shorter program, it asks. Every answer gives a right
 * program, or none at all; choices_tune looks for the answers that give the shortest.
 *
 *     if (choose(choices, ASK_INLINE, place, 2, is_called_once)) …
 */
#pragma once

#include "base/common.h"

typedef enum {
    /* of the compiler's form */
    ASK_EITHER,
    ASK_INLINE,
    ASK_COPY_TAIL,
    ASK_SPLIT_TEST,
    ASK_KEEP_VARIABLE,
    ASK_JOIN_COPY,
    ASK_JOIN_STATEMENTS,
    ASK_NAME_TERM,
    ASK_REMAINDER,
    ASK_COUNTER,
    ASK_BUMP,
    ASK_POINTER,
    ASK_SHIFT,
    ASK_ARRAY_PLACE,
    /* of the stack */
    ASK_CARRY,
    ASK_TASK_ORDER,
    ASK_TEST_FORM,
    ASK_TASTE,
    ASK_STYLE,
    /* of steps */
    ASK_TAIL,
    ASK_FALL,
    ASK_RUN,
    ASK_RETURN_JUMP,
} Ask;

typedef struct {
    uint64_t key; /* the Ask, and under it the place */
    int count, answer;
} Choice;

enum { CHOICES_MAX = 512 };

/* A zeroed one gives the usual answers. */
typedef struct {
    bool is_plain; /* an answer that is not fixed is 0, with which no pass fails */
    int fixed_count, asked_count;
    Choice fixed[CHOICES_MAX];
    Choice asked[CHOICES_MAX]; /* since asked_count was last cleared */
} Choices;

/* One of 0…count − 1. `place` names the spot, and should not move when other answers change. */
int choose(Choices *choices, Ask ask, uint32_t place, int count, int usual);

/* A place made of two. */
uint32_t choices_place(uint32_t first, uint32_t second);

/* A hash of all that decides the answers to the Asks up to `last`. */
uint64_t choices_digest(const Choices *choices, Ask last);

/* A score counts so much for each step; what is left over only settles ties. */
enum { SCORE_STEP = 16, SCORE_FAILED = INT32_MAX };

/* Makes a program by the choices, and gives its score, the lower the better, or SCORE_FAILED. It
 * adds to *work what that took, in about microseconds; never read from a clock. */
typedef int (*Attempt)(void *context, Choices *choices, int64_t *work);

/* Leaves the best choices that were found within `budget` of work, and returns their score. The
 * usual and the plain answers are tried whatever the budget. */
int choices_tune(Choices *choices, Attempt attempt, void *context, int64_t budget);

/* Fixes about one in `rarity` of the questions that were asked to a random answer: for tests. */
void choices_shake(Choices *choices, uint64_t seed, int rarity);
