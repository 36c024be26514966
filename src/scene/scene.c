#include "scene/scene.h"

#include "base/fmath.h"
#include "base/memory.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void scene_free(Scene *scene) {
    for (int i = 0; i < scene->count; i++) {
        free(scene->panels[i].items);
        free(scene->panels[i].heaps);
        free(scene->panels[i].cells);
    }
    for (size_t i = 0; i < scene->block_count; i++) {
        free(scene->blocks[i]);
    }
    free(scene->panels);
    free(scene->blocks);
    *scene = (Scene){.lang = scene->lang};
}

static void *keep(Scene *scene, void *block) {
    scene->blocks = memory_reserve(scene->blocks, &scene->block_capacity, scene->block_count + 1,
                                   sizeof *scene->blocks);
    return scene->blocks[scene->block_count++] = block;
}

static const char *vformat(Scene *scene, const char *format, va_list arguments) {
    Text text = {0};
    text_vprintf(&text, tr(scene->lang, format), arguments);
    text_make_printable(&text);
    return text.bytes ? keep(scene, text.bytes) : "";
}

const char *scene_format(Scene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *string = vformat(scene, format, arguments);
    va_end(arguments);
    return string;
}

static Panel *open_panel(Scene *scene, const char *title, Panel panel) {
    scene->panels = memory_reserve(scene->panels, &scene->capacity, scene->count + 1, sizeof panel);
    panel.title = title ? scene_format(scene, "%s", tr(scene->lang, title)) : NULL;
    scene->panels[scene->count] = panel;
    return &scene->panels[scene->count++];
}

static Panel *last_panel(Scene *scene) {
    assert(scene->count > 0);
    return &scene->panels[scene->count - 1];
}

Panel *scene_grid(Scene *scene, const char *title, Grid grid) {
    return open_panel(scene, title, (Panel){.kind = PANEL_GRID, .grid = grid});
}

Panel *scene_map(Scene *scene, const char *title, Box box) {
    return open_panel(scene, title, (Panel){.kind = PANEL_MAP, .map.box = box});
}

Panel *scene_plot(Scene *scene, const char *title, const char *x_unit, const char *y_unit) {
    Map map = {.is_stretched = true,
               .x_unit = x_unit ? tr(scene->lang, x_unit) : "",
               .y_unit = y_unit ? tr(scene->lang, y_unit) : ""};
    return open_panel(scene, title, (Panel){.kind = PANEL_PLOT, .map = map});
}

static void widen(Box *box, Point point) {
    box->low = (Point){fmin(box->low.x, point.x), fmin(box->low.y, point.y)};
    box->high = (Point){fmax(box->high.x, point.x), fmax(box->high.y, point.y)};
}

/* A plot's box always holds y = 0. It may have no width or no height. */
static void fit_plot(Panel *plot, const Item *item) {
    const Point *points = item->points ? item->points : &item->at;
    int count = item->points ? item->point_count : 1;
    double margin = item->kind == ITEM_BARS ? item->size / 2 : 0;
    if (plot->count == 0 && count > 0) {
        plot->map.box.low.x = plot->map.box.high.x = points[0].x;
    }
    for (int i = 0; i < count; i++) {
        widen(&plot->map.box, (Point){points[i].x - margin, points[i].y});
        widen(&plot->map.box, (Point){points[i].x + margin, points[i].y});
    }
}

static Item *add_item(Scene *scene, Item item) {
    Panel *panel = last_panel(scene);
    assert(panel->kind == PANEL_GRID || panel->kind == PANEL_MAP || panel->kind == PANEL_PLOT);
    if (panel->kind == PANEL_PLOT) {
        fit_plot(panel, &item);
    }
    panel->items = memory_reserve(panel->items, &panel->capacity, panel->count + 1, sizeof item);
    panel->items[panel->count] = item;
    return &panel->items[panel->count++];
}

static Item *add_points(Scene *scene, const Point *points, int count, Item item) {
    static const Point NO_POINTS[1];
    item.points = count ? keep(scene, memory_copy(points, count * sizeof *points)) : NO_POINTS;
    item.point_count = count;
    return add_item(scene, item);
}

Item *scene_piece(Scene *scene, Point at, Shape shape, Role role) {
    Item item = {.kind = ITEM_PIECE, .at = at, .shape = shape, .role = role, .size = 1};
    return add_item(scene, item);
}

Item *scene_tint(Scene *scene, Point cell, Role role) {
    return add_item(scene, (Item){.kind = ITEM_TINT, .at = cell, .role = role});
}

Item *scene_line(Scene *scene, Point from, Point to, Role role) {
    return scene_path(scene, (Point[]){from, to}, 2, role);
}

Item *scene_path(Scene *scene, const Point *points, int count, Role role) {
    return add_points(scene, points, count, (Item){.kind = ITEM_LINE, .role = role});
}

Item *scene_area(Scene *scene, const Point *points, int count, Role role) {
    Item item = {.kind = ITEM_AREA, .role = role, .stroke = STROKE_FILLED};
    return add_points(scene, points, count, item);
}

Item *scene_box(Scene *scene, Box box, Role role) {
    Point corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    return scene_area(scene, corners, COUNT_OF(corners), role);
}

Item *scene_circle(Scene *scene, Point centre, double radius, Role role) {
    Item item = {
        .kind = ITEM_CIRCLE, .at = centre, .size = radius, .role = role, .stroke = STROKE_FILLED};
    return add_item(scene, item);
}

Item *scene_label(Scene *scene, Point at, Role role, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Item item = {
        .kind = ITEM_LABEL, .at = at, .role = role, .text = vformat(scene, format, arguments)};
    va_end(arguments);
    return add_item(scene, item);
}

Item *scene_bars(Scene *scene, const Point *tops, int count, double width, Role role) {
    return add_points(scene, tops, count, (Item){.kind = ITEM_BARS, .size = width, .role = role});
}

Item *scene_dots(Scene *scene, const Point *points, int count, Role role) {
    return add_points(scene, points, count, (Item){.kind = ITEM_DOTS, .role = role});
}

Heap *scene_heap(Scene *scene, int count, Shape shape, Role role) {
    if (scene->count == 0 || last_panel(scene)->kind != PANEL_HEAPS) {
        open_panel(scene, NULL, (Panel){.kind = PANEL_HEAPS});
    }
    Panel *panel = last_panel(scene);
    panel->heaps = memory_reserve(panel->heaps, &panel->capacity, panel->count + 1, sizeof(Heap));
    panel->heaps[panel->count] = (Heap){.count = count, .shape = shape, .role = role};
    return &panel->heaps[panel->count++];
}

Panel *scene_table(Scene *scene, const char *title, int columns) {
    return open_panel(scene, title, (Panel){.kind = PANEL_TABLE, .columns = columns});
}

Cell *scene_cell(Scene *scene, const char *format, ...) {
    Panel *panel = last_panel(scene);
    assert(panel->kind == PANEL_TABLE);
    panel->cells = memory_reserve(panel->cells, &panel->capacity, panel->count + 1, sizeof(Cell));
    va_list arguments;
    va_start(arguments, format);
    panel->cells[panel->count] = (Cell){.text = vformat(scene, format, arguments)};
    va_end(arguments);
    return &panel->cells[panel->count++];
}

Gauge *scene_gauge(Scene *scene, Gauge gauge, double value) {
    gauge.label = tr(scene->lang, gauge.label);
    gauge.unit = tr(scene->lang, gauge.unit);
    gauge.value = value;
    return &open_panel(scene, NULL, (Panel){.kind = PANEL_GAUGE, .gauge = gauge})->gauge;
}

Panel *scene_digits(Scene *scene, const char *title, const char *digits) {
    Panel panel = {.kind = PANEL_DIGITS, .text = scene_format(scene, "%s", digits)};
    return open_panel(scene, title, panel);
}

Panel *scene_say(Scene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Panel panel = {.kind = PANEL_NOTE, .text = vformat(scene, format, arguments)};
    va_end(arguments);
    return open_panel(scene, NULL, panel);
}

bool item_is_in_legend(const Panel *panel, const Item *item) {
    return panel->kind == PANEL_PLOT && item->text && *item->text &&
           (item->kind == ITEM_LINE || item->kind == ITEM_BARS || item->kind == ITEM_DOTS);
}

int item_pips(const Item *item) {
    const char *text = item->text;
    bool has_pips =
        item->shape == SHAPE_DIE && text && text[0] >= '1' && text[0] <= '6' && !text[1];
    return has_pips ? text[0] - '0' : 0;
}

const Gauge *scene_find_gauge(const Scene *scene, const char *id) {
    for (int i = 0; i < scene->count; i++) {
        if (scene->panels[i].kind == PANEL_GAUGE && strcmp(scene->panels[i].gauge.id, id) == 0) {
            return &scene->panels[i].gauge;
        }
    }
    return NULL;
}

void gauge_print(Text *out, const Gauge *gauge) {
    if (gauge->reading) {
        text_add(out, gauge->reading);
    } else if (gauge->style == GAUGE_LAMP) {
        text_add(out, tr(out->lang, gauge->value ? NC_("lamp", "on") : NC_("lamp", "off")));
    } else {
        bool shows_zero = fabs(gauge->value) * fmath_pow10(gauge->decimals) <= 0.5;
        text_printf(out, "%.*f", gauge->decimals, shows_zero ? 0 : gauge->value);
        if (gauge->unit) {
            text_printf(out, "%s%s", strncmp(gauge->unit, "°", strlen("°")) == 0 ? "" : " ",
                        gauge->unit);
        }
    }
}

char *grid_column_name(const Panel *panel, int column, char name[GRID_NAME_SIZE]) {
    if (panel->grid.margin == MARGIN_OWN) {
        snprintf(name, GRID_NAME_SIZE, "%d",
                 panel->numbers.left +
                     (panel->numbers.right < panel->numbers.left ? -column : column));
    } else if (panel->grid.margin == MARGIN_NUMBERS || panel->grid.columns > 'z' - 'a' + 1) {
        snprintf(name, GRID_NAME_SIZE, "%d", column + 1);
    } else {
        snprintf(name, GRID_NAME_SIZE, "%c", 'a' + column);
    }
    return name;
}

int grid_row_number(const Panel *panel, int row) {
    if (panel->grid.margin == MARGIN_OWN) {
        return panel->numbers.top + (panel->numbers.bottom < panel->numbers.top ? -row : row);
    }
    return panel->grid.margin == MARGIN_CHESS_DOWN ? row + 1 : panel->grid.rows - row;
}
