/* Any listing can be advised on and charted, and is ported or refused in words. */
#include "workshop/advice.h"
#include "workshop/chart/chart.h"
#include "workshop/port/port.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Listing listing;
    static Advice advice;
    static Port port;
    Error error = {0};
    if (!listing_load(&listing, bytes, size, (ListingOptions){0}, &error)) {
        return 0;
    }
    advice_find(&advice, &listing, LANG_EN);

    Chart chart = {.lang = LANG_RU};
    Text text = {0};
    chart_of_listing(&chart, &listing);
    chart_write(&chart, size % (CHART_DOT + 1), &text);
    chart_free(&chart);
    text_free(&text);

    Model other = listing.program.model == MODEL_MK61 ? MODEL_B3_34 : MODEL_MK61;
    bool is_ported = port_listing(&port, &listing, (PortOptions){.model = other}, &error);
    assert(is_ported || error.message[0]);
    return 0;
}
