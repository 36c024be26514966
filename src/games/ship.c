/* A ship on a chart. The thrust acts along the heading while the old motion carries on, so it
 * drifts through its turns. In nautical miles and minutes. */
#include "games/kit/vehicle/land.h"

extern const Game ship_game;

enum { ASIDE = PARAM_OWN, POWER, TOP_SPEED, TURNING };
enum { THRUST, HEADING };
enum { END_AGROUND = END_OWN };

#define KNOTS 60.0
#define MOORING_SPEED 0.05
#define SLIDE_GAIN 0.6 /* the share of a slide that a helmsman takes off in a step */

static double drag(const Flight *flight) {
    return flight->param[POWER] / sq(flight->param[TOP_SPEED] / KNOTS);
}

static void step(Flight *flight) {
    Point push = plane_polar(flight->control[THRUST], flight->control[HEADING]);
    flight->speed.x += push.x - drag(flight) * sq(flight->speed.x);
    flight->speed.y += push.y - drag(flight) * sq(flight->speed.y);
    flight->at = plane_add(flight->at, flight->speed);
}

static void begin(Flight *flight) {
    double power = flight->param[POWER];
    flight->at.y = flight->origin.y = flight->param[ASIDE];
    flight_set_travel(flight, THRUST, -power, power, power / 4);
    flight->travel[HEADING].change = flight->param[TURNING];
}

static int judge(Flight *flight, const Flight *before) {
    const World *chart = &flight->world;
    for (const Island *island = chart->islands; island < chart->islands + chart->count; island++) {
        if (disc_touches(island->at, island->radius, before->at, flight->at)) {
            return END_AGROUND;
        }
    }
    bool is_in_port = plane_distance(flight->at, chart->goal) <= chart->reach;
    return is_in_port && plane_length(flight->speed) <= MOORING_SPEED ? END_WON : END_NONE;
}

/* The bearing of the port, or of the edge of the nearest island in the way. `bias` says how readily
 * an island is left to starboard. */
static double course(const Flight *flight, double berth, double bias, bool *is_clear) {
    const World *chart = &flight->world;
    double direct = plane_angle(flight->at, chart->goal), bearing = direct, nearest = INFINITY;
    for (const Island *island = chart->islands; island < chart->islands + chart->count; island++) {
        double range = plane_distance(flight->at, island->at), radius = island->radius + berth;
        if (range < nearest && disc_touches(island->at, radius, flight->at, chart->goal)) {
            double centre = plane_angle(flight->at, island->at);
            double off = wrap_deg(direct - centre), edge = asin_deg(radius / range);
            if (fabs(off) < edge) {
                nearest = range;
                bearing = centre + (off + bias > 0 ? edge : -edge);
            }
        }
    }
    *is_clear = nearest == INFINITY;
    return bearing;
}

static const char *steer(const Flight *flight, const double knob[KNOBS], double *wish) {
    bool is_clear;
    double bearing =
        course(flight, autopilot_knob(knob[0], 0.05, 0.5), 30 * knob[1] - 15, &is_clear);
    double left = plane_distance(flight->at, flight->world.goal);
    double top = 1.2 * flight->param[TOP_SPEED] / KNOTS, gain = autopilot_knob(knob[3], 0.1, 0.8);
    double speed =
        autopilot_closing(left, autopilot_knob(knob[2], 0.05, 0.4) * flight->param[POWER], 0.4);
    Point wanted = plane_polar(fmin(speed, top), bearing);
    Point push = {gain * (wanted.x - flight->speed.x) + drag(flight) * sq(wanted.x),
                  gain * (wanted.y - flight->speed.y) + drag(flight) * sq(wanted.y)};
    double heading = flight->control[HEADING];
    double turn = wrap_deg(atan2_deg(push.y, push.x) - heading);
    if (left < 2 && fabs(turn) > 90) {
        turn = wrap_deg(turn + 180);
    }
    wish[HEADING] = heading + fmath_clamp(turn, -flight->param[TURNING], flight->param[TURNING]);
    wish[THRUST] = plane_dot(push, plane_polar(1, wish[HEADING]));
    return !is_clear     ? N_("Steer clear of what lies between you and the port.")
           : speed < top ? N_("Take off speed, and creep into the port.")
                         : N_("The way is clear: full ahead for the port.");
}

/* The heading at which this thrust takes the ship to a point: the bearing, and as much to one side
 * as stops her slide across it. */
static double heading_for(const Flight *flight, double thrust, Point at) {
    double bearing = plane_angle(flight->at, at), held = flight->control[HEADING];
    Point along = plane_polar(1, bearing), speed = flight->speed;
    Point resistance = plane_times((Point){sq(speed.x), sq(speed.y)}, drag(flight));
    double push = plane_in_axes(resistance, along).y - SLIDE_GAIN * plane_in_axes(speed, along).y;
    double aside = thrust == 0 ? 0 : asin_deg(fmath_clamp(push / thrust, -0.8, 0.8));
    double heading = held + wrap_deg(bearing + aside - held);
    /* Past the end of the control's travel she must go round the other way. */
    return fabs(heading) > flight->travel[HEADING].max ? wrap_deg(heading) : heading;
}

static void point(const Flight *flight, Point at, double *wish) {
    wish[HEADING] = heading_for(flight, wish[THRUST], at);
}

static void scenery(const Flight *flight, Scene *scene) {
    const World *chart = &flight->world;
    Box bounds = chart->bounds;
    Box box = chart->is_own || flight->mission == MISSION_HARD ? box_grown(bounds, 0.1)
                                                               : (Box){{-1.5, -1}, {10, 6.5}};
    window_open(scene, window_grown(box, flight->at), ROLE_WATER, N_("nmi"), N_("nmi"));
    for (const Island *island = chart->islands; island < chart->islands + chart->count; island++) {
        scene_circle(scene, island->at, island->radius, ROLE_SAND)->stroke =
            island->is_shoal ? STROKE_HATCHED : STROKE_FILLED;
        if (!island->is_shoal) {
            scene_circle(scene, island->at, 0.8 * island->radius, ROLE_LAND);
        }
    }
    scene_box(scene, bounds, ROLE_BAD)->stroke = STROKE_DASHED;
    scene_piece(scene, flight->origin, SHAPE_DOT, ROLE_FAINT);
    scene_circle(scene, chart->goal, chart->reach, ROLE_GOOD);
    scene_piece(scene, plane_add(chart->goal, (Point){0.3, 0.45}), SHAPE_FLAG, ROLE_GOOD);
    flight_draw_velocity(scene, flight, 3);
}

static void instruments(const Flight *flight, Scene *scene) {
    const World *chart = &flight->world;
    scene_gauge(scene,
                (Gauge){"speed", N_("Speed"), N_("kn"), .decimals = 1, .style = GAUGE_DIAL,
                        .max = 1.2 * flight->param[TOP_SPEED], .band_max = MOORING_SPEED * KNOTS},
                KNOTS * plane_length(flight->speed));
    scene_gauge(scene, (Gauge){"next", N_("Next speed"), N_("kn"), .decimals = 1, .role = ROLE_AIM},
                KNOTS * plane_length(flight_next(flight).speed));
    scene_gauge(scene, (Gauge){"course", N_("Moving towards"), "°", .style = GAUGE_COMPASS},
                atan2_deg(flight->speed.y, flight->speed.x));
    scene_gauge(scene, (Gauge){"bearing", N_("Port bears"), "°", .style = GAUGE_COMPASS},
                plane_angle(flight->at, chart->goal));
    scene_gauge(scene, (Gauge){"steer", N_("Steer"), "°", .style = GAUGE_COMPASS, .role = ROLE_AIM},
                heading_for(flight, flight->control[THRUST], chart->goal));
    scene_gauge(
        scene,
        (Gauge){"left", N_("To the port"), N_("nmi"), .decimals = 2, .band_max = chart->reach},
        plane_distance(flight->at, chart->goal));
    flight_gauge_position(scene, flight, N_("nmi"));
}

static double attitude(const Flight *flight) {
    return flight->control[HEADING];
}

static void store(Link *link, const Flight *flight) {
    link_store(link, "B", drag(flight));
}

const Vehicle ship_vehicle = {
    .game = &ship_game,
    .missions =
        {{N_("Come within 0.15 mile of the port, at 3 knots or less."), .length = 9.4},
         {N_("Thread the skerries, and come within 0.1 mile of the port, at 3 knots or less."),
          .length = 12},
         {N_("Sail as you like, and come within half a mile of the port, at 3 knots or less."),
          .length = 9.4}},
    .own_brief = N_("Come into the green circle of the port, at 3 knots or less."),
    .endings =
        (const char *const[]){
            [END_WON] = N_("Safely moored."), [END_AGROUND] = N_("You ran aground.")},
    .step_time = 1,
    .time_unit = N_("min"),
    .start = begin,
    .step = step,
    .judge = judge,
    .steer = steer,
    .plans = 24,
    .scenery = scenery,
    .instruments = instruments,
    .plotted = {"speed", "left"},
    .shape = SHAPE_SHIP,
    .size = 1,
    .foresight = 10,
    .attitude = attitude,
    .point = point,
    .wiring = {store, "БП 37 С/П", {"9", "8"}, WIRING_TWO_AXES},
};

static bool start(void *state, const Setup *setup, Error *error) {
    return vehicle_start_course(&ship_vehicle, state, setup, error);
}

static const Field CONTROLS[] = {
    {"thrust", N_("Thrust"), N_("nmi/min²"), .decimals = 3, .min = -180, .max = 180, .step = 15},
    {"heading", N_("Heading"), "°", .min = -360, .max = 360, .step = 5},
};
static const Field PARAMS[] = {
    {"aside", N_("Start moved aside"), N_("nmi"), .decimals = 2, .min = -50, .max = 50,
     .is_advanced = true},
    {"power", N_("Full thrust"), N_("nmi/min²"), .decimals = 2, .min = 8, .max = 20, .initial = 18},
    {"speed", N_("Top speed"), N_("kn"), .min = 20, .max = 40, .initial = 25},
    {"turning", N_("Sharpest turn"), "°", .min = 10, .max = 30, .initial = 15, .is_advanced = true},
};

const Game ship_game = {
    VEHICLE_GAME,
    .id = "ship",
    .title = N_("Ship"),
    .summary = N_("Sail from port to port, past islands and shoals"),
    .help =
        N_("Sail to the green port as fast as you can, and slow to 3 knots there. Keep off the "
           "islands and the hatched shoals, and inside the red border. A step is a minute. The "
           "heading is counted anticlockwise from the east, so 90 is north, and changes by at "
           "most 15° a step. The thrust changes by at most a quarter of its full value; below "
           "zero it drives the ship astern.\n\nThe ship does not go where she heads: she slides "
           "through a turn, and leans towards the diagonals of the chart. The arrow shows where "
           "she is going, and the dashes where these controls lead. Set the thrust, then point "
           "at the chart to get the heading that takes her there. “Steer” is that heading for "
           "the port.\n\nEase off two miles out, and come in at about 12 knots for each mile "
           "that is left. Only thrust can turn her path, so get in line before you cut it."),
    .programs = {52},
    .rules = 1,
    .data_kind = N_("course"),
    .verbs = (const Verb[]){{"sail", N_("Sail"), .args = {&CONTROLS[0], &CONTROLS[1]}}, {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], &PARAMS[3], NULL},
    .bridges = (const Bridge[]){{"52-ship", VEHICLE_BRIDGE}, {0}},
    .switches = VEHICLE_SWITCHES,
    .start = start,
    .narrow = vehicle_narrow,
    .point = vehicle_point,
};
