#include "cli/game_options.h"

#include "cli/describe.h"
#include "games/kit/race/course.h"
#include "host/host.h"
#include "host/reading.h"
#include "play/file_kind.h"
#include "rules/referee.h"

static bool read_settings(Config *config, const Args *args, Error *error) {
    const char *seed = args_value(args, "seed"), *assignment;
    for (int i = 0; (assignment = args_nth(args, "set", i)); i++) {
        if (!config_set(config, assignment, error)) {
            return false;
        }
    }
    return !seed || config_seed(config, seed, error);
}

/* A file that the game refuses may plainly be meant for something else. */
static const Error *name_other_kind(const Game *game, const Text *data, Error *error) {
    FileKind kind = file_kind(text_string(data), data->length);
    if (game->data_kind && kind.is_signed && kind.game != game &&
        !(kind.id == KIND_COURSE && course_kind_of(game) < COURSE_KINDS)) {
        fail_wrong_kind(kind, error);
    }
    return error;
}

bool config_from_args(Config *config, const char *id, const Args *args, Text *data) {
    Error error = {.lang = args->lang};
    const Game *game = game_named(id, args->overrule, &error);
    *config = game ? config_new(game, host_seed()) : (Config){0};
    if (!game || !read_settings(config, args, &error)) {
        report_error(NULL, &error);
        return false;
    }
    const char *path = args_value(args, "data");
    bool is_read = !path || file_read_data(path, data_file_formats(game), data, &error);
    config->setup.data = path ? text_string(data) : NULL;
    if (!is_read || !game_try_setup(game, &config->setup, &error)) {
        report_error(path, is_read && path ? name_other_kind(game, data, &error) : &error);
        return false;
    }
    DataReport read = data_report_new(args->lang);
    if (path && data_report_fill(&read, game, &config->setup, NULL)) {
        describe_reading(&read.account, &read.size);
    }
    data_report_free(&read);
    return true;
}
