/* The grids, maps and plots of a declared game. */
#include "base/fmath.h"
#include "games/declared/declared.h"

/* So many past moves are drawn. */
enum { TRAIL_MAX = 500, SHAPE_FILL = SHAPE_COUNT };
#define WORLD_LIMIT 1e12

/* In the order of SHAPE_WORDS and COLOUR_WORDS. */
static const int SHAPES[] = {
    SHAPE_NONE,  SHAPE_DOT,    SHAPE_DISC,   SHAPE_RING,   SHAPE_CROSS,  SHAPE_SQUARE, SHAPE_STAR,
    SHAPE_FLAG,  SHAPE_BURST,  SHAPE_STONE,  SHAPE_PIN,    SHAPE_CARD,   SHAPE_DIE,    SHAPE_COIN,
    SHAPE_KING,  SHAPE_QUEEN,  SHAPE_ROOK,   SHAPE_BISHOP, SHAPE_KNIGHT, SHAPE_PAWN,   SHAPE_WOLF,
    SHAPE_GOAT,  SHAPE_PERSON, SHAPE_BEAST,  SHAPE_FISH,   SHAPE_ARROW,  SHAPE_SHIP,   SHAPE_CAR,
    SHAPE_PLANE, SHAPE_ROCKET, SHAPE_LANDER, SHAPE_FILL};
static const Role COLOURS[] = {ROLE_INK,   ROLE_FAINT, ROLE_GOOD,  ROLE_BAD,  ROLE_WARNING,
                               ROLE_WHITE, ROLE_BLACK, ROLE_WATER, ROLE_LAND, ROLE_SAND,
                               ROLE_ROCK,  ROLE_ICE,   ROLE_SKY,   ROLE_FIRE};

typedef struct {
    const Interface *interface;
    const Picture *picture;
    const View *view;
    Scene *scene;
    Box extent; /* of what has been put on a map */
} Easel;

static int side_length(Interval side) {
    return (int)fabs(side.high - side.low) + 1;
}

static double side_value(Interval side, int index) {
    return side.low + (side.high < side.low ? -index : index);
}

bool grid_place(const Picture *grid, double column, double row, Point *cell) {
    Interval x = grid->x, y = grid->y;
    cell->x = (round(column) - x.low) * (x.high < x.low ? -1 : 1);
    cell->y = (y.high - round(row)) * (y.high < y.low ? -1 : 1);
    return cell->x >= 0 && cell->x < side_length(x) && cell->y >= 0 && cell->y < side_length(y);
}

static double bounded(double value) {
    return fmath_clamp(value, -WORLD_LIMIT, WORLD_LIMIT);
}

static void include(Easel *easel, Point at, double radius) {
    Box *box = &easel->extent;
    box->low = (Point){fmin(box->low.x, at.x - radius), fmin(box->low.y, at.y - radius)};
    box->high = (Point){fmax(box->high.x, at.x + radius), fmax(box->high.y, at.y + radius)};
}

/* False if it is off a grid. */
static bool place(Easel *easel, const Scope *scope, Formula x, Formula y, Point *at) {
    *at = x ? (Point){bounded(formula_value(scope, x)), bounded(formula_value(scope, y))}
            : (Point){scope->column, scope->row};
    include(easel, *at, 0);
    return easel->picture->kind != PICTURE_GRID || grid_place(easel->picture, at->x, at->y, at);
}

static void draw_piece(Easel *easel, const Mark *mark, const Scope *scope, Point at) {
    Text text = {.lang = easel->scene->lang};
    double values[PHRASE_VALUES];
    phrase_evaluate(scope, &mark->phrase, values);
    phrase_print(&text, &mark->phrase, values,
                 calc_display_trimmed(&scope->sitting->calc, (char[CALC_DISPLAY_SIZE]){0}));
    int shape = SHAPES[mark->shape] == SHAPE_FILL ? SHAPE_NONE : SHAPES[mark->shape];
    Item *piece = scene_piece(easel->scene, at, shape,
                              SHAPES[mark->shape] == SHAPE_FILL ? ROLE_INK : COLOURS[mark->colour]);
    bool stands = shape == SHAPE_ROCKET || shape == SHAPE_LANDER;
    piece->angle_deg = mark->angle ? fmod(formula_value(scope, mark->angle), 360) : stands ? 90 : 0;
    piece->text = text.length ? scene_format(easel->scene, "%s", text_string(&text)) : NULL;
    text_free(&text);
}

/* A grid's first items are one tint for each cell. A second would hide the spot of the first. */
static Item *ground_of(const Easel *easel, Point cell) {
    Panel *panel = &easel->scene->panels[easel->scene->count - 1];
    return &panel->items[(int)cell.y * side_length(easel->picture->x) + (int)cell.x];
}

static void draw_mark(Easel *easel, const Mark *mark, const Scope *scope) {
    Point at, to;
    if (!formula_holds(scope, mark->condition) || !place(easel, scope, mark->x, mark->y, &at)) {
        return;
    }
    Role role = COLOURS[mark->colour];
    bool is_fill = SHAPES[mark->shape] == SHAPE_FILL,
         is_grid = easel->picture->kind == PICTURE_GRID;
    if (mark->radius) {
        double radius = bounded(fabs(formula_value(scope, mark->radius)));
        scene_circle(easel->scene, at, radius, role)->stroke =
            SHAPES[mark->shape] == SHAPE_RING ? STROKE_SOLID : STROKE_FILLED;
        include(easel, at, radius);
    } else if (mark->to_x && place(easel, scope, mark->to_x, mark->to_y, &to)) {
        Box box = {{fmin(at.x, to.x), fmin(at.y, to.y)}, {fmax(at.x, to.x), fmax(at.y, to.y)}};
        if (is_fill && !is_grid) {
            scene_box(easel->scene, box, role);
        } else {
            scene_line(easel->scene, at, to, role)->has_arrow = SHAPES[mark->shape] == SHAPE_ARROW;
        }
    } else if (is_fill && is_grid) {
        ground_of(easel, at)->role = role;
    } else if (!mark->to_x) {
        draw_piece(easel, mark, scope, at);
        return;
    }
    if (mark->phrase.text) {
        Mark label = {.phrase = mark->phrase};
        draw_piece(easel, &label, scope, at);
    }
}

static Scope scope_of(const Easel *easel, const Table *table) {
    return (Scope){easel->interface, &table->sitting, 0, 0};
}

static int first_shown(const View *view) {
    return (int)max_int(0, view->move_count + 1 - TRAIL_MAX);
}

/* While a program runs at its real pace, the pictures wait for it. */
static const Table *last_rest(const View *view, int *index) {
    for (*index = view->move_count; *index > 0 && !declared_rest(view, *index);) {
        --*index;
    }
    return view_state(view, *index);
}

static void draw_past(Easel *easel, const Mark *mark, int now) {
    Point track[TRAIL_MAX];
    int count = 0;
    for (int index = first_shown(easel->view); index <= now; index++) {
        const Table *table = declared_rest(easel->view, index);
        if (!table) {
            continue;
        }
        Scope scope = scope_of(easel, table);
        if (mark->stays && index < now) {
            draw_mark(easel, mark, &scope);
        }
        count += mark->is_track && formula_holds(&scope, mark->condition) &&
                 place(easel, &scope, mark->x, mark->y, &track[count]);
    }
    if (count > 1) {
        scene_path(easel->scene, track, count, mark->colour ? COLOURS[mark->colour] : ROLE_FAINT);
    }
}

static void draw_marks(Easel *easel) {
    const Picture *picture = easel->picture;
    int now;
    Scope scope = scope_of(easel, last_rest(easel->view, &now));
    for (int i = 0; i < easel->interface->mark_count; i++) {
        const Mark *mark = &easel->interface->marks[i];
        if (&easel->interface->pictures[mark->picture] != picture) {
            continue;
        }
        if (mark->stays || mark->is_track) {
            draw_past(easel, mark, now);
        }
        int columns = side_length(picture->x);
        for (int cell = 0; cell < (mark->x ? 1 : columns * side_length(picture->y)); cell++) {
            scope.column = mark->x ? 0 : side_value(picture->x, cell % columns);
            scope.row = mark->x ? 0 : side_value(picture->y, cell / columns);
            draw_mark(easel, mark, &scope);
        }
    }
}

static void draw_grid(Easel *easel, const Table *table) {
    const Picture *picture = easel->picture;
    Scene *scene = easel->scene;
    Grid grid = {side_length(picture->x), side_length(picture->y), GRID_LINES, MARGIN_OWN};
    Panel *panel = scene_grid(scene, picture->title, grid);
    panel->numbers.left = (int)picture->x.low;
    panel->numbers.right = (int)picture->x.high;
    panel->numbers.bottom = (int)picture->y.low;
    panel->numbers.top = (int)picture->y.high;
    bool is_board = picture == declared_of(table)->board;
    for (int i = 0; i < grid.columns * grid.rows; i++) {
        int column = i % grid.columns, row = i / grid.columns;
        Item *ground = scene_tint(scene, (Point){column, row}, ROLE_INK);
        if (is_board) {
            ground->spot = grid_spot(ground->at);
        }
    }
    for (int i = 0; is_board && i < grid.columns * grid.rows; i++) {
        int column = i % grid.columns, row = i / grid.columns, mark = table->pencil[column][row];
        Point cell = {column, row};
        if (mark != PENCIL_NONE) {
            scene_piece(scene, cell, mark == PENCIL_CROSS ? SHAPE_CROSS : SHAPE_RING, ROLE_HINT);
        }
    }
    draw_marks(easel);
    if (is_board && picture->has_pencil && declared_of(table)->has_click &&
        !table->sitting.ending) {
        scene_table(scene, NULL, 1)->is_prompt = true;
        scene_cell(scene, N_("✎ Pencil"))->spot = SPOT_PENCIL;
    }
}

static void draw_map(Easel *easel) {
    const Picture *picture = easel->picture;
    Box box = {{picture->x.low, picture->y.low}, {picture->x.high, picture->y.high}};
    scene_map(easel->scene, picture->title, box);
    easel->extent = (Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    draw_marks(easel);
    if (box.low.x == box.high.x) {
        box = easel->extent.low.x > easel->extent.high.x ? box : easel->extent;
        double size = fmax(box.high.x - box.low.x, box.high.y - box.low.y);
        double far = fmax(fabs(box.low.x), fabs(box.low.y));
        size = size > 0 ? fmax(size, far / 1e6) : fmax(far, 10);
        Point margin = {fmax(size / 10, (size / 1.5 - (box.high.x - box.low.x)) / 2),
                        fmax(size / 10, (size / 2 - (box.high.y - box.low.y)) / 2)};
        box = (Box){{box.low.x - margin.x, box.low.y - margin.y},
                    {box.high.x + margin.x, box.high.y + margin.y}};
    }
    Map *map = &easel->scene->panels[easel->scene->count - 1].map;
    double shape = (box.high.x - box.low.x) / (box.high.y - box.low.y);
    map->box = box;
    map->is_stretched = shape > 4 || shape < 0.25;
    map->x_unit = map->y_unit = picture->unit ? tr(easel->scene->lang, picture->unit) : NULL;
}

static const char *axis_unit(const Named *named) {
    return named->unit ? named->unit : "";
}

static void draw_plot(Easel *easel) {
    const Picture *plot = easel->picture;
    const Named *names = easel->interface->names, *shown = &names[plot->shown];
    Point points[TRAIL_MAX];
    int count = 0;
    for (int index = first_shown(easel->view); index <= easel->view->move_count; index++) {
        const Table *table = declared_rest(easel->view, index);
        if (table) {
            Scope scope = scope_of(easel, table);
            points[count++] = (Point){plot->by < 0 ? table->sitting.move_count
                                                   : bounded(name_value(&scope, plot->by)),
                                      bounded(name_value(&scope, plot->shown))};
        }
    }
    scene_plot(easel->scene, shown->label ? shown->label : shown->id,
               plot->by < 0 ? "" : axis_unit(&names[plot->by]), axis_unit(shown));
    if (count > 0) {
        scene_path(easel->scene, points, count, ROLE_SEAT);
        scene_dots(easel->scene, &points[count - 1], 1, ROLE_SEAT);
    }
}

void declared_draw_picture(const Picture *picture, const View *view, Scene *scene) {
    const Table *table = view_state(view, view->move_count);
    Easel easel = {declared_of(table)->interface, picture, view, scene, {{0, 0}, {0, 0}}};
    switch (picture->kind) {
    case PICTURE_GRID: draw_grid(&easel, table); break;
    case PICTURE_MAP: draw_map(&easel); break;
    case PICTURE_PLOT: draw_plot(&easel); break;
    }
}
