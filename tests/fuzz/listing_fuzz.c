/* Any bytes are refused in words, or give a listing that reads back the same as a .pmk. */
#include "listing/listing.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Listing listing, again;
    Error error = {0};
    if (!listing_read(&listing, bytes, size, &error)) {
        if (!error.message[0]) {
            abort();
        }
        return 0;
    }
    Text text = {0};
    Calc calc;
    listing_check(&listing, MODEL_B3_34);
    listing_write(&listing, LISTING_PMK, &text);
    if (!listing_read(&again, text.bytes, text.length, &error) ||
        memcmp(listing.program.code, again.program.code, sizeof listing.program.code) != 0 ||
        !program_boot(&again.program, &calc, &error)) {
        abort();
    }
    calc_press(&calc, CALC_KEY_0);
    text_free(&text);
    return 0;
}
