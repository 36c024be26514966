/* The front panel and the debugger in a terminal. */
#pragma once

#include "host/calc_desk.h"
#include "tui/widgets.h"

/* Runs until the user leaves. False, with a report, if there is no terminal. */
bool panel_screen(Desk *desk);

/* The rest is shared by the files of this folder. */

/* What a click means: one of these, plus the key, the cell, the register or the position. */
enum {
    SPOT_KEY = 100,
    SPOT_CELL = 200,
    SPOT_BREAKPOINT = 400,
    SPOT_REGISTER = 600,
    SPOT_ANGLE = 700,
    SPOT_EEPROM = 800,
};

/* The angle switch from the left: Р, ГРД, Г. */
static const Angle SWITCH_ANGLES[ANGLE_COUNT] = {ANGLE_RADIANS, ANGLE_GRADS, ANGLE_DEGREES};

enum { FACE_WIDTH = 41, FACE_HEIGHT = 16 };

typedef struct {
    Desk *desk;
    FrontPanel *panel;
    Lang lang;
    int cursor, top; /* the chosen cell of the listing, and the first one shown */
    int followed_pc; /* the cursor jumps to the program counter when that moves */
    int lit_key;     /* the key last pressed, or -1 */
    bool is_flash_bright, shows_notes, is_typing;
    Error error; /* of the last command, if its message is not empty */
    Editor editor;
    TextBox notes;
} PanelScreen;

/* face.c: the display, the switches and, unless notes take its place, the keyboard. */
void face_draw(const PanelScreen *screen, Canvas canvas, bool with_keys);

/* draw.c: the whole picture. */
void panel_screen_draw(PanelScreen *screen, Canvas canvas);
/* Adds the program's title, instructions and warnings. */
void panel_screen_notes(const FrontPanel *panel, Text *out);
