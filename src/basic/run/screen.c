#include "basic/run/screen.h"

#include <string.h>

static const BasicMode MODES[] = {
    {0, 0, 0, 80, 25, 4},      {1, 320, 200, 40, 25, 2},  {2, 640, 200, 80, 25, 1},
    {7, 320, 200, 40, 25, 4},  {8, 640, 200, 80, 25, 4},  {9, 640, 350, 80, 25, 4},
    {11, 640, 480, 80, 30, 1}, {12, 640, 480, 80, 30, 4}, {13, 320, 200, 40, 25, 8},
};

const BasicMode *basic_mode_find(int number) {
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        if (MODES[i].number == number) {
            return &MODES[i];
        }
    }
    return NULL;
}

uint32_t basic_standard_colour(int index) {
    uint32_t colour =
        (index & 4 ? 0xAA0000 : 0) | (index & 2 ? 0xAA00 : 0) | (index & 1 ? 0xAA : 0);
    return index == 6 ? 0xAA5500 : colour + (index & 8 ? 0x555555 : 0);
}

/* After the sixteen come greys, and then rings of 24 hues from blue on: three of each brightness.
 */
static uint32_t default_colour(int index) {
    static const int HIGH[] = {255, 113, 65}, PALE_PERCENT[] = {0, 49, 71};
    if (index < 32 || index >= 248) {
        return index < 16   ? basic_standard_colour(index)
               : index < 32 ? 0x111111U * (index - 16)
                            : 0;
    }
    int ring = (index - 32) / 24, high = HIGH[ring / 3], low = high * PALE_PERCENT[ring % 3] / 100;
    uint32_t colour = 0;
    for (int channel = 0; channel < 3; channel++) {
        int hue = (index - 32 + 16 * channel) % 24;
        int level = (int)clamp_int(min_int(hue, 16 - hue), 0, 4);
        colour = colour << 8 | (uint32_t)(low + (high - low) * level / 4);
    }
    return colour;
}

void basic_screen_restore_palette(BasicScreen *screen) {
    int bits = screen->mode.bits;
    for (int i = 0; i < 1 << bits; i++) {
        screen->palette[i] = default_colour(i == 0 || bits > 2 ? i : bits == 1 ? 15 : 9 + 2 * i);
    }
}

void basic_screen_reset(BasicScreen *screen, BasicMode mode) {
    screen->mode = mode;
    basic_screen_restore_palette(screen);
    screen->ink = mode.width == 0 ? 7 : (uint8_t)min_int((1 << mode.bits) - 1, 15);
    screen->paper = 0;
    screen->top = 0;
    screen->bottom = mode.rows - 2; /* the last row is reached only by LOCATE */
    screen->view = (BasicBox){0, 0, mode.width - 1, mode.height - 1};
    screen->is_view_relative = screen->has_window = false;
    screen->across = screen->down = (BasicAxis){0, 1};
    screen->x = mode.width / 2.0;
    screen->y = mode.height / 2.0;
    screen->turtle.scale = 1;
    screen->turtle.ink = screen->ink;
    screen->turtle.turn_deg = 0;
    basic_screen_clear(screen, true);
}

/* The bytes of the picture that lie under a row. */
static size_t row_bytes(const BasicScreen *screen) {
    return (size_t)screen->mode.width * (screen->mode.height / screen->mode.rows);
}

static void clear_rows(BasicScreen *screen, int first, int last) {
    for (int row = first; row <= last; row++) {
        for (int column = 0; column < BASIC_COLUMNS_MAX; column++) {
            screen->cells[row][column] = (BasicCell){0, screen->ink, screen->paper};
        }
    }
    memset(screen->pixels + first * row_bytes(screen), 0, (last - first + 1) * row_bytes(screen));
    screen->revision++;
    screen->picture_revision++;
}

void basic_screen_clear(BasicScreen *screen, bool is_whole) {
    clear_rows(screen, is_whole ? 0 : screen->top,
               is_whole ? screen->mode.rows - 1 : screen->bottom);
    screen->row = screen->top;
}

void basic_screen_put(BasicScreen *screen, int column, uint32_t code) {
    const BasicMode *mode = &screen->mode;
    if (column >= mode->columns) {
        return;
    }
    screen->cells[screen->row][column] = (BasicCell){code, screen->ink, screen->paper};
    screen->revision++;
    size_t width = (size_t)(mode->width / mode->columns);
    uint8_t *under = screen->pixels + screen->row * row_bytes(screen) + column * width;
    for (int y = 0; y < mode->height / mode->rows; y++) {
        memset(under + (size_t)y * mode->width, 0, width);
        screen->picture_revision++;
    }
}

int basic_screen_next_row(BasicScreen *screen) {
    screen->revision++;
    if (screen->row != screen->bottom) {
        screen->row = (int)min_int(screen->row + 1, screen->bottom);
        return 0;
    }
    size_t rows = (size_t)(screen->bottom - screen->top), bytes = row_bytes(screen);
    memmove(screen->cells + screen->top, screen->cells + screen->top + 1,
            rows * sizeof *screen->cells);
    memmove(screen->pixels + screen->top * bytes, screen->pixels + (screen->top + 1) * bytes,
            rows * bytes);
    clear_rows(screen, screen->bottom, screen->bottom);
    return (int)(rows * (bytes + sizeof *screen->cells) / 64);
}

static const uint32_t PC_CODES[] = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                   U"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                   U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                   U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

uint32_t basic_from_pc_code(uint32_t code) {
    return code >= 128 && code < 256 ? PC_CODES[code - 128] : code;
}

uint32_t basic_to_pc_code(uint32_t character) {
    for (uint32_t code = 128; code < 256 && character >= 128; code++) {
        if (PC_CODES[code - 128] == character) {
            return code;
        }
    }
    return character;
}

uint32_t basic_pc_picture(uint32_t control) {
    return U" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"[control];
}
