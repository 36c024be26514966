/* Where a chart's blocks and lines go. Each part is a column. A way that does not lead to the block
 * below runs in a lane beside it, which all the ways to one block share. A way that would cross too
 * many others, or that leads to another part, ends in a tag with its goal's label. */
#pragma once

#include "workshop/chart/chart.h"

typedef enum { ROUTE_NONE, ROUTE_DOWN, ROUTE_LANE, ROUTE_TAG } RouteKind;

typedef struct {
    RouteKind kind;
    bool is_aside; /* it leaves by a corner, and not by the bottom */
    int side;      /* -1 left, 1 right */
    int depth;     /* of its lane, from 0 */
} Route;

typedef struct {
    int block;
    Route routes[2];
    bool is_tagged; /* a tag leads here */
} ChartRow;

typedef struct {
    ChartRow *rows;
    int count;
    int lanes[2]; /* on the left and on the right */
} ChartColumn;

typedef struct {
    ChartColumn *columns;
    int count;
    int *row_of; /* each block's, in its own column */
} ChartLayout;

ChartLayout chart_lay_out(const Chart *chart);
void chart_layout_free(ChartLayout *layout);

/* A block's text, broken into lines that suit its figure. */
typedef struct {
    Text text;
    int width, height; /* in characters */
} Caption;

Caption chart_caption(const ChartBlock *block);

void chart_write_svg(const Chart *chart, Text *out);
void chart_write_text(const Chart *chart, Text *out);
