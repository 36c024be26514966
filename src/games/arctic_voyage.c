/* The short way through the ice, where a move may be lost, or the long way round it. */
#include "games/kit/chance/generator.h"
#include "games/kit/race/chart.h"
#include "games/kit/race/pilot.h"

enum { SAIL, DRIFT };
enum { ICE_CHANCE = RACE_OWN_PARAMS, BOOK_WEATHER };
enum { MILLION = 1000000, LISTING_PERCENT = 50 };

typedef struct {
    Race race;
    int32_t percent, is_book_weather;
    int32_t draw;       /* the last, in millionths */
    int32_t is_pushing; /* the mover has set a heading in the ice, and chance is to answer */
} Voyage;

static const Field COURSE = {"course", N_("Course"),
                             .choices = (const Choice[]){{"coast", N_("Coastal ice")},
                                                         {"floes", N_("The floes")},
                                                         {"passage", N_("The passage")},
                                                         {0}}};
static const Field ICE = {"ice", N_("Chance of being held in the ice"), "%", .max = 90,
                          .initial = LISTING_PERCENT};
static const Field WEATHER = {
    "weather", N_("Weather"),
    .choices =
        (const Choice[]){{"fresh", N_("new each voyage")}, {"book", N_("as in the book")}, {0}},
    .is_advanced = true};
static const Field DRAW = {"draw", N_("Luck"), .decimals = 6, .max = MILLION - 1};

static const Craft SHIP = {
    race_step_target,
    race_step_steer,
    .shape = SHAPE_SHIP,
    .ground = ROLE_WATER,
    .obstacle = ROLE_ROCK,
    .zone = ROLE_ICE,
    .unit = "",
    .strategy = N_("Only a move that begins in the ice can be lost: this way is the shortest on "
                   "average."),
};

static bool start(void *state, const Setup *setup, Error *error) {
    Voyage *voyage = state;
    Course *course = &voyage->race.course;
    if (!race_start(&voyage->race, COURSE_ARCTIC, &COURSE, setup, error)) {
        return false;
    }
    voyage->percent = (int32_t)setup->param[ICE_CHANCE];
    voyage->is_book_weather = (int32_t)setup->param[BOOK_WEATHER];
    course->slowness = 100.0 / (100 - voyage->percent);
    if (!setup->data && voyage->percent == ICE.initial) {
        return true;
    }
    course->par = setup->data ? course->par : 0;
    return pilot_rehearse(&voyage->race, &SHIP, error);
}

static int turn(const void *state) {
    return ((const Voyage *)state)->is_pushing ? TURN_CHANCE : race_turn(state);
}

static void narrow(const void *state, int verb, int index, Field *field) {
    if (verb == SAIL) {
        race_narrow(state, verb, index, field);
    }
}

static Move held_move(const Voyage *voyage) {
    return (Move){SAIL, {race_mover(&voyage->race)->held[0]}};
}

/* In the ice a heading only waits for the draw. Returns whether this one does. */
static bool begin_push(Voyage *voyage, const Move *move) {
    Race *race = &voyage->race;
    voyage->is_pushing = move->verb == SAIL && course_in_zone(&race->course, race_mover(race)->at);
    if (move->verb == SAIL) {
        race_take_turn(race, move);
    } else {
        voyage->draw = (int32_t)move->arg[0];
    }
    return voyage->is_pushing;
}

static void end_move(Voyage *voyage, Point to, bool is_held) {
    Move move = held_move(voyage);
    if (is_held) {
        racer_advance(&voyage->race.course, race_take_turn(&voyage->race, &move), to, MISHAP_ICE);
    } else {
        race_move_to(&voyage->race, &move, to);
    }
}

static void apply(void *state, const Move *move) {
    Voyage *voyage = state;
    if (!begin_push(voyage, move)) {
        Move held = held_move(voyage);
        end_move(voyage, race_step_target(state, race_mover(state), &held),
                 move->verb == DRIFT && voyage->draw < voyage->percent * (MILLION / 100));
    }
}

static Move chance(const void *state, Rng *rng) {
    const Voyage *voyage = state;
    if (!voyage->is_book_weather) {
        return (Move){DRIFT, {rng_below(rng, MILLION)}};
    }
    Dec x = generator_next(GENERATOR_EXPONENT, dec_from_double(field_real(&DRAW, voyage->draw)));
    return (Move){DRIFT, {field_nearest(&DRAW, dec_to_double(x))}};
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Voyage *voyage = state;
    const Racer *racer = chart_shown(state, view);
    chart_map(state, &SHIP, view, scene);
    chart_gauges(state, &SHIP, view, scene);
    scene_gauge(scene, (Gauge){"risk", N_("Risk of ice"), .unit = "%"},
                course_in_zone(&voyage->race.course, racer->at) ? voyage->percent : 0);
    scene_gauge(scene, (Gauge){"lost", .label = N_("Lost in the ice")}, racer->icebound);
    chart_notes(state, view, scene);
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    return pilot_advise(state, &SHIP, move, why);
}

static void point(const void *state, Point at, Move *move) {
    pilot_point(state, &SHIP, at, move);
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Voyage *voyage = state;
    const Course *course = &voyage->race.course;
    Box ice = course->zones[0].box;
    if (course->zone_count != 1 || ice.high.x < COURSE_FAR || ice.low.y > -COURSE_FAR ||
        voyage->percent != LISTING_PERCENT) {
        return N_("the listing knows only ice that fills the lower right of the chart, and holds "
                  "a ship half of the time");
    }
    link_store(link, "4", 0);
    link_store(link, "A", ice.low.x);
    link_store(link, "B", ice.high.y);
    link_store(link, "C", voyage->is_book_weather ? 0 : (double)(link->seed % MILLION) / MILLION);
    link_store(link, "D", course->step);
    return NULL;
}

static void run_listing(Link *link, const Voyage *voyage) {
    Move move = held_move(voyage);
    race_store_place(link, &voyage->race, "8", "9");
    link_keys(link, "%.8g В/О С/П", race_heading(&move));
}

/* In the ice the listing draws and moves in one run, which is therefore made for chance. */
static Move draw_by_listing(Link *link, const void *state, Rng *rng) {
    (void)rng;
    run_listing(link, state);
    return (Move){DRIFT, {field_nearest(&DRAW, link_read(link, "RC"))}};
}

static void advance(Link *link, void *state, const Move *move) {
    Voyage *voyage = state;
    if (begin_push(voyage, move)) {
        return;
    }
    if (move->verb == SAIL) {
        run_listing(link, voyage);
    }
    Move held = held_move(voyage);
    Point to = race_read_place(link);
    bool is_held = move->verb == DRIFT &&
                   plane_distance(race_mover(state)->at, to) < voyage->race.course.step / 100;
    end_move(voyage, is_held ? race_step_target(state, race_mover(state), &held) : to, is_held);
}

const Game arctic_voyage_game = {
    RACE_GAME,
    .id = "arctic-voyage",
    .title = N_("Arctic voyage"),
    .summary = N_("Risk the ice, or take the long way round"),
    .help = N_("Bring the ship to the port at the flag in as few moves as you can, by way of the "
               "numbered marks if there are any. A move is one step on the heading that you "
               "choose: 0° is to the right, 90° is up. Point at the chart, or type the number. A "
               "step must end inside the port's circle.\n\nWhen a move begins in the hatched ice, "
               "chance may hold the ship fast, and the move is lost: half of the time, unless you "
               "set another chance. A move that touches land or leaves the chart is lost too. The "
               "fewest moves win; the par is what a good captain takes on average."),
    .programs = {47},
    .rules = 2, /* 1 read its file more loosely */
    .size = sizeof(Voyage),
    .max_seats = SEATS_MAX,
    .verbs = (const Verb[]){{"sail", NC_("verb", "Sail"), .args = {&RACE_HEADING}},
                            {"drift", N_("The ice drifts"), {&DRAW}, .is_chance = true},
                            {0}},
    .params =
        (const Field *const[]){&COURSE, &RACE_PLAYER_COUNT, &RACE_ONE_BY_ONE, &ICE, &WEATHER, NULL},
    .bridges = (const Bridge[]){{"47-arctic-voyage", .is_physics = true, .begin = begin,
                                 .chance = draw_by_listing, .advance = advance},
                                {0}},
    .start = start,
    .turn = turn,
    .apply = apply,
    .draw = draw,
    .narrow = narrow,
    .chance = chance,
    .advise = advise,
    .verdict = race_verdict,
    .setback = race_setback,
    .point = point,
};
