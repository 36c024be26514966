/* What the words round a table say. */
#pragma once

#include "base/common.h"

/* Whether one of the label's words is in a list that ends in NULL, in any case. */
bool label_has_word(const char *label, const char *const *words);
/* "min", "Column max", "Итого". Saves of rules 1 rest on these words: add none. */
bool label_is_summary(const char *label);
bool label_has_letter(const char *label);
/* Digits and no letters: if it is no number, it was probably meant as one. */
bool label_is_numeric(const char *label);
/* How many of its words are numbers: one in "Plan 1". */
int label_count_numbers(const char *label);
/* Whether two belong to one series, as "A1" and "A2" do, or "a" and "b". */
bool labels_are_alike(const char *a, const char *b);
