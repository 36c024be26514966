#include "host/shelf.h"

#include "base/memory.h"
#include "base/path.h"
#include "host/folder.h"
#include "host/load_listing.h"
#include "host/reading.h"
#include "host/report.h"
#include "play/catalogue.h"
#include "play/define.h"

#include <stdlib.h>
#include <string.h>

static bool read_file(void *context, const char *path, Listing *listing, Error *error) {
    Overrule overrule = context ? *(const Overrule *)context : (Overrule){0};
    return load_listing_file(listing, path, listing_options(overrule), error) ||
           file_blame(path, error);
}

static bool read_imported(void *context, const char *name, Listing *listing, Error *error) {
    (void)context;
    return load_book_listing(listing, name, error);
}

Shelf shelf_of_files(void) {
    return (Shelf){.read_file = read_file, .read_imported = read_imported};
}

Shelf shelf_overruled(const Overrule *overrule) {
    Shelf shelf = shelf_of_files();
    shelf.context = (void *)overrule;
    shelf.overrule = *overrule;
    return shelf;
}

static const Game *game_of_file(const char *path, Overrule overrule, Error *error) {
    const Game *game = NULL;
    Text bytes = {0};
    Listing *listing = memory_new(sizeof *listing);
    if (file_read(path, &bytes, error)) {
        game = game_define(text_string(&bytes), bytes.length, path_name(path),
                           listing_options(overrule), listing, error);
    }
    if (game) {
        report_listing_warnings(listing, path);
    } else {
        file_blame(path, error);
    }
    free(listing);
    text_free(&bytes);
    return game;
}

const Game *game_named(const char *word, Overrule overrule, Error *error) {
    const Game *game = catalogue_find(word, error);
    bool is_file = strcmp(word, "-") == 0 || file_exists(word);
    game = game || is_file ? game : shipped_find(word);
    Text path = {0};
    if (!game && !is_file && shelf_find(&path, word)) {
        game = game_of_file(path.bytes, overrule, error);
    } else if (!game && (is_file || strpbrk(word, "./"))) {
        game = game_of_file(word, overrule, error);
    }
    text_free(&path);
    return game;
}

Play *play_from_file(const char *path, Lang lang) {
    Error error = {.lang = lang};
    Text text = {0};
    Play *play = file_read_text(path, &text, &error)
                     ? play_load(text_string(&text), lang, true, &error)
                     : NULL;
    if (!play) {
        report_error(path, &error);
    }
    text_free(&text);
    return play;
}
