#include "engine/matrix/fraction.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static __int128 size_of(__int128 value) {
    return value < 0 ? -value : value;
}

static __int128 gcd(__int128 larger, __int128 smaller) {
    while (smaller) {
        __int128 rest = larger % smaller;
        larger = smaller;
        smaller = rest;
    }
    return size_of(larger);
}

/* Results stay well clear of the limit, so that any of them can be negated or added. */
static bool multiply(__int128 a, __int128 b, __int128 *product) {
    const __int128 most = (__int128)1 << 125;
    if (b != 0 && size_of(a) > most / size_of(b)) {
        return false;
    }
    *product = a * b;
    return true;
}

Fraction fraction_new(__int128 top, __int128 bottom) {
    __int128 common = bottom < 0 ? -gcd(top, bottom) : gcd(top, bottom);
    return (Fraction){top / common, bottom / common};
}

bool fraction_add(Fraction a, Fraction b, Fraction *sum) {
    __int128 common = gcd(a.bottom, b.bottom), left, right, bottom;
    if (!multiply(a.top, b.bottom / common, &left) || !multiply(b.top, a.bottom / common, &right) ||
        !multiply(a.bottom, b.bottom / common, &bottom)) {
        return false;
    }
    *sum = fraction_new(left + right, bottom);
    return true;
}

bool fraction_divide(Fraction a, Fraction b, Fraction *quotient) {
    __int128 top, bottom;
    if (!multiply(a.top, b.bottom, &top) || !multiply(a.bottom, b.top, &bottom)) {
        return false;
    }
    *quotient = fraction_new(top, bottom);
    return true;
}

static int order(__int128 a, __int128 b) {
    return (a > b) - (a < b);
}

int fraction_compare(Fraction a, Fraction b) {
    if ((size_of(a.top) | a.bottom | size_of(b.top) | b.bottom) <= INT64_MAX) {
        return order(a.top * b.bottom, b.top * a.bottom);
    }
    /* The products may not fit: compare the whole parts, and then the inverses of the rest. */
    __int128 a_rest = a.top % a.bottom, b_rest = b.top % b.bottom;
    int wholes = order(a.top / a.bottom, b.top / b.bottom);
    if (wholes || !a_rest || order(a_rest, 0) != order(b_rest, 0)) {
        return wholes ? wholes : order(a_rest, b_rest);
    }
    return order(a_rest, 0) * fraction_compare((Fraction){b.bottom, size_of(b_rest)},
                                               (Fraction){a.bottom, size_of(a_rest)});
}

double fraction_real(Fraction fraction) {
    return (double)fraction.top / (double)fraction.bottom;
}

/* Writes at least `least` digits, and returns their end. */
static char *write_digits(char *at, __int128 value, int least) {
    if (value > 9 || least > 1) {
        at = write_digits(at, value / 10, least - 1);
    }
    *at = (char)('0' + value % 10);
    return at + 1;
}

FractionText fraction_text(Fraction fraction) {
    FractionText result = {"-"};
    char *at = write_digits(result.text + (fraction.top < 0), size_of(fraction.top), 1);
    if (fraction.bottom != 1) {
        *at = '/';
        write_digits(at + 1, fraction.bottom, 1);
    }
    return result;
}

FractionText fraction_brief(Fraction fraction) {
    FractionText plain = fraction_text(fraction), decimal = {"-"};
    __int128 unit = 1, scaled;
    int decimals = 0;
    for (; unit % fraction.bottom != 0 && decimals < FRACTION_DIGITS_MAX; decimals++) {
        unit *= 10;
    }
    if (decimals == 0 || unit % fraction.bottom != 0 ||
        !multiply(size_of(fraction.top), unit / fraction.bottom, &scaled)) {
        return plain;
    }
    char *at = write_digits(decimal.text + (fraction.top < 0), scaled / unit, 1);
    *at = '.';
    write_digits(at + 1, scaled % unit, decimals);
    return strlen(decimal.text) < strlen(plain.text) ? decimal : plain;
}

FractionText approximately(double value) {
    FractionText result;
    snprintf(result.text, sizeof result.text,
             fabs(value) < 1e5 || fabs(value) >= 1e15 ? "%.6g" : "%.1f", value);
    char *point = strstr(result.text, ".0");
    if (point && !point[2]) {
        *point = '\0';
    }
    return result;
}
