#include "solve/lines.h"

#include "base/memory.h"

#include <stdlib.h>

enum { UNSEEN, ON_PATH, DONE };
static const uint32_t CUT = UINT32_MAX;

static uint32_t edges_begin(const Lines *lines, uint32_t fork) {
    return fork == 0 ? 0 : lines->forks[fork - 1].edges_end;
}

/* Walks depth first, cuts the edges that close cycles, and returns the forks so that each comes
 * before all that it leads to. */
static uint32_t *sort_forks(Lines *lines) {
    size_t left = lines->fork_count, depth = 1;
    uint32_t *order = memory_new(left * sizeof *order);
    uint32_t *path = memory_new(left * sizeof *path);
    uint32_t *followed = memory_new(left * sizeof *followed);
    uint8_t *marks = memory_new(left);
    marks[0] = ON_PATH;
    while (depth > 0) {
        uint32_t fork = path[depth - 1];
        uint32_t edge = edges_begin(lines, fork) + followed[fork]++;
        if (edge == lines->forks[fork].edges_end) {
            marks[fork] = DONE;
            order[--left] = fork;
            depth--;
        } else if (marks[lines->edges[edge].fork] == ON_PATH) {
            lines->edges[edge].fork = CUT;
            lines->forks[fork].tallies[TALLY_ENDLESS] += lines->edges[edge].times;
            lines->forks[fork].tallies[TALLY_DRAWS] += lines->edges[edge].times;
        } else if (marks[lines->edges[edge].fork] == UNSEEN) {
            marks[lines->edges[edge].fork] = ON_PATH;
            path[depth++] = lines->edges[edge].fork;
        }
    }
    free(path);
    free(followed);
    free(marks);
    return order;
}

/* Hands the ways to a fork on to the tallies and to the forks after it, and leaves none. */
static void pass_on(const Lines *lines, uint32_t at, Tally *ways, Tally *onward, Tally *tallies) {
    const Fork *fork = &lines->forks[at];
    for (int kind = 0; kind < TALLY_LINES; kind++) {
        tally_add(&tallies[kind], ways, fork->tallies[kind]);
    }
    for (uint32_t edge = edges_begin(lines, at); edge < fork->edges_end; edge++) {
        if (lines->edges[edge].fork != CUT) {
            tally_add(&onward[lines->edges[edge].fork], ways, lines->edges[edge].times);
        }
    }
    tally_free(ways);
}

static void add_up(Tally tallies[TALLY_KINDS]) {
    for (int kind = TALLY_LOSSES; kind <= TALLY_FAULTS; kind++) {
        tally_add(&tallies[TALLY_LINES], &tallies[kind], 1);
    }
}

void lines_count(Lines *lines, Tally tallies[TALLY_KINDS]) {
    uint32_t *order = sort_forks(lines);
    Tally *ways = memory_new(lines->fork_count * sizeof *ways);
    tally_set_one(&ways[0]);
    for (size_t i = 0; i < lines->fork_count; i++) {
        pass_on(lines, order[i], &ways[order[i]], ways, tallies);
    }
    add_up(tallies);
    free(ways);
    free(order);
}

void lines_count_rounds(const Lines *lines, int rounds, Tally tallies[TALLY_KINDS]) {
    size_t count = lines->fork_count;
    Tally *both = memory_new(2 * count * sizeof *both);
    tally_set_one(&both[0]);
    for (int round = 0; round <= rounds + 1; round++) {
        Tally *ways = both + round % 2 * count, *onward = both + (round + 1) % 2 * count;
        for (uint32_t at = 0; at < count; at++) {
            if (round > rounds) {
                tally_add(&tallies[TALLY_WINS], &ways[at], 1);
                tally_free(&ways[at]);
            } else if (ways[at].count > 0) {
                pass_on(lines, at, &ways[at], onward, tallies);
            }
        }
    }
    add_up(tallies);
    free(both);
}

void lines_free(Lines *lines) {
    free(lines->forks);
    free(lines->edges);
    *lines = (Lines){0};
}
