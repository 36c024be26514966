/* Last rows and columns of minima, maxima, sums or means, which are no part of the game. */
#pragma once

#include "engine/matrix/matrix.h"

/* Drops those that are labelled so and add up. */
void margins_drop(Matrix *matrix);
/* After that: the first row at which the last column is a margin that does not add up, or -1. */
int margins_faulty_column(const Matrix *matrix);
/* Whether the last row is such a margin. */
bool margins_has_faulty_row(const Matrix *matrix);
