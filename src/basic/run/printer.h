/* The layout of what PRINT writes: numbers, zones, TAB and the margin. */
#pragma once

#include "base/text.h"
#include "basic/dialect.h"

typedef struct {
    Text text; /* the host takes it and clears it */
    BasicDialect dialect;
    int digits; /* of a number */
    int column; /* from 0 */
} BasicPrinter;

enum { BASIC_NUMBER_MAX = 40 };

/* A sign or a space, then the digits. A double has up to 16. Returns their number. */
int basic_format_number(const BasicPrinter *printer, bool is_double, double number,
                        uint32_t chars[BASIC_NUMBER_MAX]);

/* Of control characters, only line ends, the tab and the bell have an effect. */
void basic_print_chars(BasicPrinter *printer, const uint32_t *chars, uint32_t length);
void basic_print_text(BasicPrinter *printer, const char *text);
void basic_print_number(BasicPrinter *printer, bool is_double, double number);
void basic_print_line(BasicPrinter *printer);
void basic_print_zone(BasicPrinter *printer);
void basic_print_spaces(BasicPrinter *printer, int count);
/* `column` is whole and at least 1. */
void basic_print_tab(BasicPrinter *printer, double column);
