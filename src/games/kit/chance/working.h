/* How a matrix game is solved by hand: dominated rows and columns are struck out in turn, two rows
 * or columns are drawn as lines, and two by two has a formula. */
#pragma once

#include "engine/matrix/matrix.h"
#include "rules/field.h"
#include "scene/scene.h"

/* For Game: one switch, which shows the working. */
extern const Field *const WORKING_SWITCHES[];

/* Adds the steps, each ending in \n. */
void working_say(const Matrix *matrix, Text *out);
/* Adds the picture, if the game comes down to two rows or two columns. */
bool working_draw_picture(const Matrix *matrix, Scene *scene);
/* Crosses and fades what is struck out in the last panel, a table of the matrix with its labels. */
void working_strike_table(const Matrix *matrix, Scene *scene);
/* Adds such a table under a marked title. */
void working_draw_table(const Matrix *matrix, const char *title, Scene *scene);
/* Adds the steps and the picture. */
void working_draw(const Matrix *matrix, Scene *scene);
