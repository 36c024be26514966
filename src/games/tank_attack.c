/* Artillery against a target that drives at the gun. */
#include "games/kit/battle/range_picture.h"

enum { MODE_RETURN_FIRE = MODE_DUEL + 1 };
enum { GUN_SEAT, TANK_SEAT };

static const Field MODES = {
    "mode", NC_("battle", "Contest"),
    .choices = (const Choice[]){{"practice", N_("the fewest shots win")},
                                {"duel", N_("the first hit wins")},
                                {"return-fire", N_("a second player fires from the tank")},
                                {0}}};
static const Field SPEED = {"speed", N_("Speed"), N_("km"), .decimals = 3, .min = 1, .max = 5000};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    Battle *battle = state;
    gun_start(battle, setup, 3);
    battle->is_shared = battle->mode == MODE_RETURN_FIRE;
    battle->count = battle->is_shared ? 2 : battle->count;
    return true;
}

static Move chance(const void *state, Rng *rng) {
    int64_t range = gun_draw_range(state, rng, 0.5, 0.9);
    return (Move){BATTLE_TARGET, {range, gun_draw_range(state, rng, 0.03, 0.08)}};
}

/* The tank is now at `range`. Gun and tank that fire at each other each count its advance. */
static void record(Battle *battle, const Move *move, double range, double miss, bool is_hit) {
    Gunner *gunner = battle_take_turn(battle);
    gunner->target.x = range;
    battle_record(battle, move, gun_crater(battle, move), miss, is_hit);
    if (range <= 0) {
        gunner_give_up(gunner, GUNNER_OVERRUN);
    }
}

static void apply(void *state, const Move *move) {
    Battle *battle = state;
    if (move->verb == BATTLE_TARGET) {
        do {
            battle_place(battle, (Point){field_real(&BATTLE_RANGE, move->arg[0]), 0})->speed =
                field_real(&SPEED, move->arg[1]);
        } while (battle->is_shared && battle->placed < battle->count);
        return;
    }
    const Gunner *gunner = battle_mover(battle);
    double range = gunner->target.x - gunner->speed, miss = gun_crater(battle, move).x - range;
    record(battle, move, range, miss, fabs(miss) < battle->radius);
}

static Outcome outcome(const void *state, int seat) {
    const Battle *battle = state;
    bool has_overrun = battle->is_shared && battle->gunners[GUN_SEAT].status == GUNNER_OVERRUN;
    return has_overrun && seat == TANK_SEAT ? OUTCOME_WIN : battle_outcome(battle, seat);
}

static double range_at(const Shot *shot) {
    return shot->crater.x - shot->miss;
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Battle *battle = state;
    const Gunner *gunner = range_shown(battle, view);
    bool is_in_tank = battle->is_shared && gunner == &battle->gunners[TANK_SEAT];
    range_side_view(battle, view, is_in_tank ? SHAPE_TANK_SIDE : SHAPE_GUN_SIDE, scene);
    for (int i = 0; i < gunner->count && (!battle->is_shared || view->seat >= 0); i++) {
        Point at = {range_at(&gunner->shots[i]), 0.015 * battle->reach};
        if (i < gunner->count - 1) {
            scene_label(scene, (Point){at.x, -0.03 * battle->reach}, ROLE_INK, "%d", i + 1);
        } else {
            scene_piece(scene, at, is_in_tank ? SHAPE_GUN_SIDE : SHAPE_TANK_SIDE,
                        gunner->status == GUNNER_HIT ? ROLE_FIRE : ROLE_BAD)
                ->angle_deg = 180;
        }
    }
    range_gauges(battle, view, scene);
    range_tables(battle, view, &GUN_ELEVATION, NULL, scene);
    range_ruler(battle, view, scene);
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    const Battle *battle = state;
    const Gunner *gunner = battle_mover(battle);
    double range =
        gunner->count ? range_at(&gunner->shots[gunner->count - 1]) : 0.7 * battle->reach;
    double speed = 0.055 * battle->reach;
    if (gunner->count >= 2) {
        speed = range_at(&gunner->shots[gunner->count - 2]) - range;
        text_say(why, N_("The range was last %.2f km, and it closes by %.2f km a shot: aim ahead."),
                 range, speed);
    } else {
        text_say(why, N_("Two misses will tell the range and the speed. Until then, aim at the "
                         "likeliest place."));
    }
    *move = gun_lay(battle, (Point){range > speed ? range - speed : 0, 0});
    return true;
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Battle *battle = state;
    link_store(link, "4", 0);
    link_store(link, "8", battle->radius);
    link_store(link, "9", battle->reach);
    return NULL;
}

static void advance(Link *link, void *state, const Move *move) {
    if (move->verb == BATTLE_TARGET) {
        apply(state, move);
        return;
    }
    const Gunner *gunner = battle_mover(state);
    link_store(link, "7", gunner->target.x);
    link_store(link, "6", gunner->speed);
    link_keys(link, "%.8g", gun_elevation(move));
    double range = gunner->target.x - gunner->speed;
    bool is_hit = gun_fire_listing(link, state, gun_crater(state, move).x - range);
    record(state, move, link_read(link, "R7"), link_read(link, is_hit ? "R5" : "X"), is_hit);
}

const Game tank_attack_game = {
    BATTLE_GAME,
    .id = "tank-attack",
    .title = N_("Tank attack"),
    .summary = N_("Stop the tank before it reaches your gun"),
    .help =
        N_("A tank that you cannot see is driving at your gun. It comes the same distance "
           "nearer while each shell is in the air. Choose the elevation, or point at the "
           "ground: the shell flies the gun's longest range × sin(2 × elevation). After each "
           "shot you learn the miss, negative if short, and so where the tank was.\n\nA miss "
           "under 0.1 km is a hit, unless you set another radius. Hit with as few shells as you "
           "can; you lose if the tank reaches the gun, or after 20 shells. Each player has a "
           "tank of their own to stop; or a second player sits in the tank and fires back, and "
           "the first hit wins."),
    .programs = {43},
    .rules = 1,
    .verbs = (const Verb[]){{"fire", NC_("verb", "Fire"), .args = {&GUN_ELEVATION}},
                            {"target",
                             N_("A tank sets out"),
                             {&BATTLE_RANGE, &SPEED},
                             .is_chance = true,
                             .is_secret = true},
                            {0}},
    .params = (const Field *const[]){&BATTLE_PLAYER_COUNT, &MODES, &BATTLE_HIT_RADIUS,
                                     &GUN_SHORT_REACH, NULL},
    .bridges =
        (const Bridge[]){{"43-tank-attack", .is_physics = true, .begin = begin, .advance = advance},
                         {0}},
    .start = start,
    .apply = apply,
    .draw = draw,
    .outcome = outcome,
    .narrow = battle_narrow,
    .chance = chance,
    .conceal = battle_conceal,
    .advise = advise,
    .point = gun_point_along,
};
