/* The screen of `quick`: cells of text over a picture. Its memory is fixed, whatever is drawn. */
#pragma once

#include "base/common.h"

enum {
    BASIC_COLUMNS_MAX = 80,
    BASIC_ROWS_MAX = 30,
    BASIC_PIXELS_MAX = 640 * 480,
    BASIC_COLOURS_MAX = 256,
};

typedef struct {
    int number;        /* of SCREEN */
    int width, height; /* in pixels; 0 for text alone */
    int columns, rows;
    int bits; /* of a colour */
} BasicMode;

typedef struct {
    uint32_t code; /* 0 where nothing is written */
    uint8_t ink, paper;
} BasicCell;

/* Both corners are inside it. */
typedef struct {
    int left, top, right, bottom;
} BasicBox;

/* One axis of WINDOW and VIEW: pixel = origin + scale × coordinate. */
typedef struct {
    double origin, scale;
} BasicAxis;

typedef struct {
    BasicMode mode;
    bool is_shown;             /* the run needs more than a stream of lines */
    unsigned revision;         /* counts all changes */
    unsigned picture_revision; /* and those of the pixels */
    int row;                   /* of the cursor, from 0; the printer has its column */
    int top, bottom;           /* the rows that scroll */
    uint8_t ink, paper;
    uint32_t palette[BASIC_COLOURS_MAX]; /* 0xRRGGBB */
    BasicCell cells[BASIC_ROWS_MAX][BASIC_COLUMNS_MAX];
    BasicBox view;
    bool is_view_relative, has_window;
    double window[4]; /* left, top, right, bottom */
    BasicAxis across, down;
    double x, y; /* the last point, in pixels */
    struct {
        double scale, turn_deg;
        int ink;
    } turtle;                         /* of DRAW */
    uint8_t pixels[BASIC_PIXELS_MAX]; /* `mode.width` to a row */
} BasicScreen;

/* NULL if there is no such SCREEN. */
const BasicMode *basic_mode_find(int number);

/* Clears all, and restores the colours. */
void basic_screen_reset(BasicScreen *screen, BasicMode mode);

void basic_screen_restore_palette(BasicScreen *screen);

/* Clears the rows that scroll, or all of them, with the picture under them. */
void basic_screen_clear(BasicScreen *screen, bool is_whole);
void basic_screen_put(BasicScreen *screen, int column, uint32_t code);
/* Returns the work that it took, in instructions. */
int basic_screen_next_row(BasicScreen *screen);

/* One of the PC's sixteen colours, as 0xRRGGBB. */
uint32_t basic_standard_colour(int index);

/* The codes 128 to 255 of the PC's characters, and the pictures that it shows for 1 to 31. Any
 * other code is Unicode. */
uint32_t basic_from_pc_code(uint32_t code);
uint32_t basic_to_pc_code(uint32_t character);
uint32_t basic_pc_picture(uint32_t control);
