/* The integers of the simplex: GMP's where there is GMP, and 128 bits in the page. An operation
 * that returns false has overflowed. A result may be one of the operands. */
#pragma once

#include "base/text.h"

#ifdef EGGOG_HAS_GMP
#include <gmp.h>
typedef struct {
    mpz_t digits;
} Big;
#else
typedef struct {
    __int128 value;
} Big;
#endif

/* Zeros. */
Big *big_new(int count);
void big_free(Big *bigs, int count);

void big_set(Big *result, __int128 value);
void big_copy(Big *result, const Big *a);
bool big_add(Big *result, const Big *a, const Big *b);
bool big_subtract(Big *result, const Big *a, const Big *b);
bool big_multiply(Big *result, const Big *a, const Big *b);
/* `b` must divide `a`. */
void big_divide(Big *result, const Big *a, const Big *b);
void big_gcd(Big *result, const Big *a, const Big *b);

int big_sign(const Big *a);
int big_compare(const Big *a, const Big *b);
void big_print(Text *out, const Big *a);
