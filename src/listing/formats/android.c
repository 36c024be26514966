/* What the Android emulator saves: serialised Java objects with the chips' memory, one
 * nibble to a 32-bit number.
 *
 *     state := AC ED 00 05 (… short){3} (… long){2} … ANGLE MODEL 78
 *     short := 7A 00 00 02 47 page page               the second is memory
 *     long  := 7A 00 00 03 FC number number PHASE page{6}
 *
 * A page of 42 nibbles holds seven steps and a register. The last five hold the stack too. */
#include "listing/format.h"

#include <string.h>

enum {
    PAGE_NIBBLES = 42,
    PAGE_SIZE = 4 * PAGE_NIBBLES,
    PAGES = 15,
    PAGE_STEPS = 7,
    STACK_LEVELS = 5,
    SHORT_BLOCKS = 3,
    LONG_BLOCKS = 2,
    LONG_PAGES = 6,
    MARK_SIZE = 5,
    LONG_HEAD = 12,
    TAIL_SIZE = 9,
    KNOWN_PHASE = 84,
    FIRST_ANGLE = 10,
    MK54_BIT = 1 << 8,
};

/* Memory circulates; this is where each of the machine's pages stands in the known phase. */
static const int PAGE_ORDER[PAGES] = {1, 14, 13, 12, 8, 9, 10, 11, 6, 7, 2, 3, 4, 5, 0};

static uint32_t number_at(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

bool android_is_state(const uint8_t *bytes, size_t size) {
    return size >= 4 && memcmp(bytes, "\xAC\xED\x00\x05", 4) == 0;
}

/* Sets the pages that the stream has, and returns the phase. */
static uint32_t find_pages(const uint8_t *bytes, size_t size, const uint8_t *pages[PAGES]) {
    int shorts = 0, longs = 0;
    uint32_t phase = KNOWN_PHASE;
    for (size_t at = 0; at + MARK_SIZE + 2 * PAGE_SIZE <= size; at++) {
        const uint8_t *body = bytes + at + MARK_SIZE;
        if (shorts < SHORT_BLOCKS && memcmp(bytes + at, "\x7A\x00\x00\x02\x47", MARK_SIZE) == 0) {
            pages[LONG_BLOCKS * LONG_PAGES + shorts++] = body + PAGE_SIZE;
        } else if (longs < LONG_BLOCKS &&
                   memcmp(bytes + at, "\x7A\x00\x00\x03\xFC", MARK_SIZE) == 0 &&
                   at + MARK_SIZE + LONG_HEAD + LONG_PAGES * PAGE_SIZE <= size) {
            phase = phase == KNOWN_PHASE ? number_at(body + 8) : phase;
            for (int i = 0; i < LONG_PAGES; i++) {
                pages[longs * LONG_PAGES + i] = body + LONG_HEAD + i * PAGE_SIZE;
            }
            longs++;
        }
    }
    return phase;
}

static Dec number_in(const uint8_t *nibbles) {
    uint64_t content = 0;
    for (int at = 33; at >= 0; at -= 3) {
        content = content << 4 | nibbles[at];
    }
    return dec_from_nibbles(content);
}

static bool read_page(const uint8_t *page, uint8_t steps[PAGE_STEPS], Dec *value, Dec *level) {
    uint8_t nibbles[PAGE_NIBBLES];
    for (int i = 0; i < PAGE_NIBBLES; i++) {
        if (!page || number_at(page + 4 * i) > 15) {
            return false;
        }
        nibbles[i] = page[4 * i + 3];
    }
    for (int step = 0; step < PAGE_STEPS; step++) {
        int at = (6 * step + PAGE_NIBBLES - 1) % PAGE_NIBBLES;
        steps[step] = nibbles[at] << 4 | nibbles[at - 3];
    }
    *value = number_in(nibbles);
    *level = number_in(nibbles + 1);
    return true;
}

bool android_read(Listing *listing, const uint8_t *bytes, size_t size, Error *error) {
    const char *damaged = N_("this saved state of the Android emulator is damaged or cut short");
    const uint8_t *pages[PAGES] = {0};
    uint32_t phase = find_pages(bytes, size, pages);
    if (size < TAIL_SIZE || bytes[size - 1] != 0x78 ||
        number_at(bytes + size - TAIL_SIZE) - FIRST_ANGLE >= ANGLE_COUNT) {
        return fail(error, 0, "%s", tr(listing->lang, damaged));
    }
    if (phase != KNOWN_PHASE) {
        return fail(error, 0,
                    N_("the Android emulator saved this state in phase %u, and only phase %d can "
                       "be read: load it there and save it again"),
                    (unsigned)phase, KNOWN_PHASE);
    }
    listing->format = "android";
    listing->account.format = N_("a saved state of the Android emulator");
    listing->program.angle = number_at(bytes + size - TAIL_SIZE) - FIRST_ANGLE;
    listing->program.model = number_at(bytes + size - 5) & MK54_BIT ? MODEL_MK54 : MODEL_MK61;
    listing->program.has_model = listing->program.has_angle = true;
    uint8_t code[CALC_MAX_STEPS] = {0};
    Dec levels[PAGES];
    int page = 0;
    for (int i = 0; i < PAGES; i++) {
        if (PAGE_ORDER[i] == PAGES - 1 && listing->program.model == MODEL_MK54) {
            continue;
        }
        if (!read_page(pages[PAGE_ORDER[i]], code + page * PAGE_STEPS,
                       &listing->program.values[page], &levels[page])) {
            return fail(error, 0, "%s", tr(listing->lang, damaged));
        }
        listing->program.has_value[page++] = true;
    }
    /* They go X1, X, Y, Z, T. */
    for (int i = 0; i < STACK_LEVELS; i++) {
        int index = CALC_MAX_REGISTERS + (i + STACK_LEVELS - 1) % STACK_LEVELS;
        listing->program.values[index] = levels[page - STACK_LEVELS + i];
        listing->program.has_value[index] = listing->program.values[index].bits != 0;
    }
    program_set_code(&listing->program, code, CALC_MAX_STEPS);
    return true;
}
