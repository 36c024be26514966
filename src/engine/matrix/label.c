#include "engine/matrix/label.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "engine/matrix/entry.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789";
static const char *const TOTALS[] = {"total", "sum", "итого", "всего", "сумма", NULL};
static const char *const SUMMARIES[] = {"min",    "max",     "minimum",  "maximum", "minima",
                                        "maxima", "maximin", "minimax",  "mean",    "average",
                                        "α",      "β",       "αi",       "βj",      "мин",
                                        "макс",   "минимум", "максимум", "среднее", NULL};

bool label_has_word(const char *label, const char *const *words) {
    char *copy = memory_copy_string(label), *rest = copy;
    for (char *mark = copy; (mark = strpbrk(mark, ".:_()"));) {
        *mark = ' ';
    }
    bool is_found = false;
    for (const char *word; (word = cut_word(&rest));) {
        for (int i = 0; words[i]; i++) {
            is_found |= utf8_alike(word, words[i]);
        }
    }
    free(copy);
    return is_found;
}

bool label_is_summary(const char *label) {
    return label_has_word(label, SUMMARIES) || label_has_word(label, TOTALS);
}

bool label_has_letter(const char *label) {
    while (*label) {
        uint32_t character = utf8_next(&label);
        bool is_sign =
            character == U'×' || character == U'÷' || (character >= 0x2000 && character < 0x2C00);
        if (character < 0x80 ? isalpha((int)character) : character >= U'À' && !is_sign) {
            return true;
        }
    }
    return false;
}

bool label_is_numeric(const char *label) {
    return !label_has_letter(label) && strpbrk(label, DIGITS);
}

int label_count_numbers(const char *label) {
    char *copy = memory_copy_string(label), *rest = copy;
    int count = 0;
    for (const char *word; (word = cut_word(&rest));) {
        count += entry_is_number(word);
    }
    free(copy);
    return count;
}

bool labels_are_alike(const char *a, const char *b) {
    size_t stem = strcspn(a, DIGITS);
    return (utf8_length(a) == 1 && utf8_length(b) == 1) ||
           (stem == strcspn(b, DIGITS) && strncmp(a, b, stem) == 0);
}
