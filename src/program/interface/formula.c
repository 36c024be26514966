/* Works formulas out. */
#include "base/alike.h"
#include "base/fmath.h"
#include "base/utf8.h"
#include "calc/opcode.h"
#include "program/interface/term.h"
#include "program/sitting.h"

#include <string.h>

#define VALUE_LIMIT 1e100
/* Binary fractions miss the decimal ones by a little, which must not change a comparison. */
#define SLACK 1e-12

enum { MANTISSA_DIGITS = 8 };

static double clean(double number) {
    return number == number ? fmath_clamp(number, -VALUE_LIMIT, VALUE_LIMIT) + 0.0 : 0;
}

static bool is_equal(double a, double b) {
    return fabs(a - b) <= SLACK * fmax(fabs(a), fabs(b));
}

/* A difference of two numbers of eight digits has lost what lies beyond them. */
static double sum(double a, double b) {
    double largest = fmax(fabs(a), fabs(b)), scale = 1;
    while (largest > 0 && largest * scale < 1e13 && scale < 1e22) {
        scale *= 10;
    }
    return largest * scale < 1e13 ? a + b : round((a + b) * scale) / scale;
}

static double whole(double number) {
    return is_equal(number, round(number)) ? round(number) : trunc(number);
}

static double power(double base, double exponent) {
    if (exponent != round(exponent) || fabs(exponent) > 400) {
        return base > 0 ? fmath_exp(fmath_clamp(exponent * fmath_log(base), -300, 300)) : 0;
    }
    double result = 1;
    for (int i = 0; i < (int)fabs(exponent); i++) {
        result = clean(result * base);
    }
    return exponent >= 0 || result == 0 ? result : 1 / result;
}

static Dec register_content(const Scope *scope, int index) {
    Dec content = {0};
    calc_get(&scope->sitting->calc, program_value_name(index), &content);
    return content;
}

/* A register is read as it is stored, with its letters and leading zeros. */
static double digit_of(const Scope *scope, Formula formula, double number, double place) {
    const Term *term = &scope->interface->terms[formula];
    while (term->kind == TERM_NAME && term->operands[0]) {
        term = &scope->interface->terms[term->operands[0]];
    }
    Dec content = term->kind == TERM_REGISTER ? register_content(scope, term->index)
                                              : dec_from_double(number);
    return place < 1 || place > MANTISSA_DIGITS
               ? 0
               : (double)(dec_nibbles(content) >> 4 * (MANTISSA_DIGITS - (int)place) & 15);
}

/* The next sign that counts: spaces and the point do not, and the letter O is a zero. */
static uint32_t next_glyph(const char **cursor) {
    uint32_t sign;
    do {
        sign = utf8_fold(utf8_next(cursor));
    } while (sign == ' ' || sign == '.' || sign == ',');
    return sign == 'O' ? '0' : sign;
}

/* ? is any one glyph, and a last * any rest. */
static bool shows(const Calc *calc, const char *pattern) {
    char display[CALC_DISPLAY_SIZE];
    const char *shown = calc_display_text(calc, display);
    for (;;) {
        uint32_t wanted = next_glyph(&pattern), got = next_glyph(&shown);
        if (wanted == '*' || !wanted || !got || (wanted != got && wanted != '?')) {
            return wanted == '*' || wanted == got;
        }
    }
}

static double state_value(const Scope *scope, const Term *term) {
    const Sitting *sitting = scope->sitting;
    switch (term->kind) {
    case TERM_NUMBER: return term->number;
    case TERM_REGISTER: return dec_to_double(register_content(scope, term->index));
    case TERM_NAME: return name_value(scope, term->index);
    case TERM_MOVES: return sitting->move_count;
    case TERM_STOP: return sitting->stop_count;
    case TERM_PC: return address_to_step(sitting->calc.state.pc);
    case TERM_SECONDS: return (double)calc_elapsed_ms(&sitting->calc) / 1000;
    case TERM_ERROR: return sitting->calc.fault.kind != CALC_FAULT_NONE;
    case TERM_WON: return sitting->ending == ENDING_WIN;
    case TERM_LOST: return sitting->ending == ENDING_LOSS;
    case TERM_COLUMN: return scope->column;
    default: return scope->row;
    }
}

static double function_value(const Scope *scope, const Term *term, double a, double b, double c) {
    switch (term->kind) {
    case TERM_ABS: return fabs(a);
    case TERM_INT: return whole(a);
    case TERM_FRAC: return sum(a, -whole(a));
    case TERM_ROUND: return round(a);
    case TERM_SQRT: return sqrt(fmax(a, 0));
    case TERM_SIN: return sin_deg(fmod(a, 360));
    case TERM_COS: return cos_deg(fmod(a, 360));
    case TERM_ANGLE: return atan2_deg(b, a);
    case TERM_MIN: return fmin(a, b);
    case TERM_MAX: return fmax(a, b);
    case TERM_MOD: return b == 0 ? 0 : sum(a, -b * floor(a / b + SLACK));
    case TERM_BIT: return b < 0 ? 0 : fmod(floor(fabs(whole(a)) / power(2, whole(b))), 2);
    case TERM_DIGIT: return digit_of(scope, term->operands[0], a, whole(b));
    case TERM_CELL:
        return a < 0 || a >= CALC_CELLS ? 15 : calc_display(&scope->sitting->calc).glyphs[(int)a];
    case TERM_WHEN: return a != 0 ? b : c;
    default: return shows(&scope->sitting->calc, term->text);
    }
}

static double operator_value(TermKind kind, double a, double b) {
    switch (kind) {
    case TERM_OR: return a != 0 || b != 0;
    case TERM_AND: return a != 0 && b != 0;
    case TERM_NOT: return a == 0;
    case TERM_EQUAL: return is_equal(a, b);
    case TERM_UNEQUAL: return !is_equal(a, b);
    case TERM_LESS: return a < b && !is_equal(a, b);
    case TERM_AT_MOST: return a < b || is_equal(a, b);
    case TERM_MORE: return a > b && !is_equal(a, b);
    case TERM_AT_LEAST: return a > b || is_equal(a, b);
    case TERM_ADD: return sum(a, b);
    case TERM_SUBTRACT: return sum(a, -b);
    case TERM_MULTIPLY: return a * b;
    case TERM_DIVIDE: return b == 0 ? 0 : a / b;
    case TERM_NEGATE: return -a;
    default: return power(a, b);
    }
}

double formula_value(const Scope *scope, Formula formula) {
    if (!formula) {
        return 0;
    }
    const Term *term = &scope->interface->terms[formula];
    if (term->kind < TERM_ABS) {
        return clean(state_value(scope, term));
    }
    double a = formula_value(scope, term->operands[0]), b = formula_value(scope, term->operands[1]);
    return clean(term->kind < TERM_OR
                     ? function_value(scope, term, a, b, formula_value(scope, term->operands[2]))
                     : operator_value(term->kind, a, b));
}

bool formula_holds(const Scope *scope, Formula formula) {
    return !formula || formula_value(scope, formula) != 0;
}

double name_value(const Scope *scope, int name) {
    const Named *named = &scope->interface->names[name];
    return named->kind == NAMED_MOVE ? scope->sitting->move == named->index
           : named->formula          ? formula_value(scope, named->formula)
                                     : scope->sitting->values[name];
}

bool formula_is_random(const Interface *interface, Formula formula) {
    const Term *term = formula ? &interface->terms[formula] : NULL;
    for (int i = 0; term && i < COUNT_OF(term->operands); i++) {
        if (formula_is_random(interface, term->operands[i])) {
            return true;
        }
    }
    return term && term->kind == TERM_NAME && interface->names[term->index].kind == NAMED_RANDOM;
}

void formula_print_number(Text *out, double number) {
    text_add(out, dec_format_short(dec_from_double(number), (char[DEC_TEXT_SIZE]){0}));
}

void formula_explain(Text *out, const Scope *scope, Formula formula) {
    const Term *term = &scope->interface->terms[formula];
    if (term->kind != TERM_NAME && term->kind != TERM_REGISTER) {
        for (int i = 0; i < COUNT_OF(term->operands) && term->operands[i]; i++) {
            formula_explain(out, scope, term->operands[i]);
        }
        return;
    }
    text_printf(out, "%s%s = ", out->length ? ", " : "",
                term->kind == TERM_NAME ? scope->interface->names[term->index].id
                                        : program_value_name(term->index));
    formula_print_number(out, formula_value(scope, formula));
}

void phrase_evaluate(const Scope *scope, const Phrase *phrase, double values[PHRASE_VALUES]) {
    for (int i = 0; i < phrase->count; i++) {
        values[i] = formula_value(scope, phrase->values[i]);
    }
}

void phrase_print(Text *out, const Phrase *phrase, const double *values, const char *display) {
    for (const char *at = phrase->text ? tr(out->lang, phrase->text) : ""; *at; at++) {
        if (*at != PHRASE_MARK) {
            text_add_char(out, *at);
        } else if (*++at == 'D') {
            text_add(out, display);
        } else {
            formula_print_number(out, values[*at - '0']);
        }
    }
}
