/* Decimal numbers in binary integers: the four operations, inline for the machine's run loop.
 *
 * A Dec holds its content in the first of three forms that fits:
 *
 *     form      bits 63…32        17…16   15…0
 *     regular   signed mantissa   0       signed exponent    normalised and within ±99, or zero
 *     loose     signed mantissa   1       signed exponent    leading zeros, or out of range
 *     raw       eight nibbles     2       four nibbles       letters, -0, a digit for a sign
 *
 * So moving a number copies eight bytes, and arithmetic tests the form once. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "decimal/dec.h"

/* For the few functions whose call would cost more than their work. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

enum { E7 = 10000000, E8 = 100000000, NUM_MAX_EXPONENT = 99 };

/* The value m · 10^(e − 7). Normalised: E7 <= |m| < E8, or m = e = 0. */
typedef struct {
    int32_t m, e;
} Num;

static const Num NUM_ZERO = {0, 0};
static const Num NUM_ONE = {E7, 0};

static const uint32_t NUM_POWERS[10] = {1,      10,      100, 1000, 10000,
                                        100000, 1000000, E7,  E8,   1000000000};

/* `x` must not be raw. */
ALWAYS_INLINE Num num_unpack(Dec x) {
    return (Num){(int32_t)(x.bits >> 32), (int16_t)x.bits};
}

ALWAYS_INLINE Dec num_pack_as(Num x, uint32_t form) {
    return (Dec){(uint64_t)(uint32_t)x.m << 32 | form | (uint16_t)x.e};
}

ALWAYS_INLINE bool num_in_range(Num x) {
    return x.e >= -NUM_MAX_EXPONENT && x.e <= NUM_MAX_EXPONENT;
}

ALWAYS_INLINE uint32_t num_size(Num x) {
    return (uint32_t)(x.m < 0 ? -x.m : x.m);
}

/* Any mantissa of up to eight digits; the exponent is taken mod 1000. */
Dec num_pack_any(Num x);

ALWAYS_INLINE Dec num_pack(Num x) {
    return LIKELY(num_in_range(x) && num_size(x) >= E7) ? num_pack_as(x, 0) : num_pack_any(x);
}

/* value / 10^places, for value < 2^29 and places <= 8. Many processors take ten times as long to
 * divide integers as to multiply them, so nothing here divides by an integer variable. */
ALWAYS_INLINE uint32_t num_shifted(uint32_t value, int places) {
#define RECIPROCAL(places, power) ((UINT64_C(1) << (29 + 4 * (places))) / (power) + 1)
    static const uint64_t RECIPROCALS[9] = {
        RECIPROCAL(0, 1),       RECIPROCAL(1, 10),    RECIPROCAL(2, 100),
        RECIPROCAL(3, 1000),    RECIPROCAL(4, 10000), RECIPROCAL(5, 100000),
        RECIPROCAL(6, 1000000), RECIPROCAL(7, E7),    RECIPROCAL(8, E8)};
#undef RECIPROCAL
    return (uint32_t)(value * RECIPROCALS[places] >> (29 + 4 * places));
}

/* The quotient, truncated, where it and the divisor are under 10^8 in size. That is exact: it is
 * whole or at least 10^-8 from a whole number, and a double rounds it by less. */
ALWAYS_INLINE int32_t num_quotient(double dividend, int32_t divisor) {
    return (int32_t)(dividend / divisor);
}

ALWAYS_INLINE Num num_abs(Num x) {
    return (Num){(int32_t)num_size(x), x.e};
}

ALWAYS_INLINE Num num_negated_if(bool condition, Num x) {
    return (Num){condition ? -x.m : x.m, x.e};
}

ALWAYS_INLINE Num num_negated(Num x) {
    return (Num){-x.m, x.e};
}

ALWAYS_INLINE Num num_scaled(Num x, int places) {
    return (Num){x.m, x.e + places};
}

/* Shifts `places` leading zeros out, if there are so many. */
ALWAYS_INLINE void num_pad(Num *x, uint32_t *size, int places) {
    if (*size < NUM_POWERS[8 - places]) {
        *size *= NUM_POWERS[places];
        *x = (Num){x->m * (int32_t)NUM_POWERS[places], x->e - places};
    }
}

/* Eight digits from at most nine: pads on the right, or rounds the ninth half up. */
ALWAYS_INLINE Num num_normal(int32_t m, int32_t e) {
    uint32_t size = num_size((Num){m, e});
    if (size >= E8) {
        return num_negated_if(m < 0, (Num){(int32_t)((size + 5) / 10), e + 1});
    }
    if (size >= E7) {
        return (Num){m, e};
    }
    if (size == 0) {
        return NUM_ZERO;
    }
    Num padded = {m, e};
    num_pad(&padded, &size, 4);
    num_pad(&padded, &size, 2);
    num_pad(&padded, &size, 1);
    return padded;
}

/* The chip aligns an addend one place at a time, and rounds at each: m = floor((m + 5) / 10).
 * All the shifts together are floor((m + 55…5) / 10^places). */
ALWAYS_INLINE int32_t num_aligned(int32_t m, int places) {
    static const int32_t FIVES[9] = {0, 5, 55, 555, 5555, 55555, 555555, 5555555, 55555555};
    if (UNLIKELY(places > 8)) {
        return 0;
    }
    uint32_t lifted = (uint32_t)(m + FIVES[places] + E8); /* above zero, where C's / is floor */
    return (int32_t)(num_shifted(lifted, places) - NUM_POWERS[8 - places]);
}

ALWAYS_INLINE Num num_add(Num y, Num x) {
    if (UNLIKELY(y.m == 0)) {
        return x;
    }
    if (UNLIKELY(x.m == 0)) {
        return y;
    }
    if (y.e == x.e) {
        return num_normal(y.m + x.m, y.e);
    }
    if (y.e > x.e) {
        return num_normal(y.m + num_aligned(x.m, y.e - x.e), y.e);
    }
    return num_normal(x.m + num_aligned(y.m, x.e - y.e), x.e);
}

ALWAYS_INLINE Num num_sub(Num y, Num x) {
    return num_add(y, num_negated(x));
}

/* So a product of eight digits is truncated, and one of nine is rounded. */
ALWAYS_INLINE Num num_mul(Num y, Num x) {
    uint64_t product = (uint64_t)num_size(y) * num_size(x);
    bool is_long = product >= (uint64_t)E7 * E8;
    uint32_t size = (uint32_t)(((is_long ? product : product * 10) + (is_long ? 5 * E7 : 0)) / E8);
    Num result = num_negated_if((y.m ^ x.m) < 0, (Num){(int32_t)size, y.e + x.e + is_long});
    return LIKELY(size >= E7) ? result : num_normal(result.m, result.e);
}

/* The exact quotient, truncated. Both are normalised, and `x` is not zero. */
ALWAYS_INLINE Num num_div(Num y, Num x) {
    static const double SCALES[2] = {E7, E8};
    if (UNLIKELY(y.m == 0)) {
        return NUM_ZERO;
    }
    bool under_one = num_size(y) < num_size(x);
    if (__builtin_constant_p(x.m)) { /* the compiler then multiplies, which is quicker still */
        return (Num){(int32_t)((int64_t)y.m * (under_one ? E8 : E7) / x.m), y.e - x.e - under_one};
    }
    return (Num){num_quotient(y.m * SCALES[under_one], x.m), y.e - x.e - under_one};
}

/* Towards zero. */
ALWAYS_INLINE Num num_whole(Num x) {
    if (x.e < 0 || x.e >= 7) {
        return x.e < 0 ? NUM_ZERO : x;
    }
    uint32_t size = num_shifted(num_size(x), 7 - x.e) * NUM_POWERS[7 - x.e];
    return num_negated_if(x.m < 0, (Num){(int32_t)size, x.e});
}

/* The exact root, truncated. `x` is normalised, and not negative. */
ALWAYS_INLINE Num num_sqrt(Num x) {
    int odd = x.e & 1;
    int64_t square = (int64_t)x.m * (odd ? E8 : E7);
    int64_t root = (int64_t)__builtin_sqrt((double)square);
    int exponent = ((x.e - odd) / 2 + 1050) % 100 - 50; /* wraps only out of range */
    return (Num){(int32_t)(root - (root * root > square)), exponent};
}
