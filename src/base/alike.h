/* Comparing what people type. Every function here looks through utf8_fold (base/utf8.h), the one
 * folding of case, of Latin and Cyrillic look-alikes, of dashes and of spaces. */
#pragma once

#include "base/common.h"

/* Where `string` goes on after `prefix`, or NULL if it does not begin so. */
const char *alike_prefix(const char *string, const char *prefix);
/* The first place where `part` stands in `string`, or NULL. */
const char *alike_find(const char *string, const char *part);
/* Whether the first `size` bytes of `word` are `name`. */
bool alike_span(const char *word, size_t size, const char *name);

/* Only so many characters of either string are compared. */
enum { EDIT_LENGTH_MAX = 64 };

/* How many characters must be added, dropped or replaced to turn one string into the other. */
int edit_distance(const char *from, const char *to);
