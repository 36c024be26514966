/* A Dec to and from text and C's numbers. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "decimal/dec.h"
#include "decimal/nibbles.h"
#include "decimal/num.h"

enum { NIBBLE_COUNT = 12, EXPONENT_CAP = 1000000, EXACT_POWERS = 22 };

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* Passes a sign, if there is one, and tells whether it was a minus. */
static bool take_minus(const char **text) {
    bool minus = **text == '-';
    *text += minus || **text == '+';
    return minus;
}

/* Reads digits with at most one point, keeping nine significant ones. False if there is none. */
static bool take_mantissa(const char **text, Num *number) {
    bool any = false;
    bool after_point = false;
    *number = (Num){0, 7};
    for (;; ++*text) {
        if ((**text == '.' || **text == ',') && !after_point) {
            after_point = true;
        } else if (!is_digit(**text)) {
            return any;
        } else if (number->m < E8) {
            any = true;
            number->m = number->m * 10 + (**text - '0');
            number->e -= after_point && number->e > -EXPONENT_CAP;
        } else {
            number->e += !after_point && number->e < EXPONENT_CAP;
        }
    }
}

static bool take_exponent(const char **text, int *exponent) {
    bool minus = take_minus(text);
    if (!is_digit(**text)) {
        return false;
    }
    int size = 0;
    for (; is_digit(**text); ++*text) {
        size = size < EXPONENT_CAP ? size * 10 + (**text - '0') : size;
    }
    *exponent = minus ? -size : size;
    return true;
}

/* The result is normalised, but may be far out of range. */
static bool parse_decimal(const char *text, Num *number) {
    bool minus = take_minus(&text);
    int exponent = 0;
    if (!take_mantissa(&text, number)) {
        return false;
    }
    if (*text == 'e' || *text == 'E') {
        text++;
        if (!take_exponent(&text, &exponent)) {
            return false;
        }
    }
    Num rounded = num_normal(number->m, number->e + exponent);
    *number = num_negated_if(minus, num_normal(rounded.m, rounded.e)); /* 999999995 carries */
    return *text == '\0';
}

bool dec_parse(const char *text, Dec *x) {
    if (*text == '#') {
        text++;
        if (strlen(text) != NIBBLE_COUNT ||
            strspn(text, "0123456789ABCDEFabcdef") != NIBBLE_COUNT) {
            return false;
        }
        *x = dec_from_nibbles(strtoull(text, NULL, 16));
        return true;
    }
    Num number;
    if (!parse_decimal(text, &number) || !num_in_range(number)) {
        return false;
    }
    *x = num_pack(number);
    return true;
}

Dec dec_from_int(int64_t value) {
    int exponent = 7;
    for (; value >= 10 * (int64_t)E8 || value <= -10 * (int64_t)E8; value /= 10) {
        exponent++;
    }
    Num rounded = num_normal((int32_t)value, exponent);
    return num_pack(num_normal(rounded.m, rounded.e));
}

Dec dec_from_double(double value) {
    if (isnan(value) || value == 0) {
        return (Dec){0};
    }
    /* A number that has eight digits already, as most do, needs no text. */
    double scale = 1;
    for (int exponent = 7; exponent > -12 && fabs(value) < E8; exponent--, scale *= 10) {
        double digits = fabs(value) * scale;
        if (digits >= E7) {
            int32_t nearest = (int32_t)(digits + 0.5);
            if (fabs(digits - nearest) > 0.25) {
                break;
            }
            return num_pack(num_negated_if(value < 0, num_normal(nearest, exponent)));
        }
    }
    char text[32];
    snprintf(text, sizeof text, "%.14e", value); /* 15 digits hide the binary fraction's error */
    Num number;
    if (!parse_decimal(text, &number) || number.e > NUM_MAX_EXPONENT) {
        return num_pack(num_negated_if(value < 0, (Num){E8 - 1, NUM_MAX_EXPONENT}));
    }
    return num_pack(num_in_range(number) ? number : NUM_ZERO);
}

double dec_to_double(Dec x) {
    Nibbles parts = nibbles_of(x);
    int32_t m = (int32_t)nibbles_to_binary(parts.mantissa);
    m = parts.sign == SIGN_MINUS ? -m : m;
    int places = parts.exponent - 7;
    if (abs(places) > EXACT_POWERS) {
        char text[32];
        snprintf(text, sizeof text, "%" PRId32 "e%d", m, places);
        return strtod(text, NULL);
    }
    double power = 1;
    for (int i = abs(places); i > 0; i--) {
        power *= 10;
    }
    return places < 0 ? m / power : m * power;
}

char *dec_format(Dec x, char text[DEC_TEXT_SIZE]) {
    if (!dec_is_regular(x)) {
        snprintf(text, DEC_TEXT_SIZE, "#%012" PRIX64, dec_nibbles(x) & 0xFFFFFFFFFFFF);
        return text;
    }
    Num number = num_unpack(x);
    unsigned size = num_size(number) % E8;
    snprintf(text, DEC_TEXT_SIZE, "%s%u.%07ue%+03d", number.m < 0 ? "-" : "", size / E7, size % E7,
             (int)(number.e % 100));
    return text;
}

char *dec_format_short(Dec x, char text[DEC_TEXT_SIZE]) {
    if (!dec_is_regular(x)) {
        return dec_format(x, text);
    }
    snprintf(text, DEC_TEXT_SIZE, "%.8g", dec_to_double(x));
    return text;
}
