/* A game file of the kind `board`. Private to this folder. A piece is its letter: a capital is the
 * first player's, White's. A cell counts from a1 along the ranks. */
#pragma once

#include "games/defined/file.h"

enum { BOARD_SIDE_MAX = 9, BOARD_CELLS_MAX = 81, LETTERS = 26, WAYS = 16 };
enum { EMPTY = '.', WALL = '*', NO_CELL = 255 };
enum { VERB_MOVE, VERB_PLACE };

/* Clockwise from White's forward, then the knight's leaps. Black's are mirrored top to bottom. */
extern const int BOARD_WAYS[WAYS][2];

typedef enum { GAIT_WALK, GAIT_TAKE, GAIT_JUMP, GAITS } Gait;

typedef struct {
    int shape;                           /* an index into the shapes of board_read.c */
    uint16_t ways[GAITS], slides[GAITS]; /* a bit for each way */
    char becomes;                        /* a capital, or 0 */
    bool is_shared, is_royal;
    int line;      /* that defines it; 0 if none does */
    int used_line; /* the first that needs it; 0 if none does */
} Piece;

typedef struct {
    GameFile file;
    int columns, rows;
    char first[BOARD_SIDE_MAX][BOARD_SIDE_MAX]; /* as the file draws it */
    Piece pieces[LETTERS];
    /* By column and rank from 0. A bit for each letter of White, and 32 up for Black. */
    uint64_t goals[BOARD_SIDE_MAX][BOARD_SIDE_MAX];
    bool is_home[BOARD_SIDE_MAX][BOARD_SIDE_MAX];
    char placed; /* the piece that the first move puts on a home square, or 0 */
    int widest, highest, widest_line, highest_line; /* of the squares that are named */
    bool must_take, has_royal;
    Verb verbs[3];
} Board;

typedef struct {
    Defined defined;
    uint8_t mover, is_placing;
    uint8_t jumper; /* the cell of a piece that must jump again, or NO_CELL */
    uint8_t end;    /* a BoardEnd */
    char cells[];
} BoardState;

typedef enum { BOARD_GOES_ON, BOARD_GOAL, BOARD_MATE, BOARD_STUCK, BOARD_BARE } BoardEnd;

/* Room for any state. */
typedef struct {
    Defined room[(sizeof(BoardState) + BOARD_CELLS_MAX) / sizeof(Defined) + 1];
} BoardRoom;

static inline bool board_is_black(char letter) {
    return letter >= 'a' && letter <= 'z';
}

static inline int board_index(char letter) {
    return letter - (board_is_black(letter) ? 'a' : 'A');
}

static inline uint64_t board_goal_bit(char letter) {
    return UINT64_C(1) << (board_index(letter) + 32 * board_is_black(letter));
}

static inline int board_square(const Board *board, int cell) {
    return 10 * (cell % board->columns + 1) + cell / board->columns + 1;
}

/* board_read.c */
Shape board_shape(const Piece *piece);
/* Marked. */
const char *board_piece_name(const Piece *piece);

/* board.c fills the hooks, but for those of board_words.c. */
void board_set_rules(Board *board);
bool board_is_checked(const BoardState *state, int seat);
/* Whether the side to move has to capture. */
bool board_must_take(const BoardState *state);
/* Finds a move that wins at once. */
bool board_find_win(const BoardState *state, Move *move);

/* board_words.c */
bool board_advise(const void *state, Rng *rng, Move *move, Text *why);
void board_draw(const void *state, const View *view, Scene *scene);
void board_verdict(const void *state, Text *out);
void board_describe(const GameFile *file, Text *out);
void board_name(const void *state, Text *out);
