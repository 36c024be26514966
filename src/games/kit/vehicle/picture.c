/* The picture of a flight: the craft and its paths on the scenery, the instruments, the plots. */
#include "games/kit/vehicle/vehicle.h"

enum { TRAIL_POINTS = 400, PLOT_POINTS = 120, FORESIGHT_MAX = 200, CRAFT_KEY = 1 };

#define CLOSE_SHARE 0.3
#define CRAFT_SIZE 1.3

static const Field CAMERA = {
    "camera", N_("Camera"),
    .choices =
        (const Choice[]){{"wide", NC_("camera", "wide")}, {"close", NC_("camera", "close")}, {0}}};
const Field *const VEHICLE_SWITCHES[] = {&CAMERA, NULL};

void flight_draw_velocity(Scene *scene, const Flight *flight, double steps) {
    if (flight->end == END_NONE && plane_length(flight->speed) > 0) {
        Point tip = plane_add(flight->at, plane_times(flight->speed, steps));
        scene_line(scene, flight->at, tip, ROLE_HINT)->has_arrow = true;
    }
}

void flight_gauge_position(Scene *scene, const Flight *flight, const char *unit) {
    scene_gauge(scene, (Gauge){"x", "x", unit, .decimals = 2, .is_hidden = true}, flight->at.x);
    scene_gauge(scene, (Gauge){"y", "y", unit, .decimals = 2, .is_hidden = true}, flight->at.y);
}

static Point place(const Flight *flight) {
    const Vehicle *vehicle = flight_vehicle(flight);
    return vehicle->place ? vehicle->place(flight->at) : flight->at;
}

/* The i-th of `count` states that are spread evenly from the start to the present. */
static const Flight *sample(const View *view, int i, int count) {
    return view_state(view, count > 1 ? i * view->move_count / (count - 1) : 0);
}

/* Cuts a range down to the part of it that is round `middle`. */
static void close_in(double *low, double *high, double middle) {
    double span = CLOSE_SHARE * (*high - *low);
    *low = fmath_clamp(middle - span / 2, *low, *high - span);
    *high = *low + span;
}

static void draw_scenery(const Flight *flight, const View *view, Scene *scene) {
    const Vehicle *vehicle = flight_vehicle(flight);
    int index = scene->count;
    vehicle->scenery(flight, scene);
    if (flight->world.is_own && *flight->world.title) {
        scene->panels[index].title = scene_format(scene, "%s", flight->world.title);
    }
    if (vehicle->game->switches && view->switches[0]) {
        Map *map = &scene->panels[index].map;
        close_in(&map->box.low.x, &map->box.high.x, place(flight).x);
        if (map->y_unit) {
            close_in(&map->box.low.y, &map->box.high.y, place(flight).y);
        }
    }
}

static void draw_trail(const View *view, Scene *scene) {
    Point trail[TRAIL_POINTS];
    int count = (int)min_int(view->move_count + 1, TRAIL_POINTS);
    for (int i = 0; i < count; i++) {
        trail[i] = place(sample(view, i, count));
    }
    if (count > 1) {
        scene_path(scene, trail, count, ROLE_SEAT);
    }
}

/* Where the controls lead if they are left as set, and how that would end. */
static void draw_prediction(Flight flight, const Move *goal, Scene *scene) {
    Flight wished = flight;
    if (goal) {
        flight_take_move(&wished, goal);
    }
    Point path[FORESIGHT_MAX + 1] = {place(&flight)};
    int count = 1, steps = (int)min_int(flight_vehicle(&flight)->foresight, FORESIGHT_MAX);
    while (count <= steps && flight.end == END_NONE) {
        flight_fly(&flight, wished.control);
        path[count++] = place(&flight);
    }
    scene_path(scene, path, count, ROLE_AIM)->stroke = STROKE_DASHED;
    scene_piece(scene, path[1], SHAPE_DOT, ROLE_AIM)->size = 0.7;
    if (flight.end == END_WON) {
        scene_piece(scene, path[count - 1], SHAPE_RING, ROLE_GOOD)->size = 0.6;
    } else if (flight.end == END_OFF_MAP || flight.end >= END_OWN) {
        scene_piece(scene, path[count - 1], SHAPE_CROSS, ROLE_BAD)->size = 0.5;
    }
}

/* For a hint: the way that the autopilot would go, if it can win. */
static void draw_plan(Flight flight, Scene *scene) {
    double knob[KNOBS];
    if (autopilot_plan(&flight, knob)) {
        Point path[TRAIL_POINTS] = {place(&flight)};
        int count = 1;
        while (count < TRAIL_POINTS && flight.end == END_NONE) {
            autopilot_fly(&flight, knob);
            path[count++] = place(&flight);
        }
        scene_path(scene, path, count, ROLE_HINT);
    }
}

static void draw_craft(const Flight *flight, Scene *scene) {
    const Vehicle *vehicle = flight_vehicle(flight);
    double angle_deg = vehicle->attitude ? vehicle->attitude(flight) : flight->angle_deg;
    double size = vehicle->size > 0 ? vehicle->size : CRAFT_SIZE;
    if (flight->end == END_NONE && vehicle->is_burning && vehicle->is_burning(flight)) {
        Item *flame = scene_piece(scene, place(flight), SHAPE_FLAME, ROLE_FIRE);
        flame->angle_deg = angle_deg;
        flame->size = size;
        flame->key = CRAFT_KEY + 1;
    }
    Item *craft = scene_piece(scene, place(flight), vehicle->shape, ROLE_SEAT);
    craft->angle_deg = angle_deg;
    craft->size = size;
    craft->key = CRAFT_KEY;
    if (flight->end >= END_OWN) {
        scene_piece(scene, place(flight), SHAPE_BURST, ROLE_FIRE);
    }
}

static void draw_brief(const Flight *flight, Scene *scene) {
    const Vehicle *vehicle = flight_vehicle(flight);
    const char *brief = tr(scene->lang, flight->world.is_own ? vehicle->own_brief
                                                             : flight_mission(flight)->brief),
               *unit = tr(scene->lang, vehicle->time_unit);
    if (flight->mission == MISSION_FREE) {
        scene_say(scene, "%s", brief);
    } else if (vehicle->stock_unit) {
        scene_say(scene, N_("%s Par: %g %s left. Time limit: %g %s."), brief, flight->world.par,
                  tr(scene->lang, vehicle->stock_unit), flight_deadline(flight), unit);
    } else {
        scene_say(scene, N_("%s Par: %g %s."), brief, flight->world.par, unit);
    }
}

/* Two instruments against time; in the debrief, the controls too. */
static void draw_plots(const Flight *flight, const View *view, Scene *scene) {
    const Vehicle *vehicle = flight_vehicle(flight);
    Point lines[COUNT_OF(vehicle->plotted)][PLOT_POINTS];
    int count = (int)min_int(view->move_count + 1, PLOT_POINTS);
    for (int i = 0; i < count; i++) {
        const Flight *past = sample(view, i, count);
        Scene panel = {0};
        vehicle->instruments(past, &panel);
        for (int j = 0; j < COUNT_OF(lines); j++) {
            lines[j][i] = (Point){past->time, scene_find_gauge(&panel, vehicle->plotted[j])->value};
        }
        scene_free(&panel);
    }
    for (int j = 0; j < COUNT_OF(lines); j++) {
        Gauge gauge = *scene_find_gauge(scene, vehicle->plotted[j]);
        scene_plot(scene, gauge.label, vehicle->time_unit, gauge.unit);
        scene_path(scene, lines[j], count, ROLE_SEAT);
    }
    const Field *const *controls = vehicle->game->verbs->args;
    for (int j = 0; flight->end != END_NONE && j < COUNT_OF(lines) && controls[j]; j++) {
        for (int i = 0; i < count; i++) {
            lines[j][i].y = sample(view, i, count)->control[j];
        }
        scene_plot(scene, controls[j]->label, vehicle->time_unit,
                   controls[j]->unit ? controls[j]->unit : "");
        scene_path(scene, lines[j], count, ROLE_SEAT + 1);
    }
}

void vehicle_draw(const void *state, const View *view, Scene *scene) {
    Flight flight = *(const Flight *)state;
    const Vehicle *vehicle = flight_vehicle(&flight);
    if (view->aim) {
        flight_take_move(&flight, view->aim);
    }
    draw_scenery(&flight, view, scene);
    draw_trail(view, scene);
    if (flight.end == END_NONE) {
        if (view->is_hinting) {
            draw_plan(*(const Flight *)state, scene);
        }
        draw_prediction(*(const Flight *)state, view->goal ? view->goal : view->aim, scene);
    }
    draw_craft(&flight, scene);
    vehicle->instruments(&flight, scene);
    scene_gauge(scene, (Gauge){"time", N_("Time"), .unit = vehicle->time_unit}, flight.time);
    draw_brief(&flight, scene);
    if (view->move_count > 0) {
        draw_plots(&flight, view, scene);
    }
}
