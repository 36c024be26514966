/* A bathyscaphe in a vertical plane, where y is the depth. In m, s, kg and N. */
#include "games/kit/vehicle/land.h"

extern const Game submarine_game;

enum { MASS = PARAM_OWN, POWER, TOP_SPEED, SINKING, CRUSHING, TANKS };
enum { BALLAST, THRUST, TILT };
enum { END_GROUNDED = END_OWN, END_CRUSHED, END_BLOWN };
enum { TANKS_ADD_UP, TANKS_FIXED };
enum { WARNING_STEPS = 3 };

#define FULL_BALLAST 250.0

static Mission seabed(const Flight *flight) {
    return (Mission){.line = flight->world.line, .line_count = flight->world.count};
}

static double forward_drag(const Flight *flight) {
    return flight->param[POWER] / sq(flight->param[TOP_SPEED]);
}

static double vertical_drag(const Flight *flight) {
    return GRAVITY * FULL_BALLAST / sq(flight->param[SINKING]);
}

static void step(Flight *flight) {
    double ballast = flight->control[BALLAST];
    Point push = plane_polar(flight->control[THRUST], flight->control[TILT]);
    double mass =
        ballast + (flight->param[TANKS] == TANKS_FIXED ? flight->param[MASS] : flight->stock);
    flight->stock = mass;
    flight->speed.x += (push.x - forward_drag(flight) * sq(flight->speed.x)) / mass;
    flight->speed.y +=
        (push.y - vertical_drag(flight) * sq(flight->speed.y) + GRAVITY * ballast) / mass;
    flight->at.x += flight->speed.x;
    flight->at.y = fmax(0, flight->at.y + flight->speed.y);
}

static void begin(Flight *flight) {
    double power = flight->param[POWER];
    flight->stock = flight->param[MASS];
    flight_set_travel(flight, THRUST, -power, power, power / 5);
}

static int judge(Flight *flight, const Flight *before) {
    Mission bed = seabed(flight);
    const World *world = &flight->world;
    if (flight->at.y > flight->param[CRUSHING]) {
        return END_CRUSHED;
    }
    if (flight->at.y >= land_level(&bed, flight->at.x) ||
        land_is_clipped(&bed, before->at, flight->at, LAND_DEPTHS)) {
        return END_GROUNDED;
    }
    flight->stage |= plane_distance(flight->at, world->goal) <= world->reach;
    if (flight->stage && flight->at.y == 0) {
        return END_WON;
    }
    return flight->stock < flight->param[MASS] / 2 ? END_BLOWN : END_NONE;
}

/* Blows the tanks as far as the craft can spare the mass. */
static const char *steer_up(const Flight *flight, double *wish) {
    bool is_light = flight->stock - FULL_BALLAST < flight->param[MASS] / 2;
    wish[BALLAST] = is_light ? 0 : -FULL_BALLAST;
    wish[THRUST] = -2000 * flight->speed.x;
    wish[TILT] = wish[THRUST] < 0 ? 20 : -20;
    return N_("You have seen the wreck: blow the tanks, and surface.");
}

static const char *steer(const Flight *flight, const double knob[KNOBS], double *wish) {
    if (flight->stage) {
        return steer_up(flight, wish);
    }
    const World *world = &flight->world;
    Point way = plane_way(flight->at, world->goal);
    Mission bed = seabed(flight);
    double shoal =
        land_peak(&bed, flight->at.x + 8 * knob[1] * flight->speed.x, world->goal.x, LAND_DEPTHS);
    double depth = fmin(world->goal.y - 0.9 * world->reach, shoal - 1);
    bool is_early = flight->at.x < autopilot_knob(knob[0], -0.1, 0.4) * world->goal.x;
    depth = is_early ? flight->at.y : depth;
    double sinking = autopilot_closing(depth - flight->at.y, autopilot_knob(knob[2], 0.08, 0.3), 1);
    sinking = fmath_clamp(sinking, -3, 3);
    wish[BALLAST] = 10 * round(flight->stock * (sinking - flight->speed.y) / GRAVITY / 10);
    double braking =
        flight->param[POWER] / flight->stock * autopilot_knob(knob[3] * knob[3], 0.3, 14);
    double ahead = autopilot_closing(way.x - 2 * flight->speed.x, braking, 0.3);
    wish[THRUST] = 0.3 * flight->stock * (ahead - flight->speed.x);
    return is_early                ? N_("Get under way while the craft is light.")
           : shoal < world->goal.y ? N_("Go ahead, and keep above the rise in the seabed.")
                                   : N_("Sink to the wreck, and slow down in good time.");
}

static void scenery(const Flight *flight, Scene *scene) {
    static const Point FISH[] = {{10, 45}, {160, 22}};
    const World *world = &flight->world;
    Box box = {{-20, -14}, {210, 115}};
    if (world->is_own) {
        box = box_with(box, plane_add(world->goal, (Point){40, 20}));
    }
    box = window_grown(box, flight->at);
    Map *map = window_open(scene, box, ROLE_WATER, N_("m"), N_("m"));
    map->is_y_down = true;
    scene_box(scene, (Box){box.low, {box.high.x, 0}}, ROLE_SKY);
    Mission bed = seabed(flight);
    land_draw(scene, &bed, map, 1, ROLE_SAND);
    double limit = flight->param[CRUSHING];
    scene_line(scene, (Point){box.low.x, limit}, (Point){box.high.x, limit}, ROLE_BAD)->stroke =
        STROKE_DASHED;
    for (int i = 0; i < COUNT_OF(FISH); i++) {
        if (FISH[i].y + 5 < land_level(&bed, FISH[i].x)) {
            scene_piece(scene, FISH[i], SHAPE_FISH, ROLE_FAINT)->size = 0.6;
        }
    }
    scene_piece(scene, world->goal, SHAPE_BOAT_SIDE, ROLE_ROCK)->angle_deg = -25;
    scene_circle(scene, world->goal, world->reach, flight->stage ? ROLE_GOOD : ROLE_WARNING)
        ->stroke = STROKE_THICK;
}

/* How near to the wreck the present controls lead, as far as the dashes go. */
static double closest_pass(const Flight *flight) {
    Point wreck = flight->world.goal;
    Flight ahead = *flight;
    double least = plane_distance(ahead.at, wreck);
    for (int i = 0; i < flight_vehicle(flight)->foresight && ahead.end == END_NONE; i++) {
        flight_fly(&ahead, flight->control);
        least = fmin(least, plane_distance(ahead.at, wreck));
    }
    return least;
}

static void gauge_wreck(const Flight *flight, Scene *scene) {
    const World *world = &flight->world;
    scene_gauge(scene, (Gauge){"left", N_("To the wreck"), N_("m"), .decimals = 1},
                plane_distance(flight->at, world->goal));
    double pass = closest_pass(flight);
    scene_gauge(scene,
                (Gauge){"pass", N_("Closest pass"), N_("m"), .decimals = 1,
                        .role = pass <= world->reach ? ROLE_GOOD : ROLE_AIM,
                        .is_hidden = flight->stage},
                pass);
    scene_gauge(scene,
                (Gauge){"seen", N_("Wreck seen"), .style = GAUGE_LAMP, .role = ROLE_GOOD,
                        .is_hidden = !flight->stage},
                flight->stage);
}

static void instruments(const Flight *flight, Scene *scene) {
    Mission bed = seabed(flight);
    double mass = flight->param[MASS], sinking = flight->param[SINKING];
    scene_gauge(scene,
                (Gauge){"depth", N_("Depth"), N_("m"), .decimals = 1, .style = GAUGE_DIAL,
                        .max = 1.2 * flight->param[CRUSHING], .band_max = flight->param[CRUSHING]},
                flight->at.y);
    scene_gauge(scene,
                (Gauge){"sinking", N_("Sinking"), N_("m/s"), .decimals = 2, .style = GAUGE_DIAL,
                        .min = -sinking, .max = sinking},
                flight->speed.y);
    scene_gauge(scene, (Gauge){"speed", N_("Speed ahead"), N_("m/s"), .decimals = 2},
                flight->speed.x);
    scene_gauge(scene, (Gauge){"clearance", N_("Under the keel"), N_("m"), .decimals = 1},
                land_level(&bed, flight->at.x) - flight->at.y);
    gauge_wreck(flight, scene);
    bool is_near_bursting = flight->stock - WARNING_STEPS * FULL_BALLAST < mass / 2;
    scene_gauge(scene,
                (Gauge){"mass", N_("Mass"), N_("kg"), .style = GAUGE_BAR, .min = mass / 2,
                        .max = 2 * mass, .role = is_near_bursting ? ROLE_BAD : ROLE_INK},
                flight->stock);
    scene_gauge(scene, (Gauge){"x", "x", N_("m"), .is_hidden = true}, flight->at.x);
}

static double attitude(const Flight *flight) {
    return -flight->control[TILT];
}

static void store(Link *link, const Flight *flight) {
    link_store(link, "0", flight->param[MASS]);
    link_store(link, "1", GRAVITY);
    link_store(link, "A", forward_drag(flight));
    link_store(link, "B", vertical_drag(flight));
    link_store(link, "C", flight->param[CRUSHING]);
}

/* ЕГГОГ is how the listing says that the hull is crushed; well above that depth it is a fault. */
static void press(Link *link, Flight *flight, const char *keys) {
    if (flight->at.y + flight->speed.y + 1 < flight->param[CRUSHING]) {
        link_keys(link, "%s", keys);
    } else if (link_keys_may_fail(link, "%s", keys)) {
        flight->end = END_CRUSHED;
    }
}

static void say_miss(const Flight *flight, Text *out) {
    if (flight->end == END_CRUSHED) {
        text_say(out, N_("The depth was %.0f m, and the hull bears %g."), flight->at.y,
                 flight->param[CRUSHING]);
    } else if (flight->end == END_GROUNDED) {
        text_say(out, N_("The depth was %.0f m."), flight->at.y);
    }
}

const Vehicle submarine_vehicle = {
    .game = &submarine_game,
    .missions = {{N_("Come within 5 m of the wreck, then surface."), .length = 100,
                  .bounds = {{-100, 0}, {400, 200}}},
                 {N_("Come within 3 m of the wreck in the canyon, then surface."), .length = 145,
                  .bounds = {{-100, 0}, {400, 200}}},
                 {N_("Dive as you like. Come within 12 m of the wreck, then surface."),
                  .length = 100, .bounds = {{-300, 0}, {700, 200}}}},
    .own_brief = N_("Come inside the ring round the wreck, then surface."),
    .endings = (const char *const[]){[END_WON] = N_("You are back from the wreck."),
                                     [END_GROUNDED] = N_("You struck the seabed."),
                                     [END_CRUSHED] = N_("You went too deep: the hull is crushed."),
                                     [END_BLOWN] = N_("You blew the tanks until they burst.")},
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
    .plotted = {"depth", "speed"},
    .shape = SHAPE_SUBMARINE_SIDE,
    .foresight = 30,
    .attitude = attitude,
    .wiring = {store, "БП 63 С/П", {"7", "9", "8"}, WIRING_TWO_AXES, .stock = "R0", .press = press},
};

static bool start(void *state, const Setup *setup, Error *error) {
    return vehicle_start_course(&submarine_vehicle, state, setup, error);
}

static const Field CONTROLS[] = {
    {"ballast", N_("Ballast"), N_("kg"), .min = -250, .max = 250, .step = 50},
    {"thrust", N_("Thrust"), N_("N"), .min = -500, .max = 500, .step = 50},
    {"tilt", N_("Tilt down"), "°", .min = -20, .max = 20, .step = 5},
};
static const Field PARAMS[] = {
    {"mass", N_("Mass"), N_("kg"), .min = 8000, .max = 15000, .initial = 10000,
     .is_advanced = true},
    {"power", N_("Full thrust"), N_("N"), .min = 300, .max = 1000, .initial = 500},
    {"speed", N_("Top speed"), N_("m/s"), .min = 3, .max = 8, .initial = 5},
    {"sinking", N_("Fastest sinking"), N_("m/s"), .min = 3, .max = 5, .initial = 3,
     .is_advanced = true},
    {"crushing", N_("Crushing depth"), N_("m"), .min = 96, .max = 150, .initial = 100,
     .is_advanced = true},
    {"tanks", N_("Ballast changes the mass"),
     .choices = (const Choice[]){{"summed", N_("at every step")}, {"fixed", N_("only once")}, {0}},
     .is_advanced = true},
};

const Game submarine_game = {
    VEHICLE_GAME,
    .id = "submarine",
    .title = N_("Bathyscaphe"),
    .summary = N_("Dive to a wreck, and come up again"),
    .help = N_("Dive until you are inside the ring round the wreck, then surface, as fast as you "
               "can. Keep off the seabed, and above the red line, where the hull is crushed. A "
               "step is a second. Ballast above zero floods the tanks and sinks you; below zero it "
               "blows them and lifts you. The thrust changes by at most a fifth of its full value "
               "a step, and may be tilted.\n\n"
               "Get under way first, and flood when the dashes pass over the rise in the seabed. A "
               "heavy craft answers slowly: it takes some 15 m to stop a fast dive. So begin to "
               "blow before the wreck, as soon as the closest pass stays green when you do.\n\n"
               "The ballast is added to the mass at every step, and the tanks burst if the mass "
               "falls to a half. When it turns red, set the ballast to zero and drift up."),
    .programs = {54},
    .rules = 1,
    .data_kind = N_("course"),
    .verbs =
        (const Verb[]){{"dive", N_("Dive"), .args = {&CONTROLS[0], &CONTROLS[1], &CONTROLS[2]}},
                       {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], &PARAMS[3], &PARAMS[4], &PARAMS[5], NULL},
    .bridges = (const Bridge[]){{"54-submarine", VEHICLE_BRIDGE}, {0}},
    .switches = VEHICLE_SWITCHES,
    .start = start,
    .narrow = vehicle_narrow,
};
