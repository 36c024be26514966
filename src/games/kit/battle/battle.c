#include "games/kit/battle/battle.h"

#include "games/kit/score.h"

const Field BATTLE_PLAYER_COUNT = {"players", N_("Players"), .min = 1, .max = SEATS_MAX,
                                   .initial = 1};
const Field BATTLE_MODES = {"mode", NC_("battle", "Contest"),
                            .choices = (const Choice[]){{"practice", N_("the fewest shots win")},
                                                        {"duel", N_("the first hit wins")},
                                                        {0}}};
const Field BATTLE_HIT_RADIUS = {
    "radius",      N_("A hit is a miss under"), N_("km"), .decimals = 2, .min = 3, .max = 100,
    .initial = 10, .is_advanced = true};
const Field BATTLE_RANGE = {"range",       NC_("gun", "Range"), N_("km"),
                            .decimals = 3, .min = 100,          .max = 50000};

void battle_start(Battle *battle, const Setup *setup, int par) {
    battle->count = (int32_t)setup->param[BATTLE_PLAYERS];
    battle->mode = (int32_t)setup->param[BATTLE_MODE];
    battle->radius = field_real(&BATTLE_HIT_RADIUS, setup->param[BATTLE_RADIUS]);
    battle->shots_each = SHOTS_MAX;
    battle->par = par;
}

Gunner *battle_place(Battle *battle, Point target) {
    Gunner *gunner = &battle->gunners[battle->placed++];
    gunner->target = target;
    return gunner;
}

/* The fewest shots that any hit took; past SHOTS_MAX if there is none. */
static int fewest_shots(const Battle *battle, int *equals) {
    int fewest = SHOTS_MAX + 1;
    *equals = 0;
    for (const Gunner *gunner = battle->gunners; gunner < battle->gunners + battle->count;
         gunner++) {
        if (gunner->status == GUNNER_HIT && gunner->count <= fewest) {
            *equals = gunner->count < fewest ? 1 : *equals + 1;
            fewest = gunner->count;
        }
    }
    return fewest;
}

/* A duel ends with the round of the first hit, so that it is no gain to fire first. */
int battle_turn(const void *state) {
    const Battle *battle = state;
    if (battle->placed < battle->count) {
        return TURN_CHANCE;
    }
    int next = TURN_OVER, equals;
    int fewest = battle->mode == MODE_PRACTICE ? SHOTS_MAX : fewest_shots(battle, &equals);
    for (int seat = 0; seat < battle->count; seat++) {
        const Gunner *gunner = &battle->gunners[seat];
        if (gunner->status == GUNNER_FIRING && gunner->count < fewest) {
            fewest = gunner->count;
            next = seat;
        }
    }
    return next;
}

int battle_seats(const void *state) {
    return ((const Battle *)state)->count;
}

const Gunner *battle_mover(const Battle *battle) {
    int seat = battle_turn(battle);
    return &battle->gunners[seat < 0 ? battle->last_mover : seat];
}

Gunner *battle_take_turn(Battle *battle) {
    battle->last_mover = battle_turn(battle);
    return &battle->gunners[battle->last_mover];
}

void battle_record(Battle *battle, const Move *move, Point crater, double miss, bool is_hit) {
    Gunner *gunner = &battle->gunners[battle->last_mover];
    gunner->shots[gunner->count++] =
        (Shot){{move->arg[0], move->arg[1]}, crater, miss, gunner->travelled};
    gunner->status = is_hit                                ? GUNNER_HIT
                     : gunner->count == battle->shots_each ? GUNNER_SPENT
                                                           : GUNNER_FIRING;
}

void gunner_give_up(Gunner *gunner, GunnerStatus reason) {
    if (gunner->status != GUNNER_HIT) {
        gunner->status = reason;
    }
}

Outcome battle_outcome(const void *state, int seat) {
    const Gunner *gunner = &((const Battle *)state)->gunners[seat];
    int equals, fewest = fewest_shots(state, &equals);
    if (gunner->status != GUNNER_HIT || gunner->count > fewest) {
        return OUTCOME_LOSS;
    }
    return equals > 1 ? OUTCOME_DRAW : OUTCOME_WIN;
}

static void say_nearest(const Battle *battle, Text *out) {
    double least = INFINITY;
    for (int seat = 0; seat < battle->count; seat++) {
        for (int i = 0; i < battle->gunners[seat].count; i++) {
            least = fmin(least, fabs(battle->gunners[seat].shots[i].miss));
        }
    }
    text_add_char(out, ' ');
    text_say(out, N_("The nearest miss was %.2f km; a hit is under %g."), least, battle->radius);
}

void battle_setback(const void *before, const void *after, int seat, Text *out) {
    (void)before;
    const Battle *battle = after;
    const Gunner *gunner = &battle->gunners[seat];
    if (gunner->status == GUNNER_HIT) {
        return;
    }
    const Shot *shot = &gunner->shots[gunner->count - 1];
    if (battle->is_rough) {
        text_say(out, shot->miss < 0 ? N_("The shell fell short.") : N_("The shell went over."));
    } else if (battle->reach == 0) {
        text_say(out,
                 shot->miss < 0 ? N_("The torpedo passed %.2f km astern.")
                                : N_("The torpedo passed %.2f km ahead of the bow."),
                 fabs(shot->miss));
    } else if (battle->has_azimuth) {
        text_say(out, N_("The shell missed by %.2f km."), shot->miss);
    } else {
        text_say(out,
                 shot->miss < 0 ? N_("The shell flew %.2f km, and fell %.2f km short.")
                                : N_("The shell flew %.2f km, and went %.2f km over."),
                 shot->crater.x, fabs(shot->miss));
    }
}

void battle_verdict(const void *state, Text *out) {
    const Battle *battle = state;
    int equals, fewest = fewest_shots(battle, &equals);
    GunnerStatus status = battle->gunners[0].status;
    if (equals == 0) {
        text_say(out, status == GUNNER_OVERRUN   ? N_("The tank has overrun the gun.")
                      : status == GUNNER_ESCAPED ? N_("The ship has sailed out of range.")
                                                 : N_("Every shot is spent, and none has hit."));
        say_nearest(battle, out);
        return;
    }
    text_say(out, N_("A hit with shot %d; the par is %d."), fewest, battle->par);
    score_praise(out, battle->par - fewest);
}

void battle_narrow(const void *state, int verb, int index, Field *field) {
    const Gunner *gunner = battle_mover(state);
    if (verb == BATTLE_FIRE && gunner->count > 0) {
        field->initial = gunner->shots[gunner->count - 1].arg[index];
    }
}

bool battle_reveals(const Battle *battle, const Gunner *gunner) {
    return !battle->is_hidden || battle_turn(battle) == TURN_OVER ||
           (gunner->status != GUNNER_FIRING && !battle->is_shared);
}

void battle_conceal(void *state, int seat) {
    Battle *battle = state;
    for (int owner = 0; owner < battle->count; owner++) {
        Gunner *gunner = &battle->gunners[owner];
        if (battle_reveals(battle, gunner)) {
            continue;
        }
        gunner->target = (Point){0, 0};
        gunner->speed = 0;
        for (Shot *shot = gunner->shots; shot < gunner->shots + gunner->count; shot++) {
            if (battle->is_shared && owner != seat) {
                shot->miss = 0;
            } else if (battle->is_rough) {
                shot->miss = shot->miss < 0 ? -1 : 1;
            }
        }
    }
}
