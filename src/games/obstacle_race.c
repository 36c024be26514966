/* Steps of a fixed length, round obstacles to a finish circle. */
#include "games/kit/race/chart.h"
#include "games/kit/race/pilot.h"

enum { GO, STRIDE };
enum { SHORT_STEPS = RACE_OWN_PARAMS };
enum { RACERS_MAX = 5 }; /* the listing has ten registers for them */

static const Field COURSE = {"course", N_("Course"),
                             .choices = (const Choice[]){{"blocks", N_("Four blocks")},
                                                         {"boulders", N_("The boulders")},
                                                         {"maze", N_("The maze")},
                                                         {0}}};
static const Field PLAYERS = {"players", N_("Players"), .min = 1, .max = RACERS_MAX, .initial = 1};
static const Field SHORTER = {"shorter", N_("Steps may be shortened"), .choices = NO_YES};
static const Field LENGTH = {"length", N_("Step"), "%", .min = 1, .max = 100, .initial = 100};

static double step_length(const Race *race, const Move *move) {
    return race->course.step * (move->verb == STRIDE ? (double)move->arg[1] / 100 : 1);
}

static Point target(const Race *race, const Racer *racer, const Move *move) {
    return plane_step(racer->at, race_heading(move), step_length(race, move));
}

static Move steer(const Race *race, const Racer *racer, double heading_deg, double length) {
    (void)racer;
    int64_t heading = field_nearest(&RACE_HEADING, heading_deg);
    return race->can_slow
               ? (Move){STRIDE, {heading, field_nearest(&LENGTH, 100 * length / race->course.step)}}
               : (Move){GO, {heading}};
}

static const Craft RUNNER = {
    target,
    steer,
    .shape = SHAPE_ARROW,
    .obstacle = ROLE_ROCK,
    .unit = "",
    .strategy = N_("The shortest way runs straight from corner to corner."),
};

static bool start(void *state, const Setup *setup, Error *error) {
    Race *race = state;
    race->can_slow = (int32_t)setup->param[SHORT_STEPS];
    return race_start(race, COURSE_OBSTACLES, &COURSE, setup, error) &&
           (!setup->data || pilot_rehearse(race, &RUNNER, error));
}

static const char *refuse(const void *state, const Move *move) {
    if (((const Race *)state)->can_slow) {
        return move->verb == GO ? N_("give the length of the step too") : NULL;
    }
    return move->verb == STRIDE ? N_("in this race every step has the same length") : NULL;
}

static void apply(void *state, const Move *move) {
    race_move_to(state, move, target(state, race_mover(state), move));
}

static void draw(const void *state, const View *view, Scene *scene) {
    chart_map(state, &RUNNER, view, scene);
    chart_gauges(state, &RUNNER, view, scene);
    chart_notes(state, view, scene);
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    return pilot_advise(state, &RUNNER, move, why);
}

static void point(const void *state, Point at, Move *move) {
    pilot_point(state, &RUNNER, at, move);
}

/* The listing cannot be set up without a move, so it makes one of no length. */
static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    link_keys(link, "%d ПC 0 ПD БП 32 С/П", 2 * race_seats(state));
    return NULL;
}

/* The listing knows of no missed turns, so RB is told whose registers came last. */
static void advance(Link *link, void *state, const Move *move) {
    int seat = race_turn(state);
    race_store_place(link, state, (char[]){(char)('1' + 2 * seat), 0},
                     (char[]){(char)('0' + 2 * seat), 0});
    link_store(link, "B", 2 * (seat ? seat : race_seats(state)) - 1);
    link_store(link, "D", step_length(state, move));
    link_keys(link, "%.8g С/П", race_heading(move));
    race_move_to(state, move, race_read_place(link));
}

const Game obstacle_race_game = {
    RACE_GAME,
    .id = "obstacle-race",
    .title = N_("Obstacle race"),
    .summary = N_("Thread the obstacles in steps of one length"),
    .help = N_("Get from the start to the flag in as few moves as you can. A move is one step on "
               "the heading that you choose: 0° is to the right, 90° is up. Point at the map, or "
               "type the number. You finish when a step ends inside the circle round the flag; "
               "numbered marks, if there are any, are taken first in the same way.\n\nA step that "
               "touches an obstacle or leaves the field gets you nowhere and costs two moves. "
               "Racers do not block each other. The fewest moves win, and after 100 you are out."),
    .programs = {37},
    .rules = 2, /* 1 read its file more loosely */
    .size = sizeof(Race),
    .max_seats = RACERS_MAX,
    .verbs = (const Verb[]){{"go", NC_("race", "Go"), .args = {&RACE_HEADING}},
                            {"stride", N_("Stride"), .args = {&RACE_HEADING, &LENGTH}},
                            {0}},
    .params = (const Field *const[]){&COURSE, &PLAYERS, &RACE_ABREAST, &SHORTER, NULL},
    .bridges =
        (const Bridge[]){
            {"37-obstacle-race", .is_physics = true, .begin = begin, .advance = advance}, {0}},
    .start = start,
    .turn = race_turn,
    .apply = apply,
    .draw = draw,
    .narrow = race_narrow,
    .refuse = refuse,
    .advise = advise,
    .verdict = race_verdict,
    .setback = race_setback,
    .point = point,
};
