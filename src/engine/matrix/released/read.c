#include "base/utf8.h"
#include "engine/matrix/entry.h"
#include "engine/matrix/formats.h"
#include "engine/matrix/margins.h"
#include "engine/matrix/released/released.h"

#include <stdlib.h>
#include <string.h>

enum { LABEL_SIZE = 48 };

static void set_label(char *label, char *const *words, int count, int number) {
    Text text = {0};
    for (int i = 0; i < count; i++) {
        text_printf(&text, "%s%s", text.length ? " " : "", words[i]);
    }
    if (text.length == 0) {
        text_printf(&text, "%d", number);
    }
    utf8_copy(label, LABEL_SIZE, text_string(&text));
    text_free(&text);
}

static bool add_row(Matrix *matrix, const SheetRow *row, int lead, CommaUse comma, Error *error) {
    int count = row->count - lead;
    if (matrix->rows == MATRIX_MAX || count > MATRIX_MAX) {
        return fail_too_large(error, row->line);
    }
    for (int i = 0; i < count; i++) {
        const char *cell = row->cells[lead + i];
        if (entry_parse_released(cell, comma, &matrix->at[matrix->rows][i]) != ENTRY_OK) {
            return fail(error, row->line, N_("'%s' is not a number"), excerpt(cell).text);
        }
    }
    if (count == 0 || (matrix->rows > 0 && count != matrix->columns)) {
        return fail(error, row->line, N_("entries in this row: %d; in the rows above: %d"), count,
                    matrix->columns);
    }
    matrix->columns = count;
    matrix->rows++;
    set_label(matrix->row_labels[matrix->rows - 1], row->cells, lead, matrix->rows);
    return true;
}

/* A first column that counts the rows becomes their labels, after the word that they share. */
static void take_row_numbers(Matrix *matrix, const Outline *outline) {
    __int128 first = matrix->at[0][0].top;
    bool counts = !outline->label_numbers && matrix->rows > 1 && matrix->columns > 1 &&
                  (first == 0 || first == 1);
    for (int row = 0; counts && row < matrix->rows; row++) {
        counts = matrix->at[row][0].top == first + row && matrix->at[row][0].bottom == 1;
    }
    if (!counts || !(outline->has_words ? *outline->sheet->rows[outline->first].cells[0] &&
                                              strcmp(matrix->row_labels[0],
                                                     matrix->row_labels[matrix->rows - 1]) == 0
                                        : released_sets_count_apart(outline))) {
        return;
    }
    Text stem = {0};
    text_printf(&stem, outline->has_words ? "%s " : "%.0s", matrix->row_labels[0]);
    size_t length = stem.length;
    matrix->columns--;
    for (int row = 0; row < matrix->rows; row++) {
        text_truncate(&stem, length);
        text_printf(&stem, "%d", (int)first + row);
        utf8_copy(matrix->row_labels[row], LABEL_SIZE, text_string(&stem));
        memmove(matrix->at[row], matrix->at[row] + 1, matrix->columns * sizeof(Fraction));
    }
    text_free(&stem);
}

static void name_columns(Matrix *matrix, const SheetRow *head) {
    int extra = head ? head->count - matrix->columns : -1;
    bool is_named = extra == 0 || extra == 1;
    for (int column = 0; column < matrix->columns; column++) {
        set_label(matrix->column_labels[column], is_named ? &head->cells[extra + column] : NULL,
                  is_named, column + 1);
    }
}

bool released_read(Matrix *matrix, const char *text, Error *error) {
    char *plain = released_strip(text);
    Sheet sheet;
    sheet_read_released(&sheet, plain, "\t;| ,", released_rate, NULL);
    free(plain);
    Outline outline = released_outline(&sheet);
    CommaUse comma = entry_comma_use(&sheet);
    bool is_read = outline.end > 0 || fail(error, 0, N_("there are no numbers in this file"));
    for (const SheetRow *row = sheet.rows + outline.first;
         is_read && row < sheet.rows + outline.end; row++) {
        is_read = add_row(matrix, row, released_label_cells(&outline, row), comma, error);
    }
    if (is_read) {
        take_row_numbers(matrix, &outline);
        name_columns(matrix, outline.head);
        margins_drop(matrix);
    }
    matrix->account = (Account){.format = sheet_format(&sheet)};
    sheet_free(&sheet);
    return is_read;
}
