#include "cli/command.h"
#include "host/report.h"
#include "host/shelf.h"
#include "play/catalogue.h"
#include "play/drill.h"

enum { WIDTH = 80, ID_COLUMN = 20 };

static void print_list(Text *out) {
    for (int i = 0; i < catalogue_count(); i++) {
        const Game *game = catalogue_at(i);
        if (i == 0 || catalogue_at(i - 1)->chapter != game->chapter) {
            text_printf(out, "%s%s\n", i ? "\n" : "", tr(out->lang, chapter_title(game->chapter)));
        }
        text_add(out, "  ");
        text_add_padded(out, game->id, ID_COLUMN - 2);
        text_add_wrapped(out, tr(out->lang, game->summary), ID_COLUMN, WIDTH);
        text_add_char(out, '\n');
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

static int run(const Args *args) {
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
                "eggog games --json\n",
    .has_json = true,
    .run = run,
};
