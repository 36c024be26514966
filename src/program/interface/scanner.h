/* The words of one field of a declaration, and the memory of the interface that is being made. */
#pragma once

#include "program/interface.h"

typedef struct {
    Interface *interface;
    const char *at;
    int line;
    Error *error;
    bool has_cell;      /* `column` and `row` mean something here */
    bool looks_at_show; /* a formula has read `error`, `shows` or `cell` */
    int depth;
} Scanner;

/* Zeros that live as long as the interface. */
void *scanner_allocate(Scanner *scanner, size_t size);
const char *scanner_keep(Scanner *scanner, const char *start, size_t size);

/* The bytes of the letters, digits and _ at `text`; 0 if it begins with a digit. */
size_t scanner_word_size(const char *text);
/* Each skips spaces first. */
bool scanner_is_done(Scanner *scanner);
bool scanner_sees_number(Scanner *scanner);
bool scanner_sees_text(Scanner *scanner);
/* Takes a sign, or a whole word in any case, if it is next. */
bool scanner_take(Scanner *scanner, const char *wanted);
/* Takes one of the words, which have spaces between; returns which, or -1. */
int scanner_take_one_of(Scanner *scanner, const char *words);
/* Returns the size of the word that it takes, whose start is then at `scanner->at - size`. */
size_t scanner_take_word(Scanner *scanner);

/* Fails: that was expected here. `wanted` is marked, or is quoted as it stands. */
bool scanner_lacks(Scanner *scanner, const char *wanted);
bool scanner_need(Scanner *scanner, const char *wanted);
bool scanner_need_end(Scanner *scanner);

/* A number with its sign, and how many decimals it is written with. `decimals` may be NULL. */
bool scanner_number(Scanner *scanner, double *value, int *decimals);
/* LOW..HIGH; `decimals` is the most that either has. */
bool scanner_span(Scanner *scanner, Interval *span, int *decimals);
/* A text in quotes, as it stands. */
bool scanner_quoted(Scanner *scanner, Text *out);
/* Makes a literal of "English | Русский". */
const char *scanner_literal(Scanner *scanner, const char *both);
/* Both at once; with no text here, *literal stays. */
bool scanner_label(Scanner *scanner, const char **literal);
