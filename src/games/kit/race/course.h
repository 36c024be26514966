/* The course of a race, and its file (docs/games/races.md). A plain value with no padding. */
#pragma once

#include "base/assets.h"
#include "base/lines.h"
#include "games/kit/plane.h"
#include "rules/game.h"

enum { OBSTACLES_MAX = 20, ZONES_MAX = 4, GOALS_MAX = 7, STAGES_MAX = 4, TITLE_SIZE = 256 };

typedef enum {
    COURSE_MARATHON,
    COURSE_OBSTACLES,
    COURSE_RING,
    COURSE_RALLY,
    COURSE_REGATTA,
    COURSE_FLIGHT,
    COURSE_ARCTIC,
    /* Not races: these share only the file, and read it by course_rows.h. */
    COURSE_SHIP,
    COURSE_CAR,
    COURSE_SUBMARINE,
    COURSE_SLALOM,
    COURSE_MAZE,
    COURSE_KINDS,
} CourseKind;

typedef struct {
    Box box;
    double radius; /* above 0 it is a disc about box.low */
} Obstacle;

/* Desert or ice; or air that must be crossed between two heights. A side that reaches the edge of
 * the field goes on beyond it. */
typedef struct {
    Box box;
    double floor, ceiling; /* a ridge has the ceiling COURSE_FAR */
} Zone;

#define COURSE_FAR 1e7

typedef struct {
    Point at;
    double reach;
    int64_t line; /* of the file, to blame if there is no way to it */
} Goal;

/* A river of a marathon, and the land beyond it. */
typedef struct {
    double river_km, current_kmh, land_km, run_kmh;
} Stage;

typedef struct {
    char title[TITLE_SIZE]; /* the user's text, or a marked string */
    int32_t kind, obstacle_count, zone_count, goal_count, stage_count, laps;
    double par; /* 0 if the file gives none */
    Box field;
    Point start;
    double start_heading_deg;
    double step;     /* the longest move */
    double slowness; /* how many times slower the going is in a zone */
    Obstacle obstacles[OBSTACLES_MAX];
    Zone zones[ZONES_MAX];
    Goal goals[GOALS_MAX]; /* in order; the last is the finish, or the middle of the runway */

    double ring_inner, ring_outer;
    double runway_heading_deg, runway_length, runway_width, turn_deg;
    double bike_kmh, swim_kmh, length_km;
    Stage stages[STAGES_MAX];
} Course;

/* Reads clean UTF-8, and checks all that can be told without trying to get round. `account` may be
 * NULL. `is_released` is for the text in a save of rules 1, whose headings could be anything. */
bool course_read(Course *course, CourseKind kind, const char *text, bool is_released,
                 Account *account, Error *error);
/* The user's course if there is one; else `shipped`, from data/courses. */
bool course_load(Course *course, CourseKind kind, const Setup *setup, const Choice *shipped,
                 Error *error);
/* The file in data/courses that has this id, or NULL. */
const Asset *course_shipped(const Game *game, const char *id);
/* The id of the game that is played on it. */
const char *course_game(CourseKind kind);
/* COURSE_KINDS for a game that takes no course. */
CourseKind course_kind_of(const Game *game);
/* Adds a line for each row that the file may have, with its meaning. */
void course_print_format(Text *out, CourseKind kind);

/* Whether a segment comes within `margin` of an obstacle. */
bool course_blocks(const Course *course, Point from, Point to, double margin);
/* A zone holds its left and lower sides, but not the other two, as in the listings. */
bool course_in_zone(const Course *course, Point at);

static inline Point course_ring_centre(const Course *course) {
    return (Point){(course->ring_inner + course->ring_outer) / 2, 0};
}
