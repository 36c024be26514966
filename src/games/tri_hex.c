/* O'Beirne's Tri-Hex: nine points on nine lines. */
#include "games/kit/strategy/lines.h"

enum { FULL_HAND = 5, WIN_SIGNAL = 77 };

static const int LINES[] = {125, 168, 179, 237, 356, 389, 246, 459, 478, 0};
/* The two ends of each of LINES in the drawing. */
static const int ENDS[] = {25, 16, 19, 23, 56, 38, 26, 45, 47};
static const Point PLACES[] = {{25, 0},    {0, 0},     {87.5, 21.7}, {37.5, 65}, {100, 0},
                               {50, 86.6}, {40.4, 10}, {38.5, 46.6}, {71.2, 30}};

static const Field COUNTERS = {.id = "counters",
                               .label = N_("Counters each"),
                               .min = 4,
                               .max = FULL_HAND,
                               .initial = FULL_HAND};
static const Field POINT = {
    .id = "point", .label = NC_("tri-hex", "point"), .min = 1, .max = LINE_POINTS, .initial = 1};

static int point_of(const Move *move) {
    return move ? (int)move->arg[0] : 0;
}

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    lines_start(state, LINES, (int)min_int(2 * setup->param[0], LINE_POINTS));
    return true;
}

static const char *refuse(const void *state, const Move *move) {
    return lines_owner(state, point_of(move)) == NOBODY ? NULL : N_("that is already taken");
}

static void moves(const void *state, MoveList *list) {
    for (int point = 1; point <= LINE_POINTS; point++) {
        if (lines_owner(state, point) == NOBODY) {
            moves_add(list, (Move){.arg = {point}});
        }
    }
}

static void apply(void *state, const Move *move) {
    lines_take(state, point_of(move));
}

static int clicks(const void *state, const Move *move, int spots[CLICKS_MAX]) {
    (void)state;
    spots[0] = point_of(move);
    return 1;
}

/* The seat that has two points of the line while the third is free, or NOBODY. */
static int threatener(const Lines *game, int line) {
    for (int seat = 0; seat < 2; seat++) {
        if (__builtin_popcount(game->lines[line] & game->owned[seat]) == 2 &&
            !(game->lines[line] & game->owned[1 - seat])) {
            return seat;
        }
    }
    return NOBODY;
}

/* The lines in words too: a small drawing does not show which points are in line. */
static void draw_list(const Lines *game, Scene *scene) {
    Text list = {0};
    for (int line = 0; line < LINES_MAX; line++) {
        bool is_open =
            !(game->lines[line] & game->owned[0]) || !(game->lines[line] & game->owned[1]);
        if (is_open) {
            text_printf(&list, "%s%d", list.length ? " " : "", LINES[line]);
        }
    }
    if (list.length && lines_turn(game) != TURN_OVER) {
        scene_say(scene, N_("Lines still open: %s"), text_string(&list));
    }
    text_free(&list);
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Lines *game = state;
    scene_map(scene, NULL, (Box){{-7, -12}, {107, 94}});
    for (int line = 0; line < LINES_MAX; line++) {
        Item *item =
            scene_line(scene, PLACES[ENDS[line] / 10 - 1], PLACES[ENDS[line] % 10 - 1], ROLE_FAINT);
        int seat = lines_turn(game) == TURN_OVER ? NOBODY : threatener(game, line);
        if (line == lines_completed(game)) {
            item->role = ROLE_GOOD;
            item->stroke = STROKE_THICK;
        } else if (seat != NOBODY) {
            item->role = (Role)(ROLE_SEAT + seat);
            item->stroke = STROKE_DASHED;
        }
    }
    for (int point = 1; point <= LINE_POINTS; point++) {
        int owner = lines_owner(game, point);
        Role role = owner == NOBODY
                        ? lines_highlight(game, point, point_of(view->aim), 0, view->is_hinting)
                        : (Role)(ROLE_SEAT + owner);
        Shape shape = owner == NOBODY ? SHAPE_DISC : owner ? SHAPE_STAR : SHAPE_SQUARE;
        Item *piece =
            scene_piece(scene, PLACES[point - 1], shape, role == ROLE_INK ? ROLE_FAINT : role);
        piece->size = shape == SHAPE_STAR ? 1.6 : 1.2;
        piece->text = scene_format(scene, "%d", point);
        piece->spot = point;
    }
    draw_list(game, scene);
}

static const char *begin(Link *link, const void *state, int seat) {
    const Lines *game = state;
    if (seat != 0) {
        return N_("this listing only moves first");
    }
    link_store_constant(link, 0xD, WIN_SIGNAL);
    return game->counters == LINE_POINTS ? NULL : N_("this listing needs five counters");
}

static Move reply(Link *link, const void *state, const Move *last) {
    return (Move){.arg = {lines_ask(link, state, point_of(last))}};
}

const Game tri_hex_game = {
    .id = "tri-hex",
    .title = N_("Tri-Hex"),
    .summary = N_("Tic-tac-toe on nine points and nine lines"),
    .help = N_("Nine points lie on nine straight lines, three to a line: 125, 168, 179, 237, 246, "
               "356, 389, 459 and 478. Take free points in turn; the first to own a whole line "
               "wins. A dashed line is a threat: one player has two of its points, and the third "
               "is free.\n\n"
               "The first player can always win, by making a threat with every move until there "
               "are two at once. With four counters each, only the openings 1, 3 and 4 still win."),
    .chapter = CHAPTER_STRATEGY,
    .programs = {15},
    .rules = 1,
    .size = sizeof(Lines),
    .max_seats = 2,
    .verbs = (const Verb[]){{.id = "take", .label = N_("Take"), .args = {&POINT}}, {0}},
    .params = (const Field *const[]){&COUNTERS, NULL},
    .bridges = (const Bridge[]){{.program = "15-tri-hex", .begin = begin, .reply = reply}, {0}},
    .start = start,
    .turn = lines_turn,
    .apply = apply,
    .draw = draw,
    .outcome = lines_outcome,
    .moves = moves,
    .refuse = refuse,
    .advise = lines_advise,
    .clicks = clicks,
};
