/* A yacht with one flat sail, in a wind that blows down the chart. */
#include "games/kit/race/chart.h"
#include "games/kit/race/pilot.h"

static const Field COURSE = {"course", N_("Course"),
                             .choices = (const Choice[]){{"triangle", N_("The triangle")},
                                                         {"strait", N_("The strait")},
                                                         {"islands", N_("The islands")},
                                                         {0}}};
static const Field SAIL = {"sail",      NC_("yacht", "Sail"), "°",       .decimals = 1,
                           .min = -900, .max = 900,           .step = 10};

/* Nearer to the wind than this heading, no sail gives a twentieth of its speed. */
#define HEAD_TO_WIND_DEG 65.0

/* In metres a minute; a yacht that is taken aback goes astern. */
static double speed(const Course *course, const Move *move) {
    double sail_deg = field_real(&SAIL, move->arg[1]);
    return course->step * cos_deg(race_heading(move) + sail_deg) * sin_deg(sail_deg);
}

static Point target(const Race *race, const Racer *racer, const Move *move) {
    return plane_step(racer->at, race_heading(move), speed(&race->course, move));
}

/* The speed is K·(sin(heading + 2·sail) − sin heading)/2, which is solved for the sail. */
static Move steer(const Race *race, const Racer *racer, double heading_deg, double length) {
    (void)racer;
    double off_wind_deg = wrap_deg(heading_deg - 90);
    double sine = 2 * length / race->course.step + sin_deg(heading_deg);
    double slack_deg = sine >= 1 ? 0 : acos_deg(sine);
    double sail_deg = ((off_wind_deg > 0 ? slack_deg : -slack_deg) - off_wind_deg) / 2;
    return (Move){
        .arg = {field_nearest(&RACE_HEADING, heading_deg), field_nearest(&SAIL, sail_deg)}};
}

/* Within 60° of the wind it pays to tack, which gains K/8 a minute. */
static double leg_moves(const Course *course, Point from, Point to) {
    double length = plane_distance(from, to), upwind = to.y - from.y;
    return (2 * upwind >= length ? 8 * upwind : 2 * length * length / (length - upwind)) /
           course->step;
}

static const Craft YACHT = {
    target,
    steer,
    leg_moves,
    .shape = SHAPE_SHIP,
    .ground = ROLE_WATER,
    .obstacle = ROLE_SAND,
    .unit = N_("m"),
    .strategy = N_("The best sail halves the angle between the bow and the wind. Upwind, tack on "
                   "30° and 150°."),
};

static bool start(void *state, const Setup *setup, Error *error) {
    Race *race = state;
    race->can_slow = true;
    if (!race_start(race, COURSE_REGATTA, &COURSE, setup, error)) {
        return false;
    }
    for (Racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        double heading_deg = field_real(&RACE_HEADING, racer->held[0]);
        bool must_tack = sin_deg(heading_deg) > 0.5;
        Move move = steer(race, racer, must_tack ? 30 : heading_deg, race->course.step);
        racer->held[0] = move.arg[0];
        racer->held[1] = move.arg[1];
    }
    return !setup->data || pilot_rehearse(race, &YACHT, error);
}

static void narrow(const void *state, int verb, int index, Field *field) {
    (void)verb;
    field->initial = race_mover(state)->held[index];
}

static void apply(void *state, const Move *move) {
    race_move_to(state, move, target(state, race_mover(state), move));
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Race *race = state;
    const Racer *racer = chart_shown(race, view);
    Move held = {.arg = {racer->held[0], racer->held[1]}};
    const Move *move = view->aim ? view->aim : &held;
    Box field = race->course.field;
    double size = fmin(field.high.x - field.low.x, field.high.y - field.low.y);
    chart_map(race, &YACHT, view, scene);

    double sail_deg = race_heading(move) + field_real(&SAIL, move->arg[1]);
    scene_line(scene, racer->at, plane_step(racer->at, sail_deg, -0.07 * size), ROLE_WHITE)
        ->stroke = STROKE_THICK;
    Point vane = {field.high.x - 0.1 * size, field.high.y - 0.05 * size};
    scene_label(scene, vane, ROLE_INK, N_("wind"));
    scene_line(scene, plane_step(vane, 270, 0.05 * size), plane_step(vane, 270, 0.2 * size),
               ROLE_INK)
        ->has_arrow = true;

    chart_gauges(race, &YACHT, view, scene);
    scene_gauge(scene, (Gauge){"speed", N_("Speed"), .unit = N_("m/min")},
                speed(&race->course, move));
    chart_notes(race, view, scene);
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    return pilot_advise(state, &YACHT, move, why);
}

static void setback(const void *before, const void *after, int seat, Text *out) {
    const Race *race = after;
    const Racer *racer = &race->racers[seat];
    Move move = {.arg = {racer->held[0], racer->held[1]}};
    double way = speed(&race->course, &move);
    race_setback(before, after, seat, out);
    if (out->length || racer->goals > ((const Race *)before)->racers[seat].goals) {
        return;
    }
    if (sin_deg(race_heading(&move)) > sin_deg(HEAD_TO_WIND_DEG) && way >= 0) {
        text_say(out,
                 N_("You are sailing into the wind, and made only %.0f m. Tack on 30° or 150°."),
                 way);
    } else if (way < 0) {
        text_say(out, N_("The wind is on the wrong side of the sail: you went %.0f m astern."),
                 -way);
    } else if (way < 1) {
        text_say(out, N_("The sail does not draw at this angle: the yacht stands still."));
    }
}

static void point(const void *state, Point at, Move *move) {
    pilot_point(state, &YACHT, at, move);
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    link_store(link, "9", ((const Race *)state)->course.step);
    link_store(link, "4", 0);
    return NULL;
}

static void advance(Link *link, void *state, const Move *move) {
    race_store_place(link, state, "7", "8");
    link_keys(link, "%.8g ↑ %.8g В/О С/П", race_heading(move), field_real(&SAIL, move->arg[1]));
    race_move_to(state, move, race_read_place(link));
}

const Game regatta_game = {
    RACE_GAME,
    .id = "regatta",
    .title = N_("Regatta"),
    .summary = N_("Trim the sail and tack round the marks"),
    .help = N_("Sail to the numbered marks in order, and then to the flag. Each is taken by ending "
               "a minute inside its circle. A move is one minute: choose a heading (0° is to the "
               "right, 90° is up) and the angle of the sail to the hull. Pointing at the chart "
               "trims the sail for you.\n\nThe wind blows down the chart. The speed is the wind's "
               "× cos(heading + sail) × sin(sail), so the best sail is 45° less half the heading, "
               "counting headings from −90° to 270°. No yacht sails straight upwind: tack on 30° "
               "with the sail at 30°, and on 150° with it at −30°.\n\nA move that touches land or "
               "leaves the chart is lost. The fewest minutes win, and after 100 you are out."),
    .programs = {40},
    .rules = 2, /* 1 read its file more loosely */
    .size = sizeof(Race),
    .max_seats = SEATS_MAX,
    .verbs = (const Verb[]){{"sail", NC_("verb", "Sail"), .args = {&RACE_HEADING, &SAIL}}, {0}},
    .params = (const Field *const[]){&COURSE, &RACE_PLAYER_COUNT, &RACE_ONE_BY_ONE, NULL},
    .bridges =
        (const Bridge[]){{"40-regatta", .is_physics = true, .begin = begin, .advance = advance},
                         {0}},
    .start = start,
    .turn = race_turn,
    .apply = apply,
    .draw = draw,
    .narrow = narrow,
    .advise = advise,
    .verdict = race_verdict,
    .setback = setback,
    .point = point,
};
