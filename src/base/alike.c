#include "base/alike.h"

#include "base/utf8.h"

const char *alike_prefix(const char *string, const char *prefix) {
    while (*prefix) {
        if (utf8_fold(utf8_next(&string)) != utf8_fold(utf8_next(&prefix))) {
            return NULL;
        }
    }
    return string;
}

const char *alike_find(const char *string, const char *part) {
    while (!alike_prefix(string, part)) {
        if (!utf8_next(&string)) {
            return NULL;
        }
    }
    return string;
}

bool alike_span(const char *word, size_t size, const char *name) {
    const char *end = word + size;
    while (word < end && *name) {
        if (utf8_fold(utf8_next(&word)) != utf8_fold(utf8_next(&name))) {
            return false;
        }
    }
    return word == end && !*name;
}

static int count_edits(const char *from, const char *to, bool may_be_part) {
    uint32_t letters[EDIT_LENGTH_MAX];
    int costs[EDIT_LENGTH_MAX + 1] = {0}, length = 0;
    while (*to && length < EDIT_LENGTH_MAX) {
        letters[length++] = utf8_fold(utf8_next(&to));
        costs[length] = may_be_part ? 0 : length;
    }
    while (*from && costs[0] < EDIT_LENGTH_MAX) {
        uint32_t letter = utf8_fold(utf8_next(&from));
        int diagonal = costs[0]++;
        for (int i = 1; i <= length; i++) {
            int replaced = diagonal + (letter != letters[i - 1]);
            diagonal = costs[i];
            costs[i] = (int)min_int(replaced, min_int(costs[i], costs[i - 1]) + 1);
        }
    }
    int least = costs[length];
    for (int i = 0; i < length && may_be_part; i++) {
        least = (int)min_int(least, costs[i]);
    }
    return least;
}

int edit_distance(const char *from, const char *to) {
    return count_edits(from, to, false);
}

int edit_distance_to_part(const char *from, const char *whole) {
    return count_edits(from, whole, true);
}
