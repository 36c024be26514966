/* A beam search. It walks each expression depth first, and carries the best few positions along. */
#include <stdlib.h>
#include <string.h>

#include "workshop/compile/beam.h"

enum { FORKS_MAX = 3 }; /* so deep in an expression, both orders of the operands are tried */

static void take_stock(Board *board) {
    const Puzzle *puzzle = board->puzzle;
    Progress *progress = &board->progress;
    int8_t taken[2 * VALUES_MAX + PUTS_MAX + STACK_DEPTH];
    int count = 0;
    progress->needed = 0;
    FOR_EACH_VALUE(at, board->wanted & ~progress->done) {
        const Value *value = &puzzle->values[at];
        progress->needed |= value_bit(value->a);
        taken[count++] = (int8_t)(value->op == EXPR_ELEMENT ? NO_VALUE : value->a);
        taken[count++] = value->b;
    }
    for (int i = progress->puts; i < puzzle->put_count; i++) {
        progress->needed |= value_bit(puzzle->puts[i].where);
        taken[count++] = (int8_t)puzzle->puts[i].value;
    }
    memcpy(taken + count, puzzle->exit, STACK_DEPTH);
    memset(progress->uses, 0, sizeof progress->uses);
    for (int i = 0; i < count + STACK_DEPTH; i++) {
        if (taken[i] != NO_VALUE) {
            progress->uses[taken[i]]++;
            progress->needed |= value_bit(taken[i]);
        }
    }
    progress->needed &= progress->done;
}

typedef struct {
    Board board;
    Goal goal;
} Search;

/* Leaves in search->goal the ways to get `x` and `y` there. */
static void seek(Search *search, const Beam *beam, int x, int y, bool may_swap, int moves) {
    Goal *goal = &search->goal;
    memset(goal->levels, NO_VALUE, STACK_DEPTH);
    goal->levels[0] = (int8_t)x;
    goal->levels[1] = (int8_t)y;
    goal->may_swap = may_swap;
    goal->count = 0;
    for (int i = beam_size(beam) - 1; i >= 0; i--) { /* the safe one first */
        goal_arrange(&search->board, beam_at(beam, i), goal, moves);
    }
}

static void offer_found(Search *search, Beam *beam) {
    for (int i = 0; i < search->goal.count; i++) {
        beam_offer(&search->board, beam, search->goal.found[i]);
    }
}

/* Makes every position have had the value in X, unless `is_excused`. */
static void show(Search *search, Beam *beam, int value,
                 bool (*is_excused)(const Board *, const Position *, int)) {
    Beam shown, rest;
    beam_clear(&shown);
    beam_clear(&rest);
    for (int i = 0; i < beam_size(beam); i++) {
        const Position *position = beam_at(beam, i);
        bool is_done =
            position->seen & value_bit(value) || is_excused(&search->board, position, value);
        beam_offer(&search->board, is_done ? &shown : &rest, *position);
    }
    seek(search, &rest, value, NO_VALUE, false, 1);
    offer_found(search, &shown);
    *beam = shown;
}

static bool is_needless(const Board *board, const Position *position, int value) {
    return !(position_needs(board, position) & value_bit(value));
}

/* Doing the work */

static void evaluate(Search *search, Beam *beam, int index, int forks);

static void make_pointer(Search *search, Beam *beam, int where, int forks) {
    evaluate(search, beam, where, forks);
    show(search, beam, where, position_may_point);
}

static void make_puts(Search *search, Beam *beam, int count, int forks) {
    Board *board = &search->board;
    while (board->progress.puts < count) {
        const Put *put = &board->puzzle->puts[board->progress.puts];
        make_pointer(search, beam, put->where, forks);
        evaluate(search, beam, put->value, forks);
        FOR_EACH_VALUE(element, put->spoils & board->wanted) {
            evaluate(search, beam, (int)element, forks);
            if ((int)element != put->value) {
                show(search, beam, (int)element, is_needless);
            }
        }
        board->address = put->address;
        seek(search, beam, put->value, NO_VALUE, false, 2);
        for (int i = 0; i < search->goal.count; i++) {
            move_put(board, &search->goal.found[i], put);
        }
        board->progress.puts++;
        board->progress.readable &= ~put->spoils;
        take_stock(board);
        beam_clear(beam);
        offer_found(search, beam);
    }
}

/* A store may also overwrite what is still needed, if that can be put by. */
static void offer_with_stores(Board *board, Beam *beam, Position position) {
    move_store_freely(board, &position);
    beam_offer(board, beam, position);
    for (int i = 0; i < board->puzzle->store_count; i++) {
        const Store *store = &board->puzzle->stores[i];
        if (store->value == position.stack[0] && !(position.written >> i & 1) &&
            position.seen & value_bit(store->old)) {
            move_store(board, &position, i);
            beam_offer(board, beam, position);
        }
    }
}

static bool is_done(const Board *board, int value) {
    return value == NO_VALUE || board->progress.done & value_bit(value);
}

static bool commutes(const Value *value) {
    return value->op == OP_ADD || value->op == OP_MUL;
}

/* The first operand may be pushed before the second is computed, which saves an XY. */
static void evaluate_both(Search *search, Beam *beam, const Value *value, bool is_reversed,
                          int forks) {
    enum { LIKING = 5 };
    bool is_styled = commutes(value) && search->board.puzzle->style == 1;
    is_reversed |= is_styled && is_done(&search->board, value->b);
    int first = is_reversed ? value->b : value->a, second = is_reversed ? value->a : value->b;
    evaluate(search, beam, first, forks);
    if (!is_done(&search->board, second) && (commutes(value) ? is_styled : !is_reversed)) {
        search->board.address = value->address;
        seek(search, beam, first, NO_VALUE, false, 1);
        for (int i = 0; i < search->goal.count && is_styled; i++) {
            search->goal.found[i].cost -= LIKING;
        }
        offer_found(search, beam);
    }
    evaluate(search, beam, second, forks);
}

static void evaluate(Search *search, Beam *beam, int index, int forks) {
    Board *board = &search->board;
    if (is_done(board, index)) {
        return;
    }
    const Value *value = &board->puzzle->values[index];
    if (value->op == EXPR_ELEMENT) {
        make_puts(search, beam, value->after, forks);
        board->address = value->address;
        make_pointer(search, beam, value->a, forks);
        board->progress.done |= value_bit(index);
        board->progress.readable |= value_bit(index);
        take_stock(board);
        return;
    }
    if (forks > 0 && !is_done(board, value->a) && !is_done(board, value->b)) {
        Beam other = *beam;
        Progress before = board->progress;
        evaluate_both(search, &other, value, true, forks - 1);
        board->progress = before;
        evaluate_both(search, beam, value, false, forks - 1);
        beam_offer_all(board, beam, &other);
    } else {
        evaluate_both(search, beam, value, false, forks);
    }
    board->address = value->address;
    if (value->b == NO_VALUE) {
        seek(search, beam, value->a, NO_VALUE, false, 2);
    } else {
        seek(search, beam, value->b, value->a, commutes(value), 2);
    }
    board->progress.done |= value_bit(index);
    take_stock(board);
    beam_clear(beam);
    for (int i = 0; i < search->goal.count; i++) {
        move_compute(board, &search->goal.found[i], index);
        offer_with_stores(board, beam, search->goal.found[i]);
    }
}

static void make_store(Search *search, Beam *beam, int index, bool may_wait) {
    Board *board = &search->board;
    const Store *store = &board->puzzle->stores[index];
    Beam made, rest;
    beam_clear(&made);
    beam_clear(&rest);
    for (int i = 0; i < beam_size(beam); i++) {
        const Position *position = beam_at(beam, i);
        if (may_wait || position->written >> index & 1) {
            beam_offer(board, &made, *position);
        }
        if (!(position->written >> index & 1)) {
            beam_offer(board, &rest, *position);
        }
    }
    board->address = store->address;
    if (store->old != NO_VALUE) {
        show(search, &rest, store->old, is_needless);
    }
    seek(search, &rest, store->value, NO_VALUE, false, 2);
    for (int i = 0; i < search->goal.count; i++) {
        if (!(search->goal.found[i].written >> index & 1)) {
            move_store(board, &search->goal.found[i], index);
        }
    }
    offer_found(search, &made);
    *beam = made;
}

/* The deepest value first; but at each stage the stack as it was may do better. */
static void leave(Search *search, Beam *beam) {
    const Puzzle *puzzle = search->board.puzzle;
    Goal *goal = &search->goal;
    Beam start = *beam;
    int depth = STACK_DEPTH;
    while (depth > 0 && puzzle->exit[depth - 1] == NO_VALUE) {
        depth--;
    }
    search->board.address = puzzle->address;
    for (int count = 1; count <= depth; count++) {
        memset(goal->levels, NO_VALUE, STACK_DEPTH);
        memcpy(goal->levels, puzzle->exit + depth - count, (size_t)count);
        goal->may_swap = false;
        goal->count = 0;
        for (int i = beam_size(beam) - 1; i >= 0; i--) {
            goal_arrange(&search->board, beam_at(beam, i), goal, 2);
        }
        for (int i = 0; i < beam_size(&start) && count > 1; i++) {
            goal_arrange(&search->board, beam_at(&start, i), goal, 2);
        }
        beam_clear(beam);
        offer_found(search, beam);
    }
}

/* What was typed is on the stack alone, and is safe once it has been turned through X. */
static void enter(Board *board, Beam *beam, Position position, int turns) {
    offer_with_stores(board, beam, position);
    move_store_freely(board, &position);
    Values at_risk =
        position_needs(board, &position) & ~position_at_hand(board, &position) & ~position.seen;
    for (int i = 0; i < 2 && at_risk && turns > 0; i++) {
        Position next = position;
        move_shuffle(board, &next, i == 0 ? OP_SWAP : OP_ROTATE, NO_VALUE);
        enter(board, beam, next, turns - 1);
    }
}

static void set_up(Board *board, const Puzzle *puzzle) {
    *board = (Board){.puzzle = puzzle, .address = puzzle->first_address};
    Values done = value_bit(puzzle->entry[0]);
    for (int at = 0; at < puzzle->value_count; at++) {
        const Value *value = &puzzle->values[at];
        board->numbers |= value->op == EXPR_NUMBER ? value_bit(at) : 0;
        board->homes |= value->is_home ? value_bit(at) : 0;
        done |= value->a == NO_VALUE ? value_bit(at) : 0;
    }
    for (int i = 0; i < puzzle->store_count; i++) {
        board->stored |= value_bit(puzzle->stores[i].value);
    }
    board->wanted = board->stored;
    for (int i = 0; i < puzzle->put_count; i++) {
        board->wanted |= value_bit(puzzle->puts[i].where) | value_bit(puzzle->puts[i].value);
    }
    for (int level = 0; level < STACK_DEPTH; level++) {
        board->wanted |= value_bit(puzzle->exit[level]);
    }
    for (int at = puzzle->value_count - 1; at >= 0; at--) {
        if (board->wanted & ~done & value_bit(at)) {
            board->wanted |= value_bit(puzzle->values[at].a) | value_bit(puzzle->values[at].b);
        }
    }
    board->progress.done = done;
    take_stock(board);
}

/* The cheapest; of those, one that leaves something liked. */
static const Position *best_of(const Puzzle *puzzle, const Beam *beam) {
    const Position *best = NULL;
    int least = 0;
    for (int i = 0; i < beam_size(beam); i++) {
        const Position *position = beam_at(beam, i);
        int cost = position->cost - (puzzle->liked & value_bit(position->stack[0]) ? 7 : 0) -
                   (puzzle->liked & value_bit(position->stack[1]) ? 3 : 0);
        if (!best || cost < least) {
            best = position;
            least = cost;
        }
    }
    return best;
}

Solution puzzle_solve(const Puzzle *puzzle, int64_t *work) {
    Search search;
    Board *board = &search.board;
    set_up(board, puzzle);
    Position start = {
        .is_typing = puzzle->is_typing, .seen = value_bit(puzzle->entry[0]), .trail = NOWHERE};
    memcpy(start.stack, puzzle->entry, LEVELS);
    Beam beam;
    beam_clear(&beam);
    enter(board, &beam, start, STACK_DEPTH - 1);
    for (const Task *task = puzzle->tasks; task < puzzle->tasks + puzzle->task_count; task++) {
        if (task->kind == TASK_PUT) {
            make_puts(&search, &beam, task->index + 1, FORKS_MAX);
        } else if (task->kind == TASK_STORE) {
            evaluate(&search, &beam, puzzle->stores[task->index].value, FORKS_MAX);
            make_store(&search, &beam, task->index, true);
        } else {
            evaluate(&search, &beam, task->index, FORKS_MAX);
            board->address = puzzle->address;
            seek(&search, &beam, task->index, NO_VALUE, false, 1);
            offer_found(&search, &beam);
        }
    }
    for (int i = 0; i < puzzle->store_count; i++) {
        make_store(&search, &beam, i, false);
    }
    leave(&search, &beam);
    const Position *best = best_of(puzzle, &beam);
    Solution solution = best ? position_solution(board, best) : (Solution){0};
    solution.is_found = best != NULL;
    *work += board->trail_count / 12;
    free(board->trail);
    return solution;
}
