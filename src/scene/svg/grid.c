/* A board. */
#include "base/fmath.h"
#include "scene/svg/pen.h"

#include <stdio.h>

enum { CELL_MAX_PX = 132, CELL_MIN_PX = 3, MARGIN_PX = 20, BORDER_PX = 2, NUMBER_PX = 16 };

static void draw_dark_cells(const Pen *pen) {
    const Grid *grid = &pen->panel->grid;
    double side = pen->piece_px;
    text_add(pen->out, "<path class=\"dark-cells\" d=\"");
    for (int row = 0; row < grid->rows; row++) {
        for (int column = (grid->rows - 1 - row) % 2; column < grid->columns; column += 2) {
            Point corner = pen_place(pen, (Point){column - 0.5, row - 0.5});
            text_printf(pen->out, "M%.0f %.0fh%.0fv%.0fh%.0fz", corner.x, corner.y, side, side,
                        -side);
        }
    }
    text_add(pen->out, "\"/>");
}

static void draw_rules(const Pen *pen) {
    Point low = pen->frame.low, high = pen->frame.high;
    text_add(pen->out, "<path class=\"cell-rules\" d=\"");
    for (int column = 1; column < pen->panel->grid.columns; column++) {
        text_printf(pen->out, "M%.0f %.0fV%.0f", low.x + column * pen->piece_px, low.y, high.y);
    }
    for (int row = 1; row < pen->panel->grid.rows; row++) {
        text_printf(pen->out, "M%.0f %.0fH%.0f", low.x, low.y + row * pen->piece_px, high.x);
    }
    text_add(pen->out, "\"/>");
}

static void draw_margins(const Pen *pen) {
    const Grid *grid = &pen->panel->grid;
    int every = (int)ceil(NUMBER_PX / pen->piece_px);
    char name[GRID_NAME_SIZE];
    for (int column = 0; column < grid->columns; column += every) {
        grid_column_name(pen->panel, column, name);
        Point at = {pen_place(pen, (Point){column, 0}).x, pen->frame.high.y + MARGIN_PX / 2.0};
        pen_text(pen->out, "tick", at, 0, name);
    }
    for (int number = 1; number <= grid->rows; number += every) {
        int row = grid->margin == MARGIN_CHESS_DOWN ? number - 1 : grid->rows - number;
        snprintf(name, sizeof name, "%d", grid_row_number(pen->panel, row));
        Point at = {MARGIN_PX / 2.0 - 1, pen_place(pen, (Point){0, row}).y};
        pen_text(pen->out, "tick", at, 0, name);
    }
}

static void draw_items(const Pen *pen, bool are_tints) {
    for (int i = 0; i < pen->panel->count; i++) {
        if ((pen->panel->items[i].kind == ITEM_TINT) == are_tints) {
            pen_draw_item(pen, &pen->panel->items[i]);
        }
    }
}

SvgSize svg_grid(Text *out, const Panel *panel, SvgSize room) {
    static const char *const STYLES[] = {"grid ruled", "grid checkered", "grid felt", "grid plain"};
    const Grid *grid = &panel->grid;
    double margin = grid->margin == MARGIN_NONE ? BORDER_PX : MARGIN_PX;
    double fitted = fmin((room.width - margin - BORDER_PX) / fmax(grid->columns, 1),
                         (room.height - margin - BORDER_PX) / fmax(grid->rows, 1));
    double side = floor(fmath_clamp(fitted, CELL_MIN_PX, CELL_MAX_PX));
    SvgSize board = {side * grid->columns, side * grid->rows};
    SvgSize size = {board.width + margin + BORDER_PX, board.height + margin + BORDER_PX};
    Point corner = {margin, BORDER_PX};
    Pen pen = {.out = out,
               .panel = panel,
               .origin = {corner.x + side / 2, corner.y + side / 2},
               .scale = {side, side},
               .piece_px = side,
               .frame = {corner, {corner.x + board.width, corner.y + board.height}}};
    pen_open(out, STYLES[grid->style], size);
    text_add(out, ">");
    pen_rect(out, "board", corner, board, 0);
    if (grid->style == GRID_CHECKERED) {
        draw_dark_cells(&pen);
    }
    draw_items(&pen, true);
    if (grid->style == GRID_LINES || grid->style == GRID_FELT) {
        draw_rules(&pen);
    }
    pen_rect(out, "board-edge", corner, board, 1);
    if (grid->margin != MARGIN_NONE) {
        draw_margins(&pen);
    }
    draw_items(&pen, false);
    text_add(out, "</svg>");
    return size;
}
