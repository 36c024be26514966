/* Pieces on a board as the player meets them: the picture, the rules, hints and the verdict. */
#include "games/defined/board.h"

#include <string.h>

enum { LEAPS = 0xFF00 };

bool board_advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    const BoardState *game = state;
    const GameFile *file = file_of(state);
    if (board_find_win(game, move)) {
        text_say(why, N_("This wins at once."));
        return true;
    }
    BoardRoom room;
    BoardState *passed = memcpy(&room, game, file->definition.game.size);
    passed->mover ^= 1;
    Move threat;
    if (!why || game->is_placing) {
        text_say(why, N_("Look for a square from which the other side is lost."));
    } else if (game->jumper != NO_CELL || board_must_take(game)) {
        text_say(why, N_("You have to capture."));
    } else if (board_is_checked(game, game->mover)) {
        text_say(why, N_("You are in check."));
    } else if (board_find_win(passed, &threat)) {
        text_say(why, N_("The other side threatens to win at once."));
    } else {
        text_say(why, N_("Neither side can win at once, so this comes of looking ahead."));
    }
    return false;
}

void board_verdict(const void *state, Text *out) {
    static const char *const VERDICTS[] = {[BOARD_GOAL] = N_("The goal is reached."),
                                           [BOARD_MATE] = N_("It is mate."),
                                           [BOARD_STUCK] = N_("No move is left."),
                                           [BOARD_BARE] = N_("Only the kings are left.")};
    text_add(out, tr(out->lang, VERDICTS[((const BoardState *)state)->end]));
}

static bool touches(const Move *move, int square) {
    return move && (move->arg[0] == square || move->arg[1] == square);
}

/* Where the piece on this square began the view's past. */
static int origin_of(const View *view, int square) {
    for (int i = view->move_count - 1; i >= 0; i--) {
        square = view->moves[i].arg[1] == square ? (int)view->moves[i].arg[0] : square;
    }
    return square;
}

void board_draw(const void *state, const View *view, Scene *scene) {
    const BoardState *game = state;
    const Board *board = file_of(state);
    bool is_checked = board_is_checked(game, game->mover);
    scene_grid(scene, NULL, (Grid){board->columns, board->rows, GRID_CHECKERED, MARGIN_CHESS});
    for (int cell = 0; cell < board->columns * board->rows; cell++) {
        int x = cell % board->columns, y = cell / board->columns,
            square = board_square(board, cell);
        Point at = {x, board->rows - 1 - y};
        char letter = game->cells[cell];
        const Piece *piece =
            letter == EMPTY || letter == WALL ? NULL : &board->pieces[board_index(letter)];
        bool is_attacked =
            is_checked && piece && piece->is_royal && board_is_black(letter) == game->mover;
        Role role = letter == WALL                     ? ROLE_ROCK
                    : touches(view->aim, square)       ? ROLE_AIM
                    : is_attacked                      ? ROLE_BAD
                    : touches(view_last(view), square) ? ROLE_WARNING
                                                       : ROLE_INK;
        scene_tint(scene, at, role)->spot = square;
        if (piece) {
            Item *item = scene_piece(scene, at, board_shape(piece),
                                     board_is_black(letter) ? ROLE_BLACK : ROLE_WHITE);
            item->key = origin_of(view, square);
            item->spot = square;
        } else if (letter == EMPTY && game->is_placing && board->is_home[x][y]) {
            scene_piece(scene, at, SHAPE_DOT, ROLE_AIM);
        } else if (letter == EMPTY && board->goals[x][y]) {
            scene_piece(scene, at, SHAPE_FLAG, ROLE_GOOD)->size = 0.5;
        }
    }
    if (game->jumper != NO_CELL) {
        scene_say(scene, N_("The same piece jumps again."));
    }
}

static void add_ways(Text *out, const Piece *piece, Gait gait) {
    static const char *const ARROWS[] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    for (int slides = 0, said = 0; slides < 2; slides++) {
        unsigned ways = slides ? piece->slides[gait] : piece->ways[gait] & ~piece->slides[gait];
        if (!ways) {
            continue;
        }
        text_add(out, said++ ? "," : "");
        for (int way = 0; way < COUNT_OF(ARROWS); way++) {
            if (ways >> way & 1) {
                text_printf(out, " %s", ARROWS[way]);
            }
        }
        if (ways & LEAPS) {
            text_printf(out, " %s", tr(out->lang, N_("by a knight's leap")));
        }
        if (slides) {
            text_printf(out, " %s", tr(out->lang, N_("as far as it likes")));
        }
    }
}

static void describe_piece(const Board *board, const Piece *piece, Text *out) {
    static const char *const GAIT_WORDS[] = {N_("goes to a free square"), N_("captures"),
                                             N_("captures by jumping, again and again,")};
    bool is_alike = piece->ways[GAIT_WALK] == piece->ways[GAIT_TAKE] &&
                    piece->slides[GAIT_WALK] == piece->slides[GAIT_TAKE];
    text_printf(out, "\n%c, %s:", (int)('A' + (piece - board->pieces)),
                tr(out->lang, board_piece_name(piece)));
    for (Gait gait = 0, said = 0; gait < GAITS; gait++) {
        if (piece->ways[gait] && !(is_alike && gait == GAIT_TAKE)) {
            text_printf(out, "%s %s", said++ ? ";" : "",
                        tr(out->lang, is_alike && gait == GAIT_WALK ? NC_("piece", "moves")
                                                                    : GAIT_WORDS[gait]));
            add_ways(out, piece, gait);
        }
    }
    text_add_char(out, '.');
    if (piece->becomes) {
        text_say(out, N_(" On the far rank it becomes %c."), piece->becomes);
    }
    if (piece->is_shared) {
        text_say(out, N_(" Either player may move it."));
    }
    if (piece->is_royal) {
        text_say(out, N_(" It may not be left in check, and mate wins."));
    }
}

static void describe_goals(const Board *board, char letter, Text *out) {
    Text squares = {0};
    for (int cell = 0; cell < board->columns * board->rows; cell++) {
        int x = cell % board->columns, y = cell / board->columns;
        if (board->goals[x][y] & board_goal_bit(letter)) {
            text_printf(&squares, "%s%c%d", squares.length ? ", " : "", 'a' + x, y + 1);
        }
    }
    if (squares.length) {
        text_say(out,
                 board->pieces[board_index(letter)].is_shared ? N_(" Whoever brings it to %s wins.")
                 : board_is_black(letter) ? N_(" Black wins by bringing it to %s.")
                                          : N_(" White wins by bringing it to %s."),
                 squares.bytes);
    }
    text_free(&squares);
}

void board_describe(const GameFile *file, Text *out) {
    const Board *board = (const Board *)file;
    text_say(
        out,
        file->definition.game.seat_names[0]
            ? N_("White begins. The arrows are White's; Black's point the other way, up for down.")
            : N_("The players move in turn."));
    if (board->placed) {
        text_say(out, N_(" The first move puts %c on a marked square."), board->placed);
    }
    if (board->must_take) {
        text_say(out, N_(" Whoever can capture must."));
    }
    text_add_char(out, ' ');
    file_describe_last(file, out);
    for (int i = 0; i < LETTERS; i++) {
        if (board->pieces[i].used_line) {
            describe_piece(board, &board->pieces[i], out);
            describe_goals(board, (char)('A' + i), out);
            describe_goals(board, (char)('a' + i), out);
        }
    }
}

void board_name(const void *state, Text *out) {
    const BoardState *game = state;
    const Board *board = file_of(state);
    for (int y = board->rows - 1; y >= 0; y--) {
        text_add_bytes(out, game->cells + (ptrdiff_t)y * board->columns, (size_t)board->columns);
        text_add(out, y ? "/" : "");
    }
}
