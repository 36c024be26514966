/* The tables of a copy whose lines were joined into paragraphs, or broken at another width. */
#pragma once

#include "book/align.h"

/* Adds the steps of a table whose words are all in `words`, with a title before them and perhaps
 * text after. The first is for rows of mnemonics that take turns with rows of codes, the second
 * for a code after each mnemonic. `budget` is the alignments that are left, and goes down. */
void unwrap_rows(Scan *scan, const Names *names, const Line *words, int *budget);
void unwrap_pairs(Scan *scan, const Names *names, const Line *words);
