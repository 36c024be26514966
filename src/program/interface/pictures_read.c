/* gauge = NAME [STYLE] [span] ["good" span] ["decimals" NUMBER]
 * plot  = NAME ["by" NAME]
 * grid  = span "by" span [LABEL] ["pencil"]
 * map   = [span "by" span] [LABEL [UNIT]]
 * mark, track = {SHAPE | COLOUR | PHRASE | "stays" | ("at" | "to") formula "," formula
 *               | ("radius" | "turned" | "if") formula} */
#include "program/interface/parse.h"

#include <math.h>

enum { DECIMALS_MAX = 8, STYLE_BAR = 1, STYLE_DIAL = 2, SHAPE_NO = 0, SHAPE_DISC = 2 };
#define WORLD_LIMIT 1e12

static bool read_rising(Scanner *scanner, Interval *span) {
    return scanner_span(scanner, span, NULL) &&
           ((span->low < span->high && fmax(-span->low, span->high) <= WORLD_LIMIT &&
             span->high - span->low >= 1 / WORLD_LIMIT) ||
            fail(scanner->error, scanner->line,
                 N_("a scale goes from a less value to a greater, within ±1e12")));
}

bool read_gauge(Scanner *scanner) {
    DeclaredGauge *gauge = &scanner->interface->gauges[scanner->interface->gauge_count++];
    if (!read_name(scanner, &gauge->name)) {
        return false;
    }
    gauge->style = (int)max_int(0, scanner_take_one_of(scanner, GAUGE_WORDS));
    bool has_scale = gauge->style == STYLE_BAR || gauge->style == STYLE_DIAL;
    double decimals = -1;
    if ((has_scale && !read_rising(scanner, &gauge->scale)) ||
        (scanner_take(scanner, "good") && !read_rising(scanner, &gauge->good)) ||
        (scanner_take(scanner, "decimals") && !scanner_number(scanner, &decimals, NULL))) {
        return false;
    }
    gauge->decimals = (int)fmax(-1, fmin(decimals, DECIMALS_MAX));
    return true;
}

static Picture *add_picture(Scanner *scanner, Picture picture) {
    Interface *interface = scanner->interface;
    interface->pictures[interface->picture_count] = picture;
    return &interface->pictures[interface->picture_count++];
}

bool read_plot(Scanner *scanner) {
    Picture *plot = add_picture(scanner, (Picture){.kind = PICTURE_PLOT, .by = -1});
    return read_name(scanner, &plot->shown) &&
           (!scanner_take(scanner, "by") || read_name(scanner, &plot->by));
}

static bool read_side(Scanner *scanner, Interval *span) {
    int decimals;
    return scanner_span(scanner, span, &decimals) &&
           ((decimals == 0 && fabs(span->high - span->low) < GRID_SIDE_MAX &&
             fabs(span->low) <= 1000) ||
            fail(scanner->error, scanner->line,
                 N_("a side of a grid is up to %d whole numbers, within ±1000"), GRID_SIDE_MAX));
}

bool read_grid(Scanner *scanner) {
    Picture *grid = add_picture(scanner, (Picture){.kind = PICTURE_GRID});
    if (!read_side(scanner, &grid->x) || !scanner_need(scanner, "by") ||
        !read_side(scanner, &grid->y) || !scanner_label(scanner, &grid->title)) {
        return false;
    }
    grid->has_pencil = scanner_take(scanner, "pencil");
    return true;
}

bool read_map(Scanner *scanner) {
    Picture *map = add_picture(scanner, (Picture){.kind = PICTURE_MAP});
    return (!scanner_sees_number(scanner) ||
            (read_rising(scanner, &map->x) && scanner_need(scanner, "by") &&
             read_rising(scanner, &map->y))) &&
           scanner_label(scanner, &map->title) && scanner_label(scanner, &map->unit);
}

static bool read_point(Scanner *scanner, Formula *x, Formula *y) {
    return read_formula(scanner, x) && scanner_need(scanner, ",") && read_formula(scanner, y);
}

static bool read_feature(Scanner *scanner, Mark *mark) {
    int word;
    if ((word = scanner_take_one_of(scanner, SHAPE_WORDS)) >= 0) {
        mark->shape = word;
        return true;
    }
    if ((word = scanner_take_one_of(scanner, COLOUR_WORDS)) >= 0) {
        mark->colour = word;
        return true;
    }
    switch (scanner_take_one_of(scanner, "at to radius turned if stays")) {
    case 0: return read_point(scanner, &mark->x, &mark->y);
    case 1: return read_point(scanner, &mark->to_x, &mark->to_y);
    case 2: return read_formula(scanner, &mark->radius);
    case 3: return read_formula(scanner, &mark->angle);
    case 4: return read_formula(scanner, &mark->condition);
    case 5: return (mark->stays = true);
    default:
        return scanner_sees_text(scanner) ? read_phrase(scanner, &mark->phrase)
                                          : scanner_need_end(scanner);
    }
}

bool read_mark(Scanner *scanner) {
    Interface *interface = scanner->interface;
    Mark *mark = &interface->marks[interface->mark_count++];
    mark->picture = interface->picture_count - 1;
    mark->shape = -1;
    if (mark->picture < 0 || interface->pictures[mark->picture].kind == PICTURE_PLOT) {
        return fail(scanner->error, scanner->line, N_("'%s' must come after '%s'"), "mark",
                    "grid/map");
    }
    scanner->has_cell = true;
    while (!scanner_is_done(scanner)) {
        if (!read_feature(scanner, mark)) {
            return false;
        }
    }
    mark->shape = mark->shape >= 0 ? mark->shape : mark->phrase.text ? SHAPE_NO : SHAPE_DISC;
    bool is_on_grid = interface->pictures[mark->picture].kind == PICTURE_GRID;
    if (is_on_grid && mark->radius) {
        return fail(scanner->error, scanner->line, N_("'%s' must come after '%s'"), "radius",
                    "map");
    }
    return mark->x || (is_on_grid && !mark->stays && !mark->to_x && !mark->is_track) ||
           scanner_need(scanner, "at");
}

bool read_track(Scanner *scanner) {
    scanner->interface->marks[scanner->interface->mark_count].is_track = true;
    return read_mark(scanner);
}
