#include "calc/keys.h"

#include "base/common.h"
#include "calc/opcode.h"

enum { NONE = KEYS_NO_OPCODE };

// clang-format off
static const struct {
    const char *name;
    int16_t plain, after_f, after_k;
} KEYS[CALC_KEY_COUNT] = {
    {"0",   0,           OP_POW10,          OP_NOP},
    {"1",   1,           OP_EXP,            OP_NOP + 1},
    {"2",   2,           OP_LG,             OP_NOP + 2},
    {"3",   3,           OP_LN,             OP_TO_HMS},
    {"4",   4,           OP_ARCSIN,         OP_ABS},
    {"5",   5,           OP_ARCCOS,         OP_SIGN},
    {"6",   6,           OP_ARCTG,          OP_TO_HM},
    {"7",   7,           OP_SIN,            OP_WHOLE},
    {"8",   8,           OP_COS,            OP_FRACTION},
    {"9",   9,           OP_TG,             OP_MAX},
    {",",   OP_POINT,    OP_ROTATE,         OP_AND},
    {"/-/", OP_NEGATE,   KEYS_AUTOMATIC,    OP_OR},
    {"ВП",  OP_EXPONENT, KEYS_PROGRAMMING,  OP_XOR},
    {"Сх",  OP_CLEAR,    KEYS_CANCEL,       OP_NOT},
    {"↑",   OP_ENTER,    OP_LAST_X,         OP_RANDOM},
    {"+",   OP_ADD,      OP_PI,             OP_FROM_HM},
    {"-",   OP_SUB,      OP_SQRT,           0x27},
    {"*",   OP_MUL,      OP_SQUARE,         0x28},
    {"/",   OP_DIV,      OP_RECIPROCAL,     0x29},
    {"XY",  OP_SWAP,     OP_POWER,          OP_FROM_HMS},
    {"С/П", OP_STOP,     OP_IF_NONZERO,     OP_K_IF_NONZERO},
    {"БП",  OP_GOTO,     OP_LOOP2,          OP_K_GOTO},
    {"В/О", OP_RETURN,   OP_IF_NONNEGATIVE, OP_K_IF_NONNEGATIVE},
    {"ПП",  OP_CALL,     OP_LOOP3,          OP_K_CALL},
    {"П",   OP_STORE,    OP_LOOP1,          OP_K_STORE},
    {"ШГ>", NONE,        OP_IF_NEGATIVE,    OP_K_IF_NEGATIVE},
    {"ИП",  OP_RECALL,   OP_LOOP0,          OP_K_RECALL},
    {"ШГ<", NONE,        OP_IF_ZERO,        OP_K_IF_ZERO},
    {"F",   NONE,        NONE,              NONE},
    {"K",   NONE,        NONE,              NONE},
};
// clang-format on

int keys_opcode(CalcKey prefix, CalcKey key) {
    if (prefix == CALC_KEY_F) {
        return KEYS[key].after_f;
    }
    return prefix == CALC_KEY_K ? KEYS[key].after_k : KEYS[key].plain;
}

int keys_for_opcode(uint8_t code, CalcKey keys[3]) {
    static const CalcKey PREFIXES[] = {CALC_KEY_0, CALC_KEY_F, CALC_KEY_K};
    bool has_register = opcode_info(code)->use != USE_NONE && !opcode_info(code)->takes_address;
    int wanted = has_register ? code & 0xF0 : code;
    if (opcode_info(code)->name == NULL) {
        return 0;
    }
    int count = 0;
    for (int i = 0; i < COUNT_OF(PREFIXES) && count == 0; i++) {
        for (int key = 0; key < CALC_KEY_COUNT && count == 0; key++) {
            if (keys_opcode(PREFIXES[i], (CalcKey)key) == wanted) {
                keys[0] = PREFIXES[i];
                count = i > 0;
                keys[count++] = (CalcKey)key;
            }
        }
    }
    if (has_register) {
        keys[count++] = (CalcKey)(code & 15);
    }
    return count;
}

const char *keys_name(CalcKey key) {
    return KEYS[key].name;
}
