#include "listing/listing.h"

#include <string.h>

void listing_init(Listing *listing, Lang lang) {
    memset(listing, 0, sizeof *listing);
    listing->program = program_new();
    listing->format = "pmk";
    listing->lang = lang;
}

void listing_warn(Listing *listing, int line, const char *format, ...) {
    if (listing->warning_count == LISTING_WARNINGS) {
        Error *last = &listing->warnings[LISTING_WARNINGS - 1];
        fail(last, last->line, N_("there are more warnings from here on"));
        return;
    }
    Error *warning = &listing->warnings[listing->warning_count++];
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&message, tr(listing->lang, format), arguments);
    va_end(arguments);
    warning->lang = listing->lang;
    fail(warning, line, "%s", text_string(&message));
    text_free(&message);
}

bool listing_fits(const Listing *listing, Model model, Error *error) {
    if (program_fits(&listing->program, model, error)) {
        return true;
    }
    if (error) {
        error->line = listing->steps[program_overflow(&listing->program, model)].line;
    }
    return false;
}
