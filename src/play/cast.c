#include "play/cast.h"

#include "base/assets.h"
#include "base/memory.h"
#include "book/book.h"
#include "games/list.h"
#include "play/config.h"
#include "rules/seat.h"

#include <stdlib.h>
#include <string.h>

/* The whole line, with the ends of lines around it; or nothing. */
static void find_about(const Declaration *declaration, Text *line) {
    for (const char *field = declaration->text; *field; field += strcspn(field, "\n") + 1) {
        if (strncmp(field, "about:", strlen("about:")) == 0) {
            text_printf(line, "\n# %.*s\n", (int)strcspn(field, "\n"), field);
            return;
        }
    }
}

/* Whether a file FOLDER/NAME.… has the line. */
static bool is_told_in(const char *folder, const char *name, const Text *about) {
    Text stem = {0};
    text_printf(&stem, "%s/%s.", folder, name);
    bool is_told = false;
    for (const Asset *asset = ASSETS; asset->path && about->length > 0 && !is_told; asset++) {
        is_told = strncmp(asset->path, stem.bytes, stem.length) == 0 &&
                  strstr(asset->bytes, about->bytes);
    }
    text_free(&stem);
    return is_told;
}

static bool is_kin(const Bridge *bridge, const Text *about) {
    return bridge->program && is_told_in("data/interfaces", bridge->program, about);
}

bool cast_is_kin(const Bridge *bridge, const Program *program) {
    Text about = {0};
    find_about(&program->declaration, &about);
    bool is_so = is_kin(bridge, &about);
    text_free(&about);
    return is_so;
}

/* One of the game's bridges that is of the listing's kind; or NULL. */
static const Bridge *find_bridge(const Game *game, const Program *program,
                                 const BookProgram *identified, const Text *about) {
    if (seat_is_declared(program)) {
        return seat_check(program, game, NULL) ? &DECLARED_SEAT : NULL;
    }
    for (const Bridge *bridge = game->bridges; bridge && bridge->begin; bridge++) {
        if (bridge->program &&
            ((identified && book_find(bridge->program) == identified) || is_kin(bridge, about))) {
            return bridge;
        }
    }
    return is_told_in("examples/library", game->id, about) ? game->bridges : NULL;
}

Casting *cast_listing(const Listing *listing) {
    Text about = {0};
    find_about(&listing->program.declaration, &about);
    const BookProgram *identified = book_identify(listing->program.code, listing->program.length);
    Player *player = memory_new(sizeof *player);
    Casting *casting = NULL;
    for (const Game *const *game = GAMES; *game && !casting; game++) {
        const Bridge *bridge = find_bridge(*game, &listing->program, identified, &about);
        if (bridge && player_of_listing(player, *game, listing, bridge->is_physics, NULL)) {
            casting =
                memory_copy(&(Casting){*game, player->bridge, player->program}, sizeof *casting);
        }
    }
    free(player);
    text_free(&about);
    return casting;
}
