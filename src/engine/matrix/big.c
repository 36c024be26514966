#include "engine/matrix/big.h"

#include "base/memory.h"

#include <stdlib.h>

#ifdef EGGOG_HAS_GMP

Big *big_new(int count) {
    Big *bigs = memory_new(count * sizeof *bigs);
    for (int i = 0; i < count; i++) {
        mpz_init(bigs[i].digits);
    }
    return bigs;
}

void big_free(Big *bigs, int count) {
    for (int i = 0; i < count; i++) {
        mpz_clear(bigs[i].digits);
    }
    free(bigs);
}

void big_set(Big *result, __int128 value) {
    __int128 size = value < 0 ? -value : value;
    mpz_import(result->digits, 1, 1, sizeof size, 0, 0, &size);
    if (value < 0) {
        mpz_neg(result->digits, result->digits);
    }
}

void big_copy(Big *result, const Big *a) {
    mpz_set(result->digits, a->digits);
}

bool big_add(Big *result, const Big *a, const Big *b) {
    mpz_add(result->digits, a->digits, b->digits);
    return true;
}

bool big_subtract(Big *result, const Big *a, const Big *b) {
    mpz_sub(result->digits, a->digits, b->digits);
    return true;
}

bool big_multiply(Big *result, const Big *a, const Big *b) {
    mpz_mul(result->digits, a->digits, b->digits);
    return true;
}

void big_divide(Big *result, const Big *a, const Big *b) {
    mpz_divexact(result->digits, a->digits, b->digits);
}

void big_gcd(Big *result, const Big *a, const Big *b) {
    mpz_gcd(result->digits, a->digits, b->digits);
}

int big_sign(const Big *a) {
    return mpz_sgn(a->digits);
}

int big_compare(const Big *a, const Big *b) {
    return mpz_cmp(a->digits, b->digits);
}

void big_print(Text *out, const Big *a) {
    char *digits = memory_new(mpz_sizeinbase(a->digits, 10) + 2);
    text_add(out, mpz_get_str(digits, 10, a->digits));
    free(digits);
}

#else

Big *big_new(int count) {
    return memory_new(count * sizeof(Big));
}

void big_free(Big *bigs, int count) {
    (void)count;
    free(bigs);
}

void big_set(Big *result, __int128 value) {
    result->value = value;
}

void big_copy(Big *result, const Big *a) {
    *result = *a;
}

bool big_add(Big *result, const Big *a, const Big *b) {
    return !__builtin_add_overflow(a->value, b->value, &result->value);
}

bool big_subtract(Big *result, const Big *a, const Big *b) {
    return !__builtin_sub_overflow(a->value, b->value, &result->value);
}

bool big_multiply(Big *result, const Big *a, const Big *b) {
    return !__builtin_mul_overflow(a->value, b->value, &result->value);
}

void big_divide(Big *result, const Big *a, const Big *b) {
    result->value = a->value / b->value;
}

static unsigned __int128 size_of(const Big *a) {
    return a->value < 0 ? 0 - (unsigned __int128)a->value : (unsigned __int128)a->value;
}

void big_gcd(Big *result, const Big *a, const Big *b) {
    unsigned __int128 larger = size_of(a), smaller = size_of(b);
    while (smaller) {
        unsigned __int128 rest = larger % smaller;
        larger = smaller;
        smaller = rest;
    }
    result->value = (__int128)larger;
}

int big_sign(const Big *a) {
    return (a->value > 0) - (a->value < 0);
}

int big_compare(const Big *a, const Big *b) {
    return (a->value > b->value) - (a->value < b->value);
}

void big_print(Text *out, const Big *a) {
    char digits[41] = {0}, *first = &digits[40];
    unsigned __int128 size = size_of(a);
    do {
        *--first = (char)('0' + size % 10);
        size /= 10;
    } while (size);
    text_printf(out, "%s%s", a->value < 0 ? "-" : "", first);
}

#endif
