/* The thirty keys, and the lines of words that stand for them: "2 ↑ -1.5e3 + П1 sin В/О С/П". */
#pragma once

#include "base/text.h"

/* The digit d is the key (CalcKey)d. Keys up to ↑ also name the registers 0…E. */
typedef enum {
    CALC_KEY_0,
    CALC_KEY_9 = 9,
    CALC_KEY_POINT,
    CALC_KEY_NEGATE,   /* /-/ */
    CALC_KEY_EXPONENT, /* ВП */
    CALC_KEY_CLEAR,    /* Сх */
    CALC_KEY_ENTER,    /* ↑ */
    CALC_KEY_ADD,
    CALC_KEY_SUB,
    CALC_KEY_MUL,
    CALC_KEY_DIV,
    CALC_KEY_SWAP,    /* XY */
    CALC_KEY_RUN,     /* С/П */
    CALC_KEY_GOTO,    /* БП */
    CALC_KEY_RETURN,  /* В/О */
    CALC_KEY_CALL,    /* ПП */
    CALC_KEY_STORE,   /* П */
    CALC_KEY_FORWARD, /* ШГ> */
    CALC_KEY_RECALL,  /* ИП */
    CALC_KEY_BACK,    /* ШГ< */
    CALC_KEY_F,
    CALC_KEY_K,
    CALC_KEY_COUNT,
} CalcKey;

/* What a key means when it is not an opcode. */
enum {
    KEYS_NO_OPCODE = -1,
    KEYS_AUTOMATIC = -2,   /* АВТ */
    KEYS_PROGRAMMING = -3, /* ПРГ */
    KEYS_CANCEL = -4,      /* CF */
};

/* The opcode that `key` spells after `prefix` (CALC_KEY_F, CALC_KEY_K, or CALC_KEY_0 for none), or
 * one of the values above. For П, ИП and K with a jump key it is the row, which awaits a register.
 */
int keys_opcode(CalcKey prefix, CalcKey key);

/* Writes the keys that spell `code` and returns how many: 1…3, or 0 if no keys do. */
int keys_for_opcode(uint8_t code, CalcKey keys[3]);

/* "7", "С/П", "ШГ>". */
const char *keys_name(CalcKey key);

enum { KEYS_PER_WORD = 40 };

/* Reads a line key by key. A word is a key, a number, or a command in any spelling of
 * calc/names.h. Start with `KeyReader reader = {.rest = line};`. */
typedef struct {
    const char *rest;
    const char *word; /* the word last read, `word_length` bytes of the line */
    int word_length;
    bool failed; /* that word is not a key */
    uint8_t keys[KEYS_PER_WORD];
    int count, next;
    uint8_t before, last; /* the two keys that came before that word */
} KeyReader;

/* False at the end of the line, or at a word that is not a key. */
bool keys_next(KeyReader *reader, CalcKey *key);

/* The first word of `line` that is not a key, and its length in bytes; NULL if all are good. */
const char *keys_find_bad(const char *line, int *length);

/* Adds a line that presses these keys. */
void keys_print(Text *out, const uint8_t *keys, int count);
