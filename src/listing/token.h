/* A word of a listing, with a key in which all ways to spell it look the same. */
#pragma once

#include "calc/names.h"

enum { KEY_SIZE = NAME_SIZE, NO_VALUE = -1 };

/* What stands before a token. */
typedef enum { GAP_NONE, GAP_SPACE, GAP_WIDE, GAP_CELL } Gap;

typedef struct {
    const char *text; /* as written; not NUL-terminated */
    int size;
    uint8_t gap;
    uint8_t column;     /* the borders of cells before it */
    bool is_cap;        /* it was written in brackets, which `text` leaves out */
    char mark;          /* the '.', ':' or ')' that follows an address; not in the key */
    char key[KEY_SIZE]; /* by name_fold */
} Token;

/* Joins the keys of `count` tokens; false if they are too long for one key. */
bool token_join(const Token *tokens, int count, char key[KEY_SIZE]);
/* The key of all that is written from the first token to the last, with the marks of "1.5". */
void tokens_fold(const Token *tokens, int count, char key[KEY_SIZE]);
bool token_is(const Token *token, const char *key);
/* Four or more letters: a word of a sentence, if it is no mnemonic. */
bool token_is_wordy(const Token *token);
bool token_ends_in_colon(const Token *token);
/* Whether it is one of the words, which spaces part. A stop, comma or colon may follow it. */
bool token_is_among(const Token *token, const char *words);
/* Its value as a code, or NO_VALUE. One digit will do in a cell, as a spreadsheet leaves it. */
int token_code(const Token *token);
/* The number of codes in "4060031E"; 0 for any other word. */
int token_packed_codes(const Token *token);
/* An address of two digits or more, which no digit key can pass for; or NO_VALUE. */
int token_wide_step(const Token *token);

/* Words as they are written, short enough for a message. */
typedef struct {
    char text[64];
} Quote;
Quote tokens_quote(const Token *tokens, int count);

/* Each gives the value of a key, or NO_VALUE. */
int key_number(const char *key);   /* up to four digits */
int key_step(const char *key);     /* "7", "07", "A4", "-4", ".4", "104": a step, from 0 to 109 */
int key_code(const char *key);     /* two hex digits or the display's signs for them: "6L", "4-" */
int key_explicit(const char *key); /* a byte marked as hex: "0x5F", "$5F", "0FFh" */
int key_operand(const char *key);  /* a jump's address, as a code */
