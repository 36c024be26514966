/* The boat, the hydrofoil and the drag racer: get to a place on a straight course, and stop. */
#pragma once

#include "games/kit/vehicle/vehicle.h"

/* The first control is the thrust; a second one is a brake. */
enum { STRAIGHT_THRUST, STRAIGHT_BRAKE };
enum { END_OVERRAN = END_OWN, END_SPEEDING };

/* Wins in the mission's goal, at no more than `mooring_speed`. */
int straight_judge(const Flight *flight, const Flight *before, double mooring_speed);
/* As Vehicle.say_miss. */
void straight_say_miss(const Flight *flight, Text *out);
/* As fast as still lets the craft slow down and stop where it must. */
const char *straight_steer(const Flight *flight, const double knob[KNOBS], double *wish);

/* The course from the side, over water or a road. */
void straight_scenery(const Flight *flight, Scene *scene, Role surface);
/* A speedometer, whose `value` is what a speed of 1 reads; the next speed; the distances. */
void straight_instruments(const Flight *flight, Scene *scene, Gauge speedometer);
