/* A boat that rises on foils above a certain speed, where its drag falls. A step is 10 s, so a
 * speed is in metres per 10 s. */
#include "games/kit/vehicle/straight.h"

extern const Game hydrofoil_game;

enum { POWER = PARAM_OWN, HULL_SPEED, FOIL_SPEED, LIFT_SPEED };

#define MOORING_SPEED 10.0
#define KM_H 0.36

static double drag(const Flight *flight, int top_speed) {
    return flight->param[POWER] / sq(flight->param[top_speed] / KM_H);
}

static bool is_on_foils(const Flight *flight) {
    return flight->speed.x >= flight->param[LIFT_SPEED] / KM_H;
}

static void step(Flight *flight) {
    double resistance = drag(flight, is_on_foils(flight) ? FOIL_SPEED : HULL_SPEED);
    flight->speed.x += flight->control[STRAIGHT_THRUST] - resistance * sq(flight->speed.x);
    flight->at.x += flight->speed.x;
}

static void begin(Flight *flight) {
    double power = flight->param[POWER];
    flight_set_travel(flight, STRAIGHT_THRUST, -power, power, power / 5);
}

static int judge(Flight *flight, const Flight *before) {
    return straight_judge(flight, before, MOORING_SPEED);
}

static void scenery(const Flight *flight, Scene *scene) {
    straight_scenery(flight, scene, ROLE_WATER);
}

static void instruments(const Flight *flight, Scene *scene) {
    double top = flight->param[FOIL_SPEED];
    straight_instruments(flight, scene,
                         (Gauge){.unit = N_("km/h"),
                                 .value = KM_H,
                                 .decimals = 1,
                                 .max = top,
                                 .band_min = flight->param[LIFT_SPEED],
                                 .band_max = top});
    scene_gauge(scene, (Gauge){"foils", N_("On the foils"), .style = GAUGE_LAMP, .role = ROLE_GOOD},
                is_on_foils(flight));
}

static double attitude(const Flight *flight) {
    return is_on_foils(flight) ? 8 : 0;
}

static void store(Link *link, const Flight *flight) {
    link_store(link, "A", flight->param[LIFT_SPEED] / KM_H);
    link_store(link, "B", drag(flight, FOIL_SPEED));
    link_store(link, "C", drag(flight, HULL_SPEED));
}

const Vehicle hydrofoil_vehicle = {
    .game = &hydrofoil_game,
    .missions =
        {{N_("Moor between 4980 and 5020 m, at 3.6 km/h or less."), .par = 330, .length = 5000,
          .goal = {{4980, 0}, {5020, 0}}, .bounds = {{-1000, 0}, {6000, 0}}},
         {N_("Keep to 18 km/h from 3500 to 4000 m. Moor between 7990 and 8010 m, at 3.6 km/h "
             "or less."),
          .par = 620, .length = 8000, .goal = {{7990, 0}, {8010, 0}},
          .bounds = {{-1000, 0}, {9000, 0}}, .slow = {3500, 4000, 50}},
         {N_("Go as you like, and stop anywhere between 1 km and the pier at 50 km."),
          .length = 5000, .goal = {{1000, 0}, {50000, 0}}, .bounds = {{-10000, 0}, {60000, 0}}}},
    .endings = (const char *const[]){[END_WON] = N_("Safely moored."),
                                     [END_OVERRAN] = N_("You rammed the pier."),
                                     [END_SPEEDING] = N_("You broke the speed limit.")},
    .step_time = 10,
    .time_unit = N_("s"),
    .start = begin,
    .step = step,
    .judge = judge,
    .say_miss = straight_say_miss,
    .steer = straight_steer,
    .plans = 4,
    .scenery = scenery,
    .instruments = instruments,
    .plotted = {"speed", "x"},
    .shape = SHAPE_HYDROFOIL_SIDE,
    .foresight = 5,
    .attitude = attitude,
    .wiring = {store, "БП 29 С/П", {"9"}, .x = "R8", .speed_x = "R7"},
};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    return vehicle_start(&hydrofoil_vehicle, state, setup);
}

static const Field CONTROLS[] = {
    {"thrust", N_("Thrust"), N_("kN"), .decimals = 1, .min = -500, .max = 500, .step = 20},
};
static const Field PARAMS[] = {
    {"power", N_("Full thrust"), N_("kN"), .min = 30, .max = 55, .initial = 50},
    {"hull", N_("Top speed on the hull"), N_("km/h"), .min = 28, .max = 40, .initial = 30,
     .is_advanced = true},
    {"speed", N_("Top speed on the foils"), N_("km/h"), .min = 50, .max = 100, .initial = 72},
    {"lift", N_("Lift-off speed"), N_("km/h"), .min = 15, .max = 27, .initial = 25,
     .is_advanced = true},
};

const Game hydrofoil_game = {
    VEHICLE_GAME,
    .id = "hydrofoil",
    .title = N_("Hydrofoil"),
    .summary = N_("Rise on the foils, fly to the pier, and moor"),
    .help =
        N_("Take a hydrofoil of 100 tonnes to the pier as fast as you can, and arrive at 3.6 "
           "km/h or less. A step is ten seconds. The thrust changes by at most a fifth of its "
           "full value a step; below zero it drives the boat astern.\n\nAbove 25 km/h the hull "
           "rises on its foils, and the drag falls sixfold. It takes 35 kN to get up there, but "
           "only 7 kN to stay. Dropping off the foils is your best brake.\n\nThe arrow under "
           "the boat shows the room that you need to stop, if you make this step and then pull "
           "back as fast as you can. It turns red if that is too late for the pier, or for the "
           "speed limit of a hatched stretch. Give as much thrust as keeps it from red; it is "
           "green when it ends in the berth."),
    .programs = {50},
    .rules = 1,
    .verbs = (const Verb[]){{"sail", N_("Sail"), .args = {&CONTROLS[0]}}, {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], &PARAMS[3], NULL},
    .bridges = (const Bridge[]){{"50-hydrofoil", VEHICLE_BRIDGE}, {0}},
    .switches = VEHICLE_SWITCHES,
    .start = start,
    .narrow = vehicle_narrow,
};
