/* Take off, clear the ridge, line up and land. */
#include "base/memory.h"
#include "games/kit/race/aircraft.h"
#include "games/kit/race/chart.h"

#include <stdlib.h>

static const Field COURSE = {"course", N_("Course"),
                             .choices = (const Choice[]){{"ridge", N_("Over the ridge")},
                                                         {"circuit", N_("The circuit")},
                                                         {"corridor", N_("The corridor")},
                                                         {0}}};

static const Craft PLANE = {
    .shape = SHAPE_PLANE, .ground = ROLE_LAND, .zone = ROLE_ROCK, .unit = N_("km")};

static bool start(void *state, const Setup *setup, Error *error) {
    return race_start(state, COURSE_FLIGHT, &COURSE, setup, error) &&
           (!setup->data || aircraft_rehearse(state, error));
}

static void narrow(const void *state, int verb, int index, Field *field) {
    (void)verb;
    *field = aircraft_control(&((const Race *)state)->course, race_mover(state), index);
}

static void move_to(Race *race, const Move *move, Airborne to) {
    aircraft_advance(&race->course, race_take_turn(race, move), move, to);
}

static void apply(void *state, const Move *move) {
    move_to(state, move, aircraft_target(race_mover(state), move));
}

static void draw_runway(Point middle, double heading_deg, double length, Role role, Scene *scene) {
    scene_line(scene, plane_step(middle, heading_deg, -length / 2),
               plane_step(middle, heading_deg, length / 2), role)
        ->stroke = STROKE_THICK;
}

static Point flag_of(const Course *course) {
    return plane_step(course->goals[course->goal_count - 1].at, course->runway_heading_deg,
                      course->runway_length / 2);
}

/* `aimed` is the mover after the move being chosen, or NULL. */
static void draw_map(const Race *race, const View *view, const Racer *aimed, Scene *scene) {
    const Course *course = &race->course;
    const Racer *racer = chart_shown(race, view);
    Point runway = course->goals[course->goal_count - 1].at;
    Box box = box_with(course->field, (Point){racer->at.x - 3, racer->at.y - 3});
    chart_course(race, &PLANE, view, box_with(box, (Point){racer->at.x + 3, racer->at.y + 3}),
                 scene);
    draw_runway(course->start, course->start_heading_deg, 4, ROLE_INK, scene);
    scene_line(scene, plane_step(runway, course->runway_heading_deg, -20), runway, ROLE_INK)
        ->stroke = STROKE_DASHED;
    draw_runway(runway, course->runway_heading_deg, course->runway_length, ROLE_GOOD, scene);
    scene_piece(scene, flag_of(course), SHAPE_FLAG, ROLE_GOOD)->is_goal =
        racer->goals == course->goal_count - 1;
    if (view->is_hinting && racer->status == RACER_RUNNING) {
        AircraftPlan plan = aircraft_plan(course, racer);
        scene_path(scene, plan.path, plan.count ? plan.count + 1 : 0, ROLE_HINT)->stroke =
            STROKE_DASHED;
    }
    if (aimed) {
        chart_aim(racer->at, aimed->at, aimed->mishap != MISHAP_NONE, scene);
    }
    chart_racers(race, &PLANE, view, scene);
}

/* The zones under a leg that begins so far along the way. */
static void draw_terrain(const Course *course, Point from, Point to, double flown, Scene *scene) {
    double length = plane_distance(from, to);
    for (const Zone *zone = course->zones; zone < course->zones + course->zone_count; zone++) {
        Span span = box_clip(zone->box, from, to);
        double enter = flown + span.enter * length, leave = flown + span.leave * length;
        if (span.enter < span.leave && zone->ceiling < COURSE_FAR) {
            scene_box(scene, (Box){{enter, zone->floor}, {leave, zone->ceiling}}, ROLE_SKY);
        } else if (span.enter < span.leave) {
            scene_box(scene, (Box){{enter, 0}, {leave, zone->floor}}, ROLE_ROCK);
        }
    }
}

/* Height against the way flown, and then the straight way to the next goal. */
static void draw_profile(const Race *race, const View *view, const Racer *aimed, Scene *scene) {
    const Racer *racer = chart_shown(race, view);
    int seat = (int)(racer - race->racers), count = 1;
    Point *points = memory_new((view->move_count + 1) * sizeof *points), from = race->course.start;
    scene_plot(scene, N_("Height"), N_("km"), N_("km"));
    for (int i = 1; i <= view->move_count; i++) {
        const Racer *past = &((const Race *)view_state(view, i))->racers[seat];
        if (past->moves == count) {
            double flown = points[count - 1].x;
            draw_terrain(&race->course, from, past->at, flown, scene);
            points[count++] = (Point){flown + plane_distance(from, past->at), past->height};
            from = past->at;
        }
    }
    Point now = points[count - 1], goal = race_goal(&race->course, racer)->at;
    draw_terrain(&race->course, racer->at, goal, now.x, scene);
    Point end = {now.x + plane_distance(racer->at, goal), 0};
    scene_line(scene, (Point){0, 0}, (Point){1.03 * end.x, 0}, ROLE_FAINT);
    scene_piece(scene, end, SHAPE_FLAG, ROLE_GOOD)->size = 0.7;
    scene_path(scene, points, count, ROLE_SEAT + seat);
    if (aimed) {
        chart_aim(now, (Point){now.x + plane_distance(racer->at, aimed->at), aimed->height},
                  aimed->mishap != MISHAP_NONE, scene);
    }
    scene_piece(scene, now, SHAPE_DOT, ROLE_SEAT + seat);
    free(points);
}

static void draw_forecast(const Course *course, const Racer *aimed, Scene *scene) {
    Point off = aircraft_off_runway(course, aimed->at);
    if (aimed->mishap != MISHAP_NONE) {
        scene_say(scene, N_("This move would end the flight!"))->role = ROLE_BAD;
    } else if (aimed->status == RACER_FINISHED) {
        scene_say(scene, N_("This move lands the plane."))->role = ROLE_GOOD;
    } else if (off.x < 0 && plane_length(off) < 25) {
        scene_say(scene,
                  off.y > 0 ? N_("Next: %.2f km up, %.1f short, %.2f left of the runway.")
                            : N_("Next: %.2f km up, %.1f short, %.2f right of the runway."),
                  aimed->height, -off.x, fabs(off.y));
    } else {
        scene_say(scene, N_("Next: %.2f km up."), aimed->height);
    }
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Race *race = state;
    const Course *course = &race->course;
    const Racer *racer = chart_shown(race, view);
    Racer after = *racer;
    if (view->aim) {
        aircraft_advance(course, &after, view->aim, aircraft_target(racer, view->aim));
    }
    draw_map(race, view, view->aim ? &after : NULL, scene);
    chart_gauges(race, &PLANE, view, scene);
    double distance = plane_distance(racer->at, course->goals[course->goal_count - 1].at);
    scene_gauge(scene, (Gauge){"height", N_("Height"), N_("km"), .decimals = 2}, racer->height);
    scene_gauge(scene, (Gauge){"glide", N_("Glide angle"), "°", .decimals = 1},
                0 - atan2_deg(racer->height, distance));
    if (view->aim) {
        draw_forecast(course, &after, scene);
    }
    chart_notes(race, view, scene);
    draw_profile(race, view, view->aim ? &after : NULL, scene);
    scene_gauge(scene, (Gauge){"heading", N_("Heading"), "°", .style = GAUGE_COMPASS},
                field_real(&RACE_HEADING, racer->held[AIRCRAFT_HEADING]));
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    const Course *course = &((const Race *)state)->course;
    const Racer *racer = race_mover(state);
    AircraftPlan plan = aircraft_plan(course, racer);
    *move = plan.move;
    if (plan.count == 0) {
        text_say(why, N_("The autopilot sees no way on from here."));
    } else if (racer->goals < course->goal_count - 1) {
        text_say(why, N_("This line reaches the mark in %d min, above all that lies under it."),
                 plan.count);
    } else {
        text_say(why,
                 N_("This line lands in %d min. Be 0.1 km up and 2 km short of the runway's "
                    "middle before the last minute."),
                 plan.count);
    }
    return true;
}

static void verdict(const void *state, Text *out) {
    const Race *race = state;
    race_verdict(race, out);
    if (race->count == 1) {
        aircraft_say_miss(&race->course, race->racers, out);
    }
}

static void point(const void *state, Point at, Move *move) {
    const Course *course = &((const Race *)state)->course;
    const Racer *racer = race_mover(state);
    Point goal =
        racer->goals < course->goal_count - 1 ? race_goal(course, racer)->at : flag_of(course);
    if (plane_distance(at, goal) < AIRCRAFT_TOUCH) { /* no one point can give an approach */
        *move = aircraft_plan(course, racer).move;
        return;
    }
    double held_deg = field_real(&RACE_HEADING, racer->held[AIRCRAFT_HEADING]);
    double turn_deg = wrap_deg(plane_bearing(racer->at, at) - held_deg);
    double level = cos_deg(field_real(&AIRCRAFT_CLIMB_FIELD, move->arg[AIRCRAFT_CLIMB]));
    move->arg[AIRCRAFT_HEADING] = racer->held[AIRCRAFT_HEADING] + (int64_t)round(10 * turn_deg);
    move->arg[AIRCRAFT_DISTANCE] =
        field_nearest(&AIRCRAFT_DISTANCE_FIELD, plane_distance(racer->at, at) / level);
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)state, (void)seat;
    link_store(link, "4", 0);
    return NULL;
}

static void advance(Link *link, void *state, const Move *move) {
    race_store_place(link, state, "8", "9");
    link_store(link, "7", race_mover(state)->height);
    link_store(link, "6", field_real(&AIRCRAFT_DISTANCE_FIELD, move->arg[AIRCRAFT_DISTANCE]));
    link_keys(link, "%.8g ↑ %.8g В/О С/П",
              field_real(&AIRCRAFT_CLIMB_FIELD, move->arg[AIRCRAFT_CLIMB]), race_heading(move));
    Point at = race_read_place(link);
    move_to(state, move, (Airborne){at, link_read(link, "R7")});
}

const Game air_flight_game = {
    RACE_GAME,
    .id = "air-flight",
    .title = N_("Air flight"),
    .summary = N_("Take off, clear the ridge and land on the runway"),
    .help =
        N_("Fly to the runway at the flag and land, in as few minutes as you can. A move is one "
           "minute: a heading (0° is to the right, 90° is up), an angle of climb, and a speed "
           "of 2 to 10 km a minute. The heading and the climb change by at most 20° a move, "
           "unless the course sets another turn. You take off straight ahead at speed 2."
           "\n\nA move that passes over a ridge must begin and end above it; over a corridor, "
           "between its two heights. Take any numbered marks in order, by ending a minute in "
           "their circles.\n\nA move that ends within 0.05 km of the ground is a landing if it "
           "ends on the runway, at speed 2, with a climb of 0° to −5° and a heading within 5° "
           "of the runway's. Anything else is a crash. So come in along the dashed line, and "
           "be about 0.1 km up and 2 km short before the last minute. Pointing at the map sets the "
           "heading and the speed; pointing at the next mark or at the flag sets the climb too, "
           "for the approach."),
    .programs = {41},
    .rules = 2, /* 1 read its file more loosely */
    .size = sizeof(Race),
    .max_seats = SEATS_MAX,
    .verbs =
        (const Verb[]){{"fly", NC_("race", "Fly"),
                        .args = {&RACE_HEADING, &AIRCRAFT_CLIMB_FIELD, &AIRCRAFT_DISTANCE_FIELD}},
                       {0}},
    .params = (const Field *const[]){&COURSE, &RACE_PLAYER_COUNT, &RACE_ONE_BY_ONE, NULL},
    .bridges =
        (const Bridge[]){{"41-air-flight", .is_physics = true, .begin = begin, .advance = advance},
                         {0}},
    .start = start,
    .turn = race_turn,
    .apply = apply,
    .draw = draw,
    .narrow = narrow,
    .advise = advise,
    .verdict = verdict,
    .point = point,
};
