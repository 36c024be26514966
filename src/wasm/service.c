#include "wasm/service.h"

#include "base/encoding.h"
#include "base/number.h"
#include "play/catalogue.h"
#include "play/define.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

const Argument *request_nth(const Request *request, const char *name, int index) {
    for (int i = 0; i < request->count; i++) {
        if (strcmp(request->arguments[i].name, name) == 0 && index-- == 0) {
            return &request->arguments[i];
        }
    }
    return NULL;
}

const char *request_string(const Request *request, const char *name) {
    const Argument *argument = request_nth(request, name, 0);
    return argument ? argument->bytes : NULL;
}

int64_t request_int(const Request *request, const char *name, int64_t fallback) {
    const char *digits = request_string(request, name);
    int64_t value = 0;
    NumberStatus status = digits ? number_parse(digits, 0, &value) : NUMBER_MALFORMED;
    return status == NUMBER_OK || status == NUMBER_TOO_FINE ? value : fallback;
}

bool request_decoded(const Request *request, const char *name, Text *out, Error *error) {
    const Argument *argument = request_nth(request, name, 0);
    return !argument || text_decode(NULL, argument->bytes, argument->size, out, error);
}

bool request_text(const Request *request, const char *name, Text *out) {
    return request_string(request, name) && request_decoded(request, name, out, NULL);
}

bool request_listing(const Request *request, const char *name, Listing *listing, Error *error) {
    const Argument *argument = request_nth(request, name, 0);
    if (!argument) {
        return fail(error, 0, N_("choose a file with a listing"));
    }
    ListingOptions options = {.encoding = request_string(request, "encoding"),
                              .allows_holes = request_int(request, "holes", 0)};
    const char *model = request_string(request, "model");
    options.overrule.has_model = model && model_parse(model, &options.overrule.model);
    return listing_load(listing, argument->bytes, argument->size, options, error);
}

bool request_imported(const Request *request, const char *name, Listing *listing, Error *error) {
    char key[96];
    snprintf(key, sizeof key, "book/%s", name);
    if (!request_string(request, key)) {
        return fail(error, 0,
                    N_("%s is not imported: drop your copy of the book, as a text file, on this "
                       "page"),
                    name);
    }
    return request_listing(request, key, listing, error);
}

const Game *request_game(const Request *request, Error *error) {
    const Argument *source = request_nth(request, "source", 0);
    const char *id = request_string(request, "game"), *name = request_string(request, "name");
    return source ? game_define(source->bytes, source->size, name && *name ? name : NULL,
                                (ListingOptions){0}, NULL, error)
                  : catalogue_find(id ? id : "", error);
}

/* The worker takes each write to standard output for one report. */
void service_report(const Text *json) {
    ssize_t written = write(STDOUT_FILENO, text_string(json), json->length);
    (void)written;
}
