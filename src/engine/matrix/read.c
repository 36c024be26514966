/* Chooses the form of a matrix file, once: by its name, by its signature, or else a plain table. */
#include "base/named_format.h"
#include "base/utf8.h"
#include "engine/matrix/formats.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE_MAX = 1 << 20 };

bool matrix_has_signature(const char *text) {
    const char *bracket = brackets_find(text);
    return nfg_begins(text) || latex_find(text) || (bracket && strncmp(bracket, "[[", 2) == 0);
}

bool matrix_read(Matrix *matrix, const char *text, bool is_released, Error *error) {
    if (strlen(text) > TEXT_SIZE_MAX) {
        return fail(error, 0, N_("the file is too large: the limit is %d MB"), TEXT_SIZE_MAX >> 20);
    }
    matrix->rows = matrix->columns = matrix->margin_columns = 0;
    matrix->has_pairs = false;
    if (is_released) {
        return released_read(matrix, text, error);
    }
    NamedFormat named = named_format(text);
    bool is_named = *named.id && strstr(MATRIX_FORMATS, named.id);
    if (is_named ? utf8_alike(named.id, "nfg") : nfg_begins(text)) {
        return nfg_read(matrix, text, error);
    }
    if (is_named ? utf8_alike(named.id, "latex") : latex_find(text) != NULL) {
        return latex_read(matrix, text, error);
    }
    if (is_named ? utf8_alike(named.id, "brackets") : brackets_find(text) != NULL) {
        return brackets_read(matrix, text, error);
    }
    return table_read(matrix, text, error);
}

void matrix_say_size(const Matrix *matrix, Text *out) {
    text_printf(out, "%d×%d", matrix->rows, matrix->columns);
    if (matrix->margin_columns > 0) {
        text_say(out, N_(", without the margin on the right"));
    }
    if (matrix->has_pairs) {
        text_say(out, N_(", the first of each pair of payoffs; the two add up to %s"),
                 fraction_brief(matrix->pair_sum).text);
    }
}

bool matrix_set_label(char label[MATRIX_LABEL_SIZE], const char *text, int number, int line,
                      Error *error) {
    snprintf(label, MATRIX_LABEL_SIZE, "%d", number);
    return !*text || copy_whole(label, MATRIX_LABEL_SIZE, text, line, error);
}

bool matrix_set_pair(Matrix *matrix, int row, int column, const Fraction payoffs[2], int line,
                     Error *error) {
    Fraction sum;
    if (!fraction_add(payoffs[0], payoffs[1], &sum)) {
        return fail(error, line, N_("'%s' has more than %d digits"), fraction_text(payoffs[0]).text,
                    FRACTION_DIGITS_MAX);
    }
    if (matrix->has_pairs && fraction_compare(sum, matrix->pair_sum) != 0) {
        return fail(error, line,
                    N_("this game is not zero-sum: the payoffs in row %d, column %d add up to %s, "
                       "and those before them to %s"),
                    row + 1, column + 1, fraction_brief(sum).text,
                    fraction_brief(matrix->pair_sum).text);
    }
    matrix->has_pairs = true;
    matrix->pair_sum = sum;
    matrix->at[row][column] = payoffs[0];
    return true;
}

bool fail_too_large(Error *error, int line) {
    return fail(error, line, N_("the matrix is too large: the limit is %d by %d"), MATRIX_MAX,
                MATRIX_MAX);
}
