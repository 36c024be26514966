/* A rectangle of character cells to draw in. It names roles, not colours: a terminal has those.
 * Whatever is drawn outside it is clipped, and control characters become U+FFFD. */
#pragma once

#include "scene/scene.h"

/* A background is a Role, of which ROLE_INK is bare paper, or one of these. */
enum {
    GROUND_LIGHT = ROLE_COUNT, /* the squares of a chessboard */
    GROUND_DARK,
    GROUND_FELT,
    GROUND_DISPLAY, /* behind glowing digits, which are ROLE_GOOD */
    GROUND_PANEL,   /* bars, buttons and keys */
    GROUND_CURSOR,
    GROUND_COUNT,
};

enum {
    STYLE_BOLD = 1,
    STYLE_REVERSE = 2,
    STYLE_UNDERLINE = 4,
    STYLE_FILL = 8,     /* a block whose `role` is a second background */
    STYLE_ANCHOR = 16,  /* the middle of its spot */
    STYLE_COLOURS = 32, /* `role` and `ground` are two of the terminal's 256 colours, for BASIC */
};

/* `(Pen){0}` is plain ink on the background that is there. */
typedef struct {
    uint8_t role, ground, style;
    int spot; /* what a click on it means; 0 keeps what is there */
} Pen;

typedef struct {
    uint32_t code; /* 0 is the right half of a wide character */
    Pen pen;
} Glyph;

typedef struct {
    int width, height;
} Size;

typedef struct {
    int x, y, width, height;
} Rect;

/* A view of glyphs, passed by value. */
typedef struct {
    Glyph *glyphs;
    int width, height, stride;
} Canvas;

/* Blank. Only a canvas from canvas_new is freed. */
Canvas canvas_new(int width, int height);
void canvas_free(Canvas canvas);
/* A view of a part, cut to what exists. */
Canvas canvas_part(Canvas canvas, Rect part);
/* NULL outside. */
Glyph *canvas_at(Canvas canvas, int x, int y);

void canvas_put(Canvas canvas, int x, int y, uint32_t code, Pen pen);
/* Replaces all that is there, backgrounds and spots too. */
void canvas_fill(Canvas canvas, Rect part, uint32_t code, Pen pen);
/* One line. Each returns the column after it. */
int canvas_text(Canvas canvas, int x, int y, const char *string, Pen pen);
int canvas_printf(Canvas canvas, int x, int y, Pen pen, const char *format, ...) PRINTF_LIKE(5, 6);
/* The same in at most `width` columns, ending in … where it is cut. */
int canvas_text_within(Canvas canvas, int x, int y, int width, const char *string, Pen pen);
/* Wraps a text to the canvas's width from row `y`, which may be negative. Returns its lines. */
int canvas_paragraph(Canvas canvas, int y, const char *string, Pen pen);
/* A faint rounded border along the edge of `part`; `title` may be NULL. */
void canvas_frame(Canvas canvas, Rect part, const char *title);
/* Adds the rows as lines, without their trailing spaces. */
void canvas_write(Text *out, Canvas canvas);

/* The columns that a line takes, and the lines that a text takes at a width. NULL takes none. */
int string_width(const char *string);
int string_height(const char *string, int width);

static inline bool rect_holds(Rect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}
