/* A van on a road. Its wheels do not slip, so it goes where it heads; too sharp a turn rolls it
 * over. In m and s. */
#include "games/kit/vehicle/land.h"

extern const Game car_game;

enum { ASIDE = PARAM_OWN, POWER, TOP_SPEED, BRAKING, STABILITY };
enum { THRUST, WHEEL, BRAKE };
enum { ARC_POINTS = 7 };
enum { END_ROLLED = END_OWN, END_OFF_ROAD };

#define KM_H 3.6
#define REACH 10.0
/* What the safe speed counts on: the braking, and the share of the widest arc through a bend. */
#define EASY_BRAKING 1.5
#define EASY_ARC 0.6

static double drag(const Flight *flight) {
    return flight->param[POWER] / sq(flight->param[TOP_SPEED] / KM_H);
}

/* The speed that is carried into the step. */
static double rolling_speed(const Flight *flight) {
    double speed = plane_length(flight->speed);
    return flight->control[BRAKE] > 0 ? speed : speed - drag(flight) * speed * speed;
}

static double side_force(const Flight *flight) {
    return rolling_speed(flight) * sin_deg(flight->control[WHEEL]);
}

static void step(Flight *flight) {
    if (fabs(side_force(flight)) > flight->param[STABILITY]) {
        flight->end = END_ROLLED;
        return;
    }
    double braked =
        fmax(0, rolling_speed(flight) - flight->control[BRAKE] * flight->param[BRAKING]);
    double speed = braked * cos_deg(flight->control[WHEEL]) + flight->control[THRUST];
    flight->angle_deg += flight->control[WHEEL];
    flight->speed = plane_polar(speed, flight->angle_deg);
    flight->at = plane_add(flight->at, flight->speed);
}

/* The road runs on for a little behind its first point, for a start that is moved back. */
static Point road_point(const World *road, int index) {
    return index == 0 ? (Point){-25, 0} : road->line[index];
}

/* The end of the stretch of road that is nearest. */
static int find_stretch(const Flight *flight, double *off) {
    const World *road = &flight->world;
    int nearest = 1;
    *off = INFINITY;
    for (int i = 1; i < road->count; i++) {
        Point foot = plane_nearest(flight->at, road_point(road, i - 1), road->line[i]);
        double distance = plane_distance(flight->at, foot);
        if (distance <= *off) {
            *off = distance;
            nearest = i;
        }
    }
    return nearest;
}

static Point finish(const Flight *flight) {
    return flight->world.goal;
}

static void begin(Flight *flight) {
    flight->at.y = flight->origin.y = flight->param[ASIDE];
    flight_set_travel(flight, THRUST, 0, flight->param[POWER], flight->param[POWER] / 4);
}

static int judge(Flight *flight, const Flight *before) {
    (void)before;
    double off;
    flight->stage = find_stretch(flight, &off);
    if (plane_length(flight->speed) == 0 && plane_distance(flight->at, finish(flight)) <= REACH) {
        return END_WON;
    }
    bool must_keep_to_road = flight->mission != MISSION_FREE;
    return must_keep_to_road && off > flight->world.reach ? END_OFF_ROAD : END_NONE;
}

/* The point of the road that is so far ahead, and how much of the road is left. */
static Point look_ahead(const Flight *flight, double ahead, double *left) {
    const World *road = &flight->world;
    double off;
    int first = find_stretch(flight, &off);
    Point seen = finish(flight);
    Point from = plane_nearest(flight->at, road_point(road, first - 1), road->line[first]);
    *left = 0;
    for (int i = first; i < road->count; from = road->line[i++]) {
        double length = plane_distance(from, road->line[i]);
        if (ahead >= *left && ahead < *left + length) {
            seen = plane_between(from, road->line[i], (ahead - *left) / length);
        }
        *left += length;
    }
    *left = fmax(*left, off > REACH ? plane_distance(flight->at, finish(flight)) : 0);
    return seen;
}

static double turn_towards(const Flight *flight, Point at) {
    return wrap_deg(plane_angle(flight->at, at) - flight->angle_deg);
}

/* The sharpest turn that the van stands, as the wheel can be set. */
static double safe_turn(const Flight *flight) {
    double speed = fmax(plane_length(flight->speed), flight->param[STABILITY]);
    return floor(10 * asin_deg(flight->param[STABILITY] / speed)) / 10;
}

static double bend_speed(const Flight *flight, int corner) {
    const Point *line = flight->world.line + corner;
    double bend = wrap_deg(plane_angle(line[0], line[1]) - plane_angle(line[-1], line[0]));
    double radius = EASY_ARC * flight->world.reach / (1 / cos_deg(bend / 2) - 1);
    return sqrt(flight->param[STABILITY] * radius);
}

/* A speed that leaves time to slow for the bends and the finish. A bend counts from three seconds
 * before its corner, when the turn begins, until as long after. */
static double safe_speed(const Flight *flight) {
    const World *road = &flight->world;
    double left = plane_distance(flight->at, finish(flight)), off;
    double safe = fmin(sqrt(2 * EASY_BRAKING * left), flight->param[TOP_SPEED] / KM_H);
    int first = (int)max_int(find_stretch(flight, &off) - 1, 1);
    for (int i = first; flight->mission != MISSION_FREE && i < road->count - 1; i++) {
        double speed = bend_speed(flight, i);
        double room = fmax(plane_distance(flight->at, road->line[i]) - 3 * speed, 0);
        safe = fmin(safe, sqrt(speed * speed + 2 * EASY_BRAKING * room));
    }
    return safe;
}

static const char *steer(const Flight *flight, const double knob[KNOBS], double *wish) {
    double speed = plane_length(flight->speed), left;
    double ahead = 6 + autopilot_knob(knob[0], 1, 4) * speed;
    double turn = turn_towards(flight, look_ahead(flight, ahead, &left));
    turn *= autopilot_knob(knob[1], 1.2, 3) * fmax(speed, 2) / ahead;
    wish[WHEEL] = fmath_clamp(turn, -safe_turn(flight), safe_turn(flight));
    double cruise = autopilot_knob(knob[2], 4, 17) * sqrt(flight->param[STABILITY]);
    double braking = autopilot_knob(knob[3], 0.3, 1) * flight->param[BRAKING];
    double stopping = autopilot_closing(left - REACH / 2, braking, 0.7);
    double spare = fmin(cruise, stopping) - speed;
    wish[BRAKE] = left < 0.8 * REACH || spare < -flight->param[BRAKING] / 2;
    wish[THRUST] = wish[BRAKE] > 0 ? 0 : spare / 2 + drag(flight) * speed * speed;
    return stopping < fmin(cruise, speed + 2) ? N_("Slow down for the finish.")
           : fabs(turn) > 1 ? N_("Follow the bend, and keep the side force in the green.")
                            : N_("Keep to a speed at which you can take the next bend.");
}

static void point(const Flight *flight, Point at, double *wish) {
    double steps = plane_distance(flight->at, at) / fmax(plane_length(flight->speed), 2);
    double turn = 2 * turn_towards(flight, at) / (steps + 1);
    wish[WHEEL] = fmath_clamp(turn, -safe_turn(flight), safe_turn(flight));
}

/* One verge, from end to end: round on the outside of a bend, and cornered on its inside. */
static int trace_verge(const World *road, int way, Point *outline) {
    double half_width = road->reach;
    int count = 0, last = road->count - 1;
    for (int i = way > 0 ? 0 : last; i >= 0 && i <= last; i += way) {
        Point at = road_point(road, i);
        Point from = road_point(road, (int)clamp_int(i - way, 0, last));
        Point to = road_point(road, (int)clamp_int(i + way, 0, last));
        if (i - way < 0 || i - way > last) {
            continue;
        }
        double in = plane_angle(from, at);
        double bend = i + way < 0 || i + way > last ? -180 : wrap_deg(plane_angle(at, to) - in);
        for (int j = 0; j < ARC_POINTS; j++) {
            outline[count++] = plane_add(
                at, bend > 0 ? plane_polar(half_width / cos_deg(bend / 2), in + 90 + bend / 2)
                             : plane_polar(half_width, in + 90 + bend * j / (ARC_POINTS - 1)));
        }
    }
    return count;
}

static void draw_road(const World *road, Scene *scene) {
    Point outline[2 * ARC_POINTS * WORLD_ITEMS];
    int count = trace_verge(road, 1, outline);
    count += trace_verge(road, -1, outline + count);
    scene_area(scene, outline, count, ROLE_ROAD);
}

static void scenery(const Flight *flight, Scene *scene) {
    static const Point PONDS[] = {{60, 70}, {252, 150}};
    const World *road = &flight->world;
    Box box = road->is_own ? box_grown(world_line_box(road), 25 + road->reach)
                           : (Box){{-45, -25}, {335, 250}};
    window_open(scene, window_grown(box, flight->at), ROLE_LAND, N_("m"), N_("m"));
    for (int i = 0; !road->is_own && flight->mission != MISSION_FREE && i < COUNT_OF(PONDS); i++) {
        scene_circle(scene, PONDS[i], 16, ROLE_WATER);
    }
    draw_road(&flight->world, scene);
    scene_circle(scene, finish(flight), REACH, ROLE_GOOD);
    scene_piece(scene, plane_add(finish(flight), (Point){20, 5}), SHAPE_FLAG, ROLE_GOOD);
}

/* What a driver sees through the windscreen: where the road goes, and the next bend. */
static void gauge_road(const Flight *flight, Scene *scene) {
    const World *road = &flight->world;
    double off, left, half_width = flight->world.reach;
    int last = road->count - 1, end = find_stretch(flight, &off);
    bool is_free = flight->mission == MISSION_FREE, is_last = is_free || end == last;
    Point seen = look_ahead(flight, fmax(3 * plane_length(flight->speed), REACH), &left);
    scene_gauge(scene, (Gauge){"road", N_("Road bears"), "°", .role = ROLE_AIM},
                round(turn_towards(flight, seen)) + 0.0);
    scene_gauge(scene,
                (Gauge){"edge", N_("To the verge"), N_("m"), .decimals = 1,
                        .role = !is_free && off > half_width - 2 ? ROLE_WARNING : ROLE_INK},
                half_width - off);
    scene_gauge(scene,
                (Gauge){"left", is_last ? N_("To the finish") : N_("To the bend"), N_("m"),
                        .band_max = is_last ? REACH : 0},
                plane_distance(flight->at, road->line[is_last ? last : end]));
}

static void instruments(const Flight *flight, Scene *scene) {
    double limit = flight->param[STABILITY], force = side_force(flight);
    double speed = KM_H * plane_length(flight->speed), safe = KM_H * safe_speed(flight);
    scene_gauge(scene,
                (Gauge){"speed", N_("Speed"), N_("km/h"), .decimals = 1, .style = GAUGE_DIAL,
                        .max = flight->param[TOP_SPEED], .band_max = safe,
                        .role = speed > safe ? ROLE_WARNING : ROLE_INK},
                speed);
    scene_gauge(scene,
                (Gauge){"side", N_("Side force"), N_("m/s²"), .decimals = 2, .style = GAUGE_DIAL,
                        .min = -2 * limit, .max = 2 * limit, .band_min = -limit, .band_max = limit,
                        .role = fabs(force) > limit ? ROLE_BAD : ROLE_INK},
                force);
    scene_gauge(scene, (Gauge){"safe", N_("Safe turn"), "°", .decimals = 1},
                fmin(safe_turn(flight), flight->travel[WHEEL].max));
    gauge_road(flight, scene);
    scene_gauge(scene, (Gauge){"brake", N_("Brake"), .style = GAUGE_LAMP, .role = ROLE_BAD},
                flight->control[BRAKE]);
    flight_gauge_position(scene, flight, N_("m"));
}

static void store(Link *link, const Flight *flight) {
    link_store(link, "A", flight->param[STABILITY]);
    link_store(link, "B", drag(flight));
}

/* ЕГГОГ is how the listing says that the van has rolled over; in a safe turn it is a fault. */
static void press(Link *link, Flight *flight, const char *keys) {
    link_store(link, "D", flight->control[BRAKE] * flight->param[BRAKING]);
    if (fabs(side_force(flight)) < 0.999 * flight->param[STABILITY]) {
        link_keys(link, "%s", keys);
    } else if (link_keys_may_fail(link, "%s", keys)) {
        flight->end = END_ROLLED;
    }
}

static void say_miss(const Flight *flight, Text *out) {
    double off;
    find_stretch(flight, &off);
    if (flight->end == END_ROLLED) {
        text_say(out, N_("The side force was %.2f m/s², against a limit of %g."),
                 fabs(side_force(flight)), flight->param[STABILITY]);
    } else {
        text_say(out, N_("You were %.1f m past the verge."), off - flight->world.reach);
    }
}

const Vehicle car_vehicle = {
    .game = &car_game,
    .missions = {{N_("Keep to the road, and stand still in the green circle."), .length = 441,
                  .bounds = {{-100, -100}, {400, 300}}},
                 {N_("Keep to a narrow, winding road, and stand still in the green circle."),
                  .length = 441, .bounds = {{-100, -100}, {400, 300}}},
                 {N_("Drive on the road or off it, and stand still in the green circle."),
                  .length = 441, .bounds = {{-1500, -1500}, {1500, 1500}}}},
    .own_brief = N_("Keep to the road, and stand still in the green circle."),
    .endings =
        (const char *const[]){[END_WON] = N_("A clean stop."),
                              [END_ROLLED] = N_("The turn was too sharp: the van rolled over."),
                              [END_OFF_ROAD] = N_("You ran off the road.")},
    .step_time = 1,
    .time_unit = N_("s"),
    .start = begin,
    .step = step,
    .judge = judge,
    .say_miss = say_miss,
    .steer = steer,
    .plans = 96,
    .scenery = scenery,
    .instruments = instruments,
    .plotted = {"speed", "side"},
    .shape = SHAPE_CAR,
    .size = 0.8,
    .foresight = 8,
    .point = point,
    .wiring = {store, "БП 60 С/П", {"9", "8"}, WIRING_TWO_AXES, .angle = "R7", .press = press},
};

static bool start(void *state, const Setup *setup, Error *error) {
    return vehicle_start_course(&car_vehicle, state, setup, error);
}

static const Field CONTROLS[] = {
    {"thrust", N_("Thrust"), N_("m/s²"), .decimals = 2, .max = 300, .step = 25},
    {"turn", N_("Turn to the left"), "°", .decimals = 1, .min = -150, .max = 150, .step = 5},
    {"brake", N_("Brake"), .choices = NO_YES, .max = 1},
};
static const Field PARAMS[] = {
    {"aside", N_("Start moved aside"), N_("m"), .min = -5, .max = 5, .is_advanced = true},
    {"power", N_("Full thrust"), N_("m/s²"), .min = 2, .max = 5, .initial = 3},
    {"speed", N_("Top speed"), N_("km/h"), .min = 80, .max = 200, .initial = 144},
    {"braking", N_("Braking"), N_("m/s²"), .decimals = 1, .min = 30, .max = 90, .initial = 50,
     .is_advanced = true},
    {"stability", N_("Side force that rolls it"), N_("m/s²"), .decimals = 1, .min = 10, .max = 60,
     .initial = 15, .is_advanced = true},
};

const Game car_game = {
    VEHICLE_GAME,
    .id = "car",
    .title = N_("Van"),
    .summary = N_("Drive a tall van through the bends without rolling it"),
    .help =
        N_("Drive along the road, and bring the van to a standstill in the green circle as soon "
           "as you can. A step is a second. The turn is how far the van swings in each step: to "
           "the left above zero, to the right below. The thrust changes by at most a quarter of "
           "its full value a step. The brake takes 5 m/s off every second, and the van stands "
           "still only at zero thrust.\n\nIf the side force leaves the green, the van rolls "
           "over. The safe turn is 15° at 20 km/h, but only 5° at 60 km/h. The dashes show "
           "where the controls lead; a cross on them is a crash. Point at the map to steer "
           "there, or turn by half of what the road bears, up to the safe turn: that reading "
           "points three seconds ahead along it.\n\nA speed in the green leaves time to slow "
           "for the bends and the finish. To make the par you must go faster, and cut the "
           "corners."),
    .programs = {53},
    .rules = 1,
    .data_kind = N_("course"),
    .verbs =
        (const Verb[]){{"drive", N_("Drive"), .args = {&CONTROLS[0], &CONTROLS[1], &CONTROLS[2]}},
                       {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], &PARAMS[3], &PARAMS[4], NULL},
    .bridges = (const Bridge[]){{"53-car", VEHICLE_BRIDGE}, {0}},
    .switches = VEHICLE_SWITCHES,
    .start = start,
    .narrow = vehicle_narrow,
    .point = vehicle_point,
};
