/* The one table of opcodes, for the machine, the keys, the listings and the debugger. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "calc/model.h"

/* The names from OP_STORE that end a row of 16 take a register in the low nibble. */
enum {
    OP_POINT = 0x0A,
    OP_NEGATE,
    OP_EXPONENT,
    OP_CLEAR,
    OP_ENTER,
    OP_LAST_X,
    OP_ADD = 0x10,
    OP_SUB,
    OP_MUL,
    OP_DIV,
    OP_SWAP,
    OP_POW10,
    OP_EXP,
    OP_LG,
    OP_LN,
    OP_ARCSIN,
    OP_ARCCOS,
    OP_ARCTG,
    OP_SIN,
    OP_COS,
    OP_TG,
    OP_PI = 0x20,
    OP_SQRT,
    OP_SQUARE,
    OP_RECIPROCAL,
    OP_POWER,
    OP_ROTATE,
    OP_FROM_HM,
    OP_FROM_HMS = 0x2A,
    OP_TO_HMS = 0x30,
    OP_ABS,
    OP_SIGN,
    OP_TO_HM,
    OP_WHOLE,
    OP_FRACTION,
    OP_MAX,
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_NOT,
    OP_RANDOM,
    OP_FROM_HMS_TWIN = 0x3D,
    OP_COPY_Y,
    OP_STOP = 0x50,
    OP_GOTO,
    OP_RETURN,
    OP_CALL,
    OP_NOP,
    OP_IF_NONZERO = 0x57,
    OP_LOOP2,
    OP_IF_NONNEGATIVE,
    OP_LOOP3,
    OP_LOOP1,
    OP_IF_NEGATIVE,
    OP_LOOP0,
    OP_IF_ZERO,
    OP_HANG,

    OP_STORE = 0x40,
    OP_RECALL = 0x60,
    OP_K_IF_NONZERO = 0x70,
    OP_K_GOTO = 0x80,
    OP_K_IF_NONNEGATIVE = 0x90,
    OP_K_CALL = 0xA0,
    OP_K_STORE = 0xB0,
    OP_K_IF_NEGATIVE = 0xC0,
    OP_K_RECALL = 0xD0,
    OP_K_IF_ZERO = 0xE0,
    OP_REFRESH = 0xF0,
};

/* Where a running program goes next. */
typedef enum {
    FLOW_NEXT,
    FLOW_STOP,
    FLOW_JUMP,
    FLOW_TEST, /* jumps unless X passes `test` */
    FLOW_LOOP, /* counts its register down and jumps, unless that holds 1 */
    FLOW_CALL,
    FLOW_RETURN,
    FLOW_ERROR, /* always ЕГГОГ; С/П then skips a cell */
    FLOW_HANG,
} OpcodeFlow;

/* What it does with the register `reg`. All from USE_COUNT make it whole and step it first. */
typedef enum {
    USE_NONE,
    USE_STORE,
    USE_RECALL,
    USE_COUNT,     /* a loop's counter */
    USE_ADDRESS,   /* it holds the address of the jump; untouched if there is no jump */
    USE_STORE_AT,  /* it holds the number of another register */
    USE_RECALL_AT, /* likewise */
} OpcodeUse;

typedef enum {
    STACK_KEEP,
    STACK_DIGIT,  /* pushes if it begins a number after `lift`, then X is what has been typed */
    STACK_TYPE,   /* the point and ВП: X is what has been typed, which X2 holds */
    STACK_NEGATE, /* the same in an exponent; elsewhere it negates X and shows it */
    STACK_CLEAR,  /* X is 0 */
    STACK_COPY,   /* pushes X itself */
    STACK_PUSH,   /* pushes a register or π */
    STACK_LAST_X, /* pushes X1 */
    STACK_UNARY,  /* X is a function of X */
    STACK_BINARY, /* X is a function of Y and X, and the stack drops */
    STACK_BESIDE, /* the same, but Y stays */
    STACK_SWAP,
    STACK_ROTATE,
} OpcodeStack;

/* When a running program copies X to X2, the display. That ends a number being typed, and is when
 * an overflow shows. */
typedef enum { SHOWS_NEVER, SHOWS_ALWAYS, SHOWS_UNLESS_JUMPING } OpcodeShows;

/* What becomes of `lift`, which makes the next digit begin a number and push the stack. */
typedef enum { LIFT_SET, LIFT_CLEAR, LIFT_KEEP } OpcodeLift;

/* calc/step.c is the definition, and a test holds each row to it. */
typedef struct {
    const char *name; /* as in .pmk files and key lines: "ИПA", "x≥0"; NULL if no key makes it */
    const char *ascii; /* the same in ASCII: "RCLA", "x>=0"; NULL likewise */
    /* Other spellings with spaces between, or NULL; see calc/names.h. Those of a command with a
     * register lack the register, and any К. */
    const char *also;
    bool takes_address; /* the next cell is its jump address */
    bool extended;      /* a function of the МК-61 and МК-52; an error on the others */

    uint8_t flow;  /* an OpcodeFlow */
    uint8_t test;  /* FLOW_TEST: OP_IF_ZERO or one of its kin */
    uint8_t use;   /* an OpcodeUse */
    uint8_t reg;   /* its nibble; see opcode_register */
    uint8_t stack; /* an OpcodeStack */
    bool saves_x1; /* the old X goes to X1 */
    uint8_t shows; /* an OpcodeShows; the keys that type a number work on X2 themselves */
    uint8_t lift;  /* an OpcodeLift */
} Opcode;

/* The row of any of the 256 codes; never NULL. */
const Opcode *opcode_info(uint8_t code);

/* False for a function that the model lacks. Nibble E is valid on all: RE, or R0 on the Б3-34. */
bool opcode_on_model(uint8_t code, Model model);

/* The register, 0…14, that an opcode names on a model; or -1. */
int opcode_register(uint8_t code, Model model);

enum { REGISTER_E = 0xE };

/* КИП↑ and its kin: what the Б3-34 does through R0, and the МК-61 through RE. */
static inline bool opcode_has_arrow(uint8_t code) {
    return opcode_info(code)->use >= USE_ADDRESS && opcode_info(code)->reg == REGISTER_E;
}

/* An address is two nibbles, as the display shows it: step 12 is 0x12, step 104 is 0xA4. */
static inline int address_to_step(uint8_t address) {
    return (address >> 4) * 10 + (address & 15);
}

/* For steps 0…159. */
static inline uint8_t address_from_step(int step) {
    return (uint8_t)(step / 10 << 4 | step % 10);
}

/* The program counter goes round after F9. */
enum { ADDRESS_COUNT = 160 };

static inline uint8_t address_next(uint8_t address) {
    return address_from_step((address_to_step(address) + 1) % ADDRESS_COUNT);
}

static inline uint8_t address_previous(uint8_t address) {
    return address_from_step((address_to_step(address) + ADDRESS_COUNT - 1) % ADDRESS_COUNT);
}
