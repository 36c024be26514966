#include "play/define.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/utf8.h"
#include "games/declared/declared.h"
#include "games/defined/defined.h"
#include "play/file_kind.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *folder, *ending, *heading;
} SHIPPED[SHIPPED_COUNT] = {
    [SHIPPED_ORIGINALS] = {"examples/originals/", ".pmk", N_("New games for the МК-61")},
    [SHIPPED_RULES] = {"examples/games/", ".game", N_("Games from text files")},
};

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

static const Game *game_of_rules(const void *bytes, size_t size, const char *encoding,
                                 Error *error) {
    Text text = {0};
    Definition *definition = text_decode(encoding, bytes, size, &text, error)
                                 ? defined_new(text_string(&text), error)
                                 : NULL;
    text_free(&text);
    return definition ? &definition->game : NULL;
}

const Game *game_define(const void *bytes, size_t size, const char *name, ListingOptions options,
                        Listing *listing, Error *error) {
    Listing *read = listing ? listing : memory_new(sizeof *read);
    listing_init(read, error->lang);
    FileKind kind = file_kind(bytes, size);
    const Game *game = NULL;
    if (kind.id == KIND_GAME ||
        (!kind.is_signed && name && utf8_alike(path_ending(name), ".game"))) {
        game = game_of_rules(bytes, size, options.encoding, error);
    } else if (kind.is_signed && kind.id != KIND_LISTING) {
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

const char *shipped_heading(Shipped kind) {
    return SHIPPED[kind].heading;
}

const Asset *shipped_file(Shipped kind, int index) {
    const char *folder = SHIPPED[kind].folder;
    for (const Asset *asset = ASSETS; asset->path; asset++) {
        if (strncmp(asset->path, folder, strlen(folder)) == 0 &&
            strcmp(path_ending(asset->path), SHIPPED[kind].ending) == 0 && index-- == 0) {
            return asset;
        }
    }
    return NULL;
}

char *shipped_name(const Asset *file, char name[SHIPPED_NAME_SIZE]) {
    const char *base = path_name(file->path);
    snprintf(name, SHIPPED_NAME_SIZE, "%.*s", (int)strcspn(base, "."), base);
    return name;
}

const Game *shipped_game(const Asset *file) {
    return game_define(file->bytes, file->size, file->path, (ListingOptions){0}, NULL, &(Error){0});
}

const Game *shipped_find(const char *name) {
    char own[SHIPPED_NAME_SIZE];
    for (Shipped kind = 0; kind < SHIPPED_COUNT; kind++) {
        const Asset *file;
        for (int i = 0; (file = shipped_file(kind, i)); i++) {
            if (utf8_alike(name, shipped_name(file, own))) {
                return shipped_game(file);
            }
        }
    }
    return NULL;
}
