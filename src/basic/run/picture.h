/* Drawing on the screen's pixels, within its VIEW. Each returns the work that it took, in
 * instructions. Coordinates are pixels, within ±BASIC_REACH. */
#pragma once

#include "basic/run/screen.h"

enum { BASIC_REACH = 1 << 15, BASIC_SOLID = 0xFFFF };

typedef struct {
    int x, y;
} BasicPixel;

typedef struct {
    BasicPixel centre;
    double across, down; /* its radii */
    double start, end;   /* radians, anticlockwise from the right; both 0 for all of it */
} BasicArc;

/* -1 outside the view. */
int basic_pixel_at(const BasicScreen *screen, BasicPixel pixel);
int basic_plot(BasicScreen *screen, BasicPixel pixel, int colour);
/* `style` has a bit for each of sixteen pixels in turn. */
int basic_stroke(BasicScreen *screen, BasicPixel from, BasicPixel to, int colour, unsigned style);
int basic_frame(BasicScreen *screen, BasicBox box, int colour, unsigned style);
/* It also wipes the text that it covers. */
int basic_fill(BasicScreen *screen, BasicBox box, int colour);
int basic_arc(BasicScreen *screen, BasicArc arc, int colour);
int basic_flood(BasicScreen *screen, BasicPixel from, int colour, int border);

BasicBox basic_box_of(BasicPixel corner, BasicPixel other);
