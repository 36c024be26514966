#include "games/kit/chance/payoffs.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "games/kit/chance/working.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DIGITS_MAX = 18 };

static ShortExact short_exact(const Exact *exact) {
    ShortExact result = {0};
    if (!copy_whole(result.text, sizeof result.text, exact->text, 0, NULL)) {
        snprintf(result.text, sizeof result.text, "≈%.24s", approximately(exact->real).text);
    }
    return result;
}

static void copy_side(Payoffs *game, int seat, const char (*labels)[MATRIX_LABEL_SIZE],
                      const Exact *mix) {
    for (int i = 0; i < game->count[seat]; i++) {
        char *label = game->labels[seat][i];
        game->mix[seat][i] = mix[i].real;
        game->shares[seat][i] = short_exact(&mix[i]);
        if (!copy_whole(label, PAYOFFS_LABEL_SIZE, labels[i], 0, NULL)) {
            utf8_copy(label, PAYOFFS_LABEL_SIZE - strlen("…"), labels[i]);
            memcpy(label + strlen(label), "…", sizeof "…");
        }
    }
}

static bool copy_entries(Payoffs *game, const Matrix *matrix, Error *error) {
    if (matrix->rows > PAYOFFS_MAX || matrix->columns > PAYOFFS_MAX) {
        return fail(error, 0, N_("the matrix is too large: the limit is %d by %d"), PAYOFFS_MAX,
                    PAYOFFS_MAX);
    }
    game->count[PAYOFFS_ROWS] = matrix->rows;
    game->count[PAYOFFS_COLUMNS] = matrix->columns;
    for (int row = 0; row < matrix->rows; row++) {
        for (int column = 0; column < matrix->columns; column++) {
            Fraction entry = matrix->at[row][column];
            if (entry.top != (int64_t)entry.top || entry.bottom != (int64_t)entry.bottom) {
                return fail(error, 0, N_("'%s' has more than %d digits"),
                            fraction_brief(entry).text, DIGITS_MAX);
            }
            game->at[row][column].top = (int64_t)entry.top;
            game->at[row][column].bottom = (int64_t)entry.bottom;
        }
    }
    return true;
}

bool payoffs_start(Payoffs *game, const char *text, bool is_released, int rounds, Error *error) {
    Matrix *matrix = memory_new(sizeof *matrix);
    const Matrix *read = matrix;
    MatrixSolution solution;
    bool has_started = matrix_read(matrix, text, is_released, error) &&
                       copy_entries(game, matrix, error) &&
                       matrix_solve(matrix, NULL, &solution, error);
    if (has_started) {
        game->rounds.value = solution.value.real;
        game->value = short_exact(&solution.value);
        copy_side(game, PAYOFFS_ROWS, read->row_labels, solution.row);
        copy_side(game, PAYOFFS_COLUMNS, read->column_labels, solution.column);
        matrix_solution_free(&solution);
    }
    free(matrix);
    game->rounds.count = rounds;
    game->row = game->last[PAYOFFS_ROWS] = game->last[PAYOFFS_COLUMNS] = PAYOFFS_NONE;
    return has_started;
}

static Fraction entry_at(const Payoffs *game, int row, int column) {
    return (Fraction){game->at[row][column].top, game->at[row][column].bottom};
}

int payoffs_turn(const void *state) {
    const Payoffs *game = state;
    return rounds_are_over(&game->rounds) ? TURN_OVER
           : game->has_row                ? PAYOFFS_COLUMNS
                                          : PAYOFFS_ROWS;
}

void payoffs_choose(Payoffs *game, int index) {
    if (game->has_row) {
        rounds_add(&game->rounds, fraction_real(entry_at(game, game->row, index)));
        game->last[PAYOFFS_ROWS] = game->row;
        game->last[PAYOFFS_COLUMNS] = index;
    }
    game->row = game->has_row ? PAYOFFS_NONE : index;
    game->has_row = !game->has_row;
}

void payoffs_conceal(void *state, int seat) {
    if (seat != PAYOFFS_ROWS) {
        ((Payoffs *)state)->row = PAYOFFS_NONE;
    }
}

int payoffs_advise(const Payoffs *game, Rng *rng, Text *why) {
    const double *mix = game->mix[game->has_row];
    double rest = rng_unit(rng);
    int chosen = 0;
    for (int i = 0; i < game->count[game->has_row] && rest >= 0; i++) {
        chosen = mix[i] > 0 ? i : chosen;
        rest -= mix[i];
    }
    text_say(why,
             mix[chosen] == 1
                 ? N_("It secures the game's value, %s, even if the other side knows your choice.")
                 : N_("It was drawn by lot, with the shares in the table. They secure the game's "
                      "value, %s, against any plan."),
             game->value.text);
    return chosen;
}

int payoffs_spot(int seat, int index) {
    return 1 + seat * PAYOFFS_MAX + index;
}

/* For the caller to free. */
static Matrix *matrix_of(const Payoffs *game, const Choice *const *names, Lang lang) {
    Matrix *matrix = memory_new(sizeof *matrix);
    matrix->rows = game->count[PAYOFFS_ROWS];
    matrix->columns = game->count[PAYOFFS_COLUMNS];
    for (int seat = 0; seat < 2; seat++) {
        for (int i = 0; i < game->count[seat]; i++) {
            utf8_copy((seat == PAYOFFS_ROWS ? matrix->row_labels : matrix->column_labels)[i],
                      MATRIX_LABEL_SIZE,
                      names ? tr(lang, names[seat][i].label) : game->labels[seat][i]);
        }
    }
    for (int i = 0; i < matrix->rows * matrix->columns; i++) {
        matrix->at[i / matrix->columns][i % matrix->columns] =
            entry_at(game, i / matrix->columns, i % matrix->columns);
    }
    return matrix;
}

static void draw_label(const Matrix *matrix, int seat, int index, Scene *scene) {
    Cell *cell = scene_cell(
        scene, "%s", (seat == PAYOFFS_ROWS ? matrix->row_labels : matrix->column_labels)[index]);
    cell->spot = payoffs_spot(seat, index);
    cell->role = ROLE_SEAT + seat;
}

static void draw_row(const Payoffs *game, const Matrix *matrix, int row, Scene *scene) {
    Fraction least = matrix_row_minimum(matrix, row);
    for (int column = 0; column < matrix->columns; column++) {
        Fraction entry = matrix->at[row][column];
        bool is_saddle =
            fraction_compare(entry, least) == 0 && matrix_is_saddle(matrix, row, column);
        bool is_last = row == game->last[PAYOFFS_ROWS] && column == game->last[PAYOFFS_COLUMNS];
        Cell *cell = scene_cell(scene, is_last ? "[%s%s]" : "%s%s", is_saddle ? "*" : "",
                                fraction_brief(entry).text);
        cell->role = is_last ? ROLE_WARNING : is_saddle ? ROLE_GOOD : ROLE_INK;
    }
    scene_cell(scene, "%s", fraction_brief(least).text)->role = ROLE_FAINT;
}

static void draw_share(const Payoffs *game, int seat, int index, Scene *scene) {
    scene_cell(scene, "%s", game->shares[seat][index].text)->role = ROLE_HINT;
}

static void draw_foot(const Payoffs *game, const Matrix *matrix, bool is_mix, int width,
                      Scene *scene) {
    scene_cell(scene, is_mix ? N_("share") : N_("most"))->role = is_mix ? ROLE_HINT : ROLE_FAINT;
    for (int column = 0; column < width - 1; column++) {
        if (column >= matrix->columns) {
            scene_cell(scene, "%s", "");
        } else if (is_mix) {
            draw_share(game, PAYOFFS_COLUMNS, column, scene);
        } else {
            scene_cell(scene, "%s", fraction_brief(matrix_column_maximum(matrix, column)).text)
                ->role = ROLE_FAINT;
        }
    }
}

void payoffs_draw(const Payoffs *game, const Choice *const *names, PayoffsDetail detail,
                  Scene *scene) {
    bool shows_mixes = detail >= PAYOFFS_WITH_MIXES;
    Matrix *matrix = matrix_of(game, names, scene->lang);
    int width = matrix->columns + 2 + shows_mixes;
    const char *title =
        shows_mixes ? scene_format(scene, N_("The value of a round: %s"), game->value.text) : NULL;
    scene_table(scene, title, width)->keeps_start = true;
    scene_cell(scene, "%s", "");
    for (int column = 0; column < matrix->columns; column++) {
        draw_label(matrix, PAYOFFS_COLUMNS, column, scene);
    }
    scene_cell(scene, N_("least"))->role = ROLE_FAINT;
    if (shows_mixes) {
        scene_cell(scene, N_("share"))->role = ROLE_HINT;
    }
    for (int row = 0; row < matrix->rows; row++) {
        draw_label(matrix, PAYOFFS_ROWS, row, scene);
        draw_row(game, matrix, row, scene);
        if (shows_mixes) {
            draw_share(game, PAYOFFS_ROWS, row, scene);
        }
    }
    for (int is_mix = 0; is_mix <= shows_mixes; is_mix++) {
        draw_foot(game, matrix, is_mix, width, scene);
    }
    if (detail == PAYOFFS_WITH_STRIKES) {
        working_strike_table(matrix, scene);
    }
    free(matrix);
}

void payoffs_draw_working(const Payoffs *game, const Choice *const *names, Scene *scene) {
    Matrix *matrix = matrix_of(game, names, scene->lang);
    working_draw(matrix, scene);
    free(matrix);
}
