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

Dec num_pack(Num x) {
    if (!num_in_range(x)) {
        x.e = signed_exponent(x.e);
    }
    bool regular = x.m == 0 ? x.e == 0 : num_size(x) >= E7 && num_in_range(x);
    return num_pack_as(x, regular ? 0 : DEC_LOOSE);
}

Nibbles nibbles_of(Dec x) {
    if (x.bits & DEC_RAW) {
        int exponent = signed_exponent((int)nibbles_to_binary(x.bits >> 4 & 0xFFF));
        return (Nibbles){exponent, x.bits & 15, (uint32_t)(x.bits >> 32)};
    }
    Num number = num_unpack(x);
    unsigned sign = number.m < 0 ? SIGN_MINUS : SIGN_PLUS;
    return (Nibbles){number.e, sign, nibbles_from_binary(num_size(number))};
}

/* The exponent and the sign: the top four of the 12 nibbles. */
static uint32_t head_of(Nibbles x) {
    return nibbles_from_binary((uint32_t)nibbles_stored_exponent(x.exponent)) << 4 | x.sign;
}

static Dec pack_raw(uint32_t head, uint32_t mantissa) {
    return (Dec){(uint64_t)mantissa << 32 | DEC_RAW | head};
}

Dec nibbles_pack(Nibbles x) {
    bool negative = x.sign == SIGN_MINUS && x.mantissa != 0;
    if (has_letters(x.mantissa) || (x.sign != SIGN_PLUS && !negative)) {
        return pack_raw(head_of(x), x.mantissa);
    }
    Num size = {(int32_t)nibbles_to_binary(x.mantissa), x.exponent};
    return num_pack(num_negated_if(negative, size));
}

uint64_t dec_nibbles(Dec x) {
    Nibbles parts = nibbles_of(x);
    uint64_t head = x.bits & DEC_RAW ? x.bits & 0xFFFF : head_of(parts);
    return head << 32 | parts.mantissa;
}

Dec dec_from_nibbles(uint64_t nibbles) {
    uint32_t head = nibbles >> 32 & 0xFFFF;
    Dec raw = pack_raw(head, (uint32_t)nibbles);
    return has_letters(head >> 4) ? raw : nibbles_pack(nibbles_of(raw));
}

bool dec_is_regular(Dec x) {
    return (x.bits & DEC_IRREGULAR) == 0;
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
