/* A register seen as the chip sees it: digits of four bits, which may be letters. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "decimal/dec.h"

enum { SIGN_PLUS = 0, SIGN_MINUS = 9 };

typedef struct {
    int exponent;      /* -500…499; the chip stores it mod 1000 */
    unsigned sign;     /* one nibble */
    uint32_t mantissa; /* eight nibbles, the first digit on top */
} Nibbles;

/* A letter in the exponent counts by its value; serial/serial.h keeps it. */
Nibbles nibbles_of(Dec x);

/* The exponent is taken mod 1000. */
Dec nibbles_pack(Nibbles x);

/* Digit 1…8 of a mantissa. */
static inline unsigned nibbles_digit(uint32_t mantissa, int place) {
    return mantissa >> (32 - 4 * place) & 15;
}

static inline uint32_t nibbles_with_digit(uint32_t mantissa, int place, unsigned digit) {
    int shift = 32 - 4 * place;
    return (mantissa & ~(UINT32_C(15) << shift)) | (digit & 15) << shift;
}

/* 12345678 to 0x12345678 and back. A letter counts as 10…15. */
uint32_t nibbles_from_binary(uint32_t value);
uint32_t nibbles_to_binary(uint32_t nibbles);

/* The exponent as the chip stores it, 0…999. */
static inline int nibbles_stored_exponent(int exponent) {
    return (exponent % 1000 + 1000) % 1000;
}
