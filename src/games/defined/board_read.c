/*   board  = "board" RANK {"/" RANK}        from the top; a letter, "." or "*" for each cell
 *   piece  = "piece" LETTER SHAPE {gait WAY {WAY} | "becomes" LETTER | "shared" | "royal"}
 *   gait   = "moves" | "walks" | "takes" | "jumps"
 *   WAY    = ("n" | "ne" | … | "straight" | "diagonal" | "all" | "knight") ["+"]
 *   goal   = "goal" LETTER squares
 *   place  = "place" LETTER squares
 *   must   = "must take"
 *   squares = SQUARE [".." SQUARE] {…} */
#include "base/lines.h"
#include "base/utf8.h"
#include "games/defined/board.h"
#include "rules/referee.h"

#include <string.h>

enum { LINE_BOARD, LINE_PIECE, LINE_GOAL, LINE_PLACE };
enum { STRAIGHT = 0x55, DIAGONAL = 0xAA, ALL = 0xFF, LEAPS = 0xFF00, NORTH = 1, FORWARD = 0x82 };
enum { CLAUSE_MOVES = GAITS, CLAUSE_BECOMES, CLAUSE_SHARED, CLAUSE_ROYAL };

#define CLAUSES "walks, takes, jumps, moves, becomes, shared, royal"
#define WAY_WORDS "n, ne, e, se, s, sw, w, nw, straight, diagonal, all, knight"
#define SHAPE_WORDS "king, queen, rook, bishop, knight, pawn, man, crowned, wolf, goat"
/* These letters need no line of their own. */
#define CHESS_LETTERS "KQRBNP"

const int BOARD_WAYS[WAYS][2] = {{0, 1},   {1, 1},   {1, 0},  {1, -1}, {0, -1}, {-1, -1},
                                 {-1, 0},  {-1, 1},  {1, 2},  {2, 1},  {2, -1}, {1, -2},
                                 {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

/* With the moves that each has unless the file gives others. */
static const struct {
    const char *name;
    Shape shape;
    uint16_t ways[GAITS];
    bool slides;
} SHAPES[] = {
    {NC_("piece", "king"), SHAPE_KING, {ALL, ALL}, false},
    {NC_("piece", "queen"), SHAPE_QUEEN, {ALL, ALL}, true},
    {NC_("piece", "rook"), SHAPE_ROOK, {STRAIGHT, STRAIGHT}, true},
    {NC_("piece", "bishop"), SHAPE_BISHOP, {DIAGONAL, DIAGONAL}, true},
    {NC_("piece", "knight"), SHAPE_KNIGHT, {LEAPS, LEAPS}, false},
    {NC_("piece", "pawn"), SHAPE_PAWN, {NORTH, FORWARD}, false},
    {NC_("piece", "man"), SHAPE_DISC, {FORWARD, 0, FORWARD}, false},
    {NC_("piece", "crowned man"), SHAPE_STAR, {DIAGONAL, 0, DIAGONAL}, false},
    {NC_("piece", "wolf"), SHAPE_WOLF, {FORWARD}, false},
    {NC_("piece", "goat"), SHAPE_GOAT, {DIAGONAL}, false},
};

Shape board_shape(const Piece *piece) {
    return SHAPES[piece->shape].shape;
}

const char *board_piece_name(const Piece *piece) {
    return SHAPES[piece->shape].name;
}

static bool is_letter(char sign) {
    return board_is_black(sign) || (sign >= 'A' && sign <= 'Z');
}

static void note_use(Board *board, char letter, int line) {
    Piece *piece = &board->pieces[board_index(letter)];
    piece->used_line = piece->used_line ? piece->used_line : line;
}

static bool read_letter(const FileLine *line, const char *word, char *letter, Error *error) {
    *letter = word[0];
    return (is_letter(word[0]) && !word[1]) ||
           fail(error, line->number, N_("'%s' will not do here: a piece is one Latin letter"),
                excerpt(word).text);
}

static bool end_rank(Board *board, int length, const FileLine *line, Error *error) {
    if (length == 0 || (board->rows > 0 && length != board->columns)) {
        return fail(error, line->number,
                    N_("every rank of the board needs as many cells as the first"));
    }
    board->columns = length;
    board->rows++;
    return true;
}

/* A word processor turns three dots into one sign. */
static bool read_board(GameFile *file, const FileLine *line, Error *error) {
    Board *board = (Board *)file;
    int length = 0;
    for (int i = 1; i < line->count; i++) {
        for (const char *at = line->words[i], *start = at; *at; start = at) {
            uint32_t sign = utf8_next(&at);
            char cell = sign == U'…' ? EMPTY : *start;
            int count = sign == U'…' ? 3 : 1;
            if (cell == '/') {
                if (!end_rank(board, length, line, error)) {
                    return false;
                }
                length = 0;
            } else if (cell != EMPTY && cell != WALL && !is_letter(cell)) {
                return fail(error, line->number,
                            N_("'%.*s' is no cell: write a Latin letter, a dot, or * for a wall"),
                            (int)(at - start), start);
            } else if (length + count > BOARD_SIDE_MAX || board->rows == BOARD_SIDE_MAX) {
                return fail(error, line->number, N_("a side of the board has at most %d cells"),
                            BOARD_SIDE_MAX);
            } else {
                memset(board->first[board->rows] + length, cell, (size_t)count);
                length += count;
                if (is_letter(cell)) {
                    note_use(board, cell, line->number);
                }
            }
        }
    }
    return end_rank(board, length, line, error);
}

static bool read_way(Piece *piece, int clause, char *word, const FileLine *line, Error *error) {
    static const uint16_t GROUPS[] = {STRAIGHT, DIAGONAL, ALL, LEAPS};
    size_t length = strlen(word);
    bool slides = length > 1 && word[length - 1] == '+';
    word[length - slides] = '\0';
    int way = file_choose(line, word, WAY_WORDS, error);
    if (way < 0) {
        return false;
    }
    uint16_t ways = way < 8 ? (uint16_t)(1 << way) : GROUPS[way - 8];
    for (int gait = 0; gait < GAITS; gait++) {
        if (gait == clause || (clause == CLAUSE_MOVES && gait != GAIT_JUMP)) {
            piece->ways[gait] |= ways;
            piece->slides[gait] |= slides ? ways : 0;
        }
    }
    return clause != GAIT_JUMP || (!slides && ways != LEAPS) ||
           fail(error, line->number,
                N_("a jump goes over a neighbour: it takes no + and no knight"));
}

static bool read_clause(Board *board, Piece *piece, const FileLine *line, int *at, Error *error) {
    const char *word = line->words[(*at)++];
    int clause = file_choose(line, word, CLAUSES, error), first = *at;
    piece->is_shared |= clause == CLAUSE_SHARED;
    piece->is_royal |= clause == CLAUSE_ROYAL;
    if (clause < 0 || clause >= CLAUSE_SHARED) {
        return clause >= 0;
    }
    for (; *at < line->count && file_choose(line, line->words[*at], CLAUSES, NULL) < 0; ++*at) {
        if (clause != CLAUSE_BECOMES) {
            if (!read_way(piece, clause, line->words[*at], line, error)) {
                return false;
            }
        } else if (piece->becomes) {
            return fail(error, line->number, N_("write it so: %s %s"), word, "LETTER");
        } else if (read_letter(line, line->words[*at], &piece->becomes, error)) {
            note_use(board, piece->becomes, line->number);
            piece->becomes = (char)('A' + board_index(piece->becomes));
        } else {
            return false;
        }
    }
    return *at > first || fail(error, line->number, N_("write it so: %s %s"), word,
                               clause == CLAUSE_BECOMES ? "LETTER" : "WAY…");
}

static void give_usual_ways(Piece *piece) {
    if (!(piece->ways[GAIT_WALK] | piece->ways[GAIT_TAKE] | piece->ways[GAIT_JUMP])) {
        for (int gait = 0; gait < GAITS; gait++) {
            piece->ways[gait] = SHAPES[piece->shape].ways[gait];
            piece->slides[gait] = SHAPES[piece->shape].slides ? piece->ways[gait] : 0;
        }
    }
}

static bool read_piece(GameFile *file, const FileLine *line, Error *error) {
    Board *board = (Board *)file;
    char letter;
    if (!read_letter(line, line->words[1], &letter, error)) {
        return false;
    }
    Piece *piece = &board->pieces[board_index(letter)];
    if (piece->line) {
        return fail(
            error, line->number,
            N_("line %d gives this piece already, for both its capital and its small letter"),
            piece->line);
    }
    piece->line = line->number;
    piece->shape = file_choose(line, line->words[2], SHAPE_WORDS, error);
    bool is_read = piece->shape >= 0;
    for (int at = 3; is_read && at < line->count;) {
        is_read = read_clause(board, piece, line, &at, error);
    }
    return is_read && (!piece->is_royal || !piece->is_shared ||
                       fail(error, line->number, N_("a shared piece cannot be royal")));
}

static bool read_square(Board *board, const FileLine *line, const char *word, int *x, int *y,
                        Error *error) {
    int64_t square = 0;
    if (!field_parse(&(Field){.kind = FIELD_SQUARE}, word, &square, NULL)) {
        return fail(error, line->number, N_("'%s' is no square: write one such as c3, or a1..c3"),
                    excerpt(word).text);
    }
    *x = (int)square / 10 - 1;
    *y = (int)square % 10 - 1;
    board->widest_line = *x >= board->widest ? line->number : board->widest_line;
    board->highest_line = *y >= board->highest ? line->number : board->highest_line;
    board->widest = (int)max_int(board->widest, *x + 1);
    board->highest = (int)max_int(board->highest, *y + 1);
    return true;
}

static bool read_squares(GameFile *file, const FileLine *line, Error *error) {
    Board *board = (Board *)file;
    bool is_goal = utf8_alike(line->words[0], "goal");
    char letter;
    if (!read_letter(line, line->words[1], &letter, error)) {
        return false;
    }
    note_use(board, letter, line->number);
    board->placed = is_goal ? board->placed : letter;
    for (int i = 2; i < line->count; i++) {
        const char *end = file_cut_range(line->words[i]);
        int x1 = 0, y1 = 0, x2 = 0, y2 = 0;
        if (!read_square(board, line, line->words[i], &x1, &y1, error) ||
            !read_square(board, line, end, &x2, &y2, error)) {
            return false;
        }
        for (int64_t x = min_int(x1, x2); x <= max_int(x1, x2); x++) {
            for (int64_t y = min_int(y1, y2); y <= max_int(y1, y2); y++) {
                board->goals[x][y] |= is_goal ? board_goal_bit(letter) : 0;
                board->is_home[x][y] |= !is_goal;
            }
        }
    }
    return true;
}

static bool read_must(GameFile *file, const FileLine *line, Error *error) {
    ((Board *)file)->must_take = true;
    return file_choose(line, line->words[1], "take", error) == 0;
}

static bool finish_pieces(Board *board, Error *error) {
    for (int i = 0; i < LETTERS; i++) {
        Piece *piece = &board->pieces[i];
        const char *known = strchr(CHESS_LETTERS, 'A' + i);
        if (!piece->line && piece->used_line && !known) {
            return fail(error, piece->used_line, N_("no line says what %c is; add: piece %c SHAPE"),
                        'A' + i, 'A' + i);
        }
        if (piece->line && !piece->used_line) {
            return fail(error, piece->line, N_("the piece %c never comes on the board"), 'A' + i);
        }
        piece->shape =
            !piece->line && known ? (int)strcspn(CHESS_LETTERS, (char[]){*known, 0}) : piece->shape;
        give_usual_ways(piece);
        board->has_royal |= piece->is_royal;
    }
    return true;
}

static bool check_start(const Board *board, const int *lines, Error *error) {
    const Game *game = &board->file.definition.game;
    BoardRoom room;
    const BoardState *state = (const BoardState *)&room;
    game_start(game, &(Setup){0}, &room, NULL);
    if (board->placed && state->end) {
        return fail(error, lines[LINE_PLACE], N_("none of these squares is free"));
    }
    return !board_is_checked(state, 1) ||
           fail(error, lines[LINE_BOARD], N_("Black is in check, and White moves first"));
}

static bool finish(GameFile *file, const int *lines, Error *error) {
    Board *board = (Board *)file;
    if (board->widest > board->columns || board->highest > board->rows) {
        return fail(error,
                    board->widest > board->columns ? board->widest_line : board->highest_line,
                    N_("that square is off the board"));
    }
    if (!finish_pieces(board, error)) {
        return false;
    }
    file->last = board->has_royal && !file->last_line ? OUTCOME_DRAW : file->last;
    board_set_rules(board);
    return check_start(board, lines, error);
}

const FileKindRules BOARD_KIND = {
    .id = "board",
    .size = sizeof(Board),
    .statements =
        (const Statement[]){
            {"board", "RANK/RANK…", 1, ANY_COUNT, .repeats = true, .is_needed = true, read_board},
            {"piece", "LETTER SHAPE …", 2, ANY_COUNT, .repeats = true, .read = read_piece},
            {"goal", "LETTER SQUARE…", 2, ANY_COUNT, .repeats = true, .read = read_squares},
            {"place", "LETTER SQUARE…", 2, ANY_COUNT, .read = read_squares},
            {"must", "take", 1, 1, .read = read_must},
            {0}},
    .finish = finish,
    .describe = board_describe,
    .name = board_name,
};
