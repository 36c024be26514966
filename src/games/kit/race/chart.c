#include "games/kit/race/chart.h"

#include "base/memory.h"
#include "games/kit/race/pilot.h"
#include "games/kit/score.h"

#include <stdlib.h>

/* It must show above a racer that stands at its foot. */
#define FLAG_SIZE 1.6

const Racer *chart_shown(const Race *race, const View *view) {
    return race_turn(race) < 0 && view->seat >= 0 ? &race->racers[view->seat] : race_mover(race);
}

static void draw_ring(const Course *course, Scene *scene) {
    Point centre = course_ring_centre(course);
    scene_circle(scene, centre, course->ring_outer, ROLE_ROAD);
    scene_circle(scene, centre, course->ring_inner, ROLE_LAND);
    scene_line(scene, (Point){centre.x - course->ring_outer, 0},
               (Point){centre.x - course->ring_inner, 0}, ROLE_GOOD)
        ->stroke = STROKE_THICK;
    Point arc[9];
    for (int i = 0; i < COUNT_OF(arc); i++) {
        arc[i] = plane_step(centre, 180 - 12 * i, 0.6 * course->ring_inner);
    }
    scene_path(scene, arc, COUNT_OF(arc), ROLE_INK)->has_arrow = true;
}

static void draw_goals(const Course *course, const Racer *racer, Scene *scene) {
    int count = course->goal_count - (course->kind == COURSE_FLIGHT);
    for (int i = 0; i < count; i++) {
        const Goal *goal = &course->goals[i];
        bool is_finish = i == course->goal_count - 1;
        Role role = i == racer->goals || is_finish ? ROLE_GOOD
                    : i > racer->goals             ? ROLE_INK
                                                   : ROLE_FAINT;
        scene_circle(scene, goal->at, goal->reach, role)->stroke = STROKE_SOLID;
        Item *mark = scene_piece(scene, goal->at, is_finish ? SHAPE_FLAG : SHAPE_NONE, role);
        mark->text = is_finish ? NULL : scene_format(scene, "%d", i + 1);
        mark->size = is_finish ? FLAG_SIZE : 1;
        mark->is_goal = i == racer->goals;
    }
}

void chart_course(const Race *race, const Craft *craft, const View *view, Box box, Scene *scene) {
    const Course *course = &race->course;
    const char *title = scene_format(scene, "%s", tr(scene->lang, course->title));
    Map *map = &scene_map(scene, *title ? title : NULL, box)->map;
    map->ground = craft->ground;
    map->x_unit = map->y_unit = tr(scene->lang, craft->unit);
    for (int i = 0; i < course->zone_count; i++) {
        const Zone *zone = &course->zones[i];
        Box shown = {{fmax(zone->box.low.x, box.low.x), fmax(zone->box.low.y, box.low.y)},
                     {fmin(zone->box.high.x, box.high.x), fmin(zone->box.high.y, box.high.y)}};
        bool is_corridor = zone->ceiling < COURSE_FAR;
        scene_box(scene, shown, is_corridor ? ROLE_SKY : craft->zone)->stroke =
            course->kind == COURSE_ARCTIC ? STROKE_HATCHED : STROKE_FILLED;
        Point label = {(shown.low.x + shown.high.x) / 2, 0.1 * shown.low.y + 0.9 * shown.high.y};
        if (is_corridor) {
            scene_label(scene, label, ROLE_INK, N_("%g…%g km"), zone->floor, zone->ceiling);
        } else if (course->kind == COURSE_FLIGHT) {
            scene_label(scene, label, ROLE_INK, N_("%g km"), zone->floor);
        }
    }
    if (course->kind == COURSE_RING) {
        draw_ring(course, scene);
    }
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *obstacle = &course->obstacles[i];
        if (obstacle->radius > 0) {
            scene_circle(scene, obstacle->box.low, obstacle->radius, craft->obstacle);
        } else {
            scene_box(scene, obstacle->box, craft->obstacle);
        }
    }
    if (course->kind != COURSE_RING) {
        scene_piece(scene, course->start, SHAPE_RING, ROLE_INK)->size = 0.6;
        draw_goals(course, chart_shown(race, view), scene);
    }
}

static void draw_trail(const View *view, int seat, Scene *scene) {
    Point *points = memory_new((view->move_count + 1) * sizeof *points);
    int count = 0, moves = -1;
    for (int i = 0; i <= view->move_count; i++) {
        const Racer *racer = &((const Race *)view_state(view, i))->racers[seat];
        if (racer->moves == moves) {
            continue;
        }
        moves = racer->moves;
        points[count++] = racer->at;
        if (racer->mishap == MISHAP_ICE) {
            scene_piece(scene, racer->at, SHAPE_CROSS, ROLE_WARNING)->size = 0.6;
        } else if (racer->mishap == MISHAP_OBSTACLE || racer->mishap == MISHAP_EDGE) {
            scene_line(scene, racer->at, racer->tried, ROLE_BAD)->stroke = STROKE_DASHED;
            scene_piece(scene, racer->tried, SHAPE_CROSS, ROLE_BAD)->size = 0.5;
        }
    }
    if (count > 1) {
        scene_path(scene, points, count, ROLE_SEAT + seat);
        scene_dots(scene, points, count, ROLE_SEAT + seat);
    }
    free(points);
}

void chart_racers(const Race *race, const Craft *craft, const View *view, Scene *scene) {
    for (int seat = 0; seat < race->count; seat++) {
        draw_trail(view, seat, scene);
    }
    int mover = (int)(race_mover(race) - race->racers);
    for (int i = 1; i <= race->count; i++) { /* the mover comes last, on top */
        int seat = (mover + i) % race->count;
        const Racer *racer = &race->racers[seat];
        bool has_crashed = racer->mishap >= MISHAP_RIDGE;
        Item *piece = scene_piece(scene, racer->at, has_crashed ? SHAPE_BURST : craft->shape,
                                  has_crashed ? ROLE_FIRE : ROLE_SEAT + seat);
        piece->angle_deg = seat == mover && view->aim ? race_heading(view->aim)
                                                      : field_real(&RACE_HEADING, racer->held[0]);
        piece->key = seat + 1;
    }
}

void chart_aim(Point from, Point to, bool is_bad, Scene *scene) {
    Role role = is_bad ? ROLE_BAD : ROLE_AIM;
    scene_line(scene, from, to, role);
    scene_piece(scene, to, is_bad ? SHAPE_CROSS : SHAPE_DOT, role);
}

void chart_map(const Race *race, const Craft *craft, const View *view, Scene *scene) {
    const Racer *racer = race_mover(race);
    chart_course(race, craft, view, race->course.field, scene);
    if (view->is_hinting && racer->status == RACER_RUNNING) {
        Plan plan = pilot_plan(race, craft);
        scene_path(scene, plan.path, plan.count, ROLE_HINT)->stroke = STROKE_DASHED;
    }
    if (view->aim) {
        Point to = craft->target(race, racer, view->aim);
        chart_aim(racer->at, to, race_judge(&race->course, racer->at, to, 0) != MISHAP_NONE, scene);
    }
    chart_racers(race, craft, view, scene);
}

/* Keeps a rounding error from showing as −0. */
static double tidy(double value, int decimals) {
    return fabs(value) < 0.5 / fmath_pow10(decimals) ? 0 : value;
}

static const char *counted(const Course *course) {
    return race_is_timed(course) ? N_("Minutes") : N_("Moves");
}

void chart_gauges(const Race *race, const Craft *craft, const View *view, Scene *scene) {
    const Course *course = &race->course;
    const Racer *racer = chart_shown(race, view);
    const char *unit = *craft->unit ? craft->unit : NULL;
    int decimals = course->step >= 50 ? 0 : 2;
    scene_gauge(scene, (Gauge){"moves", .label = counted(course)}, racer->moves);
    score_gauge_par(scene, course->par);
    Gauge place = {"x", NC_("race", "Position"), unit, .decimals = 3,
                   .reading =
                       scene_format(scene, "%.*f; %.*f", decimals, tidy(racer->at.x, decimals),
                                    decimals, tidy(racer->at.y, decimals))};
    scene_gauge(scene, place, racer->at.x);
    scene_gauge(scene, (Gauge){"y", "y", unit, .decimals = 3, .is_hidden = true}, racer->at.y);
    if (course->kind == COURSE_RING) {
        scene_gauge(
            scene,
            (Gauge){"laps", N_("Laps"), .decimals = 2, .style = GAUGE_BAR, .max = course->laps},
            racer->swept_deg / 360);
        scene_gauge(scene, (Gauge){"radius", N_("From the centre"), .decimals = 2},
                    plane_distance(course_ring_centre(course), racer->at));
        return;
    }
    Point goal = race_goal(course, racer)->at;
    const char *label = racer->goals < course->goal_count - 1 ? N_("To the mark")
                        : course->kind == COURSE_FLIGHT       ? N_("To the runway")
                                                              : N_("To the finish");
    scene_gauge(scene, (Gauge){"distance", label, unit, .decimals = decimals},
                plane_distance(racer->at, goal));
    scene_gauge(scene, (Gauge){"bearing", N_("Bearing"), "°", .decimals = 1},
                racer->status == RACER_FINISHED ? 0 : plane_bearing(racer->at, goal));
}

void chart_notes(const Race *race, const View *view, Scene *scene) {
    const Racer *shown = chart_shown(race, view);
    if (shown->mishap != MISHAP_NONE && !mishap_is_setback(shown->mishap) &&
        (shown->status == RACER_RUNNING || race->count > 1)) {
        scene_say(scene, "%s", tr(scene->lang, mishap_text(&race->course, shown->mishap)))->role =
            ROLE_BAD;
    }
    if (race->count == 1) {
        return;
    }
    score_open_standings(scene, counted(&race->course));
    for (int seat = 0; seat < race->count; seat++) {
        const Racer *racer = &race->racers[seat];
        const char *status = racer->status == RACER_FINISHED ? NC_("race", "finished")
                             : racer->status == RACER_OUT    ? NC_("race", "out")
                                                             : "";
        score_add_standing(scene, seat, racer->moves, status);
    }
}
