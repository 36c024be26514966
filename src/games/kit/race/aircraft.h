/* The rules of flight, and its autopilot. Lengths are km, and a move is a minute. */
#pragma once

#include "games/kit/race/race.h"

enum { AIRCRAFT_HEADING, AIRCRAFT_CLIMB, AIRCRAFT_DISTANCE }; /* the arguments of a move */
extern const Field AIRCRAFT_CLIMB_FIELD, AIRCRAFT_DISTANCE_FIELD;

#define AIRCRAFT_SLOWEST 2.0
#define AIRCRAFT_FASTEST 10.0
#define AIRCRAFT_TOUCH 0.05      /* a move that ends no higher than this is on the ground */
#define AIRCRAFT_LANDING_DEG 5.0 /* the steepest and the most askew that a landing may be */

typedef struct {
    Point at;
    double height;
} Airborne;

/* What a control may be set to in the next move. A heading's range may pass 0 or 360. */
Field aircraft_control(const Course *course, const Racer *racer, int index);
Airborne aircraft_target(const Racer *racer, const Move *move);
/* Makes a move, of which the end is known. A mishap ends the flight. */
void aircraft_advance(const Course *course, Racer *racer, const Move *move, Airborne to);
/* Adds to a verdict how far the move that ended the flight was from a sound one. */
void aircraft_say_miss(const Course *course, const Racer *racer, Text *out);
/* A point in the runway's terms: x along it from its middle, y to the left of it. */
Point aircraft_off_runway(const Course *course, Point at);

enum { AIRCRAFT_PLAN_MAX = 48 };

/* The way to the next mark, or to the landing. */
typedef struct {
    int count; /* of moves; 0 if it finds no way, and `move` then only keeps the plane up */
    Move move;
    Point path[AIRCRAFT_PLAN_MAX + 1];
} AircraftPlan;

AircraftPlan aircraft_plan(const Course *course, const Racer *racer);
/* As pilot_rehearse. */
bool aircraft_rehearse(Race *race, Error *error);
