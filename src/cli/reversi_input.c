#include "cli/reversi_input.h"

#include "base/utf8.h"
#include "cli/describe.h"
#include "engine/reversi/game_file.h"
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

/* The parameters that --size, --game and --set give. */
static bool read_setup(const Args *args, Config *config, Error *error) {
    static const char *const NAMES[] = {"size", "game"};
    *config = config_new(&reversi_game, 0);
    bool is_read = true;
    for (int i = 0; is_read && args_nth(args, "set", i); i++) {
        is_read = config_set(config, args_nth(args, "set", i), error);
    }
    for (int i = 0; is_read && i < COUNT_OF(NAMES); i++) {
        const char *value = args_value(args, NAMES[i]);
        is_read = !value ||
                  fields_assign(reversi_game.params, config->setup.param, NAMES[i], value, error);
    }
    return is_read;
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

static bool read_games(const char *text, ReversiFile *file, ReversiRecord *record, Error *error) {
    if (!reversi_file_read(file, record, text, error)) {
        return false;
    }
    Text size = {.lang = error->lang};
    reversi_file_say_size(file, record, &size);
    describe_reading(&file->account, &size);
    text_free(&size);
    return true;
}

static bool read_file(const char *path, ReversiFile *file, ReversiRecord *record, Error *error) {
    Text text = {0};
    int asked_size = record->size;
    bool is_read = file_read_data(path, REVERSI_FORMATS, &text, error) &&
                   (is_save(text_string(&text))
                        ? (file->wanted <= 1 ||
                           fail(error, 0, N_("the file has no game number %d"), file->wanted)) &&
                              read_save(text_string(&text), record, error)
                        : read_games(text_string(&text), file, record, error));
    text_free(&text);
    return is_read && (asked_size == 8 || asked_size == record->size ||
                       fail(error, 0, N_("this game is on %d×%d, and --size cannot change that"),
                            record->size, record->size));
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
    Config config;
    if (!read_setup(args, &config, &error) ||
        !game_start(&reversi_game, &config.setup, record, &error)) {
        return report_error(NULL, &error);
    }
    ReversiFile file = {.wanted = (int)config.setup.param[1]};
    if (path && !read_file(path, &file, record, &error)) {
        return report_error(path, &error);
    }
    if (moves && file.is_position) {
        return usage_error(args, N_("give one position: a board, or a game"));
    }
    if (moves && !reversi_record_read(record, moves, &error)) {
        error.line = 0;
        return report_error("--moves", &error);
    }
    return STATUS_DONE;
}
