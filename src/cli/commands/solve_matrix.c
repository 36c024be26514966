#include "base/json.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cli/command.h"
#include "engine/matrix/matrix.h"
#include "host/reading.h"
#include "host/report.h"

#include <stdlib.h>
#include <string.h>

enum { TABLE_COLUMNS_MAX = 12, TABLE_ROWS_MAX = 30 };

/* The rows or the columns, which are reported alike. */
typedef struct {
    int count;
    const char (*labels)[MATRIX_LABEL_SIZE];
    const Exact *mix;
    int (*dominating)(const Matrix *matrix, int index);
} Side;

static void write_fraction(Json *json, const char *key, Fraction fraction) {
    Text text = {0};
    fraction_print(&text, fraction);
    json_string(json, key, text_string(&text));
    text_free(&text);
}

static void write_side(Json *json, const Matrix *matrix, Side side, const char *const keys[3]) {
    json_begin_array(json, keys[0]);
    for (int i = 0; i < side.count; i++) {
        json_string(json, NULL, side.mix[i].text);
    }
    json_end_array(json);
    json_begin_array(json, keys[1]);
    for (int i = 0; i < side.count; i++) {
        json_string(json, NULL, side.labels[i]);
    }
    json_end_array(json);
    json_begin_array(json, keys[2]);
    for (int i = 0; i < side.count; i++) {
        if (side.dominating(matrix, i) >= 0) {
            json_int(json, NULL, i);
        }
    }
    json_end_array(json);
}

static void write_json(Text *out, const Matrix *matrix, const Exact *value, const Side sides[2]) {
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "value", value->text);
    write_side(&json, matrix, sides[0], (const char *[]){"row", "row_labels", "dominated_rows"});
    write_side(&json, matrix, sides[1],
               (const char *[]){"column", "column_labels", "dominated_columns"});
    write_fraction(&json, "maximin", matrix_maximin(matrix));
    write_fraction(&json, "minimax", matrix_minimax(matrix));
    json_begin_array(&json, "saddles");
    for (int i = 0; i < matrix->rows * matrix->columns; i++) {
        if (matrix_is_saddle(matrix, i / matrix->columns, i % matrix->columns)) {
            json_begin_array(&json, NULL);
            json_int(&json, NULL, i / matrix->columns);
            json_int(&json, NULL, i % matrix->columns);
            json_end_array(&json);
        }
    }
    json_end_array(&json);
    json_end_object(&json);
}

/* A cell of the table with its margins: row -1 is the head, and the last of each are the bounds. */
static void print_cell(Text *out, const Matrix *matrix, int row, int column) {
    bool is_row = row >= 0 && row < matrix->rows,
         is_column = column >= 0 && column < matrix->columns;
    if (is_row && is_column) {
        text_add(out, matrix_is_saddle(matrix, row, column) ? "*" : "");
        fraction_print(out, matrix->at[row][column]);
    } else if (row < 0 && column >= 0) {
        text_add(out, is_column ? matrix->column_labels[column] : "min");
    } else if (column < 0 && row >= 0) {
        text_add(out, is_row ? matrix->row_labels[row] : "max");
    } else if (is_row || is_column) {
        fraction_print(out, is_row ? matrix_row_minimum(matrix, row)
                                   : matrix_column_maximum(matrix, column));
    }
}

static int column_width(const Matrix *matrix, int column) {
    Text cell = {0};
    int width = 0;
    for (int row = -1; row <= matrix->rows; row++) {
        text_clear(&cell);
        print_cell(&cell, matrix, row, column);
        width = (int)max_int(width, utf8_length(text_string(&cell)));
    }
    text_free(&cell);
    return width;
}

static void print_table(Text *out, const Matrix *matrix) {
    Text cell = {0};
    for (int row = -1; row <= matrix->rows; row++) {
        int last = row < matrix->rows ? matrix->columns : matrix->columns - 1;
        for (int column = -1; column <= last; column++) {
            text_clear(&cell);
            print_cell(&cell, matrix, row, column);
            text_repeat(out, " ",
                        2 + column_width(matrix, column) - utf8_length(text_string(&cell)));
            text_add(out, text_string(&cell));
        }
        text_add_char(out, '\n');
    }
    text_add_char(out, '\n');
    text_free(&cell);
}

static void print_exact(Text *out, const Exact *number) {
    text_add(out, number->text);
    if (strchr(number->text, '/')) {
        text_printf(out, " ≈ %.6g", number->real);
    }
}

static void print_side(Text *out, const Matrix *matrix, Side side, const char *heading) {
    text_printf(out, "\n%s\n", tr(out->lang, heading));
    int width = 0;
    for (int i = 0; i < side.count; i++) {
        width = (int)max_int(width, utf8_length(side.labels[i]));
    }
    for (int i = 0; i < side.count; i++) {
        text_add(out, "  ");
        text_add_padded(out, side.labels[i], width + 2);
        print_exact(out, &side.mix[i]);
        int better = side.dominating(matrix, i);
        if (better >= 0) {
            text_add(out, "  ");
            text_say(out, N_("(dominated by %s)"), side.labels[better]);
        }
        text_add_char(out, '\n');
    }
}

static void print_saddle(Text *out, const Matrix *matrix) {
    for (int i = 0; i < matrix->rows * matrix->columns; i++) {
        int row = i / matrix->columns, column = i % matrix->columns;
        if (matrix_is_saddle(matrix, row, column)) {
            text_say(out, N_("There is a saddle in row %s, column %s: nobody needs to mix."),
                     matrix->row_labels[row], matrix->column_labels[column]);
            return;
        }
    }
    Text low = {0}, high = {0};
    fraction_print(&low, matrix_maximin(matrix));
    fraction_print(&high, matrix_minimax(matrix));
    text_say(out, N_("There is no saddle: the maximin is %s and the minimax is %s."),
             text_string(&low), text_string(&high));
    text_free(&low);
    text_free(&high);
}

static void print_solution(const Args *args, const Matrix *matrix, const MatrixSolution *solution) {
    const Side sides[] = {
        {matrix->rows, matrix->row_labels, solution->row, matrix_dominating_row},
        {matrix->columns, matrix->column_labels, solution->column, matrix_dominating_column},
    };
    Text out = {.lang = args->lang};
    if (args->json) {
        write_json(&out, matrix, &solution->value, sides);
    } else {
        if (matrix->columns <= TABLE_COLUMNS_MAX && matrix->rows <= TABLE_ROWS_MAX) {
            print_table(&out, matrix);
        }
        text_printf(&out, "%s ", tr(out.lang, N_("The value, paid to the row player:")));
        print_exact(&out, &solution->value);
        text_add_char(&out, '\n');
        print_saddle(&out, matrix);
        text_add_char(&out, '\n');
        print_side(&out, matrix, sides[0], N_("A best mix of the rows:"));
        print_side(&out, matrix, sides[1], N_("A best mix of the columns:"));
    }
    print_result(&out);
    text_free(&out);
}

static int run(const Args *args) {
    Error error = {.lang = args->lang};
    Text text = {0};
    Matrix *matrix = memory_new(sizeof *matrix);
    MatrixSolution solution;
    bool is_solved = file_read_text(args->operands[0], &text, &error) &&
                     matrix_read(matrix, text_string(&text), &error) &&
                     matrix_solve(matrix, &solution, &error);
    if (is_solved) {
        print_solution(args, matrix, &solution);
        matrix_solution_free(&solution);
    }
    free(matrix);
    text_free(&text);
    return is_solved ? STATUS_DONE : report_error(args->operands[0], &error);
}

const Command solve_matrix_command = {
    .name = "solve matrix",
    .order = 73,
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("the exact value and best mixes of a zero-sum game"),
    .details = N_("Type one row to a line, or save the table from a spreadsheet, with or without "
                  "labels. An entry is what the column player pays the row player: a whole number, "
                  "a decimal or a fraction. The limit is 100 by 100."),
    .examples = "eggog solve matrix game.csv\n"
                "printf '2 -1\\n-1 1\\n' | eggog solve matrix - --json\n",
    .has_json = true,
    .run = run,
};
