#include "cli/command.h"
#include "cli/game_options.h"
#include "host/report.h"
#include "host/shelf.h"
#include "play/catalogue.h"
#include "play/data_file.h"
#include "play/define.h"
#include "play/drill.h"
#include "rules/definition.h"

enum { WIDTH = 80, ID_COLUMN = 20 };

static const Option OPTIONS[] = {
    {.name = "file",
     .help = N_("print the game's course, ticket, matrix or rules, as a start for your own")},
    {.name = "set",
     .value = "NAME=VALUE",
     .help = N_("a parameter; 'eggog games GAME' lists them")},
    {.name = "seed", .value = "N", .help = N_("the same seed gives the same chance")},
    ENCODING_OPTION,
    {0},
};

static void print_line(Text *out, const char *id, const Game *game) {
    text_add(out, "  ");
    text_add_padded(out, id, ID_COLUMN - 2);
    text_add_wrapped(out, tr(out->lang, game->summary), ID_COLUMN, WIDTH);
    text_add_char(out, '\n');
}

static void print_list(Text *out) {
    for (int i = 0; i < catalogue_count(); i++) {
        const Game *game = catalogue_at(i);
        if (i == 0 || catalogue_at(i - 1)->chapter != game->chapter) {
            text_printf(out, "%s%s\n", i ? "\n" : "", tr(out->lang, chapter_title(game->chapter)));
        }
        print_line(out, game->id, game);
    }
    for (Shipped kind = 0; kind < SHIPPED_COUNT; kind++) {
        text_printf(out, "\n%s\n", tr(out->lang, shipped_heading(kind)));
        for (int i = 0; shipped_file(kind, i); i++) {
            const Game *game = shipped_game(shipped_file(kind, i));
            print_line(out, shipped_name(shipped_file(kind, i), (char[SHIPPED_NAME_SIZE]){0}),
                       game);
            game_release(game);
        }
    }
}

static void print_game(Text *out, const Game *game) {
    Text rules = {.lang = out->lang};
    catalogue_print_rules(&rules, game);
    text_printf(out, "%s\n\n", tr(out->lang, game->title));
    text_add_wrapped(out, text_string(&rules), 0, WIDTH);
    drill_print(out, game, WIDTH);
    text_free(&rules);
}

static int print_file(const Args *args) {
    Config config;
    Text data = {0}, out = {.lang = args->lang};
    int status = STATUS_BAD_INPUT;
    if (config_from_args(&config, args->operands[0], args, &data)) {
        if (data_file_present(&config, &out)) {
            print_result(&out);
            status = STATUS_DONE;
        } else {
            report(args->lang, N_("%s has no file of its own"), game_name(config.game, args->lang));
        }
    }
    game_release(config.game);
    text_free(&data);
    text_free(&out);
    return status;
}

static int run(const Args *args) {
    if (args_has(args, "file")) {
        return args->operand_count ? print_file(args)
                                   : usage_error(args, N_("'%s' needs %s"), "--file", "GAME");
    }
    if (args_has(args, "set") || args_has(args, "seed")) {
        return usage_error(args, N_("--%s needs %s"), args_has(args, "set") ? "set" : "seed",
                           "--file");
    }
    Error error = {.lang = args->lang};
    const Game *game =
        args->operand_count ? game_named(args->operands[0], args->overrule, &error) : NULL;
    if (args->operand_count && !game) {
        return report_error(NULL, &error);
    }
    Text out = {.lang = args->lang};
    Json json = {.out = &out};
    if (args->json && game) {
        catalogue_write_game(&json, game);
    } else if (args->json) {
        catalogue_write_json(&json);
    } else if (game) {
        print_game(&out, game);
    } else {
        print_list(&out);
    }
    print_result(&out);
    text_free(&out);
    game_release(game);
    return STATUS_DONE;
}

const Command games_command = {
    .name = "games",
    .order = 50,
    .operands = "[GAME]",
    .max_operands = 1,
    .summary = N_("list the games, or tell the rules and parameters of one"),
    .examples = "eggog games\n"
                "eggog games bachet\n"
                "eggog games ship --file > my-sea.txt\n"
                "eggog games --json\n",
    .options = OPTIONS,
    .has_json = true,
    .run = run,
};
