/* The trigonometric functions and their inverses. Degrees are worked in tens: 9 is a right angle.
 */
#include "decimal/dec.h"
#include "decimal/serial/serial.h"
#include "decimal/series.h"

static const Num NINE = {9 * E7, 0};
static const Num RADIAN = {57295780, 0};

static const int32_t RIGHT_ANGLES[ANGLE_COUNT] = {
    [ANGLE_RADIANS] = 15707963, [ANGLE_DEGREES] = 9 * E7, [ANGLE_GRADS] = E8};

/* An angle as whole right angles and a remainder. A negative remainder counts from the next one. */
typedef struct {
    int64_t quadrant;
    Num rest;
} Reduced;

/* A non-restoring division, which stops as soon as the remainder is within `near`. A plain modulo
 * would not do: which side of zero the remainder ends on changes the function's last digit. */
static Reduced divide_angle(Num x, int32_t right, int32_t near) {
    if (x.e < 0 || (x.e == 0 && x.m < near)) {
        return (Reduced){0, x};
    }
    int64_t count = 0;
    int32_t rest = x.m;
    for (int place = 0; place <= x.e; place++) {
        if (place > 0) {
            count *= 10;
            rest *= 10;
        }
        if (rest >= E7) {
            do {
                rest -= right;
                count++;
            } while (rest >= near);
        } else if (rest < -E7) {
            do {
                rest += right;
                count--;
            } while (rest < -near);
        }
    }
    int last = (rest >= near) - (rest < -near);
    rest -= last * right;
    return (Reduced){count + last - (rest < 0), num_normal(rest, 0)};
}

/* For x >= 0. The remainder is in radians. */
static Reduced reduce(Num x, Angle angle) {
    if (angle == ANGLE_RADIANS) {
        return divide_angle(x, RIGHT_ANGLES[ANGLE_RADIANS], E7);
    }
    Num degrees = angle == ANGLE_DEGREES ? x : num_scaled(num_mul(x, NINE), -1);
    Reduced reduced = divide_angle(num_scaled(degrees, -1), RIGHT_ANGLES[ANGLE_DEGREES], 5 * E7);
    reduced.rest = num_div(reduced.rest, RADIAN);
    return reduced;
}

static DecStatus ratio_of(Ratio ratio, Num x, Angle angle, Dec *result) {
    if (x.e >= 10) {
        return DEC_RANGE;
    }
    Reduced reduced = reduce(num_abs(x), angle);
    Num t = reduced.rest.m == 0 ? NUM_ZERO : series_ctg(num_div(NUM_ONE, num_abs(reduced.rest)));
    int quadrant = (int)((reduced.quadrant + (ratio == RATIO_COSINE)) & 3);
    bool odd = quadrant % 2 == 1;
    bool is_tangent = (reduced.rest.m <= 0) != odd; /* else t is the cotangent of the angle */
    if (ratio == RATIO_TANGENT) {
        if (!is_tangent && t.m == 0) {
            return DEC_DOMAIN;
        }
        *result = num_pack(is_tangent ? t : num_div(NUM_ONE, t));
        *result = odd != (x.m < 0) ? dec_negate(*result) : *result; /* tg −180° is −0 */
        return DEC_OK;
    }
    Num size = num_div(is_tangent ? t : NUM_ONE, num_sqrt(num_add(num_mul(t, t), NUM_ONE)));
    size.e = -((1000 - size.e) % 100); /* forced into −99…0, so sin 1e-99° is 0.17632697 */
    *result = num_pack(num_negated_if((quadrant >= 2) != (ratio == RATIO_SINE && x.m < 0), size));
    return DEC_OK;
}

/* An angle of the first quadrant, by its distance from the nearer axis. */
typedef struct {
    bool steep; /* the distance is from the vertical */
    Num distance;
} Slope;

static Slope slope_of_tangent(Num t) {
    if (t.m == 0) {
        return (Slope){false, NUM_ZERO};
    }
    bool steep = t.e >= 0;
    return (Slope){steep, num_div(NUM_ONE, series_over_arctg(steep ? t : num_div(NUM_ONE, t)))};
}

static Num in_unit(Num radians, Angle angle) {
    if (angle == ANGLE_GRADS) {
        radians = num_scaled(num_div(radians, NINE), 1);
    }
    return angle == ANGLE_RADIANS ? radians : num_mul(radians, RADIAN);
}

/* Puts the angle together as whole right angles and a rest. */
static Dec angle_of(Ratio ratio, Slope slope, bool negative, Angle angle) {
    Num rest = num_negated_if(slope.steep != negative, in_unit(slope.distance, angle));
    int count = negative ? -slope.steep : slope.steep;
    if (ratio == RATIO_COSINE) {
        count = 1 - count;
        rest = num_negated(rest);
    } else if (count == 0 && negative) {
        rest = num_normal(series_fixed(rest), 0); /* so arctg −1e-20 is −1e-7 */
    }
    Num sum = series_plus_multiple(rest, count, RIGHT_ANGLES[angle]);
    return num_pack(angle == ANGLE_RADIANS ? sum : num_scaled(sum, 1));
}

static DecStatus arcsin_or_arccos(Ratio ratio, Num x, Angle angle, Dec *result) {
    Num leg_squared = num_sub(NUM_ONE, num_mul(x, x));
    if (leg_squared.m < 0) {
        return DEC_DOMAIN;
    }
    Slope slope = leg_squared.m == 0 ? (Slope){true, NUM_ZERO}
                                     : slope_of_tangent(num_div(num_abs(x), num_sqrt(leg_squared)));
    *result = angle_of(ratio, slope, x.m < 0, angle);
    return DEC_OK;
}

static DecStatus arctg(Num t, Angle angle, Dec *result) {
    Slope slope = slope_of_tangent(num_abs(t));
    bool stray_sign = t.m < 0 && t.e >= 8; /* arctg −1e9 is −90.000001° */
    slope.distance = num_negated_if(stray_sign, slope.distance);
    *result = angle_of(RATIO_TANGENT, slope, t.m < 0, angle);
    return DEC_OK;
}

static DecStatus direct(Ratio ratio, Dec x, Angle angle, Dec *result) {
    if (dec_is_regular(x)) {
        return ratio_of(ratio, num_unpack(x), angle, result);
    }
    Work work = {0};
    return work_end(&work, serial_ratio(&work, ratio, serial_of(x), angle), result);
}

static DecStatus inverse(Ratio ratio, Dec x, Angle angle, Dec *result) {
    if (dec_is_regular(x)) {
        return ratio == RATIO_TANGENT ? arctg(num_unpack(x), angle, result)
                                      : arcsin_or_arccos(ratio, num_unpack(x), angle, result);
    }
    Work work = {0};
    return work_end(&work, serial_arc(&work, ratio, serial_of(x), angle), result);
}

DecStatus dec_sin(Dec x, Angle angle, Dec *result) {
    return direct(RATIO_SINE, x, angle, result);
}

DecStatus dec_cos(Dec x, Angle angle, Dec *result) {
    return direct(RATIO_COSINE, x, angle, result);
}

DecStatus dec_tg(Dec x, Angle angle, Dec *result) {
    return direct(RATIO_TANGENT, x, angle, result);
}

DecStatus dec_arcsin(Dec x, Angle angle, Dec *result) {
    return inverse(RATIO_SINE, x, angle, result);
}

DecStatus dec_arccos(Dec x, Angle angle, Dec *result) {
    return inverse(RATIO_COSINE, x, angle, result);
}

DecStatus dec_arctg(Dec x, Angle angle, Dec *result) {
    return inverse(RATIO_TANGENT, x, angle, result);
}
