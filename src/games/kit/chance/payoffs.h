/* A matrix game played for many rounds. Seat 0 picks a row in secret, seat 1 a column, and seat 1
 * pays the entry. */
#pragma once

#include "engine/matrix/matrix.h"
#include "games/kit/chance/rounds.h"

enum { PAYOFFS_MAX = 50, PAYOFFS_LABEL_SIZE = 64, PAYOFFS_ROUNDS_MAX = 100, PAYOFFS_NONE = -1 };
enum { PAYOFFS_ROWS, PAYOFFS_COLUMNS }; /* the seats and their verbs */

/* "14/9" where that fits, and else "≈0.123457". */
typedef struct {
    char text[32];
} ShortExact;

typedef struct {
    Rounds rounds;
    int32_t count[2], last[2]; /* of rows and of columns */
    int32_t has_row, row;
    struct {
        int64_t top, bottom;
    } at[PAYOFFS_MAX][PAYOFFS_MAX];
    double mix[2][PAYOFFS_MAX];
    ShortExact value, shares[2][PAYOFFS_MAX];
    char labels[2][PAYOFFS_MAX][PAYOFFS_LABEL_SIZE]; /* a longer one ends in … */
} Payoffs;

/* Reads and solves the text of a matrix. `is_released` is matrix_read's. */
bool payoffs_start(Payoffs *game, const char *text, bool is_released, int rounds, Error *error);
int payoffs_turn(const void *state);
/* Makes the move of a row or a column, counted from 0. */
void payoffs_choose(Payoffs *game, int index);
void payoffs_conceal(void *state, int seat);
/* A row or a column for the seat to move, drawn by its best mix. */
int payoffs_advise(const Payoffs *game, Rng *rng, Text *why);

/* The spot of a row's or a column's label. */
int payoffs_spot(int seat, int index);
typedef enum { PAYOFFS_BARE, PAYOFFS_WITH_MIXES, PAYOFFS_WITH_STRIKES } PayoffsDetail;

/* Adds the table with its bounds, saddles and last cell; with more detail, the mixes and the value;
 * and then what dominance strikes out. `names`, unless it is NULL, stands in for the labels of the
 * rows and of the columns. */
void payoffs_draw(const Payoffs *game, const Choice *const *names, PayoffsDetail detail,
                  Scene *scene);
/* Adds how the game is solved by hand: games/kit/chance/working.h. */
void payoffs_draw_working(const Payoffs *game, const Choice *const *names, Scene *scene);
