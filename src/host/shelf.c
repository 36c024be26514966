#include "host/shelf.h"

#include "host/load_listing.h"
#include "host/reading.h"
#include "host/report.h"

static bool read_file(void *context, const char *path, Listing *listing, Error *error) {
    (void)context;
    return load_listing_quietly(listing, path, error) || file_blame(path, error);
}

static bool read_imported(void *context, const char *name, Listing *listing, Error *error) {
    (void)context;
    return load_book_listing(listing, name, error);
}

Shelf shelf_of_files(void) {
    return (Shelf){.read_file = read_file, .read_imported = read_imported};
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

bool play_to_file(const Play *play, const char *path, Error *error) {
    Text save = {0};
    play_save(play, &save);
    bool is_written = file_write(path, save.bytes, save.length, error) || file_blame(path, error);
    text_free(&save);
    return is_written;
}
