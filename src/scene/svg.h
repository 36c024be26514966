/* A scene as SVG. The colours, styles and shapes that it names are in data/scene/. */
#pragma once

#include "scene/scene.h"

/* In CSS pixels. Text keeps its size, so a picture is drawn for the room that it will have. */
typedef struct {
    double width, height;
} SvgSize;

/* Adds one panel as an svg element, without its title, and returns its size. Of a gauge it is the
 * instrument alone, and a plain number has none. Only heaps, tables and notes may come out higher
 * than the room.
 *
 * What can be clicked has data-spot, what glides has data-key, and a goal has its place in the
 * world as data-goal. A map has data-world: the world's point at the top left corner, and the
 * world's units in a pixel across and down. */
SvgSize svg_write_panel(Text *out, const Panel *panel, SvgSize room);

/* Adds a whole file, which needs nothing else: the panels one under another. */
void svg_write_document(Text *out, const Scene *scene);
/* The same round elements that the caller has drawn. */
void svg_write_file(Text *out, const Text *body, SvgSize size);
/* Adds the style and the shapes that those elements need, for the inside of an svg element. */
void svg_write_styles(Text *out, const Text *body);

/* The index of the panel that gets the most room: the first picture, or a plot that leads the
 * scene; else -1. */
int svg_main_panel(const Scene *scene);
