#include "workshop/chart/layout.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"

#include <stdio.h>
#include <stdlib.h>

/* A cell holds a character, or else these bits for the lines that meet in it. */
enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, STROKES = 16 };
enum { LANE = 2, STUB = 7, TAG_ROOM = 9 };

typedef struct {
    Caption caption;
    int half, mouth, top, bottom;
} Box;

typedef struct {
    const Chart *chart;
    const ChartLayout *layout;
    const ChartColumn *column;
    Box *boxes;
    int half, spine, width, height;
    uint32_t *cells;
} Sheet;

static uint32_t *cell_at(Sheet *sheet, int x, int y) {
    return &sheet->cells[y * sheet->width + clamp_int(sheet->spine + x, 0, sheet->width - 1)];
}

static void put(Sheet *sheet, int x, int y, const char *string) {
    for (uint32_t letter; (letter = utf8_next(&string)); x++) {
        *cell_at(sheet, x, y) = letter == '\t' ? ' ' : letter;
    }
}

static void stroke(Sheet *sheet, int x, int y, int to_x, int to_y) {
    int dx = (to_x > x) - (to_x < x), dy = (to_y > y) - (to_y < y);
    uint32_t forth = dx > 0 ? RIGHT : dx < 0 ? LEFT : dy > 0 ? DOWN : UP;
    uint32_t back = dx ? forth ^ (LEFT | RIGHT) : forth ^ (UP | DOWN);
    while (x != to_x || y != to_y) {
        *cell_at(sheet, x, y) |= forth;
        *cell_at(sheet, x += dx, y += dy) |= back;
    }
}

static void put_tag(Sheet *sheet, int x, int y, int block, bool is_centred) {
    char tag[16];
    int size = snprintf(tag, sizeof tag, "(%s)", sheet->chart->blocks[block].label);
    put(sheet, is_centred ? x - size / 2 : x, y, tag);
}

static void measure(Sheet *sheet) {
    int y = 0;
    sheet->half = 0;
    for (int row = 0; row < sheet->column->count; row++) {
        const ChartRow *here = &sheet->column->rows[row];
        const ChartBlock *block = &sheet->chart->blocks[here->block];
        Box *box = &sheet->boxes[row];
        box->caption = chart_caption(block);
        box->half = (int)max_int(box->caption.width / 2 + 2, utf8_length(block->label) + 3);
        box->mouth = y + here->is_tagged;
        box->top = box->mouth + (row > 0);
        box->bottom = box->top + box->caption.height + 1;
        y = box->bottom + 1;
        int half = box->half + 2;
        for (int way = 0; way < 2; way++) {
            Route route = here->routes[way];
            if (route.is_aside) {
                half = box->half + STUB + (route.kind == ROUTE_TAG) * TAG_ROOM;
            } else if (route.kind != ROUTE_DOWN || block->words[way]) {
                y += route.kind != ROUTE_NONE;
            }
        }
        sheet->half = (int)max_int(sheet->half, half);
    }
    sheet->height = y;
    sheet->spine = sheet->half + sheet->column->lanes[0] * LANE;
    sheet->width = sheet->spine + sheet->half + sheet->column->lanes[1] * LANE + 2;
}

static void stroke_way(Sheet *sheet, int row, int way) {
    Route route = sheet->column->rows[row].routes[way];
    int to = sheet->chart->blocks[sheet->column->rows[row].block].ways[way];
    const Box *box = &sheet->boxes[row];
    int x = route.is_aside ? route.side * box->half : 0;
    int y = route.is_aside ? box->top + 1 : box->bottom + 1;
    if (!route.is_aside) {
        stroke(sheet, 0, box->bottom, 0, route.kind == ROUTE_DOWN ? box[1].mouth : y);
    }
    if (route.kind == ROUTE_LANE) {
        int lane = route.side * (sheet->half + route.depth * LANE);
        int mouth = sheet->boxes[sheet->layout->row_of[to]].mouth;
        stroke(sheet, x, y, lane, y);
        stroke(sheet, lane, y, lane, mouth);
        stroke(sheet, lane, mouth, 0, mouth);
    } else if (route.kind == ROUTE_TAG && route.is_aside) {
        stroke(sheet, x, y, x + STUB, y);
    }
}

static void letter_way(Sheet *sheet, int row, int way) {
    Route route = sheet->column->rows[row].routes[way];
    const ChartBlock *block = &sheet->chart->blocks[sheet->column->rows[row].block];
    const Box *box = &sheet->boxes[row];
    const char *word = block->words[way] ? tr(sheet->chart->lang, block->words[way]) : "";
    int to = block->ways[way], y = route.is_aside ? box->top + 1 : box->bottom + 1;
    int from = route.is_aside ? box->half + 1 : route.kind == ROUTE_TAG ? 5 : 2;
    put(sheet, route.side > 0 ? from : 1 - from - utf8_length(word), y, word);
    if (route.kind == ROUTE_TAG) {
        put_tag(sheet, route.is_aside ? box->half + STUB : 0, y, to, !route.is_aside);
    } else if (route.kind == ROUTE_LANE) {
        put(sheet, route.side, sheet->boxes[sheet->layout->row_of[to]].mouth,
            route.side > 0 ? "◄" : "►");
    }
}

static void letter_block(Sheet *sheet, int row) {
    /* The corners of the top, the sides, and the corners of the bottom. */
    static const char *const FRAMES[][6] = {
        [FIGURE_START] = {"╭", "╮", "│", "│", "╰", "╯"},
        [FIGURE_END] = {"╭", "╮", "│", "│", "╰", "╯"},
        [FIGURE_ACTION] = {"┌", "┐", "│", "│", "└", "┘"},
        [FIGURE_DIALOGUE] = {"┌", "┐", "/", "/", "└", "┘"},
        [FIGURE_CALL] = {"╓", "╖", "║", "║", "╙", "╜"},
        [FIGURE_TEST] = {"/", "\\", "<", ">", "\\", "/"},
        [FIGURE_LOOP] = {"/", "\\", "│", "│", "\\", "/"},
    };
    const ChartRow *here = &sheet->column->rows[row];
    const ChartBlock *block = &sheet->chart->blocks[here->block];
    Box *box = &sheet->boxes[row];
    for (int y = box->top; y <= box->bottom; y++) {
        const char *const *signs =
            FRAMES[block->figure] + 2 * (y > box->top) + 2 * (y == box->bottom);
        put(sheet, -box->half, y, signs[0]);
        put(sheet, box->half, y, signs[1]);
    }
    char *rest = box->caption.text.bytes;
    for (int y = box->top + 1; y < box->bottom; y++) {
        put(sheet, -box->caption.width / 2, y, cut_line(&rest));
    }
    if (row > 0) {
        put(sheet, 2 - box->half, box->top, block->label);
    }
    if (here->is_tagged) {
        put_tag(sheet, 0, box->mouth - 1, here->block, true);
    }
}

static void draw(Sheet *sheet) {
    const ChartRow *rows = sheet->column->rows;
    for (int row = 0; row < sheet->column->count; row++) {
        const Box *box = &sheet->boxes[row];
        stroke(sheet, -box->half, box->top, box->half, box->top);
        stroke(sheet, -box->half, box->bottom, box->half, box->bottom);
        stroke(sheet, 0, box->mouth - rows[row].is_tagged, 0, box->top);
        for (int way = 0; way < 2 && rows[row].routes[way].kind; way++) {
            stroke_way(sheet, row, way);
        }
    }
    for (int row = 0; row < sheet->column->count; row++) {
        letter_block(sheet, row);
        for (int way = 0; way < 2 && rows[row].routes[way].kind; way++) {
            letter_way(sheet, row, way);
        }
        text_free(&sheet->boxes[row].caption.text);
    }
}

/* Away from the spine, lines that cross do not meet. */
static void print_sheet(const Sheet *sheet, Text *out) {
    static const uint16_t SIGNS[STROKES] = u" ╵╷│╴┘┐┤╶└┌├─┴┬│";
    for (int y = 0; y < sheet->height; y++) {
        const uint32_t *line = sheet->cells + (size_t)y * sheet->width;
        int end = sheet->width;
        while (end > 0 && !line[end - 1]) {
            end--;
        }
        for (int x = 0; x < end; x++) {
            bool is_cross = line[x] == STROKES - 1 && x == sheet->spine;
            text_add_code_point(out, is_cross            ? u'┼'
                                     : line[x] < STROKES ? SIGNS[line[x]]
                                                         : line[x]);
        }
        text_add_char(out, '\n');
    }
}

void chart_write_text(const Chart *chart, Text *out) {
    ChartLayout layout = chart_lay_out(chart);
    Sheet sheet = {chart, &layout, .boxes = memory_new((chart->count + 1) * sizeof(Box))};
    for (int i = 0; i < layout.count; i++) {
        sheet.column = &layout.columns[i];
        measure(&sheet);
        sheet.cells = memory_new(sizeof(uint32_t) * sheet.width * sheet.height);
        draw(&sheet);
        text_add(out, i > 0 ? "\n" : "");
        print_sheet(&sheet, out);
        free(sheet.cells);
    }
    free(sheet.boxes);
    chart_layout_free(&layout);
}
