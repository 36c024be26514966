/* The reserved words of all dialects. */
#pragma once

#include "basic/parse/scanner.h"

/* The keyword with which the ASCII capitals of `text` begin, or NULL. Sets its length. */
const BasicKeyword *basic_keyword_at(const char *text, int *length);
/* Whether a name is a word of other BASICs that looks like a variable of ours. */
bool basic_is_foreign_word(const char *name);
