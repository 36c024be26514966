#include "solve/search.h"

#include "base/key_set.h"
#include "base/memory.h"
#include "rules/definition.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

/* A win in n plies from the root scores WON − n for the root's mover. */
enum { DEPTH_MAX = 48, WON = 30000, DECIDED = WON - 1000, ENTRIES_MAX = 1 << 21 };

typedef struct {
    uint64_t hash;
    int16_t low, high; /* bounds on the score, with a win counted from this position */
    int16_t depth, move;
} Entry;

typedef struct {
    const Game *game;
    const Budget *budget;
    int seat;
    Entry *table;
    size_t table_mask;
    MoveList *moves[DEPTH_MAX + 1]; /* by ply, made as they are needed */
    char *states;                   /* by ply */
    uint64_t nodes;
    int root_first, root_best;
    bool may_give_up, gave_up, was_stopped;
} Search;

static int score_line(Search *search, int ply, int depth, int alpha, int beta);

/* A decided score as it looks from `plies` earlier. */
static int seen_earlier(int score, int plies) {
    return score > DECIDED ? score - plies : score < -DECIDED ? score + plies : score;
}

static void count_node(Search *search) {
    if (++search->nodes % 4096 == 0 && !budget_goes_on(search->budget, search->nodes)) {
        search->was_stopped = true;
    }
    search->gave_up =
        search->was_stopped || (search->may_give_up && search->nodes > search->budget->nodes);
}

/* Tries the moves in a ring, from the one in *best_move, and leaves the best there. */
static int score_moves(Search *search, int ply, int depth, int alpha, int beta, int *best_move) {
    const Game *game = search->game;
    const MoveList *moves = search->moves[ply];
    char *state = search->states + (size_t)ply * game->size;
    bool is_own = game->turn(state) == search->seat;
    int first = *best_move, best = is_own ? -WON - 1 : WON + 1;
    for (int i = 0; i < moves->count && alpha < beta && !search->gave_up; i++) {
        int move = (first + i) % moves->count;
        memcpy(state + game->size, state, game->size);
        game->apply(state + game->size, &moves->items[move]);
        int score = score_line(search, ply + 1, depth - 1, alpha, beta);
        if (is_own ? score > best : score < best) {
            best = score;
            *best_move = move;
            alpha = is_own ? (int)max_int(alpha, score) : alpha;
            beta = is_own ? beta : (int)min_int(beta, score);
        }
    }
    return best;
}

static int score_line(Search *search, int ply, int depth, int alpha, int beta) {
    const Game *game = search->game;
    const void *state = search->states + (size_t)ply * game->size;
    count_node(search);
    int mover = game->turn(state);
    if (mover == TURN_OVER) {
        return game_outcome(game, state, search->seat) * (WON - ply);
    }
    size_t skipped = game->definition ? sizeof(Defined) : 0;
    uint64_t hash = hash_bytes((const char *)state + skipped, game->size - skipped);
    Entry *entry = &search->table[hash & search->table_mask];
    bool is_known = depth > 0 && ply > 0 && entry->hash == hash;
    if (is_known && entry->depth == depth) {
        int low = seen_earlier(entry->low, ply), high = seen_earlier(entry->high, ply);
        if (low >= beta || low == high || high <= alpha) {
            return low >= beta ? low : high;
        }
    }
    if (!search->moves[ply]) {
        search->moves[ply] = memory_new(sizeof(MoveList));
    }
    game_moves(game, state, search->moves[ply]);
    if (depth == 0) {
        return mover == search->seat ? search->moves[ply]->count : -search->moves[ply]->count;
    }
    int move = ply == 0 ? search->root_first : is_known ? entry->move : 0;
    int score = score_moves(search, ply, depth, alpha, beta, &move);
    int16_t from_here = (int16_t)seen_earlier(score, -ply);
    *entry = (Entry){.hash = hash,
                     .low = (int16_t)(score > alpha ? from_here : -WON),
                     .high = (int16_t)(score < beta ? from_here : WON),
                     .depth = (int16_t)depth,
                     .move = (int16_t)move};
    if (ply == 0) {
        search->root_best = move;
    }
    return score;
}

static void deepen(Search *search, Solution *solution) {
    for (int depth = 1; depth <= DEPTH_MAX && !solution->is_exact; depth++) {
        int score = score_line(search, 0, depth, -WON, WON);
        if (search->gave_up) {
            break;
        }
        search->may_give_up = true;
        search->root_first = search->root_best;
        solution->move = search->moves[0]->items[search->root_best];
        solution->depth = depth;
        if (abs(score) > DECIDED) {
            solution->is_exact = true;
            solution->value = score > 0 ? OUTCOME_WIN : OUTCOME_LOSS;
            solution->plies = WON - abs(score);
        }
    }
    solution->was_stopped = search->was_stopped;
}

void search_best(const Game *game, const void *state, const Budget *budget, Rng *rng,
                 Solution *solution) {
    size_t entries = ENTRIES_MAX;
    while (entries > 1 &&
           (entries * sizeof(Entry) > budget->memory / 2 || entries > budget->nodes)) {
        entries /= 2;
    }
    Search search = {.game = game,
                     .budget = budget,
                     .seat = game->turn(state),
                     .table = memory_new(entries * sizeof(Entry)),
                     .table_mask = entries - 1,
                     .states = memory_new((DEPTH_MAX + 1) * game->size),
                     .root_first = rng ? (int)rng_below(rng, MOVES_MAX) : 0};
    memcpy(search.states, state, game->size);
    solution->method = SOLVED_BY_SEARCH;
    deepen(&search, solution);
    for (int ply = 0; ply <= DEPTH_MAX; ply++) {
        free(search.moves[ply]);
    }
    free(search.states);
    free(search.table);
}
