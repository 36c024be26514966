/* What to show, with no word of colours, pixels or layout: the renderers settle those.
 *
 * A scene is a list of panels. A call that names a kind of panel opens one, and later calls add to
 * the last panel opened. The first picture (grid, map or heaps) is the main one and gets the most
 * room. The rest go beside or under it in their order, and in a small terminal the last of them may
 * not fit, so put what the player needs first.
 *
 * Titles, labels, units and formats are marked strings, which the scene translates. A user's text
 * goes through "%s". A returned pointer is for setting the optional fields, until the next call. */
#pragma once

#include "base/text.h"

/* What a thing is; each renderer has a colour for it. */
typedef enum {
    ROLE_INK,
    ROLE_FAINT,
    ROLE_GOOD,    /* a goal, a hit, a safe range */
    ROLE_BAD,     /* a danger, a miss */
    ROLE_WARNING, /* near a limit; the last move */
    ROLE_HINT,    /* what theory says: special positions, the advised move */
    ROLE_AIM,     /* what the move being chosen would do */
    ROLE_WHITE,   /* chessmen and discs */
    ROLE_BLACK,
    ROLE_WATER,
    ROLE_LAND,
    ROLE_SAND, /* wood too */
    ROLE_ROCK,
    ROLE_ICE, /* snow too */
    ROLE_ROAD,
    ROLE_SKY,
    ROLE_SPACE,
    ROLE_FIRE,
    ROLE_SEAT, /* ROLE_SEAT + seat: six colours that are easy to tell apart */
    ROLE_COUNT = ROLE_SEAT + 6,
} Role;

typedef enum {
    SHAPE_NONE, /* an empty place that can be clicked, or bear a text */
    SHAPE_DOT,
    SHAPE_DISC,
    SHAPE_RING,
    SHAPE_CROSS,
    SHAPE_SQUARE,
    SHAPE_STAR,
    SHAPE_FLAG,
    SHAPE_BURST, /* a crater, a splash, a crash */
    SHAPE_MATCH,
    SHAPE_STONE,
    SHAPE_PIN,
    SHAPE_CARD,      /* face up: its text is its face */
    SHAPE_CARD_BACK, /* face down */
    SHAPE_DIE,       /* the texts "1"…"6" show as pips */
    SHAPE_COIN,
    SHAPE_KING,
    SHAPE_QUEEN,
    SHAPE_ROOK,
    SHAPE_BISHOP,
    SHAPE_KNIGHT,
    SHAPE_PAWN,
    SHAPE_MAHARAJAH,
    SHAPE_WOLF,
    SHAPE_GOAT,
    SHAPE_PERSON,
    SHAPE_BEAST,
    SHAPE_FISH,
    SHAPE_WAGON,
    /* These point along +x at angle 0. First those seen from above… */
    SHAPE_ARROW,
    SHAPE_SHIP,
    SHAPE_CAR,
    SHAPE_PLANE,
    SHAPE_SKIER,
    /* …then those seen from the side. A rocket or a lander stands upright at 90. */
    SHAPE_BOAT_SIDE,
    SHAPE_HYDROFOIL_SIDE,
    SHAPE_CAR_SIDE,
    SHAPE_TANK_SIDE,
    SHAPE_GUN_SIDE,
    SHAPE_SUBMARINE_SIDE,
    SHAPE_HELICOPTER_SIDE,
    SHAPE_PLANE_SIDE,
    SHAPE_ROCKET,
    SHAPE_LANDER,
    SHAPE_FLAME, /* drawn at a craft's place and angle, it comes out of the craft's tail */
    SHAPE_COUNT,
} Shape;

typedef struct {
    double x, y;
} Point;

typedef struct {
    Point low, high;
} Box;

typedef enum { STROKE_SOLID, STROKE_DASHED, STROKE_THICK, STROKE_FILLED, STROKE_HATCHED } Stroke;

typedef enum {
    ITEM_PIECE,  /* `shape` at `at`, with `text` on it */
    ITEM_TINT,   /* the background of the grid's cell `at` */
    ITEM_LINE,   /* through `points` */
    ITEM_AREA,   /* the polygon `points` */
    ITEM_CIRCLE, /* round `at`, of radius `size` */
    ITEM_LABEL,  /* `text`, centred on `at` */
    ITEM_BARS,   /* a bar of width `size` from y = 0 to each of `points` */
    ITEM_DOTS,   /* a small dot at each of `points` */
} ItemKind;

typedef struct {
    ItemKind kind;
    Role role;
    Shape shape;
    Stroke stroke;
    Point at; /* in a grid: the column, and the row from the top, both from 0 */
    const Point *points;
    int point_count;
    double size;      /* a piece: times the usual size, which does not depend on a map's scale */
    double angle_deg; /* a piece: anticlockwise, as it should look */
    bool has_arrow;   /* a line: at its end */
    bool is_goal;     /* a piece on a map: pointing near it means its very place */
    const char *text; /* or NULL */
    int spot;         /* what a click on it means (Game.clicks); 0 for nothing */
    int key;          /* a piece glides from where the last scene had the same key; 0 for none */
} Item;

typedef enum { GRID_LINES, GRID_CHECKERED, GRID_FELT, GRID_PLAIN } GridStyle;
typedef enum {
    MARGIN_NONE,
    MARGIN_CHESS,
    MARGIN_CHESS_DOWN,
    MARGIN_NUMBERS,
    MARGIN_OWN
} GridMargin;

typedef struct {
    int columns, rows;
    GridStyle style; /* checkered: the bottom left cell is dark */
    GridMargin margin; /* a…h with ranks upwards; a…h with rows downwards; 1…8 with rows upwards */
} Grid;

/* A map or a plot, in the world's units with y upwards. What lies outside the box is clipped. */
typedef struct {
    Box box;
    bool is_stretched;           /* x and y have their own scales; else a circle is round */
    bool is_y_down;              /* y grows downwards, as depth does */
    bool is_close_up;            /* a part of the main map, larger; it too can be pointed at */
    Role ground;                 /* what fills it; ROLE_INK is bare paper */
    const char *x_unit, *y_unit; /* translated; an axis with one gets ticks and numbers */
} Map;

/* One row of a heaps panel. The renderers wrap a long one. */
typedef struct {
    const char *label, *note; /* before and after it; either may be NULL */
    int count;
    int taken; /* so many more are shown as just removed */
    int aimed; /* so many of the last are shown as about to go */
    int group; /* a gap after every so many; 0 for none */
    Shape shape;
    Role role;
    int first_spot; /* object i, from 0, is the spot first_spot + i; 0 for none */
} Heap;

typedef struct {
    const char *text;
    Role role;
    int spot;
} Cell;

typedef enum {
    GAUGE_NUMBER,
    GAUGE_BAR,
    GAUGE_DIAL,
    GAUGE_COMPASS,  /* degrees anticlockwise from +x */
    GAUGE_ATTITUDE, /* pitch in degrees, against a horizon */
    GAUGE_LAMP,     /* lit unless 0 */
} GaugeStyle;

/* An instrument. The gauges of a scene are also the columns of its CSV, and what the audit of a
 * physics listing compares, so a game draws the same ones, in the same units, in every state. */
typedef struct {
    const char *id; /* English, never translated */
    const char *label, *unit;
    double value;
    int decimals;
    GaugeStyle style;
    double min, max;           /* the scale of a bar or a dial */
    double band_min, band_max; /* the good range; none if they are equal */
    Role role;
    const char *reading; /* stands in for value and unit where it is set: "850 m" for 0.85 km */
    bool is_hidden;      /* in the CSV and the JSON, but on no screen */
} Gauge;

typedef enum {
    PANEL_GRID,
    PANEL_MAP,
    PANEL_PLOT,
    PANEL_HEAPS,
    PANEL_TABLE,
    PANEL_GAUGE,
    PANEL_DIGITS, /* large glowing segments: a clock, or the calculator's display */
    PANEL_NOTE,   /* a paragraph */
} PanelKind;

typedef struct {
    PanelKind kind;
    const char *title; /* translated, or NULL */
    Role role;         /* digits and notes */
    const char *text;  /* digits and notes */
    int spot;          /* digits */
    bool is_prompt;    /* a note or a table that is the question itself: large, with the picture */
    Grid grid;
    struct {
        int left, right, bottom, top;
    } numbers; /* MARGIN_OWN: those of the outer columns and rows */
    Map map;
    Gauge gauge;
    int columns;      /* a table; its first row is its head */
    bool keeps_start; /* a table that does not fit loses its last rows; else its first */
    int count;        /* of the one list that this kind has: */
    Item *items;      /* grid, map, plot: drawn in order */
    Heap *heaps;
    Cell *cells;
    size_t capacity;
} Panel;

/* `Scene scene = {.lang = lang};` */
typedef struct {
    Lang lang;
    Panel *panels;
    int count;
    size_t capacity;
    void **blocks; /* the strings and points that the scene owns */
    size_t block_count, block_capacity;
} Scene;

/* Leaves an empty scene. */
void scene_free(Scene *scene);
/* A translated and formatted string that lives as long as the scene. */
const char *scene_format(Scene *scene, const char *format, ...) PRINTF_LIKE(2, 3);

Panel *scene_grid(Scene *scene, const char *title, Grid grid);
Panel *scene_map(Scene *scene, const char *title, Box box);
/* A stretched map with both axes, whose box grows to hold what is added. A line, bars or dots
 * with a `text` are named in its legend. */
Panel *scene_plot(Scene *scene, const char *title, const char *x_unit, const char *y_unit);

Item *scene_piece(Scene *scene, Point at, Shape shape, Role role);
/* With ROLE_INK it leaves the cell as it is, and only carries a spot. */
Item *scene_tint(Scene *scene, Point cell, Role role);
Item *scene_line(Scene *scene, Point from, Point to, Role role);
Item *scene_path(Scene *scene, const Point *points, int count, Role role);
/* Areas and circles begin STROKE_FILLED; any other stroke but hatched leaves an outline. */
Item *scene_area(Scene *scene, const Point *points, int count, Role role);
Item *scene_box(Scene *scene, Box box, Role role);
Item *scene_circle(Scene *scene, Point centre, double radius, Role role);
Item *scene_label(Scene *scene, Point at, Role role, const char *format, ...) PRINTF_LIKE(4, 5);
Item *scene_bars(Scene *scene, const Point *tops, int count, double width, Role role);
Item *scene_dots(Scene *scene, const Point *points, int count, Role role);

/* Adds a row, and opens a heaps panel unless the last panel is one. */
Heap *scene_heap(Scene *scene, int count, Shape shape, Role role);

Panel *scene_table(Scene *scene, const char *title, int columns);
/* The next cell, row by row. */
Cell *scene_cell(Scene *scene, const char *format, ...) PRINTF_LIKE(2, 3);

Gauge *scene_gauge(Scene *scene, Gauge gauge, double value);
/* Of the glyphs 0123456789-LCГE, space, '.' and ':'. */
Panel *scene_digits(Scene *scene, const char *title, const char *digits);
Panel *scene_say(Scene *scene, const char *format, ...) PRINTF_LIKE(2, 3);

/* For the renderers. */

/* What the margin calls a column or a row, which counts from the top. Returns `name`. */
enum { GRID_NAME_SIZE = 12 };
char *grid_column_name(const Panel *panel, int column, char name[GRID_NAME_SIZE]);
int grid_row_number(const Panel *panel, int row);

bool item_is_in_legend(const Panel *panel, const Item *item);
/* From 1 to 6 for a die that shows pips; else 0. */
int item_pips(const Item *item);
/* NULL if there is none. */
const Gauge *scene_find_gauge(const Scene *scene, const char *id);
/* Adds a gauge's reading with its unit, as every renderer shows it. */
void gauge_print(Text *out, const Gauge *gauge);
