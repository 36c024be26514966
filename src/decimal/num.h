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

enum { DEC_LOOSE = 1 << 16, DEC_RAW = 1 << 17, DEC_IRREGULAR = DEC_LOOSE | DEC_RAW };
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

/* Any mantissa of up to eight digits; the exponent is taken mod 1000. */
Dec num_pack(Num x);

ALWAYS_INLINE uint32_t num_size(Num x) {
    return (uint32_t)(x.m < 0 ? -x.m : x.m);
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
    if (places == 0) {
        return m;
    }
    if (places > 8) {
        return 0;
    }
    uint32_t lifted = (uint32_t)(m + FIVES[places] + E8); /* above zero, where C's / is floor */
    return (int32_t)(lifted / NUM_POWERS[places] - NUM_POWERS[8 - places]);
}

ALWAYS_INLINE Num num_add(Num y, Num x) {
    if (y.m == 0) {
        return x;
    }
    if (x.m == 0) {
        return y;
    }
    if (y.e >= x.e) {
        return num_normal(y.m + num_aligned(x.m, y.e - x.e), y.e);
    }
    return num_normal(x.m + num_aligned(y.m, x.e - y.e), x.e);
}

ALWAYS_INLINE Num num_sub(Num y, Num x) {
    return num_add(y, num_negated(x));
}

/* So a product of eight digits is truncated, and one of nine is rounded. */
ALWAYS_INLINE Num num_mul(Num y, Num x) {
    return num_normal((int32_t)((int64_t)y.m * x.m / E7), y.e + x.e);
}

/* The exact quotient, truncated. Both are normalised, and `x` is not zero. */
ALWAYS_INLINE Num num_div(Num y, Num x) {
    if (y.m == 0) {
        return NUM_ZERO;
    }
    bool under_one = num_size(y) < num_size(x);
    int64_t dividend = (int64_t)y.m * (under_one ? E8 : E7);
    return (Num){(int32_t)(dividend / x.m), y.e - x.e - under_one};
}

/* Towards zero. */
ALWAYS_INLINE Num num_whole(Num x) {
    if (x.e < 0) {
        return NUM_ZERO;
    }
    return x.e >= 7 ? x : (Num){x.m - x.m % (int32_t)NUM_POWERS[7 - x.e], x.e};
}

/* The exact root, truncated. `x` is normalised, and not negative. */
Num num_sqrt(Num x);
