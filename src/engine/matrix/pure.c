/* What can be seen in a matrix without mixing: saddles and dominance. */
#include "engine/matrix/matrix.h"

#include <string.h>

static Fraction lesser(Fraction a, Fraction b) {
    return fraction_compare(a, b) <= 0 ? a : b;
}

static Fraction greater(Fraction a, Fraction b) {
    return fraction_compare(a, b) >= 0 ? a : b;
}

Fraction matrix_row_minimum(const Matrix *matrix, int row) {
    Fraction least = matrix->at[row][0];
    for (int column = 1; column < matrix->columns; column++) {
        least = lesser(least, matrix->at[row][column]);
    }
    return least;
}

Fraction matrix_column_maximum(const Matrix *matrix, int column) {
    Fraction most = matrix->at[0][column];
    for (int row = 1; row < matrix->rows; row++) {
        most = greater(most, matrix->at[row][column]);
    }
    return most;
}

Fraction matrix_maximin(const Matrix *matrix) {
    Fraction most = matrix_row_minimum(matrix, 0);
    for (int row = 1; row < matrix->rows; row++) {
        most = greater(most, matrix_row_minimum(matrix, row));
    }
    return most;
}

Fraction matrix_minimax(const Matrix *matrix) {
    Fraction least = matrix_column_maximum(matrix, 0);
    for (int column = 1; column < matrix->columns; column++) {
        least = lesser(least, matrix_column_maximum(matrix, column));
    }
    return least;
}

bool matrix_is_saddle(const Matrix *matrix, int row, int column) {
    return fraction_compare(matrix_row_minimum(matrix, row),
                            matrix_column_maximum(matrix, column)) == 0;
}

static void keep_all(const Matrix *matrix, Reduction *reduction) {
    reduction->strike_count = 0;
    reduction->left_count[0] = matrix->rows;
    reduction->left_count[1] = matrix->columns;
    for (int i = 0; i < MATRIX_MAX; i++) {
        reduction->left[0][i] = reduction->left[1][i] = i;
    }
}

/* Its `by` is -1 if nothing that is left dominates `own`. */
static Strike find_strike(const Matrix *matrix, const Reduction *reduction, bool is_column,
                          int own) {
    for (int place = 0; place < reduction->left_count[is_column]; place++) {
        int other = reduction->left[is_column][place];
        bool is_better = other < own, is_worse = false, has_tie = false;
        for (int j = 0; j < reduction->left_count[!is_column] && !is_worse; j++) {
            int i = reduction->left[!is_column][j];
            int gain = is_column ? fraction_compare(matrix->at[i][own], matrix->at[i][other])
                                 : fraction_compare(matrix->at[other][i], matrix->at[own][i]);
            is_better |= gain > 0;
            has_tie |= gain == 0;
            is_worse = gain < 0;
        }
        if (is_better && !is_worse) {
            return (Strike){is_column, has_tie, own, other};
        }
    }
    return (Strike){.by = -1};
}

static int find_dominating(const Matrix *matrix, bool is_column, int own) {
    Reduction whole;
    keep_all(matrix, &whole);
    return find_strike(matrix, &whole, is_column, own).by;
}

int matrix_dominating_row(const Matrix *matrix, int row) {
    return find_dominating(matrix, false, row);
}

int matrix_dominating_column(const Matrix *matrix, int column) {
    return find_dominating(matrix, true, column);
}

static void strike_side(const Matrix *matrix, Reduction *reduction, bool is_column) {
    int *left = reduction->left[is_column], *count = &reduction->left_count[is_column];
    for (int place = 0; place < *count;) {
        Strike strike = find_strike(matrix, reduction, is_column, left[place]);
        if (strike.by < 0) {
            place++;
        } else {
            reduction->strikes[reduction->strike_count++] = strike;
            memmove(left + place, left + place + 1, (--*count - place) * sizeof *left);
        }
    }
}

void matrix_reduce(const Matrix *matrix, Reduction *reduction) {
    keep_all(matrix, reduction);
    for (int before = -1; before < reduction->strike_count;) {
        before = reduction->strike_count;
        strike_side(matrix, reduction, false);
        strike_side(matrix, reduction, true);
    }
}
