/* One gun, and a fixed target at a hidden range. */
#include "games/kit/battle/range_picture.h"

enum { SPOTTER = GUN_OWN_PARAMS };

/* The target's range, as shares of the gun's. */
#define NEAREST 0.2
#define FARTHEST 0.95

static const Field REPORTS = {
    "spotter", N_("The spotter reports"),
    .choices =
        (const Choice[]){{"exact", N_("the miss")}, {"rough", N_("only short or over")}, {0}}};

static bool start(void *state, const Setup *setup, Error *error) {
    (void)error;
    Battle *battle = state;
    gun_start(battle, setup, 2);
    battle->is_rough = (int32_t)setup->param[SPOTTER];
    double places = (FARTHEST - NEAREST) * battle->reach / (2 * battle->radius);
    while (battle->is_rough && (1 << battle->par) - 1 < places) {
        battle->par++;
    }
    return true;
}

static Move chance(const void *state, Rng *rng) {
    return (Move){BATTLE_TARGET, {gun_draw_range(state, rng, NEAREST, FARTHEST)}};
}

static void apply(void *state, const Move *move) {
    Battle *battle = state;
    if (move->verb == BATTLE_TARGET) {
        battle_place(battle, (Point){field_real(&BATTLE_RANGE, move->arg[0]), 0});
        return;
    }
    Point crater = gun_crater(battle, move);
    double miss = crater.x - battle_take_turn(battle)->target.x;
    battle_record(battle, move, crater, miss, fabs(miss) < battle->radius);
}

/* The ranges at which the target can still be. */
static Box bracket(const Battle *battle, const Gunner *gunner) {
    double low = NEAREST * battle->reach, high = FARTHEST * battle->reach;
    for (const Shot *shot = gunner->shots; shot < gunner->shots + gunner->count; shot++) {
        if (!battle->is_rough) {
            low = high = shot->crater.x - shot->miss;
        } else if (shot->miss < 0) {
            low = fmax(low, shot->crater.x + battle->radius);
        } else {
            high = fmin(high, shot->crater.x - battle->radius);
        }
    }
    return (Box){{low, -0.03 * battle->reach}, {high, 0}};
}

static void draw(const void *state, const View *view, Scene *scene) {
    const Battle *battle = state;
    const Gunner *gunner = range_shown(battle, view);
    range_side_view(battle, view, SHAPE_GUN_SIDE, scene);
    if (battle_reveals(battle, gunner)) {
        scene_piece(scene, (Point){gunner->target.x, 0.03 * battle->reach}, SHAPE_FLAG, ROLE_BAD);
    } else if (battle->is_rough || gunner->count == 0) {
        scene_box(scene, bracket(battle, gunner), ROLE_BAD);
    }
    range_gauges(battle, view, scene);
    range_tables(battle, view, &GUN_ELEVATION, NULL, scene);
    range_ruler(battle, view, scene);
}

static bool advise(const void *state, Rng *rng, Move *move, Text *why) {
    (void)rng;
    const Battle *battle = state;
    Box box = bracket(battle, battle_mover(battle));
    *move = gun_lay(battle, (Point){(box.low.x + box.high.x) / 2, 0});
    if (box.low.x == box.high.x) {
        text_say(why, N_("The shell's range less its miss puts the target at %.2f km."), box.low.x);
    } else {
        text_say(why, N_("The target is between %.2f and %.2f km: fire at the middle."), box.low.x,
                 box.high.x);
    }
    return true;
}

static const char *begin(Link *link, const void *state, int seat) {
    (void)seat;
    const Battle *battle = state;
    link_store(link, "4", 0);
    link_store(link, "8", battle->reach);
    link_store(link, "9", battle->radius);
    return battle->is_rough ? N_("the listing always shows the exact miss") : NULL;
}

static void advance(Link *link, void *state, const Move *move) {
    if (move->verb == BATTLE_TARGET) {
        apply(state, move);
        return;
    }
    double range = battle_take_turn(state)->target.x;
    link_store(link, "7", range);
    link_keys(link, "%.8g", gun_elevation(move));
    bool is_hit = gun_fire_listing(link, state, gun_crater(state, move).x - range);
    battle_record(state, move, gun_crater(state, move), link_read(link, is_hit ? "R5" : "X"),
                  is_hit);
}

const Game artillery_game = {
    BATTLE_GAME,
    .id = "artillery",
    .title = N_("Artillery"),
    .summary = N_("Find the range of a target that you cannot see"),
    .help = N_("A target is hidden somewhere down the range. Choose the gun's elevation, or point "
               "at the ground: the shell flies the gun's longest range × sin(2 × elevation), so "
               "45° carries farthest. After each shot you learn the miss: negative if the shell "
               "fell short, positive if it went over. A miss under 0.1 km is a hit, unless you set "
               "another radius.\n\nHit with as few shells as you can; you have 20. For a longer "
               "hunt, let the spotter report only short or over. Each player has a target of their "
               "own."),
    .programs = {42},
    .rules = 1,
    .verbs = (const Verb[]){{"fire", NC_("verb", "Fire"), .args = {&GUN_ELEVATION}},
                            {"target",
                             N_("A target is hidden"),
                             {&BATTLE_RANGE},
                             .is_chance = true,
                             .is_secret = true},
                            {0}},
    .params = (const Field *const[]){&BATTLE_PLAYER_COUNT, &BATTLE_MODES, &BATTLE_HIT_RADIUS,
                                     &GUN_SHORT_REACH, &REPORTS, NULL},
    .bridges =
        (const Bridge[]){{"42-artillery", .is_physics = true, .begin = begin, .advance = advance},
                         {0}},
    .start = start,
    .apply = apply,
    .draw = draw,
    .outcome = battle_outcome,
    .narrow = battle_narrow,
    .chance = chance,
    .conceal = battle_conceal,
    .advise = advise,
    .point = gun_point_along,
};
