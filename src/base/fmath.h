/* Functions built from + − × ÷ and sqrt alone, good to about 1e-15. They give the same bits in
 * the native and the WebAssembly builds, which libm does not, so a saved game replays anywhere.
 * Of libm, rules may use what is exact: sqrt, fabs, floor, round, fmod, fmin, fmax. */
#pragma once

#include <math.h>

#define FMATH_PI 3.14159265358979323846

/* Exact at multiples of 90°. */
double sin_deg(double angle_deg);
double cos_deg(double angle_deg);
/* −180…180; 0 for the origin. */
double atan2_deg(double y, double x);
/* The argument is clamped to −1…1. */
double asin_deg(double sine);
double acos_deg(double cosine);
/* The same direction as an angle above −180 and up to 180. */
double wrap_deg(double angle_deg);

double fmath_exp(double x);
/* For x > 0. */
double fmath_log(double x);
/* 10^power, exact up to 22. */
double fmath_pow10(int power);

static inline double fmath_hypot(double x, double y) {
    return sqrt(x * x + y * y);
}

static inline double fmath_clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}
