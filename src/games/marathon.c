/* Cycle, swim and run: the only choice is where to enter the water. */
#include "games/kit/race/legs.h"
#include "games/kit/race/race.h"
#include "games/kit/score.h"

enum { TRY_COUNT = RACE_PLAYERS + 1 };
enum { TRIES_MAX = 9, CURVE_POINTS = 41 };

typedef struct {
    double entries[STAGES_MAX];
    double minutes;
} Try;

typedef struct {
    Course course;
    Try tries[TRIES_MAX * SEATS_MAX]; /* the players take them in turn */
    int32_t players, tries_each;
    int32_t done;   /* tries */
    int32_t chosen; /* entries of the try under way */
} Marathon;

static const Field COURSE = {
    "course", N_("Course"),
    .choices = (const Choice[]){
        {"river", N_("The river")}, {"rapids", N_("The rapids")}, {"delta", N_("The delta")}, {0}}};
static const Field TRIES = {"tries", N_("Tries"), .min = 1, .max = TRIES_MAX, .initial = 3};
static const Field ENTRY = {"x", N_("Place of entry"), N_("km"), .decimals = 3, .max = 1000000};

static double rounded(double minutes) {
    return round(100 * minutes) / 100;
}

/* The best entry into the next river, and the time that it leads to. */
static Move best_entry(const Course *course, Try try, int chosen, double *minutes) {
    *minutes = legs_optimise(course, try.entries, chosen);
    return (Move){.arg = {field_nearest(&ENTRY, try.entries[chosen])}};
}

static double best_time(const Course *course) {
    Try try = {0};
    for (int i = 0; i < course->stage_count; i++) {
        try.entries[i] = field_real(&ENTRY, best_entry(course, try, i, &try.minutes).arg[0]);
    }
    return rounded(legs_of(course, try.entries, course->stage_count).total);
}

static bool start(void *state, const Setup *setup, Error *error) {
    Marathon *game = state;
    game->players = (int32_t)setup->param[RACE_PLAYERS];
    game->tries_each = (int32_t)setup->param[TRY_COUNT];
    if (!course_load(&game->course, COURSE_MARATHON, setup,
                     &COURSE.choices[setup->param[RACE_COURSE]], error)) {
        return false;
    }
    if (game->course.par == 0) {
        game->course.par = best_time(&game->course);
    }
    return true;
}

static int seats(const void *state) {
    return ((const Marathon *)state)->players;
}

static int turn(const void *state) {
    const Marathon *game = state;
    return game->done < game->players * game->tries_each ? game->done % game->players : TURN_OVER;
}

static void narrow(const void *state, int verb, int index, Field *field) {
    (void)verb, (void)index;
    const Marathon *game = state;
    int earlier = game->done - game->players;
    field->max = field_nearest(&ENTRY, game->course.length_km);
    field->initial = earlier < 0
                         ? field->max / 2
                         : field_nearest(&ENTRY, game->tries[earlier].entries[game->chosen]);
}

static void apply(void *state, const Move *move) {
    Marathon *game = state;
    Try *try = &game->tries[game->done];
    try->entries[game->chosen++] = field_real(&ENTRY, move->arg[0]);
    if (game->chosen == game->course.stage_count) {
        try->minutes = rounded(legs_of(&game->course, try->entries, game->chosen).total);
        game->chosen = 0;
        game->done++;
    }
}

/* The best time of a seat, or with SEAT_NONE of all; 0 before there is one. */
static double record(const Marathon *game, int seat) {
    double least = INFINITY;
    for (int i = 0; i < game->done; i++) {
        least = seat < 0 || i % game->players == seat ? fmin(least, game->tries[i].minutes) : least;
    }
    return least < INFINITY ? least : 0;
}

static Outcome outcome(const void *state, int seat) {
    int equals = 0;
    for (int other = 0; other < seats(state); other++) {
        equals += record(state, other) == record(state, SEAT_NONE);
    }
    return record(state, seat) > record(state, SEAT_NONE) ? OUTCOME_LOSS
           : equals > 1                                   ? OUTCOME_DRAW
                                                          : OUTCOME_WIN;
}

static void verdict(const void *state, Text *out) {
    double best = record(state, SEAT_NONE), par = ((const Marathon *)state)->course.par;
    text_say(out, N_("The best time is %.2f min; the par is %.2f."), best, par);
    score_praise(out, par - best);
}

static void draw_country(const Course *course, Scene *scene) {
    double length = course->length_km, y = 0;
    Legs farthest =
        legs_of(course, (double[]){length, length, length, length}, course->stage_count);
    Box box = {{0, 0}, {0, 0}};
    for (int i = 0; i <= farthest.count; i++) {
        box = box_with(box, farthest.points[i]);
    }
    box = box_grown(box, 0.05 * length);
    const char *title = scene_format(scene, "%s", tr(scene->lang, course->title));
    Map *map = &scene_map(scene, *title ? title : NULL, box)->map;
    map->ground = ROLE_LAND;
    map->x_unit = map->y_unit = tr(scene->lang, N_("km"));
    scene_line(scene, (Point){0, 0}, (Point){length, 0}, ROLE_ROAD)->stroke = STROKE_THICK;
    for (const Stage *stage = course->stages; stage < course->stages + course->stage_count;
         stage++) {
        scene_box(scene, (Box){{box.low.x, y}, {box.high.x, y + stage->river_km}}, ROLE_WATER);
        scene_label(scene, (Point){0.1 * length, y + stage->river_km / 2}, ROLE_INK,
                    stage->current_kmh < 0 ? N_("← %g km/h") : N_("%g km/h →"),
                    fabs(stage->current_kmh));
        y += stage->river_km + stage->land_km;
        scene_label(scene, (Point){0.1 * length, y - stage->land_km / 2}, ROLE_INK,
                    N_("run %g km/h"), stage->run_kmh);
    }
    scene_piece(scene, (Point){length, y}, SHAPE_FLAG, ROLE_GOOD);
}

static void draw_ways(const Marathon *game, const View *view, Scene *scene) {
    const Course *course = &game->course;
    for (int i = 0; i < game->done; i++) {
        Legs legs = legs_of(course, game->tries[i].entries, course->stage_count);
        scene_path(scene, legs.points, legs.count + 1, ROLE_SEAT + i % game->players);
    }
    if (turn(game) == TURN_OVER) {
        return;
    }
    Try try = game->tries[game->done];
    if (view->aim) {
        try.entries[game->chosen] = field_real(&ENTRY, view->aim->arg[0]);
        Legs legs = legs_of(course, try.entries, game->chosen + 1);
        scene_path(scene, legs.points, legs.count + 1, ROLE_AIM)->stroke = STROKE_DASHED;
    }
    Legs legs = legs_of(course, try.entries, game->chosen);
    scene_path(scene, legs.points, legs.count + 1, ROLE_SEAT + turn(game));
    scene_piece(scene, legs.points[legs.count], SHAPE_PERSON, ROLE_SEAT + turn(game));
}

static void draw_tries(const Marathon *game, Scene *scene) {
    static const char *const HEADS[] = {"x", NC_("leg", "Bike"), NC_("leg", "Swim"),
                                        NC_("leg", "Run"), N_("Minutes")};
    scene_table(scene, NULL, COUNT_OF(HEADS));
    for (int i = 0; i < COUNT_OF(HEADS); i++) {
        scene_cell(scene, "%s", tr(scene->lang, HEADS[i]));
    }
    for (int i = 0; i < game->done; i++) {
        const Try *try = &game->tries[i];
        Legs legs = legs_of(&game->course, try->entries, game->course.stage_count);
        double sums[3] = {0};
        for (int leg = 0; leg < legs.count; leg++) {
            sums[leg ? 2 - leg % 2 : 0] += legs.minutes[leg];
        }
        scene_cell(scene, "%g", try->entries[0])->role = ROLE_SEAT + i % game->players;
        for (int j = 0; j < 3; j++) {
            scene_cell(scene, "%.2f", sums[j]);
        }
        scene_cell(scene, "%.2f", try->minutes)->role =
            try->minutes == record(game, SEAT_NONE) ? ROLE_GOOD : ROLE_INK;
    }
}

static void draw_ranking(const Marathon *game, Scene *scene) {
    scene_table(scene, NULL, 2)->keeps_start = true;
    scene_cell(scene, "%s", "");
    scene_cell(scene, N_("Best time"));
    for (int seat = 0; seat < game->players && seat < game->done; seat++) {
        scene_cell(scene, N_("Player %d"), seat + 1)->role = ROLE_SEAT + seat;
        scene_cell(scene, "%.2f", record(game, seat));
    }
}

/* The time against the first entry, with the later ones at their best. */
static void draw_curve(const Marathon *game, Scene *scene) {
    Point points[CURVE_POINTS];
    double entries[STAGES_MAX] = {0};
    for (int i = 0; i < CURVE_POINTS; i++) {
        points[i].x = entries[0] = game->course.length_km * i / (CURVE_POINTS - 1);
        points[i].y = legs_optimise(&game->course, entries, 1);
    }
    scene_plot(scene, N_("Time against x"), N_("km"), N_("min"));
    scene_path(scene, points, CURVE_POINTS, ROLE_HINT);
    for (int i = 0; i < game->done; i++) {
        scene_piece(scene, (Point){game->tries[i].entries[0], game->tries[i].minutes}, SHAPE_DOT,
                    ROLE_SEAT + i % game->players);
    }
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Marathon *game = state;
    const Course *course = &game->course;
    draw_country(course, scene);
    draw_ways(game, view, scene);
    scene_gauge(scene, (Gauge){"tries", .label = N_("Tries left")},
                game->tries_each - floor((double)game->done / game->players));
    scene_gauge(scene, (Gauge){"par", N_("Par"), N_("min"), .decimals = 2}, course->par);
    scene_gauge(scene, (Gauge){"time", N_("Time"), N_("min"), .decimals = 2, .is_hidden = true},
                game->done ? game->tries[game->done - 1].minutes : 0);
    if (turn(game) != TURN_OVER) {
        scene_say(scene, N_("Bike %g km/h, swim %g km/h."), course->bike_kmh, course->swim_kmh);
    }
    if (game->done > 0) {
        draw_tries(game, scene);
    }
    if (game->done > 0 && game->players > 1) {
        draw_ranking(game, scene);
    }
    if (turn(game) == TURN_OVER || view->is_hinting) {
        draw_curve(game, scene);
    }
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    const Marathon *game = state;
    double minutes;
    *move = best_entry(&game->course, game->tries[game->done], game->chosen, &minutes);
    text_say(why,
             N_("Keep to the faster ground until a little more of it would cost as much time as "
                "it saves, as a ray of light does. That gives %.2f min."),
             minutes);
    return true;
}

static void point(const void *state, Point at, Move *move) {
    (void)state;
    move->arg[0] = field_nearest(&ENTRY, at.x);
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Course *course = &((const Marathon *)state)->course;
    link_store(link, "0", course->stages[0].current_kmh);
    link_store(link, "1", course->bike_kmh);
    link_store(link, "2", course->stages[0].run_kmh);
    link_store(link, "3", course->swim_kmh);
    link_store(link, "A", course->length_km);
    link_store(link, "B", course->stages[0].river_km);
    link_store(link, "C", course->stages[0].land_km);
    return course->stage_count > 1 ? N_("the listing knows only one river") : NULL;
}

static void advance(Link *link, void *state, const Move *move) {
    Marathon *game = state;
    link_keys(link, "%.8g В/О С/П", field_real(&ENTRY, move->arg[0]));
    apply(game, move);
    game->tries[game->done - 1].minutes = link_read(link, "X");
}

const Game marathon_game = {
    .id = "marathon",
    .title = N_("Mixed marathon"),
    .summary = N_("Cycle, swim, run: where do you enter the water?"),
    .help =
        N_("You cycle along the bank, leave the bicycle where you choose, swim straight across "
           "while the current carries you along, and run straight to the flag. Choose how far "
           "to ride: point at the map, or type the kilometres. Where there are several rivers, "
           "you choose in turn where to enter each.\n\nThe bicycle is fast, but ride too far and "
           "the current takes you past the finish. Each player has three tries, unless you set "
           "another number, and the best time wins. Alone, try to match the par."),
    .chapter = CHAPTER_RACES,
    .programs = {36},
    .rules = 2, /* 1 read its file more loosely */
    .size = sizeof(Marathon),
    .max_seats = SEATS_MAX,
    .data_kind = N_("course"),
    .verbs = (const Verb[]){{"enter", N_("Enter the water"), .args = {&ENTRY}}, {0}},
    .params = (const Field *const[]){&COURSE, &RACE_PLAYER_COUNT, &TRIES, NULL},
    .bridges =
        (const Bridge[]){{"36-marathon", .is_physics = true, .begin = begin, .advance = advance},
                         {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .seats = seats,
    .outcome = outcome,
    .verdict = verdict,
    .narrow = narrow,
    .advise = advise,
    .point = point,
};
