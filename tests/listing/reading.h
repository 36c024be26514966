/* What the tests of the reader share. */
#pragma once

#include "listing/listing.h"
#include "support/test.h"

#include <string.h>

static Listing listing;
static Error error;

static inline bool read_string(const char *text) {
    return listing_read(&listing, text, strlen(text), &error);
}

static inline void check_code(const char *text, const char *hex, int warnings) {
    if (!read_string(text)) {
        fail_msg("%s\nline %d: %s", text, error.line, error.message);
    }
    Text out = {0};
    listing_write(&listing, LISTING_HEX, &out);
    text_truncate(&out, out.length - 1);
    if (strcmp(text_string(&out), hex) != 0 || listing.warning_count != warnings) {
        fail_msg("%s\ngave %s and %d warnings: %s", text, text_string(&out), listing.warning_count,
                 listing.warnings->message);
    }
    text_free(&out);
}

static inline void check_refused(const char *text, int line, const char *message) {
    if (read_string(text)) {
        fail_msg("%s\nwas read as %s", text, listing.format);
    }
    assert_contains(error.message, message);
    assert_int_equal(error.line, line);
}
