#include "engine/matrix/entry.h"

#include "base/utf8.h"
#include "base/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ENTRY_SIZE = 80, GROUP = 3, NUMPY_DECIMALS = 18, EXPONENT_MAX = 9999 };

static const char DIGITS[] = "0123456789", PERCENT[] = "/100";

enum { BARE_SIZE = ENTRY_SIZE + sizeof PERCENT };

bool entry_may_group(const char *word, const char *mark) {
    const char *first = word + strcspn(word, DIGITS);
    return mark > first && mark - first <= GROUP && *first != '0' &&
           strspn(mark + 1, DIGITS) == GROUP;
}

/* Copies a number without the marks between its thousands. */
static EntryStatus ungroup(const char *cell, CommaUse comma, bool may_be_mixed,
                           char plain[BARE_SIZE]) {
    const char *first_comma = strchr(cell, ',');
    bool commas_group = first_comma && entry_may_group(cell, first_comma);
    if (commas_group && !strchr(cell, '.') && !strchr(first_comma + 1, ',')) {
        if (comma == COMMA_UNKNOWN && !first_comma[GROUP + 1]) {
            return ENTRY_AMBIGUOUS;
        }
        commas_group = comma == COMMA_THOUSANDS;
    }
    const char *first_point = strchr(cell, '.');
    bool points_group = first_point && entry_may_group(cell, first_point);
    if (points_group && !(first_comma && first_comma > first_point)) {
        if (comma == COMMA_MOSTLY_DECIMAL && first_point[GROUP] != '0' && !first_point[GROUP + 1]) {
            return ENTRY_AMBIGUOUS;
        }
        points_group = comma == COMMA_ONLY_DECIMAL || comma == COMMA_MOSTLY_DECIMAL;
    }
    size_t length = 0;
    for (const char *at = cell, *next = cell; *at; at = next) {
        uint32_t mark = utf8_fold(utf8_next(&next));
        bool is_mark = (mark == ' ' && !may_be_mixed) || mark == '\'' ||
                       (mark == ',' && commas_group) || (mark == '.' && points_group);
        if (!(is_mark && at > cell && strchr(DIGITS, at[-1]) && strspn(next, DIGITS) == GROUP)) {
            memcpy(plain + length, at, next - at);
            length += next - at;
        }
    }
    plain[length] = '\0';
    return ENTRY_OK;
}

/* Steps past a sign, and gives 1 or -1. */
static int take_sign(const char **cursor) {
    const char *after = *cursor;
    uint32_t sign = utf8_fold(utf8_next(&after));
    *cursor = sign == '-' || sign == '+' ? after : *cursor;
    return sign == '-' ? -1 : 1;
}

/* numpy saves 0.1 as 1.000000000000000056e-01. Where a word is just what that format makes of a
 * double, it stands for the shortest decimal that gives the same double. */
static const char *without_binary_noise(const char *word, char shortest[ENTRY_SIZE]) {
    const char *point = strchr(word, '.');
    if (!point || strspn(point + 1, DIGITS) != NUMPY_DECIMALS) {
        return word;
    }
    double value = strtod(word, NULL);
    snprintf(shortest, ENTRY_SIZE, "%.*e", NUMPY_DECIMALS, value);
    if (strcmp(shortest, word) != 0) {
        return word;
    }
    int decimals = 0;
    do {
        snprintf(shortest, ENTRY_SIZE, "%.*e", decimals++, value);
    } while (strtod(shortest, NULL) != value);
    return shortest;
}

/* What follows the mantissa, which is an exponent or nothing. */
static bool parse_exponent(const char *at, int *exponent) {
    *exponent = 0;
    if (!*at) {
        return true;
    }
    if (utf8_fold(utf8_next(&at)) != 'E') {
        return false;
    }
    int sign = take_sign(&at);
    size_t count = strspn(at, DIGITS);
    for (size_t i = 0; i < count; i++) {
        *exponent = (int)min_int(*exponent * 10 + (at[i] - '0'), EXPONENT_MAX);
    }
    *exponent *= sign;
    return count > 0 && !at[count];
}

static EntryStatus parse_decimal(const char *word, Fraction *value) {
    char shortest[ENTRY_SIZE], digits[BARE_SIZE];
    const char *at = without_binary_noise(word, shortest);
    int sign = take_sign(&at), whole = (int)strspn(at, DIGITS), decimals = 0, exponent;
    memcpy(digits, at, whole);
    at += whole;
    if (*at == '.' || (*at == ',' && isdigit((uint8_t)at[1]))) {
        decimals = (int)strspn(++at, DIGITS);
        memcpy(digits + whole, at, decimals);
    }
    int first = 0, end = whole + decimals;
    if (end == 0 || !parse_exponent(at + decimals, &exponent)) {
        return ENTRY_TEXT;
    }
    while (first < end && digits[first] == '0') {
        first++;
    }
    while (end > first && digits[end - 1] == '0') {
        end--;
    }
    int power = first < end ? exponent + whole - end : 0;
    if (end - first + max_int(power, 0) > FRACTION_DIGITS_MAX || -power > FRACTION_DIGITS_MAX) {
        return ENTRY_TOO_LONG;
    }
    __int128 top = 0, bottom = 1;
    for (int i = first; i < end; i++) {
        top = 10 * top + (digits[i] - '0');
    }
    for (int i = 0; i < abs(power); i++) {
        *(power > 0 ? &top : &bottom) *= 10;
    }
    *value = fraction_new(sign * top, bottom);
    return ENTRY_OK;
}

/* "2", "2/3" or "1 2/3"; it cuts `plain` up. */
static EntryStatus parse_amount(char *plain, Fraction *value) {
    char *slash = strchr(plain, '/'), *space = strchr(plain, ' ');
    if (!slash) {
        return parse_decimal(plain, value);
    }
    *slash = '\0';
    Fraction whole = {0, 1}, above, below;
    const char *after_sign = plain;
    int sign = take_sign(&after_sign);
    bool is_mixed = space && space < slash && isdigit((uint8_t)space[1]) &&
                    after_sign + strspn(after_sign, DIGITS) == space;
    EntryStatus status = ENTRY_OK;
    if (is_mixed) {
        *space = '\0';
        status = parse_decimal(plain, &whole);
    }
    if (status != ENTRY_OK ||
        (status = parse_decimal(is_mixed ? space + 1 : plain, &above)) != ENTRY_OK ||
        (status = parse_decimal(slash + 1, &below)) != ENTRY_OK) {
        return status;
    }
    if (below.top == 0) {
        return ENTRY_OVER_ZERO;
    }
    if (is_mixed && fraction_compare(above, below) >= 0) {
        return ENTRY_TEXT;
    }
    above.top *= is_mixed ? sign : 1;
    return fraction_divide(above, below, value) && fraction_add(whole, *value, value)
               ? ENTRY_OK
               : ENTRY_TOO_LONG;
}

/* Copies a number without what a spreadsheet's format adds: "-$3" and "(3)" become "-3", and "5%"
 * becomes "5/100". */
static void undress(const char *cell, char bare[BARE_SIZE]) {
    size_t size = strlen(cell), length = 0;
    bool is_negative = size > 2 && *cell == '(' && cell[size - 1] == ')';
    const char *end = cell + size - is_negative;
    if (is_negative) {
        bare[length++] = '-';
    }
    for (const char *at = cell + is_negative, *next = at; at < end; at = next) {
        uint32_t mark = utf8_next(&next);
        bool is_star = mark == '*' && (at == cell || next == end);
        if (!is_star && mark != '$' && mark != U'€' && mark != U'£' && mark != U'₽' &&
            (mark != '%' || next < end)) {
            memcpy(bare + length, at, next - at);
            length += next - at;
        }
    }
    bare[length] = '\0';
    char *number = trim(bare);
    length = strlen(number);
    memmove(bare, number, length + 1);
    if (size > 0 && end[-1] == '%') {
        memcpy(bare + length, PERCENT, sizeof PERCENT);
    }
}

/* "(4,0)" names a strategy or gives two payoffs; no accountant writes −4 so. */
static bool is_pair(const char *cell) {
    const char *comma = strchr(cell, ',');
    return *cell == '(' && comma && strspn(comma + 1, DIGITS) == 1 && strcmp(comma + 2, ")") == 0;
}

/* Rules 1 knew neither "3*" nor "1 2/3", and took "3," for 3. */
static EntryStatus parse(const char *cell, CommaUse comma, bool is_released, Fraction *value) {
    char bare[BARE_SIZE], plain[BARE_SIZE];
    if (strlen(cell) >= ENTRY_SIZE) {
        return strspn(cell, "0123456789+-.,/") == strlen(cell) ? ENTRY_TOO_LONG : ENTRY_TEXT;
    }
    if (is_pair(cell) || (is_released && strchr(cell, '*'))) {
        return ENTRY_TEXT;
    }
    undress(cell, bare);
    EntryStatus status = ungroup(bare, comma, !is_released && strchr(bare, '/'), plain);
    for (char *at = plain; is_released && status == ENTRY_OK && *at; at++) {
        *at = *at == ',' ? '.' : *at;
        status = *at == ' ' ? ENTRY_TEXT : status;
    }
    return status == ENTRY_OK ? parse_amount(plain, value) : status;
}

EntryStatus entry_parse(const char *cell, CommaUse comma, Fraction *value) {
    return parse(cell, comma, false, value);
}

EntryStatus entry_parse_released(const char *cell, CommaUse comma, Fraction *value) {
    return parse(cell, comma, true, value);
}

bool entry_read(const char *cell, CommaUse comma, Fraction *value, int line, Error *error) {
    Excerpt shown = excerpt(cell);
    switch (entry_parse(cell, comma, value)) {
    case ENTRY_OK: return true;
    case ENTRY_TOO_LONG:
        return fail(error, line, N_("'%s' has more than %d digits"), shown.text,
                    FRACTION_DIGITS_MAX);
    case ENTRY_OVER_ZERO: return fail(error, line, N_("'%s' divides by zero"), shown.text);
    case ENTRY_AMBIGUOUS:
        return fail(error, line,
                    strchr(cell, ',')
                        ? N_("in '%s' the comma may mark thousands or decimals; leave it out, or "
                             "write a point")
                        : N_("in '%s' the point may mark thousands or decimals; leave it out, or "
                             "write a comma, as elsewhere in the file"),
                    shown.text);
    case ENTRY_TEXT: break;
    }
    return fail(error, line, N_("'%s' is not a number"), shown.text);
}

bool entry_parse_pair(const char *cell, Fraction payoffs[2]) {
    char copy[ENTRY_SIZE];
    size_t size = strlen(cell);
    if (size < strlen("1,1") || size >= ENTRY_SIZE) {
        return false;
    }
    bool is_enclosed = *cell == '(' && cell[size - 1] == ')';
    utf8_copy_span(copy, sizeof copy, cell + is_enclosed, cell + size - is_enclosed);
    char *middle = strchr(copy, ';');
    middle = middle ? middle : strstr(copy, ", ");
    middle = middle || strchr(copy, ',') != strrchr(copy, ',') ? middle : strchr(copy, ',');
    if (!middle) {
        return false;
    }
    *middle = '\0';
    return entry_parse(trim(copy), COMMA_UNKNOWN, &payoffs[0]) == ENTRY_OK &&
           entry_parse(trim(middle + 1), COMMA_UNKNOWN, &payoffs[1]) == ENTRY_OK;
}

bool entry_is_number(const char *cell) {
    Fraction value;
    return entry_parse(cell, COMMA_DECIMAL, &value) != ENTRY_TEXT;
}

bool entry_was_number(const char *cell) {
    Fraction value;
    return entry_parse_released(cell, COMMA_DECIMAL, &value) != ENTRY_TEXT;
}

CommaUse entry_comma_use(const Sheet *sheet) {
    bool trusts_format = sheet->is_named || sheet->is_released;
    bool has_decimal_comma = false, has_decimal_point = false, has_point = false;
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->count; row++) {
        for (int i = 0; i < row->count; i++) {
            const char *cell = row->cells[i], *comma = strchr(cell, ',');
            const char *point = strchr(cell, '.');
            if (sheet->is_released ? entry_was_number(cell) : entry_is_number(cell)) {
                has_decimal_comma |= comma && !entry_may_group(cell, comma);
                has_decimal_point |= point && !entry_may_group(cell, point);
                has_point |= (point && (trusts_format || comma || !entry_may_group(cell, point))) ||
                             (comma && strchr(comma + 1, ','));
            }
        }
    }
    if (has_decimal_comma) {
        return has_decimal_point ? COMMA_DECIMAL
               : trusts_format   ? COMMA_ONLY_DECIMAL
                                 : COMMA_MOSTLY_DECIMAL;
    }
    return has_point                                  ? COMMA_THOUSANDS
           : trusts_format && sheet->separator == ';' ? COMMA_DECIMAL
                                                      : COMMA_UNKNOWN;
}
