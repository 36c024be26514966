/* The four dialects, and the limits that hold in all of them. */
#pragma once

#include <stdbool.h>

typedef enum {
    BASIC_AUTO,      /* told from the text at each run */
    BASIC_BOOK,      /* chapter 2 of the book */
    BASIC_MINIMAL,   /* ECMA-55 */
    BASIC_MICROSOFT, /* 8K BASIC of the 1970s */
    BASIC_QUICK,     /* what GW-BASIC and QBasic have in common */
} BasicDialect;

enum {
    BASIC_SOURCE_MAX = 1 << 20, /* bytes of a program */
    BASIC_LINE_MAX = 1000,      /* characters of a line */
    BASIC_LABEL_MAX = 99999,    /* the highest line number */
    BASIC_NAME_MAX = 40,        /* characters of a name */
    BASIC_SYMBOL_MAX = 10000,   /* variables, arrays and functions */
    BASIC_PROCEDURE_MAX = 1000,
    BASIC_PARAMETER_MAX = 32,
    BASIC_NESTING_MAX = 100,      /* brackets, IFs in a line, blocks, calls of FN */
    BASIC_FRAME_MAX = 100000,     /* open GOSUBs and FORs */
    BASIC_RANK_MAX = 8,           /* subscripts of an array */
    BASIC_STRING_MAX = 32767,     /* characters of a string */
    BASIC_MEMORY_MAX = 128 << 20, /* bytes of arrays and strings */
};

typedef enum {
    BASIC_DOUBLES,
    BASIC_CALCULATOR, /* eight digits, as decimal/ has them */
} BasicArithmetic;

/* Whether it is Microsoft's BASIC, early or late. */
static inline bool basic_is_microsoft(BasicDialect dialect) {
    return dialect >= BASIC_MICROSOFT;
}

/* Whether a fractional subscript or ON is rounded. Otherwise it is cut. */
static inline bool basic_rounds(BasicDialect dialect) {
    return dialect != BASIC_MICROSOFT;
}

/* The names are "auto", "book", "minimal", "microsoft" and "quick"; any other gives false. */
bool basic_dialect_find(const char *name, BasicDialect *dialect);
const char *basic_dialect_name(BasicDialect dialect);
