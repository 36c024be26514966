/* A target hidden in range and azimuth. A shot tells only how far from it the shell fell. */
#include "games/kit/battle/range_picture.h"

enum { CLOCK = BATTLE_TARGET + 1 };
enum { PLACING = GUN_OWN_PARAMS };
enum { CLOCK_RANGE_MAX = 28 };

static const Field PLACE = {
    "target", N_("The target is placed"),
    .choices = (const Choice[]){
        {"anywhere", N_("anywhere")}, {"clock", N_("by a time of day, as in the book")}, {0}}};
static const Field HOUR = {"hour", N_("Hours"), .max = 23};
static const Field MINUTE = {"minute", N_("Minutes"), .max = 59};

static bool start(void *state, const Setup *setup, Error *error) {
    Battle *battle = state;
    gun_start(battle, setup, 4);
    battle->has_azimuth = true;
    battle->by_clock = (int32_t)setup->param[PLACING];
    return !battle->by_clock || battle->reach >= CLOCK_RANGE_MAX ||
           fail(error, 0, N_("a target placed by the clock needs a reach of at least %d km"),
                CLOCK_RANGE_MAX);
}

static Move chance(const void *state, Rng *rng) {
    if (((const Battle *)state)->by_clock) {
        int64_t hour = rng_between(rng, 0, HOUR.max);
        return (Move){CLOCK, {hour, rng_between(rng, 0, MINUTE.max)}};
    }
    int64_t range = gun_draw_range(state, rng, 5.0 / 30, 28.0 / 30);
    return (Move){BATTLE_TARGET, {range, field_nearest(&GUN_AZIMUTH, 180 * rng_unit(rng))}};
}

static void place(Battle *battle, double range, double azimuth_deg) {
    battle_place(battle, plane_step((Point){0, 0}, azimuth_deg, range));
}

static void apply(void *state, const Move *move) {
    Battle *battle = state;
    if (move->verb == CLOCK) {
        double sum = (double)(move->arg[0] + move->arg[1]);
        place(battle, sum / (double)(move->arg[1] + 1) + 5, 2 * sum);
    } else if (move->verb == BATTLE_TARGET) {
        place(battle, field_real(&BATTLE_RANGE, move->arg[0]),
              field_real(&GUN_AZIMUTH, move->arg[1]));
    } else {
        Point crater = gun_crater(battle, move);
        double miss = plane_distance(crater, battle_take_turn(battle)->target);
        battle_record(battle, move, crater, miss, miss < battle->radius);
    }
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Battle *battle = state;
    const Gunner *gunner = range_shown(battle, view);
    range_plan(battle, view, ROLE_LAND, scene);
    if (battle_reveals(battle, gunner)) {
        scene_piece(scene, gunner->target, SHAPE_FLAG, ROLE_BAD);
    }
    range_gauges(battle, view, scene);
    range_tables(battle, view, &GUN_ELEVATION, &GUN_AZIMUTH, scene);
    if (view->aim) {
        Point aim = gun_crater(battle, view->aim), target;
        bool is_found = range_find_target(battle, gunner, &target);
        range_close_up(battle, aim, is_found ? &target : NULL, ROLE_LAND, scene);
        range_draw_shots(battle, gunner, scene);
        range_draw_aim(battle, aim, scene);
    }
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    Point at = {0, 0};
    if (gun_locate(battle_mover(state), &at)) {
        *move = gun_lay(state, at);
        text_say(why, N_("The circles cross at the range %.2f km and the azimuth %.1f°."),
                 plane_length(at), plane_bearing((Point){0, 0}, at));
    } else {
        *move = gun_probe(state, battle_mover(state));
        text_say(why,
                 N_("Put two shells on the bottom edge: their circles cross only once above it."));
    }
    return true;
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Battle *battle = state;
    link_store(link, "4", 0);
    link_store(link, "7", battle->reach);
    link_store(link, "1", battle->radius);
    return NULL;
}

static void advance(Link *link, void *state, const Move *move) {
    if (move->verb == CLOCK) {
        link_keys(link, "%d ↑ %d БП 36 С/П", (int)move->arg[0], (int)move->arg[1]);
        place(state, link_read(link, "R5"), link_read(link, "R6"));
    } else if (move->verb == BATTLE_TARGET) {
        apply(state, move);
    } else {
        Point target = battle_take_turn(state)->target, crater = gun_crater(state, move);
        link_store(link, "5", plane_length(target));
        link_store(link, "6", plane_bearing((Point){0, 0}, target));
        link_store(link, "2", 0); /* a square that rounds below 0 fails before R2 is set */
        link_keys(link, "%.8g ↑ %.8g", gun_elevation(move), field_real(&GUN_AZIMUTH, move->arg[1]));
        bool is_hit = gun_fire_listing(link, state, plane_distance(crater, target));
        battle_record(state, move, crater, link_read(link, is_hit ? "R2" : "X"), is_hit);
    }
}

const Game artillery_duel_game = {
    BATTLE_GAME,
    .id = "artillery-duel",
    .title = N_("Artillery duel"),
    .summary = N_("Each miss draws a circle: find where they cross"),
    .help = N_("A target is hidden on the plain, at an azimuth of 0° to 180° from your gun: 0° is "
               "to the right, 90° is up. Choose an elevation and an azimuth, or point at the map. "
               "The shell flies the gun's longest range × sin(2 × elevation).\n\nYou learn only "
               "how far from the target it fell, so the target lies on the circle drawn round the "
               "crater. Aim where the circles cross. A miss under 0.1 km is a hit, unless you set "
               "another radius. Hit with as few shells as you can; you have 20. Each player has a "
               "target of their own."),
    .programs = {44},
    .rules = 1,
    .verbs = (const Verb[]){{"fire", NC_("verb", "Fire"), .args = {&GUN_ELEVATION, &GUN_AZIMUTH}},
                            {"target",
                             N_("A target is hidden"),
                             {&BATTLE_RANGE, &GUN_AZIMUTH},
                             .is_chance = true,
                             .is_secret = true},
                            {"clock",
                             N_("A target is hidden"),
                             {&HOUR, &MINUTE},
                             .is_chance = true,
                             .is_secret = true},
                            {0}},
    .params = (const Field *const[]){&BATTLE_PLAYER_COUNT, &BATTLE_MODES, &BATTLE_HIT_RADIUS,
                                     &GUN_LONG_REACH, &PLACE, NULL},
    .bridges =
        (const Bridge[]){
            {"44-artillery-duel", .is_physics = true, .begin = begin, .advance = advance}, {0}},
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
