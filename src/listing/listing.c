#include "listing/listing.h"

#include <string.h>

void listing_init(Listing *listing, Lang lang) {
    memset(listing, 0, sizeof *listing);
    listing->program = program_new();
    listing->format = "pmk";
    listing->account.format = ".pmk";
    listing->lang = lang;
}

static void say_size(const Listing *listing, Text *out) {
    int length = listing->program.length;
    text_printf(out, trn(out->lang, "%d step", "%d steps", length), length);
}

void listing_say(const Listing *listing, Text *out) {
    Text size = {.lang = out->lang};
    say_size(listing, &size);
    account_say(&listing->account, text_string(&size), out);
    text_free(&size);
}

void listing_say_json(const Listing *listing, Json *json, const char *key) {
    Text size = {.lang = json->out->lang};
    say_size(listing, &size);
    account_json(&listing->account, text_string(&size), json, key);
    text_free(&size);
}

const char *listing_question_id(ListingQuestion question) {
    static const char *const IDS[] = {NULL, "holes", "model", "encoding"};
    return IDS[question];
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
