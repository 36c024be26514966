/* A sports car on a straight, with a throttle and a brake. In m and s. */
#include "games/kit/vehicle/straight.h"

extern const Game drag_race_game;

enum { POWER = PARAM_OWN, TOP_SPEED, BRAKING };

#define KM_H 3.6

static double drag(const Flight *flight) {
    return flight->param[POWER] / sq(flight->param[TOP_SPEED] / KM_H);
}

static double braking(const Flight *flight) {
    return flight->control[STRAIGHT_BRAKE] * flight->param[BRAKING];
}

static void step(Flight *flight) {
    if (braking(flight) == 0) {
        flight->speed.x -= drag(flight) * sq(flight->speed.x);
    }
    flight->speed.x = fmax(0, flight->speed.x - braking(flight)) + flight->control[STRAIGHT_THRUST];
    flight->at.x += flight->speed.x;
}

static void begin(Flight *flight) {
    flight_set_travel(flight, STRAIGHT_THRUST, 0, flight->param[POWER], flight->param[POWER] / 4);
}

static int judge(Flight *flight, const Flight *before) {
    return straight_judge(flight, before, 0);
}

static void scenery(const Flight *flight, Scene *scene) {
    straight_scenery(flight, scene, ROLE_ROAD);
}

static void instruments(const Flight *flight, Scene *scene) {
    straight_instruments(
        flight, scene,
        (Gauge){.unit = N_("km/h"), .value = KM_H, .decimals = 1, .max = flight->param[TOP_SPEED]});
    scene_gauge(scene, (Gauge){"brake", N_("Brake"), .style = GAUGE_LAMP, .role = ROLE_BAD},
                flight->control[STRAIGHT_BRAKE]);
}

static bool is_burning(const Flight *flight) {
    return flight->control[STRAIGHT_THRUST] == flight->travel[STRAIGHT_THRUST].max;
}

static void store(Link *link, const Flight *flight) {
    link_store(link, "B", drag(flight));
}

static void press(Link *link, Flight *flight, const char *keys) {
    link_keys(link, "%.8g ПD %s", braking(flight), keys);
}

const Vehicle drag_race_vehicle = {
    .game = &drag_race_game,
    .missions = {{N_("Stand still between 400 and 410 m."), .par = 21, .length = 400,
                  .goal = {{400, 0}, {410, 0}}, .bounds = {{-50, 0}, {500, 0}}},
                 {N_("Keep to 72 km/h from 450 to 550 m. Stand still between 1000 and 1004 m."),
                  .par = 42, .length = 1000, .goal = {{1000, 0}, {1004, 0}},
                  .bounds = {{-100, 0}, {1100, 0}}, .slow = {450, 550, 20}},
                 {N_("Drive as you like, and stop anywhere between 200 m and the end at 20 km."),
                  .length = 1000, .goal = {{200, 0}, {20000, 0}},
                  .bounds = {{-100, 0}, {21000, 0}}}},
    .endings = (const char *const[]){[END_WON] = N_("A clean stop."),
                                     [END_OVERRAN] = N_("You ran off the end of the track."),
                                     [END_SPEEDING] = N_("You broke the speed limit.")},
    .step_time = 1,
    .time_unit = N_("s"),
    .start = begin,
    .step = step,
    .judge = judge,
    .say_miss = straight_say_miss,
    .steer = straight_steer,
    .plans = 3,
    .scenery = scenery,
    .instruments = instruments,
    .plotted = {"speed", "x"},
    .shape = SHAPE_CAR_SIDE,
    .foresight = 4,
    .is_burning = is_burning,
    .wiring = {store, "БП 34 С/П", {"9"}, .x = "R8", .speed_x = "R7", .press = press},
};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    return vehicle_start(&drag_race_vehicle, state, setup);
}

static const Field CONTROLS[] = {
    {"thrust", N_("Thrust"), N_("m/s²"), .decimals = 2, .max = 400, .step = 25},
    {"brake", N_("Brake"), .choices = NO_YES, .max = 1},
};
static const Field PARAMS[] = {
    {"power", N_("Full thrust"), N_("m/s²"), .min = 2, .max = 8, .initial = 4},
    {"speed", N_("Top speed"), N_("km/h"), .min = 150, .max = 400, .initial = 288},
    {"braking", N_("Braking"), N_("m/s²"), .decimals = 1, .min = 30, .max = 90, .initial = 50},
};

const Game drag_race_game = {
    VEHICLE_GAME,
    .id = "drag-race",
    .title = N_("Drag race"),
    .summary = N_("Sprint down the strip, and stop in the box"),
    .help =
        N_("Drive a sports car down a straight track, and bring it to a standstill in the green "
           "box as soon as you can. A step is a second. The thrust changes by at most a quarter "
           "of its full value a step. The brake takes 5 m/s off every second, but the engine "
           "goes on pulling against it, so the car stands still only at zero thrust.\n\nThe "
           "arrow under the car shows the room that you need to stop, if you make this step and "
           "then brake and close the throttle. It turns red if that is too late for the box, or "
           "for the speed limit of a hatched stretch. Ease off or brake to keep it from red; it "
           "is green when it ends in the box."),
    .programs = {51},
    .rules = 1,
    .verbs = (const Verb[]){{"drive", N_("Drive"), .args = {&CONTROLS[0], &CONTROLS[1]}}, {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], NULL},
    .bridges = (const Bridge[]){{"51-drag-race", VEHICLE_BRIDGE}, {0}},
    .switches = VEHICLE_SWITCHES,
    .start = start,
    .narrow = vehicle_narrow,
};
