/* Where the matrix lies in a sheet that may also have a title, labels and notes. */
#pragma once

#include "base/sheet.h"

/* How a row is made: first words, then, with luck, only payoffs. */
typedef struct {
    int lead;    /* cells before the first payoff */
    int numbers; /* payoffs in all */
    int strays;  /* cells after the first payoff that are none */
} Build;

typedef struct {
    const Sheet *sheet;
    bool has_pairs;       /* a cell holds the payoffs of both players */
    int first, end;       /* the rows of payoffs; `end` is 0 if there are none */
    const SheetRow *size; /* a line that gives the counts of rows and columns, or NULL */
    const SheetRow *head; /* the labels of the columns, or NULL */
    const SheetRow *foot; /* maxima under the rows that leave the corner empty, or NULL */
    bool has_words;       /* every row begins with a label in words; else a word is a slip */
    int label_numbers;    /* 1 if a number, after those words if any, is part of each label */
} Outline;

Build build_of(const SheetRow *row, bool has_pairs);
Outline outline_find(const Sheet *sheet);
/* How many of the row's cells are its label. */
int outline_label_cells(const Outline *outline, const SheetRow *row);

/* Whether the cell at `index` counts 1, 2, 3… or 0, 1, 2… down the rows. */
bool outline_counts_rows(const Outline *outline, int index);
/* Whether a row's cells from `first` on are whole numbers that rise by equal steps. */
bool outline_rises(const SheetRow *row, int first);
/* How many labels a head has: two in "State 1 State 2". */
int outline_head_width(const SheetRow *head);
/* "Table 5", "Payoff matrix". */
bool outline_names_table(const SheetRow *row);
/* "No.", "Strategy". */
bool outline_names_labels(const char *cell);
