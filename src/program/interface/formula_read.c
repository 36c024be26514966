/* formula = both {"or" both}
 * both    = test {"and" test}
 * test    = "not" test | sum [("=" | "!=" | "<" | "<=" | ">" | ">=") sum]
 * sum     = product {("+" | "-") product}
 * product = signed {("*" | "/") signed}
 * signed  = "-" signed | simple ["^" signed]
 * simple  = NUMBER | REGISTER | NAME | "@" LABEL | STATE | "(" formula ")"
 *         | FUNCTION "(" formula {"," formula} ")" | "shows" "(" TEXT ")" */
#include "base/alike.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "program/interface/parse.h"
#include "program/interface/term.h"

#include <string.h>

enum { DEPTH_MAX = 100, SIZE_MAX_TERMS = 1000 };
enum { LEVEL_OR, LEVEL_AND, LEVEL_TEST, LEVEL_SUM, LEVEL_PRODUCT, LEVEL_SIGNED };

/* A longer sign stands before the one that begins it. */
static const struct {
    const char *sign;
    int level;
    TermKind kind;
} OPERATORS[] = {
    {"or", LEVEL_OR, TERM_OR},           {"and", LEVEL_AND, TERM_AND},
    {"!=", LEVEL_TEST, TERM_UNEQUAL},    {"<>", LEVEL_TEST, TERM_UNEQUAL},
    {"≠", LEVEL_TEST, TERM_UNEQUAL},     {"<=", LEVEL_TEST, TERM_AT_MOST},
    {"≤", LEVEL_TEST, TERM_AT_MOST},     {">=", LEVEL_TEST, TERM_AT_LEAST},
    {"≥", LEVEL_TEST, TERM_AT_LEAST},    {"<", LEVEL_TEST, TERM_LESS},
    {">", LEVEL_TEST, TERM_MORE},        {"=", LEVEL_TEST, TERM_EQUAL},
    {"+", LEVEL_SUM, TERM_ADD},          {"-", LEVEL_SUM, TERM_SUBTRACT},
    {"*", LEVEL_PRODUCT, TERM_MULTIPLY}, {"×", LEVEL_PRODUCT, TERM_MULTIPLY},
    {"/", LEVEL_PRODUCT, TERM_DIVIDE},   {"÷", LEVEL_PRODUCT, TERM_DIVIDE},
};

static Formula add_term(Scanner *scanner, Term term) {
    Interface *interface = scanner->interface;
    interface->term_count += interface->term_count == 0;
    interface->terms = memory_reserve(interface->terms, &interface->term_capacity,
                                      interface->term_count + 1, sizeof term);
    term.size = 1;
    for (int i = 0; i < COUNT_OF(term.operands) && term.operands[i]; i++) {
        term.size += interface->terms[term.operands[i]].size;
    }
    interface->terms[interface->term_count] = term;
    return interface->term_count++;
}

Formula formula_of_name(Scanner *scanner, int name) {
    Formula meaning = scanner->interface->names[name].formula;
    return add_term(scanner, (Term){.kind = TERM_NAME, .index = name, .operands = {meaning}});
}

Formula formula_of_register(Scanner *scanner, int index) {
    return add_term(scanner, (Term){.kind = TERM_REGISTER, .index = index});
}

Formula formula_of_number(Scanner *scanner, double number) {
    return add_term(scanner, (Term){.kind = TERM_NUMBER, .number = number});
}

bool is_reserved(const char *word) {
    Scanner scanner = {.at = word};
    return scanner_take_one_of(&scanner, STATE_WORDS
                               " " FUNCTION_WORDS
                               " and or not if press wait pace display click keys win lose draw") >=
           0;
}

/* Small letters are left for names, so x and X differ. */
int take_register(Scanner *scanner) {
    const char *start = scanner->at;
    size_t size = scanner_take_word(scanner);
    const char *word = scanner->at - size, *cursor = word;
    uint32_t first = utf8_next(&cursor);
    for (int i = 0; first == utf8_upper(first) && i < PROGRAM_VALUES; i++) {
        if (alike_span(word, size, program_value_name(i))) {
            return i;
        }
    }
    scanner->at = start;
    return -1;
}

bool read_name(Scanner *scanner, int *name) {
    size_t size = scanner_take_word(scanner);
    if (size == 0) {
        return scanner_lacks(scanner, N_("a name"));
    }
    *name = interface_find(scanner->interface, scanner->at - size, size);
    return *name >= 0 || fail(scanner->error, scanner->line,
                              N_("the name '%.*s' is not declared above this line"), (int)size,
                              scanner->at - size);
}

bool read_label(Scanner *scanner, int *step) {
    size_t size = scanner_take_word(scanner);
    const Interface *interface = scanner->interface;
    for (int i = 0; i < interface->entry_count; i++) {
        if (alike_span(scanner->at - size, size, interface->entries[i].name)) {
            *step = interface->entries[i].step;
            return true;
        }
    }
    return fail(scanner->error, scanner->line, N_("no step has the label '%s'"),
                scanner_keep(scanner, scanner->at - size, size));
}

static int operand_count(TermKind kind) {
    return kind == TERM_WHEN ? 3 : kind >= TERM_ANGLE && kind <= TERM_DIGIT ? 2 : 1;
}

static bool read_call(Scanner *scanner, TermKind kind, Formula *formula) {
    Term term = {.kind = kind};
    scanner->looks_at_show |= kind == TERM_SHOWS || kind == TERM_CELL;
    bool is_read = scanner_need(scanner, "(");
    if (is_read && kind == TERM_SHOWS) {
        Text text = {0};
        is_read = scanner_quoted(scanner, &text);
        term.text = scanner_keep(scanner, text_string(&text), text.length);
        text_free(&text);
    }
    for (int i = 0; is_read && kind != TERM_SHOWS && i < operand_count(kind); i++) {
        is_read =
            (i == 0 || scanner_need(scanner, ",")) && read_formula(scanner, &term.operands[i]);
    }
    *formula = add_term(scanner, term);
    return is_read && scanner_need(scanner, ")");
}

static bool read_simple(Scanner *scanner, Formula *formula) {
    int index;
    if (scanner_sees_number(scanner)) {
        double number = 0;
        bool is_read = scanner_number(scanner, &number, NULL);
        *formula = formula_of_number(scanner, number);
        return is_read;
    }
    if (scanner_take(scanner, "(")) {
        return read_formula(scanner, formula) && scanner_need(scanner, ")");
    }
    if (scanner_take(scanner, "@")) {
        return read_label(scanner, &index) && (*formula = formula_of_number(scanner, index));
    }
    if ((index = take_register(scanner)) >= 0) {
        return (*formula = formula_of_register(scanner, index));
    }
    if ((index = scanner_take_one_of(scanner, FUNCTION_WORDS)) >= 0) {
        return read_call(scanner, TERM_ABS + index, formula);
    }
    if ((index = scanner_take_one_of(scanner, STATE_WORDS)) >= 0) {
        TermKind kind = TERM_MOVES + index;
        scanner->looks_at_show |= kind == TERM_ERROR;
        *formula = add_term(scanner, (Term){.kind = kind});
        return kind < TERM_COLUMN || scanner->has_cell ||
               fail(scanner->error, scanner->line,
                    N_("'column' and 'row' have a meaning only in a value or a mark"));
    }
    return scanner_word_size(scanner->at) == 0
               ? scanner_lacks(scanner, N_("a formula"))
               : read_name(scanner, &index) && (*formula = formula_of_name(scanner, index));
}

static bool read_level(Scanner *scanner, int level, Formula *formula);

static bool fail_no_test(const Scanner *scanner) {
    return fail(scanner->error, scanner->line,
                N_("a number is no test: compare it with something, as in X = 5"));
}

static bool read_operand(Scanner *scanner, int level, TermKind kind, Formula *formula) {
    Term term = {.kind = kind, .operands = {*formula}};
    if (!read_level(scanner, level, &term.operands[*formula != 0])) {
        return false;
    }
    /* "X = 1 or 2" would always hold. */
    for (int i = 0; i < 2 && (kind == TERM_OR || kind == TERM_AND); i++) {
        const Term *operand = &scanner->interface->terms[term.operands[i]];
        if (operand->kind == TERM_NUMBER || operand->kind == TERM_NEGATE) {
            return fail_no_test(scanner);
        }
    }
    *formula = add_term(scanner, term);
    return true;
}

static bool read_terms(Scanner *scanner, int level, Formula *formula) {
    *formula = 0;
    if (level == LEVEL_TEST && scanner_take(scanner, "not")) {
        return read_operand(scanner, level, TERM_NOT, formula);
    }
    if (level == LEVEL_SIGNED) {
        return scanner_take(scanner, "-") ? read_operand(scanner, level, TERM_NEGATE, formula)
                                          : read_simple(scanner, formula) &&
                                                (!scanner_take(scanner, "^") ||
                                                 read_operand(scanner, level, TERM_POWER, formula));
    }
    bool is_read = read_level(scanner, level + 1, formula);
    for (int i = 0; is_read && i < COUNT_OF(OPERATORS); i++) {
        if (OPERATORS[i].level == level && scanner_take(scanner, OPERATORS[i].sign)) {
            is_read = read_operand(scanner, level + 1, OPERATORS[i].kind, formula);
            i = level == LEVEL_TEST ? COUNT_OF(OPERATORS) : -1;
        }
    }
    return is_read;
}

static bool read_level(Scanner *scanner, int level, Formula *formula) {
    bool is_shallow = ++scanner->depth <= DEPTH_MAX;
    bool is_read = is_shallow && read_terms(scanner, level, formula);
    scanner->depth--;
    if (!is_shallow || (is_read && scanner->interface->terms[*formula].size > SIZE_MAX_TERMS)) {
        return fail(scanner->error, scanner->line, N_("the formula is too long or too deep"));
    }
    return is_read;
}

bool read_formula(Scanner *scanner, Formula *formula) {
    return read_level(scanner, LEVEL_OR, formula);
}

static bool is_test(const Interface *interface, Formula formula) {
    const Term *term = &interface->terms[formula];
    switch (term->kind) {
    case TERM_OR:
    case TERM_AND:
        return is_test(interface, term->operands[0]) && is_test(interface, term->operands[1]);
    case TERM_NAME:
        return interface->names[term->index].kind == NAMED_MOVE ||
               interface->names[term->index].kind == NAMED_KEPT ||
               (term->operands[0] && is_test(interface, term->operands[0]));
    case TERM_ERROR ... TERM_LOST:
    case TERM_BIT:
    case TERM_SHOWS:
    case TERM_NOT ... TERM_AT_LEAST: return true;
    default: return false;
    }
}

bool read_test(Scanner *scanner, Formula *formula) {
    return read_formula(scanner, formula) &&
           (is_test(scanner->interface, *formula) || fail_no_test(scanner));
}

bool read_condition(Scanner *scanner, Formula *formula) {
    return !scanner_take(scanner, "if") || read_formula(scanner, formula);
}

/* Reads what follows a {. Both languages share the values that they write alike. */
static bool read_gap(Scanner *inner, Phrase *phrase, const char **sources, Text *out) {
    text_add_char(out, PHRASE_MARK);
    if (scanner_take(inner, "display")) {
        text_add_char(out, 'D');
        return scanner_need(inner, "}");
    }
    const char *source = inner->at;
    Formula formula;
    if (!read_formula(inner, &formula) || !scanner_need(inner, "}")) {
        return false;
    }
    int index = 0;
    while (index < phrase->count && strncmp(sources[index], source, inner->at - source) != 0) {
        index++;
    }
    if (index == PHRASE_VALUES) {
        return fail(inner->error, inner->line, N_("a text may show at most %d values"),
                    PHRASE_VALUES);
    }
    sources[index] = source;
    phrase->values[index] = formula;
    phrase->count += index == phrase->count;
    text_add_char(out, (char)('0' + index));
    return true;
}

bool read_phrase(Scanner *scanner, Phrase *phrase) {
    if (!scanner_sees_text(scanner)) {
        return true;
    }
    Text written = {0}, marked = {0};
    bool is_read = scanner_quoted(scanner, &written);
    const char *sources[PHRASE_VALUES];
    Scanner inner = *scanner;
    for (inner.at = text_string(&written); is_read && *inner.at;) {
        char sign = *inner.at++;
        if (sign == '{' && *inner.at != '{') {
            is_read = read_gap(&inner, phrase, sources, &marked);
        } else {
            inner.at += sign == '{';
            text_add_char(&marked, sign);
        }
    }
    phrase->text = scanner_literal(scanner, text_string(&marked));
    text_free(&written);
    text_free(&marked);
    return is_read;
}
