#include "host/load_listing.h"

#include "host/folder.h"
#include "host/reading.h"
#include "host/report.h"
#include "play/file_kind.h"

#include <string.h>

ListingOptions listing_options(Overrule overrule) {
    return (ListingOptions){
        .from = reading_format(), .encoding = reading_encoding(), .overrule = overrule};
}

bool load_listing_bytes(Listing *listing, const Text *bytes, ListingOptions options, Error *error) {
    FileKind kind = file_kind(text_string(bytes), bytes->length);
    bool is_other = kind.id == KIND_BASIC ||
                    (kind.is_signed && kind.id != KIND_LISTING && kind.id != KIND_BINARY);
    listing->question = LISTING_ASKS_NOTHING;
    return is_other && !options.from
               ? fail_wrong_kind(kind, error)
               : listing_load(listing, text_string(bytes), bytes->length, options, error);
}

bool file_read_program(const char *path, Text *bytes, Error *error) {
    Text shelved = {0};
    bool is_shelved = strcmp(path, "-") != 0 && !file_exists(path) && shelf_find(&shelved, path);
    bool is_read = file_read(is_shelved ? shelved.bytes : path, bytes, error);
    text_free(&shelved);
    return is_read;
}

bool load_listing_file(Listing *listing, const char *path, ListingOptions options, Error *error) {
    Text bytes = {0};
    listing->question = LISTING_ASKS_NOTHING;
    bool is_read = file_read_program(path, &bytes, error) &&
                   load_listing_bytes(listing, &bytes, options, error);
    text_free(&bytes);
    return is_read;
}

bool load_listing_quietly(Listing *listing, const char *path, Error *error) {
    Text bytes = {0};
    bool is_read = file_read(path, &bytes, error) &&
                   listing_read(listing, text_string(&bytes), bytes.length, error);
    text_free(&bytes);
    return is_read;
}

void report_listing_read(const Listing *listing, const char *path) {
    Text account = {.lang = listing->lang};
    Error line = {.lang = listing->lang};
    listing_say(listing, &account);
    fail(&line, 0, "%s", text_string(&account));
    report_error(path, &line);
    text_free(&account);
}

void report_listing_warnings(const Listing *listing, const char *path) {
    for (int i = 0; i < listing->warning_count; i++) {
        Error warning = listing->warnings[i];
        fail(&warning, warning.line, N_("warning: %s"), warning.message);
        report_error(path, &warning);
    }
}

bool load_listing(Listing *listing, const char *path, Overrule overrule, Lang lang) {
    Error error = {.lang = lang};
    if (!load_listing_file(listing, path, listing_options(overrule), &error)) {
        report_error(path, &error);
        return false;
    }
    report_listing_warnings(listing, path);
    return true;
}

void book_folder_path(Text *path) {
    file_data_path(path, "programs");
}

bool book_listing_path(Text *path, const char *name) {
    size_t start = path->length;
    book_folder_path(path);
    text_printf(path, "/%s.pmk", name);
    return file_exists(text_string(path) + start);
}

bool load_book_listing(Listing *listing, const char *name, Error *error) {
    Text path = {0};
    bool is_read = false;
    if (!book_listing_path(&path, name)) {
        fail(error, 0,
             N_("the program %s has not been imported: run 'eggog import' on your copy of the "
                "book or the article"),
             name);
    } else if (!(is_read = load_listing_quietly(listing, text_string(&path), error)) && error) {
        fail(error, error->line, "%s: %s", text_string(&path), error->message);
    }
    text_free(&path);
    return is_read;
}
