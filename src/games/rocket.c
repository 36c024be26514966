/* A rocket. The ground is flat, and the higher the air, the less it drags. In m, s and kg. */
#include "games/kit/vehicle/land.h"

extern const Game rocket_game;

enum { MASS = PARAM_OWN, FUEL, EXHAUST, TOP_SPEED };
enum { FLOW, PITCH };
enum { END_MISSED = END_OWN, END_CRASHED };

#define FULL_FLOW 10.0
#define THINNING (-1.16e-4)
#define SOFT_SPEED 8.0
#define NEAR_SIDE 150.0 /* the autopilot aims so far short of the middle of the target */

static double drag_factor(const Flight *flight) {
    return flight->param[EXHAUST] * FULL_FLOW / sq(flight->param[TOP_SPEED]);
}

static double density(const Flight *flight) {
    return fmath_exp(THINNING * flight->at.y);
}

static double drag(const Flight *flight) {
    return drag_factor(flight) * plane_dot(flight->speed, flight->speed) * density(flight);
}

/* The drag acts along the rocket's axis, as the thrust does. */
static void step(Flight *flight) {
    double burnt = fmin(flight->control[FLOW], flight->stock);
    flight->stock -= burnt;
    double push =
        (flight->param[EXHAUST] * burnt - drag(flight)) / (flight->param[MASS] + flight->stock);
    Point gain = plane_add(plane_polar(push, flight->control[PITCH]), (Point){0, -GRAVITY});
    bool rests_on_pad = flight->at.y == 0 && gain.y <= 0;
    if (!rests_on_pad) {
        flight->speed = plane_add(flight->speed, gain);
        flight->at = plane_add(flight->at, flight->speed);
    }
}

static void begin(Flight *flight) {
    flight->stock = flight->param[FUEL];
    flight_set_travel(flight, FLOW, 0, FULL_FLOW * (flight->mission == MISSION_STANDARD ? 1 : 2),
                      0);
}

static bool is_on_target(const Flight *flight) {
    Box goal = flight_mission(flight)->goal;
    return flight->at.x >= goal.low.x && flight->at.x <= goal.high.x;
}

static int judge(Flight *flight, const Flight *before) {
    if (flight->at.y > 0 || (flight->at.y == 0 && before->at.y == 0)) {
        return END_NONE;
    }
    flight->at.y = 0;
    if (flight->mission == MISSION_HARD && plane_length(flight->speed) > SOFT_SPEED) {
        return END_CRASHED;
    }
    return is_on_target(flight) ? END_WON : END_MISSED;
}

static double target(const Flight *flight) {
    Box goal = flight_mission(flight)->goal;
    return flight->mission == MISSION_FREE ? 3 * goal.low.x : (goal.low.x + goal.high.x) / 2;
}

/* A hop on the engine: up, across, and gently down. */
static const char *steer_softly(const Flight *flight, const double knob[KNOBS], double *wish) {
    double left = target(flight) - flight->at.x, mass = flight->param[MASS] + flight->stock;
    double ahead =
        autopilot_closing(left - 2 * flight->speed.x, autopilot_knob(knob[0], 3, 12), 0.4);
    double height = fmin(autopilot_knob(knob[1], 40, 300), 0.3 * (fabs(left) - 35));
    double climb = autopilot_closing(height - flight->at.y, 5, 0.6);
    double up = fmax(GRAVITY + 0.6 * (climb - flight->speed.y), 3);
    double lean = up * autopilot_knob(knob[2], 0.5, 1.8) * fmin(1, 0.1 + flight->at.y / 20);
    Point push = {
        fmath_clamp(autopilot_knob(knob[3], 0.2, 0.6) * (ahead - flight->speed.x), -lean, lean),
        up};
    double held = flight->control[PITCH];
    wish[PITCH] = fmath_clamp(atan2_deg(push.y, push.x), held - 10, held + 10);
    wish[FLOW] =
        (mass * up / fmax(sin_deg(wish[PITCH]), 0.3) + drag(flight)) / flight->param[EXHAUST];
    return fabs(left) < 60 ? N_("Stand upright, and settle on the engine.")
           : push.x < 0    ? N_("Lean back, to lose speed before the pad.")
                           : N_("Lean towards the pad, and keep your height.");
}

/* Climbs at a steady slant, then bends the path down on to the target. */
static const char *steer(const Flight *flight, const double knob[KNOBS], double *wish) {
    if (flight->mission == MISSION_HARD) {
        return steer_softly(flight, knob, wish);
    }
    Point speed = flight->speed;
    double left = target(flight) - NEAR_SIDE - flight->at.x,
           mass = flight->param[MASS] + flight->stock;
    double push = flight->param[EXHAUST] * flight->travel[FLOW].max / mass;
    double seconds = fmax(left / fmax(speed.x, 1), 1), lift = fmax(push - drag(flight) / mass, 1);
    wish[FLOW] = flight->travel[FLOW].max;
    if (seconds < autopilot_knob(knob[0], 5, 45)) {
        double up = GRAVITY - 2 * (flight->at.y + speed.y * seconds) / (seconds * (seconds + 1));
        wish[PITCH] = asin_deg(up / lift);
        return N_("Keep burning, and set the pitch so that you sink on to the target.");
    }
    double climb = autopilot_knob(knob[1], 0.5, 6);
    double up = GRAVITY + fmin(0.5 * (climb - speed.y), 2 * knob[2]);
    double slant = fmin(autopilot_knob(knob[3], 55, 75), asin_deg((GRAVITY + 2) / lift));
    wish[PITCH] = fmax(asin_deg(up / lift), slant);
    return N_("Burn, and lean over as far as still keeps you climbing.");
}

static Point place(Point at) {
    return plane_times(at, 1e-3);
}

static void scenery(const Flight *flight, Scene *scene) {
    const Mission *mission = flight_mission(flight);
    double range = mission->length / 1000;
    Box box = {{-0.08 * range, -0.03 * range}, {1.15 * range, 0.4 * range}};
    box = window_grown(box, place(flight->at));
    Map *map = window_open(scene, box, ROLE_SKY, N_("km"), N_("km"));
    map->is_stretched = true;
    land_draw_clouds(scene, box, (Point){0.45 * range, 0.4 * range});
    land_draw(scene, mission, map, 1000, ROLE_LAND);
    land_draw_pad(scene, mission->goal.low.x / 1000, mission->goal.high.x / 1000, 0);
    if (flight->mission != MISSION_FREE) {
        scene_piece(scene, (Point){range, 0.02 * range}, SHAPE_FLAG, ROLE_GOOD);
    }
}

/* Where and how fast the present controls bring the rocket down, which may be off the picture. */
static void gauge_landing(const Flight *flight, Scene *scene) {
    Flight ahead = *flight;
    for (int i = 0; i < flight_vehicle(flight)->foresight && ahead.end == END_NONE; i++) {
        flight_fly(&ahead, flight->control);
    }
    bool lands = ahead.end == END_WON || ahead.end >= END_OWN;
    double speed = plane_length(ahead.speed);
    Gauge range = {"landing_x", N_("Comes down at"), N_("m"), .reading = lands ? NULL : "—",
                   .role = lands && is_on_target(&ahead) ? ROLE_GOOD : ROLE_AIM};
    scene_gauge(scene, range, lands ? ahead.at.x : 0);
    if (flight->mission == MISSION_HARD) {
        Gauge impact = {"landing_speed",
                        N_("Touchdown speed"),
                        N_("m/s"),
                        .decimals = 1,
                        .reading = range.reading,
                        .role = lands && speed <= SOFT_SPEED ? ROLE_GOOD : ROLE_AIM};
        scene_gauge(scene, impact, lands ? speed : 0);
    }
}

static void instruments(const Flight *flight, Scene *scene) {
    double soft = flight->mission == MISSION_HARD ? SOFT_SPEED : 0;
    scene_gauge(scene, (Gauge){"pitch", N_("Pitch"), "°", .decimals = 1, .style = GAUGE_ATTITUDE},
                flight->control[PITCH]);
    scene_gauge(scene, (Gauge){"height", N_("Height"), .unit = N_("m")}, flight->at.y);
    scene_gauge(scene, (Gauge){"x", N_("Distance"), .unit = N_("m")}, flight->at.x);
    gauge_landing(flight, scene);
    Gauge speed = {"climb",       N_("Vertical speed"), N_("m/s"),
                   .decimals = 1, .band_min = -soft,    .band_max = soft};
    scene_gauge(scene, speed, flight->speed.y);
    speed.id = "speed";
    speed.label = N_("Speed ahead");
    scene_gauge(scene, speed, flight->speed.x);
    scene_gauge(
        scene,
        (Gauge){"fuel", N_("Fuel"), N_("kg"), .style = GAUGE_BAR, .max = flight->param[FUEL]},
        flight->stock);
    scene_gauge(scene,
                (Gauge){"hover", N_("Flow to hover"), N_("kg/s"), .decimals = 1,
                        .is_hidden = flight->mission == MISSION_STANDARD},
                GRAVITY * (flight->param[MASS] + flight->stock) / flight->param[EXHAUST]);
    scene_gauge(scene, (Gauge){"air", N_("Air density"), "%", .style = GAUGE_BAR, .max = 100},
                100 * density(flight));
}

static double attitude(const Flight *flight) {
    return flight->control[PITCH];
}

static bool is_burning(const Flight *flight) {
    return flight->control[FLOW] > 0 && flight->stock > 0;
}

static void point(const Flight *flight, Point at, double *wish) {
    wish[PITCH] = 90 + wrap_deg(plane_angle(place(flight->at), at) - 90);
}

static void store(Link *link, const Flight *flight) {
    link_store(link, "B", drag_factor(flight));
    link_store(link, "C", flight->param[EXHAUST]);
    link_store(link, "7", flight->param[MASS]);
    link_store(link, "D", flight->stock);
}

static void say_miss(const Flight *flight, Text *out) {
    if (flight->end == END_MISSED) {
        flight_say_off_goal(out, flight);
    } else {
        flight_say_too_fast(out, plane_length(flight->speed), SOFT_SPEED, N_("m/s"));
    }
}

const Vehicle rocket_vehicle = {
    .game = &rocket_game,
    .missions = {{N_("Come down between 11800 and 12200 m."), .par = 89, .length = 12000,
                  .goal = {{11800, 0}, {12200, 0}}, .bounds = {{-5000, 0}, {40000, 30000}}},
                 {N_("With a double engine, land between 1950 and 2050 m, at 8 m/s or less."),
                  .par = 34, .length = 2000, .goal = {{1950, 0}, {2050, 0}},
                  .bounds = {{-2000, 0}, {8000, 8000}}},
                 {N_("Fly as you like with a double engine, and come down beyond 2 km."),
                  .length = 20000, .goal = {{2000, 0}, {200000, 0}},
                  .bounds = {{-200000, 0}, {200000, 200000}}}},
    .endings = (const char *const[]){[END_WON] = N_("Right on target."),
                                     [END_MISSED] = N_("You came down off the target."),
                                     [END_CRASHED] = N_("You hit the ground too fast.")},
    .step_time = 1,
    .time_unit = N_("s"),
    .start = begin,
    .step = step,
    .judge = judge,
    .say_miss = say_miss,
    .steer = steer,
    .plans = 64,
    .scenery = scenery,
    .instruments = instruments,
    .plotted = {"height", "speed"},
    .shape = SHAPE_ROCKET,
    .foresight = 200,
    .place = place,
    .attitude = attitude,
    .is_burning = is_burning,
    .point = point,
    .wiring = {store, "БП 54 С/П", {"9", "8"}, WIRING_TWO_AXES, .stock = "RD"},
};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    return vehicle_start(&rocket_vehicle, state, setup);
}

/* A whole degree moves the landing by more than the width of the target. */
static const Field CONTROLS[] = {
    {"flow", N_("Fuel flow"), N_("kg/s"), .decimals = 1, .max = 200, .step = 1},
    {"pitch", N_("Pitch"), "°", .decimals = 1, .min = -900, .max = 1800, .initial = 900, .step = 2,
     .change = 100},
};
static const Field PARAMS[] = {
    {"mass", N_("Dry mass"), N_("kg"), .min = 700, .max = 1050, .initial = 1000},
    {"fuel", N_("Fuel"), N_("kg"), .min = 900, .max = 1100, .initial = 1000},
    {"exhaust", N_("Exhaust speed"), N_("m/s"), .min = 2000, .max = 3000, .initial = 2000,
     .is_advanced = true},
    {"speed", N_("Top speed"), N_("m/s"), .min = 280, .max = 600, .initial = 300,
     .is_advanced = true},
};

const Game rocket_game = {
    VEHICLE_GAME,
    .id = "rocket",
    .title = N_("Rocket"),
    .summary = N_("Lift off, lean over, and come down on the target"),
    .help = N_("Launch the rocket, and bring it down on the green target as soon as you can. A "
               "step is a second. Set the fuel flow and the pitch: 90 is straight up, and less "
               "leans towards the target. The pitch changes by at most 10° a step.\n\n"
               "At full flow the engine barely lifts the full rocket: start at about 78°, and lean "
               "further as it grows lighter. The air thins with height, and its drag acts along "
               "the rocket's axis. The dashes show the whole flight under the present controls: "
               "move the pitch until “Comes down at” turns green.\n\n"
               "For a soft landing, fly low, and begin to lean back a third of the way there. "
               "Stand upright over the pad, and set the flow so that the touchdown speed turns "
               "green."),
    .programs = {56},
    .rules = 1,
    .verbs = (const Verb[]){{"fly", N_("Fly"), .args = {&CONTROLS[0], &CONTROLS[1]}}, {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], &PARAMS[3], NULL},
    .bridges = (const Bridge[]){{"56-rocket", VEHICLE_BRIDGE}, {0}},
    .switches = VEHICLE_SWITCHES,
    .start = start,
    .narrow = vehicle_narrow,
    .point = vehicle_point,
};
