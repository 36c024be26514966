#include "engine/matrix/margins.h"

#include "base/fmath.h"
#include "engine/matrix/label.h"

enum { IS_LEAST = 1, IS_MOST = 2, IS_SUM = 4, IS_MEAN = 8, IS_ANY = 15 };

/* What a textbook puts after the rows, and under the columns. Other summaries may well be names of
 * strategies: low, mid, max. */
static const char *const MINIMA[] = {"min", "minimum", "minima",  "maximin", "α",
                                     "αi",  "мин",     "минимум", NULL};
static const char *const MAXIMA[] = {"max", "maximum", "maxima",   "minimax", "β",
                                     "βj",  "макс",    "максимум", NULL};

/* What the entry at `place` of a row, for a margin that is a column, or of a column is to the first
 * `length`. A mean may be rounded. */
static unsigned summaries_at(const Matrix *matrix, bool is_column, int line, int place,
                             int length) {
    double least = INFINITY, most = -INFINITY, sum = 0;
    for (int i = 0; i < length; i++) {
        double entry = matrix_along(matrix, is_column, line, i);
        least = fmin(least, entry);
        most = fmax(most, entry);
        sum += entry;
    }
    double given = matrix_along(matrix, is_column, line, place);
    return (given == least ? IS_LEAST : 0) | (given == most ? IS_MOST : 0) |
           (fabs(given - sum) <= 1e-9 * (1 + fabs(sum)) ? IS_SUM : 0) |
           (fabs(given - sum / length) <= 0.05 ? IS_MEAN : 0);
}

/* The labels before those that may be summaries: at least two, or all. */
static int count_plain(const Matrix *matrix, bool is_column) {
    int count = is_column ? matrix->columns : matrix->rows;
    while (count > 2 &&
           label_is_summary((is_column ? matrix->column_labels : matrix->row_labels)[count - 1])) {
        count--;
    }
    return count;
}

/* The first line at which the last column or row stops being one kind of summary, or -1. */
static int first_misfit(const Matrix *matrix, bool is_column, unsigned kinds) {
    int place = (is_column ? matrix->columns : matrix->rows) - 1;
    int length = count_plain(matrix, is_column), lines = count_plain(matrix, !is_column);
    for (int line = 0; line < lines; line++) {
        kinds &= summaries_at(matrix, is_column, line, place, length);
        if (!kinds) {
            return line;
        }
    }
    return -1;
}

void margins_drop(Matrix *matrix) {
    while (matrix->columns > count_plain(matrix, true) && first_misfit(matrix, true, IS_ANY) < 0) {
        matrix->columns--;
    }
    while (matrix->rows > count_plain(matrix, false) && first_misfit(matrix, false, IS_ANY) < 0) {
        matrix->rows--;
    }
}

static int find_fault(const Matrix *matrix, bool is_column) {
    int count = is_column ? matrix->columns : matrix->rows;
    if (count == count_plain(matrix, is_column)) {
        return -1;
    }
    const char *label = (is_column ? matrix->column_labels : matrix->row_labels)[count - 1];
    bool may_be_strategy = label_has_word(label, is_column ? MAXIMA : MINIMA) &&
                           !label_has_word(label, is_column ? MINIMA : MAXIMA);
    return may_be_strategy ? -1 : first_misfit(matrix, is_column, IS_ANY);
}

int margins_faulty_column(const Matrix *matrix) {
    return find_fault(matrix, true);
}

bool margins_has_faulty_row(const Matrix *matrix) {
    return find_fault(matrix, false) >= 0;
}

bool margins_are_chances(const Matrix *matrix, bool is_column, int place) {
    int lines = is_column ? matrix->rows : matrix->columns;
    int length = is_column ? matrix->columns : matrix->rows;
    double sum = 0;
    bool has_others = false;
    for (int line = 0; line < lines; line++) {
        double chance = matrix_along(matrix, is_column, line, place);
        sum += chance >= 0 && chance < 1 ? chance : INFINITY;
        for (int i = 0; i < length; i++) {
            has_others |= fabs(matrix_along(matrix, is_column, line, i)) > 1;
        }
    }
    return has_others && fabs(sum - 1) < 0.02;
}

/* Whether the last column or row is one of these kinds of summary of all the others. */
static bool ends_in(const Matrix *matrix, bool is_column, unsigned kinds) {
    int last = (is_column ? matrix->columns : matrix->rows) - 1;
    for (int line = 0; line < (is_column ? matrix->rows : matrix->columns); line++) {
        kinds &= summaries_at(matrix, is_column, line, last, last);
    }
    return kinds;
}

/* Whether the last is just like another, so that the game's value is the same without it. */
static bool ends_in_twin(const Matrix *matrix, bool is_column) {
    int last = (is_column ? matrix->columns : matrix->rows) - 1;
    bool is_twin = false;
    for (int place = 0; place < last && !is_twin; place++) {
        is_twin = true;
        for (int line = 0; line < (is_column ? matrix->rows : matrix->columns); line++) {
            is_twin &= matrix_along(matrix, is_column, line, place) ==
                       matrix_along(matrix, is_column, line, last);
        }
    }
    return is_twin;
}

bool margins_may_end(const Matrix *matrix, bool is_column, const char *label) {
    static const char *const MEANS[] = {"avg", "ave",     "means",   "averages",
                                        "ср",  "средний", "средняя", NULL};
    unsigned kinds =
        ends_in_twin(matrix, is_column) ? 0 : IS_SUM | (is_column ? IS_LEAST : IS_MOST);
    return ends_in(matrix, is_column, label_has_word(label, MEANS) ? IS_MEAN : kinds) ||
           margins_are_chances(matrix, is_column, (is_column ? matrix->columns : matrix->rows) - 1);
}

bool margins_are_sums(const Matrix *matrix) {
    return matrix->columns > 2 && matrix->at[matrix->rows - 1][matrix->columns - 1].top != 0 &&
           ends_in(matrix, true, IS_SUM) && ends_in(matrix, false, IS_SUM);
}
