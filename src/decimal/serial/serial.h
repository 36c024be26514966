/* The arithmetic as the chip's serial adder does it, on any twelve nibbles.
 *
 * On regular numbers it agrees with the binary code beside it, which is many times faster. It is
 * needed for letters, leading zeros, digits for signs and exponents out of range, where the order
 * of operands matters: 8.FACE123 × 10 is 96.134123, and 10 × 8.FACE123 is 89.000123. A result may
 * keep a leading zero until the display is refreshed. */
#pragma once

#include "decimal/dec.h"
#include "decimal/serial/adder.h"

typedef struct {
    Word word; /* the sign nibble and the mantissa */
    unsigned exponent;
} Serial;

static inline Serial serial_of(Dec x) {
    uint64_t nibbles = dec_nibbles(x);
    return (Serial){nibbles & WORD_MASK, (unsigned)(nibbles >> 36)};
}

static inline Dec serial_pack(Serial x) {
    return dec_from_nibbles((uint64_t)x.exponent << 36 | x.word);
}

static inline Serial serial_abs(Serial x) {
    return (Serial){(uint32_t)x.word, x.exponent};
}

static const Serial SERIAL_ONE = {0x010000000, 0};
static const Serial SERIAL_TWO = {0x020000000, 0};

/* An operation under way. Once it has failed, its steps return at once, with any value. */
typedef struct {
    int turns; /* about how many turns of the chip's registers it has taken, 1.7 ms each */
    DecStatus status;
} Work;

/* Counts `turns`; false if the work has failed, or has gone on for too long to follow. */
bool work_goes_on(Work *work, int turns);
void work_fail(Work *work, DecStatus status);

/* Hands `value` over as the result, unless the work has failed. */
DecStatus work_end(const Work *work, Serial value, Dec *result);

static inline DecStatus serial_apply(Serial function(Work *, Serial), Dec x, Dec *result) {
    Work work = {0};
    return work_end(&work, function(&work, serial_of(x)), result);
}

/* arithmetic.c */

/* The end of every operation: normalises nine digits, and rounds them to eight. */
Serial serial_finish(Work *work, unsigned sign, Word v, unsigned exponent);

Serial serial_add(Work *work, Serial y, Serial x);
Serial serial_sub(Work *work, Serial y, Serial x);
Serial serial_negated(Serial x);
/* 1 + x, or 1 − x with `subtract`. The sign nibble of `x` counts as its top digit. */
Serial serial_one_plus(Work *work, bool subtract, Serial x);
Serial serial_mul(Work *work, Serial y, Serial x);
Serial serial_div(Work *work, Serial y, Serial x);
Serial serial_sqrt(Work *work, Serial x);

/* A non-restoring division under way. */
typedef struct {
    Word rest, divisor;
    unsigned near; /* a remainder whose first digit is within this of zero ends a place */
    bool below;    /* the remainder is negative */
} Division;

/* The next `count` digits of the quotient. The remainder is left shifted for one more. */
uint32_t serial_divide(Work *work, Division *division, int count);

/* The `near` of an ordinary division. */
unsigned serial_half(Word divisor);

/* series.c: as decimal/series.h */

typedef struct {
    bool alternates, has_squares;
} SeriesKind;

/* A `t` of 1e8 or more comes back as it is, but with `stray_sign`. */
Serial serial_fraction(Work *work, SeriesKind kind, Serial t, unsigned stray_sign);

/* Shifts a number with a negative exponent right, until the exponent is 0. */
Serial serial_fixed(Work *work, Serial x);

/* x + count · step. `x` is in ten's complement, and `count` is an exponent. */
Serial serial_plus_multiple(Work *work, Serial x, unsigned count, Word step);

/* power.c */

Serial serial_pow10(Work *work, Serial x);
Serial serial_exp(Work *work, Serial x);
Serial serial_ln(Work *work, Serial x);
Serial serial_lg(Work *work, Serial x);
Serial serial_power(Work *work, Serial y, Serial x);

/* trig.c */

typedef enum { RATIO_SINE, RATIO_COSINE, RATIO_TANGENT } Ratio;

Serial serial_ratio(Work *work, Ratio ratio, Serial x, Angle angle);
Serial serial_arc(Work *work, Ratio ratio, Serial x, Angle angle);
