/* What the simulators share. A vehicle gives its equations, its missions, a steering law and its
 * instruments; the kit makes a Game of them: held controls, the clock, the autopilot, the trail,
 * the predicted path, the debrief, and the bridge to a listing. */
#pragma once

#include "games/kit/vehicle/world.h"
#include "rules/definition.h"
#include "rules/link.h"

enum { CONTROLS_MAX = 3, CONSTANTS_MAX = 12, KNOBS = 4, FREE_STEPS = 2000, PARS_TO_LOSE = 5 };

#define GRAVITY 9.81

enum { MISSION_STANDARD, MISSION_HARD, MISSION_FREE, MISSION_COUNT };
/* Every vehicle's parameters begin with these two, and go on from PARAM_OWN. */
enum { PARAM_MISSION, PARAM_SHIFT, PARAM_OWN };
extern const Field VEHICLE_MISSION, VEHICLE_SHIFT;
/* The one switch of the picture: the whole course, or a close view of the craft. */
extern const Field *const VEHICLE_SWITCHES[];
/* How a flight ends. A vehicle numbers its own mishaps from END_OWN. */
enum { END_NONE, END_WON, END_LATE, END_OFF_MAP, END_OWN };

/* How far a control goes, and how far in one step (0 for any). It moves in notches of 1/scale. */
typedef struct {
    double min, max, change, scale;
} Travel;

/* The state of every simulator. As in the book, a speed is a distance per step. */
typedef struct {
    Defined vehicle;
    double param[CONSTANTS_MAX];
    Travel travel[CONTROLS_MAX];
    double control[CONTROLS_MAX];
    Point origin; /* where the zero of a listing's coordinates lies */
    Point at, speed;
    double angle_deg;
    double stock; /* fuel, or mass */
    double time;
    int64_t mission;
    int32_t steps, end;
    int32_t stage;     /* how much of the mission is done */
    int32_t is_listed; /* a listing moves it */
    World world;
} Flight;

/* A vehicle that takes a course has its par and its map in data/courses, and reads Flight.world. */
typedef struct {
    const char *brief; /* marked: what to do, with the figures */
    double par;        /* a time, or the stock left; 0 in free flight */
    double par_time;   /* where the par is no time */
    double length;     /* of the course along x: the start is shifted by a share of it */
    Box goal, bounds;
    const Point *line; /* the ground */
    int line_count;
    struct {
        double from, to, limit;
    } slow; /* a stretch with a speed limit */
} Mission;

/* How the book's listing is driven. Registers that it lacks are NULL. */
typedef struct {
    void (*store)(Link *link, const Flight *flight);       /* the constants */
    const char *start_keys;                                /* they also make the first step */
    const char *controls[CONTROLS_MAX];                    /* "9" */
    const char *x, *y, *speed_x, *speed_y, *angle, *stock; /* "R5" */
    /* Presses the keys of a step, where a listing needs more than that. May be NULL. */
    void (*press)(Link *link, Flight *flight, const char *keys);
} Wiring;

/* The book's programs that move along two axes all keep their place and speed in these. */
#define WIRING_TWO_AXES .x = "R5", .y = "R2", .speed_x = "R6", .speed_y = "R3"

typedef struct {
    const Game *game;
    Mission missions[MISSION_COUNT];
    const char *own_brief;      /* marked: what to do on the user's course, where it takes one */
    const char *const *endings; /* marked sentences, by END_WON and the vehicle's own ends */
    double step_time;           /* 0 where the last control is the length of the step */
    const char *time_unit;
    const char *stock_unit; /* set where the score is the stock left, and not the time */

    void (*start)(Flight *flight);
    /* The equations: one step under `control`. */
    void (*step)(Flight *flight);
    /* The rules of the mission, after a step of ours or of a listing. Returns an end. */
    int (*judge)(Flight *flight, const Flight *before);

    /* A steering law: the controls that it wishes for now, and why, marked. The knobs, each 0…1,
     * set its temper; the autopilot flies `plans` settings ahead and follows the best. */
    const char *(*steer)(const Flight *flight, const double knob[KNOBS], double *wish);
    int plans;

    /* Opens the main map, and draws all but the craft and its paths. */
    void (*scenery)(const Flight *flight, Scene *scene);
    /* Gets the flight with the controls that are being chosen. */
    void (*instruments)(const Flight *flight, Scene *scene);
    const char *plotted[2]; /* ids of gauges */
    Shape shape;
    double size;   /* of the shape; 0 for the usual */
    int foresight; /* the steps of the predicted path */
    /* The rest may be NULL. Where a point of the world lies on the map. */
    Point (*place)(Point at);
    /* How the craft is turned on the map; without it, by `angle_deg`. */
    double (*attitude)(const Flight *flight);
    bool (*is_burning)(const Flight *flight);
    /* Turns the wished controls, which begin as those being chosen, towards a point of the map. */
    void (*point)(const Flight *flight, Point at, double *wish);

    /* Adds a sentence with the size of the miss, after one of the vehicle's own ends. */
    void (*say_miss)(const Flight *flight, Text *out);

    Wiring wiring;
} Vehicle;

static inline const Vehicle *flight_vehicle(const Flight *flight) {
    return flight->vehicle.definition;
}

static inline const Mission *flight_mission(const Flight *flight) {
    return &flight_vehicle(flight)->missions[flight->mission];
}

/* A square that keeps its sign, as drag does. */
static inline double sq(double speed) {
    return speed * fabs(speed);
}

/* For a vehicle's `start`: a control whose range depends on the parameters. */
void flight_set_travel(Flight *flight, int control, double min, double max, double change);
/* Moves the controls towards a wish, as far as they go in one step. */
void flight_set_controls(Flight *flight, const double *wish);
/* Sets the controls so, makes a step and judges it. */
void flight_fly(Flight *flight, const double *wish);
/* The flight after a step with the controls as they stand; one that is over stays as it is. */
Flight flight_next(const Flight *flight);
/* Takes the controls from a move, and gives them as one. */
void flight_take_move(Flight *flight, const Move *move);
Move flight_move(const Flight *flight);
/* The time at which the mission is lost; 0 in free flight. */
double flight_deadline(const Flight *flight);
/* Counts the step that led from `before`, and judges it. */
void flight_conclude(Flight *flight, const Flight *before);

/* For say_miss: a speed against its limit, and how far along x the mission's goal was missed. */
void flight_say_too_fast(Text *out, double speed, double limit, const char *unit);
void flight_say_off_goal(Text *out, const Flight *flight);

/* An arrow as long as the way made in so many steps. */
void flight_draw_velocity(Scene *scene, const Flight *flight, double steps);
/* The coordinates, as the gauges `x` and `y` that only the CSV and the audit see. */
void flight_gauge_position(Scene *scene, const Flight *flight, const char *unit);

/* Sets the knobs that the autopilot would fly by from here, and tells whether they win. */
bool autopilot_plan(const Flight *flight, double knob[KNOBS]);
/* The time that this plan takes to win; 0 if it does not. */
double autopilot_time(const Flight *flight);
/* One step by the vehicle's steering law. */
void autopilot_fly(Flight *flight, const double knob[KNOBS]);
/* The speed at which to close a distance: what `braking` can take off on the way, easing to `gain`
 * times the distance at the end. It has the sign of the distance. */
double autopilot_closing(double distance, double braking, double gain);

static inline double autopilot_knob(double knob, double low, double high) {
    return low + knob * (high - low);
}

/* The hooks of a Game and of its Bridge. */
bool vehicle_start(const Vehicle *vehicle, void *state, const Setup *setup);
/* The same for a vehicle that takes a course. The user's stands in for the mission. */
bool vehicle_start_course(const Vehicle *vehicle, void *state, const Setup *setup, Error *error);
int vehicle_turn(const void *state);
Outcome vehicle_outcome(const void *state, int seat);
void vehicle_verdict(const void *state, Text *out);
void vehicle_narrow(const void *state, int verb, int index, Field *field);
void vehicle_apply(void *state, const Move *move);
void vehicle_point(const void *state, Point at, Move *move);
bool vehicle_advise(const void *state, Rng *rng, Move *move, Text *why);
void vehicle_draw(const void *state, const View *view, Scene *scene);
const char *vehicle_begin(Link *link, const void *state, int seat);
void vehicle_advance(Link *link, void *state, const Move *move);

/* The members that are the same in every simulator's Game. */
#define VEHICLE_GAME                                                                               \
    .chapter = CHAPTER_SIMULATORS, .is_stepped = true, .size = sizeof(Flight), .max_seats = 1,     \
    .turn = vehicle_turn, .apply = vehicle_apply, .draw = vehicle_draw,                            \
    .outcome = vehicle_outcome, .verdict = vehicle_verdict, .advise = vehicle_advise
#define VEHICLE_BRIDGE .is_physics = true, .begin = vehicle_begin, .advance = vehicle_advance
