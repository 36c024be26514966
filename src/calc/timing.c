#include "calc/timing.h"

enum { SIMPLE = TICKS_ARITHMETIC };

// clang-format off
const uint16_t TIMING[256] = {
    [0 ... 9] = TICKS_DIGIT, [OP_POINT] = TICKS_ENTRY, [OP_NEGATE] = 300,
    [OP_EXPONENT] = TICKS_ENTRY, [OP_CLEAR] = 250, [OP_ENTER] = 400, [OP_LAST_X] = 400,

    [OP_ADD ... OP_SWAP] = SIMPLE, [OP_POW10] = 1300, [OP_EXP] = 1300, [OP_LG] = 1150,
    [OP_LN] = 1150, [OP_ARCSIN] = 1600, [OP_ARCCOS] = 1600, [OP_ARCTG] = 1150, [OP_SIN] = 1550,
    [OP_COS] = 1550, [OP_TG] = 1150, [0x1F] = SIMPLE,

    [OP_PI] = SIMPLE, [OP_SQRT] = 360, [OP_SQUARE] = SIMPLE, [OP_RECIPROCAL] = SIMPLE,
    [OP_POWER] = 2400, [OP_ROTATE] = SIMPLE, [OP_FROM_HM] = 430, [OP_FROM_HMS] = 750,
    [0x2F] = SIMPLE,

    [OP_TO_HMS] = 220, [OP_ABS] = SIMPLE, [OP_SIGN] = SIMPLE, [OP_TO_HM ... OP_FRACTION] = 220,
    [OP_MAX ... OP_NOT] = SIMPLE, [OP_RANDOM] = 430, [OP_FROM_HMS_TWIN] = 750,
    [OP_COPY_Y] = SIMPLE, [0x3F] = SIMPLE,

    [OP_STOP] = 250, [OP_GOTO] = TICKS_JUMP, [OP_RETURN] = 320, [OP_CALL] = TICKS_JUMP,
    [OP_NOP ... OP_NOP + 2] = 140,
    [OP_IF_NONZERO] = TICKS_TEST_PASSED, [OP_IF_NONNEGATIVE] = TICKS_TEST_PASSED,
    [OP_IF_NEGATIVE] = TICKS_TEST_PASSED, [OP_IF_ZERO] = TICKS_TEST_PASSED,
    [OP_LOOP0] = TICKS_LOOP, [OP_LOOP1] = TICKS_LOOP, [OP_LOOP2] = TICKS_LOOP,
    [OP_LOOP3] = TICKS_LOOP,

    [OP_STORE ... OP_STORE + 15] = TICKS_STORE,
    [OP_RECALL ... OP_RECALL + 15] = TICKS_RECALL,
    [OP_K_IF_NONZERO ... OP_K_IF_NONZERO + 15] = 250,
    [OP_K_GOTO ... OP_K_GOTO + 15] = TICKS_K_JUMP,
    [OP_K_IF_NONNEGATIVE ... OP_K_IF_NONNEGATIVE + 15] = 250,
    [OP_K_CALL ... OP_K_CALL + 15] = TICKS_K_JUMP,
    [OP_K_STORE ... OP_K_STORE + 15] = 410,
    [OP_K_IF_NEGATIVE ... OP_K_IF_NEGATIVE + 15] = 250,
    [OP_K_RECALL ... OP_K_RECALL + 15] = 470,
    [OP_K_IF_ZERO ... OP_K_IF_ZERO + 15] = 250,
    [OP_REFRESH ... OP_REFRESH + 15] = 250,
};

const uint8_t TIMING_FETCH[ADDRESS_COUNT] = {
     0,  2,  4,  6,  8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30,
    32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62,
    [32 ... ADDRESS_COUNT - 1] = 64,
};
// clang-format on

int timing_keyed(uint8_t opcode) {
    int row = opcode & 0xF0;
    return row == 0 || row == OP_RECALL || row == OP_K_RECALL ? -110 : 130;
}
