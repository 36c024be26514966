/* The machine's doings in plain words, in the language of `out`. */
#pragma once

#include "base/text.h"
#include "calc/calc.h"

enum { EXPLAIN_NUMBER_SIZE = 40 };

/* Any content of a register for people: "12.5", "00000012", "8.E-Г", "1.2e150". Returns `text`. */
char *explain_number(Dec x, char text[EXPLAIN_NUMBER_SIZE]);
/* Whether showing it would be an overflow. */
bool explain_is_too_large(Dec x);

/* Adds the step at the program counter, and what it is about to do with the numbers at hand. */
void explain_step(const Calc *calc, Text *out);
/* Adds the undocumented effect that this step is about to use, if there is one. */
void explain_trick(const Calc *calc, Text *out);
/* Adds which step ended in ЕГГОГ and why. `overflow_address` is where X left the range, or -1. */
void explain_fault(const Calc *calc, int overflow_address, Text *out);

/* Adds where and why the machine left known ground, if it has. */
void explain_doubt(const Calc *calc, Text *out);
