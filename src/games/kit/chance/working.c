#include "games/kit/chance/working.h"

#include "base/memory.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { STRIKES_SAID = 20, SEAT_COLOURS = ROLE_COUNT - ROLE_SEAT };

static const Field WORKING = {"working", N_("Show the working"), .choices = NO_YES};
const Field *const WORKING_SWITCHES[] = {&WORKING, NULL};

static const char *label_of(const Matrix *matrix, bool is_column, int index) {
    return (is_column ? matrix->column_labels : matrix->row_labels)[index];
}

/* Solves what a reduction leaves. The mixes are in the order of its `left`. */
static bool solve_part(const Matrix *matrix, const Reduction *part, MatrixSolution *solution) {
    Matrix *small = memory_new(sizeof *small);
    small->rows = part->left_count[0];
    small->columns = part->left_count[1];
    for (int row = 0; row < small->rows; row++) {
        for (int column = 0; column < small->columns; column++) {
            small->at[row][column] = matrix->at[part->left[0][row]][part->left[1][column]];
        }
    }
    bool is_solved = matrix_solve(small, NULL, solution, NULL);
    free(small);
    return is_solved;
}

static void say_strikes(const Matrix *matrix, const Reduction *reduction, Text *out) {
    bool has_tie = false;
    for (int i = 0; i < reduction->strike_count; i++) {
        Strike strike = reduction->strikes[i];
        has_tie |= strike.has_tie;
        if (i < STRIKES_SAID) {
            text_say(out,
                     strike.is_column ? N_("Strike out column “%s”: “%s” never pays more.\n")
                                      : N_("Strike out row “%s”: “%s” never gets less.\n"),
                     label_of(matrix, strike.is_column, strike.index),
                     label_of(matrix, strike.is_column, strike.by));
        }
    }
    if (reduction->strike_count > STRIKES_SAID) {
        text_say(out, N_("More are struck out in the same way: %d.\n"),
                 reduction->strike_count - STRIKES_SAID);
    }
    if (reduction->strike_count == 0) {
        text_say(out, N_("No row or column is dominated.\n"));
    }
    if (has_tie) {
        text_say(out, N_("Where there was a tie, other best mixes may use what is struck out.\n"));
    }
}

/* A number as it stands in a formula. */
static FractionText term(Fraction fraction) {
    FractionText text = fraction_brief(fraction);
    size_t size = strlen(text.text);
    if (strpbrk(text.text, "-/")) {
        memmove(text.text + 1, text.text, size);
        text.text[0] = '(';
        memcpy(text.text + size + 1, ")", sizeof ")");
    }
    return text;
}

/* For two by two with no saddle. */
static void say_formula(const Matrix *matrix, const Reduction *part, Text *out) {
    const int *rows = part->left[0], *columns = part->left[1];
    Fraction at[4], negative[4], left, right, divisor;
    for (int i = 0; i < 4; i++) {
        at[i] = matrix->at[rows[i / 2]][columns[i % 2]];
        negative[i] = (Fraction){-at[i].top, at[i].bottom};
    }
    MatrixSolution solution;
    if (!fraction_add(at[0], negative[1], &left) || !fraction_add(at[3], negative[2], &right) ||
        !fraction_add(left, right, &divisor) || left.top == 0 || right.top == 0 ||
        (left.top > 0) != (right.top > 0) ||
        (fraction_compare(at[0], at[2]) > 0) != (left.top > 0) ||
        (fraction_compare(at[3], at[1]) > 0) != (left.top > 0) ||
        !solve_part(matrix, part, &solution)) {
        return;
    }
    FractionText a = term(at[0]), b = term(at[1]), c = term(at[2]), d = term(at[3]),
                 below = term(divisor);
    text_say(out, N_("Rows “%s” and “%s” meet columns “%s” and “%s” in a b over c d:\n"),
             matrix->row_labels[rows[0]], matrix->row_labels[rows[1]],
             matrix->column_labels[columns[0]], matrix->column_labels[columns[1]]);
    text_printf(out, "D = a − b − c + d = %s − %s − %s + %s = %s\n", a.text, b.text, c.text, d.text,
                fraction_brief(divisor).text);
    text_say(out, N_("Share of row “%s”"), matrix->row_labels[rows[0]]);
    text_printf(out, " = (d − c) / D = (%s − %s) / %s = %s\n", d.text, c.text, below.text,
                solution.row[0].text);
    text_say(out, N_("Share of column “%s”"), matrix->column_labels[columns[0]]);
    text_printf(out, " = (d − b) / D = (%s − %s) / %s = %s\n", d.text, b.text, below.text,
                solution.column[0].text);
    text_say(out, NC_("of a game", "Value"));
    text_printf(out, " = (a·d − b·c) / D = (%s·%s − %s·%s) / %s = %s\n", a.text, d.text, b.text,
                c.text, below.text, solution.value.text);
    matrix_solution_free(&solution);
}

/* Two rows and more columns, or the other way about. Keeps those of the many that the mix uses. */
static void say_lines(const Matrix *matrix, Reduction *part, Text *out) {
    bool are_columns = part->left_count[0] == 2;
    MatrixSolution solution;
    if (!solve_part(matrix, part, &solution)) {
        return;
    }
    int *many = part->left[are_columns], used = 0;
    for (int i = 0; i < part->left_count[are_columns]; i++) {
        if ((are_columns ? solution.column : solution.row)[i].real > 0) {
            many[used++] = many[i];
        }
    }
    part->left_count[are_columns] = used;
    text_say(out, are_columns ? N_("Two rows are left. Draw each column as a line over their mix. "
                                   "The value is the highest point under all the lines")
                              : N_("Two columns are left. Draw each row as a line over their mix. "
                                   "The value is the lowest point above all the lines"));
    if (used == 2) {
        text_say(out, N_(", where “%s” and “%s” cross.\n"), label_of(matrix, are_columns, many[0]),
                 label_of(matrix, are_columns, many[1]));
    } else {
        text_printf(out, ": %s.\n", solution.value.text);
    }
    matrix_solution_free(&solution);
}

void working_say(const Matrix *matrix, Text *out) {
    Reduction part;
    matrix_reduce(matrix, &part);
    say_strikes(matrix, &part, out);
    int rows = part.left_count[0], columns = part.left_count[1];
    if (rows == 1) {
        int row = part.left[0][0], column = part.left[1][0];
        text_say(out, N_("Row “%s” and column “%s” are left, and the value is %s.\n"),
                 matrix->row_labels[row], matrix->column_labels[column],
                 fraction_brief(matrix->at[row][column]).text);
    } else if (fraction_compare(matrix_maximin(matrix), matrix_minimax(matrix)) == 0) {
        text_say(out,
                 N_("The greatest of the rows' minima equals the least of the columns' maxima, so "
                    "the value is %s.\n"),
                 fraction_brief(matrix_maximin(matrix)).text);
    } else if (rows > 2 && columns > 2) {
        text_say(out, N_("That leaves %d×%d, which takes linear programming.\n"), rows, columns);
    } else {
        if (rows + columns > 4) {
            say_lines(matrix, &part, out);
        }
        if (part.left_count[0] == 2 && part.left_count[1] == 2) {
            say_formula(matrix, &part, out);
        }
    }
}

/* What is drawn: the whole game if it has two rows or columns, and else what is left of it. */
static bool find_lines(const Matrix *matrix, Reduction *part) {
    matrix_reduce(matrix, part);
    if (matrix->rows == 2 || matrix->columns == 2) {
        part->left_count[0] = matrix->rows;
        part->left_count[1] = matrix->columns;
        for (int i = 0; i < MATRIX_MAX; i++) {
            part->left[0][i] = part->left[1][i] = i;
        }
    }
    return part->left_count[0] == 2 || part->left_count[1] == 2;
}

/* From the payoff when the first of the two is never played to that when it always is. */
typedef struct {
    double start, slope;
} Ramp;

/* What the mixing side is sure of: the lowest of the lines for the rows, `sign` 1, and the highest
 * for the columns, -1. */
static void draw_envelope(const Ramp *ramps, int count, int sign, Role role, Scene *scene) {
    Point points[MATRIX_MAX + 2];
    int on = 0, used = 0;
    for (int i = 1; i < count; i++) {
        on = sign * ramps[i].start < sign * ramps[on].start ? i : on;
    }
    for (double x = 0; on >= 0;) {
        points[used++] = (Point){x, ramps[on].start + x * ramps[on].slope};
        int next = -1;
        x = 1;
        for (int i = 0; i < count; i++) {
            double closing = ramps[on].slope - ramps[i].slope;
            if (sign * closing > 0 && (ramps[i].start - ramps[on].start) / closing < x) {
                x = (ramps[i].start - ramps[on].start) / closing;
                next = i;
            }
        }
        if (next < 0) {
            points[used++] = (Point){1, ramps[on].start + ramps[on].slope};
        }
        on = next;
    }
    Item *envelope = scene_path(scene, points, used, role);
    envelope->stroke = STROKE_THICK;
    envelope->text = tr(scene->lang, N_("the worst case"));
}

bool working_draw_picture(const Matrix *matrix, Scene *scene) {
    Reduction part;
    MatrixSolution solution;
    if (!find_lines(matrix, &part) || !solve_part(matrix, &part, &solution)) {
        return false;
    }
    bool are_columns = part.left_count[0] == 2;
    const int *two = part.left[!are_columns], *many = part.left[are_columns];
    const Exact *share = are_columns ? solution.row : solution.column;
    const char *first = label_of(matrix, !are_columns, two[0]);
    scene_plot(scene,
               scene_format(scene,
                            are_columns ? N_("The payoff by the share of row “%s”: %s at %s")
                                        : N_("The payoff by the share of column “%s”: %s at %s"),
                            first, solution.value.text, share->text),
               NULL, NULL);
    Ramp ramps[MATRIX_MAX] = {0};
    for (int i = 0; i < part.left_count[are_columns]; i++) {
        double start =
            fraction_real(are_columns ? matrix->at[two[1]][many[i]] : matrix->at[many[i]][two[1]]);
        double end =
            fraction_real(are_columns ? matrix->at[two[0]][many[i]] : matrix->at[many[i]][two[0]]);
        ramps[i] = (Ramp){start, end - start};
        const char *label = scene_format(scene, "%s", label_of(matrix, are_columns, many[i]));
        scene_line(scene, (Point){0, start}, (Point){1, end}, ROLE_SEAT + i % SEAT_COLOURS)->text =
            label;
    }
    draw_envelope(ramps, part.left_count[are_columns], are_columns ? 1 : -1, ROLE_INK, scene);
    scene_piece(scene, (Point){share->real, solution.value.real}, SHAPE_STAR, ROLE_HINT);
    matrix_solution_free(&solution);
    return true;
}

void working_strike_table(const Matrix *matrix, Scene *scene) {
    Reduction reduction;
    matrix_reduce(matrix, &reduction);
    const Panel *table = &scene->panels[scene->count - 1];
    for (int i = 0; i < reduction.strike_count; i++) {
        Strike strike = reduction.strikes[i];
        size_t along = strike.is_column ? table->columns : 1,
               across = strike.is_column ? 1 : table->columns;
        Cell *label = &table->cells[(strike.index + 1) * across];
        label->text = scene_format(scene, "✗ %s", label->text);
        for (int place = 1; place <= (strike.is_column ? matrix->rows : matrix->columns); place++) {
            label[place * along].role = ROLE_FAINT;
        }
    }
}

void working_draw_table(const Matrix *matrix, const char *title, Scene *scene) {
    scene_table(scene, title, matrix->columns + 1)->keeps_start = true;
    for (int row = -1; row < matrix->rows; row++) {
        scene_cell(scene, "%s", row < 0 ? "" : matrix->row_labels[row]);
        for (int column = 0; column < matrix->columns; column++) {
            scene_cell(scene, "%s",
                       row < 0 ? matrix->column_labels[column]
                               : fraction_brief(matrix->at[row][column]).text);
        }
    }
    working_strike_table(matrix, scene);
}

void working_draw(const Matrix *matrix, Scene *scene) {
    Text steps = {.lang = scene->lang};
    working_say(matrix, &steps);
    scene_say(scene, "%s", trim(steps.bytes));
    text_free(&steps);
    working_draw_picture(matrix, scene);
}
