/* A formula in the place of a run of steps: "= height + speed * 2". It pushes its value. */
#pragma once

#include "listing/format.h"

/* The token that is the "=" of a formula, or NO_VALUE. Only version 2 has them. */
int listing_formula_at(const Reader *reader, const Line *line);
/* Adds the steps of the line's formula to `row`, which may be NULL. */
bool listing_formula_take(const Reader *reader, const Line *line, Row *row, Error *error);
