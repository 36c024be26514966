/* Registers as pointers and loop counters, whatever they hold. */
#include "calc/machine.h"
#include "decimal/serial/serial.h"

/* Moves the units to the last place, going by the exponent's last digit alone and filling with the
 * sign: 47.9 becomes 00000047, and -123 becomes -99999123. */
static Serial shaped(Dec content) {
    Serial number = serial_of(content);
    for (; (number.exponent & 15) < 7; number.exponent = exponent_next(number.exponent)) {
        number.word = word_with_top(number.word >> 4, word_top(number.word));
    }
    return number;
}

/* The sign counts as a ninth digit, so 0 steps down to -99999999. Stepping up corrects every letter
 * on the way; stepping down leaves them. */
static Serial stepped(Serial number, int stride) {
    if (stride != 0) {
        number.word = stride > 0 ? word_carried(number.word, true) : word_minus(number.word, 1);
    }
    return number;
}

uint8_t pointer_follow(CalcState *state, unsigned nibble) {
    Dec *pointer = &state->reg[register_index(state, nibble)];
    Serial number = stepped(shaped(*pointer), pointer_stride(nibble));
    *pointer = serial_pack(number);
    return (uint8_t)number.word;
}

bool pointer_count_down(Dec *counter) {
    Serial number = shaped(*counter);
    if ((uint32_t)number.word == 1) {
        return false;
    }
    *counter = serial_pack(stepped(number, -1));
    return true;
}
