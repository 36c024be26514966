/* The graph of a game, as SVG and for Graphviz. A frame tells the value by its colour and, for a
 * plain printer, by its line: thick where the mover loses, dashed for a draw. */
#include "base/fmath.h"
#include "rules/referee.h"
#include "scene/svg/pen.h"
#include "solve/atlas/layout.h"

enum { MARGIN_PX = 16, LEGEND_PX = 104, LEGEND_WIDTH_PX = 300, LINE_PX = 20, FRAME_PX = 4 };
enum { ROOMY_PX = 300 }; /* a narrow graph shares so much among its gaps */
enum { GAP_PX = 16, BOARD_PX = 96, CELL_PX = 18, NAME_PX = 26, BOW_PX = 13, BOW_MAX_PX = 130 };
enum { HEAD_PX = 8, ARROWS_MAX = 20000, STEP_PX = 26, STEP_MAX_PX = 150 };

typedef struct {
    Text *out;
    const Atlas *atlas;
    Layout layout;
    SvgSize box, pitch; /* of a place, and from one to the next */
    double middle;
} Drawing;

static void draw_frame(Text *out, Outcome value, Point corner, SvgSize size) {
    pen_open_group(out, "frame", value > 0 ? ROLE_GOOD : value < 0 ? ROLE_BAD : ROLE_FAINT, 0);
    text_add_char(out, '>');
    pen_rect(out, "paper", corner, size, FRAME_PX);
    text_printf(out,
                "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.0f\" height=\"%.0f\" rx=\"%d\" "
                "fill=\"currentColor\" fill-opacity=\"%s\" stroke=\"currentColor\" %s/></g>",
                corner.x, corner.y, size.width, size.height, FRAME_PX, value < 0 ? ".25" : ".08",
                value < 0   ? "stroke-width=\"3.5\""
                : value > 0 ? "stroke-width=\"1.3\""
                            : "stroke-width=\"1.3\" stroke-dasharray=\"4 3\"");
}

/* Adds a place's board, or else its name, at the origin. Returns the room that it takes. */
static SvgSize draw_face(Text *out, const Atlas *atlas, int place, SvgSize box) {
    Scene scene = {.lang = out->lang};
    Text name = {.lang = out->lang};
    SvgSize size;
    if (atlas->look == PANEL_GRID) {
        game_draw_bare(&atlas->game, atlas_state(atlas, place), &scene);
    }
    int index = svg_main_panel(&scene);
    if (index >= 0) {
        Panel *board = &scene.panels[index];
        double side = fmin(CELL_PX * fmax(board->grid.columns, board->grid.rows), BOARD_PX) + 4;
        board->grid.margin = MARGIN_NONE;
        size = svg_write_panel(out, board, (SvgSize){side, side});
    } else {
        atlas_name(&name, atlas, place);
        size = (SvgSize){fmax(pen_text_width(text_string(&name)), LINE_PX), NAME_PX - 2 * FRAME_PX};
        pen_text(out, "strong", (Point){box.width / 2 - FRAME_PX, size.height / 2}, 0,
                 text_string(&name));
    }
    text_free(&name);
    scene_free(&scene);
    return (SvgSize){size.width + 2 * FRAME_PX, size.height + 2 * FRAME_PX};
}

static Point centre_of(const Drawing *drawing, int index) {
    const Spot *spot = &drawing->layout.spots[index];
    return (Point){drawing->middle + spot->rank * drawing->pitch.width,
                   LEGEND_PX + MARGIN_PX + drawing->box.height / 2 +
                       spot->layer * drawing->pitch.height};
}

static void describe_place(Text *out, const Atlas *atlas, int index) {
    const Place *place = &atlas->places[index];
    atlas_name(out, atlas, index);
    if (place->mover != MOVER_EITHER && !place->is_over && atlas->seats == 2) {
        text_add(out, ", ");
        game_print_seat(out, &atlas->game, place->mover);
    }
    text_printf(out, ": %s", tr(out->lang, atlas_value_word(place->value)));
}

static void draw_spot(const Drawing *drawing, int index) {
    const Spot *spot = &drawing->layout.spots[index];
    Text *out = drawing->out, title = {.lang = out->lang};
    Point centre = centre_of(drawing, index);
    describe_place(&title, drawing->atlas, spot->place);
    text_printf(out, "<g data-place=\"%d\" transform=\"translate(%.0f %.0f)\"><title>", spot->place,
                centre.x - drawing->box.width / 2 + FRAME_PX,
                centre.y - drawing->box.height / 2 + FRAME_PX);
    text_add_xml(out, text_string(&title));
    text_add(out, "</title>");
    draw_frame(out, drawing->atlas->places[spot->place].value, (Point){-FRAME_PX, -FRAME_PX},
               drawing->box);
    draw_face(out, drawing->atlas, spot->place, drawing->box);
    if (!spot->is_open && atlas_move_count(drawing->atlas, spot->place) > 0) {
        pen_text(out, "strong", (Point){drawing->box.width / 2 - FRAME_PX, drawing->box.height}, 0,
                 "…");
    }
    text_add(out, "</g>\n");
    text_free(&title);
}

/* How far an arrow that does not lead to the next layer swings aside; below 0, to the left. */
static double bow_of(const Layout *layout, const Arrow *arrow) {
    const Spot *from = &layout->spots[arrow->from], *to = &layout->spots[arrow->to];
    int span = to->layer - from->layer;
    if (span == 1 || (span > 1 && from->rank != to->rank)) {
        return 0;
    }
    double side = from->rank + to->rank != 0 ? from->rank + to->rank : span % 2 ? -1 : 1;
    return copysign(fmin(2 * BOW_PX + BOW_PX * fabs((double)span), BOW_MAX_PX), side);
}

static void draw_curve(Text *out, Point from, Point first, Point second, Point to, bool wins) {
    double length = fmath_hypot(to.x - second.x, to.y - second.y);
    Point back = {(second.x - to.x) / length * HEAD_PX, (second.y - to.y) / length * HEAD_PX};
    text_printf(out,
                "<path d=\"M%.0f %.0fC%.0f %.0f %.0f %.0f %.1f %.1f\" fill=\"none\" "
                "stroke=\"currentColor\" stroke-width=\"%s\"/>",
                from.x, from.y, first.x, first.y, second.x, second.y, to.x + back.x, to.y + back.y,
                wins ? "2.2" : "0.8");
    text_printf(out, "<path d=\"M%.1f %.1fl%.1f %.1fl%.1f %.1fz\" fill=\"currentColor\"/></g>\n",
                to.x, to.y, back.x + 0.4 * back.y, back.y - 0.4 * back.x, -0.8 * back.y,
                0.8 * back.x);
}

static bool is_winning(const Atlas *atlas, const Layout *layout, const Arrow *arrow) {
    return atlas_move_value(atlas, layout->spots[arrow->from].place, arrow->move) == OUTCOME_WIN;
}

static void print_move(Text *out, const Atlas *atlas, const Layout *layout, const Arrow *arrow) {
    int place = layout->spots[arrow->from].place;
    move_say(out, &atlas->game, atlas_state(atlas, place),
             &atlas_moves(atlas, place)->items[arrow->move]);
}

static void draw_arrow(const Drawing *drawing, const Arrow *arrow, bool wins) {
    Text *out = drawing->out, words = {.lang = out->lang};
    print_move(&words, drawing->atlas, &drawing->layout, arrow);
    pen_open_group(out, "way", wins ? ROLE_GOOD : ROLE_FAINT, 0);
    text_add(out, "><title>");
    text_add_xml(out, text_string(&words));
    text_add(out, "</title>");
    text_free(&words);
    Point from = centre_of(drawing, arrow->from), to = centre_of(drawing, arrow->to);
    double bow = bow_of(&drawing->layout, arrow);
    if (bow == 0) {
        double lean = fmax(-0.3, fmin((to.x - from.x) / drawing->pitch.width / 8, 0.3));
        from = (Point){from.x + lean * drawing->box.width, from.y + drawing->box.height / 2};
        to = (Point){to.x - lean * drawing->box.width, to.y - drawing->box.height / 2 - 1};
        Point third = {lean * 30, (to.y - from.y) / 3};
        draw_curve(out, from, (Point){from.x + third.x, from.y + third.y},
                   (Point){to.x - third.x, to.y - third.y}, to, wins);
    } else {
        double edge = copysign(drawing->box.width / 2 + 1, bow), lift = (to.y - from.y) / 5;
        from = (Point){from.x + edge, from.y + FRAME_PX};
        to = (Point){to.x + edge, to.y - FRAME_PX};
        lift = lift == 0 ? BOW_PX : lift;
        draw_curve(out, from, (Point){from.x + bow, from.y + lift},
                   (Point){to.x + bow, to.y - lift}, to, wins);
    }
}

static void draw_legend(Text *out, double left) {
    static const char *const LINES[] = {N_("won for whoever is to move"),
                                        N_("lost: a special position"), N_("a draw"),
                                        N_("a winning move")};
    static const Outcome VALUES[] = {OUTCOME_WIN, OUTCOME_LOSS, OUTCOME_DRAW};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Point at = {left, MARGIN_PX + LINE_PX * (i + 0.5)};
        if (i < COUNT_OF(VALUES)) {
            draw_frame(out, VALUES[i], (Point){at.x, at.y - 6}, (SvgSize){LINE_PX, 12});
        } else {
            pen_open_group(out, "way", ROLE_GOOD, 0);
            text_add_char(out, '>');
            draw_curve(out, at, at, at, (Point){at.x + LINE_PX, at.y}, true);
        }
        pen_text(out, "at-start", (Point){at.x + LINE_PX + 8, at.y}, 0, tr(out->lang, LINES[i]));
    }
}

static SvgSize measure(Drawing *drawing) {
    const Layout *layout = &drawing->layout;
    Text scratch = {.lang = drawing->out->lang};
    double bow = 0;
    for (int i = 0; i < layout->count; i++) {
        text_clear(&scratch);
        SvgSize face = draw_face(&scratch, drawing->atlas, layout->spots[i].place, drawing->box);
        drawing->box =
            (SvgSize){fmax(drawing->box.width, face.width), fmax(drawing->box.height, face.height)};
    }
    for (int i = 0; i < layout->arrow_count; i++) {
        bow = fmax(bow, fabs(bow_of(layout, &layout->arrows[i])));
    }
    text_free(&scratch);
    double step = fmin(STEP_PX + 4 * (layout->widest - 1), STEP_MAX_PX);
    double gap = fmax(GAP_PX, fmin(drawing->box.width, ROOMY_PX / (double)layout->widest));
    step = fmax(step, drawing->box.height / 2);
    drawing->pitch = (SvgSize){drawing->box.width + gap, drawing->box.height + step};
    double width = fmax(layout->widest * drawing->pitch.width + 1.5 * bow, LEGEND_WIDTH_PX);
    drawing->middle = MARGIN_PX + width / 2;
    return (SvgSize){width + 2 * MARGIN_PX,
                     LEGEND_PX + 3 * MARGIN_PX + layout->layers * drawing->pitch.height - step};
}

void atlas_write_svg(Text *out, const Atlas *atlas, AtlasView *view, bool is_file) {
    Text body = {.lang = out->lang};
    Drawing drawing = {&body, atlas, .layout = layout_choose(atlas, view, ATLAS_DRAWN_MAX)};
    Layout *layout = &drawing.layout;
    while (layout->arrow_count > ARROWS_MAX) {
        int most = layout->count - 1;
        layout_free(layout);
        *layout = layout_choose(atlas, view, most);
    }
    layout_arrange(layout);
    SvgSize size = measure(&drawing);
    draw_legend(&body, drawing.middle - LEGEND_WIDTH_PX / 3.0);
    for (int wins = 0; wins < 2; wins++) {
        for (int i = 0; i < layout->arrow_count; i++) {
            if (is_winning(atlas, layout, &layout->arrows[i]) == wins) {
                draw_arrow(&drawing, &layout->arrows[i], wins);
            }
        }
    }
    for (int i = 0; i < layout->count; i++) {
        draw_spot(&drawing, i);
    }
    if (is_file) {
        svg_write_file(out, &body, size);
    } else {
        pen_open(out, "atlas", size);
        text_printf(out, ">%s</svg>", text_string(&body));
    }
    layout_free(layout);
    text_free(&body);
}

/* Adds a quoted label and empties it. A board's ranks stand one under another. */
static void add_label(Text *out, Text *label, bool is_board) {
    text_add(out, "label=\"");
    for (const char *at = text_string(label); *at; at++) {
        text_add(out, *at == '"' || *at == '\\' || (is_board && *at == '/') ? "\\"
                      : *at == '&'                                          ? "&amp"
                                                                            : "");
        text_add_char(out, (char)(is_board && *at == '/' ? 'n' : *at == '&' ? ';' : *at));
    }
    text_add_char(out, '"');
    text_clear(label);
}

void atlas_write_dot(Text *out, const Atlas *atlas, AtlasView *view) {
    static const char *const FRAMES[] = {"color=\"#cf3730\", penwidth=3", "style=dashed",
                                         "color=\"#1d8a4b\""};
    Text label = {.lang = out->lang};
    view->levels = view->levels ? view->levels : INT32_MAX;
    Layout layout = layout_choose(atlas, view, atlas->count);
    text_add(out, "digraph game {\n    node [shape=box, fontname=monospace];\n");
    for (int i = 0; i < layout.count; i++) {
        int place = layout.spots[i].place;
        atlas_name(&label, atlas, place);
        text_printf(out, "    p%d [", place);
        add_label(out, &label, atlas->look == PANEL_GRID);
        text_printf(out, ", %s];\n", FRAMES[atlas->places[place].value + 1]);
    }
    for (const Arrow *arrow = layout.arrows; arrow < layout.arrows + layout.arrow_count; arrow++) {
        print_move(&label, atlas, &layout, arrow);
        text_printf(out, "    p%d -> p%d [", layout.spots[arrow->from].place,
                    layout.spots[arrow->to].place);
        add_label(out, &label, false);
        text_add(out, is_winning(atlas, &layout, arrow) ? ", color=\"#1d8a4b\", penwidth=2];\n"
                                                        : ", color=gray];\n");
    }
    text_add(out, "}\n");
    layout_free(&layout);
    text_free(&label);
}
