/* A text as rows of cells, the way people type tables and spreadsheets save them. */
#pragma once

#include "base/lines.h"

typedef struct {
    int line, last_line; /* from 1; a quoted cell may hold the end of a line */
    char **cells;        /* trimmed and unquoted; the last is never empty */
    int count;           /* at least 1 */
    bool is_indented;
} SheetRow;

typedef struct {
    char separator;   /* ' ' stands for any run of spaces and tabs */
    bool is_named;    /* the user has named the format, and so answered the doubts about it */
    bool is_released; /* it was cut by sheet_read_released */
    SheetRow *rows;   /* never NULL */
    int count;
    char *text, **cells; /* what the rows point into */
} Sheet;

typedef struct {
    /* The first of these at which some line is content parts the cells of the whole file. */
    const char *separators;
    bool (*is_content)(const SheetRow *row, char separator);
    /* A table of numbers: "# words" may follow a digit, │ is a bar, and neither (1, -1) nor
     * thousands set off by no-break spaces are cut. */
    bool is_numeric;
} SheetStyle;

/* What --from may name for a sheet. */
#define SHEET_FORMATS "csv, semicolons, tsv, bars, spaces"

/* Cuts clean UTF-8. A line "sep=;" or "# from: FORMAT" names the separator. What it leaves out it
 * claims in `ledger`, which may be NULL: those lines, empty rows, drawn lines and remarks. Columns
 * that are empty all the way down are dropped. */
void sheet_read(Sheet *sheet, const char *text, const SheetStyle *style, Ledger *ledger);
/* Cuts the text in a save of rules 1 as that game did: at the separator that rates best. */
void sheet_read_released(Sheet *sheet, const char *text, const char *separators,
                         int64_t (*rate)(const Sheet *sheet), Ledger *ledger);
void sheet_free(Sheet *sheet);

bool sheet_is_box_drawing(uint32_t character);
/* Whether the line is drawn across a table. */
bool sheet_is_rule(const char *line);

void sheet_claim(Ledger *ledger, const SheetRow *row, Claim claim);
/* Whether one line would be content, if it were cut at any of `separators`. */
bool sheet_could_be_content(const char *line, const char *separators, const SheetStyle *style);
/* Marked, for an Account: "cells parted by commas". */
const char *sheet_format(const Sheet *sheet);
/* As --from names it: "csv". */
const char *sheet_format_id(char separator);

/* The version in a row such as "eggog-ticket 1", in one cell or two; 0 for any other row. */
int sheet_version(const SheetRow *row, const char *magic);
/* Fails if that row names a version above `newest`. */
bool sheet_check_version(const SheetRow *row, const char *magic, int newest, Error *error);
