/* Payoffs that may be labels, and labels that may be payoffs. */
#include "base/fmath.h"
#include "base/utf8.h"
#include "engine/matrix/doubts/doubt.h"
#include "engine/matrix/entry.h"
#include "engine/matrix/label.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_YEAR = 1900, LAST_YEAR = 2100 };

static const char DIGITS[] = "0123456789";

/* What the first row, or the first column, is like. */
typedef struct {
    int length;
    bool grows;       /* each number is greater than the one before */
    bool is_even;     /* by equal steps, unlike the line next to it */
    long count_start; /* 0 for 0, 1, 2…, 1 for 1, 2, 3…, else -1 */
    bool is_dated;    /* years, beside numbers that are none */
    bool is_unlike;   /* it is written otherwise than all the rest */
} Edge;

static bool has_equal_steps(const Matrix *matrix, bool is_row, int line, int length) {
    double first = matrix_along(matrix, is_row, line, 0);
    double step = matrix_along(matrix, is_row, line, 1) - first;
    bool is_even = true;
    for (int i = 2; is_even && i < length; i++) {
        is_even =
            fabs(matrix_along(matrix, is_row, line, i) - first - i * step) <= 1e-9 * fabs(step);
    }
    return is_even;
}

static bool is_year(const char *cell) {
    long year = strtol(cell, NULL, 10);
    return year >= FIRST_YEAR && year <= LAST_YEAR && !cell[strspn(cell, DIGITS)];
}

/* Whether every cell of the edge has the mark, or every other cell, and no cell besides. */
static bool stands_out(const Reading *reading, bool is_row, const char *marks, bool in_edge) {
    const SheetRow *top = top_of(reading->outline);
    bool is_so = true;
    for (int row = 0; row < reading->matrix->rows; row++) {
        char *const *cells = top[row].cells + outline_label_cells(reading->outline, &top[row]);
        for (int column = 0; is_so && column < reading->matrix->columns; column++) {
            bool is_edge = (is_row ? row : column) == 0;
            is_so = (strpbrk(cells[column], marks) != NULL) == (is_edge == in_edge);
        }
    }
    return is_so;
}

/* R quotes labels, and no payoffs. */
static bool is_quoted(const Reading *reading, bool is_row) {
    const SheetRow *top = top_of(reading->outline);
    bool is_so = !strchr(top->cells[0], ',');
    for (int row = 0; is_so && row < reading->matrix->rows; row++) {
        int quotes = 0;
        for (const char *at = reading->ledger->lines[top[row].line].text; *at; at++) {
            quotes += *at == '"';
        }
        is_so = quotes == 2 * (!is_row ? 1 : row == 0 ? top->count : 0);
    }
    return is_so && *reading->ledger->lines[top->line].text == '"' &&
           entry_is_number(top->cells[0]);
}

static Edge edge_of(const Reading *reading, bool is_row) {
    const Matrix *matrix = reading->matrix;
    const SheetRow *top = top_of(reading->outline), *bottom = top + matrix->rows - 1;
    Edge edge = {is_row ? matrix->columns : matrix->rows, .count_start = -1};
    if (matrix->rows < 2 || matrix->columns < 2 || matrix->has_pairs) {
        return edge;
    }
    int lead = outline_label_cells(reading->outline, top);
    edge.is_dated = !is_year(bottom->cells[bottom->count - 1]);
    edge.grows = true;
    for (int i = 0; i < edge.length; i++) {
        const SheetRow *row = is_row ? top : top + i;
        edge.is_dated &=
            is_year(row->cells[is_row ? lead + i : outline_label_cells(reading->outline, row)]);
        edge.grows &=
            i == 0 || matrix_along(matrix, is_row, 0, i) > matrix_along(matrix, is_row, 0, i - 1);
    }
    double first = matrix_along(matrix, is_row, 0, 0);
    edge.is_even = edge.grows && first >= 0 && has_equal_steps(matrix, is_row, 0, edge.length) &&
                   (edge.length == 2 || !has_equal_steps(matrix, is_row, 1, edge.length));
    if (edge.is_even && (first == 0 || first == 1) &&
        matrix_along(matrix, is_row, 0, 1) == first + 1) {
        edge.count_start = (long)first;
    }
    edge.is_unlike =
        (edge.grows && (is_quoted(reading, is_row) || stands_out(reading, is_row, "%", true) ||
                        stands_out(reading, is_row, "%$", false))) ||
        (edge.is_even && (edge.length > 2 || edge.count_start >= 0) &&
         stands_out(reading, is_row, ".,", false));
    return edge;
}

/* What a program saves as its index. Typed rows count so by design more often. */
static bool is_saved_index(const Reading *reading, Edge edge) {
    return reading->outline->sheet->separator != ' ' && edge.count_start >= 0 &&
           edge.length > 2 + edge.count_start;
}

/* Whether the second and the last are of one series, such as B1 and B2, and the first is not. */
static bool is_odd_one(const char *first, const char *second, const char *last) {
    return labels_are_alike(second, last) && !labels_are_alike(first, last);
}

/* 0, 1, 2… along both edges. Where that is the game's own doing, the rest is symmetric too. */
static bool has_frame(const Reading *reading) {
    const Matrix *matrix = reading->matrix;
    bool is_so = matrix->rows != matrix->columns;
    for (int row = 0; row < matrix->rows && !is_so; row++) {
        for (int column = 0; column < row; column++) {
            is_so |= fraction_compare(matrix->at[row][column], matrix->at[column][row]) != 0;
        }
    }
    return is_so && matrix->columns > 2 && edge_of(reading, true).count_start == 0 &&
           edge_of(reading, false).count_start == 0;
}

/* A line is drawn under the first row and no other, as under a head. */
static bool is_underlined(const Reading *reading) {
    const SheetRow *top = top_of(reading->outline);
    const LedgerLine *lines = reading->ledger->lines;
    return sheet_is_rule(lines[top->last_line + 1].text) && top[2].line == top[1].last_line + 1;
}

/* "Crop,2023,2024", "Demand,10,20,30" over A1 and A2, or the 0,1,2 that pandas saves. */
static int numeric_head(const Reading *reading) {
    const Outline *outline = reading->outline;
    const SheetRow *top = top_of(outline), *bottom = top + reading->matrix->rows - 1;
    if (naming_head(reading) || outline->size || bottom - top < 2) {
        return 0;
    }
    int lead = outline_label_cells(outline, top);
    const char *corner = top->cells[0];
    Edge edge = edge_of(reading, true);
    bool has_corner = lead > 0 && !labels_are_alike(corner, bottom->cells[0]);
    bool is_head = has_corner
                       ? (edge.is_even && edge.length > 2) ||
                             (edge.grows && (outline_names_labels(corner) || strchr(corner, '/') ||
                                             is_odd_one(corner, top[1].cells[0], bottom->cells[0])))
                       : lead == 0 && (is_saved_index(reading, edge) || has_frame(reading) ||
                                       (*corner == '(' && outline_rises(top, 0)));
    return is_head || edge.is_dated || edge.is_unlike || (edge.grows && is_underlined(reading))
               ? top->line
               : 0;
}

/* Whether the head has a word over the first column that may name the labels, as "Order" does. */
static bool names_first_column(const SheetRow *head, Edge edge) {
    const char *first = head->cells[0], *second = head->cells[1];
    if (labels_are_alike(first, second) || outline_names_table(head)) {
        return false;
    }
    return outline_names_labels(first) ||
           (head->count > 2 && (is_odd_one(first, second, head->cells[head->count - 1]) ||
                                (edge.grows && strchr(first, '/')) ||
                                (edge.is_even && (edge.length > 2 || edge.count_start == 1))));
}

/* pandas and R add another index to a table that they have read with its first. */
static bool has_second_index(const Reading *reading) {
    const Matrix *matrix = reading->matrix;
    return matrix->columns > 2 && edge_of(reading, false).count_start >= 0 &&
           strcmp(top_of(reading->outline)->cells[0], top_of(reading->outline)->cells[1]) == 0 &&
           !labels_are_alike(matrix->column_labels[0], matrix->column_labels[1]);
}

/* A first column of numbers that the head leaves out or sets apart, of years, or of (1), (2)… */
static int numeric_labels(const Reading *reading) {
    const Outline *outline = reading->outline;
    const SheetRow *top = top_of(outline), *bottom = end_of(outline) - 1, *head = outline->head;
    int width = top->count - outline_label_cells(outline, top);
    if (bottom == top || width < 2) {
        return 0;
    }
    if (outline->label_numbers) {
        return has_second_index(reading) ? top->line : 0;
    }
    bool is_spaced = outline->sheet->separator == ' ';
    bool is_short = head && outline_head_width(head) == width - 1 && width > 2 &&
                    !outline_names_table(head) && head->last_line + 1 == top->line;
    Edge edge = edge_of(reading, false);
    if (outline->has_words) {
        bool has_corner = naming_head(reading) && head->count == width && width > 2 &&
                          (strchr(head->cells[0], '\\') || names_first_column(head, (Edge){0}));
        bool share_word =
            strcmp(top->cells[0], bottom->cells[0]) == 0 && outline_label_cells(outline, top) == 1;
        return has_corner || (is_spaced &&
                              ((is_short && head->is_indented) || edge.is_dated || share_word))
                   ? top->line
                   : 0;
    }
    bool counts = outline_counts_rows(outline, 0);
    bool is_left_out = is_short && (counts || (edge.is_even && edge.length > 2) ||
                                    head->is_indented || !is_spaced);
    bool is_labels = head && head->count == width ? names_first_column(head, edge)
                                                  : is_saved_index(reading, edge);
    return is_left_out || is_labels || edge.is_dated || edge.is_unlike ||
                   (counts && *top->cells[0] == '(')
               ? top->line
               : 0;
}

/* What a spreadsheet makes of 1/2 or 1.2: "2-Jan", "01.фев". */
static bool is_date(const char *cell) {
    static const char *const MONTHS[] = {
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "янв",
        "фев", "мар", "апр", "май", "июн", "июл", "авг", "сен", "окт", "ноя", "дек", NULL};
    size_t digits = strspn(cell, DIGITS);
    return digits > 0 && digits <= 2 && cell[digits] && strchr("-.", cell[digits]) &&
           label_has_word(cell + digits + 1, MONTHS);
}

/* A date, "½", "∞", "inf" or "#N/A". */
static bool is_lost_payoff(const char *cell) {
    static const char *const WORDS[] = {"inf", "infinity", "nan", "∞", "#N/A", "#Н/Д", NULL};
    const char *rest = cell;
    uint32_t first = utf8_next(&rest);
    bool has_sign = utf8_fold(first) == '-' || first == '+';
    cell = has_sign ? rest : cell;
    first = has_sign ? utf8_next(&rest) : first;
    return is_date(cell) || (first >= U'¼' && first <= U'¾') || (first >= U'⅐' && first <= U'⅞') ||
           (first == '#' && strchr(cell, '!')) ||
           (!strchr(cell, ' ') && label_has_word(cell, WORDS)) ||
           (has_sign && first == ' ' && isdigit((uint8_t)*rest));
}

/* "5k", "10 руб.", "10^3" or "2.000.000", which are not taken for numbers. */
static bool is_amount(const char *cell) {
    static const char *const UNITS[] = {"k",   "m",   "bn",  "mln", "usd", "eur",
                                        "тыс", "млн", "руб", "р",   NULL};
    size_t number = strspn(cell, "+-.,0123456789");
    return (label_is_numeric(cell) && strpbrk(cell, ".,/^*") && *cell != '(') ||
           (strcspn(cell, DIGITS) < number && label_has_word(cell + number, UNITS));
}

/* Such cells make a head with no labels under it, or labels with no corner over them. */
static int lost_payoffs(const Reading *reading) {
    const Outline *outline = reading->outline;
    const SheetRow *top = top_of(outline), *head = outline->head;
    if (outline->has_words) {
        return (!(head && !*head->cells[0]) && is_lost_payoff(top->cells[0])) ||
                       (!naming_head(reading) && is_amount(top->cells[0]))
                   ? top->line
                   : 0;
    }
    return head && head->count == top->count && !outline->label_numbers &&
                   (is_lost_payoff(head->cells[0]) || is_amount(head->cells[0]))
               ? head->line
               : 0;
}

const Doubt DOUBTS_OF_LABELS[] = {
    {numeric_head, N_("a row of payoffs"), N_("the labels of the columns"),
     N_("put a letter into each label")},
    {numeric_labels, N_("a first column of payoffs"), N_("the labels of the rows"),
     N_("put a letter into each label")},
    {lost_payoffs, N_("labels"), N_("payoffs that are not written as numbers"),
     N_("write them in digits")},
    {0},
};
