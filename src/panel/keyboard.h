/* What is printed on and round each key, and where the key stands. */
#pragma once

#include "calc/keys.h"
#include "calc/model.h"

/* The МК-52's own keys, А↑ and ↑↓, go on from CalcKey. */
enum { KEYBOARD_ADDRESS = CALC_KEY_COUNT, KEYBOARD_EXCHANGE, KEYBOARD_KEYS };

enum { KEYBOARD_COLUMNS = 5 };

typedef enum { CAP_DIGIT, CAP_OPERATION, CAP_CONTROL, CAP_F, CAP_K, CAP_CLEAR } CapKind;

typedef struct {
    int key;
    CapKind kind;
    const char *label, *f, *k; /* a legend is "" where there is none */
    const char *letter;        /* the register that it names, if that is not its label */
    int shortcut;              /* the character that presses it on a computer's keyboard */
    int wide_row, wide_column; /* its place on the МК-52, which lies on its side */
} KeyCap;

int keyboard_size(Model model);

/* The keys in reading order, KEYBOARD_COLUMNS to a row. */
KeyCap keyboard_cap(Model model, int index);

/* The key that a typed character presses, or -1. After П, ИП or a jump, a…e are those registers. */
int keyboard_find(int character, bool awaits_register);
