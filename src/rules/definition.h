/* A game that is made from a user's text, and not built in: a listing with its interface, or a game
 * file. Its Game lives in a block that begins with a Definition and never changes. play/define.h
 * makes one. */
#pragma once

#include "rules/game.h"

/* The id of every such game. */
#define DEFINED_GAME "own-game"

struct Definition {
    Game game;    /* whose `definition` points back here */
    char *source; /* the text that makes the same game again: a save holds it */
    int users;
    void (*release)(Definition *definition); /* frees all but `source` and the block itself */
};

/* Begins the state of such a game, whose `start` copies it from Setup; or of a family of games.
 * It takes eight bytes in both
 * builds, and is left out where a hash decides anything. */
typedef union {
    const void *definition;
    uint64_t room;
} Defined;

/* Whoever makes or keeps a game releases it. Both do nothing to a built-in game or NULL. */
const Game *game_keep(const Game *game);
void game_release(const Game *game);
bool game_is_same(const Game *a, const Game *b);

/* What a message calls any game: its id, or the title of one that is made from a text. */
const char *game_name(const Game *game, Lang lang);
/* Adds what the files of any game are named after: its id, or "own-" and the words of its title. */
void game_add_stem(Text *out, const Game *game);
