/* The formats of listings. Each has a file in formats/, with its grammar at the top.
 *
 * A format is chosen once (choose.c): by --from, by a signature, or by the first line of steps.
 * One that has a signature reads the whole file itself. The others read a row at a time, and a
 * walk claims the lines between and round the rows. */
#pragma once

#include "listing/reader.h"

enum { ROW_STEPS = LINE_TOKENS, TABLE_WIDTH = 10 };

/* The steps of one line, or of a few that stand one above another. */
typedef struct {
    /* Given to the parser. */
    int due;         /* the step that comes next */
    bool after_jump; /* it is a jump's address */
    bool has_codes;  /* earlier steps came with their codes */

    int address;    /* that the row begins with, or NO_VALUE */
    bool is_narrow; /* it has one digit, as a digit key or an item of a list has */
    bool is_marked; /* a stop, a colon or a bar follows it */
    int next;       /* the step after its last */
    int next_down;  /* the step after its first entry, where the steps run down the columns */
    int last_line;
    int count, steps[ROW_STEPS];
    ListingCell cells[ROW_STEPS];
    int fault;      /* the token at which the grammar fails, or NO_VALUE */
    bool has_label; /* before its first step */
    bool is_head;   /* of a table; it has no steps */
    bool has_remark;
} Row;

struct Format {
    const char *id;   /* for --from */
    const char *name; /* marked */

    bool (*is_signature)(const Line *line);
    bool (*read)(Reader *reader);

    /* False if the line is nothing like a row. A faulty row has `fault`, and the steps up to it. */
    bool (*parse)(const Reader *reader, const Line *line, Row *row);
    /* Whether a row that has no fault may be the first; NULL if any may. */
    bool (*opens)(const Reader *reader, const Line *line, const Row *row);
    int variants; /* the layouts beyond the first */
};

extern const Format FORMAT_STEPS, FORMAT_NUMBERED, FORMAT_TABLE, FORMAT_COLUMNS, FORMAT_STACKED,
    FORMAT_DUMP;
extern const Format FORMAT_PAIRS, FORMAT_BOOK, FORMAT_HEX, FORMAT_ASSEMBLER, FORMAT_ROWS;
extern const Format FORMAT_M61, FORMAT_RESURRECT, FORMAT_MK_PRO, FORMAT_SEMICO;

/* Sets the reader's format, variant, start and syntax. The format is NULL if no line has steps. */
bool format_choose(Reader *reader);

/* The `read` of the formats that have rows. */
bool walk_addressed(Reader *reader);
bool walk_unaddressed(Reader *reader);

/* Runs the reader's format on a line. Of `row` only the first three members count before. */
bool row_parse(const Reader *reader, const Line *line, Row *row);
/* Makes the row ready for the line after it. */
void row_go_on(Row *row);
/* Takes the line's first token for the row's address; false if it is none. */
bool row_begin(Row *row, const Line *line);
void row_add(Row *row, ListingCell cell);
/* Whether the next cell of the row is a jump's address. */
bool row_wants_address(const Row *row);
/* Records the fault and returns true, as a parser then does. */
bool row_fault(Row *row, const Line *line, int at);
bool row_has_mnemonic(const Row *row);
/* Whether the tokens from `at` on begin as a remark does: with a word, or with "(" or "-" and one.
 */
bool row_is_remark(const Reader *reader, const Line *line, int at);
/* Gives them to the last step as its comment. */
void row_take_remark(Row *row, const Line *line, int at);
bool cell_agrees(const ListingCell *cell, int code);

/* The grammar that steps.c and columns.c share: all of a line after its address. */
bool steps_parse_entry(const Reader *reader, const Line *line, int at, Row *row);
/* The grammar that bare.c and semico.c share. */
bool bare_parse(const Reader *reader, const Line *line, Row *row);
/* Puts a row that has no address of its own after the steps so far. */
bool bare_put(Reader *reader, const Line *line, Row *row);

bool android_is_state(const uint8_t *bytes, size_t size);
bool android_read(Listing *listing, const uint8_t *bytes, size_t size, Error *error);
