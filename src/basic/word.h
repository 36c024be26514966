/* The words of `quick` that need no instruction of their own. BASIC_OP_WORD names one in `index`;
 * its c arguments are `code->arguments` from b on, and its result goes to the slot a. */
#pragma once

#include <stdint.h>

/* A point is three arguments: whether it is a STEP from the last point, x and y. */
typedef enum {
    BASIC_WORD_INSTR,
    BASIC_WORD_STRING,
    BASIC_WORD_SPACE,
    BASIC_WORD_UCASE,
    BASIC_WORD_LCASE,
    BASIC_WORD_LTRIM,
    BASIC_WORD_RTRIM,
    BASIC_WORD_HEX,
    BASIC_WORD_OCT,
    BASIC_WORD_MKI,
    BASIC_WORD_CVI,
    BASIC_WORD_LSET, /* old text, new text */
    BASIC_WORD_RSET,
    BASIC_WORD_SPLICE, /* the statement MID$: old text, start, length, new text */
    BASIC_WORD_USING,  /* the format, then the values */
    BASIC_WORD_WRITE,
    BASIC_WORD_LBOUND,
    BASIC_WORD_UBOUND,
    BASIC_WORD_ERASE,
    BASIC_WORD_RENEW, /* the name gets an array of its own, with no elements yet */
    BASIC_WORD_HOLD,  /* takes an array, to hand it to a procedure */
    BASIC_WORD_BIND,  /* the name stands for the array last held */
    BASIC_WORD_FRE,
    BASIC_WORD_INKEY,
    BASIC_WORD_INPUT,
    BASIC_WORD_TIMER,
    BASIC_WORD_TIME,
    BASIC_WORD_DATE,
    BASIC_WORD_SLEEP,
    BASIC_WORD_BEEP,
    BASIC_WORD_SOUND,
    BASIC_WORD_PLAY,
    BASIC_WORD_TRON,
    BASIC_WORD_TROFF,
    BASIC_WORD_CLS,
    BASIC_WORD_LOCATE,
    BASIC_WORD_COLOR,
    BASIC_WORD_SCREEN,
    BASIC_WORD_WIDTH,
    BASIC_WORD_PALETTE,
    BASIC_WORD_VIEW_PRINT,
    BASIC_WORD_CSRLIN,
    BASIC_WORD_CELL, /* the function SCREEN */
    BASIC_WORD_PSET, /* point, colour */
    BASIC_WORD_PRESET,
    BASIC_WORD_LINE,   /* point, point, colour, a BasicShape, style */
    BASIC_WORD_CIRCLE, /* point, radius, colour, start, end, aspect */
    BASIC_WORD_PAINT,  /* point, colour, border */
    BASIC_WORD_DRAW,
    BASIC_WORD_POINT,
    BASIC_WORD_WINDOW, /* whether SCREEN, point, point */
    BASIC_WORD_VIEW,   /* the same, fill, border */
    BASIC_WORD_GET,    /* point, point, array */
    BASIC_WORD_PUT,    /* point, array, a BasicBlend */
    BASIC_WORD_COUNT,
} BasicWord;

typedef enum { BASIC_STROKE, BASIC_BOX, BASIC_FILLED_BOX } BasicShape;

typedef enum {
    BASIC_BLEND_XOR,
    BASIC_BLEND_PSET,
    BASIC_BLEND_PRESET,
    BASIC_BLEND_AND,
    BASIC_BLEND_OR,
} BasicBlend;

typedef enum {
    BASIC_ARGUMENT_OMITTED,
    BASIC_ARGUMENT_NUMBER,
    BASIC_ARGUMENT_DOUBLE, /* a number that shows 16 digits */
    BASIC_ARGUMENT_STRING,
    BASIC_ARGUMENT_ARRAY, /* `slot` is its symbol */
} BasicArgumentKind;

typedef struct {
    BasicArgumentKind kind;
    uint32_t slot;
} BasicArgument;

typedef struct {
    const char *name;
    /* The result, then the arguments: N a number, S a string, ? either, A an array, - no result.
     * An n may be left out. NULL where the word has a syntax of its own. */
    const char *signature;
} BasicWordInfo;

const BasicWordInfo *basic_word_info(BasicWord word);
