/* + − × ÷ and √. */
#include "decimal/serial/serial.h"

/* An operation is followed no further than TURNS_MAX. */
enum { TURNS_MAX = 8400, LONGEST_CYCLE = 2000 };

static const Word TOP_NINE = 0x900000000;

void work_fail(Work *work, DecStatus status) {
    if (work->status == DEC_OK) {
        work->status = status;
    }
}

bool work_goes_on(Work *work, int turns) {
    if (work->status == DEC_OK && (work->turns += turns) > TURNS_MAX) {
        work->status = DEC_TOO_SLOW;
    }
    return work->status == DEC_OK;
}

DecStatus work_end(const Work *work, Serial value, Dec *result) {
    if (work->status == DEC_OK) {
        *result = serial_pack(value);
    }
    return work->status;
}

static bool is_negative(Word v) {
    return word_top(v) >= 8;
}

/* Nine nibbles to eight. */
static uint32_t rounded(Word v) {
    unsigned last = v & 15;
    return (uint32_t)word_carried(v >> 4, last >= 5 && last <= 12);
}

Serial serial_finish(Work *work, unsigned sign, Word v, unsigned exponent) {
    work_goes_on(work, 5);
    if (v == 0) {
        return (Serial){0};
    }
    for (; word_top(v) == 0; v <<= 4) {
        exponent = exponent_previous(exponent);
        work_goes_on(work, 2);
    }
    return (Serial){word_with_top(rounded(v), sign), exponent_next(exponent)};
}

/* Exponents are compared by their difference in binary, so 150 is lower than 950, which is −50. */
static bool is_lower(Serial a, Serial b) {
    return ((a.exponent - b.exponent) & 0x800) != 0;
}

/* Both are in ten's complement. */
static Serial add_complements(Work *work, Serial y, Serial x) {
    Serial big = is_lower(x, y) ? y : x;
    Serial small = is_lower(x, y) ? x : y;
    while (is_lower(small, big) && big.word != 0 && work_goes_on(work, 4)) {
        uint32_t shifted = rounded(small.word);
        small.word = (word_first(shifted) >= 8 ? TOP_NINE : 0) | shifted;
        small.exponent = exponent_next(small.exponent);
    }
    Word sum = word_plus(small.word, big.word);
    bool negative = is_negative(sum);
    work_goes_on(work, 4 + negative);
    return serial_finish(work, negative ? 9 : 0, word_negated_if(negative, sum), small.exponent);
}

/* To addition any sign nibble but 0 is a minus. */
static Serial complemented(Serial x) {
    return (Serial){word_negated_if(word_top(x.word) != 0, (uint32_t)x.word), x.exponent};
}

Serial serial_add(Work *work, Serial y, Serial x) {
    work_goes_on(work, 9 + (word_top(y.word) != 0) + (word_top(x.word) != 0));
    return add_complements(work, complemented(y), complemented(x));
}

Serial serial_negated(Serial x) {
    return (Serial){word_with_top(x.word, (9 - word_top(x.word)) & 15), x.exponent};
}

Serial serial_sub(Work *work, Serial y, Serial x) {
    return serial_add(work, y, serial_negated(x));
}

Serial serial_one_plus(Work *work, bool subtract, Serial x) {
    x.word = word_negated_if(subtract, x.word);
    return add_complements(work, SERIAL_ONE, x);
}

static unsigned sign_of_product(Serial y, Serial x) {
    return (word_top(y.word) + word_top(x.word)) & 8 ? 9 : 0;
}

/* A multiplier's digit of 5 or more is taken as 10 less something, with a carry into the next. */
Serial serial_mul(Work *work, Serial y, Serial x) {
    Word multiplicand = (uint32_t)y.word;
    Word v = 0;
    bool owes = false;
    for (int shift = 0; shift < 32; shift += 4) {
        v = (owes ? TOP_NINE : 0) | v >> 4;
        int digit = (int)(((x.word >> shift) + owes) & 15);
        owes = digit >= 5 && digit <= 13;
        work_goes_on(work, 1);
        for (int times = digit < 5 ? digit : 10 - digit; times > 0; times--) {
            work_goes_on(work, 1);
            v = owes ? word_minus(v, multiplicand) : word_plus(v, multiplicand);
            if (owes && word_top(v) == 0) {
                owes = false;
                break;
            }
        }
    }
    if (owes) {
        v = word_plus(v, word_shifted_left(multiplicand));
    }
    work_goes_on(work, 4);
    return serial_finish(work, sign_of_product(y, x), v, exponent_plus(x.exponent, y.exponent));
}

unsigned serial_half(Word divisor) {
    return word_first(divisor) == 0 ? 8 : (word_first(divisor) + 1) / 2;
}

static bool is_near_zero(const Division *division) {
    unsigned first = word_first(division->rest);
    if (division->below) {
        return word_top(division->rest) == 9 && ((first + division->near) & 15) >= 10;
    }
    return word_top(division->rest) == 0 && first < division->near;
}

static unsigned quotient_digit(Work *work, Division *division, bool is_first) {
    unsigned digit = division->below ? 9 : 0;
    unsigned head = (unsigned)(division->rest >> 28);
    bool done = division->below ? head >= 0x99 : head == 0 && !is_first;
    Word landmark = WORD_MASK + 1; /* some letters take the remainder round in a circle */
    int passes = 0;
    while (!done && work_goes_on(work, 1)) {
        Word rest = division->below ? word_plus(division->rest, division->divisor)
                                    : word_minus(division->rest, division->divisor);
        division->rest = rest;
        if (rest == landmark) {
            work_fail(work, DEC_ENDLESS);
        }
        landmark = ++passes % LONGEST_CYCLE == 0 ? rest : landmark;
        if (division->below ? word_top(rest) == 0 : is_negative(rest)) {
            division->below = !division->below;
            break;
        }
        digit = division->below ? digit - 1 : digit + 1;
        done = is_near_zero(division);
    }
    return digit & 15;
}

uint32_t serial_divide(Work *work, Division *division, int count) {
    uint32_t digits = 0;
    for (int place = 0; place < count; place++) {
        digits = digits << 4 | quotient_digit(work, division, place == 0);
        division->rest = word_shifted_left(division->rest);
    }
    work_goes_on(work, count + 1);
    return digits;
}

/* Only the first digit of the divisor is tested for zero. */
Serial serial_div(Work *work, Serial y, Serial x) {
    if (word_first(x.word) == 0) {
        work_fail(work, DEC_DIVISION_BY_ZERO);
    }
    Word divisor = (uint32_t)x.word;
    Word trial = word_minus((uint32_t)y.word, divisor);
    Division division = {.divisor = divisor, .near = serial_half(divisor)};
    division.below = is_negative(trial);
    division.rest = division.below ? word_shifted_left(trial) : word_plus(trial, divisor);
    unsigned exponent = adder_pass(y.exponent, ~x.exponent, false, EXPONENT_NIBBLES) & 0xFFF;
    exponent = division.below ? exponent : exponent_next(exponent);
    work_goes_on(work, 6);
    return serial_finish(work, sign_of_product(y, x), serial_divide(work, &division, 8), exponent);
}

/* Takes the root from a remainder of ten nibbles. False if that leaves it negative. */
static bool take_root(Word *rest, Word root) {
    Word difference = adder_pass(*rest, ~root, true, WORD_NIBBLES + 1);
    *rest = difference & 0xFFFFFFFFFF;
    return difference >> 40 != 0;
}

/* As on paper: each unit more in the root takes the old root and the new from the remainder. */
static Word root_of(Work *work, Word rest) {
    Word root = 0;
    for (Word unit = WORD_ONE; unit != 0; unit >>= 4) {
        while (work_goes_on(work, 3) && take_root(&rest, root)) {
            root = word_plus(root, unit);
            if (!take_root(&rest, root)) {
                rest = word_plus(rest, root);
                root = word_minus(root, unit);
                break;
            }
        }
        rest = word_plus(rest, root) << 4;
    }
    return root;
}

/* The exponent is halved as five times itself, less the last digit: so it wraps into −50…49. */
Serial serial_sqrt(Work *work, Serial x) {
    if (word_top(x.word) != 0) {
        work_fail(work, DEC_DOMAIN);
    }
    unsigned fivefold = x.exponent;
    for (int i = 1; i < 5; i++) {
        fivefold = exponent_plus(fivefold, x.exponent);
    }
    Word root = root_of(work, fivefold & 15 ? x.word << 4 : x.word);
    work_goes_on(work, 20);
    return serial_finish(work, 0, root, (fivefold >= 0x500 ? 0x900 : 0) | fivefold >> 4);
}
