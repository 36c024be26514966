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

int edit_distance(const char *from, const char *to) {
    uint32_t letters[EDIT_LENGTH_MAX];
    int costs[EDIT_LENGTH_MAX + 1] = {0}, length = 0;
    while (*to && length < EDIT_LENGTH_MAX) {
        letters[length++] = utf8_fold(utf8_next(&to));
        costs[length] = length;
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
    return costs[length];
}
