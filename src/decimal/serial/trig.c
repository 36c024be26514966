/* The trigonometric functions and their inverses: the steps of decimal/trig.c. */
#include "decimal/serial/serial.h"

static const Serial NINE = {0x090000000, 0};
static const Serial RADIAN = {0x057295780, 0};

static const Word RIGHT_ANGLES[ANGLE_COUNT] = {
    [ANGLE_RADIANS] = 0x015707963, [ANGLE_DEGREES] = 0x090000000, [ANGLE_GRADS] = 0x100000000};

typedef struct {
    unsigned quadrant; /* only its last two bits count */
    Serial rest;       /* its size */
    bool is_positive;
} Reduced;

/* An exponent from 100 up counts as negative: such an angle is not reduced. */
static Reduced divide_angle(Work *work, Serial x, Word right, unsigned near) {
    unsigned units = x.exponent & 15;
    if (x.exponent >= 0x100 || (units == 0 && word_first(x.word) < near)) {
        return (Reduced){0, serial_finish(work, 0, x.word, x.exponent), x.word != 0};
    }
    Division division = {.rest = x.word, .divisor = right, .near = near};
    uint32_t digits = serial_divide(work, &division, (int)units + 1);
    /* The shift has lost the remainder's sign, and its first digit stands in for it. */
    bool negative = word_top(division.rest) >= 5;
    Word rest = division.rest;
    if (rest != 0) {
        rest = word_with_top(rest, (word_top(rest) + negative - division.below) & 15);
    }
    return (Reduced){2 * (digits >> 4) + digits,
                     serial_finish(work, 0, word_negated_if(negative, rest) >> 4, 0),
                     !negative && division.rest != 0};
}

static Reduced reduce(Work *work, Serial x, Angle angle) {
    work_goes_on(work, 50);
    if (angle == ANGLE_RADIANS) {
        return divide_angle(work, x, RIGHT_ANGLES[ANGLE_RADIANS], 1);
    }
    if (angle == ANGLE_GRADS) {
        x = serial_mul(work, NINE, x);
        x.exponent = exponent_previous(x.exponent);
    }
    x.exponent = exponent_previous(x.exponent);
    Reduced reduced = divide_angle(work, x, RIGHT_ANGLES[ANGLE_DEGREES], 5);
    reduced.rest = serial_div(work, reduced.rest, RADIAN);
    return reduced;
}

static Serial with_minus_if(bool condition, Serial x) {
    return (Serial){word_with_top(x.word, condition ? 9 : 0), x.exponent};
}

Serial serial_ratio(Work *work, Ratio ratio, Serial x, Angle angle) {
    if (x.exponent >= 0x10 && x.exponent < 0x100) {
        work_fail(work, DEC_RANGE);
    }
    if (ratio == RATIO_TANGENT && word_top(x.word) == 15) {
        work_fail(work, DEC_UNKNOWN);
    }
    bool negative = word_top(x.word) != 0;
    Reduced reduced = reduce(work, serial_abs(x), angle);
    Serial t = reduced.rest;
    if (t.word != 0) {
        t = serial_div(work, SERIAL_ONE, t);
        t = serial_abs(serial_fraction(work, (SeriesKind){true, false}, t, 0));
    }
    unsigned quadrant = (reduced.quadrant + (ratio == RATIO_COSINE)) & 3;
    bool odd = quadrant % 2 == 1;
    bool is_tangent = reduced.is_positive == odd; /* else t is the cotangent of the angle */
    if (ratio == RATIO_TANGENT) {
        t = with_minus_if(odd != negative, t);
        return is_tangent ? t : serial_div(work, SERIAL_ONE, t);
    }
    bool minus = (quadrant >= 2) != (ratio == RATIO_SINE && negative);
    Serial root = serial_sqrt(work, serial_one_plus(work, false, serial_mul(work, t, t)));
    if (root.word == 0) {
        work_fail(work, DEC_UNKNOWN);
    }
    Serial value = serial_div(work, with_minus_if(minus, is_tangent ? t : SERIAL_ONE), root);
    value.exponent = (value.exponent & 0xFF) == 0 ? 0 : 0x900 | (value.exponent & 0xFF);
    return value;
}

static Serial in_unit(Work *work, Serial radians, Angle angle) {
    if (angle == ANGLE_GRADS) {
        radians = serial_div(work, radians, NINE);
        radians.exponent = exponent_next(radians.exponent);
    }
    return angle == ANGLE_RADIANS ? radians : serial_mul(work, RADIAN, radians);
}

/* Puts the angle together as whole right angles and a rest. */
static Serial angle_of(Work *work, Ratio ratio, Serial distance, bool steep, unsigned sign,
                       Angle angle) {
    Serial rest = in_unit(work, distance, angle);
    bool negative = sign > 3;
    unsigned count = steep;
    rest.word = word_negated_if(steep, rest.word);
    if (ratio == RATIO_COSINE) {
        rest.word = word_negated_if(!negative, rest.word);
        count = negative ? 1 + count : 1 - count;
    } else if (negative) {
        rest.word = word_minus(0, rest.word);
        count = steep ? 0x999 : 0xA00; /* the second is −0 */
    }
    Serial sum = serial_plus_multiple(work, rest, count, RIGHT_ANGLES[angle]);
    sum.exponent = exponent_minus(angle != ANGLE_RADIANS, exponent_minus(0, sum.exponent));
    return sum;
}

Serial serial_arc(Work *work, Ratio ratio, Serial x, Angle angle) {
    unsigned sign = word_top(x.word);
    Serial t = serial_abs(x);
    unsigned stray_sign = sign;
    work_goes_on(work, 20);
    if (ratio != RATIO_TANGENT) {
        Serial leg = serial_sqrt(work, serial_one_plus(work, true, serial_mul(work, t, t)));
        if (leg.word == 0) {
            return angle_of(work, ratio, leg, true, sign, angle);
        }
        t = serial_div(work, t, leg);
        stray_sign = 0;
    }
    bool steep = t.exponent < 0x100 && t.word >= WORD_ONE;
    if (t.word != 0) {
        t = steep ? t : serial_div(work, SERIAL_ONE, t);
        t = serial_fraction(work, (SeriesKind){false, true}, t, steep ? stray_sign : 0);
        t = serial_div(work, SERIAL_ONE, t);
    }
    return angle_of(work, ratio, t, steep, sign, angle);
}
