/* Numbers and the comma-separated items of DATA and of a reply to INPUT. */
#pragma once

#include "basic/parse/scanner.h"

typedef struct {
    int start, length; /* of its text, without quotes and outer spaces */
    int end;           /* the column of the comma or whatever else follows it */
    bool is_number;
    double number; /* infinite if it is too large */
} BasicItem;

/* Reads an unsigned number from ASCII capitals. Returns its length, or 0 if there is none. */
int basic_read_number(const char *text, double *number);

/* The same for `quick`, which also has 1D9, 5#, &HFF and &O17. */
int basic_read_typed(const char *text, double *number, BasicType *type);

/* A number of the dialect, with an optional sign. */
int basic_read_signed(const char *text, BasicDialect dialect, double *number);

/* Reads the item at `column` of the scanner's line; `stops` are the characters that end it.
 * Returns NULL, or what is wrong at `item->end`. */
const char *basic_read_item(const BasicScanner *scanner, int column, const char *stops,
                            BasicItem *item);

/* Whether ECMA-55 has this character. */
bool basic_is_standard(uint32_t character);
