/* A craft beside a station that orbits the Moon. The frame is the station's: x along the orbit, y
 * up along its axis. The pads are the two ends of the cylinder. In m and s. */
#include "games/kit/vehicle/land.h"

extern const Game docking_game;

enum { ASIDE = PARAM_OWN, FUEL, ORBIT, DOCKING };
enum { THRUST, DIRECTION, SECONDS };
enum { END_CRASHED = END_OWN };
enum { CONTACT_ROUNDS = 50, LOOKS_PER_SECOND = 2, COAST_POINTS = 41, COAST_SECONDS = 20 };

#define HALF_LENGTH 300.0
#define RADIUS 20.0
#define CONTACT_DEPTH 0.01
#define THROW_SECONDS_MAX 300.0
#define STROLL 100.0

typedef struct {
    Point at, speed;
} Motion;

/* How far a manoeuvre gets: to its end, or to the first look that finds it inside the station. */
typedef struct {
    Motion motion;
    double seconds;
    enum { MEETS_NOTHING, MEETS_SHIELD, MEETS_PAD } meets;
} Leg;

/* The exact solution of x″ = −2ωy′ + push.x and y″ = 3ω²y + 2ωx′ + push.y. */
static Motion drift(const Flight *flight, Motion from, Point push, double t) {
    double w = flight->param[ORBIT] / 1000, phase_deg = w * t * 180 / FMATH_PI;
    double sine = sin_deg(phase_deg), cosine = cos_deg(phase_deg);
    double carried = from.speed.x + 2 * w * from.at.y; /* x′ + 2ωy grows only by the thrust */
    double centre = (2 * w * carried + push.y) / (w * w), rate = 2 * push.x / w;
    double a = from.at.y - centre, b = (from.speed.y - rate) / w;
    double rise = rate * t + a * (cosine - 1) + b * sine;
    double area = centre * t + rate * t * t / 2 + (a * sine + b * (1 - cosine)) / w;
    return (Motion){{from.at.x + carried * t + push.x * t * t / 2 - 2 * w * area, from.at.y + rise},
                    {from.speed.x + push.x * t - 2 * w * rise, rate + w * (b * cosine - a * sine)}};
}

/* The manoeuvre after t seconds; the engine stops when the tanks are dry. */
static Motion manoeuvre(const Flight *flight, double t) {
    double thrust = flight->control[THRUST];
    double burning = thrust > 0 ? fmin(t, flight->stock / thrust) : 0;
    Motion motion = {flight->at, flight->speed};
    if (burning > 0) {
        motion =
            drift(flight, motion, plane_polar(thrust, 90 - flight->control[DIRECTION]), burning);
    }
    return t > burning ? drift(flight, motion, (Point){0}, t - burning) : motion;
}

static double depth_inside(Point at) {
    return fabs(at.x) < RADIUS ? HALF_LENGTH - fabs(at.y) : -1;
}

/* The station's side has a meteor shield. It throws a craft back along its path, for as long as the
 * craft would take to go from there to the nearer end. */
static Motion throw_back(const Flight *flight, Motion motion) {
    for (int i = 0; i < CONTACT_ROUNDS && depth_inside(motion.at) > 0; i++) {
        double back = depth_inside(motion.at) / fmax(plane_length(motion.speed), 1e-9);
        motion = drift(flight, motion, (Point){0}, -fmath_clamp(back, 1, THROW_SECONDS_MAX));
    }
    return depth_inside(motion.at) > 0 ? (Motion){.at = flight->at} : motion;
}

/* Goes back along the path from inside the station to the pad. */
static Motion touch_pad(const Flight *flight, Motion motion, double *t) {
    for (int i = 0; i < CONTACT_ROUNDS && depth_inside(motion.at) >= CONTACT_DEPTH; i++) {
        *t = fmax(*t - depth_inside(motion.at) / fmax(plane_length(motion.speed), 1e-9), 0);
        motion = manoeuvre(flight, *t);
    }
    motion.at.y = motion.at.y > 0 ? HALF_LENGTH : -HALF_LENGTH;
    return motion;
}

static double off_station(Point at) {
    return fmath_hypot(fmax(fabs(at.x) - RADIUS, 0), fmax(fabs(at.y) - HALF_LENGTH, 0));
}

/* 1 for the upper pad, −1 for the lower. */
static double pad_side(const Flight *flight) {
    return flight->mission == MISSION_HARD || (flight->mission == MISSION_FREE && flight->at.y < 0)
               ? -1
               : 1;
}

static void meet_pad(Flight *flight) {
    if (plane_length(flight->speed) > flight->param[DOCKING]) {
        flight->end = END_CRASHED;
    } else if (flight->at.y * pad_side(flight) > 0 && flight->stage) {
        flight->end = END_WON;
    } else {
        flight->speed = (Point){0};
    }
}

static Leg follow(const Flight *flight) {
    double seconds = flight->control[SECONDS];
    double reach = (plane_length(flight->speed) + 1 + flight->control[THRUST] * seconds) * seconds;
    int looks = off_station(flight->at) > reach ? 1 : (int)seconds * LOOKS_PER_SECOND;
    Leg leg = {.motion = {flight->at, flight->speed}};
    for (int i = 1; i <= looks && leg.meets == MEETS_NOTHING; i++) {
        bool is_beside = fabs(leg.motion.at.y) < HALF_LENGTH;
        leg.seconds = seconds * i / looks;
        leg.motion = manoeuvre(flight, leg.seconds);
        if (depth_inside(leg.motion.at) > 0) {
            leg.meets = is_beside ? MEETS_SHIELD : MEETS_PAD;
        }
    }
    return leg;
}

static void step(Flight *flight) {
    Leg leg = follow(flight);
    if (leg.meets == MEETS_SHIELD) {
        leg.motion = throw_back(flight, leg.motion);
    } else if (leg.meets == MEETS_PAD) {
        leg.motion = touch_pad(flight, leg.motion, &leg.seconds);
    }
    flight->stock = fmax(flight->stock - flight->control[THRUST] * leg.seconds, 0);
    flight->at = leg.motion.at;
    flight->speed = leg.motion.speed;
    if (leg.meets == MEETS_PAD) {
        meet_pad(flight);
    }
}

static void begin(Flight *flight) {
    Point start =
        flight->mission == MISSION_STANDARD ? (Point){-200, 500} : (Point){0, HALF_LENGTH};
    flight->at = plane_add(start, (Point){flight->origin.x, flight->param[ASIDE]});
    flight->stock = flight->param[FUEL];
    flight->stage = flight->mission != MISSION_FREE;
}

static int judge(Flight *flight, const Flight *before) {
    (void)before;
    flight->stage |= off_station(flight->at) >= STROLL;
    return END_NONE;
}

/* The next point on the way round the station to the pad, which is reached from straight above. */
static Point waypoint(const Flight *flight, double berth) {
    double side = flight->at.x < 0 ? -1 : 1, up = pad_side(flight);
    double x = fabs(flight->at.x), above = up * flight->at.y - HALF_LENGTH;
    if (!flight->stage) {
        return (Point){0, up * (HALF_LENGTH + 2 * STROLL)};
    }
    if (above > 0 && (x < RADIUS || above > 5)) {
        return (Point){0, up * (HALF_LENGTH + (x < RADIUS / 2 ? -5 : 0.3 * x))};
    }
    if (x < RADIUS + berth / 2) {
        double clear = fabs(flight->at.y) >= HALF_LENGTH ? (flight->at.y > 0 ? 5 : -5) : 0;
        return (Point){side * (RADIUS + berth), flight->at.y + clear};
    }
    return (Point){side * (RADIUS + berth), up * (HALF_LENGTH + berth)};
}

static const char *steer(const Flight *flight, const double knob[KNOBS], double *wish) {
    Point way = plane_way(flight->at, waypoint(flight, autopilot_knob(knob[0], 15, 60)));
    double left = plane_distance(flight->at, (Point){0, pad_side(flight) * HALF_LENGTH});
    double gentle = 0.8 * flight->param[DOCKING], cruise = autopilot_knob(knob[1], 0.5, 2);
    cruise = left < 60 ? fmin(cruise, gentle) : cruise;
    Point wanted = plane_times(way, cruise / fmax(plane_length(way), 1e-9));
    Point change = plane_way(flight->speed, wanted);
    double needed = plane_length(change);
    if (needed < cruise * (left < 60 ? 0.2 : autopilot_knob(knob[2], 0.15, 0.7))) {
        wish[DIRECTION] = flight->control[DIRECTION];
        wish[SECONDS] = fmath_clamp(plane_length(way) / cruise / 3, 8, 40);
        return N_("You are on a good path: coast, and save the fuel.");
    }
    wish[SECONDS] = ceil(needed / flight->travel[THRUST].max);
    wish[THRUST] = needed / wish[SECONDS];
    wish[DIRECTION] = fmod(round(atan2_deg(change.x, change.y)) + 360, 360);
    return left < 60 ? N_("Trim your speed for a gentle touch on the pad.")
                     : N_("Turn your drift on to a path that leads round to the pad.");
}

/* How a manoeuvre and the coast after it end, within the dashes that are drawn. */
static int coast_to_end(Flight flight, const double *wish) {
    double controls[] = {wish[THRUST], wish[DIRECTION], wish[SECONDS]};
    for (int i = 0; i < COAST_POINTS && flight.end == END_NONE; i++) {
        flight_set_controls(&flight, controls);
        if (follow(&flight).meets == MEETS_SHIELD) {
            break;
        }
        flight_fly(&flight, controls);
        controls[THRUST] = 0;
        controls[SECONDS] = COAST_SECONDS;
    }
    return flight.end;
}

/* At the pad, it takes the nearest direction whose coast ends there: gently, if one does. */
static void point(const Flight *flight, Point at, double *wish) {
    double straight = round(90 - plane_angle(flight->at, at)), best = straight;
    bool is_pad = plane_distance(at, (Point){0, pad_side(flight) * HALF_LENGTH}) < 1;
    int found = END_NONE;
    for (int i = 0; is_pad && wish[THRUST] > 0 && i < 360 && found != END_WON; i++) {
        wish[DIRECTION] = fmod(straight + 720 + (i % 2 ? -(i + 1) : i) / 2.0, 360);
        int end = coast_to_end(*flight, wish);
        if (end == END_WON || (end == END_CRASHED && found == END_NONE)) {
            best = wish[DIRECTION];
            found = end;
        }
    }
    wish[DIRECTION] = fmod(best + 360, 360);
}

/* The mark at the end of a coast that reaches a pad, and beside it the speed of the touch. */
static void draw_touch(const Flight *landed, Box box, Scene *scene) {
    bool is_good = landed->end == END_WON;
    Role role = is_good ? ROLE_GOOD : ROLE_BAD;
    scene_piece(scene, landed->at, is_good ? SHAPE_RING : SHAPE_CROSS, role)->size = 0.6;
    Point beside = {RADIUS + 0.14 * (box.high.x - box.low.x), landed->at.y};
    scene_label(scene, beside, role, N_("%.2f m/s"), plane_length(landed->speed));
}

/* The coasting path after the manoeuvre that is being chosen. */
static void draw_coast(const Flight *flight, Box box, Scene *scene) {
    Flight coasting = *flight;
    Point path[COAST_POINTS];
    int count = 0;
    while (count < COUNT_OF(path) && coasting.end == END_NONE) {
        Leg leg = follow(&coasting);
        if (leg.meets == MEETS_SHIELD) {
            path[count++] = leg.motion.at;
            scene_piece(scene, leg.motion.at, SHAPE_BURST, ROLE_WARNING)->size = 0.5;
            break;
        }
        flight_fly(&coasting, coasting.control);
        path[count++] = coasting.at;
        coasting.control[THRUST] = 0;
        coasting.control[SECONDS] = COAST_SECONDS;
    }
    scene_path(scene, path, count, ROLE_HINT)->stroke = STROKE_DASHED;
    if (coasting.end == END_WON || coasting.end == END_CRASHED) {
        draw_touch(&coasting, box, scene);
    }
}

/* The line that a free flight must cross before it docks. */
static void draw_stroll(Scene *scene) {
    enum { ARC_POINTS = 7 };
    Point outline[4 * ARC_POINTS + 1];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        int quarter = i / ARC_POINTS % 4;
        Point corner = {quarter % 3 == 0 ? RADIUS : -RADIUS,
                        quarter < 2 ? HALF_LENGTH : -HALF_LENGTH};
        double angle_deg = 90 * (quarter + i % ARC_POINTS / (ARC_POINTS - 1.0));
        outline[i] = plane_add(corner, plane_polar(STROLL, angle_deg));
    }
    scene_path(scene, outline, COUNT_OF(outline), ROLE_GOOD)->stroke = STROKE_DASHED;
}

static void scenery(const Flight *flight, Scene *scene) {
    Point pad = {0, pad_side(flight) * HALF_LENGTH};
    Box box = flight->mission == MISSION_STANDARD ? (Box){{-380, 170}, {280, 620}}
                                                  : (Box){{-650, -540}, {650, 540}};
    if (flight->end == END_NONE && flight->stage && plane_distance(flight->at, pad) < 70) {
        box = (Box){{-125, pad.y - 85}, {125, pad.y + 85}};
    }
    box = window_grown(box, flight->at);
    window_open(scene, box, ROLE_SPACE, N_("m"), N_("m"));
    Point stars[24];
    for (int i = 0; i < COUNT_OF(stars); i++) {
        stars[i] = (Point){autopilot_knob(fmod(i * 0.618, 1), box.low.x, box.high.x),
                           autopilot_knob(fmod(i * i * 0.137, 1), box.low.y, box.high.y)};
    }
    scene_dots(scene, stars, COUNT_OF(stars), ROLE_FAINT);
    scene_box(scene, (Box){{-RADIUS, -HALF_LENGTH}, {RADIUS, HALF_LENGTH}}, ROLE_ROCK);
    scene_label(scene,
                (Point){autopilot_knob(0.85, box.low.x, box.high.x),
                        autopilot_knob(0.07, box.low.y, box.high.y)},
                ROLE_FAINT, N_("↓ the Moon"));
    for (int side = -1; side <= 1; side += 2) {
        scene_line(scene, (Point){side * RADIUS, -HALF_LENGTH}, (Point){side * RADIUS, HALF_LENGTH},
                   ROLE_WARNING);
        if (flight->mission == MISSION_FREE || side == pad_side(flight)) {
            land_draw_pad(scene, -RADIUS, RADIUS, side * HALF_LENGTH);
        }
    }
    if (flight->stage) {
        scene_piece(scene, pad, SHAPE_NONE, ROLE_GOOD)->is_goal = true;
    } else {
        draw_stroll(scene);
    }
    if (flight->end == END_NONE) {
        draw_coast(flight, box, scene);
    }
}

static void instruments(const Flight *flight, Scene *scene) {
    double gentle = flight->param[DOCKING];
    scene_gauge(scene,
                (Gauge){"speed", N_("Speed"), N_("m/s"), .decimals = 2, .style = GAUGE_DIAL,
                        .max = 5 * gentle, .band_max = gentle},
                plane_length(flight->speed));
    scene_gauge(scene, (Gauge){"left", N_("To the pad"), N_("m"), .decimals = 1},
                plane_distance(flight->at, (Point){0, pad_side(flight) * HALF_LENGTH}));
    scene_gauge(scene, (Gauge){"ahead", N_("Speed ahead"), N_("m/s"), .decimals = 2},
                flight->speed.x);
    scene_gauge(scene, (Gauge){"climb", N_("Vertical speed"), N_("m/s"), .decimals = 2},
                flight->speed.y);
    scene_gauge(scene,
                (Gauge){"fuel", N_("Fuel"), N_("m/s"), .decimals = 2, .style = GAUGE_BAR,
                        .max = flight->param[FUEL]},
                flight->stock);
    flight_gauge_position(scene, flight, N_("m"));
}

static double attitude(const Flight *flight) {
    return flight->end == END_WON ? 90 * pad_side(flight) : 90 - flight->control[DIRECTION];
}

static bool is_burning(const Flight *flight) {
    return flight->control[THRUST] > 0 && flight->stock > 0;
}

static void say_miss(const Flight *flight, Text *out) {
    flight_say_too_fast(out, plane_length(flight->speed), flight->param[DOCKING], N_("m/s"));
}

const Vehicle docking_vehicle = {
    .game = &docking_game,
    .missions = {{N_("Dock gently on the upper pad, and save fuel."), .par = 28, .par_time = 480,
                  .length = 283, .bounds = {{-3000, -3000}, {3000, 3000}}},
                 {N_("Go round the station, dock gently on the lower pad, and save fuel."),
                  .par = 25, .par_time = 1100, .length = 600,
                  .bounds = {{-3000, -3000}, {3000, 3000}}},
                 {N_("Go at least 100 m from the station, and dock gently on either pad."),
                  .length = 600, .bounds = {{-20000, -20000}, {20000, 20000}}}},
    .endings =
        (const char *const[]){
            [END_WON] = N_("Docked."), [END_CRASHED] = N_("You hit the pad too fast.")},
    .time_unit = N_("s"),
    .stock_unit = N_("m/s"),
    .start = begin,
    .step = step,
    .judge = judge,
    .say_miss = say_miss,
    .steer = steer,
    .plans = 12,
    .scenery = scenery,
    .instruments = instruments,
    .plotted = {"left", "speed"},
    .shape = SHAPE_LANDER,
    .foresight = 1,
    .attitude = attitude,
    .is_burning = is_burning,
    .point = point,
};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    return vehicle_start(&docking_vehicle, state, setup);
}

static void setback(const void *before, const void *after, int seat, Text *out) {
    (void)seat;
    Flight flight = *(const Flight *)before;
    Move move = flight_move(after);
    flight_take_move(&flight, &move);
    Leg leg = follow(&flight);
    if (leg.meets == MEETS_SHIELD) {
        text_say(out, N_("You met the shield %.0f m from the station's end, and were thrown back."),
                 depth_inside(leg.motion.at));
    } else if (leg.meets == MEETS_PAD && off_station(flight.at) > 0) {
        text_say(out, flight.stage ? N_("That is the wrong pad: yours is the green one.")
                                   : N_("Too soon: first go beyond the dashed line."));
    }
}

static const Field CONTROLS[] = {
    {"thrust", N_("Thrust"), N_("m/s²"), .decimals = 3, .max = 500, .step = 10},
    {"direction", N_("Direction"), "°", .kind = FIELD_ANGLE, .max = 359, .step = 1},
    {"seconds", N_("Duration"), N_("s"), .min = 1, .max = 60, .initial = 10},
};
static const Field PARAMS[] = {
    {"aside", N_("Start moved up"), N_("m"), .max = 100, .is_advanced = true},
    {"fuel", N_("Fuel"), N_("m/s"), .min = 10, .max = 100, .initial = 30},
    {"orbit", N_("Orbital rate"), N_("mrad/s"), .decimals = 4, .min = 3000, .max = 12000,
     .initial = 8886, .is_advanced = true},
    {"docking", N_("Safe landing speed"), N_("m/s"), .decimals = 1, .min = 3, .max = 30,
     .initial = 10, .is_advanced = true},
};

const Game docking_game = {
    VEHICLE_GAME,
    .id = "docking",
    .title = N_("Docking"),
    .summary = N_("Dock with a station in orbit round the Moon"),
    .help =
        N_("The station is a cylinder 600 m long that points at the Moon, with a pad on each "
           "end. Touch the green pad at 1 m/s or less, with as much fuel left as you can. Each "
           "manoeuvre is a thrust, its direction and its duration. The direction goes clockwise "
           "from straight up, so 90 is to the right, along the orbit. Thrust times duration is "
           "the speed that you gain, and the fuel that you spend. Point at the map to aim the "
           "thrust.\n\n"
           "Nothing goes straight in orbit: you drift away from both pads, and paths bend "
           "anticlockwise, so go round the station that way. The dashes show where you will "
           "coast after the manoeuvre. Try a burn of about 1 m/s, and turn it until they end on "
           "the pad; then coast with the thrust at 0. A green ring at their end means that you "
           "will dock, and a cross that you must slow down. A flash means the meteor shield on "
           "the station's side, which throws you back along your path."),
    .rules = 1,
    .verbs =
        (const Verb[]){{"burn", N_("Burn"), .args = {&CONTROLS[0], &CONTROLS[1], &CONTROLS[2]}},
                       {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], &PARAMS[3], NULL},
    .switches = VEHICLE_SWITCHES,
    .start = start,
    .narrow = vehicle_narrow,
    .setback = setback,
    .point = vehicle_point,
};
