/* A submarine at (0, 0) sights a ship at (0, D). Each torpedo leaves as the last one crosses the
 * ship's track. Gunner.target keeps the place of sighting, and Gunner.travelled the way since. */
#include "games/kit/battle/range_picture.h"

enum { TORPEDO_COUNT = BATTLE_OWN_PARAMS, SHIP_START, SHIP_RANGE, SHIP_ANGLE, SHIP_SPEED };
enum { START_SET, START_RANDOM };
enum { SIGN_OF_HIT = 505 };

static const Field TORPEDOES = {"torpedoes", N_("Torpedoes"), .min = 1, .max = SHOTS_MAX,
                                .initial = 6};
static const Field START = {
    "ship", N_("The ship starts"),
    .choices = (const Choice[]){{"set", N_("as set below")}, {"random", N_("anywhere")}, {0}}};
static const Field RANGE = {"range",    N_("The ship's range"), N_("km"), .decimals = 1, .min = 10,
                            .max = 300, .initial = 100};
static const Field ANGLE = {"angle",    N_("Angle on the bow"), "°", .min = 5,
                            .max = 175, .initial = 30};
static const Field SPEED = {"speed",       N_("The ship's speed over the torpedo's"),
                            .decimals = 2, .min = 5,
                            .max = 200,    .initial = 45};
static const Field LEAD = {"lead",       N_("Lead angle"), "°",       .decimals = 2, .min = 1,
                           .max = 17900, .initial = 500,   .step = 10};

/* The place of the ship when it has sailed so far. */
static Point on_track(const Gunner *gunner, double way) {
    return plane_step(gunner->target, gunner->course_deg - 90, way);
}

/* How far from the place of sighting a torpedo crosses the track. */
static double crossing(const Gunner *gunner, double lead_deg) {
    return gunner->target.y * sin_deg(lead_deg) / sin_deg(gunner->course_deg + lead_deg);
}

/* How far the ship will have sailed by then. */
static double sailed(const Battle *battle, const Gunner *gunner, double lead_deg) {
    double run =
        gunner->target.y * sin_deg(gunner->course_deg) / sin_deg(gunner->course_deg + lead_deg);
    return gunner->travelled + battle->speed * run;
}

/* Nearly parallel tracks would cross at no distance worth drawing. */
static int64_t widest_lead(const Gunner *gunner) {
    return field_nearest(&LEAD, 179 - gunner->course_deg);
}

/* Solves crossing = sailed, which is the sine rule in the triangle of the two runs. Returns whether
 * that hits. */
static bool intercept(const Battle *battle, const Gunner *gunner, Move *move) {
    Point ship = on_track(gunner, gunner->travelled);
    double abeam = gunner->target.y * sin_deg(gunner->course_deg);
    double sine = battle->speed * abeam / plane_length(ship);
    int64_t lead = field_nearest(&LEAD, atan2_deg(ship.x, ship.y) + asin_deg(sine));
    *move = (Move){BATTLE_FIRE, {min_int(lead, widest_lead(gunner))}};
    double lead_deg = field_real(&LEAD, move->arg[0]);
    return fabs(crossing(gunner, lead_deg) - sailed(battle, gunner, lead_deg)) < battle->radius;
}

static void sight(Battle *battle, int64_t range, int64_t angle_deg) {
    battle_place(battle, (Point){0, field_real(&RANGE, range)})->course_deg = (double)angle_deg;
}

static bool start(void *state, const Setup *setup, Error *error) {
    Battle *battle = state;
    battle_start(battle, setup, (int)min_int(2, setup->param[TORPEDO_COUNT]));
    battle->shots_each = (int32_t)setup->param[TORPEDO_COUNT];
    battle->speed = field_real(&SPEED, setup->param[SHIP_SPEED]);
    if (setup->param[SHIP_START] == START_RANDOM) {
        return true;
    }
    while (battle->placed < battle->count) {
        sight(battle, setup->param[SHIP_RANGE], setup->param[SHIP_ANGLE]);
    }
    Move move;
    return intercept(battle, battle->gunners, &move) ||
           fail(error, 0, N_("the ship would be out of reach from the first shot"));
}

/* A fast ship is turned towards the submarine until it can be caught. */
static Move chance(const void *state, Rng *rng) {
    int64_t range = rng_between(rng, 50, 150), angle = rng_between(rng, 20, 120);
    Gunner gunner = {.target = {0, field_real(&RANGE, range)}, .course_deg = (double)angle};
    for (Move move; angle > ANGLE.min && !intercept(state, &gunner, &move);) {
        angle = max_int(ANGLE.min, 2 * angle / 3);
        gunner.course_deg = (double)angle;
    }
    return (Move){BATTLE_TARGET, {range, angle}};
}

static void narrow(const void *state, int verb, int index, Field *field) {
    battle_narrow(state, verb, index, field);
    if (verb == BATTLE_FIRE) {
        field->max = widest_lead(battle_mover(state));
    }
}

static void record(Battle *battle, const Move *move, double miss, bool is_hit) {
    Gunner *gunner = battle_take_turn(battle);
    double way = crossing(gunner, field_real(&LEAD, move->arg[0]));
    gunner->travelled = way - miss;
    battle_record(battle, move, on_track(gunner, way), miss, is_hit);
}

static void apply(void *state, const Move *move) {
    Battle *battle = state;
    if (move->verb == BATTLE_TARGET) {
        sight(battle, move->arg[0], move->arg[1]);
        return;
    }
    double lead_deg = field_real(&LEAD, move->arg[0]);
    const Gunner *gunner = battle_mover(battle);
    double miss = crossing(gunner, lead_deg) - sailed(battle, gunner, lead_deg);
    record(battle, move, miss, fabs(miss) < battle->radius);
}

static void draw_chart(const Battle *battle, const Gunner *gunner, const Move *aim, Scene *scene) {
    Point submarine = {0, 0}, ship = on_track(gunner, gunner->travelled);
    Point ahead = on_track(gunner, 1.3 * gunner->travelled + 1.1 * gunner->target.y);
    Box box = box_with(box_with((Box){submarine, submarine}, gunner->target), ahead);
    double size = fmax(box.high.x, box.high.y - box.low.y);
    box = box_grown(box_with(box, (Point){size, 0}), 0.07 * size);
    Map *map = &scene_map(scene, NULL, box)->map;
    map->ground = ROLE_WATER;
    map->x_unit = map->y_unit = tr(scene->lang, N_("km"));
    scene_line(scene, submarine, gunner->target, ROLE_FAINT)->stroke = STROKE_DASHED;
    scene_line(scene, ship, on_track(gunner, 3 * size), ROLE_BAD)->stroke = STROKE_DASHED;
    scene_line(scene, gunner->target, ship, ROLE_BAD);
    for (int i = 0; i < gunner->count; i++) {
        scene_line(scene, submarine, gunner->shots[i].crater, ROLE_WHITE);
        scene_label(scene, plane_between(submarine, gunner->shots[i].crater, 0.75), ROLE_INK, "%d",
                    i + 1);
    }
    if (aim) {
        Point at = on_track(gunner, crossing(gunner, field_real(&LEAD, aim->arg[0])));
        scene_line(scene, submarine, at, ROLE_AIM)->stroke = STROKE_DASHED;
        scene_piece(scene, at, SHAPE_CROSS, ROLE_AIM)->size = 0.6;
    }
    scene_piece(scene, submarine, SHAPE_SUBMARINE_SIDE, range_role(battle, gunner));
    scene_piece(scene, ship, SHAPE_SHIP, ROLE_BAD)->angle_deg = gunner->course_deg - 90;
    if (gunner->status == GUNNER_HIT) {
        scene_piece(scene, ship, SHAPE_BURST, ROLE_FIRE);
    }
}

static void draw_lead(const Battle *battle, const View *view, Scene *scene) {
    const Gunner *gunner = range_shown(battle, view);
    double way = sailed(battle, gunner, field_real(&LEAD, view->aim->arg[0]));
    range_draw_lead(battle, view, on_track(gunner, gunner->travelled), on_track(gunner, way),
                    scene);
}

static void draw_close_up(const Battle *battle, const View *view, double way, Scene *scene) {
    const Gunner *gunner = range_shown(battle, view);
    Point aim = on_track(gunner, way);
    range_close_up(battle, aim, NULL, ROLE_WATER, scene);
    scene_line(scene, gunner->target, on_track(gunner, way + 20 * battle->radius), ROLE_BAD)
        ->stroke = STROKE_DASHED;
    scene_line(scene, (Point){0, 0}, aim, ROLE_AIM)->stroke = STROKE_DASHED;
    draw_lead(battle, view, scene);
    range_draw_aim(battle, aim, scene);
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Battle *battle = state;
    const Gunner *gunner = range_shown(battle, view);
    Gunner unsighted = {.target = {0, 1}, .course_deg = 90};
    draw_chart(battle, battle_turn(battle) == TURN_CHANCE ? &unsighted : gunner, view->aim, scene);
    if (view->aim) {
        draw_lead(battle, view, scene);
    }
    double way =
        view->aim ? crossing(gunner, field_real(&LEAD, view->aim->arg[0])) : gunner->travelled;
    Point at = on_track(gunner, way);
    range_gauges(battle, view, scene);
    scene_gauge(scene, (Gauge){"run", N_("Torpedo's run"), N_("km"), .decimals = 2},
                plane_length(at));
    scene_gauge(scene, (Gauge){"ahead", N_("Ahead of the ship"), N_("km"), .decimals = 2},
                way - gunner->travelled);
    scene_say(scene, N_("The ship sails %g km for each km of the torpedo's run."), battle->speed);
    range_tables(battle, view, &LEAD, NULL, scene);
    if (view->aim) {
        draw_close_up(battle, view, way, scene);
    }
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    if (intercept(state, battle_mover(state), move)) {
        text_say(why,
                 N_("Aim ahead of the ship by %g of the torpedo's run, and both arrive together."),
                 ((const Battle *)state)->speed);
    } else {
        text_say(why, N_("The ship has got too far ahead: no torpedo can catch it now."));
    }
    return true;
}

static void point(const void *state, Point at, Move *move) {
    (void)state;
    move->arg[0] = field_nearest(&LEAD, atan2_deg(at.x, at.y));
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Battle *battle = state;
    link_store(link, "6", battle->radius);
    link_store(link, "9", battle->speed);
    return NULL;
}

/* The listing keeps the ship's way as D·R3·R2, and sets both registers up for a first shot. */
static void advance(Link *link, void *state, const Move *move) {
    if (move->verb == BATTLE_TARGET) {
        apply(state, move);
        return;
    }
    const Gunner *gunner = battle_mover(state);
    link_store(link, "7", gunner->target.y);
    link_store(link, "8", gunner->course_deg);
    if (gunner->count > 0) {
        double factor = ((Battle *)state)->speed * sin_deg(gunner->course_deg);
        link_store(link, "3", factor);
        link_store(link, "2", gunner->travelled / (gunner->target.y * factor));
    }
    link_keys(link, "%.8g %s С/П", field_real(&LEAD, move->arg[0]),
              gunner->count ? "В/О" : "БП 36");
    bool is_hit = link_read(link, "X") == SIGN_OF_HIT;
    record(state, move, link_read(link, is_hit ? "R0" : "X"), is_hit);
}

const Game torpedo_game = {
    BATTLE_GAME,
    .id = "torpedo",
    .title = N_("Torpedo attack"),
    .summary = N_("Make the torpedo and the ship arrive together"),
    .help = N_("Your submarine has sighted a ship straight up the chart. Choose the lead angle, to "
               "the right of that first line of sight, or point at the ship's track. The ship "
               "sails on while the torpedo runs, and the next torpedo leaves when the last has "
               "crossed the track.\n\nA positive miss passed ahead of the bow, a negative one "
               "astern. A miss under 0.1 km is a hit, unless you set another radius. Sink the ship "
               "with as few torpedoes as you can, before they run out."),
    .programs = {46},
    .rules = 1,
    .verbs = (const Verb[]){{"fire", NC_("verb", "Fire"), .args = {&LEAD}},
                            {"target", N_("A ship appears"), {&RANGE, &ANGLE}, .is_chance = true},
                            {0}},
    .params = (const Field *const[]){&BATTLE_PLAYER_COUNT, &BATTLE_MODES, &BATTLE_HIT_RADIUS,
                                     &TORPEDOES, &START, &RANGE, &ANGLE, &SPEED, NULL},
    .switches = RANGE_SWITCHES,
    .bridges =
        (const Bridge[]){{"46-torpedo", .is_physics = true, .begin = begin, .advance = advance},
                         {0}},
    .start = start,
    .apply = apply,
    .draw = draw,
    .outcome = battle_outcome,
    .narrow = narrow,
    .chance = chance,
    .advise = advise,
    .point = point,
};
