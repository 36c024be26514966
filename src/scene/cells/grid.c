/* Boards. Cells are as large as the room allows; a board too large for cells is drawn in dots. */
#include "scene/cells/panels.h"

#include "scene/cells/pieces.h"
#include "scene/cells/surface.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* The inside of a cell, and whether a row and a column stand between cells. */
typedef struct {
    int width, height, gap;
} CellForm;

static const CellForm FORMS[] = {{11, 5, 1}, {7, 3, 1}, {7, 3, 0}, {3, 1, 1},
                                 {3, 1, 0},  {2, 1, 0}, {1, 1, 0}};

typedef struct {
    const Panel *panel;
    const Look *look;
    CellForm cell; /* all zeros where it is drawn in dots */
    int margin;    /* the columns of the row numbers */
    Size size;     /* of the board itself */
    bool has_title, has_letter_row;
} Board;

static int widest_face(const Panel *panel, const Look *look) {
    int widest = 1;
    Text face = {0};
    for (const Item *item = panel->items; item && item < panel->items + panel->count; item++) {
        if (item->kind == ITEM_PIECE && item->text) {
            text_clear(&face);
            piece_print(&face, item, look);
            widest = max_int(widest, string_width(text_string(&face)));
        } else if (item->kind == ITEM_LABEL) {
            widest = max_int(widest, string_width(item->text));
        }
    }
    text_free(&face);
    return widest;
}

static Size whole_size(const Board *board) {
    return (Size){board->margin + board->size.width,
                  board->has_title + board->size.height + board->has_letter_row};
}

static bool try_form(Board *board, CellForm cell, Size room) {
    Grid grid = board->panel->grid;
    bool has_margin = grid.margin != MARGIN_NONE;
    board->cell = cell;
    board->size = (Size){grid.columns * (cell.width + cell.gap) + cell.gap,
                         grid.rows * (cell.height + cell.gap) + cell.gap};
    /* When rows are short, the letters stand on the bottom border, and the title goes. */
    board->has_letter_row = has_margin && (!cell.gap || board->size.height < room.height);
    board->has_title =
        title_rows(board->panel) && board->size.height + board->has_letter_row < room.height;
    return size_fits(whole_size(board), room);
}

static Board plan_board(const Panel *panel, Size room, const Look *look) {
    Grid grid = panel->grid;
    Board board = {.panel = panel, .look = look};
    board.margin =
        grid.margin == MARGIN_NONE
            ? 0
            : 1 + (int)max_int(snprintf(NULL, 0, "%d", grid_row_number(panel, 0)),
                               snprintf(NULL, 0, "%d", grid_row_number(panel, grid.rows - 1)));
    for (int face = widest_face(panel, look); face > 0;
         face = face > 1 ? min_int(face - 1, 4) : 0) {
        for (int i = look->is_large ? 0 : 1; i < COUNT_OF(FORMS); i++) {
            CellForm cell = FORMS[i];
            bool needs_gap = cell.height > 1 && grid.style != GRID_CHECKERED;
            cell.width = max_int(cell.width, face + (face > 1 && !cell.gap));
            if ((cell.gap || !needs_gap) && try_form(&board, cell, room)) {
                return board;
            }
        }
    }
    if (look->is_large && room.height >= 3 && room.width >= 4 &&
        (grid.rows >= CELLS_HEIGHT || grid.columns > CELLS_WIDTH / 2)) {
        double scale = fmin((room.width - 2.0) / 2 / grid.columns, (room.height - 2.0) / grid.rows);
        Size size = {(int)(2 * scale * grid.columns) + 2, (int)(scale * grid.rows) + 2};
        size = (Size){max_int(size.width, 4), max_int(size.height, 3)};
        return (Board){.panel = panel, .look = look, .size = size};
    }
    return board;
}

Fit grid_panel_fit(const Panel *panel, Size room, const Look *look) {
    Board board = plan_board(panel, room, look);
    Fit fit = {whole_size(&board), sqrt((double)board.size.width * board.size.height), false};
    fit.quality *= board.cell.width ? 1 : 0.3;
    fit.quality *= board.has_title == title_rows(panel) ? 1 : 0.95;
    fit.quality *= board.has_letter_row || !board.margin ? 1 : 0.95;
    if (board.has_title) {
        fit.size.width = clamp_int(string_width(panel->title), fit.size.width, room.width);
    }
    return fit;
}

static Rect inside_of(const Board *board, int column, int row) {
    CellForm cell = board->cell;
    return (Rect){cell.gap + column * (cell.width + cell.gap),
                  cell.gap + row * (cell.height + cell.gap), cell.width, cell.height};
}

static bool has_lines(const Board *board) {
    GridStyle style = board->panel->grid.style;
    return board->cell.gap && style != GRID_PLAIN &&
           (style != GRID_CHECKERED || !board->look->has_grounds);
}

/* Without lines, a square's colour reaches the middle of the gaps. A tint stays out of their
 * corners, where a glyph would need three colours. */
static void tint_cell(Surface *surface, const Board *board, Rect inside, int ground) {
    int reach = has_lines(board) ? 0 : board->cell.gap;
    int side = ground < ROLE_COUNT ? 0 : reach;
    Rect quarters = {2 * inside.x - side, 2 * inside.y - reach, 2 * (inside.width + side),
                     2 * (inside.height + reach)};
    surface_tint(surface, quarters, ground);
}

static void draw_lines(Canvas canvas, const Board *board) {
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++) {
            bool is_down = x % (board->cell.width + 1) == 0;
            bool is_across = y % (board->cell.height + 1) == 0;
            int corner =
                3 * ((y > 0) + (y == canvas.height - 1)) + (x > 0) + (x == canvas.width - 1);
            uint32_t code = !is_across ? U'│' : !is_down ? U'─' : U"┌┬┐├┼┤└┴┘"[corner];
            if ((is_down || is_across) && canvas_at(canvas, x, y)->code == ' ') {
                canvas_put(canvas, x, y, code, (Pen){.role = ROLE_FAINT});
            }
        }
    }
}

static bool is_dark(const Board *board, int column, int row) {
    Grid grid = board->panel->grid;
    return grid.style == GRID_CHECKERED && (column + grid.rows - 1 - row) % 2 == 0;
}

/* A dot shows an empty cell where no line or colour does. */
static void dot_empty_cell(Canvas canvas, const Board *board, int column, int row) {
    GridStyle style = board->panel->grid.style;
    bool needs_dot = style == GRID_CHECKERED
                         ? is_dark(board, column, row) && !board->look->has_grounds
                         : style != GRID_PLAIN && !board->cell.gap;
    Rect inside = inside_of(board, column, row);
    int x = inside.x + (inside.width - 1) / 2;
    int y = inside.y + inside.height / 2;
    if (needs_dot && canvas_at(canvas, x, y)->code == ' ') {
        canvas_put(canvas, x, y, U'·', (Pen){.role = ROLE_FAINT});
    }
}

static uint32_t tint_glyph(Role role) {
    switch (role) {
    case ROLE_GOOD: return '+';
    case ROLE_BAD: return U'×';
    case ROLE_WARNING: return '\'';
    case ROLE_HINT: return '*';
    case ROLE_AIM: return ':';
    case ROLE_WATER: return '~';
    case ROLE_ROCK:
    case ROLE_BLACK: return U'▓';
    default: return U'░';
    }
}

static void draw_tint(Surface *surface, const Board *board, Rect inside, Role role) {
    if (board->look->has_grounds) {
        tint_cell(surface, board, inside, role);
        return;
    }
    uint32_t code = tint_glyph(role);
    bool is_solid = code >= U'░' || role == ROLE_WATER;
    for (int y = 0; y < inside.height; y++) {
        for (int x = 0; x < inside.width; x++) {
            bool is_corner =
                (x == 0 || x == inside.width - 1) && (y == 0 || y == inside.height - 1);
            if (is_solid || is_corner) {
                canvas_put(surface->canvas, inside.x + x, inside.y + y, code, (Pen){.role = role});
            }
        }
    }
}

static void give_spot(Canvas cell, int spot) {
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < cell.width; x++) {
            canvas_at(cell, x, y)->pen.spot = spot;
        }
    }
    canvas_at(cell, (cell.width - 1) / 2, cell.height / 2)->pen.style |= STYLE_ANCHOR;
}

static void draw_in_cell(Surface *surface, const Board *board, const Item *item) {
    Point at = {round(item->at.x), round(item->at.y)};
    Grid grid = board->panel->grid;
    if (!(at.x >= 0 && at.x < grid.columns && at.y >= 0 && at.y < grid.rows)) {
        return;
    }
    Rect inside = inside_of(board, (int)at.x, (int)at.y);
    Canvas cell = canvas_part(surface->canvas, inside);
    Look look = *board->look;
    bool is_card = item->shape >= SHAPE_CARD && item->shape <= SHAPE_DIE;
    look.has_grounds &= is_card || grid.style == GRID_CHECKERED || grid.style == GRID_FELT;
    Item piece = *item;
    piece.spot = 0;
    if (item->kind == ITEM_TINT) {
        if (item->role != ROLE_INK) {
            draw_tint(surface, board, inside, item->role);
        }
    } else if (cell.height < 3 || !piece_draw_large(cell, &piece, &look)) {
        int middle = (cell.width - 1) / 2;
        /* In a tall cell, a second thing goes to the corner and leaves the first alone. */
        bool is_taken = cell.height > 1 && canvas_at(cell, middle, cell.height / 2)->code != ' ';
        bool moves = is_taken && item->shape == SHAPE_NONE;
        piece_draw_line(cell, moves ? 0 : middle, moves ? 0 : cell.height / 2, &piece, &look);
    }
    if (item->spot) {
        give_spot(cell, item->spot);
    }
}

static void draw_cells(Canvas canvas, const Board *board) {
    const Panel *panel = board->panel;
    Grid grid = panel->grid;
    CellForm cell = board->cell;
    Surface surface = surface_begin(canvas, grid.style == GRID_FELT ? GROUND_FELT : ROLE_INK,
                                    board->look->has_grounds);
    surface.scale =
        (Point){DOTS_ACROSS * (cell.width + cell.gap), DOTS_DOWN * (cell.height + cell.gap)};
    surface.origin = (Point){DOTS_ACROSS * (cell.gap + cell.width / 2.0) - 0.5,
                             DOTS_DOWN * (cell.gap + cell.height / 2.0) - 0.5};
    for (int i = 0; grid.style == GRID_CHECKERED && i < grid.columns * grid.rows; i++) {
        bool is_shaded = is_dark(board, i % grid.columns, i / grid.columns);
        tint_cell(&surface, board, inside_of(board, i % grid.columns, i / grid.columns),
                  is_shaded ? GROUND_DARK : GROUND_LIGHT);
    }
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < panel->count; i++) {
            ItemKind kind = panel->items[i].kind;
            if (pass == 0 ? kind == ITEM_TINT : kind == ITEM_PIECE || kind == ITEM_LABEL) {
                draw_in_cell(&surface, board, &panel->items[i]);
            } else if (pass == 0) {
                surface_item(&surface, &panel->items[i]);
            }
        }
    }
    if (has_lines(board)) {
        draw_lines(canvas, board);
    }
    for (int i = 0; i < grid.columns * grid.rows; i++) {
        dot_empty_cell(canvas, board, i % grid.columns, i / grid.columns);
    }
    surface_finish(&surface);
}

static void draw_margins(Canvas canvas, const Board *board) {
    Grid grid = board->panel->grid;
    Pen pen = {.role = ROLE_FAINT};
    for (int row = 0; row < grid.rows; row++) {
        Rect inside = inside_of(board, 0, row);
        canvas_printf(canvas, 0, inside.y + inside.height / 2, pen, "%*d", board->margin - 1,
                      grid_row_number(board->panel, row));
    }
    int y = board->size.height - !board->has_letter_row;
    if (!has_lines(board)) {
        canvas_fill(canvas, (Rect){0, y, canvas.width, 1}, ' ', pen);
    }
    char name[GRID_NAME_SIZE];
    size_t widest =
        max_int((int64_t)strlen(grid_column_name(board->panel, 0, name)),
                (int64_t)strlen(grid_column_name(board->panel, grid.columns - 1, name)));
    bool is_crowded = widest > 1 && board->cell.width + board->cell.gap <= (int)widest;
    for (int column = 0; column < grid.columns; column++) {
        Rect inside = inside_of(board, column, 0);
        int x = board->margin + inside.x + (inside.width - 1) / 2;
        grid_column_name(board->panel, column, name);
        if (!is_crowded || column == 0 || column % 5 == 4) {
            canvas_text(canvas, x - (name[1] != '\0'), y, name, pen);
        }
    }
}

static void draw_in_dots(Canvas canvas, const Board *board) {
    const Panel *panel = board->panel;
    canvas_frame(canvas, (Rect){0, 0, board->size.width, board->size.height}, panel->title);
    Canvas inner = canvas_part(canvas, (Rect){1, 1, board->size.width - 2, board->size.height - 2});
    Surface surface = surface_begin(inner, ROLE_INK, board->look->has_grounds);
    surface.scale = (Point){(double)DOTS_ACROSS * inner.width / panel->grid.columns,
                            (double)DOTS_DOWN * inner.height / panel->grid.rows};
    surface.origin = (Point){surface.scale.x / 2, surface.scale.y / 2};
    for (int i = 0; i < panel->count; i++) {
        const Item *item = &panel->items[i];
        Point dot = surface_project(&surface, item->at);
        int x;
        int y;
        if (item->kind == ITEM_TINT && item->role != ROLE_INK) {
            dots_put(inner, dot, item->role);
        } else if (item->kind == ITEM_PIECE && surface_cell(&surface, dot, &x, &y)) {
            Pen pen = {.role = item->role, .style = STYLE_BOLD};
            canvas_put(inner, x, y, piece_glyph(item, board->look), pen);
        }
        surface_item(&surface, item);
    }
    surface_finish(&surface);
}

void grid_panel_draw(Canvas canvas, const Panel *panel, const Look *look) {
    Board board = plan_board(panel, (Size){canvas.width, canvas.height}, look);
    if (!board.cell.width) {
        draw_in_dots(canvas, &board);
    } else if (size_fits(whole_size(&board), (Size){canvas.width, canvas.height})) {
        canvas = board.has_title ? title_take(canvas, panel) : canvas;
        Rect place = {board.margin, 0, board.size.width, board.size.height};
        draw_cells(canvas_part(canvas, place), &board);
        if (board.margin) {
            draw_margins(canvas, &board);
        }
    }
}
