/* Zero-sum games in a table: what the column player pays the row player. */
#pragma once

#include "base/lines.h"
#include "engine/matrix/fraction.h"

enum { MATRIX_MAX = 100, MATRIX_LABEL_SIZE = 256 };

/* 370 KB. */
typedef struct {
    int rows, columns;
    Fraction at[MATRIX_MAX][MATRIX_MAX];
    char row_labels[MATRIX_MAX][MATRIX_LABEL_SIZE]; /* the file's, or "1", "2"… */
    char column_labels[MATRIX_MAX][MATRIX_LABEL_SIZE];
    bool has_pairs; /* the file gave both players' payoffs, which add up to `pair_sum` */
    Fraction pair_sum;
    int margin_columns; /* of minima or sums, which were checked and left out */
    Account account;
} Matrix;

#define MATRIX_FORMATS "csv, semicolons, tsv, bars, spaces, brackets, latex, nfg"

/* Reads any form of docs/matrix-games.md. `is_released` is for the text in a save of rules 1, which
 * is read as it was when the game was played. */
bool matrix_read(Matrix *matrix, const char *text, bool is_released, Error *error);
/* Whether the text begins as only a matrix does: Gambit's, LaTeX's or in square brackets. */
bool matrix_has_signature(const char *text);
/* "3×4", for an Account. */
void matrix_say_size(const Matrix *matrix, Text *out);

/* The entry at `place` in the row `line`, or else in that column. */
static inline double matrix_along(const Matrix *matrix, bool is_row, int line, int place) {
    return fraction_real(is_row ? matrix->at[line][place] : matrix->at[place][line]);
}

/* An exact number of any size. */
typedef struct {
    char *text; /* "14/9", "-2" */
    double real;
} Exact;

typedef struct {
    Exact value;
    Exact row[MATRIX_MAX], column[MATRIX_MAX]; /* a best mix for each player */
} MatrixSolution;

/* Told the count of steps after each one; false stops the work. */
typedef struct {
    bool (*go_on)(void *context, uint64_t steps);
    void *context;
} MatrixWatch;

/* Fails only where the numbers grow too large, or `watch`, which may be NULL, stops it. On success,
 * call matrix_solution_free. */
bool matrix_solve(const Matrix *matrix, const MatrixWatch *watch, MatrixSolution *solution,
                  Error *error);
void matrix_solution_free(MatrixSolution *solution);

Fraction matrix_row_minimum(const Matrix *matrix, int row);
Fraction matrix_column_maximum(const Matrix *matrix, int column);
/* What the row player can be sure of without chance, and what the column player can hold it to. */
Fraction matrix_maximin(const Matrix *matrix);
Fraction matrix_minimax(const Matrix *matrix);
/* The least of its row and the greatest of its column. */
bool matrix_is_saddle(const Matrix *matrix, int row, int column);
/* A row that is nowhere worse than this one, or -1. Of equal rows the first dominates the rest. */
int matrix_dominating_row(const Matrix *matrix, int row);
int matrix_dominating_column(const Matrix *matrix, int column);

/* A row or a column that another is nowhere worse than, among those still standing. */
typedef struct {
    bool is_column;
    bool has_tie; /* the other is not better everywhere */
    int index, by;
} Strike;

/* What is left when dominated rows and columns are struck out in turn. It has the same value. */
typedef struct {
    Strike strikes[2 * MATRIX_MAX];
    int strike_count;
    int left[2][MATRIX_MAX], left_count[2]; /* of rows, and of columns */
} Reduction;

void matrix_reduce(const Matrix *matrix, Reduction *reduction);
