#include "rules/definition.h"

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
