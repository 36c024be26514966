/* Powers and logarithms: the steps of decimal/power.c. */
#include "decimal/serial/serial.h"

static const Serial LN_10 = {0x023025851, 0};
static const Word LN_SPLIT = 0x031975310;

/* 1 − 2/x, for the x that 1 − `v` is. False if that is zero. */
static bool two_over_rest(Work *work, Serial v, Serial *result) {
    Serial rest = serial_one_plus(work, true, v);
    if (rest.word == 0) {
        return false;
    }
    Serial quotient = serial_div(work, SERIAL_TWO, rest);
    *result = serial_one_plus(work, word_top(quotient.word) == 0, serial_abs(quotient));
    return true;
}

/* The whole part becomes the exponent as it is, so 10^E0 has the exponent E0. */
static Serial power_of_ten(Work *work, Serial x, bool rotate) {
    unsigned sign = word_top(x.word);
    unsigned whole = 0;
    Serial part = serial_abs(x);
    while (part.exponent < 0x100 && work_goes_on(work, 3)) {
        unsigned digit = word_first(part.word);
        whole = whole << 4 | digit;
        part.word = (uint32_t)(part.word << 4 | (rotate ? digit : 0));
        part.exponent = exponent_previous(part.exponent);
        if (whole > 0xFF) {
            work_fail(work, DEC_RANGE);
        }
    }
    work_goes_on(work, 40);
    Serial r = serial_mul(work, LN_10, part);
    Serial value = SERIAL_ONE;
    if (r.word != 0) {
        if (r.exponent < 0x100 && r.word >= WORD_ONE) {
            r = serial_sub(work, (Serial){LN_10.word, r.exponent}, r);
            whole = (whole & 0xF0) | ((whole + 1) & 15);
            sign ^= 8;
        }
        Serial t = serial_div(work, SERIAL_TWO, r);
        Serial coth = serial_fraction(work, (SeriesKind){false, false}, t, word_top(t.word));
        if (!two_over_rest(work, coth, &value)) {
            work_fail(work, DEC_UNKNOWN);
        }
        value = sign > 3 ? serial_div(work, SERIAL_ONE, value) : value;
    }
    value.exponent = exponent_minus(value.exponent, sign & 7 ? whole : exponent_minus(0, whole));
    return value;
}

Serial serial_pow10(Work *work, Serial x) {
    return power_of_ten(work, x, false);
}

Serial serial_exp(Work *work, Serial x) {
    return power_of_ten(work, serial_div(work, x, LN_10), true);
}

Serial serial_ln(Work *work, Serial x) {
    if (word_top(x.word) != 0 || x.word == 0) {
        work_fail(work, DEC_DOMAIN);
    }
    bool high = x.word >= LN_SPLIT;
    Serial t;
    Serial value = {0};
    if (two_over_rest(work, (Serial){x.word, high ? 0x999 : 0}, &t)) {
        Serial fraction = serial_fraction(work, (SeriesKind){true, true}, serial_abs(t), 0);
        value = serial_div(work, SERIAL_TWO, fraction);
    }
    if (high) {
        value = serial_fixed(work, (Serial){word_minus(0, value.word), value.exponent});
        value.word = word_plus(value.word, LN_10.word);
    }
    work_goes_on(work, 20);
    return serial_plus_multiple(work, value, x.exponent, LN_10.word);
}

Serial serial_lg(Work *work, Serial x) {
    return serial_div(work, serial_ln(work, x), LN_10);
}

Serial serial_power(Work *work, Serial y, Serial x) {
    return serial_exp(work, serial_mul(work, y, serial_ln(work, x)));
}
