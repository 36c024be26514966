#include "games/kit/race/pilot.h"

#include "base/memory.h"
#include "games/kit/race/guide.h"

#include <stdlib.h>

enum { WIDTH = 12, COMPASS_STEP_DEG = 15 };

/* In steps: what it keeps clear of edges, so that a listing's rounding changes nothing; and
 * how near two lines may end before they count as one. */
#define MARGIN 1e-4
#define LIKENESS 0.15
/* Of two routes that are equal on average, the one with less ice is better. */
#define RISK 0.01

typedef struct {
    Racer racer;
    double spent; /* moves so far; plan.moves_left adds the estimate for the rest */
    Plan plan;
} Line;

typedef struct {
    int count;
    Line lines[WIDTH];
} Beam;

typedef struct {
    const Race *race;
    const Craft *craft;
    Guide guide;
    Beam beam;
    Line finished;
} Search;

static double estimate(const Search *search, const Racer *racer, double bound, Point *next) {
    const Course *course = &search->race->course;
    return course->kind == COURSE_RING
               ? guide_estimate_on_ring(&search->guide, racer->swept_deg, racer->at, bound, next)
               : guide_estimate(&search->guide, racer->goals, racer->at, bound, next);
}

static double price(const Course *course, Point from) {
    bool is_risky = course->kind == COURSE_ARCTIC && course_in_zone(course, from);
    return is_risky ? course->slowness + RISK : 1;
}

/* The line that a newcomer has to beat: the worst of those that end near it, or else of all. */
static Line *find_rival(Beam *beam, const Racer *racer, double near) {
    Line *worst = beam->lines;
    for (Line *line = beam->lines; line < beam->lines + beam->count; line++) {
        Point gap = plane_way(racer->at, line->racer.at);
        if (line->racer.goals == racer->goals && plane_dot(gap, gap) < near * near) {
            return line;
        }
        worst = line->plan.moves_left > worst->plan.moves_left ? line : worst;
    }
    return beam->count < WIDTH ? NULL : worst;
}

static bool is_on_zone_edge(const Course *course, Point at) {
    double margin = MARGIN * course->step;
    return course_in_zone(course, (Point){at.x - margin, at.y - margin}) !=
           course_in_zone(course, (Point){at.x + margin, at.y + margin});
}

/* Extends a line by a move, and keeps it if it is among the best. Returns where it was to end. */
static Point try_move(Search *search, const Line *parent, double heading_deg, double length) {
    const Course *course = &search->race->course;
    Racer racer = parent->racer;
    Move move = search->craft->steer(search->race, &racer, heading_deg, length);
    Point to = search->craft->target(search->race, &racer, &move);
    if (race_judge(course, racer.at, to, MARGIN * course->step) != MISHAP_NONE ||
        is_on_zone_edge(course, to)) {
        return to;
    }
    double spent = parent->spent + price(course, racer.at), total = spent;
    racer_advance(course, &racer, to, MISHAP_NONE);
    Line *line = &search->finished;
    if (racer.status != RACER_FINISHED) {
        double near = LIKENESS * fmin(course->step, 2 * plane_distance(parent->racer.at, to));
        line = find_rival(&search->beam, &racer, near);
        double bound = line ? line->plan.moves_left - spent : INFINITY;
        double left = estimate(search, &racer, bound, NULL);
        total = left < bound ? spent + left : INFINITY;
    }
    if (total < (line ? line->plan.moves_left : INFINITY)) {
        line = line ? line : &search->beam.lines[search->beam.count++];
        *line = (Line){racer, spent, parent->plan};
        line->plan.move = parent->plan.count == 1 ? move : parent->plan.move;
        line->plan.moves_left = total;
        line->plan.path[line->plan.count++] = to;
    }
    return to;
}

/* A move that would just enter a zone does better to stop at its edge. */
static void try_heading(Search *search, const Line *parent, double heading_deg) {
    const Course *course = &search->race->course;
    Point from = parent->racer.at, to = try_move(search, parent, heading_deg, course->step);
    for (int i = 0; search->race->can_slow && i < course->zone_count; i++) {
        Span span = box_clip(course->zones[i].box, from, to);
        if (span.enter > 0.1 && span.enter <= span.leave) {
            try_move(search, parent, heading_deg, (span.enter - 0.01) * plane_distance(from, to));
        }
    }
}

static void try_point(Search *search, const Line *parent, Point at) {
    double length = plane_distance(parent->racer.at, at);
    if (length < 1.5 * search->race->course.step) {
        try_move(search, parent, plane_bearing(parent->racer.at, at), length);
    }
}

static void extend(Search *search, const Line *parent) {
    static const double ASIDE_DEG[] = {0, 0.3, -0.3, 3, -3, 8, -8};
    const Course *course = &search->race->course;
    const Goal *goal = race_goal(course, &parent->racer);
    Point from = parent->racer.at, next = goal->at;
    estimate(search, &parent->racer, INFINITY, &next);
    if (course->kind != COURSE_RING &&
        plane_distance(from, goal->at) < course->step + goal->reach) {
        for (int i = 0; i < GOAL_BEACONS; i++) {
            try_point(search, parent, guide_goal_beacon(goal, i));
        }
    }
    double bearing = plane_bearing(from, next), gap = plane_distance(from, next) / course->step;
    for (int i = 0; i < COUNT_OF(ASIDE_DEG); i++) {
        try_heading(search, parent, bearing + ASIDE_DEG[i]);
    }
    if (search->race->can_slow) {
        try_point(search, parent, next);
    } else if (gap < 2) { /* two whole steps end exactly there */
        try_heading(search, parent, bearing + acos_deg(gap / 2));
        try_heading(search, parent, bearing - acos_deg(gap / 2));
    }
    for (int heading = 0; heading < 360; heading += COMPASS_STEP_DEG) {
        try_heading(search, parent, heading);
    }
}

static Plan search_from(Search *search, const Racer *racer) {
    const Course *course = &search->race->course;
    Plan best = {
        .move = search->craft->steer(search->race, racer,
                                     plane_bearing(racer->at, race_goal(course, racer)->at),
                                     course->step),
        .moves_left = INFINITY,
        .count = 1,
        .path = {racer->at},
    };
    search->finished.plan = best;
    search->beam = (Beam){1, {{*racer, 0, best}}};
    for (int depth = 0; depth < PILOT_DEPTH && search->beam.count > 0; depth++) {
        Beam parents = search->beam;
        search->beam.count = 0;
        for (int i = 0; i < parents.count; i++) {
            const Line *parent = &parents.lines[i];
            if (parent->spent + price(course, parent->racer.at) <
                search->finished.plan.moves_left) {
                extend(search, parent);
            }
        }
    }
    if (search->finished.plan.moves_left < INFINITY) {
        return search->finished.plan;
    }
    for (int i = 0; i < search->beam.count; i++) {
        const Plan *plan = &search->beam.lines[i].plan;
        best = plan->moves_left < best.moves_left ? *plan : best;
    }
    return best;
}

static Search *search_new(const Race *race, const Craft *craft, int first_goal) {
    Search *search = memory_new(sizeof *search);
    search->race = race;
    search->craft = craft;
    guide_build(&search->guide, &race->course, craft, first_goal);
    return search;
}

Plan pilot_plan(const Race *race, const Craft *craft) {
    Search *search = search_new(race, craft, race_mover(race)->goals);
    Plan plan = search_from(search, race_mover(race));
    free(search);
    return plan;
}

bool pilot_advise(const Race *race, const Craft *craft, Move *move, Text *why) {
    Plan plan = pilot_plan(race, craft);
    *move = plan.move;
    if (why && plan.moves_left == INFINITY) {
        text_say(why, N_("The autopilot sees no way on from here."));
    } else if (why) {
        int left = (int)ceil(fmin(plan.moves_left - 0.2, 1e6));
        text_printf(why, "%s ", tr(why->lang, craft->strategy));
        text_printf(why,
                    trn(why->lang, "The finish is about %d move away.",
                        "The finish is about %d moves away.", left),
                    left);
    }
    return true;
}

/* The line of the first goal that is shut off; else of the finish. */
static int blame(const Search *search, const Racer *racer) {
    const Course *course = &search->race->course;
    for (int goal = course->goal_count - 1; goal > racer->goals; goal--) {
        if (guide_estimate(&search->guide, goal, course->start, INFINITY, NULL) == INFINITY) {
            return (int)course->goals[goal].line;
        }
    }
    return (int)race_goal(course, racer)->line;
}

bool pilot_rehearse(Race *race, const Craft *craft, Error *error) {
    Course *course = &race->course;
    Search *search = search_new(race, craft, 0);
    Racer racer = race->racers[0];
    double spent = 0;
    bool has_way = true;
    while (has_way && racer.status == RACER_RUNNING) {
        Plan plan = search_from(search, &racer);
        has_way = plan.moves_left < INFINITY;
        if (has_way) {
            spent += price(course, racer.at);
            racer_advance(course, &racer, plan.path[1], MISHAP_NONE);
        }
    }
    int line = blame(search, &racer);
    free(search);
    if (racer.status != RACER_FINISHED) {
        return has_way
                   ? fail(error, line,
                          N_("the autopilot cannot get here in the %d moves allowed: shorten "
                             "the course, or widen its passages"),
                          RACE_MOVES_MAX)
                   : fail(error, line,
                          course->kind == COURSE_RING ? N_("there is no way round this ring")
                                                      : N_("there is no way here from the start"));
    }
    course->par = course->par > 0 ? course->par : round(spent);
    return true;
}

void pilot_point(const Race *race, const Craft *craft, Point at, Move *move) {
    const Racer *racer = race_mover(race);
    const Goal *goal = race_goal(&race->course, racer);
    double bearing = plane_bearing(racer->at, at), length = plane_distance(racer->at, at);
    double step = race->course.step;
    *move = craft->steer(race, racer, bearing, length);
    /* Where whole steps would hop to and fro over a goal, two at an angle end on it. */
    if (!race->can_slow && length < step - goal->reach &&
        plane_distance(at, goal->at) < goal->reach) {
        *move = craft->steer(race, racer, bearing + acos_deg(length / step / 2), step);
    }
}
