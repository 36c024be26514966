/* From what a person types to keys and codes. A word is one of calc/keys.h, or a key of the EEPROM.
 */
#pragma once

#include "panel/program.h"

typedef struct {
    uint8_t keys[PANEL_QUEUE];
    int count;
} Keys;

bool spell_keys(const char *line, Keys *keys, Error *error);

/* The cells that the line would fill in programming mode. "3Eh" alone is that code. */
bool spell_codes(const char *line, Codes *codes, Error *error);

/* Reads two hex digits, or one. */
bool spell_address(const char *word, uint8_t *address);
