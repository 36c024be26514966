/* The book's two layouts: a row of mnemonics above a row of their codes, or each mnemonic followed
 * by its code. OCR loses cells, splits them and misreads them, so a row is aligned by where its two
 * witnesses agree, and never by tabs. */
#pragma once

#include "listing/line.h"
#include "listing/mnemonic.h"

typedef enum {
    WITNESS_BOTH,     /* mnemonic and code agree */
    WITNESS_GUESSED,  /* they agree once a likely misreading is undone */
    WITNESS_CODE,     /* the mnemonic is lost or unreadable */
    WITNESS_MNEMONIC, /* the code is */
    WITNESS_CONFLICT, /* each says something else */
    WITNESS_NONE,     /* neither can be read */
} Witness;

typedef struct {
    uint8_t code;  /* the likelier reading; in a conflict, the mnemonic's */
    uint8_t other; /* the second reading; `code` if there is none */
    uint8_t witness;
    int line;
} ScannedStep;

enum { SCAN_STEPS = 160 };

typedef struct {
    ScannedStep steps[SCAN_STEPS]; /* any more are dropped */
    int count;
    int agreed;
    bool is_eager;   /* one step is enough for a first row */
    int noise_line;  /* the first line with a word that belongs to no step, or 0 */
    bool after_jump; /* the next step is an address */
} Scan;

void scan_add(Scan *scan, ScannedStep step);

/* Adds a row of codes whose mnemonics are lost, or the other way round; false if it is neither. */
bool scan_lone_row(Scan *scan, const Names *names, const Line *line);

/* Adds the steps of a row of mnemonics and its row of codes. Returns a measure of how much agrees
 * in them: 0, with nothing added, if they are not that. */
int scan_two_lines(Scan *scan, const Names *names, const Line *top, const Line *bottom);

/* Adds the steps of the row that begins at `line`, which may take `next` too; `next` may be NULL.
 * Returns the number of lines in the row: 0 if there is none. */
int scan_row(Scan *scan, const Names *names, const Line *line, const Line *next);
