/* The instructions of compiled BASIC, and what each does with its operands. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Unless noted: a = b op c, and a jump goes to the address c. $ marks a string slot. */
typedef enum {
    BASIC_OP_MOVE,
    BASIC_OP_ADD,
    BASIC_OP_SUBTRACT,
    BASIC_OP_MULTIPLY,
    BASIC_OP_DIVIDE,
    BASIC_OP_POWER,
    BASIC_OP_MOD, /* b - FIX(b / c) * c, of whole numbers */
    BASIC_OP_NEGATE,
    BASIC_OP_INT,
    BASIC_OP_FIX,   /* towards zero */
    BASIC_OP_FRAC,  /* b - FIX(b) */
    BASIC_OP_ROUND, /* a half goes away from zero */
    BASIC_OP_FIT,   /* a = b, which is whole; fails unless it fits in `index` bits */
    BASIC_OP_ABS,
    BASIC_OP_SGN,
    BASIC_OP_SQR,
    BASIC_OP_SIN,
    BASIC_OP_COS,
    BASIC_OP_TAN,
    BASIC_OP_ASIN,
    BASIC_OP_ACOS,
    BASIC_OP_ATN,
    BASIC_OP_EXP,
    BASIC_OP_EXP10,
    BASIC_OP_LOG,
    BASIC_OP_LOG10,
    BASIC_OP_PI,
    BASIC_OP_TO_HM, /* these four are the МК-61's keys between hours and H.MM or H.MMSS */
    BASIC_OP_TO_HMS,
    BASIC_OP_FROM_MINUTES,
    BASIC_OP_FROM_SECONDS,
    BASIC_OP_EQUAL, /* -1 or 0 */
    BASIC_OP_UNEQUAL,
    BASIC_OP_LESS,
    BASIC_OP_AT_MOST,
    BASIC_OP_AND, /* bit by bit, on 32 bits */
    BASIC_OP_OR,
    BASIC_OP_XOR,
    BASIC_OP_NOT,
    BASIC_OP_JUMP,
    BASIC_OP_JUMP_EQUAL, /* if a = b */
    BASIC_OP_JUMP_UNEQUAL,
    BASIC_OP_JUMP_LESS,
    BASIC_OP_JUMP_AT_MOST,
    BASIC_OP_GOSUB,  /* if `index` is 1, the call of a procedure, whose arguments are MOVEs */
    BASIC_OP_RETURN, /* from a procedure if `index` is 1 */
    BASIC_OP_ON,     /* takes the a-th of the b jumps that follow; as a GOSUB if `index` is 1 */
    BASIC_OP_ENTER,  /* a loop paired in the text: variable a, limit b, step b + 1; c is its exit */
    BASIC_OP_REPEAT, /* its NEXT; c is its body */
    BASIC_OP_FOR,    /* a loop paired at run time: the same, but if c is 0 it always runs once */
    BASIC_OP_NEXT,   /* its NEXT: variable a, or BASIC_ANY_LOOP */
    BASIC_OP_GET_1,  /* a = array `index` at b */
    BASIC_OP_PUT_1,
    BASIC_OP_GET_2, /* at b, c */
    BASIC_OP_PUT_2,
    BASIC_OP_CALL,   /* a = function `index` of b; c is the number of arguments */
    BASIC_OP_RESULT, /* returns b to the call */
    BASIC_OP_GET,    /* the c subscripts are in the slots from b on */
    BASIC_OP_PUT,
    BASIC_OP_GET_STRING,
    BASIC_OP_PUT_STRING,
    BASIC_OP_DIM,  /* c upper bounds from slot b on; if a is 1, c lower bounds follow them */
    BASIC_OP_DEF,  /* function `index` starts at the next address, with b parameters in a; jumps */
    BASIC_OP_COPY, /* $a = $b */
    BASIC_OP_JOIN, /* $a = $b + $c */
    BASIC_OP_COMPARE, /* a = the sign of $b - $c */
    BASIC_OP_LEN,
    BASIC_OP_ASC,
    BASIC_OP_VAL,
    BASIC_OP_CHR,
    BASIC_OP_STR,
    BASIC_OP_LEFT,
    BASIC_OP_RIGHT,
    BASIC_OP_MID,          /* $a = $b from c, with the length in c + 1 */
    BASIC_OP_PRINT_NUMBER, /* b; with 16 digits if `index` is 1 */
    BASIC_OP_PRINT_STRING,
    BASIC_OP_PRINT_TAB,
    BASIC_OP_PRINT_SPACES,
    BASIC_OP_PRINT_ZONE,
    BASIC_OP_PRINT_LINE,
    BASIC_OP_POS,
    BASIC_OP_INPUT,       /* prints $b and waits for the items of $c: N number, S string, L line */
    BASIC_OP_TAKE_NUMBER, /* a = item b of the reply */
    BASIC_OP_TAKE_STRING,
    BASIC_OP_READ_NUMBER,
    BASIC_OP_READ_STRING,
    BASIC_OP_RESTORE,   /* to datum b */
    BASIC_OP_RND,       /* c is 1 if the argument b is computed */
    BASIC_OP_RANDOMIZE, /* from b if c is 1 */
    BASIC_OP_CLEAR,
    BASIC_OP_PUSH, /* sets aside all that procedure `index` owns, before a call that may recur */
    BASIC_OP_POP,  /* and takes it back */
    BASIC_OP_WORD, /* another word of `quick`, for strings or the screen: see word.h */
    BASIC_OP_OVERFLOW, /* a = a constant that is too large */
    BASIC_OP_FAULT,    /* fault b of the code has been reached */
    BASIC_OP_STOP,
    BASIC_OP_END,
    BASIC_OP_COUNT,
} BasicOp;

#define BASIC_ANY_LOOP UINT32_MAX

typedef struct {
    uint16_t op, index;
    uint32_t a, b, c;
    int column; /* of the operator, the word or else the statement that it comes from */
} BasicInstruction;

typedef enum {
    BASIC_USE_NONE,
    BASIC_USE_READ, /* a slot of a number */
    BASIC_USE_WRITE,
    BASIC_USE_UPDATE,    /* read, then written */
    BASIC_USE_READ_TWO,  /* the slot and the next */
    BASIC_USE_READ_MANY, /* c slots from it on */
    BASIC_USE_READ_STRING,
    BASIC_USE_WRITE_STRING,
    BASIC_USE_ADDRESS,
    BASIC_USE_PLAIN, /* the operand is itself a count or an index */
} BasicUse;

typedef struct {
    const char *name; /* as a program writes it, for messages */
    BasicUse a, b, c;
    bool has_symbol; /* `index` names an array or a function */
} BasicOpInfo;

const BasicOpInfo *basic_op_info(BasicOp op);
