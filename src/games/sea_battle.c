/* A shore gun against a ship that sails on while the shell is in the air. */
#include "games/kit/battle/range_picture.h"

enum { SHIP_START = GUN_OWN_PARAMS, SHIP_RANGE, SHIP_BEARING, SHIP_SPEED };
enum { START_SET, START_SIGHTED, START_HIDDEN };
enum { LEAD_ROUNDS = 12, SIGN_OF_HIT = 505 };

static const Field START = {"ship", N_("The ship starts"),
                            .choices = (const Choice[]){{"set", N_("as set below")},
                                                        {"random", N_("anywhere")},
                                                        {"hidden", N_("anywhere, unseen")},
                                                        {0}}};
static const Field RANGE = {"range",    N_("The ship's range"), N_("km"), .decimals = 1, .min = 10,
                            .max = 500, .initial = 150};
static const Field BEARING = {"bearing",    N_("The ship's bearing"), "°", .min = 1, .max = 179,
                              .initial = 45};
static const Field SPEED = {"speed", N_("The ship's speed"), N_("m/s"), .max = 20, .initial = 6};

static double flight_seconds(const Battle *battle, const Move *move) {
    return 20 * sqrt(battle->reach) * sin_deg(gun_elevation(move));
}

static Point sailed(const Battle *battle, Point ship, const Move *move) {
    return (Point){ship.x - battle->speed * flight_seconds(battle, move), ship.y};
}

/* The lead depends on the time of flight, and that on the lead. */
static Move lead(const Battle *battle, Point ship) {
    Move move = gun_lay(battle, ship);
    for (int i = 0; i < LEAD_ROUNDS; i++) {
        move = gun_lay(battle, sailed(battle, ship, &move));
    }
    return move;
}

static bool start(void *state, const Setup *setup, Error *error) {
    Battle *battle = state;
    int64_t placing = setup->param[SHIP_START];
    gun_start(battle, setup, placing == START_HIDDEN ? 4 : 2);
    battle->is_hidden = placing == START_HIDDEN;
    battle->has_azimuth = true;
    battle->speed = (double)setup->param[SHIP_SPEED] / 1000;
    if (placing != START_SET) {
        return true;
    }
    Point ship = plane_step((Point){0, 0}, (double)setup->param[SHIP_BEARING],
                            field_real(&RANGE, setup->param[SHIP_RANGE]));
    while (battle->placed < battle->count) {
        battle_place(battle, ship);
    }
    Move move = lead(battle, ship);
    return plane_distance(gun_crater(battle, &move), sailed(battle, ship, &move)) <
               battle->radius ||
           fail(error, 0, N_("the ship would be out of reach from the first shot"));
}

static Move chance(const void *state, Rng *rng) {
    int64_t range = gun_draw_range(state, rng, 0.3, 0.7);
    return (Move){BATTLE_TARGET, {range, field_nearest(&GUN_AZIMUTH, 20 + 120 * rng_unit(rng))}};
}

static void record(Battle *battle, const Move *move, Point ship, double miss, bool is_hit) {
    Gunner *gunner = battle_take_turn(battle);
    gunner->travelled += battle->speed * flight_seconds(battle, move);
    gunner->target = ship;
    battle_record(battle, move, gun_crater(battle, move), miss, is_hit);
    if (plane_length(ship) > battle->reach) {
        gunner_give_up(gunner, GUNNER_ESCAPED);
    }
}

static void apply(void *state, const Move *move) {
    Battle *battle = state;
    if (move->verb == BATTLE_TARGET) {
        battle_place(battle, plane_step((Point){0, 0}, field_real(&GUN_AZIMUTH, move->arg[1]),
                                        field_real(&BATTLE_RANGE, move->arg[0])));
        return;
    }
    Point ship = sailed(battle, battle_mover(battle)->target, move);
    double miss = plane_distance(gun_crater(battle, move), ship);
    record(battle, move, ship, miss, miss < battle->radius);
}

static void draw_close_up(const Battle *battle, const View *view, Scene *scene) {
    const Gunner *gunner = range_shown(battle, view);
    Point aim = gun_crater(battle, view->aim), ship;
    bool is_found = range_find_target(battle, gunner, &ship);
    range_close_up(battle, aim, is_found ? &ship : NULL, ROLE_WATER, scene);
    range_draw_shots(battle, gunner, scene);
    if (battle_reveals(battle, gunner)) {
        scene_piece(scene, ship, SHAPE_SHIP, ROLE_BAD)->angle_deg = 180;
    }
    if (is_found) {
        range_draw_lead(battle, view, ship, sailed(battle, ship, view->aim), scene);
    }
    range_draw_aim(battle, aim, scene);
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Battle *battle = state;
    const Gunner *gunner = range_shown(battle, view);
    Point ship = gunner->target;
    Move last = {.arg = {gunner->count ? gunner->shots[gunner->count - 1].arg[0] : 0}};
    bool is_seen = battle_reveals(battle, gunner);
    range_plan(battle, view, ROLE_WATER, scene);
    if (is_seen) {
        scene_line(scene, (Point){ship.x + gunner->travelled, ship.y}, ship, ROLE_BAD);
        Item *piece = scene_piece(scene, ship, SHAPE_SHIP,
                                  gunner->status == GUNNER_HIT ? ROLE_FIRE : ROLE_BAD);
        piece->angle_deg = 180;
        piece->is_goal = true;
    }
    range_gauges(battle, view, scene);
    scene_gauge(scene, (Gauge){"flight", N_("Time of flight"), N_("s"), .decimals = 1},
                flight_seconds(battle, view->aim ? view->aim : &last));
    if (is_seen) {
        scene_say(scene, N_("The ship: %.2f km at %.2f°, sailing left at %g m/s."),
                  plane_length(ship), plane_bearing((Point){0, 0}, ship), 1000 * battle->speed);
    } else {
        scene_say(scene, N_("The ship sails left at %g m/s, and the circles move with it."),
                  1000 * battle->speed);
    }
    range_tables(battle, view, &GUN_ELEVATION, &GUN_AZIMUTH, scene);
    if (view->aim) {
        draw_close_up(battle, view, scene);
    }
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    const Battle *battle = state;
    const Gunner *gunner = battle_mover(battle);
    Point ship = gunner->target;
    if (battle->is_hidden && !gun_locate(gunner, &ship)) {
        *move = gun_probe(battle, gunner);
        text_say(why,
                 N_("Put two shells on the bottom edge: their circles cross only once above it."));
        return true;
    }
    *move = lead(battle, ship);
    double seconds = flight_seconds(battle, move);
    text_say(why, N_("The shell will fly for %.0f s, so aim %.2f km ahead of the ship."), seconds,
             seconds * battle->speed);
    return true;
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Battle *battle = state;
    link_store(link, "4", 0);
    link_store(link, "5", battle->reach);
    link_store(link, "6", battle->radius);
    link_store(link, "9", battle->speed);
    return NULL;
}

static void advance(Link *link, void *state, const Move *move) {
    if (move->verb == BATTLE_TARGET) {
        apply(state, move);
        return;
    }
    const Gunner *gunner = battle_mover(state);
    link_store(link, "7", plane_length(gunner->target));
    link_store(link, "8", plane_bearing((Point){0, 0}, gunner->target));
    link_keys(link, "%.8g ↑ %.8g %s С/П", gun_elevation(move),
              field_real(&GUN_AZIMUTH, move->arg[1]), gunner->count ? "В/О" : "БП 72");
    bool is_hit = link_read(link, "X") == SIGN_OF_HIT;
    Point ship = plane_step((Point){0, 0}, link_read(link, "R8"), link_read(link, "R7"));
    record(state, move, ship, link_read(link, is_hit ? "RB" : "X"), is_hit);
}

const Game sea_battle_game = {
    BATTLE_GAME,
    .id = "sea-battle",
    .title = N_("Sea battle"),
    .summary = N_("Lead a moving ship with a shore gun"),
    .help = N_("A ship sails to the left past your shore gun. Choose an elevation and an azimuth "
               "(0° is to the right, 90° is up), or point at the chart. The shell flies the gun's "
               "longest range × sin(2 × elevation). The ship moves on while it is in the air, so "
               "aim ahead by its speed × the time of flight.\n\nYou learn how far from the ship "
               "the shell fell. A miss under 0.1 km is a hit, unless you set another radius. Hit "
               "with as few shells as you can; you lose if the ship gets out of range, or after 20 "
               "shells. For a harder game let the ship start unseen: each miss then puts it on a "
               "circle."),
    .programs = {45},
    .rules = 1,
    .verbs = (const Verb[]){{"fire", NC_("verb", "Fire"), .args = {&GUN_ELEVATION, &GUN_AZIMUTH}},
                            {"target",
                             N_("A ship appears"),
                             {&BATTLE_RANGE, &GUN_AZIMUTH},
                             .is_chance = true,
                             .is_secret = true},
                            {0}},
    .params = (const Field *const[]){&BATTLE_PLAYER_COUNT, &BATTLE_MODES, &BATTLE_HIT_RADIUS,
                                     &GUN_LONG_REACH, &START, &RANGE, &BEARING, &SPEED, NULL},
    .switches = RANGE_SWITCHES,
    .bridges =
        (const Bridge[]){{"45-sea-battle", .is_physics = true, .begin = begin, .advance = advance},
                         {0}},
    .start = start,
    .apply = apply,
    .draw = draw,
    .outcome = battle_outcome,
    .narrow = battle_narrow,
    .chance = chance,
    .conceal = battle_conceal,
    .advise = advise,
    .point = gun_point,
};
