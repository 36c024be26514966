/* The layout of what PRINT writes: numbers, zones, TAB and the margin. It goes to a stream
 * of plain lines, and to the screen if there is one. */
#pragma once

#include "base/text.h"
#include "basic/dialect.h"
#include "basic/run/screen.h"

typedef struct {
    Text text; /* the host takes it and clears it */
    BasicDialect dialect;
    int digits;          /* of a number */
    int column;          /* from 0 */
    int written;         /* the columns in the stream's last line; LOCATE may have left it */
    bool marks_clearing; /* CLS puts a form feed in the stream */
    int64_t work;        /* in instructions, since the machine last paid for it */
    BasicScreen *screen; /* NULL until it is needed */
} BasicPrinter;

enum { BASIC_NUMBER_MAX = 40 };

/* A sign or a space, then the digits. A double has up to 16. Returns their number. */
int basic_format_number(const BasicPrinter *printer, bool is_double, double number,
                        uint32_t chars[BASIC_NUMBER_MAX]);

/* The screen, made if need be; and the same, for what a stream cannot show. */
BasicScreen *basic_printer_screen(BasicPrinter *printer);
BasicScreen *basic_printer_show(BasicPrinter *printer);
/* For the stream's sake, before the screen is cleared. */
void basic_printer_clear(BasicPrinter *printer);
/* From 0. In the stream, another row or an earlier column is a new line. */
void basic_printer_move(BasicPrinter *printer, int row, int column);
/* Shows a reply, and ends the line. It goes to the stream only if `is_streamed`. */
void basic_printer_echo(BasicPrinter *printer, const char *line, bool is_streamed);

/* Of control characters, only line ends, the tab and the bell have an effect. In `quick` most of
 * the rest are the PC's little pictures. */
void basic_print_chars(BasicPrinter *printer, const uint32_t *chars, uint32_t length);
void basic_print_text(BasicPrinter *printer, const char *text);
void basic_print_number(BasicPrinter *printer, bool is_double, double number);
void basic_print_line(BasicPrinter *printer);
void basic_print_zone(BasicPrinter *printer);
void basic_print_spaces(BasicPrinter *printer, int count);
/* `column` is whole and at least 1. */
void basic_print_tab(BasicPrinter *printer, double column);
