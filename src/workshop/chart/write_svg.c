#include "workshop/chart/layout.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>

/* In pixels. A letter of the font is a little narrower than LETTER. */
enum { LETTER = 8, LINE = 17, PAD = 8, GAP = 14, LANE = 12, MARGIN = 12, TAG = 20, STUB = 34 };
enum { SHELF_WIDTH = 1200 };

/* The page's palette is used where it is there. */
static const char STYLE[] =
    "<style>.chart{font:13px ui-monospace,'DejaVu Sans Mono',Menlo,Consolas,monospace}"
    ".chart .paper{fill:var(--sheet,#fffefa)}"
    ".chart text{fill:var(--ink,#1f2b45);white-space:pre}"
    ".chart .way,.chart .figure{stroke:var(--ink,#1f2b45);stroke-width:1.3;fill:none}"
    ".chart .figure{fill:var(--sheet,#fffefa)}.chart .head{fill:var(--ink,#1f2b45)}"
    ".chart .small{font-size:11px;fill:var(--faint,#667085)}"
    ".chart .word{font-size:11px;fill:var(--accent,#0b6e55)}</style>\n";

typedef struct {
    Caption caption;
    int half;                      /* of its width */
    int mouth, top, bottom, below; /* where lanes come in; its edges; where one goes out */
} Box;

typedef struct {
    const Chart *chart;
    const ChartLayout *layout;
    const ChartColumn *column;
    Box *boxes;
    int half; /* from the spine to the first lane */
    Text *out;
} Pen;

static int tag_half(const Pen *pen, int block) {
    return (int)max_int(TAG / 2, utf8_length(pen->chart->blocks[block].label) * LETTER / 2 + 4);
}

static void size_box(Box *box, Figure figure, int top) {
    int half = box->caption.width * LETTER / 2, height = box->caption.height * LINE;
    box->top = top;
    if (figure == FIGURE_TEST) {
        int tall = 2 * height + 2 * PAD - 6;
        box->half = (int)max_int(half * tall / (tall - height + 4) + PAD, 44);
        box->bottom = top + tall;
    } else {
        box->half = (int)max_int(half + (figure == FIGURE_ACTION ? PAD : 2 * PAD + 2), 36);
        box->bottom = top + height + PAD + 3;
    }
}

/* Returns the column's height. */
static int measure(Pen *pen) {
    int y = 0;
    pen->half = 0;
    for (int row = 0; row < pen->column->count; row++) {
        const ChartRow *here = &pen->column->rows[row];
        const ChartBlock *block = &pen->chart->blocks[here->block];
        Box *box = &pen->boxes[row];
        box->caption = chart_caption(block);
        box->mouth = y + (here->is_tagged ? TAG + PAD : 0);
        size_box(box, block->figure, box->mouth + (row ? GAP + 2 : 0));
        y = box->below = box->bottom + GAP;
        int half = box->half + GAP;
        for (int way = 0; way < 2; way++) {
            Route route = here->routes[way];
            if (route.is_aside) {
                half = box->half + STUB +
                       (route.kind == ROUTE_TAG ? 2 * tag_half(pen, block->ways[way]) + PAD : 0);
            } else if (route.kind != ROUTE_NONE) {
                box->below += block->words[way] && route.kind != ROUTE_DOWN ? PAD : 0;
                y = route.kind == ROUTE_DOWN ? y + (block->words[way] ? 4 : -4)
                                             : box->below + GAP + (route.kind == ROUTE_TAG) * TAG;
            }
        }
        pen->half = (int)max_int(pen->half, half);
    }
    return y;
}

static void draw_words(Pen *pen, const char *style, int x, int y, int align, const char *words) {
    text_printf(pen->out, "<text class=\"%s\" x=\"%d\" y=\"%d\" text-anchor=\"%s\">", style, x, y,
                align < 0   ? "end"
                : align > 0 ? "start"
                            : "middle");
    text_add_xml(pen->out, words);
    text_add(pen->out, "</text>");
}

static void draw_tag(Pen *pen, int x, int y, int block) {
    int half = tag_half(pen, block);
    text_printf(pen->out,
                "<rect class=\"figure\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"/>",
                x - half, y - TAG / 2, 2 * half, TAG, TAG / 2);
    draw_words(pen, "word", x, y + 4, 0, pen->chart->blocks[block].label);
}

/* `way` is 0 for one that points down, else the side that it points to. */
static void draw_head(Pen *pen, int x, int y, int way) {
    text_printf(pen->out,
                way ? "<path class=\"head\" d=\"M%d %dl%d -3.5v7z\"/>"
                    : "<path class=\"head\" d=\"M%d %dl-3.5 %dh7z\"/>",
                x, y, way ? -7 * way : -7);
}

static void draw_figure(Pen *pen, Figure figure, const Box *box) {
    int half = box->half, height = box->bottom - box->top, top = box->top;
    text_add(pen->out, "<path class=\"figure\" d=\"");
    switch (figure) {
    case FIGURE_TEST:
        text_printf(pen->out, "M0 %dL%d %d 0 %d %d %dz", top, half, top + height / 2, box->bottom,
                    -half, top + height / 2);
        break;
    case FIGURE_DIALOGUE:
        text_printf(pen->out, "M%d %dH%dl-12 %dH%dz", 12 - half, top, half, height, -half);
        break;
    case FIGURE_LOOP:
        text_printf(pen->out, "M%d %dH%dL%d %d %d %dH%dL%d %dz", 12 - half, top, half - 12, half,
                    top + height / 2, half - 12, box->bottom, 12 - half, -half, top + height / 2);
        break;
    case FIGURE_START:
    case FIGURE_END:
        text_printf(pen->out, "M%d %dH%da14 %d 0 0 1 0 %dH%da14 %d 0 0 1 0 %dz", 14 - half, top,
                    half - 14, height / 2, height, 14 - half, height / 2, -height);
        break;
    default: text_printf(pen->out, "M%d %dH%dv%dH%dz", -half, top, half, height, -half); break;
    }
    if (figure == FIGURE_CALL) {
        text_printf(pen->out, "M%d %dv%dM%d %dv%d", 7 - half, top, height, half - 7, top, height);
    }
    text_add(pen->out, "\"/>");
}

static void draw_block(Pen *pen, int row) {
    const ChartRow *here = &pen->column->rows[row];
    const ChartBlock *block = &pen->chart->blocks[here->block];
    Box *box = &pen->boxes[row];
    text_printf(pen->out, "<g class=\"block\" data-lines=\"%d %d\" data-steps=\"%d %d\">",
                block->first_line, block->last_line, block->first_step, block->last_step);
    draw_figure(pen, block->figure, box);
    bool is_centred = block->figure == FIGURE_TEST || box->caption.height == 1;
    int y = (box->top + box->bottom - box->caption.height * LINE) / 2 - 4;
    char *rest = box->caption.text.bytes;
    for (const char *line; rest && (line = cut_line(&rest)) && *line;) {
        draw_words(pen, "line", is_centred ? 0 : -box->caption.width * LETTER / 2, y += LINE,
                   !is_centred, line);
    }
    text_add(pen->out, "</g>");
    if (row == 0) {
        return;
    }
    text_printf(pen->out, "<path class=\"way\" d=\"M0 %dV%d\"/>",
                box->mouth - (here->is_tagged ? PAD : 0), box->top);
    draw_head(pen, 0, box->top, 0);
    if (here->is_tagged) {
        draw_tag(pen, 0, box->mouth - PAD - TAG / 2, here->block);
    } else {
        draw_words(pen, "small", -PAD - (block->figure == FIGURE_TEST) * PAD, box->top - 3, -1,
                   block->label);
    }
}

static void draw_way(Pen *pen, int row, int way) {
    Route route = pen->column->rows[row].routes[way];
    const ChartBlock *block = &pen->chart->blocks[pen->column->rows[row].block];
    const Box *box = &pen->boxes[row];
    int x = route.is_aside ? route.side * box->half : 0, to = block->ways[way];
    int y = route.is_aside ? (box->top + box->bottom) / 2 : box->bottom;
    text_printf(pen->out, "<path class=\"way\" d=\"M%d %d", x, y);
    if (route.kind == ROUTE_DOWN) {
        text_printf(pen->out, "V%d\"/>", box[1].mouth);
    } else if (route.kind == ROUTE_LANE) {
        int mouth = pen->boxes[pen->layout->row_of[to]].mouth;
        text_printf(pen->out, "V%dH%dV%dH0\"/>", route.is_aside ? y : box->below,
                    route.side * (pen->half + route.depth * LANE), mouth);
        draw_head(pen, route.side, mouth, -route.side);
    } else if (route.is_aside) {
        text_printf(pen->out, "h%d\"/>", STUB);
        draw_tag(pen, x + STUB + tag_half(pen, to), y, to);
    } else {
        text_printf(pen->out, "V%d\"/>", box->below);
        draw_tag(pen, 0, box->below + TAG / 2, to);
    }
    if (block->words[way]) {
        draw_words(pen, "word", route.is_aside ? x + 2 * route.side : 6,
                   route.is_aside ? y - 5 : y + 11, route.is_aside ? route.side : 1,
                   tr(pen->chart->lang, block->words[way]));
    }
}

static void draw_column(Pen *pen, int x, int y) {
    text_printf(pen->out, "<g transform=\"translate(%d %d)\">\n", x, y);
    for (int row = 0; row < pen->column->count; row++) {
        for (int way = 0; way < 2 && pen->column->rows[row].routes[way].kind; way++) {
            draw_way(pen, row, way);
        }
    }
    for (int row = 0; row < pen->column->count; row++) {
        draw_block(pen, row);
        text_add_char(pen->out, '\n');
        text_free(&pen->boxes[row].caption.text);
    }
    text_add(pen->out, "</g>\n");
}

/* The first part stands alone. The others are stacked beside it, as far down as it goes. */
void chart_write_svg(const Chart *chart, Text *out) {
    ChartLayout layout = chart_lay_out(chart);
    Text body = {0};
    Pen pen = {chart, &layout, .boxes = memory_new((chart->count + 1) * sizeof(Box)), .out = &body};
    int left = MARGIN, y = MARGIN, width = MARGIN, height = 0;
    for (int i = 0; i < layout.count; i++) {
        pen.column = &layout.columns[i];
        int tall = measure(&pen);
        if (i == 1 || (y + tall > max_int(height, 600) && i > 0 && width < SHELF_WIDTH)) {
            left = width + MARGIN;
            y = MARGIN;
        }
        int spine = left + pen.half + pen.column->lanes[0] * LANE;
        draw_column(&pen, spine, y);
        width = (int)max_int(width, spine + pen.half + pen.column->lanes[1] * LANE);
        height = (int)max_int(height, y + tall);
        y += tall + GAP;
    }
    width += MARGIN;
    text_printf(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"chart\" role=\"img\" "
                "width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">\n<title>",
                width, height, width, height);
    Text title = {0};
    text_add_printable(&title, *chart->title ? chart->title : tr(chart->lang, N_("Flowchart")));
    text_add_xml(out, text_string(&title));
    text_printf(out, "</title>\n%s<rect class=\"paper\" width=\"100%%\" height=\"100%%\"/>\n%s",
                STYLE, text_string(&body));
    text_add(out, "</svg>\n");
    text_free(&title);
    text_free(&body);
    free(pen.boxes);
    chart_layout_free(&layout);
}
