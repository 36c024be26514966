#include "workshop/shrink/terms.h"

#include <stddef.h>

#include "calc/opcode.h"
#include "decimal/num.h"

void terms_clear(Terms *terms) {
    for (int i = 1; i < terms->count; i++) {
        terms->slots[terms->homes[i]] = 0;
    }
    terms->count = 1;
    terms->is_full = false;
    terms->nodes[0] = (Node){.kind = KIND_OPAQUE};
}

Value term_make(Terms *terms, int kind, Value a, Value b, uint64_t bits, Grade grade) {
    uint64_t hash =
        (bits ^ bits >> 29 ^ (uint64_t)kind << 32 ^ (uint64_t)a << 16 ^ (uint64_t)b << 44);
    unsigned slot = (unsigned)(hash * 0x9E3779B97F4A7C15U >> 49);
    for (Value found; (found = terms->slots[slot]); slot = (slot + 1) % (2 * TERMS_MAX)) {
        const Node *node = &terms->nodes[found];
        if (node->kind == kind && node->a == a && node->b == b && node->bits == bits &&
            node->grade == grade) {
            return found;
        }
    }
    if (terms->count == TERMS_MAX) {
        terms->is_full = true;
        return 0;
    }
    Value value = (Value)terms->count++;
    terms->nodes[value] = (Node){bits, (uint16_t)kind, a, b, (uint8_t)grade, {0, 0}};
    terms->slots[slot] = value;
    terms->homes[value] = (uint16_t)slot;
    return value;
}

Value term_unknown(Terms *terms, Grade grade) {
    return term_make(terms, KIND_UNKNOWN, 0, 0, (uint64_t)terms->count, grade);
}

Value term_number(Terms *terms, Dec number) {
    Grade grade = dec_is_regular(number)                  ? GRADE_PLAIN
                  : dec_is_regular(dec_normalize(number)) ? GRADE_LOOSE
                                                          : GRADE_ODD;
    if (grade == GRADE_LOOSE && !(number.bits & DEC_RAW) && !num_in_range(num_unpack(number))) {
        grade = GRADE_ODD;
    }
    return term_make(terms, KIND_NUMBER, 0, 0, number.bits, grade);
}

Value term_pair(Terms *terms, Value a, Value b) {
    return term_make(terms, KIND_PAIR, a, b, 0, GRADE_ODD);
}

Value term_normal(Terms *terms, Value value) {
    Grade grade = term_grade(terms, value);
    Dec number;
    if (grade == GRADE_PLAIN || terms->nodes[value].kind == KIND_NORMAL) {
        return value;
    }
    if (grade == GRADE_LOOSE && term_is_number(terms, value, &number)) {
        return term_number(terms, dec_normalize(number));
    }
    return term_make(terms, KIND_NORMAL, value, 0, 0, grade == GRADE_ODD ? grade : GRADE_PLAIN);
}

Value term_unsigned(const Terms *terms, Value value) {
    return terms->nodes[value].kind == KIND_MINUS ? terms->nodes[value].a : value;
}

Value term_minus(Terms *terms, Value value) {
    Dec number;
    if (term_is_number(terms, value, &number)) {
        return term_number(terms, dec_normalize(dec_negate(number)));
    }
    Value inner = term_unsigned(terms, value);
    return inner != value ? inner
                          : term_make(terms, KIND_MINUS, value, 0, 0, term_grade(terms, value));
}

static Value whole(Terms *terms, int digit) {
    return term_number(terms, num_pack_as((Num){digit * E7, 0}, 0));
}

static bool is_digit(const Terms *terms, Value value, int digit) {
    Dec number;
    return term_is_number(terms, value, &number) &&
           number.bits == num_pack_as((Num){digit * E7, 0}, 0).bits;
}

static Value in_any_order(Terms *terms, uint8_t opcode, Value y, Value x, Grade grade) {
    return term_make(terms, opcode, y < x ? y : x, y < x ? x : y, 0, grade);
}

/* Takes the sign off a factor, and turns `is_negative` over if there was one. */
static Value take_sign(Terms *terms, Value value, bool *is_negative) {
    Dec number;
    bool has_sign = term_is_number(terms, value, &number) ? num_unpack(number).m < 0
                                                          : term_unsigned(terms, value) != value;
    *is_negative ^= has_sign;
    return has_sign ? term_minus(terms, value) : value;
}

/* A product and a quotient do not depend on the signs, as a sum's rounding does. */
static Value product(Terms *terms, uint8_t opcode, Value y, Value x, Grade grade) {
    bool is_negative = false;
    y = take_sign(terms, y, &is_negative);
    x = take_sign(terms, x, &is_negative);
    Value result;
    if (is_digit(terms, x, 1) || (opcode == OP_MUL && is_digit(terms, y, 0))) {
        result = y;
    } else if (opcode == OP_DIV) {
        result = term_make(terms, OP_DIV, y, x, 0, grade);
    } else if (is_digit(terms, y, 1) || is_digit(terms, x, 0)) {
        result = x;
    } else {
        result = in_any_order(terms, OP_MUL, y, x, grade);
    }
    return is_negative ? term_minus(terms, result) : result;
}

static Value sum(Terms *terms, Value y, Value x, Grade grade) {
    if (is_digit(terms, y, 0) || is_digit(terms, x, 0)) {
        return is_digit(terms, y, 0) ? x : y;
    }
    if (term_unsigned(terms, y) == term_unsigned(terms, x)) {
        return y == x ? product(terms, OP_MUL, whole(terms, 2), x, grade) : whole(terms, 0);
    }
    return in_any_order(terms, OP_ADD, y, x, grade);
}

Value term_arithmetic(Terms *terms, uint8_t opcode, Value y, Value x, Grade grade) {
    switch (opcode) {
    case OP_ADD: return sum(terms, y, x, grade);
    case OP_SUB: return sum(terms, y, term_minus(terms, x), grade);
    case OP_SQUARE: return product(terms, OP_MUL, x, x, grade);
    case OP_RECIPROCAL: return product(terms, OP_DIV, whole(terms, 1), x, grade);
    default: return product(terms, opcode, y, x, grade);
    }
}
