#include "games/kit/vehicle/straight.h"

#include "games/kit/vehicle/land.h"

enum { STOPPING_STEPS_MAX = 200, HALVINGS = 5 };

static bool is_speeding(const Flight *flight, double from_x) {
    const Mission *mission = flight_mission(flight);
    return mission->slow.limit > 0 && fmax(from_x, flight->at.x) > mission->slow.from &&
           fmin(from_x, flight->at.x) < mission->slow.to &&
           fabs(flight->speed.x) > mission->slow.limit;
}

int straight_judge(const Flight *flight, const Flight *before, double mooring_speed) {
    Box goal = flight_mission(flight)->goal;
    if (flight->at.x > goal.high.x) {
        return END_OVERRAN;
    }
    if (is_speeding(flight, before->at.x)) {
        return END_SPEEDING;
    }
    return flight->at.x >= goal.low.x && fabs(flight->speed.x) <= mooring_speed ? END_WON
                                                                                : END_NONE;
}

typedef struct {
    double x;
    bool speeds; /* it breaks the speed limit on the way */
} Stop;

/* Where the craft stops if it makes one step as its controls stand, and then brakes with this share
 * of its thrust astern. */
static Stop find_stop(Flight flight, double effort) {
    Stop stop = {flight.at.x, false};
    for (int i = 0; i < STOPPING_STEPS_MAX && flight.end == END_NONE; i++) {
        double from_x = flight.at.x;
        flight_vehicle(&flight)->step(&flight);
        stop.speeds |= is_speeding(&flight, from_x);
        stop.x = fmax(stop.x, flight.at.x);
        if (flight.speed.x <= 0 && flight.control[STRAIGHT_THRUST] <= 0) {
            break;
        }
        double wish[CONTROLS_MAX] = {effort * flight.travel[STRAIGHT_THRUST].min, 1};
        flight_set_controls(&flight, wish);
    }
    return stop;
}

static bool is_safe(Flight flight, const double *wish, const double knob[KNOBS]) {
    Box goal = flight_mission(&flight)->goal;
    double far_end = fmin(goal.high.x, 1.5 * goal.low.x);
    flight_set_controls(&flight, wish);
    Stop stop = find_stop(flight, autopilot_knob(knob[0], 0.7, 1));
    return !stop.speeds && stop.x <= autopilot_knob(knob[1], (goal.low.x + far_end) / 2, far_end);
}

const char *straight_steer(const Flight *flight, const double knob[KNOBS], double *wish) {
    const Travel *travel = &flight->travel[STRAIGHT_THRUST];
    double held = flight->control[STRAIGHT_THRUST];
    double low = fmax(held - travel->change, travel->min), high = held + travel->change;
    wish[STRAIGHT_THRUST] = high;
    if (is_safe(*flight, wish, knob)) {
        return N_("Speed up: there is still room to slow down.");
    }
    wish[STRAIGHT_THRUST] = low;
    wish[STRAIGHT_BRAKE] = !is_safe(*flight, wish, knob);
    for (int i = 0; i < HALVINGS; i++) {
        wish[STRAIGHT_THRUST] = (low + high) / 2;
        *(is_safe(*flight, wish, knob) ? &low : &high) = wish[STRAIGHT_THRUST];
    }
    wish[STRAIGHT_THRUST] = low;
    return flight->at.x < flight_mission(flight)->slow.to
               ? N_("Any more thrust would break the speed limit.")
               : N_("Any more thrust would carry you past the stop.");
}

static Role stop_role(const Flight *flight, Stop stop) {
    Box goal = flight_mission(flight)->goal;
    return stop.speeds || stop.x > goal.high.x ? ROLE_BAD
           : stop.x >= goal.low.x              ? ROLE_GOOD
                                               : ROLE_HINT;
}

static void draw_hills(Scene *scene, Box box, double spacing) {
    enum { POINTS = 32 };
    Point outline[POINTS + 2] = {{box.high.x, 0}, {box.low.x, 0}};
    for (int i = 0; i < POINTS; i++) {
        double x = (floor(box.low.x / spacing) + i) * spacing, phase = x / spacing;
        outline[i + 2] = (Point){x, 0.9 + 0.25 * sin_deg(31 * phase) + 0.12 * sin_deg(77 * phase)};
    }
    outline[0].x = outline[POINTS + 1].x;
    outline[1].x = outline[2].x;
    scene_area(scene, outline, COUNT_OF(outline), ROLE_LAND);
}

void straight_scenery(const Flight *flight, Scene *scene, Role surface) {
    const Mission *mission = flight_mission(flight);
    double length = mission->length;
    Box box = {{-0.08 * length, -1}, {1.1 * length, 2.2}};
    box = flight->mission == MISSION_FREE ? window_moved(box, (Point){flight->at.x, 0.6})
                                          : window_grown(box, (Point){flight->at.x, 0.6});
    window_open(scene, box, ROLE_SKY, N_("m"), NULL)->is_stretched = true;
    land_draw_clouds(scene, box, (Point){length / 2.5, 2.3});
    draw_hills(scene, box, (box.high.x - box.low.x) / 29);
    scene_box(scene, (Box){box.low, {box.high.x, 0.4}}, surface);
    double end = mission->goal.high.x;
    if (flight->mission != MISSION_FREE) {
        scene_box(scene, (Box){{mission->goal.low.x, -1}, {end, 0.4}}, ROLE_GOOD);
    }
    scene_box(scene, (Box){{end, -1}, {end + length, 0.5}}, ROLE_SAND);
    land_draw_pad(scene, mission->goal.low.x, end, 0.4);
    scene_piece(scene, (Point){end, 0.7}, SHAPE_FLAG, ROLE_GOOD);
    if (mission->slow.limit > 0) {
        Box zone = {{mission->slow.from, -1}, {mission->slow.to, 0.4}};
        scene_box(scene, zone, ROLE_WARNING)->stroke = STROKE_HATCHED;
    }
    Stop stop = find_stop(*flight, 1);
    if (stop.x > flight->at.x) {
        Point tail = {flight->at.x, -0.65}, tip = {stop.x, tail.y};
        scene_line(scene, tail, tip, stop_role(flight, stop))->has_arrow = true;
    }
}

static void gauge_speeds(const Flight *flight, Scene *scene, Gauge speedometer) {
    double scale = speedometer.value;
    speedometer.id = "speed";
    speedometer.label = N_("Speed");
    speedometer.style = GAUGE_DIAL;
    scene_gauge(scene, speedometer, scale * flight->speed.x);
    Flight next = flight_next(flight);
    scene_gauge(scene,
                (Gauge){"next", N_("Next speed"), speedometer.unit,
                        .decimals = speedometer.decimals,
                        .role = next.end == END_SPEEDING ? ROLE_BAD : ROLE_AIM},
                scale * next.speed.x);
}

void straight_instruments(const Flight *flight, Scene *scene, Gauge speedometer) {
    double end = flight_mission(flight)->goal.high.x;
    gauge_speeds(flight, scene, speedometer);
    scene_gauge(
        scene, (Gauge){"x", N_("Distance"), N_("m"), .decimals = 1, .style = GAUGE_BAR, .max = end},
        flight->at.x);
    scene_gauge(scene, (Gauge){"left", N_("Room left"), N_("m"), .decimals = 1},
                end - flight->at.x);
    Stop stop = find_stop(*flight, 1);
    scene_gauge(scene,
                (Gauge){"stopping", N_("Room to stop"), N_("m"), .decimals = 1,
                        .role = stop_role(flight, stop),
                        .reading = stop.speeds ? tr(scene->lang, N_("too fast")) : NULL},
                stop.x - flight->at.x);
}

void straight_say_miss(const Flight *flight, Text *out) {
    if (flight->end == END_OVERRAN) {
        flight_say_off_goal(out, flight);
    } else {
        text_say(out, N_("You were %.0f%% over it."),
                 ceil(100 * (fabs(flight->speed.x) / flight_mission(flight)->slow.limit - 1)));
    }
}
