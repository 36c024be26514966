#include "solve/tally.h"

#include "base/memory.h"

#include <stdlib.h>

enum { GROUP = 1000000000 };

static void append_group(Tally *tally, uint32_t group) {
    tally->groups = memory_reserve(tally->groups, &tally->capacity, tally->count + 1, sizeof group);
    tally->groups[tally->count++] = group;
}

void tally_set_one(Tally *tally) {
    tally->count = 0;
    append_group(tally, 1);
}

void tally_add(Tally *sum, const Tally *amount, uint32_t times) {
    uint64_t carry = 0;
    for (size_t at = 0; times > 0 && (at < amount->count || carry > 0); at++) {
        if (at == sum->count) {
            append_group(sum, 0);
        }
        carry += sum->groups[at] + (at < amount->count ? (uint64_t)amount->groups[at] * times : 0);
        sum->groups[at] = (uint32_t)(carry % GROUP);
        carry /= GROUP;
    }
}

void tally_add_one(Tally *sum) {
    tally_add(sum, &(Tally){(uint32_t[]){1}, 1, 1}, 1);
}

void tally_print(Text *out, const Tally *tally) {
    text_printf(out, "%u", tally->count ? tally->groups[tally->count - 1] : 0);
    for (size_t at = tally->count; at > 1; at--) {
        text_printf(out, "%09u", tally->groups[at - 2]);
    }
}

void tally_free(Tally *tally) {
    free(tally->groups);
    *tally = (Tally){0};
}
