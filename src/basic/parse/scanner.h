/* One line of BASIC as tokens. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "basic/code.h"

typedef enum {
    TOKEN_END, /* of the line */
    TOKEN_BAD, /* `problem` says why */
    TOKEN_NUMBER,
    TOKEN_TEXT,
    TOKEN_NAME,
    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_TIMES,
    TOKEN_DIVIDE,
    TOKEN_BACKSLASH,
    TOKEN_POWER,
    TOKEN_EQUAL,
    TOKEN_UNEQUAL,
    TOKEN_LESS,
    TOKEN_AT_MOST,
    TOKEN_GREATER,
    TOKEN_AT_LEAST,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_SEMICOLON,
    TOKEN_COLON,
    TOKEN_BUILTIN,
    TOKEN_AND,
    TOKEN_OR,
    TOKEN_NOT,
    TOKEN_FN,
    TOKEN_RND,
    TOKEN_TAB,
    TOKEN_SPC,
    TOKEN_USING,
    /* Minimal BASIC wants spaces round the words from here on. */
    TOKEN_BASE,
    TOKEN_CLEAR,
    TOKEN_DATA,
    TOKEN_DEF,
    TOKEN_DIM,
    TOKEN_ELSE,
    TOKEN_FINISH, /* the word END */
    TOKEN_FOR,
    TOKEN_GOSUB,
    TOKEN_GOTO,
    TOKEN_IF,
    TOKEN_INPUT,
    TOKEN_LET,
    TOKEN_NEXT,
    TOKEN_ON,
    TOKEN_OPTION,
    TOKEN_PRINT,
    TOKEN_RANDOMIZE,
    TOKEN_READ,
    TOKEN_REM,
    TOKEN_RESTORE,
    TOKEN_RETURN,
    TOKEN_STEP,
    TOKEN_STOP,
    TOKEN_THEN,
    TOKEN_TO,
} BasicTokenKind;

typedef struct {
    const char *word;
    BasicTokenKind kind;
    unsigned dialects;     /* a bit for each BasicDialect */
    BasicOp op;            /* of a built-in function */
    const char *signature; /* its result, then its arguments: N a number, S a string */
} BasicKeyword;

typedef struct {
    BasicTokenKind kind;
    int start, end; /* columns; a text includes its quotes */
    double number;
    BasicType type;                /* of a number */
    char name[BASIC_NAME_MAX + 2]; /* with its suffix; also the detail of `problem` */
    const BasicKeyword *keyword;
    const char *problem;
} BasicToken;

typedef struct {
    BasicDialect dialect;
    bool strict;           /* only the characters of ECMA-55 */
    bool whole_words;      /* SCORE is a name, and not SC OR E */
    const BasicCode *code; /* a name that is known here is a name, whatever it contains */
    int length;
    uint32_t chars[BASIC_LINE_MAX + 1];
    char folded[BASIC_LINE_MAX + 1]; /* as ASCII capitals, look-alike letters made Latin */
    BasicToken token;
} BasicScanner;

/* Takes a line of UTF-8, cut to BASIC_LINE_MAX characters. Reads no token yet. */
void basic_scanner_open(BasicScanner *scanner, const char *line);

/* Reads the token that starts at `column` or after it. */
void basic_scan_at(BasicScanner *scanner, int column);

/* Reads the next token. */
void basic_scan(BasicScanner *scanner);

/* The character as an ASCII capital or sign, or '\x7F' if it looks like none. */
char basic_fold(uint32_t character);
