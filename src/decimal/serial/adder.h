/* The chips' decimal adder, as it treats any nibbles.
 *
 * It adds in binary, with 6 more in each nibble of the addend, and takes the 6 back wherever no
 * carry came. A letter in the addend loses its own carry to that 6, so the operands are not
 * interchangeable: 0 + E is 14, and E + 0 as the addend is E. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Nine nibbles: a top one for the sign or a carry, and the eight of a mantissa. */
typedef uint64_t Word;

enum { WORD_NIBBLES = 9, EXPONENT_NIBBLES = 3 };

static const Word WORD_MASK = 0xFFFFFFFFF;
static const Word WORD_ONE = 0x010000000; /* the mantissa 1.0000000 */

static inline unsigned word_top(Word v) {
    return (unsigned)(v >> 32);
}

/* The first digit of the mantissa. */
static inline unsigned word_first(Word v) {
    return v >> 28 & 15;
}

static inline Word word_with_top(Word v, unsigned top) {
    return (Word)top << 32 | (uint32_t)v;
}

static inline Word word_shifted_left(Word v) {
    return v << 4 & WORD_MASK;
}

/* Each nibble by itself, mod 16. */
static inline Word adder_without_carries(Word a, Word b) {
    return ((a & 0x77777777777) + (b & 0x77777777777)) ^ ((a ^ b) & 0x88888888888);
}

/* One pass over the low `count` nibbles, ten at most. The carry out of them is left in the next. */
static inline Word adder_pass(Word v, Word biased, bool carry, int count) {
    Word mask = ((Word)1 << 4 * count) - 1;
    Word a = v & mask;
    Word b = biased & mask;
    Word sum = a + b + carry;
    Word no_carries = ~(a ^ b ^ sum) >> 4 & mask / 15;
    return adder_without_carries(sum, no_carries * 10);
}

static inline Word adder_add(Word v, Word addend, bool carry, int count) {
    return adder_pass(v, adder_without_carries(addend, 0x6666666666), carry, count);
}

static inline Word word_plus(Word v, Word addend) {
    return adder_add(v, addend, false, WORD_NIBBLES) & WORD_MASK;
}

static inline Word word_minus(Word v, Word subtrahend) {
    return adder_pass(v, ~subtrahend, true, WORD_NIBBLES) & WORD_MASK;
}

/* Adding 1, or even 0, turns every letter into a digit and a carry. */
static inline Word word_carried(Word v, bool carry) {
    return adder_add(v, 0, carry, WORD_NIBBLES) & WORD_MASK;
}

/* The ten's complement, in which the adder holds a negative number: its top is 9. */
static inline Word word_negated_if(bool condition, Word v) {
    return condition ? word_minus(0, v) : v;
}

/* Exponents are three nibbles, and go through the same adder: −1 is 0x999. */

static inline unsigned exponent_plus(unsigned e, unsigned addend) {
    return adder_add(e, addend, false, EXPONENT_NIBBLES) & 0xFFF;
}

static inline unsigned exponent_minus(unsigned e, unsigned subtrahend) {
    return adder_pass(e, ~(Word)subtrahend, true, EXPONENT_NIBBLES) & 0xFFF;
}

static inline unsigned exponent_next(unsigned e) {
    return adder_add(e, 0, true, EXPONENT_NIBBLES) & 0xFFF;
}

static inline unsigned exponent_previous(unsigned e) {
    return exponent_minus(e, 1);
}
