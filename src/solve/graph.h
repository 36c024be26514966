/* The positions of a game with the moves between them, and their values. Private to solve/. */
#pragma once

#include "base/key_set.h"
#include "rules/game.h"
#include "solve/budget.h"

enum { PLIES_ENDLESS = (1 << 26) - 1 };

typedef struct {
    uint32_t edges_end; /* its edges begin where those of the node before it end */
    uint32_t plies : 26;
    int32_t value : 2; /* an Outcome, for seat 0 */
    uint32_t mover : 1;
    uint32_t is_over : 1;
    uint32_t is_sure : 1; /* in an unfinished graph: no unlisted position could change it */
} Node;

typedef struct {
    const Game *game;
    KeySet states;
    Node *nodes;
    uint32_t *edges; /* the number of the node that each move leads to */
    size_t node_capacity, edge_count, edge_capacity;
    size_t expanded;       /* the nodes before this one have their edges */
    size_t layer_end;      /* where the nodes of the present distance from the root end */
    int depth;             /* every line of so many plies from the root is listed */
    size_t layer_sizes[3]; /* the nodes at that distance, and at the two before it */
    bool looks_back;       /* some move leads to an earlier node */
    uint64_t tried;        /* moves, since the root was added */
    MoveList *moves;
    void *scratch;
} Graph;

typedef enum { GRAPH_FINISHED, GRAPH_PAUSED, GRAPH_TOO_LARGE, GRAPH_STOPPED } GraphStatus;

void graph_init(Graph *graph, const Game *game);
void graph_free(Graph *graph);
/* Forgets every position. */
void graph_clear(Graph *graph);

/* Adds a new position to a finished graph. Returns its number, or KEY_SET_NONE. */
int64_t graph_add_root(Graph *graph, const void *state);
/* Lists positions breadth first, and pauses once there are `pause_at`. Where the game's theory
 * says that the mover wins, only the winning moves are followed. */
GraphStatus graph_explore(Graph *graph, const Budget *budget, size_t pause_at);

static inline bool graph_is_finished(const Graph *graph) {
    return graph->expanded == graph->states.count;
}

static inline uint32_t graph_edges_begin(const Graph *graph, size_t node) {
    return node == 0 ? 0 : graph->nodes[node - 1].edges_end;
}

/* The same outcome as the other seat sees it, if `seat` is 1. */
static inline Outcome outcome_for(int seat, int outcome) {
    return (Outcome)(seat == 0 ? outcome : -outcome);
}

/* What Game.theory, or the end of the game, gives `seat`. */
Outcome theory_for(const Game *game, const void *state, int seat);

/* Orders a mover's results: quick wins, slow wins, draws, slow losses, quick losses. */
static inline int64_t node_merit(const Node *node, int mover) {
    Outcome value = outcome_for(mover, node->value);
    int64_t haste = PLIES_ENDLESS - (int64_t)node->plies;
    return value == OUTCOME_LOSS ? -1 - haste : haste + (int64_t)value * (PLIES_ENDLESS + 1);
}
