/* Last rows and columns of minima, maxima, sums or means, which are no part of the game. */
#pragma once

#include "engine/matrix/matrix.h"

/* Drops those that are labelled so and add up. */
void margins_drop(Matrix *matrix);
/* After that: the first row at which the last column is a margin that does not add up, or -1. */
int margins_faulty_column(const Matrix *matrix);
/* Whether the last row is such a margin. */
bool margins_has_faulty_row(const Matrix *matrix);

/* These go by the numbers, for labels that do not tell. */

/* Whether the column or row at `place` may be the chances of the lines across it. */
bool margins_are_chances(const Matrix *matrix, bool is_column, int place);
/* Whether the last column or row, which has this label, may be a margin. */
bool margins_may_end(const Matrix *matrix, bool is_column, const char *label);
/* Whether the last row and the last column are both sums. */
bool margins_are_sums(const Matrix *matrix);
