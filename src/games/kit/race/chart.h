/* The picture of a race. */
#pragma once

#include "games/kit/race/race.h"

/* The racer whose instruments are shown. */
const Racer *chart_shown(const Race *race, const View *view);

/* Opens the map, with the zones, obstacles and goals. */
void chart_course(const Race *race, const Craft *craft, const View *view, Box box, Scene *scene);
/* Adds the trails, with the lost moves, and the racers. */
void chart_racers(const Race *race, const Craft *craft, const View *view, Scene *scene);
/* Adds the move being chosen. */
void chart_aim(Point from, Point to, bool is_bad, Scene *scene);
/* All of the above for a race on a surface, and the autopilot's line for a hint. */
void chart_map(const Race *race, const Craft *craft, const View *view, Scene *scene);

/* The score, the par, the place, and the way to the next goal. */
void chart_gauges(const Race *race, const Craft *craft, const View *view, Scene *scene);
/* A last mishap that is no setback, and the standings of several racers. */
void chart_notes(const Race *race, const View *view, Scene *scene);
