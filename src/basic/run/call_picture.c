/* The statements that draw. */
#include "basic/run/call.h"
#include "basic/run/picture.h"

#include <math.h>

enum { POINT_SIZE = 3 };

static BasicStatus fail_reach(const BasicCall *call) {
    return basic_fail(call->machine, N_("a point of %s is too far off the screen"),
                      basic_word_info(call->word)->name);
}

static bool to_pixel(const BasicCall *call, double x, double y, BasicPixel *pixel) {
    if (!(fabs(x) <= BASIC_REACH && fabs(y) <= BASIC_REACH)) {
        fail_reach(call);
        return false;
    }
    *pixel = (BasicPixel){(int)lround(x), (int)lround(y)};
    return true;
}

/* Reads a point, and makes it the last one. */
static bool point_at(const BasicCall *call, uint32_t at, BasicPixel *pixel) {
    BasicScreen *screen = call->machine->printer.screen;
    bool is_step = basic_number_at(call, at) != 0;
    double x = (is_step ? screen->x : screen->across.origin) +
               screen->across.scale * basic_number_at(call, at + 1);
    double y = (is_step ? screen->y : screen->down.origin) +
               screen->down.scale * basic_number_at(call, at + 2);
    if (!to_pixel(call, x, y, pixel)) {
        return false;
    }
    screen->x = x;
    screen->y = y;
    return true;
}

/* A colour past the mode's last is that last one. */
static bool colour_at(const BasicCall *call, uint32_t at, int *colour) {
    bool is_read = basic_whole_at(call, at, 0, INT16_MAX, colour);
    *colour = (int)min_int(*colour, (1 << call->machine->printer.screen->mode.bits) - 1);
    return is_read;
}

static BasicStatus charge(const BasicCall *call, int work) {
    call->machine->budget -= work;
    return BASIC_GOES_ON;
}

static BasicStatus draw_line(const BasicCall *call, BasicScreen *screen, BasicPixel from) {
    BasicPixel to;
    int colour = screen->ink, style = BASIC_SOLID;
    if (!point_at(call, POINT_SIZE, &to) || !colour_at(call, 2 * POINT_SIZE, &colour) ||
        !basic_whole_at(call, 2 * POINT_SIZE + 2, INT16_MIN, UINT16_MAX, &style)) {
        return BASIC_FAILED;
    }
    switch ((int)basic_number_at(call, 2 * POINT_SIZE + 1)) {
    case BASIC_BOX:
        return charge(call, basic_frame(screen, basic_box_of(from, to), colour, (unsigned)style));
    case BASIC_FILLED_BOX: return charge(call, basic_fill(screen, basic_box_of(from, to), colour));
    default: return charge(call, basic_stroke(screen, from, to, colour, (unsigned)style));
    }
}

static BasicStatus draw_circle(const BasicCall *call, BasicScreen *screen, BasicPixel centre) {
    enum { RADIUS = POINT_SIZE, COLOUR, START, END, ASPECT };
    int colour = screen->ink;
    double radius = fabs(basic_number_at(call, RADIUS) * screen->across.scale);
    if (!(radius <= BASIC_REACH)) {
        return fail_reach(call);
    }
    /* The screen is four wide and three high, however many pixels it has. */
    double aspect = basic_is_given(call, ASPECT)
                        ? fabs(basic_number_at(call, ASPECT))
                        : 4.0 * screen->mode.height / (3.0 * screen->mode.width);
    BasicArc arc = {centre, aspect > 1 ? radius / aspect : radius,
                    aspect > 1 ? radius : radius * aspect, fabs(basic_number_at(call, START)),
                    fabs(basic_number_at(call, END))};
    if (arc.start > 2 * M_PI + 0.01 || arc.end > 2 * M_PI + 0.01) {
        return basic_refuse_at(call, arc.start > arc.end ? START : END);
    }
    if (!colour_at(call, COLOUR, &colour)) {
        return BASIC_FAILED;
    }
    /* A negative angle also draws its radius. */
    for (uint32_t at = START; at <= END; at++) {
        double angle = -basic_number_at(call, at);
        if (angle > 0) {
            BasicPixel rim = {centre.x + (int)lround(round(arc.across) * cos(angle)),
                              centre.y - (int)lround(round(arc.down) * sin(angle))};
            basic_stroke(screen, centre, rim, colour, BASIC_SOLID);
        }
    }
    return charge(call, basic_arc(screen, arc, colour));
}

static BasicStatus paint(const BasicCall *call, BasicScreen *screen, BasicPixel from) {
    int colour = screen->ink;
    if (!colour_at(call, POINT_SIZE, &colour)) {
        return BASIC_FAILED;
    }
    int border = colour;
    return colour_at(call, POINT_SIZE + 1, &border)
               ? charge(call, basic_flood(screen, from, colour, border))
               : BASIC_FAILED;
}

static void place_axes(BasicScreen *screen) {
    const BasicBox *view = &screen->view;
    const double *window = screen->window;
    if (!screen->has_window) {
        screen->across = (BasicAxis){screen->is_view_relative ? view->left : 0, 1};
        screen->down = (BasicAxis){screen->is_view_relative ? view->top : 0, 1};
        return;
    }
    screen->across.scale = (view->right - view->left) / (window[2] - window[0]);
    screen->down.scale = (view->bottom - view->top) / (window[3] - window[1]);
    screen->across.origin = view->left - screen->across.scale * window[0];
    screen->down.origin = view->top - screen->down.scale * window[1];
}

static BasicStatus choose_window(const BasicCall *call, BasicScreen *screen) {
    double x1 = basic_number_at(call, 2), y1 = basic_number_at(call, 3);
    double x2 = basic_number_at(call, 5), y2 = basic_number_at(call, 6);
    if (call->count > 0 && (x1 == x2 || y1 == y2)) {
        return basic_refuse_at(call, x1 == x2 ? 5 : 6);
    }
    bool is_downward = basic_number_at(call, 0) != 0;
    screen->has_window = call->count > 0;
    screen->window[0] = fmin(x1, x2);
    screen->window[2] = fmax(x1, x2);
    screen->window[is_downward ? 1 : 3] = fmin(y1, y2);
    screen->window[is_downward ? 3 : 1] = fmax(y1, y2);
    place_axes(screen);
    return BASIC_GOES_ON;
}

static BasicStatus choose_view(const BasicCall *call, BasicScreen *screen) {
    BasicBox whole = {0, 0, screen->mode.width - 1, screen->mode.height - 1};
    BasicPixel corner = {0, 0}, other = {whole.right, whole.bottom};
    int fill = -1, border = -1;
    if (!basic_whole_at(call, 2, 0, whole.right, &corner.x) ||
        !basic_whole_at(call, 3, 0, whole.bottom, &corner.y) ||
        !basic_whole_at(call, 5, 0, whole.right, &other.x) ||
        !basic_whole_at(call, 6, 0, whole.bottom, &other.y) || !colour_at(call, 7, &fill) ||
        !colour_at(call, 8, &border)) {
        return BASIC_FAILED;
    }
    BasicBox box = basic_box_of(corner, other);
    screen->view = whole;
    if (fill >= 0) {
        charge(call, basic_fill(screen, box, fill));
    }
    if (border >= 0) {
        charge(call,
               basic_frame(screen,
                           (BasicBox){box.left - 1, box.top - 1, box.right + 1, box.bottom + 1},
                           border, BASIC_SOLID));
    }
    screen->view = box;
    screen->is_view_relative = basic_number_at(call, 0) == 0;
    place_axes(screen);
    return BASIC_GOES_ON;
}

static BasicStatus read_pixel(const BasicCall *call, const BasicScreen *screen) {
    BasicPixel pixel;
    return to_pixel(call, screen->across.origin + screen->across.scale * basic_number_at(call, 0),
                    screen->down.origin + screen->down.scale * basic_number_at(call, 1), &pixel)
               ? basic_give_number(call, basic_pixel_at(screen, pixel))
               : BASIC_FAILED;
}

static BasicStatus draw_from(const BasicCall *call, BasicScreen *screen, BasicPixel first) {
    BasicPixel second = first;
    int colour = call->word == BASIC_WORD_PSET ? screen->ink : 0;
    switch (call->word) {
    case BASIC_WORD_LINE: return draw_line(call, screen, first);
    case BASIC_WORD_CIRCLE: return draw_circle(call, screen, first);
    case BASIC_WORD_PAINT: return paint(call, screen, first);
    case BASIC_WORD_PUT: return basic_call_sprite(call, basic_box_of(first, first));
    case BASIC_WORD_GET:
        return point_at(call, POINT_SIZE, &second)
                   ? basic_call_sprite(call, basic_box_of(first, second))
                   : BASIC_FAILED;
    default:
        if (!colour_at(call, POINT_SIZE, &colour)) {
            return BASIC_FAILED;
        }
        screen->turtle.ink = colour;
        return charge(call, basic_plot(screen, first, colour));
    }
}

BasicStatus basic_call_picture(const BasicCall *call) {
    BasicScreen *screen = basic_printer_show(&call->machine->printer);
    if (screen->mode.width == 0) {
        return basic_fail(call->machine, N_("%s needs graphics: put SCREEN 12 before it"),
                          basic_word_info(call->word)->name);
    }
    BasicPixel first;
    switch (call->word) {
    case BASIC_WORD_DRAW: return basic_call_draw(call);
    case BASIC_WORD_POINT: return read_pixel(call, screen);
    case BASIC_WORD_WINDOW: return choose_window(call, screen);
    case BASIC_WORD_VIEW: return choose_view(call, screen);
    default: return point_at(call, 0, &first) ? draw_from(call, screen, first) : BASIC_FAILED;
    }
}
