/* The functions that the МК-61 added. A chip of their own computes them, with the same adder as
 * the arithmetic but other habits: it does not round a sum, and seldom normalises. */
#include "decimal/dec.h"
#include "decimal/num.h"
#include "decimal/serial/serial.h"

static bool is_zero(Serial x) {
    return (uint32_t)x.word == 0;
}

static bool has_minus(Word v) {
    return word_top(v) == 9;
}

/* The end of every function. A zero keeps its sign. */
static Dec result_of(Serial x) {
    return serial_pack((Serial){x.word, is_zero(x) ? 0 : x.exponent});
}

/* An exponent that comes to 100…799 loses its hundreds. */
static unsigned exponent_moved(unsigned exponent, unsigned addend) {
    unsigned sum = exponent_plus(exponent, addend);
    return sum < 0x800 ? sum & 0xFF : sum;
}

static Serial normalised(Serial x) {
    for (int place = 1; place < 8 && word_first(x.word) == 0; place++) {
        x.word = word_with_top(x.word << 4, word_top(x.word));
        x.exponent = exponent_moved(x.exponent, 0x999);
    }
    return x;
}

typedef struct {
    Word word;
    bool overflows; /* the mantissa has lost a leading 1 */
} Sum;

static Sum signed_sum(Word v, Word addend, bool subtract) {
    Word sum = word_plus(word_negated_if(word_top(v) != 0, (uint32_t)v),
                         word_negated_if((word_top(addend) != 0) != subtract, (uint32_t)addend));
    unsigned top = word_top(sum);
    return (Sum){word_negated_if(top >= 8, (uint32_t)sum), top != 0 && top != 9};
}

/* Hundreds in the exponent are not looked at, unless they make it negative. */
static bool is_under_one(unsigned exponent) {
    return exponent >> 8 == 9;
}

static bool has_no_fraction(unsigned exponent) {
    return !is_under_one(exponent) && (exponent & 0xFF) >= 7;
}

/* The digits after the point, with the sign. */
static Word fraction_of(Word v, unsigned exponent) {
    if (is_under_one(exponent)) {
        return v;
    }
    return has_no_fraction(exponent) ? 0 : v & (0xF00000000 | 0xFFFFFFF >> 4 * (exponent & 15));
}

Dec dec_abs(Dec x) {
    if (dec_is_regular(x)) {
        return num_pack_as(num_abs(num_unpack(x)), 0);
    }
    return result_of(serial_abs(serial_of(x)));
}

Dec dec_sign(Dec x) {
    Serial number = serial_of(x);
    return is_zero(number)
               ? (Dec){0}
               : serial_pack((Serial){word_with_top(WORD_ONE, word_top(number.word)), 0});
}

Dec dec_whole(Dec x) {
    if (dec_is_regular(x)) {
        return num_pack_as(num_whole(num_unpack(x)), 0);
    }
    Serial number = serial_of(x);
    if (is_under_one(number.exponent)) {
        return (Dec){0};
    }
    if (has_no_fraction(number.exponent)) {
        return result_of(number);
    }
    number.word = signed_sum(number.word, fraction_of(number.word, number.exponent), true).word;
    return result_of(normalised(number));
}

/* {−3} is −0. */
Dec dec_fraction(Dec x) {
    Num part = num_unpack(x);
    part.m -= dec_is_regular(x) ? num_whole(part).m : part.m;
    if (part.m != 0) {
        return num_pack(num_normal(part.m, part.e));
    }
    Serial number = serial_of(x);
    number.word = fraction_of(number.word, number.exponent);
    return result_of(normalised(number));
}

/* Whether `x` is the greater of two numbers of one sign. */
static bool x_is_greater(Serial y, Serial x) {
    bool negative = has_minus(y.word);
    unsigned gap = exponent_plus(y.exponent, exponent_minus(0, x.exponent));
    if (gap != 0 && gap != 0x900) { /* so exponents that are 100 apart may count as equal */
        return (gap >= 0x800) != negative;
    }
    Word difference = signed_sum(y.word, x.word, true).word;
    return (uint32_t)difference == 0 || has_minus(difference);
}

/* A zero gives the other number the exponent −99, which makes the zero the greater. */
Dec dec_max(Dec y, Dec x) {
    Serial a = serial_of(y);
    Serial b = serial_of(x);
    a.exponent = is_zero(b) ? 0x901 : a.exponent;
    b.exponent = is_zero(a) ? 0x901 : b.exponent;
    if (has_minus(a.word) != has_minus(b.word)) {
        return result_of(has_minus(a.word) ? b : a);
    }
    return result_of(x_is_greater(a, b) ? b : serial_of(y));
}

static uint32_t bits_of(Dec x) {
    return (uint32_t)dec_nibbles(x);
}

static Dec logic_result(uint32_t bits) {
    return dec_from_nibbles(0x80000000 | (bits & 0x0FFFFFFF));
}

Dec dec_and(Dec y, Dec x) {
    return logic_result(bits_of(y) & bits_of(x));
}

Dec dec_or(Dec y, Dec x) {
    return logic_result(bits_of(y) | bits_of(x));
}

Dec dec_xor(Dec y, Dec x) {
    return logic_result(bits_of(y) ^ bits_of(x));
}

Dec dec_not(Dec x) {
    return logic_result(~bits_of(x));
}

/* Takes 0.4 of the fraction off. */
static Word to_sixtieths(Word v, unsigned exponent) {
    Word fraction = fraction_of(v, exponent);
    Word twice = word_plus((uint32_t)fraction, (uint32_t)fraction);
    Word fourfold = word_plus(twice, twice);
    Word part = word_with_top(fourfold >> 4, word_top(fraction));
    return signed_sum(v, (fourfold & 15) >= 5 ? word_carried(part, true) : part, true).word;
}

Dec dec_to_hm(Dec x) {
    Serial number = serial_of(x);
    number.word = to_sixtieths(number.word, number.exponent);
    return result_of(number);
}

Dec dec_to_hms(Dec x) {
    Serial number = serial_of(x);
    number.word = to_sixtieths(number.word, number.exponent);
    number.word = to_sixtieths(number.word, exponent_plus(number.exponent, 2));
    return result_of(number);
}

/* A restoring division of a mantissa by 3. The remainder is the addend, so letters count less. */
static uint32_t third_of(uint32_t mantissa) {
    Word rest = mantissa;
    Word quotient = 0;
    for (Word divisor = 3 * WORD_ONE; divisor != 0; divisor >>= 4) {
        Word complement = word_minus(0, divisor);
        quotient <<= 4;
        for (rest = word_plus(complement, rest); !has_minus(rest);
             rest = word_plus(complement, rest)) {
            quotient = word_carried(quotient, true);
        }
        rest = word_plus(rest, divisor);
    }
    return (uint32_t)quotient;
}

/* Whether the first digit after the point is 6 or more. */
static bool has_sixty(Word v, unsigned exponent) {
    if (is_under_one(exponent) ? (exponent & 0xFF) != 0x99 : (exponent & 15) >= 6) {
        return false;
    }
    int place = 0;
    for (; (exponent & 0xFF) != 0x99 && place < 7; place++) {
        exponent = exponent_plus(exponent, 0x999);
    }
    return word_first(v << 4 * place) >= 6;
}

/* Adds two thirds of the fraction that begins `places` after the point. */
static DecStatus from_sixtieths(Dec x, unsigned places, Dec *result) {
    Serial number = serial_of(x);
    unsigned point = places == 0 ? number.exponent : exponent_moved(number.exponent, places);
    if (number.exponent >= 7 && number.exponent < 0x100) {
        *result = places == 0 ? result_of(number) : x;
        return DEC_OK;
    }
    if (exponent_plus(number.exponent, 0) != number.exponent ||
        (!is_under_one(point) && (point & 0xFF) >= 0x80)) {
        return DEC_UNKNOWN; /* letters in the exponent, or a point too far off to find in time */
    }
    if (has_sixty(number.word, point)) {
        return DEC_DOMAIN;
    }
    Word fraction = fraction_of(number.word, point);
    Word third = word_with_top(third_of((uint32_t)fraction), word_top(fraction));
    Sum sum = signed_sum(signed_sum(third, third, false).word, number.word, false);
    if (sum.overflows) { /* but not at −10 exactly: −0.06 gives 0 */
        Word shifted = word_with_top(WORD_ONE | (uint32_t)sum.word >> 4, word_top(number.word));
        sum.word = (sum.word & 15) >= 5 ? word_carried(shifted, true) : shifted;
        number.exponent = exponent_moved(number.exponent, 1);
    }
    number.word = sum.word;
    *result = places == 0 ? result_of(number) : serial_pack(number);
    return DEC_OK;
}

DecStatus dec_from_minutes(Dec x, Dec *result) {
    return from_sixtieths(x, 0, result);
}

DecStatus dec_from_seconds(Dec x, Dec *result) {
    return from_sixtieths(x, 2, result);
}

/* There is no clock in it: from power-on it gives 0.404067, 0.8729671, 0.50297. */
Dec dec_random(uint32_t seed, Dec y, Dec x) {
    Word ending = word_carried(word_plus(bits_of(y), (bits_of(x) & ~15U) | 7), false) & 0xFF;
    Word mixed = word_plus(word_plus(ending << 24 | 0x212201, bits_of(y)), seed);
    uint32_t third = third_of((uint32_t)mixed);
    return result_of(normalised((Serial){third << 8 | third >> 28 << 4, 0x999}));
}
