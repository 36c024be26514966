/* One step as a file writes it. */
#pragma once

#include "listing/line.h"
#include "listing/mnemonic.h"

typedef enum {
    CELL_EMPTY,
    CELL_MNEMONIC,
    CELL_CODE,      /* a code where codes are expected, or marked as hex */
    CELL_BARE_CODE, /* two hex digits among mnemonics */
    CELL_LONE_F,    /* the rotate sign is lost in pasting */
    CELL_LOOSE,     /* "П5(6)", "Fe", "FF√": no spelling, but with one likely meaning */
    CELL_ADDRESS,   /* a label or a number that can only follow a jump */
    CELL_NUMBER,    /* one key of a number such as 9,81 */
    CELL_TENS,      /* the two digits that "&label" types */
    CELL_UNITS,
} ListingCellKind;

/* What it means depends on whether a jump comes before it. */
typedef struct {
    ListingCellKind kind;
    int command, operand, label; /* each may be NO_VALUE */
    int code;                    /* from a column of codes, to check against; or NO_VALUE */
    bool has_arrow;
    bool begins_number; /* the first key of a number, or of "&label" */
    int line;
    const char *text, *end;
    const char *comment; /* to the end of its line, or NULL */
} ListingCell;

enum { LEXICON_LABELS = 256 };

typedef struct {
    char key[KEY_SIZE]; /* without the colon */
    bool is_used;       /* a jump names it */
} LabelName;

/* The words that a file's steps may be written in. All zero but `names` will do. */
typedef struct {
    const Names *names;
    LabelName labels[LEXICON_LABELS];
    int label_count;
    bool has_caps; /* keys are written in brackets, so [x] is the product */
} Lexicon;

/* The index of the label that has this key, or NO_VALUE. */
int lexicon_label(const Lexicon *lexicon, const char *key);
/* Whether a word has four letters or more and is no command. */
bool lexicon_is_prose(const Lexicon *lexicon, const Token *token);

/* Reads the step that begins at `tokens`. Returns how many it takes: 0 if there is none. */
int cell_read(const Lexicon *lexicon, const Token *tokens, int count, Join join, ListingCell *cell);
/* Reads a jump's address that is written as its two keys, "0 7", from exactly these tokens. */
bool cell_read_keys(const Token *tokens, int count, ListingCell *cell);
/* A step whose code is known. */
ListingCell cell_of_code(int code);

/* Whether the next cell is its address. */
bool cell_is_jump(const ListingCell *cell);
/* Whether the step stops, returns or jumps. Every program has such a step, and the keys that a
 * manual gives for filling the registers have none. */
bool cell_is_flow(const ListingCell *cell);
