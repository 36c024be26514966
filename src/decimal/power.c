/* Powers and logarithms. */
#include "decimal/dec.h"
#include "decimal/serial/serial.h"
#include "decimal/series.h"

static const Num TWO = {2 * E7, 0};
static const Num LN_10 = {23025851, 0};

/* A mantissa from here up, about √10, is taken as a tenth of itself and one more power of ten. */
enum { LN_SPLIT = 31975310 };

/* 10^x. For e^x the chip's register rotates: each whole digit that is shifted out on the left
 * re-enters on the right, as the fraction's last. */
static DecStatus power_of_ten(Num x, bool rotate, Dec *result) {
    if (x.e > NUM_MAX_EXPONENT) { /* only x^y comes here */
        *result = num_pack(num_negated(NUM_ONE));
        return DEC_OK;
    }
    if (x.e >= 2) {
        return DEC_RANGE;
    }
    int whole = 0;
    Num part = num_abs(x);
    for (; part.e >= 0; part.e--) {
        int digit = part.m / E7;
        whole = whole * 10 + digit;
        part.m = part.m % E7 * 10 + (rotate ? digit : 0);
    }
    Num r = num_mul(part, LN_10);
    Num value = NUM_ONE;
    bool invert = x.m < 0;
    if (r.m != 0 && r.e >= 0) {
        r = num_sub(LN_10, r);
        whole++;
        invert = !invert;
        if (r.m == 0) {
            return DEC_DOMAIN; /* 10^0.99999999 divides by zero */
        }
    }
    if (r.m != 0) {
        Num coth = series_coth(num_div(TWO, r));
        value = num_sub(NUM_ONE, num_div(TWO, num_sub(NUM_ONE, coth)));
    }
    value = invert ? num_div(NUM_ONE, value) : value;
    *result = num_pack(num_scaled(value, x.m < 0 ? -whole : whole));
    return DEC_OK;
}

static DecStatus exponential(Num x, Dec *result) {
    return power_of_ten(num_div(x, LN_10), true, result);
}

/* For x > 0. */
static Num logarithm(Num x) {
    bool high = x.m >= LN_SPLIT;
    Num distance = num_sub(NUM_ONE, (Num){x.m, high ? -1 : 0});
    Num value = NUM_ZERO;
    if (distance.m != 0) {
        Num t = num_abs(num_sub(NUM_ONE, num_div(TWO, distance)));
        value = num_div(TWO, series_over_artanh(t));
    }
    if (high) {
        value = (Num){LN_10.m + series_fixed(num_negated(value)), 0};
    }
    return series_plus_multiple(value, x.e, LN_10.m);
}

DecStatus dec_pow10(Dec x, Dec *result) {
    return dec_is_regular(x) ? power_of_ten(num_unpack(x), false, result)
                             : serial_apply(serial_pow10, x, result);
}

DecStatus dec_exp(Dec x, Dec *result) {
    return dec_is_regular(x) ? exponential(num_unpack(x), result)
                             : serial_apply(serial_exp, x, result);
}

DecStatus dec_ln(Dec x, Dec *result) {
    if (!dec_is_regular(x)) {
        return serial_apply(serial_ln, x, result);
    }
    if (num_unpack(x).m <= 0) {
        return DEC_DOMAIN;
    }
    *result = num_pack(logarithm(num_unpack(x)));
    return DEC_OK;
}

DecStatus dec_lg(Dec x, Dec *result) {
    if (!dec_is_regular(x)) {
        return serial_apply(serial_lg, x, result);
    }
    if (num_unpack(x).m <= 0) {
        return DEC_DOMAIN;
    }
    *result = num_pack(num_div(logarithm(num_unpack(x)), LN_10));
    return DEC_OK;
}

DecStatus dec_power(Dec y, Dec x, Dec *result) {
    if (!dec_is_regular(y) || !dec_is_regular(x)) {
        Work work = {0};
        return work_end(&work, serial_power(&work, serial_of(y), serial_of(x)), result);
    }
    if (num_unpack(x).m <= 0) {
        return DEC_DOMAIN;
    }
    return exponential(num_mul(num_unpack(y), logarithm(num_unpack(x))), result);
}
