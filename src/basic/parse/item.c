#include "basic/parse/item.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lang.h"

static int count_digits(const char *text) {
    return (int)strspn(text, "0123456789");
}

static int read_decimal(const char *text, const char *exponents, double *number) {
    int length = count_digits(text);
    int digits = length;
    if (text[length] == '.') {
        digits += count_digits(text + length + 1);
        length = digits + 1;
    }
    if (digits == 0) {
        return 0;
    }
    if (text[length] && strchr(exponents, text[length])) {
        int first = length + 1 + (text[length + 1] == '+' || text[length + 1] == '-');
        int exponent_digits = count_digits(text + first);
        length = exponent_digits > 0 ? first + exponent_digits : length;
    }
    char alone[BASIC_LINE_MAX + 1]; /* strtod would read on, into 0X1 */
    snprintf(alone, sizeof alone, "%.*s", length, text);
    char *letter = strchr(alone, 'D');
    if (letter) {
        *letter = 'E';
    }
    *number = strtod(alone, NULL);
    return length;
}

int basic_read_number(const char *text, double *number) {
    return read_decimal(text, "E", number);
}

/* Up to 16 bits are an INTEGER, and so &HFFFF is -1. */
static int read_bits(const char *text, double *number, BasicType *type) {
    int first = 1 + (text[1] == 'H' || text[1] == 'O');
    int digits = (int)strspn(text + first, text[1] == 'H' ? "0123456789ABCDEF" : "01234567");
    double value = 0;
    for (const char *at = text + first; at < text + first + digits; at++) {
        value = value * (text[1] == 'H' ? 16 : 8) + (*at <= '9' ? *at - '0' : *at - 'A' + 10);
    }
    bool is_long = text[first + digits] == '&';
    *type = is_long || value > UINT16_MAX ? BASIC_LONG : BASIC_INTEGER;
    double span = *type == BASIC_LONG ? 0x1p32 : 0x1p16;
    *number = value >= span ? INFINITY : value >= span / 2 ? value - span : value;
    return digits > 0 ? first + digits + is_long : 0;
}

int basic_read_typed(const char *text, double *number, BasicType *type) {
    if (*text == '&') {
        return read_bits(text, number, type);
    }
    int length = read_decimal(text, "ED", number);
    if (length == 0) {
        return 0;
    }
    int digits = 0, at = (int)strspn(text, "0.");
    for (; at < length && text[at] < 'A'; at++) {
        digits += text[at] != '.';
    }
    bool is_whole = count_digits(text) == length;
    *type = is_whole && *number <= INT16_MAX                 ? BASIC_INTEGER
            : is_whole && *number <= INT32_MAX               ? BASIC_LONG
            : digits > 7 || (at < length && text[at] == 'D') ? BASIC_DOUBLE
                                                             : BASIC_SINGLE;
    if (text[length] == '!' || text[length] == '#') {
        *type = text[length] == '#' ? BASIC_DOUBLE : BASIC_SINGLE;
    }
    return length + (text[length] && strchr(is_whole ? "!#%&" : "!#", text[length]));
}

int basic_read_signed(const char *text, BasicDialect dialect, double *number) {
    BasicType type = BASIC_SINGLE;
    int sign = *text == '+' || *text == '-';
    int length = dialect == BASIC_QUICK ? basic_read_typed(text + sign, number, &type)
                                        : basic_read_number(text + sign, number);
    if (length > 0 && *text == '-') {
        *number = -*number;
    }
    return length > 0 ? sign + length : 0;
}

bool basic_is_standard(uint32_t character) {
    return (character >= ' ' && character <= 'Z' && character != '@') || character == '^' ||
           character == '_';
}

static int skip_spaces(const BasicScanner *scanner, int column) {
    return column + (int)strspn(scanner->folded + column, " ");
}

static const char *read_quoted(const BasicScanner *scanner, const char *stops, BasicItem *item) {
    const char *text = scanner->folded;
    item->start++;
    item->length = (int)strcspn(text + item->start, "\"");
    item->end = item->start + item->length;
    if (text[item->end] == '\0') {
        return basic_is_microsoft(scanner->dialect) ? NULL : N_("this text has no closing quote");
    }
    item->end = skip_spaces(scanner, item->end + 1);
    return strchr(stops, text[item->end]) ? NULL : N_("a comma must follow the closing quote");
}

/* ECMA-55 leaves letters, digits, spaces and + - . unquoted. */
static bool needs_quotes(const BasicScanner *scanner, int column) {
    uint32_t character = scanner->chars[column];
    if (character > '~' || (character >= 'a' && character <= 'z')) {
        return scanner->strict;
    }
    return !strchr("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 +-.", scanner->folded[column]);
}

const char *basic_read_item(const BasicScanner *scanner, int column, const char *stops,
                            BasicItem *item) {
    const char *text = scanner->folded;
    *item = (BasicItem){.start = skip_spaces(scanner, column)};
    if (text[item->start] == '"') {
        return read_quoted(scanner, stops, item);
    }
    item->length = (int)strcspn(text + item->start, stops);
    item->end = item->start + item->length;
    while (item->length > 0 && text[item->start + item->length - 1] == ' ') {
        item->length--;
    }
    item->is_number =
        basic_read_signed(text + item->start, scanner->dialect, &item->number) == item->length;
    if (basic_is_microsoft(scanner->dialect)) {
        return NULL;
    }
    for (int at = item->start; at < item->end; at++) {
        if (needs_quotes(scanner, at)) {
            item->end = at;
            return N_("an item with this character needs quotes");
        }
    }
    return item->length == 0 ? N_("an item is empty") : NULL;
}
