/* Where a vehicle travels. The ship, the van, the bathyscaphe and the slalom read theirs from a
 * course file (docs/games/simulators.md). A plain value with no padding. */
#pragma once

#include "games/kit/race/course.h"

enum { WORLD_ITEMS = 16, WORLD_PAR_MAX = 400 };

typedef struct {
    Point at;
    double radius;
    int64_t is_shoal;
} Island;

typedef struct {
    double x, top, bottom;
    double angle_deg; /* a good one to pass it at */
} Gate;

typedef struct {
    double par, length;
    Box bounds;
    Point goal;   /* the port, the wreck or the end of the road */
    double reach; /* of the port or the wreck; half the width of the road */
    int32_t count, goal_line;
    int64_t is_own;
    union {
        Island islands[WORLD_ITEMS];
        Gate gates[WORLD_ITEMS];
        Point line[WORLD_ITEMS]; /* the road from (0, 0), or the seabed */
    };
    char title[TITLE_SIZE];
} World;

/* Adds the user's course to a world that has its mission's length and bounds; or, if `own` is NULL,
 * the shipped one of that mission. */
bool world_load(World *world, const Game *game, const char *own, const char *mission, Error *error);
/* The least box that holds the line and the start. */
Box world_line_box(const World *world);
