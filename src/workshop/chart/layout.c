#include "workshop/chart/layout.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { CROSSINGS_MAX = 1, LANES_MAX = 6, SIDE_ROUNDS = 4, WIDE = 36, NARROW = 24 };
/* Heights in a column: three to a row. */
enum { ABOVE, BESIDE, BELOW, LEVELS };

typedef struct {
    int goal;        /* a row */
    int top, bottom; /* heights */
    int *taps;       /* the heights at which it meets the column; the first is the goal's */
    int tap_count;
    size_t tap_capacity;
    int side; /* 0 once it has given way to tags */
    int depth;
} Lane;

typedef struct {
    const Chart *chart;
    int *column_of, *row_of;
    int *start_of; /* the first start that leads straight to the block, from 1; else 0 */
    ChartColumn *column;
    Lane *lanes;
    int lane_count;
} Planner;

/* Reverse postorder, so that only loops go up. The way that is later in the source is followed
 * first, and so comes lower. A block that begins another part is left to that. */
static void order_rows(Planner *planner, int start, int index) {
    const ChartBlock *blocks = planner->chart->blocks;
    int *path = memory_new(planner->chart->count * sizeof *path), depth = 0, count = 0;
    int *order = memory_new(planner->chart->count * sizeof *order);
    planner->column_of[path[depth++] = start] = index;
    while (depth > 0) {
        int next = NO_BLOCK;
        for (int way = 0; way < 2; way++) {
            int to = blocks[path[depth - 1]].ways[way];
            if (to != NO_BLOCK && planner->column_of[to] < 0 &&
                planner->start_of[to] <= start + 1 &&
                (next == NO_BLOCK || blocks[to].place > blocks[next].place)) {
                next = to;
            }
        }
        if (next == NO_BLOCK) {
            order[count++] = path[--depth];
        } else {
            planner->column_of[path[depth++] = next] = index;
        }
    }
    ChartColumn *column = planner->column;
    *column = (ChartColumn){.rows = memory_new(count * sizeof(ChartRow)), .count = count};
    for (int row = 0; row < count; row++) {
        planner->row_of[column->rows[row].block = order[count - 1 - row]] = row;
    }
    free(path);
    free(order);
}

static void add_tap(Lane *lane, int height) {
    lane->taps = memory_reserve(lane->taps, &lane->tap_capacity, lane->tap_count + 1, sizeof(int));
    lane->taps[lane->tap_count++] = height;
    lane->top = (int)min_int(lane->top, height);
    lane->bottom = (int)max_int(lane->bottom, height);
}

/* Ways up and ways down to one block have lanes of their own. */
static Lane *lane_for(Planner *planner, int row, int goal) {
    int mouth = goal * LEVELS + ABOVE;
    for (Lane *lane = planner->lanes; lane < planner->lanes + planner->lane_count; lane++) {
        if (lane->goal == goal && (lane->top == mouth) == (goal <= row)) {
            return lane;
        }
    }
    Lane *lane = &planner->lanes[planner->lane_count++];
    *lane = (Lane){.goal = goal, .top = mouth, .bottom = mouth, .side = goal <= row ? -1 : 1};
    add_tap(lane, mouth);
    return lane;
}

static void find_routes(Planner *planner, int row) {
    ChartRow *here = &planner->column->rows[row];
    const int *ways = planner->chart->blocks[here->block].ways;
    for (int way = 0; way < 2 && ways[way] != NO_BLOCK; way++) {
        Route *route = &here->routes[way];
        bool is_near = planner->column_of[ways[way]] == planner->column_of[here->block];
        bool is_below = planner->row_of[ways[way]] == row + 1 &&
                        (way == 0 || here->routes[0].kind != ROUTE_DOWN);
        *route = (Route){!is_near ? ROUTE_TAG : is_below ? ROUTE_DOWN : ROUTE_LANE, .side = 1};
    }
    if (ways[1] != NO_BLOCK) {
        here->routes[here->routes[0].kind == ROUTE_DOWN].is_aside = true;
    }
    for (int way = 0; way < 2; way++) {
        if (here->routes[way].kind == ROUTE_LANE) {
            add_tap(lane_for(planner, row, planner->row_of[ways[way]]),
                    row * LEVELS + (here->routes[way].is_aside ? BESIDE : BELOW));
        }
    }
}

static int by_length(const void *a, const void *b) {
    const Lane *one = a, *other = b;
    int longer = (one->bottom - one->top) - (other->bottom - other->top);
    return longer ? longer : one->top - other->top;
}

/* The shorter of two lanes lies inside, and the taps of the longer cross it. */
static int crossings_of(const Planner *planner, const Lane *lane, int side) {
    int count = 0;
    for (const Lane *other = planner->lanes; other < planner->lanes + planner->lane_count;
         other++) {
        const Lane *inner = other < lane ? other : lane, *outer = other < lane ? lane : other;
        if (other == lane || other->side != side || inner->top >= outer->bottom ||
            outer->top >= inner->bottom) {
            continue;
        }
        for (int i = 0; i < outer->tap_count; i++) {
            count += outer->taps[i] > inner->top && outer->taps[i] < inner->bottom;
        }
    }
    return count;
}

static void choose_sides(Planner *planner) {
    for (int round = 0; round < SIDE_ROUNDS; round++) {
        for (Lane *lane = planner->lanes + planner->lane_count; lane-- > planner->lanes;) {
            if (lane->side && crossings_of(planner, lane, -lane->side) <
                                  crossings_of(planner, lane, lane->side)) {
                lane->side = -lane->side;
            }
        }
    }
}

static void untangle(Planner *planner) {
    choose_sides(planner);
    for (Lane *lane = planner->lanes + planner->lane_count; lane-- > planner->lanes;) {
        lane->side = crossings_of(planner, lane, lane->side) > CROSSINGS_MAX ? 0 : lane->side;
    }
    choose_sides(planner);
    for (Lane *lane = planner->lanes; lane < planner->lanes + planner->lane_count; lane++) {
        for (const Lane *inner = planner->lanes; inner < lane; inner++) {
            if (inner->side == lane->side && inner->top <= lane->bottom &&
                lane->top <= inner->bottom) {
                lane->depth = (int)max_int(lane->depth, inner->depth + 1);
            }
        }
        lane->side = lane->depth < LANES_MAX ? lane->side : 0;
        int *lanes = &planner->column->lanes[lane->side > 0];
        *lanes = lane->side ? (int)max_int(*lanes, lane->depth + 1) : *lanes;
    }
}

static void route_column(Planner *planner) {
    ChartColumn *column = planner->column;
    planner->lane_count = 0;
    for (int row = 0; row < column->count; row++) {
        find_routes(planner, row);
    }
    qsort(planner->lanes, planner->lane_count, sizeof(Lane), by_length);
    untangle(planner);
    for (int row = 0; row < column->count; row++) {
        for (int way = 0; way < 2; way++) {
            Route *route = &column->rows[row].routes[way];
            if (route->kind == ROUTE_LANE) {
                int to = planner->chart->blocks[column->rows[row].block].ways[way];
                const Lane *lane = lane_for(planner, row, planner->row_of[to]);
                *route = lane->side ? (Route){ROUTE_LANE, route->is_aside, lane->side, lane->depth}
                                    : (Route){ROUTE_TAG, route->is_aside, 1, 0};
            }
        }
    }
    for (int i = 0; i < planner->lane_count; i++) {
        free(planner->lanes[i].taps);
    }
}

static void mark_tagged(const Planner *planner, const ChartLayout *layout, const ChartRow *row) {
    for (int way = 0; way < 2; way++) {
        int to = planner->chart->blocks[row->block].ways[way];
        if (row->routes[way].kind == ROUTE_TAG) {
            layout->columns[planner->column_of[to]].rows[planner->row_of[to]].is_tagged = true;
        }
    }
}

ChartLayout chart_lay_out(const Chart *chart) {
    size_t count = chart->count + 1;
    ChartLayout layout = {memory_new(count * sizeof(ChartColumn)), 0,
                          memory_new(count * sizeof(int))};
    Planner planner = {.chart = chart,
                       .column_of = memory_new(count * sizeof(int)),
                       .row_of = layout.row_of,
                       .start_of = memory_new(count * sizeof(int)),
                       .lanes = memory_new(2 * count * sizeof(Lane))};
    memset(planner.column_of, -1, count * sizeof(int));
    for (int at = chart->count - 1; at >= 0; at--) {
        if (chart->blocks[at].figure == FIGURE_START) {
            planner.start_of[chart->blocks[at].ways[0]] = at + 1;
        }
    }
    for (int at = 0; at < chart->count; at++) {
        if (chart->blocks[at].figure == FIGURE_START) {
            planner.column = &layout.columns[layout.count];
            order_rows(&planner, at, layout.count++);
            route_column(&planner);
        }
    }
    for (const ChartColumn *column = layout.columns; column->count > 0; column++) {
        for (int row = 0; row < column->count; row++) {
            mark_tagged(&planner, &layout, &column->rows[row]);
        }
    }
    free(planner.start_of);
    free(planner.column_of);
    free(planner.lanes);
    return layout;
}

void chart_layout_free(ChartLayout *layout) {
    for (int i = 0; i < layout->count; i++) {
        free(layout->columns[i].rows);
    }
    free(layout->columns);
    free(layout->row_of);
}

/* Where a line ends: at its \n, else at the last space that fits, else after a sign. */
static const char *line_end(const char *line, int room) {
    const char *at = line, *space = NULL, *sign = NULL;
    for (int width = 0; *at && *at != '\n' && width < room; width++) {
        uint32_t letter = utf8_next(&at);
        space = letter == ' ' && width > room / 3 ? at - 1 : space;
        sign = letter < 0x80 && strchr("+-*/,;)=", (int)letter) && width > room / 3 ? at : sign;
    }
    return !*at || *at == '\n' || *at == ' ' ? at : space ? space : sign ? sign : at;
}

Caption chart_caption(const ChartBlock *block) {
    Caption caption = {0};
    int room = block->figure == FIGURE_TEST ? NARROW : WIDE, indent = 0;
    for (const char *line = text_string(&block->text); *line;) {
        const char *end = line_end(line, room - indent);
        text_printf(&caption.text, "%*s%.*s\n", indent, "", (int)(end - line), line);
        caption.width = (int)max_int(caption.width, indent + utf8_count(line, end - line));
        caption.height++;
        indent = *end == '\n' || block->figure == FIGURE_TEST ? 0 : 2;
        line = end + (*end == '\n' || *end == ' ');
    }
    return caption;
}
