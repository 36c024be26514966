/* A text on its way to a listing: its ledger, its lines as tokens, and the steps found so far. */
#pragma once

#include "listing/cell.h"
#include "listing/interface_fields.h"
#include "listing/listing.h"
#include "program/assemble.h"

enum { READER_LINES_MAX = 200000, READER_LABELS_IN_A_ROW = 8 };

typedef struct Format Format;

typedef struct {
    int step, line; /* `line` is 0 until the label is placed */
    char name[LISTING_NAME_SIZE];
} PlacedLabel;

typedef struct {
    Listing *listing;
    ListingOptions options;
    Error *error;
    Ledger ledger;
    Lexicon lexicon;
    RegisterNames registers;
    int version;    /* of the "# pmk:" line, or 0 */
    bool is_spaced; /* an empty line follows every line, and parts nothing */

    const Format *format;
    int variant; /* which of the format's layouts */
    int start;   /* the line that chose it */
    Syntax syntax;

    ListingCell *cells;
    size_t capacity;
    int length;
    int first_line; /* of the steps */
    int first_step; /* the address of the first row */
    bool has_flow;  /* as in cell_is_flow */
    int russian_steps;
    PlacedLabel labels[LEXICON_LABELS]; /* in the order of the lexicon's */
    Assembly assembly;
    Text long_comments; /* for the notes */
} Reader;

/* Room for the tokens of one line. */
typedef struct {
    Line line;
    Token tokens[LINE_TOKENS];
} Split;

/* Cuts a line into tokens. The keys that enter and leave programming, and a caption such as
 * "Program:", frame the steps and are left out. Past the last line the result has no tokens. */
const Line *reader_split(const Reader *reader, int number, Split *split);
/* The same for the next line that has tokens and is not just a label. */
const Line *reader_split_next(const Reader *reader, int number, Split *split);
/* Whether no empty line parts a line from the last one above it that has tokens. */
bool reader_touches(const Reader *reader, int above, int number);

/* Gathers the labels, before any step is read. */
void reader_find_labels(Reader *reader);
/* The label that a line begins with, or NO_VALUE. */
int reader_label_of(const Reader *reader, const Line *line);
/* Whether it is surely a label, and not a heading such as "Instructions:". */
bool reader_is_label(const Reader *reader, const Line *line);
bool reader_put_label(Reader *reader, const Line *line, int step);

/* NULL if the step is not given. */
const ListingCell *reader_cell(const Reader *reader, int step);
/* Claims the line too. Fails if the step is taken. */
bool reader_put(Reader *reader, int step, ListingCell cell, int line);

/* Each fails. The word is no command, or is out of its place. */
bool reader_fail_word(const Reader *reader, const Line *line, int at);
/* The words from `at` on are a command of some later machine. */
bool reader_fail_foreign(const Reader *reader, const Line *line, int at);
/* The line may be steps, and may be text. */
bool reader_fail_doubt(const Reader *reader, int line);

/* Settles what each cell means, and assembles them. In finish.c. */
bool reader_finish(Reader *reader);
