#include "base/number.h"
#include "cli/command.h"
#include "cli/game_options.h"
#include "cli/play_batch.h"
#include "cli/play_series.h"
#include "host/host.h"
#include "host/outside.h"
#include "host/play_lines.h"
#include "host/reading.h"
#include "host/report.h"
#include "host/shelf.h"
#include "rules/definition.h"
#include "tui/play_screen.h"

#include <string.h>

static const Option OPTIONS[] = {
    {.name = "set",
     .value = "NAME=VALUE",
     .help = N_("a parameter; 'eggog games GAME' lists them")},
    {.name = "seat",
     .value = "N=WHO",
     .help = N_("who plays seat N, from 0, or all: human, random, best, a level, example (our "
                "listing), book (the imported one), listing:FILE or exec:COMMAND")},
    {.name = "time-limit",
     .value = "SECONDS",
     .help = N_("for each move of exec:COMMAND; 10 unless given")},
    {.name = "games", .value = "N", .help = N_("let machines play a series, and print the score")},
    {.name = "seed", .value = "N", .help = N_("the same seed gives the same chance")},
    {.name = "data", .value = "FILE", .help = N_("a course, a ticket or a matrix of your own")},
    {.name = "physics",
     .value = "FILE",
     .help = N_("take the physics or the dice from a listing: a file, example or book")},
    ENCODING_OPTION,
    DATA_FROM_OPTION,
    MODEL_OPTION,
    ANGLE_OPTION,
    {.name = "save", .value = "FILE", .help = N_("save the game there after every move")},
    {.name = "resume", .value = "FILE", .help = N_("go on with a saved game")},
    {.name = "plain", .help = N_("plain lines instead of the full screen")},
    {.name = "batch", .help = N_("answer each line of words with a line of JSON")},
    {0},
};

static bool seat_players(Config *config, const Args *args, Error *error) {
    Shelf shelf = shelf_overruled(&args->overrule);
    shelf.hire = outside_hire;
    const char *physics = args_value(args, "physics"), *assignment;
    for (int i = 0; (assignment = args_nth(args, "seat", i)); i++) {
        if (!config_seat(config, assignment, &shelf, error)) {
            return false;
        }
    }
    (args_has(args, "games") ? config_unseat_person : config_reseat_person)(config);
    return !physics || config_physics(config, physics, &shelf, error);
}

static Play *start(Config *config, const Args *args, Error *error) {
    Play *play =
        seat_players(config, args, error) ? play_new(config, args->lang, true, error) : NULL;
    const char *assignment;
    for (int i = 0; play && (assignment = args_nth(args, "seat", i)); i++) {
        if (!play_check_seat(play, assignment, error)) {
            play_free(play);
            return NULL;
        }
    }
    return play;
}

static Play *begin(const Args *args) {
    Config config;
    Text data = {0};
    Error error = {.lang = args->lang};
    Play *play = NULL;
    if (config_from_args(&config, args->operands[0], args, &data)) {
        if (args_has(args, "data")) { /* --from was for that, and is not for a listing */
            reading_choose(reading_encoding(), NULL);
        }
        play = start(&config, args, &error);
        if (!play) {
            report_error(NULL, &error);
        }
    }
    game_release(config.game);
    text_free(&data);
    return play;
}

static bool fit_resumed(Play *play, const Args *args, Error *error) {
    const Game *saved = play_config(play)->game;
    const Game *named = args->operand_count ? game_named(args->operands[0], args->overrule, error)
                                            : game_keep(saved);
    bool is_same = named && (game_is_same(named, saved) ||
                             fail(error, 0, N_("this is a game of %s, not of %s"), saved->id,
                                  args->operands[0]));
    game_release(named);
    if (!is_same) {
        return false;
    }
    const char *assignment;
    for (int i = 0; (assignment = args_nth(args, "seat", i)); i++) {
        if (!play_reseat(play, assignment, &(Shelf){.hire = outside_hire}, error)) {
            return false;
        }
    }
    return true;
}

static Play *resume(const Args *args, const char *path) {
    Play *play = play_from_file(path, args->lang);
    Error error = {.lang = args->lang};
    if (play && !fit_resumed(play, args, &error)) {
        report_error(path, &error);
        play_free(play);
        return NULL;
    }
    return play;
}

/* The option that reads the file of --save, or NULL. */
static const char *find_reader_of(const Args *args, const char *path) {
    static const char *const READERS[] = {"data", "physics", "seat"};
    for (int reader = 0; reader < COUNT_OF(READERS); reader++) {
        const char *value;
        for (int i = 0; (value = args_nth(args, READERS[reader], i)); i++) {
            const char *listing = strstr(value, "listing:");
            if (file_is_same(path, listing ? listing + strlen("listing:") : value)) {
                return READERS[reader];
            }
        }
    }
    return NULL;
}

static bool seats_someone(const Args *args, const char *who) {
    const char *assignment;
    for (int i = 0; (assignment = args_nth(args, "seat", i)); i++) {
        const char *equals = strchr(assignment, '=');
        if (equals && strncmp(equals + 1, who, strlen(who)) == 0) {
            return true;
        }
    }
    return false;
}

static int check_usage(const Args *args, GamePaths paths) {
    static const char *const FIXED_BY_SAVE[] = {"set", "seed", "data", "physics", "model", "angle"};
    static const char *const FOR_ONE_GAME[] = {"save", "resume", "plain", "batch"};
    if (!paths.resumed && args->operand_count == 0) {
        return usage_error(args, N_("'%s' needs %s"), "play", "GAME");
    }
    for (int i = 0; paths.resumed && i < COUNT_OF(FIXED_BY_SAVE); i++) {
        if (args_has(args, FIXED_BY_SAVE[i])) {
            return usage_error(args, N_("--%s cannot change a saved game"), FIXED_BY_SAVE[i]);
        }
    }
    for (int i = 0; args_has(args, "games") && i < COUNT_OF(FOR_ONE_GAME); i++) {
        if (args_has(args, FOR_ONE_GAME[i])) {
            return usage_error(args, N_("--%s is for one game, and not for a series"),
                               FOR_ONE_GAME[i]);
        }
    }
    if (args_has(args, "time-limit") && !seats_someone(args, "exec:")) {
        return usage_error(args, N_("'%s' needs %s"), "--time-limit", "--seat N=exec:COMMAND");
    }
    if (paths.save && (!*paths.save || strcmp(paths.save, "-") == 0)) {
        return usage_error(args, N_("--save needs the name of a file"));
    }
    if (paths.save && args->operand_count > 0 && strpbrk(args->operands[0], "./") &&
        file_is_same(paths.save, args->operands[0])) {
        return usage_error(args, N_("--save would replace the game's own file"));
    }
    const char *reader = paths.save ? find_reader_of(args, paths.save) : NULL;
    return reader ? usage_error(args, N_("--save would replace the file of --%s"), reader)
                  : STATUS_DONE;
}

static bool set_time_limit(const Args *args) {
    const char *seconds = args_value(args, "time-limit");
    int64_t ms = OUTSIDE_SECONDS * INT64_C(1000);
    if (seconds && (number_parse(seconds, 3, &ms) != NUMBER_OK || ms < 1 ||
                    ms > OUTSIDE_SECONDS_MAX * INT64_C(1000))) {
        report(args->lang, N_("'%s' will not do for %s: it takes %s"), seconds, "--time-limit",
               "0.001…3600");
        return false;
    }
    outside_limit((double)ms / 1000);
    return true;
}

static int play_many(const Play *play, const Args *args) {
    const Config *config = play_config(play);
    int64_t games = 0;
    if (!args_int(args, "games", 1, SERIES_GAMES_MAX, &games)) {
        return STATUS_BAD_INPUT;
    }
    if (config->game->is_tool) {
        return usage_error(args, N_("%s has no winner, so a series has no score"),
                           game_name(config->game, args->lang));
    }
    for (int seat = 0; seat < config->game->max_seats; seat++) {
        if (config->seats[seat].kind == PLAYER_HUMAN) {
            return usage_error(args, N_("a series is for machines alone"));
        }
    }
    return play_series(*config, (int)games, args->lang, args->json);
}

static int play_one(Play **play, const Args *args, GamePaths paths) {
    bool is_batch = args_has(args, "batch") || args->json;
    if (!is_batch && !args_has(args, "plain") && host_is_terminal()) {
        return tui_play(play, paths);
    }
    GameFile kept = game_file_open(paths, *play, !is_batch && host_is_terminal());
    play_set_paced(*play, false);
    int status = is_batch ? play_batch(*play, &kept, args->lang) : play_lines(*play, &kept);
    game_file_close(&kept, *play, args->lang);
    return status;
}

static int run(const Args *args) {
    GamePaths paths = {.save = args_value(args, "save"), .resumed = args_value(args, "resume")};
    int status = check_usage(args, paths);
    if (status != STATUS_DONE) {
        return status;
    }
    Play *play = !set_time_limit(args) ? NULL
                 : paths.resumed       ? resume(args, paths.resumed)
                                       : begin(args);
    status = !play                     ? STATUS_BAD_INPUT
             : args_has(args, "games") ? play_many(play, args)
                                       : play_one(&play, args, paths);
    play_free(play);
    outside_release();
    return status;
}

const Command play_command = {
    .name = "play",
    .order = 60,
    .operands = "GAME|FILE",
    .max_operands = 1,
    .summary = N_("play a game"),
    .details =
        N_("Besides its moves, a game takes the words undo, redo, hint, auto (let the machine "
           "make one move), repeat N, seat N WHO, rules, restart, save FILE and csv FILE."),
    .examples =
        "eggog play bachet --set heap=21 --seat 1=easy\n"
        "eggog play moon-landing --physics example\n"
        "eggog play wolves-and-goat --seat 0=book --save wolves.save\n"
        "eggog play lunolet.pmk\n"
        "eggog play --resume wolves.save\n"
        "eggog play reversi --seat 0='exec:python3 reversi.py' --seat 1=random --games 100\n"
        "echo 'take 1' | eggog play bachet --batch\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
