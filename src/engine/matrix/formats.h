/* The reader of each form of a matrix file. For this folder alone. */
#pragma once

#include "engine/matrix/matrix.h"

/* Each fills the matrix and its account. The grammars stand in the files of these names. */
bool table_read(Matrix *matrix, const char *text, Error *error);
bool brackets_read(Matrix *matrix, const char *text, Error *error);
bool latex_read(Matrix *matrix, const char *text, Error *error);
bool nfg_read(Matrix *matrix, const char *text, Error *error);
bool released_read(Matrix *matrix, const char *text, Error *error);

/* The bracket that opens a matrix, or NULL. */
const char *brackets_find(const char *text);
/* Its \begin, or NULL. */
const char *latex_find(const char *text);
bool nfg_begins(const char *text);

/* Rows that a notation has marked out, each as a line of `text`. */
typedef struct {
    Text text;
    size_t row_start;          /* of the row being added to `text` */
    int lines[MATRIX_MAX + 3]; /* in the file; there is room for a head, a foot and one too many */
    int count;
    int line; /* where the row being added began; 0 while it is empty */
} MarkedRows;

/* Adds to the open row, and claims the line. */
void marked_add(MarkedRows *rows, const char *bytes, size_t size, Ledger *ledger, int line);
/* Ends the row, unless it is empty. */
void marked_end_row(MarkedRows *rows);
/* Reads them as a table with no notes in it, and claims the file's other lines as notes if they
 * cannot be rows. `separators` are as in SheetStyle. Frees the rows. */
bool marked_read(Matrix *matrix, MarkedRows *rows, const char *separators, Ledger *ledger,
                 const char *format, Error *error);
/* The rows of a notation as a table, each of whose lines is a head or a row. `format` is what
 * would answer a doubt about them, or NULL if the file has named it. */
bool table_read_rows(Matrix *matrix, const char *text, const char *separators, const char *format,
                     Error *error);

/* Copies a label, or else gives it its number. */
bool matrix_set_label(char label[MATRIX_LABEL_SIZE], const char *text, int number, int line,
                      Error *error);
/* Takes the row player's payoff, and fails unless the two add up as those before did. */
bool matrix_set_pair(Matrix *matrix, int row, int column, const Fraction payoffs[2], int line,
                     Error *error);
bool fail_too_large(Error *error, int line);
