/* A sports plane in a vertical plane. Its speed is kept in its own axes: x along the nose, y along
 * the lift. The pitch is not wrapped, so it counts the loops. In m and s. */
#include "games/kit/vehicle/land.h"

#include <string.h>

extern const Game aerobatics_game;

enum { POWER = PARAM_OWN, TOP_SPEED, LIFT_SPEED, CEILING, PITCH_RATE, DAMPING };
enum { THRUST, STICK, FLAPS };
enum { END_CRASHED = END_OWN, END_STALLED, END_SANK, END_TILTED };
enum { STAGE_ROLLING, STAGE_FLYING, STAGE_HIGH };

#define SAFE_HEIGHT 100.0
#define NOSE_CLEARANCE 5.0 /* degrees that the nose may dip on the runway */
#define SOFT_SINK 3.0
#define LEVEL_PITCH 15.0

static double drag(const Flight *flight) {
    return flight->param[POWER] / sq(flight->param[TOP_SPEED]);
}

static double lift_factor(const Flight *flight) {
    return flight->control[FLAPS] * GRAVITY / sq(flight->param[LIFT_SPEED]);
}

/* At the ceiling, top speed lifts no more than the weight. */
static double thinning(const Flight *flight) {
    return 2 * fmath_log(flight->param[LIFT_SPEED] / flight->param[TOP_SPEED]) /
           flight->param[CEILING];
}

static double elevator(const Flight *flight) {
    return flight->param[PITCH_RATE] / sq(flight->param[TOP_SPEED]);
}

static double climb(const Flight *flight) {
    return flight->speed.x * sin_deg(flight->angle_deg) +
           flight->speed.y * cos_deg(flight->angle_deg);
}

/* A step as if there were no ground. */
static void fly(Flight *flight) {
    Point *speed = &flight->speed;
    double square = speed->x * speed->x;
    double lift = lift_factor(flight) * fmath_exp(thinning(flight) * flight->at.y) * square;
    flight->angle_deg += elevator(flight) * flight->control[STICK] * square;
    double sine = sin_deg(flight->angle_deg), cosine = cos_deg(flight->angle_deg);
    double drift = speed->y + lift - GRAVITY * cosine;
    speed->y = drift * fmath_exp(-flight->param[DAMPING] * fabs(drift));
    speed->x += flight->control[THRUST] - drag(flight) * sq(speed->x) - GRAVITY * sine;
    flight->at.x += speed->x * cosine - speed->y * sine;
    flight->at.y += speed->x * sine + speed->y * cosine;
}

static void step(Flight *flight) {
    fly(flight);
    if (flight->at.y < 0) {
        flight->at.y = flight->speed.y = 0;
    }
}

static void begin(Flight *flight) {
    flight_set_travel(flight, THRUST, 0, flight->param[POWER], flight->param[POWER] / 4);
}

static double wanted_pitch(const Flight *flight) {
    return flight->mission == MISSION_HARD ? 720 : 360;
}

/* The ground takes the sink away, so the step is made again without it. */
static int judge_landing(const Flight *flight, const Flight *before) {
    Flight falling = *before;
    memcpy(falling.control, flight->control, sizeof falling.control);
    fly(&falling);
    if (climb(&falling) < -SOFT_SINK) {
        return END_SANK;
    }
    return fabs(wrap_deg(flight->angle_deg)) <= LEVEL_PITCH ? END_WON : END_TILTED;
}

static int judge(Flight *flight, const Flight *before) {
    double height = flight->at.y;
    if (height <= 0 && flight->stage != STAGE_ROLLING) {
        bool may_land = flight->mission == MISSION_FREE && flight->stage == STAGE_HIGH;
        return may_land ? judge_landing(flight, before) : END_CRASHED;
    }
    if (height <= 0 && flight->angle_deg < -NOSE_CLEARANCE) {
        return END_CRASHED;
    }
    if (flight->speed.x < 0 || (flight->speed.x == 0 && height > 0)) {
        return END_STALLED;
    }
    flight->stage = (int32_t)max_int(flight->stage, (height > 0) + (height >= SAFE_HEIGHT));
    bool has_looped = fabs(flight->angle_deg - wanted_pitch(flight)) <= 5 &&
                      flight->control[STICK] == 0 && height >= SAFE_HEIGHT;
    return has_looped && flight->mission != MISSION_FREE ? END_WON : END_NONE;
}

/* The stick that turns the plane by so much in one step. */
static double stick_for(const Flight *flight, double turn_deg) {
    return turn_deg / (elevator(flight) * fmax(flight->speed.x * flight->speed.x, 1));
}

static const char *steer_down(const Flight *flight, double *wish) {
    double sink = fmath_clamp(0.15 * flight->at.y, 1.5, 15);
    double pitch = asin_deg((-sink - flight->speed.y) / fmax(flight->speed.x, 1));
    wish[THRUST] = flight->speed.x < 1.5 * flight->param[LIFT_SPEED] ? flight->param[POWER] : 0;
    wish[STICK] = stick_for(flight, pitch - wrap_deg(flight->angle_deg));
    return N_("Put the nose down, and ease the descent as the ground comes up.");
}

static const char *steer(const Flight *flight, const double knob[KNOBS], double *wish) {
    double pitch = wrap_deg(flight->angle_deg), left = wanted_pitch(flight) - flight->angle_deg;
    double speed = flight->speed.x / flight->param[TOP_SPEED], height = flight->at.y;
    wish[THRUST] = flight->param[POWER];
    wish[FLAPS] = 1;
    if (flight->mission == MISSION_FREE) {
        wish[STICK] = stick_for(flight, -pitch);
        return flight->stage == STAGE_HIGH ? steer_down(flight, wish)
                                           : N_("Keep the nose level, and gain speed and height.");
    }
    if (left < 40) {
        wish[STICK] = fabs(left) <= 4 && height >= SAFE_HEIGHT ? 0 : stick_for(flight, left);
        return N_("Level out, and centre the stick.");
    }
    double entry = autopilot_knob(knob[0], 0.9, 1.4);
    bool is_pulling = flight->control[STICK] == 1 && speed > entry - 0.1;
    if (fabs(pitch) > 45 || is_pulling || speed >= entry) {
        wish[STICK] = 1;
        return N_("Hold the stick right back through the loop.");
    }
    bool is_diving =
        height > autopilot_knob(knob[1], 200, 900) || (pitch < -3 && height > SAFE_HEIGHT);
    wish[STICK] = stick_for(flight, (is_diving ? autopilot_knob(knob[2], -35, -8) : 0) - pitch);
    return is_diving ? N_("Dive, to gain the speed for a loop.")
                     : N_("Keep the nose level, and gain speed and height.");
}

static void scenery(const Flight *flight, Scene *scene) {
    Box box = window_moved((Box){{-700, -420}, {1500, 980}}, flight->at);
    double lift = fmax(-80 - box.low.y, 0);
    box.low.y += lift;
    box.high.y += lift;
    Map *map = window_open(scene, box, ROLE_SKY, N_("m"), N_("m"));
    land_draw_clouds(scene, box, (Point){900, 1000});
    land_draw(scene, flight_mission(flight), map, 1, ROLE_LAND);
    scene_line(scene, (Point){-100, 0}, (Point){900, 0}, ROLE_ROAD)->stroke = STROKE_THICK;
    scene_line(scene, (Point){box.low.x, SAFE_HEIGHT}, (Point){box.high.x, SAFE_HEIGHT}, ROLE_GOOD)
        ->stroke = STROKE_DASHED;
}

static void instruments(const Flight *flight, Scene *scene) {
    double slowest = flight->param[LIFT_SPEED] / sqrt(flight->control[FLAPS]);
    double top = 1.5 * flight->param[TOP_SPEED];
    scene_gauge(scene, (Gauge){"pitch", N_("Pitch"), "°", .decimals = 1, .style = GAUGE_ATTITUDE},
                flight->angle_deg);
    scene_gauge(scene,
                (Gauge){"speed", N_("Airspeed"), N_("m/s"), .decimals = 1, .style = GAUGE_DIAL,
                        .max = top, .band_min = slowest, .band_max = top},
                flight->speed.x);
    scene_gauge(scene, (Gauge){"height", N_("Height"), N_("m"), .decimals = 1}, flight->at.y);
    scene_gauge(scene, (Gauge){"climb", N_("Vertical speed"), N_("m/s"), .decimals = 1},
                flight->at.y > 0 ? climb(flight) : 0);
    scene_gauge(scene,
                (Gauge){"next_pitch", N_("Next pitch"), "°", .decimals = 1, .role = ROLE_AIM},
                flight->angle_deg + flight->control[STICK] / stick_for(flight, 1));
    scene_gauge(scene, (Gauge){"stall", N_("Stall warning"), .style = GAUGE_LAMP, .role = ROLE_BAD},
                flight->at.y > 0 && flight->speed.x < slowest);
    scene_gauge(scene, (Gauge){"x", "x", N_("m"), .is_hidden = true}, flight->at.x);
}

static void store(Link *link, const Flight *flight) {
    link_store(link, "0", GRAVITY);
    link_store(link, "1", elevator(flight));
    link_store(link, "A", thinning(flight));
    link_store(link, "B", drag(flight));
    link_store(link, "D", -flight->param[DAMPING]);
}

/* The listing knows no flaps, so they go into its lift factor. */
static void press(Link *link, Flight *flight, const char *keys) {
    link_store(link, "C", lift_factor(flight));
    link_keys(link, "%s", keys);
}

static void say_miss(const Flight *flight, Text *out) {
    text_say(out, N_("The airspeed was %.1f m/s, and the pitch %.0f°."), flight->speed.x,
             wrap_deg(flight->angle_deg));
}

const Vehicle aerobatics_vehicle = {
    .game = &aerobatics_game,
    .missions =
        {{N_("Loop the loop, and come out at 360° ± 5°, above 100 m, with the stick at 0."),
          .par = 95, .length = 6000, .bounds = {{-20000, 0}, {60000, 20000}}},
         {N_("Fly two loops, and come out at 720° ± 5°, above 100 m, with the stick at 0."),
          .par = 114, .length = 6000, .bounds = {{-20000, 0}, {80000, 20000}}},
         {N_("Climb above 100 m and fly as you like. Land anywhere, sinking at 3 m/s or less."),
          .length = 6000, .bounds = {{-300000, 0}, {300000, 20000}}}},
    .endings =
        (const char *const[]){[END_WON] = N_("Well flown."),
                              [END_CRASHED] = N_("You flew into the ground."),
                              [END_STALLED] = N_("You lost all your speed, and fell."),
                              [END_SANK] = N_("You hit the ground sinking faster than 3 m/s."),
                              [END_TILTED] = N_("You touched down more than 15° off the level.")},
    .step_time = 1,
    .time_unit = N_("s"),
    .start = begin,
    .step = step,
    .judge = judge,
    .say_miss = say_miss,
    .steer = steer,
    .plans = 48,
    .scenery = scenery,
    .instruments = instruments,
    .plotted = {"height", "speed"},
    .shape = SHAPE_PLANE_SIDE,
    .foresight = 30,
    .wiring = {store, "БП 78 С/П", {"9", "8"}, WIRING_TWO_AXES, .angle = "R7", .press = press},
};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    return vehicle_start(&aerobatics_vehicle, state, setup);
}

static const Field CONTROLS[] = {
    {"thrust", N_("Thrust"), N_("m/s²"), .decimals = 2, .max = 200, .step = 25},
    {"stick", N_("Stick back"), .decimals = 2, .min = -100, .max = 100, .step = 10},
    {"flaps", N_("Flaps"), .decimals = 2, .min = 20, .max = 100, .initial = 100, .step = 5},
};
static const Field PARAMS[] = {
    {"power", N_("Full thrust"), N_("m/s²"), .min = 2, .max = 6, .initial = 2},
    {"speed", N_("Top speed"), N_("m/s"), .min = 90, .max = 150, .initial = 100},
    {"lift", N_("Lift-off speed"), N_("m/s"), .min = 30, .max = 60, .initial = 40,
     .is_advanced = true},
    {"ceiling", N_("Ceiling"), N_("m"), .min = 3000, .max = 12000, .initial = 6000,
     .is_advanced = true},
    {"turning", N_("Pitch rate at top speed"), N_("°/s"), .min = 25, .max = 45, .initial = 30,
     .is_advanced = true},
    {"damping", N_("Damping of the climb"), N_("s/m"), .decimals = 7, .min = 200000, .max = 500000,
     .initial = 432227, .is_advanced = true},
};

const Game aerobatics_game = {
    VEHICLE_GAME,
    .id = "aerobatics",
    .title = N_("Aerobatics"),
    .summary = N_("Take off in a sports plane, and loop the loop"),
    .help =
        N_("Take off, fly a full loop, and level out above the green line as soon as you can. A "
           "step is a second. The thrust changes by at most a quarter of its full value a step. "
           "The stick turns the nose: 1 is fully back, and −1 fully forward. With full thrust "
           "and the stick at 0 the plane lifts off by itself, and climbs. Touching the ground "
           "again, or losing all speed, ends the flight.\n\n"
           "The faster you fly, the faster the nose turns. A loop needs about 110 m/s, or you "
           "will hang at its top. Climb to some 400 m, push the nose down into a dive, then "
           "hold the stick right back; the dashes show whether the loop will close. Ease the "
           "stick so that the next pitch is 360°, and make one more step with it at 0.\n\n"
           "The flaps can stay at 1, their full lift. The stall warning means only that the "
           "wings carry less than the weight. To land in free flight, close the throttle, keep "
           "the nose within 15° of level, and sink with the flaps at 0.3. From 40 m increase them "
           "by degrees, until the dashes end in a green ring."),
    .programs = {59},
    .rules = 1,
    .verbs =
        (const Verb[]){{"fly", N_("Fly"), .args = {&CONTROLS[0], &CONTROLS[1], &CONTROLS[2]}}, {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], &PARAMS[3], &PARAMS[4], &PARAMS[5], NULL},
    .bridges = (const Bridge[]){{"59-aerobatics", VEHICLE_BRIDGE}, {0}},
    .switches = VEHICLE_SWITCHES,
    .start = start,
    .narrow = vehicle_narrow,
};
