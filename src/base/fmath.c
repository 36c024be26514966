#include "base/fmath.h"

#include <stdlib.h>

static const double RADIAN_DEG = 180 / FMATH_PI;
/* ln 2 in two parts; whole multiples of the first are exact. */
static const double LN2_HIGH = 0x1.62e42fee00000p-1, LN2_LOW = 0x1.a39ef35793c76p-33;

/* The series 1 − x²/(n(n+1))·(1 − …) that ends at n = `first`: cos x for 1, sin x / x for 2. */
static double circular_series(double x, int first) {
    static const double INVERSE[] = {
        0,         1.0 / 2,   1.0 / 6,   1.0 / 12,  1.0 / 20,  1.0 / 30,
        1.0 / 42,  1.0 / 56,  1.0 / 72,  1.0 / 90,  1.0 / 110, 1.0 / 132,
        1.0 / 156, 1.0 / 182, 1.0 / 210, 1.0 / 240, 1.0 / 272,
    };
    double sum = 1;
    for (int n = first + 14; n >= first; n -= 2) {
        sum = 1 - x * x * INVERSE[n] * sum;
    }
    return sum;
}

static double sine_after_quarters(double angle_deg, int extra_quarters) {
    if (!isfinite(angle_deg)) {
        return NAN;
    }
    double turn = fabs(angle_deg) < 1e6 ? angle_deg : fmod(angle_deg, 360);
    double quarters = floor(turn / 90 + 0.5);
    double x = (turn - 90 * quarters) / RADIAN_DEG;
    int quadrant = ((int)quarters + extra_quarters) & 3;
    double size = quadrant & 1 ? circular_series(x, 1) : x * circular_series(x, 2);
    return quadrant & 2 ? 0 - size : size;
}

double sin_deg(double angle_deg) {
    return sine_after_quarters(angle_deg, 0);
}

double cos_deg(double angle_deg) {
    return sine_after_quarters(angle_deg, 1);
}

/* x + x·s/3 + x·s²/5 + …, for |s| < 0.04: artanh x with s = x², arctan x with s = −x². */
static double odd_series(double x, double s) {
    double sum = 0;
    for (int n = 23; n >= 1; n -= 2) {
        sum = 1.0 / n + s * sum;
    }
    return x * sum;
}

/* For 0 ≤ tangent ≤ 1. Halving the angle twice makes the series short. */
static double atan_deg(double tangent) {
    if (tangent == 1) {
        return 45;
    }
    for (int i = 0; i < 2; i++) {
        tangent /= 1 + sqrt(1 + tangent * tangent);
    }
    return 4 * RADIAN_DEG * odd_series(tangent, -tangent * tangent);
}

double atan2_deg(double y, double x) {
    if (x == 0 && y == 0) {
        return 0;
    }
    double angle = fabs(y) <= fabs(x) ? atan_deg(fabs(y / x)) : 90 - atan_deg(fabs(x / y));
    angle = x < 0 ? 180 - angle : angle;
    return y < 0 ? -angle : angle;
}

double asin_deg(double sine) {
    sine = fmath_clamp(sine, -1, 1);
    return atan2_deg(sine, sqrt((1 - sine) * (1 + sine)));
}

double acos_deg(double cosine) {
    return 90 - asin_deg(cosine);
}

double wrap_deg(double angle_deg) {
    double angle = fmod(angle_deg, 360);
    return angle > 180 ? angle - 360 : angle <= -180 ? angle + 360 : angle;
}

double fmath_exp(double x) {
    if (isnan(x)) {
        return x;
    }
    x = fmath_clamp(x, -800, 800);
    double twos = floor(x / (LN2_HIGH + LN2_LOW) + 0.5);
    double rest = x - twos * LN2_HIGH - twos * LN2_LOW;
    double sum = 1;
    for (int n = 13; n >= 1; n--) {
        sum = 1 + rest / n * sum;
    }
    return ldexp(sum, (int)twos);
}

double fmath_log(double x) {
    if (!(x > 0) || isinf(x)) {
        return x == 0 ? -INFINITY : x > 0 ? x : NAN;
    }
    int twos;
    double mantissa = frexp(x, &twos);
    if (mantissa < sqrt(0.5)) {
        mantissa *= 2;
        twos--;
    }
    double ratio = (mantissa - 1) / (mantissa + 1);
    return twos * LN2_HIGH + (twos * LN2_LOW + 2 * odd_series(ratio, ratio * ratio));
}

double fmath_pow10(int power) {
    double result = 1;
    for (int i = abs(power); i > 0; i--) {
        result *= 10;
    }
    return power < 0 ? 1 / result : result;
}
