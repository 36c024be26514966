/* A drive round lakes, over fast steppe and slow desert. */
#include "games/kit/race/chart.h"
#include "games/kit/race/pilot.h"

static const Field COURSE = {
    "course", N_("Course"),
    .choices = (const Choice[]){
        {"lakes", N_("Three lakes")}, {"oasis", N_("The oasis")}, {"dunes", N_("The dunes")}, {0}}};
static const Field THROTTLE = {"throttle", N_("Throttle"), "%",
                               .min = 1,   .max = 100,     .initial = 100};

/* In km a minute. */
static double top_speed(const Course *course, Point at) {
    return course_in_zone(course, at) ? course->step / course->slowness : course->step;
}

static Point target(const Race *race, const Racer *racer, const Move *move) {
    double length = top_speed(&race->course, racer->at) * (double)move->arg[1] / 100;
    return plane_step(racer->at, race_heading(move), length);
}

static Move steer(const Race *race, const Racer *racer, double heading_deg, double length) {
    double throttle = 100 * length / top_speed(&race->course, racer->at);
    return (Move){
        .arg = {field_nearest(&RACE_HEADING, heading_deg), field_nearest(&THROTTLE, throttle)}};
}

static const Craft CAR = {
    target,
    steer,
    .shape = SHAPE_CAR,
    .ground = ROLE_LAND,
    .obstacle = ROLE_WATER,
    .zone = ROLE_SAND,
    .unit = N_("km"),
    .strategy = N_("Stay long on the steppe, and enter the desert with a full minute at speed from "
                   "its very edge."),
};

static bool start(void *state, const Setup *setup, Error *error) {
    Race *race = state;
    race->can_slow = true;
    return race_start(race, COURSE_RALLY, &COURSE, setup, error) &&
           (!setup->data || pilot_rehearse(race, &CAR, error));
}

static void apply(void *state, const Move *move) {
    race_move_to(state, move, target(state, race_mover(state), move));
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Race *race = state;
    double speed = top_speed(&race->course, chart_shown(race, view)->at);
    chart_map(race, &CAR, view, scene);
    chart_gauges(race, &CAR, view, scene);
    scene_gauge(scene, (Gauge){"speed", N_("Top speed"), N_("km/min"), .decimals = 2}, speed);
    chart_notes(race, view, scene);
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    return pilot_advise(state, &CAR, move, why);
}

static void point(const void *state, Point at, Move *move) {
    pilot_point(state, &CAR, at, move);
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Course *course = &((const Race *)state)->course;
    Box desert = course->zones[0].box;
    if (course->zone_count > 1 ||
        (course->zone_count == 1 && (desert.low.x > -COURSE_FAR || desert.high.x < COURSE_FAR ||
                                     desert.high.y < COURSE_FAR))) {
        return N_("the listing knows only a desert that fills the top of the map");
    }
    link_store(link, "5", course->step);
    link_store(link, "6", course->step / course->slowness);
    link_store(link, "A", course->zone_count ? desert.low.y : COURSE_FAR);
    link_store(link, "4", 0);
    return NULL;
}

static void advance(Link *link, void *state, const Move *move) {
    race_store_place(link, state, "7", "8");
    link_store(link, "9", (double)move->arg[1] / 100);
    link_keys(link, "%.8g В/О С/П", race_heading(move));
    race_move_to(state, move, race_read_place(link));
}

const Game rally_game = {
    RACE_GAME,
    .id = "rally",
    .title = N_("Rally"),
    .summary = N_("The quickest road is not the straightest"),
    .help = N_("Drive to the town at the flag in as few minutes as you can, by way of the numbered "
               "marks if there are any. A move is one minute: choose a heading (0° is to the "
               "right, 90° is up) and the throttle, or point at the map. A minute must end inside "
               "the small circle of the town, so ease off as you arrive.\n\nThe car is fast on the "
               "green steppe and slow in the yellow desert; the place where a minute begins sets "
               "the speed for all of it. A move that touches a lake or leaves the map is lost. The "
               "fewest minutes win, and after 100 you are out."),
    .programs = {39},
    .rules = 2, /* 1 read its file more loosely */
    .size = sizeof(Race),
    .max_seats = SEATS_MAX,
    .verbs =
        (const Verb[]){{"drive", NC_("race", "Drive"), .args = {&RACE_HEADING, &THROTTLE}}, {0}},
    .params = (const Field *const[]){&COURSE, &RACE_PLAYER_COUNT, &RACE_ONE_BY_ONE, NULL},
    .bridges =
        (const Bridge[]){{"39-rally", .is_physics = true, .begin = begin, .advance = advance}, {0}},
    .start = start,
    .turn = race_turn,
    .apply = apply,
    .draw = draw,
    .narrow = race_narrow,
    .advise = advise,
    .verdict = race_verdict,
    .setback = race_setback,
    .point = point,
};
