/* Shots in turn, each player at a target of their own: whose turn it is, and who has won. Lengths
 * are km, and the gun stands at (0, 0). */
#pragma once

#include "games/kit/plane.h"
#include "rules/link.h"

enum { SHOTS_MAX = 20 };

/* Every battle has these verbs first, and begins its parameters with these. */
enum { BATTLE_FIRE, BATTLE_TARGET };
enum { BATTLE_PLAYERS, BATTLE_MODE, BATTLE_RADIUS, BATTLE_OWN_PARAMS };
enum { MODE_PRACTICE, MODE_DUEL };
extern const Field BATTLE_PLAYER_COUNT, BATTLE_MODES, BATTLE_HIT_RADIUS;
extern const Field BATTLE_RANGE; /* of a target that chance draws */

typedef enum {
    GUNNER_FIRING,
    GUNNER_HIT,
    GUNNER_SPENT,
    GUNNER_OVERRUN,
    GUNNER_ESCAPED
} GunnerStatus;

typedef struct {
    int64_t arg[2];
    Point crater;
    double miss;
    double travelled; /* by a ship, from its start to the end of this shot */
} Shot;

typedef struct {
    Point target;      /* where it is now */
    double speed;      /* a tank's, in km a shot */
    double course_deg; /* a ship's that is to be torpedoed */
    double travelled;
    int32_t count, status;
    Shot shots[SHOTS_MAX];
} Gunner;

typedef struct {
    Gunner gunners[SEATS_MAX];
    double reach, radius; /* the gun's longest range; a miss under the radius is a hit */
    double speed;         /* a ship's: km/s, or as a share of a torpedo's */
    int32_t count, shots_each, par, mode, last_mover;
    int32_t placed;      /* targets; chance places the rest before the first shot */
    int32_t is_hidden;   /* the targets are secret */
    int32_t is_rough;    /* a miss is told only as short or over */
    int32_t is_shared;   /* all fire at one range, so the misses of others are secret too */
    int32_t has_azimuth; /* a miss is a distance on a plane, and has no sign */
    int32_t by_clock;    /* a time of day places the target */
} Battle;

void battle_start(Battle *battle, const Setup *setup, int par);
/* The gunner whose target is to be placed next. */
Gunner *battle_place(Battle *battle, Point target);
/* The gunner whose turn it is; when there is none, the one who fired last. */
const Gunner *battle_mover(const Battle *battle);
/* The same, to be changed by a shot. */
Gunner *battle_take_turn(Battle *battle);
/* Records that gunner's shot. */
void battle_record(Battle *battle, const Move *move, Point crater, double miss, bool is_hit);
/* Ends a gunner's part for this reason, unless the last shot was a hit. */
void gunner_give_up(Gunner *gunner, GunnerStatus reason);
/* Whether the gunner's target may be shown. */
bool battle_reveals(const Battle *battle, const Gunner *gunner);

/* Hooks of a Game whose state is a Battle. */
int battle_turn(const void *state);
int battle_seats(const void *state);
Outcome battle_outcome(const void *state, int seat);
void battle_verdict(const void *state, Text *out);
void battle_setback(const void *before, const void *after, int seat, Text *out);
void battle_narrow(const void *state, int verb, int index, Field *field);
void battle_conceal(void *state, int seat);

/* The members that are the same in every battle's Game. */
#define BATTLE_GAME                                                                                \
    .chapter = CHAPTER_BATTLES, .size = sizeof(Battle), .max_seats = SEATS_MAX,                    \
    .turn = battle_turn, .seats = battle_seats, .verdict = battle_verdict,                         \
    .setback = battle_setback
