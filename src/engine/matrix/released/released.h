/* The reader of matrix files as rules 1 had it. A save of those rules holds the user's text, and
 * its moves were made on this reader's guesses, so nothing here may follow today's reader. */
#pragma once

#include "engine/matrix/matrix.h"
#include "engine/matrix/outline.h"

/* A copy without brackets, drawn lines and remarks. Free it. */
char *released_strip(const char *text);

/* The right separator finds the most numbers, and leaves no pieces of numbers stuck together. */
int64_t released_rate(const Sheet *sheet);
Outline released_outline(const Sheet *sheet);
/* The same as outline_label_cells. */
int released_label_cells(const Outline *outline, const SheetRow *row);
/* Whether a first column that counts the rows is their labels. */
bool released_sets_count_apart(const Outline *outline);
