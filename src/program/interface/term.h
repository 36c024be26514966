/* The nodes of formulas, between the file that reads them and the one that works them out. */
#pragma once

#include "program/interface.h"

#define STATE_WORDS "moves stop pc seconds error won lost column row"
#define FUNCTION_WORDS "abs int frac round sqrt sin cos angle min max mod bit digit cell when shows"

typedef enum {
    TERM_NUMBER,
    TERM_REGISTER,
    TERM_NAME,
    /* In the order of STATE_WORDS. */
    TERM_MOVES,
    TERM_STOP,
    TERM_PC,
    TERM_SECONDS,
    TERM_ERROR,
    TERM_WON,
    TERM_LOST,
    TERM_COLUMN,
    TERM_ROW,
    /* In the order of FUNCTION_WORDS. */
    TERM_ABS,
    TERM_INT,
    TERM_FRAC,
    TERM_ROUND,
    TERM_SQRT,
    TERM_SIN,
    TERM_COS,
    TERM_ANGLE,
    TERM_MIN,
    TERM_MAX,
    TERM_MOD,
    TERM_BIT,
    TERM_DIGIT,
    TERM_CELL,
    TERM_WHEN,
    TERM_SHOWS,
    TERM_OR,
    TERM_AND,
    TERM_NOT,
    TERM_EQUAL,
    TERM_UNEQUAL,
    TERM_LESS,
    TERM_AT_MOST,
    TERM_MORE,
    TERM_AT_LEAST,
    TERM_ADD,
    TERM_SUBTRACT,
    TERM_MULTIPLY,
    TERM_DIVIDE,
    TERM_NEGATE,
    TERM_POWER,
} TermKind;

struct Term {
    TermKind kind;
    double number;
    int index; /* of a register or a name */
    const char *text;
    Formula operands[3];
    int size; /* how many terms are worked out for it, those of named values included */
};
