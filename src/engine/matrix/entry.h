/* One entry of a matrix file.
 *
 *   entry   = amount | "(" amount ")"          the second is an accountant's negative
 *   amount  = number ["/" number] ["%"] | whole " " whole "/" whole
 *   number  = [sign] digits, perhaps in thousands [("." | ",") digits] ["e" [sign] digits]
 *   pair    = ["("] entry ("," | ";") entry [")"]
 *
 * A currency sign, or the star of a saddle, may stand at either end. */
#pragma once

#include "base/sheet.h"
#include "engine/matrix/fraction.h"

/* What a comma or a point before exactly three digits means in this file. */
typedef enum {
    COMMA_UNKNOWN,
    COMMA_DECIMAL,
    COMMA_MOSTLY_DECIMAL, /* beside 0,5 the point marks thousands in 1.200, and 1.852 is in doubt */
    COMMA_ONLY_DECIMAL,   /* and every such point marks thousands */
    COMMA_THOUSANDS,
} CommaUse;

typedef enum { ENTRY_OK, ENTRY_TEXT, ENTRY_TOO_LONG, ENTRY_OVER_ZERO, ENTRY_AMBIGUOUS } EntryStatus;

/* Tells it from the numbers that leave no doubt; in a named format, from the separator too. */
CommaUse entry_comma_use(const Sheet *sheet);
EntryStatus entry_parse(const char *cell, CommaUse comma, Fraction *value);
/* The same, with the cause of a failure in words. */
bool entry_read(const char *cell, CommaUse comma, Fraction *value, int line, Error *error);
/* Whether the digits of `word` up to its mark at `mark` could be the first group of thousands. */
bool entry_may_group(const char *word, const char *mark);
/* Whether it is written as a number, even one that cannot be taken. */
bool entry_is_number(const char *cell);
/* These two as in a save of rules 1. */
EntryStatus entry_parse_released(const char *cell, CommaUse comma, Fraction *value);
bool entry_was_number(const char *cell);
/* Reads the payoffs of both players. "2,1" is a pair as well as a number. */
bool entry_parse_pair(const char *cell, Fraction payoffs[2]);
