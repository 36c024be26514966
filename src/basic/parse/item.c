#include "basic/parse/item.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lang.h"

static int count_digits(const char *text) {
    return (int)strspn(text, "0123456789");
}

int basic_read_number(const char *text, double *number) {
    int length = count_digits(text);
    int digits = length;
    if (text[length] == '.') {
        digits += count_digits(text + length + 1);
        length = digits + 1;
    }
    if (digits == 0) {
        return 0;
    }
    if (text[length] == 'E') {
        int first = length + 1 + (text[length + 1] == '+' || text[length + 1] == '-');
        int exponent_digits = count_digits(text + first);
        length = exponent_digits > 0 ? first + exponent_digits : length;
    }
    char alone[BASIC_LINE_MAX + 1]; /* strtod would read on, into 0X1 */
    snprintf(alone, sizeof alone, "%.*s", length, text);
    *number = strtod(alone, NULL);
    return length;
}

int basic_read_signed(const char *text, double *number) {
    int sign = *text == '+' || *text == '-';
    int length = basic_read_number(text + sign, number);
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
        return scanner->dialect == BASIC_MICROSOFT ? NULL : N_("this text has no closing quote");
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
    item->is_number = basic_read_signed(text + item->start, &item->number) == item->length;
    if (scanner->dialect == BASIC_MICROSOFT) {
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
