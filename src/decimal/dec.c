/* The three forms of a Dec (num.h), and the ways between them. */
#include "decimal/dec.h"

#include "decimal/nibbles.h"
#include "decimal/num.h"
#include "decimal/serial/serial.h"

static int signed_exponent(int exponent) {
    return nibbles_stored_exponent(exponent + 500) - 500;
}

static bool has_letters(uint32_t nibbles) {
    return (nibbles & (nibbles << 1 | nibbles << 2) & 0x88888888) != 0;
}

/* Splits the whole into fours, fours into pairs, and pairs into digits, all at once. */
uint32_t nibbles_from_binary(uint32_t value) {
    uint64_t fours = (uint64_t)(value / 10000) << 32 | value % 10000;
    uint64_t pairs = fours + (fours * 5243 >> 19 & 0x7F0000007F) * (0x10000 - 100);
    uint64_t bytes = pairs + (pairs * 103 >> 10 & 0x000F000F000F000F) * 6;
    bytes = (bytes | bytes >> 8) & 0x0000FFFF0000FFFF;
    return (uint32_t)(bytes | bytes >> 16);
}

/* Joins digits into pairs, pairs into fours, and fours into the whole. */
uint32_t nibbles_to_binary(uint32_t nibbles) {
    uint32_t pairs = (nibbles >> 4 & 0x0F0F0F0F) * 10 + (nibbles & 0x0F0F0F0F);
    uint32_t fours = (pairs >> 8 & 0x00FF00FF) * 100 + (pairs & 0x00FF00FF);
    return (fours >> 16) * 10000 + (fours & 0xFFFF);
}

Dec num_pack_any(Num x) {
    if (!num_in_range(x)) {
        x.e = signed_exponent(x.e);
    }
    bool regular = x.m == 0 ? x.e == 0 : num_size(x) >= E7 && num_in_range(x);
    return num_pack_as(x, regular ? 0 : DEC_LOOSE);
}

static uint32_t exponent_nibbles(int exponent) {
    if (exponent >= 0 && exponent <= 9) {
        return (uint32_t)exponent;
    }
    uint32_t stored = (uint32_t)(exponent < 0 ? exponent + 1000 : exponent);
    return stored + stored / 10 * 6 + stored / 100 * 96;
}

uint64_t dec_nibbles(Dec x) {
    if (x.bits & DEC_RAW) {
        return (x.bits & 0xFFFF) << 32 | x.bits >> 32;
    }
    Num number = num_unpack(x);
    uint64_t head = exponent_nibbles(number.e) << 4 | (number.m < 0 ? SIGN_MINUS : SIGN_PLUS);
    return head << 32 | nibbles_from_binary(num_size(number));
}

Dec dec_from_nibbles(uint64_t nibbles) {
    uint32_t head = nibbles >> 32 & 0xFFFF;
    uint32_t mantissa = (uint32_t)nibbles;
    bool negative = (head & 15) == SIGN_MINUS && mantissa != 0;
    if (has_letters(mantissa) || has_letters(head) || ((head & 15) != SIGN_PLUS && !negative)) {
        return (Dec){(uint64_t)mantissa << 32 | DEC_RAW | head};
    }
    int exponent = (int)nibbles_to_binary(head >> 4);
    Num size = {(int32_t)nibbles_to_binary(mantissa), exponent < 500 ? exponent : exponent - 1000};
    return num_pack(num_negated_if(negative, size));
}

Nibbles nibbles_of(Dec x) {
    uint64_t nibbles = dec_nibbles(x);
    int exponent =
        x.bits & DEC_RAW ? signed_exponent((int)nibbles_to_binary(nibbles >> 36)) : num_unpack(x).e;
    return (Nibbles){exponent, nibbles >> 32 & 15, (uint32_t)nibbles};
}

Dec nibbles_pack(Nibbles x) {
    uint64_t head = exponent_nibbles(signed_exponent(x.exponent)) << 4 | x.sign;
    return dec_from_nibbles(head << 32 | x.mantissa);
}

Dec dec_normalize(Dec x) {
    if (dec_is_regular(x)) {
        return x;
    }
    Serial number = serial_of(x);
    if ((uint32_t)number.word == 0) {
        return (Dec){0};
    }
    while (word_first(number.word) == 0) {
        number.word = word_with_top(number.word << 4, word_top(number.word));
        number.exponent = exponent_previous(number.exponent);
    }
    return serial_pack(number);
}

Dec dec_negate(Dec x) {
    if (dec_is_regular(x) && x.bits != 0) {
        return num_pack_as(num_negated(num_unpack(x)), 0);
    }
    return serial_pack(serial_negated(serial_of(x)));
}

Dec dec_pi(void) {
    return num_pack((Num){31415926, 0});
}
