/* The exact value of a matrix game. With the entries made whole and positive, the column player's
 * problem is to maximise Σy under A·y ≤ 1; the row player's mix is its dual. The tableau stays in
 * integers, over the last pivot as the common denominator, so every division is exact. */
#include "base/fmath.h"
#include "engine/matrix/big.h"
#include "engine/matrix/matrix.h"

#include <stdlib.h>
#include <string.h>

enum { SCALE_DIGITS_MAX = 60, LEADING_DIGITS = 17 };
enum { SCALE, SHIFT, DENOMINATOR, LEFT, RIGHT, SCALARS };

typedef struct {
    int rows, columns; /* of the game; the tableau has one more of each */
    Big *cells, *scalars;
    /* The variable of each row and column: a game's column as it is, a game's row after those. */
    int basic[MATRIX_MAX], free[MATRIX_MAX];
    bool fits; /* nothing has overflowed */
} Tableau;

static Big *cell(const Tableau *tableau, int row, int column) {
    return &tableau->cells[row * (tableau->columns + 1) + column];
}

static int count_digits(const Big *big) {
    Text digits = {0};
    big_print(&digits, big);
    int count = (int)digits.length;
    text_free(&digits);
    return count;
}

static bool find_scale(Tableau *tableau, const Matrix *matrix) {
    Big *scale = &tableau->scalars[SCALE], *bottom = &tableau->scalars[LEFT];
    Big *common = &tableau->scalars[RIGHT];
    big_set(scale, 1);
    for (int i = 0; i < matrix->rows * matrix->columns && tableau->fits; i++) {
        big_set(bottom, matrix->at[i / matrix->columns][i % matrix->columns].bottom);
        big_gcd(common, scale, bottom);
        big_divide(bottom, bottom, common);
        tableau->fits = big_multiply(scale, scale, bottom);
        if (count_digits(scale) > SCALE_DIGITS_MAX) {
            return false;
        }
    }
    return true;
}

/* Each entry becomes entry · scale + shift, of which the least is 1. */
static void fill(Tableau *tableau, const Matrix *matrix) {
    Big *shift = &tableau->scalars[SHIFT], *part = &tableau->scalars[LEFT];
    for (int i = 0; i < matrix->rows * matrix->columns; i++) {
        Fraction entry = matrix->at[i / matrix->columns][i % matrix->columns];
        Big *own = cell(tableau, i / matrix->columns, i % matrix->columns);
        big_set(part, entry.bottom);
        big_divide(own, &tableau->scalars[SCALE], part);
        big_set(part, entry.top);
        tableau->fits &= big_multiply(own, own, part);
        if (i == 0 || big_compare(own, shift) < 0) {
            big_copy(shift, own);
        }
    }
    big_set(&tableau->scalars[DENOMINATOR], 1);
    tableau->fits &= big_subtract(shift, &tableau->scalars[DENOMINATOR], shift);
    for (int row = 0; row < matrix->rows; row++) {
        tableau->basic[row] = matrix->columns + row;
        big_set(cell(tableau, row, matrix->columns), 1);
        for (int column = 0; column < matrix->columns; column++) {
            tableau->fits &= big_add(cell(tableau, row, column), cell(tableau, row, column), shift);
        }
    }
    for (int column = 0; column < matrix->columns; column++) {
        tableau->free[column] = column;
        big_set(cell(tableau, matrix->rows, column), -1);
    }
}

/* The steepest column; or after a step that gained nothing, the lowest variable, which is Bland's
 * rule against going round in circles. -1 at the optimum. */
static int entering_column(const Tableau *tableau, bool is_stalled) {
    int best = -1;
    for (int column = 0; column < tableau->columns; column++) {
        const Big *cost = cell(tableau, tableau->rows, column);
        if (big_sign(cost) < 0 &&
            (best < 0 ||
             (is_stalled ? tableau->free[column] < tableau->free[best]
                         : big_compare(cost, cell(tableau, tableau->rows, best)) < 0))) {
            best = column;
        }
    }
    return best;
}

/* There always is one, because positive entries bound the problem. */
static int leaving_row(Tableau *tableau, int column) {
    Big *left = &tableau->scalars[LEFT], *right = &tableau->scalars[RIGHT];
    int best = -1, last = tableau->columns;
    for (int row = 0; row < tableau->rows; row++) {
        if (big_sign(cell(tableau, row, column)) <= 0) {
            continue;
        }
        int order = -1;
        if (best >= 0) {
            tableau->fits &=
                big_multiply(left, cell(tableau, row, last), cell(tableau, best, column)) &&
                big_multiply(right, cell(tableau, best, last), cell(tableau, row, column));
            order = big_compare(left, right);
        }
        best = order < 0 || (order == 0 && tableau->basic[row] < tableau->basic[best]) ? row : best;
    }
    return best;
}

static void pivot(Tableau *tableau, int pivot_row, int pivot_column) {
    Big *left = &tableau->scalars[LEFT], *right = &tableau->scalars[RIGHT];
    Big *denominator = &tableau->scalars[DENOMINATOR],
        *centre = cell(tableau, pivot_row, pivot_column);
    for (int row = 0; row <= tableau->rows; row++) {
        if (row == pivot_row) {
            continue;
        }
        Big *factor = cell(tableau, row, pivot_column);
        for (int column = 0; column <= tableau->columns && tableau->fits; column++) {
            if (column != pivot_column) {
                tableau->fits = big_multiply(left, cell(tableau, row, column), centre) &&
                                big_multiply(right, cell(tableau, pivot_row, column), factor) &&
                                big_subtract(left, left, right);
                big_divide(cell(tableau, row, column), left, denominator);
            }
        }
        big_set(left, 0);
        tableau->fits &= big_subtract(factor, left, factor);
    }
    big_copy(left, centre);
    big_copy(centre, denominator);
    big_copy(denominator, left);
    int entering = tableau->free[pivot_column];
    tableau->free[pivot_column] = tableau->basic[pivot_row];
    tableau->basic[pivot_row] = entering;
}

/* False if it was stopped. */
static bool optimise(Tableau *tableau, const MatrixWatch *watch) {
    bool is_stalled = false;
    uint64_t steps = 0;
    for (int column; tableau->fits && (column = entering_column(tableau, is_stalled)) >= 0;) {
        int row = leaving_row(tableau, column);
        is_stalled = big_sign(cell(tableau, row, tableau->columns)) == 0;
        pivot(tableau, row, column);
        if (watch && !watch->go_on(watch->context, ++steps)) {
            return false;
        }
    }
    return true;
}

/* From the digits, so that both kinds of Big give the same bits. */
static double leading_part(const char *digits, size_t length, int *power) {
    double part = 0;
    size_t first = *digits == '-', used = (size_t)min_int(length, first + LEADING_DIGITS);
    for (size_t i = first; i < used; i++) {
        part = 10 * part + (digits[i] - '0');
    }
    *power = (int)(length - used);
    return first ? -part : part;
}

static Exact make_exact(const Big *top, const Big *bottom) {
    Big *parts = big_new(2);
    big_gcd(&parts[1], top, bottom);
    big_divide(&parts[0], top, &parts[1]);
    big_divide(&parts[1], bottom, &parts[1]);
    Text text = {0};
    big_print(&text, &parts[0]);
    size_t slash = text.length;
    text_add_char(&text, '/');
    big_print(&text, &parts[1]);
    big_free(parts, 2);
    int top_power, bottom_power;
    double real = leading_part(text.bytes, slash, &top_power) /
                  leading_part(text.bytes + slash + 1, text.length - slash - 1, &bottom_power);
    if (strcmp(text.bytes + slash, "/1") == 0) {
        text_truncate(&text, slash);
    }
    return (Exact){text.bytes, real * fmath_pow10(top_power - bottom_power)};
}

/* The optimum is Σy = sum / denominator, and the value of the shifted game is its inverse. */
static bool read_off(Tableau *tableau, MatrixSolution *solution) {
    Big *top = &tableau->scalars[LEFT], *bottom = &tableau->scalars[RIGHT];
    const Big *sum = cell(tableau, tableau->rows, tableau->columns);
    if (!tableau->fits || !big_multiply(top, &tableau->scalars[SHIFT], sum) ||
        !big_subtract(top, &tableau->scalars[DENOMINATOR], top) ||
        !big_multiply(bottom, &tableau->scalars[SCALE], sum)) {
        return false;
    }
    solution->value = make_exact(top, bottom);
    Big *zero = top;
    big_set(zero, 0);
    for (int i = 0; i < tableau->rows + tableau->columns; i++) {
        bool is_basic = i < tableau->rows;
        int variable = is_basic ? tableau->basic[i] : tableau->free[i - tableau->rows];
        if (variable < tableau->columns) {
            const Big *share = is_basic ? cell(tableau, i, tableau->columns) : zero;
            solution->column[variable] = make_exact(share, sum);
        } else {
            const Big *share = is_basic ? zero : cell(tableau, tableau->rows, i - tableau->rows);
            solution->row[variable - tableau->columns] = make_exact(share, sum);
        }
    }
    return true;
}

bool matrix_solve(const Matrix *matrix, const MatrixWatch *watch, MatrixSolution *solution,
                  Error *error) {
    int count = (matrix->rows + 1) * (matrix->columns + 1);
    Tableau tableau = {matrix->rows, matrix->columns, big_new(count), big_new(SCALARS),
                       .fits = true};
    *solution = (MatrixSolution){0};
    bool is_solved = find_scale(&tableau, matrix) ||
                     fail(error, 0, N_("the entries' common denominator has more than %d digits"),
                          SCALE_DIGITS_MAX);
    if (is_solved) {
        fill(&tableau, matrix);
        is_solved = optimise(&tableau, watch) || fail(error, 0, N_("the work was stopped"));
    }
    if (is_solved) {
        is_solved = read_off(&tableau, solution) ||
                    fail(error, 0,
                         N_("this matrix needs numbers of more than 128 bits; the eggog "
                            "command solves it, but the page cannot"));
    }
    big_free(tableau.cells, count);
    big_free(tableau.scalars, SCALARS);
    return is_solved;
}

void matrix_solution_free(MatrixSolution *solution) {
    free(solution->value.text);
    for (int i = 0; i < MATRIX_MAX; i++) {
        free(solution->row[i].text);
        free(solution->column[i].text);
    }
}
