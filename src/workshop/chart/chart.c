#include "workshop/chart/chart.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "workshop/chart/layout.h"

#include <stdlib.h>
#include <string.h>

enum { JOINED_LINES_MAX = 8 };

int chart_add(Chart *chart, Figure figure, int place) {
    chart->blocks =
        memory_reserve(chart->blocks, &chart->capacity, chart->count + 1, sizeof(ChartBlock));
    chart->blocks[chart->count] = (ChartBlock){.figure = figure,
                                               .text = {.lang = chart->lang},
                                               .ways = {NO_BLOCK, NO_BLOCK},
                                               .place = place,
                                               .first_step = -1,
                                               .last_step = -1};
    return chart->count++;
}

Text *chart_new_line(Chart *chart, int block) {
    Text *text = &chart->blocks[block].text;
    text_add(text, text->length ? "\n" : "");
    return text;
}

void chart_free(Chart *chart) {
    for (int i = 0; i < chart->count; i++) {
        text_free(&chart->blocks[i].text);
    }
    free(chart->blocks);
    *chart = (Chart){.lang = chart->lang};
}

/* A ring of jumps gets a block, so that there is something to draw. */
static int lead_on(Chart *chart, int at) {
    for (int hops = 0; at != NO_BLOCK && chart->blocks[at].figure == FIGURE_NONE; hops++) {
        if (hops > chart->count) {
            chart->blocks[at].figure = FIGURE_ACTION;
            text_say(&chart->blocks[at].text, N_("do nothing"));
            break;
        }
        at = chart->blocks[at].ways[0];
    }
    return at;
}

static void count_entries(Chart *chart, int at, int *entries) {
    int *due = memory_new((chart->count + 1) * sizeof *due), count = 0;
    for (due[count++] = at; count > 0;) {
        ChartBlock *block = &chart->blocks[due[--count]];
        for (int way = 0; way < 2; way++) {
            int to = block->ways[way] = lead_on(chart, block->ways[way]);
            if (to != NO_BLOCK && entries[to]++ == 0) {
                due[count++] = to;
            }
        }
    }
    free(due);
}

static int count_lines(const Text *text) {
    int count = 1;
    for (const char *at = text_string(text); (at = strchr(at, '\n')); at++) {
        count++;
    }
    return count;
}

static bool join_next(Chart *chart, int at, int *entries) {
    ChartBlock *block = &chart->blocks[at];
    if (block->figure < FIGURE_ACTION || block->figure > FIGURE_CALL ||
        block->ways[0] == NO_BLOCK) {
        return false;
    }
    ChartBlock *next = &chart->blocks[block->ways[0]];
    if (next->figure != block->figure || entries[block->ways[0]] != 1 ||
        next->place <= block->place || next->first_step > block->last_step + 1 ||
        count_lines(&block->text) + count_lines(&next->text) > JOINED_LINES_MAX) {
        return false;
    }
    text_add(chart_new_line(chart, at), text_string(&next->text));
    block->last_line = (int)max_int(block->last_line, next->last_line);
    block->last_step = next->last_step;
    entries[block->ways[0]] = 0;
    block->ways[0] = next->ways[0];
    return true;
}

void chart_tidy(Chart *chart) {
    int *entries = memory_new((chart->count + 1) * sizeof *entries);
    for (int at = 0; at < chart->count; at++) {
        if (chart->blocks[at].figure == FIGURE_START) {
            count_entries(chart, at, entries);
        }
    }
    for (int at = 0; at < chart->count; at++) {
        while (entries[at] > 0 && join_next(chart, at, entries)) {
        }
    }
    for (int at = 0; at < chart->count; at++) {
        ChartBlock *block = &chart->blocks[at];
        block->figure = entries[at] || block->figure == FIGURE_START ? block->figure : FIGURE_NONE;
        text_make_printable(&block->text);
    }
    free(entries);
}

bool chart_format_parse(const char *id, ChartFormat *format) {
    static const char *const IDS[] = {"text", "svg", "dot"};
    for (int i = 0; i < COUNT_OF(IDS); i++) {
        if (utf8_alike(id, IDS[i])) {
            *format = (ChartFormat)i;
            return true;
        }
    }
    return false;
}

static void add_dot_string(Text *out, const char *string) {
    text_add_char(out, '"');
    for (; *string; string++) {
        if (*string == '\n' || *string == '&') {
            text_add(out, *string == '\n' ? "\\n" : "&amp;");
        } else {
            text_add(out, strchr("\"\\", *string) ? "\\" : "");
            text_add_char(out, *string);
        }
    }
    text_add_char(out, '"');
}

static void write_dot(const Chart *chart, Text *out) {
    static const char *const SHAPES[] = {
        [FIGURE_START] = "oval",   [FIGURE_END] = "oval",
        [FIGURE_ACTION] = "box",   [FIGURE_DIALOGUE] = "parallelogram",
        [FIGURE_TEST] = "diamond", [FIGURE_CALL] = "box, peripheries=2",
        [FIGURE_LOOP] = "hexagon",
    };
    text_add(out, "digraph chart {\n    node [fontname=monospace];\n");
    for (int at = 0; at < chart->count; at++) {
        const ChartBlock *block = &chart->blocks[at];
        if (block->figure == FIGURE_NONE) {
            continue;
        }
        text_printf(out, "    b%d [shape=%s, xlabel=\"%s\", label=", at, SHAPES[block->figure],
                    block->label);
        add_dot_string(out, text_string(&block->text));
        text_add(out, "];\n");
        for (int way = 0; way < 2 && block->ways[way] != NO_BLOCK; way++) {
            text_printf(out, "    b%d -> b%d", at, block->ways[way]);
            text_printf(out, block->words[way] ? " [label=\"%s\"];\n" : "%s;\n",
                        block->words[way] ? tr(chart->lang, block->words[way]) : "");
        }
    }
    text_add(out, "}\n");
}

void chart_write(const Chart *chart, ChartFormat format, Text *out) {
    switch (format) {
    case CHART_TEXT: chart_write_text(chart, out); break;
    case CHART_SVG: chart_write_svg(chart, out); break;
    case CHART_DOT: write_dot(chart, out); break;
    }
}
