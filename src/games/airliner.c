/* A heavy aircraft with no elevator: the thrust sets its speed, and the flaps its climb. A step is
 * 10 s, so a speed is in metres per 10 s. */
#include "games/kit/vehicle/land.h"

extern const Game airliner_game;

enum { POWER = PARAM_OWN, TOP_SPEED, LIFT_SPEED, CEILING, TOP_CLIMB };
enum { THRUST, FLAPS };
enum { END_MOUNTAIN = END_OWN, END_TOO_STEEP, END_TOO_FAST, END_OVERRAN, END_MISSED };

#define KM_H 0.36
#define WEIGHT (100 * GRAVITY)
#define RUNWAY 4000.0
#define LANDING_SPEED 900.0
#define FLARE_HEIGHT 30.0
#define TOUCH_HEIGHT (-10.0)

static const Point RIDGE[] = {{40000, 0}, {50000, 1500}, {60000, 0}};
static const Point RANGES[] = {{20000, 0},    {34000, 1100}, {45000, 400},
                               {75000, 2800}, {92000, 1500}, {108000, 0}};

static double drag(const Flight *flight) {
    return flight->param[POWER] / sq(flight->param[TOP_SPEED] / KM_H);
}

static double lift_factor(const Flight *flight) {
    return WEIGHT / sq(flight->param[LIFT_SPEED] / KM_H);
}

/* At the ceiling, top speed lifts no more than the weight. */
static double thinning(const Flight *flight) {
    return 2 * fmath_log(flight->param[LIFT_SPEED] / flight->param[TOP_SPEED]) /
           flight->param[CEILING];
}

static double next_speed(const Flight *flight) {
    return flight->speed.x + flight->control[THRUST] -
           drag(flight) * flight->speed.x * flight->speed.x;
}

/* In the coming step, with the flaps at 1. */
static double full_lift(const Flight *flight) {
    double speed = next_speed(flight);
    return lift_factor(flight) * speed * speed * fmath_exp(thinning(flight) * flight->at.y);
}

static void step(Flight *flight) {
    double lift = flight->control[FLAPS] * full_lift(flight), top = 10 * flight->param[TOP_CLIMB];
    flight->speed.x = next_speed(flight);
    flight->at.x += flight->speed.x;
    flight->speed.y = lift > 0 ? (flight->speed.y + lift - WEIGHT) * top / lift : -flight->at.y;
    flight->at.y += flight->speed.y;
    if (flight->at.y <= 0) {
        flight->at.y = flight->speed.y = 0;
    }
}

static void begin(Flight *flight) {
    flight_set_travel(flight, THRUST, 0, flight->param[POWER], flight->param[POWER] / 4);
}

static int judge(Flight *flight, const Flight *before) {
    const Mission *mission = flight_mission(flight);
    double x = flight->at.x;
    if (land_is_clipped(mission, before->at, flight->at, LAND_HEIGHTS) ||
        flight->at.y < land_level(mission, x)) {
        return END_MOUNTAIN;
    }
    if (flight->at.y > 0) {
        return END_NONE;
    }
    if (before->at.y == 0) {
        return x > flight->origin.x + RUNWAY ? END_OVERRAN : END_NONE;
    }
    if (before->at.y > FLARE_HEIGHT || flight->speed.x > LANDING_SPEED) {
        return before->at.y > FLARE_HEIGHT ? END_TOO_STEEP : END_TOO_FAST;
    }
    return x >= mission->goal.low.x && x <= mission->goal.high.x ? END_WON : END_MISSED;
}

/* The flaps that give this climb in the coming step. */
static double flaps_for(const Flight *flight, double climb) {
    double top = 10 * flight->param[TOP_CLIMB];
    return top * (WEIGHT - flight->speed.y) / fmax(top - climb, 1e-3) /
           fmax(full_lift(flight), 1e-3);
}

static const char *steer(const Flight *flight, const double knob[KNOBS], double *wish) {
    const Mission *mission = flight_mission(flight);
    double speed = flight->speed.x, x = flight->at.x, left = mission->goal.low.x + 300 - x;
    double arrival = autopilot_knob(knob[0], 0.86, 1) * LANDING_SPEED;
    double coasting = arrival * fmath_exp(fmin(drag(flight) * (left - 3 * knob[1] * speed), 2));
    double wanted = fmin(fmax(coasting, arrival), autopilot_knob(knob[2], 1000, 3500));
    wish[THRUST] = drag(flight) * speed * speed + wanted - speed;
    Flight next = *flight;
    flight_set_controls(&next, wish);
    speed = next_speed(&next);
    double peak = land_peak(mission, x, x + left, LAND_HEIGHTS);
    double height =
        fmax(FLARE_HEIGHT / 2 + autopilot_knob(knob[3], 0, 0.04) * (left - 3 * speed), 0);
    height = fmax(fmax(height, FLARE_HEIGHT / 2), peak > 0 ? peak + 50 : 0);
    bool is_landing =
        x + speed >= mission->goal.low.x && speed <= LANDING_SPEED && flight->at.y <= FLARE_HEIGHT;
    wish[FLAPS] = flaps_for(&next, (is_landing ? TOUCH_HEIGHT : height) - flight->at.y);
    return is_landing                 ? N_("You are low and slow over the runway: touch down.")
           : flight->at.y < peak + 50 ? N_("Climb, to clear the high ground ahead.")
           : coasting < speed * 1.05  ? N_("Close the throttle, and glide down towards the runway.")
                                      : N_("Cruise: it is too early to slow down.");
}

static Point place(Point at) {
    return (Point){at.x / 1000, at.y};
}

static void point(const Flight *flight, Point at, double *wish) {
    Flight next = *flight;
    flight_set_controls(&next, wish);
    double steps = fmax((1000 * at.x - flight->at.x) / fmax(next_speed(&next), 1), 1);
    /* No click is exact: one near the ground means a firm touch, lest the craft float on. */
    double wanted = at.y < FLARE_HEIGHT ? TOUCH_HEIGHT : at.y;
    double height = flight->at.y + (wanted - flight->at.y) / steps;
    if (flight->at.y > FLARE_HEIGHT) { /* the ground may be touched only from lower */
        height = fmax(height, FLARE_HEIGHT / 2);
    }
    wish[FLAPS] = flaps_for(&next, height - flight->at.y);
}

/* The whole route; but the craft would hide the runway there, so the approach is seen closer. */
static Box window(const Flight *flight) {
    const Mission *mission = flight_mission(flight);
    Point at = place(flight->at), runway = place(mission->goal.low);
    bool is_approaching = flight->mission != MISSION_FREE && flight->end == END_NONE &&
                          fabs(at.x - runway.x) < 10 && at.y < 1200;
    Box route = {{-7, -300}, {mission->length / 1000 + 12, 4500}};
    Box approach = {{runway.x - 12, -100}, {runway.x + 8, 1300}};
    return window_grown(is_approaching ? approach : route, at);
}

static void label_peaks(const Mission *mission, Scene *scene) {
    for (int i = 1; i + 1 < mission->line_count; i++) {
        Point peak = place(mission->line[i]);
        if (peak.y > mission->line[i - 1].y && peak.y > mission->line[i + 1].y) {
            scene_label(scene, (Point){peak.x, 0.4 * peak.y}, ROLE_INK, "%g", peak.y);
        }
    }
}

static void scenery(const Flight *flight, Scene *scene) {
    const Mission *mission = flight_mission(flight);
    Box box = window(flight);
    Map *map = window_open(scene, box, ROLE_SKY, N_("km"), N_("m"));
    map->is_stretched = true;
    land_draw_clouds(scene, box, (Point){45, 4800});
    land_draw(scene, mission, map, 1000, ROLE_LAND);
    label_peaks(mission, scene);
    Point start = place(flight->origin), runway = place(mission->goal.low);
    scene_line(scene, start, (Point){start.x + RUNWAY / 1000, 0}, ROLE_ROAD)->stroke = STROKE_THICK;
    land_draw_pad(scene, runway.x, mission->goal.high.x / 1000, 0);
    if (flight->mission != MISSION_FREE) {
        scene_line(scene, runway, (Point){runway.x - 20, 2000}, ROLE_FAINT)->stroke = STROKE_DASHED;
        scene_piece(scene, (Point){mission->goal.high.x / 1000 + 1, 0.035 * box.high.y}, SHAPE_FLAG,
                    ROLE_GOOD);
    }
}

static void instruments(const Flight *flight, Scene *scene) {
    scene_gauge(scene,
                (Gauge){"speed", N_("Airspeed"), N_("km/h"), .style = GAUGE_DIAL,
                        .max = flight->param[TOP_SPEED], .band_min = flight->param[LIFT_SPEED],
                        .band_max = LANDING_SPEED * KM_H},
                KM_H * flight->speed.x);
    scene_gauge(scene, (Gauge){"climb", N_("Vertical speed"), N_("m/s"), .decimals = 1},
                flight->speed.y / 10);
    scene_gauge(scene, (Gauge){"height", N_("Height"), .unit = N_("m")}, flight->at.y);
    Flight next = *flight;
    step(&next);
    scene_gauge(scene, (Gauge){"next_height", N_("Next height"), N_("m"), .role = ROLE_AIM},
                next.at.y);
    scene_gauge(scene, (Gauge){"lift", N_("Lift to weight"), .decimals = 2},
                flight->control[FLAPS] * full_lift(flight) / WEIGHT);
    scene_gauge(scene, (Gauge){"x", N_("Distance"), N_("km"), .decimals = 1}, flight->at.x / 1000);
    scene_gauge(scene, (Gauge){"left", N_("To the runway"), N_("km"), .decimals = 1},
                fmax(flight_mission(flight)->goal.low.x - flight->at.x, 0) / 1000);
}

static double attitude(const Flight *flight) {
    return atan2_deg(4 * flight->speed.y, fmax(flight->speed.x, 1));
}

static void store(Link *link, const Flight *flight) {
    link_store(link, "1", 10 * flight->param[TOP_CLIMB]);
    link_store(link, "7", KM_H);
    link_store(link, "A", thinning(flight));
    link_store(link, "B", drag(flight));
    link_store(link, "C", lift_factor(flight));
    link_store(link, "D", WEIGHT);
}

static void say_miss(const Flight *flight, Text *out) {
    if (flight->end == END_MISSED) {
        flight_say_off_goal(out, flight);
    } else if (flight->end == END_MOUNTAIN) {
        text_say(out, N_("Your height was %.0f m."), flight->at.y);
    } else {
        text_say(out, N_("Your speed was %.0f km/h."), KM_H * flight->speed.x);
    }
}

const Vehicle airliner_vehicle = {
    .game = &airliner_game,
    .missions =
        {{N_("Land between 100 and 104 km, at 324 km/h or less, from 30 m or lower."), .par = 610,
          .length = 100000, .goal = {{100000, 0}, {104000, 0}},
          .bounds = {{-10000, 0}, {130000, 20000}}, .line = RIDGE, .line_count = COUNT_OF(RIDGE)},
         {N_("Land between 120 and 122 km, at 324 km/h or less, from 30 m or lower."), .par = 670,
          .length = 120000, .goal = {{120000, 0}, {122000, 0}},
          .bounds = {{-10000, 0}, {150000, 20000}}, .line = RANGES, .line_count = COUNT_OF(RANGES)},
         {N_("Fly as you like. Land beyond 20 km, at 324 km/h or less, from 30 m or lower."),
          .length = 100000, .goal = {{20000, 0}, {900000, 0}},
          .bounds = {{-10000, 0}, {900000, 20000}}}},
    .endings =
        (const char *const[]){[END_WON] = N_("A soft landing."),
                              [END_MOUNTAIN] = N_("You flew into a mountain."),
                              [END_TOO_STEEP] = N_("You hit the ground from higher than 30 m."),
                              [END_TOO_FAST] = N_("You touched down at more than 324 km/h."),
                              [END_OVERRAN] = N_("The runway ended before you lifted off."),
                              [END_MISSED] = N_("You came down off the runway.")},
    .step_time = 10,
    .time_unit = N_("s"),
    .start = begin,
    .step = step,
    .judge = judge,
    .say_miss = say_miss,
    .steer = steer,
    .plans = 24,
    .scenery = scenery,
    .instruments = instruments,
    .plotted = {"height", "speed"},
    .shape = SHAPE_PLANE_SIDE,
    .foresight = 40,
    .place = place,
    .attitude = attitude,
    .point = point,
    .wiring = {store, "БП 49 С/П", {"9", "8"}, WIRING_TWO_AXES},
};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    return vehicle_start(&airliner_vehicle, state, setup);
}

static const Field CONTROLS[] = {
    {"thrust", N_("Thrust"), N_("kN"), .max = 200, .step = 10},
    {"flaps", N_("Flaps"), .decimals = 2, .min = 20, .max = 100, .initial = 100, .step = 2},
};
static const Field PARAMS[] = {
    {"power", N_("Full thrust"), N_("kN"), .min = 160, .max = 300, .initial = 200},
    {"speed", N_("Top speed"), N_("km/h"), .min = 700, .max = 1000, .initial = 900},
    {"lift", N_("Lift-off speed"), N_("km/h"), .min = 220, .max = 290, .initial = 270,
     .is_advanced = true},
    {"ceiling", N_("Ceiling"), N_("m"), .min = 8000, .max = 15000, .initial = 11000,
     .is_advanced = true},
    {"climb", N_("Fastest climb"), N_("m/s"), .min = 9, .max = 20, .initial = 10,
     .is_advanced = true},
};

const Game airliner_game = {
    VEHICLE_GAME,
    .id = "airliner",
    .title = N_("Airliner"),
    .summary = N_("Take off, cross the mountains, and land"),
    .help =
        N_("Lift off within 4 km, cross the mountains, and land on the green runway as soon as "
           "you can. A step is ten seconds. The thrust sets the speed, and changes by at most a "
           "quarter of its full value a step. The flaps set the lift: you climb while it is "
           "more than the weight. You gain at most 100 m a step, so a slower climb is a steeper "
           "one.\n\n"
           "To land, be no higher than 30 m one step before you touch, and touch at 324 km/h or "
           "less. The airliner slows very gradually, and cannot descend while it is fast, so "
           "close the throttle some 35 km before the runway. Then come down along the grey "
           "dashes, setting the flaps by the next height; at low speed the sink grows quickly. "
           "Point at the sky or the runway to set the flaps for one step towards it."),
    .programs = {60},
    .rules = 1,
    .verbs = (const Verb[]){{"fly", N_("Fly"), .args = {&CONTROLS[0], &CONTROLS[1]}}, {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], &PARAMS[3], &PARAMS[4], NULL},
    .bridges = (const Bridge[]){{"60-airliner", VEHICLE_BRIDGE}, {0}},
    .switches = VEHICLE_SWITCHES,
    .start = start,
    .narrow = vehicle_narrow,
    .point = vehicle_point,
};
