/* The calculator's eight-digit numbers and its arithmetic, digit for digit.
 *
 * Every oddity here is the machine's own: 2^2 is 3.9999996, and 1 − 9.9999999e-1 is 0. Results are
 * what a register holds before the display is refreshed, so the exponent may lie beyond ±99: the
 * range is the machine's business. Doubles are used only where they give the exact digits. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The content of a register: any 12 nibbles, as exponent (3), sign (1) and mantissa (8).
 * Each content has exactly one bit pattern, so `bits` can be compared and hashed. Zero is {0}. */
typedef struct {
    uint64_t bits;
} Dec;

typedef enum { ANGLE_RADIANS, ANGLE_DEGREES, ANGLE_GRADS, ANGLE_COUNT } Angle;

/* Why an operation gave no result; that is then left untouched. */
typedef enum {
    DEC_OK,
    DEC_DIVISION_BY_ZERO,
    DEC_DOMAIN,
    DEC_RANGE,
    /* Only for operands that are not regular: */
    DEC_ENDLESS,  /* the chip goes on for ever */
    DEC_TOO_SLOW, /* it goes on for more than ten seconds, and perhaps for ever */
    DEC_UNKNOWN,  /* no rule is known */
} DecStatus;

enum { DEC_TEXT_SIZE = 16 };

/* The bits that tell the form of a Dec: see num.h. */
enum { DEC_LOOSE = 1 << 16, DEC_RAW = 1 << 17, DEC_IRREGULAR = DEC_LOOSE | DEC_RAW };

/* Conversions */

uint64_t dec_nibbles(Dec x); /* 12.5 is 0x001012500000 */
Dec dec_from_nibbles(uint64_t nibbles);

/* A normalised decimal number with an exponent within ±99, or +0. */
static inline bool dec_is_regular(Dec x) {
    return (x.bits & DEC_IRREGULAR) == 0;
}

/* Both round to eight digits, half away from zero. A double under 1e-99 and NaN give 0; one over
 * 9.9999999e99 gives that. */
Dec dec_from_int(int64_t value);
Dec dec_from_double(double value);

/* The nearest double. A letter in the mantissa counts as 10…15. */
double dec_to_double(Dec x);

/* Reads "12", "-1,5", ".5e-12" or "#007000000001", the whole of `text`. Rounds to eight digits.
 * False if it is no number, or outside 1e-99…9.9999999e99. */
bool dec_parse(const char *text, Dec *x);

/* "-1.5000000e-12" for a regular number, else "#" and the 12 nibbles. Returns `text`. */
char *dec_format(Dec x, char text[DEC_TEXT_SIZE]);

/* The same for people: "12.5", "0.03", "-1.5e-12". dec_parse reads it back. Returns `text`. */
char *dec_format_short(Dec x, char text[DEC_TEXT_SIZE]);

/* Operations, named for the keys; `y` and `x` are the stack registers. */

/* Shifts leading zeros out of the mantissa; any zero becomes +0. */
Dec dec_normalize(Dec x);
Dec dec_negate(Dec x); /* as /-/ does: 0 gives -0 */

DecStatus dec_add(Dec y, Dec x, Dec *result);
DecStatus dec_sub(Dec y, Dec x, Dec *result);
DecStatus dec_mul(Dec y, Dec x, Dec *result);
DecStatus dec_div(Dec y, Dec x, Dec *result);
DecStatus dec_reciprocal(Dec x, Dec *result);
DecStatus dec_sqrt(Dec x, Dec *result);

DecStatus dec_pow10(Dec x, Dec *result);
DecStatus dec_exp(Dec x, Dec *result);
DecStatus dec_lg(Dec x, Dec *result);
DecStatus dec_ln(Dec x, Dec *result);
DecStatus dec_power(Dec y, Dec x, Dec *result); /* x^y: the base is x */

DecStatus dec_sin(Dec x, Angle angle, Dec *result);
DecStatus dec_cos(Dec x, Angle angle, Dec *result);
DecStatus dec_tg(Dec x, Angle angle, Dec *result);
DecStatus dec_arcsin(Dec x, Angle angle, Dec *result);
DecStatus dec_arccos(Dec x, Angle angle, Dec *result);
DecStatus dec_arctg(Dec x, Angle angle, Dec *result);

Dec dec_pi(void);

/* The МК-61's additions */

Dec dec_abs(Dec x);
Dec dec_sign(Dec x);
Dec dec_whole(Dec x);      /* [x], towards zero */
Dec dec_fraction(Dec x);   /* {x}, with the sign of x */
Dec dec_max(Dec y, Dec x); /* 0 beats everything */

/* Bit by bit on mantissa digits 2…8; the first digit of the result is 8. */
Dec dec_and(Dec y, Dec x);
Dec dec_or(Dec y, Dec x);
Dec dec_xor(Dec y, Dec x);
Dec dec_not(Dec x);

/* Between decimal hours and H.MM or H.MMSS. */
Dec dec_to_hm(Dec x);
Dec dec_to_hms(Dec x);
DecStatus dec_from_seconds(Dec x, Dec *result); /* H.MMSS to H.MM with decimal minutes */
DecStatus dec_from_minutes(Dec x, Dec *result); /* H.MM to hours */

/* СЧ. The seed is eight nibbles, which the machine keeps. */
Dec dec_random(uint32_t seed, Dec y, Dec x);
