#include "base/json.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "cli/command.h"
#include "cli/show_scene.h"
#include "games/kit/chance/working.h"
#include "host/progress.h"
#include "host/reading.h"
#include "host/report.h"

#include <stdlib.h>
#include <string.h>

enum { TABLE_COLUMNS_MAX = 12, TABLE_ROWS_MAX = 30, TEXT_WIDTH = 80 };

/* The rows or the columns, which are reported alike. */
typedef struct {
    int count;
    const char (*labels)[MATRIX_LABEL_SIZE];
    const Exact *mix;
    int (*dominating)(const Matrix *matrix, int index);
} Side;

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

static void write_strikes(Json *json, const Matrix *matrix) {
    Reduction reduction;
    matrix_reduce(matrix, &reduction);
    json_begin_array(json, "struck");
    for (int i = 0; i < reduction.strike_count; i++) {
        Strike strike = reduction.strikes[i];
        json_begin_object(json, NULL);
        json_int(json, strike.is_column ? "column" : "row", strike.index);
        json_int(json, "by", strike.by);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_json(Text *out, const Matrix *matrix, const char *size, const Exact *value,
                       const Side sides[2]) {
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "value", value->text);
    write_side(&json, matrix, sides[0], (const char *[]){"row", "row_labels", "dominated_rows"});
    write_side(&json, matrix, sides[1],
               (const char *[]){"column", "column_labels", "dominated_columns"});
    json_string(&json, "maximin", fraction_text(matrix_maximin(matrix)).text);
    json_string(&json, "minimax", fraction_text(matrix_minimax(matrix)).text);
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
    write_strikes(&json, matrix);
    account_json(&matrix->account, size, &json, "read");
    json_end_object(&json);
}

/* A cell of the table with its margins: row -1 is the head, and the last of each are the bounds. */
static void print_cell(Text *out, const Matrix *matrix, int row, int column) {
    bool is_row = row >= 0 && row < matrix->rows,
         is_column = column >= 0 && column < matrix->columns;
    if (is_row && is_column) {
        text_add(out, matrix_is_saddle(matrix, row, column) ? "*" : "");
        text_add(out, fraction_brief(matrix->at[row][column]).text);
    } else if (row < 0 && column >= 0) {
        text_add(out, is_column ? matrix->column_labels[column] : "min");
    } else if (column < 0 && row >= 0) {
        text_add(out, is_row ? matrix->row_labels[row] : "max");
    } else if (is_row || is_column) {
        text_add(out, fraction_brief(is_row ? matrix_row_minimum(matrix, row)
                                            : matrix_column_maximum(matrix, column))
                          .text);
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
        text_printf(out, " ≈ %s", approximately(number->real).text);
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
    text_say(out, N_("There is no saddle: the maximin is %s and the minimax is %s."),
             fraction_brief(matrix_maximin(matrix)).text,
             fraction_brief(matrix_minimax(matrix)).text);
}

static void print_words(Text *out, const Matrix *matrix, const char *size, const Exact *value,
                        const Side sides[2]) {
    account_say(&matrix->account, size, out);
    text_add(out, "\n\n");
    if (matrix->columns <= TABLE_COLUMNS_MAX && matrix->rows <= TABLE_ROWS_MAX) {
        print_table(out, matrix);
    }
    text_printf(out, "%s ", tr(out->lang, N_("The value, paid to the row player:")));
    print_exact(out, value);
    text_add_char(out, '\n');
    print_saddle(out, matrix);
    text_add_char(out, '\n');
    print_side(out, matrix, sides[0], N_("A best mix of the rows:"));
    print_side(out, matrix, sides[1], N_("A best mix of the columns:"));
    Text working = {.lang = out->lang};
    working_say(matrix, &working);
    text_printf(out, "\n%s\n  ", tr(out->lang, N_("The working:")));
    text_add_wrapped(out, text_string(&working), 2, TEXT_WIDTH);
    text_free(&working);
}

static int show_solution(const Args *args, const Matrix *matrix, const MatrixSolution *solution) {
    const Side sides[] = {
        {matrix->rows, matrix->row_labels, solution->row, matrix_dominating_row},
        {matrix->columns, matrix->column_labels, solution->column, matrix_dominating_column},
    };
    Text out = {.lang = args->lang}, size = {.lang = args->lang};
    Scene scene = {.lang = args->lang};
    matrix_say_size(matrix, &size);
    (args->json ? write_json : print_words)(&out, matrix, text_string(&size), &solution->value,
                                            sides);
    bool has_all =
        !(args_has(args, "plot") || args_has(args, "svg")) || working_draw_picture(matrix, &scene);
    int status =
        has_all
            ? show_result(args, &out, &scene)
            : usage_error(
                  args, N_("only a game that comes down to two rows or two columns has a picture"));
    scene_free(&scene);
    text_free(&size);
    text_free(&out);
    return status;
}

static int solve(const Args *args, const Matrix *matrix) {
    Error error = {.lang = args->lang};
    MatrixSolution solution;
    Progress progress = progress_new(args->lang);
    Budget budget = progress_budget(&progress, N_("steps of the simplex method: %lld"), 0);
    bool is_solved =
        matrix_solve(matrix, &(MatrixWatch){budget.go_on, budget.context}, &solution, &error);
    int status = !progress_end(&progress) ? STATUS_INTERRUPTED
                 : is_solved              ? show_solution(args, matrix, &solution)
                                          : report_error(args->operands[0], &error);
    if (is_solved) {
        matrix_solution_free(&solution);
    }
    return status;
}

static int run(const Args *args) {
    Error error = {.lang = args->lang};
    Text text = {0};
    Matrix *matrix = memory_new(sizeof *matrix);
    bool is_read = file_read_data(args->operands[0], MATRIX_FORMATS, &text, &error) &&
                   matrix_read(matrix, text_string(&text), false, &error);
    int status = is_read ? solve(args, matrix) : report_error(args->operands[0], &error);
    free(matrix);
    text_free(&text);
    return status;
}

static const Option OPTIONS[] = {
    PLOT_OPTION,
    SVG_OPTION,
    FROM_OPTION(N_("csv, semicolons, tsv, bars, spaces, brackets, latex or nfg")),
    ENCODING_OPTION,
    {0},
};

const Command solve_matrix_command = {
    .name = "solve matrix",
    .order = 73,
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("the exact value and best mixes of a zero-sum game"),
    .details = N_("Type one row to a line, or save the table from a spreadsheet, with or without "
                  "labels. An entry is what the column player pays the row player: a whole number, "
                  "a decimal or a fraction. The limit is 100 by 100.\n\nIt also reads what numpy, "
                  "pandas and R print or save, LaTeX, and Gambit's .nfg."),
    .examples = "eggog solve matrix game.csv\n"
                "eggog solve matrix game.nfg --plot\n"
                "printf '2 -1\\n-1 1\\n' | eggog solve matrix - --json\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
