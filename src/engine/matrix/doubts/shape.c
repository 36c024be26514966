/* Rows and columns that may be no part of the game, or laid out otherwise. */
#include "base/memory.h"
#include "base/words.h"
#include "engine/matrix/doubts/doubt.h"
#include "engine/matrix/label.h"
#include "engine/matrix/margins.h"

#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

/* "3 -1 | -1", with no head to say what lies beyond the bar. */
static int bar_among_numbers(const Reading *reading) {
    const Outline *outline = reading->outline;
    const SheetRow *top = top_of(outline);
    if (outline->sheet->separator != ' ' ||
        (outline->head && outline->head->count >= top->count - outline_label_cells(outline, top))) {
        return 0;
    }
    char *copy = memory_copy_string(reading->ledger->lines[top->line].text);
    bool is_found = false;
    for (char *at = copy; *at && !is_found; at++) {
        if ((*at == '|' || strncmp(at, "│", strlen("│")) == 0) && strpbrk(at, DIGITS)) {
            *at = '\0';
            is_found = label_count_numbers(copy) > outline->label_numbers;
            *at = ' ';
        }
    }
    free(copy);
    return is_found ? top->line : 0;
}

/* Whether the three are of one series of strategies. Σ after a and b is not, nor p after 1 and 2.
 */
static bool are_series(const char *first, const char *before, const char *last) {
    return labels_are_alike(first, last) && labels_are_alike(before, last) &&
           (strpbrk(before, DIGITS) ? strpbrk(last, DIGITS) != NULL
                                    : strlen(last) == strlen(before));
}

/* A last row of sums, maxima, means or chances, under a name that is not known or under none. */
static int unnamed_foot(const Reading *reading) {
    const Matrix *matrix = reading->matrix;
    const SheetRow *top = top_of(reading->outline), *bottom = top + matrix->rows - 1;
    if (matrix->rows < 3 || matrix->columns < 2) {
        return 0;
    }
    bool is_apart = bottom->line - bottom[-1].line > top[1].line - top->line;
    bool is_margin =
        outline_label_cells(reading->outline, top) > 0
            ? !are_series(top->cells[0], bottom[-1].cells[0], bottom->cells[0]) &&
                  margins_may_end(matrix, false, bottom->cells[0])
            : margins_are_sums(matrix) || (is_apart && margins_may_end(matrix, false, ""));
    return is_margin ? bottom->line : 0;
}

/* The same for a last column, of minima. */
static int unnamed_margin(const Reading *reading) {
    const Matrix *matrix = reading->matrix;
    const SheetRow *head = reading->outline->head;
    if (!head || head->count < 2 || matrix->rows < 2 || matrix->columns < 3 ||
        (!naming_head(reading) && outline_names_table(head))) {
        return 0;
    }
    const char(*labels)[MATRIX_LABEL_SIZE] = matrix->column_labels;
    bool is_series = naming_head(reading) && are_series(labels[0], labels[matrix->columns - 2],
                                                        labels[matrix->columns - 1]);
    return !is_series && margins_may_end(matrix, true, head->cells[head->count - 1]) ? head->line
                                                                                     : 0;
}

/* "5,1,,1", with no head. */
static int margin_apart(const Reading *reading) {
    const SheetRow *top = top_of(reading->outline);
    char separator = reading->outline->sheet->separator;
    const char *text = after_spaces(reading->ledger->lines[top->line].text);
    bool is_apart = separator != ' ' && strstr(text, (char[]){separator, separator, 0});
    return is_apart && !reading->outline->head && reading->matrix->rows > 1 &&
                   reading->matrix->columns > 2 && margins_may_end(reading->matrix, true, "")
               ? top->line
               : 0;
}

/* The chances of the columns may stand first too. */
static int chances_above(const Reading *reading) {
    const SheetRow *top = top_of(reading->outline);
    return reading->outline->has_words && reading->matrix->rows > 2 &&
                   !labels_are_alike(top->cells[0], top[1].cells[0]) &&
                   margins_are_chances(reading->matrix, false, 0)
               ? top->line
               : 0;
}

/* "Answer: 1 2" or "p = 1/3 2/3", first or last, beside labels that have no such sign. */
static int remark_in_shape(const Reading *reading) {
    const Matrix *matrix = reading->matrix;
    for (int end = 0; end < 2 && matrix->rows > 2; end++) {
        int row = end * (matrix->rows - 1);
        if (strpbrk(matrix->row_labels[row], ":=") && !strpbrk(matrix->row_labels[1], ":=")) {
            return top_of(reading->outline)[row].line;
        }
    }
    return 0;
}

/* "2 2" right over two more rows of two. */
static int size_in_shape(const Reading *reading) {
    const Matrix *matrix = reading->matrix;
    const SheetRow *top = top_of(reading->outline);
    char *end;
    return !reading->outline->size && !naming_head(reading) && top->count == 2 &&
                   matrix->rows > 2 && strcmp(top->cells[1], "2") == 0 &&
                   strtol(top->cells[0], &end, 10) == matrix->rows - 1 && !*end
               ? top->line
               : 0;
}

/* Whether the next line may be the rest of this row: it is set further in, or a separator is left
 * over at this one's end. */
static bool runs_on(const Reading *reading, const SheetRow *row) {
    const char *text = reading->ledger->lines[row->last_line].text;
    const char *below = reading->ledger->lines[row[1].line].text;
    return strspn(below, " \t") > strspn(text, " \t") + strlen(row->cells[0]) ||
           (text[strlen(text) - 1] == ',' && below[strlen(below) - 1] != ',');
}

static int wrapped_rows(const Reading *reading) {
    const SheetRow *top = top_of(reading->outline);
    int rows = reading->matrix->rows;
    bool is_so = rows > 2 && rows % 2 == 0;
    for (int row = 0; is_so && row < rows; row += 2) {
        is_so = runs_on(reading, top + row);
    }
    return is_so ? top[1].line : 0;
}

/* "1,1,5", "1,2,-1", "2,1,0", "2,2,3": a line for each payoff, after its row and its column. */
static int list_of_payoffs(const Reading *reading) {
    const Matrix *matrix = reading->matrix;
    bool is_so = matrix->columns == 3 && matrix->rows >= 4;
    double origin = matrix_along(matrix, true, 0, 0);
    bool is_by_rows = is_so && matrix_along(matrix, true, 1, 0) == origin;
    int run = 1;
    while (is_so && run < matrix->rows && matrix_along(matrix, true, run, !is_by_rows) == origin) {
        run++;
    }
    is_so = is_so && run > 1 && run < matrix->rows && matrix->rows % run == 0;
    for (int row = 0; is_so && row < matrix->rows; row++) {
        int slow = row / run, fast = row % run;
        is_so = matrix_along(matrix, true, row, !is_by_rows) == origin + slow &&
                matrix_along(matrix, true, row, is_by_rows) == origin + fast;
    }
    return is_so ? top_of(reading->outline)->line : 0;
}

/* "B1 B2" over three columns, or three names over six, is hardly a title. */
static int short_head(const Reading *reading) {
    const Outline *outline = reading->outline;
    const SheetRow *head = outline->head;
    if (!head || naming_head(reading) || head->count < 2 || outline_names_table(head) ||
        head->last_line + 1 < top_of(outline)->line || head->count >= reading->matrix->columns) {
        return 0;
    }
    const char *last = head->cells[head->count - 1];
    bool is_halved = outline->sheet->separator == ',' && !strchr(head->cells[0], ' ') &&
                     !strstr(reading->ledger->lines[head->line].text, ", ") &&
                     2 * (head->count - outline->has_words) == reading->matrix->columns;
    return is_halved ||
                   (label_has_letter(last) && labels_are_alike(head->cells[head->count - 2], last))
               ? head->line
               : 0;
}

const Doubt DOUBTS_OF_SHAPE[] = {
    {bar_among_numbers, N_("payoffs on both sides of the bar"), N_("a margin"),
     N_("name the columns in a head")},
    {unnamed_foot, N_("a row of payoffs"), N_("a margin"), N_("leave it out")},
    {unnamed_margin, N_("a last column of payoffs"), N_("a margin"), N_("leave it out")},
    {margin_apart, N_("a last column of payoffs"), N_("a margin"), N_("leave it out")},
    {chances_above, N_("a row of payoffs"), N_("a margin"), N_("leave it out")},
    {remark_in_shape, N_("a row of payoffs"), N_("a note"), N_("begin it with # and a space")},
    {size_in_shape, N_("a row of payoffs"), N_("the size of the matrix"),
     N_("put an empty line under it")},
    {wrapped_rows, N_("a row of payoffs"), N_("the rest of the row above"),
     N_("put each row on a line of its own")},
    {list_of_payoffs, N_("a row of payoffs"), N_("a payoff after its row and its column"),
     N_("lay the payoffs out as a table")},
    {short_head, N_("a title"), N_("the labels of fewer columns than the rows have"),
     N_("give each row a number for each label")},
    {0},
};
