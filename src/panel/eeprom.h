/* The МК-52's EEPROM, with its two keys and two switches. docs/panel.md has the rules. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "calc/calc.h"

enum { EEPROM_NIBBLES = 1024 };

/* In the order of the switch: С, З, СЧ. */
typedef enum { EEPROM_ERASE, EEPROM_WRITE, EEPROM_READ } EepromAction;

typedef struct {
    uint8_t nibbles[EEPROM_NIBBLES];
    int address, steps; /* as the key А↑ last took them */
    EepromAction action;
    bool is_data; /* the switch Д-П stands on the registers */
} Eeprom;

/* The key А↑: takes the address and the length from a number 1aaaann. */
void eeprom_select(Eeprom *eeprom, Dec x);
/* The key ↑↓: erases, writes or reads, as the switches say. */
void eeprom_exchange(Eeprom *eeprom, CalcState *state);
/* Whether it would now write into cells that are not erased. */
bool eeprom_overwrites(const Eeprom *eeprom);

/* The content as the text of its file. Reading changes nothing if it fails. */
void eeprom_write(const Eeprom *eeprom, Text *out);
bool eeprom_read(Eeprom *eeprom, const char *text, Error *error);
