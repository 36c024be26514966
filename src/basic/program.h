/* The text of a program. A zeroed one is empty. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "basic/dialect.h"

typedef struct {
    int label;     /* its number; in a free program, its place in the text, from 1 */
    int file_line; /* from 1; 0 if it was typed */
    char *text;    /* as written, with its number */
} BasicLine;

typedef struct {
    BasicLine *lines; /* in the order of their labels, once settled */
    int count;
    int unsettled; /* the last so many lines were typed, and are not yet in their places */
    bool is_free;  /* its lines need no numbers, and run in the order of the text */
    char *heading; /* the unnumbered remarks above a numbered program, or NULL */
    size_t capacity, bytes;
} BasicProgram;

/* Whether the first thing in the line is a number. */
bool basic_is_numbered(const char *line);

/* What follows the line's number and the spaces round it. */
const char *basic_statement_of(const char *line);

/* Whether the line, past its number, begins with this word in capitals. */
bool basic_begins_with(const char *line, const char *word);

/* Replaces the program with a text of clean UTF-8. On an error the program stays as it was. */
bool basic_program_read(BasicProgram *program, const char *text, Error *error);

/* The same for a dialect that the user has chosen: `quick` may mix lines with and without numbers,
 * and the other three need them all. */
bool basic_program_read_as(BasicProgram *program, const char *text, BasicDialect dialect,
                           Error *error);

/* Turns a file's bytes into text as text_decode does. Ctrl-Z ends the file, and a tokenised one is
 * refused as such. */
bool basic_decode(const char *encoding, const char *bytes, size_t size, Text *out, Error *error);

/* Adds or replaces a numbered line; a number alone deletes its line. Settle the program before
 * anything else reads it: sorting once keeps the time linear, in whatever order lines come. */
bool basic_program_enter(BasicProgram *program, const char *line, Error *error);
void basic_program_settle(BasicProgram *program);

/* The line with this label, or NULL. */
const BasicLine *basic_program_find(const BasicProgram *program, int label);

/* Adds the lines labelled `first` to `last`; from 0, with the heading. */
void basic_program_list(const BasicProgram *program, int first, int last, Text *out);

void basic_program_free(BasicProgram *program);
