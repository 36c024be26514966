/* The items of a grid, a map or a plot. */
#include "base/fmath.h"
#include "scene/svg/pen.h"

enum { ARROW_PX = 10, TOUCH_RADIUS_PX = 15, LABEL_HALF_HEIGHT_PX = 8 };

static const char *const STROKES[] = {"solid", "dashed", "thick", "filled", "hatched"};

/* Whether the grid has another item of a kind in the same cell; for a tint, with the same spot. */
static bool shares_cell(const Pen *pen, const Item *item, ItemKind kind) {
    for (int i = 0; pen->panel->kind == PANEL_GRID && i < pen->panel->count; i++) {
        const Item *other = &pen->panel->items[i];
        if (other->kind == kind && other->at.x == item->at.x && other->at.y == item->at.y &&
            (kind != ITEM_TINT || other->spot == item->spot)) {
            return true;
        }
    }
    return false;
}

static bool has_face(Shape shape) {
    return shape == SHAPE_DISC || shape == SHAPE_SQUARE || shape == SHAPE_STONE ||
           shape == SHAPE_COIN || shape == SHAPE_DIE || shape == SHAPE_WAGON;
}

/* A plain shape bears its text; a figure has it as a caption, which spares the drawing. */
static void draw_inscription(const Pen *pen, const Item *item, double size_px) {
    double letters = fmax(pen_text_width(item->text) / PEN_CHARACTER_PX, 1);
    double fitted_px = size_px * fmin(0.46, 1.02 / letters);
    bool is_grid = pen->panel->kind == PANEL_GRID;
    if (item_pips(item)) {
        text_printf(pen->out, "<use href=\"#shape-pips-%d\" transform=\"scale(%.3f)\"/>",
                    item_pips(item), size_px / 100);
    } else if (item->shape == SHAPE_NONE || item->shape == SHAPE_RING) {
        pen_text(pen->out, "bare", (Point){0, 0}, fmax(fitted_px, is_grid ? 7 : 12), item->text);
    } else if (item->shape == SHAPE_CARD && letters <= 6) {
        pen_text(pen->out, "on-card", (Point){0, 0}, size_px * fmin(0.5, 0.66 / letters),
                 item->text);
    } else if (has_face(item->shape) && (is_grid || fitted_px >= 7)) {
        pen_text(pen->out, "on-face", (Point){0, 0}, fitted_px, item->text);
    } else if (is_grid) {
        Point corner = {0.34 * pen->piece_px, 0.34 * pen->piece_px};
        pen_text(pen->out, "caption", corner, fmax(0.26 * pen->piece_px, 9), item->text);
    } else {
        double below = item->shape == SHAPE_DOT ? size_px / 5 : size_px / 2;
        pen_text(pen->out, "caption", (Point){0, below + LABEL_HALF_HEIGHT_PX}, 0, item->text);
    }
}

/* Large enough for a finger, unless another spot is too near for that. */
static double halo_radius(const Pen *pen, const Item *item) {
    if (pen->panel->kind == PANEL_GRID) {
        return 0.47 * pen->piece_px;
    }
    double radius = fmax(0.56 * pen->piece_px * item->size, TOUCH_RADIUS_PX);
    for (const Item *other = pen->panel->items; other < pen->panel->items + pen->panel->count;
         other++) {
        if (other->kind == ITEM_PIECE && other->spot && other->spot != item->spot) {
            double apart = fmath_hypot((other->at.x - item->at.x) * pen->scale.x,
                                       (other->at.y - item->at.y) * pen->scale.y);
            radius = apart > 0 && apart < 2 * radius ? apart / 2 : radius;
        }
    }
    return radius;
}

static void draw_piece(const Pen *pen, const Item *item) {
    Point at = pen_place(pen, item->at);
    double size_px = pen->piece_px * item->size;
    pen_open_group(pen->out, "piece", item->role, item->spot);
    if (item->key) {
        text_printf(pen->out, " data-key=\"%d\"", item->key);
    }
    if (item->is_goal) {
        text_printf(pen->out, " data-goal=\"%.6f %.6f\"", item->at.x, item->at.y);
    }
    text_printf(pen->out, " transform=\"translate(%.1f %.1f)\">", at.x, at.y);
    if (item->spot && !shares_cell(pen, item, ITEM_TINT)) {
        text_printf(pen->out, "<circle class=\"halo\" r=\"%.1f\"/>", halo_radius(pen, item));
    }
    pen_shape(pen->out, item->shape, size_px, item->angle_deg);
    if (item->text) {
        draw_inscription(pen, item, size_px);
    }
}

static void draw_tint(const Pen *pen, const Item *item) {
    Point at = pen_place(pen, item->at);
    double side = pen->piece_px;
    pen_open_group(pen->out, "tint", item->role, item->spot);
    text_add(pen->out, ">");
    pen_rect(pen->out, "wash", (Point){at.x - side / 2, at.y - side / 2}, (SvgSize){side, side}, 0);
    if (!item->spot) {
        return;
    }
    if (shares_cell(pen, item, ITEM_PIECE) || shares_cell(pen, item, ITEM_LABEL)) {
        pen_rect(pen->out, "halo", (Point){at.x - side / 2 + 2, at.y - side / 2 + 2},
                 (SvgSize){side - 4, side - 4}, side / 9);
    } else {
        text_printf(pen->out, "<circle class=\"target\" cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"/>", at.x,
                    at.y, fmin(side / 7, 10));
    }
}

/* Leaves out the points that fall on the one before, as most of a long plot's do. */
static void add_points(const Pen *pen, const Item *item) {
    Point last = {0};
    for (int i = 0; i < item->point_count; i++) {
        Point at = pen_place(pen, item->points[i]);
        if (i > 0 && i < item->point_count - 1 && fabs(at.x - last.x) + fabs(at.y - last.y) < 0.6) {
            continue;
        }
        const char *command = i == 0 || item->kind == ITEM_DOTS ? "M" : "L";
        text_printf(pen->out, "%s%.1f %.1f%s", command, at.x, at.y,
                    item->kind == ITEM_DOTS ? "h.01" : "");
        last = at;
    }
}

static void add_bars(const Pen *pen, const Item *item) {
    double width = fabs(item->size * pen->scale.x);
    width = fmax(width > 5 ? width - 1 : width, 1);
    for (int i = 0; i < item->point_count; i++) {
        Point top = pen_place(pen, item->points[i]);
        text_printf(pen->out, "M%.1f %.1fh%.1fV%.1fh%.1fz", top.x - width / 2, top.y, width,
                    pen_place(pen, (Point){0, 0}).y, -width);
    }
}

static void draw_outline(const Pen *pen, const Item *item, const char *classes) {
    if (item->kind == ITEM_CIRCLE) {
        Point at = pen_place(pen, item->at);
        text_printf(
            pen->out, "<ellipse class=\"%s\" cx=\"%.1f\" cy=\"%.1f\" rx=\"%.1f\" ry=\"%.1f\"/>",
            classes, at.x, at.y, fabs(item->size * pen->scale.x), fabs(item->size * pen->scale.y));
        return;
    }
    text_printf(pen->out, "<path class=\"%s\" d=\"", classes);
    (item->kind == ITEM_BARS ? add_bars : add_points)(pen, item);
    text_add(pen->out, item->kind == ITEM_AREA && item->point_count ? "z\"/>" : "\"/>");
}

static void draw_arrow(const Pen *pen, const Item *item) {
    Point tip = pen_place(pen, item->points[item->point_count - 1]);
    for (int i = item->point_count - 2; i >= 0; i--) {
        Point from = pen_place(pen, item->points[i]);
        double length = fmath_hypot(tip.x - from.x, tip.y - from.y);
        if (length > 1) {
            double size = item->stroke == STROKE_THICK ? 1.4 * ARROW_PX : ARROW_PX;
            text_printf(pen->out,
                        "<path class=\"arrow\" d=\"M.3 0L-.8 .45-.55 0-.8-.45z\" "
                        "transform=\"translate(%.1f %.1f) rotate(%.1f) scale(%.0f)\"/>",
                        tip.x, tip.y, atan2_deg(tip.y - from.y, tip.x - from.x), size);
            return;
        }
    }
}

static void draw_figure(const Pen *pen, const Item *item) {
    bool is_line = item->kind == ITEM_LINE;
    pen_open_group(pen->out, is_line ? "line" : "area", item->role, item->spot);
    text_add(pen->out, ">");
    if (item->kind == ITEM_BARS || item->kind == ITEM_DOTS) {
        const char *dots = item->point_count > 400 ? "dots fine" : "dots";
        draw_outline(pen, item, item->kind == ITEM_BARS ? "bars" : dots);
        return;
    }
    if (item->spot) {
        draw_outline(pen, item, is_line ? "halo along" : "halo");
    }
    Stroke stroke = is_line && item->stroke >= STROKE_FILLED ? STROKE_SOLID : item->stroke;
    draw_outline(pen, item, STROKES[stroke]);
    if (stroke == STROKE_HATCHED) {
        draw_outline(pen, item, "hatching");
    }
    if (is_line && item->has_arrow && item->point_count > 1) {
        draw_arrow(pen, item);
    }
}

/* A label whose place is in the picture is moved until all of it is. */
static void draw_label(const Pen *pen, const Item *item) {
    Point at = pen_place(pen, item->at), low = pen->frame.low, high = pen->frame.high;
    if (at.x >= low.x - 1 && at.x <= high.x + 1 && at.y >= low.y - 1 && at.y <= high.y + 1) {
        double half = fmin(pen_text_width(item->text) * 0.46 + 2, (high.x - low.x) / 2);
        at.x = fmath_clamp(at.x, low.x + half, high.x - half);
        at.y = fmath_clamp(at.y, low.y + LABEL_HALF_HEIGHT_PX, high.y - LABEL_HALF_HEIGHT_PX);
    }
    pen_open_group(pen->out, "label", item->role, item->spot);
    text_add(pen->out, ">");
    if (item->spot) {
        SvgSize size = {pen_text_width(item->text) + 12, 2 * TOUCH_RADIUS_PX};
        pen_rect(pen->out, "halo", (Point){at.x - size.width / 2, at.y - size.height / 2}, size, 6);
    }
    pen_text(pen->out, "bare", at, 0, item->text);
}

void pen_draw_item(const Pen *pen, const Item *item) {
    switch (item->kind) {
    case ITEM_PIECE: draw_piece(pen, item); break;
    case ITEM_TINT: draw_tint(pen, item); break;
    case ITEM_LABEL: draw_label(pen, item); break;
    default: draw_figure(pen, item); break;
    }
    text_add(pen->out, "</g>");
}
