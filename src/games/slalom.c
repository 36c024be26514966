/* Skiing down an even hillside. Straight downhill is +y, and the skis' angle is counted from there
 * to +x. Both flags of a gate have the same x, so it is passed sideways. In m and s. */
#include "games/kit/vehicle/land.h"

extern const Game slalom_game;

enum { ASIDE = PARAM_OWN, SLOPE, TOP_SPEED, TURNING };
enum { TURN };
enum { END_MISSED = END_OWN, END_FLAG, END_TOO_STRAIGHT };

#define FLAG_REACH 0.4
#define LANE_LENGTH 70.0
#define FREE_BOTTOM 1000.0
#define FREE_SWING 50.0

static double pull(const Flight *flight) {
    return GRAVITY * sin_deg(flight->param[SLOPE]);
}

static double drag(const Flight *flight) {
    return pull(flight) / sq(flight->param[TOP_SPEED]);
}

static void step(Flight *flight) {
    double turn = flight->control[TURN], speed = plane_length(flight->speed);
    flight->angle_deg += turn;
    speed = (speed - drag(flight) * speed * speed) * cos_deg(turn) +
            pull(flight) * cos_deg(flight->angle_deg);
    flight->speed = (Point){speed * sin_deg(flight->angle_deg), speed * cos_deg(flight->angle_deg)};
    flight->at = plane_add(flight->at, flight->speed);
}

/* The skis never point uphill. */
static void limit_turn(Flight *flight) {
    double most = flight->param[TURNING], angle = fmath_clamp(flight->angle_deg, -90, 90);
    flight_set_travel(flight, TURN, fmax(-most, -90 - angle), fmin(most, 90 - angle), 0);
}

static void begin(Flight *flight) {
    flight->at = flight->origin = (Point){flight->param[ASIDE], flight->origin.x};
    limit_turn(flight);
}

static int judge(Flight *flight, const Flight *before) {
    const World *course = &flight->world;
    limit_turn(flight);
    if (course->count == 0) {
        flight->stage |= fabs(flight->at.x - flight->origin.x) >= FREE_SWING;
        return flight->at.y < FREE_BOTTOM ? END_NONE : flight->stage ? END_WON : END_TOO_STRAIGHT;
    }
    const Gate *gate = &course->gates[flight->stage];
    Point from = before->at, to = flight->at;
    if ((from.x < gate->x) != (to.x < gate->x)) {
        double y = from.y + (to.y - from.y) * (gate->x - from.x) / (to.x - from.x);
        if (fabs(y - gate->top) < FLAG_REACH || fabs(y - gate->bottom) < FLAG_REACH) {
            return END_FLAG;
        }
        if (y > gate->top && y < gate->bottom) {
            return ++flight->stage == course->count ? END_WON : END_NONE;
        }
    }
    return to.y > gate->bottom ? END_MISSED : END_NONE;
}

/* The middle of the next gate, or the foot of the slope. */
static Point next_mark(const Flight *flight) {
    const World *course = &flight->world;
    if (course->count == 0) {
        return (Point){flight->stage ? flight->at.x : flight->origin.x + 100, FREE_BOTTOM};
    }
    const Gate *gate = &course->gates[min_int(flight->stage, course->count - 1)];
    return (Point){gate->x, (gate->top + gate->bottom) / 2};
}

static double bearing(const Flight *flight, Point at) {
    return atan2_deg(at.x - flight->at.x, at.y - flight->at.y);
}

/* The top of a gate leaves the most room for the next one; the last is reached soonest at its foot.
 */
static Point aiming_mark(const Flight *flight) {
    const World *course = &flight->world;
    if (course->count == 0) {
        return next_mark(flight);
    }
    const Gate *gate = &course->gates[flight->stage];
    bool is_last = flight->stage == course->count - 1;
    return (Point){gate->x, is_last ? gate->bottom - 3 * FLAG_REACH : gate->top + 4 * FLAG_REACH};
}

/* Swings wide of the gate by as much as brings the skier through it at a good angle. */
static const char *steer(const Flight *flight, const double knob[KNOBS], double *wish) {
    const World *course = &flight->world;
    Point mark = aiming_mark(flight);
    double direct = bearing(flight, mark), swing = 0;
    if (flight->mission != MISSION_FREE) {
        double good = course->gates[flight->stage].angle_deg;
        double steps = plane_distance(flight->at, mark) / fmax(plane_length(flight->speed), 1);
        swing = (direct - good * autopilot_knob(knob[flight->stage % 3], 0.2, 1.5)) *
                autopilot_knob(knob[3], 0.8, 2.5) * fmath_clamp((steps - 1.5) / 3, 0, 1);
    }
    wish[TURN] = direct + swing - flight->angle_deg;
    return flight->mission == MISSION_FREE ? N_("Slant across the slope on your way down.")
           : fabs(swing) > 5               ? N_("Swing wide, to come at the gate from its side.")
                                           : N_("Head straight for the gate.");
}

static void point(const Flight *flight, Point at, double *wish) {
    wish[TURN] = bearing(flight, at) - flight->angle_deg;
}

static void draw_gate(const Gate *gate, Role role, int number, Scene *scene) {
    Point top = {gate->x, gate->top}, bottom = {gate->x, gate->bottom};
    Point middle = {gate->x, (gate->top + gate->bottom) / 2};
    Point lane = plane_add(middle, plane_polar(-LANE_LENGTH, 90 - gate->angle_deg));
    scene_line(scene, lane, middle, ROLE_FAINT);
    scene_line(scene, top, bottom, role)->stroke = STROKE_THICK;
    scene_piece(scene, top, SHAPE_FLAG, role)->size = 0.4;
    scene_piece(scene, bottom, SHAPE_FLAG, role)->size = 0.4;
    double side = gate->angle_deg < 0 ? 1 : -1;
    scene_circle(scene, middle, 16, role)->stroke = STROKE_SOLID;
    scene_label(scene, (Point){gate->x + 24 * side, middle.y + 22}, role, "%d", number);
}

/* Two lines down the slope, so far to either side of `x`. */
static void draw_sidelines(Box box, double x, double aside, Role role, Scene *scene) {
    for (int side = -1; side <= 1; side += 2) {
        Point top = {x + side * aside, box.low.y};
        scene_line(scene, top, (Point){top.x, box.high.y}, role)->stroke = STROKE_DASHED;
    }
}

static void draw_sharpest_turns(const Flight *flight, Scene *scene) {
    for (int side = -1; side <= 1; side += 2) {
        Flight turning = *flight;
        Point fan[5];
        for (int i = 0; i < COUNT_OF(fan); i++) {
            flight_set_controls(&turning, (double[CONTROLS_MAX]){90 * side});
            step(&turning);
            limit_turn(&turning);
            fan[i] = turning.at;
        }
        scene_dots(scene, fan, COUNT_OF(fan), ROLE_FAINT);
    }
}

static void draw_firs(Box box, Scene *scene) {
    for (int i = (int)floor(box.low.y / 70); i * 70 < box.high.y + 70; i++) {
        double x = (i % 2 ? -1 : 1) * (245 + 20 * sin_deg(83.0 * i)), y = 70.0 * i;
        Point fir[] = {{x, y - 22}, {x + 11, y + 8}, {x - 11, y + 8}};
        scene_area(scene, fir, COUNT_OF(fir), ROLE_LAND);
    }
}

static void scenery(const Flight *flight, Scene *scene) {
    const World *course = &flight->world;
    double top = fmath_clamp(flight->at.y - 70, -40, fmax(course->length - 370, -40));
    Box box = window_grown((Box){{-310, top}, {310, top + 400}}, flight->at);
    if (flight->end != END_NONE) {
        box.low.y = -60;
    }
    window_open(scene, box, ROLE_ICE, N_("m"), N_("m"))->is_y_down = true;
    draw_firs(box, scene);
    draw_sidelines(box, 0, course->bounds.high.x, ROLE_BAD, scene);
    for (int i = 0; i < course->count; i++) {
        Role role = i < flight->stage ? ROLE_GOOD : i == flight->stage ? ROLE_BAD : ROLE_INK;
        draw_gate(&course->gates[i], role, i + 1, scene);
    }
    if (course->count == 0) {
        land_draw_pad(scene, box.low.x, box.high.x, FREE_BOTTOM);
        if (!flight->stage) {
            draw_sidelines(box, flight->origin.x, FREE_SWING, ROLE_GOOD, scene);
        }
    }
    if (flight->end == END_NONE) {
        draw_sharpest_turns(flight, scene);
    }
}

static void instruments(const Flight *flight, Scene *scene) {
    Point mark = next_mark(flight);
    int count = flight->world.count;
    scene_gauge(scene,
                (Gauge){"speed", N_("Speed"), N_("m/s"), .decimals = 1, .style = GAUGE_DIAL,
                        .max = flight->param[TOP_SPEED]},
                plane_length(flight->speed));
    scene_gauge(scene, (Gauge){"angle", N_("Skis"), "°", .decimals = 1}, flight->angle_deg);
    scene_gauge(scene,
                (Gauge){"bearing", N_("Gate bears"), "°", .decimals = 1, .is_hidden = count == 0},
                bearing(flight, mark));
    scene_gauge(scene,
                (Gauge){"left", count ? N_("To the gate") : N_("To the finish"), .unit = N_("m")},
                count ? plane_distance(flight->at, mark) : fmax(FREE_BOTTOM - flight->at.y, 0));
    scene_gauge(scene,
                (Gauge){"gates", N_("Gates passed"), .style = GAUGE_BAR, .max = count,
                        .is_hidden = count == 0},
                flight->stage);
    flight_gauge_position(scene, flight, N_("m"));
}

static double attitude(const Flight *flight) {
    return flight->angle_deg - 90;
}

static void store(Link *link, const Flight *flight) {
    link_store(link, "A", pull(flight));
    link_store(link, "B", drag(flight));
}

/* The listing takes the turn from the display, at every step. */
static void press(Link *link, Flight *flight, const char *keys) {
    link_keys(link, "%.8g %s", flight->control[TURN], keys);
}

static void say_miss(const Flight *flight, Text *out) {
    if (flight->end == END_MISSED) {
        text_say(out, N_("You were %.1f m to the side of it."),
                 fabs(flight->at.x - flight->world.gates[flight->stage].x));
    }
}

const Vehicle slalom_vehicle = {
    .game = &slalom_game,
    .missions =
        {{N_("Pass the three gates in order, each from one side to the other."), .length = 500,
          .bounds = {{-300, -100}, {300, 2000}}},
         {N_("Pass five narrow gates in order, each from one side to the other."), .length = 800,
          .bounds = {{-300, -100}, {300, 2000}}},
         {N_("Ski as you like to the line 1000 m down, and swing at least 50 m aside on the "
             "way."),
          .length = 1000, .bounds = {{-300, -100}, {300, 2000}}}},
    .own_brief = N_("Pass the gates in order, each from one side to the other."),
    .endings = (const char *const[]){[END_WON] = N_("A clean run."),
                                     [END_MISSED] = N_("You are too far down: the gate is missed."),
                                     [END_FLAG] = N_("You knocked a flag down."),
                                     [END_TOO_STRAIGHT] = N_("You never swung 50 m aside.")},
    .step_time = 1,
    .time_unit = N_("s"),
    .start = begin,
    .step = step,
    .judge = judge,
    .say_miss = say_miss,
    .steer = steer,
    .plans = 128,
    .scenery = scenery,
    .instruments = instruments,
    .plotted = {"speed", "angle"},
    .shape = SHAPE_SKIER,
    .foresight = 10,
    .attitude = attitude,
    .point = point,
    .wiring = {store, "БП 43 С/П", {0}, WIRING_TWO_AXES, .angle = "R7", .press = press},
};

static bool start(void *state, const Setup *setup, Error *error) {
    return vehicle_start_course(&slalom_vehicle, state, setup, error);
}

static const Field CONTROLS[] = {
    {"turn", N_("Turn of the skis"), "°", .decimals = 1, .min = -100, .max = 100, .step = 10},
};
static const Field PARAMS[] = {
    {"aside", N_("Start moved aside"), N_("m"), .min = -25, .max = 25, .is_advanced = true},
    {"slope", N_("Steepness"), "°", .min = 20, .max = 40, .initial = 30},
    {"speed", N_("Top speed"), N_("m/s"), .min = 12, .max = 21, .initial = 20},
    {"turning", N_("Sharpest turn"), "°", .min = 10, .max = 25, .initial = 10},
};

const Game slalom_game = {
    VEHICLE_GAME,
    .id = "slalom",
    .title = N_("Slalom"),
    .summary = N_("Ski through the gates in the fewest seconds"),
    .help =
        N_("Ski down the slope and through the gates in order, keeping between the red lines. A "
           "step is a second, and your only control is how far the skis turn in it: above zero "
           "towards the right of the map. The skis point straight down at 0°, and never uphill. "
           "Turning and traversing cost speed.\n\n"
           "A gate is the short bar in a ring. One of its flags stands below the other, so you "
           "must cross between them sideways, from either side. Passing within 0.4 m of a flag "
           "knocks it down, and getting below the next gate loses too. When the skis' angle "
           "equals the gate's bearing, a turn of 0 takes you through its middle.\n\n"
           "The dots show your sharpest turns, and the line at each gate a good way into it. "
           "You turn slowly, so start early. On the standard course swing just 15 m to the "
           "right, and come back through the first gate. Then cut hard across to some 30 m "
           "beyond the second, and take it on the way back, already turning for the third."),
    .programs = {58},
    .rules = 1,
    .data_kind = N_("course"),
    .verbs = (const Verb[]){{"ski", N_("Ski"), .args = {&CONTROLS[0]}}, {0}},
    .params = (const Field *const[]){&VEHICLE_MISSION, &VEHICLE_SHIFT, &PARAMS[0], &PARAMS[1],
                                     &PARAMS[2], &PARAMS[3], NULL},
    .bridges = (const Bridge[]){{"58-slalom", VEHICLE_BRIDGE}, {0}},
    .switches = VEHICLE_SWITCHES,
    .start = start,
    .narrow = vehicle_narrow,
    .point = vehicle_point,
};
