#include "cli/reversi_input.h"

#include "base/utf8.h"
#include "host/reading.h"
#include "host/report.h"
#include "play/play.h"
#include "play/save.h"
#include "rules/referee.h"

#include <string.h>

extern const Game reversi_game;

static bool read_side(const char *word, ReversiRecord *record, Error *error) {
    if (utf8_alike(word, "O") || utf8_alike(word, "white")) {
        record->side = REVERSI_WHITE;
        record->board = reversi_pass(record->board);
        return true;
    }
    return utf8_alike(word, "X") || utf8_alike(word, "black") ||
           fail(error, 0, N_("the side to move is X or O, not '%s'"), word);
}

static int read_board(const Args *args, ReversiRecord *record) {
    Error error = {.lang = args->lang};
    int size;
    *record = (ReversiRecord){0};
    if (!reversi_board_read(args_value(args, "board"), &record->board, &size, &error)) {
        return report_error("--board", &error);
    }
    record->size = (uint8_t)size;
    if (!args_has(args, "side")) {
        return usage_error(args, N_("--board needs --side X or --side O"));
    }
    return read_side(args_value(args, "side"), record, &error) ? STATUS_DONE
                                                               : report_error("--side", &error);
}

/* The empty game, of the size that --size or --set gives. */
static bool read_start(const Args *args, ReversiRecord *record, Error *error) {
    Config config = config_new(&reversi_game, 0);
    for (int i = 0; args_nth(args, "set", i); i++) {
        if (!config_set(&config, args_nth(args, "set", i), error)) {
            return false;
        }
    }
    const char *size = args_value(args, "size");
    return (!size || fields_assign(reversi_game.params, config.setup.param, "size", size, error)) &&
           game_start(&reversi_game, &config.setup, record, error);
}

static bool read_save(const char *text, ReversiRecord *record, Error *error) {
    Play *play = play_load(text, error->lang, true, error);
    if (!play) {
        return false;
    }
    const Game *game = play_config(play)->game;
    if (game == &reversi_game) {
        *record = *(const ReversiRecord *)play_state(play);
    }
    play_free(play);
    return game == &reversi_game ||
           fail(error, 0, N_("this is a saved game of %s, not of reversi"), game->id);
}

static bool is_save(const char *text) {
    char start[sizeof SAVE_MAGIC];
    utf8_copy(start, sizeof start, text + strspn(text, " \t\n"));
    return utf8_alike(start, SAVE_MAGIC);
}

static bool read_transcript(const char *text, ReversiRecord *record, Error *error) {
    return reversi_record_read(record, text, error) &&
           (record->count > 0 || fail(error, 0, N_("there are no moves in this file")));
}

static bool read_file(const char *path, ReversiRecord *record, Error *error) {
    Text text = {0};
    bool is_read =
        file_read_text(path, &text, error) &&
        (is_save(text_string(&text)) ? read_save(text_string(&text), record, error)
                                     : read_transcript(text_string(&text), record, error));
    text_free(&text);
    return is_read;
}

int reversi_input_read(const Args *args, ReversiRecord *record) {
    const char *path = args->operand_count ? args->operands[0] : args_value(args, "resume");
    const char *moves = args_value(args, "moves");
    bool has_board = args_has(args, "board");
    if (args->operand_count + args_has(args, "resume") + has_board + (has_board && moves) > 1) {
        return usage_error(args, N_("give one position: a board, or a game"));
    }
    if (has_board) {
        return read_board(args, record);
    }
    if (args_has(args, "side")) {
        return usage_error(args, N_("--side goes with --board"));
    }
    Error error = {.lang = args->lang};
    if (!read_start(args, record, &error)) {
        return report_error(NULL, &error);
    }
    if (path && !read_file(path, record, &error)) {
        return report_error(path, &error);
    }
    if (moves && !reversi_record_read(record, moves, &error)) {
        error.line = 0;
        return report_error("--moves", &error);
    }
    return STATUS_DONE;
}
