#include "cli/command.h"
#include "cli/game_options.h"
#include "cli/play_batch.h"
#include "host/host.h"
#include "host/play_lines.h"
#include "host/report.h"
#include "host/shelf.h"
#include "play/catalogue.h"
#include "tui/play_screen.h"

#include <string.h>

static const Option OPTIONS[] = {
    {.name = "set",
     .value = "NAME=VALUE",
     .help = N_("a parameter; 'eggog games GAME' lists them")},
    {.name = "seat",
     .value = "N=WHO",
     .help = N_("who plays seat N, from 0, or all: human, random, best, a level, example (our "
                "listing), book (the imported one) or listing:FILE")},
    {.name = "seed", .value = "N", .help = N_("the same seed gives the same chance")},
    {.name = "data", .value = "FILE", .help = N_("a course, a ticket or a matrix of your own")},
    {.name = "physics",
     .value = "FILE",
     .help = N_("take the physics or the dice from a listing: a file, example or book")},
    MODEL_OPTION,
    ANGLE_OPTION,
    {.name = "save", .value = "FILE", .help = N_("save the game there after every move")},
    {.name = "resume", .value = "FILE", .help = N_("go on with a saved game")},
    {.name = "plain", .help = N_("plain lines instead of the full screen")},
    {.name = "batch", .help = N_("answer each line of words with a line of JSON")},
    {0},
};

static bool seat_players(Config *config, const Args *args, Error *error) {
    Shelf shelf = shelf_of_files();
    shelf.overrule = args->overrule;
    const char *physics = args_value(args, "physics"), *assignment;
    for (int i = 0; (assignment = args_nth(args, "seat", i)); i++) {
        if (!config_seat(config, assignment, &shelf, error)) {
            return false;
        }
    }
    config_reseat_person(config);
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
        play = start(&config, args, &error);
        if (!play) {
            report_error(NULL, &error);
        }
    }
    text_free(&data);
    return play;
}

static bool fit_resumed(Play *play, const Args *args, Error *error) {
    const Game *saved = play_config(play)->game;
    const Game *named = args->operand_count ? catalogue_find(args->operands[0], error) : saved;
    if (named != saved) {
        return named && fail(error, 0, N_("this is a game of %s, not of %s"), saved->id, named->id);
    }
    const char *assignment;
    for (int i = 0; (assignment = args_nth(args, "seat", i)); i++) {
        if (!play_reseat(play, assignment, error)) {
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

static int run(const Args *args) {
    static const char *const FIXED_BY_SAVE[] = {"set", "seed", "data", "physics", "model", "angle"};
    const char *resume_path = args_value(args, "resume"), *save_path = args_value(args, "save");
    if (!resume_path && args->operand_count == 0) {
        return usage_error(args, N_("'%s' needs %s"), "play", "GAME");
    }
    for (int i = 0; resume_path && i < COUNT_OF(FIXED_BY_SAVE); i++) {
        if (args_has(args, FIXED_BY_SAVE[i])) {
            return usage_error(args, N_("--%s cannot change a saved game"), FIXED_BY_SAVE[i]);
        }
    }
    if (save_path && strcmp(save_path, "-") == 0) {
        return usage_error(args, N_("--save needs the name of a file"));
    }
    Play *play = resume_path ? resume(args, resume_path) : begin(args);
    if (!play) {
        return STATUS_BAD_INPUT;
    }
    bool is_batch = args_has(args, "batch") || args->json;
    bool has_screen = !is_batch && !args_has(args, "plain") && host_is_terminal();
    play_set_paced(play, has_screen);
    int status = has_screen ? tui_play(&play, save_path)
                 : is_batch ? play_batch(play, save_path, args->lang)
                            : play_lines(play, save_path);
    play_free(play);
    return status;
}

const Command play_command = {
    .name = "play",
    .order = 60,
    .operands = "GAME",
    .max_operands = 1,
    .summary = N_("play a game"),
    .details =
        N_("Besides its moves, a game takes the words undo, redo, hint, auto (let the machine "
           "make one move), repeat N, seat N WHO, rules, restart, save FILE and csv FILE."),
    .examples = "eggog play bachet --set heap=21 --seat 1=easy\n"
                "eggog play moon-landing --physics example\n"
                "eggog play wolves-and-goat --seat 0=book --save wolves.save\n"
                "eggog play --resume wolves.save\n"
                "echo 'take 1' | eggog play bachet --batch\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
