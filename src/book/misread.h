/* What a scanned word may have been in print. */
#pragma once

#include "listing/mnemonic.h"

enum { READINGS_MAX = 6 };

typedef struct {
    uint8_t codes[READINGS_MAX]; /* the likeliest first */
    int count;
    bool is_plain; /* the first is what the word says, look-alike letters aside */
    bool is_short; /* a code of one sign: the other is a blank, or lost */
} Readings;

Readings misread_command(const Names *names, const char *key);
Readings misread_code(const char *key);
