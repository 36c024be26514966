#include "games/kit/race/race.h"

#include "games/kit/score.h"

#include <string.h>

const Field RACE_PLAYER_COUNT = {"players", N_("Players"), .min = 1, .max = SEATS_MAX,
                                 .initial = 1};
const Field RACE_ABREAST = {"together", N_("All race at once"), .choices = NO_YES, .initial = 1};
const Field RACE_ONE_BY_ONE = {"together", N_("All race at once"), .choices = NO_YES};
const Field RACE_HEADING = {"heading", N_("Heading"), "°", FIELD_ANGLE, .decimals = 1, .max = 3599};

bool race_start(Race *race, CourseKind kind, const Field *courses, const Setup *setup,
                Error *error) {
    Course *course = &race->course;
    if (!course_load(course, kind, setup, &courses->choices[setup->param[RACE_COURSE]], error)) {
        return false;
    }
    race->count = (int32_t)setup->param[RACE_PLAYERS];
    race->is_together = (int32_t)setup->param[RACE_TOGETHER];
    bool is_lined_up = kind == COURSE_RING || kind == COURSE_FLIGHT || course->start_heading_deg;
    double heading = is_lined_up ? course->start_heading_deg
                                 : round(plane_bearing(course->start, course->goals[0].at));
    for (int seat = 0; seat < race->count; seat++) {
        race->racers[seat] = (Racer){
            .at = course->start,
            .tried = course->start,
            .held = {field_nearest(&RACE_HEADING, heading)},
        };
    }
    return true;
}

bool race_is_timed(const Course *course) {
    return course->kind == COURSE_RALLY || course->kind == COURSE_REGATTA ||
           course->kind == COURSE_FLIGHT;
}

/* Racing together, the one who has used the fewest moves is next: so a penalty is a missed turn. */
int race_turn(const void *state) {
    const Race *race = state;
    int next = TURN_OVER;
    for (int seat = 0; seat < race->count; seat++) {
        const Racer *racer = &race->racers[seat];
        if (racer->status == RACER_RUNNING &&
            (next < 0 || (race->is_together && racer->moves < race->racers[next].moves))) {
            next = seat;
        }
    }
    return next;
}

int race_seats(const void *state) {
    return ((const Race *)state)->count;
}

const Racer *race_mover(const Race *race) {
    int seat = race_turn(race);
    return &race->racers[seat < 0 ? race->last_mover : seat];
}

const Goal *race_goal(const Course *course, const Racer *racer) {
    return &course->goals[min_int(racer->goals, course->goal_count - 1)];
}

double race_heading(const Move *move) {
    return field_real(&RACE_HEADING, move->arg[0]);
}

Point race_step_target(const Race *race, const Racer *racer, const Move *move) {
    return plane_step(racer->at, race_heading(move), race->course.step);
}

Move race_step_steer(const Race *race, const Racer *racer, double heading_deg, double length) {
    (void)race, (void)racer, (void)length;
    return (Move){.arg = {field_nearest(&RACE_HEADING, heading_deg)}};
}

void race_narrow(const void *state, int verb, int index, Field *field) {
    (void)verb;
    const Racer *racer = race_mover(state);
    if (index == 0 || racer->moves > 0) {
        field->initial = racer->held[index];
    }
}

Mishap race_judge(const Course *course, Point from, Point to, double margin) {
    if (course->kind == COURSE_RING) {
        double radius = plane_distance(course_ring_centre(course), to);
        if (radius < course->ring_inner + margin || radius >= course->ring_outer - margin) {
            return MISHAP_EDGE;
        }
    } else if (!box_holds(course->field, to)) {
        return MISHAP_EDGE;
    }
    return course_blocks(course, from, to, margin) ? MISHAP_OBSTACLE : MISHAP_NONE;
}

static void arrive(const Course *course, Racer *racer, Point to) {
    if (course->kind == COURSE_RING) {
        Point centre = course_ring_centre(course);
        racer->swept_deg += wrap_deg(plane_bearing(centre, racer->at) - plane_bearing(centre, to));
        racer->goals = racer->swept_deg >= 360 * course->laps;
    } else if (course->kind != COURSE_FLIGHT || racer->goals < course->goal_count - 1) {
        const Goal *goal = race_goal(course, racer);
        racer->goals += plane_distance(to, goal->at) <= goal->reach;
    }
    racer->at = to;
}

void racer_advance(const Course *course, Racer *racer, Point to, Mishap mishap) {
    racer->tried = to;
    racer->mishap = mishap;
    racer->mishaps += mishap != MISHAP_NONE;
    racer->icebound += mishap == MISHAP_ICE;
    racer->moves += mishap != MISHAP_NONE && course->kind == COURSE_OBSTACLES ? 2 : 1;
    if (mishap == MISHAP_NONE) {
        arrive(course, racer, to);
    }
    if (racer->goals == course->goal_count) {
        racer->status = RACER_FINISHED;
    } else if (racer->moves - racer->icebound >= RACE_MOVES_MAX) {
        racer->status = RACER_OUT;
    }
}

Racer *race_take_turn(Race *race, const Move *move) {
    race->last_mover = race_turn(race);
    Racer *racer = &race->racers[race->last_mover];
    memcpy(racer->held, move->arg, sizeof racer->held);
    return racer;
}

void race_move_to(Race *race, const Move *move, Point to) {
    Racer *racer = race_take_turn(race, move);
    racer_advance(&race->course, racer, to, race_judge(&race->course, racer->at, to, 0));
}

void race_store_place(Link *link, const Race *race, const char *x_register,
                      const char *y_register) {
    link_store(link, x_register, race_mover(race)->at.x);
    link_store(link, y_register, race_mover(race)->at.y);
}

Point race_read_place(Link *link) {
    double x = link_read(link, "X");
    return (Point){x, link_read(link, "Y")};
}

/* The finisher with the fewest moves, and the first of equals; NULL if nobody finished. */
static const Racer *find_leader(const Race *race, int *equals) {
    const Racer *leader = NULL;
    *equals = 0;
    for (const Racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        if (racer->status == RACER_FINISHED && (!leader || racer->moves < leader->moves)) {
            leader = racer;
            *equals = 0;
        }
        *equals += racer->status == RACER_FINISHED && racer->moves == leader->moves;
    }
    return leader;
}

Outcome race_outcome(const void *state, int seat) {
    const Race *race = state;
    const Racer *racer = &race->racers[seat];
    int equals;
    const Racer *leader = find_leader(race, &equals);
    if (!leader || racer->status != RACER_FINISHED || racer->moves > leader->moves) {
        return OUTCOME_LOSS;
    }
    return equals > 1 ? OUTCOME_DRAW : OUTCOME_WIN;
}

static void say_shortfall(const Course *course, const Racer *racer, Text *out) {
    if (course->kind == COURSE_RING) {
        text_say(out, N_("Laps made: %.2f of %d."), racer->swept_deg / 360, course->laps);
        return;
    }
    const char *unit = course->kind == COURSE_REGATTA ? N_("m")
                       : race_is_timed(course)        ? N_("km")
                                                      : "";
    text_say(out,
             racer->goals < course->goal_count - 1 ? N_("The next mark was still %g%s%s away.")
                                                   : N_("It was still %g%s%s away."),
             round(100 * plane_distance(racer->at, race_goal(course, racer)->at)) / 100,
             *unit ? " " : "", tr(out->lang, unit));
}

void race_verdict(const void *state, Text *out) {
    const Race *race = state;
    const Course *course = &race->course;
    int equals;
    const Racer *leader = find_leader(race, &equals), *last = race_mover(race);
    if (!leader && race->count > 1) {
        text_say(out, N_("Nobody finished."));
        return;
    }
    if (!leader && last->mishap >= MISHAP_RIDGE) {
        text_add(out, tr(out->lang, mishap_text(course, last->mishap)));
        return;
    }
    if (!leader) {
        text_say(out, N_("The finish was not reached in the %d moves allowed."), RACE_MOVES_MAX);
        text_add_char(out, ' ');
        say_shortfall(course, last, out);
        return;
    }
    int moves = leader->moves;
    text_printf(out,
                race_is_timed(course)
                    ? trn(out->lang, "The course was done in %d minute; the par is %g.",
                          "The course was done in %d minutes; the par is %g.", moves)
                    : trn(out->lang, "The course was done in %d move; the par is %g.",
                          "The course was done in %d moves; the par is %g.", moves),
                moves, course->par);
    score_praise(out, course->par - moves);
}

void race_setback(const void *before, const void *after, int seat, Text *out) {
    const Race *race = after;
    const Course *course = &race->course;
    const Racer *was = &((const Race *)before)->racers[seat], *racer = &race->racers[seat];
    const Goal *goal = race_goal(course, was);
    if (mishap_is_setback(racer->mishap)) {
        text_add(out, tr(out->lang, mishap_text(course, racer->mishap)));
    } else if (course->kind != COURSE_RING && racer->goals == was->goals &&
               plane_distance(racer->at, goal->at) > goal->reach &&
               disc_touches(goal->at, goal->reach, was->at, racer->at)) {
        text_say(out, N_("You went through the circle and out again: a move must end inside it."));
    }
}

const char *mishap_text(const Course *course, Mishap mishap) {
    bool is_doubled = course->kind == COURSE_OBSTACLES;
    switch (mishap) {
    case MISHAP_NONE: return "";
    case MISHAP_OBSTACLE:
        return is_doubled ? N_("An obstacle: that move and the next are lost.")
                          : N_("The way was blocked: the move is lost.");
    case MISHAP_EDGE:
        return is_doubled ? N_("Off the field: that move and the next are lost.")
                          : N_("Off the course: the move is lost.");
    case MISHAP_ICE: return N_("The ice held the ship: the move is lost.");
    case MISHAP_RIDGE: return N_("The plane flew into the ridge.");
    case MISHAP_CORRIDOR: return N_("The plane left the heights of the corridor and is grounded.");
    case MISHAP_GROUND: return N_("The plane hit the ground away from the runway.");
    default: return N_("The plane crashed on the runway.");
    }
}
