#include "games/kit/race/aircraft.h"

#include <string.h>

const Field AIRCRAFT_CLIMB_FIELD = {"climb",     N_("Climb"), "°",       .decimals = 1,
                                    .min = -200, .max = 200,  .step = 5, .change = 200};
const Field AIRCRAFT_DISTANCE_FIELD = {"speed",    N_("Speed"), N_("km/min"), .decimals = 2,
                                       .min = 200, .max = 1000, .step = 10};

Field aircraft_control(const Course *course, const Racer *racer, int index) {
    Field field = index == AIRCRAFT_HEADING ? RACE_HEADING
                  : index == AIRCRAFT_CLIMB ? AIRCRAFT_CLIMB_FIELD
                                            : AIRCRAFT_DISTANCE_FIELD;
    bool is_taking_off = racer->moves == 0;
    field.initial = racer->held[index];
    if (index == AIRCRAFT_HEADING) {
        int64_t turn = is_taking_off ? 0 : (int64_t)round(10 * course->turn_deg);
        field.min = field.initial - turn;
        field.max = field.initial + turn;
    } else if (is_taking_off && index == AIRCRAFT_CLIMB) {
        field.min = 20; /* less would not leave the ground */
        field.initial = 100;
    } else if (is_taking_off) {
        field.initial = field.max = field.min;
    }
    return field;
}

Airborne aircraft_target(const Racer *racer, const Move *move) {
    double climb_deg = field_real(&AIRCRAFT_CLIMB_FIELD, move->arg[AIRCRAFT_CLIMB]);
    double distance = field_real(&AIRCRAFT_DISTANCE_FIELD, move->arg[AIRCRAFT_DISTANCE]);
    return (Airborne){plane_step(racer->at, race_heading(move), distance * cos_deg(climb_deg)),
                      racer->height + distance * sin_deg(climb_deg)};
}

Point aircraft_off_runway(const Course *course, Point at) {
    Point middle = course->goals[course->goal_count - 1].at;
    return plane_in_axes(plane_way(middle, at), plane_polar(1, course->runway_heading_deg));
}

static Mishap judge_landing(const Course *course, const Racer *racer, const Move *move,
                            Airborne to) {
    Point off = aircraft_off_runway(course, to.at);
    if (fabs(off.x) > course->runway_length / 2 || fabs(off.y) > course->runway_width / 2) {
        return MISHAP_GROUND;
    }
    double climb_deg = field_real(&AIRCRAFT_CLIMB_FIELD, move->arg[AIRCRAFT_CLIMB]);
    double askew_deg = fabs(wrap_deg(race_heading(move) - course->runway_heading_deg));
    bool is_sound = move->arg[AIRCRAFT_DISTANCE] == AIRCRAFT_DISTANCE_FIELD.min && climb_deg <= 0 &&
                    climb_deg >= -AIRCRAFT_LANDING_DEG &&
                    askew_deg <= AIRCRAFT_LANDING_DEG + 1e-9 && to.height >= -AIRCRAFT_TOUCH &&
                    racer->goals == course->goal_count - 1;
    return is_sound ? MISHAP_NONE : MISHAP_LANDING;
}

static Mishap judge(const Course *course, const Racer *racer, const Move *move, Airborne to) {
    for (const Zone *zone = course->zones; zone < course->zones + course->zone_count; zone++) {
        Span span = box_clip(zone->box, racer->at, to.at);
        if (span.enter <= span.leave && (fmin(racer->height, fmax(to.height, 0)) < zone->floor ||
                                         fmax(racer->height, to.height) > zone->ceiling)) {
            return zone->ceiling < COURSE_FAR ? MISHAP_CORRIDOR : MISHAP_RIDGE;
        }
    }
    return to.height <= AIRCRAFT_TOUCH ? judge_landing(course, racer, move, to) : MISHAP_NONE;
}

void aircraft_advance(const Course *course, Racer *racer, const Move *move, Airborne to) {
    Mishap mishap = judge(course, racer, move, to);
    racer_advance(course, racer, to.at, mishap);
    racer->at = to.at;
    racer->height = to.height;
    memcpy(racer->held, move->arg, sizeof racer->held);
    racer->held[AIRCRAFT_HEADING] = field_nearest(&RACE_HEADING, race_heading(move));
    if (mishap != MISHAP_NONE) {
        racer->status = RACER_OUT;
    } else if (to.height <= AIRCRAFT_TOUCH) {
        racer->status = RACER_FINISHED;
    }
}

static void say_bad_landing(const Course *course, const Racer *racer, Text *out) {
    double speed = field_real(&AIRCRAFT_DISTANCE_FIELD, racer->held[AIRCRAFT_DISTANCE]);
    double climb_deg = field_real(&AIRCRAFT_CLIMB_FIELD, racer->held[AIRCRAFT_CLIMB]);
    double askew_deg = fabs(wrap_deg(field_real(&RACE_HEADING, racer->held[AIRCRAFT_HEADING]) -
                                     course->runway_heading_deg));
    if (racer->goals < course->goal_count - 1) {
        text_say(out, N_("Mark %d was still to be taken."), racer->goals + 1);
    } else if (speed > AIRCRAFT_SLOWEST) {
        text_say(out, N_("Its speed was %g km/min, and must be %g."), speed, AIRCRAFT_SLOWEST);
    } else if (climb_deg > 0 || climb_deg < -AIRCRAFT_LANDING_DEG) {
        text_say(out, N_("Its climb was %g°, and must be from 0° to −%g°."), climb_deg,
                 AIRCRAFT_LANDING_DEG);
    } else if (racer->height < -AIRCRAFT_TOUCH) {
        text_say(out, N_("The move ended %.2f km under the ground; %g is allowed."), -racer->height,
                 AIRCRAFT_TOUCH);
    } else {
        text_say(out, N_("It was %.1f° askew; %g° is allowed."), askew_deg, AIRCRAFT_LANDING_DEG);
    }
}

void aircraft_say_miss(const Course *course, const Racer *racer, Text *out) {
    if (racer->mishap < MISHAP_RIDGE) {
        return;
    }
    Point off = aircraft_off_runway(course, racer->at);
    text_add_char(out, ' ');
    if (racer->mishap == MISHAP_LANDING) {
        say_bad_landing(course, racer, out);
    } else if (racer->mishap == MISHAP_GROUND) {
        text_say(out, N_("It missed by %.2f km."),
                 fmath_hypot(fmax(fabs(off.x) - course->runway_length / 2, 0),
                             fmax(fabs(off.y) - course->runway_width / 2, 0)));
    } else {
        double climb_deg = field_real(&AIRCRAFT_CLIMB_FIELD, racer->held[AIRCRAFT_CLIMB]);
        double way = field_real(&AIRCRAFT_DISTANCE_FIELD, racer->held[AIRCRAFT_DISTANCE]);
        text_say(out, N_("That move began at a height of %.2f km and ended at %.2f."),
                 fabs(racer->height - way * sin_deg(climb_deg)), racer->height);
    }
}
