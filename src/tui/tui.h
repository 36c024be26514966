/* The terminal as a canvas and a stream of events. A screen is this loop:
 *
 *     if (!tui_open(lang)) { return STATUS_BAD_INPUT; }
 *     while (!is_done) {
 *         draw(tui_canvas());
 *         Event event = tui_wait(TUI_FOREVER);
 *         …
 *     }
 *     tui_close();
 *
 * Drawing everything each time is cheap, and is all that a resize needs. Draw with scene/canvas.h,
 * scene/cells.h and tui/widgets.h. */
#pragma once

#include "scene/canvas.h"

/* A key is a character, or one of these. */
enum {
    TUI_NOTHING = 0, /* the time is up, or the size has changed */
    TUI_TAB = '\t',
    TUI_ENTER = '\n',
    TUI_ESCAPE = 27,
    TUI_BACKSPACE = 127,
    TUI_UP = 0x110000,
    TUI_DOWN,
    TUI_LEFT,
    TUI_RIGHT,
    TUI_SHIFT_LEFT,
    TUI_SHIFT_RIGHT,
    TUI_PAGE_UP,
    TUI_PAGE_DOWN,
    TUI_HOME,
    TUI_END,
    TUI_DELETE,
    TUI_BACK_TAB,
    TUI_CLICK,
    TUI_WHEEL_UP,
    TUI_WHEEL_DOWN,
    TUI_PASTE, /* see tui_catch_pastes */
    TUI_QUIT, /* Ctrl-C, SIGTERM or a lost terminal: it comes again until every screen has closed */
    TUI_F0,   /* TUI_F0 + 1 is F1 */
};

#define TUI_CONTROL(capital) ((capital) - '@')
#define TUI_FOREVER (-1.0)

typedef struct {
    int key;
    int x, y, spot; /* of a click. One on a negative spot arrives as the key −spot instead */
} Event;

/* Whether there is a terminal that can move its cursor. */
bool tui_is_possible(void);
/* Takes over the terminal, or reports why not. Calls may nest; each true needs a tui_close.
 * Meanwhile the keeper's news are held (host/keeper.h). */
bool tui_open(Lang lang);
void tui_close(void);
/* Whether backgrounds show: there are 256 colours, and no NO_COLOR. */
bool tui_has_grounds(void);

/* Begins a picture: a blank canvas of the terminal's size, valid until the next call. */
Canvas tui_canvas(void);
/* Shows the text cursor in this picture, at a glyph of that canvas or of a part of it. */
void tui_cursor(const Glyph *glyph);
/* Shows the picture, and waits for an event for at most so long. */
Event tui_wait(double seconds);

/* Whether keys have been typed ahead. */
bool tui_has_input(void);

/* While it is on, a paste comes as one TUI_PASTE and not as keys, if the terminal can mark it. */
void tui_catch_pastes(bool is_on);
/* The text of the last TUI_PASTE, up to about a megabyte. */
const Text *tui_pasted(void);

static inline bool tui_is_character(int key) {
    return key >= ' ' && key != TUI_BACKSPACE && key < TUI_UP;
}

/* The Latin letter on the same key as a Russian one; any other key as it is. */
int tui_latin(int key);
