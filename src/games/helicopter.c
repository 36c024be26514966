/* A helicopter in a vertical plane. Its thrust and its drag both fall as the air thins. In m and s.
 */
#include "games/kit/vehicle/land.h"

extern const Game helicopter_game;

enum { POWER = PARAM_OWN, TOP_SPEED, TOP_CLIMB, LANDING };
enum { THRUST, TILT };
enum { END_CRASHED = END_OWN, END_MISSED };
enum { BRAKING_STEPS_MAX = 100 };

#define THINNING (-1.16e-4)
#define FULL_TILT 10.0

static const Point HILL[] = {{300, 0}, {500, 80}, {700, 0}};
static const Point PEAKS[] = {{150, 0},    {420, 190},  {600, 70},   {850, 240},
                              {1080, 110}, {1160, 110}, {1300, 260}, {1500, 150}};
static const Point DOWNS[] = {{600, 0}, {900, 120}, {1200, 0}, {2000, 0}, {2600, 400}, {3300, 0}};

static double forward_drag(const Flight *flight) {
    return flight->param[POWER] * sin_deg(FULL_TILT) / sq(flight->param[TOP_SPEED]);
}

static double vertical_drag(const Flight *flight) {
    return (flight->param[POWER] - GRAVITY) / sq(flight->param[TOP_CLIMB]);
}

static double density(const Flight *flight) {
    return fmath_exp(THINNING * flight->at.y);
}

static double forward_gain(const Flight *flight, double air) {
    double push = flight->control[THRUST] * sin_deg(flight->control[TILT]);
    return air * (push - forward_drag(flight) * sq(flight->speed.x));
}

static void step(Flight *flight) {
    double thrust = flight->control[THRUST], tilt = flight->control[TILT], air = density(flight);
    Point *speed = &flight->speed;
    double lift = air * (thrust * cos_deg(tilt) - vertical_drag(flight) * sq(speed->y)) - GRAVITY;
    bool rests_on_ground = flight->at.y == 0 && lift <= 0;
    if (!rests_on_ground) {
        speed->y += lift;
        speed->x += forward_gain(flight, air);
        flight->at.x += speed->x;
        flight->at.y += speed->y;
    }
}

static void begin(Flight *flight) {
    flight_set_travel(flight, THRUST, 0, flight->param[POWER], flight->param[POWER] / 5);
}

static bool is_on_pad(const Flight *flight, double x) {
    Box goal = flight_mission(flight)->goal;
    return x >= goal.low.x && x <= goal.high.x;
}

static int judge(Flight *flight, const Flight *before) {
    const Mission *mission = flight_mission(flight);
    double ground = land_level(mission, flight->at.x), soft = flight->param[LANDING];
    if (land_is_clipped(mission, before->at, flight->at, LAND_HEIGHTS)) {
        return END_CRASHED;
    }
    if (flight->at.y > ground || (flight->at.y == 0 && before->at.y == 0)) {
        return END_NONE;
    }
    flight->at.y = ground;
    if (fabs(flight->speed.x) > soft || fabs(flight->speed.y) > soft) {
        return END_CRASHED;
    }
    return is_on_pad(flight, flight->at.x) ? END_WON : END_MISSED;
}

static double pad(const Flight *flight) {
    Box goal = flight_mission(flight)->goal;
    return flight->mission == MISSION_FREE ? fmax(3 * goal.low.x, flight->at.x)
                                           : (goal.low.x + goal.high.x) / 2;
}

/* The thrust that gives this vertical speed after the step. */
static double thrust_for(const Flight *flight, double climb, double tilt) {
    double lift = (GRAVITY + climb - flight->speed.y) / density(flight);
    return (lift + vertical_drag(flight) * sq(flight->speed.y)) / cos_deg(tilt);
}

static const char *steer(const Flight *flight, const double knob[KNOBS], double *wish) {
    double left = pad(flight) - flight->at.x, soft = flight->param[LANDING];
    double ahead = autopilot_closing(left - autopilot_knob(knob[0], 1, 4) * flight->speed.x,
                                     autopilot_knob(knob[1], 0.5, 1.8), 0.5);
    double peak = land_peak(flight_mission(flight), flight->at.x, pad(flight), LAND_HEIGHTS);
    if (flight->at.y < peak) {
        ahead = fmin(ahead, autopilot_knob(knob[2], 5, 50));
    }
    double tilt = autopilot_knob(knob[3], 1, 3) * (ahead - flight->speed.x),
           held = flight->control[TILT];
    wish[TILT] = fmath_clamp(fmath_clamp(tilt, held - 2, held + 2), -FULL_TILT, FULL_TILT);
    bool is_over_pad = fabs(left) < 8 && fabs(flight->speed.x) < 1.5 * soft;
    double height = peak + (is_over_pad ? -3 : fmin(12, 1 + 0.1 * fabs(left)));
    double climb = autopilot_closing(height - flight->at.y, 1.5, 0.7);
    wish[THRUST] =
        thrust_for(flight, flight->at.y - peak < 6 ? fmax(climb, -0.9 * soft) : climb, wish[TILT]);
    return is_over_pad           ? N_("You are over the pad: sink gently.")
           : flight->at.y < peak ? N_("Climb, to clear the high ground ahead.")
           : tilt * left < 0     ? N_("Lean back, to lose speed before the pad.")
                                 : N_("Lean towards the pad, and keep your height.");
}

static double hover_thrust(const Flight *flight) {
    return GRAVITY / fmax(density(flight), 1e-9) / cos_deg(flight->control[TILT]);
}

/* Where level flight comes to rest, if after this step the rotor is swung fully against it. */
static double stopping_place(const Flight *flight) {
    Flight ahead = *flight;
    double air = density(flight);
    ahead.speed.x += forward_gain(&ahead, air);
    double way = ahead.speed.x > 0 ? 1 : -1;
    for (int i = 0; i < BRAKING_STEPS_MAX && flight->end == END_NONE && way * ahead.speed.x > 0;
         i++) {
        ahead.at.x += ahead.speed.x;
        flight_set_controls(&ahead, (double[CONTROLS_MAX]){hover_thrust(&ahead), -way * FULL_TILT});
        ahead.speed.x += forward_gain(&ahead, air);
    }
    return ahead.at.x;
}

static void draw_stopping_place(const Flight *flight, double height, Scene *scene) {
    double x = stopping_place(flight), ground = land_level(flight_mission(flight), x);
    if (x != flight->at.x) {
        Role role = is_on_pad(flight, x) ? ROLE_GOOD : ROLE_WARNING;
        scene_line(scene, (Point){x, ground + height}, (Point){x, ground}, role)->has_arrow = true;
    }
}

static void scenery(const Flight *flight, Scene *scene) {
    const Mission *mission = flight_mission(flight);
    double top = flight->mission == MISSION_STANDARD ? 200 : 400;
    Box box = {{-90, -0.08 * top}, {1.15 * mission->length, top}};
    if (flight->mission == MISSION_FREE) {
        box = window_moved(box, (Point){flight->at.x, top / 2});
    }
    box = window_grown(box, flight->at);
    Map *map = window_open(scene, box, ROLE_SKY, N_("m"), N_("m"));
    map->is_stretched = true;
    land_draw_clouds(scene, box, (Point){450, top});
    land_draw(scene, mission, map, 1, ROLE_LAND);
    double flag = flight->mission == MISSION_FREE ? mission->goal.low.x : pad(flight);
    double level = land_level(mission, flag);
    if (flight->mission != MISSION_FREE) {
        land_draw_pad(scene, mission->goal.low.x, mission->goal.high.x, level);
    }
    scene_piece(scene, (Point){flag, level + top / 20}, SHAPE_FLAG, ROLE_GOOD);
    draw_stopping_place(flight, top / 6, scene);
}

static void instruments(const Flight *flight, Scene *scene) {
    double soft = flight->param[LANDING];
    scene_gauge(scene, (Gauge){"clearance", N_("Above the ground"), N_("m"), .decimals = 1},
                flight->at.y - land_level(flight_mission(flight), flight->at.x));
    Gauge dial = {"climb",       N_("Vertical speed"), N_("m/s"),
                  .decimals = 2, .style = GAUGE_DIAL,  .min = -10,
                  .max = 10,     .band_min = -soft,    .band_max = soft};
    scene_gauge(scene, dial, flight->speed.y);
    dial.id = "speed";
    dial.label = N_("Speed ahead");
    dial.max = flight->param[TOP_SPEED];
    scene_gauge(scene, dial, flight->speed.x);
    scene_gauge(scene, (Gauge){"x", N_("Distance"), N_("m"), .decimals = 1}, flight->at.x);
    double stop = stopping_place(flight);
    scene_gauge(scene,
                (Gauge){"stop", N_("Can stop at"), N_("m"),
                        .role = is_on_pad(flight, stop) ? ROLE_GOOD : ROLE_AIM},
                stop);
    scene_gauge(scene, (Gauge){"hover", N_("Thrust to hover"), N_("m/s²"), .decimals = 2},
                hover_thrust(flight));
    scene_gauge(scene, (Gauge){"height", N_("Height"), N_("m"), .decimals = 1}, flight->at.y);
}

static double attitude(const Flight *flight) {
    return -flight->control[TILT];
}

static void store(Link *link, const Flight *flight) {
    link_store(link, "A", THINNING);
    link_store(link, "B", forward_drag(flight));
    link_store(link, "C", vertical_drag(flight));
    link_store(link, "D", GRAVITY);
}

static void say_miss(const Flight *flight, Text *out) {
    double speed = fmax(fabs(flight->speed.x), fabs(flight->speed.y));
    if (flight->end == END_MISSED) {
        flight_say_off_goal(out, flight);
    } else if (speed > flight->param[LANDING]) {
        flight_say_too_fast(out, speed, flight->param[LANDING], N_("m/s"));
    }
}

const Vehicle helicopter_vehicle = {
    .game = &helicopter_game,
    .missions = {{N_("Cross the hill, and land gently between 990 and 1010 m."), .par = 57,
                  .length = 1000, .goal = {{990, 0}, {1010, 0}},
                  .bounds = {{-500, 0}, {2500, 2500}}, .line = HILL, .line_count = COUNT_OF(HILL)},
                 {N_("Cross two peaks, and land gently on the ledge, between 1114 and 1126 m."),
                  .par = 63, .length = 1200, .goal = {{1114, 0}, {1126, 0}},
                  .bounds = {{-500, 0}, {2500, 2500}}, .line = PEAKS,
                  .line_count = COUNT_OF(PEAKS)},
                 {N_("Fly as you like, and land gently anywhere beyond 100 m."), .length = 1500,
                  .goal = {{100, 0}, {50000, 0}}, .bounds = {{-50000, 0}, {50000, 10000}},
                  .line = DOWNS, .line_count = COUNT_OF(DOWNS)}},
    .endings = (const char *const[]){[END_WON] = N_("A soft landing."),
                                     [END_CRASHED] = N_("You hit the ground too fast."),
                                     [END_MISSED] = N_("You came down off the target.")},
    .step_time = 1,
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
    .shape = SHAPE_HELICOPTER_SIDE,
    .foresight = 20,
    .attitude = attitude,
    .wiring = {store, "БП 53 С/П", {"9", "8"}, WIRING_TWO_AXES},
};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    return vehicle_start(&helicopter_vehicle, state, setup);
}

static const Field CONTROLS[] = {
    {"thrust", N_("Thrust"), N_("m/s²"), .decimals = 2, .max = 1250, .initial = 1000, .step = 10},
    {"tilt", N_("Tilt forward"), "°", .decimals = 1, .min = -100, .max = 100, .step = 10,
     .change = 20},
};
static const Field PARAMS[] = {
    {"power", N_("Full thrust"), N_("m/s²"), .decimals = 1, .min = 115, .max = 150, .initial = 125},
    {"speed", N_("Top speed"), N_("m/s"), .min = 30, .max = 80, .initial = 50},
    {"climb", N_("Fastest climb"), N_("m/s"), .decimals = 1, .min = 60, .max = 150, .initial = 75,
     .is_advanced = true},
    {"landing", N_("Safe landing speed"), N_("m/s"), .decimals = 1, .min = 10, .max = 50,
     .initial = 20, .is_advanced = true},
};

const Game helicopter_game = {
    VEHICLE_GAME,
    .id = "helicopter",
    .title = N_("Helicopter"),
    .summary = N_("Fly over the hill, and land on the pad"),
    .help = N_("Lift off, cross the high ground, and land on the green pad as soon as you can, "
               "moving at no more than 2 m/s either down or ahead. A step is a second. The rotor's "
               "thrust changes by at most a fifth of its full value a step, and its tilt by 2°. "
               "Tilt forward to gain speed, and back to lose it.\n\n"
               "Even full thrust climbs at only 7 m/s, so tilt little before a steep slope. The "
               "arrow on the ground shows where you can stop by tilting fully back. Begin to brake "
               "just before it reaches the pad, keep it there with the tilt, and level the rotor "
               "as the speed falls to 3 m/s. Then sink on a little less than the thrust to hover: "
               "the cross at the end of the dashes turns into a green ring when the landing will "
               "be soft."),
    .programs = {57},
    .rules = 1,
    .verbs = (const Verb[]){{"fly", N_("Fly"), .args = {&CONTROLS[0], &CONTROLS[1]}}, {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], &PARAMS[3], NULL},
    .bridges = (const Bridge[]){{"57-helicopter", VEHICLE_BRIDGE}, {0}},
    .switches = VEHICLE_SWITCHES,
    .start = start,
    .narrow = vehicle_narrow,
};
