#include "play/library.h"

#include "base/assets.h"
#include "rules/definition.h"

static const Asset *find(const Game *game, int seat) {
    Text path = {0};
    text_printf(&path, "examples/library/%s", game->id);
    if (seat != SEAT_NONE) {
        text_printf(&path, ".%d", seat);
    }
    text_add(&path, ".pmk");
    const Asset *asset = asset_find(text_string(&path));
    text_free(&path);
    return asset;
}

bool library_has(const Game *game, bool is_physics) {
    return game->bridges && game->bridges->is_physics == is_physics && find(game, SEAT_NONE);
}

bool library_read(Listing *listing, const Game *game, int seat, Error *error) {
    const Asset *asset = find(game, seat);
    asset = asset ? asset : find(game, SEAT_NONE);
    return asset ? listing_read(listing, asset->bytes, asset->size, error)
                 : fail(error, 0, N_("there is no example listing to audit for %s"),
                        game_name(game, error->lang));
}
