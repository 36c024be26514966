/* Any text is refused in words, or gives programs that read back the same as .pmk files. */
#include "book/import.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Import import;
    static Listing listing, again;
    Error error = {0};
    if (!import_text(&import, bytes, size, NULL, &error)) {
        assert(error.message[0]);
        return 0;
    }
    for (int i = 0; i < import.count; i++) {
        Text report = {0}, file = {0};
        import_describe(&import.programs[i], &report);
        import_to_listing(&import.programs[i], LANG_RU, &listing);
        listing_write(&listing, LISTING_PMK, &file);
        assert(listing_read(&again, file.bytes, file.length, &error));
        assert(memcmp(listing.program.code, again.program.code, sizeof again.program.code) == 0);
        text_free(&report);
        text_free(&file);
    }
    return 0;
}
