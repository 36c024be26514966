/* Values as terms over unknown numbers. Equal terms are one number, so they compare with ==. The
 * only algebra here is what holds digit for digit in decimal/num.h. */
#pragma once

#include "calc/calc.h"

typedef uint16_t Value;

/* What is sure of a value. */
typedef enum {
    GRADE_PLAIN, /* an ordinary number */
    GRADE_LOOSE, /* it may have leading zeros or be -0, until it is shown */
    GRADE_WILD,  /* it may be out of range too */
    GRADE_ODD,   /* it may hold letters */
} Grade;

/* Below these, a kind is the opcode of a function. */
enum {
    KIND_UNKNOWN = 0x100,
    KIND_NUMBER,
    KIND_KEYS, /* a number being typed: its keys, as nibbles under a leading F */
    KIND_PAIR,
    KIND_MINUS,
    KIND_NORMAL,
    KIND_SHOWN,
    KIND_TYPED,
    KIND_ENTERED, /* what X holds after such typing */
    KIND_SCRATCH,
    KIND_POINTER,
    KIND_FETCHED,
    KIND_PLACED,
    KIND_SEED,
    KIND_OPAQUE,
};

typedef struct {
    uint64_t bits; /* of a number; else whatever tells apart terms of one kind */
    uint16_t kind;
    Value a, b;
    uint8_t grade;
    uint32_t stamps[2]; /* the user's own */
} Node;

enum { TERMS_MAX = 1 << 14 };

typedef struct {
    int count;
    bool is_full; /* every term made since is rubbish */
    Node nodes[TERMS_MAX];
    Value slots[2 * TERMS_MAX];
    uint16_t homes[TERMS_MAX];
} Terms;

void terms_clear(Terms *terms);

Value term_make(Terms *terms, int kind, Value a, Value b, uint64_t bits, Grade grade);
Value term_unknown(Terms *terms, Grade grade);
Value term_number(Terms *terms, Dec number);
Value term_pair(Terms *terms, Value a, Value b);

static inline Grade term_grade(const Terms *terms, Value value) {
    return terms->nodes[value].grade;
}

static inline bool term_is_number(const Terms *terms, Value value, Dec *number) {
    number->bits = terms->nodes[value].bits;
    return terms->nodes[value].kind == KIND_NUMBER;
}

/* The value as it is once shown. */
Value term_normal(Terms *terms, Value value);
/* Of a plain value; 0 stays 0. */
Value term_minus(Terms *terms, Value value);
/* The value less a minus that stands before it. */
Value term_unsigned(const Terms *terms, Value value);

/* + − × ÷, x² or 1/x of plain operands. A result that has to be computed gets `grade`. */
Value term_arithmetic(Terms *terms, uint8_t opcode, Value y, Value x, Grade grade);
