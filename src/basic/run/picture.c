#include "basic/run/picture.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int basic_pixel_at(const BasicScreen *screen, BasicPixel pixel) {
    const BasicBox *view = &screen->view;
    bool is_inside = pixel.x >= view->left && pixel.x <= view->right && pixel.y >= view->top &&
                     pixel.y <= view->bottom;
    return is_inside ? screen->pixels[pixel.y * screen->mode.width + pixel.x] : -1;
}

int basic_plot(BasicScreen *screen, BasicPixel pixel, int colour) {
    if (basic_pixel_at(screen, pixel) >= 0) {
        screen->pixels[pixel.y * screen->mode.width + pixel.x] = (uint8_t)colour;
    }
    screen->revision++;
    screen->picture_revision++;
    return 1;
}

int basic_stroke(BasicScreen *screen, BasicPixel from, BasicPixel to, int colour, unsigned style) {
    /* Always downwards, so that a line drawn back covers the same pixels. */
    BasicPixel at = to.y <= from.y ? to : from, end = to.y <= from.y ? from : to;
    int across = abs(end.x - at.x), down = end.y - at.y, side = end.x > at.x ? 1 : -1;
    int length = (int)max_int(across, down), error = length / 2;
    for (int i = 0; i <= length; i++) {
        if (style >> (15 - i % 16) & 1) {
            basic_plot(screen, at, colour);
        }
        error -= across > down ? down : across;
        bool turns = error < 0;
        error += turns ? length : 0;
        at.x += across > down || turns ? side : 0;
        at.y += across <= down || turns;
    }
    return length + 1;
}

BasicBox basic_box_of(BasicPixel corner, BasicPixel other) {
    return (BasicBox){(int)min_int(corner.x, other.x), (int)min_int(corner.y, other.y),
                      (int)max_int(corner.x, other.x), (int)max_int(corner.y, other.y)};
}

int basic_frame(BasicScreen *screen, BasicBox box, int colour, unsigned style) {
    BasicPixel corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    int work = 0;
    for (int i = 0; i < 4; i++) {
        work += basic_stroke(screen, corners[i], corners[(i + 1) % 4], colour, style);
    }
    return work;
}

int basic_fill(BasicScreen *screen, BasicBox box, int colour) {
    const BasicMode *mode = &screen->mode;
    const BasicBox *view = &screen->view;
    box = (BasicBox){(int)max_int(box.left, view->left), (int)max_int(box.top, view->top),
                     (int)min_int(box.right, view->right), (int)min_int(box.bottom, view->bottom)};
    if (box.left > box.right || box.top > box.bottom) {
        return 1;
    }
    int width = box.right - box.left + 1;
    for (int y = box.top; y <= box.bottom; y++) {
        memset(&screen->pixels[y * mode->width + box.left], colour, (size_t)width);
    }
    int across = mode->width / mode->columns, down = mode->height / mode->rows;
    for (int row = (box.top + down / 2) / down; row * down + down / 2 <= box.bottom; row++) {
        for (int at = (box.left + across / 2) / across; at * across + across / 2 <= box.right;
             at++) {
            screen->cells[row][at].code = 0;
        }
    }
    screen->revision++;
    screen->picture_revision++;
    return (box.bottom - box.top + 1) * (width / 32 + 2);
}

static bool is_on_arc(const BasicArc *arc, int x, int y) {
    if (arc->start == arc->end) {
        return true;
    }
    double angle = atan2(y * arc->across, x * arc->down);
    angle += angle < 0 ? 2 * M_PI : 0;
    return arc->start < arc->end ? angle >= arc->start && angle <= arc->end
                                 : angle >= arc->start || angle <= arc->end;
}

static void plot_quarters(BasicScreen *screen, const BasicArc *arc, int x, int y, int colour) {
    for (int i = 0; i < 4; i++) {
        int right = i & 1 ? -x : x, up = i & 2 ? -y : y;
        if (is_on_arc(arc, right, up)) {
            basic_plot(screen, (BasicPixel){arc->centre.x + right, arc->centre.y - up}, colour);
        }
    }
}

static int other_side(int along, double own, double other) {
    return own == 0 ? 0 : (int)lround(other * sqrt(1 - along / own * (along / own)));
}

/* A pixel for each column and one for each row leave no gap that PAINT could leak through. */
int basic_arc(BasicScreen *screen, BasicArc arc, int colour) {
    arc.across = round(arc.across);
    arc.down = round(arc.down);
    for (int x = 0; x <= arc.across; x++) {
        plot_quarters(screen, &arc, x, other_side(x, arc.across, arc.down), colour);
    }
    for (int y = 0; y <= arc.down; y++) {
        plot_quarters(screen, &arc, other_side(y, arc.down, arc.across), y, colour);
    }
    return 16 * (int)(arc.across + arc.down);
}

int basic_flood(BasicScreen *screen, BasicPixel from, int colour, int border) {
    static const BasicPixel STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int own = basic_pixel_at(screen, from);
    if (own < 0 || own == border) {
        return 1;
    }
    int width = screen->mode.width, size = width * screen->mode.height, count = 0;
    uint8_t *is_met = memory_new((size_t)size / 8);
    int *met = memory_resize(NULL, size * sizeof *met);
    met[count++] = from.y * width + from.x;
    is_met[met[0] / 8] = (uint8_t)(1 << met[0] % 8);
    for (int i = 0; i < count; i++) {
        BasicPixel at = {met[i] % width, met[i] / width};
        basic_plot(screen, at, colour);
        for (int way = 0; way < COUNT_OF(STEPS); way++) {
            BasicPixel next = {at.x + STEPS[way].x, at.y + STEPS[way].y};
            int there = basic_pixel_at(screen, next), index = next.y * width + next.x;
            if (there >= 0 && there != border && !(is_met[index / 8] >> index % 8 & 1)) {
                is_met[index / 8] |= (uint8_t)(1 << index % 8);
                met[count++] = index;
            }
        }
    }
    free(is_met);
    free(met);
    return 4 * count + size / 256;
}
