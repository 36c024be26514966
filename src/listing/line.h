/* Cutting a listing into lines, and a line into tokens and a comment. */
#pragma once

#include "listing/token.h"

enum { LINE_TOKENS = 512 };

typedef struct {
    char delimiter;  /* ';' or ',' in a spreadsheet's file; otherwise 0 */
    bool is_scanned; /* OCR, where a stray ';', '#' or '|' is a misread sign */
} Syntax;

typedef struct {
    const char *text, *end;
    int number;
    const char *comment; /* after its marker, up to `end`; NULL if none */
    int count;           /* LINE_TOKENS if the line may have more */
    Token *tokens;
} Line;

/* Moves `line` to the next line of `text`, or from {0} to the first. False after the last. */
bool line_next(Line *line, const char *text);
/* Fills `line->tokens`, which must have room for LINE_TOKENS. A ruled line has no tokens. */
void line_split(Line *line, Syntax syntax);
/* Whether a split line has a bar after its first token, and no other: "10 | ИП1 +". */
bool line_is_table_row(const Line *line);
