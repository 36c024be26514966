#include "games/kit/race/course_rows.h"
#include "games/kit/vehicle/land.h"

#include <string.h>

#define PORT_REACH 0.15
#define WRECK_REACH 5.0
#define ROAD_WIDTH 20.0
#define BEND_MAX_DEG 120.0
#define GATE_ANGLE_MIN_DEG 25.0

enum { ROAD_WIDTH_MIN = 4, ROAD_WIDTH_MAX = 100, ROAD_MARGIN = 100, SEA_MARGIN = 100 };
enum { GATE_ASIDE_MAX = 280, GATE_DOWN_MIN = 10, GATE_DOWN_MAX = 1900, GATE_WIDTH_MIN = 2 };

Box world_line_box(const World *world) {
    Box box = {0};
    for (int i = 0; i < world->count; i++) {
        box = box_with(box, world->line[i]);
    }
    return box;
}

static void take_goal(World *world, const CourseRow *row, double usual_reach) {
    world->goal = (Point){row->value[0], row->value[1]};
    world->reach = row->count > 2 ? row->value[2] : usual_reach;
    world->goal_line = row->line;
}

/* A listing knows no other start than (0, 0), heading along x. */
static bool take_corner(World *world, const CourseRow *row, Error *error) {
    Point at = {row->value[0], row->value[1]};
    const Point *last = &world->line[world->count - 1];
    if (world->count == 1 && (at.x <= 0 || at.y != 0)) {
        return fail(error, row->line,
                    N_("the van sets out from (0, 0) along x, so the first corner must have X "
                       "above 0 and Y = 0"));
    }
    if (plane_distance(*last, at) < 1) {
        return fail(error, row->line, N_("this corner is in the place of the one before"));
    }
    if (world->count > 1 &&
        fabs(wrap_deg(plane_angle(*last, at) - plane_angle(last[-1], *last))) > BEND_MAX_DEG) {
        return fail(error, row->line, N_("the road bends by more than %g° to get here"),
                    BEND_MAX_DEG);
    }
    world->length += world->is_own ? plane_distance(*last, at) : 0;
    world->goal = world->line[world->count++] = at;
    world->goal_line = row->line;
    return true;
}

static bool take_gate(World *world, const CourseRow *row, Error *error) {
    Gate gate = {row->value[0], fmin(row->value[1], row->value[2]),
                 fmax(row->value[1], row->value[2]), row->value[3]};
    if (row->count < 4) {
        double direct = atan2_deg(gate.x - world->goal.x, gate.top - world->goal.y);
        gate.angle_deg =
            direct > 0 ? fmax(direct, GATE_ANGLE_MIN_DEG) : fmin(direct, -GATE_ANGLE_MIN_DEG);
    }
    double highest = fmax(world->goal.y, GATE_DOWN_MIN);
    world->gates[world->count++] = gate;
    world->goal = (Point){gate.x, gate.top};
    world->goal_line = row->line;
    world->length = world->is_own ? gate.bottom : world->length;
    return row_is_within(row, gate.x, -GATE_ASIDE_MAX, GATE_ASIDE_MAX, error) &&
           row_is_within(row, gate.top, highest, GATE_DOWN_MAX - GATE_WIDTH_MIN, error) &&
           row_is_within(row, gate.bottom, gate.top + GATE_WIDTH_MIN, GATE_DOWN_MAX, error) &&
           row_is_within(row, gate.angle_deg, -90, 90, error);
}

static bool take_feature(World *world, const CourseRow *row, Error *error) {
    Point at = {row->value[0], row->value[1]};
    int given = row->kind == ROW_ROAD; /* the start */
    if (ROW_FORMS[row->kind].repeats &&
        !row_has_room(row, world->count - given, WORLD_ITEMS - given, error)) {
        return false;
    }
    switch (row->kind) {
    case ROW_PORT: take_goal(world, row, PORT_REACH); return true;
    case ROW_WRECK: take_goal(world, row, WRECK_REACH); return true;
    case ROW_ROAD: return take_corner(world, row, error);
    case ROW_GATE: return take_gate(world, row, error);
    case ROW_WIDTH:
        world->reach = row->value[0] / 2;
        return row_is_within(row, row->value[0], ROAD_WIDTH_MIN, ROAD_WIDTH_MAX, error);
    case ROW_SEABED:
        world->line[world->count++] = at;
        return world->count == 1 || at.x > world->line[world->count - 2].x ||
               fail(error, row->line, N_("the points of the seabed must go from left to right"));
    default:
        world->islands[world->count++] = (Island){at, row->value[2], row->kind == ROW_SHOAL};
        return true;
    }
}

static bool check_afloat(const World *world, const CourseDraft *draft, Point at, int line,
                         Error *error) {
    for (const CourseRow *row = draft->features; row < draft->features + draft->feature_count;
         row++) {
        if (row->kind != ROW_PORT &&
            plane_distance(at, (Point){row->value[0], row->value[1]}) <= row->value[2]) {
            return fail(error, row->line, N_("the point (%g, %g) lies in an obstacle"), at.x, at.y);
        }
    }
    return box_holds(world->bounds, at) ||
           fail(error, line, N_("the point (%g, %g) lies outside the field"), at.x, at.y);
}

static void widen(World *world, Box box) {
    world->bounds = box_with(box_with(world->bounds, box.low), box.high);
}

static bool finish(World *world, const CourseDraft *draft, Error *error) {
    CourseKind kind = draft->course->kind;
    if (world->is_own && (kind == COURSE_SHIP || kind == COURSE_SUBMARINE)) {
        world->length = fabs(world->goal.x);
    }
    if (kind == COURSE_SHIP) {
        world->bounds = draft->course->field;
        return check_afloat(world, draft, (Point){0, 0}, draft->lines[ROW_FIELD], error) &&
               check_afloat(world, draft, world->goal, world->goal_line, error);
    }
    if (kind == COURSE_CAR && world->is_own) {
        widen(world, box_grown(world_line_box(world), ROAD_MARGIN));
    }
    if (kind == COURSE_SUBMARINE) {
        widen(world, (Box){{world->goal.x - SEA_MARGIN, 0}, {world->goal.x + SEA_MARGIN, 0}});
        Mission bed = {.line = world->line, .line_count = world->count};
        return world->goal.y <= land_level(&bed, world->goal.x) ||
               fail(error, world->goal_line,
                    N_("the wreck lies under the seabed, which is %g m deep there"),
                    land_level(&bed, world->goal.x));
    }
    return true;
}

bool world_load(World *world, const Game *game, const char *own, const char *mission,
                Error *error) {
    const Asset *shipped = own ? NULL : course_shipped(game, mission);
    if (!own && !shipped) {
        return true; /* the free slope has no gates */
    }
    Course course;
    CourseDraft draft = {.course = &course};
    CourseKind kind = course_kind_of(game);
    if (!course_draft(&draft, kind, own ? own : shipped->bytes, false, NULL, error)) {
        return false;
    }
    memcpy(world->title, course.title, TITLE_SIZE);
    world->par = course.par;
    world->is_own = own != NULL;
    world->length = own ? 0 : world->length;
    if (kind == COURSE_CAR) {
        world->count = 1;
        world->reach = ROAD_WIDTH / 2;
    }
    for (int i = 0; i < draft.feature_count; i++) {
        if (!take_feature(world, &draft.features[i], error)) {
            return false;
        }
    }
    CourseRow par = {.line = draft.lines[ROW_PAR]};
    return (!par.line || row_is_within(&par, course.par, 1, WORLD_PAR_MAX, error)) &&
           finish(world, &draft, error);
}
