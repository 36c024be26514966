/* The form cut into straight runs, and what passes from one to the next on the stack. */
#pragma once

#include "workshop/choices.h"
#include "workshop/compile/puzzle.h"

/* What a level of the stack is known to hold. */
typedef struct {
    Set variables;
    int expr; /* a number, or for X also what it was computed from; or 0 */
} Fact;

enum { CARRIED_MAX = 3 };

typedef struct {
    int first, last;          /* statements; the others follow by `next` */
    int carried[CARRIED_MAX]; /* the variable that every way in must leave in X, Y and Z; or -1 */
    Set unstored;             /* those of them that need not be in their registers */
    bool is_planned;
    Fact facts[LEVELS]; /* at its end, once it is planned */
    int test;           /* that it ends with, as it is planned */
} Run;

typedef struct {
    int from, to; /* runs */
} Link;

typedef struct {
    const Form *form;
    Ways ways;
    Run *at;
    int count;
    int *run_of; /* for each statement that is the first of one */
    Link *links; /* a call leads to its subroutine, and a return to what follows the calls */
    int link_count;
} Runs;

/* Also chooses what is carried. */
Runs runs_new(const Form *form, Choices *choices);
void runs_free(Runs *runs);

/* pose.c */

/* Fills a puzzle for the run, from what is known of the runs before it. `ends` gets the value of
 * each variable at its end. False if those after it want different things. */
bool run_pose(Runs *runs, Run *run, Choices *choices, Puzzle *puzzle, int8_t *ends);
/* Notes what the solution leaves on the stack. */
void run_learn(const Runs *runs, Run *run, const Puzzle *puzzle, const int8_t *ends,
               const int8_t *exit);
