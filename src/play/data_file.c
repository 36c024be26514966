#include "play/data_file.h"

#include "base/assets.h"
#include "base/encoding.h"
#include "base/memory.h"
#include "base/reword.h"
#include "base/sheet.h"
#include "engine/matrix/matrix.h"
#include "engine/reversi/game_file.h"
#include "games/kit/puzzle/maze.h"
#include "games/kit/puzzle/ticket.h"
#include "games/kit/race/course_rows.h"
#include "play/file_kind.h"
#include "play/play.h"
#include "rules/definition.h"
#include "rules/referee.h"

#include <stdlib.h>

extern const Game examiner_game, matrix_games_game, reversi_game, round_robin_game;

bool data_file_decode(const char *encoding, const void *bytes, size_t size, Text *out,
                      Error *error) {
    if (wthor_is_file(bytes, size)) {
        wthor_write_pgn(bytes, size, out);
        return true;
    }
    if (text_decode(encoding, bytes, size, out, error)) {
        return true;
    }
    FileKind kind = file_kind(bytes, size);
    return (kind.id == KIND_PICTURE || kind.id == KIND_TOKENISED_BASIC) &&
           fail_wrong_kind(kind, error);
}

const char *data_file_formats(const Game *game) {
    return game == &matrix_games_game ? MATRIX_FORMATS
           : game == &reversi_game    ? REVERSI_FORMATS
                                      : SHEET_FORMATS;
}

/* Each of these games chooses among our own files by its first parameter. */
static void add_shipped(const Config *config, Text *out) {
    const Game *game = config->game;
    const Choice *choices = game->params[0]->choices;
    const char *id = choices[config->setup.param[0]].id;
    if (game == &examiner_game || game == &matrix_games_game) {
        text_add(out, game == &examiner_game ? asset_text("data/tickets/%s.txt", id)
                                             : asset_text("data/matrices/%s.csv", id));
        return;
    }
    const Asset *asset = course_shipped(game, id);
    reword_asset(out, asset ? asset : course_shipped(game, choices[0].id));
}

/* A new maze follows from the seed. */
static void add_maze(const Config *config, Text *out) {
    Config *alone = memory_new(sizeof *alone);
    *alone = config_new(config->game, config->seed);
    alone->setup = config->setup;
    Play *play = play_new(alone, out->lang, false, &(Error){0});
    if (play) {
        maze_write(out, learning_maze_of(play_state(play)));
    }
    play_free(play);
    free(alone);
}

bool data_file_present(const Config *config, Text *out) {
    const Game *game = config->game;
    const char *own = game->definition ? game->definition->source : config->setup.data;
    if (own) {
        text_add(out, own);
    } else if (course_kind_of(game) == COURSE_MAZE) {
        add_maze(config, out);
    } else if (game->data_kind && game != &reversi_game && game != &round_robin_game) {
        add_shipped(config, out);
    }
    return out->length > 0;
}

void data_file_print_format(Text *out, const Game *game) {
    if (course_kind_of(game) < COURSE_KINDS) {
        text_add(out, "\n\n");
        text_say(out, N_("A course of your own is a text file with these rows:"));
        course_print_format(out, course_kind_of(game));
    }
}

DataReport data_report_new(Lang lang) {
    return (DataReport){.size = {.lang = lang}, .preview = {.lang = lang}};
}

static void say_count(Text *out, const char *format, int count) {
    text_printf(out, format, count);
}

static bool report_ticket(DataReport *report, const Setup *setup, Error *error) {
    Ticket *ticket = memory_new(sizeof *ticket);
    bool is_read = ticket_read(ticket, setup->data, setup->rules == 1, &report->account, error);
    if (is_read) {
        say_count(&report->size,
                  trn(report->size.lang, "%d question", "%d questions", ticket->count),
                  ticket->count);
        ticket_preview(ticket, &report->preview);
    }
    free(ticket);
    return is_read;
}

static bool report_matrix(DataReport *report, const Setup *setup, Error *error) {
    Matrix *matrix = memory_new(sizeof *matrix);
    bool is_read = matrix_read(matrix, setup->data, setup->rules == 1, error);
    report->account = matrix->account;
    matrix_say_size(matrix, &report->size);
    free(matrix);
    return is_read;
}

static bool report_reversi(DataReport *report, const Setup *setup, Error *error) {
    ReversiRecord record = reversi_record_new(4 + 2 * (int)setup->param[0]);
    ReversiFile file = {.wanted = (int)setup->param[1], .is_released = setup->rules == 1};
    bool is_read = reversi_file_read(&file, &record, setup->data, error);
    report->account = file.account;
    reversi_file_say_size(&file, &record, &report->size);
    return is_read;
}

static bool report_course(DataReport *report, CourseKind kind, const Setup *setup, Error *error) {
    Course course;
    bool is_read =
        course_read(&course, kind, setup->data, setup->rules == 1, &report->account, error);
    if (kind == COURSE_MARATHON) {
        text_say(&report->size, N_("stages: %d"), course.stage_count);
    } else {
        text_say(&report->size, N_("marks: %d, obstacles: %d, zones: %d"), course.goal_count - 1,
                 course.obstacle_count, course.zone_count);
    }
    return is_read;
}

static bool report_features(DataReport *report, const Game *game, const Setup *setup,
                            Error *error) {
    Course course;
    CourseDraft draft = {.course = &course};
    course_draft(&draft, course_kind_of(game), setup->data, false, &report->account, NULL);
    text_say(&report->size, N_("things on the map: %d"), draft.feature_count);
    return game_try_setup(game, setup, error) > 0;
}

bool data_report_fill(DataReport *report, const Game *game, const Setup *setup, Error *error) {
    CourseKind kind = course_kind_of(game);
    if (kind < COURSE_KINDS) {
        return kind <= COURSE_ARCTIC ? report_course(report, kind, setup, error)
                                     : report_features(report, game, setup, error);
    }
    return game == &examiner_game       ? report_ticket(report, setup, error)
           : game == &matrix_games_game ? report_matrix(report, setup, error)
           : game == &reversi_game      ? report_reversi(report, setup, error)
                                        : game_try_setup(game, setup, error) > 0;
}

void data_report_free(DataReport *report) {
    text_free(&report->size);
    text_free(&report->preview);
}
