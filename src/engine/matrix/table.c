/* A matrix as a plain table: its payoffs, labels and margins. The grammar is in outline.c. */
#include "base/utf8.h"
#include "engine/matrix/doubts.h"
#include "engine/matrix/entry.h"
#include "engine/matrix/formats.h"
#include "engine/matrix/label.h"
#include "engine/matrix/margins.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Matrix *matrix;
    Outline outline;
    Ledger *ledger;
    CommaUse comma;
    bool is_marked; /* by a notation, where "1." begins no list */
    Error *error;
} Table;

/* A label, and then two or more payoffs. "1,5 200,5" is two decimals, not 1, 5200 and 5. */
static bool is_row(const SheetRow *row, char separator) {
    for (int i = 1; i + 1 < row->count && separator == ','; i++) {
        if (strchr(row->cells[i], ' ') && entry_is_number(row->cells[i])) {
            return false;
        }
    }
    for (int has_pairs = 0; has_pairs < 2; has_pairs++) {
        Build build = build_of(row, has_pairs);
        if (build.numbers >= 2 && build.strays == 0 && (build.lead <= 1 || separator == ' ')) {
            return true;
        }
    }
    return false;
}

static const SheetStyle STYLE = {"\t;|, ", is_row, .is_numeric = true};

/* Someone who types may line rows up with tabs and spaces alike. */
static bool mixes_tabs_and_spaces(const Sheet *sheet) {
    bool mixes = false;
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++) {
        for (int i = 0; i < row->count && sheet->separator == '\t' && !sheet->is_named; i++) {
            const char *cell = row->cells[i];
            mixes |=
                label_is_numeric(cell) && !entry_is_number(cell) && label_count_numbers(cell) > 1;
        }
    }
    return mixes;
}

/* "3†" or "1 2" in the place of a label is a payoff with a slip. "1)" and "4+0" are labels. */
static bool is_spoilt_payoff(const char *label) {
    size_t number = strspn(label, "+-.0123456789");
    bool has_mark = utf8_length(label + number) == 1 && !strchr("):", label[number]);
    bool has_minus_behind = number > 1 && !label[number] && label[number - 1] == '-';
    return label_is_numeric(label) && ((number > 0 && has_mark) || has_minus_behind ||
                                       (label_count_numbers(label) > 1 && !strpbrk(label, "+/:")));
}

static bool read_label(const Table *table, char *label, char *const *words, int count, int number,
                       int line) {
    Text text = {0};
    for (int i = 0; i < count; i++) {
        text_printf(&text, "%s%s", text.length ? " " : "", words[i]);
    }
    bool is_read = matrix_set_label(label, text_string(&text), number, line, table->error);
    text_free(&text);
    return is_read;
}

static bool read_payoff(const Table *table, const SheetRow *row, int index, int column) {
    const char *cell = row->cells[index];
    Matrix *matrix = table->matrix;
    Fraction payoffs[2];
    if (!*cell) {
        return fail(table->error, row->line, N_("cell %d is empty"), index + 1);
    }
    if (!table->outline.has_pairs) {
        return entry_read(cell, table->comma, &matrix->at[matrix->rows][column], row->line,
                          table->error);
    }
    return entry_parse_pair(cell, payoffs)
               ? matrix_set_pair(matrix, matrix->rows, column, payoffs, row->line, table->error)
               : fail(table->error, row->line,
                      N_("'%s' is not a pair of payoffs, as the others are"), excerpt(cell).text);
}

static bool add_row(const Table *table, const SheetRow *row, int lead) {
    Matrix *matrix = table->matrix;
    int count = row->count - lead;
    if (matrix->rows == MATRIX_MAX || count > MATRIX_MAX) {
        return fail_too_large(table->error, row->line);
    }
    if (table->outline.has_words && is_spoilt_payoff(row->cells[0])) {
        return fail(table->error, row->line, N_("'%s' is not a number"),
                    excerpt(row->cells[0]).text);
    }
    for (int column = 0; column < count; column++) {
        if (!read_payoff(table, row, lead + column, column)) {
            return false;
        }
    }
    if (count <= 0 || (matrix->rows > 0 && count != matrix->columns)) {
        return fail(table->error, row->line, N_("entries in this row: %d; in the rows above: %d"),
                    (int)max_int(count, 0), matrix->columns);
    }
    matrix->columns = count;
    matrix->rows++;
    return read_label(table, matrix->row_labels[matrix->rows - 1], row->cells, lead, matrix->rows,
                      row->line);
}

/* After a size there may be a matrix for each player, as lrsnash has them. */
static bool take_second_player(const Table *table) {
    Matrix *matrix = table->matrix;
    int rows = (int)strtol(table->outline.size->cells[0], NULL, 10);
    bool is_taken = true;
    for (int row = 0; row + rows < matrix->rows; row++) {
        for (int column = 0; column < matrix->columns && is_taken; column++) {
            Fraction payoffs[] = {matrix->at[row][column], matrix->at[rows + row][column]};
            is_taken = matrix_set_pair(matrix, row, column, payoffs,
                                       table->outline.size[1 + rows + row].line, table->error);
        }
    }
    matrix->rows = rows;
    return is_taken;
}

static bool name_columns(const Table *table) {
    const Outline *outline = &table->outline;
    const SheetRow *head = outline->head, *top = &outline->sheet->rows[outline->first];
    Matrix *matrix = table->matrix;
    bool is_spaced = outline->sheet->separator == ' ',
         has_labels = outline_label_cells(outline, top) > 0;
    int extra = head ? head->count - matrix->columns : -1;
    bool is_title = head && ((is_spaced && outline_names_table(head)) ||
                             (!has_labels && extra != 0 && top->line > head->last_line + 1));
    if (!is_spaced && !is_title && extra > has_labels) {
        return fail(table->error, head->line, N_("the head names more columns than the rows have"));
    }
    if (!is_title && extra == 0 && has_labels && !*head->cells[0]) {
        return fail(table->error, head->line,
                    N_("the head names fewer columns than the rows have"));
    }
    bool is_named = !is_title && (extra == 0 || (extra == 1 && has_labels));
    if (is_named) {
        sheet_claim(table->ledger, head, CLAIM_FIELD);
    }
    bool is_read = true;
    for (int column = 0; column < matrix->columns && is_read; column++) {
        is_read = read_label(table, matrix->column_labels[column],
                             is_named ? &head->cells[extra + column] : NULL, is_named, column + 1,
                             is_named ? head->line : 0);
    }
    return is_read;
}

static bool fail_margin(const Table *table, int line, const char *label) {
    return fail(
        table->error, line,
        N_("'%s' does not add up here: mend it; or if it is a strategy, give it another name"),
        excerpt(label).text);
}

static bool take_margins(const Table *table) {
    Matrix *matrix = table->matrix;
    const SheetRow *top = &table->outline.sheet->rows[table->outline.first],
                   *foot = table->outline.foot;
    int rows = matrix->rows, columns = matrix->columns;
    margins_drop(matrix);
    int row = margins_faulty_column(matrix);
    if (row >= 0) {
        return fail_margin(table, top[row].line, matrix->column_labels[matrix->columns - 1]);
    }
    if (foot) {
        int before = matrix->rows;
        if (!add_row(table, foot, build_of(foot, false).lead)) {
            return false;
        }
        margins_drop(matrix);
        if (matrix->rows > before && before > 1) {
            return fail_margin(table, foot->line, foot->cells[0]);
        }
        matrix->rows = before;
    } else if (margins_has_faulty_row(matrix)) {
        return fail_margin(table, top[matrix->rows - 1].line, matrix->row_labels[matrix->rows - 1]);
    }
    for (row = 0; row < rows + (foot != NULL); row++) {
        if (row < matrix->rows) {
            sheet_claim(table->ledger, &top[row], CLAIM_CONTENT);
        } else {
            ledger_skip(table->ledger, top[row].line, N_("a margin that adds up"));
        }
    }
    matrix->margin_columns = columns - matrix->columns;
    return true;
}

/* Blames the first cell that may have been meant as a number. */
static bool fail_without_numbers(const Sheet *sheet, Error *error) {
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++) {
        for (int i = 0; i < row->count; i++) {
            if (label_is_numeric(row->cells[i])) {
                return fail(error, row->line, N_("'%s' is not a number"),
                            excerpt(row->cells[i]).text);
            }
        }
    }
    return fail(error, 0, N_("there are no numbers in this file"));
}

static bool read_table(Table *table, const Sheet *sheet) {
    const Outline *outline = &table->outline;
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++) {
        if (row->count > 2 * MATRIX_MAX && build_of(row, false).numbers > MATRIX_MAX) {
            return fail_too_large(table->error, row->line);
        }
    }
    table->outline = outline_find(sheet);
    table->outline.label_numbers &= !table->is_marked || outline->head;
    if (outline->end == 0) {
        return fail_without_numbers(sheet, table->error);
    }
    table->comma = entry_comma_use(sheet);
    for (const SheetRow *row = sheet->rows + outline->first; row < sheet->rows + outline->end;
         row++) {
        if (!add_row(table, row, outline_label_cells(outline, row))) {
            return false;
        }
    }
    if (outline->size) {
        for (const SheetRow *row = outline->size; row < sheet->rows + outline->end; row++) {
            sheet_claim(table->ledger, row, CLAIM_FIELD);
        }
    }
    return (!outline->size || take_second_player(table)) && name_columns(table) &&
           take_margins(table);
}

bool table_read(Matrix *matrix, const char *text, Error *error) {
    Ledger ledger;
    Sheet sheet;
    ledger_open(&ledger, text);
    sheet_read(&sheet, text, &STYLE, &ledger);
    if (mixes_tabs_and_spaces(&sheet)) {
        sheet_free(&sheet);
        sheet_read(&sheet, text, &(SheetStyle){" ", is_row, .is_numeric = true}, &ledger);
    }
    Table table = {matrix, .ledger = &ledger, .error = error};
    bool is_read = read_table(&table, &sheet);
    for (int i = 0; is_read && i < sheet.count; i++) {
        if (i < table.outline.first || i >= table.outline.end + (table.outline.foot != NULL)) {
            sheet_claim(&ledger, &sheet.rows[i], CLAIM_NOTE);
        }
    }
    Reading reading = {&table.outline, &ledger, matrix, sheet_format_id(sheet.separator), false};
    is_read = is_read && ledger_check(&ledger, error) &&
              doubts_check_extent(&table.outline, &ledger, &STYLE, error) &&
              (sheet.is_named || doubts_check_layout(&reading, error));
    matrix->account = ledger_account(&ledger, sheet_format(&sheet));
    sheet_free(&sheet);
    ledger_free(&ledger);
    return is_read;
}

bool table_read_rows(Matrix *matrix, const char *text, const char *separators, const char *format,
                     Error *error) {
    Ledger ledger;
    Sheet sheet;
    ledger_open(&ledger, text);
    sheet_read(&sheet, text, &(SheetStyle){separators, is_row, .is_numeric = true}, NULL);
    Table table = {matrix, .ledger = &ledger, .is_marked = true, .error = error};
    Reading reading = {&table.outline, &ledger, matrix, format, true};
    bool is_read =
        read_table(&table, &sheet) && ledger_check(&ledger, error) &&
        (!table.outline.size || fail(error, 2, N_("entries in this row: %d; in the rows above: %d"),
                                     matrix->columns, 2)) &&
        (!format || doubts_check_layout(&reading, error));
    sheet_free(&sheet);
    ledger_free(&ledger);
    return is_read;
}
