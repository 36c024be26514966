/* The pictures of the battles. */
#pragma once

#include "games/kit/battle/gunnery.h"

/* The gunner whose range is shown. */
const Gunner *range_shown(const Battle *battle, const View *view);
Role range_role(const Battle *battle, const Gunner *gunner);

/* Opens a side view with the craters, the last shell's arc and the aimed one. */
void range_side_view(const Battle *battle, const View *view, Shape own, Scene *scene);
/* Opens the view from above: a polar grid, the craters and their clues, and the aimed point. */
void range_plan(const Battle *battle, const View *view, Role ground, Scene *scene);

/* A hit is too small to see or to point at on the whole map. These open a close-up of the aim. */

/* Under a side view: a stretch of the ground, with its scale. */
void range_ruler(const Battle *battle, const View *view, Scene *scene);
/* Under a plan. It rests on `anchor`, which may be NULL, for as long as the aim is near that. */
void range_close_up(const Battle *battle, Point aim, const Point *anchor, Role ground,
                    Scene *scene);
/* Adds to a plan or its close-up the craters, their clues, and where those cross as a goal. */
void range_draw_shots(const Battle *battle, const Gunner *gunner, Scene *scene);
/* Adds the aim with the circle within which it hits. */
void range_draw_aim(const Battle *battle, Point aim, Scene *scene);
/* Where the target is known or worked out to be; false if it is not yet. */
bool range_find_target(const Battle *battle, const Gunner *gunner, Point *at);

/* The one switch of a battle with a ship: whether range_draw_lead draws. */
extern const Field *const RANGE_SWITCHES[];
/* Adds the place that a ship will have come to when the aimed shot arrives, as a goal. */
void range_draw_lead(const Battle *battle, const View *view, Point ship, Point ahead, Scene *scene);

/* Adds the shots against the par, and for a gun the range that it is laid to. */
void range_gauges(const Battle *battle, const View *view, Scene *scene);
/* Adds the standings of several players, and the shots with one or two arguments and the miss. */
void range_tables(const Battle *battle, const View *view, const Field *first, const Field *second,
                  Scene *scene);
