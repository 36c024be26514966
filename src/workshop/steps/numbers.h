/* The keys that put a number into X. */
#pragma once

#include "workshop/steps/steps.h"

enum { SPELLING_MAX = 14 };

typedef struct {
    uint8_t count;
    uint8_t codes[SPELLING_MAX];
} Spelling;

/* Digits, the point, /-/ and ВП alone, for a regular number. They push it if a digit would. */
Spelling number_type(Dec number);

/* The shortest keys. Unless `keeps_x1` they may compute it, as 2 1/x does 0.5. */
Spelling number_spell(Dec number, bool keeps_x1);

/* The cells that the STEP_NUMBER at `at` will take where it stands, with its guard. */
int number_cost(const Steps *steps, int at);
