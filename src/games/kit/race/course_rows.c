/* What each row of a course file means. */
#include "games/kit/race/course_rows.h"

enum {
    MARATHON = 1 << COURSE_MARATHON,
    OBSTACLES = 1 << COURSE_OBSTACLES,
    RING = 1 << COURSE_RING,
    RALLY = 1 << COURSE_RALLY,
    REGATTA = 1 << COURSE_REGATTA,
    FLIGHT = 1 << COURSE_FLIGHT,
    ARCTIC = 1 << COURSE_ARCTIC,
    SHIP = 1 << COURSE_SHIP,
    CAR = 1 << COURSE_CAR,
    SUBMARINE = 1 << COURSE_SUBMARINE,
    SLALOM = 1 << COURSE_SLALOM,
    MAZE = 1 << COURSE_MAZE,
    OPEN = OBSTACLES | RALLY | REGATTA | ARCTIC,
    PACED = OBSTACLES | RING | ARCTIC,
};

enum { LAPS_MAX = 3, MARATHON_KM_MAX = 1000 };

const RowForm ROW_FORMS[ROW_COUNT] = {
    [ROW_PAR] = {"par", N_("SCORE"), 1, 1, 0, ~(unsigned)MAZE, 0, false,
                 N_("the score to beat; without it, the autopilot's")},
    [ROW_FIELD] = {"field", "X1 Y1 X2 Y2", 4, 4, 4, OPEN | FLIGHT | SHIP, OPEN | FLIGHT | SHIP,
                   false, N_("two opposite corners of the map")},
    [ROW_START] = {"start", N_("X Y [HEADING]"), 2, 3, 3, OPEN | FLIGHT, 0, false, N_("the start")},
    [ROW_MARK] = {"mark", N_("X Y [RADIUS]"), 2, 3, 2, OPEN | FLIGHT, 0, true,
                  N_("a mark to pass, in order")},
    [ROW_FINISH] = {"finish", N_("X Y [RADIUS]"), 2, 3, 2, OPEN, OPEN, false, N_("the finish")},
    [ROW_STEP] = {"step", N_("LENGTH"), 1, 1, 0, PACED, 0, false, N_("the length of a move")},
    [ROW_BOX] = {"box", "X1 Y1 X2 Y2", 4, 4, 4, OPEN | RING, 0, true, N_("an obstacle")},
    [ROW_CIRCLE] = {"circle", N_("X Y RADIUS"), 3, 3, 2, OPEN | RING, 0, true,
                    N_("a round obstacle")},
    [ROW_RING] = {"ring", N_("INNER OUTER"), 2, 2, 0, RING, RING, false,
                  N_("the radii of the track")},
    [ROW_LAPS] = {"laps", N_("COUNT"), 1, 1, 0, RING, 0, false, N_("1 to 3 laps")},
    [ROW_SPEED] = {"speed", N_("STEPPE DESERT"), 2, 2, 0, RALLY, 0, false,
                   N_("the speeds, in km/h")},
    [ROW_DESERT] = {"desert", "X1 Y1 X2 Y2", 4, 4, 4, RALLY, 0, true, N_("slow going")},
    [ROW_WIND] = {"wind", N_("SPEED"), 1, 1, 0, REGATTA, 0, false,
                  N_("the speed downwind, in m/min")},
    [ROW_ICE] = {"ice", "X1 Y1 X2 Y2", 4, 4, 4, ARCTIC, 0, true, N_("a field of ice")},
    [ROW_RUNWAY] = {"runway", N_("X Y HEADING [LENGTH WIDTH]"), 3, 5, 3, FLIGHT, FLIGHT, false,
                    N_("the runway, by its middle")},
    [ROW_RIDGE] = {"ridge", N_("X1 Y1 X2 Y2 HEIGHT"), 5, 5, 4, FLIGHT, 0, true,
                   N_("mountains to fly over")},
    [ROW_CORRIDOR] = {"corridor", N_("X1 Y1 X2 Y2 LOW HIGH"), 6, 6, 5, FLIGHT, 0, true,
                      N_("air to cross between two heights")},
    [ROW_TURN] = {"turn", N_("DEGREES"), 1, 1, 0, FLIGHT, 0, false, N_("the sharpest turn")},
    [ROW_LENGTH] = {"length", N_("KM"), 1, 1, 0, MARATHON, MARATHON, false,
                    N_("how far along the bank the finish lies")},
    [ROW_BIKE] = {"bike", N_("SPEED"), 1, 1, 0, MARATHON, 0, false,
                  N_("the speed along the bank, in km/h")},
    [ROW_SWIM] = {"swim", N_("SPEED"), 1, 1, 0, MARATHON, 0, false,
                  N_("the speed in the water, in km/h")},
    [ROW_STAGE] = {"stage", N_("RIVER CURRENT LAND SPEED"), 4, 4, 2, MARATHON, MARATHON, true,
                   N_("a river, and the land beyond it")},
    [ROW_PORT] = {"port", N_("X Y [RADIUS]"), 2, 3, 2, SHIP, SHIP, false,
                  N_("the port, in miles from the start")},
    [ROW_ISLAND] = {"island", N_("X Y RADIUS"), 3, 3, 2, SHIP, 0, true, N_("an island")},
    [ROW_SHOAL] = {"shoal", N_("X Y RADIUS"), 3, 3, 2, SHIP, 0, true, N_("a shoal")},
    [ROW_ROAD] = {"road", "X Y", 2, 2, 2, CAR, CAR, true,
                  N_("the next corner, in metres from the start; the first has Y = 0, and the last "
                     "is the finish")},
    [ROW_WIDTH] = {"width", N_("METRES"), 1, 1, 0, CAR, 0, false, N_("the width of the road")},
    [ROW_SEABED] = {"seabed", N_("X DEPTH"), 2, 2, 1, SUBMARINE, SUBMARINE, true,
                    N_("the next point of the seabed, from left to right, in metres")},
    [ROW_WRECK] = {"wreck", N_("X DEPTH [RADIUS]"), 2, 3, 1, SUBMARINE, SUBMARINE, false,
                   N_("the wreck")},
    [ROW_GATE] = {"gate", N_("X TOP BOTTOM [ANGLE]"), 3, 4, 4, SLALOM, SLALOM, true,
                  N_("the next gate: metres aside, how far down its two flags stand, and a good "
                     "angle through it")},
    [ROW_ROOM] = {"room", N_("COLUMN ROW [FROM]"), 2, 3, 3, MAZE, MAZE, true,
                  N_("the next room, and the one that leads to it, if that is not the last; the "
                     "first is room 0, the start")},
    [ROW_EXIT] = {"exit", N_("ROW"), 1, 1, 0, MAZE, MAZE, false,
                  N_("the way out, in the right wall; rows count from the top")},
};

void course_print_format(Text *out, CourseKind kind) {
    text_printf(out, "\n  eggog-course 1\n  game %s\n  title %s", course_game(kind),
                tr(out->lang, "TEXT"));
    for (const RowForm *form = ROW_FORMS; form < ROW_FORMS + ROW_COUNT; form++) {
        if (form->takes >> kind & 1) {
            text_printf(out, "\n  %s %s — %s", form->word, tr(out->lang, form->usage),
                        tr(out->lang, form->meaning));
        }
    }
}

static double or_else(double value, double usual) {
    return value > 0 ? value : usual;
}

static bool take_box(const CourseRow *row, Box *box, Error *error) {
    Point corner = {row->value[0], row->value[1]};
    *box = box_with((Box){corner, corner}, (Point){row->value[2], row->value[3]});
    return (box->low.x < box->high.x && box->low.y < box->high.y) ||
           fail(error, row->line, N_("the two corners must differ both in x and in y"));
}

bool row_has_room(const CourseRow *row, int count, int most, Error *error) {
    return count < most ||
           fail(error, row->line, N_("a course holds at most %d rows of this kind"), most);
}

bool row_is_within(const CourseRow *row, double value, double low, double high, Error *error) {
    return (value >= low && value <= high) ||
           fail(error, row->line, N_("%g will not do here: it must be from %g to %g"), value, low,
                high);
}

static bool take_obstacle(Course *course, const CourseRow *row, Error *error) {
    if (!row_has_room(row, course->obstacle_count, OBSTACLES_MAX, error)) {
        return false;
    }
    Obstacle *obstacle = &course->obstacles[course->obstacle_count++];
    Point centre = {row->value[0], row->value[1]};
    *obstacle = (Obstacle){{centre, centre}, row->kind == ROW_CIRCLE ? row->value[2] : 0};
    return row->kind == ROW_CIRCLE || take_box(row, &obstacle->box, error);
}

static bool take_zone(Course *course, const CourseRow *row, Error *error) {
    if (!row_has_room(row, course->zone_count, ZONES_MAX, error)) {
        return false;
    }
    Zone *zone = &course->zones[course->zone_count++];
    zone->floor = row->value[4];
    zone->ceiling = or_else(row->value[5], COURSE_FAR);
    return take_box(row, &zone->box, error) &&
           row_is_within(row, zone->floor, 0, zone->ceiling, error);
}

static bool take_goal(CourseDraft *draft, const CourseRow *row, Error *error) {
    Course *course = draft->course;
    const double *value = row->value;
    Goal goal = {{value[0], value[1]}, row->kind == ROW_RUNWAY ? 0 : value[2], row->line};
    if (row->kind == ROW_MARK) {
        course->goals[course->goal_count] = goal;
        return row_has_room(row, course->goal_count++, GOALS_MAX - 1, error);
    }
    draft->finish = goal;
    if (row->kind == ROW_RUNWAY) {
        course->runway_heading_deg = round(wrap_deg(value[2]) * 10) / 10;
        course->runway_length = or_else(value[3], 4);
        course->runway_width = or_else(value[4], 0.6);
    }
    return true;
}

static bool take_stage(Course *course, const CourseRow *row, Error *error) {
    if (!row_has_room(row, course->stage_count, STAGES_MAX, error)) {
        return false;
    }
    const double *value = row->value;
    course->stages[course->stage_count++] = (Stage){value[0], value[1], value[2], value[3]};
    return row_is_within(row, value[0], 0, MARATHON_KM_MAX, error);
}

bool rows_take(CourseDraft *draft, const CourseRow *row, Error *error) {
    Course *course = draft->course;
    const double *value = row->value;
    switch (row->kind) {
    case ROW_PAR: course->par = value[0]; return true;
    case ROW_FIELD: return take_box(row, &course->field, error);
    case ROW_START:
        course->start = (Point){value[0], value[1]};
        course->start_heading_deg = value[2];
        return true;
    case ROW_MARK:
    case ROW_FINISH:
    case ROW_RUNWAY: return take_goal(draft, row, error);
    case ROW_STEP:
    case ROW_WIND: course->step = value[0]; return true;
    case ROW_BOX:
    case ROW_CIRCLE: return take_obstacle(course, row, error);
    case ROW_RING:
        course->ring_inner = fmin(value[0], value[1]);
        course->ring_outer = fmax(value[0], value[1]);
        draft->finish.line = row->line;
        return true;
    case ROW_LAPS:
        course->laps = (int32_t)value[0];
        return (course->laps == value[0] && course->laps <= LAPS_MAX) ||
               fail(error, row->line, N_("a race has 1, 2 or 3 laps"));
    case ROW_SPEED:
        course->step = value[0] / 60;
        course->slowness = value[0] / value[1];
        return row_is_within(row, value[1], 0, value[0], error);
    case ROW_DESERT:
    case ROW_ICE:
    case ROW_RIDGE:
    case ROW_CORRIDOR: return take_zone(course, row, error);
    case ROW_TURN:
        course->turn_deg = round(value[0] * 10) / 10;
        return row_is_within(row, value[0], 10, 90, error);
    case ROW_LENGTH:
        course->length_km = value[0];
        return row_is_within(row, value[0], 0.01, MARATHON_KM_MAX, error);
    case ROW_BIKE: course->bike_kmh = value[0]; return true;
    case ROW_SWIM: course->swim_kmh = value[0]; return true;
    case ROW_STAGE: return take_stage(course, row, error);
    default:
        if (!row_has_room(row, draft->feature_count, FEATURES_MAX, error)) {
            return false;
        }
        draft->features[draft->feature_count++] = *row;
        return true;
    }
}

static void set_defaults(Course *course) {
    CourseKind kind = course->kind;
    course->step = or_else(course->step, kind == COURSE_RALLY     ? 1.5
                                         : kind == COURSE_REGATTA ? 300
                                         : kind == COURSE_FLIGHT  ? 10
                                                                  : 2);
    course->slowness = or_else(course->slowness, 3);
    course->laps = (int32_t)or_else(course->laps, 1);
    course->turn_deg = or_else(course->turn_deg, 20);
    course->bike_kmh = or_else(course->bike_kmh, 20);
    course->swim_kmh = or_else(course->swim_kmh, 3);
    double share = kind == COURSE_RALLY ? 15 : kind == COURSE_REGATTA ? 6 : 2;
    for (int i = 0; i < course->goal_count; i++) {
        course->goals[i].reach = or_else(course->goals[i].reach, course->step / share);
    }
}

static void extend_zones(Course *course) {
    Box field = course->field;
    for (int i = 0; i < course->zone_count; i++) {
        Box *box = &course->zones[i].box;
        box->low.x = box->low.x <= field.low.x ? -COURSE_FAR : box->low.x;
        box->low.y = box->low.y <= field.low.y ? -COURSE_FAR : box->low.y;
        box->high.x = box->high.x >= field.high.x ? COURSE_FAR : box->high.x;
        box->high.y = box->high.y >= field.high.y ? COURSE_FAR : box->high.y;
    }
}

static bool check_place(const Course *course, Point at, int line, Error *error) {
    if (!box_holds(course->field, at)) {
        return fail(error, line, N_("the point (%g, %g) lies outside the field"), at.x, at.y);
    }
    return !course_blocks(course, at, at, 0) ||
           fail(error, line, N_("the point (%g, %g) lies in an obstacle"), at.x, at.y);
}

static bool finish_ring(Course *course, int line, Error *error) {
    Point centre = course_ring_centre(course);
    course->field = box_grown((Box){centre, centre}, 1.04 * course->ring_outer);
    course->start_heading_deg = 90;
    if (course->ring_inner == course->ring_outer) {
        return fail(error, line, N_("the two radii must differ"));
    }
    /* A longer step could leap the infield, and it would not be clear which way round it went. */
    if (course->step > course->ring_inner) {
        return fail(error, line, N_("the inner radius must be at least one step"));
    }
    return check_place(course, course->start, line, error);
}

bool rows_finish(CourseDraft *draft, Error *error) {
    Course *course = draft->course;
    course->goals[course->goal_count++] = draft->finish;
    set_defaults(course);
    if (course->kind == COURSE_MARATHON) {
        return true;
    }
    if (course->kind == COURSE_RING) {
        return finish_ring(course, draft->lines[ROW_RING], error);
    }
    extend_zones(course);
    int start_line = draft->lines[draft->lines[ROW_START] ? ROW_START : ROW_FIELD];
    bool is_sound = check_place(course, course->start, start_line, error);
    for (int i = 0; is_sound && i < course->goal_count; i++) {
        is_sound = check_place(course, course->goals[i].at, (int)course->goals[i].line, error);
    }
    return is_sound;
}
