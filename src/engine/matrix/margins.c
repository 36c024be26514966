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

static double entry_at(const Matrix *matrix, bool is_column, int line, int place) {
    return fraction_real(is_column ? matrix->at[line][place] : matrix->at[place][line]);
}

/* What the entry at `place` of a row, for a margin that is a column, or of a column is to the first
 * `length`. A mean may be rounded. */
static unsigned summaries_at(const Matrix *matrix, bool is_column, int line, int place,
                             int length) {
    double least = INFINITY, most = -INFINITY, sum = 0;
    for (int i = 0; i < length; i++) {
        double entry = entry_at(matrix, is_column, line, i);
        least = fmin(least, entry);
        most = fmax(most, entry);
        sum += entry;
    }
    double given = entry_at(matrix, is_column, line, place);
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
