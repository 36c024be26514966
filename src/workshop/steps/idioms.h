/* The shortest known runs of steps for numbers, and for functions that a model has no key for.
 * tools/idioms.c finds them, but for those with jumps. */
#pragma once

#include "workshop/steps/numbers.h"

typedef struct {
    uint64_t nibbles; /* the number, as dec_nibbles has it */
    Spelling keys;
} NumberIdiom;

/* number_table.c, sorted by `nibbles`. */
extern const NumberIdiom NUMBER_IDIOMS[];
extern const int NUMBER_IDIOM_COUNT;

/* Keys that compute a number in fewer steps than typing takes, and change X1; or NULL. */
const Spelling *idiom_for_number(Dec number);

typedef enum { IDIOM_ABS, IDIOM_SIGN, IDIOM_FLOOR_PLUS, IDIOM_FLOOR, IDIOM_COUNT } IdiomKind;

enum { IDIOM_MAX = 16 };

typedef struct {
    uint16_t code;
    uint8_t target; /* of a jump, counted from the idiom's start; its end is `count` */
    double number;  /* of a STEP_NUMBER */
} IdiomStep;

/* It makes X a function of X. An idiom of one step is the key itself; any other spoils X1. */
typedef struct {
    int count;
    int spoils; /* so many levels of the stack, from T down */
    IdiomStep steps[IDIOM_MAX];
} Idiom;

const Idiom *idiom_for(IdiomKind kind, Model model);

/* Adds its steps, which take `line` and `place` from the model. */
void idiom_add(const Idiom *idiom, Step model, Steps *steps);
