#include "workshop/compile/beam.h"

#include <string.h>

enum { SLACK = 3 * STEP_COST }; /* a position so far behind another is given up */

/* Sets the rank: the cost so far, and a guess at how the rest will differ from position to
 * position. Also forgets what no longer matters, so that equal positions look equal. False if a
 * value is lost. */
static bool judge(const Board *board, Position *position, bool *is_safe) {
    static const int WORTH[LEVELS] = {14, 14, 11, 9, 3};
    const Puzzle *puzzle = board->puzzle;
    Values needs = position_needs(board, position), at_hand = position_at_hand(board, position);
    Values unwritten = 0, on_stack = 0, covered = 0;
    int rank = position->cost;
    for (int i = 0; i < puzzle->store_count; i++) {
        Values value = value_bit(puzzle->stores[i].value) & board->progress.done;
        if (value && !(position->written >> i & 1)) {
            unwritten |= value;
            rank += STEP_COST;
        }
    }
    for (int level = 0; level < LEVELS; level++) {
        int8_t value = position->stack[level];
        int copies = 1;
        Values bit = value_bit(value);
        if (!(bit & needs)) {
            rank -= bit & puzzle->liked && level < 2 ? 5 - 2 * level : 0;
            position->stack[level] = (int8_t)(bit & puzzle->liked ? value : NO_VALUE);
            continue;
        }
        for (int lower = 0; lower < level; lower++) {
            copies += position->stack[lower] == value;
        }
        int uses = board->progress.uses[value] + ((unwritten & bit) != 0);
        rank -= copies <= uses ? WORTH[level] : 0;
        covered |= copies == uses ? bit : 0;
        on_stack |= bit;
    }
    Values at_risk = needs & ~at_hand & ~position->seen;
    rank += (STEP_COST - 2) * __builtin_popcountll(needs & ~at_hand & ~covered);
    position->rank = rank + 2 * __builtin_popcountll(at_risk);
    *is_safe = at_risk == 0;
    return (at_risk & ~on_stack) == 0;
}

static bool are_alike(const Position *a, const Position *b, Values needs) {
    return memcmp(a->stack, b->stack, LEVELS) == 0 && a->is_typing == b->is_typing &&
           a->written == b->written && ((a->saved ^ b->saved) & needs) == 0 &&
           ((a->seen ^ b->seen) & needs) == 0;
}

void beam_offer(const Board *board, Beam *beam, Position position) {
    bool is_safe;
    if (!judge(board, &position, &is_safe)) {
        return;
    }
    if (is_safe && (!beam->has_safe || position.rank < beam->safe.rank)) {
        beam->safe = position;
        beam->has_safe = true;
    }
    int worst = 0;
    for (int i = 0; i < beam->count; i++) {
        if (position.rank > beam->at[i].rank + SLACK) {
            return;
        }
        if (are_alike(&position, &beam->at[i], board->progress.needed | board->stored)) {
            beam->at[i] = position.rank < beam->at[i].rank ? position : beam->at[i];
            return;
        }
        worst = beam->at[i].rank > beam->at[worst].rank ? i : worst;
    }
    if (beam->count < BEAM_WIDTH) {
        beam->at[beam->count++] = position;
    } else if (position.rank < beam->at[worst].rank) {
        beam->at[worst] = position;
    }
}

void beam_clear(Beam *beam) {
    beam->count = 0;
    beam->has_safe = false;
}

void beam_offer_all(const Board *board, Beam *beam, const Beam *more) {
    for (int i = 0; i < beam_size(more); i++) {
        beam_offer(board, beam, *beam_at(more, i));
    }
}

static bool reaches(const Goal *goal, const int8_t *stack) {
    const int8_t *levels = goal->levels;
    if (goal->may_swap && stack[0] == levels[1] && stack[1] == levels[0]) {
        return true;
    }
    for (int level = 0; level < STACK_DEPTH; level++) {
        if (levels[level] != NO_VALUE && levels[level] != stack[level]) {
            return false;
        }
    }
    return true;
}

static bool may_end_with(const Goal *goal, int x, int y) {
    const int8_t *levels = goal->levels;
    return ((levels[0] == NO_VALUE || levels[0] == x) &&
            (levels[1] == NO_VALUE || levels[1] == y)) ||
           (goal->may_swap && levels[0] == y && levels[1] == x);
}

void goal_arrange(Board *board, const Position *from, Goal *goal, int moves) {
    if (reaches(goal, from->stack) && goal->count < FOUND_MAX) {
        goal->found[goal->count++] = *from;
    }
    if (moves == 0) {
        return;
    }
    const int8_t *stack = from->stack;
    const struct {
        int code, x, y;
    } SHUFFLES[] = {{OP_ENTER, stack[0], stack[0]},
                    {OP_SWAP, stack[1], stack[0]},
                    {OP_LAST_X, stack[LEVEL_X1], stack[0]},
                    {OP_ROTATE, stack[1], stack[2]}};
    for (int i = 0; i < COUNT_OF(SHUFFLES); i++) {
        bool is_idle =
            SHUFFLES[i].x == NO_VALUE && SHUFFLES[i].y == NO_VALUE && goal->levels[0] >= 0;
        if (moves > 1 ? !is_idle : may_end_with(goal, SHUFFLES[i].x, SHUFFLES[i].y)) {
            Position next = *from;
            move_shuffle(board, &next, SHUFFLES[i].code, NO_VALUE);
            goal_arrange(board, &next, goal, moves - 1);
        }
    }
    for (int level = 0; level < 2; level++) {
        int8_t value = goal->levels[level];
        if (value == NO_VALUE || (level == 1 && value == goal->levels[0])) {
            continue;
        }
        Position next = *from;
        if ((moves > 1 || may_end_with(goal, value, stack[0])) && move_fetch(board, &next, value)) {
            goal_arrange(board, &next, goal, moves - 1);
        }
        if (board->numbers & value_bit(value) && board->puzzle->values[value].number.bits == 0) {
            next = *from;
            move_shuffle(board, &next, OP_CLEAR, value);
            goal_arrange(board, &next, goal, moves - 1);
        }
    }
}
