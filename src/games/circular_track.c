/* Steps of a fixed length round a ring. Only the end of a step must be on the track. */
#include "games/kit/race/chart.h"
#include "games/kit/race/pilot.h"

static const Field COURSE = {"course", N_("Course"),
                             .choices = (const Choice[]){{"training", N_("Training track")},
                                                         {"narrow", N_("Narrow track")},
                                                         {"chicanes", N_("Chicanes")},
                                                         {0}}};

static const Craft CAR = {
    race_step_target,
    race_step_steer,
    .shape = SHAPE_CAR,
    .ground = ROLE_LAND,
    .obstacle = ROLE_SAND,
    .unit = "",
    .strategy = N_("Take the tangent to the inner edge, then keep to that edge by its chords."),
};

static bool start(void *state, const Setup *setup, Error *error) {
    return race_start(state, COURSE_RING, &COURSE, setup, error) &&
           (!setup->data || pilot_rehearse(state, &CAR, error));
}

static void apply(void *state, const Move *move) {
    race_move_to(state, move, race_step_target(state, race_mover(state), move));
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Race *race = state;
    chart_map(race, &CAR, view, scene);
    chart_gauges(race, &CAR, view, scene);
    scene_say(scene, N_("The track runs from %g to %g from the centre."), race->course.ring_inner,
              race->course.ring_outer);
    chart_notes(race, view, scene);
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    return pilot_advise(state, &CAR, move, why);
}

static void point(const void *state, Point at, Move *move) {
    pilot_point(state, &CAR, at, move);
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Course *course = &((const Race *)state)->course;
    link_store(link, "A", course->step);
    link_store(link, "B", course_ring_centre(course).x);
    link_store(link, "C", course->ring_inner * course->ring_inner);
    link_store(link, "D", course->ring_outer * course->ring_outer);
    link_keys(link, "БП 62 С/П");
    return NULL;
}

/* The listing has two cars, entered at 00 and at 10. It refuses a move by leaving the car be. */
static void advance(Link *link, void *state, const Move *move) {
    Race *race = state;
    bool is_second = race_turn(race) % 2;
    race_store_place(link, race, is_second ? "4" : "7", is_second ? "5" : "8");
    link_keys(link, "%.8g БП %s С/П", race_heading(move), is_second ? "10" : "00");
    Point to = {link_read(link, is_second ? "R4" : "R7"), link_read(link, is_second ? "R5" : "R8")};
    if (plane_distance(race_mover(race)->at, to) > race->course.step / 100) {
        race_move_to(race, move, to);
    } else {
        Racer *racer = race_take_turn(race, move);
        racer_advance(&race->course, racer, race_step_target(race, racer, move), MISHAP_EDGE);
    }
}

const Game circular_track_game = {
    RACE_GAME,
    .id = "circular-track",
    .title = N_("Circular track"),
    .summary = N_("Hug the inner edge without leaving the track"),
    .help = N_("Drive clockwise round the ring and back across the start line in as few moves as "
               "you can. A move is one step on the heading that you choose: 0° is to the right, "
               "90° is up. Point at the map, or type the number.\n\nA step must end on the track, "
               "though it may cut across the inner edge on its way. One that ends off the track, "
               "or touches an obstacle, is lost, and the car stays where it was. Cars do not "
               "block each other. The fewest moves win, and after 100 you are out."),
    .programs = {38},
    .rules = 2, /* 1 read its file more loosely */
    .size = sizeof(Race),
    .max_seats = SEATS_MAX,
    .verbs = (const Verb[]){{"go", NC_("race", "Go"), .args = {&RACE_HEADING}}, {0}},
    .params = (const Field *const[]){&COURSE, &RACE_PLAYER_COUNT, &RACE_ABREAST, NULL},
    .bridges =
        (const Bridge[]){
            {"38-circular-track", .is_physics = true, .begin = begin, .advance = advance}, {0}},
    .start = start,
    .turn = race_turn,
    .apply = apply,
    .draw = draw,
    .narrow = race_narrow,
    .advise = advise,
    .verdict = race_verdict,
    .setback = race_setback,
    .point = point,
};
