/* The screen's modes, colours and text. */
#include "basic/run/call.h"
#include "basic/run/picture.h"

enum { RESET_COST = 20000 };

static void change_mode(BasicMachine *machine, BasicMode mode) {
    BasicScreen *screen = machine->printer.screen;
    if (mode.number != screen->mode.number || mode.columns != screen->mode.columns) {
        basic_printer_clear(&machine->printer);
        basic_screen_reset(screen, mode);
        machine->budget -= RESET_COST;
    }
    screen->is_shown |= mode.width > 0 || mode.columns < BASIC_COLUMNS_MAX;
}

static BasicStatus choose_mode(const BasicCall *call, const BasicScreen *screen) {
    int number = screen->mode.number;
    if (!basic_whole_at(call, 0, 0, UINT8_MAX, &number)) {
        return BASIC_FAILED;
    }
    const BasicMode *mode = basic_mode_find(number);
    if (!mode) {
        return basic_fail_number(call->machine,
                                 N_("there is no SCREEN %s: choose 0, 1, 2, 7, 8, 9, 11, 12 or 13"),
                                 number);
    }
    change_mode(call->machine, number == screen->mode.number ? screen->mode : *mode);
    return BASIC_GOES_ON;
}

/* In graphics, WIDTH goes to the twin mode with that many columns. */
static BasicStatus choose_width(const BasicCall *call, const BasicScreen *screen) {
    BasicMode mode = screen->mode;
    int columns = mode.columns;
    if (!basic_whole_at(call, 0, 1, UINT8_MAX, &columns)) {
        return BASIC_FAILED;
    }
    columns = columns <= 40 ? 40 : 80;
    if (mode.width > 0 && columns != mode.columns) {
        mode = *basic_mode_find((mode.number <= 2 ? 1 : 7) + (columns == 80));
    }
    mode.columns = columns;
    change_mode(call->machine, mode);
    return BASIC_GOES_ON;
}

static BasicStatus clear(const BasicCall *call, BasicScreen *screen) {
    const BasicBox *view = &screen->view;
    const BasicMode *mode = &screen->mode;
    bool has_view =
        view->right - view->left + 1 < mode->width || view->bottom - view->top + 1 < mode->height;
    int what = has_view ? 1 : screen->top > 0 || screen->bottom < mode->rows - 2 ? 2 : 0;
    if (!basic_whole_at(call, 0, 0, 2, &what)) {
        return BASIC_FAILED;
    }
    if (what == 1 && has_view) {
        basic_fill(screen, *view, 0);
    } else {
        basic_printer_clear(&call->machine->printer);
        basic_screen_clear(screen, what != 2);
    }
    screen->x = (view->left + view->right + 1) / 2.0;
    screen->y = (view->top + view->bottom + 1) / 2.0;
    call->machine->budget -= mode->width > 0 ? RESET_COST : RESET_COST / 10;
    return BASIC_GOES_ON;
}

static BasicStatus locate(const BasicCall *call, BasicScreen *screen) {
    BasicPrinter *printer = &call->machine->printer;
    int row = screen->row + 1, column = printer->column + 1;
    if (!basic_whole_at(call, 0, 1, screen->mode.rows, &row) ||
        !basic_whole_at(call, 1, 1, screen->mode.columns, &column)) {
        return BASIC_FAILED;
    }
    basic_printer_move(printer, row - 1, column - 1);
    return BASIC_GOES_ON;
}

/* SCREEN 1 takes a background and one of two sets of inks. */
static BasicStatus choose_set(const BasicCall *call, BasicScreen *screen) {
    int back = -1, set = -1;
    if (!basic_whole_at(call, 0, 0, UINT8_MAX, &back) ||
        !basic_whole_at(call, 1, 0, UINT8_MAX, &set)) {
        return BASIC_FAILED;
    }
    screen->palette[0] = back < 0 ? screen->palette[0] : basic_standard_colour(back % 16);
    for (int i = 1; i < 4 && set >= 0; i++) {
        screen->palette[i] = basic_standard_colour(2 * i + set % 2);
    }
    return BASIC_GOES_ON;
}

static BasicStatus choose_colours(const BasicCall *call, BasicScreen *screen) {
    if (screen->mode.bits == 2) {
        return choose_set(call, screen);
    }
    int ink = screen->ink, paper = -1;
    if (!basic_whole_at(call, 0, 0, UINT8_MAX, &ink) ||
        !basic_whole_at(call, 1, 0, UINT8_MAX, &paper)) {
        return BASIC_FAILED;
    }
    screen->ink = (uint8_t)(screen->mode.bits == 1 ? ink > 0 : ink % (1 << screen->mode.bits));
    screen->turtle.ink = screen->ink;
    if (paper >= 0 && screen->mode.width == 0) {
        screen->paper = (uint8_t)(paper % 8);
    } else if (paper >= 0) {
        screen->palette[0] = basic_standard_colour(paper % 16);
    }
    return BASIC_GOES_ON;
}

/* A colour is 0 to 15 in the oldest modes, rgbRGB in 0 and 9, and 65536 B + 256 G + R past those.
 */
static BasicStatus change_palette(const BasicCall *call, BasicScreen *screen) {
    int number = screen->mode.number, index = 0, colour = 0;
    if (!basic_is_given(call, 0)) {
        basic_screen_restore_palette(screen);
        return BASIC_GOES_ON;
    }
    if (!basic_whole_at(call, 0, 0, (1 << screen->mode.bits) - 1, &index) ||
        !basic_whole_at(call, 1, -1, number > 9 ? 0x3F3F3F : 63, &colour)) {
        return BASIC_FAILED;
    }
    if (colour < 0) {
        return BASIC_GOES_ON;
    }
    uint32_t mixed = 0;
    for (int channel = 0; channel < 3; channel++) {
        int level = number > 9 ? (colour >> 8 * channel & 63) * 255 / 63
                               : 0xAA * (colour >> (2 - channel) & 1) +
                                     0x55 * (colour >> (5 - channel) & 1);
        mixed = mixed << 8 | (uint32_t)level;
    }
    screen->palette[index] =
        number == 0 || number >= 9 ? mixed : basic_standard_colour(colour % 16);
    return BASIC_GOES_ON;
}

static BasicStatus choose_rows(const BasicCall *call, BasicScreen *screen) {
    int rows = screen->mode.rows, top = 1, bottom = rows - 1;
    if (!basic_whole_at(call, 0, 1, rows, &top) || !basic_whole_at(call, 1, top, rows, &bottom)) {
        return BASIC_FAILED;
    }
    screen->top = top - 1;
    screen->bottom = bottom - 1;
    basic_printer_move(&call->machine->printer, screen->top, 0);
    return BASIC_GOES_ON;
}

static BasicStatus read_cell(const BasicCall *call, const BasicScreen *screen) {
    int row = 1, column = 1;
    if (!basic_whole_at(call, 0, 1, screen->mode.rows, &row) ||
        !basic_whole_at(call, 1, 1, screen->mode.columns, &column)) {
        return BASIC_FAILED;
    }
    BasicCell cell = screen->cells[row - 1][column - 1];
    uint32_t code = cell.code ? basic_to_pc_code(cell.code) : ' ';
    for (uint32_t control = 1; control < ' '; control++) {
        code = basic_pc_picture(control) == cell.code ? control : code;
    }
    return basic_give_number(call,
                             basic_number_at(call, 2) != 0 ? 16U * cell.paper + cell.ink : code);
}

BasicStatus basic_call_screen(const BasicCall *call) {
    BasicScreen *screen = basic_printer_screen(&call->machine->printer);
    switch (call->word) {
    case BASIC_WORD_CLS: return clear(call, screen);
    case BASIC_WORD_SCREEN: return choose_mode(call, screen);
    case BASIC_WORD_WIDTH: return choose_width(call, screen);
    case BASIC_WORD_CSRLIN: return basic_give_number(call, screen->row + 1);
    case BASIC_WORD_CELL: return read_cell(call, screen);
    default: break;
    }
    screen->is_shown = true;
    screen->revision++;
    switch (call->word) {
    case BASIC_WORD_LOCATE: return locate(call, screen);
    case BASIC_WORD_COLOR: return choose_colours(call, screen);
    case BASIC_WORD_PALETTE: return change_palette(call, screen);
    default: return choose_rows(call, screen);
    }
}
