#include "play/define.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "games/declared/declared.h"
#include "play/file_kind.h"

#include <stdlib.h>

/* The source holds the interface in force, so that a save outlives changes to a supplied one. */
const Game *game_of_listing(const Listing *listing, Error *error) {
    Listing *whole = memory_copy(listing, sizeof *listing);
    interface_supply(&whole->program);
    whole->program.has_model = whole->program.has_angle = true;
    Definition *definition = declared_new(&whole->program, whole->title, whole->notes, error);
    if (definition) {
        Text source = {0};
        listing_write(whole, LISTING_PMK, &source);
        definition->source = source.bytes;
    }
    free(whole);
    return definition ? &definition->game : NULL;
}

const Game *game_define(const void *bytes, size_t size, const char *name, ListingOptions options,
                        Listing *listing, Error *error) {
    Listing *read = listing ? listing : memory_new(sizeof *read);
    listing_init(read, error->lang);
    FileKind kind = file_kind(bytes, size);
    const Game *game = NULL;
    if (kind.is_signed && kind.id != KIND_LISTING) {
        fail_wrong_kind(kind, error);
    } else if (listing_load(read, bytes, size, options, error)) {
        if (!*read->title && name) {
            utf8_copy(read->title, sizeof read->title, name);
        }
        game = game_of_listing(read, error);
    }
    if (!listing) {
        free(read);
    }
    return game;
}
