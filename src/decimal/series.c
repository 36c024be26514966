#include "decimal/series.h"

#include <stdlib.h>

/* The chip starts at the tenth term and works up to the second. A term's tail is
 *
 *     ± a · 10^(14 − 2e) / ((2i − 1) · t + k · the next term's tail)
 *
 * in units of the last digit of t. With `squares`, a is i − 1 and k is i; else both are 1. */
enum { FIRST_TERM = 2, LAST_TERM = 10 };

/* 10^(14 − lost): a dividend that gives seven places when `lost` were dropped from the divisor. */
static const double DIVIDENDS[8] = {1e14, 1e13, 1e12, 1e11, 1e10, 1e9, 1e8, 1e7};

/* The tail of term `i`, from that of the next. The divisor is cut to eight digits. */
ALWAYS_INLINE int32_t exact_tail(Num t, int sign, bool squares, int i, int32_t next) {
    uint32_t divisor = (uint32_t)(2 * i - 1) * (uint32_t)t.m + (uint32_t)((squares ? i : 1) * next);
    unsigned lost = 2 * (unsigned)(t.e % 100);
    if (divisor >= 10U * E8) {
        divisor /= 100;
        lost += 2;
    } else if (divisor >= E8) {
        divisor /= 10;
        lost += 1;
    }
    lost %= 16; /* it is counted in one nibble, so sin 1.6e-8 comes out 2.5 times too small */
    if (lost >= 8) {
        return squares ? 0 : (next + E8) % E8;
    }
    return sign * num_quotient((squares ? i - 1 : 1) * DIVIDENDS[lost], (int32_t)divisor);
}

typedef struct {
    int term;
    int32_t tail;
} Known;

/* With nothing cut off, term i would have the tail a · unit · q[i + 1] / q[i], where
 * q[i] = b(i) · q[i + 1] + c(i) · q[i + 2]. Two at a time, they wait for each other less. */
ALWAYS_INLINE void find_denominators(double t, double unit, bool squares, double q[LAST_TERM + 2]) {
    q[LAST_TERM + 1] = 1;
    q[LAST_TERM] = (2 * LAST_TERM - 1) * t;
#pragma GCC unroll 4
    for (int i = LAST_TERM - 1; i > FIRST_TERM; i -= 2) {
        double b = (2 * i - 1) * t;
        double c = (squares ? i * i : 1) * unit;
        double b_before = (2 * i - 3) * t;
        double c_before = (squares ? (i - 1) * (i - 1) : 1) * unit;
        q[i] = b * q[i + 1] + c * q[i + 2];
        q[i - 1] = (b_before * b + c_before) * q[i + 1] + b_before * c * q[i + 2];
    }
}

/* The first term whose tail is sure without the divisions of those after it; for t under 1000.
 *
 * The chip's tail is at most 0.9 above the ideal one in size, and 1.4 below: cutting the divisor
 * adds under 0.5, truncating takes under 1, and a term passes on at most a quarter of the next
 * one's error. That bounds the quotient of the term before, and mostly leaves it one whole part. */
ALWAYS_INLINE Known first_sure_tail(Num t, int sign, bool squares) {
    static const double PER_UNIT[3] = {1e-14, 1e-12, 1e-10};
    double unit = DIVIDENDS[2 * t.e];
    double q[LAST_TERM + 2];
    find_denominators(t.m, sign * unit, squares, q);
#pragma GCC unroll 9
    for (int i = FIRST_TERM; i <= LAST_TERM; i++) {
        int a = squares ? i - 1 : 1;
        int k = squares ? i : 1;
        double ideal = a * unit * q[i + 1] / q[i];
        double slope = ideal * ideal * (PER_UNIT[t.e] * (1.0 / a));
        int64_t divisor = (int64_t)(2 * i - 1) * t.m + (sign > 0 ? (int64_t)k * E7 / 2 : 0);
        int cut = (divisor >= E8) * 9 + (divisor >= INT64_C(10) * E8) * 90;
        double least = ideal - slope * (k * (sign > 0 ? 0.9 : 1.4)) - 1e-6;
        double most = ideal + slope * (k * (sign > 0 ? 1.4 : 0.9) + cut) + 1e-6;
        if (LIKELY((int32_t)least == (int32_t)most)) {
            return (Known){i, sign * (int32_t)ideal};
        }
    }
    return (Known){LAST_TERM + 1, 0};
}

ALWAYS_INLINE Num continued_fraction(Num t, int sign, bool squares) {
    if (t.e >= 8 && t.e % 100 >= 8) {
        return t;
    }
    Known known =
        t.e < 3 ? first_sure_tail(t, sign, squares) : (Known){LAST_TERM + 1 + t.e / 100, 0};
    for (int i = known.term - 1; i >= FIRST_TERM; i--) {
        known.tail = exact_tail(t, sign, squares, i, known.tail);
    }
    return num_normal(t.m + known.tail, t.e);
}

Num series_coth(Num t) {
    return continued_fraction(t, +1, false);
}

Num series_ctg(Num t) {
    return continued_fraction(t, -1, false);
}

Num series_over_artanh(Num t) {
    return continued_fraction(t, -1, true);
}

Num series_over_arctg(Num t) {
    return continued_fraction(t, +1, true);
}

int32_t series_fixed(Num x) {
    if (x.e >= 0) {
        return x.m;
    }
    int places = x.e < -8 ? 8 : -x.e;
    return (int32_t)(num_shifted((uint32_t)(x.m + E8), places) - NUM_POWERS[8 - places]);
}

Num series_plus_multiple(Num x, int count, int32_t step) {
    if (count == 0) {
        return x;
    }
    int32_t total = count > 0 ? series_fixed(x) : -series_fixed(x);
    int exponent = 0;
    for (int i = abs(count); i > 0; i--) {
        total += step;
        if (total >= 9 * E8) {
            total /= 10;
            step /= 10;
            exponent++;
        }
    }
    return num_negated_if(count < 0, num_normal(total, exponent));
}
