#include "scene/svg.h"

#include "base/assets.h"
#include "scene/svg/pen.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MARGIN_PX = 20, TITLE_PX = 26, GAP_PX = 14 };

static const SvgSize DOCUMENT_ROOM = {760, 560};

SvgSize svg_write_panel(Text *out, const Panel *panel, SvgSize room) {
    switch (panel->kind) {
    case PANEL_GRID: return svg_grid(out, panel, room);
    case PANEL_MAP:
    case PANEL_PLOT: return svg_map(out, panel, room);
    case PANEL_HEAPS: return svg_heaps(out, panel, room);
    case PANEL_TABLE: return svg_table(out, panel);
    case PANEL_GAUGE: return svg_gauge(out, &panel->gauge);
    case PANEL_DIGITS: return svg_digits(out, panel);
    default: return svg_note(out, panel, room);
    }
}

int svg_main_panel(const Scene *scene) {
    for (int i = 0; i < scene->count; i++) {
        PanelKind kind = scene->panels[i].kind;
        if (kind == PANEL_GRID || kind == PANEL_MAP || kind == PANEL_HEAPS) {
            return i;
        }
    }
    for (int i = 0; i < scene->count; i++) {
        PanelKind kind = scene->panels[i].kind;
        if (kind != PANEL_GAUGE && kind != PANEL_NOTE) {
            return kind == PANEL_PLOT ? i : -1;
        }
    }
    return -1;
}

/* Adds a style sheet with each var(--name) replaced by its colour, as few viewers know variables.
 * Those that the sheet itself sets must stay. */
static void add_styles(Text *out, const char *path) {
    const char *palette = asset_find("data/scene/colours.css")->bytes;
    const char *sheet = asset_find(path)->bytes, *rest = sheet;
    for (const char *use; (use = strstr(rest, "var(")); rest = strchr(use, ')') + 1) {
        const char *name = use + strlen("var(");
        char declaration[40];
        snprintf(declaration, sizeof declaration, "%.*s: ", (int)strcspn(name, ")"), name);
        const char *found = strstr(palette, declaration);
        const char *colour = found ? found + strlen(declaration) : "none";
        text_add_bytes(out, rest, use - rest);
        if (strstr(sheet, declaration)) {
            text_printf(out, "var(%.*s, ", (int)strcspn(name, ")"), name);
        }
        text_add_bytes(out, colour, strcspn(colour, ";"));
        text_add(out, strstr(sheet, declaration) ? ")" : "");
    }
    text_add(out, rest);
}

/* Adds what is inside the svg element of a file, if the body refers to any of it. */
static void add_symbols(Text *out, const char *path, const char *prefix, const Text *body) {
    if (strstr(text_string(body), prefix)) {
        const char *start = strchr(asset_find(path)->bytes, '>') + 1;
        text_add_bytes(out, start, strstr(start, "</svg>") - start);
    }
}

/* Adds a panel under its title at the height `top`, and returns the size of both. */
static SvgSize add_titled(Text *body, const Panel *panel, double top) {
    Text title = {.lang = body->lang};
    if (panel->kind == PANEL_GAUGE) {
        text_printf(&title, "%s: ", panel->gauge.label ? panel->gauge.label : panel->gauge.id);
        gauge_print(&title, &panel->gauge);
    } else if (panel->title) {
        text_add(&title, panel->title);
    }
    double title_px = title.length ? TITLE_PX : 0;
    if (title.length) {
        Point at = {MARGIN_PX, top + TITLE_PX / 2.0};
        pen_text(body, "strong at-start", at, 0, text_string(&title));
    }
    text_printf(body, "<g transform=\"translate(%d %.0f)\">", MARGIN_PX, top + title_px);
    SvgSize size = svg_write_panel(body, panel, DOCUMENT_ROOM);
    text_add(body, "</g>\n");
    size = (SvgSize){fmax(size.width, pen_text_width(text_string(&title))), size.height + title_px};
    text_free(&title);
    return size;
}

void svg_write_styles(Text *out, const Text *body) {
    text_add(out, "<style>\n");
    add_styles(out, "data/scene/scene.css");
    add_styles(out, "data/scene/display.css");
    text_add(out, "</style>\n<defs>");
    add_symbols(out, "data/scene/shapes.svg", "#shape-", body);
    add_symbols(out, "data/scene/hatching.svg", "\"hatching\"", body);
    add_symbols(out, "data/scene/segments.svg", "#glyph-", body);
    text_add(out, "</defs>\n");
}

void svg_write_file(Text *out, const Text *body, SvgSize size) {
    pen_open(out, "document", size);
    text_add(out, " xmlns=\"http://www.w3.org/2000/svg\">\n");
    svg_write_styles(out, body);
    pen_rect(out, "paper", (Point){0, 0}, size, 0);
    text_printf(out, "\n%s</svg>\n", text_string(body));
}

void svg_write_document(Text *out, const Scene *scene) {
    Text body = {.lang = scene->lang};
    SvgSize size = {0, MARGIN_PX};
    for (int i = 0; i < scene->count; i++) {
        if (!scene->panels[i].gauge.is_hidden) {
            SvgSize used = add_titled(&body, &scene->panels[i], size.height);
            size = (SvgSize){fmax(size.width, used.width), size.height + used.height + GAP_PX};
        }
    }
    size.width += 2 * MARGIN_PX;
    svg_write_file(out, &body, size);
    text_free(&body);
}
