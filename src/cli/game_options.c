#include "cli/game_options.h"

#include "host/host.h"
#include "host/reading.h"
#include "play/catalogue.h"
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

bool config_from_args(Config *config, const char *id, const Args *args, Text *data) {
    Error error = {.lang = args->lang};
    const Game *game = catalogue_find(id, &error);
    if (game) {
        *config = config_new(game, host_seed());
    }
    if (!game || !read_settings(config, args, &error)) {
        report_error(NULL, &error);
        return false;
    }
    const char *path = args_value(args, "data");
    bool is_read = !path || file_read_text(path, data, &error);
    config->setup.data = path ? text_string(data) : NULL;
    if (!is_read || !game_try_setup(game, &config->setup, &error)) {
        report_error(path, &error);
        return false;
    }
    return true;
}
