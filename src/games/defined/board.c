/* The rules of pieces on a board. */
#include "games/defined/board.h"

#include <string.h>

static const Field FROM = {"from", NC_("square", "From"), .kind = FIELD_SQUARE, .min = 11,
                           .max = 99};
static const Field TO = {"to", NC_("square", "To"), .kind = FIELD_SQUARE, .min = 11, .max = 99};

typedef struct {
    uint8_t from, to, taken; /* `taken` is NO_CELL, `to`, or the cell that is jumped */
} Stride;

/* No piece reaches a cell in two ways, and a cell is reached along each way by one piece, or by a
 * slide and a jump. */
typedef struct {
    int count;
    bool has_capture;
    Stride items[BOARD_CELLS_MAX * (WAYS + WAYS / 2) * 2];
} Strides;

static const Piece *piece_at(const BoardState *game, int cell) {
    char letter = game->cells[cell];
    const Board *board = file_of(game);
    return letter == EMPTY || letter == WALL ? NULL : &board->pieces[board_index(letter)];
}

static bool belongs(const BoardState *game, int cell, int seat) {
    const Piece *piece = piece_at(game, cell);
    return piece && (piece->is_shared || board_is_black(game->cells[cell]) == seat);
}

static bool is_prey(const BoardState *game, int cell, int seat) {
    return piece_at(game, cell) && !belongs(game, cell, seat);
}

static void add(Strides *strides, int from, int to, int taken) {
    strides->items[strides->count++] = (Stride){(uint8_t)from, (uint8_t)to, (uint8_t)taken};
    strides->has_capture |= taken != NO_CELL;
}

static void add_way(const BoardState *game, int seat, int from, int way, Strides *strides) {
    const Board *board = file_of(game);
    const Piece *piece = piece_at(game, from);
    int dx = BOARD_WAYS[way][0],
        dy = BOARD_WAYS[way][1] * (board_is_black(game->cells[from]) ? -1 : 1);
    int x = from % board->columns + dx, y = from / board->columns + dy, over = NO_CELL;
    for (const uint16_t *ways = piece->ways;
         x >= 0 && x < board->columns && y >= 0 && y < board->rows;
         ways = piece->slides, x += dx, y += dy) {
        int to = y * board->columns + x;
        bool is_empty = game->cells[to] == EMPTY;
        if (over != NO_CELL) {
            if (is_empty) {
                add(strides, from, to, over);
            }
            return;
        }
        if (is_empty ? ways[GAIT_WALK] >> way & 1
                     : ways[GAIT_TAKE] >> way & 1 && is_prey(game, to, seat)) {
            add(strides, from, to, is_empty ? NO_CELL : to);
        }
        over = ways[GAIT_JUMP] >> way & 1 && is_prey(game, to, seat) ? to : NO_CELL;
        if (over == NO_CELL &&
            (!is_empty || !((piece->slides[GAIT_WALK] | piece->slides[GAIT_TAKE]) >> way & 1))) {
            return;
        }
    }
}

/* What the pieces can do, whatever becomes of a royal one. */
static void list_strides(const BoardState *game, int seat, Strides *strides) {
    const Board *board = file_of(game);
    strides->count = 0;
    strides->has_capture = false;
    for (int from = 0; from < board->columns * board->rows; from++) {
        if (belongs(game, from, seat)) {
            const uint16_t *ways = piece_at(game, from)->ways;
            for (unsigned left = ways[GAIT_WALK] | ways[GAIT_TAKE] | ways[GAIT_JUMP]; left;
                 left &= left - 1) {
                add_way(game, seat, from, __builtin_ctz(left), strides);
            }
        }
    }
}

bool board_is_checked(const BoardState *state, int seat) {
    const Board *board = file_of(state);
    if (!board->has_royal) {
        return false;
    }
    Strides strides;
    list_strides(state, 1 - seat, &strides);
    for (int i = 0; i < strides.count; i++) {
        if (strides.items[i].taken != NO_CELL &&
            piece_at(state, strides.items[i].taken)->is_royal) {
            return true;
        }
    }
    return false;
}

static BoardState *copy_of(const BoardState *game, BoardRoom *room) {
    const GameFile *file = file_of(game);
    return memcpy(room, game, file->definition.game.size);
}

static void shift(BoardState *game, Stride stride) {
    char letter = game->cells[stride.from];
    game->cells[stride.from] = EMPTY;
    if (stride.taken != NO_CELL) {
        game->cells[stride.taken] = EMPTY;
    }
    game->cells[stride.to] = letter;
}

static bool is_safe(const BoardState *game, Stride stride) {
    const Board *board = file_of(game);
    if (!board->has_royal) {
        return true;
    }
    BoardRoom room;
    BoardState *after = copy_of(game, &room);
    shift(after, stride);
    return !board_is_checked(after, game->mover);
}

static bool is_jump(Stride stride) {
    return stride.taken != NO_CELL && stride.taken != stride.to;
}

/* With `needs_one`, the list is only good for telling whether there is a move. */
static void list_legal(const BoardState *game, bool needs_one, Strides *strides) {
    const Board *board = file_of(game);
    list_strides(game, game->mover, strides);
    int count = strides->count;
    strides->count = 0;
    strides->has_capture = false;
    for (int i = 0; i < count && !(needs_one && strides->count); i++) {
        Stride stride = strides->items[i];
        if ((game->jumper == NO_CELL || (stride.from == game->jumper && is_jump(stride))) &&
            is_safe(game, stride)) {
            add(strides, stride.from, stride.to, stride.taken);
        }
    }
    if (board->must_take && strides->has_capture) {
        count = strides->count;
        strides->count = 0;
        for (int i = 0; i < count; i++) {
            strides->items[strides->count] = strides->items[i];
            strides->count += strides->items[i].taken != NO_CELL;
        }
    }
}

bool board_must_take(const BoardState *state) {
    const Board *board = file_of(state);
    Strides strides;
    list_legal(state, false, &strides);
    return board->must_take && strides.has_capture && !state->is_placing;
}

static bool can_move(const BoardState *game) {
    Strides strides;
    list_legal(game, true, &strides);
    return strides.count > 0;
}

static bool is_free_home(const BoardState *game, int cell) {
    const Board *board = file_of(game);
    return board->is_home[cell % board->columns][cell / board->columns] &&
           game->cells[cell] == EMPTY;
}

/* Two kings alone would walk for ever, unless they have somewhere to go. */
static bool is_bare(const BoardState *game) {
    const Board *board = file_of(game);
    for (int cell = 0; board->has_royal && cell < board->columns * board->rows; cell++) {
        const Piece *piece = piece_at(game, cell);
        if (board->goals[cell % board->columns][cell / board->columns] ||
            (piece && (!piece->is_royal || board_shape(piece) != SHAPE_KING))) {
            return false;
        }
    }
    return board->has_royal;
}

static BoardEnd judge(const BoardState *game) {
    return can_move(game)                        ? is_bare(game) ? BOARD_BARE : BOARD_GOES_ON
           : board_is_checked(game, game->mover) ? BOARD_MATE
                                                 : BOARD_STUCK;
}

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    BoardState *game = state;
    const Board *board = game->defined.definition = setup->definition;
    bool has_home = false;
    for (int cell = 0; cell < board->columns * board->rows; cell++) {
        game->cells[cell] =
            board->first[board->rows - 1 - cell / board->columns][cell % board->columns];
        has_home |= is_free_home(game, cell);
    }
    game->jumper = NO_CELL;
    game->is_placing = board->placed != 0;
    game->end = !game->is_placing ? judge(game) : has_home ? BOARD_GOES_ON : BOARD_STUCK;
    return true;
}

static int turn(const void *state) {
    const BoardState *game = state;
    return game->end ? TURN_OVER : game->mover;
}

static Outcome outcome(const void *state, int seat) {
    const BoardState *game = state;
    const GameFile *file = file_of(state);
    Outcome result = game->end == BOARD_STUCK  ? file->last
                     : game->end == BOARD_BARE ? OUTCOME_DRAW
                                               : OUTCOME_WIN;
    return file_outcome(1 - game->mover, result, seat);
}

static Move move_of(const Board *board, Stride stride) {
    return (Move){VERB_MOVE, {board_square(board, stride.from), board_square(board, stride.to)}};
}

static int cell_of(const Board *board, int64_t square) {
    int x = (int)square / 10 - 1, y = (int)square % 10 - 1;
    return x < board->columns && y >= 0 && y < board->rows ? y * board->columns + x : NO_CELL;
}

static void moves(const void *state, MoveList *list) {
    const BoardState *game = state;
    const Board *board = file_of(state);
    if (game->is_placing) {
        for (int cell = 0; cell < board->columns * board->rows; cell++) {
            if (is_free_home(game, cell)) {
                moves_add(list, (Move){VERB_PLACE, {board_square(board, cell)}});
            }
        }
        return;
    }
    Strides strides;
    list_legal(game, false, &strides);
    for (int i = 0; i < strides.count; i++) {
        moves_add(list, move_of(board, strides.items[i]));
    }
}

/* How the piece on `from` gets to `to`; false if it does not. */
static bool find_stride(const BoardState *game, int from, int to, Stride *stride) {
    Strides strides;
    strides.count = 0;
    strides.has_capture = false;
    for (int way = 0; way < WAYS; way++) {
        add_way(game, game->mover, from, way, &strides);
    }
    for (int i = 0; i < strides.count; i++) {
        if (strides.items[i].to == to) {
            *stride = strides.items[i];
            return true;
        }
    }
    return false;
}

static const char *refuse(const void *state, const Move *move) {
    const BoardState *game = state;
    const Board *board = file_of(state);
    int from = cell_of(board, move->arg[0]);
    int to = move->verb == VERB_PLACE ? from : cell_of(board, move->arg[1]);
    Stride stride;
    if (game->is_placing != (move->verb == VERB_PLACE)) {
        return game->is_placing ? N_("first place the piece on the board")
                                : N_("the piece is on the board already");
    }
    return from == NO_CELL || to == NO_CELL ? N_("that square is off the board")
           : game->is_placing
               ? is_free_home(game, to) ? NULL : N_("the piece starts on one of the marked squares")
           : !belongs(game, from, game->mover)     ? N_("you have no piece on that square")
           : !find_stride(game, from, to, &stride) ? N_("that piece cannot go there")
           : game->jumper != NO_CELL && (from != game->jumper || !is_jump(stride))
               ? N_("the piece that has jumped must jump again")
           : !is_safe(game, stride)                           ? N_("that leaves you in check")
           : stride.taken == NO_CELL && board_must_take(game) ? N_("you can capture, so you must")
                                                              : NULL;
}

/* Returns whether the piece has become another. */
static bool promote(BoardState *game, int cell) {
    const Board *board = file_of(game);
    char becomes = piece_at(game, cell)->becomes;
    bool is_black = board_is_black(game->cells[cell]);
    if (!becomes || cell / board->columns != (is_black ? 0 : board->rows - 1)) {
        return false;
    }
    game->cells[cell] = (char)((is_black ? 'a' : 'A') + board_index(becomes));
    return true;
}

static void apply(void *state, const Move *move) {
    BoardState *game = state;
    const Board *board = file_of(state);
    Stride stride = {NO_CELL, (uint8_t)cell_of(board, move->arg[0]), NO_CELL};
    bool has_won = false;
    if (move->verb == VERB_PLACE) {
        game->cells[stride.to] = board->placed;
        game->is_placing = false;
    } else {
        find_stride(game, stride.to, cell_of(board, move->arg[1]), &stride);
        has_won = stride.taken != NO_CELL && piece_at(game, stride.taken)->is_royal;
        shift(game, stride);
    }
    uint64_t goals = board->goals[stride.to % board->columns][stride.to / board->columns];
    has_won |= (goals & board_goal_bit(game->cells[stride.to])) != 0;
    if (!has_won && !promote(game, stride.to) && is_jump(stride)) {
        game->jumper = stride.to;
        if (can_move(game)) {
            return;
        }
    }
    game->jumper = NO_CELL;
    game->mover ^= 1;
    game->end = has_won ? BOARD_GOAL : judge(game);
}

bool board_find_win(const BoardState *state, Move *move) {
    Strides strides;
    list_legal(state, false, &strides);
    for (int i = 0; !state->is_placing && i < strides.count; i++) {
        BoardRoom room;
        BoardState *after = copy_of(state, &room);
        *move = move_of(file_of(state), strides.items[i]);
        apply(after, move);
        if (after->end && outcome(after, state->mover) == OUTCOME_WIN) {
            return true;
        }
    }
    return false;
}

static bool has_sides(const Board *board) {
    for (int i = 0; i < LETTERS; i++) {
        if (board->pieces[i].used_line && !board->pieces[i].is_shared) {
            return true;
        }
    }
    return false;
}

void board_set_rules(Board *board) {
    Game *game = &board->file.definition.game;
    board->verbs[VERB_MOVE] = (Verb){"move", N_("Move"), .args = {&FROM, &TO}};
    if (board->placed) {
        board->verbs[VERB_PLACE] = (Verb){"place", N_("Place"), .args = {&TO}};
    }
    if (has_sides(board)) {
        game->seat_names[0] = N_("White");
        game->seat_names[1] = N_("Black");
    }
    game->size =
        file_state_size(offsetof(BoardState, cells) + (size_t)board->columns * board->rows);
    game->verbs = board->verbs;
    game->start = start;
    game->turn = turn;
    game->apply = apply;
    game->draw = board_draw;
    game->outcome = outcome;
    game->verdict = board_verdict;
    game->moves = moves;
    game->refuse = refuse;
    game->advise = board_advise;
}
