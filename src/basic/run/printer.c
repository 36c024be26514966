#include "basic/run/printer.h"

#include "base/utf8.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MARGIN = 80, ZONES = 5, TAB_STOP = 8 };

static int format_whole(uint32_t whole, uint32_t *chars) {
    int length = 1;
    for (uint32_t rest = whole; rest >= 10; rest /= 10) {
        length++;
    }
    for (int i = length; i > 0; whole /= 10) {
        chars[--i] = '0' + whole % 10;
    }
    return length;
}

/* Without an exponent if that takes no more than the dialect's digits: 120, 1.5, .003. */
static void format_size(bool is_microsoft, int width, double size, char text[BASIC_NUMBER_MAX]) {

    char scientific[BASIC_NUMBER_MAX];
    snprintf(scientific, sizeof scientific, "%.*e", width - 1, size);
    int exponent = (int)strtol(scientific + width + 2, NULL, 10);
    scientific[1] = scientific[0];
    const char *digits = scientific + 1;
    int count = width;
    while (count > 1 && digits[count - 1] == '0') {
        count--;
    }
    int whole = exponent + 1;
    if (whole > width || count - whole > width) {
        snprintf(text, BASIC_NUMBER_MAX, "%c%s%.*sE%+0*d", digits[0],
                 is_microsoft && count == 1 ? "" : ".", count - 1, digits + 1, is_microsoft ? 3 : 2,
                 exponent);
    } else if (whole <= 0) {
        snprintf(text, BASIC_NUMBER_MAX, ".%.*s%.*s", -whole, "0000000000000000", count, digits);
    } else if (count <= whole) {
        snprintf(text, BASIC_NUMBER_MAX, "%.*s", whole, digits);
    } else {
        snprintf(text, BASIC_NUMBER_MAX, "%.*s.%.*s", whole, digits, count - whole, digits + whole);
    }
}

int basic_format_number(const BasicPrinter *printer, bool is_double, double number,
                        uint32_t chars[BASIC_NUMBER_MAX]) {
    double size = fabs(number);
    chars[0] = number < 0 ? '-' : ' ';
    if (size < 1e7 && size == (uint32_t)size) {
        return 1 + format_whole((uint32_t)size, chars + 1);
    }
    char text[BASIC_NUMBER_MAX];
    format_size(basic_is_microsoft(printer->dialect), is_double ? 16 : printer->digits, size, text);
    int length = 0;
    for (; text[length]; length++) {
        chars[length + 1] = (uint32_t)text[length];
    }
    return length + 1;
}

void basic_print_line(BasicPrinter *printer) {
    text_add_char(&printer->text, '\n');
    printer->column = 0;
}

/* The book's texts are longer than a line, and its screen is left to break them. */
static int margin_of(const BasicPrinter *printer) {
    return printer->dialect == BASIC_BOOK ? BASIC_STRING_MAX : MARGIN;
}

static void put_visible(BasicPrinter *printer, uint32_t character) {
    if (printer->column >= margin_of(printer)) {
        basic_print_line(printer);
    }
    text_add_code_point(&printer->text, character);
    printer->column++;
}

void basic_print_spaces(BasicPrinter *printer, int count) {
    for (int i = 0; i < count; i++) {
        put_visible(printer, ' ');
    }
}

static bool has_line_end(const uint32_t *chars, uint32_t length) {
    for (uint32_t i = 0; i < length; i++) {
        if (chars[i] == '\n' || chars[i] == '\r') {
            return true;
        }
    }
    return false;
}

void basic_print_chars(BasicPrinter *printer, const uint32_t *chars, uint32_t length) {
    if (printer->column > 0 && printer->column + (int)length > margin_of(printer) && length > 0 &&
        !has_line_end(chars, length)) {
        basic_print_line(printer);
    }
    for (uint32_t i = 0; i < length; i++) {
        uint32_t character = chars[i];
        if ((character >= ' ' && character < 0x7F) || character >= 0xA0) {
            put_visible(printer, character);
        } else if (character == '\r' || (character == '\n' && (i == 0 || chars[i - 1] != '\r'))) {
            basic_print_line(printer);
        } else if (character == '\t') {
            basic_print_spaces(printer, TAB_STOP - printer->column % TAB_STOP);
        } else if (character == '\a') {
            text_add_char(&printer->text, '\a');
        }
    }
}

void basic_print_text(BasicPrinter *printer, const char *text) {
    while (*text) {
        uint32_t character = utf8_next(&text);
        basic_print_chars(printer, &character, 1);
    }
}

void basic_print_number(BasicPrinter *printer, bool is_double, double number) {
    uint32_t chars[BASIC_NUMBER_MAX];
    int length = basic_format_number(printer, is_double, number, chars);
    chars[length++] = ' ';
    basic_print_chars(printer, chars, (uint32_t)length);
}

void basic_print_zone(BasicPrinter *printer) {
    int width = basic_is_microsoft(printer->dialect) ? 14 : 16;
    if (printer->column >= (ZONES - 1) * width) {
        basic_print_line(printer);
    } else {
        basic_print_spaces(printer, width - printer->column % width);
    }
}

void basic_print_tab(BasicPrinter *printer, double column) {
    int target = (int)(column <= MARGIN ? column - 1 : fmod(column - 1, MARGIN));
    if (printer->column > target) {
        basic_print_line(printer);
    }
    basic_print_spaces(printer, target - printer->column);
}
