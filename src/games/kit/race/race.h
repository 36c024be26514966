/* A race of steps over a course: whose turn it is, what a step meets, and who has won. */
#pragma once

#include "games/kit/race/course.h"
#include "rules/link.h"

/* A racer who has not finished in so many moves is out. Those lost in the ice do not count. */
enum { RACE_MOVES_MAX = 100 };

/* Every such race begins its parameters with these. */
enum { RACE_COURSE, RACE_PLAYERS, RACE_TOGETHER, RACE_OWN_PARAMS };
extern const Field RACE_PLAYER_COUNT, RACE_ABREAST, RACE_ONE_BY_ONE;
/* The first argument of every move. */
extern const Field RACE_HEADING;

typedef enum { RACER_RUNNING, RACER_FINISHED, RACER_OUT } RacerStatus;

/* What went wrong with a move. */
typedef enum {
    MISHAP_NONE,
    MISHAP_OBSTACLE,
    MISHAP_EDGE,
    MISHAP_ICE,
    MISHAP_RIDGE,
    MISHAP_CORRIDOR,
    MISHAP_GROUND,
    MISHAP_LANDING,
} Mishap;

typedef struct {
    Point at;
    Point tried;      /* where the last move was to end */
    double height;    /* of a plane */
    double swept_deg; /* clockwise about the centre of a ring */
    int64_t held[3];  /* the arguments of the last move */
    int32_t moves, icebound, goals, status, mishap, mishaps;
} Racer;

typedef struct {
    Course course;
    Racer racers[SEATS_MAX];
    int32_t count, is_together;
    int32_t can_slow;   /* a move may be shorter than the step */
    int32_t last_mover; /* a seat */
} Race;

/* How one kind of racer moves and looks. */
typedef struct {
    /* Where a move would end if nothing were in the way. */
    Point (*target)(const Race *race, const Racer *racer, const Move *move);
    /* The move that goes as far as it can on a heading; with `can_slow`, at most `length`. */
    Move (*steer)(const Race *race, const Racer *racer, double heading_deg, double length);
    /* May be NULL: the moves that a straight leg takes, where that depends on its direction. */
    double (*leg_moves)(const Course *course, Point from, Point to);

    Shape shape;
    Role ground, obstacle, zone;
    const char *unit;     /* marked, or "" */
    const char *strategy; /* marked; it opens a hint */
} Craft;

/* Loads the course, and puts the racers on the start, facing the first goal. */
bool race_start(Race *race, CourseKind kind, const Field *courses, const Setup *setup,
                Error *error);
/* Whether a move of this course is a minute. */
bool race_is_timed(const Course *course);

/* The racer whose turn it is; when it is over, the one who moved last. */
const Racer *race_mover(const Race *race);
/* The goal that a racer is making for; at the end, the finish. */
const Goal *race_goal(const Course *course, const Racer *racer);
double race_heading(const Move *move);

/* The `target` and `steer` of a Craft whose every move is one whole step on a heading. */
Point race_step_target(const Race *race, const Racer *racer, const Move *move);
Move race_step_steer(const Race *race, const Racer *racer, double heading_deg, double length);

/* What a step would meet. `margin` widens the obstacles. */
Mishap race_judge(const Course *course, Point from, Point to, double margin);
/* Counts a move that was to end at `to`: the racer gets there unless there was a mishap. */
void racer_advance(const Course *course, Racer *racer, Point to, Mishap mishap);
/* Hands out the mover to be changed, with the move's controls held. */
Racer *race_take_turn(Race *race, const Move *move);
/* The whole of a plain move, of which the end is known. */
void race_move_to(Race *race, const Move *move, Point to);

/* Types the mover's place into two registers; and reads the place from X and Y. */
void race_store_place(Link *link, const Race *race, const char *x_register, const char *y_register);
Point race_read_place(Link *link);

/* Hooks of a Game whose state begins with a Race. */
int race_turn(const void *state);
int race_seats(const void *state);
Outcome race_outcome(const void *state, int seat);
void race_verdict(const void *state, Text *out);
void race_setback(const void *before, const void *after, int seat, Text *out);
void race_narrow(const void *state, int verb, int index, Field *field);

/* The members that are the same in every such Game. */
#define RACE_GAME                                                                                  \
    .chapter = CHAPTER_RACES, .is_stepped = true, .data_kind = N_("course"), .seats = race_seats,  \
    .outcome = race_outcome

/* Whether the racer is to blame and can go on. The ice is only bad luck. */
static inline bool mishap_is_setback(Mishap mishap) {
    return mishap == MISHAP_OBSTACLE || mishap == MISHAP_EDGE;
}

/* Marked: a whole sentence. */
const char *mishap_text(const Course *course, Mishap mishap);
