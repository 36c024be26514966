#include "games/kit/race/course.h"

#include <stdio.h>
#include <string.h>

const char *course_game(CourseKind kind) {
    static const char *const GAMES[] = {"marathon",      "obstacle-race", "circular-track",
                                        "rally",         "regatta",       "air-flight",
                                        "arctic-voyage", "ship",          "car",
                                        "submarine",     "slalom",        "learning-maze"};
    return GAMES[kind];
}

CourseKind course_kind_of(const Game *game) {
    CourseKind kind = 0;
    while (kind < COURSE_KINDS && strcmp(game->id, course_game(kind)) != 0) {
        kind++;
    }
    return kind;
}

const Asset *course_shipped(const Game *game, const char *id) {
    char path[80];
    snprintf(path, sizeof path, "data/courses/%s-%s.txt", game->id, id);
    return asset_find(path);
}

bool course_load(Course *course, CourseKind kind, const Setup *setup, const Choice *shipped,
                 Error *error) {
    if (setup->data) {
        return course_read(course, kind, setup->data, setup->rules == 1, NULL, error);
    }
    const char *text = asset_text("data/courses/%s-%s.txt", course_game(kind), shipped->id);
    bool is_read = course_read(course, kind, text, false, NULL, error);
    snprintf(course->title, TITLE_SIZE, "%s", shipped->label);
    return is_read;
}

bool course_blocks(const Course *course, Point from, Point to, double margin) {
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *obstacle = &course->obstacles[i];
        if (obstacle->radius > 0) {
            if (disc_touches(obstacle->box.low, obstacle->radius + margin, from, to)) {
                return true;
            }
            continue;
        }
        Span span = box_clip(box_grown(obstacle->box, margin), from, to);
        if (span.enter <= span.leave) {
            return true;
        }
    }
    return false;
}

bool course_in_zone(const Course *course, Point at) {
    at = (Point){at.x + 1e-9, at.y + 1e-9}; /* two steps of 2 at 60° reach x = 2, not 1.999… */
    for (int i = 0; i < course->zone_count; i++) {
        if (box_holds(course->zones[i].box, at) && at.y < course->zones[i].box.high.y) {
            return true;
        }
    }
    return false;
}
