/* A motor boat, which goes only ahead or astern: its screw is its one brake. In m and s. A coaster
 * follows the same equations in m and minutes. */
#include "games/kit/vehicle/straight.h"

extern const Game boat_game;

enum { CRAFT = PARAM_OWN, BOAT_POWER, BOAT_SPEED, COASTER_POWER, COASTER_SPEED };

typedef struct {
    int power, top_speed; /* its parameters */
    double push; /* the speed that 1 kN adds in a step: the step squared, over the tonnes */
    double unit; /* one unit of the speedometer, which is also the mooring speed */
    const char *unit_name;
    int lever_step; /* in hundredths of a kN */
} Hull;

static const Hull HULLS[] = {
    {BOAT_POWER, BOAT_SPEED, 1, 1, N_("m/s"), 5},
    {COASTER_POWER, COASTER_SPEED, 3600.0 / 900, 1852.0 / 60, N_("kn"), 25}};

static const Hull *hull_of(const Flight *flight) {
    return &HULLS[(int)flight->param[CRAFT]];
}

static double thrust(const Flight *flight) {
    return hull_of(flight)->push * flight->control[STRAIGHT_THRUST];
}

static double drag(const Flight *flight) {
    const Hull *hull = hull_of(flight);
    return hull->push * flight->param[hull->power] /
           sq(hull->unit * flight->param[hull->top_speed]);
}

static void step(Flight *flight) {
    flight->speed.x += thrust(flight) - drag(flight) * sq(flight->speed.x);
    flight->at.x += flight->speed.x;
}

static void begin(Flight *flight) {
    double power = flight->param[hull_of(flight)->power];
    flight_set_travel(flight, STRAIGHT_THRUST, -power, power, power / 5);
}

static int judge(Flight *flight, const Flight *before) {
    return straight_judge(flight, before, hull_of(flight)->unit);
}

static void scenery(const Flight *flight, Scene *scene) {
    straight_scenery(flight, scene, ROLE_WATER);
}

static void instruments(const Flight *flight, Scene *scene) {
    const Hull *hull = hull_of(flight);
    straight_instruments(flight, scene,
                         (Gauge){.unit = hull->unit_name,
                                 .value = 1 / hull->unit,
                                 .decimals = 2,
                                 .min = -5,
                                 .max = flight->param[hull->top_speed],
                                 .band_min = -1,
                                 .band_max = 1});
}

static double attitude(const Flight *flight) {
    return fmath_clamp(0.6 * flight->speed.x, 0, 10);
}

static void store(Link *link, const Flight *flight) {
    link_store(link, "B", drag(flight));
}

/* The listing takes the thrust as speed gained in a step, which for the coaster is not kN. */
static void press(Link *link, Flight *flight, const char *keys) {
    link_store(link, "9", thrust(flight));
    link_keys(link, "%s", keys);
}

static const char *const ENDINGS[] = {[END_WON] = N_("Safely moored."),
                                      [END_OVERRAN] = N_("You rammed the pier."),
                                      [END_SPEEDING] = N_("You broke the speed limit.")};

#define EITHER_CRAFT                                                                               \
    .game = &boat_game, .endings = ENDINGS, .step_time = 1, .start = begin, .step = step,          \
    .judge = judge, .steer = straight_steer, .plans = 3, .scenery = scenery,                       \
    .instruments = instruments, .plotted = {"speed", "x"}, .foresight = 5,                         \
    .say_miss = straight_say_miss

const Vehicle boat_vehicle = {
    EITHER_CRAFT,
    .missions =
        {{N_("Moor between 198 and 202 m, at 1 m/s or less."), .par = 32, .length = 200,
          .goal = {{198, 0}, {202, 0}}, .bounds = {{-50, 0}, {300, 0}}},
         {N_("Keep to 4 m/s from 250 to 300 m. Moor between 499 and 501 m, at 1 m/s or less."),
          .par = 72, .length = 500, .goal = {{499, 0}, {501, 0}}, .bounds = {{-100, 0}, {600, 0}},
          .slow = {250, 300, 4}},
         {N_("Go as you like, and stop anywhere between 100 m and the pier at 5000 m."),
          .length = 300, .goal = {{100, 0}, {5000, 0}}, .bounds = {{-1000, 0}, {6000, 0}}}},
    .time_unit = N_("s"),
    .shape = SHAPE_BOAT_SIDE,
    .attitude = attitude,
    .wiring = {store, "БП 20 С/П", {"9"}, .x = "R8", .speed_x = "R7"},
};

const Vehicle coaster_vehicle = {
    EITHER_CRAFT,
    .missions =
        {{N_("Moor the coaster between 3970 and 4030 m, at 1 knot or less."), .par = 23,
          .length = 4000, .goal = {{3970, 0}, {4030, 0}}, .bounds = {{-1000, 0}, {5000, 0}}},
         {N_("Keep to 4 knots from 4000 to 5000 m. Moor the coaster between 8985 and 9015 m, "
             "at 1 knot or less."),
          .par = 51, .length = 9000, .goal = {{8985, 0}, {9015, 0}},
          .bounds = {{-1000, 0}, {10000, 0}}, .slow = {4000, 5000, 4 * 1852.0 / 60}},
         {N_("Go as you like, and stop anywhere between 1 km and the pier at 50 km."),
          .length = 5000, .goal = {{1000, 0}, {50000, 0}}, .bounds = {{-10000, 0}, {60000, 0}}}},
    .time_unit = N_("min"),
    .shape = SHAPE_SHIP,
    .wiring = {store, "БП 20 С/П", .x = "R8", .speed_x = "R7", .press = press},
};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    return vehicle_start(setup->param[CRAFT] ? &coaster_vehicle : &boat_vehicle, state, setup);
}

static void narrow(const void *state, int verb, int index, Field *field) {
    vehicle_narrow(state, verb, index, field);
    field->step = hull_of(state)->lever_step;
}

static const Field CONTROLS[] = {
    {"thrust", N_("Thrust"), N_("kN"), .decimals = 2, .min = -100, .max = 100},
};
static const Field PARAMS[] = {
    {"craft", N_("Craft"),
     .choices = (const Choice[]){{"boat", N_("a boat of 1 t")},
                                 {"coaster", N_("a coaster of 900 t")},
                                 {0}}},
    {"power", N_("The boat's full thrust"), N_("kN"), .decimals = 1, .min = 5, .max = 20,
     .initial = 10},
    {"speed", N_("The boat's top speed"), N_("m/s"), .min = 10, .max = 30, .initial = 20},
    {"engine", N_("The coaster's full thrust"), N_("kN"), .min = 8, .max = 20, .initial = 10,
     .is_advanced = true},
    {"knots", N_("The coaster's top speed"), N_("kn"), .min = 8, .max = 16, .initial = 12,
     .is_advanced = true},
};

const Game boat_game = {
    VEHICLE_GAME,
    .id = "boat",
    .title = N_("Motor boat"),
    .summary = N_("Race to the pier in a boat that has no brake"),
    .help =
        N_("Take a boat of one tonne to the pier as fast as you can, and arrive at 1 m/s or "
           "less. A step is a second. The thrust changes by at most a fifth of its full value a "
           "step; below zero it drives the boat astern, which is the only way to brake.\n\nFrom "
           "full ahead to full astern takes ten seconds, so begin early. The arrow under the "
           "boat shows the room that you need to stop, if you make this step and then pull back "
           "as fast as you can. It turns red if that is too late for the pier, or for the speed "
           "limit of a hatched stretch. Give as much thrust as keeps it from red; it is green "
           "when it ends in the berth.\n\nThe coaster is sailed in the same way. Its step is a "
           "minute, and it moors at 1 knot or less."),
    .programs = {49},
    .rules = 1,
    .verbs = (const Verb[]){{"sail", N_("Sail"), .args = {&CONTROLS[0]}}, {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], &PARAMS[3], &PARAMS[4], NULL},
    .bridges = (const Bridge[]){{"49-boat", VEHICLE_BRIDGE}, {0}},
    .switches = VEHICLE_SWITCHES,
    .start = start,
    .narrow = narrow,
};
