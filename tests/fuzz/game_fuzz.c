/* Any text is refused in words, or gives a game whose listed moves are legal and can be drawn. */
#include "base/memory.h"
#include "base/utf8.h"
#include "games/defined/defined.h"
#include "rules/referee.h"

#include <stdlib.h>
#include <string.h>

enum { MOVES_PLAYED = 12 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void play(const Game *game, Rng rng) {
    void *state = memory_new(game->size);
    Setup setup = game_default_setup(game);
    Text words = {0};
    bool is_sound = game_start(game, &setup, state, NULL);
    for (int i = 0; is_sound && i < MOVES_PLAYED && game->turn(state) != TURN_OVER; i++) {
        Scene scene = {0};
        Move move, read;
        game_draw_bare(game, state, &scene);
        scene_free(&scene);
        defined_name(game, state, &words);
        is_sound = (game->advise(state, &rng, &move, &words) && i % 2) ||
                   game_random_move(game, state, &rng, &move);
        text_clear(&words);
        move_print(&words, game, state, &move);
        is_sound = is_sound && move_parse(game, state, text_string(&words), &read, NULL) &&
                   move_equal(&move, &read) && game_allows(game, state, &move, NULL);
        game_apply(game, state, &move);
    }
    if (!is_sound) {
        abort();
    }
    text_free(&words);
    free(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = memory_new(size + 1);
    memcpy(text, bytes, size);
    if (utf8_is_valid(text, strlen(text))) {
        Error error = {0};
        Definition *definition = defined_new(text, &error);
        if (definition) {
            play(&definition->game, rng_new(size, 0));
            game_release(&definition->game);
        } else if (!error.message[0]) {
            abort();
        }
    }
    free(text);
    return 0;
}
