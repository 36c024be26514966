/* The two fixed-point routines on which the chip builds every function. */
#include "decimal/serial/serial.h"

/* A sum of ten nibbles; the addend has nine. */
static Word accumulated(Word sum, Word addend) {
    return adder_add(sum, addend, false, WORD_NIBBLES + 1) & 0xFFFFFFFFFF;
}

/* (2i − 1) · t + tail, or with squares + i · tail, as i · (2t + tail) − t. */
static Word denominator(Work *work, SeriesKind kind, Word t, unsigned i, Word tail) {
    Word step = word_plus(word_plus(kind.has_squares ? tail : 0, t), t);
    Word sum = word_minus(0, t);
    for (unsigned count = i == 0 ? 16 : i; count > 0; count--) {
        sum = accumulated(sum, step);
    }
    Word added = kind.has_squares ? 0 : tail;
    Word tenth = ((sum >> 36) + word_top(added) + 15) & 15;
    work_goes_on(work, 14 + (int)i);
    return accumulated(tenth << 36 | added, sum & WORD_MASK);
}

static Word next_tail(Work *work, SeriesKind kind, Word divisor, unsigned lost, unsigned i,
                      Word tail) {
    for (; divisor >> 32 != 0; divisor >>= 4) {
        work_goes_on(work, 2);
        lost++;
    }
    if (lost % 16 >= 8) {
        return kind.has_squares ? 0 : (uint32_t)tail;
    }
    Word dividend = kind.has_squares && i > 1 ? i * WORD_ONE : WORD_ONE;
    Division division = {.rest = dividend, .divisor = divisor, .near = serial_half(divisor)};
    return word_negated_if(kind.alternates, serial_divide(work, &division, 8 - (int)(lost % 16)));
}

Serial serial_fraction(Work *work, SeriesKind kind, Serial t, unsigned stray_sign) {
    if ((t.exponent & 0xFF) >= 8) {
        return serial_finish(work, stray_sign, t.word, t.exponent);
    }
    Word tail = 0;
    for (unsigned i = (10 + (t.exponent >> 8)) & 15;; i = (i - 1) & 15) {
        Word sum = denominator(work, kind, t.word, i, tail);
        if (i == 1) {
            unsigned sign = kind.has_squares ? 0 : word_top(tail);
            return serial_finish(work, sign, sum & WORD_MASK, t.exponent);
        }
        tail = next_tail(work, kind, sum, 2 * (t.exponent & 15), (i - 1) & 15, tail);
    }
}

Serial serial_fixed(Work *work, Serial x) {
    while (x.exponent >= 0x100 && work_goes_on(work, 2)) {
        x = (Serial){word_with_top(x.word >> 4, word_top(x.word)), exponent_next(x.exponent)};
    }
    return x;
}

/* A count from 100 up is taken as negative, but only one from 900 up gives the sum a minus. */
Serial serial_plus_multiple(Work *work, Serial x, unsigned count, Word step) {
    unsigned sign = count >= 0x900 ? 9 : 0;
    if (count != 0) {
        x = serial_fixed(work, x);
    }
    if (count >= 0x100) {
        x.word = word_minus(0, x.word);
        count = exponent_minus(0, count);
    }
    for (; count != 0 && work_goes_on(work, 2); count = exponent_previous(count)) {
        x.word = word_plus(x.word, step);
        if (word_top(x.word) >= 9) {
            x = (Serial){x.word >> 4, (x.exponent & 0xFF0) | ((x.exponent + 1) & 15)};
            step >>= 4;
        }
    }
    work_goes_on(work, 30);
    return serial_finish(work, sign, x.word, x.exponent);
}
