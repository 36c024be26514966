/* The exact entries of a matrix. */
#pragma once

#include "base/text.h"

/* Of the top and of the bottom: enough for any number that numpy or a spreadsheet saves. */
enum { FRACTION_DIGITS_MAX = 36 };

typedef struct {
    __int128 top, bottom; /* in lowest terms; the bottom is positive */
} Fraction;

/* `bottom` is not 0. */
Fraction fraction_new(__int128 top, __int128 bottom);
/* These fail where the result would not fit. `b` is not 0 in a division. */
bool fraction_add(Fraction a, Fraction b, Fraction *sum);
bool fraction_divide(Fraction a, Fraction b, Fraction *quotient);

int fraction_compare(Fraction a, Fraction b);
double fraction_real(Fraction fraction);

typedef struct {
    char text[88];
} FractionText;
/* "-3", "14/9". */
FractionText fraction_text(Fraction fraction);
/* Six digits, or all of the whole part: never 1.23457e+06. */
FractionText approximately(double value);
/* As fraction_text, but a decimal where that is exact and shorter: "0.37". */
FractionText fraction_brief(Fraction fraction);
