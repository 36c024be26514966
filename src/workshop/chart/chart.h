/* The flowchart of a listing or of a BASIC program (docs/workshop.md).
 *
 *     Chart chart = {.lang = lang};
 *     chart_of_listing(&chart, &listing);
 *     chart_write(&chart, CHART_SVG, &out);
 *     chart_free(&chart);
 */
#pragma once

#include "basic/dialect.h"
#include "listing/listing.h"

enum { CHART_BLOCKS_MAX = 3000, NO_BLOCK = -1 };

typedef enum {
    FIGURE_NONE, /* a jump: it is not drawn, and only leads on */
    FIGURE_START,
    FIGURE_END,
    FIGURE_ACTION,
    FIGURE_DIALOGUE,
    FIGURE_CALL,
    FIGURE_TEST,
    FIGURE_LOOP, /* FOR, NEXT or L0 */
} Figure;

typedef struct {
    Figure figure;
    Text text;                 /* lines, with \n between */
    char label[12];            /* its address or its line's number; may be "" */
    int ways[2];               /* the blocks that follow, or NO_BLOCK; of a test, yes and no */
    const char *words[2];      /* marked, for each way; or NULL */
    int place;                 /* its order in the source */
    int first_line, last_line; /* of the file; 0 if not known */
    int first_step, last_step; /* of a listing; else -1 */
} ChartBlock;

/* Each FIGURE_START begins a part of its own. */
typedef struct {
    Lang lang;
    char title[256];
    ChartBlock *blocks;
    int count;
    size_t capacity;
} Chart;

void chart_of_listing(Chart *chart, const Listing *listing);
/* `text` is clean UTF-8. A faulty statement is drawn as an end that names the fault. */
bool chart_of_basic(Chart *chart, const char *text, BasicDialect dialect, Error *error);
void chart_free(Chart *chart);

typedef enum { CHART_TEXT, CHART_SVG, CHART_DOT } ChartFormat;

/* "text", "svg" or "dot". */
bool chart_format_parse(const char *id, ChartFormat *format);
void chart_write(const Chart *chart, ChartFormat format, Text *out);

/* For those who make a chart. */

/* Adds a block with no text and no ways, and returns its index. It moves `blocks`. */
int chart_add(Chart *chart, Figure figure, int place);
/* Adds a line break unless the block is empty, and returns its text. */
Text *chart_new_line(Chart *chart, int block);
/* Last: leads the ways past FIGURE_NONE, and joins blocks that only follow one another. */
void chart_tidy(Chart *chart);
