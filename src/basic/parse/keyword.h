/* The reserved words of all dialects. */
#pragma once

#include "base/lang.h"
#include "basic/parse/scanner.h"

/* The message for a word that would reach outside the program. */
#define BASIC_SEALED N_("this BASIC has no %s: a program reaches no file, port, memory or shell")

/* The keyword with which the ASCII capitals of `text` begin, or NULL. Sets its length. */
const BasicKeyword *basic_keyword_at(const char *text, BasicDialect dialect, int *length);

/* Whether a name is a word of other BASICs that looks like a variable of ours. */
bool basic_is_foreign_word(const char *name);

/* Why a word of other BASICs is refused, as a message that takes the word; or NULL. */
const char *basic_refusal_of(const char *name);

/* words.c: the words that `quick` adds. */
bool basic_is_quick_function(const char *name);
bool basic_is_quick_statement(const char *name);
