#include "rules/definition.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

const Game *game_keep(const Game *game) {
    if (game && game->definition) {
        game->definition->users++;
    }
    return game;
}

void game_release(const Game *game) {
    Definition *definition = game ? game->definition : NULL;
    if (definition && --definition->users == 0) {
        definition->release(definition);
        free(definition->source);
        free(definition);
    }
}

bool game_is_same(const Game *a, const Game *b) {
    return a == b || (a->definition && b->definition &&
                      strcmp(a->definition->source, b->definition->source) == 0);
}

const char *game_name(const Game *game, Lang lang) {
    return game->definition ? tr(lang, game->title) : game->id;
}

static bool is_word_part(uint32_t letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || (letter >= U'Ѐ' && letter <= U'ґ');
}

void game_add_stem(Text *out, const Game *game) {
    enum { LETTERS_MAX = 40 };
    text_add(out, game->definition ? "own" : game->id);
    const char *title = game->definition ? tr(LANG_EN, game->title) : "";
    bool is_in_word = false;
    for (int count = 0; *title && count < LETTERS_MAX; count++) {
        const char *start = title;
        bool is_part = is_word_part(utf8_next(&title));
        if (is_part) {
            text_printf(out, "%s%.*s", is_in_word ? "" : "-", (int)(title - start), start);
        }
        is_in_word = is_part;
    }
}
