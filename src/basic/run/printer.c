#include "basic/run/printer.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MARGIN = 80, ZONES = 5, TAB_STOP = 8, PRINT_COST = 8, CLEAR_COST = 20000 };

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
        snprintf(text, BASIC_NUMBER_MAX, "%c%s%.*s%c%+0*d", digits[0],
                 is_microsoft && count == 1 ? "" : ".", count - 1, digits + 1,
                 width > 8 ? 'D' : 'E', is_microsoft ? 3 : 2, exponent);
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

BasicScreen *basic_printer_screen(BasicPrinter *printer) {
    if (!printer->screen) {
        printer->screen = memory_new(sizeof *printer->screen);
        basic_screen_reset(printer->screen, *basic_mode_find(0));
    }
    return printer->screen;
}

BasicScreen *basic_printer_show(BasicPrinter *printer) {
    basic_printer_screen(printer)->is_shown = true;
    return printer->screen;
}

static void end_written(BasicPrinter *printer) {
    if (printer->written > 0) {
        text_add_char(&printer->text, '\n');
    }
    printer->written = 0;
}

void basic_printer_clear(BasicPrinter *printer) {
    end_written(printer);
    text_add(&printer->text, printer->marks_clearing ? "\f" : "");
    printer->column = 0;
}

void basic_printer_move(BasicPrinter *printer, int row, int column) {
    if (row != printer->screen->row || column < printer->written) {
        end_written(printer);
    }
    printer->screen->row = row;
    printer->screen->revision++;
    printer->column = column;
}

static void next_row(BasicPrinter *printer) {
    printer->column = 0;
    printer->work += PRINT_COST + (printer->screen ? basic_screen_next_row(printer->screen) : 0);
}

void basic_print_line(BasicPrinter *printer) {
    text_add_char(&printer->text, '\n');
    printer->written = 0;
    next_row(printer);
}

/* The book's texts are longer than a line, and its screen is left to break them. */
static int margin_of(const BasicPrinter *printer) {
    return printer->dialect == BASIC_BOOK                 ? BASIC_STRING_MAX
           : printer->screen && printer->screen->is_shown ? printer->screen->mode.columns
                                                          : MARGIN;
}

static void put_visible(BasicPrinter *printer, uint32_t character) {
    if (printer->column >= margin_of(printer)) {
        basic_print_line(printer);
    }
    for (; printer->written < printer->column; printer->written++) {
        text_add_char(&printer->text, ' ');
    }
    text_add_code_point(&printer->text, character);
    if (printer->screen) {
        basic_screen_put(printer->screen, printer->column, character);
    }
    printer->written = ++printer->column;
    printer->work += PRINT_COST;
}

void basic_printer_echo(BasicPrinter *printer, const char *line, bool is_streamed) {
    if (is_streamed) {
        text_repeat(&printer->text, " ", printer->column - printer->written);
        text_add_printable(&printer->text, line);
        text_add_char(&printer->text, '\n');
    }
    while (*line && printer->screen) {
        uint32_t character = utf8_next(&line);
        if (printer->column >= margin_of(printer)) {
            next_row(printer);
        }
        basic_screen_put(printer->screen, printer->column++,
                         utf8_is_control(character) ? ' ' : character);
    }
    printer->written = 0;
    next_row(printer);
}

/* 11 goes home, 12 clears, and 28 to 31 move the cursor right, left, up and down. */
static void put_control(BasicPrinter *printer, uint32_t control) {
    BasicScreen *screen = basic_printer_screen(printer);
    if (control == '\f') {
        basic_printer_clear(printer);
        basic_screen_clear(screen, true);
        printer->work += CLEAR_COST;
    } else if (control == '\v' || control >= 28) {
        int row = control == '\v' ? 0 : screen->row + (control == 31) - (control == 30);
        int column = control == '\v' ? 0 : printer->column + (control == 28) - (control == 29);
        basic_printer_show(printer);
        basic_printer_move(printer, (int)clamp_int(row, 0, screen->mode.rows - 1),
                           (int)clamp_int(column, 0, screen->mode.columns - 1));
    } else {
        put_visible(printer, basic_pc_picture(control));
    }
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
        if (character >= ' ' && !utf8_is_control(character)) {
            put_visible(printer, character);
        } else if (character == '\r' || (character == '\n' && (i == 0 || chars[i - 1] != '\r'))) {
            basic_print_line(printer);
        } else if (character == '\t') {
            basic_print_spaces(printer, TAB_STOP - printer->column % TAB_STOP);
        } else if (character == '\a') {
            text_add_char(&printer->text, '\a');
        } else if (character < ' ' && character != '\n' && printer->dialect == BASIC_QUICK) {
            put_control(printer, character);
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
    if (printer->column >= (min_int(margin_of(printer) / width, ZONES) - 1) * width) {
        basic_print_line(printer);
    } else {
        basic_print_spaces(printer, width - printer->column % width);
    }
}

void basic_print_tab(BasicPrinter *printer, double column) {
    int margin = (int)min_int(margin_of(printer), MARGIN);
    int target = (int)(column <= margin ? column - 1 : fmod(column - 1, margin));
    if (printer->column > target) {
        basic_print_line(printer);
    }
    basic_print_spaces(printer, target - printer->column);
}
