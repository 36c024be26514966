/* The lines of an audit as a graph, and their count. */
#pragma once

#include "solve/audit.h"

/* One exchange, and through its fork all the way to it from the start. */
typedef struct {
    uint32_t fork, option; /* the number of the opponent's move there */
    uint32_t plies;        /* from the start */
    uint32_t seed;         /* that gives the lots drawn so far */
} Way;

typedef struct {
    uint32_t fork, times;
} Edge;

/* A state in which the opponent is to move. Fork 0 is the start, before anyone has moved. */
typedef struct {
    Way way;                       /* the first here */
    uint32_t edges_end;            /* its edges begin where those of the fork before it end */
    uint32_t tallies[TALLY_LINES]; /* what comes of its moves before the next fork */
} Fork;

typedef struct {
    Fork *forks;
    Edge *edges; /* the forks that moves lead to */
    size_t fork_count, fork_capacity, edge_count, edge_capacity;
} Lines;

/* Counts the lines from fork 0 into zeroed tallies. An edge that closes a cycle ends its line, and
 * is added to its fork's TALLY_ENDLESS. */
void lines_count(Lines *lines, Tally tallies[TALLY_KINDS]);
/* The same where the lines that outlast so many moves of the opponent are won, and none is cut. */
void lines_count_rounds(const Lines *lines, int rounds, Tally tallies[TALLY_KINDS]);
void lines_free(Lines *lines);
