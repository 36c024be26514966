/* The real machine's time, in ticks: milliseconds of an МК-61 at 100 kHz. */
#pragma once

#include "calc/opcode.h"
#include "decimal/num.h"

enum {
    TICKS_STORE = 160,
    TICKS_ARITHMETIC = 190,
    TICKS_ENTRY = 200, /* the point, ВП, and any key in an exponent */
    TICKS_DIGIT = 250,
    TICKS_JUMP = 270,
    TICKS_TEST_PASSED = 330,
    TICKS_K_JUMP = 330,
    TICKS_RECALL = 360,
    TICKS_LOOP = 360,
    TICKS_SHORTCUT = 360,
    TICKS_ERROR = 4250,

    TICKS_KEY = 25,
    TICKS_SLOW_KEY = 200, /* ШГ, АВТ, and the last digit of an address */
    TICKS_START = 170,
    TICKS_SINGLE_STEP = 100,
    TICKS_PROGRAM_KEY = 600,

    TICKS_LONGEST_STEP = 4400,
};

/* What an opcode usually takes; for a test, when it does not jump. */
extern const uint16_t TIMING[256];

/* The memory is a ring, and the early cells come round sooner. A jump waits for it twice. */
extern const uint8_t TIMING_FETCH[ADDRESS_COUNT];

static inline bool timing_is_round(Dec x) {
    uint32_t size = num_size(num_unpack(x));
    return UNLIKELY(size == 0 || size == E7) && (x.bits & DEC_RAW) == 0;
}

/* An opcode from 10 to 3F that turned `x` into `result`. The chip skips the continued fraction
 * where it has nothing to add. */
static inline unsigned timing_function(uint8_t opcode, Dec x, Dec result) {
    if ((timing_is_round(result) &&
         ((opcode >= OP_POW10 && opcode <= OP_TG) || opcode == OP_POWER)) ||
        (timing_is_round(x) && (opcode == OP_LG || opcode == OP_LN))) {
        return TICKS_SHORTCUT;
    }
    return TIMING[opcode];
}

/* What an opcode takes more, or less, when it comes from the keyboard. */
int timing_keyed(uint8_t opcode);
